import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { differences, isRepeatable, lateEnds, leftovers, lies, wrongDeletes } from '../support/model/checks.ts';
import { EVENTS } from '../support/model/events.ts';
import { play } from '../support/model/play.ts';

/**
 * To search further: MODEL_SEED=1 MODEL_SCALE=10 script/test gate
 * A failure begins with the seed of its history. With that as MODEL_SEED, MODEL_SCALE=0 plays it alone.
 */
const SEED = Number(process.env.MODEL_SEED ?? 20_260_101);
const SCALE = Number(process.env.MODEL_SCALE ?? 1);
const HISTORIES = Math.max(1, Math.round(2000 * SCALE));

const CHECKS = { wrongDeletes, leftovers, lateEnds, lies };
const faults = { wrongDeletes: [], leftovers: [], lateEnds: [], lies: [], differences: [] };
const counts = new Map();
const tally = (what) => counts.set(what, (counts.get(what) ?? 0) + 1);

function judge(seed, { endings }, count) {
  for (const [name, check] of Object.entries(CHECKS)) {
    const found = endings.flatMap((ending, index) => check(ending, endings.slice(0, index), count));
    faults[name].push(...found.map((fault) => `${seed}: ${fault}`));
  }
}

beforeAll(
  async () => {
    for (let seed = SEED; seed < SEED + HISTORIES; seed++) {
      const run = await play(seed, seed + 1e9);
      judge(seed, run, tally);
      for (const event of new Set(run.log.map((one) => one.event))) tally(event);
      if (seed % 2 || !isRepeatable(run)) continue;
      const again = await play(seed, seed + 2e9);
      judge(seed, again, () => {});
      faults.differences.push(...differences(run, again).map((fault) => `${seed}: ${fault}`));
      tally('played in two orders');
    }
  },
  60_000 + HISTORIES * 600,
);

/** Each has to come up in one of 400 histories. */
const rare = (...all) => all.filter((what) => (counts.get(what) ?? 0) < Math.floor(HISTORIES / 400));

test('nothing that is foreign, needed or protected goes', () => {
  expect(faults.wrongDeletes).toEqual([]);
});

test("what is plainly the job's own and needed by nobody goes, after a kill too", () => {
  expect(faults.leftovers).toEqual([]);
});

test('the order of reads never changes what goes', () => {
  expect(faults.differences).toEqual([]);
});

test('a teardown with no fault ends before its deadline, and none on an error of its own', () => {
  expect(faults.lateEnds).toEqual([]);
});

test('the report agrees with the final state', () => {
  expect(faults.lies).toEqual([]);
});

test('the histories have every kind of event', () => {
  const kills = ['finish', 'sweep', 'delete'].map((step) => `kill, then ${step}`);
  expect(
    rare(
      ...Object.keys(EVENTS),
      ...kills,
      'during the teardown',
      'race',
      'sweep beside running jobs',
      'played in two orders',
    ),
  ).toEqual([]);
});

test('every reason to stay is put to the test', () => {
  const own = ['foreign', 'replaced', 'upgraded a release', 'adopted by another release', 'points at somebody else'];
  own.push('a copy', 'only taken in', 'held by a running job', 'would take a volume along');
  own.push('owned by what stays', 'namespace owns what stays', 'namespace would take a volume along');
  const needs = Object.entries({
    workload: ['data', 'claim', 'account'],
    claim: ['volume', 'class'],
    volume: ['class'],
    account: ['binding'],
    binding: ['role'],
    role: ['definition'],
    custom: ['definition', 'data'],
  }).flatMap(([user, all]) => all.map((used) => `${user} needs ${used}`));
  expect(rare(...own, ...needs, 'owns what stays', 'is for a namespace that stays', 'protect', 'keep-objects')).toEqual(
    [],
  );
});

test('every sort of thing has to go in some history, under each scope and by each step', () => {
  const sorts = 'namespace data account workload claim volume class role binding webhook definition custom'.split(' ');
  const jobs = ['created, recorded', 'dependents, recorded', 'dependents, unrecorded'];
  expect(
    rare(
      ...sorts.map((sort) => `${sort} goes`),
      ...jobs.map((job) => `goes under ${job}`),
      ...['finish', 'sweep', 'delete'].map((step) => `goes by ${step} after a kill`),
      ...['deleted', 'kept'].map((outcome) => `reported as ${outcome}`),
    ),
  ).toEqual([]);
});

test('the oracle imports nothing', () => {
  expect(readFileSync(new URL('../support/model/oracle.ts', import.meta.url), 'utf8')).not.toMatch(/\bimport\b/);
});
