import type { Lease } from '../../cluster/leases.ts';
import type { Rule } from '../../cluster/rbac.ts';
import type { Named } from '../../cluster/workloads.ts';
import { domainOf } from '../catalogue.ts';
import type { Question } from './evidence.ts';
import type { Grant } from './grants.ts';
import {
  areSiblings,
  isBuiltInGroup,
  isKnownOwner,
  isWithin,
  managerNaming,
  resembles,
  resemblesDomain,
} from './names.ts';

/** It goes by the name of the finalizer's owner, and has rights. */
const NAMED = 4;
/** Something ties it to this finalizer in particular. */
const PARTICULAR = 3;
/** The same would be true of any other operator of the object. */
export const SHARED = 2;
/** Counts only when nobody has a stronger tie. */
export const FALLBACK = 1;

export interface Tie {
  strength: number;
  /** Completes a sentence whose subject is the owner. */
  reason: string;
}

const covers = ({ resources = [] }: Rule, resource: string): boolean =>
  resources.some((named) => named === '*' || named.split('/')[0] === resource);

const isRelated = (group: string, domain: string): boolean =>
  !isBuiltInGroup(group) && domain.includes('.') && (isWithin(domain, group) || isWithin(group, domain));

export const holdsIn = ({ scope }: Grant, { namespace }: Question): boolean => !scope || scope === namespace;

export function mayWrite({ rules }: Grant, { kind }: Question): boolean {
  return rules.some(
    (rule) => rule.apiGroups?.some((group) => group === '*' || group === kind.group) && covers(rule, kind.resource),
  );
}

export function isWildcard(grant: Grant, question: Question): boolean {
  const { kind } = question;
  if (grant.isAggregate) return !isBuiltInGroup(kind.group) && mayWrite(grant, question);
  return grant.rules.some((rule) => rule.apiGroups?.includes('*') && covers(rule, kind.resource));
}

/** Every operator that is built on one of these has the same finalizer, and rights under the same domain. */
const FRAMEWORK = /^(kopf\.zalando\.org|helm\.sdk\.operatorframework\.io|.*javaoperatorsdk\.io)$/;

/** A tie by an API group that the rights name. Rights on a built-in kind, by themselves, tie nobody to anything. */
export function tieByRights(grant: Grant, question: Question): Tie | undefined {
  const { kind, finalizer } = question;
  const [domain, canWrite] = [domainOf(finalizer), mayWrite(grant, question)];
  if (grant.isAggregate || (FRAMEWORK.test(domain) && !canWrite)) return undefined;
  const groups = grant.rules.flatMap(({ apiGroups = [] }) => apiGroups).filter((group) => group !== kind.group);
  const tie = (strength: number, what: string): Tie => ({ strength, reason: `may change ${what} (${grant.binding})` });
  const isKindsDomain = isRelated(kind.group, domain);
  const above = groups.find((group) => isRelated(group, domain) && isWithin(domain, group));
  if (above) return tie(isKindsDomain ? SHARED : PARTICULAR, `the API group ${above}`);
  const below = groups.find((group) => isRelated(group, domain));
  if (below && canWrite) return tie(SHARED, `the API group ${below}`);
  const namesKind = grant.rules.some((rule) => rule.apiGroups?.includes(kind.group) && covers(rule, kind.resource));
  if (namesKind && !isBuiltInGroup(kind.group)) return tie(isKindsDomain ? SHARED : FALLBACK, kind.name);
  const beside = canWrite ? groups.find((group) => areSiblings(group, domain)) : undefined;
  const kin = beside ?? (isKindsDomain ? undefined : below);
  return kin ? tie(FALLBACK, `the API group ${kin}`) : undefined;
}

export function tieByLease({ name }: Lease, question: Question): Tie | undefined {
  const domain = domainOf(question.finalizer);
  const reason = 'is named for the finalizer';
  const dashed = (text: string): string => `-${text.replaceAll('.', '-')}-`;
  if (domain.includes('.') && dashed(name).includes(dashed(domain))) return { strength: PARTICULAR, reason };
  const asWorkload: Named = { namespace: '', name, labels: [] };
  if (managerNaming(asWorkload, question) || isKnownOwner(asWorkload, question)) {
    return { strength: PARTICULAR, reason: "is named for the finalizer's owner" };
  }
  // Kubebuilder names a Lease with eight hex digits and the project's domain, under which its API groups lie.
  const parent = name.replace(/^[0-9a-f]{8}\./, '');
  if (parent.includes('.') && isWithin(domain, parent)) return { strength: SHARED, reason };
  if (name.includes('.') && isWithin(domain, name.replace(/^[^.]*\./, '')) && name.split('.').length > 2) {
    return resembles(asWorkload, question) ? { strength: FALLBACK, reason } : undefined;
  }
  return !name.includes('.') && resembles(asWorkload, question) ? { strength: FALLBACK, reason } : undefined;
}

/** `grants` are the candidate's own, and hold in the object's namespace. */
export function tiesOf(candidate: Named, grants: Grant[], question: Question, isInOurs: boolean): Tie[] {
  const ties = grants.flatMap((grant) => tieByRights(grant, question) ?? []);
  const wildcard = grants.find((grant) => isWildcard(grant, question));
  const writing = grants.find((grant) => mayWrite(grant, question));
  const hasRights = ties.length > 0 || writing !== undefined;
  const manager = managerNaming(candidate, question);
  const strength = hasRights ? NAMED : FALLBACK;
  if (manager) ties.push({ strength, reason: `goes by the name of the client that added it (${manager})` });
  if (isKnownOwner(candidate, question)) ties.push({ strength, reason: 'has the usual name of its operator' });
  const rights = wildcard ? `has blanket rights (${wildcard.binding})` : ties[0]?.reason;
  if (rights && hasRights && resembles(candidate, question)) {
    // Resembling the kind is no more than any operator of the object would do.
    const isParticular = resembles(candidate, { ...question, kind: { ...question.kind, group: '' } });
    ties.push({ strength: isParticular ? PARTICULAR : SHARED, reason: `${rights} and has a like name` });
  }
  if (writing && !rights && resemblesDomain(candidate, question)) {
    const reason = `may change ${question.kind.name} (${writing.binding}) and is named like the finalizer's domain`;
    ties.push({ strength: PARTICULAR, reason });
  }
  if (wildcard && isInOurs) ties.push({ strength: SHARED, reason: `${rights} and runs in a namespace of this job` });
  return ties;
}
