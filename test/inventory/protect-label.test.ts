import { expect, test } from 'vitest';
import { reduceVolume } from '../../src/cluster/resources/kinds/volumes.ts';
import { ALL_OWNED, AROUND, queryKey } from '../../src/inventory/needs/usage-queries.ts';
import { select } from '../../src/inventory/select.ts';
import { at, decide, namespace, object, selectFor, webhook } from '../support/decide.ts';
import { inventoryOf, jobOf } from '../support/inventories.ts';

const label = (value = 'true') => ({ labels: { 'kube-teardown/protect': value } });
const DELETING = { deletionTimestamp: at(300) };
const inside = (...objects) => new Map(objects.map((one) => [one.uid, one]));
const ours = (situation) => selectFor(situation).namespaces[0];

test.for([
  ...['true', 'True', 'yes', '1', '', 'not-yet', 'always-no'].map((value) => [value, 'protect-label']),
  ...['false', 'False', 'no', 'off', '0'].map((value) => [value, 'goes']),
])('an object whose label says "%s"', ([value, expected]) => {
  expect(decide({ made: [object('role', 'role', label(value))] })).toEqual({ role: expected });
});

test.for([
  ['job', 'keep'],
  ['name', 'keep'],
  ['marks', 'keep'],
  ['explain', 'explain'],
])('a labelled namespace from the source %s', ([source, is]) => {
  const entry = { name: 'a', uid: 'a', source, seen: namespace('a', label()) };
  expect(select(inventoryOf([jobOf([entry])])).namespaces[0].is).toBe(is);
});

test('a label that was set since keeps the namespace, and the reason says if that came too late', () => {
  const reason = (metadata) => ours({ ours: { namespace: namespace('ours', metadata) } }).reason;
  expect(reason({})).toBeUndefined();
  expect(reason(label())).toEqual({ is: 'protect-label', isDeleting: false });
  expect(reason({ ...label(), ...DELETING })).toEqual({ is: 'protect-label', isDeleting: true });
});

test('an object inside keeps the namespace, for as long as that is there', () => {
  const objects = inside(object('secrets', 'ours/plain'), object('secrets', 'ours/key', label()));
  const on = { resource: 'secrets', namespace: 'ours', name: 'key' };
  expect(ours({ ours: { objects } }).reason).toEqual({ is: 'protect-label', on, isDeleting: false });
  expect(ours({ ours: { objects, namespace: namespace('ours', DELETING) } }).reason.isDeleting).toBe(true);
  expect(ours({ ours: { objects, presence: 'gone' } }).is).toBe('delete');
  expect(ours({ ours: { objects, namespace: undefined } }).is).toBe('delete');
});

test('what a namespace owns keeps it', () => {
  const role = (owners) => object('role', 'role', { ...label(), owners });
  expect(ours({ made: [role(['other', 'ours'])] }).reason.by.name).toBe('role');
  expect(ours({ others: [webhook('hooks', ['a'], { ...label(), owners: ['ours'] })] }).is).toBe('keep');
  expect(ours({ made: [role(['other'])] }).is).toBe('delete');
});

test.for([
  [label(), 'Delete', { namespace: 'ours' }, { resource: 'persistentvolumes', namespace: '', name: 'disk' }],
  [{}, 'Delete', { namespace: 'ours' }, undefined],
  [
    { creationTimestamp: at(50) },
    'Delete',
    { namespace: 'ours' },
    { resource: 'persistentvolumes', namespace: '', name: 'disk' },
  ],
  [label(), 'Retain', { namespace: 'ours' }, undefined],
  [label(), 'Delete', { namespace: 'theirs' }, undefined],
  [label(), 'Delete', undefined, undefined],
])('a volume keeps the namespace that it would go with (%#)', ([metadata, policy, claimRef, on]) => {
  const spec = { claimRef, persistentVolumeReclaimPolicy: policy };
  const volumes = [reduceVolume({ metadata: { name: 'disk', creationTimestamp: at(200), ...metadata }, spec })];
  expect(ours({ view: { volumes } }).reason?.by).toEqual(on);
});

test('what the job made in a labelled namespace stays', () => {
  const made = ['a/x', 'b/x', 'c/x'].map((path) => object('secrets', path));
  expect(decide({ made, namespaces: [namespace('a', label()), namespace('b')] })).toEqual({
    'a/x': 'in-protected-namespace',
    'b/x': 'goes',
    'c/x': 'goes',
  });
});

test('an owner stays for what it would take along, and for what is in that', () => {
  const made = [object('widgetClass', 'owner')];
  const child = (metadata) => namespace('child', { second: 210, owners: ['owner'], ...metadata });
  const outcome = (others, namespaces) => decide({ made, others, namespaces }).owner;
  expect(outcome([object('secrets', 'a/key', { ...label(), owners: ['owner'] })], [])).toBe('would take key');
  expect(outcome([], [child(label())])).toBe('would take child');
  expect(outcome([object('secrets', 'child/key', label())], [child()])).toBe('would take child');
  expect(outcome([object('secrets', 'child/key'), object('secrets', 'a/key', label())], [child()])).toBe('goes');
});

test('a namespace stays for a labelled object in its child, which takes a scan to know', () => {
  const namespaces = [namespace('child', { second: 210, owners: ['ours'] })];
  const value = [object('secrets', 'child/key', label())];
  const usage = new Map([[queryKey(ALL_OWNED), { result: { ok: true, value } }]]);
  expect(ours({}).queries).toEqual([AROUND]);
  expect(ours({ namespaces })).toMatchObject({ is: 'delete', queries: [AROUND, ALL_OWNED] });
  expect(ours({ namespaces, view: { usage } })).toMatchObject({ is: 'keep', reason: { by: { name: 'child' } } });
});

test('a labelled webhook is not removed with its backend', () => {
  expect(selectFor({ made: [webhook('hooks', ['ours'], label())] }).backends[0].is).toBe('keep-objects');
});

test("while the cluster's policy is unknown, nothing is due", () => {
  const { namespaces, held, due } = selectFor({ made: [object('role', 'role')], policyFault: 'broken' });
  expect([...namespaces, ...held].map(({ reason }) => reason.is)).toEqual(['unreadable-policy', 'unreadable-policy']);
  expect(due).toEqual([]);
});

test('a namespace stays if it owns what keep-objects names, unless its deletion has begun', () => {
  const owned = (name, owners) => object('role', name, { owners });
  const job = { keepObjects: ['clusterroles/kept-*'] };
  const made = [owned('kept-1', ['other', 'ours']), owned('kept-2', ['ours']), owned('spare', ['ours'])];
  const by = { resource: made[0].resource.name, namespace: '', name: 'kept-1' };

  expect(ours({ job, made }).reason).toEqual({ is: 'needed', by, count: 2, isTakenAlong: true });
  expect(ours({ job, made: [owned('kept-1', ['other']), made[2]] }).is).toBe('delete');
  expect(ours({ job, made, ours: { namespace: namespace('ours', DELETING) } }).is).toBe('delete');
  expect(ours({ job, made, ours: { namespace: undefined } }).is).toBe('keep');
  expect(ours({ job, made, view: { ours: new Map() } }).is).toBe('keep');
});
