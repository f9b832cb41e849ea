import { once } from 'node:events';
import { connect, createServer } from 'node:net';

function relay(from, to, delayMs) {
  // Timers of one length fire in the order that they were set, so the stream keeps its order.
  from.on('data', (chunk) => setTimeout(() => to.write(chunk), delayMs));
  from.on('close', () => setTimeout(() => to.end(), delayMs));
  from.on('error', () => {});
}

/** A TCP proxy on loopback that adds `roundTripMs` to each exchange with the cluster, TLS handshakes included. */
export async function startLatencyProxy(stage, roundTripMs) {
  const { cluster } = stage;
  const sockets = new Set();
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: '127.0.0.1', port: Number(new URL(cluster.url).port), noDelay: true });
    relay(client, upstream, roundTripMs / 2);
    relay(upstream, client, roundTripMs / 2);
    for (const socket of [client, upstream]) sockets.add(socket.on('close', () => sockets.delete(socket)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stage.onClear(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const url = `https://127.0.0.1:${server.address().port}`;
  return { env: { KUBECONFIG: cluster.kubeconfigFor({ cluster: { server: url } }) } };
}
