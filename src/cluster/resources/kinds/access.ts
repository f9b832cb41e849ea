import type { V1SelfSubjectAccessReview, V1SelfSubjectReview } from '@kubernetes/client-node';
import { type Api, mapResult, type Result } from '../../client/api.ts';
import type { Wire } from '../wire.ts';

export interface Permission {
  verb: string;
  group: string;
  resource: string;
  subresource?: string;
  name?: string;
  /** Absent for the whole cluster. */
  namespace?: string;
}

export async function isAllowed(api: Api, permission: Permission, signal?: AbortSignal): Promise<Result<boolean>> {
  const result = await api.request<Wire<V1SelfSubjectAccessReview>>({
    method: 'POST',
    path: '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews',
    body: {
      apiVersion: 'authorization.k8s.io/v1',
      kind: 'SelfSubjectAccessReview',
      spec: { resourceAttributes: permission },
    },
    signal,
  });
  return mapResult(result, (review) => review.status?.allowed === true);
}

export interface Self {
  user: string;
  groups: string[];
}

export async function readSelf(api: Api, signal?: AbortSignal): Promise<Result<Self>> {
  const result = await api.request<Wire<V1SelfSubjectReview>>({
    method: 'POST',
    path: '/apis/authentication.k8s.io/v1/selfsubjectreviews',
    body: { apiVersion: 'authentication.k8s.io/v1', kind: 'SelfSubjectReview' },
    signal,
  });
  return mapResult(result, ({ status }) => ({
    user: status?.userInfo?.username ?? '',
    groups: status?.userInfo?.groups ?? [],
  }));
}
