import { isDenied } from '../../cluster/client/api.ts';
import { listNamespaces } from '../../cluster/resources/namespaces.ts';
import { jobsFromMarks } from '../../inventory/jobs-from-marks.ts';
import type { Ownership } from '../../marks/format.ts';
import { jobOf, OWNER_LABEL, originIn, readOwnership } from '../../marks/format.ts';
import { isHeldForPreview } from '../../marks/holders.ts';
import { originOf } from '../../marks/origin.ts';
import type { MarkedObject } from '../../marks/search.ts';
import { findMarkedObjects } from '../../marks/search.ts';
import { idOfNamespace } from '../../marks/writer.ts';
import type { Note } from '../../report/model.ts';
import { warning } from '../../report/model.ts';
import { count } from '../../report/render/document.ts';
import { matchesAnyGlob } from '../../settings/glob.ts';
import type { Settings } from '../../settings/settings.ts';
import { describeFault } from '../../settings/usage-error.ts';
import { lapseHolds } from '../../sharing/lapse.ts';
import { tearDown } from '../tear-down.ts';
import { signalUntil, untilTimeout, whileLooking } from '../time-budget.ts';
import type { Phase, Teardown, Turn } from '../turn.ts';
import { inventoryOf, withNotes } from '../turn.ts';
import type { SweepTime } from './judge-for-sweep.ts';
import { createSweepJudge, isInReach } from './judge-for-sweep.ts';
import { entryOf, findSelected, listOrThrow } from './namespaces.ts';
import { isWithin, unsearchedNotes } from './with-marks.ts';

const whyNotDue = ({ when, reason }: SweepTime): string | undefined => (when === 'now' ? undefined : reason);

/** Which of the things that jobs have marked a sweep looks at. */
interface Sweeping extends Pick<Settings, 'match' | 'selector' | 'scope'> {
  isWanted(marks: Ownership | undefined): boolean;
  /** The id of a job that has found its pull request closed. It has seen to its own namespaces. */
  closer?: string;
}

/** Tears down what jobs left behind. When in doubt it deletes nothing, and says why. */
export async function tearDownDue(
  turn: Turn,
  done: Teardown,
  sweeping: Sweeping,
): Promise<{ done: Teardown; notes: Note[] }> {
  const { cluster, session, settings } = turn;
  const { api } = cluster;
  const { match, selector, scope, isWanted, closer } = sweeping;
  const here = originOf(session.env);
  // Asking and searching must leave time for deleting.
  const signal = signalUntil(session.startedAt + settings.timeoutMs / 3, session);
  const judge = createSweepJudge(cluster, settings, session, whileLooking(settings, session));
  const [list, marked] = await Promise.all([
    listNamespaces(api, undefined, signal),
    scope === 'namespaces' ? { objects: [], held: [], unread: [] } : findMarkedObjects(cluster, signal),
  ]);
  // A preview in a standing namespace needs no right beyond that namespace.
  const isBlind = !list.ok && isDenied(list.failure) && (closer !== undefined || marked.objects.length > 0);
  const all = list.ok ? list.value : isBlind ? undefined : await listOrThrow(api, undefined, signal);
  // All is taken from one list. One that went between two would seem to stay, and keep what follows it.
  const selected = selector ? new Set((await findSelected(api, selector, signal)).map(({ uid }) => uid)) : undefined;
  const matching = (all ?? []).filter(
    ({ name, uid, labels }) =>
      OWNER_LABEL in labels && (match.length === 0 || matchesAnyGlob(name, match)) && (selected?.has(uid) ?? true),
  );
  const reached = matching.filter((one) => isInReach(originIn(one), here, readOwnership(one)));
  const own = reached.filter((one) => isWanted(readOwnership(one)) && one.labels[OWNER_LABEL] !== closer);
  judge.meet([...(all ?? []).map(readOwnership), ...marked.objects.map(({ ownership }) => ownership)]);
  const entries = await Promise.all(
    own.map(async (one) => entryOf(one, 'marks', whyNotDue(await judge.namespace(one)))),
  );
  // `match` and `selector` choose namespaces, and with them their jobs.
  const chosen = match.length > 0 || selector ? new Set(own.map(jobOf)) : undefined;
  // What a closed preview has left to this one goes with it.
  const closing = closer === undefined ? undefined : turn.end?.job;
  const inherited = new Set(
    marked.held.flatMap(({ uid, holders }) => (closing && isHeldForPreview(holders, closing) ? [uid] : [])),
  );
  const isCovered = (object: MarkedObject): boolean =>
    isInReach(object.ownership.origin, here, object.ownership) &&
    (isWanted(object.ownership) || inherited.has(object.uid)) &&
    (chosen?.has(object.job) ?? true) &&
    isWithin(scope, object);
  const objects = await Promise.all(
    marked.objects.filter(isCovered).map(async (object) => {
      // Its age counts from its job's start, so that it is never due later than the job's namespaces.
      const createdAt = object.ownership.startedAt ?? api.serverNow();
      // The teardown of one that was to follow a namespace had begun, as that of a Terminating namespace has.
      const deletedAt = object.source === 'follower' ? createdAt : undefined;
      // The closing job's own run is still going, and is no reason to wait.
      const ownership =
        object.owner === closer
          ? { ...object.ownership, origin: { ...object.ownership.origin, run: undefined } }
          : object.ownership;
      return { ...object, notDue: whyNotDue(await judge.marked({ createdAt, deletedAt }, ownership)) };
    }),
  );
  const held = [
    ...marked.held,
    ...own.flatMap((one) =>
      one.holders ? [{ ...idOfNamespace(one), holders: one.holders, ownership: readOwnership(one) }] : [],
    ),
  ];
  const lapsedHolders = await lapseHolds(turn, held, judge);
  const jobs = jobsFromMarks(entries, objects, { all, scope, here });
  const inventory = await inventoryOf(turn, { jobs, namespaces: all, lapsedHolders }, untilTimeout(settings, session));
  const others = matching.length - reached.length;
  const notes = [...unsearchedNotes(marked, own), ...[...judge.warnings].map(warning)];
  if (others > 0)
    notes.push({
      level: 'notice',
      message: `Left alone: ${count(others, 'labelled namespace')} not marked as this repository's.`,
    });
  return { done: await tearDown(turn, done, inventory), notes };
}

/** Earlier pushes may have made previews that this job does not name. */
export const sweepPreviews: Phase = async (turn, before) => {
  const { end } = turn;
  if (!end || end.kept || turn.settings.cleanup !== 'on-close') return before;
  const isWanted = (marks: Ownership | undefined): boolean =>
    marks?.cleanup === 'on-close' && marks.pullRequest === end.job.pullRequest;
  try {
    const { done, notes } = await tearDownDue(turn, before, {
      match: [],
      selector: '',
      closer: end.job.id,
      scope: undefined,
      isWanted,
    });
    return withNotes(done, ...notes.filter(({ level }) => level !== 'notice'));
  } catch (error) {
    return withNotes(before, warning(`Earlier previews are left for a sweep: ${describeFault(error)}`));
  }
};
