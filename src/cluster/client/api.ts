import type { Secrets } from '../../masking/secrets.ts';
/** One call to the API server. `path` starts at the API root and is already escaped. */
export interface ApiRequest {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  query?: Record<string, string | undefined>;
  /** Defaults to JSON. With `text/plain` in it, the value is the body as a string. */
  accept?: string;
  contentType?: string;
  body?: unknown;
  /** Ends the call, and any retries, with a failure. */
  signal?: AbortSignal | undefined;
  /** The value is the answer as it came, for passing on to another client. */
  isRaw?: boolean;
  /** It is sent again only if it surely had no effect. */
  once?: boolean;
  /** For text that may never end: what has come is the answer, once there is this much or it has flowed this long. */
  enough?: { bytes: number; ms: number };
}

export interface Failure {
  /** The HTTP status, or 0 when no usable answer came. */
  status: number;
  /** The reason of a Kubernetes Status body; absent when something else, such as a gateway, answered. */
  reason?: string;
  /** Node's error code, such as ECONNREFUSED, when the status is 0. */
  code?: string;
  message: string;
  /** An attempt got no answer, so a write may have taken effect all the same. */
  unsure?: boolean;
}

export type Result<T> = { ok: true; value: T } | { ok: false; failure: Failure };

/** A failure with no usable answer. */
export const unusable = (message: string, code?: string): Result<never> => ({
  ok: false,
  failure: { status: 0, code, message },
});

export interface Watcher<T> {
  /** The server has accepted the watch. */
  open(): void;
  event(event: { type: string; object: T }): void;
  /** For a stream of plain text, such as a log. */
  line?(line: string): void;
}

/** A connection to one cluster. Calls never throw: a failure is a value. */
export interface Api {
  request<T>(request: ApiRequest): Promise<Result<T>>;
  /** One try at a watch, whose query has `timeoutSeconds`. It is ok only if the server ended it. */
  watch<T>(request: ApiRequest, on: Watcher<T>): Promise<Result<void>>;
  /** What this connection logs in with, and what its answers have shown that must be masked. */
  secrets: Secrets;
  /** The server's clock in epoch milliseconds, for reading the timestamps that it writes. */
  serverNow(): number;
  /** Ends every call under way and frees the connections. */
  close(): void;
}

/** Only the API server's own word counts: a gateway's 404 page proves nothing. */
export function isNotFound(failure: Failure): boolean {
  return failure.status === 404 && failure.reason === 'NotFound';
}

/** We are not, or no longer, allowed. An admission webhook's denial may be a 403 too, but is worded otherwise. */
export function isDenied({ status, message }: Failure): boolean {
  return status === 401 || (status === 403 && / cannot \w+ resource /.test(message));
}

export function mapResult<T, U>(result: Result<T>, change: (value: T) => U): Result<U> {
  return result.ok ? { ...result, value: change(result.value) } : result;
}

/** For a list whose failure only means that there is less to tell. */
export const orNone = <T>(result: Result<T[]> | undefined): T[] => (result?.ok ? result.value : []);
