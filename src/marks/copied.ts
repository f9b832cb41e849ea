import type { Api } from '../cluster/client/api.ts';
import { MARK_PREFIX, type RawMetadata } from '../cluster/resources/metadata.ts';
import { listPages, METADATA, METADATA_LIST } from '../cluster/resources/pages.ts';
import { builtIn, collectionPath, type ObjectId } from '../cluster/resources/reference.ts';

/** Kubernetes copies a Deployment's annotations to its ReplicaSet, and never removes them there. */
export async function removeCopiedMarks(
  api: Api,
  { resource, namespace, uid }: Pick<ObjectId, 'resource' | 'namespace' | 'uid'>,
  annotations: Record<string, unknown> = {},
  signal?: AbortSignal,
): Promise<void> {
  const removed = Object.keys(annotations).filter((key) => key.startsWith(MARK_PREFIX) && annotations[key] === null);
  if (resource !== 'deployments.apps' || removed.length === 0) return;
  const path = collectionPath(builtIn('replicasets', 'apps'), namespace);
  const withCopy = ({ metadata }: { metadata?: RawMetadata }): RawMetadata | undefined =>
    metadata?.ownerReferences?.some((owner) => owner.uid === uid) && removed.some((key) => metadata.annotations?.[key])
      ? metadata
      : undefined;
  const list = await listPages(api, path, withCopy, { accept: METADATA_LIST, signal });
  const none = Object.fromEntries(removed.map((key) => [key, null]));
  // A copy holds nothing, so one that may not be removed does no harm.
  for (const copy of list.ok ? list.value : [])
    await api.request({
      method: 'PATCH',
      path: `${path}/${copy.name}`,
      accept: METADATA,
      contentType: 'application/merge-patch+json',
      body: { metadata: { uid: copy.uid, annotations: none } },
      signal,
    });
}
