import { isBuiltInGroup } from '../../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../../cluster/resources/objects.ts';
import { customKeyOf } from '../../../cluster/resources/reference.ts';
import type { Judgement } from '../../../finalizers/judge.ts';
import { ancestorsOf, contentsOf, isTerminating, webhookBackends } from '../../lookup.ts';
import { type Assessed, isOperators, type Situation } from '../../situation.ts';
import { MAY_NEED_MS } from '../../timing.ts';
import { progressAt } from '../../work.ts';

/** One that only goes on saying what it waits for gets this many times `grace`. */
const MOST_GRACES = 3;

/** When an operator's work on this object counts as stalled. */
function stalledAt(judgement: Judgement, { state }: Situation): number {
  const [{ graceMs, activity }, since] = [judgement, progressAt(judgement, state)];
  return Math.min(Math.max(since, activity?.at ?? 0) + graceMs, since + MOST_GRACES * graceMs);
}

/**
 * A live operator that makes no progress may be waiting for a claim or a workload to go, which Kubernetes would
 * delete only with the namespace. Returns those, claims and their pods first, and the other pods a `grace` later.
 */
export function awaitedByStalled(assessed: Assessed, situation: Situation): ClusterObject[] {
  const { name, ns } = assessed;
  const { state, now } = situation;
  const work = assessed.judgements.filter(
    (one) => isOperators(one) && one.object.deletedAt !== undefined && one.stripAt === undefined,
  );
  const live = work.map(({ operators }) => operators.filter((one) => one.state === 'live'));
  // Where an operator is not a workload that we can see, any pod may be it.
  const isAllSeen = live.every(
    (some) => some.length > 0 && some.every(({ workload, kind }) => workload || kind === 'Client'),
  );
  const [first] = work;
  if (!first || !isAllSeen || isTerminating(ns)) return [];
  const at = work.reduce((latest, one) => Math.max(latest, stalledAt(one, situation)), 0);
  if (now < at) return [];
  const beganAt = work.reduce((earliest, { object }) => Math.min(earliest, object.deletedAt ?? Infinity), Infinity);
  const named = new Set(work.flatMap(({ object }) => object.content?.references.map((one) => one.name) ?? []));
  const unfinished = new Set(work.map(({ object }) => object));
  // Any pod may serve the job's other cleanups, also those that wait their turn. This one may be waiting for them.
  const podsAt = [...situation.work.values()].flat().reduce((latest, { judgement, client }) => {
    if (state.namespaces.has(client) && !ns.target.siblings.has(client)) return latest;
    const isBegun = judgement.object.deletedAt !== undefined;
    return Math.max(latest, isBegun ? stalledAt(judgement, situation) + first.graceMs : at + MAY_NEED_MS);
  }, at + first.graceMs);
  const servesAdmission = webhookBackends(state).has(name);
  const isSpare = (object: ClusterObject): boolean => {
    const { pod, resource, createdAt } = object;
    // What was made since is part of the cleanup.
    if (createdAt > beganAt) return false;
    // What its own object owns, an operator can delete for itself.
    if ([...ancestorsOf(object, ns)].some((owner) => unfinished.has(owner))) return false;
    if (!pod) return resource.name === 'persistentvolumeclaims';
    if (pod.claims.length > 0) return true;
    return (
      now >= podsAt &&
      !servesAdmission &&
      ![object, ...ancestorsOf(object, ns)].some((one) => named.has(one.name) && !one.finalizers.length)
    );
  };
  return [...ns.objects.values().filter(isSpare)];
}

/**
 * Returns the test for a custom resource that a stalled operator may be waiting for, though it has no finalizer: it is
 * of that operator's API group, and no unfinished object names it. Nor owns it, unless that one has long stalled.
 */
export function awaitedInGroup({ cleanups, state }: Situation): (object: ClusterObject) => boolean {
  const groups = new Set(cleanups.flatMap(({ object, isStalled }) => (isStalled ? [object.resource.group] : [])));
  const needed = new Set(
    groups.size > 0
      ? cleanups.flatMap(({ object, isLongStalled }) => [
          ...(isLongStalled ? [] : [object.uid]),
          ...(object.names ?? []),
        ])
      : [],
  );
  return (object) =>
    groups.has(object.resource.group) &&
    !isBuiltInGroup(object.resource.group) &&
    object.finalizers.length === 0 &&
    !needed.has(customKeyOf(object)) &&
    ![...ancestorsOf(object, contentsOf(state, object))].some(({ uid }) => needed.has(uid));
}
