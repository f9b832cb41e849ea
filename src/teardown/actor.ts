import pLimit from 'p-limit';
import type { Api } from '../cluster/client/api.ts';
import { referenceTo } from '../cluster/resources/objects.ts';
import { keyOf, NAMESPACE_KIND } from '../diagnosis/snapshot.ts';
import { type Memory, noteItem, noteItemGone, noteNamespace, retryNow, type World } from './memory.ts';
import type { Deed, Step } from './plan/step.ts';
import type { Tasks } from './tasks.ts';
import { write } from './write.ts';

const WRITES_AT_ONCE = 16;
/** More than a round gets through. The rest are planned again, on newer evidence. */
const MOST_QUEUED = 2000;

export function recordDeeds(memories: Map<string, Memory>, deeds: Deed[]): void {
  for (const { namespace, action, clears = [] } of deeds) {
    memories.get(namespace)?.actions.push(action);
    for (const blocker of clears) memories.get(namespace)?.cleared.push(blocker);
  }
}

/** Returns the function that starts a plan's steps, and notes in the world what comes of each. */
export function createActor(api: Api, world: World, tasks: Tasks, signal: AbortSignal): (steps: Step[]) => void {
  // Two queues, so that ten thousand objects in one namespace do not keep the others waiting.
  const [forObjects, forNamespaces] = [pLimit(WRITES_AT_ONCE), pLimit(WRITES_AT_ONCE)];
  const memories = new Map(world.namespaces.map((memory) => [memory.target.name, memory]));

  /** A step may have waited in the queue while its grounds went. */
  function isOvertaken(step: Step, memory: Memory): boolean {
    if (signal.aborted || (step.do === 'strip' && Date.now() > step.expiresAt)) return true;
    if (!('item' in step) || step.item.kind === NAMESPACE_KIND) return false;
    const current = memory.items.get(keyOf(step.item));
    return memory.presence !== 'present' || !current || current.deletedAt !== step.item.deletedAt;
  }

  async function take(step: Step, memory: Memory): Promise<void> {
    const deeds = step.deeds?.() ?? [];
    // Noted first: the process may have to report before the answer comes.
    const wasUnsure = memory.unsure.has(step.key);
    if (deeds.length > 0) memory.unsure.set(step.key, { step, deeds });
    const result = await write(api, step, signal);
    if (!result.ok && result.failure.code === 'ABORT_ERR') return;
    const item = 'item' in step ? step.item : undefined;
    const failure = result.ok ? undefined : result.failure;
    const failures = failure ? (memory.attempts.get(step.key)?.failures ?? 0) + 1 : 0;
    const object = item ? referenceTo(item) : deeds[0]?.action.object;
    const verb = /delete|namespace|api-service/.test(step.do) ? 'delete' : 'patch';
    memory.attempts.set(step.key, { at: Date.now(), failure, failures, verb, item, object });
    const isBackend = step.do === 'remove-webhooks' || step.do === 'remove-api-service';
    if (isBackend) world.readAt.clear();
    if (!result.ok) {
      if (!wasUnsure && !result.failure.unsure) memory.unsure.delete(step.key);
      if (item) memory.outdated.add(item.kind.name);
      return;
    }
    if (memory.unsure.delete(step.key)) recordDeeds(memories, deeds);
    if (isBackend) world.namespaces.forEach(retryNow);
    const effect = result.value;
    if (effect && 'namespace' in effect) noteNamespace(memory, effect.namespace, world.skew, true);
    else if (effect?.item) noteItem(memory, effect.item, world.skew, true);
    else if (effect && item) noteItemGone(memory, item);
    // Nothing is kept for what is gone: there may be tens of thousands.
    if (item && effect && 'item' in effect && !effect.item) memory.attempts.delete(step.key);
  }

  return (steps) => {
    for (const step of steps) {
      const memory = memories.get(step.state.target.name);
      if (!memory) continue;
      const queue = 'item' in step ? forObjects : forNamespaces;
      if (queue.pendingCount >= MOST_QUEUED) continue;
      tasks.start(`${memory.target.name} ${step.key}`, (begin) =>
        queue(async () => {
          begin();
          if (!isOvertaken(step, memory)) await take(step, memory);
        }),
      );
    }
  };
}
