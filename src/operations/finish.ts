import type { Report } from '../report/model.ts';
import { DEFAULT_SETTINGS, overrideSettings, type Settings } from '../settings/settings.ts';
import { isRunning, type Job, jobDirectories, loadJob } from '../tracking/job-file.ts';
import { originOf } from '../tracking/origin.ts';
import { type Ending, finishJob } from './finish-job.ts';
import { mergeReports } from './merge-reports.ts';
import type { RunContext } from './run-context.ts';

/** The jobs that a `finish` here is about: this run's, but no `kube-teardown run` that is still going. */
function findJobs(env: NodeJS.ProcessEnv): Job[] {
  const { run, attempt } = originOf(env);
  return jobDirectories(env)
    .flatMap((directory) => loadJob(directory) ?? [])
    .filter(({ origin }) => !run || (origin.run === run && origin.attempt === attempt))
    .filter(({ id, runnerPid }) => !runnerPid || !isRunning(runnerPid) || id === env.KUBE_TEARDOWN_ID)
    .sort((a, b) => b.startedAt - a.startedAt);
}

/** Finishes every job tracked here, each with its own settings as `later` overrides them. */
export async function finishTracked(
  later: Settings,
  ending: Omit<Ending, 'isLast'>,
  context: RunContext,
): Promise<{ report: Report; settings: Settings; jobs: Job[] }> {
  const jobs = findJobs(context.env);
  const reports = jobs.map((job) => {
    // A `run` that was killed has no post step to come.
    const isLast = job.runnerPid !== undefined && !isRunning(job.runnerPid);
    return finishJob(job, overrideSettings(job.settings, later), { ...ending, isLast }, context);
  });
  const report = mergeReports(await Promise.all(reports));
  return { report, settings: overrideSettings(jobs[0]?.settings ?? DEFAULT_SETTINGS, later), jobs };
}
