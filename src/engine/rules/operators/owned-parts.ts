import { isBuiltInGroup } from '../../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../../cluster/resources/objects.ts';
import { customKeyOf, keyOf } from '../../../cluster/resources/reference.ts';
import type { Judgement } from '../../../finalizers/judge.ts';
import { indexBy } from '../../../inventory/needs/users.ts';
import { ancestorsOf } from '../../lookup.ts';
import type { Deletion } from '../../situation.ts';
import { isOperators, type Situation } from '../../situation.ts';
import type { Contents } from '../../state.ts';
import { MAY_NEED_MS } from '../../timing.ts';
import type { TimedNeed } from '../../wait.ts';
import { awaitedInGroup } from './stalled-operator.ts';

/** Something that an owner's operator may need, and how long it is kept for that. */
export interface OwnedPart {
  part: ClusterObject;
  owner: ClusterObject;
  until: number;
}

/** Whether one of an owner's dependents names it, or another of them. The garbage collector would not keep that order. */
function haveAnOrder(owner: ClusterObject, dependents: ClusterObject[]): boolean {
  const keys = new Set([owner, ...dependents].map(customKeyOf));
  return dependents.some((dependent) =>
    dependent.names?.some((key) => keys.has(key) && key !== customKeyOf(dependent)),
  );
}

/**
 * An owner with an operator's finalizer keeps what it owns until that operator is done, as under `kubectl delete`.
 * A custom resource with a cleanup of its own may need its owner instead, or be waited for. So it is kept only if it
 * owns something in turn, and only while the teardown makes progress.
 */
export function ownedParts(
  place: Pick<Contents, 'objects'>,
  judgements: Judgement[],
  situation: Situation,
  drained: ReadonlySet<ClusterObject>,
): OwnedPart[] {
  const { state, cleanups, drainEndsAt } = situation;
  const awaited = judgements.filter((judgement) => isOperators(judgement) && judgement.verdict !== 'gone');
  const dependents = awaited.length > 0 ? [...place.objects.values().filter(({ owners }) => owners.length > 0)] : [];
  if (dependents.length === 0) return [];
  const finalized = new Set(awaited.map(({ object }) => object));
  const live = new Set(awaited.flatMap(({ object, verdict }) => (verdict === 'live' ? [object] : [])));
  const hasCleanup = (object: ClusterObject): boolean => drained.has(object) && !isBuiltInGroup(object.resource.group);
  const isAwaited = awaitedInGroup(situation);
  const owned = dependents.filter((object) => !isAwaited(object));
  const byOwner = indexBy(owned, (part) => [...ancestorsOf(part, place)].map(keyOf));
  const isOwning = (part: ClusterObject): boolean => byOwner.get(keyOf(part))?.some((its) => !hasCleanup(its)) ?? false;
  const untilOf = new Map(cleanups.map(({ object, until }) => [object, until]));
  const { startedAt, finalizedAt } = state;
  const heldBackUntil = Math.min(Math.max(startedAt, finalizedAt) + MAY_NEED_MS, (startedAt + drainEndsAt) / 2);

  return [...finalized].flatMap((owner) => {
    const parts = byOwner.get(keyOf(owner)) ?? [];
    const awaitsItsTurn = owner.deletedAt === undefined && !state.namespaces.has(owner.namespace);
    const until = awaitsItsTurn ? drainEndsAt : (untilOf.get(owner) ?? 0);
    const mayHoldBack = parts.length > 0 && live.has(owner) && !haveAnOrder(owner, parts.filter(hasCleanup));
    return parts.flatMap((part) => {
      if (!hasCleanup(part)) return { part, owner, until };
      return mayHoldBack && isOwning(part) ? { part, owner, until: Math.min(until, heldBackUntil) } : [];
    });
  });
}

/** Outside the namespaces, the gate has a dependent go before its owner. An owner's parts wait for it instead. */
export function withOwnersFirst(needs: TimedNeed[], going: Deletion[], situation: Situation): TimedNeed[] {
  const { outside, selection } = situation;
  const objects = new Map([...selection.takenAlong, ...going].map(({ object }) => [keyOf(object), object]));
  const drained = new Set(outside.judgements.filter(isOperators).map(({ object }) => object));
  const waits = ownedParts({ objects }, outside.judgements, situation, drained).map(({ part, owner, until }) => ({
    from: keyOf(owner),
    to: keyOf(part),
    until,
  }));
  const byPart = Map.groupBy(waits, ({ to }) => to);
  const ownersOf = (key: string): string[] => byPart.get(key)?.map(({ from }) => from) ?? [];
  function isKin({ from, to }: TimedNeed): boolean {
    const needed = objects.get(to);
    const family = needed && byPart.has(from) ? [needed, ...ancestorsOf(needed, { objects })].map(keyOf) : [];
    return from === to || ownersOf(from).some((owner) => family.includes(owner));
  }
  // What needs a part needs its owner too, whose delete would take it along.
  const widened = needs.flatMap((need) => [need.to, ...ownersOf(need.to)].map((to) => ({ ...need, to })));
  return [...widened.filter((need) => !isKin(need)), ...waits];
}
