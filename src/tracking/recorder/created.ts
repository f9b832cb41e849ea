import { PbfReader } from 'pbf';
import { parse } from 'yaml';
import type { RawMetadata } from '../../cluster/resources/metadata.ts';

const PROTOBUF_MAGIC = 'k8s\0';

export const isProtobuf = (body: Buffer): boolean => body.toString('latin1', 0, 4) === PROTOBUF_MAGIC;

/** Whether a 201 to this request would mean a new namespace: a create or an apply, and not a dry run. */
export function mayCreateNamespace(method: string | undefined, url: string): boolean {
  if (method !== 'POST' && method !== 'PATCH') return false;
  const [path = '', query] = url.split('?', 2);
  const shape = method === 'POST' ? /^\/+api\/v1\/namespaces\/?$/ : /^\/+api\/v1\/namespaces\/[^/]+\/?$/;
  return shape.test(path) && !new URLSearchParams(query).has('dryRun');
}

/** The length-delimited fields of a protobuf message that have this number. */
function fields(message: Uint8Array | undefined, number: number): Buffer[] {
  return new PbfReader(message ?? new Uint8Array()).readFields((tag, found: Buffer[], reader) => {
    if (tag === number) found.push(Buffer.from(reader.readBytes()));
  }, []);
}

/** The envelope's field 2 is the object, whose field 1 is its metadata: name 1, uid 5, labels 11, finalizers 14. */
function fromProtobuf(body: Buffer): RawMetadata {
  const [metadata] = fields(fields(body.subarray(PROTOBUF_MAGIC.length), 2)[0], 1);
  const text = (message: Buffer | undefined, number: number): string => fields(message, number)[0]?.toString() ?? '';
  const labels = Object.fromEntries(fields(metadata, 11).map((pair) => [text(pair, 1), text(pair, 2)]));
  return { name: text(metadata, 1), uid: text(metadata, 5), labels, finalizers: fields(metadata, 14).map(String) };
}

/** The metadata in an answer, be it protobuf, JSON, YAML or a table. */
export function metadataIn(body: Buffer): RawMetadata | undefined {
  try {
    if (isProtobuf(body)) return fromProtobuf(body);
    const object = body[0] === 0x7b ? JSON.parse(body.toString()) : parse(body.toString(), { schema: 'failsafe' });
    return (object.rows?.[0]?.object ?? object).metadata;
  } catch {
    return undefined;
  }
}
