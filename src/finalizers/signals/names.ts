import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import { isBlanket, mayWrite } from '../grants.ts';
import { type Candidate, CONFIDENCE, type Question, type Signal } from '../signal.ts';
import { hasAnyWord, namesOf, squash, wordsOf } from '../words.ts';
import { linkByRights, projectDomainOf } from './rights.ts';

function finalizerWords({ finalizer }: Question): string[] {
  const domain = projectDomainOf(finalizer);
  // A project at acme.dev may publish its images as acmedev.
  const site = domain.split('.').slice(-2).join('.');
  return domain ? [...wordsOf(finalizer), ...(wordsOf(site).length > 0 ? [squash(site)] : [])] : [];
}

/** Whether these names share a telling word with the finalizer or the kind. */
export const resembles = (names: string[], question: Question): boolean =>
  hasAnyWord(names, [
    ...finalizerWords(question),
    ...(isBuiltInGroup(question.resource.group) ? [] : wordsOf(question.resource.name)),
  ]);

/** Stricter: a word of the finalizer's domain, and not one that any controller of the kind might have. */
export function resemblesDomain(names: string[], { finalizer, resource }: Question): boolean {
  const ofKind = wordsOf(resource.name);
  return hasAnyWord(
    names,
    wordsOf(projectDomainOf(finalizer)).filter((word) => !ofKind.includes(word) && !/\d/.test(word)),
  );
}

export function nameSignals(candidate: Candidate, question: Question): Signal[] {
  const names = namesOf(candidate);
  const { grants } = candidate;
  const broad = grants.find((grant) => isBlanket(grant, question.resource) || linkByRights(grant, question));
  const grant = broad ?? grants.find((one) => mayWrite(one, question.resource));
  // Many workloads may write a built-in kind, so it takes more than a like word to single one out.
  if (!grant || !(broad ? resembles : resemblesDomain)(names, question)) return [];
  // Resembling the kind is no more than any operator of the object would do.
  const confidence = hasAnyWord(names, finalizerWords(question)) ? CONFIDENCE.particular : CONFIDENCE.shared;
  return [{ source: 'names', confidence, binding: grant.binding }];
}
