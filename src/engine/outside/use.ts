import { type Failure, isDenied } from '../../cluster/client/api.ts';
import { type ApiResource, resourcesOf } from '../../cluster/resources/discovery.ts';
import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { CRDS, referenceTo } from '../../cluster/resources/reference.ts';
import type { User } from '../../cluster/resources/users.ts';
import { readKey } from '../observation.ts';
import type { ClusterState } from '../state.ts';

const RBAC = 'rbac.authorization.k8s.io';

/** Where to look for an object's users. */
export interface Look {
  resource: ApiResource | undefined;
  /** That of the read. */
  name: string;
  scope: string;
  /** What a user would name; undefined if every object of the resource is one. */
  needle: string | undefined;
  /** It goes ahead if we may not look. */
  isCourtesy?: boolean;
}

const WORKLOADS = ['pods', 'deployments.apps', 'statefulsets.apps', 'daemonsets.apps', 'cronjobs.batch'];
const VOLUMES = ['persistentvolumeclaims', 'persistentvolumes'];
const CLASS_USERS: Record<string, string[]> = {
  'priorityclasses.scheduling.k8s.io': [...WORKLOADS, 'jobs.batch'],
  'runtimeclasses.node.k8s.io': [...WORKLOADS, 'jobs.batch'],
  'storageclasses.storage.k8s.io': [...VOLUMES, 'statefulsets.apps'],
  'volumeattributesclasses.storage.k8s.io': VOLUMES,
  'csidrivers.storage.k8s.io': ['persistentvolumes'],
  'ingressclasses.networking.k8s.io': ['ingresses.networking.k8s.io'],
};
const MOUNTED = ['secrets', 'configmaps', 'persistentvolumeclaims', 'serviceaccounts'];

export function looksFor(state: ClusterState, object: ClusterObject): Look[] {
  const { resource, name, namespace } = object;
  const all = resourcesOf(state.discovery?.result);
  const look = (user: string, needle: string | undefined, scope = '', isCourtesy = false): Look => ({
    resource: all.find((one) => one.name === user),
    name: `${user} ${needle ? 'uses' : 'objects'}`,
    scope,
    needle,
    isCourtesy,
  });
  if (resource.name === CRDS.name) return [look(name, undefined)];
  if (resource.name === `clusterroles.${RBAC}`)
    return [`clusterrolebindings.${RBAC}`, `rolebindings.${RBAC}`].map((user) => look(user, `ClusterRole/${name}`));
  if (resource.name === `roles.${RBAC}`) return [look(`rolebindings.${RBAC}`, `Role/${name}`, namespace)];
  if (MOUNTED.includes(resource.name)) return WORKLOADS.map((user) => look(user, referenceTo(object), namespace, true));
  const kin = (): string[] =>
    all.flatMap((one) => (one.group === resource.group && one.name !== resource.name ? [one.name] : []));
  const isClass =
    resource.plural.endsWith('classes') && (!isBuiltInGroup(resource.group) || resource.group === 'resource.k8s.io');
  return (CLASS_USERS[resource.name] ?? (isClass ? kin() : [])).map((user) => look(user, `class/${name}`));
}

/** `askedAt` and `at` are those of the oldest look, and -1 if one has not been made. */
export interface Use {
  users: User[];
  failure: Failure | undefined;
  askedAt: number;
  at: number;
}

const NOT_SERVED: Failure = { status: 404, message: 'the cluster does not serve that resource' };

/** The same reading is consulted for thousands of objects. */
const indexes = new WeakMap<readonly User[], Map<string, User[]>>();

function usersOf(all: readonly User[], needle: string | undefined): readonly User[] {
  if (needle === undefined) return all;
  let index = indexes.get(all);
  if (!index) {
    const pairs = all.flatMap((user) => user.uses.map((use) => ({ use, user })));
    index = new Map(
      [...Map.groupBy(pairs, ({ use }) => use)].map(([use, some]) => [use, some.map(({ user }) => user)]),
    );
    indexes.set(all, index);
  }
  return index.get(needle) ?? [];
}

/** A look that failed, or cannot be made, is not "nobody". */
export function useOf(state: ClusterState, looks: Look[]): Use {
  const use: Use = { users: [], failure: undefined, askedAt: Infinity, at: Infinity };
  for (const look of looks) {
    const { askedAt = -1, at = -1, result } = state.outside.users.get(readKey({ of: 'users', ...look })) ?? {};
    if (!look.resource) use.failure = NOT_SERVED;
    else Object.assign(use, { askedAt: Math.min(use.askedAt, askedAt), at: Math.min(use.at, at) });
    if (result?.ok) use.users = use.users.concat(usersOf(result.value, look.needle));
    else if (result && !(look.isCourtesy && isDenied(result.failure))) use.failure = result.failure;
  }
  return use;
}
