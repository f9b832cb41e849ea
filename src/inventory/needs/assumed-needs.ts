import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { keyOf } from '../../cluster/resources/reference.ts';
import type { Verdict } from '../../finalizers/verdict.ts';
import { releaseRecordedIn } from '../helm.ts';
import type { AssumedNeeds } from './graph-order.ts';
import { runsAs } from './needs.ts';

const isAdmission = ({ resource }: ClusterObject): boolean => resource.group === 'admissionregistration.k8s.io';
const isStorage = ({ resource }: ClusterObject): boolean =>
  ['persistentvolumes', 'persistentvolumeclaims'].includes(resource.name);
const isRecord = ({ resource, name }: ClusterObject): boolean => releaseRecordedIn(resource.name, name) !== undefined;

/** What one job's objects may need of each other, though nothing in them says so. `mayLapse`: it ends with the drain. */
export function assumedNeeds(
  objects: ClusterObject[],
  verdictsOn: (object: ClusterObject) => Verdict[],
): (AssumedNeeds & { mayLapse: boolean })[] {
  type Test = (object: ClusterObject) => boolean;
  const needs = (from: Test, to: Test, mayLapse = false): AssumedNeeds & { mayLapse: boolean } => ({
    from: objects.filter(from).map(keyOf),
    to: objects.filter((one) => to(one) && !from(one)).map(keyOf),
    mayLapse,
  });
  const isFinalized: Test = (one) => !isBuiltInGroup(one.resource.group) && verdictsOn(one).length > 0;
  const isLive: Test = (one) => isFinalized(one) && verdictsOn(one).includes('live');
  const mayServe: Test = (one) => !isFinalized(one) && !isAdmission(one);
  return [
    // A webhook or a policy could refuse the other deletes, the more so once its backend or its parameter has gone.
    needs(isAdmission, () => true),
    // Anything may be part of the operator that has to finish a custom resource.
    needs(isLive, mayServe),
    needs(isFinalized, mayServe, true),
    // Any workload may be the storage driver.
    needs(isStorage, (one) => runsAs(one) !== undefined),
    // Without its first record, a release could not be told from one that the job only upgraded.
    needs((one) => one.release !== undefined, isRecord),
  ];
}
