import { existsSync, readFileSync, rmSync } from 'node:fs';
import { isSameConnection } from '../../cluster/client/kubeconfig/same-target.ts';
import { findTarget } from '../../cluster/client/kubeconfig/target.ts';
import { arrivalIn } from '../../recorder/control/arrival.ts';
import { isExported, loadIfValid, pathsIn } from '../../recorder/control/exported.ts';
import { recorderFiles } from '../../recorder/control/files.ts';
import { stopProcess } from '../../recorder/control/lifetime.ts';
import type { Note } from '../../report/model.ts';
import { warning } from '../../report/model.ts';
import { describeFault } from '../../settings/usage-error.ts';
import type { Job } from '../../store/job-file.ts';
import type { Tracking } from '../../store/tracking-file.ts';
import { jobsOf, loadTracking } from '../../store/tracking-file.ts';
import type { Session } from '../session.ts';
import { signalUntil } from '../time-budget.ts';

/** A cluster that was only half made, or is gone again, must not cost the job much time. */
const LAST_TRY_MS = 5000;

function warningsOf(directory: string): Note[] {
  const { warnings } = recorderFiles(directory);
  const messages = existsSync(warnings) ? readFileSync(warnings, 'utf8').split('\0') : [];
  rmSync(warnings, { force: true });
  return messages.filter(Boolean).map((message) => warning(message));
}

/** A step may have used a kubeconfig that the follower could not know of, or written one just now. */
async function takeUpLast(session: Session, tracking: Tracking, jobs: Job[], files: string[]): Promise<Note[]> {
  const target = arrivalIn(files, tracking, jobs.length > 0)?.target;
  const isKnown = ({ pin }: Job): boolean => {
    const pinned = findTarget(loadIfValid([pin.snapshot]));
    return Boolean(pinned && target && isSameConnection(pinned, target));
  };
  if (!target || jobs.some(isKnown)) return [];
  try {
    const { takeUpArrival } = await import('../start/arrivals.ts');
    await takeUpArrival({ ...session, signal: signalUntil(Date.now() + LAST_TRY_MS, session) }, tracking, {
      files,
      canRecord: false,
    });
    return [];
  } catch (error) {
    return [
      { level: 'notice', message: `A cluster of this job's kubeconfig could not be taken up. ${describeFault(error)}` },
    ];
  }
}

/** Ends the process that follows the job. Afterwards, each of the job's clusters has its tracking files. */
export async function stopFollowing(
  session: Session,
  directory: string,
  first: Job | undefined,
  kubeconfig: string | undefined,
): Promise<Note[]> {
  const { follower, followerStopped, exported } = recorderFiles(directory);
  await stopProcess(follower, followerStopped);
  const tracking = loadTracking(directory);
  if (!tracking) return [];
  const isChanged =
    kubeconfig && kubeconfig !== tracking.previousVariables?.KUBECONFIG && !pathsIn(kubeconfig).some(isExported);
  const files = isChanged ? pathsIn(kubeconfig) : existsSync(exported) ? [exported] : tracking.files;
  const jobs = [...jobsOf(tracking, session.env), ...(first ? [first] : [])];
  return [...warningsOf(directory), ...(await takeUpLast(session, tracking, jobs, files))];
}
