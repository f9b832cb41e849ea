import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  listResource,
  reduceObject
} from "./shared-report-fixes-merge-fixes.mjs";
import {
  kubectl
} from "./shared-report-model.mjs";
import {
  linkReader
} from "./shared-inventory-needs-taken-along.mjs";
import {
  pLimit
} from "./shared-p-limit.mjs";
import {
  learnFrom
} from "./shared-cluster-resources-kinds-pods.mjs";
import {
  CRDS,
  METADATA,
  METADATA_LIST,
  clusterRef,
  collectionPath,
  fieldsAt,
  isBuiltInGroup,
  listPages,
  pathOf
} from "./shared-cluster-resources-metadata.mjs";
import {
  isNotFound
} from "./shared-cluster-client-api.mjs";

// src/cluster/resources/kinds/conversion.ts
var READS_AT_ONCE = 8;
var mayHaveConversionWebhook = ({ managedFields = [] } = {}) => managedFields.some((entry) => fieldsAt(entry, "spec", "conversion", "webhook"));
async function readConversionBackends(api, names, signal) {
  const pairs = await pLimit(READS_AT_ONCE).map(names, async (name) => {
    const path = pathOf(clusterRef(CRDS, { name }));
    const read = await api.request({ method: "GET", path, signal });
    const namespace = read.ok && read.value.spec?.conversion?.webhook?.clientConfig?.service?.namespace;
    return namespace ? [[name, namespace]] : [];
  });
  return new Map(pairs.flat());
}

// src/cluster/resources/named.ts
var MOST_GETS = 8;
async function readOnce(api, resource, namespace, names, hasContent, signal) {
  const [version = ""] = resource.versions;
  const path = collectionPath(resource, namespace);
  const linksOf = linkReader(resource);
  const isWhole = hasContent || linksOf !== void 0;
  const reduce = (raw) => ({
    ...reduceObject(resource, version, learnFrom(api, resource.name, raw), { isWhole, hasContent }),
    ...linksOf?.(raw),
    ...resource.name === CRDS.name && { mayHaveConversionWebhook: mayHaveConversionWebhook(raw.metadata) }
  });
  if (names.length > MOST_GETS) {
    const wanted = new Set(names);
    const keep = (raw) => wanted.has(raw.metadata?.name ?? "") ? reduce(raw) : void 0;
    return listPages(api, path, keep, { accept: isWhole ? void 0 : METADATA_LIST, signal });
  }
  const accept = isWhole ? void 0 : METADATA;
  const answers = await Promise.all(
    names.map(
      (name) => api.request({ method: "GET", path: `${path}/${encodeURIComponent(name)}`, accept, signal })
    )
  );
  for (const answer of answers) if (!answer.ok && !isNotFound(answer.failure)) return answer;
  return { ok: true, value: answers.flatMap((answer) => answer.ok ? [reduce(answer.value)] : []) };
}
async function readNamed(api, resource, namespace, names, hasContent, signal) {
  const list = await readOnce(api, resource, namespace, names, hasContent, signal);
  const isHeld = list.ok && !isBuiltInGroup(resource.group) && list.value.some(({ finalizers }) => finalizers.length > 0);
  return isHeld && !hasContent ? readOnce(api, resource, namespace, names, true, signal) : list;
}
function listReleased(api, resource, namespaces, signal) {
  const keep = (object) => namespaces.has(object.release?.namespace ?? "") && !namespaces.has(object.namespace) ? object : void 0;
  return listResource(api, resource, keep, { query: { labelSelector: "app.kubernetes.io/managed-by=Helm" }, signal });
}

// src/report/unreachable.ts
var unreachableBlocker = (namespace, evidence) => ({
  cause: "cluster-unreachable",
  object: `namespaces/${namespace}`,
  finalizer: null,
  verdict: null,
  waitsFor: { state: "Cluster does not answer" },
  summary: "The cluster gave no usable answer, so whether the namespace is gone is unknown.",
  evidence,
  advice: "Delete it again once the cluster answers.",
  fix: kubectl("get", `namespaces/${namespace}`),
  blame: "unclear",
  cleared: false
});

export {
  readConversionBackends,
  readNamed,
  listReleased,
  unreachableBlocker
};
