import type { V1APIService } from '@kubernetes/client-node';
import type { Api, Result } from '../../client/api.ts';
import { linkReader } from '../fields/links.ts';
import { reduceMetadata } from '../metadata.ts';
import type { ClusterObject } from '../objects.ts';
import { listPages } from '../pages.ts';
import { builtIn, clusterRef, collectionPath } from '../reference.ts';
import type { Wire } from '../wire.ts';

/** An API that a Service in the cluster serves. */
export interface ApiService extends ClusterObject {
  spec: { group: string; version: string; service: { namespace: string; name: string } };
  /** Why it is unavailable, if it is. */
  outage: string | undefined;
}

export const API_SERVICES = builtIn('apiservices', 'apiregistration.k8s.io');

function reduce({ metadata, spec, status }: Wire<V1APIService>): ApiService | undefined {
  if (!spec?.service) return undefined;
  const down = status?.conditions?.find(({ type, status }) => type === 'Available' && status !== 'True');

  return {
    ...clusterRef(API_SERVICES, metadata),
    ...reduceMetadata(metadata),
    ...linkReader(API_SERVICES)?.({ metadata, spec }),
    spec: spec as ApiService['spec'],
    outage: down && `${down.reason}: ${down.message}`,
  };
}

export function listApiServices(api: Api, signal: AbortSignal): Promise<Result<ApiService[]>> {
  // The server registers one for each built-in and custom group; the label leaves those out.
  const query = { labelSelector: '!kube-aggregator.kubernetes.io/automanaged' };
  return listPages(api, collectionPath(API_SERVICES), reduce, { query, signal });
}
