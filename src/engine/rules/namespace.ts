import { hasFreshInventory, homeOf, isTerminating } from '../lookup.ts';
import { read } from '../observation.ts';
import { type Draft, isOperators, type Proposals, type Situation } from '../situation.ts';
import { isProbe, step, stepKey } from '../step.ts';
import { INVENTORY_AHEAD_MS } from '../timing.ts';
import { longestOf, wait } from '../wait.ts';
import { anchorsOf } from './anchor.ts';

/** Deletes a namespace once nothing waits for it to stay Active. */
export function* namespace(situation: Situation, draft: Draft): Proposals {
  const { state, now, present, everywhere } = situation;
  const isOutdated =
    state.newPodAt > 0 &&
    everywhere.some(({ judgements }) =>
      judgements.some(({ grounds }) =>
        grounds.some(({ source, at = 0 }) => source !== 'servers' && at < state.newPodAt),
      ),
    );
  const written = new Set(draft.steps.filter((one) => !isProbe(one)).map(({ subject }) => homeOf(subject)));
  for (const assessed of present.filter((one) => !isTerminating(one.home))) {
    const { name, home, judgements } = assessed;
    const { ref } = home;
    const deletion = step('delete-namespace', ref, name, { verb: 'delete' });
    if (state.policy.dryRun) {
      yield deletion;
      continue;
    }
    const probe = state.attempts.get(stepKey('probe-namespace', ref));
    // What is in a namespace that may not be deleted is not ours to destroy.
    if ((!probe || probe.failure) && (written.has(name) || (!probe && judgements.some(isOperators)))) {
      yield step('probe-namespace', ref, name, { verb: 'delete' });
      // One that its anchor will take with it must not lose an operator that has work in it.
      const hostsWork = draft.waits
        .get(ref.uid)
        ?.some(({ why }) => why.is === 'finalizer' && why.stake?.is === 'operator');
      if (!hostsWork || anchorsOf(assessed, situation).length === 0)
        yield wait(ref, 'contents', { is: 'may-not-be-deleted' });
      continue;
    }
    const longest = longestOf(draft.waits.get(ref.uid) ?? []);
    const freeAt = longest?.until ?? now;
    // An operator that was waited for may have made more objects since.
    if (hasFreshInventory(home, freeAt)) {
      if (!isOutdated && home.unconfirmed.size === 0) yield deletion;
    } else if (home.inventoryFrom === undefined)
      yield read('inventory', { scope: name, notBefore: freeAt - INVENTORY_AHEAD_MS });
  }
}
