import { remarks } from '../diagnosis/diagnose.ts';
import { keyOf } from '../diagnosis/snapshot.ts';
import type { World } from './memory.ts';
import { isSettled, type Plan, planTeardown } from './plan/plan.ts';

/** Plans, and notes what a later plan or the report needs from this one. */
export function decide(world: World): Plan {
  world.now = Date.now();
  const plan = planTeardown(world);
  for (const memory of world.namespaces) {
    if (memory.inventoryAt !== undefined && world.apiServices) memory.remarks ??= remarks(world, memory);
    if (memory.inventoryAt !== undefined && plan.holds.get(memory)?.status !== 'inspecting')
      memory.inspectedAt ??= world.now;
    if (isSettled(memory, world.now)) memory.endedAt ??= world.now;
    for (const { item, finalizer, operators } of plan.judgements.get(memory) ?? []) {
      const times = operators.flatMap(({ state, aliveAt = 0 }) => (state === 'live' ? [aliveAt] : []));
      if (times.length > 0) memory.history.get(keyOf(item))?.liveAt.set(finalizer, Math.max(...times));
    }
  }
  return plan;
}
