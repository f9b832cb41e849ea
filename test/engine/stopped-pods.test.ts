import { expect, test } from 'vitest';
import { noteNamespace, noteObject } from '../../src/engine/reduce/objects.ts';
import { noteWritten } from '../../src/engine/reduce/writes.ts';
import { step, stepKey } from '../../src/engine/step.ts';
import { object } from '../support/decide.ts';

test.for([
  ['before its shortened grace period ends is no repair', 10_000, false],
  ['after it was killed is a repair', 31_000, true],
])('a pod that is last seen to go with its namespace %s', ([, at, isRepair]) => {
  const pod = { ...object('pods', 'e2e/web'), pod: {}, deletedAt: 0, graceSeconds: 30 };
  const capped = { ...step('stop-pod', pod, 'e2e', { verb: 'delete' }), clears: [{ cause: 'pod-grace' }] };
  const state = {
    skew: 0,
    namespaces: new Map(),
    attempts: new Map(),
    taken: new Map([[stepKey('stop-pod', pod), capped]]),
  };
  const ns = { presence: 'present', ref: { uid: 'e2e' }, objects: new Map([[pod.uid, pod]]) };

  noteNamespace(state, ns, undefined, { at });

  expect(ns.presence).toBe('gone');
  expect([...state.taken.values()].some(({ clears }) => clears)).toBe(isRepair);
});

test('a pod that a list shows gone before its delete is answered is no repair', () => {
  const pod = { ...object('pods', 'e2e/web'), deletedAt: 0, graceSeconds: 30 };
  const capped = { ...step('stop-pod', pod, 'e2e', { verb: 'delete' }), clears: [{ cause: 'pod-grace' }] };
  const maps = Object.fromEntries(['attempts', 'taken', 'writing', 'unanswered'].map((name) => [name, new Map()]));
  const state = { ...maps, skew: 0, namespaces: new Map([['e2e', { objects: new Map() }]]) };

  noteWritten(state, capped, { ok: true, value: pod }, 1000);

  expect(state.attempts.size).toBe(1);
  expect([...state.taken.values()]).toEqual([]);
});

test.for([
  ['before its shortened grace period ends is no repair', 1000, false],
  ['after it was killed is a repair', 31_000, true],
])("a pod whose kubelet's last delete comes %s", ([, at, isRepair]) => {
  const pod = { ...object('pods', 'e2e/web'), pod: {}, deletedAt: 0, graceSeconds: 30, resourceVersion: '1' };
  const capped = { ...step('stop-pod', pod, 'e2e', { verb: 'delete' }), clears: [{ cause: 'pod-grace' }] };
  const taken = new Map([[stepKey('stop-pod', pod), capped]]);
  const state = { skew: 0, namespaces: new Map(), histories: new Map(), removed: new Set(), taken };
  const ns = { objects: new Map([[pod.uid, pod]]), changes: new Map() };

  noteObject(state, ns, { ...pod, deletedAt: at, graceSeconds: 0, resourceVersion: '2' }, { at });

  expect([...taken.values()].some(({ clears }) => clears)).toBe(isRepair);
});
