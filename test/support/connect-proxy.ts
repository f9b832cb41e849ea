import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';

/** An HTTP proxy that notes where it is asked to go, and always goes to the test cluster on loopback. */
export async function startConnectProxy(stage) {
  const [targets, sockets] = [[], new Set()];
  const server = createServer().on('connect', (request, client) => {
    targets.push(request.url);
    const upstream = connect(Number(new URL(stage.cluster.url).port), '127.0.0.1', () => {
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      client.pipe(upstream).pipe(client);
    });
    for (const socket of [client, upstream]) sockets.add(socket.on('error', () => {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stage.onClear(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, targets };
}
