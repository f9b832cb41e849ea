import { existsSync, readFileSync, rmSync, watch } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const CHECK_MS = 1000;
const STOP_MS = 2500;

/** For a job whose end cannot be seen. No hosted job runs this long. */
export const LONGEST_IDLE_MS = 6 * 3_600_000;

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Resolves once the job has taken the pid file away, or is gone. */
export function jobEnd(pidFile: string, watchPid: number | undefined, isIdle: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    function check(): void {
      if (!existsSync(pidFile) || (watchPid ? !isRunning(watchPid) : isIdle())) resolve();
    }
    setInterval(check, CHECK_MS);
    try {
      watch(dirname(pidFile), check).on('error', check);
    } catch {
      // Out of file watches: the timer will do.
    }
    check();
  });
}

/** Ends one of our processes, and says whether it did so by itself. Undefined if there is none. */
export async function stopProcess(pidFile: string, stopped: string): Promise<boolean | undefined> {
  if (!existsSync(pidFile)) return undefined;
  const pid = Number(readFileSync(pidFile, 'utf8'));
  // No signal is sent: if it has died, its pid may be someone else's by now.
  rmSync(pidFile, { force: true });
  const limit = Date.now() + STOP_MS;
  while (!existsSync(stopped) && isRunning(pid) && Date.now() < limit) await sleep(2);
  return existsSync(stopped);
}
