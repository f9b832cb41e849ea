import { type Api, mapResult, type Result } from '../client/api.ts';
import type { RawCustomResource } from './fields/content.ts';
import { reduceNamespace } from './namespaces.ts';
import { type ClusterObject, reduceObject } from './objects.ts';
import { METADATA } from './pages.ts';
import { isNamespace, type ObjectRef, pathOf } from './reference.ts';

export interface WriteOptions {
  /** Makes the server refuse the write if the object has changed at all. The UID is always checked. */
  resourceVersion?: string | undefined;
  isDryRun?: boolean | undefined;
  /** Otherwise only metadata comes back: the answer to patching a Secret would hold its data. */
  isWhole?: boolean;
  signal?: AbortSignal | undefined;
}

export interface DeleteOptions {
  propagationPolicy?: 'Foreground' | 'Background' | 'Orphan';
  gracePeriodSeconds?: number;
}

export interface MergePatch {
  metadata?: object;
  [field: string]: unknown;
}

/** What a write left of the object: undefined if it is gone. Only a later 404 proves that of a namespace. */
export type Written = Result<ClusterObject | undefined>;

async function send(
  api: Api,
  ref: ObjectRef,
  method: 'DELETE' | 'PATCH' | 'PUT',
  subresource: string,
  body: object,
  options: WriteOptions,
): Promise<Written> {
  const { isDryRun, isWhole = false, signal } = options;
  const answer = await api.request<RawCustomResource>({
    method,
    path: pathOf(ref) + subresource,
    query: { dryRun: isDryRun ? 'All' : undefined },
    accept: isWhole || isNamespace(ref) ? undefined : METADATA,
    contentType: method === 'PATCH' ? 'application/merge-patch+json' : undefined,
    body,
    signal,
  });
  return mapResult(answer, (raw) => {
    if (!raw.metadata?.name) return undefined;
    if (isNamespace(ref)) return reduceNamespace({ ...raw } as Parameters<typeof reduceNamespace>[0]);
    const object = reduceObject(ref.resource, ref.version, raw, { isWhole, hasContent: isWhole });
    const isGoing = method === 'DELETE' || object.deletedAt !== undefined;
    return isGoing && object.finalizers.length === 0 && object.graceSeconds === 0 ? undefined : object;
  });
}

export function deleteObject(api: Api, ref: ObjectRef, how: DeleteOptions, options: WriteOptions): Promise<Written> {
  const preconditions = ref.uid ? { uid: ref.uid, resourceVersion: options.resourceVersion } : undefined;
  // The server reads a dry run from the body alone; the query shows it in audit logs.
  const body = {
    apiVersion: 'v1',
    kind: 'DeleteOptions',
    preconditions,
    dryRun: options.isDryRun ? ['All'] : undefined,
    ...how,
  };
  return send(api, ref, 'DELETE', '', body, options);
}

export function patchObject(
  api: Api,
  ref: ObjectRef,
  patch: MergePatch,
  options: WriteOptions,
  subresource = '',
): Promise<Written> {
  const metadata = { uid: ref.uid, resourceVersion: options.resourceVersion, ...patch.metadata };
  return send(api, ref, 'PATCH', subresource, { ...patch, metadata }, options);
}

/** Sets a namespace's `spec.finalizers`. */
export async function finalizeNamespace(
  api: Api,
  ref: ObjectRef,
  finalizers: string[],
  options: WriteOptions,
): Promise<Written> {
  // /finalize takes only a PUT, which replaces the metadata too, so the whole object has to go back.
  const current = await api.request<RawCustomResource>({ method: 'GET', path: pathOf(ref), signal: options.signal });
  if (!current.ok) return current;
  const metadata = { ...current.value.metadata, uid: ref.uid, resourceVersion: options.resourceVersion };
  return send(api, ref, 'PUT', '/finalize', { ...current.value, metadata, spec: { finalizers } }, options);
}
