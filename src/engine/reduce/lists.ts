import { isDenied } from '../../cluster/client/api.ts';
import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import type { List } from '../../cluster/resources/pages.ts';
import { keyOf, NAMESPACES } from '../../cluster/resources/reference.ts';
import { isResourceGone } from '../../cluster/resources/refusers.ts';
import { namespacedResources } from '../lookup.ts';
import type { Answered } from '../observation.ts';
import { isOwed } from '../reads/inventory.ts';
import type { ClusterRecord, NamespaceRecord } from '../state.ts';
import { forgetChanges, noteGone, noteNamespace, noteObject } from './objects.ts';

function endInventory(state: ClusterRecord, home: NamespaceRecord, at: number): void {
  const resources = namespacedResources(state);
  if (home.inventoryFrom === undefined || home.presence !== 'present' || home.unconfirmed.size > 0 || !resources)
    return;
  if (resources.some((resource) => isOwed(home, resource))) return;
  home.inventoryAt = at;
  home.inventoryFrom = undefined;
}

export function noteList(
  state: ClusterRecord,
  home: NamespaceRecord,
  { read, askedAt, answer }: Answered<'objects'>,
  at: number,
): void {
  const { name, group } = read.resource;
  const list: List<ClusterObject> =
    !answer.list.ok && isResourceGone(answer.list.failure) ? { ok: true, value: [] } : answer.list;
  const failure = list.ok ? undefined : list.failure;
  const failures = failure ? (home.listings.get(name)?.failures ?? 0) + 1 : 0;
  const listing = {
    askedAt,
    at,
    failure,
    failures,
    conversionFailure: answer.conversionFailure,
    resourceVersion: list.resourceVersion,
  };
  home.listings.set(name, listing);
  // What a strip may cost is judged by the object itself, so a custom resource with finalizers is listed again, whole.
  if (
    list.ok &&
    !read.hasContent &&
    !isBuiltInGroup(group) &&
    list.value.some(({ finalizers }) => finalizers.length > 0)
  ) {
    state.readWhole.add(name);
    listing.askedAt = -1;
    return;
  }
  forgetChanges(home, name, askedAt);
  if (list.ok) {
    const seen = new Set(list.value.map(keyOf));
    for (const object of list.value) {
      const key = keyOf(object);
      if (object.uid && home.objects.has(key)) noteObject(state, home, object, { at });
      else if (!state.removed.has(object.uid))
        home.unconfirmed.set(key, { object, at: home.unconfirmed.get(key)?.at ?? at });
    }
    const known = [...home.objects.values(), ...home.unconfirmed.values().map(({ object }) => object)];
    for (const object of known)
      if (object.resource.name === name && !seen.has(keyOf(object))) noteGone(state, home, object, at);
  }
  endInventory(state, home, at);
}

export function noteNamespaceRead(
  state: ClusterRecord,
  home: NamespaceRecord,
  { askedAt, answer }: Answered<'namespace'>,
  at: number,
): void {
  home.read = { askedAt, at };
  home.unansweredSince = undefined;
  forgetChanges(home, NAMESPACES.name, askedAt);
  if (!answer.ok) {
    const { failure } = answer;
    const isSame = home.unreadable && isDenied(home.unreadable.failure) === isDenied(failure);
    home.unreadable = { failure, since: (isSame && home.unreadable?.since) || at };
    return;
  }
  home.unreadable = undefined;
  noteNamespace(state, home, answer.value, { at });
  if (home.presence !== 'present') return;
  for (const [key, seen] of home.unconfirmed) {
    if (seen.at > askedAt) continue;
    home.unconfirmed.delete(key);
    noteObject(state, home, seen.object, { at });
  }
  endInventory(state, home, at);
}

export function noteDiscovery(state: ClusterRecord, { askedAt, answer }: Answered<'discovery'>, at: number): void {
  // What was known stays better than a failure.
  const known = state.discovery?.result;
  state.discovery = { askedAt, at, result: !answer.ok && known?.ok ? known : answer };
  const names = new Set(namespacedResources(state)?.map(({ name }) => name));
  for (const home of state.namespaces.values()) {
    if (answer.ok) {
      for (const name of home.listings.keys()) if (!names.has(name)) home.listings.delete(name);
      for (const object of home.objects.values())
        if (!names.has(object.resource.name)) noteGone(state, home, object, at);
    }
    endInventory(state, home, at);
  }
}
