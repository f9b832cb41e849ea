import { expect, test } from 'vitest';
import { whyNearlyProtected } from '../../src/inventory/filters/protected.ts';
import { at, decide, namespace, object, selectFor } from '../support/decide.ts';

test.for([
  ['stagign', 'staging', [], true],
  ['stagign', 'staging', undefined, true],
  ['previews-*', 'preview-42', [], true],
  ['previews-*', 'preview-42', ['other', 'previews-1'], false],
  ['team-a', 'team-b', [], false],
  ['review-41', 'review-42', [], false],
  ['review-[0-3]', 'review-7', [], false],
])('protect: %s stops the delete of %s beside %j: %s', ([glob, name, others, isStopped]) => {
  const all = others?.map((other) => ({ name: other }));
  expect(whyNearlyProtected(name, [glob], all)).toEqual(
    isStopped ? { is: 'nearly-protected', setting: 'protect', glob } : undefined,
  );
});

test('a pattern that nearly fits keeps a namespace', () => {
  const seen = namespace('staging');
  const job = { namespaces: [{ name: 'staging', uid: 'staging', seen, source: 'job' }], protect: ['stagign'] };
  expect(selectFor({ job }).namespaces[0].reason).toMatchObject({ is: 'nearly-protected' });
});

test('a slip in keep-objects keeps the object that was meant, and no other', () => {
  const made = [object('role', 'viewer'), object('role', 'editor')];
  const { objects } = selectFor({ made, job: { keepObjects: ['clusterroles/veiwer'] } });
  expect(objects.map(({ reason }) => reason)).toEqual([
    { is: 'nearly-protected', setting: 'keep-objects', glob: 'clusterroles/veiwer' },
    'created',
  ]);
});

test('a misspelt label is named, on the object and for its namespace', () => {
  const labelled = object('secrets', 'ours/a', { labels: { 'kube-teardown/protected': 'true' } });
  const { reason } = selectFor({ ours: { objects: new Map([[labelled.uid, labelled]]) } }).namespaces[0];
  expect(reason).toMatchObject({ is: 'protect-label', spelling: 'the label kube-teardown/protected' });
});

test("what a controller made for an earlier push's object goes with it, though it has that job's label", () => {
  const labels = (owner) => ({ 'kube-teardown/owner': owner });
  const parent = object('widget', 'shop/a', { labels: labels('firstpush2') });
  const childOf = (owner) => object('secrets', 'shop/b', { owners: [parent.uid], labels: labels(owner) });
  expect(decide({ made: [parent], others: [childOf('firstpush2')], source: 'marks' })).toEqual({ 'shop/a': 'goes' });
  expect(decide({ made: [parent], others: [childOf('neighbour2')], source: 'marks' })).toEqual({
    'shop/a': 'would take b',
  });
});

test('what goes along is known by the object that is deleted for it', () => {
  const others = [
    object('deployment', 'shop/b', { owners: ['shop/a'] }),
    object('claim', 'shop/c', { owners: ['shop/b'] }),
  ];
  const { takenAlong } = selectFor({ made: [object('widget', 'shop/a')], others });
  expect(takenAlong.map(({ object: { uid }, root }) => `${uid} ${root}`)).toEqual(['shop/b shop/a', 'shop/c shop/a']);
});

test.for([
  ['stays', {}, {}, 'needed by a'],
  ['is being deleted', { deletionTimestamp: at(300) }, {}, 'goes'],
  ['stays, and was given to it by admission', {}, { managedFields: [{ manager: 'manager', fieldsV1: {} }] }, 'goes'],
])("what the job made has an owner of the job's that %s", ([, ofOwner, ofPart, fate]) => {
  const owner = object('widget', 'shop/a', { labels: { 'kube-teardown/protect': 'true' }, ...ofOwner });
  const part = object('secrets', 'shop/b', { owners: [owner.uid], ...ofPart });
  expect(decide({ made: [owner, part] })['shop/b']).toBe(fate);
});

test('an owner and what it owns have an order, so they do not wait for each other', () => {
  const made = [object('widget', 'shop/a'), object('secrets', 'shop/b', { owners: ['shop/a'] })];
  expect(selectFor({ made }).needs).toEqual([{ from: 'shop/b', to: 'shop/a' }]);
});
