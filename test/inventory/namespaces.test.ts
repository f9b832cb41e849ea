import { expect, test } from 'vitest';
import { nameKeyOf } from '../../src/cluster/resources/reference.ts';
import { AROUND, queryKey } from '../../src/inventory/needs/usage-queries.ts';
import { select } from '../../src/inventory/select.ts';
import { NOTHING_READ } from '../../src/inventory/view.ts';
import { at, ID, namespace, object, ofRelease } from '../support/decide.ts';
import { inventoryOf, jobOf } from '../support/inventories.ts';

const OTHER = 'otherjob23';
const owner = (id, annotations = {}) => ({ labels: { 'kube-teardown/owner': id }, annotations });
const HELD = { labels: { [`kube-teardown/holder-${OTHER}`]: 'ours' } };
const DELETING = { deletionTimestamp: at(300) };

/** `goes`, or why the namespace `ours` stays. `around` is what a scan of the cluster finds. */
function verdict({ metadata = {}, entry = {}, job = {}, around = [], view = {}, namespaces = [], ...rest } = {}) {
  const seen = namespace('ours', metadata);
  const inventory = inventoryOf(
    [jobOf([{ name: 'ours', uid: 'ours', seen, ...entry }], { since: 100_000, isRecorded: true, ...job })],
    {
      namespaces: namespaces ? [seen, ...namespaces] : undefined,
      ...rest,
    },
  );
  const usage = new Map([[queryKey(AROUND), { result: { ok: true, value: around } }]]);
  const [{ is, reason }] = select(inventory, { ...NOTHING_READ, usage, ...view }).namespaces;
  if (is !== 'keep') return is === 'delete' ? 'goes' : is;
  return reason.is === 'needed' ? `${reason.isTakenAlong ? 'would take' : 'needed by'} ${reason.by.name}` : reason.is;
}

const WAS_THERE = { wasThere: new Set(['namespaces /ours']) };
const RELEASED = { metadata: ofRelease('platform'), namespaces: [namespace('platform'), namespace('third')] };
const OWNED = { metadata: { owners: ['tenant'] } };

test.for([
  ['was there', { job: WAS_THERE }, 'was-there'],
  ['was there, and cannot be read', { job: WAS_THERE, entry: { seen: undefined } }, 'was-there'],
  ['was there, and has marks', { job: WAS_THERE, entry: { source: 'marks' } }, 'was-there'],
  ['was there, and is named', { job: WAS_THERE, entry: { source: 'name' } }, 'goes'],
  ["has another job's label", { metadata: owner(OTHER) }, 'other-job'],
  [
    "has another job's label, and was found by its marks",
    { metadata: owner(OTHER), entry: { source: 'marks' } },
    'goes',
  ],
  ['belongs to a standing release', RELEASED, 'other-release'],
  ['belongs to a release whose namespace may be there', { ...RELEASED, namespaces: null }, 'other-release'],
  ['belongs to a release whose namespace is gone', { ...RELEASED, namespaces: [] }, 'goes'],
  ['belongs to a release in itself', { metadata: ofRelease('ours') }, 'goes'],
  ["belongs to a release in the job's other namespace", { ...RELEASED, job: { others: ['platform'] } }, 'goes'],
  ['was marked as Helm installed it', { ...RELEASED, entry: { source: 'marks' } }, 'goes'],
  [
    'was marked, and then taken in',
    { ...RELEASED, metadata: { ...ofRelease('platform'), by: 'kubectl-create' }, entry: { source: 'marks' } },
    'other-release',
  ],
  ["has somebody else's owner", { ...OWNED, job: { objects: [{ uid: 'unrelated' }] } }, 'other-owner'],
  ["has the job's own owner", { ...OWNED, job: { objects: [{ uid: 'tenant' }] } }, 'goes'],
  [
    'got its owner from admission',
    { metadata: { owners: ['tenant'], managedFields: [{ manager: 'kubectl-create', fieldsV1: {} }] } },
    'goes',
  ],
  ['has an owner, and is being deleted', { metadata: { owners: ['tenant'], ...DELETING } }, 'goes'],
  ['the job protects', { job: { protect: ['ours'] } }, 'protected'],
  [
    "only the marks of its job's other namespaces protect",
    { job: { protect: ['ours'] }, entry: { source: 'marks' } },
    'goes',
  ],
  ['is protected, and only explained', { policy: { protect: ['ours'] }, entry: { source: 'explain' } }, 'explain'],
  ['a running job has not deleted', { job: { isRunning: true } }, 'not-due'],
  ['a running job cannot read', { job: { isRunning: true }, entry: { seen: undefined } }, 'not-due'],
  ['a running job has deleted', { job: { isRunning: true }, metadata: DELETING }, 'goes'],
  ['is not due', { entry: { notDue: 'Later.' } }, 'not-due'],
  ['cleanup keeps', { job: { kept: 'Kept.' } }, 'cleanup'],
  ['another job holds', { metadata: HELD }, 'held'],
  [
    'another job has come to hold',
    {
      view: {
        ours: new Map([['ours', { presence: 'present', objects: new Map(), namespace: namespace('ours', HELD) }]]),
      },
    },
    'held',
  ],
  ['is held, and named', { metadata: HELD, entry: { source: 'name' } }, 'goes'],
  ['is held, and explained', { metadata: HELD, entry: { source: 'explain' } }, 'goes'],
])('a namespace that %s', ([, situation, expected]) => expect(verdict(situation)).toBe(expected));

