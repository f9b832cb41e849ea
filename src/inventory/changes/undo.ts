import type { JsonObject } from '../../cluster/resources/documents.ts';
import { valueAt } from '../../cluster/resources/documents.ts';
import { CRDS } from '../../cluster/resources/reference.ts';
import type { Undo } from '../../marks/holders.ts';
import type { ChangedField } from './revert.ts';
import { revert } from './revert.ts';
/** `stays` says why it would not be put back. */
export interface DecidedField extends Omit<ChangedField, 'isOverwritten'> {
  stays: 'overwritten' | 'secret' | 'unsafe' | undefined;
}

/** Of a Secret, only what cannot hold its values was stored. The rest is known by its keys alone. */
const isStored = (resource: string, { path: [root, key] }: ChangedField): boolean =>
  resource !== 'secrets' || (root === 'metadata' && key !== 'annotations');

/** The server leaves an empty list out, so it is no change that one has come or gone. */
const isEmptyList = ({ before, after }: ChangedField): boolean =>
  [before, after].every((value) => value === undefined || (Array.isArray(value) && value.length === 0));

/** To bring back what the job took away, or its wording, cannot make stored objects invalid or lose their fields. */
const cannotNarrow = ({ path, after }: ChangedField): boolean =>
  (path.at(-1) === 'description' && path.at(-2) !== 'properties') ||
  (after === undefined && (path.length === 3 || path.at(-2) === 'properties'));

/** The part of an object that stays as it is, if putting this field back could do harm. */
function unsafePartOf(resource: string, field: ChangedField): [string, string] | undefined {
  const [root, key] = field.path;
  // An operator may have come to rely on a finalizer. An owner that has gone would have the object deleted.
  if (root === 'metadata' && (key === 'finalizers' || (key === 'ownerReferences' && field.before !== undefined)))
    return [root, key];
  return resource === CRDS.name && root === 'spec' && key === 'versions' && !cannotNarrow(field)
    ? [root, key]
    : undefined;
}

/** What an object would be without one job's change, as far as that is safe to put back. */
export function withoutChange(
  resource: string,
  { before, after }: Pick<Undo, 'before' | 'after'>,
  now: JsonObject,
): { value: JsonObject; fields: DecidedField[] } {
  const isSecret = resource === 'secrets';
  const unstored = isSecret
    ? revert({ before, after, now: after }).fields.filter((field) => !isStored(resource, field))
    : [];
  const stored = (patch: JsonObject): JsonObject =>
    isSecret ? { metadata: { ...(patch.metadata as object), annotations: null } } : patch;
  const reverted = revert({ before: stored(before), after: stored(after), now });
  const value: JsonObject = { metadata: {}, ...(reverted.value as JsonObject) };
  const parts = reverted.fields.map((field) => unsafePartOf(resource, field)).filter((part) => part !== undefined);
  const unsafe = new Map(parts.map((part) => [String(part), part]));
  for (const [root, key] of unsafe.values())
    value[root] = { ...(value[root] as object), [key]: valueAt(now[root], key) };
  const staysFor = ({ isOverwritten, path }: ChangedField): DecidedField['stays'] =>
    isOverwritten ? 'overwritten' : unsafe.has(String(path.slice(0, 2))) ? 'unsafe' : undefined;
  return {
    value,
    fields: [
      ...reverted.fields.filter((field) => !isEmptyList(field)).map((field) => ({ ...field, stays: staysFor(field) })),
      ...unstored.map(({ path }) => ({ path, before: undefined, after: undefined, stays: 'secret' as const })),
    ],
  };
}
