import type { ClusterObject } from '../../../cluster/resources/objects.ts';
import type { Judgement } from '../../../finalizers/judge.ts';
import { finding } from '../../finding.ts';
import type { Proposals, Situation } from '../../situation.ts';
import type { Contents } from '../../state.ts';

/** The pods or snapshots that a volume claim's protection waits for. */
export function usersOfClaim({ object, finalizer }: Judgement, { objects }: Contents): ClusterObject[] {
  if (finalizer === 'kubernetes.io/pvc-protection')
    return [...objects.values().filter(({ pod }) => pod?.claims.includes(object.name))];
  if (finalizer !== 'snapshot.storage.kubernetes.io/pvc-as-source-protection') return [];
  return [...objects.values().filter(({ snapshot }) => snapshot?.claim === object.name)];
}

/** A volume claim is in use. Storage protection stays, so the chain is only named. */
export function* storage({ state, present }: Situation): Proposals {
  for (const { name, ns, judgements } of present) {
    for (const judgement of judgements) {
      const { object, verdict, finalizer } = judgement;
      const holders =
        object.deletedAt !== undefined || (state.policy.dryRun && verdict !== 'built-in')
          ? usersOfClaim(judgement, ns)
          : [];
      if (holders.length > 0) yield finding('storage', name, object, { judgement, holders }, finalizer);
    }
  }
}
