import { setMaxListeners } from 'node:events';
import type { Api } from '../cluster/client/api.ts';
import type { Report } from '../report/model.ts';
import { conclude, secondsOf } from './conclude.ts';
import { decide } from './decide.ts';
import type { World } from './memory.ts';
import { createObserver } from './observe/observer.ts';
import { captureLog, captureWarnings, ownersWithLogs, readClusterScoped } from './observe/traces.ts';
import { isSettled } from './plan/plan.ts';
import { createTasks } from './tasks.ts';

const LAST_LOOK_MS = 1200;
/** What was last seen longer ago than this is no ground for a diagnosis. */
const LONGEST_SILENCE_MS = 5000;

/** Reads what the report needs: all that is left in the namespaces that stay, and what points at those that went. */
export async function lastLook(api: Api, world: World, fail: (error: unknown) => void): Promise<Report['namespaces']> {
  const signal = AbortSignal.timeout(LAST_LOOK_MS);
  setMaxListeners(0, signal);
  const tasks = createTasks(signal, fail);
  const staying = world.namespaces.filter((memory) => !isSettled(memory, Date.now()));
  const before = decide(world);
  for (const memory of staying) {
    for (const owner of ownersWithLogs(before.judgements.get(memory) ?? [], 'live')) {
      tasks.start(`log ${memory.target.name} ${owner.id}`, () => captureLog(api, world, memory, owner, signal));
    }
  }
  const scoped = world.namespaces.some(({ presence }) => presence === 'gone')
    ? readClusterScoped(api, world, signal)
    : undefined;
  if (staying.length > 0 && !world.policy.dryRun) {
    tasks.start('events', () => captureWarnings(api, staying, signal));
    const observer = createObserver(api, world, tasks, signal);
    await observer.observe({ sources: [], rights: [], inventory: new Set(staying) }, LAST_LOOK_MS * 0.6);
  }
  await tasks.settle(LAST_LOOK_MS);
  for (const memory of staying) {
    const silence = Date.now() - memory.answeredAt;
    if (silence < LONGEST_SILENCE_MS && memory.presence !== 'unread') continue;
    const failure = { status: 0, message: `No answer came for ${secondsOf(silence)} s.` };
    memory.unreadable ??= { failure, since: memory.answeredAt };
  }
  return conclude(world, decide(world), await scoped);
}
