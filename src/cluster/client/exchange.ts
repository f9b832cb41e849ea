import type { ClientRequest, IncomingMessage } from 'node:http';
import { gunzipSync } from 'node:zlib';
import { BAD_ANSWER, type HttpAnswer } from './answer.ts';
import type { ApiRequest } from './api.ts';

const LARGEST_BODY = 256 * 1024 * 1024;

export const errorWith = (code: string, message: string): Error => Object.assign(new Error(message), { code });

function decode({ statusCode = 0, headers }: IncomingMessage, chunks: Buffer[]): HttpAnswer {
  const body = Buffer.concat(chunks);
  const isZipped = headers['content-encoding'] === 'gzip' && body.length > 0;
  return { status: statusCode, headers, body: isZipped ? gunzipSync(body, { maxOutputLength: LARGEST_BODY }) : body };
}

/** Sends one request and reads its whole answer. Rejects after `patienceMs` of silence. */
export function exchange(
  request: ClientRequest,
  body: string | undefined,
  patienceMs: number,
  signal?: AbortSignal,
  enough?: ApiRequest['enough'],
): Promise<HttpAnswer> {
  const { promise, resolve, reject } = Promise.withResolvers<HttpAnswer>();
  function fail(error: Error): void {
    reject(error);
    request.destroy();
  }
  const abort = (): void => fail(errorWith('ABORT_ERR', 'the call was cancelled'));
  const timer = setTimeout(() => fail(errorWith('ETIMEDOUT', `no answer in ${patienceMs / 1000} s`)), patienceMs);
  let cutter: NodeJS.Timeout | undefined;
  signal?.addEventListener('abort', abort);

  request.on('error', fail).on('response', (response) => {
    const chunks: Buffer[] = [];
    let length = 0;
    timer.refresh();
    function cutShort(): void {
      resolve(decode(response, chunks));
      request.destroy();
    }
    cutter = enough && setTimeout(cutShort, enough.ms);
    response.on('error', () => fail(errorWith('ECONNRESET', 'the answer was cut short')));
    response.on('data', (chunk: Buffer) => {
      timer.refresh();
      chunks.push(chunk);
      length += chunk.length;
      if (enough && length >= enough.bytes) cutShort();
      else if (length > LARGEST_BODY) fail(errorWith('EMSGSIZE', 'the answer is larger than 256 MiB'));
    });
    response.on('end', () => {
      try {
        resolve(decode(response, chunks));
      } catch {
        reject(errorWith(BAD_ANSWER, 'the answer was not valid gzip of at most 256 MiB'));
      }
    });
  });
  request.end(body);
  return promise.finally(() => {
    clearTimeout(timer);
    clearTimeout(cutter);
    signal?.removeEventListener('abort', abort);
  });
}
