import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  builtIn,
  clusterRef,
  collectionPath,
  listPages,
  mapResult
} from "./shared-report-unreachable.mjs";
import {
  reduceMetadata
} from "./shared-cluster-resources-metadata.mjs";

// src/cluster/resources/across.ts
var FEWEST_FOR_ONE_LIST = 4;
var OBJECTS_PER_NAMESPACE = 100;
var pathIn = ({ root, resource }, namespace) => `${root}${namespace && `/namespaces/${encodeURIComponent(namespace)}`}/${encodeURIComponent(resource)}`;
async function listAcross(api, collection, namespaces, reduce2, options) {
  const path = `${collection.root}/${encodeURIComponent(collection.resource)}`;
  if (namespaces.length >= FEWEST_FOR_ONE_LIST && !namespaces.includes("") && !options.oneByOne?.has(path)) {
    const wanted = new Set(namespaces);
    const keep = (raw) => {
      const namespace = raw.metadata?.namespace ?? "";
      return wanted.has(namespace) ? [namespace, reduce2(raw)] : void 0;
    };
    const all = await listPages(api, path, keep, {
      ...options,
      mirrorKey: String(namespaces),
      most: namespaces.length * OBJECTS_PER_NAMESPACE
    });
    if (all.ok) {
      const found = new Map(namespaces.map((namespace) => [namespace, []]));
      for (const pair of all.value) if (pair) found.get(pair[0])?.push(pair[1]);
      return new Map([...found].map(([namespace, value]) => [namespace, { ...all, value }]));
    }
    if (all.failure.reason === "TooLarge" || all.failure.status === 403) options.oneByOne?.add(path);
  }
  const lists = namespaces.map(
    async (namespace) => [namespace, await listPages(api, pathIn(collection, namespace), reduce2, options)]
  );
  return new Map(await Promise.all(lists));
}
function joinLists(lists) {
  const all = [...lists];
  const failed = all.find(({ ok }) => !ok);
  if (failed) return failed;
  const at = Math.min(Date.now(), ...all.map((list) => list.at ?? Infinity));
  return {
    ok: true,
    value: all.flatMap((list) => list.ok ? list.value : []),
    at,
    isMirrored: all.some(({ isMirrored }) => isMirrored)
  };
}

// src/cluster/resources/webhooks.ts
var RESOURCES = ["validating", "mutating"].map(
  (type) => builtIn(`${type}webhookconfigurations`, "admissionregistration.k8s.io")
);
var backendOf = ({ clientConfig }) => clientConfig?.service?.namespace;
async function listWebhooks(api, signal) {
  const lists = RESOURCES.map((resource) => {
    const reduce2 = ({
      metadata = {},
      webhooks = []
    }) => ({
      ...clusterRef(resource, metadata),
      ...reduceMetadata(metadata),
      entries: webhooks
    });
    return listPages(api, collectionPath(resource, "v1", ""), reduce2, { signal });
  });
  return joinLists(await Promise.all(lists));
}

// src/cluster/resources/api-services.ts
var API_SERVICES = builtIn("apiservices", "apiregistration.k8s.io");
function reduce({ metadata, spec, status }) {
  if (!spec?.service) return [];
  const down = status?.conditions?.find(({ type, status: status2 }) => type === "Available" && status2 !== "True");
  const outage = down && `${down.reason}: ${down.message}`;
  return [
    {
      ...clusterRef(API_SERVICES, metadata ?? {}),
      ...reduceMetadata(metadata),
      spec,
      outage
    }
  ];
}
async function listApiServices(api, signal) {
  const query = { labelSelector: "!kube-aggregator.kubernetes.io/automanaged" };
  return mapResult(
    await listPages(api, collectionPath(API_SERVICES, "v1", ""), reduce, { query, signal }),
    (services) => services.flat()
  );
}

export {
  FEWEST_FOR_ONE_LIST,
  listAcross,
  joinLists,
  backendOf,
  listWebhooks,
  API_SERVICES,
  listApiServices
};
