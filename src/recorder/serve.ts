import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadAsWritten } from '../cluster/client/kubeconfig/load.ts';
import { selectTarget } from '../cluster/client/kubeconfig/target.ts';
import { openRoute } from '../cluster/client/route.ts';
import { createSecrets } from '../masking/secrets.ts';
import type { Job } from '../store/job-file.ts';
import { loadJob } from '../store/job-file.ts';
import { readStoredFile } from '../store/stored-file.ts';
import type { Tracking } from '../store/tracking-file.ts';
import { createObserver } from './activity/observe.ts';
import type { ApiCall } from './api-call.ts';
import { namespaceRequestOf, parseCall } from './api-call.ts';
import { CONTACT, type Greeting, leaveMark, QUESTION_PREFIX, recorderFiles } from './control/files.ts';
import { identityOf } from './control/identity.ts';
import { jobEnd, LONGEST_IDLE_MS } from './control/lifetime.ts';
import { keepSharingTokens } from './control/share-tokens.ts';
import { forward, forwardUpgrade, refuse, statusBody } from './forward.ts';
import { createPending } from './pending.ts';
import { takeQuestions } from './questions.ts';
import { relay } from './relay.ts';
import { newSecret } from './secret.ts';
import { findStaleClients, redirected } from './stale-clients.ts';
import type { RecorderListener, Tapper } from './tap.ts';
import { connectAsCallers, createTranslator } from './upstream.ts';

const LAST_CREATES_MS = 1500;
const WRONG_TOKEN = "that is not this job's token";

/** kubectl gives up on discovery after 32 s. */
const LONGEST_HOLD_MS = 15_000;

/** Runs the proxy until its job ends. Until its cluster has been taken up to be recorded, it only forwards. */
export async function serve(
  directory: string,
  tracking: Tracking,
  listenerFor: (job: Job, env: NodeJS.ProcessEnv) => RecorderListener,
  env: NodeJS.ProcessEnv,
  greet: (greeting: Greeting) => void,
): Promise<void> {
  const [files, startedAt] = [recorderFiles(directory), Date.now()];
  const target = selectTarget(loadAsWritten({ files: [files.original] }));
  const earlier = readStoredFile(files.contact, CONTACT);
  const [route, { authority, cert, key }] = await Promise.all([openRoute(target, env), identityOf(directory)]);
  if (earlier) leaveMark(files.restarted);
  let [listener, checkTokens]: [RecorderListener | undefined, () => void] = [undefined, () => {}];
  async function awaitJob(): Promise<void> {
    while (!listener && existsSync(files.held) && Date.now() < startedAt + LONGEST_HOLD_MS) await sleep(5);
    const job = listener ? undefined : loadJob(directory);
    if (job?.settings.record) [listener, checkTokens] = [listenerFor(job, env), keepSharingTokens(directory, job.pin)];
  }
  if (!existsSync(files.held)) await awaitJob();
  const login = { env, secrets: createSecrets(), signal: new AbortController().signal };
  const translate = createTranslator(files.original, target, tracking.secret ?? newSecret(), login);
  const [apiFor, redirectionOf] = [connectAsCallers(route, target, login), findStaleClients(tracking, target, login)];
  const [writes, observer] = [createPending(), createObserver()];
  let usedAt: number | undefined;
  /** Returns what the request asks for, and who may want to follow it. */
  function notice(
    request: IncomingMessage,
    answer: ServerResponse | Duplex,
  ): [ApiCall | undefined, Tapper | undefined] {
    if (usedAt === undefined) leaveMark(files.traffic);
    usedAt = Date.now();
    const call = parseCall(request.method, request.url, request.headers);
    const [about, response] = [namespaceRequestOf(call), 'statusCode' in answer ? answer : undefined];
    const onEnd = about && listener?.namespaceRequest(about);
    if (onEnd) answer.once('close', () => onEnd(response?.statusCode ?? 101));
    return [call, observer.observe(call, request, response)];
  }

  async function onRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url?.startsWith(QUESTION_PREFIX)) return answerQuestion(request, response);
    const [outgoing, elsewhere] = await Promise.all([translate(request), redirectionOf(request.socket), awaitJob()]);
    if (outgoing && elsewhere)
      return forward(elsewhere.route, await redirected(outgoing, elsewhere), request, response);
    const [call, tapper] = notice(request, response);
    if (!outgoing) return refuse(response, 401, WRONG_TOKEN);
    // Lists, watches, logs and proxies stream, and are never read.
    const isTapped = call && !['list', 'watch'].includes(call.verb) && ['', 'scale'].includes(call.subresource);
    const api = isTapped && apiFor(outgoing);
    const taps = api ? [...(listener?.tappers ?? []), tapper].flatMap((tapperOf) => tapperOf?.(call, api) ?? []) : [];
    if (!api || taps.length === 0) return forward(route, outgoing, request, response);
    const relayed = relay({ route, api, call, taps }, outgoing, request, response);
    return call.verb === 'get' ? relayed : writes.add(relayed);
  }

  async function onUpgrade(request: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    notice(request, client);
    const [outgoing, elsewhere] = await Promise.all([translate(request), redirectionOf(request.socket)]);
    if (outgoing && elsewhere) forwardUpgrade(elsewhere.route, await redirected(outgoing, elsewhere), client, head);
    else if (outgoing) forwardUpgrade(route, outgoing, client, head);
    else
      client.end(`HTTP/1.1 401 Unauthorized\r\nContent-Type: application/json\r\n\r\n${statusBody(401, WRONG_TOKEN)}`);
  }

  // The cluster's own limits apply, and none of ours.
  const server = createServer({
    cert,
    key,
    noDelay: true,
    requestTimeout: 0,
    keepAliveTimeout: 0,
    maxHeaderSize: 1 << 20,
  });
  server.on('request', (request, response) =>
    onRequest(request, response).catch(({ message }) => refuse(response, 503, message)),
  );
  server.on('upgrade', (request, client, head) => {
    client.on('error', () => client.destroy());
    onUpgrade(request, client, head).catch(() => client.destroy());
  });
  server.on(
    'tlsClientError',
    ({ code = '' }: NodeJS.ErrnoException) => /ALERT/.test(code) && leaveMark(files.distrusted, code),
  );
  const place = process.argv[3] ? { fd: Number(process.argv[3]) } : { port: earlier?.port ?? 0, host: '127.0.0.1' };
  await once(server.listen(place), 'listening');
  const address = { port: (server.address() as AddressInfo).port, certificate: authority };
  const answerQuestion = takeQuestions(files.contact, address, {
    testimony: async () => ({ ...(await observer.activity()), ...(earlier && { isComplete: false }) }),
    ending: async () => listener?.jobEnding(),
    claims: () => writes.settle(LAST_CREATES_MS).then(() => listener?.unsaved() ?? []),
    async tokens() {
      checkTokens();
      return true;
    },
  });
  greet(address);

  await jobEnd(files.pidFile, tracking.watchPid, () => Date.now() > (usedAt ?? startedAt) + LONGEST_IDLE_MS);
  server.close();
  await writes.settle(LAST_CREATES_MS);
  // From the mark on, the kubeconfigs are the job's to write.
  checkTokens();
  leaveMark(files.stopped);
}
