import { digestsOf } from '../../cluster/client/kubeconfig/digests.ts';
import { bypassRecorders } from '../../cluster/client/kubeconfig/load.ts';
import { findTarget } from '../../cluster/client/kubeconfig/target.ts';
import type { Cluster } from '../../cluster/connection.ts';
import type { Tracking } from '../../store/tracking-file.ts';
import { loadIfValid } from './exported.ts';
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
