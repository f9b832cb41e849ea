import { rmSync } from 'node:fs';
import { reconnect } from '../cluster/connect.ts';
import type { ClusterChoice, Reached, Reconnection } from '../cluster/connection.ts';
import {
  emptyReport,
  kept,
  type NamespaceReport,
  type Note,
  type Outcome,
  type Report,
  untouched,
} from '../report/model.ts';
import { unreachableBlocker } from '../report/unreachable.ts';
import { untouchedObject } from '../report/untouched-object.ts';
import { describeFault } from '../settings/usage-error.ts';
import { hasDamagedClaims, type Job, readClaims, saveJob } from '../tracking/job-file.ts';
import { OWNER_LABEL, type Ownership } from '../tracking/marks.ts';
import { readObjects } from '../tracking/object-file.ts';
import { awaitClaims } from '../tracking/recorder/ask.ts';
import { stopRecorder } from '../tracking/recorder/control.ts';
import { recorderFiles } from '../tracking/recorder/files.ts';
import { keeping } from './keep.ts';
import { mergeObjects, mergeReports } from './merge-reports.ts';
import type { RunContext } from './run-context.ts';
import { sweep } from './sweep.ts';
import { tearDownClaims } from './tear-down-claims.ts';

export interface Ending {
  /** As `job.status` has it; anything else is taken as not known to have passed. */
  status: string;
  choice: ClusterChoice;
  /** No step comes after this one, so the job's files can go. */
  isLast: boolean;
}

/** The runner kills a cancelled job's remaining steps, all together, in under five minutes. */
const CANCELLED_MS = 120_000;

/** After a `finish` there is seldom anything left, and the login has often been undone. */
const AFTER_FINISH_MS = 15_000;

const SLOW_CONNECTION_MS = 5000;

const DAMAGED: Note = {
  level: 'warning',
  message:
    "A line of this job's claims.jsonl cannot be read. A namespace that it named goes only if it has the job's label.",
};

const FINISHED: Note = {
  level: 'notice',
  message: 'An earlier finish has done the teardown. The cluster can no longer be asked what was created since.',
};

const LATE = 'It was created while the teardown ran.';

const has = ({ namespaces, objects = [] }: Report, wanted: Outcome): boolean =>
  [...namespaces, ...objects].some(({ outcome }) => outcome === wanted);

/** Whether a `finish` has left nothing known to do. The first release's tells only by what it reported. */
function isFinished(job: Job): boolean {
  const { isFinished = job.reported.length > 0, reported, settledObjects, settings } = job;
  const settled = new Set(settledObjects);
  return (
    isFinished &&
    readClaims(job).every(({ uid }) => reported.includes(uid)) &&
    (settings.scope !== 'created' || readObjects(job.directory).every(({ uid }) => settled.has(uid)))
  );
}

/** Earlier pushes may have made previews that this job does not name. */
async function sweepPreviews(
  cluster: Reached,
  { id, pullRequest, settings }: Job,
  done: Report,
  context: RunContext,
): Promise<Report> {
  const isPreview = (marks: Ownership | undefined): boolean =>
    marks?.cleanup === 'on-close' && marks.pullRequest === pullRequest;
  const selector = `${OWNER_LABEL}!=${id}`;
  const swept = await sweep(cluster, { ...settings, match: [], selector, scope: undefined }, context, isPreview).catch(
    (error) =>
      emptyReport([{ level: 'warning', message: `Earlier previews are left for a sweep: ${describeFault(error)}` }]),
  );
  const notes = swept.notes.filter(({ level }) => level !== 'notice');
  return { ...mergeReports([done, { ...swept, notes }]), dryRun: done.dryRun };
}

async function sayIfSlow(
  { pin }: Job,
  { onProgress }: RunContext,
  connecting: Promise<Reconnection>,
): Promise<Reconnection> {
  const progress = { namespace: pin.server, status: 'waiting for the cluster to answer', isHeldUp: true };
  const timer = setTimeout(onProgress, SLOW_CONNECTION_MS, progress);
  return connecting.finally(() => {
    clearTimeout(timer);
    onProgress({ ...progress, isHeldUp: false, outcome: 'skipped' });
  });
}

function withoutCluster(
  job: Job,
  { kind, message }: Exclude<Reconnection, { kind: 'connected' }>,
  keep: string | undefined,
): Report {
  if (isFinished(job)) return emptyReport([FINISHED]);
  const names = [...new Set(readClaims(job).flatMap(({ name, uid }) => (job.reported.includes(uid) ? [] : [name])))];
  const outcomeOf = (name: string): NamespaceReport => {
    if (kind === 'gone' || kind === 'swapped') return untouched(name, 'skipped', 'Its cluster is no longer there.');
    if (keep) return kept(name, keep);
    if (kind === 'away')
      return untouched(name, 'skipped', 'Its cluster did not answer. A finish or a sweep can take it later.');
    return {
      ...untouched(name, 'blocked', 'Nothing was deleted.'),
      blockers: [unreachableBlocker(name, message)],
    };
  };
  const level = kind === 'gone' ? 'notice' : keep || kind === 'away' ? 'warning' : 'error';
  const note: Note = { level, message: kind === 'gone' ? message : `${message} Nothing was deleted.` };
  return { ...emptyReport([note]), dryRun: job.settings.dryRun, namespaces: names.map(outcomeOf) };
}

