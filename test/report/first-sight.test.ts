import { expect, test } from 'vitest';
import { questionKey } from '../../src/engine/lookup.ts';
import { operatorsToTell } from '../../src/report/causes/first-sight.ts';

const operator = (state, facts) => ({ namespace: 'ops', name: 'op', state, facts, signals: [{ confidence: 1 }] });
const [scaled, deleted] = ['scaled-to-zero', 'account-deleted'].map((is) => operator('absent', { is }));
const [ready, stopping] = ['ready', 'stopping'].map((is) => operator('live', { is: 'pod', health: { is } }));
const crashing = operator('broken', { is: 'pod', health: { is: 'cannot-run' } });

test.for([
  ['was scaled to zero, and whose account we deleted', scaled, deleted, {}, scaled, false],
  ['crashed, and whose account we deleted', crashing, deleted, {}, crashing, false],
  ['ran until we deleted', ready, deleted, {}, ready, true],
  ['went while we deleted nothing', ready, deleted, { hasDeleted: false }, deleted, false],
  ['was in a namespace that the tests had deleted', ready, deleted, { wereGoing: new Set(['ops']) }, deleted, false],
  ['was stopping already', stopping, deleted, {}, deleted, false],
  ['has crashed since', ready, crashing, {}, crashing, false],
])('an operator that %s', ([, before, now, rest, told, isStoppedByUs]) => {
  const question = { namespace: 'e2e', resource: { name: 'widgets' }, finalizer: 'acme.io/a', managers: [] };
  const firstOperators = new Map([[questionKey(question), [before]]]);
  const audience = { firstOperators, hasDeleted: true, wereGoing: new Set(), ...rest };

  expect(operatorsToTell({ question, operators: [now] }, audience)).toEqual({ operators: [told], isStoppedByUs });
});
