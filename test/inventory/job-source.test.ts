import { expect, test } from 'vitest';
import { NAMESPACES } from '../../src/cluster/resources/reference.ts';
import { namespacesOfJob } from '../../src/inventory/proofs/claimed-namespaces.ts';
import { select } from '../../src/inventory/select.ts';
import { OWNER_LABEL } from '../../src/marks/format.ts';
import { inventoryOf, jobOf } from '../support/inventories.ts';

const [ID, STARTED_AT] = ['abc123defg', 100_000];
const NOTHING = { claimed: [], spared: [], unclaimed: [] };

const namespace = (name, rest = {}) => ({
  name,
  uid: `uid-${name}`,
  resource: NAMESPACES,
  namespace: '',
  job: rest.labels?.[OWNER_LABEL],
  labels: {},
  annotations: {},
  owners: [],
  createdAt: STARTED_AT + 1,
  ...rest,
});
const ownedBy = (owner) => ({ labels: { [OWNER_LABEL]: owner } });

/** What is claimed comes back as UIDs. */
function sort(
  namespaces,
  { match = [], protect = [], selected = [], created = [], begun = [], ownNamespace, isByAge, ...rest } = {},
) {
  const job = { id: ID, startedAt: STARTED_AT, baseline: [], settings: { match }, ...rest };
  const survey = { namespaces, selected: new Set(selected), created, begun, isByAge };
  const { entries, unclaimed } = namespacesOfJob(job, survey);
  const decisions = select(inventoryOf([jobOf(entries, { id: ID, protect })], { ownNamespace })).namespaces;
  return {
    claimed: decisions.flatMap(({ is, entry }) => (is === 'delete' ? [entry.uid] : [])),
    spared: decisions.flatMap(({ is, entry, reason }) =>
      is === 'keep' ? [{ name: entry.name, reason: reason.is }] : [],
    ),
    unclaimed,
  };
}

test('being new is no claim, and is reported', () => {
  expect(sort([namespace('new'), namespace('old')], { baseline: ['uid-old'] })).toEqual({
    ...NOTHING,
    unclaimed: ['new'],
  });
});

test.for([
  ['the job created it', namespace('e2e'), { created: [namespace('e2e')] }],
  ["its name holds the job's id", namespace(`e2e-${ID}-x`), {}],
  ["it has the job's owner label", namespace('e2e', ownedBy(ID)), {}],
  ['a glob matches it', namespace('e2e-1'), { match: ['e2e-*'] }],
  ['the selector finds it', namespace('e2e'), { selected: ['uid-e2e'] }],
])('a new namespace is claimed if %s', ([, one, options]) => {
  expect(sort([one], options)).toEqual({ ...NOTHING, claimed: [one.uid] });
});

test('what was there before the job is not claimed by glob, selector or id', () => {
  const old = [namespace('e2e-1'), namespace('chosen'), namespace(`x-${ID}`)];
  expect(sort(old, { baseline: old.map(({ uid }) => uid), match: ['e2e-*'], selected: ['uid-chosen'] })).toEqual(
    NOTHING,
  );
});

test("on the job's own cluster being new is a claim, but not to the platform's namespaces or another job's", () => {
  const all = [namespace('new'), namespace('old'), namespace('openshift-new'), namespace('b', ownedBy('otherjob23'))];
  expect(sort(all, { baseline: ['uid-old'], isByAge: true })).toEqual({
    ...NOTHING,
    claimed: ['uid-new'],
    unclaimed: ['openshift-new'],
  });
});

test('the baseline goes by UID, whatever the timestamps say', () => {
  const again = namespace('e2e-1', { uid: 'second', createdAt: 0 });
  expect(sort([again], { baseline: ['uid-e2e-1'], match: ['e2e-*'] }).claimed).toEqual(['second']);
});

test('what a list of projects left out is new only if its time says so', () => {
  const all = [namespace('e2e-later'), namespace('e2e-old', { createdAt: 0 })];
  expect(sort(all, { isBaselinePartial: true, match: ['e2e-*'] })).toEqual({ ...NOTHING, claimed: ['uid-e2e-later'] });
});

test("without a baseline a tie in time is not new, but the job's id still claims", () => {
  const tied = { createdAt: STARTED_AT };
  const all = [namespace('e2e-later'), namespace('e2e-tied', tied), namespace(ID, tied)];
  expect(sort(all, { baseline: undefined, match: ['e2e-*'] })).toEqual({
    ...NOTHING,
    claimed: ['uid-e2e-later', `uid-${ID}`],
  });
});

test("another job's namespace is neither claimed by a glob nor reported", () => {
  expect(sort([namespace('e2e-1', ownedBy('other'))], { match: ['e2e-*'] })).toEqual(NOTHING);
});

test("what the job created is spared once it has another job's label", () => {
  const taken = namespace('e2e', ownedBy('other'));
  const spared = [{ name: 'e2e', reason: 'other-job' }];
  expect(sort([taken], { created: [taken] })).toEqual({ ...NOTHING, spared });
});

test.for([
  ['default', {}],
  ['kube-node-lease', {}],
  ['prod-eu', { protect: ['prod-*'] }],
  ['runners', { ownNamespace: 'runners' }],
])('%s is spared, whether or not it could be listed', ([name, options]) => {
  for (const listed of [[namespace(name)], []]) {
    const spared = [{ name, reason: 'protected' }];
    expect(sort(listed, { created: [namespace(name)], ...options })).toEqual({ ...NOTHING, spared });
  }
});

test('a namesake of what the job created is not claimed, even under a glob', () => {
  const options = { created: [namespace('e2e-1')], match: ['e2e-*'] };
  expect(sort([namespace('e2e-1', { uid: 'theirs' })], options)).toEqual({ ...NOTHING, claimed: ['uid-e2e-1'] });
});

test("a namesake with the job's id in its name takes the place of the first", () => {
  expect(sort([namespace(ID, { uid: 'second' })], { created: [namespace(ID)] }).claimed).toEqual(['second']);
});

test('of a name that was created twice and cannot be listed, the last incarnation is claimed', () => {
  const created = ['first', 'second'].map((uid) => ({ name: 'e2e', uid }));
  expect(sort([], { created }).claimed).toEqual(['second']);
});

test.for([{ 'kube-teardown/namespace': 'e2e' }, { 'kube-teardown/uid': 'of-an-object' }])(
  "a copy of the job's marks is no claim, and does not undo another (%o)",
  (annotations) => {
    const copy = namespace('copy', { ...ownedBy(ID), annotations });
    expect(sort([copy])).toEqual({ ...NOTHING, unclaimed: ['copy'] });
    expect(sort([copy], { match: ['co*'] }).claimed).toEqual([copy.uid]);
    expect(sort([copy], { created: [copy] }).claimed).toEqual([copy.uid]);
  },
);

test('what an earlier step began to delete is claimed when it has gone, and so is a namesake that a glob covers', () => {
  const options = { begun: [namespace('e2e-1')], match: ['e2e-*'] };
  expect(sort([], options).claimed).toEqual(['uid-e2e-1']);
  expect(sort([namespace('e2e-1', { uid: 'second' })], options).claimed).toEqual(['second']);
});
