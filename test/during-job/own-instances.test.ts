import { expect, test } from 'vitest';
import { keyOfName } from '../../src/cluster/resources/reference.ts';
import { isOwnDeleted, ownInstances } from '../../src/during-job/own-instances.ts';
import { namespace } from '../support/decide.ts';
import { inventoryOf, jobOf } from '../support/inventories.ts';
import { item } from '../support/snapshots.ts';

const HOLDERS = [{ id: 'another', note: undefined }];
const entryOf = ({ uid, name, namespace, resource }) => ({
  uid,
  name,
  namespace,
  resource: resource.name,
  source: 'recorder',
});

function isOwn(instance, { seen = {}, ...job } = {}) {
  const home = namespace('e2e');
  const entry = { name: home.name, uid: home.uid, seen: { ...home, ...seen } };
  return ownInstances(inventoryOf([jobOf([entry], { scope: 'dependents', ...job })]), [instance]).length > 0;
}

test("an object in the job's namespace is its own, unless another job has a share in either", () => {
  const inside = item('e2e', 'a');
  expect(isOwn(inside)).toBe(true);
  expect(isOwn({ ...inside, job: 'another' })).toBe(false);
  expect(isOwn({ ...inside, holders: HOLDERS })).toBe(false);
  expect(isOwn(inside, { seen: { holders: HOLDERS } })).toBe(false);
  expect(isOwn(inside, { seen: { uid: 'a namesake' } })).toBe(false);
});

test("an object elsewhere is the job's own only if it was recorded, and the scope reaches it", () => {
  const outside = item('default', 'a');
  const objects = [entryOf(outside)];
  expect(isOwn(outside, { objects })).toBe(true);
  expect(isOwn(outside)).toBe(false);
  expect(isOwn(outside, { objects, scope: 'namespaces' })).toBe(false);
});

test('a CRD counts only if the job created it, its name was new, and it is being deleted', () => {
  const kind = 'customresourcedefinitions.apiextensions.k8s.io';
  const crd = item('', 'widgets.acme.io', { kind, deletedAt: 1 });
  const counts = (definition, job = {}) =>
    isOwnDeleted(inventoryOf([jobOf([], { objects: [entryOf(crd)], ...job })]), definition);
  expect(counts(crd)).toBe(true);
  expect(counts({ ...crd, deletedAt: undefined })).toBe(false);
  expect(counts(crd, { objects: [] })).toBe(false);
  expect(counts(crd, { wasThere: new Set([keyOfName(entryOf(crd))]) })).toBe(false);
});
