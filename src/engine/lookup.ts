import { type Failure, isDenied } from '../cluster/client/api.ts';
import { isTransient } from '../cluster/client/retry.ts';
import { type ApiResource, resourcesOf } from '../cluster/resources/discovery.ts';
import { backendOf } from '../cluster/resources/kinds/webhooks.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { isNamespace, keyOf, type ObjectRef } from '../cluster/resources/reference.ts';
import { isRefusal, mayListLater, refusersIn } from '../cluster/resources/refusers.ts';
import type { Reading } from '../finalizers/evidence.ts';
import { accountOf } from '../finalizers/grants.ts';
import type { Question } from '../finalizers/signal.ts';
import { queryKey, type UsageQuery } from '../inventory/needs/usage-queries.ts';
import type { ClusterState, Contents, NamespaceState } from './state.ts';
import { type Purpose, stepKey } from './step.ts';
import { FRESH_FULL_LIST_MS, HANG_MS, WARM_UP_MS } from './timing.ts';

const DENIED_FOR_GOOD_TRIES = 6;
/** An error that has come this often in a row is the server's answer, and no accident. */
const STANDING_TRIES = 4;

/** Stands for a namespace's name where a step or a finding is about an object outside our namespaces. */
export const OUTSIDE = '';

export function valueOr<T>(reading: Pick<Reading<T>, 'result'> | undefined, fallback: T): T {
  return reading?.result.ok ? reading.result.value : fallback;
}

export const failureIn = (reading: Pick<Reading<unknown>, 'result'> | undefined): Failure | undefined =>
  reading?.result.ok === false ? reading.result.failure : undefined;

/** Every kind of the cluster, as far as it has said. */
export const resourcesIn = ({ discovery }: ClusterState): ApiResource[] => resourcesOf(discovery?.result);

export const findResource = (state: ClusterState, name: string): ApiResource | undefined =>
  resourcesIn(state).find((one) => one.name === name);

/** The namespace of the ServiceAccount that we are logged in as, if it is one. */
export const ownAccountNamespace = ({ self }: ClusterState): string | undefined =>
  accountOf(valueOr(self, undefined)?.user)?.namespace;

/** The namespace that an object is in, or that it is. */
export const namespaceOf = (ref: ObjectRef): string => (isNamespace(ref) ? ref.name : ref.namespace);

export const contentsOf = (state: ClusterState, ref: ObjectRef): Contents =>
  state.namespaces.get(namespaceOf(ref)) ?? state.outside;

/** The object as last seen; undefined if it is gone. */
export const find = (state: ClusterState, ref: ObjectRef): ClusterObject | undefined =>
  isNamespace(ref) ? state.namespaces.get(ref.name)?.namespace : contentsOf(state, ref).objects.get(keyOf(ref));

export const isOpen = (ns: NamespaceState | undefined): boolean =>
  ns?.presence === 'unread' || ns?.presence === 'present';

/** Its first full list is still to come. */
export const isUnlisted = (ns: NamespaceState | undefined): boolean =>
  isOpen(ns) && ns?.fullListAt === undefined && !ns?.unreadable;

export const isTerminating = ({ namespace }: NamespaceState): boolean => namespace?.deletedAt !== undefined;

export const hasRunningPods = ({ objects }: NamespaceState): boolean =>
  objects.values().some(({ pod }) => pod?.phase === 'Running');

export const hasFreshFullList = ({ fullListAt = 0 }: NamespaceState, now: number): boolean =>
  fullListAt > now - FRESH_FULL_LIST_MS;

/** While the namespace itself cannot be read, a list that fails in it is no cause of its own. */
export const isAnswering = ({ unreadable, unansweredSince = Infinity }: NamespaceState, now: number): boolean =>
  !unreadable && now < unansweredSince + HANG_MS;

/** When a namespace that we may not read counts as lost to us. */
export const deniedForGoodAt = ({ unreadable }: NamespaceState): number =>
  unreadable && isDenied(unreadable.failure) ? unreadable.since + WARM_UP_MS + 1000 : Infinity;

