import type { V1SelfSubjectAccessReview, V1SelfSubjectReview } from '@kubernetes/client-node';
import { type Api, mapResult, type Result } from '../client/api.ts';
import type { Wire } from './wire.ts';

export interface Permission {
  verb: string;
  group: string;
  resource: string;
  subresource?: string;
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

export async function readOwnUserName(api: Api, signal?: AbortSignal): Promise<Result<string>> {
  const result = await api.request<Wire<V1SelfSubjectReview>>({
    method: 'POST',
    path: '/apis/authentication.k8s.io/v1/selfsubjectreviews',
    body: { apiVersion: 'authentication.k8s.io/v1', kind: 'SelfSubjectReview' },
    signal,
  });
  return mapResult(result, (review) => review.status?.userInfo?.username ?? '');
}
