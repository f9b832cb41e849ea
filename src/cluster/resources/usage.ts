import pLimit from 'p-limit';
import { type Api, isDenied, mapResult } from '../client/api.ts';
import type { ApiResource } from './discovery.ts';
import type { RawCustomResource } from './fields/content.ts';
import { linkReader, mayNameAnything, namespacesNamedBy } from './fields/links.ts';
import { isBuiltInGroup } from './groups.ts';
import { type ClusterObject, reduceObject } from './objects.ts';
import type { ListOptions } from './pages.ts';
import { type List, listPages, METADATA_LIST } from './pages.ts';
import { collectionPath } from './reference.ts';
import { isResourceGone } from './refusers.ts';

/** `isPartial`: some kind that we may list did not answer. */
export type Usage = List<ClusterObject> & { isPartial?: boolean };

const LISTS_AT_ONCE = 32;

async function listKept(
  api: Api,
  resource: ApiResource,
  namespace: string,
  {
    hasLinks,
    isKept,
    query,
  }: { hasLinks: boolean; isKept(object: ClusterObject): boolean; query?: ListOptions['query'] },
  signal: AbortSignal,
): Promise<Usage> {
  const [version = ''] = resource.versions;
  const linksOf = hasLinks ? linkReader(resource) : undefined;
  function reduce(raw: RawCustomResource): ClusterObject[] {
    const object = Object.assign(
      reduceObject(resource, version, raw, { isWhole: false, hasContent: false }),
      linksOf?.(raw),
    );
    return isKept(object) ? [object] : [];
  }
  const accept = linksOf ? undefined : METADATA_LIST;
  const list = await listPages(api, collectionPath(resource, version, namespace), reduce, { accept, query, signal });
  return mapResult(list, (kept) => kept.flat());
}

const namesAny = ({ names = [] }: ClusterObject): boolean => names.length > 0;

/** Every object of a resource, or with `hasLinks` those that name another, with what they name. */
export const listUsers = (
  api: Api,
  resource: ApiResource,
  namespace: string,
  hasLinks: boolean,
  signal: AbortSignal,
): Promise<Usage> => listKept(api, resource, namespace, { hasLinks, isKept: hasLinks ? namesAny : () => true }, signal);

export interface Scan {
  hasLinks: boolean;
  /** How long a custom resource's list may take. Behind a dead conversion webhook, it hangs for half a minute. */
  patienceMs: number;
  /** Only what is outside these namespaces, and names them or has an owner, is of interest. */
  around?: ReadonlySet<string>;
}

/** A field selector for more of them would be too long for an address. */
const MOST_EXCLUDED = 50;

/** Of all these resources, the objects that have an owner or the protect label, or that name another. */
export async function listLinked(
  api: Api,
  resources: ApiResource[],
  { hasLinks, patienceMs, around }: Scan,
  signal: AbortSignal,
): Promise<Usage> {
  const isKept = (object: ClusterObject): boolean =>
    around
      ? !around.has(object.namespace) &&
        (object.owners.some(({ kind }) => kind === 'Namespace') ||
          namespacesNamedBy(object).some((name) => around.has(name)))
      : object.owners.length > 0 || namesAny(object) || object.hasProtectLabel === true;
  const fieldSelector =
    [...(around ?? [])]
      .slice(0, MOST_EXCLUDED)
      .map((name) => `metadata.namespace!=${name}`)
      .join() || undefined;
  const lists = await pLimit(LISTS_AT_ONCE).map(resources, async (resource) => {
    const limit = isBuiltInGroup(resource.group) ? signal : AbortSignal.any([signal, AbortSignal.timeout(patienceMs)]);
    const query = resource.isClusterScoped ? {} : { fieldSelector };
    const list = await listKept(
      api,
      resource,
      '',
      { hasLinks: hasLinks && mayNameAnything(resource), isKept, query },
      limit,
    );
    if (list.ok || isDenied(list.failure) || isResourceGone(list.failure))
      return list.ok ? list : { ok: true as const, value: [] };
    // A dead extension or conversion webhook must not hold everything. Any other failure is no answer.
    const mayBeDead = !isBuiltInGroup(resource.group) && (limit.aborted || [500, 503].includes(list.failure.status));
    return mayBeDead ? { ok: true as const, value: [], isPartial: true } : list;
  });
  const value = lists.flatMap((list) => (list.ok ? list.value : []));
  return lists.find((list) => !list.ok) ?? { ok: true, value, isPartial: lists.some((list) => list.isPartial) };
}
