import type { ApiResource } from '../../cluster/resources/discovery.ts';
import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { keyOf, NAMESPACES, type ObjectRef } from '../../cluster/resources/reference.ts';
import type { ObjectDecision } from '../../inventory/decision.ts';
import { runsAs } from '../../inventory/needs/needs.ts';
import { queryKey, type UsageQuery } from '../../inventory/needs/usage-queries.ts';
import { indexBy } from '../../inventory/needs/users.ts';
import { ancestorsOf, isExtension, isOpen, OUTSIDE, resourcesIn } from '../lookup.ts';
import { type Read, read } from '../observation.ts';
import type { Deletion, Draft, Proposals, Situation } from '../situation.ts';
import type { ClusterState } from '../state.ts';
import { type Step, step, stepKey, type Write } from '../step.ts';
import { FRESH_SCAN_MS, FRESH_USAGE_MS, LIST_RETRY_LATEST_MS, LIST_RETRY_MS } from '../timing.ts';
import { wait } from '../wait.ts';

const isScan = (query: UsageQuery): boolean => ['owned', 'linked', 'around'].includes(query.for);
const lifeOf = (query: UsageQuery): number => (isScan(query) ? FRESH_SCAN_MS : FRESH_USAGE_MS);

export function usageRead(state: ClusterState, query: UsageQuery): Read {
  const isScanned = ({ name, group, isClusterScoped }: ApiResource): boolean =>
    !['events', NAMESPACES.name].includes(name) &&
    !isExtension(state, group) &&
    (query.for !== 'around' || isClusterScoped === true || !isBuiltInGroup(group));
  const resources = resourcesIn(state).filter((resource) =>
    isScan(query) ? isScanned(resource) : resource.name === query.resource,
  );
  const { at = 0, failures = 0 } = state.outside.usage.get(queryKey(query)) ?? {};
  const notBefore = failures && at + Math.min(LIST_RETRY_MS * 2 ** failures, LIST_RETRY_LATEST_MS);
  return read('usage', { name: queryKey(query), query, resources, notBefore });
}

/** The queries that were last asked before `from`, and with `now` those whose answers are older than half their life. */
function staleAmong(
  state: ClusterState,
  { queries }: ObjectDecision,
  from: (query: UsageQuery) => number,
  now?: number,
): UsageQuery[] {
  return queries.filter((query) => {
    const reading = state.outside.usage.get(queryKey(query));
    return reading && (reading.askedAt < from(query) || (now !== undefined && now > reading.at + lifeOf(query) / 2));
  });
}

/** For what depends on a namespace: that one, whose name must not have been taken again. */
function backendOf(state: ClusterState, { object, reason }: Deletion): ObjectRef | undefined {
  const name = reason === 'release' ? object.release?.namespace : reason === 'binding' && object.pointsAt?.[0];
  return state.namespaces.get(name || '')?.ref;
}

/** A controller makes dependents for these, which must not be orphaned. */
const hasController = ({ resource: { group, name } }: ClusterObject): boolean =>
  !isBuiltInGroup(group) ||
  ['apps', 'batch'].includes(group) ||
  ['pods', 'services', 'endpoints', 'replicationcontrollers'].includes(name);

function removal(state: ClusterState, deletion: Deletion): Step {
  const { object, reason, queries } = deletion;
  const readings = queries.map((query) => ({ query, reading: state.outside.usage.get(queryKey(query)) }));
  // A workload then stays until its pods are gone, which is what the objects after it wait for.
  const isWorkload = runsAs(object) !== undefined;
  // What we could not see, we must not take along.
  const mayOwnUnseen = !hasController(object) && readings.some(({ reading }) => reading?.result.isPartial);
  const propagationPolicy = isWorkload ? 'Foreground' : mayOwnUnseen ? 'Orphan' : 'Background';
  const write: Write = { verb: 'delete', options: { propagationPolicy } };
  return step('remove', object, OUTSIDE, write, {
    reason,
    resourceVersion: object.resourceVersion,
    expiresAt: Math.min(...readings.map(({ query, reading }) => (reading?.at ?? 0) + lifeOf(query))),
    backend: backendOf(state, deletion),
  });
}

/** After a conflict it may name a namespace that is newer than our list of them. */
function conflictAt(state: ClusterState, object: ClusterObject): number {
  const attempt = object.release || object.pointsAt ? state.attempts.get(stepKey('remove', object)) : undefined;
  return attempt?.failure?.status === 409 ? attempt.at : 0;
}

/** Deletes what the gate lets go outside the namespaces, on answers that are fresh and at the version that it judged. */
export function* outside({ state, now, outside, selection }: Situation, { waits }: Draft): Proposals {
  const { closedAt, policy, namespaces } = state;
  const wanted = new Map<string, UsageQuery>(outside.unasked.map((query) => [queryKey(query), query]));
  const want = (queries: UsageQuery[]): void => queries.forEach((query) => void wanted.set(queryKey(query), query));
  // An answer counts only if it was asked for after the namespaces had gone, which takes seconds at least.
  const areGone = !namespaces.values().some(isOpen);
  const endedAt = areGone ? namespaces.values().reduce((latest, ns) => Math.max(latest, ns.endedAt ?? 0), 0) : 0;
  const undeleted = outside.pending.filter(({ object }) => object.deletedAt === undefined);
  // An owner that goes before what it owns takes that along, so the answers on those must be as fresh as its own.
  const owned = indexBy(undeleted, ({ object }) => [...ancestorsOf(object, state.outside)].map(keyOf));
  function withOwned(deletion: Deletion): Deletion {
    const dependents = owned.get(keyOf(deletion.object));
    if (!dependents) return deletion;
    const all = [deletion, ...dependents].flatMap(({ queries }) => queries);
    return { ...deletion, queries: [...new Map(all.map((query) => [queryKey(query), query])).values()] };
  }
  let isBusy = false;
  for (const deletion of undeleted.map(withOwned).sort((a, b) => b.object.createdAt - a.object.createdAt)) {
    const { object } = deletion;
    if (policy.dryRun) yield removal(state, deletion);
    else if (!outside.isDecided) yield wait(object, 'deletion', { is: 'uninspected' });
    else if (!waits.has(keyOf(object))) {
      isBusy = true;
      const from = (query: UsageQuery): number => Math.max(endedAt, isScan(query) ? 0 : conflictAt(state, object));
      const proposed = removal(state, deletion);
      want(staleAmong(state, deletion, from, now));
      if (staleAmong(state, deletion, from).length === 0 && now < (proposed.expiresAt ?? 0)) yield proposed;
    }
  }
  // What stays for another's sake gets a last look, as that other may have gone with what we deleted.
  const isOver = !policy.dryRun && !isBusy && areGone;
  for (const decision of isOver ? selection.objects.filter(({ is }) => is === 'keep') : []) {
    const stale = staleAmong(state, decision, () => Math.max(endedAt, state.outside.goneAt));
    want(stale);
    if (stale.length > 0) yield wait(decision.object, 'deletion', { is: 'last-look' });
  }
  if (closedAt === undefined) for (const query of wanted.values()) yield usageRead(state, query);
}
