import { reconnect } from '../../cluster/connect-again.ts';
import type { ClusterChoice } from '../../cluster/connection.ts';
import { takeOver } from '../../during-job/take-over.ts';
import { stopRecorder } from '../../recorder/control/control.ts';
import { recorderFiles } from '../../recorder/control/files.ts';
import { kubeconfigWarnings } from '../../recorder/control/kubeconfig-warnings.ts';
import { shareTokens } from '../../recorder/control/share-tokens.ts';
import { aimCommands } from '../../report/fixes/aim-commands.ts';
import type { Note, Report } from '../../report/model.ts';
import { warning } from '../../report/model.ts';
import { secondsOf } from '../../report/render/document.ts';
import type { GivenSettings } from '../../settings/settings.ts';
import { hasClaims, mergeProtections, overrideSettings } from '../../settings/settings.ts';
import type { Job } from '../../store/job-file.ts';
import { removeJobFiles } from '../../store/job-file.ts';
import { appendEntry, readJournal } from '../../store/journal.ts';
import { addPolicy, relatedJobs, settingsOf, withProtectionsOf } from '../../store/related-jobs.ts';
import { isFinished } from '../../store/remaining.ts';
import { diagnose } from '../diagnose.ts';
import { runPhases } from '../phases.ts';
import type { Session } from '../session.ts';
import { isStillOwn, leaveCluster } from '../start/cluster-kind.ts';
import { AFTER_FINISH_MS, CANCELLED_MS, untilTimeout, WRITING_MARKS_MS } from '../time-budget.ts';
import type { JobEnd, Teardown } from '../turn.ts';
import { keeping } from './keep.ts';
import { catchUp, lateIn, tearDownClaimed, withLate } from './tear-down-claimed.ts';
import { sayIfSlow, withoutCluster } from './without-cluster.ts';

export interface JobEnding {
  /** As `job.status` has it; anything else is taken as not known to have passed. */
  status: string;
  choice: ClusterChoice;
  /** KUBECONFIG as the job's steps left it. Only the action knows it. */
  kubeconfig?: string;
  /** It is the action's post step. */
  isPost?: boolean;
  /** No step comes after this one, so the job's files can go. */
  isLast: boolean;
}

/** What a line that is lost costs, for the files where that matters. */
const DAMAGE: Record<string, string> = {
  'claims.jsonl': "A namespace that it named goes only if it has the job's label.",
  'journal.jsonl': 'What a step had added to the protections may be missing.',
};

const isAnyBlocked = ({ results }: Teardown): boolean => results.some(({ outcome }) => outcome === 'blocked');

/**
 * Stopping the recorder cuts off the operators on this machine. If a later try followed, it would find their
 * finalizers abandoned, and strip them.
 */
function isRecorderStillNeeded({ job, kept, isLast }: JobEnd, done: Teardown, { signal, env }: Session): boolean {
  const isUnfinished = isAnyBlocked(done) || done.hasFailed || signal.aborted;
  if (isLast) return isUnfinished && !job.runnerPid && Boolean(env.ACTIONS_RUNNER_HOOK_JOB_COMPLETED);
  return isUnfinished || (kept !== undefined && done.results.length > 0 && job.settings.cleanup === 'on-success');
}

/** Writes down what this step adds before anything is deleted, so that it holds even if the step is killed. */
function takeTurn(tracked: Job, later: GivenSettings, status: string, { env }: Session): { job: Job; related: Job[] } {
  const related = relatedJobs(tracked.pin, env, tracked);
  addPolicy(related, mergeProtections(later));
  if (!later.dryRun) addPolicy([tracked], { ...mergeProtections(), cleanup: later.cleanup, scope: later.scope });
  const settings = withProtectionsOf(related, overrideSettings(settingsOf(tracked), later));
  const timeoutMs = Math.min(settings.timeoutMs, status === 'cancelled' ? CANCELLED_MS : Infinity);
  return { related, job: { ...tracked, settings: { ...settings, timeoutMs } } };
}

/**
 * Tears down, or keeps, what the job claimed, with its settings as `later` overrides them. The recorder runs until that
 * is done, as operators work through it.
 */
