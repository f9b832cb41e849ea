import type { V1Namespace, V1NamespaceCondition } from '@kubernetes/client-node';
import { type Api, isNotFound, mapResult, type Result, unusable } from '../client/api.ts';
import type { RawMetadata } from './metadata.ts';
import { LAST_APPLIED, reduceMetadata } from './metadata.ts';
import type { ClusterObject } from './objects.ts';
import type { List } from './pages.ts';
import { listPages } from './pages.ts';
import { clusterRef, NAMESPACES } from './reference.ts';
import type { Wire } from './wire.ts';

export type Condition = Pick<V1NamespaceCondition, 'type' | 'status' | 'reason' | 'message'>;

/** The namespace controller's own entry in `spec.finalizers`. */
export const CONTROLLER_FINALIZER = 'kubernetes';

/** Its `finalizers` are those of both places, less the controller's. */
export interface Namespace extends ClusterObject {
  labels: Record<string, string>;
  annotations: Record<string, string>;
  metadataFinalizers: string[];
  specFinalizers: string[];
  conditions: Condition[];
}

/** False once the controller is done with it, or someone has forced /finalize. */
export const isLeftToController = ({ specFinalizers }: Namespace): boolean =>
  specFinalizers.includes(CONTROLLER_FINALIZER);

export interface NamespaceId {
  name: string;
  uid: string;
}

export type RawNamespace = Wire<V1Namespace>;

const COLLECTION = '/api/v1/namespaces';
const pathOf = (name: string): string => `${COLLECTION}/${encodeURIComponent(name)}`;

export function reduceNamespace(raw: RawNamespace): Namespace {
  const { [LAST_APPLIED]: _, ...annotations } = raw.metadata?.annotations ?? {};
  const [metadata, specFinalizers] = [reduceMetadata(raw.metadata), raw.spec?.finalizers ?? []];
  const conditions = raw.status?.conditions ?? [];
  return {
    ...clusterRef(NAMESPACES, metadata),
    ...metadata,
    finalizers: [...new Set([...metadata.finalizers, ...specFinalizers])].filter((one) => one !== CONTROLLER_FINALIZER),
    metadataFinalizers: metadata.finalizers,
    labels: raw.metadata?.labels ?? {},
    annotations,
    specFinalizers,
    conditions: conditions.map(({ type, status, reason, message }) => ({ type, status, reason, message })),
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
  if (result.ok && !result.value.metadata?.uid) return unusable(`the answer for namespace ${name} was not a namespace`);
  return mapResult(result, reduceNamespace);
}

export function listNamespaces(api: Api, labelSelector?: string, signal?: AbortSignal): Promise<List<Namespace>> {
  return listPages(api, COLLECTION, reduceNamespace, { query: { labelSelector }, signal });
}

export async function createNamespace(
  api: Api,
  name: string,
  marks: Pick<RawMetadata, 'labels' | 'annotations'>,
  signal: AbortSignal,
): Promise<Result<Namespace>> {
  const body = { apiVersion: 'v1', kind: 'Namespace', metadata: { name, ...marks } };
  const created = await api.request<RawNamespace>({ method: 'POST', path: COLLECTION, body, once: true, signal });
  return mapResult(created, reduceNamespace);
}

const FEWEST_FOR_A_LIST = 6;
const NAMES_PER_LIST = 100;

const labelSelectorFor = (names: string[]): string => `kubernetes.io/metadata.name in (${names.join(',')})`;

/** The narrowest query that covers these names. A single name also suits a role that is limited to it. */
export function nameSelector(names: string[]): Record<string, string> {
  if (names.length === 1) return { fieldSelector: `metadata.name=${names[0]}` };
  return names.length <= NAMES_PER_LIST ? { labelSelector: labelSelectorFor(names) } : {};
}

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
      const list = await listNamespaces(api, labelSelectorFor(chunk), signal);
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
