import { isDeepStrictEqual as isEqual } from 'node:util';
import { isJsonObject, type JsonObject, valueAt } from '../../cluster/resources/documents.ts';

/** A key of a map, or an entry of a list: by its name if it has one, and else by its position. */
export type PathPart = string | { name: string } | number;

/** One field that the job changed, and that is not as it was before. Undefined stands for no value. */
export interface ChangedField {
  path: PathPart[];
  before: unknown;
  after: unknown;
  /** Somebody else has written it since, so it stays. */
  isOverwritten: boolean;
}

/** A value before the job's write, after it, and now. */
export interface Versions<T = unknown> {
  before: T;
  after: T;
  now: T;
}

export interface Reverted {
  value: unknown;
  fields: ChangedField[];
}

/** The fields by which Kubernetes' own lists tell their elements apart. */
const MERGE_KEYS = [
  ['name'],
  ['key', 'effect'],
  ['mountPath'],
  ['kind', 'namespace', 'name'],
  ['port', 'protocol'],
  ['containerPort', 'protocol'],
  ['type'],
];
/** In these, a word means something only where it stands. */
const POSITIONAL: PathPart[] = ['args', 'command'];

const identityBy =
  (keys: string[]) =>
  (element: unknown): unknown =>
    isJsonObject(element) && keys[0] && keys[0] in element
      ? Object.fromEntries(keys.flatMap((key) => (key in element ? [[key, element[key]]] : [])))
      : undefined;

/** How to tell the elements of these lists apart, if there is a way. */
function findIdentity(lists: unknown[][]): ((element: unknown) => unknown) | undefined {
  return [...MERGE_KEYS.map(identityBy), (element: unknown): unknown => element].find((identityOf) =>
    lists.every((list) => {
      const keys = list.map((element) => JSON.stringify(identityOf(element)));
      return !keys.includes(undefined as never) && new Set(keys).size === list.length;
    }),
  );
}

function revertWhole({ before, after, now }: Versions, path: PathPart[]): Reverted {
  const isOverwritten = !isEqual(now, after);
  return { value: isOverwritten ? now : before, fields: [{ path, before, after, isOverwritten }] };
}

function revertMap({ before, after, now }: Versions<JsonObject | undefined>, path: PathPart[]): Reverted {
  const parts = [...new Set([before, after].flatMap((map) => Object.keys(map ?? {})))].map((key) => {
    const versions = { before: valueAt(before, key), after: valueAt(after, key), now: valueAt(now, key) };
    return { key, ...revert(versions, [...path, key]) };
  });
  const merged = new Map([...Object.entries(now ?? {}), ...parts.map(({ key, value }) => [key, value] as const)]);
  const entries = [...merged].filter(([, value]) => value !== undefined);
  const fields = parts.flatMap((part) => part.fields);
  if (fields.length === 0 && isEqual(now, after) && !(before && after))
    return revertWhole({ before, after, now }, path);
  return { value: entries.length === 0 && !(before && now) ? undefined : Object.fromEntries(entries), fields };
}

function revertList(versions: Versions<unknown[] | undefined>, path: PathPart[]): Reverted {
  const { before = [], after = [], now = [] } = versions;
  const identityOf = POSITIONAL.includes(path.at(-1) ?? '') ? undefined : findIdentity([before, after, now]);
  if (!identityOf) return revertWhole(versions, path);
  const keyOf = (element: unknown): string => JSON.stringify(identityOf(element));
  const index = (list: unknown[]): Map<string, unknown> => new Map(list.map((element) => [keyOf(element), element]));
  const [was, written, is] = [index(before), index(after), index(now)];
  // An edit can change what an element is known by. The job's may then live on as a neighbour's, and not be missing.
  const isRewritten =
    written.keys().some((key) => !was.has(key) && !is.has(key)) &&
    is.keys().some((key) => !was.has(key) && !written.has(key));
  const [value, fields] = [[...now], [] as ChangedField[]];
  for (const [key, element] of new Map([...was, ...written])) {
    const one = { before: was.get(key), after: written.get(key), now: is.get(key) };
    const name = valueAt(element, 'name');
    const position = (one.after === undefined ? before : after).indexOf(element);
    const inner = [...path, typeof name === 'string' ? { name } : position];
    if (isRewritten && one.now === undefined && one.after === undefined) {
      fields.push({ path: inner, before: one.before, after: undefined, isOverwritten: true });
      continue;
    }
    // An element is added or taken away whole.
    const isWhole = [one.before, one.after, one.now].includes(undefined) && differs(one);
    const part = isWhole ? revertWhole(one, inner) : revert(one, inner);
    fields.push(...part.fields);
    if (part.fields.length === 0) continue;
    const place = one.now === undefined ? before.indexOf(one.before) : value.indexOf(one.now);
    value.splice(place, one.now === undefined ? 0 : 1, ...(part.value === undefined ? [] : [part.value]));
  }
  // If nobody else has touched the list, its order comes back too.
  if (isEqual(versions.now, versions.after))
    return fields.length > 0 ? { value: versions.before, fields } : revertWhole(versions, path);
  return { value: value.length === 0 && !(versions.before && versions.now) ? undefined : value, fields };
}

const differs = ({ before, after, now }: Versions): boolean => !isEqual(before, after) && !isEqual(before, now);

/** What a value would be now without the job's write. What somebody else has written since stays. */
export function revert(versions: Versions, path: PathPart[] = []): Reverted {
  if (!differs(versions)) return { value: versions.now, fields: [] };
  const present = Object.values(versions).filter((value) => value !== undefined);
  if (present.every(isJsonObject)) return revertMap(versions as Versions<JsonObject | undefined>, path);
  if (present.every(Array.isArray)) return revertList(versions as Versions<unknown[] | undefined>, path);
  return revertWhole(versions, path);
}
