import type { Item } from '../../cluster/objects.ts';
import type { Owner } from '../../diagnosis/owners/owners.ts';
import { keyOf, type NamespaceState } from '../../diagnosis/snapshot.ts';
import type { Judgement } from '../../diagnosis/verdict.ts';
import { type Context, deleteKey, wasRefused } from './step.ts';

/** A finalizer that a live operator in one of our namespaces has yet to take off. */
export interface Need {
  owner: Owner;
  judgement: Judgement;
  client: NamespaceState;
}

const PATIENCE_MS = 60 * 60_000;
/** Beyond this, an object of one name is evidently put back as often as it is deleted. */
const MOST_INCARNATIONS = 2;

export const isRecreated = ({ kind, name }: Item, { incarnations }: NamespaceState): boolean =>
  (incarnations.get(`${kind.name}/${name}`) ?? 0) > MOST_INCARNATIONS;

/** Whether waiting can do this finalizer any good. */
export function isWorthWaiting({ item, verdict }: Judgement, state: NamespaceState, { snapshot }: Context): boolean {
  if (verdict === 'built-in' || isRecreated(item, state)) return false;
  if (item.deletedAt === undefined) return !wasRefused(state, deleteKey(item));
  // An operator that has left an object unfinished for this long has given up.
  return snapshot.now + snapshot.skew < item.deletedAt + PATIENCE_MS;
}

/** By the namespace that the operator runs in. */
export function findNeeds(context: Context): Map<string | undefined, Need[]> {
  const needs = [...context.judgements].flatMap(([client, judgements]) =>
    judgements
      .filter((judgement) => isWorthWaiting(judgement, client, context))
      .flatMap((judgement) =>
        (judgement.owners ?? []).filter(({ state }) => state === 'live').map((owner) => ({ owner, judgement, client })),
      ),
  );
  return Map.groupBy(needs, ({ owner }) => owner.namespace);
}

/** Its owners in the namespace, theirs, and so on. */
export function ancestorsOf(item: Item, { items }: NamespaceState): Set<Item> {
  const found = new Set([item]);
  for (const { owners } of found) {
    for (const { uid } of owners) {
      const owner = items.get(uid);
      if (owner) found.add(owner);
    }
  }
  found.delete(item);
  return found;
}

/** The objects whose deletion would stop an operator that some other object still needs. */
export function vitalItems(state: NamespaceState, needs: Need[]): Set<Item> {
  const vital = new Set<Item>();
  for (const [workload, served] of Map.groupBy(needs, ({ owner }) => owner.workload)) {
    const parts = [workload, ...(workload?.pods ?? [])].flatMap((part) => state.items.get(part?.uid ?? '') ?? []);
    for (const item of parts.flatMap((part) => [part, ...ancestorsOf(part, state)])) {
      if (item.pod || served.some(({ judgement }) => keyOf(judgement.item) !== keyOf(item))) vital.add(item);
    }
  }
  return vital;
}
