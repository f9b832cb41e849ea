import { expect, test } from 'vitest';
import { cameWithCluster, isByAge, whyShared } from '../../src/inventory/proofs/own-cluster.ts';

import { decide, object } from '../support/decide.ts';

const JOB_AT = 100_000;
const FRESH = { given: 'auto', isOnThisMachine: true, bornAt: 110_000, skewMs: 0, jobAt: JOB_AT, isJoined: false };

test.for([
  ['was made on this machine during the job', {}],
  ['was made as the job began', { bornAt: JOB_AT }],
  ['has a clock three seconds ahead', { skewMs: 3000 }],
  ['has a clock three seconds behind', { skewMs: -3000 }],
  ['is said to be, whatever its place and age', { given: 'own', isOnThisMachine: false, bornAt: 0, skewMs: 9000 }],
])("a cluster is the job's own if it %s", ([, facts]) => expect(whyShared({ ...FRESH, ...facts })).toBeUndefined());

test.for([
  ['is said to be', { given: 'shared' }, 'the setting cluster says so'],
  ['has another job', { isJoined: true }, 'another job uses it too'],
  ['has another job, whatever the setting says', { given: 'own', isJoined: true }, 'another job uses it too'],
  ['is new, but elsewhere', { isOnThisMachine: false }, 'it is not on this machine'],
  ['does not tell its age', { bornAt: undefined }, 'this job may not read kube-system, which tells its age'],
  ['has a clock far ahead', { skewMs: 3001 }, "its clock is not this machine's"],
  ['has a clock far behind', { skewMs: -3001 }, "its clock is not this machine's"],
  ['was made just before the job', { bornAt: JOB_AT - 1 }, 'it is older than this job'],
  ['looks new only as its clock is ahead', { bornAt: JOB_AT + 1000, skewMs: 2000 }, 'it is older than this job'],
  ['may look old only as its clock is behind', { bornAt: JOB_AT - 1000, skewMs: -2000 }, 'it is older than this job'],
])('a cluster is shared if it %s', ([, facts, why]) => expect(whyShared({ ...FRESH, ...facts })).toBe(why));

const made = (second, resourceVersion) => ({
  creationTimestamp: new Date(second * 1000).toISOString(),
  resourceVersion,
});

test.for([
  ['in a later second, whatever its version', made(101, '1'), {}, true],
  ['in the same second, with a later version', made(100, '100'), {}, true],
  ["in the same second, with the step's version", made(100, '99'), {}, false],
  ['in the same second, with an earlier version', made(100, '98'), {}, false],
  ['in the same second, with a version that is no number', made(100, 'abc'), {}, false],
  ['in the same second as a step that has no version', made(100, '100'), { resourceVersion: undefined }, false],
  ["at the step's very time, with an earlier version", made(100, '98'), { startedAt: 100_000 }, false],
  ['in the second before, and changed since', made(99, '100'), { startedAt: 100_000 }, false],
  ['at an unknown time', { resourceVersion: '100' }, {}, false],
])('whether an object is newer than the step if it was made %s', ([, metadata, step, isNewer]) =>
  expect(isByAge(metadata, { startedAt: 100_500, resourceVersion: '99', ...step })).toBe(isNewer),
);

const WRITTEN_AT = 100_000;

test.for([
  ['a second before', 'e2e', -1000, { own: true, shared: true }],
  ['in the same second as', 'e2e', -999, { own: false, shared: true }],
  ['at the same time as', 'e2e', 0, { own: false, shared: true }],
  ['after', 'e2e', 1, { own: false, shared: false }],
  ['by kind in the same second as', 'local-path-storage', -999, { own: true, shared: true }],
  ["with the name of kind's after", 'local-path-storage', 1, { own: false, shared: false }],
])('whether a namespace came with the cluster if it was made %s the kubeconfig', ([, name, laterMs, expected]) => {
  const namespace = { name, createdAt: WRITTEN_AT + laterMs };

  expect({
    own: cameWithCluster(namespace, WRITTEN_AT, true),
    shared: cameWithCluster(namespace, WRITTEN_AT),
  }).toEqual(expected);
});

const naming = (by) => object('widget', 'app', { by }, { spec: { destination: { namespace: 'ours' } } });
const policyBinding = { ...object('policyBinding', 'app'), names: ['namespaces /ours'] };

test.for([
  ['a controller made, known by its age alone', naming('cilium-agent'), 'age', 'out-of-scope'],
  ['kubectl made, known by its age alone', naming('kubectl-create'), 'age', 'goes'],
  ['binds an admission policy, known by its age alone', policyBinding, 'age', 'goes'],
  ['the recorder saw a program make', naming('e2e.test'), 'recorder', 'goes'],
])("what names the job's namespace and %s", ([, made, source, expected]) =>
  expect(decide({ made: [made], source, job: { scope: 'dependents' } })).toEqual({ app: expected }),
);
