import { domainOf, isBuiltInGroup, isWithin } from '../../cluster/resources/groups.ts';
import { type Grant, isBlanket, namesKind, writableGroups } from '../grants.ts';
import { type Candidate, CONFIDENCE, type Question, type Setting, type Signal } from '../signal.ts';
import { wordsOf } from '../words.ts';

/** Every operator that is built on one of these has the same finalizer, and rights under the same domain. */
const FRAMEWORK = /^(kopf\.zalando\.org|helm\.sdk\.operatorframework\.io|.*javaoperatorsdk\.io)$/;

/** The finalizer's domain, or '' if that is a framework's and so names nobody. */
export const projectDomainOf = (finalizer: string): string =>
  FRAMEWORK.test(domainOf(finalizer)) ? '' : domainOf(finalizer);

export const isRelated = (group: string, domain: string): boolean =>
  !isBuiltInGroup(group) && domain.includes('.') && (isWithin(domain, group) || isWithin(group, domain));

/** Such as `db.acme.io` and `secrets.acme.io`, but not two names under `example.com` or `k8s.io`. */
function areSiblings(group: string, domain: string): boolean {
  const parent = domain.replace(/^[^.]*\./, '');
  return parent.includes('.') && wordsOf(parent).length > 0 && isWithin(group, parent);
}

type Link = { confidence: number; on: 'group' | 'kind'; name: string };

/** How the API groups that a grant names bear on the finalizer. Rights on a built-in kind link nobody to anything. */
export function linkByRights(grant: Grant, { resource, finalizer }: Question): Link | undefined {
  const domain = projectDomainOf(finalizer);
  const groups = writableGroups(grant).filter((group) => group !== resource.group);
  const isKindsDomain = isRelated(resource.group, domain);
  const above = groups.find((group) => isRelated(group, domain) && isWithin(domain, group));
  if (above) return { confidence: isKindsDomain ? CONFIDENCE.shared : CONFIDENCE.particular, on: 'group', name: above };
  const below = groups.find((group) => isRelated(group, domain));
  if (below) return { confidence: CONFIDENCE.shared, on: 'group', name: below };
  if (namesKind(grant, resource) && !isBuiltInGroup(resource.group)) {
    return { confidence: isKindsDomain ? CONFIDENCE.shared : CONFIDENCE.fallback, on: 'kind', name: resource.name };
  }
  // On a built-in kind nothing else may show, so a like group counts, and so does the framework's own.
  const isAkin = (group: string): boolean =>
    isBuiltInGroup(resource.group) &&
    wordsOf(domainOf(finalizer)).some(
      (word) => !wordsOf(resource.name).includes(word) && !/\d/.test(word) && wordsOf(group).includes(word),
    );
  const beside = groups.find((group) => areSiblings(group, domain) || isAkin(group));
  return beside ? { confidence: CONFIDENCE.fallback, on: 'group', name: beside } : undefined;
}

export function rightsSignals({ grants, workload }: Candidate, question: Question, { job }: Setting): Signal[] {
  return grants.flatMap((grant) => {
    const { binding } = grant;
    const link = linkByRights(grant, question);
    const signals: Signal[] = link ? [{ source: 'rights', binding, ...link }] : [];
    const isJobsAdministrator = workload && job.has(workload.namespace) && isBlanket(grant, question.resource);
    if (isJobsAdministrator)
      signals.push({ source: 'rights', binding, on: 'everything-in-job', confidence: CONFIDENCE.shared });
    return signals;
  });
}
