import { type Api, isNotFound, mapResult, type Result } from '../client/api.ts';
import { MARK_PREFIX, type RawMetadata } from './metadata.ts';
import { METADATA } from './pages.ts';
import { type ObjectRef, pathOf } from './reference.ts';

/** A JSON object: a whole Kubernetes object, a part of one, or a merge patch. */
export type JsonObject = { [key: string]: unknown };

export type RawDocument = JsonObject & { metadata?: RawMetadata };

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Keys come from the cluster, and may be `constructor`. In a merge patch, null stands for no value. */
export const valueAt = (parent: unknown, key: string): unknown =>
  (isJsonObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined) ?? undefined;

function withoutMarks(all: Record<string, string> = {}): JsonObject | undefined {
  const others = Object.entries(all).filter(([key]) => !key.startsWith(MARK_PREFIX));
  return others.length > 0 ? Object.fromEntries(others) : undefined;
}

/** What clients write of an object: all but its status, the server's bookkeeping and our own marks. */
export function writableOf({ apiVersion: _, kind: __, status: ___, metadata = {}, ...rest }: RawDocument): JsonObject {
  const { labels, annotations, finalizers, ownerReferences } = metadata;
  const own = { labels: withoutMarks(labels), annotations: withoutMarks(annotations), finalizers, ownerReferences };
  return { metadata: Object.fromEntries(Object.entries(own).filter(([, value]) => value)), ...rest };
}

/** One version of an object, to compare with others. */
export interface ObjectDocument extends ObjectRef {
  resourceVersion: string;
  metadata: RawMetadata;
  writable: JsonObject;
}

/** The value is undefined if there is no such object. Unless `isWhole`, only its metadata is read. */
export async function readDocument(
  api: Api,
  ref: ObjectRef,
  isWhole: boolean,
  signal: AbortSignal,
): Promise<Result<ObjectDocument | undefined>> {
  const accept = isWhole ? undefined : METADATA;
  const answer = await api.request<RawDocument>({ method: 'GET', path: pathOf(ref), accept, signal });
  if (!answer.ok && isNotFound(answer.failure)) return { ok: true, value: undefined };
  return mapResult(answer, (raw) => {
    const { managedFields: _, ...metadata } = raw.metadata ?? {};
    const { uid = '', resourceVersion = '' } = metadata;
    return { ...ref, uid, resourceVersion, metadata, writable: writableOf(raw) };
  });
}
