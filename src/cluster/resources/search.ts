import pLimit from 'p-limit';
import type { Api, Failure } from '../client/api.ts';
import { type ApiResource, discover, resourcesOf } from './discovery.ts';
import type { RawMetadata } from './metadata.ts';
import { listPages, METADATA_LIST } from './pages.ts';
import type { ObjectId } from './reference.ts';
import { collectionPath } from './reference.ts';

export interface Search<T> {
  found: T[];
  /** The resources that could not be listed. */
  unread: { resource: string; failure: Failure }[];
}

const LISTS_AT_ONCE = 48;

/** Lists these resources across the cluster or in one namespace, metadata only, and keeps what `pick` returns. */
export async function searchObjects<T extends ObjectId>(
  api: Api,
  resources: ApiResource[],
  pick: (object: ObjectId, metadata: RawMetadata) => T | undefined,
  { labelSelector, namespace: only, signal }: { labelSelector?: string; namespace?: string; signal: AbortSignal },
): Promise<Search<T>> {
  const unread: Search<T>['unread'] = [];
  const lists = await pLimit(LISTS_AT_ONCE).map(resources, async (resource) => {
    const [version = ''] = resource.versions;
    function reduce({ metadata = {} }: { metadata?: RawMetadata }): T | undefined {
      const { namespace = '', name, uid } = metadata;
      return name && uid ? pick({ resource: resource.name, version, namespace, name, uid }, metadata) : undefined;
    }
    const path = collectionPath(resource, only);
    const list = await listPages(api, path, reduce, { accept: METADATA_LIST, query: { labelSelector }, signal });
    // A kind that has gone since discovery has no objects.
    if (!list.ok && list.failure.status !== 404) unread.push({ resource: resource.name, failure: list.failure });
    return list.ok ? list.value : [];
  });
  // Two groups may serve the same object.
  return { found: [...new Map(lists.flat().map((one) => [one.uid, one])).values()], unread };
}

/** Every resource that can be listed and deleted. */
export async function discoverKinds(api: Api, signal: AbortSignal): Promise<Search<ApiResource>> {
  const discovery = await discover(api, signal);
  if (!discovery.ok) return { found: [], unread: [{ resource: 'any kind', failure: discovery.failure }] };
  const failure = { status: 503, message: 'its API is unavailable' };
  return { found: resourcesOf(discovery), unread: discovery.value.stale.map((resource) => ({ resource, failure })) };
}
