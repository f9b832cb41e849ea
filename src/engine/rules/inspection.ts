import { groupOf } from '../../cluster/resources/groups.ts';
import { mayListLater } from '../../cluster/resources/refusers.ts';
import { isHeard } from '../../finalizers/judge.ts';
import { hasRunningPods, isExtension, isTerminating, isUsageOwed, namespacedResources } from '../lookup.ts';
import { read } from '../observation.ts';
import type { Assessed, Proposals, Situation } from '../situation.ts';
import type { ClusterState, Listing, NamespaceState } from '../state.ts';
import { REREAD_MS } from '../timing.ts';
import { wait } from '../wait.ts';
import { usageRead } from './outside.ts';

/** A dry run has nothing to lose by reporting a list that keeps failing. */
const DRY_RUN_TRIES = 3;

const mayHostOperator = ({ objects }: NamespaceState): boolean =>
  objects.values().some(({ pod, resource }) => pod || resource.plural === 'leases');

const areVolumesOwed = ({ volumes, policy }: ClusterState): boolean =>
  !volumes || (!volumes.result.ok && mayListLater(volumes.result.failure) && !policy.dryRun);

/** A read that failed or has not finished is unknown, not empty. */
function isInspected(state: ClusterState, { ns, judgements }: Assessed): boolean {
  const mayPass = ([name, { failure, failures }]: [string, Listing]): boolean =>
    failure !== undefined &&
    mayListLater(failure) &&
    !isExtension(state, groupOf(name)) &&
    (!state.policy.dryRun || failures < DRY_RUN_TRIES);
  return (
    ns.fullListAt !== undefined &&
    judgements.every(
      (one) => isHeard(one) && (one.verdict === 'built-in' || state.lastingRights.has(one.object.resource.name)),
    ) &&
    !ns.unconfirmed.values().some(({ object }) => object.finalizers.length > 0) &&
    // A list that showed finalizers adds no objects until it has been read again, whole.
    !ns.listings.values().some(({ askedAt }) => askedAt === -1) &&
    !ns.listings.entries().some(mayPass)
  );
}

/** Nothing is changed in a namespace of which too little is known, nor in one whose pods may serve it. */
export function* inspection({ state, open, present, outside, selection, drainEndsAt }: Situation): Proposals {
  if (!state.self && state.closedAt === undefined) yield read('self', {});
  const isClusterRead = namespacedResources(state) && state.webhooks && state.apiServices && state.self;
  const inspected = new Set(isClusterRead ? present.filter((one) => isInspected(state, one)).map(({ ns }) => ns) : []);
  // What a namespace takes along or breaks may be outside it: a volume, what it owns, or what names it.
  for (const { entry, queries } of isClusterRead ? selection.namespaces : []) {
    const ns = state.namespaces.get(entry.name);
    if (!ns || isTerminating(ns)) continue;
    const unread = [
      ...(ns.hadVolumes && areVolumesOwed(state)
        ? [read('volumes', { notBefore: state.volumes ? state.volumes.at + REREAD_MS : 0 })]
        : []),
      ...queries
        .filter((query) => isUsageOwed(state, query, state.policy.dryRun ? DRY_RUN_TRIES : Infinity))
        .map((query) => usageRead(state, query)),
    ];
    if (unread.length > 0) inspected.delete(ns);
    if (state.closedAt === undefined) yield* unread;
  }
  const isAnyUnknown = open.some((ns) => !inspected.has(ns));
  for (const ns of open.filter(({ presence }) => presence === 'present')) {
    // One that is Terminating loses its pods whatever we do.
    const until = isTerminating(ns) && !state.policy.dryRun ? drainEndsAt : Infinity;
    if (!inspected.has(ns)) yield wait(ns.ref, 'contents', { is: 'uninspected' }, until);
    else if (isAnyUnknown && mayHostOperator(ns))
      yield wait(ns.ref, 'contents', { is: 'may-serve-uninspected' }, until);
    // A dependent that cannot be read is no reason to fail.
    else if (!outside.isInspected && hasRunningPods(ns))
      yield wait(ns.ref, 'contents', { is: 'may-serve-uninspected' }, drainEndsAt);
  }
}
