import { statSync } from 'node:fs';
import { delimiter } from 'node:path';
import { digestsOf } from '../../cluster/client/kubeconfig/digests.ts';
import { bypassRecorders } from '../../cluster/client/kubeconfig/load.ts';
import { findTarget } from '../../cluster/client/kubeconfig/target.ts';
import { openCluster } from '../../cluster/connect.ts';
import type { Cluster } from '../../cluster/connection.ts';
import { isExported, loadIfValid } from '../../recorder/control/exported.ts';
import type { Job } from '../../store/job-file.ts';
import { isSameCluster } from '../../store/related-jobs.ts';
import type { Tracking } from '../../store/tracking-file.ts';
import { jobsOf, newJobDirectory } from '../../store/tracking-file.ts';
import type { Session } from '../session.ts';
import { startDeadline } from '../time-budget.ts';
import { takeUp } from './take-up.ts';
/** Where a cluster may appear. */
export interface Lookout {
  files: string[];
  canRecord: boolean;
}

/** The cluster that these files lead to now, if it has not been there since our step. */
export function arrivalIn(
  files: string[],
  tracking: Tracking,
  hasCluster: boolean,
): Pick<Cluster, 'config' | 'target'> | undefined {
  const config = bypassRecorders(loadIfValid(files));
  const target = findTarget(config, tracking.context);
  const { cluster = '', user = '' } = config.contexts.get(target?.context ?? '') ?? {};
  const [now, { seen }] = [digestsOf(config), tracking];
  // To switch to a context that was always there is no login. That may be production.
  const wasThere =
    Object.values(seen.clusters).includes(now.clusters[cluster] ?? '') &&
    Object.values(seen.users).includes(now.users[user] ?? '');
  return !target || (hasCluster && wasThere) ? undefined : { config, target };
}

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
