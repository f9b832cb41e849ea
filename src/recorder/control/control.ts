import { existsSync, readFileSync } from 'node:fs';
import type { Note } from '../../report/model.ts';
import { warning } from '../../report/model.ts';
import type { Job } from '../../store/job-file.ts';
import { undoDetour } from './exported.ts';
import { leaveMark, recorderFiles } from './files.ts';
import { stopProcess } from './lifetime.ts';

type RecorderHome = Pick<Job, 'directory' | 'isLate'>;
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
export async function stopRecorder(job: RecorderHome, mayBeIdle: boolean): Promise<Note[]> {
  const { pidFile, traffic, unlabelled, stopped, restarted, distrusted } = recorderFiles(job.directory);
  const hasStopped = await stopProcess(pidFile, stopped);
  if (hasStopped === undefined) return [];
  undoDetour(job.directory);
  const messages = [
    !hasStopped && 'The recorder died before the job ended. What it had recorded by then is torn down.',
    hasStopped &&
      existsSync(restarted) &&
      'The recorder died while the job ran, and was started again. It no longer knew which operators had run on this machine, so their finalizers were left alone.',
    existsSync(unlabelled) &&
      `Could not label some of this job's objects, such as ${readFileSync(unlabelled, 'utf8')}, so a sweep will miss any that are left.`,
    existsSync(distrusted) &&
      `A program refused the TLS handshake with the recorder (${readFileSync(distrusted, 'utf8')}). It probably took the address from KUBECONFIG, and the authority from the cluster. Let it use the whole kubeconfig, or set record: false and claim namespaces with ${OTHER_CLAIMS}.`,
    hasStopped &&
      !mayBeIdle &&
      ![traffic, distrusted].some(existsSync) &&
      `The recorder saw no traffic. If the tests have a kubeconfig of their own, or run in a container, claim namespaces with ${OTHER_CLAIMS}.`,
  ];
  return messages.flatMap((message) => (message ? [warning(message)] : []));
}
