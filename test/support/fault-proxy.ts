import { once } from 'node:events';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { issueCertificate } from './certificates.ts';
import { unique } from './cluster.ts';

export const statusOf = (code, reason, message = reason) =>
  JSON.stringify({ kind: 'Status', apiVersion: 'v1', status: 'Failure', code, reason, message });

/** What a bad cluster does. Each gets the request, its response, and a function that sends the request up. */
export const FAULTS = {
  throttle: (_, response) => response.writeHead(429, { 'retry-after': '1' }).end(statusOf(429, 'TooManyRequests')),
  gateway: (_, response) => response.writeHead(502, { 'content-type': 'text/html' }).end('<h1>Bad Gateway</h1>'),
  gatewayNotFound: (_, response) => response.writeHead(404, { 'content-type': 'text/html' }).end('<h1>Not Found</h1>'),
  resetBefore: (request) => request.socket.destroy(),
  resetAfter: async (request, _, send) => {
    await send();
    request.socket.destroy();
  },
  hang: () => {},
};

/** The same numbers from 0 to 1 for the same seed. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/**
 * A TLS proxy on loopback in front of the cluster. `proxy.pick` may return a fault for each request. Like some
 * gateways it holds every answer back until it is whole, unless `proxy.streams`.
 */
export async function startFaultProxy(stage, { host = '127.0.0.1', altNames } = {}) {
  const { cluster } = stage;
  const agent = new https.Agent({ keepAlive: true, ca: cluster.ca });
  const proxy = { pick: (_request) => undefined, requests: [], connections: 0, streams: false, upstream: cluster.url };
  const certificate = issueCertificate(cluster.dir, unique('proxy'), { altNames });
  const server = https.createServer(certificate, async (request, response) => {
    try {
      const body = await buffer(request);
      request.body = body;
      proxy.requests.push(`${request.method} ${request.url}`);
      const send = async () => {
        const { method, headers } = request;
        const [answer] = await once(
          https.request(proxy.upstream + request.url, { method, headers, agent }).end(body),
          'response',
        );
        return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
      };
      const fault = await proxy.pick(request);
      if (fault) return await fault(request, response, send);
      if (proxy.streams && request.url.includes('watch=true')) {
        const upstream = https.get(proxy.upstream + request.url, { headers: request.headers, agent }, (answer) => {
          response.writeHead(answer.statusCode, answer.headers).flushHeaders();
          answer.on('error', () => response.destroy()).pipe(response);
        });
        upstream.on('error', () => response.destroy());
        return response.on('close', () => upstream.destroy());
      }
      const answer = await send();
      response.writeHead(answer.status, answer.headers).end(answer.body);
    } catch {
      request.socket.destroy();
    }
  });
  server.on('secureConnection', () => proxy.connections++);
  await once(server.listen(0, host), 'listening');
  const url = `https://${host.includes(':') ? `[${host}]` : host}:${server.address().port}`;
  const stop = () => {
    server.close().closeAllConnections();
    agent.destroy();
  };
  stage.onClear(stop);
  return Object.assign(proxy, {
    url,
    stop,
    server,
    env: { KUBECONFIG: cluster.kubeconfigFor({ cluster: { server: url } }) },
  });
}
