import { isDenied } from '../../cluster/client/api.ts';
import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import type { List } from '../../cluster/resources/pages.ts';
import { keyOf, NAMESPACES } from '../../cluster/resources/reference.ts';
import { isResourceGone } from '../../cluster/resources/refusers.ts';
import type { Reading } from '../../finalizers/evidence.ts';
import { namespacedResources } from '../lookup.ts';
import type { Observed } from '../observation.ts';
import { isOwed } from '../reads/contents.ts';
import type { ClusterRecord, NamespaceRecord } from '../state.ts';
import { forgetChanges, noteGone, noteNamespace, noteObject } from './objects.ts';

function endFullList(state: ClusterRecord, ns: NamespaceRecord, at: number): void {
  const resources = namespacedResources(state);
  if (ns.fullListFrom === undefined || ns.presence !== 'present' || ns.unconfirmed.size > 0 || !resources) return;
  if (resources.some((resource) => isOwed(ns, resource))) return;
  ns.fullListAt = at;
  ns.fullListFrom = undefined;
}

export function noteFullList(state: ClusterRecord, { read, at }: Observed<'full-list'>): void {
  const ns = state.namespaces.get(read.scope);
  if (ns) ns.fullListFrom ??= at;
}

export function noteList(state: ClusterRecord, { read, askedAt, at, result }: Observed<'objects'>): void {
  const ns = state.namespaces.get(read.scope);
  if (!ns) return;
  const { name, group } = read.resource;
  const list: List<ClusterObject> =
    !result.list.ok && isResourceGone(result.list.failure) ? { ok: true, value: [] } : result.list;
  const failure = list.ok ? undefined : list.failure;
  const failures = failure ? (ns.listings.get(name)?.failures ?? 0) + 1 : 0;
  const { conversionFailure } = result;
  const listing = { askedAt, at, failure, failures, conversionFailure, resourceVersion: list.resourceVersion };
  ns.listings.set(name, listing);
  // What a strip may cost is judged by the object itself, so a custom resource with finalizers is listed again, whole.
  const isCustomMetadata = !read.hasContent && !isBuiltInGroup(group);
  if (list.ok && isCustomMetadata && list.value.some(({ finalizers }) => finalizers.length > 0)) {
    state.readWhole.add(name);
    listing.askedAt = -1;
    return;
  }
  forgetChanges(ns, name, askedAt);
  if (list.ok) {
    const seen = new Set(list.value.map(keyOf));
    for (const object of list.value) {
      const key = keyOf(object);
      if (object.uid && ns.objects.has(key)) noteObject(state, ns, object, { at });
      else if (!state.removed.has(object.uid))
        ns.unconfirmed.set(key, { object, at: ns.unconfirmed.get(key)?.at ?? at });
    }
    const known = [...ns.objects.values(), ...ns.unconfirmed.values().map(({ object }) => object)];
    for (const object of known)
      if (object.resource.name === name && !seen.has(keyOf(object))) noteGone(state, ns, object, at);
  }
  endFullList(state, ns, at);
}

export function noteNamespaceRead(state: ClusterRecord, { read, askedAt, at, result }: Observed<'namespace'>): void {
  const ns = state.namespaces.get(read.scope);
  if (!ns) return;
  ns.read = { askedAt, at };
  ns.unansweredSince = undefined;
  forgetChanges(ns, NAMESPACES.name, askedAt);
  if (!result.ok) {
    const { failure } = result;
    const isSame = ns.unreadable && isDenied(ns.unreadable.failure) === isDenied(failure);
    ns.unreadable = { failure, since: (isSame && ns.unreadable?.since) || at };
    return;
  }
  ns.unreadable = undefined;
  noteNamespace(state, ns, result.value, { at });
  if (ns.presence !== 'present') return;
  for (const [key, seen] of ns.unconfirmed) {
    if (seen.at > askedAt) continue;
    ns.unconfirmed.delete(key);
    noteObject(state, ns, seen.object, { at });
  }
  endFullList(state, ns, at);
}

/** What was known stays better than a failure. */
export const unlessFailed = <T>(reading: Reading<T>, known: Reading<T> | undefined): Reading<T> =>
  !reading.result.ok && known?.result.ok ? { ...reading, result: known.result } : reading;

export function noteDiscovery(state: ClusterRecord, observed: Observed<'discovery'>): void {
  const { at, result } = observed;
  state.discovery = unlessFailed(observed, state.discovery);
  const names = new Set(namespacedResources(state)?.map(({ name }) => name));
  for (const ns of state.namespaces.values()) {
    if (result.ok) {
      for (const name of ns.listings.keys()) if (!names.has(name)) ns.listings.delete(name);
      for (const object of ns.objects.values()) if (!names.has(object.resource.name)) noteGone(state, ns, object, at);
    }
    endFullList(state, ns, at);
  }
}
