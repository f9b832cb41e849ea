import { type Failure, isDenied } from '../../cluster/client/api.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import type { ClusterView } from '../view.ts';
import { queryKey, type UsageQuery } from './usage-queries.ts';

const NOT_SERVED: Failure = { status: 404, message: 'the cluster does not serve that resource' };

export const ownerKey = (uid: string): string => `owner ${uid}`;

/** What an object names, and its owners. */
export const linksOf = ({ names = [], owners }: ClusterObject): string[] => [
  ...names,
  ...owners.map(({ uid }) => ownerKey(uid)),
];

export function indexBy<T>(all: Iterable<T>, keysOf: (one: T) => string[]): Map<string, T[]> {
  const index = new Map<string, T[]>();
  for (const one of all) {
    for (const key of new Set(keysOf(one))) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(one);
    }
  }
  return index;
}

/** The same answer is consulted for thousands of objects, in every plan. */
const indexes = new WeakMap<ClusterObject[], Map<string, ClusterObject[]>>();

/** What the query has found so far: all of it, or what has this link. */
export function usersIn({ usage }: ClusterView, query: UsageQuery, link?: string): ClusterObject[] {
  const result = usage.get(queryKey(query))?.result;
  if (!result?.ok) return [];
  if (link === undefined) return result.value;
  const index = indexes.get(result.value) ?? indexBy(result.value, linksOf);
  indexes.set(result.value, index);
  return index.get(link) ?? [];
}

const isServed = ({ resources }: ClusterView, { resource }: UsageQuery): boolean =>
  resource === '' || resources.some(({ name }) => name === resource);

/** A list that failed, or cannot be made, is not "nobody". */
export function failureOf(view: ClusterView, query: UsageQuery): Failure | undefined {
  const result = view.usage.get(queryKey(query))?.result;
  if (!result) return isServed(view, query) ? undefined : NOT_SERVED;
  return result.ok || (query.isOptional && isDenied(result.failure)) ? undefined : result.failure;
}
