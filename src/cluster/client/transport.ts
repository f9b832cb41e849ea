import type { ClientRequest, OutgoingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import manifest from '../../../package.json' with { type: 'json' };
import type { Secrets } from '../../masking/secrets.ts';
import { readAnswer } from './answer.ts';
import type { Api, ApiRequest, Result, Watcher } from './api.ts';
import { unusable } from './api.ts';
import type { Credential, Credentials } from './credentials.ts';
import { exchange } from './exchange.ts';
import type { UserEntry } from './kubeconfig/model.ts';
import { MOST_ATTEMPTS, mayHaveHadEffect, patienceFor, retryDelay } from './retry.ts';
import type { Route } from './route.ts';
import { correctOffset } from './server-clock.ts';
import { stream } from './stream.ts';

/** The server takes the part before the slash as our field manager. */
const USER_AGENT = `kube-teardown/${manifest.version}`;
export const NO_CREDENTIALS = 'ECREDENTIALS';
const MOST_SOCKETS = 64;

const CANCELLED = unusable('the call was cancelled before an answer came', 'ABORT_ERR');

function impersonationHeaders(user: UserEntry): OutgoingHttpHeaders {
  const extras = Object.entries(user['as-user-extra'] ?? {});
  const headers = [
    ['impersonate-user', user.as],
    ['impersonate-uid', user['as-uid']],
    ['impersonate-group', user['as-groups']],
    ...extras.map(([key, values]) => [`impersonate-extra-${encodeURIComponent(key)}`, values]),
  ];
  return Object.fromEntries(headers.filter(([, value]) => value?.length));
}

function pathWithQuery({ path, query = {} }: ApiRequest): string {
  const pairs = Object.entries(query).filter((pair): pair is [string, string] => pair[1] !== undefined);
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs)}` : path;
}

function describeError(error: unknown): Result<never> {
  const { code, message, errors } = error as NodeJS.ErrnoException & Partial<AggregateError>;
  // A name with several addresses fails with one error for each, and no message of its own.
  return unusable((message || errors?.[0]?.message || code || String(error)).trim(), code);
}

/** `closer` is aborted by `close()`, for whatever else has to end with the connection. */
export function createApi(
  route: Route,
  credentials: Credentials,
  user: UserEntry,
  closer: AbortController,
  secrets: Secrets,
): Api & { throttledUntil(): number } {
  const common = { 'user-agent': USER_AGENT, 'accept-encoding': 'gzip', ...impersonationHeaders(user) };
  // The limit is here and not in the agent, so that time spent in the queue does not count as a hang.
  const limit = pLimit(MOST_SOCKETS);
  const calls = new Set<() => void>();
  let [clockOffset, throttledUntil] = [0, 0];
  const serverNow = (): number => Date.now() + clockOffset;

  function open(
    request: ApiRequest,
    { authorization, certificate }: Credential,
    own: OutgoingHttpHeaders,
  ): ClientRequest {
    const { method, accept = 'application/json' } = request;
    const headers = { ...common, accept, ...(authorization && { authorization }), ...own };
    return route.open({ method, path: pathWithQuery(request), headers, certificate });
  }

  async function attempt<T>(
    request: ApiRequest,
    number: number,
    signal: AbortSignal,
  ): Promise<{ result: Result<T>; credential?: Credential; retryAfter?: string | undefined }> {
    if (signal.aborted) return { result: CANCELLED };
    let credential: Credential;
    try {
      credential = await credentials.current();
    } catch (error) {
      return { result: unusable((error as Error).message, NO_CREDENTIALS) };
    }
    if (signal.aborted) return { result: CANCELLED };
    try {
      const { method, accept = 'application/json', contentType = 'application/json' } = request;
      const body = request.body === undefined ? undefined : JSON.stringify(request.body);
      const headers: OutgoingHttpHeaders = {};
      // Half of a compressed answer cannot be read.
      if (request.enough) headers['accept-encoding'] = 'identity';
      if (body !== undefined) {
        headers['content-type'] = contentType;
        // Without it Node sends a DELETE's body unframed, and the server deletes with no precondition.
        headers['content-length'] = Buffer.byteLength(body);
      }
      const sentAt = Date.now();
      const outgoing = open(request, credential, headers);
      const answer = await exchange(outgoing, body, patienceFor(method, number), signal, request.enough);
      const result: Result<T> =
        request.isRaw && answer.status === 200 ? { ok: true, value: answer as T } : readAnswer(answer, accept);
      // A gateway's error page carries the gateway's clock.
      if (result.ok || result.failure.reason !== undefined) {
        clockOffset = correctOffset(clockOffset, answer.headers.date, sentAt, Date.now());
      }
      return { result, credential, retryAfter: answer.headers['retry-after'] };
    } catch (error) {
      return { result: describeError(error) };
    }
  }

  async function persist<T>(request: ApiRequest, signal: AbortSignal): Promise<Result<T>> {
    let renewed = false;
    let unsure = false;
    for (let [number, throttled] = [1, 0]; ; ) {
      const { result, credential, retryAfter } = await limit(() => attempt<T>(request, number, signal));
      if (result.ok || signal.aborted) return result;
      const { failure } = result;
      unsure ||= request.method !== 'GET' && mayHaveHadEffect(failure);
      if (failure.status === 401 && credential && !renewed) {
        renewed = await credentials.renew(credential);
        if (renewed && number++ < MOST_ATTEMPTS) continue;
      }
      const delay = retryDelay(
        { number: failure.status === 429 ? ++throttled : number++, once: request.once ?? false, failure, retryAfter },
        serverNow(),
        Math.random(),
      );
      if (delay === undefined) return unsure ? { ok: false, failure: { ...failure, unsure } } : result;
      if (failure.status === 429) throttledUntil = Math.max(throttledUntil, Date.now() + delay);
      await sleep(delay, undefined, { signal }).catch(() => {});
    }
  }

  async function watch<T>(request: ApiRequest, on: Watcher<T>): Promise<Result<void>> {
    const signal = AbortSignal.any([closer.signal, ...(request.signal ? [request.signal] : [])]);
    const credential = await credentials.current();
    if (signal.aborted) return CANCELLED;
    const limitMs = Number(request.query?.timeoutSeconds) * 1000 + patienceFor('GET', 1);
    return stream(open(request, credential, { 'accept-encoding': 'identity' }), on, limitMs, signal);
  }

  return {
    secrets,
    serverNow,
    throttledUntil: () => throttledUntil,
    watch: (request, on) => watch(request, on).catch(describeError),
    request<T>(request: ApiRequest): Promise<Result<T>> {
      if (closer.signal.aborted || request.signal?.aborted) return Promise.resolve(CANCELLED);
      const { promise, resolve } = Promise.withResolvers<Result<T>>();
      const call = new AbortController();
      function cancel(): void {
        resolve(CANCELLED);
        call.abort();
      }
      calls.add(cancel);
      request.signal?.addEventListener('abort', cancel);
      persist<T>(request, call.signal).catch(describeError).then(resolve);
      return promise.finally(() => {
        calls.delete(cancel);
        request.signal?.removeEventListener('abort', cancel);
      });
    },
    close() {
      closer.abort();
      for (const cancel of calls) cancel();
      route.close();
    },
  };
}
