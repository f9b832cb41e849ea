import { type Item, referenceTo } from '../../cluster/resources/objects.ts';
import { conversionBlocker } from '../../diagnosis/blockers/conversion-webhook.ts';
import { contentFailure } from '../../diagnosis/conditions.ts';
import {
  CONTROLLER_FINALIZER,
  isExtension,
  isTarget,
  isTerminating,
  keyOf,
  NAMESPACE_KIND,
  type NamespaceState,
  valueOr,
} from '../../diagnosis/snapshot.ts';
import type { Judgement } from '../../diagnosis/verdict.ts';
import { ancestorsOf, isRecreated } from './needs.ts';
import { type Context, type Deed, deleteKey, type Step, wasRefused, worded } from './step.ts';

const FRESH_LISTING_MS = 2000;

/** The objects that we delete ourselves, and for each whether an operator may need its owners meanwhile. */
function targetsOf(state: NamespaceState, { snapshot, judgements }: Context): Map<Item, boolean> {
  const { namespace, items, listings } = state;
  const targets = new Map<Item, boolean>();
  // An API that is served from one of ours goes with it, and can then delete nothing.
  const doomedGroups = valueOr(snapshot.apiServices, [])
    .filter(({ spec }) => isTarget(snapshot, spec.service.namespace))
    .map(({ spec }) => spec.group);
  const isUpToUs =
    isTerminating(state) && (contentFailure(namespace) || !namespace?.specFinalizers.includes(CONTROLLER_FINALIZER));
  for (const item of items.values()) {
    const listing = listings.get(item.kind.name);
    const isLeftOver = isUpToUs && (listing?.at ?? 0) > snapshot.now - FRESH_LISTING_MS;
    if (isLeftOver || listing?.conversionFailure || doomedGroups.includes(item.kind.group)) targets.set(item, false);
  }
  for (const { item, verdict } of judgements.get(state) ?? []) {
    if (verdict === 'built-in' || item.kind === NAMESPACE_KIND) continue;
    if (isTerminating(state) || !isRecreated(item, state)) targets.set(item, targets.get(item) || verdict !== 'gone');
  }
  return targets;
}

function deleteDeed(item: Item, state: NamespaceState, { snapshot }: Context): Deed {
  const object = referenceTo(item);
  const failure = state.listings.get(item.kind.name)?.conversionFailure;
  const how = failure ? `at the stored version ${item.version}` : 'ahead of the namespace controller';
  return {
    namespace: item.namespace,
    action: { kind: 'delete-object', object, detail: `${worded(snapshot, 'Delete', 'Deleted')} the object ${how}.` },
    clears: failure ? [conversionBlocker(object, item.kind.name, failure.message)] : [],
  };
}

/**
 * Deletes objects that carry operator finalizers, owners first. An owner is deleted in the foreground, so it stays
 * until its dependents are finalized. We delete those too: the garbage collector learns of new kinds only every 30 s.
 */
export function drainSteps(state: NamespaceState, vital: Set<Item>, context: Context): Step[] {
  const doomed = new Set<Item>();
  const inForeground = new Set<string>();
  for (const [target, needsOwners] of targetsOf(state, context)) {
    if (vital.has(target)) continue;
    doomed.add(target);
    for (const ancestor of ancestorsOf(target, state)) {
      if (vital.has(ancestor)) continue;
      doomed.add(ancestor);
      if (needsOwners && ancestor.deletedAt === undefined) inForeground.add(ancestor.uid);
    }
  }

  const steps: Step[] = [];
  const unready = new Set<string>();
  for (const item of doomed) {
    const key = `hold-owners ${keyOf(item)}`;
    const loose = item.owners.filter(({ uid, blockOwnerDeletion }) => inForeground.has(uid) && !blockOwnerDeletion);
    const attempt = state.attempts.get(key);
    if (loose.length === 0 || (attempt && (attempt.failure?.status !== 409 || attempt.failures > 3))) continue;
    // Without blockOwnerDeletion, the foreground waits for nothing.
    steps.push({ do: 'hold-owners', key, state, item });
    for (const { uid } of loose) unready.add(uid);
  }

  const goesFirst = (owner: Item | undefined, item: Item): boolean =>
    owner !== undefined &&
    owner !== item &&
    doomed.has(owner) &&
    owner.deletedAt === undefined &&
    !wasRefused(state, deleteKey(owner)) &&
    !ancestorsOf(owner, state).has(item);
  for (const item of doomed) {
    if (item.deletedAt !== undefined || unready.has(item.uid)) continue;
    if (!context.snapshot.policy.dryRun && item.owners.some(({ uid }) => goesFirst(state.items.get(uid), item)))
      continue;
    const options = { propagationPolicy: inForeground.has(item.uid) ? 'Foreground' : 'Background' } as const;
    steps.push({
      do: 'delete',
      key: deleteKey(item),
      state,
      item,
      options,
      deeds: () => [deleteDeed(item, state, context)],
    });
  }
  return steps;
}

/** Where every operator is gone, the drain can run alongside the 5 s that the controller takes to start. */
export function mustDrainFirst(drain: Step[], state: NamespaceState, { snapshot, judgements }: Context): boolean {
  const open = drain.filter(({ key }) => !wasRefused(state, key));
  const needsNoWait = ({ item, verdict }: Judgement): boolean =>
    verdict === 'built-in' || (verdict === 'gone' && snapshot.lastingRights.get(item.kind.name) === true);
  const losesItsApi = (step: Step): boolean => 'item' in step && isExtension(snapshot, step.item.kind);
  return open.length > 0 && (open.some(losesItsApi) || !judgements.get(state)?.every(needsNoWait));
}
