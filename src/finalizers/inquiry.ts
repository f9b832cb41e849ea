import { isBuiltInGroup } from '../cluster/resources/groups.ts';
import { type EvidenceRead, evidenceReadOf, readingOf, type Source, type SourceRef } from './evidence.ts';
import { type Grant, isBlanket } from './grants.ts';
import type { Candidate, Operator, Question, Setting, Signal } from './signal.ts';
import { catalogueSignals, controlPlaneOperators, isUsualName } from './signals/catalogue.ts';
import { isAddedByFramework, managerAmong, managerSignals } from './signals/field-manager.ts';
import {
  isFresh,
  isHeldBy,
  leaseOperator,
  leaseSignals,
  leasesFor,
  mayHaveHeld,
  type ObservedLease,
  type PointingLease,
} from './signals/lease.ts';
import { nameSignals, resembles, resemblesDomain } from './signals/names.ts';
import { recordedOperators } from './signals/recorder.ts';
import { linkByRights, rightsSignals } from './signals/rights.ts';
import { namesOf } from './words.ts';
import { findWriters, grantsOfWriters } from './writers.ts';

/** Everyone with a signal for one finalizer, and every source that could have shown another. */
export interface Inquiry {
  question: Question;
  operators: Operator[];
  evidenceReads: EvidenceRead[];
}

/** Events on a cluster-scoped object are kept in `default`. */
export const eventsNamespace = (namespace: string): string => namespace || 'default';

/** The namespaces where an operator could run, so that no others need be read. */
function findPlaces(
  question: Question,
  writers: Grant[][],
  leases: PointingLease[],
  setting: Setting,
): { places: Set<string>; needsNames: boolean } {
  const { resource } = question;
  const places = new Set<string>();
  /** Where a workload may write the object, and only its name could make it a candidate. */
  const unsure = new Set<string>();
  const isNamed = (names: string[]): boolean =>
    Boolean(managerAmong(names, question)) || isUsualName(names, question) || resemblesDomain(names, question);
  for (const grant of writers.flat()) {
    if (!grant.account) continue;
    const { namespace, name } = grant.account;
    const isLikely =
      linkByRights(grant, question) || isBlanket(grant, resource) || isNamed([name]) || isAddedByFramework(question);
    (isLikely && namespace !== '*' ? places : unsure).add(namespace);
  }
  if (unsure.has('*')) for (const namespace of setting.job) places.add(namespace);
  const held = leases.map(({ lease }) => lease).filter((lease) => isFresh(lease, setting));
  for (const { namespace } of held) places.add(namespace);
  const isFound = (lease: ObservedLease): boolean =>
    readingOf(setting.evidence, 'workloads', lease.namespace).value?.some((one) => isHeldBy(one, lease)) ?? true;
  // Some operators keep their Lease in another namespace, such as kube-system.
  const strays = held.filter((lease) => !isFound(lease));
  const needsNames = strays.length > 0 || unsure.values().some((namespace) => !places.has(namespace));
  for (const named of (needsNames && readingOf(setting.evidence, 'workload-names').value) || []) {
    const isPossible = unsure.has(named.namespace) || unsure.has('*');
    const isLike = isPossible && (isNamed(namesOf(named)) || (unsure.has('*') && resembles(namesOf(named), question)));
    if (isLike || strays.some((lease) => mayHaveHeld(named, lease))) places.add(named.namespace);
  }
  return { places, needsNames };
}

function withSignals(candidate: Candidate, question: Question, leases: PointingLease[], setting: Setting): Operator[] {
  // A User's name is a person's, and says nothing of what they run.
  const byName = candidate.kind === 'User' ? [] : [managerSignals, catalogueSignals, nameSignals];
  const [first, ...rest]: Signal[] = [
    ...byName.flatMap((signalsOf) => signalsOf(candidate, question)),
    ...leaseSignals(candidate, leases),
    ...rightsSignals(candidate, question, setting),
  ].sort((a, b) => b.confidence - a.confidence);
  return first ? [{ ...candidate, signals: [first, ...rest] }] : [];
}

export function inquire(question: Question, setting: Setting): Inquiry {
  const { evidence, mayHaveBindings, hasRecorder } = setting;
  const { resource, namespace } = question;
  const writers = grantsOfWriters(question, setting);
  const leases = leasesFor(question, setting);
  const { places, needsNames } = findPlaces(question, writers, leases, setting);
  const workloads = [...places].flatMap((place) => readingOf(evidence, 'workloads', place).value ?? []);
  // A Lease that a known workload holds counts for that workload, and so for nothing if it may not write the object.
  const unclaimed = leases.filter(
    ({ lease }) => !isFresh(lease, setting) || !workloads.some((workload) => isHeldBy(workload, lease)),
  );
  const within = (scope: string, ...sources: (Source | false)[]): SourceRef[] =>
    sources.flatMap((source) => (source ? [{ source, scope }] : []));
  const sources = [
    ...within('', 'clusterrolebindings', 'clusterroles', 'leases'),
    ...within('', needsNames && 'workload-names', hasRecorder && 'recorder'),

    ...within(namespace, mayHaveBindings && 'rolebindings', mayHaveBindings && 'roles'),
    // Events on built-in kinds come from all manner of built-in controllers.
    ...within(eventsNamespace(namespace), !isBuiltInGroup(resource.group) && 'events'),
    ...[...places].flatMap((place) => within(place, 'workloads', 'serviceaccounts')),
  ];
  return {
    question,
    operators: [
      ...recordedOperators(question, setting),
      ...findWriters(writers, places, setting).flatMap((one) => withSignals(one, question, leases, setting)),
      ...unclaimed.map((one) => leaseOperator(one, setting)),
      ...controlPlaneOperators(question),
    ],
    evidenceReads: sources.map((ref) => evidenceReadOf(evidence, ref)),
  };
}
