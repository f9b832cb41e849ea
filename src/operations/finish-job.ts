import { rmSync } from 'node:fs';
import { reconnect } from '../cluster/connect.ts';
import type { ClusterChoice, Reconnection } from '../cluster/connection.ts';
import { unreadableBlocker } from '../diagnosis/blockers/permission.ts';
import { emptyReport, type NamespaceReport, type Note, type Report, untouched } from '../report/model.ts';
import { sortClaims } from '../tracking/claims.ts';
import { type Job, readClaims, saveJob } from '../tracking/job-file.ts';
import { stopRecorder } from '../tracking/recorder/control.ts';
import { recorderFiles } from '../tracking/recorder/files.ts';
import { survey } from '../tracking/survey.ts';
import { markClaims } from './mark-claims.ts';
import { type RunContext, signalUntil } from './run-context.ts';
import { tearDown } from './tear-down.ts';

export interface Ending {
  /** As `job.status` has it; anything else is taken as not known to have passed. */
  status: string;
  choice: ClusterChoice;
  /** No step comes after this one, so the job's files can go. */
  isLast: boolean;
}

/** The runner kills a cancelled job's remaining steps, all together, in under five minutes. */
const CANCELLED_MS = 120_000;

function reasonToKeep({ settings }: Job, status: string): string | undefined {
  if (settings.cleanup === 'never') return 'The job set cleanup: never.';
  if (settings.cleanup === 'always' || status === 'success') return undefined;
  return 'The job did not pass, and set cleanup: on-success. A sweep takes it after its ttl.';
}

function withoutCluster(
  job: Job,
  { kind, message }: Exclude<Reconnection, { kind: 'connected' }>,
  keep: string | undefined,
): Report {
  const names = [...new Set(readClaims(job).flatMap(({ name, uid }) => (job.reported.includes(uid) ? [] : [name])))];
  const outcomeOf = (name: string): NamespaceReport => {
    if (kind !== 'unreachable') return untouched(name, 'skipped', 'Its cluster is no longer there.');
    if (keep) return untouched(name, 'kept', keep);
    return {
      ...untouched(name, 'blocked', 'Nothing was deleted.'),
      blockers: [unreadableBlocker(name, { status: 0, message })],
    };
  };
  const level = kind === 'gone' ? 'notice' : keep ? 'warning' : 'error';
  const note: Note = { level, message: kind === 'gone' ? message : `${message} Nothing was deleted.` };
  return { ...emptyReport([note]), dryRun: job.settings.dryRun, namespaces: names.map(outcomeOf) };
}

/** Tears down, or keeps, what the job claimed. */
export async function finishJob(
  tracked: Job,
  settings: Job['settings'],
  ending: Ending,
  context: RunContext,
): Promise<Report> {
  const timeoutMs = Math.min(settings.timeoutMs, ending.status === 'cancelled' ? CANCELLED_MS : Infinity);
  const job = { ...tracked, settings: { ...settings, timeoutMs } };
  const deadline = context.startedAt + timeoutMs;
  const keep = reasonToKeep(job, ending.status);
  const isPreviewOnly = settings.dryRun && !tracked.settings.dryRun;
  const recorderNotes = isPreviewOnly ? [] : await stopRecorder(job);
  const extraFiles = [recorderFiles(job.directory).exported];
  const connection = await reconnect(job.pin, { ...context, choice: ending.choice, extraFiles, deadline });
  if (connection.kind !== 'connected') {
    const report = withoutCluster(job, connection, keep);
    if (ending.isLast && connection.kind !== 'unreachable') rmSync(job.directory, { recursive: true, force: true });
    return report;
  }
  try {
    const { notes, ...found } = await survey(connection.api, job, signalUntil(deadline, context));
    const { claimed: all, spared, unclaimed } = sortClaims(job, found);
    const claimed = all.filter(({ uid, seen }) => !job.reported.includes(uid) || (seen && !ending.isLast));
    if (!settings.dryRun) notes.push(...(await markClaims(connection.api, job, claimed, keep !== undefined, context)));
    const report = await tearDown(
      connection,
      keep ? [] : claimed.map(({ name, uid }) => ({ name, uid })),
      job.settings,
      context,
    );
    const kept = keep ? claimed.filter(({ seen }) => seen).map(({ name }) => untouched(name, 'kept', keep)) : [];
    const isComplete = !context.signal.aborted && !isPreviewOnly && !notes.some(({ level }) => level === 'error');
    // In a workflow, the hook or a `finish` may still try again.
    const isWorthKeeping = !job.runnerPid && report.namespaces.some(({ outcome }) => outcome === 'blocked');
    if (isComplete && ending.isLast && !isWorthKeeping) rmSync(job.directory, { recursive: true, force: true });
    // Whether it is kept depends on how the job ends, which a later step may yet change.
    else if (isComplete && !keep)
      saveJob({ ...tracked, reported: [...tracked.reported, ...claimed.map(({ uid }) => uid)] });
    return {
      ...report,
      namespaces: [
        ...report.namespaces,
        ...kept,
        ...spared.map(({ name, reason }) => untouched(name, 'skipped', reason)),
      ],
      unclaimed,
      notes: [...recorderNotes, ...notes, ...report.notes],
    };
  } finally {
    connection.api.close();
  }
}
