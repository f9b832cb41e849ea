import type { Api, Failure, Result } from '../../cluster/api.ts';
import type { Kind } from '../../cluster/discovery.ts';
import { type Item, listItems } from '../../cluster/objects.ts';
import { contentFailure, discoveryFailure, kindsRemaining } from '../../diagnosis/conditions.ts';
import { isConversionFailure, mayListLater } from '../../diagnosis/refusals.ts';
import { CONTROLLER_FINALIZER, keyOf } from '../../diagnosis/snapshot.ts';
import { type Memory, noteItem, noteItemGone } from '../memory.ts';

/** A controller may get one more pod in before it learns that the namespace is Terminating. */
const LATE_POD_MS = 1500;

/** Events are many and hold nothing, unless the controller says otherwise. */
const isInventoried = ({ name }: Kind): boolean => name !== 'events';

/** The kinds to list now: all of them for an inventory, and otherwise only those that can hold the namespace. */
export function kindsDue(memory: Memory, kinds: Kind[], now: number): Kind[] {
  const { namespace, items, listings, listedFrom, inventoryFrom, terminatingSince } = memory;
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
    if (isInventoried(kind) && from < (inventoryFrom ?? 0)) return true;
    if (!listing) return watched.has(kind.name);
    if (listing.failure) {
      return (
        now >
        listing.at +
          (mayListLater(listing.failure) ? Math.min(100 * 2 ** listing.failures, 10_000) : 5000 * listing.failures)
      );
    }
    // A kind that is slow to list is listed less often.
    return watched.has(kind.name) && (memory.outdated.has(kind.name) || now >= listing.at + 3 * (listing.at - from));
  });
}

/** Lists one kind. Behind a dead conversion webhook only the stored version can be read, so the others are tried. */
export async function listKind(
  api: Api,
  kind: Kind,
  memories: Memory[],
  options: { signal: AbortSignal; oneByOne: Set<string> },
): Promise<void> {
  const startedAt = Date.now();
  const [preferred = '', ...others] = kind.versions;
  for (const memory of memories) memory.outdated.delete(kind.name);
  const lists = await listItems(
    api,
    kind,
    preferred,
    memories.map(({ target }) => target.name),
    options,
  );
  const finishing = memories.map(async (memory) => {
    const { name } = memory.target;
    let items: Result<Item[]> | undefined = lists.get(name);
    let conversionFailure: Failure | undefined;
    if (items?.ok === false && isConversionFailure(items.failure.message)) {
      for (const version of others) {
        const list = (await listItems(api, kind, version, [name], options)).get(name);
        if (!list?.ok || items.ok) continue;
        conversionFailure = items.failure;
        items = list;
        break;
      }
    }
    if (items && !options.signal.aborted) memory.unconfirmed.set(kind.name, { items, startedAt, conversionFailure });
  });
  await Promise.all(finishing);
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
  const { inventoryFrom, listedFrom } = memory;
  if (inventoryFrom === undefined || !kinds) return;
  if (kinds.some((kind) => isInventoried(kind) && (listedFrom.get(kind.name) ?? -1) < inventoryFrom)) return;
  memory.inventoryAt = now;
  memory.inventoryFrom = undefined;
}

/** The API server answers for a path that it does not serve with a Status, or with its router's own words. */
const isKindGone = ({ status, reason, message }: Failure): boolean =>
  status === 404 && (reason !== undefined || message.endsWith(': 404 page not found'));
