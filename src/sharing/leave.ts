import type { Holder, RawMetadata } from '../cluster/resources/metadata.ts';
import { holdersOf } from '../cluster/resources/metadata.ts';
import type { NamespaceId } from '../cluster/resources/namespaces.ts';
import { listNamespaces, reduceNamespace } from '../cluster/resources/namespaces.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import { keyOfName, NAMESPACES, nameKeyOf } from '../cluster/resources/reference.ts';
import type { ObjectDecision } from '../inventory/decision.ts';
import { jobsFromMarks } from '../inventory/jobs-from-marks.ts';
import {
  jobOf,
  marksForDeploy,
  marksForFollower,
  OWNER_LABEL,
  readObjectOwnership,
  readOwnership,
} from '../marks/format.ts';
import {
  FOLLOWED_ANNOTATION,
  HANDED_OVER_LABEL,
  isAbandoned,
  isEarlierAttempt,
  isSameRun,
  marksWithoutHolders,
  readHold,
} from '../marks/holders.ts';
import type { Origin } from '../marks/origin.ts';
import { originOf } from '../marks/origin.ts';
import type { MarkedObject } from '../marks/search.ts';
import { findMarkedObjects } from '../marks/search.ts';
import type { MarkResult, Marks } from '../marks/writer.ts';
import { createMarkWriter, idOfNamespace, idOfObject } from '../marks/writer.ts';
import type { Note } from '../report/model.ts';
import { warning } from '../report/model.ts';
import { entryOf } from '../session/find/namespaces.ts';
import { unsearchedNotes } from '../session/find/with-marks.ts';
import { tearDown } from '../session/tear-down.ts';
import { signalUntil, untilTimeout, WRITING_MARKS_MS } from '../session/time-budget.ts';
import type { Phase, Teardown, Turn } from '../session/turn.ts';
import { inventoryOf, withNotes } from '../session/turn.ts';
import { appendEntry, readJournal } from '../store/journal.ts';
import { holdsIn } from '../store/remaining.ts';

/** What would have gone but for other jobs. Whom it now serves, and who needs it, may end with one of them. */
const isLeftToOthers = (decision: ObjectDecision): boolean =>
  decision.is === 'keep' && decision.isCovered && ['held', 'needed', 'repointed'].includes(decision.reason.is);

/** Another job holds it, or has an object that needs it. */
function isShared(decision: ObjectDecision): boolean {
  const users = decision.is === 'keep' && decision.reason.is === 'needed' ? decision.reason.jobs : undefined;
  return decision.object.holders !== undefined || (users ?? []).some((id) => id !== decision.job.marker.id);
}

function marksToHandOver({ object, job }: ObjectDecision): Marks {
  const isMarked = object.job === job.marker.id && (job.scope === 'created' || object.markedAs === 'follower');
  const follows = [...(job.holds ?? []), ...job.namespaces.map(({ name }) => name)];
  const marks = isMarked ? undefined : marksForFollower(job.marker, object.uid, follows);
  return { ...marks, labels: { ...marks?.labels, [HANDED_OVER_LABEL]: object.uid } };
}

/** Who is leaving, and on whose behalf. A sweep or a `delete` holds nothing. */
interface Leaver {
  here: Origin;
  /** The ids of the jobs whose things it may be the last to use. */
  owners: ReadonlySet<string>;
  /** The namespaces that it has deleted, and for which other jobs have left objects. */
  followed: NamespaceId[];
  hasLapsed(holder: Holder): boolean;
}

/** Whether its owner is done with it, and nobody holds it. */
function isFree(metadata: RawMetadata, { here, hasLapsed }: Leaver): boolean {
  const { uid = '', labels = {}, annotations = {} } = metadata;
  const marks = readObjectOwnership({ uid, labels, annotations }) ?? readOwnership(reduceNamespace({ metadata }));
  const isDue = marks !== undefined && (labels[HANDED_OVER_LABEL] === uid || isAbandoned(marks, here));
  return isDue && holdersOf(metadata).every(hasLapsed);
}

const isDeleted = ({ results }: Teardown, uid: string): boolean =>
  results.some((one) => one.uid === uid && one.outcome === 'deleted');

const leftForSweep = (why: string): Note => warning(`What this job shared with others is left for a sweep: ${why}.`);

/** Tears down, by their owners' marks, what these owners and the rest of this run have left to the last one. */
async function tearDownFreed(turn: Turn, done: Teardown, leaver: Leaver): Promise<Teardown> {
  const { here, owners, followed, hasLapsed } = leaver;
  const { cluster, settings, session } = turn;
  if (session.signal.aborted || Date.now() >= session.startedAt + settings.timeoutMs)
    return withNotes(done, leftForSweep('time ran out'));
  const signal = untilTimeout(settings, session);
  const [marked, list] = await Promise.all([
    findMarkedObjects(cluster, signal),
    listNamespaces(cluster.api, undefined, signal),
  ]);
  // Without the list, an owner whose namespace is still there could not be told.
  if (!list.ok) return withNotes(done, leftForSweep('namespaces could not be listed'));
  const all = list.value.filter(({ uid }) => !followed.some((one) => one.uid === uid));
  const freed = all.filter(
    ({ uid, labels, holders = [] }) =>
      labels[HANDED_OVER_LABEL] === uid && owners.has(labels[OWNER_LABEL] ?? '') && holders.every(hasLapsed),
  );
  const [names, theirJobs] = [new Set([...freed, ...followed].map(({ name }) => name)), new Set(freed.map(jobOf))];
  const isDue = ({ owner, job, ownership, isHandedOver, follows = [] }: MarkedObject): boolean =>
    isHandedOver
      ? owners.has(owner) || isSameRun(ownership.origin, here) || follows.some((name) => names.has(name))
      : theirJobs.has(job) || (owners.has(owner) && isAbandoned(ownership, here));
  const jobs = jobsFromMarks(
    freed.map((one) => entryOf(one, 'marks')),
    marked.objects.filter(isDue),
    { all, scope: undefined, here },
  );
  const holders = [...marked.held, ...freed].flatMap((one) => one.holders ?? []);
  const lapsedHolders = new Set(holders.filter(hasLapsed).map(({ id }) => id));
  const inventory = await inventoryOf(turn, { jobs, namespaces: all, lapsedHolders }, signal);
  const after = withNotes(await tearDown(turn, done, inventory), ...unsearchedNotes(marked, []));
  // A job that left while these namespaces were going had to leave its objects to us.
  const areGone = freed.length > 0 && freed.every(({ uid }) => isDeleted(after, uid));
  return areGone ? tearDownFreed(turn, after, { ...leaver, followed: [...followed, ...freed] }) : after;
}

