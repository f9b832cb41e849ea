import { expect, test } from 'vitest';
import { gateOf } from '../../src/engine/gate.ts';
import { step } from '../../src/engine/step.ts';
import { namespace, object } from '../support/decide.ts';

const [going, kept, unknown] = ['going', 'kept', 'unknown'].map((name) => object('role', name));
const [own, foreign, named] = ['own', 'foreign', 'named'].map((name) => object('webhook', name));
const passes = gateOf({
  namespaces: Object.entries({ ours: 'delete', spared: 'keep', system: 'explain' }).map(([name, is]) => ({
    is,
    entry: { name },
  })),
  objects: [
    { is: 'delete', object: going },
    { is: 'keep', object: kept },
  ],
  backends: [
    { is: 'own', object: own, namespace: 'ours' },
    { is: 'own', object: own, namespace: 'system' },
    { is: 'foreign', object: foreign, namespace: 'ours' },
    { is: 'keep-objects', object: named, namespace: 'ours' },
  ],
});

test.for([
  ['a namespace that goes', namespace('ours'), 'ours', true],
  ['what is in it', object('secrets', 'ours/a'), 'ours', true],
  ['a namespace that stays', namespace('spared'), 'spared', false],
  ['what is in one that is only explained', object('secrets', 'system/a'), 'system', false],
  ['a namespace without a decision', namespace('other'), 'ours', false],
  ['an object that goes', going, '', true],
  ['an object that stays', kept, '', false],
  ['an object without a decision', unknown, '', false],
  ["the job's webhook, for its backend", own, 'ours', true],
  ['the same, for a backend that stays', own, 'system', false],
  ["somebody else's webhook, for a backend that goes", foreign, 'ours', true],
  ['a webhook that keep-objects names', named, 'ours', false],
])('a step on %s', ([, subject, reportedIn, expected]) => {
  expect(passes(step('remove', subject, reportedIn, { verb: 'delete' }))).toBe(expected);
  expect(passes(step('dry-run-delete', subject, reportedIn, { verb: 'delete' }))).toBe(true);
});
