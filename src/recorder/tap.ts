import type { Api, ApiRequest, Failure } from '../cluster/client/api.ts';
import { isNotFound } from '../cluster/client/api.ts';
import type { RawDocument } from '../cluster/resources/documents.ts';
import type { RawMetadata } from '../cluster/resources/metadata.ts';
import { METADATA } from '../cluster/resources/pages.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import { pathOfId } from '../cluster/resources/reference.ts';
import type { Marks } from '../marks/writer.ts';
import type { ApiCall, NamespaceRequest } from './api-call.ts';
import type { Body } from './body.ts';
/** A whole answer. `body` is undefined if it broke off, is too long or cannot be unpacked. */
export interface TappedAnswer {
  status: number;
  body: Body | undefined;
  /** On the server's clock, at the latest. */
  now: number;
}

/** Marks for the recorder to write before the client is answered. */
export interface Marking {
  object: ObjectId;
  marks: Marks;
  onWritten?(failure: Failure | undefined): void;
}

/** Follows one request, with its bodies read whole. */
export interface Tap {
  /** The request waits for this. It may return another body to send. */
  before?(sent: Body): Promise<Buffer | undefined> | Promise<void>;
  /** The client has left before the answer came, which may take minutes or never happen. */
  abandoned?(sent: Body): void;
  /** The client waits for this. With no answer, the request may have taken effect all the same. */
  after?(answer: TappedAnswer | undefined, sent: Body): Promise<Marking | undefined> | Promise<void>;
}

/** `api` is for requests of our own, which are made with the caller's rights, and failing that with the job's. */
export type Tapper = (call: ApiCall, api: Api) => Tap | undefined;

/** Whoever the recorder tells what it sees. The recorder decides nothing. */
export interface RecorderListener {
  tappers: Tapper[];
  /** A request is about one namespace. It may return a function, to be called with the status when the request ends. */
  namespaceRequest(request: NamespaceRequest): ((status: number) => void) | undefined;
  /** A step is about to end the job, and takes over whatever the listener has begun. */
  jobEnding(): Promise<unknown>;
  /** What it could not write down, for the job to take over. */
  unsaved(): unknown;
}

/** Null if there is no such object, and undefined if that is unknown. */
export async function readOwn<T = RawDocument>(
  api: Api,
  request: Omit<ApiRequest, 'method'>,
): Promise<T | null | undefined> {
  const result = await api.request<T>({ method: 'GET', signal: AbortSignal.timeout(OWN_REQUEST_MS), ...request });
  return result.ok ? result.value : isNotFound(result.failure) ? null : undefined;
}

export const readMetadata = (
  api: Api,
  object: Omit<ObjectId, 'uid'>,
  ms = OWN_REQUEST_MS,
): Promise<RawMetadata | null | undefined> =>
  readOwn(api, { path: pathOfId(object), accept: METADATA, signal: AbortSignal.timeout(ms) }).then((found) =>
    found === null ? null : found?.metadata,
  );

/** How long a request of our own may keep a client waiting, with its retries. */
export const OWN_REQUEST_MS = 15_000;
