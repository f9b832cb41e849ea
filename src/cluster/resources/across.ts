import type { Api } from '../client/api.ts';
import { type List, type ListOptions, listPages } from './pages.ts';

/** A namespaced collection, such as `{ root: '/apis/apps/v1', resource: 'deployments' }`. */
export interface CollectionPath {
  root: string;
  resource: string;
}

/** A list for each namespace. */
export type Lists<T> = Map<string, List<T>>;

export const FEWEST_FOR_ONE_LIST = 4;
/** How many objects, ours or not, one cluster-wide list may cost for each request that it saves. */
const OBJECTS_PER_NAMESPACE = 100;

const pathIn = ({ root, resource }: CollectionPath, namespace: string): string =>
  `${root}${namespace && `/namespaces/${encodeURIComponent(namespace)}`}/${encodeURIComponent(resource)}`;

/** Lists a collection in several namespaces: in one go where that is cheaper and allowed, else one by one. '' is all. */
export async function listAcross<Raw extends { metadata?: { namespace?: string; uid?: string } }, T>(
  api: Api,
  collection: CollectionPath,
  namespaces: string[],
  reduce: (raw: Raw) => T,
  options: ListOptions & { oneByOne?: Set<string> },
): Promise<Lists<T>> {
  const path = pathIn(collection, '');
  if (namespaces.length >= FEWEST_FOR_ONE_LIST && !namespaces.includes('') && !options.oneByOne?.has(path)) {
    const wanted = new Set(namespaces);
    const keep = (raw: Raw): [string, T] | undefined => {
      const namespace = raw.metadata?.namespace ?? '';
      return wanted.has(namespace) ? [namespace, reduce(raw)] : undefined;
    };
    const all = await listPages(api, path, keep, {
      ...options,
      mirrorKey: String(namespaces),
      most: namespaces.length * OBJECTS_PER_NAMESPACE,
    });
    if (all.ok) {
      const found = new Map<string, T[]>(namespaces.map((namespace) => [namespace, []]));
      for (const [namespace, one] of all.value) found.get(namespace)?.push(one);
      return new Map([...found].map(([namespace, value]) => [namespace, { ...all, value }]));
    }
    if (all.failure.reason === 'TooLarge' || all.failure.status === 403) options.oneByOne?.add(path);
  }
  const lists = namespaces.map(
    async (namespace) => [namespace, await listPages(api, pathIn(collection, namespace), reduce, options)] as const,
  );
  return new Map(await Promise.all(lists));
}

/** All of them, as old as the oldest; or the first failure. */
export function joinLists<T>(lists: Iterable<List<T>>): List<T> {
  const all = [...lists];
  const failed = all.find(({ ok }) => !ok);
  if (failed) return failed;
  const at = Math.min(Date.now(), ...all.map((list) => list.at ?? Infinity));
  const value = all.flatMap((list) => (list.ok ? list.value : []));
  return { ok: true, value, at, isMirrored: all.some(({ isMirrored }) => isMirrored) };
}