export async function finishJob(
  tracked: Job,
  later: GivenSettings,
  ending: JobEnding,
  session: Session,
): Promise<Report> {
  const { job, related } = takeTurn(tracked, later, ending.status, session);
  const { settings, directory, pin } = job;
  const { scope, timeoutMs, dryRun } = settings;
  const { keep: kept, doubt } = await keeping(job, ending.status, session);
  const end = { tracked, job, kept, isLast: ending.isLast, isOwnCluster: false };
  const isPreviewOnly = dryRun && !tracked.settings.dryRun;
  const releaseRecorder = async (done: Teardown): Promise<Note[]> => {
    // The run that closes a preview deploys nothing.
    const mayBeIdle = job.isLate === true || (settings.cleanup === 'on-close' && !kept);
    const notes = isPreviewOnly || isRecorderStillNeeded(end, done, session) ? [] : await stopRecorder(job, mayBeIdle);
    await shareTokens(directory, pin, session.signal);
    return notes;
  };

  const deadline =
    session.startedAt + Math.min(timeoutMs, isFinished(readJournal(job), scope) ? AFTER_FINISH_MS : Infinity);
  await shareTokens(directory, pin, session.signal);
  const extraFiles = [recorderFiles(directory).exported];
  const [connection, withPast] = await Promise.all([
    sayIfSlow(
      job,
      session,
      reconnect(pin, { ...session, choice: ending.choice, extraFiles, deadline, isOwnCluster: job.isOwnCluster }),
    ),
    isPreviewOnly ? (report: Report) => report : takeOver(job, ending.status, session),
    catchUp(job, session.signal),
  ]);
  const journal = readJournal(job);
  if (connection.kind !== 'connected') {
    const done = withoutCluster(job, journal, connection, kept);
    const seen = {
      settings,
      session,
      jobStatus: ending.status,
      end: { ...end, isOwnCluster: job.isOwnCluster === true },
    };
    const withDiagnostics = await diagnose(seen, []);
    await releaseRecorder(done);
    const mayComeBack = ['unreachable', 'away'].includes(connection.kind) && !isFinished(journal, scope);
    if (ending.isLast && !mayComeBack) removeJobFiles(directory);
    return aimCommands(
      { ...withPast(withDiagnostics(done.report)), seconds: secondsOf(Date.now() - session.startedAt) },
      session.choiceFor(job),
    );
  }

  const { api } = connection;
  end.isOwnCluster = await isStillOwn(api, job, related, untilTimeout(settings, session));
  settings.wait ??= !(ending.isPost && end.isOwnCluster);
  const isUnrecorded =
    !end.isOwnCluster && !journal.isRecorded && !hasClaims(settings) && (job.isOwnCluster || job.isLate);
  const warnings = [
    ...(isUnrecorded
      ? [
          warning(
            `${job.isOwnCluster ? `Another job has used the cluster at ${pin.server} too` : `The cluster at ${pin.server} is shared, and its kubeconfig could not be led through the recorder`}. So only namespaces with this job's id or label are deleted there. To have all recorded, put kube-teardown after the step that provides that cluster, with cluster: shared.`,
          ),
        ]
      : []),
    ...kubeconfigWarnings(job, ending.kubeconfig, session.env),
    ...[...journal.damaged].flatMap((file) =>
      DAMAGE[file] ? [warning(`A line of this job's ${file} cannot be read. ${DAMAGE[file]}`)] : [],
    ),
    ...(doubt ? [warning(doubt)] : []),
  ];
  const cluster = { ...connection, server: pin.server, uid: pin.uid, ownNamespace: job.ownNamespace };
  const [turn, handled] = [{ session, cluster, settings, related, jobStatus: ending.status, end }, new Set<string>()];
  const done = await runPhases(turn, () => tearDownClaimed(turn, end, handled)).finally(async () => {
    if (job.isOwnCluster && ending.isLast) await leaveCluster(api, job, AbortSignal.timeout(WRITING_MARKS_MS));
    api.close();
  });
  const notes = [...warnings, ...(await releaseRecorder(done)), ...done.report.notes];

  const late = lateIn(end, done, handled);
  const isComplete = !session.signal.aborted && !isPreviewOnly && !done.hasFailed;
  // In a workflow, the hook or a `finish` may still try again.
  const isWorthKeeping = !job.runnerPid && (late.namespaces.length + late.objects.length > 0 || isAnyBlocked(done));
  if (isComplete && ending.isLast && !isWorthKeeping) removeJobFiles(directory);
  // Whether it is kept depends on how the job ends, which a later step may yet change.
  else if (isComplete && !kept) appendEntry(directory, { results: done.results });
  return aimCommands(withPast(withLate({ ...done.report, notes }, late, kept)), session.choiceFor(job));
}
