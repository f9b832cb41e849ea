import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  listResource
} from "./shared-report-fixes-merge-fixes.mjs";
import {
  isResourceGone
} from "./shared-cluster-resources-refusers.mjs";
import {
  linkReader,
  mayNameAnything,
  namespacesNamedBy
} from "./shared-inventory-needs-taken-along.mjs";
import {
  pLimit
} from "./shared-p-limit.mjs";
import {
  KUBERNETES,
  isBuiltInGroup,
  isCommandLine
} from "./shared-cluster-resources-metadata.mjs";
import {
  isDenied
} from "./shared-cluster-client-api.mjs";

// src/cluster/resources/usage.ts
var LISTS_AT_ONCE = 32;
var METADATA_PAGE = 3e3;
var isLoose = ({ namespace, owners, creator = KUBERNETES }) => namespace === "" && owners.length === 0 && creator !== KUBERNETES && !isCommandLine(creator);
function listKept(api, resource, { hasLinks, isKept, withLoose, ...options }) {
  const linksOf = hasLinks ? linkReader(resource) : void 0;
  function keep(object, raw) {
    Object.assign(object, linksOf?.(raw));
    if (withLoose && isLoose(object)) return { ...object, labelValues: Object.values(raw.metadata?.labels ?? {}) };
    return isKept(object) ? object : void 0;
  }
  return listResource(api, resource, keep, {
    ...options,
    ...linksOf ? { isWhole: true } : { pageSize: METADATA_PAGE }
  });
}
var namesAny = ({ names = [] }) => names.length > 0;
var listUsers = (api, resource, namespace, hasLinks, signal) => listKept(api, resource, { namespace, hasLinks, isKept: hasLinks ? namesAny : () => true, signal });
var MOST_EXCLUDED = 50;
var ASIDE_TRIES = 4;
async function listLinked(api, resources, { hasLinks, patienceMs, around }, signal) {
  const isKept = (object) => around ? !around.has(object.namespace) && (object.owners.some(({ kind }) => kind === "Namespace") || namespacesNamedBy(object).some((name) => around.has(name))) : object.owners.length > 0 || namesAny(object) || object.hasProtectLabel === true;
  const excluded = [...around ?? []].slice(0, MOST_EXCLUDED);
  const fieldSelector = excluded.map((name) => `metadata.namespace!=${name}`).join() || void 0;
  const lists = await pLimit(LISTS_AT_ONCE).map(resources, async (resource) => {
    const limit = isBuiltInGroup(resource.group) ? signal : AbortSignal.any([signal, AbortSignal.timeout(patienceMs)]);
    const query = resource.isClusterScoped ? {} : { fieldSelector };
    const filter = {
      hasLinks: hasLinks && mayNameAnything(resource),
      isKept,
      withLoose: around !== void 0,
      query,
      signal: limit
    };
    let list = await listKept(api, resource, filter);
    const isAside = () => !list.ok && around !== void 0 && !mayNameAnything(resource) && list.failure.status >= 500;
    for (let tries = 1; tries < ASIDE_TRIES && isAside() && !limit.aborted; tries++)
      list = await listKept(api, resource, filter);
    if (list.ok) return list;
    if (isDenied(list.failure) || isResourceGone(list.failure)) return { ok: true, value: [] };
    const mayBeDead = !isBuiltInGroup(resource.group) && (limit.aborted || [500, 503].includes(list.failure.status));
    return mayBeDead || isAside() ? { ok: true, value: [], isPartial: true } : list;
  });
  const value = lists.flatMap((list) => list.ok ? list.value : []);
  return lists.find((list) => !list.ok) ?? { ok: true, value, isPartial: lists.some((list) => list.isPartial) };
}

export {
  listUsers,
  listLinked
};
