import type { ClientRequest } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { readAnswer } from './answer.ts';
import type { Result, Watcher } from './api.ts';
import { errorWith } from './exchange.ts';

/** Reads a watch's events until the server ends it. Rejects if it breaks, or lasts longer than `limitMs`. */
export function stream<T>(
  request: ClientRequest,
  on: Watcher<T>,
  limitMs: number,
  signal: AbortSignal,
): Promise<Result<void>> {
  const { promise, resolve, reject } = Promise.withResolvers<Result<void>>();
  const stop = (code: string) => (): void => reject(errorWith(code, 'the watch was cut off'));
  const [timer, abort] = [setTimeout(stop('ETIMEDOUT'), limitMs), stop('ABORT_ERR')];
  signal.addEventListener('abort', abort);

  function take(line: string): void {
    const event = JSON.parse(line);
    if (event.type === 'ERROR') {
      const { code: status, reason, message } = event.object;
      resolve({ ok: false, failure: { status, reason, message } });
    } else on.event(event);
  }

  request.on('error', reject).on('response', async (response) => {
    const { statusCode: status = 0, headers } = response;
    try {
      if (status !== 200) return resolve(readAnswer({ status, headers, body: await buffer(response) }, ''));
      on.open();
      // Loaded here, as most steps watch nothing.
      const { createInterface } = process.getBuiltinModule('node:readline');
      for await (const line of createInterface({ input: response.on('error', reject) })) (on.line ?? take)(line);
      if (response.complete) resolve({ ok: true, value: undefined });
      else stop('ECONNRESET')();
    } catch (error) {
      reject(error);
    }
  });
  request.end();
  return promise.finally(() => {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
    request.destroy();
  });
}
