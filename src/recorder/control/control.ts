import { existsSync, readFileSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Note } from '../../report/model.ts';
import { undoDetour } from './exported.ts';
import { leaveMark, recorderFiles } from './files.ts';
import { isRunning } from './is-running.ts';

/** As much of a job as its recorder's control needs. */
export interface RecorderHome {
  directory: string;
  /** The `kube-teardown run` whose end is the job's end. */
  runnerPid?: number | undefined;
}

const STOP_MS = 2000;
export const OTHER_CLAIMS = 'create, match or selector';

/** From now on KUBECONFIG is meant to lead past the recorder. */
export function notePointedBack({ directory }: RecorderHome): void {
  const { pidFile, pointedBack } = recorderFiles(directory);
  if (existsSync(pidFile)) leaveMark(pointedBack);
}

/** A job inside another goes straight to the cluster, so the outer one's recorder may rightly see nothing. */
export function excuseSilence({ directory }: RecorderHome): void {
  const { pidFile, traffic } = recorderFiles(directory);
  if (existsSync(pidFile)) leaveMark(traffic);
}

/** Stops the recorder, if the job has one, and says what it may have missed. */
export async function stopRecorder(job: RecorderHome): Promise<Note[]> {
  const { pidFile, traffic, unlabelled, stopped } = recorderFiles(job.directory);
  if (!existsSync(pidFile)) return [];
  const pid = Number(readFileSync(pidFile, 'utf8'));
  // No signal is sent: if it has died, its pid may be someone else's by now.
  rmSync(pidFile, { force: true });
  const limit = Date.now() + STOP_MS;
  while (!existsSync(stopped) && isRunning(pid) && Date.now() < limit) await sleep(2);
  undoDetour(job.directory);
  if (!existsSync(stopped)) {
    return [
      {
        level: 'warning',
        message: 'The recorder died before the job ended. What it had recorded by then is torn down.',
      },
    ];
  }
  if (existsSync(unlabelled)) {
    const message = `Could not label some of this job's objects, such as ${readFileSync(unlabelled, 'utf8')}, so a sweep will miss any that are left.`;
    return [{ level: 'warning', message }];
  }
  const message = `The recorder saw no traffic. If the tests log in again, choose another context or run in a container, start tracking after that, or use ${OTHER_CLAIMS}.`;
  return existsSync(traffic) ? [] : [{ level: 'warning', message }];
}
