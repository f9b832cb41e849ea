import { gunzipSync } from 'node:zlib';
import type { Api } from '../../client/api.ts';
import { readDocument, valueAt } from '../documents.ts';
import type { ObjectRef } from '../reference.ts';

const LARGEST_RECORD = 64 * 2 ** 20;

/** Helm stores a release as JSON, zipped and in base64. A Secret's own base64 comes on top. */
function hooksIn(record: unknown, isSecret: boolean): unknown[] {
  try {
    const stored = String(valueAt(valueAt(record, 'data'), 'release'));
    const zipped = Buffer.from(isSecret ? Buffer.from(stored, 'base64').toString() : stored, 'base64');
    const hooks = valueAt(JSON.parse(gunzipSync(zipped, { maxOutputLength: LARGEST_RECORD }).toString()), 'hooks');
    return Array.isArray(hooks) ? hooks : [];
  } catch {
    return [];
  }
}

/** The kind and name of each `pre-delete` hook of a release; none if its record cannot be read. Its values are dropped here. */
export async function readPreDeleteHooks(api: Api, record: ObjectRef, signal: AbortSignal): Promise<string[]> {
  const result = await readDocument(api, record, true, signal);
  return hooksIn(result.ok && result.value?.writable, record.resource.name === 'secrets').flatMap((hook) => {
    const [events, kind, name] = ['events', 'kind', 'name'].map((key) => valueAt(hook, key));
    const isNamed = typeof kind === 'string' && typeof name === 'string';
    return isNamed && Array.isArray(events) && events.includes('pre-delete') ? [`${kind} ${name}`] : [];
  });
}
