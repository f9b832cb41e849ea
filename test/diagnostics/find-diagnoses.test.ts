import { expect, test } from 'vitest';
import { findDiagnoses } from '../../src/diagnostics/find-diagnoses.ts';
import { customOf, jobOf, podOf } from '../../src/diagnostics/snapshot.ts';

const READY_AT = '2026-01-01T00:00:10Z';
const ended = (exitCode, reason = 'Error') => ({ terminated: { exitCode, reason } });

const pod = (name, container = {}, { metadata = {}, status = {} } = {}) =>
  podOf({
    metadata: { name, ...metadata },
    spec: { containers: [{ name: 'app', image: 'app:1' }] },
    status: {
      phase: 'Running',
      conditions: [{ type: 'Ready', status: 'True', lastTransitionTime: READY_AT }],
      containerStatuses: [{ name: 'app', ready: false, restartCount: 0, state: { running: {} }, ...container }],
      ...status,
    },
  });
const warning = (object, at) => ({ object, isWarning: true, reason: 'Unhealthy', message: 'probe failed', at });
const kindsIn = (rest) =>
  findDiagnoses({ name: 'e2e', pods: [], jobs: [], claims: [], custom: [], events: [], ...rest }).map(
    ({ kind }) => kind,
  );

test('a warning counts only if its pod has not become ready since', () => {
  const after = (ms) => kindsIn({ pods: [pod('a')], events: [warning('pod/a', Date.parse(READY_AT) + ms)] });

  expect([after(-5000), after(5000)]).toEqual([[], ['warning-event']]);
});

test.for([
  ['FailedToUpdateEndpointSlices', []],
  ['ClusterIPNotAllocated', []],
  ['PortNotAllocated', []],
  ['SyncLoadBalancerFailed', ['warning-event']],
])("a Service's warning %s gives the causes %j", ([reason, kinds]) => {
  expect(kindsIn({ events: [{ ...warning('service/a', 1), reason }] })).toEqual(kinds);
});

test('a failed try of a Job that passed, and a pod that is being stopped, are no trouble', () => {
  const ownerReferences = [{ kind: 'Job', name: 'migrate', controller: true }];
  const pods = [
    pod('migrate-1', { state: ended(1) }, { metadata: { ownerReferences } }),
    pod('old', { state: ended(143) }, { metadata: { deletionTimestamp: READY_AT } }),
  ];
  const jobs = [
    jobOf({ metadata: { name: 'migrate' }, status: { conditions: [{ type: 'Complete', status: 'True' }] } }),
  ];

  expect([kindsIn({ pods, jobs }), kindsIn({ pods })]).toEqual([[], ['crashed']]);
});

test('a container that has recovered comes after a pod that was evicted', () => {
  const pods = [
    pod('a', { ready: true, restartCount: 1, lastState: ended(1) }),
    pod('b', {}, { status: { phase: 'Failed', reason: 'Evicted' } }),
  ];

  expect(kindsIn({ pods })).toEqual(['pod-failed', 'restarted']);
});

test('a claim that waits for its first pod is no trouble', () => {
  const events = [{ object: 'persistentvolumeclaim/a', reason: 'WaitForFirstConsumer', at: 0 }];

  expect(kindsIn({ claims: [{ name: 'a', phase: 'Pending' }], events })).toEqual([]);
});

test.for([
  [{ conditions: [{ type: 'Ready', status: 'False' }] }, true],
  [{ conditions: [{ type: 'Degraded', status: 'True' }] }, true],
  [{ conditions: [{ type: 'Backup', status: 'False', reason: 'UploadFailed' }] }, true],
  [{ phase: 'Failed' }, true],
  [{ conditions: [{ type: 'Ready', status: 'True' }], message: 'All is well.' }, false],
  [{ conditions: [{ type: 'Degraded', status: 'False', reason: 'NoError' }] }, false],
  [{ conditions: [{ type: 'Progressing', status: 'False' }] }, false],
  [{ conditions: [{ type: 'Ready', status: 'False', reason: 'Completed' }] }, false],
  [{ conditions: [null, 7], phase: {} }, false],
])('the status %j reports a failure: %s', ([status, isFailure]) => {
  expect(kindsIn({ custom: [customOf('widgets.acme.io', { status })] })).toEqual(isFailure ? ['resource-failed'] : []);
});
