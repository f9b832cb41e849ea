import { setMaxListeners } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { pause } from '../clock/pause.ts';
import type { Api } from '../cluster/client/api.ts';
import { isOpen } from '../diagnosis/snapshot.ts';
import { sourceKey } from '../engine/operators/evidence.ts';
import type { TeardownOrder } from '../engine/order.ts';
import { emptyReport, type Report } from '../report/model.ts';
import { createActor } from '../teardown/actor.ts';
import { secondsOf } from '../teardown/conclude.ts';
import { decide } from '../teardown/decide.ts';
import { lastLook } from '../teardown/last-look.ts';
import { type Memory, newWorld, type World } from '../teardown/memory.ts';
import { createObserver } from '../teardown/observe/observer.ts';
import { captureLog, captureWarnings, ownersWithLogs } from '../teardown/observe/traces.ts';
import { isSettled, type Plan } from '../teardown/plan/plan.ts';
import { statusOf } from '../teardown/status.ts';
import { createTasks, type Tasks } from '../teardown/tasks.ts';

/** How long a round waits for its reads or writes before it plans again without the slow ones. */
const ROUND_PATIENCE_MS = 1000;
const [SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS] = [150, 2000];
const PAUSE_PER_NAMESPACE_MS = 4;
/** About when the controller's first pass ends, counted from the delete. */
const FIRST_PASS_MS = 5300;

function isDone(world: World, plan: Plan, tasks: Tasks): boolean {
  const open = world.namespaces.filter((memory) => !isSettled(memory, world.now));
  if (!world.policy.dryRun) return open.length === 0 && plan.steps.length === 0;
  const isRead = open.every(({ presence }) => presence === 'present') && plan.holds.size === 0;
  return isRead && plan.steps.length === 0 && tasks.isIdle();
}

/** The longer nothing has changed, and the more a round costs the cluster, the less often we look. */
function idleTime({ namespaces, now }: World, changedAt: number, cost: number): number {
  const open = namespaces.filter(isOpen);
  const isAboutToGo = open.some(({ terminatingSince = 0 }) => Math.abs(now - terminatingSince - FIRST_PASS_MS) < 500);
  const shortest = isAboutToGo ? SHORTEST_PAUSE_MS / 3 : SHORTEST_PAUSE_MS;
  return Math.min(
    Math.max((now - changedAt) / 80, shortest, cost, open.length * PAUSE_PER_NAMESPACE_MS),
    LONGEST_PAUSE_MS,
  );
}

async function work(
  api: Api,
  world: World,
  order: TeardownOrder,
  signal: AbortSignal,
  fail: (error: unknown) => void,
): Promise<void> {
  const tasks = createTasks(signal, fail);
  const observer = createObserver(api, world, tasks, signal, order.witness);
  const act = createActor(api, world, tasks, signal);
  const statuses = new Map<Memory, string>();
  const logged = new Set<string>();
  tasks.start('events', () => captureWarnings(api, world.namespaces, signal));
  let plan: Plan | undefined;
  let changedAt = Date.now();
  while (!signal.aborted) {
    const began = Date.now();
    await observer.observe(plan?.wants, ROUND_PATIENCE_MS);
    if (signal.aborted) return;
    const asked = plan?.wants;
    plan = decide(world);
    const cost = Date.now() - began;
    for (const memory of world.namespaces) {
      const status = statusOf(memory, plan);
      if (status !== statuses.get(memory)) {
        statuses.set(memory, status);
        changedAt = world.now;
        order.onProgress?.({ namespace: memory.target.name, status });
      }
      for (const owner of ownersWithLogs(plan.judgements.get(memory) ?? [], 'broken')) {
        const key = `log ${memory.target.name} ${owner.id}`;
        if (!logged.has(key)) tasks.start(key, () => captureLog(api, world, memory, owner, signal));
        logged.add(key);
      }
    }
    if (isDone(world, plan, tasks)) return;
    act(plan.steps);
    const isBusy = await tasks.settle(ROUND_PATIENCE_MS);
    const before = new Set(asked?.sources.map(sourceKey));
    const isAskingMore =
      plan.wants.sources.some((ref) => !before.has(sourceKey(ref))) ||
      (plan.wants.inventory.size > 0 && !asked?.inventory.size);
    if (isBusy || isAskingMore) continue;
    await pause(Math.min(idleTime(world, changedAt, cost), plan.wakeAt - Date.now()), signal);
  }
}

/** Observes, decides and acts, for all namespaces at once, until they are gone or time is up. */
export async function teardown(api: Api, order: TeardownOrder): Promise<Report> {
  const report = { ...emptyReport(), dryRun: order.policy.dryRun };
  if (order.targets.length === 0) return report;
  // With memory to spare, V8 lets garbage grow to several times what is live. A runner's pod may have little.
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=30');
  const world = newWorld(order);
  const stop = new AbortController();
  const signal = order.signal ? AbortSignal.any([stop.signal, order.signal]) : stop.signal;
  setMaxListeners(0, signal);
  const timer = setTimeout(() => stop.abort(), order.deadline - Date.now());
  function fail(error: unknown): void {
    const message = `The teardown stopped on an error of its own: ${error instanceof Error ? error.stack : error}`;
    if (report.notes.length === 0) report.notes.push({ level: 'error', message });
    stop.abort();
  }
  await work(api, world, order, signal, fail).catch(fail);
  clearTimeout(timer);
  stop.abort();
  const namespaces = await lastLook(api, world, fail);
  for (const { name, outcome } of namespaces) order.onProgress?.({ namespace: name, status: outcome, outcome });
  return { ...report, seconds: secondsOf(Date.now() - world.startedAt), namespaces };
}
