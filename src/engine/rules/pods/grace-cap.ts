import type { ClusterObject } from '../../../cluster/resources/objects.ts';
import { gapsOf, type Judgement } from '../../../finalizers/judge.ts';
import { finding } from '../../finding.ts';
import { ancestorsOf, isTerminating, wasRefused } from '../../lookup.ts';
import { type Assessed, type Draft, isOperators, type Proposals, type Situation } from '../../situation.ts';
import { metadataStep, type Step, step, stepKey } from '../../step.ts';
import { AFTER_KILL_MS, FAIR_CHANCE_MS, USUAL_POD_GRACE_MS } from '../../timing.ts';
import { wait } from '../../wait.ts';

const HOLD_TRIES = 3;

interface GraceCap {
  seconds: number;
  /** The deadline asks for it, and not the user. */
  isRepair: boolean;
}

/** The grace period for a pod that is deleted now, if that is not its own. */
function capOf({ pod }: ClusterObject, { state, now }: Situation): GraceCap | undefined {
  const { deadline, startedAt, policy } = state;
  const ownMs = (pod?.ownGraceSeconds ?? 0) * 1000;
  const wantedMs = Math.min(ownMs, policy.podGraceMs ?? Infinity);
  const leftMs = Math.max(deadline - Math.min(AFTER_KILL_MS, (deadline - startedAt) / 2) - now, FAIR_CHANCE_MS);
  const isRepair = wantedMs > leftMs;
  // Never 0, which would take the pod out of the API while its process runs on.
  const seconds = Math.max(1, Math.floor((isRepair ? Math.min(leftMs, USUAL_POD_GRACE_MS) : wantedMs) / 1000));
  return seconds * 1000 < ownMs ? { seconds, isRepair } : undefined;
}

/** An operator has work left, and nothing shows where it runs. */
const isOperatorUnseen = (one: Judgement): boolean =>
  isOperators(one) &&
  one.stripAt === undefined &&
  !one.operators.some(({ state, workload, kind }) => state === 'live' && (workload || kind === 'Client'));

function capped(deletion: Step, pod: ClusterObject, { seconds, isRepair }: GraceCap): Step {
  const options = { ...(deletion.write.verb === 'delete' && deletion.write.options), gracePeriodSeconds: seconds };
  const found = finding('pod-grace', deletion.namespace, pod, { pod, isOverdue: false, nodeFailure: undefined });
  return { ...deletion, write: { verb: 'delete', options }, ...(isRepair && { clears: [found] }) };
}

/**
 * When a pod's owner goes, the garbage collector deletes the pod with its own grace period. With the namespace as a
 * second owner, the collector only takes the first one off, and the delete is left to us.
 */
function* keepFromCollector(
  pod: ClusterObject,
  { name, ns }: Assessed,
  { state, drainEndsAt }: Situation,
  going: Set<string>,
): Proposals {
  const isFutile = (state.attempts.get(stepKey('hold-pod', pod))?.refusals ?? 0) >= HOLD_TRIES;
  const owners = [...ancestorsOf(pod, ns)].filter(({ uid }) => going.has(uid));
  if (owners.length === 0 || pod.owners.some(({ uid }) => uid === ns.ref.uid) || isFutile) return;
  const ownerReferences = [...pod.owners, { apiVersion: 'v1', kind: 'Namespace', name, uid: ns.ref.uid }];
  yield { ...metadataStep('hold-pod', pod, name, { ownerReferences }), isRoutine: true };
  for (const owner of owners) yield wait(owner, 'changes', { is: 'dependent-not-held' }, drainEndsAt, pod);
}

function* capIn(assessed: Assessed, situation: Situation, deletions: Map<string, Step>): Proposals {
  const { name, ns, judgements } = assessed;
  const { state, everywhere, drainEndsAt } = situation;
  const pods = [...ns.objects.values().filter(({ pod, deletedAt }) => pod && deletedAt === undefined)];
  if (pods.length === 0) return;
  const held = judgements.filter(isOperators);
  const mayHostOperator =
    held.some(isOperatorUnseen) ||
    everywhere.some((other) => other.judgements.some((one) => isOperatorUnseen(one) && gapsOf(one).length > 0));
  const going = new Set([
    ...held.map(({ object }) => object.uid),
    ...ns.objects.keys().filter((uid) => deletions.get(uid)?.purpose === 'drain'),
  ]);
  let isAnyCapped = false;
  for (const pod of pods) {
    const cap = mayHostOperator ? undefined : capOf(pod, situation);
    const isLeftToUs =
      pod.owners.length === 1 && pod.owners[0]?.uid === ns.ref.uid && state.attempts.has(stepKey('hold-pod', pod));
    const deletion =
      deletions.get(pod.uid) ?? (isLeftToUs ? step('stop-pod', pod, name, { verb: 'delete' }) : undefined);
    if (deletion) yield cap ? capped(deletion, pod, cap) : deletion;
    // A grace period that fits now may no longer fit when the operators have finished.
    if (!cap && (mayHostOperator || (pod.pod?.ownGraceSeconds ?? 0) * 1000 <= USUAL_POD_GRACE_MS)) continue;
    isAnyCapped = true;
    yield* keepFromCollector(pod, assessed, situation, going);
  }
  // The pods get the whole of `grace`, and the namespace controller must not reach them first.
  const freeAt = held.reduce(
    (last, { verdict, stripAt = 0 }) => (verdict === 'silent' ? Math.max(last, stripAt) : last),
    0,
  );
  const isRefused = held.some(
    ({ object, finalizer }) => wasRefused(state, 'strip', object, finalizer) || wasRefused(state, 'drain', object),
  );
  if (isAnyCapped && !isTerminating(ns) && !isRefused)
    yield wait(ns.ref, 'deletion', { is: 'draining' }, Math.min(freeAt, drainEndsAt));
}

/** A kubelet heeds only the grace period of a pod's first delete. So that delete is ours, and carries the cap. */
export function* graceCap(situation: Situation, { steps }: Draft): Proposals {
  if (situation.state.policy.dryRun) return;
  const first = steps.filter(({ purpose }) => purpose === 'stop-pod' || purpose === 'drain');
  const deletions = new Map(first.map((one) => [one.subject.uid, one]));
  for (const assessed of situation.present) yield* capIn(assessed, situation, deletions);
}
