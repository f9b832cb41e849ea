import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  linkReader
} from "./shared-inventory-needs-taken-along.mjs";
import {
  joinLists
} from "./shared-finalizers-timing.mjs";
import {
  ADMISSION,
  builtIn,
  clusterRef,
  collectionPath,
  listPages,
  reduceMetadata
} from "./shared-cluster-resources-metadata.mjs";

// src/cluster/resources/kinds/webhooks.ts
var RESOURCES = ["validating", "mutating"].map((type) => builtIn(`${type}webhookconfigurations`, ADMISSION));
var backendOf = ({ clientConfig }) => clientConfig?.service?.namespace;
async function listWebhooks(api, signal) {
  const lists = RESOURCES.map((resource) => {
    const reduce2 = (raw) => ({
      ...clusterRef(resource, raw.metadata),
      ...reduceMetadata(raw.metadata),
      ...linkReader(resource)?.(raw),
      entries: raw.webhooks ?? []
    });
    return listPages(api, collectionPath(resource), reduce2, { signal });
  });
  return joinLists(await Promise.all(lists));
}

// src/cluster/resources/kinds/api-services.ts
var API_SERVICES = builtIn("apiservices", "apiregistration.k8s.io");
function reduce({ metadata, spec, status }) {
  if (!spec?.service) return void 0;
  const down = status?.conditions?.find(({ type, status: status2 }) => type === "Available" && status2 !== "True");
  return {
    ...clusterRef(API_SERVICES, metadata),
    ...reduceMetadata(metadata),
    ...linkReader(API_SERVICES)?.({ metadata, spec }),
    spec,
    outage: down && `${down.reason}: ${down.message}`
  };
}
function listApiServices(api, signal) {
  const query = { labelSelector: "!kube-aggregator.kubernetes.io/automanaged" };
  return listPages(api, collectionPath(API_SERVICES), reduce, { query, signal });
}

export {
  backendOf,
  listWebhooks,
  API_SERVICES,
  listApiServices
};
