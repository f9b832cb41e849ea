import { randomInt } from 'node:crypto';
import net from 'node:net';

/** Picks below the ephemeral range, where no outgoing connection can take the port before its server starts. */
export async function freePort() {
  for (;;) {
    const port = randomInt(12_000, 32_000);
    const free = await new Promise((resolve) => {
      const server = net.createServer().on('error', () => resolve(false));
      server.listen(port, '127.0.0.1', () => server.close(() => resolve(true)));
    });
    if (free) return port;
  }
}
