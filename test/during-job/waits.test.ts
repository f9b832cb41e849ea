import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { trackWaits } from '../../src/during-job/waits.ts';
import { namespaceRequestOf, parseCall } from '../../src/recorder/api-call.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function deleted(status = 200) {
  const on = { deleted: vi.fn(), overdue: vi.fn() };
  const waits = trackWaits(on);
  const begin = (verb = 'look') => waits.onRequest({ verb, name: 'e2e' }) ?? (() => {});
  begin('delete')(status);
  function poll(seconds, verb) {
    for (let second = 0; second < seconds; second++) {
      vi.advanceTimersByTime(1000);
      begin(verb)(200);
    }
  }
  return { on, waits, begin, poll, lengths: () => waits.take().map(({ ms }) => ms / 1000) };
}

test.for([
  [29, 'look', []],
  [45, 'look', [45]],
  [45, 'delete', [45]],
  [45, 'list', [45]],
])('%i s of asking by %s give the long waits %j', ([seconds, verb, expected]) => {
  const { poll, begin, lengths, on } = deleted();
  poll(seconds, verb);
  begin()(404);
  vi.advanceTimersByTime(100_000);

  expect(lengths()).toEqual(expected);
  expect(on.deleted).toHaveBeenCalledOnce();
  expect(on.overdue).toHaveBeenCalledOnce();
});

test('a watch counts for as long as it is open', () => {
  const { begin, lengths } = deleted();
  begin();
  vi.advanceTimersByTime(90_000);

  expect(lengths()).toEqual([90]);
  expect(lengths()).toEqual([]);
});

test('one look, long after the delete, is no waiting', () => {
  const { begin, lengths, on } = deleted();
  vi.advanceTimersByTime(60_000);
  begin()(200);

  expect(lengths()).toEqual([]);
  expect(on.overdue).not.toHaveBeenCalled();
});

test('looks at a new namespace of the same name do not count', () => {
  const { waits, poll, lengths } = deleted();
  poll(10);
  waits.onCreated('e2e');
  poll(60);

  expect(lengths()).toEqual([]);
});

test.for([
  ['created', (waits) => waits.onCreated('next')],
  ['deleted', (waits) => waits.onRequest({ verb: 'delete', name: 'next' })(200)],
])('lists no longer count for a namespace once the tests have %s another', ([, moveOn]) => {
  const { waits, poll } = deleted();
  poll(10, 'list');
  moveOn(waits);
  poll(60, 'list');

  expect(waits.take().map(({ name }) => name)).not.toContain('e2e');
});

test('a delete that was refused starts nothing', () => {
  expect(deleted(403).on.deleted).not.toHaveBeenCalled();
});

test.for([
  ['DELETE', '/api/v1/namespaces/e2e', 'delete'],
  ['DELETE', '/apis/project.openshift.io/v1/projects/e2e?timeout=30s', 'delete'],
  ['DELETE', '/api/v1/namespaces/e2e?dryRun=All', undefined],
  ['DELETE', '/api/v1/namespaces/e2e/pods', undefined],
  ['GET', '/api/v1/namespaces/e2e', 'look'],
  ['GET', '/api/v1/watch/namespaces/e2e', 'look'],
  ['GET', '/api/v1/namespaces?fieldSelector=metadata.name%3De2e&watch=true', 'look'],
  ['GET', '/api/v1/namespaces?fieldSelector=metadata.name!%3De2e', 'list'],
  ['GET', '/api/v1/namespaces?limit=500', 'list'],
  ['GET', '/api/v1/watch/namespaces', undefined],
  ['DELETE', '/api/v1/namespaces', undefined],
  ['GET', '/api/v1/namespaces?watch=true', undefined],
  ['PATCH', '/api/v1/namespaces/e2e', undefined],
])('%s %s is %s', ([method, url, verb]) => {
  expect(namespaceRequestOf(parseCall(method, url))).toEqual(
    verb === 'list' ? { verb } : verb && { verb, name: 'e2e' },
  );
});
