import type { ClientRequest, IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Outgoing, Route } from '../cluster/client/route.ts';
import { followCloseFrames } from './activity/websocket-close.ts';
import { parseCall } from './api-call.ts';
import { HOP_BY_HOP } from './upstream.ts';

function pairsOf(rawHeaders: string[]): [string, string][] {
  return rawHeaders.flatMap((name, index) => (index % 2 === 0 ? [[name, rawHeaders[index + 1] ?? '']] : []));
}

/** As a flat list, in which a header may repeat. */
export function headersToPass({ rawHeaders }: IncomingMessage, ...without: string[]): string[] {
  const isDropped = (name: string): boolean =>
    HOP_BY_HOP.has(name) || name === 'transfer-encoding' || without.includes(name);
  return pairsOf(rawHeaders).flatMap((pair) => (isDropped(pair[0].toLowerCase()) ? [] : pair));
}

/** In the API server's own form, so that clients show the message. */
export function statusBody(code: number, message: string): string {
  const reason = { 401: 'Unauthorized', 404: 'NotFound' }[code] ?? 'ServiceUnavailable';
  return JSON.stringify({
    kind: 'Status',
    apiVersion: 'v1',
    status: 'Failure',
    code,
    reason,
    message: `kube-teardown recorder: ${message}`,
  });
}

export function refuse(response: ServerResponse, code: number, message: string): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(code, { 'content-type': 'application/json' }).end(statusBody(code, message));
}

/** A reset is passed on as one, since clients retry it as they would without us. */
export function passFailure(response: ServerResponse, error: NodeJS.ErrnoException): undefined {
  if (response.destroyed || error.code === 'ECONNRESET') response.destroy();
  else refuse(response, 503, `the cluster cannot be reached: ${error.message || error.code}`);
}

/** The server closed an idle connection just as we took it up. */
export const mayRepeat = ({ reusedSocket, method }: ClientRequest, { code }: NodeJS.ErrnoException): boolean =>
  code === 'ECONNRESET' && reusedSocket && method === 'GET';

/** Streams a request up and its answer down. When either side hangs up, so does the other. */
export function forward(route: Route, outgoing: Outgoing, request: IncomingMessage, response: ServerResponse): void {
  // The client may have left while a credential was being fetched.
  if (response.destroyed) return;
  const hasBody = 'transfer-encoding' in outgoing.headers || Number(outgoing.headers['content-length']) > 0;
  const upstream = route.open(outgoing);
  const hangUp = (): void => {
    if (!response.writableFinished) upstream.destroy();
  };
  response.once('close', hangUp);
  upstream.on('error', (error: NodeJS.ErrnoException) => {
    if (response.destroyed || response.writableEnded) return;
    response.off('close', hangUp);
    if (mayRepeat(upstream, error) && !hasBody && !response.headersSent) forward(route, outgoing, request, response);
    else passFailure(response, error);
  });
  upstream.on('response', (answer) => {
    response.writeHead(answer.statusCode ?? 502, answer.statusMessage, headersToPass(answer));
    // A watch may have nothing to say for minutes, and its client waits for the headers.
    if (answer.headers['content-length'] === undefined) response.flushHeaders();
    answer.on('error', () => response.destroy()).pipe(response);
  });
  if (hasBody) request.pipe(upstream);
  else upstream.end();
}

/** For exec, attach and port-forward, over SPDY or WebSocket. */
export function forwardUpgrade(route: Route, outgoing: Outgoing, client: Duplex, head: Buffer): void {
  const upstream = route.open({ ...outgoing, headers: { ...outgoing.headers, connection: 'Upgrade' } });
  const writeHead = ({ statusCode, statusMessage }: IncomingMessage, headers: string[]): void => {
    const lines = pairsOf(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    client.write(`HTTP/1.1 ${statusCode} ${statusMessage}\r\n${lines.join('')}\r\n`, 'latin1');
  };
  client.once('close', () => upstream.destroy());
  upstream.on('error', () => client.destroy());
  upstream.on('response', (answer) => {
    writeHead(answer, [...headersToPass(answer), 'Connection', 'close']);
    answer.on('error', () => client.destroy()).pipe(client);
  });
  upstream.on('upgrade', (answer, server, serverHead) => {
    writeHead(answer, answer.rawHeaders);
    client.write(serverHead);
    server.write(head);
    server.on('error', () => client.destroy());
    client.once('close', () => server.destroy());
    server.pipe(client).pipe(server);
    if (parseCall(outgoing.method, outgoing.path)?.verb === 'watch') followCloseFrames(client, server);
  });
  upstream.end();
}
