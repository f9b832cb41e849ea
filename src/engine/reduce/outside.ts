import { isDenied } from '../../cluster/client/api.ts';
import { CLAIMS } from '../../cluster/resources/kinds/claim-templates.ts';
import { type Binding, subjectNamespace } from '../../cluster/resources/kinds/rbac.ts';
import { NAMESPACES, type ObjectName, objectNameOf } from '../../cluster/resources/reference.ts';
import { isResourceGone } from '../../cluster/resources/refusers.ts';
import { hasOperatorFinalizer } from '../../finalizers/operated-kinds.ts';
import { isNewer } from '../../inventory/proofs/made-by-job.ts';
import type { Selection } from '../../inventory/select.ts';
import type { Observed } from '../observation.ts';
import { findByproducts } from '../outside/byproducts.ts';
import type { ClusterRecord } from '../state.ts';
import { noteGone, noteObject } from './objects.ts';

/** Marks an object outside our namespaces as one to read. */
export function want({ outside, namespaces }: ClusterRecord, { resource, namespace, name }: ObjectName): void {
  if (namespaces.has(namespace) || resource === NAMESPACES.name) return;
  const key = `${resource} ${namespace}`;
  const collection = outside.collections.get(key) ?? {
    resource,
    namespace,
    names: new Set(),
    unread: new Set(),
    askedAt: 0,
    at: 0,
    failure: undefined,
    failures: 0,
  };
  outside.collections.set(key, collection);
  if (!collection.names.has(name)) collection.unread.add(name);
  collection.names.add(name);
}

/** Without a recorder, new bindings that serve only a job's namespaces are read closely. */
export function noteBindings(state: ClusterRecord, bindings: Binding[]): void {
  const jobs = state.inventory.jobs.filter(({ scope, isRecorded }) => scope !== 'namespaces' && !isRecorded);
  const servesOurs = ({ subjects, namespace }: Binding): boolean =>
    subjects.length > 0 && subjects.every((one) => state.namespaces.has(subjectNamespace(one, namespace) ?? ''));
  for (const binding of jobs.length > 0 ? bindings : []) {
    if (!servesOurs(binding) || !jobs.some((job) => isNewer(job, binding))) continue;
    const { name, namespace = '' } = binding;
    want(state, { resource: `${namespace ? '' : 'cluster'}rolebindings.rbac.authorization.k8s.io`, namespace, name });
  }
}

export function noteUsage({ outside: { usage } }: ClusterRecord, observed: Observed<'usage'>): void {
  const { read, result } = observed;
  usage.set(read.name, { ...observed, failures: result.ok ? 0 : (usage.get(read.name)?.failures ?? 0) + 1 });
}

export function noteReleased(state: ClusterRecord, { read, result }: Observed<'released'>): void {
  state.outside.searches.set(read.name, result.ok || isResourceGone(result.failure) ? undefined : result.failure);
  for (const { namespace, name } of result.ok ? result.value : [])
    want(state, { resource: read.name, namespace, name });
}

export function noteSightings(state: ClusterRecord, { read, result }: Observed<'sightings'>): void {
  const { sightings, byproducts, searches } = state.outside;
  sightings.set(`${read.name} ${read.scope}`, result.ok ? result.value : []);
  // Many jobs may not list Leases, and most have none.
  if (!result.ok && (read.scope || !isDenied(result.failure))) searches.set(read.resource.name, result.failure);
  for (const [{ resource, namespace, name, uid }, byproduct] of findByproducts(state)) {
    byproducts.set(uid, byproduct);
    want(state, { resource: resource.name, namespace, name });
  }
}

export function noteNamed(state: ClusterRecord, { read, askedAt, at, result }: Observed<'named'>): void {
  const { outside } = state;
  const collection = outside.collections.get(`${read.name} ${read.scope}`);
  if (!collection) return;
  const failure = result.ok || isResourceGone(result.failure) ? undefined : result.failure;
  Object.assign(collection, { askedAt, at, failure, failures: failure ? collection.failures + 1 : 0 });
  if (failure) return;
  const found = result.ok ? result.value : [];
  const [asked, seen] = [new Set(read.names), new Set(found.map(({ uid }) => uid))];
  for (const object of outside.objects.values()) {
    const isAsked = object.resource.name === read.name && object.namespace === read.scope && asked.has(object.name);
    if (isAsked && !seen.has(object.uid)) noteGone(state, outside, object, at);
  }
  for (const object of found) {
    if (object.content) state.readWhole.add(read.name);
    if ((outside.changes.get(object.uid)?.at ?? Infinity) <= askedAt) outside.changes.delete(object.uid);
    // A holder that lets go meanwhile takes the owner for still there. It is the hand-over that settles who is last.
    const holders = object.holders ?? outside.objects.get(object.uid)?.holders;
    noteObject(state, outside, holders ? { ...object, holders } : object, { at });
  }
  for (const name of asked) collection.unread.delete(name);
}

export function noteTakenAlong({ outside }: ClusterRecord, all: Selection['takenAlong']): void {
  for (const { object, root } of all) if (object.resource.name === CLAIMS) outside.claimOwners.set(object.uid, root);
  const byRoot = Map.groupBy(all, ({ root }) => root).entries();
  outside.takenAlong = new Map(byRoot.filter(([, some]) => some.some(({ object }) => hasOperatorFinalizer(object))));
}

/** The garbage collector takes no finalizer off. So once an owner's delete has begun, its dependents with one are ours to see through. */
export function followTakenAlong(state: ClusterRecord): void {
  const { takenAlong, objects, gone, byproducts } = state.outside;
  for (const [root, dependents] of takenAlong) {
    if (!gone.has(root) && objects.get(root)?.deletedAt === undefined) continue;
    takenAlong.delete(root);
    for (const { object, job } of dependents) {
      byproducts.set(object.uid, { is: 'owned', job });
      if (hasOperatorFinalizer(object)) want(state, objectNameOf(object));
    }
  }
}
