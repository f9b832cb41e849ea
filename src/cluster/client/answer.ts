import { type IncomingHttpHeaders, STATUS_CODES } from 'node:http';
import type { Failure, Result } from './api.ts';
import { unusable } from './api.ts';

export interface HttpAnswer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

const LONGEST_EXCERPT = 200;
export const BAD_ANSWER = 'EBADANSWER';

export function excerpt(text: string): string {
  const words = text.slice(0, 4096).replace(/\s+/g, ' ').trim();
  return words.length > LONGEST_EXCERPT ? `${words.slice(0, LONGEST_EXCERPT)}…` : words;
}

export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

function describeRefusal(status: number, text: string): Failure {
  const title = `${status} ${STATUS_CODES[status] ?? ''}`.trim();
  const body = parseObject(text);
  if (body?.kind === 'Status') {
    // A Status may come without a reason, as a webhook's denial does; the empty one still says who answered.
    const reason = typeof body.reason === 'string' ? body.reason : '';
    return { status, reason, message: typeof body.message === 'string' && body.message ? body.message : title };
  }
  const words = excerpt(text.slice(0, 4096).replace(/<[^<>]*>/g, ' '));
  return { status, message: words ? `${title}: ${words}` : title };
}

export function readAnswer<T>({ status, body }: HttpAnswer, accept: string): Result<T> {
  const text = body.toString();
  if (status < 200 || status > 299) return { ok: false, failure: describeRefusal(status, text) };
  const value = accept.includes('text/plain') ? text : parseObject(text);
  if (value !== undefined) return { ok: true, value: value as T };
  // No excerpt: this may be the first half of a Secret.
  return unusable(`the ${status} answer was not valid JSON`, BAD_ANSWER);
}
