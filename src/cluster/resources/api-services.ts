import { type Api, mapResult, type Result } from '../client/api.ts';
import type { RawMetadata } from './metadata.ts';
import { listPages } from './pages.ts';

/** An API that a Service in the cluster serves. */
export interface ApiService {
  name: string;
  uid: string;
  resourceVersion: string;
  spec: { group: string; version: string; service: { namespace: string; name: string } };
  /** Why it is unavailable, if it is. */
  outage: string | undefined;
}

interface RawApiService {
  metadata?: RawMetadata;
  spec?: Partial<ApiService['spec']>;
  status?: { conditions?: { type: string; status: string; reason?: string; message?: string }[] };
}

const COLLECTION = '/apis/apiregistration.k8s.io/v1/apiservices';

function reduce({ metadata, spec, status }: RawApiService): ApiService[] {
  if (!spec?.service) return [];
  const down = status?.conditions?.find(({ type, status }) => type === 'Available' && status !== 'True');
  const { name = '', uid = '', resourceVersion = '' } = metadata ?? {};
  const outage = down && `${down.reason}: ${down.message}`;
  return [{ name, uid, resourceVersion, spec: spec as ApiService['spec'], outage }];
}

export async function listApiServices(api: Api, signal: AbortSignal): Promise<Result<ApiService[]>> {
  // The server registers one for each built-in and custom group; the label leaves those out.
  const query = { labelSelector: '!kube-aggregator.kubernetes.io/automanaged' };
  return mapResult(await listPages(api, COLLECTION, reduce, { query, signal }), (services) => services.flat());
}

/** Fails with a 409 if it has changed since it was read: it may point at another Service now. */
export function deleteApiService(
  api: Api,
  { name, uid, resourceVersion }: ApiService,
  signal: AbortSignal,
): Promise<Result<unknown>> {
  const body = { apiVersion: 'v1', kind: 'DeleteOptions', preconditions: { uid, resourceVersion } };
  return api.request({ method: 'DELETE', path: `${COLLECTION}/${encodeURIComponent(name)}`, body, signal });
}
