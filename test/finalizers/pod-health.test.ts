import { expect, test } from 'vitest';
import { reducePod } from '../../src/cluster/resources/kinds/pods.ts';
import { rule } from '../support/objects.ts';
import { item, judgementsIn, NOW, snapshotOf, stateOf, workload } from '../support/snapshots.ts';

const at = (seconds) => new Date(NOW + seconds * 1000).toISOString();
const ended = (started, finished) => ({
  terminated: { exitCode: 1, reason: 'Error', startedAt: at(started), finishedAt: at(finished) },
});
const running = (name, restartCount = 0) => ({
  name,
  restartCount,
  state: { running: {} },
  lastState: restartCount ? ended(-90, -80) : {},
});
const backingOff = (name, period, lastState = ended(-22, -21)) => ({
  name,
  restartCount: 3,
  state: { waiting: { reason: 'CrashLoopBackOff', message: `back-off ${period} restarting failed container=${name}` } },
  lastState,
});
const notReady = [{ type: 'Ready', status: 'False', reason: 'ContainersNotReady' }];

/** For an object whose deletion began 20 s ago, with a grace of 10 s: the verdict, and in how many seconds it is stripped. */
function judged(status, metadata = {}, rest = {}) {
  const pod = { ...reducePod({ status: { phase: 'Running', conditions: notReady, ...status } }), ...metadata };
  const evidence = { rights: [['ops/op', [rule('acme.io')]]], workloads: [workload('ops', 'op', { pod, ...rest })] };
  const widget = item('e2e', 'a', { finalizers: ['acme.io/cleanup'], deletedAt: NOW - 20_000 });
  const [{ verdict, stripAt }] = judgementsIn(snapshotOf([stateOf('e2e', [widget])], evidence));
  return stripAt === undefined ? verdict : `${verdict} ${(stripAt - NOW) / 1000}`;
}

test.for([
  [
    'runs beside a native sidecar that crashes',
    { initContainerStatuses: [backingOff('logs', '5m0s')], containerStatuses: [running('manager')] },
    'live',
  ],
  ['has restarted often, runs, and is not ready', { containerStatuses: [running('manager', 9)] }, 'live'],
  ['is due to start again in 19 s', { containerStatuses: [backingOff('manager', '40s')] }, 'silent 39'],
  ['is due to start again in 59 s', { containerStatuses: [backingOff('manager', '1m20s')] }, 'silent 79'],
  ['is due to start again after the deadline', { containerStatuses: [backingOff('manager', '5m0s')] }, 'silent -10'],
  [
    'has started and crashed since the deletion began',
    { containerStatuses: [backingOff('manager', '40s', ended(-12, -11))] },
    'silent -10',
  ],
  [
    'has just crashed, before its kubelet names the back-off',
    { containerStatuses: [{ name: 'manager', restartCount: 12, state: ended(-900, -2) }] },
    'silent 28',
  ],
  [
    'stays terminated through a back-off of 40 s, with no message, gets its next start',
    { containerStatuses: [{ name: 'manager', restartCount: 3, state: ended(-22, -21), lastState: ended(-43, -42) }] },
    'silent 39',
  ],
  [
    'stays terminated, with only its restart count to go by, gets its next start',
    { containerStatuses: [{ name: 'manager', restartCount: 4, state: ended(-22, -21) }] },
    'silent 79',
  ],
  [
    'stays terminated, and had most of its many crashes long ago, gets its next start',
    { containerStatuses: [{ name: 'manager', restartCount: 30, state: ended(-22, -21), lastState: ended(-43, -42) }] },
    'silent 39',
  ],
  [
    'stays terminated through the longest back-off is not waited for',
    { containerStatuses: [{ name: 'manager', restartCount: 9, state: ended(-22, -21), lastState: ended(-323, -322) }] },
    'silent -10',
  ],
  [
    'is held up by an init container that is due to start again',
    {
      phase: 'Pending',
      initContainerStatuses: [backingOff('migrate', '40s')],
      containerStatuses: [{ name: 'manager', state: { waiting: { reason: 'PodInitializing' } } }],
    },
    'silent 39',
  ],
])('an operator that %s', ([, status, expected]) => {
  expect(judged(status)).toBe(expected);
});

test('an operator on a dead node is waited for, even when its pod was evicted long ago', () => {
  const conditions = [
    { type: 'Ready', status: 'False' },
    { type: 'ContainersReady', status: 'True' },
  ];
  const evicted = { deletedAt: NOW - 100_000, graceSeconds: 30 };

  expect(judged({ conditions, containerStatuses: [running('manager')] }, evicted, { kind: 'Pod' })).toBe('live');
  expect(judged({ containerStatuses: [running('manager')] }, evicted, { kind: 'Pod' })).toMatch(/^gone/);
});
