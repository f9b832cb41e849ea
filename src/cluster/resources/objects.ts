import { type Api, isNotFound, type Result } from '../client/api.ts';
import { type Collection, joinLists, listAcross, pathIn } from './across.ts';
import { type Content, type RawCustomResource, reduceContent } from './content.ts';
import { groupPath, type Kind } from './discovery.ts';
import { type Metadata, type OwnerReference, reduceMetadata } from './metadata.ts';
import { listPages, METADATA_LIST } from './pages.ts';
import { type PodFacts, type RawPod, reducePod } from './pods.ts';

/** An object in a namespace. */
export interface Item extends Metadata {
  kind: Kind;
  /** The version that it was read at, and is written at. */
  version: string;
  namespace: string;
  pod?: PodFacts;
  /** Only for a custom resource that was read whole. */
  content?: Content;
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

/** The kinds that are always read whole, and what is kept of them. */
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

type Raw = RawPod & RawSnapshot & RawCustomResource;

function reduceItem(kind: Kind, version: string, raw: Raw, hasContent: boolean): Item {
  const metadata = reduceMetadata(raw.metadata);
  // Most objects have no finalizer, and then who wrote them is never asked.
  const writers = metadata.finalizers.length > 0 ? metadata.writers : [];
  const item = {
    ...metadata,
    writers,
    kind,
    version,
    namespace: raw.metadata?.namespace ?? '',
    ...DETAILS[kind.name]?.(raw),
  };
  return hasContent ? { ...item, content: reduceContent(raw) } : item;
}

/** With `isWhole`, objects that have finalizers come with their content. */
export function listItems(
  api: Api,
  kind: Kind,
  version: string,
  namespaces: string[],
  options: { signal: AbortSignal; oneByOne: Set<string>; once?: boolean; isWhole?: boolean },
): Promise<Map<string, Result<Item[]>>> {
  const { isWhole = false } = options;
  const reduce = (raw: Raw): Item =>
    reduceItem(kind, version, raw, isWhole && Boolean(raw.metadata?.finalizers?.length));
  const accept = isWhole || kind.name in DETAILS ? undefined : METADATA_LIST;
  return listAcross(api, collectionOf(kind, version), namespaces, reduce, { ...options, accept });
}

/** Every object of a custom kind with its content; or, if that is not allowed, those in these namespaces. */
export async function listEverywhere(
  api: Api,
  kind: Kind,
  namespaces: string[],
  signal: AbortSignal,
): Promise<Result<Item[]>> {
  const [version = ''] = kind.versions;
  const collection = collectionOf(kind, version);
  const reduce = (raw: Raw): Item => reduceItem(kind, version, raw, true);
  const all = await listPages(api, `${collection.root}/${encodeURIComponent(kind.resource)}`, reduce, { signal });
  if (all.ok || all.failure.status !== 403 || kind.isClusterScoped) return all;
  return joinLists((await listAcross(api, collection, namespaces, reduce, { signal })).values());
}

/** What is judged by its content is kept up to date by the answers to our writes too. */
const acceptFor = ({ content }: Item): string | undefined => (content ? undefined : METADATA);

/** What a write left of the object: undefined if it is gone. */
function afterWrite(item: Item, answer: Result<RawCustomResource>, isDelete: boolean): Result<Item | undefined> {
  if (!answer.ok) return answer;
  if (!answer.value.metadata?.name) return { ok: true, value: undefined };
  const metadata = reduceMetadata(answer.value.metadata);
  const isGone =
    (isDelete || metadata.deletedAt !== undefined) && metadata.finalizers.length === 0 && metadata.graceSeconds === 0;
  if (isGone) return { ok: true, value: undefined };
  return { ok: true, value: { ...item, ...metadata, ...(item.content && { content: reduceContent(answer.value) }) } };
}

/** Deletes this incarnation of the object, and no namesake. */
export async function deleteItem(
  api: Api,
  item: Item,
  options: DeleteOptions,
  { dryRun, signal }: WriteOptions,
): Promise<Result<Item | undefined>> {
  const preconditions = item.uid ? { uid: item.uid } : undefined;
  const answer = await api.request<RawCustomResource>({
    method: 'DELETE',
    path: pathOf(item),
    query: { dryRun: dryRun ? 'All' : undefined },
    accept: acceptFor(item),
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
  const answer = await api.request<RawCustomResource>({
    method: 'PATCH',
    path: pathOf(item),
    query: { dryRun: dryRun ? 'All' : undefined },
    accept: acceptFor(item),
    contentType: 'application/merge-patch+json',
    body: { metadata: { uid: item.uid, resourceVersion: item.resourceVersion, ...change } },
    signal,
  });
  return afterWrite(item, answer, false);
}
