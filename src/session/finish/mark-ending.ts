import { isDeepStrictEqual } from 'node:util';
import { pause } from '../../clock/pause.ts';
import type { Namespace } from '../../cluster/resources/namespaces.ts';
import { keyOfName } from '../../cluster/resources/reference.ts';
import { isRefusal } from '../../cluster/resources/refusers.ts';
import type { NamespaceDecision } from '../../inventory/decision.ts';
import type { InventoryEntry, JobInventory } from '../../inventory/inventory.ts';
import { endingOf, marksFor, marksForObject, OWNER_LABEL, readOwnership } from '../../marks/format.ts';
import type { MarkedObject } from '../../marks/search.ts';
import { createMarkWriter, idOfNamespace } from '../../marks/writer.ts';
import type { Note } from '../../report/model.ts';
import { warning } from '../../report/model.ts';
import { namesText } from '../../report/render/document.ts';
import { mergeProtections } from '../../settings/settings.ts';
import type { RecordedObject } from '../../store/journal.ts';
import type { Session } from '../session.ts';
import { untilTimeout, WRITING_MARKS_MS } from '../time-budget.ts';
import type { JobEnd, Turn } from '../turn.ts';

/** One that stays for another reason than `cleanup` or a broken policy gets no marks. Those that it has must learn what now protects it. */
function toMark(decision: NamespaceDecision, id: string): Namespace[] {
  const { seen } = decision.entry;
  const isOurs =
    decision.is !== 'keep' ||
    ['cleanup', 'unreadable-policy'].includes(decision.reason.is) ||
    seen?.labels[OWNER_LABEL] === id;
  return seen && isOurs ? [seen] : [];
}

/** What is about to go must not cost the teardown its time. On what stays, old marks would mislead a sweep. */
const awaitMarks = (marking: Promise<unknown>, mayStay: boolean, { signal }: Session): Promise<unknown> =>
  mayStay ? marking : pause(WRITING_MARKS_MS, signal, marking);

/**
 * Labels what is not labelled yet, so that a sweep can take over if this process is killed. Returns the function
 * that tells what has been refused by then.
 */
export async function markNamespaces(
  { cluster, settings, session }: Turn,
  { marker, kept, isOwnCluster }: JobInventory,
  decisions: NamespaceDecision[],
): Promise<() => Note[]> {
  const refusals: { name: string; message: string; isLabelled: boolean }[] = [];
  const [write, signal] = [createMarkWriter(cluster.api, settings.dryRun), untilTimeout(settings, session)];
  const marking = decisions
    .flatMap((decision) => (isOwnCluster && !kept ? [] : toMark(decision, marker.id)))
    .map(async (seen) => {
      const marks = marksFor(marker, seen.name, seen.createdAt + 1000, endingOf(settings, kept !== undefined));
      const differs = ([key, value]: [string, string | null]): boolean =>
        !key.endsWith('/expires') && ({ ...seen.labels, ...seen.annotations }[key] ?? null) !== value;
      const { failure } = Object.entries({ ...marks.labels, ...marks.annotations }).some(differs)
        ? await write(idOfNamespace(seen), marks, signal)
        : {};
      if (failure && isRefusal(failure))
        refusals.push({ name: seen.name, message: failure.message, isLabelled: readOwnership(seen) !== undefined });
    });
  await awaitMarks(
    Promise.all(marking),
    decisions.some(({ is }) => is === 'keep'),
    session,
  );
  return () => {
    const unlabelled = refusals.filter(({ isLabelled }) => !isLabelled);
    const [first] = unlabelled.length > 0 || !kept ? unlabelled : refusals;
    if (!first) return [];
    if (first.isLabelled)
      return [warning(`A sweep will not know how this job ended. Marking ${first.name} failed: ${first.message}`)];
    const all = namesText(
      unlabelled.map(({ name }) => name),
      3,
    );
    return [warning(`Could not label ${all}, so a sweep will miss whatever this job leaves: ${first.message}`)];
  };
}

/**
 * Brings the marks on a job's objects up to date with how it ends, so that a sweep treats them as it treats its
 * namespaces. If `cleanup` keeps them under `scope: created`, `present` has those that are still there.
 */
export async function markObjects(
  { cluster, settings, session }: Turn,
  { tracked, kept }: JobEnd,
  { objects, wasThere, marker, scope }: JobInventory,
  outside: (RecordedObject | MarkedObject)[],
): Promise<{ present: InventoryEntry[]; notes: Note[] }> {
  const ending = endingOf(settings, kept !== undefined);
  const isStale = !isDeepStrictEqual(
    marksForObject(marker, '', ending),
    marksForObject({ ...marker, settings: tracked.settings }, ''),
  );
  const [isWide, isListing] = [
    [scope, tracked.settings.scope].includes('created'),
    kept !== undefined && scope === 'created',
  ];
  const ids = new Map(outside.map((one) => [one.uid, one]));
  const [write, signal] = [createMarkWriter(cluster.api, settings.dryRun), untilTimeout(settings, session)];
  const [gone, refusals] = [new Set<string>(), [] as string[]];
  const own = objects.filter((one) => ids.has(one.uid) && !wasThere.has(keyOfName(one)));
  const marking = own.map(async ({ uid }) => {
    const object = ids.get(uid) as RecordedObject | MarkedObject;
    const isWriting = isStale && (isWide || 'source' in object || object.isFor !== undefined);
    if (!isWriting && !isListing) return;
    const { metadata, failure } = await write(object, isWriting ? marksForObject(marker, uid, ending) : {}, signal);
    if (!metadata && !failure) gone.add(uid);
    if (failure && isWriting) refusals.push(`${object.resource}/${object.name}: ${failure.message}`);
  });
  const mayStay =
    kept !== undefined ||
    scope !== 'created' ||
    !isDeepStrictEqual(mergeProtections(settings), mergeProtections(tracked.settings));
  await awaitMarks(Promise.all(marking), mayStay, session);
  return {
    present: isListing ? own.filter(({ uid }) => !gone.has(uid)) : [],
    notes:
      mayStay && refusals.length > 0
        ? [warning(`A sweep will not know how this job ended. Could not mark ${refusals[0]}`)]
        : [],
  };
}
