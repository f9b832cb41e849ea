import { expect, test } from 'vitest';
import { namespacesOf } from '../../src/inventory/needs/taken-along.ts';
import { namespacesOfJob } from '../../src/inventory/proofs/claimed-namespaces.ts';
import { hasNameOf, isProvablyOwn, mayComeFrom } from '../../src/inventory/proofs/lost-creates.ts';
import { isJobsAnchorOf } from '../../src/inventory/proofs/subnamespaces.ts';
import { at, binding, decide, ID, namespace, object, ofRelease, selectFor } from '../support/decide.ts';

const LOST = { name: 'web', isPrefix: false, sentAt: 200_000, lostAt: 201_000 };
const metadataAt = (second, rest = {}) => ({
  name: 'web',
  creationTimestamp: new Date(second * 1000).toISOString(),
  ...rest,
});

test('a lost create is looked for by its name, or by as much of its prefix as the server keeps', () => {
  const long = 'a'.repeat(70);
  expect([{ name: 'web' }, { name: 'web-1' }].map((found) => hasNameOf(LOST, found))).toEqual([true, false]);
  expect(hasNameOf({ name: long, isPrefix: true }, { name: `${long.slice(0, 58)}x2b4c` })).toBe(true);
});

test.for([
  [197.999, false],
  [198, true],
  [263, true],
  [263.001, false],
])('what was made at second %f may come from it: %s', ([second, expected]) => {
  expect(mayComeFrom(LOST, metadataAt(second), ID, 0)).toBe(expected);
});

test("what names the job is its own if it may be from the second of the job's start", () => {
  const isOwn = (second) =>
    isProvablyOwn(metadataAt(second, { name: `web-${ID}` }), { id: ID, startedAt: 100_500 }, new Set());
  expect([99, 100].map(isOwn)).toEqual([false, true]);
});

test.for([
  ['e2e.test', 'e2e.test', true],
  ['kubectl-create', 'kubectl-create', false],
  ['e2e.test', 'colleague', false],
  ['kubectl-create', 'manager', true],
])('an anchor by %s stands for a namespace by %s: %s', ([anchors, childs, expected]) => {
  const anchor = object('widget', 'shared/child', { by: anchors, finalizers: ['acme.io/anchor'] });
  const child = namespace('child', { second: 210, by: childs, labels: { 'kube-teardown/owner': ID } });
  expect(isJobsAnchorOf(child, anchor, { namespaces: new Set(), objects: [{ uid: 'other' }, anchor] })).toBe(expected);
});

test("an object stays for somebody else's owner, and the reason names that", () => {
  expect(selectFor({ made: [object('role', 'role', { owners: ['theirs'] })] }).objects[0].reason).toMatchObject({
    is: 'other-owner',
    owner: { uid: 'theirs' },
  });
});

test.for([
  [[], undefined],
  [['ours/a', 'theirs/b'], undefined],
  [['ours/a'], 'goes'],
])('without a recorder, a new binding of %j', ([accounts, expected]) => {
  expect(decide({ found: [binding('b', 'view', accounts)], job: { isRecorded: false } }).b).toBe(expected);
});

test('without a recorder or a record, what another program wrote for a release is not installed by it', () => {
  expect(
    decide({ found: [object('role', 'role', { ...ofRelease('ours'), by: 'flux' })], job: { isRecorded: false } }),
  ).toEqual({});
});

const claim = object('claim', 'shared/data');
const disk = (metadata, policy = 'Delete') =>
  object('volume', 'disk', metadata, {
    spec: { claimRef: { namespace: 'shared', name: 'data', uid: claim.uid }, persistentVolumeReclaimPolicy: policy },
  });
const STARTED = { marker: { id: ID, startedAt: 100_000 } };

test.for([
  ['is new', disk({ second: 100 }), 'goes'],
  ['was there before the job', disk({ second: 99 }), 'would take disk'],
  ['is protected', disk({ labels: { 'kube-teardown/protect': 'true' } }), 'would take disk'],
  ['is retained', disk({ second: 99 }, 'Retain'), 'goes'],
])('a claim whose volume %s', ([, volume, expected]) => {
  expect(decide({ made: [claim], others: [volume], job: STARTED })).toEqual({ 'shared/data': expected });
});

test('what is being deleted is not kept for what it would take along', () => {
  const made = [object('role', 'owner', { deletionTimestamp: at(300) }), object('role', 'other')];
  const others = [object('role', 'theirs', { owners: ['owner', 'other'], second: 10 })];
  expect(decide({ made, others })).toEqual({ owner: 'goes', other: 'would take theirs' });
});

test('an object is for no namespace unless it says so', () => {
  expect(namespacesOf(object('role', 'role'))).toEqual([]);
});

test("a copy of another job's marks does not make a namespace free to claim", () => {
  const seen = namespace('e2e-1', {
    labels: { 'kube-teardown/owner': 'otherjob23' },
    annotations: { 'kube-teardown/namespace': 'first' },
  });
  const survey = { namespaces: [seen], selected: new Set(), created: [], begun: [] };
  expect(
    namespacesOfJob({ id: ID, settings: { match: ['e2e-*'] }, startedAt: 0, baseline: [] }, survey).entries,
  ).toEqual([]);
});
