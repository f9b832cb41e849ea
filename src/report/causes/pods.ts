import type { NodeState } from '../../cluster/resources/kinds/nodes.ts';
import type { Volume } from '../../cluster/resources/kinds/volumes.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { referenceTo } from '../../cluster/resources/reference.ts';
import type { Finding } from '../../engine/finding.ts';
import type { ShellCommand } from '../fixes/fix.ts';
import { kubectl, kubectlOn } from '../fixes/fix.ts';
import type { Words } from './blocker.ts';

const NODE_STATES = {
  missing: 'no longer exists',
  silent: 'has stopped reporting',
  unready: 'is not ready',
  ready: 'is ready',
};

const nodeCommand = (name: string | undefined, state: NodeState): ShellCommand =>
  state === 'missing' ? kubectl('get', 'nodes') : kubectl('describe', `nodes/${name}`);

export const lostNodeWords = ({ pod: { pod }, node }: Finding<'lost-node'>): Words => ({
  fixOnceCleared: [nodeCommand(pod?.node, node)],
  summary: `The node ${pod?.node} is lost, so nothing confirms that its pods have stopped.`,
  evidence: [
    `The node ${pod?.node} ${NODE_STATES[node]}.`,
    ...(pod?.claims ?? []).map((claim) => `The pod holds the volume claim ${claim}.`),
  ],
  advice: 'Have the node repaired or removed. If it is only cut off, its containers run until it is back.',
  fix: [nodeCommand(pod?.node, node)],
  blame: 'cluster',
});

export function podGraceWords({ pod, isOverdue, nodeFailure }: Finding<'pod-grace'>): Words {
  const { name, deletedAt, graceSeconds } = pod;
  const seconds = deletedAt === undefined ? pod.pod?.ownGraceSeconds : graceSeconds;
  const killedAt = deletedAt !== undefined && !isOverdue && new Date(deletedAt + graceSeconds * 1000).toISOString();
  return {
    summary: isOverdue
      ? `A pod's grace period is over, but its node ${pod.pod?.node} has not confirmed that it stopped.`
      : 'A pod does not stop when asked to, and its grace period would outlast the deadline.',
    evidence: [
      `The pod ${name} on the node ${pod.pod?.node} has a grace period of ${seconds} s.`,
      killedAt &&
        `Kubernetes kills it at ${killedAt}. Once a pod has been deleted, a second delete cannot stop it sooner.`,
      nodeFailure && `Could not read that node: ${nodeFailure.message}`,
    ],
    advice: isOverdue
      ? 'Look at the kubelet of that node, and at volumes that will not unmount.'
      : 'Have it exit on SIGTERM, or lower its terminationGracePeriodSeconds in tests.',
    fix: [kubectlOn('describe', pod)],
    blame: isOverdue ? 'cluster' : 'job',
  };
}

function describeHolder(holder: ClusterObject): string {
  const { snapshot, finalizers } = holder;
  const held = finalizers.length > 0 ? `, and is held by ${finalizers.join(', ')}` : '';
  if (!snapshot) return `${referenceTo(holder)} mounts it${held}.`;
  const state = snapshot.ready ? 'is ready' : `never became ready${snapshot.error ? ` (${snapshot.error})` : ''}`;
  return `${referenceTo(holder)} is a snapshot of it, ${state}${held}.`;
}

export function storageWords({ judgement: { finalizer, verdict }, holders }: Finding<'storage'>): Words {
  const isForPods = holders.some(({ pod }) => pod);
  return {
    finalizer,
    verdict,
    summary: isForPods
      ? 'A volume claim stays for as long as a pod uses it.'
      : 'A volume claim stays until the snapshot being taken of it is done or gone.',
    evidence: holders.map(describeHolder),
    advice: isForPods
      ? 'Clear what holds the pod, and the claim goes by itself.'
      : 'Look at the snapshot controller and the storage driver. Removing this protection may leak a snapshot at the storage provider.',
    fix: holders.slice(0, 1).map((holder) => kubectlOn('describe', holder)),
  };
}

const describeVolume = ({ name, phase, claim }: Volume): string =>
  `The volume ${name}, of the claim ${claim?.namespace}/${claim?.name}, is ${phase}.`;

function driverAdvice({ pod, holder }: Pick<Finding<'storage-driver'>, 'pod' | 'holder'>): string {
  if (!pod) return 'Start the driver again.';
  return holder
    ? `Clear what holds ${referenceTo(holder)}, whose claims go only after it.`
    : "Read the driver's log. If it is only slow, raise timeout.";
}

export const driverWords = ({ pod, volumes, namespace, holder }: Finding<'storage-driver'>): Words => ({
  summary: 'The namespace hosts a storage driver, which has not deleted all the volumes of these namespaces.',
  evidence: [...volumes.slice(0, 10).map(describeVolume), !pod && 'No pod of the driver is running.'],
  advice: `${driverAdvice({ pod, holder })} Deleting its namespace now would leak their disks.`,
  fix: [
    pod
      ? kubectlOn('logs', pod, '--all-containers', '--tail=50')
      : kubectl('-n', namespace, 'get', 'deployments,statefulsets,daemonsets'),
    ...volumes.slice(0, 1).map(({ name }) => kubectl('describe', `persistentvolumes/${name}`)),
  ],
  blame: 'job',
});
