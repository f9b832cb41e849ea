import { type Item, referenceTo } from '../../cluster/resources/objects.ts';
import type { Blocker } from '../../report/model.ts';
import { type Snapshot, valueOr } from '../snapshot.ts';
import { blocker, kubectl } from './blocker.ts';

const STATES = {
  missing: 'no longer exists',
  silent: 'has stopped reporting',
  unready: 'is not ready',
  ready: 'is ready',
};

/** Whether no kubelet will ever confirm that this pod has stopped. */
export function isOnLostNode({ pod, deletedAt, graceSeconds }: Item, { nodes, now, skew }: Snapshot): boolean {
  const node = valueOr(nodes.get(pod?.node ?? ''), 'ready');
  // A node that reports its own trouble still has a kubelet, which gets the whole grace period.
  if (node === 'unready') return deletedAt !== undefined && now + skew > deletedAt + graceSeconds * 1000;
  return node !== 'ready';
}

export function lostNodeBlocker(item: Item, { nodes }: Snapshot): Blocker {
  const node = item.pod?.node ?? '';
  return blocker({
    cause: 'lost-node',
    object: referenceTo(item),
    summary: `The node ${node} is lost, so nothing confirms that its pods have stopped.`,
    evidence: [
      `The node ${node} ${STATES[valueOr(nodes.get(node), 'ready')]}.`,
      ...(item.pod?.claims ?? []).map((claim) => `The pod holds the volume claim ${claim}.`),
    ],
    advice: 'Have the node repaired or removed. If it is only cut off, its containers run until it is back.',
    fix: [kubectl('describe', `nodes/${node}`)],
    blame: 'cluster',
  });
}
