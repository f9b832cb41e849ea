import type { Api } from '../client/api.ts';
import type { ApiResource } from './discovery.ts';
import type { RawCustomResource } from './fields/content.ts';
import { linkReader } from './fields/links.ts';
import { LEASES, NO_HEARTBEATS } from './kinds/leases.ts';
import { type ClusterObject, reduceObject } from './objects.ts';
import { type List, listPages, METADATA_LIST } from './pages.ts';
import { collectionPath } from './reference.ts';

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
  const [version = ''] = resource.versions;
  const isLease = resource.name === LEASES;
  const reduce = (raw: RawCustomResource): SightedObject => ({
    ...reduceObject(resource, version, raw, { isWhole: false, hasContent: false }),
    ...(isLease && linkReader(resource)?.(raw)),
    labels: raw.metadata?.labels ?? {},
  });
  const options = isLease ? { query: NO_HEARTBEATS } : { accept: METADATA_LIST };
  return listPages(api, collectionPath(resource, version, namespace), reduce, { ...options, signal });
}
