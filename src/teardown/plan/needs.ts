import { type Item, referenceTo } from '../../cluster/resources/objects.ts';
import { keyOf, NAMESPACE_KIND, type NamespaceState } from '../../diagnosis/snapshot.ts';
import type { Judgement } from '../../diagnosis/verdict.ts';
import type { Operator } from '../../engine/operators/signal.ts';
import { type Context, deleteKey, stripKey, wasRefused } from './step.ts';

/** A finalizer that a live operator in one of our namespaces has yet to take off. */
export interface Need {
  owner: Operator;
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
        judgement.operators.filter(({ state }) => state === 'live').map((owner) => ({ owner, judgement, client })),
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

const RIGHTS = /^(serviceaccounts|(roles|rolebindings)\.rbac\.authorization\.k8s\.io|leases\.coordination\.k8s\.io)$/;

const isRights = ({ kind }: Item): boolean => RIGHTS.test(kind.name);

/** Whether an operator, seen or not, may still be working with an account, a binding or a Lease from this namespace. */
function areRightsInUse(state: NamespaceState, needs: Need[], context: Context): boolean {
  const isUnfinished = (judgement: Judgement): boolean =>
    !isRights(judgement.item) &&
    judgement.item.kind !== NAMESPACE_KIND &&
    judgement.verdict !== 'gone' &&
    isWorthWaiting(judgement, state, context) &&
    !wasRefused(state, stripKey(judgement.item, judgement.finalizer));
  return (
    needs.some(({ judgement }) => !isRights(judgement.item)) || (context.judgements.get(state) ?? []).some(isUnfinished)
  );
}

/** The objects whose deletion would stop an operator that some other object still needs. */
export function vitalItems(
  state: NamespaceState,
  allNeeds: Map<string | undefined, Need[]>,
  context: Context,
): Set<Item> {
  const needs = allNeeds.get(state.target.name) ?? [];
  const items = [...state.items.values()];
  const vital = new Set<Item>(
    items.some(isRights) && areRightsInUse(state, needs, context) ? items.filter(isRights) : [],
  );
  for (const [, served] of Map.groupBy(needs, ({ owner }) => owner.id)) {
    const workload = served[0]?.owner.workload;
    if (!workload) continue;
    const uids = new Set([workload, ...workload.pods].map(({ uid }) => uid));
    const used = new Set([...workload.uses, `serviceaccounts/${workload.account}`]);
    const parts = items.filter((item) => uids.has(item.uid) || used.has(referenceTo(item)));
    const own = new Set(served.map(({ judgement }) => keyOf(judgement.item)));
    // An operator may hold its own parts with a finalizer. Those go once nothing else needs it.
    const isServingOthers = served.some(({ judgement }) => !parts.includes(judgement.item));
    for (const item of parts.flatMap((part) => [part, ...ancestorsOf(part, state)])) {
      const isWork = own.has(keyOf(item)) && (own.size === 1 || !isServingOthers);
      if (item.pod || !isWork) vital.add(item);
    }
  }
  return vital;
}