/** Whether nothing more can be done or learned. */
export function isSettled(state: ClusterState, ns: NamespaceState, now: number): boolean {
  if (!isOpen(ns) || now >= deniedForGoodAt(ns)) return true;
  const { failure, failures = 0 } =
    state.attempts.get(stepKey('delete-namespace', ns.ref)) ??
    state.attempts.get(stepKey('dry-run-namespace', ns.ref)) ??
    {};
  return !isTerminating(ns) && failure !== undefined && isDenied(failure) && failures >= DENIED_FOR_GOOD_TRIES;
}

/** Whether a step is not expected to work for now. A fault on the way, or one error of the server's, is no such thing. */
export function wasRefused(state: ClusterState, purpose: Purpose, ref: ObjectRef, finalizer?: string): boolean {
  const attempt = state.everFailed.has(keyOf(ref)) ? state.attempts.get(stepKey(purpose, ref, finalizer)) : undefined;
  const failure = attempt?.failure;
  if (!attempt || !isRefusal(failure)) return false;
  return (
    refusersIn(failure.message).length > 0 ||
    (!isTransient(failure) && (failure.status < 500 || attempt.refusals >= STANDING_TRIES))
  );
}

/** Whether a dry run has shown that the namespace's delete would be accepted. */
export function mayBeDeleted(state: ClusterState, namespace: ObjectRef): boolean {
  const trial = state.attempts.get(stepKey('dry-run-namespace', namespace));
  return trial !== undefined && !trial.failure;
}

export const isDeletionRefused = (state: ClusterState, ns: NamespaceState): boolean =>
  ns.presence === 'present' &&
  !isTerminating(ns) &&
  (wasRefused(state, 'dry-run-namespace', ns.ref) || wasRefused(state, 'delete-namespace', ns.ref));

/** Whether we have stopped trying to remove an object outside the namespaces, so that others need not wait for it. */
export function isGivenUp(state: ClusterState, object: ClusterObject): boolean {
  const isRefusedForGood = (purpose: Purpose, finalizer?: string): boolean =>
    wasRefused(state, purpose, object, finalizer) &&
    (state.attempts.get(stepKey(purpose, object, finalizer))?.failures ?? 0) >= STANDING_TRIES;
  return object.deletedAt === undefined
    ? isRefusedForGood('remove')
    : object.finalizers.some((finalizer) => isRefusedForGood('strip', finalizer));
}

/** The resources that can hold a namespace; undefined until the cluster has said, or has refused to. */
export function namespacedResources({ discovery }: ClusterState): ApiResource[] | undefined {
  const result = discovery?.result;
  return result?.ok ? result.value.namespaced : result && isDenied(result.failure) ? [] : undefined;
}

/** Whether a Service serves this group, in place of the API server. Such an API may hang, or ignore a dry run. */
export const isExtension = (state: ClusterState, group: string): boolean =>
  valueOr(state.apiServices, []).some(({ spec }) => spec.group === group);

/** The namespaces from which admission webhooks are served. */
export const webhookBackends = ({ webhooks }: ClusterState): Set<string | undefined> =>
  new Set(valueOr(webhooks, []).flatMap(({ entries }) => entries.map(backendOf)));

/** Whether what a Service in this namespace served is ours to remove: we were to delete it, and it is going or gone. */
export const isBackendGoing = (ns: NamespaceState | undefined): boolean =>
  ns?.presence === 'gone' || ns?.presence === 'deleting' || (ns?.presence === 'present' && isTerminating(ns));

/** Its owners in the namespace, theirs, and so on. */
export function ancestorsOf(object: ClusterObject, { objects }: Pick<NamespaceState, 'objects'>): Set<ClusterObject> {
  const found = new Set([object]);
  for (const { owners } of found) {
    for (const { uid } of owners) {
      const owner = objects.get(uid);
      if (owner) found.add(owner);
    }
  }
  found.delete(object);
  return found;
}

/** A list that failed for now is no answer, until it has done so this often. */
export function isUsageOwed({ outside }: ClusterState, query: UsageQuery, tries: number): boolean {
  const reading = outside.usage.get(queryKey(query));
  return !reading || (!reading.result.ok && mayListLater(reading.result.failure) && reading.failures < tries);
}

/** The same for a question however often it is asked. */
export const questionKey = ({ namespace, resource, finalizer, managers }: Question): string =>
  `${namespace} ${resource.name} ${finalizer} ${managers}`;
