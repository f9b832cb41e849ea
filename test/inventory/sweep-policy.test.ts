import { expect, test } from 'vitest';
import { reasonToLeave } from '../../src/inventory/sweep-policy.ts';
import { standingReason } from '../../src/marks/format.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';

const [CREATED_AT, HOUR] = [Date.UTC(2026, 0, 1), 3_600_000];
const EXPIRES_AT = CREATED_AT + 6 * HOUR;
const [PASSED, FAILED] = [true, false].map((passed) => ({ is: 'over', passed }));
const UNASKABLE = { is: 'unaskable', why: 'no token' };
const KEPT = 'It was kept for debugging, and its ttl ends at 2026-01-01T06:00:00.000Z.';

function reason(run, marks = {}, { serverNow = CREATED_AT, ttlMs = DEFAULT_SETTINGS.ttlMs } = {}) {
  const ownership = { cleanup: 'always', expiresAt: EXPIRES_AT, hasOwnTtl: false, ...marks };
  return reasonToLeave({ createdAt: CREATED_AT }, ownership, run, { serverNow, ttlMs });
}

test.for([
  [{ dryRun: true, cleanup: 'always' }, 'Its job was a dry run.'],
  [{ dryRun: false, cleanup: 'never' }, 'Its job set cleanup: never.'],
  [{ dryRun: false, cleanup: 'on-success' }, undefined],
  [{ dryRun: false, cleanup: 'always' }, undefined],
])('the standing reason to leave %j is: %s', ([ownership, expected]) => {
  expect(standingReason(ownership)).toBe(expected);
});

test.for([
  [{ is: 'live' }, 'Its run is still going.'],
  [{ is: 'unknown', why: '502' }, 'Whether its run is over is unknown: 502.'],
])('a namespace whose run is %j stays, however overdue', ([run, expected]) => {
  expect(reason(run, { ending: 'due' }, { serverNow: EXPIRES_AT + 1000 * HOUR })).toBe(expected);
});

test.for([
  [FAILED, { cleanup: 'always' }],
  [PASSED, { cleanup: 'on-success' }],
  [FAILED, { cleanup: 'on-success', ending: 'due' }],
])('after the run %j, one marked %j goes at once', ([run, marks]) => {
  expect(reason(run, marks)).toBeUndefined();
});

test.for([
  [FAILED, { cleanup: 'on-success' }],
  [PASSED, { cleanup: 'on-success', ending: 'kept' }],
  [PASSED, { ending: 'from-a-later-release' }],
  [UNASKABLE, { ending: 'kept' }],
])('after the run %j, one marked %j stays until its ttl ends', ([run, marks]) => {
  expect(reason(run, marks, { serverNow: EXPIRES_AT - 1 })).toBe(KEPT);
  expect(reason(run, marks, { serverNow: EXPIRES_AT })).toBeUndefined();
});

test('one whose run cannot be looked up stays until its ttl ends', () => {
  expect(reason(UNASKABLE, {}, { serverNow: EXPIRES_AT - 1 })).toMatch(
    /^It is unknown whether its run is over \(no token\)/,
  );
  expect(reason(UNASKABLE, {}, { serverNow: EXPIRES_AT })).toBeUndefined();
});

test.for([1, 24])(
  "a sweep's ttl of %i h replaces the default, counted from the end of the second of creation",
  (hours) => {
    const [ttlMs, endsAt] = [hours * HOUR, CREATED_AT + 1000 + hours * HOUR];
    expect(reason(UNASKABLE, {}, { ttlMs, serverNow: endsAt - 1 })).toContain(new Date(endsAt).toISOString());
    expect(reason(UNASKABLE, {}, { ttlMs, serverNow: endsAt })).toBeUndefined();
  },
);

test("a job's own ttl outranks the sweep's", () => {
  expect(reason(FAILED, { ending: 'kept', hasOwnTtl: true }, { ttlMs: HOUR, serverNow: EXPIRES_AT - 1 })).toBe(KEPT);
});
