import type { EvidenceRead } from '../../finalizers/evidence.ts';
import { hasFreshFullList, isDeletionRefused, isTerminating, namespaceOf } from '../lookup.ts';
import { read } from '../observation.ts';
import { type Draft, isOperators, type Proposals, type Situation } from '../situation.ts';
import { isServerDryRun, step, stepKey } from '../step.ts';
import { FULL_LIST_AHEAD_MS } from '../timing.ts';
import { longestOf, wait } from '../wait.ts';
import { anchorsOf, isForOperator } from './anchor.ts';

/** Deletes a namespace once nothing waits for it to stay Active. */
export function* namespace(situation: Situation, draft: Draft): Proposals {
  const { state, now, present, everywhere } = situation;
  const predatesNewPod = ({ source, at = 0 }: EvidenceRead): boolean => source !== 'servers' && at < state.newPodAt;
  const isOutdated =
    state.newPodAt > 0 &&
    everywhere.some(({ judgements }) => judgements.some(({ evidenceReads }) => evidenceReads.some(predatesNewPod)));
  const written = new Set(draft.steps.filter((one) => !isServerDryRun(one)).map(({ subject }) => namespaceOf(subject)));
  for (const assessed of present.filter((one) => !isTerminating(one.ns))) {
    const { name, ns, judgements } = assessed;
    const { ref } = ns;
    const deletion = step('delete-namespace', ref, name, { verb: 'delete' });
    if (state.policy.dryRun) {
      yield deletion;
      continue;
    }
    const trial = state.attempts.get(stepKey('dry-run-namespace', ref));
    // What is in a namespace that may not be deleted is not ours to destroy.
    if ((!trial || trial.failure) && (written.has(name) || (!trial && judgements.some(isOperators)))) {
      yield step('dry-run-namespace', ref, name, { verb: 'delete' });
      // One that its anchor will take with it must not lose an operator that has work in it.
      const hostsWork = draft.waits.get(ref.uid)?.some(isForOperator);
      if (!hostsWork || !isDeletionRefused(state, ns) || anchorsOf(ns, situation, present).length === 0)
        yield wait(ref, 'contents', { is: 'may-not-be-deleted' });
      continue;
    }
    const longest = longestOf(draft.waits.get(ref.uid) ?? []);
    const freeAt = longest?.until ?? now;
    // An operator that was waited for may have made more objects since.
    if (hasFreshFullList(ns, freeAt)) {
      if (!isOutdated && ns.unconfirmed.size === 0) yield deletion;
    } else if (ns.fullListFrom === undefined)
      yield read('full-list', { scope: name, notBefore: freeAt - FULL_LIST_AHEAD_MS });
  }
}
