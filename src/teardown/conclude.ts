import { isDenied } from '../cluster/client/api.ts';
import { referenceTo } from '../cluster/resources/objects.ts';
import { lastResortBlocker } from '../diagnosis/blockers/controller.ts';
import { unreadableBlocker } from '../diagnosis/blockers/permission.ts';
import { servingBlocker } from '../diagnosis/blockers/serves-others.ts';
import { diagnose } from '../diagnosis/diagnose.ts';
import { type ClusterScoped, leftoversOf } from '../diagnosis/leftovers.ts';
import { isOpen, isTerminating, keyOf, NAMESPACE_KIND, namespaceItem } from '../diagnosis/snapshot.ts';
import type { Blocker, NamespaceReport } from '../report/model.ts';
import { recordDeeds } from './actor.ts';
import { forecast, isRepair } from './forecast.ts';
import type { Memory, World } from './memory.ts';
import type { Plan } from './plan/plan.ts';
import type { Step } from './plan/step.ts';

export const secondsOf = (ms: number): number => Math.max(0, Math.round(ms / 100) / 10);

function isEffectSeen(step: Step, memory: Memory): boolean {
  if (!isOpen(memory)) return true;
  if (!('item' in step)) return step.do === 'delete-namespace' && isTerminating(memory);
  const isNamespace = step.item.kind === NAMESPACE_KIND && memory.namespace;
  const current = isNamespace ? namespaceItem(isNamespace) : memory.items.get(keyOf(step.item));
  return !current || (step.do === 'strip' && !current.finalizers.includes(step.finalizer));
}

function timeOf(
  { inspectedAt, terminatingSince, endedAt }: Memory,
  { startedAt, now }: World,
): Pick<NamespaceReport, 'seconds' | 'time'> {
  const end = endedAt ?? now;
  const deleted = terminatingSince ?? end;
  const inspected = Math.min(inspectedAt ?? deleted, deleted);
  const time = {
    inspecting: secondsOf(inspected - startedAt),
    draining: secondsOf(deleted - inspected),
    terminating: secondsOf(end - deleted),
  };
  return { seconds: secondsOf(end - startedAt), time };
}

function tracesOf({ events, logs }: Memory): Pick<NamespaceReport, 'events' | 'logs'> {
  return { events: events.map(({ object, reason, message, count }) => ({ object, reason, message, count })), logs };
}

function stateOf(memory: Memory): Pick<NamespaceReport, 'phase' | 'remaining' | 'conditions'> {
  const { namespace, items } = memory;
  if (!namespace) return {};
  const own = [namespaceItem(namespace)].filter(({ finalizers }) => finalizers.length > 0);
  return {
    phase: isTerminating(memory) ? 'Terminating' : 'Active',
    remaining: [...own, ...items.values()].map((item) => ({
      object: referenceTo(item),
      finalizers: item.finalizers,
      deleting: item.deletedAt !== undefined,
    })),
    conditions: namespace.conditions,
  };
}

const asCleared = (blockers: Blocker[]): Blocker[] => blockers.map((blocker) => ({ ...blocker, cleared: true }));

function concludeGone(memory: Memory, scoped: ClusterScoped | undefined): Omit<NamespaceReport, 'name' | 'seconds'> {
  const { presence, namespace, actions, cleared, remarks = [], target } = memory;
  if (presence === 'replaced' && !namespace) {
    const reason =
      'The namespace that was claimed is gone. This one of the same name was created since, and is left alone.';
    return { outcome: 'skipped', reason, blockers: [], actions };
  }
  const isRepaired = cleared.length > 0 || actions.some(isRepair);
  const leftovers = scoped && presence === 'gone' ? leftoversOf(target.name, scoped) : [];
  return {
    outcome: isRepaired ? 'repaired' : 'deleted',
    blockers: asCleared([...cleared, ...remarks]),
    actions,
    ...(isRepaired ? tracesOf(memory) : {}),
    ...(leftovers.length > 0 ? { leftovers } : {}),
  };
}

function concludeOpen(memory: Memory, world: World, plan: Plan): Omit<NamespaceReport, 'name' | 'seconds'> {
  const { target, unreadable, actions, cleared, remarks = [] } = memory;
  const judgements = plan.judgements.get(memory) ?? [];
  const isUnresolved = judgements.some(({ verdict, item }) => verdict !== 'built-in' && item.kind !== NAMESPACE_KIND);
  if (unreadable && isDenied(unreadable.failure) && isTerminating(memory) && !isUnresolved) {
    const reason = `The delete was accepted, and then this job lost the right to look: ${unreadable.failure.message}`;
    return { outcome: 'unconfirmed', reason, blockers: asCleared(cleared), actions };
  }
  const hold = plan.holds.get(memory);
  const holding = [
    ...(unreadable ? [unreadableBlocker(target.name, unreadable.failure)] : []),
    ...diagnose(world, memory, judgements),
    ...(hold?.serves ? [servingBlocker(target.name, hold.serves.owner, hold.serves.judgement)] : []),
  ];
  return {
    outcome: 'blocked',
    ...(hold?.reason && hold.until === Infinity ? { reason: `Left Active, to be deleted later: ${hold.reason}.` } : {}),
    blockers: [...(holding.length > 0 ? holding : [lastResortBlocker(memory)]), ...remarks, ...asCleared(cleared)],
    actions,
    ...stateOf(memory),
    ...tracesOf(memory),
  };
}

/** One report for each namespace, from all that is known at the end. */
export function conclude(world: World, plan: Plan, scoped: ClusterScoped | undefined): NamespaceReport[] {
  const memories = new Map(world.namespaces.map((memory) => [memory.target.name, memory]));
  for (const memory of world.namespaces) {
    for (const { step, deeds } of memory.unsure.values()) if (isEffectSeen(step, memory)) recordDeeds(memories, deeds);
  }
  const intended = plan.intended.flatMap((step) => step.deeds?.() ?? []);
  return world.namespaces.map((memory) => {
    const head = { name: memory.target.name, outcome: 'skipped' as const, ...timeOf(memory, world) };
    if (!isOpen(memory)) return { ...head, ...concludeGone(memory, scoped) };
    if (!world.policy.dryRun || memory.unreadable) return { ...head, ...concludeOpen(memory, world, plan) };
    const foreseen = forecast(memory, world, plan, intended);
    return {
      ...head,
      ...foreseen,
      blockers: [...foreseen.blockers, ...(memory.remarks ?? [])],
      ...stateOf(memory),
      ...tracesOf(memory),
    };
  });
}
