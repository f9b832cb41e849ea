import type { JobHistory } from '../diagnostics/history.ts';
import { NO_HISTORY } from '../diagnostics/history.ts';
import type { Sight } from '../diagnostics/sight.ts';
import { sightOf } from '../evidence/job-sight.ts';
import { droppedNotes, gapNotes, missingLogNotes, restartNotes, withDescription } from '../report/diagnoses.ts';
import type { Report } from '../report/model.ts';
import { warning } from '../report/model.ts';
import type { Settings } from '../settings/settings.ts';
import { describeFault } from '../settings/usage-error.ts';
import type { Turn } from './turn.ts';

/** The share of `timeout` that describing may take. */
const SHARE = 1 / 5;

type Amend = (report: Report) => Report;

/** A turn, or a job's end on a cluster that has gone. */
type Describing = Pick<Turn, 'settings' | 'session' | 'jobStatus' | 'end'> & { cluster?: Turn['cluster'] };

export const isDescribing = ({ diagnostics }: Settings, jobStatus: string | undefined): boolean =>
  diagnostics === 'always' || (diagnostics === 'on-failure' && jobStatus !== undefined && jobStatus !== 'success');

/** Beyond these namespaces, a job is described once: where else it worked, and what was seen of it. */
async function whatToSee(
  { settings, end }: Describing,
  names: string[],
  isFirst: boolean,
): Promise<{ sight: Sight; history: JobHistory }> {
  const namespaces = new Set(names);
  if (!end || !isFirst) {
    const sight = { isWholeCluster: false, namespaces, objects: new Map(), logs: end ? [] : settings.logs, since: 0 };
    return { sight, history: NO_HISTORY };
  }
  const { readHistory, narrowedHistory } = await import('../evidence/read-history.ts');
  const { job, isOwnCluster } = end;
  const history = readHistory(job.directory);
  const sight = sightOf(job, namespaces, isOwnCluster);
  return { sight, history: job.isOwnCluster && !isOwnCluster ? narrowedHistory(history, sight) : history };
}

async function describeJob(turn: Describing, names: string[], isFirst: boolean, signal: AbortSignal): Promise<Amend> {
  const { cluster, settings, session, jobStatus, end } = turn;
  const [{ describe }, { sight, history }] = await Promise.all([
    import('../diagnostics/describe.ts'),
    whatToSee(turn, names, isFirst),
  ]);
  const order = { api: cluster?.api, secrets: session.secrets, sight, history, signal };
  const isAsked = isDescribing(settings, jobStatus);
  let description = await describe(order, isAsked ? session.bundleDirectory(settings) : undefined);
  const { restartsIn } = await import('../diagnostics/restarts.ts');

  const restarts =
    end && settings.failOn.includes('restarted')
      ? restartsIn(description.episodes, sight, settings.expectRestarts)
      : [];
  const failures = [...restartNotes(restarts), ...(session.signal.aborted ? [] : gapNotes(description))];
  if (!isAsked && (restarts.length === 0 || settings.diagnostics === 'never'))
    return (report) => ({ ...report, notes: [...report.notes, ...failures] });
  // The restarts fail the job, which is then described as any failed job is.
  const directory = isAsked ? undefined : session.bundleDirectory(settings);
  if (directory) description = await describe(order, directory);
  if (end && !end.isLast) (await import('../evidence/read-history.ts')).markTold(end.job.directory);
  if (description.bundle)
    session.described = [...(session.described ?? []), { history, episodes: description.episodes }];
  const notes = [...failures, ...missingLogNotes(description), ...droppedNotes(history)];
  return (report) =>
    withDescription({ ...report, ...(jobStatus && { jobStatus }), notes: [...report.notes, ...notes] }, description);
}

/**
 * Describes these namespaces, and wherever else the job worked, if the settings ask for that, while the evidence is
 * still there. Returns the function that adds what was found to the report of their teardown.
 */
export async function diagnose(turn: Describing, names: string[]): Promise<Amend> {
  const { settings, session, jobStatus, end } = turn;
  const { startedAt, signal } = session;
  const isFirst = end !== undefined && !end.wasDescribed;
  const isWanted = isDescribing(settings, jobStatus) || (isFirst && settings.failOn.includes('restarted'));
  if (!isWanted || (names.length === 0 && !isFirst) || signal.aborted) return (report) => report;
  if (end) end.wasDescribed = true;
  // One share serves all the rounds of a teardown.
  const leftMs = Math.min(
    settings.timeoutMs * SHARE - (session.describingMs ?? 0),
    startedAt + settings.timeoutMs - Date.now(),
  );
  const began = Date.now();
  try {
    session.emit({ is: 'workload' });
    return await describeJob(
      turn,
      names,
      isFirst,
      AbortSignal.any([signal, AbortSignal.timeout(Math.max(0, Math.floor(leftMs)))]),
    );
  } catch (error) {
    const note = warning(`The namespaces could not be described: ${describeFault(error)}`);
    return (report) => ({ ...report, notes: [...report.notes, note] });
  } finally {
    session.describingMs = (session.describingMs ?? 0) + Date.now() - began;
  }
}
