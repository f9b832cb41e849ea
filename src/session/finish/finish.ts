import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { inClusterHint } from '../../cluster/client/kubeconfig/locate.ts';
import { originOf } from '../../marks/origin.ts';
import { isRunning } from '../../recorder/control/lifetime.ts';
import type { Masked } from '../../report/mask.ts';
import { mergeReports } from '../../report/merge.ts';
import { emptyReport, type Report, warning } from '../../report/model.ts';
import type { GivenSettings } from '../../settings/settings.ts';
import { DEFAULT_SETTINGS, overrideSettings, type Settings } from '../../settings/settings.ts';
import { type Job, jobDirectories, readJobs, removeJobFiles } from '../../store/job-file.ts';
import type { Tracking } from '../../store/tracking-file.ts';
import { loadTracking } from '../../store/tracking-file.ts';
import type { Session } from '../session.ts';
import { seal } from '../session.ts';
import { awaitFollower } from './await-follower.ts';
import { finishJob, type JobEnding } from './finish-job.ts';
import { stopFollowing } from './stop-following.ts';

const NO_CLUSTER = "No cluster appeared in this job's kubeconfig, so there is nothing to tear down.";

const wasKilled = ({ runnerPid }: Pick<Job, 'runnerPid'>): boolean => runnerPid !== undefined && !isRunning(runnerPid);

/** Finishes every job tracked here, each with its own settings as `later` overrides them. */
export async function finishTracked(
  later: GivenSettings,
  ending: Omit<JobEnding, 'isLast'>,
  session: Session,
): Promise<{ report: Masked<Report>; settings: Settings; jobs: Job[] }> {
  const { env } = session;
  const here = originOf(env);
  // This run's, but no `kube-teardown run` that is still going. On GitLab a killed one is any later job's to finish.
  const isDue = ({ id, origin, runnerPid }: Job | Tracking): boolean =>
    Boolean(!here.run || here.ci || (origin.run === here.run && origin.attempt === here.attempt)) &&
    (!runnerPid || wasKilled({ runnerPid }) || id === env.KUBE_TEARDOWN_ID);
  const following = jobDirectories(env).filter((directory) => {
    const tracking = loadTracking(directory);
    return tracking && isDue(tracking);
  });
  await Promise.all(following.map((directory) => awaitFollower(directory, session.signal)));
  const { jobs: all, faults } = readJobs(env);
  const notes = faults.map(({ id, message }) =>
    warning(`${message} Nothing was deleted for the job ${id}; a sweep will find its labelled namespaces.`),
  );
  const jobs = all.filter(isDue);
  if (jobs.length + notes.length === 0)
    notes.push({
      level: 'notice',
      message: following.length > 0 ? NO_CLUSTER : 'No earlier step of this job tracked anything.',
    });
  // A `run` that was killed has no post step to come.
  const reports = jobs.map((job) => finishJob(job, later, { ...ending, isLast: wasKilled(job) }, session));
  const report = mergeReports([...(await Promise.all(reports)), ...(notes.length > 0 ? [emptyReport(notes)] : [])]);
  return {
    report: await seal(session, report),
    settings: overrideSettings(jobs[0]?.settings ?? DEFAULT_SETTINGS, later),
    jobs,
  };
}

/** What the step that tracks a job remembers of it, in case the files are damaged. */
export type Remembered = Job | Omit<Tracking, 'seen'>;

/** Ends the job on each of its clusters, and with it each `run` inside it that was killed. */
export async function endJob(
  remembered: Remembered,
  ending: Omit<JobEnding, 'isLast'>,
  session: Session,
): Promise<{ report: Masked<Report>; settings: Settings }> {
  const [{ id, directory, settings }, known] = [remembered, 'pin' in remembered ? remembered : undefined];
  const notes = await stopFollowing(session, directory, known, ending.kubeconfig);
  const { jobs: all, faults } = readJobs(session.env);
  const own = all.filter((job) => job.id === id);

  if (known && !own.some((job) => job.directory === directory)) {
    own.push(known);
    for (const fault of faults)
      if (fault.id === id) notes.push(warning(`${fault.message} The teardown went by what this step remembers.`));
  }
  for (const { isLate, kind } of own.toReversed()) if (isLate && kind) session.emit({ is: 'info', message: kind });
  // A killed command did not pass, however the job around it ended.
  const inner = all.filter((job) => job.within?.includes(id) && wasKilled(job));
  const reports = await Promise.all([
    ...own.toReversed().map((job) => finishJob(job, {}, { ...ending, isLast: true }, session)),
    ...inner.map((job) =>
      finishJob(job, { timeoutMs: settings.timeoutMs }, { ...ending, status: 'failure', isLast: true }, session),
    ),
  ]);
  if (!own.some((job) => job.directory === directory) && !existsSync(join(directory, 'job.json')))
    removeJobFiles(directory);
  if (own.length + notes.length === 0)
    notes.push({
      level: 'notice',
      message: `${NO_CLUSTER}${inClusterHint(session.env)}`,
    });
  const report = mergeReports(reports);
  return { settings, report: await seal(session, { ...report, notes: [...notes, ...report.notes] }) };
}
