import { isRefusal, refuserOf } from '../../../cluster/resources/refusers.ts';
import type { Finding } from '../../finding.ts';
import { finding } from '../../finding.ts';
import { find } from '../../lookup.ts';
import type { Situation } from '../../situation.ts';
import { webhookFinding } from './webhook-finding.ts';

/**
 * Admission denies a dry run of the update that would take a finalizer off, as the Job controller's does from a pod.
 * It may answer that controller otherwise, so this alone is no refusal of the teardown.
 */
export function* deniedRelease({ state, present }: Situation): Generator<Finding, void> {
  if (state.everFailed.size === 0) return;
  for (const { step, failure, at, firstAt } of state.attempts.values()) {
    const { purpose, isOnBehalf, subject, namespace } = step;
    if (purpose !== 'dry-run-strip' || !isOnBehalf || !isRefusal(failure)) continue;
    if (find(state, subject)?.deletedAt === undefined) continue;
    const judgements = present.find(({ name }) => name === namespace)?.judgements ?? [];
    // A webhook that guards an operator's finalizer from everyone else must not spoil a forecast.
    const isBuiltIn = judgements.some(({ object, verdict }) => object.uid === subject.uid && verdict === 'built-in');
    if (state.policy.dryRun && !isBuiltIn) continue;
    const [{ message }, lastedMs] = [failure, at - firstAt];
    const refusal = { ...refuserOf(failure), subject, verb: 'patch', message, isOnBehalf, lastedMs } as const;
    if (refusal.by === 'policy') yield finding('admission-policy', namespace, subject, { refusal }, refusal.name);
    if (refusal.by === 'webhook' && !refusal.isUnreachable) yield webhookFinding(state, namespace, refusal, undefined);
  }
}
