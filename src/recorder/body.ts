import type { IncomingMessage } from 'node:http';
import { gunzipSync } from 'node:zlib';
import type { V1ObjectMeta } from '@kubernetes/client-node';
import { load } from 'js-yaml';
import { PbfReader } from 'pbf';
import type { RawDocument } from '../cluster/resources/documents.ts';
import { valueAt } from '../cluster/resources/documents.ts';
import type { Wire } from '../cluster/resources/wire.ts';

/** The body of a request or an answer, with its Content-Type. */
export interface Body {
  type: string | undefined;
  bytes: Buffer;
}

/** The server takes objects of up to 3 MiB, and escaping makes them longer. */
export const LARGEST_BODY: number = 16 * 1024 * 1024;

/** The body of this message, from its bytes as they were sent. Undefined if they cannot be unpacked. */
export function unzipped({ headers }: IncomingMessage, sent: Buffer): Body | undefined {
  try {
    const bytes = headers['content-encoding'] === 'gzip' ? gunzipSync(sent, { maxOutputLength: LARGEST_BODY }) : sent;
    return { type: headers['content-type'], bytes };
  } catch {
    return undefined;
  }
}

const PROTOBUF_PREFIX = 'k8s\0';

export const isProtobuf = (type = ''): boolean => type.startsWith('application/vnd.kubernetes.protobuf');

/** The length-delimited fields of a protobuf message that have this number. */
function fields(message: Uint8Array | undefined, number: number): Buffer[] {
  return new PbfReader(message ?? new Uint8Array()).readFields((tag, found: Buffer[], reader) => {
    if (tag === number) found.push(Buffer.from(reader.readBytes()));
  }, []);
}

/** A Time's field 1 is its seconds. */
function timeIn(message: Buffer | undefined): string | undefined {
  const [seconds] = new PbfReader(message ?? new Uint8Array()).readFields((tag, found: number[], reader) => {
    if (tag === 1) found.push(reader.readVarint());
  }, []);
  return seconds ? new Date(seconds * 1000).toISOString() : undefined;
}

/** The envelope's field 2 is the object, whose field 1 is its metadata: the numbers are those of ObjectMeta. */
function fromProtobuf(body: Buffer): Wire<V1ObjectMeta> {
  const [metadata] = fields(fields(body.subarray(PROTOBUF_PREFIX.length), 2)[0], 1);
  const text = (message: Buffer | undefined, number: number): string => fields(message, number)[0]?.toString() ?? '';
  const pairs = (number: number): Record<string, string> =>
    Object.fromEntries(fields(metadata, number).map((pair) => [text(pair, 1), text(pair, 2)]));
  const [created, deleted] = [timeIn(fields(metadata, 8)[0]), timeIn(fields(metadata, 9)[0])];
  return {
    name: text(metadata, 1),
    ...(text(metadata, 2) && { generateName: text(metadata, 2) }),
    uid: text(metadata, 5),
    resourceVersion: text(metadata, 6),
    labels: pairs(11),
    annotations: pairs(12),
    finalizers: fields(metadata, 14).map(String),
    ...(created && { creationTimestamp: created }),
    ...(deleted && { deletionTimestamp: deleted }),
  };
}

const parsed = new WeakMap<Body, unknown>();

function parse({ type = '', bytes }: Body): unknown {
  const text = bytes.toString();
  try {
    // Clients send an apply as JSON under YAML's type, and this is a hundred times as fast.
    return JSON.parse(text);
  } catch {
    return type.includes('yaml') ? load(text) : undefined;
  }
}

/** A body in JSON or YAML, parsed once. Undefined for any other. */
export function documentIn(body: Body): RawDocument | undefined {
  try {
    if (!parsed.has(body)) parsed.set(body, isProtobuf(body.type) ? undefined : parse(body));
  } catch {
    parsed.set(body, undefined);
  }
  return (parsed.get(body) as RawDocument | null) ?? undefined;
}

/** The same, if it is the whole object and no other view of it. */
export function objectIn(body: Body | undefined): RawDocument | undefined {
  const document = body && documentIn(body);
  return ['Scale', 'Table', 'PartialObjectMetadata'].includes(String(document?.kind)) ? undefined : document;
}

/** The name that a Status says is taken. In protobuf: reason 4, details 5, and their name 1. */
export function takenNameIn(body: Body): string | undefined {
  const [status] = isProtobuf(body.type) ? fields(body.bytes.subarray(PROTOBUF_PREFIX.length), 2) : [];
  const reason = status ? fields(status, 4)[0] : documentIn(body)?.reason;
  const name = status ? fields(fields(status, 5)[0], 1)[0] : valueAt(documentIn(body)?.details, 'name');
  return String(reason) === 'AlreadyExists' ? name?.toString() : undefined;
}

/** The metadata in a body, be it protobuf, JSON, YAML or a table. */
export function metadataIn(body: Body | undefined): Wire<V1ObjectMeta> | undefined {
  try {
    if (!body || isProtobuf(body.type)) return body && fromProtobuf(body.bytes);
    const document = documentIn(body) as (RawDocument & { rows?: { object?: RawDocument }[] }) | undefined;
    return (document?.rows?.[0]?.object ?? document)?.metadata;
  } catch {
    return undefined;
  }
}
