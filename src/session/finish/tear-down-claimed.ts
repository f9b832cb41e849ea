import { restoreUrgent } from '../../changes/end-changes.ts';
import { namespaceKey } from '../../cluster/resources/fields/spec-names.ts';
import { keyOfName } from '../../cluster/resources/reference.ts';
import { findByAge } from '../../creates/find-by-age.ts';
import { findInstalled } from '../../creates/find-installed.ts';
import { findSubnamespaces } from '../../creates/find-subnamespaces.ts';
import { lookUpLostCreates } from '../../creates/look-up-lost.ts';
import type { NamespaceDecision } from '../../inventory/decision.ts';
import { isProtected } from '../../inventory/filters/protected.ts';
import type { JobInventory } from '../../inventory/inventory.ts';
import { namesOfJob } from '../../inventory/inventory.ts';
import { namespacesOfJob } from '../../inventory/proofs/claimed-namespaces.ts';
import { select } from '../../inventory/select.ts';
import { reasonWhileExtended } from '../../inventory/sweep-policy.ts';
import { readOwnership } from '../../marks/format.ts';
import type { MarkedObject } from '../../marks/search.ts';
import { findMarkedObjects } from '../../marks/search.ts';
import { awaitCreates } from '../../recorder/control/ask.ts';
import { mergeObjects } from '../../report/merge.ts';
import type { Report } from '../../report/model.ts';
import { untouched, untouchedObject, warning } from '../../report/model.ts';
import { hasClaims } from '../../settings/settings.ts';
import type { Job } from '../../store/job-file.ts';
import type { RecordedObject } from '../../store/journal.ts';
import { adoptEntries, appendEntry, readJournal } from '../../store/journal.ts';
import { remainingOf, untouchedIn, wasLeftUnfinished } from '../../store/remaining.ts';
import { tearDown } from '../tear-down.ts';
import { SHORTEST_ROUND_MS, untilTimeout, whileLooking } from '../time-budget.ts';
import type { JobEnd, Teardown, Turn } from '../turn.ts';
import { inventoryOf, NOTHING_DONE, withNotes } from '../turn.ts';
import { leftoverNotes } from './leftovers.ts';
import { markNamespaces, markObjects } from './mark-ending.ts';
import type { SurveyOutcome } from './survey.ts';
import { survey } from './survey.ts';

/** Something may create namespaces for ever. */
const MOST_ROUNDS = 3;
const LATE = 'It was created while the teardown ran.';
const NOT_RECORDED = warning(
  'Nothing recorded what this job created, so scope: created finds only what depends on its namespaces.',
);

interface Remaining {
  found: SurveyOutcome;
  job: JobInventory;
  /** Its objects that are in none of its namespaces. */
  outside: (RecordedObject | MarkedObject)[];
  /** The new namespaces that nothing claims. */
  unclaimed: string[];
}

/** Waits until the creates that the recorder is forwarding now are in the journal. */
export async function catchUp({ directory }: Job, signal: AbortSignal): Promise<void> {
  adoptEntries(directory, await awaitCreates(directory, signal));
}

/** The job's namespaces and objects that `handled` does not have yet. They are added to it. */
async function findRemaining(
  { cluster, session, settings }: Turn,
  end: JobEnd,
  handled: Set<string>,
): Promise<Remaining> {
  const { api } = cluster;
  const journal = readJournal(end.job);
  const known = { created: [...journal.namespaces.values()], begun: [...journal.begun.values()] };
  const looking = whileLooking(settings, session);
  const isResumed = handled.size === 0 && settings.scope !== 'namespaces' && wasLeftUnfinished(journal);
  const [found, marked] = await Promise.all([
    survey(api, settings, [...known.created, ...known.begun], untilTimeout(settings, session)),
    isResumed ? findMarkedObjects(cluster, looking, end.job.id) : undefined,
  ]);
  const isByAge = end.isOwnCluster && !hasClaims(settings);
  const followers = marked?.objects.filter(({ source }) => source === 'follower') ?? [];
  const { entries, unclaimed } = namespacesOfJob(end.job, { ...found, ...known, isByAge });
  const strangers = found.namespaces.filter(({ name }) => unclaimed.includes(name));
  const holdings = {
    namespaces: new Set(entries.flatMap(({ name, seen }) => (seen ? [name] : []))),
    objects: [...journal.objects.values()],
  };
  const isSearching = isByAge && !journal.isRecorded && settings.scope !== 'namespaces' && !end.kept;
  const [newer, children, installed] = await Promise.all([
    isSearching ? findByAge(api, end.job, holdings.namespaces, looking) : undefined,
    findSubnamespaces(api, strangers, holdings, looking),
    findInstalled(api, journal.isRecorded ? [] : entries, end.job.startedAt, looking),
  ]);
  const claimed = [...entries, ...children].map((entry) => ({
    ...entry,
    notDue: reasonWhileExtended(entry.seen && readOwnership(entry.seen)?.extendedUntil, api.serverNow()),
  }));
  const job = remainingOf(end.job, journal, {
    ...end,
    claimed,
    followers: [...(newer?.found ?? []), ...followers],
    handled,
  });
  for (const { uid } of [...known.created, ...claimed, ...job.objects]) handled.add(uid);
  const names = new Set(claimed.map(({ name }) => name));
  return {
    found,
    job: {
      ...job,
      created: new Set([...job.created, ...installed, ...(newer?.found ?? []).map(keyOfName)]),
      isRecorded: job.isRecorded || newer?.unread.length === 0,
      isOwnCluster: end.isOwnCluster,
    },
    outside: [...holdings.objects, ...followers].filter(({ namespace }) => !names.has(namespace)),
    unclaimed: unclaimed.filter((name) => !names.has(name)),
  };
}

