import type { Lease } from '../../cluster/leases.ts';
import type { Rule } from '../../cluster/rbac.ts';
import type { Named } from '../../cluster/workloads.ts';
import { domainOf } from '../catalogue.ts';
import type { Question } from './evidence.ts';
import type { Grant } from './grants.ts';
import { isBuiltInGroup, isKnownOwner, isWithin, managerNaming, resembles } from './names.ts';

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

export function isWildcard({ rules }: Grant, { kind }: Question): boolean {
  return rules.some((rule) => rule.apiGroups?.includes('*') && covers(rule, kind.resource));
}

/** A tie by an API group that the rights name. Rights on a built-in kind tie nobody to anything. */
export function tieByRights(grant: Grant, question: Question): Tie | undefined {
  const { kind, finalizer } = question;
  const domain = domainOf(finalizer);
  const groups = grant.rules.flatMap(({ apiGroups = [] }) => apiGroups);
  const tie = (strength: number, what: string): Tie => ({ strength, reason: `may change ${what} (${grant.binding})` });
  const other = groups.find((group) => group !== kind.group && isRelated(group, domain));
  const namesKind =
    !isBuiltInGroup(kind.group) &&
    grant.rules.some((rule) => rule.apiGroups?.includes(kind.group) && covers(rule, kind.resource));
  if (other && (isWithin(domain, other) || mayWrite(grant, question))) {
    return tie(
      isWithin(domain, other) && !isRelated(kind.group, domain) ? PARTICULAR : SHARED,
      `the API group ${other}`,
    );
  }
  if (namesKind) return tie(isRelated(kind.group, domain) ? SHARED : FALLBACK, kind.name);
  // Another group under the finalizer's domain, with no right on the object itself.
  return other && !isRelated(kind.group, domain) ? tie(FALLBACK, `the API group ${other}`) : undefined;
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
  const hasRights = ties.length > 0 || grants.some((grant) => mayWrite(grant, question));
  const manager = managerNaming(candidate, question);
  const strength = hasRights ? NAMED : FALLBACK;
  if (manager) ties.push({ strength, reason: `goes by the name of the client that added it (${manager})` });
  if (isKnownOwner(candidate, question)) ties.push({ strength, reason: 'has the usual name of its operator' });
  const rights = wildcard ? `may change anything (${wildcard.binding})` : ties[0]?.reason;
  if (hasRights && rights && resembles(candidate, question)) {
    // Resembling the kind is no more than any operator of the object would do.
    const isParticular = resembles(candidate, { ...question, kind: { ...question.kind, group: '' } });
    ties.push({ strength: isParticular ? PARTICULAR : SHARED, reason: `${rights} and has a like name` });
  }
  if (wildcard && isInOurs) ties.push({ strength: SHARED, reason: `${rights} and runs in a namespace of this job` });
  return ties;
}
