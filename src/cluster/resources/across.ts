import type { Api, Result } from '../client/api.ts';
import { type ListOptions, listPages } from './pages.ts';

/** A namespaced collection, such as `{ root: '/apis/apps/v1', resource: 'deployments' }`. */
export interface Collection {
  root: string;
  resource: string;
}

const FEWEST_FOR_ONE_LIST = 4;
/** How many objects, ours or not, one cluster-wide list may cost for each request that it saves. */
const OBJECTS_PER_NAMESPACE = 100;

export const pathIn = ({ root, resource }: Collection, namespace: string): string =>
  `${root}/namespaces/${encodeURIComponent(namespace)}/${encodeURIComponent(resource)}`;

/** Lists a collection in several namespaces: in one go where that is cheaper and allowed, else one by one. */
export async function listAcross<Raw extends { metadata?: { namespace?: string } }, T>(
  api: Api,
  collection: Collection,
  namespaces: string[],
  reduce: (raw: Raw) => T,
  options: ListOptions & { oneByOne?: Set<string> },
): Promise<Map<string, Result<T[]>>> {
  const path = `${collection.root}/${encodeURIComponent(collection.resource)}`;
  if (namespaces.length >= FEWEST_FOR_ONE_LIST && !options.oneByOne?.has(path)) {
    const wanted = new Set(namespaces);
    const keep = (raw: Raw): [string, T] | undefined => {
      const namespace = raw.metadata?.namespace ?? '';
      return wanted.has(namespace) ? [namespace, reduce(raw)] : undefined;
    };
    const all = await listPages(api, path, keep, { ...options, most: namespaces.length * OBJECTS_PER_NAMESPACE });
    if (all.ok) {
      const found = new Map<string, T[]>(namespaces.map((namespace) => [namespace, []]));
      for (const pair of all.value) if (pair) found.get(pair[0])?.push(pair[1]);
      return new Map([...found].map(([namespace, value]) => [namespace, { ok: true, value }]));
    }
    if (all.failure.reason === 'TooLarge' || all.failure.status === 403) options.oneByOne?.add(path);
  }
  const lists = namespaces.map(
    async (namespace) => [namespace, await listPages(api, pathIn(collection, namespace), reduce, options)] as const,
  );
  return new Map(await Promise.all(lists));
}

/** All of them, or the first failure. */
export function joinLists<T>(lists: Iterable<Result<T[]>>): Result<T[]> {
  const parts: T[][] = [];
  for (const list of lists) {
    if (!list.ok) return list;
    parts.push(list.value);
  }
  return { ok: true, value: parts.flat() };
}
