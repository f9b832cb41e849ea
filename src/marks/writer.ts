import pLimit from 'p-limit';
import type { Api, ApiRequest, Failure } from '../cluster/client/api.ts';
import { MARK_PREFIX, type RawMetadata } from '../cluster/resources/metadata.ts';
import type { NamespaceId } from '../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { listPages, METADATA, METADATA_LIST } from '../cluster/resources/pages.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import { builtIn, collectionPath, NAMESPACES, pathOfId } from '../cluster/resources/reference.ts';

/** Labels and annotations to set; null removes one. */
export interface Marks {
  labels?: Record<string, string | null>;
  annotations?: Record<string, string | null>;
}

/** The object's metadata as of the write, or why that failed. With neither, the object is gone. */
export interface MarkResult {
  metadata?: RawMetadata | undefined;
  failure?: Failure;
}

export type MarkWriter = (object: ObjectId, marks: Marks, signal?: AbortSignal) => Promise<MarkResult>;

const MARKS_AT_ONCE = 32;

/** The UID in the patch makes the server refuse it for a namesake. */
export const markRequest = (object: ObjectId, marks: Marks): ApiRequest => ({
  method: 'PATCH',
  path: pathOfId(object),
  accept: METADATA,
  contentType: 'application/merge-patch+json',
  body: { metadata: { uid: object.uid, ...marks } },
});

/** The name is free, or a namesake has refused a patch with another UID. */
export const isGone = ({ status, message }: Failure): boolean =>
  status === 404 || ([409, 422].includes(status) && /\buid\b/i.test(message));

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
  for (const { name = '', uid = '' } of list.ok ? list.value : []) {
    const copy = { resource: 'replicasets.apps', version: 'v1', namespace, name, uid };
    await api.request({ ...markRequest(copy, { annotations: none }), signal });
  }
}

/** The one writer of marks. The connection retries for it. In a dry run it only reads, as it does with no marks. */
export function createMarkWriter(api: Api, isDryRun: boolean): MarkWriter {
  const limit = pLimit(MARKS_AT_ONCE);
  return async (object, marks, signal) => {
    const isReading = isDryRun || Object.keys(marks).length === 0;
    const request = isReading
      ? ({ method: 'GET', path: pathOfId(object), accept: METADATA } as const)
      : markRequest(object, marks);
    const result = await limit(async () => {
      const answer = await api.request<{ metadata?: RawMetadata }>({ ...request, signal });
      if (answer.ok && !isReading) await removeCopiedMarks(api, object, marks.annotations, signal);
      return answer;
    });
    if (result.ok) return result.value.metadata?.uid === object.uid ? { metadata: result.value.metadata } : {};
    return isGone(result.failure) ? {} : { failure: result.failure };
  };
}

export const idOfObject = ({ resource, version, namespace, name, uid }: ClusterObject): ObjectId => ({
  resource: resource.name,
  version,
  namespace,
  name,
  uid,
});

export const idOfNamespace = ({ name, uid }: NamespaceId): ObjectId => ({
  resource: NAMESPACES.name,
  version: 'v1',
  namespace: '',
  name,
  uid,
});
