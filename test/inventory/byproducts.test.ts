import { expect, test } from 'vitest';
import { isMadeFrom, podNamesIn } from '../../src/inventory/proofs/byproducts.ts';
import { hasNameOf, isProvablyOwn, mayComeFrom } from '../../src/inventory/proofs/lost-creates.ts';
import { isJobsAnchorOf, possibleParentsOf } from '../../src/inventory/proofs/subnamespaces.ts';
import { at, decide, ID, namespace, object, ofRelease, selectFor } from '../support/decide.ts';

const POD = 'op-7d9f8-x2b4c';
const lease = (holderIdentity, leaseTransitions = 1, metadata = {}) =>
  object('leases.coordination.k8s.io', 'kube-system/l', metadata, { spec: { holderIdentity, leaseTransitions } });
const heldBy = (pod = POD, home = { namespace: 'ours' }) => ({
  is: 'lease',
  pod,
  home,
  transitions: 1,
  pods: new Map([pod, 'spare'].map((name) => [name, home])),
});
const withByproduct = (found, byproduct, rest = {}) => ({
  found: [found],
  byproducts: { [found.uid]: byproduct },
  ...rest,
});
const OTHER_JOB = { labels: { 'kube-teardown/owner': 'another' } };

test.for([
  ['is held by its pod', lease(`${POD}_1f`), 'goes'],
  ['is held by its pod, under a longer name', lease(`${POD}-external`), 'goes'],
  ['went to another of its pods', lease('spare_1f', 2), 'goes'],
  ['was released', lease(undefined), 'goes'],
  ["went to a neighbour's replica", lease('op-7d9f8-zzzzz_1f', 2), 'taken-over'],
  ['was released by a later holder', lease('', 2), 'taken-over'],
  ['was there before', lease(POD, 1, { second: 100 }), undefined],
  ["has another job's label", lease(POD, 1, OTHER_JOB), undefined],
])('a Lease that %s', ([, found, outcome]) => {
  expect(decide(withByproduct(found, heldBy(), { job: { scope: 'dependents' } }))[found.uid]).toBe(outcome);
});

test("a Lease is not the job's if its pod's namespace stays, or the pod is another job's", () => {
  expect(decide(withByproduct(lease(POD), heldBy(POD, { namespace: 'kept' })))).toEqual({});
  expect(decide(withByproduct(lease(POD), { ...heldBy(), job: {} }))).toEqual({});
});

test('a pod elsewhere with the name of the holder keeps a Lease', () => {
  const beside = (pod, rest = {}) =>
    decide(withByproduct(lease('op-0'), heldBy('op-0'), { others: [object('pods', pod)], ...rest }))['kube-system/l'];
  expect([beside('theirs/op-0'), beside('theirs/op-1'), beside('ours/op-0')]).toEqual([
    'needed by op-0',
    'goes',
    'goes',
  ]);
  expect(beside('ours/op-0', { failures: { pods: 403 } })).toBe('use-unknown');
  expect(decide(withByproduct(lease(POD), heldBy(), { failures: { pods: 403 } }))).toEqual({ 'kube-system/l': 'goes' });
});

test('a Lease goes only after the workload that holds it', () => {
  const made = [object('deployment', 'a/op', {}, { spec: { template: { spec: {} } } })];
  const given = (job) => withByproduct(lease(POD), heldBy(POD, { workload: 'a/op' }), { made, job });
  expect(selectFor(given({})).needs).toEqual([{ from: 'a/op', to: 'kube-system/l' }]);
  expect(decide(given({ scope: 'dependents' }))).toEqual({ 'a/op': 'out-of-scope', 'kube-system/l': 'needed by op' });
});

test.for([
  ['web_1f', ['web']],
  ['web-server_1f', ['web-server']],
  ['web-x2b4cd-more', ['web-x2b4cd-more']],
  ['x2b4c-more', ['x2b4c-more']],
  ['web-x2b4c-more', ['web-x2b4c-more', 'web-x2b4c']],
])('the holder %s may be the pods %j', ([holder, names]) => expect(podNamesIn(holder)).toEqual(names));

const SPEC = { template: { spec: {} }, volumeClaimTemplates: [{ metadata: { name: 'data' } }] };
const set = (labels = {}) =>
  object('statefulsets.apps', 'a/db', {}, { spec: { ...SPEC, selector: { matchLabels: labels } } });

