import { expect, test } from 'vitest';
import { marksFor } from '../../src/marks/format.ts';
import { marksForHolder, readHold } from '../../src/marks/holders.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { abandonedMarks } from '../../src/sharing/take-over.ts';
import { at, binding, decide, namespace, object, selectFor } from '../support/decide.ts';
import { mergePatch } from '../support/simulation/store.ts';

const heldBy = (uid, ...ids) => ({ labels: Object.fromEntries(ids.map((id) => [`kube-teardown/holder-${id}`, uid])) });

test('a held object stays, and so does what it needs', () => {
  const made = [binding('b', 'r', ['ours/app'], heldBy('b', 'one')), object('role', 'r'), object('role', 'spare')];
  expect(decide({ made })).toEqual({ b: 'held', r: 'needed by b', spare: 'goes' });
});

test('a decision names the jobs whose objects need what stays', () => {
  const jobsFor = (metadata) =>
    selectFor({ made: [object('role', 'r')], others: [binding('b', 'r', ['theirs/app'], metadata)] }).objects[0].reason
      .jobs;
  expect([jobsFor({ labels: { 'kube-teardown/owner': 'one' } }), jobsFor({})]).toEqual([['one'], undefined]);
});

test('only the holders that have not lapsed count', () => {
  const made = [object('role', 'r', heldBy('r', 'one', 'two'))];
  const [{ reason }] = selectFor({ made, lapsedHolders: new Set(['one']) }).objects;
  expect(reason).toEqual({ is: 'held', by: [{ id: 'two' }] });
  expect(decide({ made, lapsedHolders: new Set(['one', 'two']) })).toEqual({ r: 'goes' });
});

test('a label that was copied from another object holds nothing', () => {
  expect(decide({ made: [object('role', 'r', heldBy('another', 'one'))] })).toEqual({ r: 'goes' });
});

test('what is being deleted is not held', () => {
  const made = [object('role', 'r', { ...heldBy('r', 'one'), deletionTimestamp: at(300) })];
  expect(decide({ made })).toEqual({ r: 'goes' });
});

test('an owner stays if it would take a held object along', () => {
  const made = [object('widget', 'default/w')];
  const dependent = (metadata) => [object('secrets', 'default/s', { owners: ['default/w'], ...metadata })];
  expect(decide({ made, others: dependent({}) })).toEqual({ 'default/w': 'goes' });
  expect(decide({ made, others: dependent(heldBy('default/s', 'one')) })).toEqual({ 'default/w': 'would take s' });
});

test("a decision says whether the owner's scope would have taken what is held", () => {
  const made = [object('role', 'r', heldBy('r', 'one'))];
  const isCovered = (scope) => selectFor({ made, job: { scope } }).objects[0].isCovered;
  expect([isCovered('created'), isCovered('dependents')]).toEqual([true, false]);
});

const ORIGIN = { server: 'https://github.com', repository: 'acme/widgets', run: '7', attempt: '2' };
const markerOf = (origin = {}, settings = {}) => ({
  id: 'one',
  origin: { ...ORIGIN, ...origin },
  settings: { ...DEFAULT_SETTINGS, ...settings },
  startedAt: 1000,
});

test("a holder's annotation is read back, and a damaged one is not", () => {
  const [note] = Object.values(marksForHolder(markerOf({}, { ttlMs: 5000 }), 'uid').annotations);
  expect(readHold({ note })).toEqual({ origin: ORIGIN, startedAt: 1000, expiresAt: 6000, hasOwnTtl: true });
  for (const damaged of [undefined, '', '[]', '{"started":"1","expires":"1"}'])
    expect(readHold({ note: damaged })).toBeUndefined();
});

test.for([
  ['a killed earlier attempt', true, {}],
  ['a killed one with on-success', true, { settings: { cleanup: 'on-success' } }],
  ['this attempt', false, { origin: { attempt: '2' } }],
  ['a later attempt', false, { origin: { attempt: '10' } }],
  ['another run', false, { origin: { run: '8' } }],
  ['another repository', false, { origin: { repository: 'acme/other' } }],
  ['an attempt that kept it', false, { settings: { cleanup: 'on-success' }, ending: 'kept' }],
  ['cleanup: never', false, { settings: { cleanup: 'never' } }],
  ['a preview', false, { settings: { cleanup: 'on-close' } }],
  ['a dry run', false, { settings: { dryRun: true } }],
  ['an attempt that protected it', false, { settings: { protect: ['e2e'] } }],
  ['an attempt that deleted it', false, { deletionTimestamp: at(300) }],
])('the namespace of %s is taken over: %s', ([, isTaken, { origin, settings, ending, deletionTimestamp }]) => {
  const marks = mergePatch({}, marksFor(markerOf({ attempt: '1', ...origin }, settings), 'e2e', 0, ending));
  expect(abandonedMarks(namespace('e2e', { ...marks, deletionTimestamp }), markerOf()) !== undefined).toBe(isTaken);
});
