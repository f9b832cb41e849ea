import type { Metadata } from '../../cluster/resources/metadata.ts';
import type { Namespace } from '../../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { isNamespace, keyOf, type ObjectRef, referenceTo } from '../../cluster/resources/reference.ts';
import type { Change } from '../../cluster/resources/watch.ts';
import { TIMESTAMP_RESOLUTION_MS } from '../../finalizers/timing.ts';
import { isFirstRecord, releaseRecordedIn } from '../../inventory/helm.ts';
import { find, isOpen, namespaceOf } from '../lookup.ts';
import type { ClusterRecord, ContentsRecord, NamespaceRecord } from '../state.ts';
import { isReported, type Step, stepKey } from '../step.ts';

export interface Moment {
  at: number;
  isOurWrite?: boolean;
}

type Versioned = Pick<Metadata, 'resourceVersion'>;

/** Answers can overtake each other. Versions that are not numbers cannot be compared, and the later answer wins. */
const isOlder = (a: Versioned, b: Versioned | undefined): boolean =>
  Number(a.resourceVersion) < Number(b?.resourceVersion);

const isKnown = (change: Change, object: Versioned | undefined): boolean =>
  !change.isDeleted && Number(change.resourceVersion || Number.NaN) <= Number(object?.resourceVersion);

function noteVersion(
  state: ClusterRecord,
  ns: ContentsRecord,
  object: ClusterObject,
  before: ClusterObject | undefined,
  { at: now, isOurWrite }: Moment,
): void {
  const change = ns.changes.get(keyOf(object));
  if (change && isKnown(change, object)) ns.changes.delete(keyOf(object));
  let history = state.histories.get(keyOf(object));
  if (!history) {
    if (object.finalizers.length === 0) return;
    history = { deletingSince: undefined, releasedAt: 0, writes: new Map(), managers: new Map(), liveAt: new Map() };
    state.histories.set(keyOf(object), history);
    ns.incarnations.set(referenceTo(object), (ns.incarnations.get(referenceTo(object)) ?? 0) + 1);
  }
  for (const finalizer of object.finalizers) {
    const managers = object.writers
      .filter((writer) => writer.finalizers.includes(finalizer))
      .map(({ manager }) => manager);
    if (managers.length > 0 || !history.managers.has(finalizer)) history.managers.set(finalizer, managers);
  }
  if (object.deletedAt === undefined) return;
  history.deletingSince ??= now;
  const wasDeleting = before?.deletedAt !== undefined;
  const isReleased = before?.finalizers.some((one) => one !== 'foregroundDeletion' && !object.finalizers.includes(one));
  if (wasDeleting && !isOurWrite && isReleased) history.releasedAt = now;
  for (const { manager, at } of object.writers) {
    if (wasDeleting) {
      if (!before.writers.some((old) => old.manager === manager && old.at === at)) history.writes.set(manager, now);
    } else if (at > object.deletedAt) {
      const latest = Math.min(at + TIMESTAMP_RESOLUTION_MS - state.skew, now);
      history.writes.set(manager, Math.max(history.writes.get(manager) ?? 0, latest));
    }
  }
  // With managed fields switched off, all that shows is that the object changed.
  const hasChanged = wasDeleting && before.resourceVersion !== object.resourceVersion;
  if (hasChanged && !isOurWrite && object.finalizers.length > 0 && object.writers.length === 0 && !object.pod)
    history.writes.set('', now);
}

export function noteObject(state: ClusterRecord, ns: ContentsRecord, object: ClusterObject, moment: Moment): void {
  const before = ns.objects.get(keyOf(object));
  if (state.removed.has(object.uid) || isOlder(object, before)) return;
  noteVersion(state, ns, object, before, moment);
  if (object.deletedAt !== before?.deletedAt) state.changedAt = moment.at;
  // A kubelet's last delete moves the time at which the pod's deletion seems to have begun, and ends its grace period.
  if (before?.pod && before.graceSeconds > 0 && object.graceSeconds === 0) noteStopped(state, before, moment.at);
  else if (before) noteTimeToStop(state, before, moment.at);
  ns.objects.set(keyOf(object), object);
  const namespace = state.namespaces.get(object.namespace);
  if (!namespace || before) return;
  namespace.hadVolumes ||= object.resource.name === 'persistentvolumeclaims';
  namespace.hadReadyPods ||= object.pod?.ready === true && object.deletedAt === undefined;
  if (object.pod) namespace.podNames.add(object.name);
  if (object.pod) namespace.accounts.add(object.pod.account);
  if (object.pod && namespace.fullListAt !== undefined) state.newPodAt = moment.at;
  const release = releaseRecordedIn(object.resource.name, object.name);
  if (release && (isFirstRecord(object.name) || !namespace.releases.has(release)))
    namespace.releases.set(release, object);
}

