import { isOpen, isTerminating } from '../diagnosis/snapshot.ts';
import { isHeard } from '../engine/operators/judge.ts';
import type { Memory } from './memory.ts';
import type { Plan } from './plan/plan.ts';

/** A short phrase on where a namespace stands, for progress. */
export function statusOf(memory: Memory, plan: Plan): string {
  if (!isOpen(memory)) return 'gone';
  if (memory.unreadable) return `cannot be read: ${memory.unreadable.failure.message}`;
  if (!isTerminating(memory)) return plan.holds.get(memory)?.status ?? 'inspecting';
  const held = plan.judgements.get(memory)?.find((one) => isHeard(one) && one.verdict !== 'built-in');
  return held ? `terminating, held by the finalizer ${held.finalizer} (${held.verdict})` : 'terminating';
}
