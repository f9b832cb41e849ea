import { domainOf } from '../catalogue.ts';
import type { Question } from './evidence.ts';
import { isWithin } from './names.ts';
import type { Owner } from './owners.ts';
import { FALLBACK, SHARED } from './ties.ts';

/** Another finalizer on the same object, and who may own that. */
export interface Rival {
  question: Question;
  owners: Owner[];
}

const identity = ({ workload, title }: Owner): string => workload?.uid ?? title;

/** Whether this owner of `other` could own `question` too. One operator may have several finalizers. */
function mayOwnBoth({ strength }: Owner, question: Question, other: Question): boolean {
  const [ours, theirs] = [question.managers, other.managers];
  if (ours.length > 0 && theirs.length > 0 && !ours.some((name) => theirs.includes(name))) return false;
  const [a, b] = [domainOf(question.finalizer), domainOf(other.finalizer)];
  return strength > SHARED || isWithin(a, b) || isWithin(b, a);
}

/** Sets aside those who are better explained by another finalizer on the object, and the mere fallbacks. */
export function narrowOwners(question: Question, owners: Owner[], rivals: Rival[]): Owner[] {
  const rivalsOf = (owner: Owner): Rival[] =>
    rivals.filter((rival) =>
      rival.owners.some((one) => identity(one) === identity(owner) && one.strength > owner.strength),
    );
  // An old Lease, or someone who could never have taken the finalizer off, rules nobody out.
  const convincing = owners.filter(
    (owner) => (owner.canWrite || owner.state === 'live') && rivalsOf(owner).length === 0,
  );
  const best = Math.max(FALLBACK, ...convincing.map(({ strength }) => strength));
  return owners.filter((owner) => {
    const others = rivalsOf(owner);
    if (owner.strength < best && (owner.strength === FALLBACK || others.length > 0)) return false;
    return others.every((rival) => mayOwnBoth(owner, question, rival.question));
  });
}
