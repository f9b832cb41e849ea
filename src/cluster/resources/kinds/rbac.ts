import type { RbacV1Subject, V1PolicyRule, V1Role, V1RoleBinding } from '@kubernetes/client-node';
import type { Api } from '../../client/api.ts';
import type { Lists } from '../across.ts';
import { listAcross } from '../across.ts';
import { RBAC } from '../groups.ts';
import { parseTime } from '../metadata.ts';
import { type List, type ListOptions, listPages } from '../pages.ts';
import { nameKey } from '../reference.ts';
import type { Wire } from '../wire.ts';

export type PolicyRule = Partial<V1PolicyRule>;
export type RbacSubject = RbacV1Subject;

export interface Binding {
  name: string;
  /** Absent for a ClusterRoleBinding. */
  namespace: string | undefined;
  role: { kind: string; name: string };
  subjects: RbacSubject[];
  createdAt: number;
}

export interface Role {
  name: string;
  /** Absent for a ClusterRole. */
  namespace: string | undefined;
  rules: PolicyRule[];
}

const ROOT = '/apis/rbac.authorization.k8s.io/v1';

export const reduceBinding = ({ metadata, roleRef, subjects }: Wire<V1RoleBinding>): Binding => ({
  name: metadata?.name ?? '',
  namespace: metadata?.namespace,
  role: roleRef ?? { kind: '', name: '' },
  subjects: subjects ?? [],
  createdAt: parseTime(metadata?.creationTimestamp) ?? 0,
});

export const roleKeyOf = ({ role, namespace = '' }: Binding): string =>
  nameKey(`${role.kind.toLowerCase()}s.${RBAC}`, role.kind === 'Role' ? namespace : '', role.name);

/** The namespace of the ServiceAccounts that a subject stands for, if it stands for any of just one namespace. */
export function subjectNamespace({ kind, name, namespace }: RbacSubject, ofBinding = ''): string | undefined {
  if (kind === 'ServiceAccount') return namespace ?? ofBinding;
  return (kind === 'User' ? /^system:serviceaccount:([^:]+):./ : /^system:serviceaccounts:(.+)$/).exec(name)?.[1];
}

const reduceRole = ({ metadata, rules }: Wire<V1Role>): Role => ({
  name: metadata?.name ?? '',
  namespace: metadata?.namespace,
  rules: rules ?? [],
});

export const listClusterBindings = (api: Api, options: ListOptions): Promise<List<Binding>> =>
  listPages(api, `${ROOT}/clusterrolebindings`, reduceBinding, options);

export const listClusterRoles = (api: Api, options: ListOptions): Promise<List<Role>> =>
  listPages(api, `${ROOT}/clusterroles`, reduceRole, options);

export const listBindings = (api: Api, namespaces: string[], options: ListOptions): Promise<Lists<Binding>> =>
  listAcross(api, { root: ROOT, resource: 'rolebindings' }, namespaces, reduceBinding, options);

export const listRoles = (api: Api, namespaces: string[], options: ListOptions): Promise<Lists<Role>> =>
  listAcross(api, { root: ROOT, resource: 'roles' }, namespaces, reduceRole, options);
