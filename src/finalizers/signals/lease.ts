import { isWithin } from '../../cluster/resources/groups.ts';
import type { Named, Workload } from '../../cluster/resources/kinds/workloads.ts';
import { readingOf, type Sources } from '../evidence.ts';
import {
  type Candidate,
  CONFIDENCE,
  type Operator,
  type Question,
  type Setting,
  type Signal,
  whoIs,
} from '../signal.ts';
import { hasAnyWord, wordsOf } from '../words.ts';
import { isUsualName } from './catalogue.ts';
import { managerAmong } from './field-manager.ts';
import { resembles } from './names.ts';
import { projectDomainOf } from './rights.ts';

export type ObservedLease = Sources['leases'][number];

/** How strongly a Lease's name points at the finalizer, if it does. */
function leaseConfidence({ name }: ObservedLease, question: Question): number | undefined {
  const domain = projectDomainOf(question.finalizer);
  const dashed = (text: string): string => `-${text.replaceAll('.', '-')}-`;
  if (domain.includes('.') && dashed(name).includes(dashed(domain))) return CONFIDENCE.particular;
  if (managerAmong([name], question) || isUsualName([name], question)) return CONFIDENCE.particular;
  // Some projects have a Lease for each reconciler, named for the project's domain and the kind.
  const project = domain.split('.').slice(-2).join('.');
  const isProjects = wordsOf(project).length > 0 && project.includes('.') && dashed(name).includes(dashed(project));
  if (isProjects && wordsOf(question.resource.plural).some((word) => wordsOf(name).includes(word)))
    return CONFIDENCE.particular;
  // Kubebuilder names a Lease with eight hex digits and the project's domain, under which its API groups lie.
  const parent = name.replace(/^[0-9a-f]{8}\./, '');
  const isAbove = (group: string): boolean => parent.includes('.') && isWithin(group, parent);
  if (isAbove(domain)) return CONFIDENCE.shared;
  if (isAbove(question.resource.group) && hasAnyWord([question.resource.group], wordsOf(parent)))
    return CONFIDENCE.fallback;
  const isPlausible =
    !name.includes('.') || (name.split('.').length > 2 && isWithin(domain, name.replace(/^[^.]*\./, '')));
  return isPlausible && resembles([name], question) ? CONFIDENCE.fallback : undefined;
}

/** A holder's identity starts with its host name, which in a pod is the pod's name. */
const hostOf = ({ holder }: ObservedLease): string => holder.split('_')[0] ?? '';

/** Whether the last holder was a pod of a workload with this name, going by how Kubernetes names pods. */
export function mayHaveHeld({ name }: Named, lease: ObservedLease): boolean {
  const host = hostOf(lease);
  return (
    host.startsWith(`${name}-`) &&
    /^(\d+|([b-df-hj-np-tv-z2-9]{1,10}-)?[b-df-hj-np-tv-z2-9]{5})$/.test(host.slice(name.length + 1))
  );
}

export const isHeldBy = (workload: Workload | undefined, lease: ObservedLease): boolean =>
  workload?.pods.some(({ name }) => name === hostOf(lease)) ?? false;

const lastRenewalOf = ({ renewedAt, renewalSeenAt = 0 }: ObservedLease, { skew }: Setting): number =>
  Math.max(renewedAt - skew, renewalSeenAt);

/** The Lease is compared with the moment that it was asked for: however long the answer took, it is no older. */
export function isFresh(lease: ObservedLease, setting: Setting): boolean {
  const { askedAt } = readingOf(setting.evidence, 'leases');
  return lease.holder !== '' && askedAt <= lastRenewalOf(lease, setting) + lease.seconds * 1000;
}

export const leasesOf = ({ evidence }: Setting): ObservedLease[] => readingOf(evidence, 'leases').value ?? [];

/** A Lease whose name points at the finalizer, and the signal that its holder gets from that. */
export interface PointingLease {
  lease: ObservedLease;
  signal: Signal;
}

export function leasesFor(question: Question, setting: Setting): PointingLease[] {
  return leasesOf(setting).flatMap((lease) => {
    const { namespace, name } = lease;
    const confidence = leaseConfidence(lease, question);
    return confidence ? [{ lease, signal: { source: 'lease', confidence, namespace, name } }] : [];
  });
}

/** For a workload that holds such a Lease, or was the last to. */
export function leaseSignals({ workload }: Candidate, pointing: PointingLease[]): Signal[] {
  const held = pointing.filter(({ lease }) => workload && (isHeldBy(workload, lease) || mayHaveHeld(workload, lease)));
  return held.map(({ signal }) => signal);
}

/** A Lease whose holder is no pod that can be found stands for that holder. */
export function leaseOperator({ lease, signal }: PointingLease, setting: Setting): Operator {
  const { at } = readingOf(setting.evidence, 'leases');
  const aliveAt = Math.min(lastRenewalOf(lease, setting), at);
  return {
    ...whoIs('Lease', lease.namespace, lease.name),
    grants: [],
    state: isFresh(lease, setting) ? 'live' : 'lapsed',
    facts: { is: 'lease', holder: lease.holder, ageSeconds: Math.round((at - aliveAt) / 1000) },
    aliveAt,
    signals: [signal],
  };
}
