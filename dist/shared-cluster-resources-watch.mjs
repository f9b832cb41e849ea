import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  pause
} from "./shared-clock-pause.mjs";
import {
  METADATA,
  METADATA_LIST,
  collectionPath,
  listPages
} from "./shared-cluster-resources-metadata.mjs";
import {
  isDenied
} from "./shared-cluster-client-api.mjs";

// src/cluster/resources/watch.ts
var WATCH_SECONDS = 300;
function watchChanges(api, { resource, namespace, query }, on, signal) {
  const [version = ""] = resource.versions;
  function event({ type, object }) {
    const { name, namespace: namespace2 = "", uid = "", resourceVersion = "" } = object.metadata ?? {};
    if (!name) return;
    on.change({ ref: { resource, version, namespace: namespace2, name, uid }, resourceVersion, isDeleted: type === "DELETED" });
  }
  const path = collectionPath(resource, namespace);
  const watch = { ...query, watch: "true", timeoutSeconds: String(WATCH_SECONDS) };
  return api.watch({ method: "GET", path, accept: METADATA, query: watch, signal }, { open: on.open, event });
}
var [SOONEST_RETRY_MS, LATEST_RETRY_MS] = [250, 5e3];
var FROM_THE_START = "0";
async function findLost(api, path, on, signal) {
  const held = on.held?.() ?? [];
  if (held.length === 0) return true;
  const uidOf = ({ metadata }) => metadata?.uid;
  const list = await listPages(api, path, uidOf, { accept: METADATA_LIST, signal, once: true });
  if (!list.ok) return isDenied(list.failure);
  for (const uid of new Set(held).difference(new Set(list.value))) on.lost?.(uid);
  return true;
}
async function keepWatching(api, request, on, signal) {
  let resourceVersion = FROM_THE_START;
  for (let failures = 0; !signal.aborted; failures++) {
    if (resourceVersion === FROM_THE_START && !await findLost(api, request.path, on, signal)) {
      await pause(Math.min(SOONEST_RETRY_MS * 2 ** failures, LATEST_RETRY_MS), signal);
      continue;
    }
    const query = {
      ...request.query,
      watch: "true",
      // With bookmarks from the start it would be a streaming list, which a server whose etcd is older refuses.
      allowWatchBookmarks: resourceVersion === FROM_THE_START ? void 0 : "true",
      timeoutSeconds: String(WATCH_SECONDS),
      resourceVersion
    };
    const result = await api.watch(
      { ...request, method: "GET", query, signal },
      {
        open() {
        },
        event({ type, object }) {
          failures = 0;
          if (type !== "ADDED" || query.resourceVersion !== FROM_THE_START)
            resourceVersion = object.metadata?.resourceVersion ?? FROM_THE_START;
          try {
            if (type !== "BOOKMARK") on.event(type, object);
          } catch {
          }
        }
      }
    );
    const isRefused = !result.ok && isDenied(result.failure);
    if (isRefused && on.denied?.()) return;
    if (!result.ok && result.failure.status > 0) resourceVersion = FROM_THE_START;
    await pause(Math.min(SOONEST_RETRY_MS * 2 ** failures, LATEST_RETRY_MS * (isRefused ? 6 : 1)), signal);
  }
}

export {
  watchChanges,
  keepWatching
};
