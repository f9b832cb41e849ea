import { type Item, referenceTo } from '../../cluster/resources/objects.ts';
import type { Blocker } from '../../report/model.ts';
import type { Snapshot } from '../snapshot.ts';
import { blocker, kubectlOn } from './blocker.ts';

/** What Kubernetes gives a pod that asks for nothing. */
const USUAL_GRACE_MS = 30_000;
/** For the kill, and then a pass or two of the namespace controller. */
const AFTERMATH_MS = 15_000;

/** Any pod may take this long, whatever the hurry. Its timestamp is cut to a whole second. */
const FAIR_CHANCE_MS = 4000;

export const isSlowToStop = ({ deletedAt = Infinity, graceSeconds }: Item, { now, skew }: Snapshot): boolean =>
  graceSeconds > 0 && now + skew > deletedAt + FAIR_CHANCE_MS;

/** When to cut a pod's grace period short; undefined if it ends in time by itself. */
export function graceCutTime(
  { deletedAt, graceSeconds }: Item,
  { deadline, startedAt, skew }: Snapshot,
): number | undefined {
  if (deletedAt === undefined || graceSeconds <= 1) return undefined;
  const latest = deadline - Math.min(AFTERMATH_MS, (deadline - startedAt) / 2);
  const began = deletedAt - skew;
  if (began + graceSeconds * 1000 <= Math.max(latest, began + FAIR_CHANCE_MS)) return undefined;
  return Math.max(Math.min(began + USUAL_GRACE_MS, latest - 1000), began + FAIR_CHANCE_MS);
}

export function podBlocker(item: Item, { nodes, now, skew }: Snapshot): Blocker {
  const { pod, graceSeconds, deletedAt = now + skew } = item;
  const node = nodes.get(pod?.node ?? '');
  const isOverdue = now + skew > deletedAt + graceSeconds * 1000;
  return blocker({
    cause: 'pod-grace',
    object: referenceTo(item),
    summary: isOverdue
      ? `A pod's grace period is over, but its node ${pod?.node} has not confirmed that it stopped.`
      : 'A pod does not stop when asked to, and its grace period would outlast the deadline.',
    evidence: [
      `The pod ${item.name} on the node ${pod?.node} has a grace period of ${graceSeconds} s.`,
      node?.ok === false && `Could not read that node: ${node.failure.message}`,
    ],
    advice: isOverdue
      ? 'Look at the kubelet of that node, and at volumes that will not unmount.'
      : 'Have it exit on SIGTERM, or lower its terminationGracePeriodSeconds in tests.',
    fix: [isOverdue ? kubectlOn('describe', item) : kubectlOn('delete', item, '--grace-period=1')],
    blame: isOverdue ? 'cluster' : 'job',
  });
}
