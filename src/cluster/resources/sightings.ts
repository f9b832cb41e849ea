import type { Api } from '../client/api.ts';
import type { ApiResource } from './discovery.ts';
import type { RawCustomResource } from './fields/content.ts';
import { linkReader } from './fields/links.ts';
import { LEASES, NO_HEARTBEATS } from './kinds/leases.ts';
import { type ClusterObject, listResource } from './objects.ts';
import type { List } from './pages.ts';

/** An object that a job's pod or controller may have made, as a list showed it. */
export interface SightedObject extends ClusterObject {
  labels: Record<string, string>;
}

/** Only Leases are read whole. */
export function listSighted(
  api: Api,
  resource: ApiResource,
  namespace: string,
  signal: AbortSignal,
): Promise<List<SightedObject>> {
  const isLease = resource.name === LEASES;
  const keep = (object: ClusterObject, raw: RawCustomResource): SightedObject => ({
    ...object,
    ...(isLease && linkReader(resource)?.(raw)),
    labels: raw.metadata?.labels ?? {},
  });
  return listResource(api, resource, keep, {
    namespace,
    signal,
    ...(isLease && { isWhole: true, query: NO_HEARTBEATS }),
  });
}
