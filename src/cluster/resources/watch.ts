import type { Api, ApiRequest, Result } from '../client/api.ts';
import type { ApiResource } from './discovery.ts';
import type { RawMetadata } from './metadata.ts';
import { METADATA } from './pages.ts';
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
