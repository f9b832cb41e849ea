import pLimit from 'p-limit';
import { type Api, isDenied } from '../client/api.ts';
import type { ApiResource } from './discovery.ts';
import type { RawCustomResource } from './fields/content.ts';
import { isCommandLine, KUBERNETES } from './fields/field-managers.ts';
import { linkReader, mayNameAnything, namespacesNamedBy } from './fields/links.ts';
import { isBuiltInGroup } from './groups.ts';
import { type ClusterObject, listResource } from './objects.ts';
import type { List, ListOptions } from './pages.ts';
import { isResourceGone } from './refusers.ts';

/** `isPartial`: some kind that we may list did not answer. */
export type Usage = List<ClusterObject> & { isPartial?: boolean };

const LISTS_AT_ONCE = 32;
/** Metadata is small, and each page costs a round trip. */
const METADATA_PAGE = 3000;

interface UsageFilter extends ListOptions {
  namespace?: string;
  hasLinks: boolean;
  isKept(object: ClusterObject): boolean;
  /** Also keeps what `isLoose`. */
  withLoose?: boolean;
}

/** A program made it, and nothing takes it along. */
const isLoose = ({ namespace, owners, creator = KUBERNETES }: ClusterObject): boolean =>
  namespace === '' && owners.length === 0 && creator !== KUBERNETES && !isCommandLine(creator);

function listKept(
  api: Api,
  resource: ApiResource,
  { hasLinks, isKept, withLoose, ...options }: UsageFilter,
): Promise<Usage> {
  const linksOf = hasLinks ? linkReader(resource) : undefined;
  function keep(object: ClusterObject, raw: RawCustomResource): ClusterObject | undefined {
    Object.assign(object, linksOf?.(raw));
    if (withLoose && isLoose(object)) return { ...object, labelValues: Object.values(raw.metadata?.labels ?? {}) };
    return isKept(object) ? object : undefined;
  }
  return listResource(api, resource, keep, {
    ...options,
    ...(linksOf ? { isWhole: true } : { pageSize: METADATA_PAGE }),
  });
}

const namesAny = ({ names = [] }: ClusterObject): boolean => names.length > 0;

/** Every object of a resource, or with `hasLinks` those that name another, with what they name. */
export const listUsers = (
  api: Api,
  resource: ApiResource,
  namespace: string,
  hasLinks: boolean,
  signal: AbortSignal,
): Promise<Usage> => listKept(api, resource, { namespace, hasLinks, isKept: hasLinks ? namesAny : () => true, signal });

export interface Scan {
  hasLinks: boolean;
  /** How long a custom resource's list may take. Behind a dead conversion webhook, it hangs for half a minute. */
  patienceMs: number;
  /** Only what is outside these namespaces, and names them, has an owner or is loose, is of interest. */
  around?: ReadonlySet<string>;
}

/** A field selector for more of them would be too long for an address. */
const MOST_EXCLUDED = 50;
const ASIDE_TRIES = 4;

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
  const excluded = [...(around ?? [])].slice(0, MOST_EXCLUDED);
  const fieldSelector = excluded.map((name) => `metadata.namespace!=${name}`).join() || undefined;
  const lists = await pLimit(LISTS_AT_ONCE).map(resources, async (resource): Promise<Usage> => {
    const limit = isBuiltInGroup(resource.group) ? signal : AbortSignal.any([signal, AbortSignal.timeout(patienceMs)]);
    const query = resource.isClusterScoped ? {} : { fieldSelector };
    const filter = {
      hasLinks: hasLinks && mayNameAnything(resource),
      isKept,
      withLoose: around !== undefined,
      query,
      signal: limit,
    };
    let list = await listKept(api, resource, filter);
    // `kubectl delete` would not notice a broken list of a kind that can name no namespace. So that is soon given up.
    const isAside = (): boolean =>
      !list.ok && around !== undefined && !mayNameAnything(resource) && list.failure.status >= 500;
    for (let tries = 1; tries < ASIDE_TRIES && isAside() && !limit.aborted; tries++)
      list = await listKept(api, resource, filter);
    if (list.ok) return list;
    if (isDenied(list.failure) || isResourceGone(list.failure)) return { ok: true, value: [] };
    // A dead extension or conversion webhook must not hold everything. Any other failure is no answer.
    const mayBeDead = !isBuiltInGroup(resource.group) && (limit.aborted || [500, 503].includes(list.failure.status));
    return mayBeDead || isAside() ? { ok: true, value: [], isPartial: true } : list;
  });
  const value = lists.flatMap((list) => (list.ok ? list.value : []));
  return lists.find((list) => !list.ok) ?? { ok: true, value, isPartial: lists.some((list) => list.isPartial) };
}
