import type { ApiResource } from '../../cluster/resources/discovery.ts';
import { isNamedByWord } from '../../cluster/resources/fields/spec-names.ts';
import { ADMISSION, isBuiltInGroup, RBAC } from '../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { CRDS } from '../../cluster/resources/reference.ts';
import { HELM_STORES } from '../helm.ts';

/** A list that shows who needs an object. */
export interface UsageQuery {
  /**
   * `names`: the objects of a resource, with what they name. `objects`: every object of it. `owned`: those of any
   * resource that have an owner. `linked`: the same, and the custom resources that name another. `around`:
   * the cluster-scoped and custom objects that a namespace owns, or that name one. `namespaces`: all of them.
   */
  for: 'names' | 'objects' | 'owned' | 'linked' | 'around' | 'namespaces';
  resource: string;
  /** '' for the whole cluster. */
  namespace: string;
  /** The delete goes ahead if we may not make this list. */
  isOptional: boolean;
}

export const queryKey = (query: UsageQuery): string => `${query.for} ${query.resource} ${query.namespace}`;

const query = (kind: UsageQuery['for'], resource = '', namespace = '', isOptional = false): UsageQuery => ({
  for: kind,
  resource,
  namespace,
  isOptional,
});

export const ALL_NAMESPACES = query('namespaces', '', '', true);
export const ALL_OWNED = query('owned');
export const ALL_LINKED = query('linked');
export const AROUND = query('around');
export const ALL_VOLUMES = query('names', 'persistentvolumes', '', true);

export const objectsOf = (resource: string): UsageQuery => query('objects', resource);
/** The lists that hold a namespace's Helm records. */
export const helmStoresIn = (namespace: string): UsageQuery[] =>
  HELM_STORES.map((store) => query('objects', store, namespace, true));

const BINDINGS = [`clusterrolebindings.${RBAC}`, `rolebindings.${RBAC}`];

/** The built-in resources whose specs are searched for names. */
// biome-ignore format: a list of words
const WITH_NAMES = [
  'pods', 'deployments.apps', 'statefulsets.apps', 'daemonsets.apps', 'cronjobs.batch', 'jobs.batch',
  'ingresses.networking.k8s.io', 'serviceaccounts', 'persistentvolumeclaims', 'persistentvolumes',
  'resourceclaims.resource.k8s.io', 'resourceclaimtemplates.resource.k8s.io',
];

/** Roles and policies are named by their bindings, and a CRD by roles. */
const BOUND_BY: Record<string, string[]> = {
  [`validatingadmissionpolicies.${ADMISSION}`]: [`validatingadmissionpolicybindings.${ADMISSION}`],
  [`mutatingadmissionpolicies.${ADMISSION}`]: [`mutatingadmissionpolicybindings.${ADMISSION}`],
  [`clusterroles.${RBAC}`]: BINDINGS,
  [`roles.${RBAC}`]: [`rolebindings.${RBAC}`],
  [CRDS.name]: [...BINDINGS, `clusterroles.${RBAC}`, `roles.${RBAC}`],
};

export const isClass = ({ plural }: ApiResource): boolean => plural.endsWith('classes') || plural === 'csidrivers';

/** Whether a custom resource's spec can name it. */
export const mayBeNamedBySpec = ({ resource, namespace }: ClusterObject): boolean =>
  resource.group !== RBAC && (namespace !== '' || isClass(resource) || !isBuiltInGroup(resource.group));

/** The lists of built-in objects that can name this one. A custom class is named by the other kinds of its API group. */
export function namersOf({ resource, namespace }: ClusterObject, resources: ApiResource[]): UsageQuery[] {
  const mayName = ({ group, name }: ApiResource): boolean =>
    isBuiltInGroup(resource.group)
      ? WITH_NAMES.includes(name) && (isClass(resource) || isNamedByWord(resource.name))
      : isClass(resource) && group === resource.group && name !== resource.name;
  // A job may be allowed to write a ConfigMap to a namespace whose workloads it may not see, and a CRD but no roles.
  const isOptional = resource.name === CRDS.name || (namespace !== '' && resource.group !== RBAC);
  return (BOUND_BY[resource.name] ?? resources.filter(mayName).map(({ name }) => name)).map((namer) =>
    query('names', namer, namer === 'persistentvolumes' ? '' : namespace, isOptional),
  );
}
