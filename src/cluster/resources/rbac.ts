import type { RbacV1Subject, V1PolicyRule, V1Role, V1RoleBinding } from '@kubernetes/client-node';
import type { Api, Result } from '../client/api.ts';
import { listAcross } from './across.ts';
import { listPages } from './pages.ts';
import type { Wire } from './wire.ts';

export type Rule = Partial<V1PolicyRule>;
export type Subject = RbacV1Subject;

export interface Binding {
  name: string;
  /** Absent for a ClusterRoleBinding. */
  namespace: string | undefined;
  role: { kind: string; name: string };
  subjects: Subject[];
}

export interface Role {
  name: string;
  /** Absent for a ClusterRole. */
  namespace: string | undefined;
  rules: Rule[];
}

const ROOT = '/apis/rbac.authorization.k8s.io/v1';

const reduceBinding = ({ metadata, roleRef, subjects }: Wire<V1RoleBinding>): Binding => ({
  name: metadata?.name ?? '',
  namespace: metadata?.namespace,
  role: roleRef ?? { kind: '', name: '' },
  subjects: subjects ?? [],
});

const reduceRole = ({ metadata, rules }: Wire<V1Role>): Role => ({
  name: metadata?.name ?? '',
  namespace: metadata?.namespace,
  rules: rules ?? [],
});

export const listClusterBindings = (api: Api, signal: AbortSignal, most?: number): Promise<Result<Binding[]>> =>
  listPages(api, `${ROOT}/clusterrolebindings`, reduceBinding, { signal, most });

export const listClusterRoles = (api: Api, signal: AbortSignal): Promise<Result<Role[]>> =>
  listPages(api, `${ROOT}/clusterroles`, reduceRole, { signal });

export const listBindings = (
  api: Api,
  namespaces: string[],
  signal: AbortSignal,
): Promise<Map<string, Result<Binding[]>>> =>
  listAcross(api, { root: ROOT, resource: 'rolebindings' }, namespaces, reduceBinding, { signal });

export const listRoles = (api: Api, namespaces: string[], signal: AbortSignal): Promise<Map<string, Result<Role[]>>> =>
  listAcross(api, { root: ROOT, resource: 'roles' }, namespaces, reduceRole, { signal });