function noteTimeToStop(
  state: ClusterRecord,
  { name, namespace, deletedAt, finalizers, pod }: ClusterObject,
  at: number,
): void {
  const ns = state.namespaces.get(namespace);
  if (!ns || !pod || deletedAt === undefined || finalizers.length > 0) return;
  const waitedMs = at - Math.max(deletedAt - state.skew, state.startedAt);
  const seconds = Math.min(Math.round(waitedMs / 1000), pod.ownGraceSeconds);
  if (seconds > (ns.slowestPod?.seconds ?? 0)) ns.slowestPod = { name, seconds };
}

/** A pod that stopped within its shortened grace period lost nothing by it, so there is no repair to tell of. */
export function noteStopped(state: ClusterRecord, pod: ClusterObject, at: number): void {
  noteTimeToStop(state, pod, at);
  for (const purpose of ['stop-pod', 'drain'] as const) {
    const key = stepKey(purpose, pod);
    const taken = state.taken.get(key);
    const killedAt = (pod.deletedAt ?? Infinity) - state.skew + pod.graceSeconds * 1000;
    if (!taken || at >= killedAt) continue;
    const { clears: _, ...plain } = taken;
    if (isReported(plain)) state.taken.set(key, plain);
    else state.taken.delete(key);
  }
}

export function noteGone(state: ClusterRecord, ns: ContentsRecord, ref: ObjectRef, at: number): void {
  const key = keyOf(ref);
  const object = ns.objects.get(key);
  if (object?.pod || object?.finalizers.length) ns.progressAt = at;
  if (object?.pod) noteStopped(state, object, at);
  if (ref.uid) state.removed.add(ref.uid);
  state.changedAt = at;
  if (object?.content) state.finalizedAt = at;
  if (object && ns === state.outside) {
    state.outside.gone.set(key, object);
    state.outside.goneAt = at;
  }
  for (const known of [ns.objects, ns.changes, state.histories, state.namespaces.get(ref.namespace)?.unconfirmed])
    known?.delete(key);
}

/** Notes that what we know of an object is out of date, unless we have seen that version already. */
export function noteChange(state: ClusterRecord, change: Change, at: number): void {
  const ns =
    state.namespaces.get(namespaceOf(change.ref)) ??
    (state.outside.objects.has(change.ref.uid) ? state.outside : undefined);
  if (!ns || state.removed.has(change.ref.uid) || isKnown(change, find(state, change.ref))) return;
  ns.changes.set(keyOf(change.ref), { ...change, at });
}

/** A list that was asked for after a change has shown it. */
export function forgetChanges(ns: ContentsRecord, resource: string, askedAt: number): void {
  for (const [key, { ref, at }] of ns.changes)
    if (ref.resource.name === resource && at < askedAt) ns.changes.delete(key);
}

/** Refusals from before a change that may have cured them are tried again at once. */
export function retryNow(state: ClusterRecord, isAffected: (step: Step) => boolean): void {
  for (const attempt of state.attempts.values()) if (attempt.failure && isAffected(attempt.step)) attempt.failures = 0;
}

export function noteNamespace(
  state: ClusterRecord,
  ns: NamespaceRecord,
  namespace: Namespace | undefined,
  moment: Moment,
): void {
  if (!isOpen(ns)) return;
  if (ns.presence === 'unread') ns.wasGoing = !namespace || namespace.deletedAt !== undefined;
  if (namespace?.uid !== ns.ref.uid) {
    ns.presence = namespace ? 'replaced' : 'gone';
    ns.endedAt = state.changedAt = moment.at;
    // Its last pod and the namespace can both go between two lists.
    for (const object of ns.objects.values()) if (object.pod) noteStopped(state, object, moment.at);
    // A parent may have been refused for this one's sake.
    retryNow(state, ({ subject }) => isNamespace(subject));
    return;
  }
  if (isOlder(namespace, ns.namespace)) return;
  noteVersion(state, ns, namespace, ns.namespace, moment);
  ns.presence = 'present';
  ns.namespace = namespace;
  if (namespace.conditions.length > 0) ns.firstPassAt ??= moment.at;
  if (namespace.deletedAt === undefined || ns.terminatingSince !== undefined) return;
  ns.terminatingSince = state.changedAt = moment.at;
  retryNow(state, (step) => step.namespace === ns.ref.name);
}
