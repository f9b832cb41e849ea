import { isJsonObject, type JsonObject, valueAt } from '../cluster/resources/documents.ts';
import type { Body } from '../recorder/body.ts';
import { documentIn } from '../recorder/body.ts';

/** What a patch can have changed: keys of maps, down to a `scalar`, or to something that it may rewrite `whole`. */
export type WrittenPaths = 'scalar' | 'whole' | Map<string, WrittenPaths>;

export function mergePaths(a: WrittenPaths | undefined, b: WrittenPaths): WrittenPaths {
  if (a === undefined || a === b) return b;
  if (typeof a === 'string' || typeof b === 'string') return a === 'scalar' && b === 'scalar' ? a : 'whole';
  for (const [key, inner] of b) a.set(key, mergePaths(a.get(key), inner));
  return a;
}

const under = (keys: string[], leaf: WrittenPaths): WrittenPaths =>
  keys.reduceRight((inner, key) => new Map([[key, inner]]), leaf);

const mergeAll = (all: WrittenPaths[]): WrittenPaths => all.reduce(mergePaths, new Map());

/** For a merge patch, a strategic one with its directives, and an apply. */
function ofMergePatch(value: unknown): WrittenPaths {
  if (!isJsonObject(value)) return Array.isArray(value) ? 'whole' : 'scalar';
  if ('$patch' in value || '$retainKeys' in value) return 'whole';
  return mergeAll(
    Object.entries(value).map(([key, inner]) =>
      under([key.replace(/^\$(setElementOrder|deleteFromPrimitiveList)\//, '')], ofMergePatch(inner)),
    ),
  );
}

function ofJsonPatch(operations: { op: string; path: string; from?: string; value?: unknown }[]): WrittenPaths {
  const keysOf = (pointer: string): string[] =>
    pointer
      .split('/')
      .slice(1)
      .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
  const writes = operations.filter(({ op }) => op !== 'test');
  return mergeAll(
    writes.flatMap(({ op, path, from = '', value }) =>
      (op === 'move' ? [path, from] : [path]).map((pointer) =>
        under(keysOf(pointer), typeof value === 'object' || ['move', 'copy'].includes(op) ? 'whole' : 'scalar'),
      ),
    ),
  );
}

/** What a manager applied earlier, and an apply that leaves it out removes. */
export function ofManagedFields(fields: unknown): WrittenPaths {
  const keys = Object.keys(fields ?? {}).filter((key) => key !== '.');
  if (keys.length === 0 || !keys.every((key) => key.startsWith('f:'))) return keys.length === 0 ? 'scalar' : 'whole';
  return mergeAll(keys.map((key) => under([key.slice(2)], ofManagedFields((fields as JsonObject)[key]))));
}

/** `whole` for a body that cannot be read, such as one in CBOR. */
export function writtenPathsOf(body: Body): WrittenPaths {
  const patch = documentIn(body);
  try {
    return !patch ? 'whole' : body.type?.includes('json-patch') ? ofJsonPatch(patch as never) : ofMergePatch(patch);
  } catch {
    return 'whole';
  }
}

/** Whether it sets only single values. Then its answer alone shows what it did, whatever others wrote before it. */
export function isPlain(paths: WrittenPaths, known: unknown): boolean {
  if (typeof paths === 'string' || Array.isArray(known)) return paths === 'scalar' && typeof known !== 'object';
  return paths.entries().every(([key, inner]) => isPlain(inner, valueAt(known, key)));
}

/** Whether it reaches only what this merge patch sets or removes. */
export const isWithin = (paths: WrittenPaths, patch: unknown): boolean =>
  typeof paths === 'string' ||
  paths
    .entries()
    .every(([key, inner]) => isJsonObject(patch) && Object.hasOwn(patch, key) && isWithin(inner, patch[key]));

/** The object as it was just before a write: as `written`, but with the values of `known` where the write reached. */
export function withoutWrite(written: unknown, known: unknown, paths: WrittenPaths): unknown {
  if (typeof paths === 'string' || ![written, known].every((one) => one === undefined || isJsonObject(one)))
    return known;
  const earlier = new Map(Object.entries(written ?? {}));
  for (const [key, inner] of paths) earlier.set(key, withoutWrite(valueAt(written, key), valueAt(known, key), inner));
  const entries = [...earlier].filter(([, value]) => value !== undefined);
  return entries.length === 0 && known === undefined ? undefined : Object.fromEntries(entries);
}

type Derivation = [written: string[], derived: string[]];

/** These decide which addresses, node ports and timeouts a Service has. */
const OF_SERVICES = ['type', 'sessionAffinity', 'externalTrafficPolicy'].map(
  (key): Derivation => [['spec', key], ['spec']],
);

/** A pod's account has two names, and the server fills in each from the other. */
const OF_WORKLOADS = [
  ['spec', 'template', 'spec'],
  ['spec', 'jobTemplate', 'spec', 'template', 'spec'],
].flatMap((pod): Derivation[] => [
  [
    [...pod, 'serviceAccountName'],
    [...pod, 'serviceAccount'],
  ],
  [
    [...pod, 'serviceAccount'],
    [...pod, 'serviceAccountName'],
  ],
]);

const reaches = (paths: WrittenPaths | undefined, [key, ...rest]: string[]): boolean =>
  key === undefined ? paths !== undefined : typeof paths === 'object' && reaches(paths.get(key), rest);

/** Adds the fields that the API server writes in response to these. */
export const withDerived = (resource: string, paths: WrittenPaths): WrittenPaths =>
  (resource === 'services' ? OF_SERVICES : OF_WORKLOADS)
    .filter(([written]) => reaches(paths, written))
    .map(([, derived]) => under(derived, 'whole'))
    .reduce(mergePaths, paths);
