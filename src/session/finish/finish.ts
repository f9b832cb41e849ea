import { originOf } from '../../marks/origin.ts';
import { isRunning } from '../../recorder/control/is-running.ts';
import type { Masked } from '../../report/mask.ts';
import { mergeReports } from '../../report/merge.ts';
import { emptyReport, type Note, type Report, warning } from '../../report/model.ts';
import type { GivenSettings } from '../../settings/settings.ts';
import { DEFAULT_SETTINGS, overrideSettings, type Settings } from '../../settings/settings.ts';
import { describeFault } from '../../settings/usage-error.ts';
import { type Job, loadJob, readJobs } from '../../store/job-file.ts';
import type { Session } from '../session.ts';
import { seal } from '../session.ts';
import { finishJob, type JobEnding } from './finish-job.ts';

const wasKilled = ({ runnerPid }: Job): boolean => runnerPid !== undefined && !isRunning(runnerPid);

/** Finishes every job tracked here, each with its own settings as `later` overrides them. */
export async function finishTracked(
  later: GivenSettings,
  ending: Omit<JobEnding, 'isLast'>,
  session: Session,
): Promise<{ report: Masked<Report>; settings: Settings; jobs: Job[] }> {
  const { env } = session;
  const [here, { jobs: all, faults }] = [originOf(env), readJobs(env)];
  const notes = faults.map(({ id, message }) =>
    warning(`${message} Nothing was deleted for the job ${id}; a sweep will find its labelled namespaces.`),
  );
  // This run's, but no `kube-teardown run` that is still going. On GitLab a killed one is any later job's to finish.
  const jobs = all
    .filter(({ origin }) => !here.run || here.ci || (origin.run === here.run && origin.attempt === here.attempt))
    .filter((job) => !job.runnerPid || wasKilled(job) || job.id === env.KUBE_TEARDOWN_ID);
  // A `run` that was killed has no post step to come.
  if (jobs.length + notes.length === 0)
    notes.push({ level: 'notice', message: 'No earlier step of this job tracked anything.' });
  const reports = jobs.map((job) => finishJob(job, later, { ...ending, isLast: wasKilled(job) }, session));
  const report = mergeReports([...(await Promise.all(reports)), ...(notes.length > 0 ? [emptyReport(notes)] : [])]);
  return {
    report: seal(session, report),
    settings: overrideSettings(jobs[0]?.settings ?? DEFAULT_SETTINGS, later),
    jobs,
  };
}

/** Ends a job, and with it each `run` inside it that was killed. `known` stands in if its own file is damaged. */
export async function endJob(
  known: Job,
  ending: Omit<JobEnding, 'isLast'>,
  session: Session,
): Promise<{ report: Masked<Report>; job: Job }> {
  const notes: Note[] = [];
  let job = known;
  try {
    job = loadJob(known.directory) ?? known;
  } catch (error) {
    notes.push(warning(`${describeFault(error)} The teardown went by what this step remembers.`));
  }
  const inner = readJobs(session.env).jobs.filter((one) => one.within?.includes(job.id) && wasKilled(one));
  // A killed command did not pass, however the job around it ended.
  const reports = await Promise.all([
    finishJob(job, {}, { ...ending, isLast: true }, session),
    ...inner.map((one) =>
      finishJob(one, { timeoutMs: job.settings.timeoutMs }, { ...ending, status: 'failure', isLast: true }, session),
    ),
  ]);
  const report = mergeReports(reports);
  return { job, report: seal(session, { ...report, notes: [...notes, ...report.notes] }) };
}
