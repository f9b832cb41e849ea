import { isRefusal, refuserOf } from '../../../cluster/resources/refusers.ts';
import { finding } from '../../finding.ts';
import { find } from '../../lookup.ts';
import type { Proposals, Situation } from '../../situation.ts';
import { webhookFinding } from './webhook.ts';

/**
 * Admission denies a dry run of the update that would take a finalizer off, as the Job controller's does from a pod.
 * It may answer that controller otherwise, so this is told, and nothing is done about it.
 */
export function* deniedRelease({ state, present }: Situation): Proposals {
  if (state.everFailed.size === 0) return;
  for (const { step, failure } of state.attempts.values()) {
    const { purpose, isOnBehalf, subject, namespace } = step;
    if (purpose !== 'dry-run-strip' || !isOnBehalf || !isRefusal(failure)) continue;
    if (find(state, subject)?.deletedAt === undefined) continue;
    const judgements = present.find(({ name }) => name === namespace)?.judgements ?? [];
    // A webhook that guards an operator's finalizer from everyone else must not spoil a forecast.
    const isBuiltIn = judgements.some(({ object, verdict }) => object.uid === subject.uid && verdict === 'built-in');
    if (state.policy.dryRun && !isBuiltIn) continue;
    const refusal = { ...refuserOf(failure), subject, verb: 'patch', message: failure.message, isOnBehalf } as const;
    if (refusal.by === 'policy') yield finding('admission-policy', namespace, subject, { refusal }, refusal.name);
    if (refusal.by === 'webhook' && !refusal.isUnreachable) yield webhookFinding(state, namespace, refusal, undefined);
  }
}
