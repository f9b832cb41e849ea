import { KUBERNETES } from '../../cluster/resources/field-managers.ts';
import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { CRDS, NAMESPACES, nameKey } from '../../cluster/resources/reference.ts';
import type { KeepReason } from '../decision.ts';
import { HELM_STORES, helmRecordName, isFirstRecord, releaseOf } from '../helm.ts';
import type { JobInventory, NamespaceEntry, ObjectName } from '../inventory.ts';
import { isOthersNamespace, type JobScope } from '../job-scope.ts';

/** Whether the job had deleted one of this name, or the CRD that every object of its kind went with. */
export const wasDeletedFirst = (deleted: ReadonlySet<string>, { resource, namespace, name }: ObjectName): boolean =>
  deleted.has(nameKey(resource, namespace, name)) || deleted.has(nameKey(CRDS.name, '', resource));

/** Whether it took the place of a namespace that was there. Only marks tell that of another job's replacement. */
export const wasNamespaceThere = ({ deletedFirst }: JobInventory, { name, seen }: NamespaceEntry): boolean =>
  deletedFirst.has(nameKey(NAMESPACES.name, '', name)) || seen?.markedAs === 'replacement';

/** It has the annotations of a Helm release in one of the job's namespaces. That is no proof: people copy them. */
export const isReleased = ({ going }: JobScope, { release }: ClusterObject): boolean =>
  release !== undefined && going.has(release.namespace);

/** Helm created it for such a release, and did not merely take it in. It writes a release's record before its objects. */
export function isInstalled(scope: JobScope, object: ClusterObject): boolean {
  const { release, creator = '', createdAt } = object;
  if (!release || !isReleased(scope, object) || scope.job.isRecorded) return false;
  const ns = scope.view.ours.get(release.namespace);
  const record = ns?.releases.get(release.name);
  // A program that has Helm built in writes under its own name.
  const isByHelm = /helm/i.test(creator) || (record !== undefined && creator === record.creator);
  const first = record && isFirstRecord(record.name) ? record : ns?.namespace;
  return isByHelm && (first ? createdAt >= first.createdAt : isNewer(scope.job, object));
}

/** Timestamps are cut to whole seconds, so one from the second in which the job began is not newer. */
export const isNewer = ({ since }: JobInventory, { createdAt }: { createdAt: number }): boolean => createdAt > since;

/** Whether its age makes it the job's. Any contrary evidence beats that. */
export function isOwnByAge({ job, going }: JobScope, object: ClusterObject): boolean {
  const { release, markedAs, job: label = job.marker.id } = object;
  const isOthers = label !== job.marker.id || (release !== undefined && !going.has(release.namespace));
  return isNewer(job, object) && !isOthers && markedAs !== 'replacement';
}

/** Such as `kubectl` for both `kubectl-create` and `kubectl-client-side-apply`. */
// Stryker disable next-line ArrayDeclaration: what is a candidate has been read with its managers.
const programsOf = ({ managers = [] }: ClusterObject): string[] => managers.map((one) => one.replace(/-.*/, ''));

/** A new role is as likely the platform's as the job's, unless the program that wrote its binding wrote it too. */
export const isWrittenAlike = (role: ClusterObject, binding: ClusterObject): boolean =>
  programsOf(role).some((program) => programsOf(binding).includes(program));

/** Whether the job installed a release, where it might only have upgraded it. */
function hasInstalled(
  { created, deletedFirst }: JobInventory,
  { namespace, name }: { namespace: string; name: string },
): boolean {
  const records = HELM_STORES.map((store) => nameKey(store, namespace, helmRecordName(name)));
  const wasThere = deletedFirst.values().some((key) => records.some((record) => key.startsWith(record)));
  return !wasThere && records.some((record) => created.has(`${record}1`));
}

/** For an object that the job is known to have written: why that was a change to what was there. */
export function whyNotMadeByJob(scope: JobScope, object: ClusterObject): KeepReason | undefined {
  const [{ job }, { resource, namespace, name }] = [scope, object];
  const isReplacement = wasDeletedFirst(job.deletedFirst, { resource: resource.name, namespace, name });
  if (isReplacement || object.markedAs === 'replacement') return { is: 'was-there' };
  const release = releaseOf(object);
  const isOthers = release && isOthersNamespace(scope, release.namespace) && !hasInstalled(job, release);
  return isOthers ? { is: 'other-release', release } : undefined;
}

/** Nothing acts on a role, a ConfigMap or the like, so nothing creates objects for one. */
export const hasController = ({ resource: { group, name } }: Pick<ClusterObject, 'resource'>): boolean =>
  !isBuiltInGroup(group) || ['apps', 'batch'].includes(group) || CONTROLLED.includes(name);

const CONTROLLED = [
  NAMESPACES.name,
  'pods',
  'services',
  'endpoints',
  'replicationcontrollers',
  'ingresses.networking.k8s.io',
];

/** Whether the owner's own controller made the dependent for it. An owner reference alone is no proof. */
export function isMadeFor(
  { job }: Pick<JobScope, 'job'>,
  dependent: ClusterObject,
  owner: Pick<ClusterObject, 'controllers' | 'createdAt'>,
): boolean {
  const { createdAt, creator, job: label = job.marker.id } = dependent;
  const isByController = [KUBERNETES, ...owner.controllers].some((controller) => controller === creator);
  return isByController && createdAt >= owner.createdAt && label === job.marker.id;
}
