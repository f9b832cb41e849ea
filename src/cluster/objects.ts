import { type Collection, listAcross, pathIn } from './across.ts';
import { type Api, isNotFound, type Result } from './api.ts';
import { groupPath, type Kind } from './discovery.ts';
import { type Metadata, type OwnerReference, type RawMetadata, reduceMetadata } from './metadata.ts';
import { METADATA_LIST } from './pages.ts';
import { type PodFacts, type RawPod, reducePod } from './pods.ts';

/** An object in a namespace. */
export interface Item extends Metadata {
  kind: Kind;
  /** The version that it was read at, and is written at. */
  version: string;
  namespace: string;
  pod?: PodFacts;
  snapshot?: { claim: string | undefined; ready: boolean; error: string | undefined };
}

interface RawSnapshot {
  spec?: { source?: { persistentVolumeClaimName?: string } };
  status?: { readyToUse?: boolean; error?: { message?: string } };
}

export interface DeleteOptions {
  propagationPolicy?: 'Foreground' | 'Background';
  gracePeriodSeconds?: number;
}

interface WriteOptions {
  dryRun?: boolean;
  signal: AbortSignal;
}

// On writes too: the answer to patching a Secret would hold its data.
const METADATA = 'application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json';

/** The only kinds that are read whole, and what is kept of them. */
const DETAILS: Record<string, (raw: RawPod & RawSnapshot) => Partial<Item>> = {
  pods: (raw) => ({ pod: reducePod(raw) }),
  'volumesnapshots.snapshot.storage.k8s.io': ({ spec, status }) => ({
    snapshot: {
      claim: spec?.source?.persistentVolumeClaimName,
      ready: status?.readyToUse ?? false,
      error: status?.error?.message,
    },
  }),
};

/** As kubectl takes it. */
export const referenceTo = ({ kind, name }: Item): string => `${kind.name}/${name}`;

const collectionOf = ({ group, resource }: Kind, version: string): Collection => ({
  root: groupPath(group, version),
  resource,
});

const pathOf = ({ kind, version, namespace, name }: Item): string =>
  `${pathIn(collectionOf(kind, version), namespace)}/${encodeURIComponent(name)}`;

export function listItems(
  api: Api,
  kind: Kind,
  version: string,
  namespaces: string[],
  options: { signal: AbortSignal; oneByOne: Set<string>; once?: boolean },
): Promise<Map<string, Result<Item[]>>> {
  const details = DETAILS[kind.name];
  const reduce = (raw: RawPod & RawSnapshot): Item => {
    const metadata = reduceMetadata(raw.metadata);
    // Most objects have no finalizer, and then who wrote them is never asked.
    const writers = metadata.finalizers.length > 0 ? metadata.writers : [];
    return { ...metadata, writers, kind, version, namespace: raw.metadata?.namespace ?? '', ...details?.(raw) };
  };
  const accept = details ? undefined : METADATA_LIST;
  return listAcross(api, collectionOf(kind, version), namespaces, reduce, { ...options, accept });
}

/** What a write left of the object: undefined if it is gone. */
function afterWrite(
  item: Item,
  answer: Result<{ metadata?: RawMetadata }>,
  isDelete: boolean,
): Result<Item | undefined> {
  if (!answer.ok) return answer;
  if (!answer.value.metadata?.name) return { ok: true, value: undefined };
  const metadata = reduceMetadata(answer.value.metadata);
  const isGone =
    (isDelete || metadata.deletedAt !== undefined) && metadata.finalizers.length === 0 && metadata.graceSeconds === 0;
  return { ok: true, value: isGone ? undefined : { ...item, ...metadata } };
}

/** Deletes this incarnation of the object, and no namesake. */
export async function deleteItem(
  api: Api,
  item: Item,
  options: DeleteOptions,
  { dryRun, signal }: WriteOptions,
): Promise<Result<Item | undefined>> {
  const preconditions = item.uid ? { uid: item.uid } : undefined;
  const answer = await api.request<{ metadata?: RawMetadata }>({
    method: 'DELETE',
    path: pathOf(item),
    query: { dryRun: dryRun ? 'All' : undefined },
    accept: METADATA,
    body: { apiVersion: 'v1', kind: 'DeleteOptions', preconditions, dryRun: dryRun ? ['All'] : undefined, ...options },
    signal,
  });
  if (!answer.ok && isNotFound(answer.failure) && !answer.failure.unsure) return { ok: true, value: undefined };
  return afterWrite(item, answer, true);
}

/** Fails with a 409 if the object has changed at all since it was read. */
export async function patchItem(
  api: Api,
  item: Item,
  change: { finalizers: string[] } | { ownerReferences: OwnerReference[] },
  { dryRun, signal }: WriteOptions,
): Promise<Result<Item | undefined>> {
  const answer = await api.request<{ metadata?: RawMetadata }>({
    method: 'PATCH',
    path: pathOf(item),
    query: { dryRun: dryRun ? 'All' : undefined },
    accept: METADATA,
    contentType: 'application/merge-patch+json',
    body: { metadata: { uid: item.uid, resourceVersion: item.resourceVersion, ...change } },
    signal,
  });
  return afterWrite(item, answer, false);
}
