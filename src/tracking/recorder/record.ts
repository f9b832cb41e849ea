import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Credentials } from '../../cluster/credentials.ts';
import type { Outgoing, Route } from '../../cluster/route.ts';
import { USER_AGENT } from '../../cluster/transport.ts';
import { addClaim, type Job } from '../job-file.ts';
import { marksFor, OWNER_LABEL } from '../marks.ts';
import { isProtected } from '../protection.ts';
import { metadataIn } from './created.ts';
import { headersToPass } from './forward.ts';

export interface Recording {
  job: Job;
  route: Route;
  /** The job's own, for a caller that may create a namespace but not label it. */
  credentials: Credentials;
}

const LABEL_MS = 10_000;

async function exchange(
  route: Route,
  outgoing: Outgoing,
  body: Buffer,
  patienceMs = 0,
): Promise<[IncomingMessage, Buffer]> {
  const { 'transfer-encoding': _, ...headers } = outgoing.headers;
  const upstream = route.open({ ...outgoing, headers: { ...headers, 'content-length': body.length } });
  const timer = patienceMs > 0 ? setTimeout(() => upstream.destroy(new Error('no answer')), patienceMs) : undefined;
  try {
    const [answer] = (await once(upstream.on('error', () => {}).end(body), 'response')) as [IncomingMessage];
    return [answer, await buffer(answer)];
  } finally {
    clearTimeout(timer);
  }
}

/** Labels by UID, and returns the labelled object in the encoding that the caller asked for. */
async function label(
  { job, route, credentials }: Recording,
  caller: Outgoing,
  name: string,
  uid: string,
  now: number,
): Promise<Buffer | undefined> {
  const body = Buffer.from(JSON.stringify({ metadata: { uid, ...marksFor(job, name, now) } }));
  const own = { 'content-type': 'application/merge-patch+json', 'user-agent': USER_AGENT };
  async function patch({
    headers,
    certificate,
  }: Pick<Outgoing, 'headers' | 'certificate'>): Promise<Buffer | undefined> {
    const path = `/api/v1/namespaces/${encodeURIComponent(name)}`;
    const { 'content-encoding': _, ...rest } = headers;
    const [answer, labelled] = await exchange(
      route,
      { method: 'PATCH', path, headers: { ...rest, ...own }, certificate },
      body,
      LABEL_MS,
    );
    return answer.statusCode === 200 ? labelled : undefined;
  }
  async function patchAsJob(): Promise<Buffer | undefined> {
    const { authorization, certificate } = await credentials.current();
    return patch({
      headers: { accept: caller.headers.accept ?? '*/*', ...(authorization && { authorization }) },
      certificate,
    });
  }
  return (await patch(caller).catch(() => undefined)) ?? patchAsJob().catch(() => undefined);
}

/** Forwards a request that may create a namespace. It is seen through even if the client hangs up. */
export async function forwardAndRecord(
  recording: Recording,
  outgoing: Outgoing,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { job, route } = recording;
  // The answer has to be in a form that we can read. Every client that takes gzip or CBOR takes plain JSON too.
  const { 'accept-encoding': _, ...headers } = outgoing.headers;
  if (headers.accept) headers.accept = String(headers.accept).replaceAll('application/cbor', 'application/json');
  const caller = { ...outgoing, headers };
  const [answer, created] = await exchange(route, caller, await buffer(request));
  const { name, uid, labels } = (answer.statusCode === 201 && metadataIn(created)) || {};
  let body = created;
  if (
    name &&
    uid &&
    (labels?.[OWNER_LABEL] ?? job.id) === job.id &&
    !isProtected(name, job.settings.protect, job.ownNamespace)
  ) {
    addClaim(job, { name, uid });
    body =
      (await label(recording, caller, name, uid, Date.parse(answer.headers.date ?? '') + 1000 || Date.now())) ??
      created;
  }
  const passed = [...headersToPass(answer, 'content-length'), 'Content-Length', String(body.length)];
  response.writeHead(answer.statusCode ?? 502, answer.statusMessage, passed).end(body);
}
