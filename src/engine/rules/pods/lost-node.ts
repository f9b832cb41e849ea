import type { ClusterObject } from '../../../cluster/resources/objects.ts';
import { finding } from '../../finding.ts';
import { valueOr } from '../../lookup.ts';
import { read } from '../../observation.ts';
import { rereadAt } from '../../reads/pace.ts';
import type { Proposals, Situation } from '../../situation.ts';
import { step } from '../../step.ts';
import { SLOW_POD_MS } from '../../timing.ts';

/** Whether no kubelet will ever confirm that this pod has stopped. */
export function isOnLostNode({ pod, deletedAt, graceSeconds }: ClusterObject, { state, now }: Situation): boolean {
  const node = valueOr(state.nodes.get(pod?.node ?? ''), 'ready');
  // A node that reports its own trouble still has a kubelet, which gets the whole grace period.
  if (node === 'unready') return deletedAt !== undefined && now + state.skew > deletedAt + graceSeconds * 1000;
  return node !== 'ready';
}

/** A pod stays Terminating on a node that is missing or silent. It is deleted by force. */
export function* lostNode(situation: Situation): Proposals {
  const { state, present } = situation;
  const { dryRun } = state.policy;
  for (const { name, ns } of present) {
    for (const pod of ns.objects.values()) {
      const node = pod.pod?.node;
      if (!node) continue;
      const slowAt = dryRun || state.policy.wait === false ? 0 : (pod.deletedAt ?? Infinity) - state.skew + SLOW_POD_MS;
      const notBefore = Math.max(slowAt, rereadAt(state.nodes.get(node), !dryRun && state.closedAt === undefined));
      yield read('node', { name: node, notBefore });
      if (!isOnLostNode(pod, situation)) continue;
      const found = finding('lost-node', name, pod, { pod, node: valueOr(state.nodes.get(node), 'ready') });
      yield found;
      if (!dryRun && (pod.deletedAt === undefined || pod.graceSeconds === 0)) continue;
      yield step('force-pod', pod, name, { verb: 'delete', options: { gracePeriodSeconds: 0 } }, { clears: [found] });
    }
  }
}
