import { expect, test } from 'vitest';
import { createActivityLog, MOST_ENTRIES, MOST_LANES } from '../../src/recorder/activity/log.ts';
import { parseCall, selectedBy } from '../../src/recorder/api-call.ts';

const KIND = 'widgets.acme.io';
const NOTE = { kind: KIND, finalizer: 'acme.io/cleanup', isCertain: true };
const caller = (userAgent, pid = undefined) => ({
  userAgent,
  signature: userAgent,
  process: pid && { pid, startTime: '1', name: 'manager', program: 'manager' },
});

/** Watches and adds a finalizer. Returns what ends the watch. */
function operate(log, who, now = 0) {
  const end = log.begin(who, KIND, now);
  log.note(who, NOTE, now);
  return end;
}

test('it forgets departed clients first, and stays complete', () => {
  const log = createActivityLog(() => false);
  operate(log, caller('connected'));
  operate(log, caller('backing-off'))(false, 0);

  for (let run = 1; run < 5 * MOST_ENTRIES; run++) operate(log, caller(`op-${run}`), run)(true, run);

  const { clients, isComplete } = log.activity(1e6);
  expect(clients.length).toBeLessThan(MOST_ENTRIES);
  expect(clients.slice(0, 2).map(({ name }) => name)).toEqual(['connected', 'backing-off']);
  expect(isComplete).toBe(true);
});

test.for([
  ['clients', (log, run) => operate(log, caller(`op-${run}`))],
  ['finalizers', (log, run) => log.note(caller('op'), { ...NOTE, finalizer: `acme.io/${run}` }, 0)],
])('with too many %s that may still be in use, it forgets some and says so', ([, add]) => {
  const log = createActivityLog(() => false);
  operate(log, caller('op'));

  for (let run = 0; run < 2 * MOST_ENTRIES; run++) add(log, run);

  expect(log.activity(0).clients.length).toBeLessThan(MOST_ENTRIES);
  expect(log.activity(0).isComplete).toBe(false);
});

test('a client that is backing off has left once its process has ended', () => {
  let hasEnded = false;
  const log = createActivityLog(() => hasEnded);
  operate(log, caller('op', 7))(false, 100);
  const before = log.activity(5000);

  hasEnded = true;

  expect(before.clients[0].leftAt).toBeUndefined();
  expect([6000, 9000].map((now) => log.activity(now).clients[0].leftAt)).toEqual([6000, 6000]);
});

test('a client that hung up its watch has not left while it has a request open, or if it goes on asking', () => {
  const log = createActivityLog(() => false);
  const [hangUp, endRequest] = [operate(log, caller('op', 7)), log.begin(caller('op', 7), undefined, 0)];
  const state = () => log.activity(9000).clients.map(({ lastSeenAt, leftAt }) => [lastSeenAt, leftAt])[0];

  hangUp(true, 100);
  expect(state()).toEqual([9000, undefined]);
  endRequest(false, 200);
  expect(state()).toEqual([200, 200]);
  log.begin(caller('op', 7), undefined, 5000)(false, 5010);
  expect(state()).toEqual([5010, undefined]);
});

test('where processes cannot be seen, only its own watch counts for a client', () => {
  const log = createActivityLog(() => false);
  log.begin(caller('informer'), KIND, 0);
  log.note(caller('op'), NOTE, 0);

  expect(log.activity(0).clients).toMatchObject([{ name: 'op', isWatching: false, hasWatched: false }]);
});

const within = (namespace, pid) => ({ ...caller('op', pid), namespace });
const standingIn = (log, namespace, now) => log.activity(now).clients.find((one) => one.namespace === namespace);

/** Process 1 worked in `a`, and has been killed. */
function afterKill() {
  const log = createActivityLog(({ pid }) => pid === 1);
  operate(log, within('a', 1))(true, 100);
  return log;
}

test("another namespace's process does not stand in for a killed one, whatever else it asks for", () => {
  const log = afterKill();
  operate(log, within('b', 2));
  log.begin(within(undefined, 2), 'nodes', 0);

  expect(standingIn(log, 'a', 9000)).toMatchObject({ isWatching: false, hasWatched: true, leftAt: 100 });
  expect(standingIn(log, 'b', 9000)).toMatchObject({ isWatching: true });
});

test.for([
  ['waits for its Lease', (log) => log.begin(within('leases', 2), undefined, 5000)(false, 5010)],
  ['has only just opened the first of its watches', (log) => log.begin(within('b', 2), KIND, 8900)],
  ['is still listing there', (log) => [log.begin(within('b', 2), KIND, 0), log.begin(within('a', 2), undefined, 0)]],
  ['changed a finalizer there', (log) => [log.begin(within('b', 2), KIND, 0), log.note(within('a', 2), NOTE, 0)]],
])('a second process that %s may be at work in the namespace', ([, act]) => {
  const log = afterKill();

  act(log);

  expect(standingIn(log, 'a', 9000)).toMatchObject({ leftAt: undefined });
});

test('a client with too many namespaces to tell apart counts for all of them', () => {
  const log = afterKill();

  for (let run = 0; run < MOST_LANES; run++) operate(log, within(`ns-${run}`, 2));

  expect(log.activity(9000)).toMatchObject({ clients: [{ isWatching: true }], isComplete: true });
  expect(log.activity(9000).clients[0]).not.toHaveProperty('namespace');
});

test.for([
  ['/api/v1/namespaces/a/pods/p', 'a'],
  ['/api/v1/watch/pods?fieldSelector=metadata.namespace%3Da', 'a'],
  ['/api/v1/watch/namespaces/a', undefined],
  ['/api/v1/namespaces/a/finalize', undefined],
  ['/api/v1/pods?fieldSelector=metadata.namespace%3D', undefined],
  ['/api/v1/pods?fieldSelector=spec.nodeName!%3Dx%5C,metadata.namespace%3Da', undefined],
  ['/api/v1/events?fieldSelector=involvedObject.namespace%3Da', undefined],
])('%s keeps to the namespace %s', ([url, namespace]) => {
  const call = parseCall('GET', url);
  expect(call.namespace || selectedBy(call, 'namespace')).toBe(namespace);
});
