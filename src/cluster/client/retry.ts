import { BAD_ANSWER } from './answer.ts';
import type { Failure } from './api.ts';

export const MOST_ATTEMPTS = 4;
const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 1600;
/** A busy server is waited for as client-go does. */
const [MOST_THROTTLED, LONGEST_RETRY_AFTER_MS] = [10, 32_000];

const NEVER_SENT = new Set(['ECONNREFUSED', 'EAI_AGAIN']);
const MAYBE_SENT = new Set([
  'ECONNRESET',
  'ECONNABORTED',
  'EPIPE',
  'ETIMEDOUT',
  'EHOSTUNREACH',
  'ENETUNREACH',
  BAD_ANSWER,
]);

const hadNoEffect = ({ status, code = '' }: Failure): boolean => status === 429 || NEVER_SENT.has(code);

/** A 500 from the API server itself is its verdict, as on a dead webhook, and would only come again. */
export function isTransient(failure: Failure): boolean {
  const { status, reason, code = '' } = failure;
  if (hadNoEffect(failure) || MAYBE_SENT.has(code) || code.startsWith('HPE_')) return true;
  return [502, 503, 504].includes(status) || (status >= 500 && reason === undefined);
}

export const mayHaveHadEffect = (failure: Failure): boolean => isTransient(failure) && !hadNoEffect(failure);

export interface RequestAttempt {
  /** From 1. Attempts that were throttled are counted apart from the others. */
  number: number;
  once: boolean;
  failure: Failure;
  retryAfter?: string | undefined;
}

/** Milliseconds to wait before the next attempt, or undefined when there is to be none. `jitter` is from 0 to 1. */
export function retryDelay(
  { number, once, failure, retryAfter = '' }: RequestAttempt,
  now: number,
  jitter: number,
): number | undefined {
  if (number >= (failure.status === 429 ? MOST_THROTTLED : MOST_ATTEMPTS)) return undefined;
  if (!(once ? hadNoEffect(failure) : isTransient(failure))) return undefined;
  const backOff = Math.min(FIRST_DELAY_MS * 2 ** (number - 1), LONGEST_DELAY_MS) * (0.5 + jitter / 2);
  const asked = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
  if (asked > LONGEST_RETRY_AFTER_MS) return undefined;
  return asked > 0 ? asked + backOff : backOff;
}

/** How long an attempt may stay silent. A write may sit in an admission webhook for 30 s. */
export function patienceFor(method: string, attempt: number): number {
  return method === 'GET' ? 5000 * 2 ** (attempt - 1) : 35_000;
}
