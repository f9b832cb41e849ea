import { type Api, isNotFound, mapResult, type Result } from '../client/api.ts';
import { type Metadata, type RawMetadata, reduceMetadata } from './metadata.ts';
import { type ListOptions, listPages } from './pages.ts';

export interface Condition {
  type: string;
  status: string;
  reason?: string;
  message?: string;
}

export interface Namespace extends Metadata {
  labels: Record<string, string>;
  annotations: Record<string, string>;
  specFinalizers: string[];
  conditions: Condition[];
}

export interface NamespaceId {
  name: string;
  uid: string;
}

/** Labels and annotations to set; null removes one. */
export interface Marks {
  labels?: Record<string, string | null>;
  annotations?: Record<string, string | null>;
}

interface RawNamespace {
  metadata?: RawMetadata;
  spec?: { finalizers?: string[] };
  status?: { conditions?: Condition[] };
}

const COLLECTION = '/api/v1/namespaces';
const pathOf = (name: string): string => `${COLLECTION}/${encodeURIComponent(name)}`;

function reduceNamespace(raw: RawNamespace): Namespace {
  const { 'kubectl.kubernetes.io/last-applied-configuration': _, ...annotations } = raw.metadata?.annotations ?? {};
  return {
    ...reduceMetadata(raw.metadata),
    labels: raw.metadata?.labels ?? {},
    annotations,
    specFinalizers: raw.spec?.finalizers ?? [],
    conditions: (raw.status?.conditions ?? []).map(({ type, status, reason, message }) => ({
      type,
      status,
      reason,
      message,
    })),
  };
}

/** The value is undefined when the server says that there is no such namespace. */
export async function readNamespace(
  api: Api,
  name: string,
  signal?: AbortSignal,
): Promise<Result<Namespace | undefined>> {
  const result = await api.request<RawNamespace>({ method: 'GET', path: pathOf(name), signal });
  if (!result.ok && isNotFound(result.failure)) return { ok: true, value: undefined };
  if (result.ok && !result.value.metadata?.uid) {
    return { ok: false, failure: { status: 0, message: `the answer for namespace ${name} was not a namespace` } };
  }
  return mapResult(result, reduceNamespace);
}

export function listNamespaces(api: Api, labelSelector?: string, signal?: AbortSignal): Promise<Result<Namespace[]>> {
  const options: ListOptions = { query: { labelSelector }, signal };
  return listPages(api, COLLECTION, reduceNamespace, options);
}

export async function createNamespace(api: Api, name: string, marks: Marks): Promise<Result<Namespace>> {
  const body = { apiVersion: 'v1', kind: 'Namespace', metadata: { name, ...marks } };
  return mapResult(
    await api.request<RawNamespace>({ method: 'POST', path: COLLECTION, body, once: true }),
    reduceNamespace,
  );
}

/** The UID in the patch makes the server refuse it for a namesake; a `resourceVersion` also for any change since. */
export async function markNamespace(
  api: Api,
  { name, uid }: NamespaceId,
  marks: Marks & { resourceVersion?: string },
  signal?: AbortSignal,
): Promise<Result<Namespace>> {
  const result = await api.request<RawNamespace>({
    method: 'PATCH',
    path: pathOf(name),
    contentType: 'application/merge-patch+json',
    body: { metadata: { uid, ...marks } },
    signal,
  });
  return mapResult(result, reduceNamespace);
}

export async function deleteNamespace(
  api: Api,
  { name, uid }: NamespaceId,
  { dryRun = false, signal }: { dryRun?: boolean; signal?: AbortSignal } = {},
): Promise<Result<Namespace>> {
  const result = await api.request<RawNamespace>({
    method: 'DELETE',
    path: pathOf(name),
    // The server reads the options from the body alone; the query shows the dry run in audit logs.
    query: { dryRun: dryRun ? 'All' : undefined },
    body: { apiVersion: 'v1', kind: 'DeleteOptions', preconditions: { uid }, dryRun: dryRun ? ['All'] : undefined },
    signal,
  });
  return mapResult(result, reduceNamespace);
}

/** A dry run of an empty change to the status, which shows whether admission would let the controller write. */
export function probeNamespaceStatus(
  api: Api,
  { name, uid }: NamespaceId,
  signal: AbortSignal,
): Promise<Result<unknown>> {
  const [query, contentType] = [{ dryRun: 'All' }, 'application/merge-patch+json'];
  return api.request({
    method: 'PATCH',
    path: `${pathOf(name)}/status`,
    query,
    contentType,
    body: { metadata: { uid } },
    signal,
  });
}

/** Removes one entry of `spec.finalizers`, unless the namespace has changed since it was read. */
export async function removeSpecFinalizer(
  api: Api,
  namespace: Namespace,
  finalizer: string,
  signal?: AbortSignal,
): Promise<Result<unknown>> {
  // /finalize takes only a PUT, which replaces the metadata too, so the whole object has to go back.
  const current = await api.request<RawNamespace>({ method: 'GET', path: pathOf(namespace.name), signal });
  if (!current.ok) return current;
  const body = {
    ...current.value,
    metadata: { ...current.value.metadata, uid: namespace.uid, resourceVersion: namespace.resourceVersion },
    spec: { finalizers: namespace.specFinalizers.filter((entry) => entry !== finalizer) },
  };
  return api.request({ method: 'PUT', path: `${pathOf(namespace.name)}/finalize`, body, signal });
}

/** Removes one entry of `metadata.finalizers`, unless the namespace has changed since it was read. */
export function removeMetadataFinalizer(
  api: Api,
  { name, uid, resourceVersion, finalizers }: Namespace,
  finalizer: string,
  signal: AbortSignal,
): Promise<Result<unknown>> {
  const metadata = { uid, resourceVersion, finalizers: finalizers.filter((entry) => entry !== finalizer) };
  const contentType = 'application/merge-patch+json';
  return api.request({ method: 'PATCH', path: pathOf(name), contentType, body: { metadata }, signal });
}

const FEWEST_FOR_A_LIST = 6;
const NAMES_PER_LIST = 100;

/** Like `readNamespace` for each name, in few requests, and by whichever of get and list is allowed. */
export async function readNamespaces(
  api: Api,
  names: string[],
  signal?: AbortSignal,
): Promise<Map<string, Result<Namespace | undefined>>> {
  const reads = new Map<string, Result<Namespace | undefined>>();
  async function byList(some: string[]): Promise<void> {
    for (let start = 0; start < some.length; start += NAMES_PER_LIST) {
      const chunk = some.slice(start, start + NAMES_PER_LIST);
      const list = await listNamespaces(api, `kubernetes.io/metadata.name in (${chunk.join(',')})`, signal);
      if (!list.ok) return;
      for (const name of chunk) reads.set(name, { ok: true, value: list.value.find((one) => one.name === name) });
    }
  }
  const isMany = names.length >= FEWEST_FOR_A_LIST;
  if (isMany) await byList(names);
  const rest = names.filter((name) => !reads.has(name));
  await Promise.all(rest.map(async (name) => reads.set(name, await readNamespace(api, name, signal))));
  if (!isMany)
    await byList([...reads].flatMap(([name, read]) => (!read.ok && read.failure.status === 403 ? [name] : [])));
  return reads;
}
