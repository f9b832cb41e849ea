import { type ApiResource, groupPath } from './discovery.ts';
import { groupOf } from './groups.ts';

/** One incarnation of any object, a namespace included. */
export interface ObjectRef {
  resource: ApiResource;
  /** The version that it was read at, and is written at. */
  version: string;
  /** '' for a cluster-scoped object. */
  namespace: string;
  name: string;
  uid: string;
}

/** An object by its name alone. */
export interface ObjectName {
  /** Such as `widgets.example.com`, or `secrets` in the core group. */
  resource: string;
  /** '' for a cluster-scoped object. */
  namespace: string;
  name: string;
}

/** One incarnation of it, as a file or a request has it. */
export interface ObjectId extends ObjectName {
  version: string;
  uid: string;
}

export const objectNameOf = ({ resource, namespace, name }: ObjectRef): ObjectName => ({
  resource: resource.name,
  namespace,
  name,
});

export const keyOfName = ({ resource, namespace, name }: ObjectName): string => nameKey(resource, namespace, name);

/** For a resource that is known only by its name. */
export const resourceNamed = (name: string): ApiResource => builtIn(name.split('.', 1)[0] ?? '', groupOf(name));

/** Without a name, that of its collection. */
export function pathOfId({ resource, version, namespace, name }: Omit<ObjectId, 'uid'>): string {
  return collectionPath(resourceNamed(resource), namespace, version) + (name && `/${encodeURIComponent(name)}`);
}

/** One of Kubernetes' own cluster-scoped resources, which need not be discovered. */
export function builtIn(plural: string, group = ''): ApiResource {
  return {
    name: group ? `${plural}.${group}` : plural,
    group,
    plural,
    aliases: [plural.replace(/s$/, '')],
    versions: ['v1'],
    verbs: [],
    isClusterScoped: true,
  };
}

export const NAMESPACES = builtIn('namespaces');
export const CRDS = builtIn('customresourcedefinitions', 'apiextensions.k8s.io');

export function clusterRef(
  resource: ApiResource,
  { name = '', uid = '' }: { name?: string; uid?: string } = {},
): ObjectRef {
  return { resource, version: 'v1', namespace: '', name, uid };
}

export const refOf = ({ resource, version, namespace, name, uid }: ObjectRef): ObjectRef => ({
  resource,
  version,
  namespace,
  name,
  uid,
});

export const isNamespace = ({ resource }: ObjectRef): boolean => resource.name === NAMESPACES.name;

/** As kubectl takes it, such as `widgets.example.com/a`. */
export const referenceTo = ({ resource, name }: ObjectRef): string => `${resource.name}/${name}`;

/** Every way to write it that kubectl takes, such as `crd/a` or `clusterrole.rbac.authorization.k8s.io/a`. */
export function spellingsOf({ resource: { plural, aliases = [], group }, name }: ObjectRef): string[] {
  const kinds = [plural, ...aliases].flatMap((kind) => (group ? [kind, `${kind}.${group}`] : [kind]));
  return kinds.map((kind) => `${kind}/${name}`);
}

/** The same for every incarnation of a name. */
export const nameKey = (resource: string, namespace: string, name: string): string =>
  `${resource} ${namespace}/${name}`;

export const nameKeyOf = ({ resource, namespace, name }: ObjectRef): string => nameKey(resource.name, namespace, name);

/** Objects of some extension APIs have no UID. */
export const keyOf = (ref: ObjectRef): string => ref.uid || `${ref.namespace}/${referenceTo(ref)}`;

/** By default, that of the whole cluster at the preferred version. */
export function collectionPath(resource: ApiResource, namespace = '', version = resource.versions[0] ?? ''): string {
  const within = namespace ? `/namespaces/${encodeURIComponent(namespace)}` : '';
  return `${groupPath(resource.group, version)}${within}/${encodeURIComponent(resource.plural)}`;
}

export const pathOf = ({ resource, version, namespace, name }: ObjectRef): string =>
  `${collectionPath(resource, namespace, version)}/${encodeURIComponent(name)}`;

/** The key by which a spec names a custom resource, whose kind it need not give. */
export const customKeyOf = ({ namespace, name }: Pick<ObjectRef, 'namespace' | 'name'>): string =>
  nameKey('custom', namespace, name);
