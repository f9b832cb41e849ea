import { beforeAll, expect, test } from 'vitest';
import { createDice } from '../support/model/dice.ts';
import { networkOf } from '../support/model/history.ts';
import { createWorld, onFakeClock } from '../support/model/play.ts';
import { runStep } from '../support/model/run-step.ts';
import { startJob } from '../support/model/steps.ts';
import { createStanding, FIELDS, valueNow, writerFor } from '../support/model/writers.ts';

const SEED = Number(process.env.MODEL_SEED ?? 20_260_101);
const HISTORIES = Math.max(1, Math.round(250 * Number(process.env.MODEL_SCALE ?? 1)));

const faults = { undone: [], left: [], lies: [] };
const met = new Set();

/**
 * The oracle is each field's list of writes, in which no value comes twice. Only the last ones may be taken back, and only
 * those of jobs that asked for that and have ended. A value that one job has put back may pass for that one's.
 */
function mayGoBackTo(writes, ended) {
  const last = writes.findLastIndex(
    ({ by }) => !ended.some(({ name, changes }) => name === by && changes === 'restore'),
  );
  return writes.slice(last);
}

async function play(seed, directory) {
  const dice = createDice(seed);
  const jobs = ['b', 'c'].map((name) => ({
    ...{ name, id: name.repeat(10), scope: 'dependents', records: true, ttlMs: 3_600_000 },
    ...{ namespaces: [], protect: [], keepObjects: [], changes: dice.pick(['restore', 'restore', 'report']) },
  }));
  const world = createWorld({ dice, jobs }, directory);
  const { store } = world;
  createStanding(store);
  for (const job of jobs) startJob(world, job);
  const [platform, ...others] = [undefined, ...jobs].map((job) => ({
    by: job?.name ?? 'platform',
    write: writerFor(world, job),
  }));
  const history = new Map(FIELDS.map((field) => [field, [{ by: 'platform', value: valueNow(store, field) }]]));
  const wasAbsent = new Set(FIELDS.filter((field) => valueNow(store, field) === undefined));
  let [serial, isCalm] = [0, true];
  const taintOf = new Map([['first', 'x']]);
  async function write({ by, write }) {
    const field = dice.pick(FIELDS);
    const value = !wasAbsent.has(field) && dice.chance(0.3) ? undefined : `v${serial++}`;
    if (value === undefined) wasAbsent.add(field);
    else taintOf.set(value, field.key);
    // A limit in docs/changes.md: a patch of a single value that the job has written before is not preceded by a read.
    const writes = history.get(field);
    const isBlind = field.kind === 'ConfigMap' && writes.some((one) => one.by === by) && writes.at(-1).by !== by;
    writes.push({ by, value });
    await write(field, value, isBlind || dice.chance(0.3));
  }

  for (const [index, job] of jobs.entries()) {
    for (let count = dice.below(10); count > 0; count--)
      await write(dice.pick([platform, ...others.slice(index), others[index]]));
    // The platform also writes while the job ends: before its reads, between read and write, or after both.
    const restores = new Map();
    const stop = store.subscribe(({ by, before, after }) => {
      for (const field of by === 'kube-teardown' ? FIELDS.filter(({ kind }) => kind === after.kind) : []) {
        const [writes, value] = [history.get(field), field.of(after)];
        if (value === field.of(before)) continue;
        const target = mayGoBackTo(writes, jobs.slice(0, index + 1)).find((one) => one.value === value);
        if (!target) faults.undone.push(`${seed}: ${field.key} became ${value} after ${JSON.stringify(writes)}`);
        else writes.splice(writes.indexOf(target), Infinity, { ...target, isRevived: true });
        restores.set(field, value);
      }
    });
    const timers = [0, 1].map(() => setTimeout(() => write(platform), dice.below(600)));
    const hasFaults = dice.chance(0.15);
    isCalm &&= !hasFaults;
    const { report, calls, error } = await runStep(world, job, 'finish', {
      network: networkOf(seed + index, hasFaults),
    });
    if (error) throw error;
    timers.forEach(clearTimeout);
    stop();

    const told = (report.changes ?? []).flatMap(({ fields }) => fields);
    for (const one of told) met.add(one.outcome);
    if (calls.some(({ failure }) => failure?.status === 409)) met.add('conflict');
    for (const [field, writes] of hasFaults ? [] : history) {
      const outcomes = told
        .filter(
          ({ path, before, after }) =>
            path === `data.${field.key}` ||
            (path.startsWith('spec.taints') &&
              [before, after].some((taint) => (taint?.key ?? taintOf.get(taint)) === field.key)),
        )
        .map(({ outcome }) => outcome);
      // A job that saw its value overwritten cannot know that another job has since put it back.
      const isStillTheJobs = writes.at(-1).by === job.name && !writes.at(-1).isRevived;
      // What both have used is put back by the last.
      const isOwed =
        jobs.some(({ name, changes }) => name === writes.at(-1).by && changes === 'restore') &&
        !writes.at(-1).isRevived;
      if (isOwed && isCalm && job === jobs.at(-1))
        faults.left.push(`${seed}: ${field.key} after ${JSON.stringify(writes)}`);
      if (isStillTheJobs && !outcomes.includes('left')) faults.lies.push(`${seed}: ${field.key} is not named`);
      if (restores.has(field) !== outcomes.includes('restored'))
        faults.lies.push(`${seed}: ${field.key} is ${outcomes}`);
    }
  }
}

beforeAll(
  async () => {
    for (let seed = SEED; seed < SEED + HISTORIES; seed++) await onFakeClock((directory) => play(seed, directory));
  },
  60_000 + HISTORIES * 600,
);

test('nobody else’s write is undone', () => expect(faults.undone).toEqual([]));

test('with no fault, every field that a job wrote last is put back once both have ended', () =>
  expect(faults.left).toEqual([]));

test('the report names what stays, and says of nothing else that it was put back', () =>
  expect(faults.lies).toEqual([]));

test('the histories have every outcome, and races', () => {
  expect([...met].sort()).toEqual(['conflict', 'left', 'overwritten', 'restored']);
});