test('a namespace that needs no scan asks for none, and one that the job has not deleted says so', () => {
  const [decision] = select(
    inventoryOf([jobOf([{ name: 'a', uid: 'a', seen: namespace('a') }], { isRunning: true })]),
  ).namespaces;
  expect(decision).toMatchObject({ queries: [], reason: { note: 'The job has not deleted it.' } });
});

const owned = (metadata) => object('role', 'role', { owners: ['ours'], ...metadata });
const PERSONS = { by: 'kubectl-create' };

test.for([
  ['a controller made for it', { around: [owned()] }, 'goes'],
  ['is as old as it', { around: [owned({ second: 150 })] }, 'goes'],
  ['is older', { around: [owned({ second: 149 })] }, 'would take role'],
  ['is older, if the namespace is named', { around: [owned({ second: 149 })], entry: { source: 'name' } }, 'goes'],
  [
    'is older, if a sweep finds the namespace',
    { around: [owned({ second: 149 })], entry: { source: 'marks' } },
    'would take role',
  ],
  ["is another job's", { around: [owned(owner(OTHER))] }, 'would take role'],
  ['a person made', { around: [owned(PERSONS)] }, 'would take role'],
  ['the job made with kubectl', { around: [owned(PERSONS)], job: { created: new Set([nameKeyOf(owned())]) } }, 'goes'],
  ["has the job's label", { around: [owned({ ...PERSONS, ...owner(ID) })] }, 'goes'],
  ['anybody may have made, as nothing was recorded', { around: [owned(PERSONS)], job: { isRecorded: false } }, 'goes'],
  [
    'no scan shows, and is protected',
    {
      view: {
        objects: [object('secrets', 'a/key', { owners: ['x', 'ours'], labels: { 'kube-teardown/protect': 'true' } })],
      },
    },
    'would take key',
  ],
])('a namespace owns something that %s', ([, situation, expected]) => expect(verdict(situation)).toBe(expected));

const naming = (metadata) => object('widget', 'argo/app', metadata, { spec: { destination: { namespace: 'ours' } } });
const marked = (id, more = {}) => owner(id, { 'kube-teardown/uid': 'argo/app', ...more });

test.for([
  ['a person made', { around: [naming(PERSONS)] }, 'needed by app'],
  ['a person made, if the namespace is named', { around: [naming(PERSONS)], entry: { source: 'name' } }, 'goes'],
  ['a controller made', { around: [naming()] }, 'goes'],
  ['is older than the job', { around: [naming({ ...PERSONS, second: 50 })] }, 'goes'],
  ['is being deleted', { around: [naming({ ...PERSONS, ...DELETING })] }, 'goes'],
  ["is another job's", { around: [naming(marked(OTHER))] }, 'needed by app'],
  ['another job made for it', { around: [naming(marked(OTHER, { 'kube-teardown/for': 'ours' }))] }, 'goes'],
  ["is the job's own", { around: [naming(marked(ID))] }, 'goes'],
])('a namespace is named by something that %s', ([, situation, expected]) => expect(verdict(situation)).toBe(expected));

test.for([
  ['is being deleted', namespace('child', { second: 10, owners: ['ours'], ...DELETING }), 'goes'],
  ["is the platform's", namespace('openshift-child', { second: 210, owners: ['ours'] }), 'would take openshift-child'],
])('a namespace owns another that %s', ([, child, expected]) =>
  expect(verdict({ namespaces: [child] })).toBe(expected),
);

test("a parent stays for a child that its job's cleanup keeps", () => {
  const [parent, child] = [namespace('ours'), namespace('child', { second: 210, owners: ['ours'] })];
  const jobs = [jobOf([{ ...parent, seen: parent }]), jobOf([{ ...child, seen: child }], { kept: 'Kept.' })];
  expect(select(inventoryOf(jobs, { namespaces: [parent, child] })).namespaces.map(({ is }) => is)).toEqual([
    'keep',
    'keep',
  ]);
});

test('a parent and its child go together, and a reason of its own comes before a holder', () => {
  const [parent, child] = [namespace('ours'), namespace('child', { second: 210, owners: ['ours'] })];
  const decide = (job) =>
    select(
      inventoryOf(
        [
          jobOf(
            [parent, child].map((seen) => ({ ...seen, seen })),
            job,
          ),
        ],
        { namespaces: [parent, child] },
      ),
    ).namespaces;

  expect(decide({}).map(({ is }) => is)).toEqual(['delete', 'delete']);
  expect(decide({ protect: ['child'] })[0]).toMatchObject({ is: 'keep', queries: [] });
  expect(verdict({ metadata: HELD, job: { protect: ['ours'] } })).toBe('protected');
});
