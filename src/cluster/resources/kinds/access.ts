import type { V1ResourceAttributes, V1SelfSubjectAccessReview, V1SelfSubjectReview } from '@kubernetes/client-node';
import { type Api, mapResult, type Result } from '../../client/api.ts';

/** Without a namespace, it is for the whole cluster. */
export type Permission = V1ResourceAttributes & { verb: string; group: string; resource: string };

/** A review is a question that is asked by creating it. Nothing is stored. */
function review<T>(api: Api, group: string, kind: string, spec?: object, signal?: AbortSignal): Promise<Result<T>> {
  const path = `/apis/${group}.k8s.io/v1/${kind.toLowerCase()}s`;
  return api.request({ method: 'POST', path, body: { apiVersion: `${group}.k8s.io/v1`, kind, spec }, signal });
}

export async function isAllowed(api: Api, permission: Permission, signal?: AbortSignal): Promise<Result<boolean>> {
  const spec = { resourceAttributes: permission };
  const result = await review<V1SelfSubjectAccessReview>(api, 'authorization', 'SelfSubjectAccessReview', spec, signal);
  return mapResult(result, ({ status }) => status?.allowed === true);
}

export interface Self {
  user: string;
  groups: string[];
}

export async function readSelf(api: Api, signal?: AbortSignal): Promise<Result<Self>> {
  const result = await review<V1SelfSubjectReview>(api, 'authentication', 'SelfSubjectReview', undefined, signal);
  return mapResult(result, ({ status }) => ({
    user: status?.userInfo?.username ?? '',
    groups: status?.userInfo?.groups ?? [],
  }));
}
