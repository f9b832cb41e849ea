import type { RawMetadata } from '../../cluster/resources/metadata.ts';
import { parseTime } from '../../cluster/resources/metadata.ts';
import { TIMESTAMP_RESOLUTION_MS } from '../../finalizers/timing.ts';
import type { Settings } from '../../settings/settings.ts';
/** All that decides whether a cluster is the job's own. Times are in epoch milliseconds. */
export interface ClusterFacts {
  given: Settings['cluster'];
  isOnThisMachine: boolean;
  /** When `kube-system` was created, on the server's clock. Undefined if it may not be read. */
  bornAt: number | undefined;
  /** The server's clock less this machine's. */
  skewMs: number;
  jobAt: number;
  /** Another job has left word in it. */
  isJoined: boolean;
}

/** One machine has one clock. The server's is known only to the second. */
const MOST_SKEW_MS = 3000;

/** Why it is shared; undefined if it is the job's own. To take a shared one for that would be our worst fault. */
export function whyShared({
  given,
  isOnThisMachine,
  bornAt,
  skewMs,
  jobAt,
  isJoined,
}: ClusterFacts): string | undefined {
  if (given === 'shared') return 'the setting cluster says so';
  if (isJoined) return 'another job uses it too';
  if (given === 'own') return undefined;
  if (!isOnThisMachine) return 'it is not on this machine';
  if (bornAt === undefined) return 'this job may not read kube-system, which tells its age';
  if (Math.abs(skewMs) > MOST_SKEW_MS) return "its clock is not this machine's";
  return bornAt - Math.max(0, skewMs) >= jobAt ? undefined : 'it is older than this job';
}

/** On the job's own cluster, whether an object is newer than our step. Within one second, the versions tell. */
export function isByAge(
  { creationTimestamp, resourceVersion }: RawMetadata,
  { startedAt, resourceVersion: first }: { startedAt: number; resourceVersion?: string | undefined },
): boolean {
  const createdAt = parseTime(creationTimestamp) ?? 0;
  return (
    createdAt > startedAt ||
    (createdAt + TIMESTAMP_RESOLUTION_MS > startedAt && Number(resourceVersion) > Number(first))
  );
}

/** kind makes this just before it writes the kubeconfig. */
const MADE_BY_KIND = 'local-path-storage';

/** For a cluster whose kubeconfig was written `at`. The job's next command may fall into that very second. */
export function cameWithCluster(
  { name, createdAt }: { name: string; createdAt: number },
  at: number,
  isOwnCluster = false,
): boolean {
  const isInDoubt = createdAt + TIMESTAMP_RESOLUTION_MS > at;
  return createdAt <= at && !(isInDoubt && isOwnCluster && name !== MADE_BY_KIND);
}
