import type { ClusterObject } from '../../../cluster/resources/objects.ts';
import { keyOf } from '../../../cluster/resources/reference.ts';
import type { Judgement } from '../../../finalizers/judge.ts';
import { ancestorsOf, isTerminating, webhookBackends } from '../../lookup.ts';
import { type Assessed, isOperators, type Situation } from '../../situation.ts';

/** One that only goes on saying what it waits for gets this many times `grace`. */
const MOST_GRACES = 3;

/** When an operator's work on this object counts as stalled. */
function stalledAt({ object, graceMs, activity }: Judgement, { ns }: Assessed, { state }: Situation): number {
  const { deletingSince = Infinity, releasedAt = 0 } = state.histories.get(keyOf(object)) ?? {};
  const since = Math.max(deletingSince, releasedAt, ns.finalizedAt);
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
  const at = work.reduce((latest, one) => Math.max(latest, stalledAt(one, assessed, situation)), 0);
  if (now < at) return [];
  const beganAt = work.reduce((earliest, { object }) => Math.min(earliest, object.deletedAt ?? Infinity), Infinity);
  const named = new Set(work.flatMap(({ object }) => object.content?.references.map((one) => one.name) ?? []));
  const servesAdmission = webhookBackends(state).has(name);
  const isSpare = (object: ClusterObject): boolean => {
    const { pod, resource, createdAt } = object;
    // What was made since is part of the cleanup.
    if (createdAt > beganAt) return false;
    if (!pod) return resource.name === 'persistentvolumeclaims';
    if (pod.claims.length > 0) return true;
    return (
      now >= at + first.graceMs &&
      !servesAdmission &&
      ![object, ...ancestorsOf(object, ns)].some((one) => named.has(one.name) && !one.finalizers.length)
    );
  };
  return [...ns.objects.values().filter(isSpare)];
}
