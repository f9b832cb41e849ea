import type { Failure, Result } from '../../cluster/client/api.ts';
import type { Kind } from '../../cluster/resources/discovery.ts';
import type { Item } from '../../cluster/resources/objects.ts';
import { contentFailure, discoveryFailure, kindsRemaining } from '../../diagnosis/conditions.ts';
import { mayListLater } from '../../diagnosis/refusals.ts';
import { CONTROLLER_FINALIZER, keyOf } from '../../diagnosis/snapshot.ts';
import { type Memory, noteItem, noteItemGone } from '../memory.ts';

/** A controller may get one more pod in before it learns that the namespace is Terminating. */
const LATE_POD_MS = 1500;

/** Whether an inventory waits for this kind. Events are many and hold nothing, and what fails has its own pace. */
const isOwed = ({ listings, listedFrom, inventoryFrom = 0 }: Memory, { name }: Kind): boolean =>
  name !== 'events' && !listings.get(name)?.failure && (listedFrom.get(name) ?? -1) < inventoryFrom;

/** The kinds to list now: all of them for an inventory, and otherwise only those that can hold the namespace. */
export function kindsDue(memory: Memory, kinds: Kind[], now: number): Kind[] {
  const { namespace, items, listings, listedFrom, terminatingSince } = memory;
  const isStuck =
    contentFailure(namespace) ??
    discoveryFailure(namespace) ??
    namespace?.specFinalizers.includes(CONTROLLER_FINALIZER) === false;
  const watched = new Set([...memory.outdated, ...kindsRemaining(namespace)]);
  for (const { kind, finalizers, deletedAt, pod } of items.values()) {
    if (isStuck || finalizers.length > 0 || deletedAt !== undefined || pod) watched.add(kind.name);
  }
  if (terminatingSince && now < terminatingSince + LATE_POD_MS && memory.progressAt > 0) watched.add('pods');
  return kinds.filter((kind) => {
    const listing = listings.get(kind.name);
    const from = listedFrom.get(kind.name) ?? -1;
    if (memory.unconfirmed.has(kind.name)) return false;
    if (listing?.failure) {
      const { at, failure, failures } = listing;
      return now > at + (mayListLater(failure) ? Math.min(100 * 2 ** failures, 10_000) : 5000 * failures);
    }
    if (isOwed(memory, kind)) return true;
    if (!listing) return watched.has(kind.name);
    // A kind that is slow to list is listed less often.
    return watched.has(kind.name) && (memory.outdated.has(kind.name) || now >= listing.at + 3 * (listing.at - from));
  });
}

/** Takes in lists that are now known to be of our namespace. */
export function acceptLists(
  memory: Memory,
  lists: Memory['unconfirmed'],
  kinds: Kind[] | undefined,
  skew: number,
): void {
  const now = Date.now();
  const seen = new Map<string, Set<string>>();
  for (const [kind, list] of lists) {
    if (memory.unconfirmed.get(kind) === list) memory.unconfirmed.delete(kind);
    if (list.startedAt < (memory.listedFrom.get(kind) ?? 0)) continue;
    // The kind itself is gone.
    const items: Result<Item[]> =
      !list.items.ok && isKindGone(list.items.failure) ? { ok: true, value: [] } : list.items;
    const failure = items.ok ? undefined : items.failure;
    const failures = failure ? (memory.listings.get(kind)?.failures ?? 0) + 1 : 0;
    memory.listings.set(kind, { at: now, failure, failures, conversionFailure: list.conversionFailure });
    memory.listedFrom.set(kind, list.startedAt);
    if (!items.ok) continue;
    seen.set(kind, new Set(items.value.map(keyOf)));
    for (const item of items.value) noteItem(memory, item, skew);
  }
  if (seen.size > 0) {
    for (const [key, item] of memory.items)
      if (seen.get(item.kind.name)?.has(key) === false) noteItemGone(memory, item);
  }
  if (memory.inventoryFrom === undefined || !kinds || kinds.some((kind) => isOwed(memory, kind))) return;
  memory.inventoryAt = now;
  memory.inventoryFrom = undefined;
}

/** The API server answers for a path that it does not serve with a Status, or with its router's own words. */
const isKindGone = ({ status, reason, message }: Failure): boolean =>
  status === 404 && (reason !== undefined || message.endsWith(': 404 page not found'));
