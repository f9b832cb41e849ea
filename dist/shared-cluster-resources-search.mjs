import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  pLimit
} from "./shared-p-limit.mjs";
import {
  METADATA_LIST,
  collectionPath,
  discover,
  listPages,
  resourcesOf
} from "./shared-cluster-resources-metadata.mjs";

// src/cluster/resources/search.ts
var LISTS_AT_ONCE = 48;
async function searchObjects(api, resources, pick, { labelSelector, namespace: only, signal }) {
  const unread = [];
  const lists = await pLimit(LISTS_AT_ONCE).map(resources, async (resource) => {
    const [version = ""] = resource.versions;
    function reduce({ metadata = {} }) {
      const { namespace = "", name, uid } = metadata;
      return name && uid ? pick({ resource: resource.name, version, namespace, name, uid }, metadata) : void 0;
    }
    const path = collectionPath(resource, only);
    const list = await listPages(api, path, reduce, { accept: METADATA_LIST, query: { labelSelector }, signal });
    if (!list.ok && list.failure.status !== 404) unread.push({ resource: resource.name, failure: list.failure });
    return list.ok ? list.value : [];
  });
  return { found: [...new Map(lists.flat().map((one) => [one.uid, one])).values()], unread };
}
async function discoverKinds(api, signal) {
  const discovery = await discover(api, signal);
  if (!discovery.ok) return { found: [], unread: [{ resource: "any kind", failure: discovery.failure }] };
  const failure = { status: 503, message: "its API is unavailable" };
  return { found: resourcesOf(discovery), unread: discovery.value.stale.map((resource) => ({ resource, failure })) };
}

export {
  searchObjects,
  discoverKinds
};
