import type { Guard } from './cost.ts';
import { mayWrite, namesKind } from './grants.ts';
import { CONFIDENCE, type Operator, type OperatorState, type Question } from './signal.ts';
import { isAuxiliary } from './words.ts';

export type Verdict = 'built-in' | 'guarded' | 'live' | 'unknown' | 'gone' | 'silent';

/** All that a verdict is drawn from. */
export interface VerdictFacts {
  question: Question;
  guard: Guard | undefined;
  operators: Operator[];
  /** A controller has worked on the object within `grace`. */
  isActive: boolean;
  /** Some source that could change the verdict has failed, or has not answered yet. */
  isUnread: boolean;
}

const any = ({ operators }: VerdictFacts, ...states: OperatorState[]): boolean =>
  operators.some(({ state }) => states.includes(state));

/** It is absent, could have taken the finalizer off, and has more to do with it than a similar name. */
function isProof({ state, kind, name, grants, signals }: Operator, question: Question): boolean {
  if (state !== 'absent') return false;
  if (kind === 'Client') return true;
  if (isAuxiliary(name) && signals.every(({ source }) => source === 'rights' || source === 'names')) return false;
  const writing = grants.filter((grant) => !grant.isUserFacing && mayWrite(grant, question.resource));
  const isSpecific = writing.some((grant) => namesKind(grant, question.resource));
  return (
    writing.length > 0 &&
    signals.some((signal) => {
      if (signal.confidence === CONFIDENCE.fallback) return false;
      if (signal.source === 'rights') return signal.on !== 'everything-in-job';
      return signal.source !== 'names' || isSpecific;
    })
  );
}

function isGone(facts: VerdictFacts): boolean {
  const proofs = facts.operators.filter((one) => isProof(one, facts.question));
  // An account that nothing runs as may be in use from outside. If the recorder saw that client leave, it is not.
  const isExplained = ({ kind }: Operator): boolean => kind !== 'Client' && proofs.some((one) => one.kind === 'Client');
  const isInDoubt = (one: Operator): boolean => one.state === 'broken' || (one.state === 'idle' && !isExplained(one));
  return proofs.length > 0 && !facts.operators.some(isInDoubt);
}

/** The first row that fits decides. */
const TABLE: [Verdict, (facts: VerdictFacts) => boolean][] = [
  ['built-in', ({ question }) => question.entry?.risk === 'built-in'],
  ['guarded', ({ guard }) => guard?.by === 'catalogue'],
  ['live', (facts) => facts.isActive || any(facts, 'live')],
  ['guarded', ({ guard }) => guard !== undefined],
  ['unknown', (facts) => facts.isUnread || any(facts, 'unseen')],
  ['gone', isGone],
];

export const verdictOn = (facts: VerdictFacts): Verdict => TABLE.find(([, fits]) => fits(facts))?.[0] ?? 'silent';
