import { readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { startOf } from '../../recorder/activity/processes.ts';
/** The runner's own process, if that is what started us. Any other parent may be a wrapper that ends with this step. */
export function runnerPid(): number | undefined {
  try {
    return /^(Runner\.Worker|act)$/.test(readFileSync(`/proc/${process.ppid}/comm`, 'utf8').trim())
      ? process.ppid
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * When the job around this step began. In doubt it is later, which makes a cluster shared. The runner makes the folder
 * of GITHUB_ENV anew for each job, unless it could not empty RUNNER_TEMP. Its worker is new in any case.
 */
export function jobBeganAt({ GITHUB_ENV, RUNNER_TEMP, CI_JOB_STARTED_AT }: NodeJS.ProcessEnv, stepAt: number): number {
  const folder = GITHUB_ENV && dirname(GITHUB_ENV);
  const madeAt =
    folder && folder !== RUNNER_TEMP
      ? statSync(folder, { throwIfNoEntry: false })?.birthtimeMs
      : Date.parse(CI_JOB_STARTED_AT ?? '');
  return Math.min(stepAt, Math.max(madeAt || stepAt, startOf(runnerPid()) ?? 0));
}