/**
 * Stopping the recorder cuts off the operators on this machine. If a later try followed, it would find their
 * finalizers abandoned, and strip them.
 */
function isRecorderStillNeeded(
  tracked: Job,
  { isLast, isKept }: { isLast: boolean; isKept: boolean },
  report: Report,
  context: RunContext,
): boolean {
  const isUnfinished =
    has(report, 'blocked') || context.signal.aborted || report.notes.some(({ level }) => level === 'error');
  if (isLast) return isUnfinished && !tracked.runnerPid && Boolean(context.env.ACTIONS_RUNNER_HOOK_JOB_COMPLETED);
  return isUnfinished || (isKept && has(report, 'kept') && !['never', 'on-close'].includes(tracked.settings.cleanup));
}

/** Tears down, or keeps, what the job claimed. The recorder runs until that is done, as operators work through it. */
export async function finishJob(
  tracked: Job,
  settings: Job['settings'],
  ending: Ending,
  context: RunContext,
): Promise<Report> {
  const timeoutMs = Math.min(settings.timeoutMs, ending.status === 'cancelled' ? CANCELLED_MS : Infinity);
  const job = { ...tracked, settings: { ...settings, timeoutMs } };
  const deadline = context.startedAt + Math.min(timeoutMs, isFinished(job) ? AFTER_FINISH_MS : Infinity);
  const { keep, doubt } = await keeping(job, ending.status, context);
  const isPreviewOnly = settings.dryRun && !tracked.settings.dryRun;
  const releaseRecorder = async (report: Report): Promise<Note[]> =>
    isPreviewOnly || isRecorderStillNeeded(tracked, { ...ending, isKept: keep !== undefined }, report, context)
      ? []
      : stopRecorder(job);
  const extraFiles = [recorderFiles(job.directory).exported];
  const [connection] = await Promise.all([
    sayIfSlow(job, context, reconnect(job.pin, { ...context, choice: ending.choice, extraFiles, deadline })),
    awaitClaims(job, context.signal),
  ]);
  if (connection.kind !== 'connected') {
    const report = withoutCluster(job, connection, keep);
    await releaseRecorder(report);
    const mayComeBack = ['unreachable', 'away'].includes(connection.kind) && !isFinished(job);
    if (ending.isLast && !mayComeBack) rmSync(job.directory, { recursive: true, force: true });
    return report;
  }
  const warnings: Note[] = [
    ...(hasDamagedClaims(job) ? [DAMAGED] : []),
    ...(doubt ? [{ level: 'warning' as const, message: doubt }] : []),
  ];
  const { report, handled, settled, findLate } = await tearDownClaims(
    connection,
    { tracked, job },
    { keep, isLast: ending.isLast },
    { ...context, jobStatus: ending.status },
  )
    .then(async (outcome) => {
      if (keep || job.settings.cleanup !== 'on-close') return outcome;
      const cluster = { ...connection, server: job.pin.server, ownNamespace: job.ownNamespace };
      return { ...outcome, report: await sweepPreviews(cluster, job, outcome.report, context) };
    })
    .finally(connection.api.close);
  const recorderNotes = await releaseRecorder(report);
  const latecomers = findLate();
  const late = latecomers.namespaces.map(({ name }) => name);
  const lateObjects = latecomers.objects.map((one) => untouchedObject(one, keep ? 'kept' : 'left', keep ?? LATE));
  const message = `Created while the teardown ran, and left for a later finish or a sweep: ${late.join(', ')}.`;
  const lateNotes: Note[] = late.length > 0 ? [{ level: 'warning', message }] : [];
  const isComplete = !context.signal.aborted && !isPreviewOnly && handled !== undefined;
  // In a workflow, the hook or a `finish` may still try again.
  const isWorthKeeping = !job.runnerPid && (late.length + lateObjects.length > 0 || has(report, 'blocked'));
  if (isComplete && ending.isLast && !isWorthKeeping) rmSync(job.directory, { recursive: true, force: true });
  // Whether it is kept depends on how the job ends, which a later step may yet change.
  else if (isComplete && !keep) {
    saveJob({
      ...tracked,
      settings: { ...tracked.settings, keepObjects: [...new Set(settings.keepObjects)] },
      isFinished: !has(report, 'blocked'),
      reported: [...tracked.reported, ...handled],
      settledObjects: [...new Set([...(tracked.settledObjects ?? []), ...settled])],
    });
  }
  return {
    ...report,
    namespaces: [...report.namespaces, ...late.map((name) => untouched(name, 'skipped', LATE))],
    objects: lateObjects.length > 0 ? mergeObjects([report, { objects: lateObjects }]) : report.objects,
    notes: [...warnings, ...recorderNotes, ...report.notes, ...lateNotes],
  };
}
