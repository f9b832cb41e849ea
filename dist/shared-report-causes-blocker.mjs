import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  linkReader
} from "./shared-store-stored-file.mjs";
import {
  learnFrom,
  reducePod,
  statementsOf
} from "./shared-cluster-resources-fields-statements.mjs";
import {
  joinLists,
  listAcross,
  reduceContent
} from "./shared-cluster-resources-across.mjs";
import {
  METADATA_LIST,
  collectionPath,
  groupPath,
  isNamespace,
  listPages,
  reduceMetadata,
  referenceTo
} from "./shared-p-limit.mjs";

// src/cluster/resources/objects.ts
var DETAILS = {
  pods: (raw) => ({ pod: reducePod(raw) }),
  "volumesnapshots.snapshot.storage.k8s.io": ({ spec, status }) => ({
    snapshot: {
      claim: spec?.source?.persistentVolumeClaimName,
      ready: status?.readyToUse ?? false,
      error: status?.error?.message
    }
  })
};
function reduceObject(resource, version, raw, { isWhole, hasContent }) {
  const object = {
    ...reduceMetadata(raw.metadata),
    resource,
    version,
    namespace: raw.metadata?.namespace ?? ""
  };
  if (object.finalizers.length === 0) object.writers = [];
  const said = object.finalizers.length > 0 && !["secrets", "pods"].includes(resource.name) ? statementsOf(raw) : [];
  if (said.length > 0) object.statements = said;
  if (hasContent) Object.assign(object, { content: reduceContent(raw) }, linkReader(resource)?.(raw));
  return isWhole ? Object.assign(object, DETAILS[resource.name]?.(raw)) : object;
}
var collectionOf = ({ group, plural }, version) => ({
  root: groupPath(group, version),
  resource: plural
});
function listObjects(api, resource, version, namespaces, options) {
  const isWhole = options.hasContent || resource.name in DETAILS;
  const reduce = (raw) => reduceObject(
    resource,
    version,
    raw.metadata?.finalizers?.length || resource.name === "pods" ? learnFrom(api, resource.name, raw) : raw,
    {
      isWhole,
      hasContent: options.hasContent && Boolean(raw.metadata?.finalizers?.length)
    }
  );
  return listAcross(api, collectionOf(resource, version), namespaces, reduce, {
    ...options,
    accept: isWhole ? void 0 : METADATA_LIST
  });
}
async function listEverywhere(api, resource, namespaces, options) {
  const [version = ""] = resource.versions;
  const reduce = (raw) => reduceObject(resource, version, learnFrom(api, resource.name, raw), { isWhole: true, hasContent: true });
  const all = await listPages(api, collectionPath(resource, version, ""), reduce, options);
  if (all.ok || all.failure.status !== 403 || resource.isClusterScoped) return all;
  return joinLists((await listAcross(api, collectionOf(resource, version), namespaces, reduce, options)).values());
}

// src/report/causes/blocker.ts
var kubectl = (...words) => ({ program: "kubectl", args: words });
function kubectlOn(verb, ref, ...rest) {
  return kubectl(...ref.namespace && !isNamespace(ref) ? ["-n", ref.namespace] : [], verb, referenceTo(ref), ...rest);
}
var inputLine = (name, value) => ({ input: name, value });

export {
  kubectl,
  kubectlOn,
  inputLine,
  reduceObject,
  listObjects,
  listEverywhere
};
