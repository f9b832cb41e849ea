import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { freePort } from './free-port.ts';

/** Reads a SOCKS5 greeting and request, grants both, and returns the host that was asked for. */
export async function acceptSocks(client) {
  await once(client, 'data');
  client.write(Buffer.from([5, 0]));
  const [request] = await once(client, 'data');
  client.pause().write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
  return request.subarray(5, -2).toString();
}

/** A port on loopback that leads to the test cluster, and can be closed and opened again. */
export async function startTunnel(stage, greet = async (_client) => {}) {
  const [port, sockets] = [await freePort(), new Set()];
  const server = createServer(async (client) => {
    sockets.add(client.on('error', () => {}));
    await greet(client).catch(() => client.destroy());
    const upstream = connect(Number(new URL(stage.cluster.url).port), '127.0.0.1');
    sockets.add(upstream.on('error', () => {}));
    client.pipe(upstream).pipe(client);
  });
  const open = () => once(server.listen(port, '127.0.0.1'), 'listening');
  function close() {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  stage.onClear(close);
  await open();
  return { port, open, close };
}

/** The same, with the variables for a job that reaches the cluster through it. */
export async function startJobTunnel(stage) {
  const tunnel = await startTunnel(stage);
  const KUBECONFIG = stage.cluster.kubeconfigFor({ cluster: { server: `https://127.0.0.1:${tunnel.port}` } });
  return { ...tunnel, env: { KUBECONFIG } };
}
