import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';

/** Objects outside the namespaces go in this order. */
export const RANKS = {
  /** They would refuse the other deletes once their backend had gone. */
  webhooks: 0,
  /** Custom resources, and whatever else an operator has to finish. */
  finalized: 1,
  claimUsers: 2,
  claims: 3,
  volumes: 4,
  /** Any of them may be an operator or a storage driver. */
  workloads: 5,
  rest: 6,
  bindings: 7,
  roles: 8,
} as const;

const WORKLOADS = /^(pods|replicationcontrollers|\w+\.apps|\w+\.batch|apiservices\..*)$/;

export function rankOf({ resource: { name, group, plural }, uses, binding, finalizers }: ClusterObject): number {
  if (group === 'admissionregistration.k8s.io') return RANKS.webhooks;
  if (group === 'rbac.authorization.k8s.io') return binding ? RANKS.bindings : RANKS.roles;
  if (name === 'serviceaccounts') return RANKS.bindings;
  if (name === 'persistentvolumeclaims') return RANKS.claims;
  if (name === 'persistentvolumes') return RANKS.volumes;
  if (name === 'statefulsets.apps' || uses?.some((one) => one.startsWith('persistentvolumeclaims/')))
    return RANKS.claimUsers;
  if (WORKLOADS.test(name)) return RANKS.workloads;
  const isFinalized = finalizers.length > 0 && !['secrets', 'configmaps', 'customresourcedefinitions'].includes(plural);
  return !plural.endsWith('classes') && (isFinalized || !isBuiltInGroup(group)) ? RANKS.finalized : RANKS.rest;
}
