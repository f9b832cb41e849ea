import type { V1APIService } from '@kubernetes/client-node';
import { type Api, mapResult, type Result } from '../../client/api.ts';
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

function reduce({ metadata, spec, status }: Wire<V1APIService>): ApiService[] {
  if (!spec?.service) return [];
  const down = status?.conditions?.find(({ type, status }) => type === 'Available' && status !== 'True');

  const outage = down && `${down.reason}: ${down.message}`;
  return [
    {
      ...clusterRef(API_SERVICES, metadata ?? {}),
      ...reduceMetadata(metadata),
      ...linkReader(API_SERVICES)?.({ metadata, spec }),
      spec: spec as ApiService['spec'],
      outage,
    },
  ];
}

export async function listApiServices(api: Api, signal: AbortSignal): Promise<Result<ApiService[]>> {
  // The server registers one for each built-in and custom group; the label leaves those out.
  const query = { labelSelector: '!kube-aggregator.kubernetes.io/automanaged' };
  return mapResult(
    await listPages(api, collectionPath(API_SERVICES, 'v1', ''), reduce, { query, signal }),
    (services) => services.flat(),
  );
}