/**
 * Hands over what was kept for other jobs, lets go of what the job holds, and removes what is free then. Each write is
 * answered with the object as it then is, so of any number that leave at once, the last to write sees that it is the last.
 */
export const leaveShared: Phase = async (turn, done) => {
  const { cluster, settings, session, end } = turn;
  // A step that keeps the job may not be its end, so only the last one lets go of what such a job holds.
  if ((end?.kept && !end.isLast) || settings.dryRun || session.signal.aborted) return done;
  const journal = end && readJournal(end.job);
  const holds = journal ? holdsIn(journal).filter(({ pullRequest }) => !(pullRequest && end.kept)) : [];
  const predecessors = journal && !end.kept ? journal.tookOver.map(({ owner }) => owner) : [];
  const heldNamespaces = done.namespaces.filter((one) => one.is === 'keep' && one.reason.is === 'held');

  const followed = done.namespaces.flatMap(({ entry }) =>
    entry.seen?.annotations[FOLLOWED_ANNOTATION] && isDeleted(done, entry.uid) ? [entry] : [],
  );
  if (
    holds.length + predecessors.length + heldNamespaces.length + followed.length === 0 &&
    !done.objects.some(isShared)
  )
    return done;
  if (end && holds.length > 0) appendEntry(end.job.directory, { leaving: true });

  const writer = createMarkWriter(cluster.api, false);
  const signal = signalUntil(Math.max(session.startedAt + settings.timeoutMs, Date.now() + WRITING_MARKS_MS), session);
  const write = async (object: ObjectId, marks: Marks): Promise<MarkResult & { object: ObjectId }> => ({
    object,
    ...(await writer(object, marks, signal)),
  });
  const staying = new Set(
    done.objects.flatMap((one) => (one.is === 'keep' && !isLeftToOthers(one) ? [nameKeyOf(one.object)] : [])),
  );
  // The last job would not know that an account which stays is this job's, and needs its rights.
  const handed = done.objects.filter(
    (one) =>
      isLeftToOthers(one) &&
      !(one.is === 'keep' && one.reason.is === 'needed' && staying.has(keyOfName(one.reason.by))),
  );
  const release = marksWithoutHolders(end ? [end.job.id] : []);
  // A push that only updates its preview creates nothing that would show when it was.
  if (end?.kept && settings.cleanup === 'on-close')
    release.annotations = { ...release.annotations, ...marksForDeploy(cluster.api.serverNow()).annotations };
  const trace = {
    ...release,
    annotations: { ...release.annotations, ...(handed.length > 0 && { [FOLLOWED_ANNOTATION]: 'true' }) },
  };
  // Whoever finds a namespace free must also find all that follows it.
  const written = await Promise.all(handed.map((one) => write(idOfObject(one.object), marksToHandOver(one))));
  written.push(
    ...(await Promise.all([
      ...heldNamespaces.map(({ entry }) => write(idOfNamespace(entry), { labels: { [HANDED_OVER_LABEL]: entry.uid } })),
      ...holds.map((object) => write(object, object.resource === NAMESPACES.name ? trace : release)),
    ])),
  );
  const failed = written.filter(({ failure }) => failure);
  const refusals = failed
    .slice(0, 1)
    .map(({ object: { resource, name }, failure }) =>
      warning(
        `Could not label ${resource}/${name}, which this job shares with another. It may go before its last user ends, or be left for a sweep: ${failure?.message}`,
      ),
    );
  const released = holds.flatMap(({ uid }) =>
    failed.some(({ object }) => object.uid === uid) ? [] : [{ uid, outcome: 'kept' } as const],
  );
  const left = withNotes({ ...done, results: [...done.results, ...released] }, ...refusals);

  const here = end?.job.origin ?? originOf(session.env);
  const leaver: Leaver = {
    here,
    followed,
    owners: new Set([
      ...[...handed, ...heldNamespaces].map(({ job }) => job.marker.id),
      ...holds.map(({ owner }) => owner),
      ...predecessors,
    ]),
    hasLapsed: (holder) =>
      done.inventories.some(({ lapsedHolders }) => lapsedHolders?.has(holder.id)) ||
      isEarlierAttempt(readHold(holder)?.origin ?? {}, here),
  };
  const isLast =
    predecessors.length + followed.length > 0 || written.some(({ metadata }) => metadata && isFree(metadata, leaver));
  return isLast ? tearDownFreed(turn, left, leaver) : left;
};
