import { expect, test } from 'vitest';
import { ADMISSION_POLICIES } from '../../src/cluster/resources/kinds/admission.ts';
import { step } from '../../src/engine/step.ts';
import { createWriter } from '../../src/engine/writes/write.ts';
import { rule } from '../support/objects.ts';
import {
  amongMany,
  item,
  NOW,
  planOf,
  reading,
  resourceOf,
  snapshotOf,
  stateOf,
  stepsOf,
  tried,
  workload,
} from '../support/snapshots.ts';

const FINALIZER = 'acme.io/cleanup';
const GONE = { rights: [['ops/op', [rule('acme.io')]]], workloads: [workload('ops', 'op', { replicas: 0 })] };
const DENIED = { at: NOW, result: { ok: false, failure: { status: 403, message: 'no' } } };
const WITH_POLICIES = reading({ namespaced: [], clusterScoped: [resourceOf(ADMISSION_POLICIES)], stale: [] });

const orphan = (name = 'a') => item('e2e', name, { finalizers: [FINALIZER] });
const terminating = (items = [orphan()], rest = {}) => stateOf('e2e', items, { deletedAt: NOW - 500, ...rest });
const crowded = (rest = {}, state = terminating(), policy = {}) =>
  amongMany(snapshotOf([state], { ...GONE, ...rest }, policy));
const matching = (rest) => ({ operations: ['DELETE'], apiGroups: ['acme.io'], resources: ['widgets'], ...rest });
const hooked = (rest) => ({ webhooks: reading([{ uid: 'h', entries: [{ name: 'h', rules: [matching(rest)] }] }]) });
const stripOf = (object) => step('strip', object, 'e2e', { verb: 'patch' }, { finalizer: FINALIZER });

test('an orphan is stripped before its delete only among many, and only once its namespace is Terminating', () => {
  expect(stepsOf(crowded())).toEqual(['strip a']);
  expect(stepsOf(snapshotOf([terminating()], GONE))).toEqual(['drain a']);
  const active = tried(stateOf('e2e', [orphan()]), 'dry-run-namespace');
  expect(stepsOf(crowded({}, active))).toEqual(['drain a', 'delete-namespace e2e']);
});

test.for([
  ['a webhook sees its deletes', hooked(), 'drain'],
  ['a webhook sees all updates', hooked({ operations: ['UPDATE'], apiGroups: ['*'], resources: ['*/*'] }), 'drain'],
  ['a webhook sees only its creation', hooked({ operations: ['CREATE'] }), 'strip'],
  ['a webhook sees another kind', hooked({ resources: ['gadgets'] }), 'strip'],
  ['webhooks cannot be listed', { webhooks: DENIED }, 'drain'],
  ['a policy sees its deletes', { discovery: WITH_POLICIES, policyRules: reading([matching()]) }, 'drain'],
  ['there is no policy', { discovery: WITH_POLICIES, policyRules: reading([]) }, 'strip'],
  ['policies have not been read', { discovery: WITH_POLICIES }, 'drain'],
  ['policies cannot be listed', { discovery: WITH_POLICIES, policyRules: DENIED }, 'drain'],
  ['our rights go with the namespace', { lastingRights: new Map([['widgets.acme.io', false]]) }, 'drain'],
  ['a Service serves it', { apiServices: reading([{ spec: { group: 'acme.io', service: {} } }]) }, 'drain'],
  ['a write to it has failed', { everFailed: new Set(['e2e/a']) }, 'drain'],
])('the first write to an orphan when %s', ([, rest, purpose]) => {
  expect(stepsOf(crowded(rest))).toEqual([`${purpose} a`]);
});

test('an orphan is not left to a controller that cannot delete it', () => {
  const conditions = [{ type: 'NamespaceDeletionContentFailure', status: 'True', message: 'no' }];
  const unconverted = terminating();
  unconverted.listings.set('widgets.acme.io', { at: NOW, conversionFailure: { status: 500, message: 'no' } });
  for (const state of [
    terminating(undefined, { conditions }),
    terminating(undefined, { specFinalizers: [] }),
    unconverted,
  ])
    expect(stepsOf(crowded({}, state)).filter((one) => one.endsWith(' a'))).toEqual(['drain a']);
});

test('an orphan whose finalizer was put back is deleted', () => {
  const strip = stripOf(orphan());
  expect(stepsOf(crowded({ attempts: new Map([[strip.key, { step: strip, at: NOW }]]) }))).toEqual(['drain a']);
});

test('stale evidence is read again at once, however long the teardown has run', () => {
  const { steps, reads } = planOf(crowded({ age: 6000, startedAt: NOW - 120_000 }));
  expect(steps).toEqual([]);
  expect(reads.map(({ name }) => name)).toContain('leases');
});

test('we delete the stripped orphans that are too many for the controller, after the last strip', () => {
  function stepsWith(more, policy) {
    const items = Array.from({ length: 202 }, (_, index) => orphan(`o${index}`));
    const state = terminating([...items, item('e2e', 'untouched'), ...more]);
    const snapshot = crowded({ taken: new Map(items.map(stripOf).map((one) => [one.key, one])) }, state, policy);
    for (const one of items) one.finalizers = [];
    return stepsOf(snapshot);
  }
  expect(stepsWith([])).toEqual(['drain o201', 'drain o200']);
  expect(stepsWith([orphan()])).toEqual(['strip a']);
  expect(stepsWith([], { wait: false })).toEqual([]);
});

test('a write is not sent for a version that a watch has shown to be old', async () => {
  const items = ['changed', 'refused', 'same'].map(orphan);
  const state = terminating(items);
  state.changes.set('e2e/changed', { resourceVersion: '2' }).set('e2e/refused', { resourceVersion: '' });
  const sent = [];
  const api = { request: async () => ({ ok: true, value: {} }) };
  const note = (event) => event.is === 'sent' && sent.push(event.step.subject.name);
  const steps = items.map((one) => ({ ...stripOf(one), write: { verb: 'patch', patch: {} }, resourceVersion: '1' }));
  await createWriter(api, crowded({}, state), note, new AbortController().signal)(steps);
  expect(sent).toEqual(['refused', 'same']);
});