test.for([
  ['data-db-12', {}, true],
  ['data-db-0', { second: 199 }, false],
  ['data-db-0', { by: 'kubectl-create' }, false],
  ['data-db-x', {}, false],
  ['data-db-2-0', {}, false],
  ['logs-db-0', {}, false],
  ['data-db-0', { labels: { app: 'db', tier: 'other' } }, false],
])('the claim %s with %j is made by the StatefulSet: %s', ([name, metadata, isMade]) => {
  const labels = { app: 'db', tier: 'back' };
  const claim = {
    ...object('claim', `a/${name}`, { by: 'kube-controller-manager', ...metadata }),
    labels: metadata.labels ?? labels,
  };
  expect(isMadeFrom(claim, set(labels).claims)).toBe(isMade);
});

test('a claim goes under scope: created alone, and not while a StatefulSet needs it', () => {
  const outcome = (rest) => decide(withByproduct(object('claim', 'a/data-db-0'), { is: 'claim' }, rest))['a/data-db-0'];
  expect(outcome({ made: [set()] })).toBe('goes');
  expect(outcome({ job: { scope: 'dependents' } })).toBe('out-of-scope');
  expect(outcome({ job: { scope: 'namespaces' } })).toBe('out-of-scope');
  expect(outcome({ others: [set()] })).toBe('needed by db');
  expect(decide({ made: [object('secrets', 'a/data-db-0')], others: [set()] })).toEqual({ 'a/data-db-0': 'goes' });
});

test("a subnamespace is the job's only by an anchor of the job's that is not newer", () => {
  const holdings = {
    namespaces: new Set(['ours']),
    objects: [{ namespace: 'team', name: 'child', uid: 'team/child' }],
  };
  const childOf = (parent, name = 'child') => namespace(name, { second: 200, annotations: { of: parent } });
  const parents = [
    childOf('ours'),
    childOf('team'),
    childOf('theirs'),
    childOf('team', 'b'),
    childOf('ours', 'openshift-a'),
  ];
  expect(parents.map((child) => possibleParentsOf(child, holdings))).toEqual([['ours'], ['team'], [], [], []]);
  const isAnchor = (path, metadata = {}) =>
    isJobsAnchorOf(childOf('ours'), object('widget', path, { finalizers: ['acme.io/a'], ...metadata }), holdings);
  expect(['ours/child', 'team/child', 'theirs/child', 'ours/b'].map((path) => isAnchor(path))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect([isAnchor('ours/child', { second: 201 }), isAnchor('ours/child', { finalizers: [] })]).toEqual([false, false]);
});

test.for([
  [{ name: `a-${ID}` }, true],
  [{ labels: { run: ID } }, true],
  [ofRelease('ours'), true],
  [{}, false],
  [ofRelease('theirs'), false],
  [{ labels: { [`kube-teardown/holder-${ID}`]: 'uid' } }, false],
  [{ name: ID, ...OTHER_JOB }, false],
  [{ ...ofRelease('ours'), creationTimestamp: at(99) }, false],
])("after a lost answer, %j is provably the job's: %s", ([metadata, isOwn]) => {
  const found = { name: 'a', creationTimestamp: at(200), ...metadata };
  expect(isProvablyOwn(found, { id: ID, startedAt: 100_000 }, new Set(['ours']))).toBe(isOwn);
});

test('a lost create can have made only what has its name and is from its time', () => {
  const lost = { name: 'a-', isPrefix: true, sentAt: 200_000, lostAt: 210_000 };
  const mayBe = (second, rest = {}) => mayComeFrom(lost, { creationTimestamp: at(second + 50), ...rest }, ID, 50_000);
  expect([197, 199, 270, 280].map((second) => mayBe(second))).toEqual([false, true, true, false]);
  expect([mayBe(200, OTHER_JOB), mayBe(200, { deletionTimestamp: at(300) })]).toEqual([false, false]);
  expect([lost, { name: 'a-' }, { ...lost, name: 'b' }].map((one) => hasNameOf(one, { name: 'a-x' }))).toEqual([
    true,
    false,
    false,
  ]);
});
