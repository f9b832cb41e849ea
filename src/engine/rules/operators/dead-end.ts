import { isNamespace } from '../../../cluster/resources/reference.ts';
import { isTerminating } from '../../lookup.ts';
import type { Assessed, Situation } from '../../situation.ts';
import type { Step } from '../../step.ts';
import { isServerDryRun } from '../../step.ts';
import type { Wait } from '../../wait.ts';
import { isUnattended } from '../../work.ts';
/** All that operators have on it stays on purpose, and nobody is coming for that. */
export function isLeftForGood({ judgements }: Assessed, now: number): boolean {
  const held = judgements.filter(({ verdict }) => verdict !== 'built-in');
  return held.length > 0 && held.every((judgement) => isUnattended(judgement, now));
}

/** The UIDs of the objects outside that nobody is coming for. */
const unattendedOutside = ({ outside, now }: Situation): Set<string> =>
  new Set(outside.judgements.flatMap((judgement) => (isUnattended(judgement, now) ? [judgement.object.uid] : [])));

/** Whether nothing that we do, and no waiting, can free this namespace. */
export function isDeadEnd(assessed: Assessed, situation: Situation, steps: Step[], waits: Wait[]): boolean {
  const [{ name, ns }, { state, now }] = [assessed, situation];
  if (ns.inspectedAt === undefined || ns.unconfirmed.size > 0) return false;
  if (!isLeftForGood(assessed, now)) {
    const lost = unattendedOutside(situation);
    const its = lost.size > 0 ? waits.filter(({ subject }) => subject.uid === ns.ref.uid) : [];
    return its.length > 0 && its.every(({ on, until }) => on && lost.has(on.uid) && until === Infinity);
  }
  const isOwed = (step: Step): boolean =>
    step.namespace === name && !isServerDryRun(step) && step.purpose !== 'wake' && !state.attempts.has(step.key);
  const staysActive = waits.some(
    ({ subject, why, until }) => subject.uid === ns.ref.uid && why.is === 'finalizer' && until === Infinity,
  );
  return staysActive || (isTerminating(ns) && !steps.some(isOwed));
}

/** Whether nothing more can be done outside the namespaces. What waits for something that is lost to us stays. */
export function isOutsideSettled(situation: Situation, waits: Wait[]): boolean {
  const [{ outside }, unattended] = [situation, unattendedOutside(situation)];
  const stranded = new Set(
    waits.flatMap(({ subject, on }) => (on && (isNamespace(on) || unattended.has(on.uid)) ? [subject.uid] : [])),
  );
  const isAllStranded = outside.pending.every(({ object }) => stranded.has(object.uid) || unattended.has(object.uid));
  return (
    outside.isDecided && isAllStranded && !waits.some(({ why }) => why.is === 'last-look' || why.is === 'reclaiming')
  );
}
