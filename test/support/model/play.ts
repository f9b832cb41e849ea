import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { runDefinitionController } from '../simulation/definition-controller.ts';
import { runGarbageCollector } from '../simulation/garbage-collector.ts';
import { runNamespaceController } from '../simulation/namespace-controller.ts';
import { createStore } from '../simulation/store.ts';
import { runVolumeController } from '../simulation/volume-controller.ts';
import { createClient } from './client.ts';
import { adopt, happen, passTime } from './events.ts';
import { historyOf, networkOf } from './history.ts';
import { manifest, RESOURCES, resourceFor } from './kinds.ts';
import { createLedger } from './ledger.ts';
import { MAKERS, make, STANDING } from './makers.ts';
import { runStep } from './run-step.ts';
import { startJob } from './steps.ts';

/** Long enough for a request on its way, and then for a namespace and all that it owns. */
const SETTLING_MS = 20_000;
const MARKING_MS = 4000;

export function createWorld({ dice, jobs, hasFaults }, directory) {
  const store = createStore(RESOURCES);
  for (const run of [runNamespaceController, runGarbageCollector, runDefinitionController, runVolumeController])
    run(store);
  let serial = 0;
  const platform = { name: 'platform', program: 'argocd-controller', namespaces: [], client: createClient(store) };
  for (const job of jobs) job.program = 'kubectl-create';
  const [ledger, name, isInReach] = [createLedger(store), () => `x${serial++}`, () => true];
  return {
    dice,
    store,
    ledger,
    platform,
    name,
    isInReach,
    hasFaults,
    jobs: [],
    releases: [],
    log: [],
    env: { RUNNER_TEMP: directory },
  };
}

async function playEvents(world, { dice, jobs, length }) {
  const { platform, ledger } = world;
  for (const name of [...STANDING, 'platform', 'spare'])
    await make(world, { party: platform }, manifest('Namespace', undefined, name));
  for (let count = dice.below(6); count > 0; count--)
    await happen(world, platform, dice.pick(['create', 'create', 'helmInstall']));
  if (dice.chance(0.5)) await MAKERS.volume(world, { party: platform });
  for (const thing of ledger.things) thing.isOld = true;
  passTime(dice.pick([0, 400, 60_000]));
  for (const job of dice.chance(0.5) ? jobs : jobs.toReversed()) {
    startJob(world, job);
    world.jobs.push(job);
    passTime(1000 + dice.below(2000));
  }
  for (let count = 0; count < length; count++) {
    await happen(world, dice.pick([jobs[0], jobs[0], jobs[0], jobs[1], jobs[1], platform]));
    passTime(dice.pick([0, 300, 1100, 5000]));
  }
}

/** Exclusion 2: a namespace takes 5 s to go, and only webhooks and custom resources go sooner. */
function meddle(world, job) {
  const { dice, platform, log } = world;
  const mayStay = ({ uid, name, owner, usedBy }) =>
    job.protect.includes(name) ||
    owner ||
    usedBy ||
    world.ledger.things.some((one) => one.owner === uid || (one.namespace === name && one.sort === 'claim'));
  if (world.ledger.live().some((one) => job.namespaces.includes(one.name) && mayStay(one))) return;
  world.isInReach = ({ sort }) => !['webhook', 'custom'].includes(sort);
  for (let count = 0; count < 3; count++) {
    const event = dice.pick(['create', 'create', 'adopt', 'repoint']);
    setTimeout(
      async () => (await happen(world, platform, event)) && log.push({ event: 'during the teardown' }),
      dice.below(1500),
    );
  }
}

/** Takes an object over after the last read of it, so that only the delete's precondition can save it. */
function racer(world) {
  const { ledger, platform, log } = world;
  return (path) => {
    const thing = ledger.live().find(({ kind, name }) => path.endsWith(`/${resourceFor(kind).plural}/${name}`));
    const isFree = thing && !thing.owner && !thing.isRecord && (!thing.namespace || STANDING.includes(thing.namespace));
    if (!isFree || !['data', 'class', 'role'].includes(thing.sort) || thing.adopter === 'platform') return;
    adopt(world, platform, thing);
    log.push({ event: 'race', by: 'platform', on: thing.key });
  };
}

async function end(world, job, network) {
  const { ledger, log } = world;
  const { afterKill, meanwhile } = job;
  const gone = new Set(ledger.things.filter((one) => !ledger.exists(one)));
  const swept = job.isSweptBeside && !world.hasEnded ? await runStep(world, job, 'sweep', { network }) : undefined;
  if (swept) log.push({ event: 'sweep beside running jobs' });
  const takenEarly = (swept?.calls ?? []).filter(({ changes }) => changes.length > 0).map(({ path }) => path);
  world.hasEnded = true;
  if (meanwhile === 'events') meddle(world, job);
  const beforeDelete = meanwhile === 'race' ? racer(world) : undefined;
  // Exclusion 3.
  const isOnMarks = job.hasAddedPolicy && ['sweep', 'delete'].includes(afterKill);
  const first = isOnMarks
    ? { network: { ...network, faultRate: 0, burst: undefined }, killAtMs: job.killAtMs + MARKING_MS }
    : { network, killAtMs: job.killAtMs };
  const steps = [await runStep(world, job, 'finish', { ...first, beforeDelete })];
  if (afterKill) {
    vi.advanceTimersByTime(job.killAtMs % 2 ? SETTLING_MS : 2000);
    if (afterKill === 'sweep') passTime(job.ttlMs + 60_000);
    if (steps[0].isKilled) log.push({ event: `kill, then ${afterKill}`, by: job.name });
    steps.push(await runStep(world, job, afterKill, { network, beforeDelete }));
  }
  vi.advanceTimersByTime(SETTLING_MS);
  const things = ledger.things.filter((one) => !gone.has(one)).map((one) => ({ ...one }));
  return { job, steps, things, takenEarly, stayed: new Set(ledger.live().map(({ uid }) => uid)) };
}

/** Node's own runs on the real clock. */
function timeout(ms) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new DOMException('The operation timed out', 'TimeoutError')), ms);
  return controller.signal;
}

/** Runs `work` with a directory of its own. */
export async function onFakeClock(work) {
  const directory = mkdtempSync(join(tmpdir(), 'model-'));
  vi.useFakeTimers({ now: Date.UTC(2026, 0, 1), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  const original = AbortSignal.timeout;
  AbortSignal.timeout = timeout;
  try {
    return await work(directory);
  } finally {
    AbortSignal.timeout = original;
    vi.useRealTimers();
    rmSync(directory, { recursive: true, force: true });
  }
}

/** Plays the history of `seed`, with its reads in the order of `readSeed`. Returns what happened as each job ended. */
export const play = (seed, readSeed) =>
  onFakeClock(async (directory) => {
    const history = historyOf(seed);
    const world = createWorld(history, directory);
    await playEvents(world, history);
    const endings = [];
    for (const job of history.jobs.slice(0, history.ending))
      endings.push(await end(world, job, networkOf(readSeed, history.hasFaults)));
    return { endings, log: world.log };
  });
