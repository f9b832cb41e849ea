import { questionKey } from '../../engine/lookup.ts';
import type { Judgement } from '../../finalizers/judge.ts';
import type { Operator } from '../../finalizers/signal.ts';
import type { Audience } from './blocker.ts';
import { mostTellingFirst } from './operator.ts';
export interface ToldOperators {
  /** Most telling first. */
  operators: Operator[];
  /** The first of them was at work until this teardown's deletes. */
  isStoppedByUs: boolean;
}

/** An operator that is missing now may be missing by our own doing, so it is told as it was before our first write. */
export function operatorsToTell({ question, operators }: Judgement, audience: Audience): ToldOperators {
  const now = { operators: mostTellingFirst(operators), isStoppedByUs: false };
  const before = mostTellingFirst([...(audience.firstOperators.get(questionKey(question)) ?? [])]);
  const [first] = before;
  const isStillThere = operators.some(({ state }) => state === 'live' || state === 'broken');
  if (!first || isStillThere || !audience.hasDeleted) return now;
  if (first.state !== 'live') return { operators: before, isStoppedByUs: false };
  const wasAtWork = first.facts.is === 'pod' && first.facts.health.is !== 'stopping';
  // Our deletes reach an operator that runs in our namespaces, or that takes itself down in its cleanup.
  return wasAtWork && !audience.wereGoing.has(first.namespace) ? { operators: before, isStoppedByUs: true } : now;
}
