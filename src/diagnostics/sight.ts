import { CLAIMS } from '../cluster/resources/kinds/claim-templates.ts';
import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import { TIMESTAMP_RESOLUTION_MS } from '../finalizers/timing.ts';
import { matchesAnyGlob } from '../settings/glob.ts';
import type { PodState, Snapshot } from './snapshot.ts';
import { workloadName } from './snapshot.ts';
/** Where a job may be described. On a shared cluster, all else is a neighbour's. */
export interface Sight {
  isWholeCluster: boolean;
  /** All in these is the job's. */
  namespaces: ReadonlySet<string>;
  /** What it created in other namespaces, by those. */
  objects: ReadonlyMap<string, ObjectId[]>;
  /** The setting `logs`. */
  logs: string[];
  /** When the job began, on the server's clock. */
  since: number;
}

const KINDS: Record<string, string> = {
  'deployments.apps': 'Deployment',
  'statefulsets.apps': 'StatefulSet',
  'daemonsets.apps': 'DaemonSet',
  'replicasets.apps': 'ReplicaSet',
  'jobs.batch': 'Job',
};

export const seesAll = ({ isWholeCluster, namespaces }: Sight, namespace: string): boolean =>
  isWholeCluster || namespaces.has(namespace);

export const isAskedFor = ({ logs }: Sight, namespace: string, pod: PodState): boolean =>
  matchesAnyGlob(`${namespace}/${workloadName(pod)}`, logs);

function belongsTo({ resource, name, uid }: ObjectId, pod: PodState): boolean {
  if (resource === 'cronjobs.batch') return pod.workload?.replace(/-\d+$/, '') === `Job/${name}`;
  return uid === pod.uid || pod.workload === `${KINDS[resource]}/${name}`;
}

/** What came with the job's own cluster is described, and is not the job's. */
export function isJobsPod(sight: Sight, namespace: string, pod: PodState): boolean {
  if (sight.namespaces.has(namespace)) return true;
  if ((pod.createdAt ?? 0) + TIMESTAMP_RESOLUTION_MS <= sight.since) return false;
  if (sight.isWholeCluster) return !/^(kube-|local-path-storage$)/.test(namespace);
  return sight.objects.get(namespace)?.some((object) => belongsTo(object, pod)) ?? false;
}

export const seesPod = (sight: Sight, namespace: string, pod: PodState): boolean =>
  seesAll(sight, namespace) || isJobsPod(sight, namespace, pod) || isAskedFor(sight, namespace, pod);

/** `isSeenPod` goes by UID. Of what came with a cluster, only what has happened since the job began counts. */
export function seesEvent(
  sight: Sight,
  namespace: string,
  event: ClusterEvent,
  isSeenPod: (uid: string) => boolean,
): boolean {
  if (sight.namespaces.has(namespace)) return true;
  if (event.at + TIMESTAMP_RESOLUTION_MS <= sight.since) return false;
  const isOn = ({ uid, resource, name }: ObjectId): boolean =>
    uid === event.uid ||
    (resource === 'deployments.apps' && event.object.replace(/-[a-z\d]+$/, '') === `replicaset/${name}`);
  return sight.isWholeCluster || isSeenPod(event.uid) || (sight.objects.get(namespace)?.some(isOn) ?? false);
}

/** Takes all that is a neighbour's out of a snapshot. */
export function narrowed(sight: Sight, snapshot: Snapshot): Snapshot {
  const { name } = snapshot;
  const pods = snapshot.pods.filter((pod) => seesPod(sight, name, pod));
  const uids = new Set(pods.map(({ uid }) => uid));
  const isOwn = (resource: string, object: { name: string }): boolean =>
    seesAll(sight, name) ||
    (sight.objects.get(name)?.some((own) => own.resource === resource && own.name === object.name) ?? false);
  return {
    ...snapshot,
    pods,
    events: snapshot.events.filter((event) => seesEvent(sight, name, event, (uid) => uids.has(uid))),
    jobs: snapshot.jobs.filter((job) => isOwn('jobs.batch', job)),
    claims: snapshot.claims.filter(
      (claim) => isOwn(CLAIMS, claim) || pods.some(({ claims }) => claims.includes(claim.name)),
    ),
    custom: snapshot.custom.filter((object) => isOwn(object.resource, object)),
  };
}
