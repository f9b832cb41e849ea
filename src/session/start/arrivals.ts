import { statSync } from 'node:fs';
import { delimiter } from 'node:path';
import { openCluster } from '../../cluster/connect.ts';
import type { Lookout } from '../../recorder/control/arrival.ts';
import { isExported } from '../../recorder/control/exported.ts';
import type { Job } from '../../store/job-file.ts';
import { isSameCluster } from '../../store/related-jobs.ts';
import type { Tracking } from '../../store/tracking-file.ts';
import { jobsOf, newJobDirectory } from '../../store/tracking-file.ts';
import type { Session } from '../session.ts';
import { startDeadline } from '../time-budget.ts';
import { takeUp } from './take-up.ts';
/** Returns the job of the cluster that these files lead to, which may be one from before. Throws if it cannot be reached. */
export async function takeUpArrival(
  session: Session,
  tracking: Tracking,
  { files, canRecord }: Lookout,
  directory = newJobDirectory(tracking),
): Promise<Job> {
  const at = Math.max(tracking.stepAt, ...files.map((file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0));
  const choice = { kubeconfig: files.join(delimiter), context: tracking.context };
  const cluster = await openCluster(choice, session, startDeadline(tracking.settings, session));
  try {
    const known = jobsOf(tracking, session.env).find(({ pin }) => isSameCluster(pin, cluster));
    if (known) return known;
    const source = { files: files.some(isExported) ? tracking.files : files };
    const { job, prepare } = await takeUp(session, { ...cluster, source }, tracking, { at, canRecord, directory });
    await prepare();
    return job;
  } finally {
    cluster.api.close();
  }
}
