import { once } from 'node:events';
import { existsSync, watch } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { loadAsWritten } from '../cluster/client/kubeconfig/load.ts';
import { selectTarget } from '../cluster/client/kubeconfig/target.ts';
import { openRoute } from '../cluster/client/route.ts';
import { createSecrets } from '../masking/secrets.ts';
import { createObserver } from './activity/observe.ts';
import type { ApiCall } from './api-call.ts';
import { namespaceRequestOf, parseCall } from './api-call.ts';
import { issueCertificate } from './certificate.ts';
import { type Greeting, leaveMark, type Orders, QUESTION_PREFIX, recorderFiles } from './control/files.ts';
import { isRunning } from './control/is-running.ts';
import { forward, forwardUpgrade, refuse, statusBody } from './forward.ts';
import { createPending } from './pending.ts';
import { takeQuestions } from './questions.ts';
import { relay } from './relay.ts';
import type { RecorderListener, Tapper } from './tap.ts';
import { connectAsCallers, createTranslator } from './upstream.ts';

const CHECK_MS = 500;
/** For a job whose end cannot be seen. No hosted job runs this long. */
const LONGEST_IDLE_MS = 6 * 3_600_000;
const LAST_CREATES_MS = 1500;
const WRONG_TOKEN = "that is not this job's token";

/** Resolves once the job has taken the pid file away, or is gone. */
function jobEnd({ directory, watchPid }: Orders, isIdle: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    function check(): void {
      if (!existsSync(recorderFiles(directory).pidFile) || (watchPid ? !isRunning(watchPid) : isIdle())) resolve();
    }
    setInterval(check, CHECK_MS);
    try {
      watch(directory, check).on('error', check);
    } catch {
      // Out of file watches: the timer will do.
    }
  });
}

/** Runs the proxy until its job ends. */
export async function serve(
  orders: Orders & { context: string; checkTokens(): void },
  listener: RecorderListener,
  env: NodeJS.ProcessEnv,
  greet: (greeting: Greeting) => void,
): Promise<void> {
  const files = recorderFiles(orders.directory);
  const config = loadAsWritten({ files: [files.original] });
  const target = selectTarget(config, orders.context);
  const [route, { authority, cert, key }] = await Promise.all([openRoute(target, env), issueCertificate()]);
  const login = { env, secrets: createSecrets(), signal: new AbortController().signal };
  const [translate, apiFor] = [
    createTranslator(config, target, orders.secret, login),
    connectAsCallers(route, target, login),
  ];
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
    const onEnd = about && listener.namespaceRequest(about);
    if (onEnd) answer.once('close', () => onEnd(response?.statusCode ?? 101));
    return [call, observer.observe(call, request, response)];
  }

  async function onRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.url?.startsWith(QUESTION_PREFIX)) return answerQuestion(request, response);
    const [call, tapper] = notice(request, response);
    const outgoing = await translate(request);
    if (!outgoing) return refuse(response, 401, WRONG_TOKEN);
    // Lists, watches, logs and proxies stream, and are never read.
    const isTapped = call && !['list', 'watch'].includes(call.verb) && ['', 'scale'].includes(call.subresource);
    const api = isTapped && apiFor(outgoing);
    const taps = api ? [...listener.tappers, tapper].flatMap((tapperOf) => tapperOf?.(call, api) ?? []) : [];
    if (!api || taps.length === 0) return forward(route, outgoing, request, response);
    const relayed = relay({ route, api, call, taps }, outgoing, request, response);
    return call.verb === 'get' ? relayed : writes.add(relayed);
  }

  async function onUpgrade(request: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    notice(request, client);
    const outgoing = await translate(request);
    if (outgoing) forwardUpgrade(route, outgoing, client, head);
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
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = { port: (server.address() as AddressInfo).port, certificate: authority };
  const answerQuestion = takeQuestions(files.contact, address, {
    testimony: observer.activity,
    ending: listener.jobEnding,
    claims: () => writes.settle(LAST_CREATES_MS).then(listener.unsaved),
    async tokens() {
      orders.checkTokens();
      return true;
    },
  });
  greet(address);

  const startedAt = Date.now();
  await jobEnd(orders, () => Date.now() > (usedAt ?? startedAt) + LONGEST_IDLE_MS);
  server.close();
  await writes.settle(LAST_CREATES_MS);
  // From the mark on, the kubeconfigs are the job's to write.
  orders.checkTokens();
  leaveMark(files.stopped);
}
