import { existsSync, readFileSync } from 'node:fs';
import { pause } from '../../clock/pause.ts';
import { leaveMark, recorderFiles } from '../../recorder/control/files.ts';
import { isRunning } from '../../recorder/control/lifetime.ts';

/** A cluster that does not answer must not cost the job much time. */
const LONGEST_WAIT_MS = 10_000;

/** Waits until the process that follows the job has taken up a cluster that appeared just now. It goes on running. */
export async function awaitFollower(directory: string, signal: AbortSignal): Promise<void> {
  const { follower, followerAsked } = recorderFiles(directory);
  if (!existsSync(follower)) return;
  const [pid, limit] = [Number(readFileSync(follower, 'utf8')), Date.now() + LONGEST_WAIT_MS];
  leaveMark(followerAsked);
  while (existsSync(followerAsked) && isRunning(pid) && Date.now() < limit && !signal.aborted) await pause(10, signal);
}
