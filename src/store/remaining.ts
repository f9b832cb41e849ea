import type { NamespaceId } from '../cluster/resources/namespaces.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import { NAMESPACES } from '../cluster/resources/reference.ts';
import type { InventoryEntry, JobInventory, NamespaceEntry } from '../inventory/inventory.ts';
import type { Marker } from '../marks/format.ts';
import type { Scope } from '../settings/settings.ts';
import { mergeProtections } from '../settings/settings.ts';
import type { Job } from './job-file.ts';
import type { Journal, RecordedObject } from './journal.ts';

// What is left to do, as pure functions of the journal.

const isSettled = (outcome: string | undefined): boolean => outcome === 'deleted' || outcome === 'kept';

/** What the job created that no step has taken up. Only under `scope: created` does every object have to be. */
export function untouchedIn(
  journal: Journal,
  scope: Scope,
  handled: ReadonlySet<string> = new Set(),
  claimed: string[] = [],
): { namespaces: NamespaceId[]; objects: RecordedObject[] } {
  // Of a name that was created twice, only the last can still be there.
  const latest = new Map(journal.namespaces.values().map((namespace) => [namespace.name, namespace]));
  const isDue = ({ uid, namespace }: RecordedObject): boolean =>
    scope === 'created' &&
    !latest.has(namespace) &&
    !claimed.includes(namespace) &&
    !isSettled(journal.outcomes?.get(uid)) &&
    !handled.has(uid);
  return {
    namespaces: [...latest.values()].filter(({ uid }) => !journal.outcomes?.has(uid) && !handled.has(uid)),
    objects: [...journal.objects.values()].filter(isDue),
  };
}

/** Whether a `finish` has left nothing known to do. */
export function isFinished(journal: Journal, scope: Scope): boolean {
  const { namespaces, objects } = untouchedIn(journal, scope);
  const isAnyBlocked = journal.outcomes?.values().some((outcome) => outcome === 'blocked') ?? true;
  return !isAnyBlocked && namespaces.length + objects.length === 0;
}

/** Whether an earlier step was cut short, or left something, so that objects may be marked that nothing else shows. */
export const wasLeftUnfinished = ({ begun, outcomes = new Map() }: Journal): boolean =>
  begun.keys().some((uid) => !outcomes.has(uid)) || !outcomes.values().every(isSettled);

/** The other jobs' namespaces and objects that the job holds, and that no step has let go of. */
export const holdsIn = ({
  holding,
  outcomes,
}: Journal): (ObjectId & { owner: string; pullRequest?: number | undefined })[] =>
  [...holding.values()].filter(({ uid }) => !isSettled(outcomes?.get(uid)));

export const heldNamespaces = (journal: Journal): string[] =>
  holdsIn(journal).flatMap(({ resource, name }) => (resource === NAMESPACES.name ? [name] : []));

/** The job as its marks describe it. Its recorder did not see what an earlier job made for a namespace that it took over. */
export const markerOf = (job: Job, { isRecorded, tookOver }: Journal): Job & Marker => ({
  ...job,
  isRecorded: isRecorded && tookOver.length === 0,
});

export interface JobRound {
  /** All that the job claims now. */
  claimed: NamespaceEntry[];
  /** The objects that an earlier step marked to follow them. */
  followers?: InventoryEntry[];
  /** The UIDs that earlier rounds of this step took up. */
  handled?: ReadonlySet<string>;
  /** The post step does not try again on a namespace that a `finish` left blocked. */
  isLast?: boolean;
  kept?: string | undefined;
}

/** What of a job is still to be torn down. `job` has the settings of this step. */
export function remainingOf(job: Job, journal: Journal, round: JobRound): JobInventory {
  const { claimed, followers = [], handled = new Set(), isLast, kept } = round;
  const { scope } = job.settings;
  const outcomeOf = (uid: string): string | undefined => journal.outcomes?.get(uid);
  const isDue = ({ uid, seen }: NamespaceEntry): boolean =>
    !handled.has(uid) && (!outcomeOf(uid) || (seen !== undefined && (!isLast || outcomeOf(uid) === 'kept')));
  const [due, others] = [claimed.filter(isDue), claimed.filter((entry) => !isDue(entry))];
  // A second try at a namespace needs to know all that is the job's own.
  const isRetry = due.some(({ uid }) => outcomeOf(uid) === 'blocked');
  const byUid = new Map<string, InventoryEntry>(
    journal.objects.entries().map(([uid, object]) => [uid, { ...object, source: 'recorder' }]),
  );
  for (const follower of followers)
    byUid.set(follower.uid, { ...byUid.get(follower.uid), ...follower, pointsAt: byUid.get(follower.uid)?.pointsAt });
  const isResumed = handled.size === 0 && !kept && scope !== 'namespaces' && wasLeftUnfinished(journal);
  const gone = isResumed ? others.filter(({ seen }) => !seen) : [];
  const marker = markerOf(job, journal);
  return {
    ...mergeProtections(job.settings),
    ...{ scope, kept, marker, isRecorded: marker.isRecorded === true },
    namespaces: [...due, ...gone.map((entry) => ({ ...entry, source: 'earlier' as const }))],
    others: others.filter((entry) => !gone.includes(entry)).map(({ name }) => name),
    holds: heldNamespaces(journal),
    objects: [...byUid.values()].filter(({ uid }) => !handled.has(uid) && (isRetry || !isSettled(outcomeOf(uid)))),
    wasThere: journal.wasThere,
    created: journal.created,
    since: Math.min(job.startedAt, ...journal.tookOver.map(({ since }) => since)),
    isAwaitingNamespace: others.some(({ uid, seen }) => seen && outcomeOf(uid) === 'blocked'),
  };
}
