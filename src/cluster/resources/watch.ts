import { pause } from '../../clock/pause.ts';
import type { Api, ApiRequest, Result } from '../client/api.ts';
import { isDenied } from '../client/api.ts';
import type { ApiResource } from './discovery.ts';
import type { RawMetadata } from './metadata.ts';
import { listPages, METADATA, METADATA_LIST } from './pages.ts';
import { collectionPath, type ObjectRef } from './reference.ts';

/** Word that an object has changed, or is gone. */
export interface Change {
  ref: ObjectRef;
  resourceVersion: string;
  isDeleted: boolean;
}

const WATCH_SECONDS = 300;

/** Follows a resource's metadata in one namespace or in all, until the server ends the watch or it breaks. */
export function watchChanges(
  api: Api,
  { resource, namespace, query }: { resource: ApiResource; namespace: string; query: ApiRequest['query'] },
  on: { open(): void; change(change: Change): void },
  signal: AbortSignal,
): Promise<Result<void>> {
  const [version = ''] = resource.versions;
  function event({ type, object }: { type: string; object: { metadata?: RawMetadata } }): void {
    const { name, namespace = '', uid = '', resourceVersion = '' } = object.metadata ?? {};
    if (!name) return;
    on.change({ ref: { resource, version, namespace, name, uid }, resourceVersion, isDeleted: type === 'DELETED' });
  }
  const path = collectionPath(resource, namespace);
  const watch = { ...query, watch: 'true', timeoutSeconds: String(WATCH_SECONDS) };
  return api.watch({ method: 'GET', path, accept: METADATA, query: watch, signal }, { open: on.open, event });
}

const [SOONEST_RETRY_MS, LATEST_RETRY_MS] = [250, 5000];

const FROM_THE_START = '0';

export interface WatchListener<Raw> {
  event(type: string, object: Raw): void;
  /** The server refuses the watch. Returns whether to give up. */
  denied?(): boolean;
  /** A watch that starts over tells of no delete that it has missed. So these UIDs are checked, and each that has gone is `lost`. */
  held?(): string[];
  lost?(uid: string): void;
}

/** Returns false if it is worth trying again. */
async function findLost<Raw>(api: Api, path: string, on: WatchListener<Raw>, signal: AbortSignal): Promise<boolean> {
  const held = on.held?.() ?? [];
  if (held.length === 0) return true;
  const uidOf = ({ metadata }: { metadata?: RawMetadata }): string | undefined => metadata?.uid;
  const list = await listPages(api, path, uidOf, { accept: METADATA_LIST, signal, once: true });
  if (!list.ok) return isDenied(list.failure);
  for (const uid of new Set(held).difference(new Set(list.value))) on.lost?.(uid);
  return true;
}

/** Sends all of a collection and then each change, through any outage of the server, until the signal. */
export async function keepWatching<Raw extends { metadata?: { resourceVersion?: string } }>(
  api: Api,
  request: Pick<ApiRequest, 'path' | 'query' | 'accept'>,
  on: WatchListener<Raw>,
  signal: AbortSignal,
): Promise<void> {
  let resourceVersion = FROM_THE_START;
  for (let failures = 0; !signal.aborted; failures++) {
    if (resourceVersion === FROM_THE_START && !(await findLost(api, request.path, on, signal))) {
      await pause(Math.min(SOONEST_RETRY_MS * 2 ** failures, LATEST_RETRY_MS), signal);
      continue;
    }
    const query = {
      ...request.query,
      watch: 'true',
      // With bookmarks from the start it would be a streaming list, which a server whose etcd is older refuses.
      allowWatchBookmarks: resourceVersion === FROM_THE_START ? undefined : 'true',
      timeoutSeconds: String(WATCH_SECONDS),
      resourceVersion,
    };
    const result = await api.watch<Raw>(
      { ...request, method: 'GET', query, signal },
      {
        open() {},
        event({ type, object }) {
          failures = 0;
          // The first objects come in the order of their names, so only a later event says where to go on from.
          if (type !== 'ADDED' || query.resourceVersion !== FROM_THE_START)
            resourceVersion = object.metadata?.resourceVersion ?? FROM_THE_START;
          try {
            if (type !== 'BOOKMARK') on.event(type, object);
          } catch {
            // Otherwise the watch would start over, and never get past this object.
          }
        },
      },
    );
    const isRefused = !result.ok && isDenied(result.failure);
    if (isRefused && on.denied?.()) return;
    if (!result.ok && result.failure.status > 0) resourceVersion = FROM_THE_START;
    await pause(Math.min(SOONEST_RETRY_MS * 2 ** failures, LATEST_RETRY_MS * (isRefused ? 6 : 1)), signal);
  }
}
