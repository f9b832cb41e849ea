import { KUBERNETES } from '../../cluster/resources/fields/field-managers.ts';
import { type ClaimTemplates, stemOf } from '../../cluster/resources/kinds/claim-templates.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import type { SightedObject } from '../../cluster/resources/sightings.ts';
import type { KeepReason } from '../decision.ts';
import type { JobInventory } from '../inventory.ts';
import type { JobScope } from '../job-scope.ts';

/** Where a pod of the job's runs: in one of its namespaces, or elsewhere for its workload with this UID. */
export type PodHome = { namespace: string } | { workload: string };

/** What a job's pod or controller made outside its namespaces, where no recorder could see it. */
export type Byproduct = { job: JobInventory } & (
  | { is: 'claim' }
  /** The gate let it go along with an owner, whose delete has begun. */
  | { is: 'owned' }
  /** `pod` held it after so many `transitions`. `pods` are all the job's, by name. */
  | { is: 'lease'; pod: string; home: PodHome; transitions: number; pods: ReadonlyMap<string, PodHome> }
);

/** Whether it ends as the names do that Kubernetes makes up. No other pod has such a name. */
export const isGeneratedName = (name: string): boolean => /-[b-df-hj-np-tv-z2-9]{5}$/.test(name);

/** The names that a holder's pod may have. An identity is that name, and may go on after `_` or, as cert-manager's, `-`. */
export function podNamesIn(holder: string): string[] {
  const host = holder.split('_')[0] as string;
  const starts = [...host.matchAll(/-/g)].map(({ index }) => host.slice(0, index));
  return [host, ...starts.filter(isGeneratedName)];
}

/** One that is older than the StatefulSet was only reused. */
export const isMadeFrom = (claim: SightedObject, { stems, labels, since }: ClaimTemplates): boolean =>
  stems.includes(stemOf(claim.name) as string) &&
  claim.creator === KUBERNETES &&
  claim.createdAt >= since &&
  Object.entries(labels).every(([key, value]) => claim.labels[key] === value);

/** Defined if the object is a byproduct of this job. */
export function byproductOf(scope: JobScope, object: ClusterObject): Byproduct | undefined {
  const found = scope.view.byproducts.get(object.uid);
  if (found?.job !== scope.job) return undefined;
  // A pod in a namespace that stays runs on.
  return found.is === 'lease' && 'namespace' in found.home && !scope.going.has(found.home.namespace)
    ? undefined
    : found;
}

/** A Lease that was released has no holder. It is still the job's if nobody has held it in between. */
export function whyTakenOver(scope: JobScope, object: ClusterObject): KeepReason | undefined {
  const found = byproductOf(scope, object);
  if (found?.is !== 'lease') return undefined;
  const { holder, transitions } = object.lease as NonNullable<ClusterObject['lease']>;
  const isOurs = holder ? podNamesIn(holder).some((name) => found.pods.has(name)) : transitions === found.transitions;
  return isOurs ? undefined : { is: 'taken-over' };
}
