import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  linkReader
} from "./shared-inventory-needs-taken-along.mjs";
import {
  joinLists
} from "./shared-cluster-resources-across.mjs";
import {
  builtIn,
  clusterRef,
  collectionPath,
  listPages,
  mapResult,
  reduceMetadata
} from "./shared-cluster-resources-metadata.mjs";

// src/cluster/resources/kinds/webhooks.ts
var RESOURCES = ["validating", "mutating"].map(
  (type) => builtIn(`${type}webhookconfigurations`, "admissionregistration.k8s.io")
);
var backendOf = ({ clientConfig }) => clientConfig?.service?.namespace;
async function listWebhooks(api, signal) {
  const lists = RESOURCES.map((resource) => {
    const reduce2 = (raw) => ({
      ...clusterRef(resource, raw.metadata ?? {}),
      ...reduceMetadata(raw.metadata),
      ...linkReader(resource)?.(raw),
      entries: raw.webhooks ?? []
    });
    return listPages(api, collectionPath(resource, "v1", ""), reduce2, { signal });
  });
  return joinLists(await Promise.all(lists));
}

// src/cluster/resources/kinds/api-services.ts
var API_SERVICES = builtIn("apiservices", "apiregistration.k8s.io");
function reduce({ metadata, spec, status }) {
  if (!spec?.service) return [];
  const down = status?.conditions?.find(({ type, status: status2 }) => type === "Available" && status2 !== "True");
  const outage = down && `${down.reason}: ${down.message}`;
  return [
    {
      ...clusterRef(API_SERVICES, metadata ?? {}),
      ...reduceMetadata(metadata),
      ...linkReader(API_SERVICES)?.({ metadata, spec }),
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
  backendOf,
  listWebhooks,
  API_SERVICES,
  listApiServices
};
