import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HttpAnswer } from '../cluster/client/answer.ts';
import type { Api, Failure, Result } from '../cluster/client/api.ts';
import { isNotFound } from '../cluster/client/api.ts';
import { isTransient } from '../cluster/client/retry.ts';
import type { Outgoing, Route } from '../cluster/client/route.ts';
import { createMarkWriter, isGone, markRequest } from '../marks/writer.ts';
import type { ApiCall } from './api-call.ts';
import { LARGEST_BODY, unzipped } from './body.ts';
import { headersToPass, mayRepeat, passFailure, refuse } from './forward.ts';
import type { Marking, Tap, TappedAnswer } from './tap.ts';
import { OWN_REQUEST_MS } from './tap.ts';

/** The API server gives up on a write after a minute. */
const ABANDONED_MS = 90_000;
/** Marks that met a passing fault are tried again so often, while the client goes on. */
const [LATE_TRIES, LATE_TRY_MS] = [12, 3000];

/** As much of a message as was read. Unless `isWhole`, it is paused there, or has broken off. */
interface Held {
  message: IncomingMessage;
  bytes: Buffer;
  isWhole: boolean;
}

function hold(message: IncomingMessage): Promise<Held> {
  const { promise, resolve } = Promise.withResolvers<Held>();
  const chunks: Buffer[] = [];
  let length = 0;
  function stop(): void {
    message.off('data', onData).off('end', stop).off('close', stop).pause();
    resolve({ message, bytes: Buffer.concat(chunks.splice(0)), isWhole: message.readableEnded });
  }
  function onData(chunk: Buffer): void {
    chunks.push(chunk);
    length += chunk.length;
    if (length > LARGEST_BODY) stop();
  }
  message
    .on('data', onData)
    .on('end', stop)
    .on('close', stop)
    .on('error', () => {});
  if (message.destroyed) stop();
  return promise;
}

function release({ message, bytes, isWhole }: Held, to: Writable): void {
  if (isWhole) return void to.end(bytes);
  to.write(bytes);
  pipeline(message, to, () => {});
}

/** Asks for an answer that names its object in a form that we can read. Every client that takes CBOR takes JSON too. */
export function withReadableAnswer({ path, headers, ...rest }: Outgoing): Outgoing {
  const accept = headers.accept && String(headers.accept).replaceAll('application/cbor', 'application/json');
  return {
    ...rest,
    path: path.replace(/(?<=[?&]includeObject=)None\b/, 'Metadata'),
    headers: { ...headers, ...(accept && { accept }) },
  };
}

/** Once a request is on its way it may take effect, so its answer is awaited without the client. */
async function send(route: Route, outgoing: Outgoing, sent: Held, response: ServerResponse): Promise<Held> {
  const { 'transfer-encoding': _, ...headers } = outgoing.headers;
  const isFramed = sent.isWhole && outgoing.method !== 'GET';
  const upstream = route.open(
    isFramed ? { ...outgoing, headers: { ...headers, 'content-length': sent.bytes.length } } : outgoing,
  );
  let timer: NodeJS.Timeout | undefined;
  const abandon = (): void => {
    timer = setTimeout(() => upstream.destroy(), outgoing.method === 'GET' ? 0 : ABANDONED_MS);
  };
  if (response.destroyed) abandon();
  else response.once('close', abandon);
  release(
    sent,
    upstream.on('error', () => {}),
  );
  try {
    return await hold((await once(upstream, 'response'))[0]);
  } catch (error) {
    if (mayRepeat(upstream, error as Error) && !response.destroyed) return send(route, outgoing, sent, response);
    throw error;
  } finally {
    response.off('close', abandon);
    clearTimeout(timer);
  }
}

async function writeLater(api: Api, marking: Marking, failure: Failure | undefined): Promise<void> {
  const write = createMarkWriter(api, false);
  let last = failure;
  for (let tries = 0; last && tries < LATE_TRIES && (isTransient(last) || last.code === 'ABORT_ERR'); tries++) {
    await sleep(LATE_TRY_MS);
    last = (await write(marking.object, marking.marks)).failure;
  }
  marking.onWritten?.(last);
}

/** Writes the marks. Its answer is in the encoding that the client asked for. */
async function mark(api: Api, marking: Marking, { headers, path }: Outgoing): Promise<Result<HttpAnswer>> {
  const result = await api.request<HttpAnswer>({
    ...markRequest(marking.object, marking.marks),
    accept: String(headers.accept ?? '*/*'),
    query: { includeObject: /[?&]includeObject=(\w+)/.exec(path)?.[1] },
    isRaw: true,
    signal: AbortSignal.timeout(OWN_REQUEST_MS),
  });
  void writeLater(api, marking, result.ok || isGone(result.failure) ? undefined : result.failure);
  return result;
}

/** An aggregated API server can answer anything, and that must not cost a client its request. */
const safely = async <T>(work: Promise<T> | Promise<void> | undefined): Promise<T | undefined> =>
  (await work?.catch(() => {})) as T | undefined;

/** Passes a request on through its taps, and writes the marks that they ask for. */
export async function relay(
  { route, api, call, taps }: { route: Route; api: Api; call: ApiCall; taps: Tap[] },
  given: Outgoing,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [outgoing, sent] = [withReadableAnswer(given), await hold(request)];
  if (!sent.isWhole && request.destroyed) return;
  const body = { type: request.headers['content-type'], bytes: sent.bytes };
  for (const tap of taps) sent.bytes = (await safely(tap.before?.(body))) ?? sent.bytes;
  const abandon = (): void => taps.forEach((tap) => void tap.abandoned?.(body));
  if (response.destroyed) abandon();
  response.once('close', abandon);
  const held = await send(route, outgoing, sent, response).catch((error: Error) => error);
  response.off('close', abandon);
  const answer = held instanceof Error ? undefined : answerOf(held);
  let marked: Result<HttpAnswer> | undefined;
  for (const tap of taps) {
    const marking = await safely<Marking | undefined>(tap.after?.(answer, body));
    if (marking) marked = await mark(api, marking, outgoing);
  }
  if (held instanceof Error) return passFailure(response, held);
  const { message } = held;
  const { statusCode = 502, statusMessage } = message;
  // A reader that is told of an object which its owner has just deleted would not create it again.
  if (marked?.ok === false && call.verb === 'get' && isNotFound(marked.failure))
    return refuse(response, 404, marked.failure.message);
  if (marked?.ok && statusCode < 300 && !call.isProject && !call.subresource) {
    // The resourceVersion in the client's own answer is out of date by now.
    const { headers, body: bytes } = marked.value;
    const own = headersToPass(message, 'content-length', 'content-type', 'content-encoding');
    response.writeHead(statusCode, statusMessage, [
      ...own,
      'Content-Type',
      headers['content-type'] ?? '',
      'Content-Length',
      String(bytes.length),
    ]);
    response.end(bytes);
  } else release(held, response.writeHead(statusCode, statusMessage, headersToPass(message)));
}

const answerOf = ({ message, bytes, isWhole }: Held): TappedAnswer => ({
  status: message.statusCode ?? 502,
  body: isWhole ? unzipped(message, bytes) : undefined,
  now: Date.parse(message.headers.date ?? '') + 1000 || Date.now(),
});
