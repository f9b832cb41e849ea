import { finding } from '../../finding.ts';
import { failureIn } from '../../lookup.ts';
import type { Proposals, Situation } from '../../situation.ts';
import { FAIR_CHANCE_MS } from '../../timing.ts';
import { isOnLostNode } from './lost-node.ts';

/** A pod is slow to stop. It can only be named: once it has been deleted, its kubelet heeds no shorter grace period. */
export function* podGrace(situation: Situation): Proposals {
  const { state, now, present } = situation;
  for (const { name, ns } of present) {
    for (const pod of ns.objects.values()) {
      if (!pod.pod || pod.deletedAt === undefined || pod.graceSeconds === 0 || isOnLostNode(pod, situation)) continue;
      const began = pod.deletedAt - state.skew;
      if (now <= began + FAIR_CHANCE_MS) continue;
      const isOverdue = now > began + pod.graceSeconds * 1000 + FAIR_CHANCE_MS;
      const nodeFailure = failureIn(state.nodes.get(pod.pod.node ?? ''));
      yield finding('pod-grace', name, pod, { pod, isOverdue, nodeFailure });
    }
  }
}
