import type { Api, Failure, Result } from '../../cluster/client/api.ts';
import type { Kind } from '../../cluster/resources/discovery.ts';
import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import { type Item, listItems } from '../../cluster/resources/objects.ts';
import { isConversionFailure } from '../../diagnosis/refusals.ts';
import { isExtension } from '../../diagnosis/snapshot.ts';
import type { Memory, World } from '../memory.ts';

type Options = Parameters<typeof listItems>[4];

/** A dead conversion webhook either refuses, or says nothing for longer than we wait. */
const mayBeConversion = ({ message, code }: Failure): boolean => isConversionFailure(message) || code === 'ETIMEDOUT';

/** Behind a dead conversion webhook, only the version that the objects are stored at can be read. */
async function listAtStoredVersion(
  api: Api,
  kind: Kind,
  namespace: string,
  options: Options,
): Promise<Result<Item[]> | undefined> {
  for (const version of kind.versions.slice(1)) {
    const list = (await listItems(api, kind, version, [namespace], options)).get(namespace);
    if (list?.ok) return list;
  }
  return undefined;
}

/** Lists one kind in these namespaces, and leaves the lists to be confirmed. */
export async function listKind(api: Api, world: World, kind: Kind, memories: Memory[], common: Options): Promise<void> {
  const startedAt = Date.now();
  const isConverted = kind.versions.length > 1 && !isBuiltInGroup(kind.group) && !isExtension(world, kind);
  const listingOf = ({ listings }: Memory): ReturnType<Memory['listings']['get']> => listings.get(kind.name);
  // What rests on someone's pod may hang for good, and the other kinds must not wait through every retry.
  const isFirst = memories.every((memory) => (listingOf(memory)?.failures ?? 0) < 2);
  const options = {
    ...common,
    isWhole: world.wholeKinds.has(kind.name),
    once: isFirst && (isConverted || isExtension(world, kind)),
  };
  for (const memory of memories) memory.outdated.delete(kind.name);
  const usual = memories.filter((memory) => !listingOf(memory)?.conversionFailure).map(({ target }) => target.name);
  const lists = await listItems(api, kind, kind.versions[0] ?? '', usual, options);
  const again: Memory[] = [];
  const finishing = memories.map(async (memory) => {
    const list = lists.get(memory.target.name);
    const before = listingOf(memory);
    const failure = list ? (list.ok ? undefined : list.failure) : before?.conversionFailure;
    // One timeout may be the network's doing.
    const isSuspect =
      failure && isConverted && mayBeConversion(failure) && (failure.status > 0 || !list || before?.failure);
    const stored = isSuspect ? await listAtStoredVersion(api, kind, memory.target.name, options) : undefined;
    const items = stored ?? list ?? (failure && { ok: false, failure });
    // What a strip may cost is judged by the object itself, so a custom kind with finalizers is read again, whole.
    const isHeld =
      items?.ok && !isBuiltInGroup(kind.group) && items.value.some(({ finalizers }) => finalizers.length > 0);
    if (isHeld && !options.isWhole) again.push(memory);
    else if (items && !options.signal.aborted) {
      memory.unconfirmed.set(kind.name, { items, startedAt, conversionFailure: stored && failure });
    }
  });
  await Promise.all(finishing);
  if (again.length === 0) return;
  world.wholeKinds.add(kind.name);
  await listKind(api, world, kind, again, common);
}
