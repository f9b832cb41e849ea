import { expect, test } from 'vitest';
import { isTransient, mayHaveHadEffect, patienceFor, retryDelay } from '../../src/cluster/client/retry.ts';

const NOW = Date.UTC(2026, 0, 1);
const THROTTLED = { status: 429, reason: 'TooManyRequests' };
const unanswered = (...codes) => codes.map((code) => ({ status: 0, code }));
const delay = (attempt, jitter = 1) =>
  retryDelay({ number: 1, once: false, failure: THROTTLED, ...attempt }, NOW, jitter);

const traitsOf = (failure) => ({
  isTransient: isTransient(failure),
  mayHaveHadEffect: mayHaveHadEffect(failure),
  delays: [false, true].map((once) => delay({ failure, once })),
});

test.for([THROTTLED, ...unanswered('ECONNREFUSED', 'EAI_AGAIN')])(
  '%j had no effect, so any call is repeated',
  (failure) => {
    expect(traitsOf(failure)).toEqual({ isTransient: true, mayHaveHadEffect: false, delays: [100, 100] });
  },
);

test.for([
  ...unanswered('ECONNRESET', 'EPIPE', 'ETIMEDOUT', 'EHOSTUNREACH', 'EBADANSWER', 'HPE_INVALID_CONSTANT'),
  { status: 500 },
  { status: 502 },
  { status: 503, reason: 'ServiceUnavailable' },
  { status: 504, reason: 'Timeout' },
])('%j may have had an effect, so a call that must go once is not repeated', (failure) => {
  expect(traitsOf(failure)).toEqual({ isTransient: true, mayHaveHadEffect: true, delays: [100, undefined] });
});

test.for([
  ...unanswered('ENOTFOUND', 'CERT_HAS_EXPIRED', 'ABORT_ERR'),
  { status: 500, reason: 'InternalError' },
  { status: 500, reason: '' },
  { status: 403, reason: 'Forbidden' },
  { status: 404 },
  { status: 409, reason: 'Conflict' },
])('%j would only come again, so no call is repeated', (failure) => {
  expect(traitsOf(failure)).toEqual({ isTransient: false, mayHaveHadEffect: false, delays: [undefined, undefined] });
});

test('the delay doubles, jitter takes up to half of it off, and the fourth attempt is the last', () => {
  expect([1, 2, 3, 4].map((number) => delay({ number, failure: { status: 502 } }, 1))).toEqual([
    100,
    200,
    400,
    undefined,
  ]);
  expect([1, 2, 3, 4].map((number) => delay({ number, failure: { status: 502 } }, 0))).toEqual([
    50,
    100,
    200,
    undefined,
  ]);
});

test.for([
  ['2', 2100],
  ['32', 32_100],
  [new Date(NOW + 3000).toUTCString(), 3100],
  [new Date(NOW - 3000).toUTCString(), 100],
  ['0', 100],
  ['soon', 100],
])('Retry-After: %s makes the delay %i ms', ([retryAfter, expected]) => {
  expect(delay({ retryAfter })).toBe(expected);
});

test.for(['33', new Date(NOW + 33_000).toUTCString()])('Retry-After: %s is too long to wait for', (retryAfter) => {
  expect(delay({ retryAfter })).toBeUndefined();
});

test('a read gets more patience each time, and a write always outlasts an admission webhook', () => {
  expect([1, 2, 3].map((attempt) => patienceFor('GET', attempt))).toEqual([5000, 10_000, 20_000]);
  for (const method of ['POST', 'PUT', 'PATCH', 'DELETE']) expect(patienceFor(method, 1)).toBeGreaterThan(30_000);
});

test('a throttled call is tried ten times', () => {
  expect([9, 10].map((number) => delay({ number }))).toEqual([1600, undefined]);
});
