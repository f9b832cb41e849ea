import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isNotFound,
  mapResult,
  unusable
} from "./shared-cluster-client-api.mjs";

// src/settings/glob.ts
var LONGEST_GLOB = 317;
var GLOB_LIMITS = "up to 317 characters, six * and twelve choices with a wildcard in them";
var compiled = /* @__PURE__ */ new Map();
function rangeOf(members) {
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gs)].map(([, low = "", high = low]) => ({ low, high }));
  const isValid = ranges.every(({ low, high }) => low <= high);
  return (character) => isValid && ranges.some(({ low, high }) => low <= character && character <= high);
}
function compile(glob) {
  return [...glob.matchAll(/\{([^{}]*,[^{}]*)\}|\[([^\]]+)\]|./gs)].map(([whole, choices, members]) => {
    if (choices !== void 0) return choices.split(",").map(compile);
    if (members !== void 0) return rangeOf(members);
    return whole === "*" ? whole : (character) => whole === "?" || character === whole;
  });
}
function advance(text, parts, starts) {
  let reached = starts;
  for (const part of parts) {
    const [first] = reached;
    if (first === void 0) break;
    if (part === "*") reached = Array.from({ length: text.length - first + 1 }, (_, offset) => first + offset);
    else if (typeof part === "function")
      reached = reached.filter((at) => at < text.length && part(text.charAt(at))).map((at) => at + 1);
    else reached = [...new Set(part.flatMap((choice) => advance(text, choice, reached)))].sort((a, b) => a - b);
  }
  return reached;
}
function matchesGlob(text, glob) {
  if (!isGlob(glob)) return text === glob;
  const parts = compiled.get(glob) ?? compile(glob);
  compiled.set(glob, parts);
  return advance(text, parts, [0]).at(-1) === text.length;
}
function matchesAnyGlob(text, globs) {
  return globs.some((glob) => matchesGlob(text, glob));
}
function isGlob(text) {
  return /[*?{[]/.test(text);
}
var isWithinLimits = (glob) => glob.length <= LONGEST_GLOB && glob.split("*").length <= 7 && (glob.match(/\{[^{}]*[*?[][^{}]*\}/g) ?? []).length <= 12;
var isCatchAll = (glob) => isGlob(glob) && ["a1", "zz-9"].every((name) => matchesGlob(name, glob));

// src/cluster/resources/discovery.ts
var ACCEPT = ["v2", "v2beta1"].map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`).concat("application/json").join(",");
var groupPath = (group, version) => group ? `/apis/${encodeURIComponent(group)}/${encodeURIComponent(version)}` : `/api/${version}`;
async function readLegacy(api, group, version, signal) {
  const path = groupPath(group, version);
  const list = await api.request({ method: "GET", path, signal });
  const resources = list.ok ? (list.value.resources ?? []).filter(({ name }) => !name.includes("/")) : void 0;
  return { group, version, resources };
}
var asLegacy = (one) => ({
  name: one.resource,
  kind: one.responseKind?.kind,
  singularName: one.singularResource,
  shortNames: one.shortNames,
  namespaced: one.scope === "Namespaced",
  verbs: one.verbs
});
async function readRoot(api, path, signal) {
  const root = await api.request({ method: "GET", path, accept: ACCEPT, signal });
  if (!root.ok) return root;
  const { kind, items, versions, groups } = root.value;
  if (kind === "APIGroupDiscoveryList") {
    const value = (items ?? []).flatMap(
      ({ metadata, versions: versions2 }) => (versions2 ?? []).map(({ version, freshness, resources }) => ({
        group: metadata?.name ?? "",
        version,
        resources: freshness === "Stale" ? void 0 : (resources ?? []).map(asLegacy)
      }))
    );
    return { ok: true, value };
  }
  const legacy = groups ?? (versions && [{ name: "", versions: versions.map((version) => ({ version })) }]);
  if (!legacy) return unusable(`the answer for ${path} was not a discovery document`);
  const reads = legacy.flatMap(
    ({ name, versions: versions2 }) => versions2.map(({ version }) => readLegacy(api, name, version, signal))
  );
  return { ok: true, value: await Promise.all(reads) };
}
async function discover(api, signal) {
  const [core, named] = await Promise.all([readRoot(api, "/api", signal), readRoot(api, "/apis", signal)]);
  if (!core.ok) return core;
  if (!named.ok) return named;
  const found = /* @__PURE__ */ new Map();
  const stale = [];
  for (const { group, version, resources } of [...core.value, ...named.value]) {
    if (!resources) stale.push(`${group}/${version}`);
    for (const { name: plural, kind, singularName = plural, shortNames = [], namespaced, verbs } of resources ?? []) {
      if (!verbs?.includes("list") || !verbs.includes("delete")) continue;
      const name = group ? `${plural}.${group}` : plural;
      const aliases = [singularName, ...shortNames];
      if (!found.has(name))
        found.set(name, { name, group, plural, kind, aliases, versions: [], verbs, isClusterScoped: !namespaced });
      found.get(name)?.versions.push(version);
    }
  }
  found.delete("events.events.k8s.io");
  const scoped = Map.groupBy(found.values(), ({ isClusterScoped }) => isClusterScoped);
  return { ok: true, value: { namespaced: scoped.get(false) ?? [], clusterScoped: scoped.get(true) ?? [], stale } };
}
var resourcesOf = (discovery) => discovery?.ok ? [...discovery.value.namespaced, ...discovery.value.clusterScoped] : [];

// src/cluster/resources/groups.ts
var BUILT_IN_GROUPS = new Set([
  "admissionregistration",
  "apiextensions",
  "apiregistration",
  "authentication",
  "authorization",
  "certificates",
  "coordination",
  "discovery",
  "events",
  "flowcontrol.apiserver",
  "internal.apiserver",
  "lifecycle",
  "metrics",
  "networking",
  "node",
  "rbac.authorization",
  "resource",
  "scheduling",
  "storage",
  "storagemigration"
].map((name) => `${name}.k8s.io`));
var [RBAC, ADMISSION] = ["rbac.authorization.k8s.io", "admissionregistration.k8s.io"];
var isBuiltInGroup = (group) => !group.includes(".") || BUILT_IN_GROUPS.has(group);
var isWithin = (domain, parent) => `.${domain}`.endsWith(`.${parent}`);
var groupOf = (kind) => kind.split(".").slice(1).join(".");
var domainOf = (finalizer) => finalizer.split("/", 1)[0]?.toLowerCase() ?? "";

// src/cluster/resources/reference.ts
var objectNameOf = ({ resource, namespace, name }) => ({
  resource: resource.name,
  namespace,
  name
});
var keyOfName = ({ resource, namespace, name }) => nameKey(resource, namespace, name);
var resourceNamed = (name) => builtIn(name.split(".", 1)[0] ?? "", groupOf(name));
function pathOfId({ resource, version, namespace, name }) {
  return collectionPath(resourceNamed(resource), namespace, version) + (name && `/${encodeURIComponent(name)}`);
}
function builtIn(plural, group = "") {
  return {
    name: group ? `${plural}.${group}` : plural,
    group,
    plural,
    aliases: [plural.replace(/s$/, "")],
    versions: ["v1"],
    verbs: [],
    isClusterScoped: true
  };
}
var NAMESPACES = builtIn("namespaces");
var CRDS = builtIn("customresourcedefinitions", "apiextensions.k8s.io");
function clusterRef(resource, { name = "", uid = "" } = {}) {
  return { resource, version: "v1", namespace: "", name, uid };
}
var refOf = ({ resource, version, namespace, name, uid }) => ({
  resource,
  version,
  namespace,
  name,
  uid
});
var isNamespace = ({ resource }) => resource.name === NAMESPACES.name;
var referenceTo = ({ resource, name }) => `${resource.name}/${name}`;
function spellingsOf({ resource: { plural, aliases = [], group }, name }) {
  const kinds = [plural, ...aliases].flatMap((kind) => group ? [kind, `${kind}.${group}`] : [kind]);
  return kinds.map((kind) => `${kind}/${name}`);
}
var nameKey = (resource, namespace, name) => `${resource} ${namespace}/${name}`;
var nameKeyOf = ({ resource, namespace, name }) => nameKey(resource.name, namespace, name);
var keyOf = (ref) => ref.uid || `${ref.namespace}/${referenceTo(ref)}`;
function collectionPath(resource, namespace = "", version = resource.versions[0] ?? "") {
  const within = namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "";
  return `${groupPath(resource.group, version)}${within}/${encodeURIComponent(resource.plural)}`;
}
var pathOf = ({ resource, version, namespace, name }) => `${collectionPath(resource, namespace, version)}/${encodeURIComponent(name)}`;
var customKeyOf = ({ namespace, name }) => nameKey("custom", namespace, name);

// src/cluster/resources/pages.ts
var METADATA_LIST = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
var METADATA = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json";
var PAGE_SIZE = 500;
var RESTARTS = 3;
var CATCH_UP_SECONDS = 1;
var valuesOf = (items) => [...items.values()].filter((one) => one !== void 0);
async function catchUp(api, path, reduce, key, options) {
  const { accept, query, signal, mirrors } = options;
  const mirror = mirrors?.get(key);
  if (!mirror || mirror === "refused") return void 0;
  const watch = {
    watch: "true",
    allowWatchBookmarks: "true",
    resourceVersion: mirror.resourceVersion,
    timeoutSeconds: String(CATCH_UP_SECONDS)
  };
  const ended = await api.watch(
    { method: "GET", path, accept: accept && METADATA, query: { ...query, ...watch }, signal },
    {
      open() {
      },
      event({ type, object }) {
        const { uid = "", resourceVersion = mirror.resourceVersion } = object.metadata ?? {};
        mirror.resourceVersion = resourceVersion;
        if (type === "DELETED") mirror.items.delete(uid);
        else if (type !== "BOOKMARK") mirror.items.set(uid, reduce(object));
      }
    }
  );
  if (ended.ok) return { ok: true, value: valuesOf(mirror.items), at: Date.now(), isMirrored: true };
  if (ended.failure.status === 410) mirrors?.delete(key);
  else mirrors?.set(key, "refused");
  return void 0;
}
async function listPages(api, path, reduce, options = {}) {
  const { accept, query, signal, once, most = Infinity, pageSize = PAGE_SIZE, mirrors, mirrorKey } = options;
  const key = JSON.stringify([path, accept, mirrorKey]);
  const caughtUp = mirrors?.has(key) && await catchUp(api, path, reduce, key, options);
  if (caughtUp) return caughtUp;
  let items = /* @__PURE__ */ new Map();
  let token;
  const exact = options.resourceVersion && { resourceVersion: options.resourceVersion, resourceVersionMatch: "Exact" };
  for (let restarts = 0; ; ) {
    const page = await api.request({
      method: "GET",
      path,
      query: { ...query, ...!token && exact, limit: String(pageSize), continue: token },
      accept,
      signal,
      once
    });
    if (!page.ok) {
      if (page.failure.status !== 410 || exact || ++restarts > RESTARTS) return page;
      items = /* @__PURE__ */ new Map();
      token = void 0;
      continue;
    }
    const { metadata } = page.value;
    if (page.value.items === void 0 && metadata === void 0)
      return unusable(`the answer to listing ${path} was not a list`);
    for (const raw of page.value.items ?? []) items.set(raw.metadata?.uid || String(items.size), reduce(raw));
    if (!metadata?.continue) {
      const resourceVersion = metadata?.resourceVersion;
      const isMirrored = Boolean(mirrors && token && resourceVersion && mirrors.get(key) !== "refused");
      if (isMirrored && resourceVersion) mirrors?.set(key, { resourceVersion, items });
      return { ok: true, value: valuesOf(items), at: Date.now(), resourceVersion, isMirrored };
    }
    token = metadata.continue;
    if (items.size + (metadata.remainingItemCount ?? 0) > most) {
      return { ok: false, failure: { status: 0, reason: "TooLarge", message: `more than ${most} objects` } };
    }
  }
}

// src/settings/near-miss.ts
var SEPARATORS = /[-_./:]/g;
var LONG_WORDS = /[a-z]{5,}/g;
function isOneSlipFrom(a, b) {
  let [start, end] = [0, 0];
  const shortest = Math.min(a.length, b.length);
  while (start < shortest && a[start] === b[start]) start++;
  while (end < shortest - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  const [left, right] = [a.slice(start, a.length - end), b.slice(start, b.length - end)];
  return Math.max(left.length, right.length) <= 1 || left.length === 2 && right === `${left[1]}${left[0]}`;
}
function nearlyMatches(text, glob) {
  const plain = (words) => words.toLowerCase().replace(/\[[^\]]*\]|[^[]+/g, (part) => part.startsWith("[") ? part : part.replace(SEPARATORS, "-"));
  const [name, pattern] = [plain(text), plain(glob)];
  const mended = (pattern.match(LONG_WORDS) ?? []).flatMap(
    (meant) => (name.match(LONG_WORDS) ?? []).flatMap(
      (word) => word !== meant && isOneSlipFrom(word, meant) ? [pattern.replace(meant, word)] : []
    )
  );
  return matchesAnyGlob(name, [pattern, ...mended]);
}
function keptBy(finalizer, globs) {
  const forms = (glob2) => glob2.includes(".") && !glob2.includes("/") ? [glob2, `${glob2}/*`, `*.${glob2}`, `*.${glob2}/*`] : [glob2];
  const exact = globs.find((glob2) => matchesAnyGlob(finalizer, forms(glob2)));
  const glob = exact ?? globs.find((other) => forms(other).some((form) => nearlyMatches(finalizer, form)));
  return glob === void 0 ? void 0 : { glob, isNear: exact === void 0 };
}

// src/cluster/resources/documents.ts
var isJsonObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var valueAt = (parent, key) => (isJsonObject(parent) && Object.hasOwn(parent, key) ? parent[key] : void 0) ?? void 0;
function withoutMarks(all = {}) {
  const others = Object.entries(all).filter(([key]) => !key.startsWith(MARK_PREFIX));
  return others.length > 0 ? Object.fromEntries(others) : void 0;
}
function writableOf({ apiVersion: _, kind: __, status: ___, metadata = {}, ...rest }) {
  const { labels, annotations, finalizers, ownerReferences } = metadata;
  const own = { labels: withoutMarks(labels), annotations: withoutMarks(annotations), finalizers, ownerReferences };
  return { metadata: Object.fromEntries(Object.entries(own).filter(([, value]) => value)), ...rest };
}
async function readDocument(api, ref, isWhole, signal) {
  const accept = isWhole ? void 0 : METADATA;
  const answer = await api.request({ method: "GET", path: pathOf(ref), accept, signal });
  if (!answer.ok && isNotFound(answer.failure)) return { ok: true, value: void 0 };
  return mapResult(answer, (raw) => {
    const { managedFields: _, ...metadata } = raw.metadata ?? {};
    const { uid = "", resourceVersion = "" } = metadata;
    return { ...ref, uid, resourceVersion, metadata, writable: writableOf(raw) };
  });
}

// src/cluster/resources/fields/field-managers.ts
var KUBERNETES = "kubernetes";
var OF_KUBERNETES = /^(kube-(controller-manager|scheduler|apiserver)|kubelet|kubelite|k3s|clusterrole-aggregation-controller)$/;
var isCommandLine = (manager = "") => /^(kubectl|oc|helm)(-(?!operator|controller)|\.exe$|$)/i.test(manager);
var NAME_LABEL = "kubernetes.io/metadata.name";
var fieldsAt = ({ fieldsV1 }, ...path) => path.map((key) => `f:${key}`).reduce(valueAt, fieldsV1);
var bodyOf = ({ fieldsV1 = {} }) => Object.entries(fieldsV1).filter(([key]) => key !== "f:metadata" && key !== "f:status");
function creatorOf({ managedFields = [], labels, creationTimestamp = "" }) {
  const all = managedFields.filter(
    ({ subresource, fieldsV1 = {} }) => !subresource && String(Object.keys(fieldsV1)) !== "f:status"
  );
  const withBody = all.filter(
    (entry) => labels?.[NAME_LABEL] ? fieldsAt(entry, "metadata", "labels", NAME_LABEL) : bodyOf(entry).length > 0
  );
  const writers = withBody.length > 0 || labels?.[NAME_LABEL] ? withBody : all;
  const clients = writers.filter(({ manager = "" }) => !OF_KUBERNETES.test(manager) && manager !== "kube-teardown");
  if (clients.length === 0) return writers.some(({ manager }) => manager !== "kube-teardown") ? KUBERNETES : void 0;
  const managers = (entries) => new Set(entries.map(({ manager }) => manager)).size;
  if (managers(clients) === 1) return clients[0]?.manager;
  const earliest = clients.filter(({ time = "" }) => time <= creationTimestamp);
  const [largest] = clients.toSorted((a, b) => JSON.stringify(bodyOf(b)).length - JSON.stringify(bodyOf(a)).length);
  return managers(earliest) === 1 && earliest[0]?.manager === largest?.manager ? largest?.manager : void 0;
}
function controllersOf({ managedFields = [] }, creator) {
  const isController = (entry) => entry.subresource === "status" || entry.manager !== creator && (fieldsAt(entry, "status") ?? fieldsAt(entry, "metadata", "finalizers"));
  return managedFields.flatMap(
    (entry) => isController(entry) && !isCommandLine(entry.manager) ? [entry.manager ?? ""] : []
  );
}
var hasWrittenOwners = ({ managedFields = [] }) => managedFields.length === 0 || managedFields.some((entry) => fieldsAt(entry, "metadata", "ownerReferences"));

// src/cluster/resources/metadata.ts
var LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
var LONGEST_PREFIX = 58;
var MARK_PREFIX = "kube-teardown/";
var HOLDER_PREFIX = `${MARK_PREFIX}holder-`;
var holdersOf = ({ labels, annotations, uid }) => Object.keys(labels ?? {}).filter((key) => key.startsWith(HOLDER_PREFIX) && labels?.[key] === uid).map((key) => ({ id: key.slice(HOLDER_PREFIX.length), note: annotations?.[key] }));
var PROTECT_LABEL = `${MARK_PREFIX}protect`;
var PROTECT_FORMS = [`${PROTECT_LABEL}*`, "kubeteardown/protect*", "kube-teardown.*/protect*"];
var isProtectKey = (key) => /^kube.?t/i.test(key) && PROTECT_FORMS.some((form) => nearlyMatches(key, form));
function protectionOf({
  labels = {},
  annotations = {}
}) {
  const keys = Object.keys(labels).filter((key) => isProtectKey(key) && !/^(false|no|off|0)$/i.test(labels[key] ?? ""));
  if (keys.includes(PROTECT_LABEL)) return { hasProtectLabel: true };
  const note = Object.keys(annotations).find(
    (key) => /^(true|yes)$/i.test(annotations[key] ?? "") && isProtectKey(key)
  );
  const protectSpelling = keys[0] ? `the label ${keys[0]}` : note && `the annotation ${note}`;
  return protectSpelling ? { hasProtectLabel: true, protectSpelling } : {};
}
function parseTime(text) {
  const time = text ? Date.parse(text) : Number.NaN;
  return Number.isNaN(time) ? void 0 : time;
}
function releaseOf({ labels = {}, annotations = {} }) {
  const [name, namespace] = [annotations["meta.helm.sh/release-name"], annotations["meta.helm.sh/release-namespace"]];
  if (!name || !namespace || labels["app.kubernetes.io/managed-by"] !== "Helm") return {};
  const isKept = annotations["helm.sh/resource-policy"]?.trim().toLowerCase() === "keep";
  return { release: { name, namespace, isKept } };
}
function marksOf({ labels, annotations, uid }) {
  const [job, note] = [labels?.[`${MARK_PREFIX}owner`], (key) => annotations?.[MARK_PREFIX + key]];
  if (uid && note("replaced") === uid) return { markedAs: "replacement" };
  if (!job || note("uid") !== uid) return job ? { job } : {};
  const markedFor = (note("follows") ?? note("for"))?.split(" ");
  return { job, markedAs: note("follows") ? "follower" : "created", ...markedFor && { markedFor } };
}
function reduceMetadata(raw = {}) {
  const finalizers = raw.finalizers ?? [];
  const graceSeconds = raw.deletionGracePeriodSeconds ?? 0;
  const [holders, creator] = [holdersOf(raw), creatorOf(raw)];
  const dueAt = parseTime(raw.deletionTimestamp);
  return {
    name: raw.name ?? "",
    uid: raw.uid ?? "",
    resourceVersion: raw.resourceVersion ?? "",
    createdAt: parseTime(raw.creationTimestamp) ?? 0,
    deletedAt: dueAt === void 0 ? void 0 : dueAt - graceSeconds * 1e3,
    graceSeconds,
    finalizers,
    owners: raw.ownerReferences ?? [],
    creator,
    controllers: controllersOf(raw, creator),
    ...raw.ownerReferences && !hasWrittenOwners(raw) && { hasAdmittedOwners: true },
    ...releaseOf(raw),
    ...marksOf(raw),
    ...protectionOf(raw),
    ...holders.length > 0 && { holders },
    writers: (raw.managedFields ?? []).map((entry) => {
      const owned = fieldsAt(entry, "metadata", "finalizers") ?? {};
      return {
        manager: entry.manager ?? "",
        at: parseTime(entry.time) ?? 0,
        finalizers: finalizers.filter((finalizer) => `v:${JSON.stringify(finalizer)}` in owned)
      };
    })
  };
}

export {
  GLOB_LIMITS,
  matchesGlob,
  matchesAnyGlob,
  isGlob,
  isWithinLimits,
  isCatchAll,
  nearlyMatches,
  keptBy,
  METADATA_LIST,
  METADATA,
  CATCH_UP_SECONDS,
  listPages,
  groupPath,
  discover,
  resourcesOf,
  RBAC,
  ADMISSION,
  isBuiltInGroup,
  isWithin,
  groupOf,
  domainOf,
  objectNameOf,
  keyOfName,
  resourceNamed,
  pathOfId,
  builtIn,
  NAMESPACES,
  CRDS,
  clusterRef,
  refOf,
  isNamespace,
  referenceTo,
  spellingsOf,
  nameKey,
  nameKeyOf,
  keyOf,
  collectionPath,
  pathOf,
  customKeyOf,
  isJsonObject,
  valueAt,
  writableOf,
  readDocument,
  KUBERNETES,
  isCommandLine,
  fieldsAt,
  creatorOf,
  LAST_APPLIED,
  LONGEST_PREFIX,
  MARK_PREFIX,
  HOLDER_PREFIX,
  holdersOf,
  protectionOf,
  parseTime,
  reduceMetadata
};