/** So that a later step knows what this one began, if it is killed. */
function noteBegun({ directory, settings }: Job, decisions: NamespaceDecision[]): void {
  const begun = decisions.flatMap(({ is, entry: { name, uid, source } }) =>
    is === 'delete' && source === 'job' ? [{ name, uid }] : [],
  );
  if (!settings.dryRun && begun.length > 0) appendEntry(directory, { begun });
}

/** What the job protected from its start and then created was never up for deletion, so it is no news. */
const isSpared = (job: Job, name: string): boolean =>
  readJournal(job).created.has(namespaceKey(name)) && isProtected(name, job.settings.protect, job.ownNamespace);

async function round(turn: Turn, end: JobEnd, before: Teardown, handled: Set<string>): Promise<Teardown> {
  const { found, job, outside, unclaimed } = await findRemaining(turn, end, handled);
  const markingObjects = markObjects(turn, end, job, outside);
  // What `cleanup` keeps is not read again, so only what is known to be there is reported.
  const jobs = [end.kept ? { ...job, objects: (await markingObjects).present } : job];
  const inventory = await inventoryOf(turn, { jobs, namespaces: found.all }, untilTimeout(turn.settings, turn.session));
  const decisions = select(inventory).namespaces;
  noteBegun(end.job, decisions);
  const marking = markNamespaces(turn, job, decisions);
  const done = await tearDown(
    turn,
    ...(await restoreUrgent(turn, before, inventory)),
    Promise.all([marking, markingObjects]),
  );
  const namespaces = done.report.namespaces.filter(({ name }) => !isSpared(end.tracked, name));
  const notes = [...found.notes, ...(await marking)(), ...(await markingObjects).notes, ...done.report.notes];
  return {
    ...done,
    hasFailed: done.hasFailed || !found.isComplete,
    report: { ...done.report, namespaces, unclaimed, notes },
  };
}

/** Tears down what the job claimed, or keeps it, and then the same for what it created meanwhile. */
export async function tearDownClaimed(turn: Turn, end: JobEnd, handled: Set<string>): Promise<Teardown> {
  const { session, settings } = turn;
  const { job } = end;
  const doubts = await lookUpLostCreates(turn.cluster.api, job, whileLooking(settings, session));
  let done =
    job.settings.scope === 'created' && !readJournal(job).isRecorded
      ? withNotes(NOTHING_DONE, NOT_RECORDED)
      : NOTHING_DONE;
  for (let rounds = 1; ; rounds++) {
    done = await round(turn, end, done, handled);
    await catchUp(job, untilTimeout(settings, session));
    const hasTime = !session.signal.aborted && Date.now() + SHORTEST_ROUND_MS < session.startedAt + settings.timeoutMs;
    if (rounds < MOST_ROUNDS && hasTime && Object.values(lateIn(end, done, handled)).flat().length > 0) continue;
    const known = new Set([...handled, ...done.results.map(({ uid }) => uid)]);
    return withNotes(done, ...doubts(known), ...leftoverNotes(end, done));
  }
}

/** What the job has created since the teardown last looked. */
export const lateIn = (
  { job }: JobEnd,
  { inventories }: Teardown,
  handled: ReadonlySet<string>,
): ReturnType<typeof untouchedIn> =>
  untouchedIn(readJournal(job), job.settings.scope, handled, namesOfJob(job.id, inventories));

/** Adds what came too late for any round. */
export function withLate(report: Report, late: ReturnType<typeof untouchedIn>, kept: string | undefined): Report {
  const names = late.namespaces.map(({ name }) => name);
  const objects = late.objects.map((one) => untouchedObject(one, kept ? 'kept' : 'left', kept ?? LATE));
  const note = warning(`Created while the teardown ran, and left for a later finish or a sweep: ${names.join(', ')}.`);
  return {
    ...report,
    namespaces: [...report.namespaces, ...names.map((name) => untouched(name, 'skipped', LATE))],
    objects: objects.length > 0 ? mergeObjects([report, { objects }]) : report.objects,
    notes: [...report.notes, ...(names.length > 0 ? [note] : [])],
  };
}
