import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  knownSecrets,
  reduceMetadata
} from "./shared-cluster-resources-metadata.mjs";

// src/report/model.ts
function emptyReport(notes = []) {
  return { version: 1, seconds: 0, dryRun: false, namespaces: [], unclaimed: [], notes };
}
function untouched(name, outcome, reason) {
  return { name, outcome, seconds: 0, reason, blockers: [], actions: [] };
}

// src/clock/pause.ts
function pause(ms, signal, until) {
  return new Promise((resolve) => {
    function end() {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    }
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener("abort", end);
    until?.then(end);
  });
}

// src/diagnosis/snapshot.ts
var NAMESPACE_KIND = {
  name: "namespaces",
  group: "",
  resource: "namespaces",
  versions: ["v1"],
  verbs: []
};
var CONTROLLER_FINALIZER = "kubernetes";
var DELETE_NAMESPACE = "delete-namespace";
var PROBE_NAMESPACE = "probe-namespace";
var keyOf = ({ uid, kind, name }) => uid || `${kind.name}/${name}`;
function namespaceItem(namespace) {
  const finalizers = [.../* @__PURE__ */ new Set([...namespace.finalizers, ...namespace.specFinalizers])];
  return {
    ...namespace,
    finalizers: finalizers.filter((finalizer) => finalizer !== CONTROLLER_FINALIZER),
    kind: NAMESPACE_KIND,
    version: "v1",
    namespace: namespace.name
  };
}
var isOpen = ({ presence }) => presence === "unread" || presence === "present";
var isTerminating = ({ namespace }) => namespace?.deletedAt !== void 0;
var isTarget = ({ namespaces }, name) => namespaces.some(({ target }) => target.name === name);
function isOurBackend({ namespaces }, name) {
  const state = namespaces.find(({ target }) => target.name === name);
  return state?.presence === "gone" || state?.presence === "present" && isTerminating(state);
}
function isExtension({ apiServices }, { group }) {
  return valueOr(apiServices, []).some(({ spec }) => spec.group === group);
}
function valueOr(result, fallback) {
  return result?.ok ? result.value : fallback;
}

// src/cluster/client/own-pod.ts
import { readFileSync } from "node:fs";
var POD_NAMESPACE_FILE = "/var/run/secrets/kubernetes.io/serviceaccount/namespace";
function ownNamespace(env) {
  if (!env.KUBERNETES_SERVICE_HOST) return void 0;
  try {
    return readFileSync(POD_NAMESPACE_FILE, "utf8").trim();
  } catch {
    return env.POD_NAMESPACE || void 0;
  }
}

// src/cluster/client/api.ts
function isNotFound(failure) {
  return failure.status === 404 && failure.reason === "NotFound";
}
function isDenied({ status, message }) {
  return status === 401 || status === 403 && / cannot \w+ resource /.test(message);
}
function mapResult(result, change) {
  return result.ok ? { ok: true, value: change(result.value) } : result;
}

// src/cluster/resources/pages.ts
var METADATA_LIST = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
var PAGE_SIZE = 500;
var RESTARTS = 3;
async function listPages(api, path, reduce, { accept, query, signal, once, most = Number.POSITIVE_INFINITY } = {}) {
  let items = [];
  let token;
  for (let restarts = 0; ; ) {
    const page = await api.request({
      method: "GET",
      path,
      query: { ...query, limit: String(PAGE_SIZE), continue: token },
      accept,
      signal,
      once
    });
    if (!page.ok) {
      if (page.failure.status !== 410 || ++restarts > RESTARTS) return page;
      items = [];
      token = void 0;
      continue;
    }
    if (page.value.items === void 0 && page.value.metadata === void 0) {
      return { ok: false, failure: { status: 0, message: `the answer to listing ${path} was not a list` } };
    }
    for (const raw of page.value.items ?? []) items.push(reduce(raw));
    token = page.value.metadata?.continue;
    if (!token) return { ok: true, value: items };
    if (items.length + (page.value.metadata?.remainingItemCount ?? 0) > most) {
      return { ok: false, failure: { status: 0, reason: "TooLarge", message: `more than ${most} objects` } };
    }
  }
}

// src/cluster/resources/namespaces.ts
var COLLECTION = "/api/v1/namespaces";
var pathOf = (name) => `${COLLECTION}/${encodeURIComponent(name)}`;
function reduceNamespace(raw) {
  const { "kubectl.kubernetes.io/last-applied-configuration": _, ...annotations } = raw.metadata?.annotations ?? {};
  return {
    ...reduceMetadata(raw.metadata),
    labels: raw.metadata?.labels ?? {},
    annotations,
    specFinalizers: raw.spec?.finalizers ?? [],
    conditions: (raw.status?.conditions ?? []).map(({ type, status, reason, message }) => ({
      type,
      status,
      reason,
      message
    }))
  };
}
async function readNamespace(api, name, signal) {
  const result = await api.request({ method: "GET", path: pathOf(name), signal });
  if (!result.ok && isNotFound(result.failure)) return { ok: true, value: void 0 };
  if (result.ok && !result.value.metadata?.uid) {
    return { ok: false, failure: { status: 0, message: `the answer for namespace ${name} was not a namespace` } };
  }
  return mapResult(result, reduceNamespace);
}
function listNamespaces(api, labelSelector, signal) {
  const options = { query: { labelSelector }, signal };
  return listPages(api, COLLECTION, reduceNamespace, options);
}
async function createNamespace(api, name, marks) {
  const body = { apiVersion: "v1", kind: "Namespace", metadata: { name, ...marks } };
  return mapResult(
    await api.request({ method: "POST", path: COLLECTION, body, once: true }),
    reduceNamespace
  );
}
async function markNamespace(api, { name, uid }, marks, signal) {
  const result = await api.request({
    method: "PATCH",
    path: pathOf(name),
    contentType: "application/merge-patch+json",
    body: { metadata: { uid, ...marks } },
    signal
  });
  return mapResult(result, reduceNamespace);
}
async function deleteNamespace(api, { name, uid }, { dryRun = false, signal } = {}) {
  const result = await api.request({
    method: "DELETE",
    path: pathOf(name),
    // The server reads the options from the body alone; the query shows the dry run in audit logs.
    query: { dryRun: dryRun ? "All" : void 0 },
    body: { apiVersion: "v1", kind: "DeleteOptions", preconditions: { uid }, dryRun: dryRun ? ["All"] : void 0 },
    signal
  });
  return mapResult(result, reduceNamespace);
}
function probeNamespaceStatus(api, { name, uid }, signal) {
  const [query, contentType] = [{ dryRun: "All" }, "application/merge-patch+json"];
  return api.request({
    method: "PATCH",
    path: `${pathOf(name)}/status`,
    query,
    contentType,
    body: { metadata: { uid } },
    signal
  });
}
async function removeSpecFinalizer(api, namespace, finalizer, signal) {
  const current = await api.request({ method: "GET", path: pathOf(namespace.name), signal });
  if (!current.ok) return current;
  const body = {
    ...current.value,
    metadata: { ...current.value.metadata, uid: namespace.uid, resourceVersion: namespace.resourceVersion },
    spec: { finalizers: namespace.specFinalizers.filter((entry) => entry !== finalizer) }
  };
  return api.request({ method: "PUT", path: `${pathOf(namespace.name)}/finalize`, body, signal });
}
function removeMetadataFinalizer(api, { name, uid, resourceVersion, finalizers }, finalizer, signal) {
  const metadata = { uid, resourceVersion, finalizers: finalizers.filter((entry) => entry !== finalizer) };
  const contentType = "application/merge-patch+json";
  return api.request({ method: "PATCH", path: pathOf(name), contentType, body: { metadata }, signal });
}
var FEWEST_FOR_A_LIST = 6;
var NAMES_PER_LIST = 100;
async function readNamespaces(api, names, signal) {
  const reads = /* @__PURE__ */ new Map();
  async function byList(some) {
    for (let start = 0; start < some.length; start += NAMES_PER_LIST) {
      const chunk = some.slice(start, start + NAMES_PER_LIST);
      const list = await listNamespaces(api, `kubernetes.io/metadata.name in (${chunk.join(",")})`, signal);
      if (!list.ok) return;
      for (const name of chunk) reads.set(name, { ok: true, value: list.value.find((one) => one.name === name) });
    }
  }
  const isMany = names.length >= FEWEST_FOR_A_LIST;
  if (isMany) await byList(names);
  const rest = names.filter((name) => !reads.has(name));
  await Promise.all(rest.map(async (name) => reads.set(name, await readNamespace(api, name, signal))));
  if (!isMany)
    await byList([...reads].flatMap(([name, read]) => !read.ok && read.failure.status === 403 ? [name] : []));
  return reads;
}

// src/cluster/resources/discovery.ts
var ACCEPT = ["v2", "v2beta1"].map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`).concat("application/json").join(",");
var groupPath = (group, version) => group ? `/apis/${encodeURIComponent(group)}/${encodeURIComponent(version)}` : `/api/${version}`;
async function readLegacy(api, group, version, signal) {
  const list = await api.request({ method: "GET", path: groupPath(group, version), signal });
  const resources = list.ok ? (list.value.resources ?? []).filter(({ name }) => !name.includes("/")).map(({ name, namespaced, verbs }) => ({ resource: name, namespaced, verbs: verbs ?? [] })) : void 0;
  return { group, version, resources };
}
async function readRoot(api, path, signal) {
  const root = await api.request({ method: "GET", path, accept: ACCEPT, signal });
  if (!root.ok) return root;
  const { kind, items, versions, groups } = root.value;
  if (kind === "APIGroupDiscoveryList") {
    const value = (items ?? []).flatMap(
      ({ metadata, versions: versions2 }) => (versions2 ?? []).map(({ version, freshness, resources }) => ({
        group: metadata?.name ?? "",
        version,
        resources: freshness === "Stale" ? void 0 : (resources ?? []).map(({ resource, scope, verbs }) => ({
          resource,
          namespaced: scope === "Namespaced",
          verbs: verbs ?? []
        }))
      }))
    );
    return { ok: true, value };
  }
  const legacy = groups ?? (versions && [{ name: "", versions: versions.map((version) => ({ version })) }]);
  if (!legacy) {
    const failure = { status: 0, message: `the answer for ${path} was not a discovery document` };
    return { ok: false, failure };
  }
  const reads = legacy.flatMap(
    ({ name, versions: versions2 }) => versions2.map(({ version }) => readLegacy(api, name, version, signal))
  );
  return { ok: true, value: await Promise.all(reads) };
}
async function discover(api, signal) {
  const [core, named] = await Promise.all([readRoot(api, "/api", signal), readRoot(api, "/apis", signal)]);
  if (!core.ok) return core;
  if (!named.ok) return named;
  const kinds = /* @__PURE__ */ new Map();
  const stale = [];
  for (const { group, version, resources } of [...core.value, ...named.value]) {
    if (!resources) stale.push(`${group}/${version}`);
    for (const { resource, namespaced, verbs } of resources ?? []) {
      if (!verbs.includes("list") || !verbs.includes("delete")) continue;
      const name = group ? `${resource}.${group}` : resource;
      const kind = kinds.get(name) ?? { name, group, resource, versions: [], verbs, isClusterScoped: !namespaced };
      kind.versions.push(version);
      kinds.set(name, kind);
    }
  }
  kinds.delete("events.events.k8s.io");
  const scoped = Map.groupBy(kinds.values(), ({ isClusterScoped }) => isClusterScoped);
  return { ok: true, value: { kinds: scoped.get(false) ?? [], clusterKinds: scoped.get(true) ?? [], stale } };
}
var kindsOf = (discovery) => discovery?.ok ? [...discovery.value.kinds, ...discovery.value.clusterKinds] : [];

// src/cluster/resources/pods.ts
function reduceContainer({ name, ready, restartCount, state, lastState }, isInit) {
  return {
    name,
    isInit,
    ready: ready ?? false,
    restarts: restartCount ?? 0,
    reason: state?.waiting?.reason ?? (state?.terminated && (state.terminated.reason ?? "Error")),
    message: state?.waiting?.message,
    exitCode: state?.terminated?.exitCode ?? lastState?.terminated?.exitCode
  };
}
function reducePod({ metadata, spec, status }) {
  const ready = status?.conditions?.find(({ type }) => type === "Ready");
  const scheduled = status?.conditions?.find(({ type }) => type === "PodScheduled");
  return {
    node: spec?.nodeName,
    phase: status?.phase ?? "Pending",
    ready: ready?.status === "True",
    unreadyReason: ready?.reason,
    unschedulable: scheduled?.reason === "Unschedulable" ? scheduled.message ?? "no node fits" : void 0,
    containers: [
      ...(status?.initContainerStatuses ?? []).map((container) => reduceContainer(container, true)),
      ...(status?.containerStatuses ?? []).map((container) => reduceContainer(container, false))
    ],
    claims: (spec?.volumes ?? []).flatMap(
      ({ name, persistentVolumeClaim, ephemeral }) => ephemeral ? [`${metadata?.name}-${name}`] : persistentVolumeClaim?.claimName ?? []
    )
  };
}
function readLogTail(api, { namespace, pod, container }, lines, signal) {
  return api.request({
    method: "GET",
    path: `/api/v1/namespaces/${encodeURIComponent(namespace)}/pods/${encodeURIComponent(pod)}/log`,
    query: { container, tailLines: String(lines), limitBytes: String(256 * 1024) },
    accept: "application/json, text/plain",
    signal
  });
}

// src/cluster/resources/across.ts
var FEWEST_FOR_ONE_LIST = 4;
var OBJECTS_PER_NAMESPACE = 100;
var pathIn = ({ root, resource }, namespace) => `${root}/namespaces/${encodeURIComponent(namespace)}/${encodeURIComponent(resource)}`;
async function listAcross(api, collection, namespaces, reduce, options) {
  const path = `${collection.root}/${encodeURIComponent(collection.resource)}`;
  if (namespaces.length >= FEWEST_FOR_ONE_LIST && !options.oneByOne?.has(path)) {
    const wanted = new Set(namespaces);
    const keep = (raw) => {
      const namespace = raw.metadata?.namespace ?? "";
      return wanted.has(namespace) ? [namespace, reduce(raw)] : void 0;
    };
    const all = await listPages(api, path, keep, { ...options, most: namespaces.length * OBJECTS_PER_NAMESPACE });
    if (all.ok) {
      const found = new Map(namespaces.map((namespace) => [namespace, []]));
      for (const pair of all.value) if (pair) found.get(pair[0])?.push(pair[1]);
      return new Map([...found].map(([namespace, value]) => [namespace, { ok: true, value }]));
    }
    if (all.failure.reason === "TooLarge" || all.failure.status === 403) options.oneByOne?.add(path);
  }
  const lists = namespaces.map(
    async (namespace) => [namespace, await listPages(api, pathIn(collection, namespace), reduce, options)]
  );
  return new Map(await Promise.all(lists));
}
function joinLists(lists) {
  const parts = [];
  for (const list of lists) {
    if (!list.ok) return list;
    parts.push(list.value);
  }
  return { ok: true, value: parts.flat() };
}

// src/masking/by-key.ts
var MASK = "***";
var CREDENTIAL = /passw(or)?d|passphrase|(^|[-_.])pass$|token|secret|credential|(api|access|private|license|signing|encryption|auth)[-_.]?key|^auth(orization)?$|connection[-_.]?string|dsn$/i;
var POINTER = /(name|namespace|ref|refs|reference|path|file|from|selector|type|seconds|ttl)$/i;
var isCredentialKey = (key) => CREDENTIAL.test(key) && !POINTER.test(key);
function maskByKey(value, isCredential = false) {
  if (Array.isArray(value)) return value.map((entry) => maskByKey(entry, isCredential));
  if (typeof value !== "object" || value === null) return isCredential && typeof value !== "boolean" ? MASK : value;
  const { name } = value;
  const isSecret = (key) => isCredentialKey(key) || isCredential && !POINTER.test(key) || key === "value" && typeof name === "string" && isCredentialKey(name);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, maskByKey(inner, isSecret(key))]));
}

// src/cluster/resources/content.ts
var MOST_FIELDS = 20;
var LONGEST_FIELD = 512;
var LONGEST_EXCERPT = 4096;
var DEEPEST = 16;
var CLOUD_ID = new RegExp(
  [
    "arn:aws[a-z-]{0,10}:[a-z0-9-]{1,60}:[a-z0-9-]{0,30}:\\w{0,12}:",
    "/subscriptions/[\\w-]{1,40}/(resourcegroups|providers)/",
    "//[\\w.-]{1,60}\\.googleapis\\.com/([\\w.-]{1,30}/){0,3}(projects|b)/",
    "^projects/[\\w.:-]{1,60}/(locations|regions|zones|global)/",
    "^ocid1\\.[a-z]{1,60}\\.",
    "^crn:v1:"
  ].join("|"),
  "i"
);
var ID_KEY = /^(id|ID|Id|uuid|guid)$|[a-z0-9](Id|ID|UUID|Uuid|GUID|Guid)$|[_-]id$|^external(Name|Ref)$/;
var INNER_ID_KEY = /uid$|^(last|observed|current|next)|(container|image|pod|node|member|job|run|task|trace|request|operation|revision|reconcile|trigger|system|leader|timeline)_?id$/i;
var ADDRESS_KEY = /(host|hosts|hostname|address|addresses|addr|url|urls|uri|endpoint|endpoints|server|servers|brokers|fqdn)$/i;
var POLICY_KEY = /^(deletion|delete|reclaim|cleanup|removal|termination|destroy)_?policy$|reclaim_?policy$/i;
var SWITCH_KEY = /^(drop|delete|destroy|remove)\w*On(Delete|Deletion|Finalize|Termination)$/;
var REFERENCE_KEY = /(ref|reference|instance|cluster|server|connection|realm|name)$/i;
var LOCAL_KEY = /secret|configmap|serviceaccount|class|volume|claim|storage|persistence/i;
var isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var textOr = (value) => typeof value === "string" && value ? value : void 0;
function* walk(value, path, key = "", depth = 0) {
  yield { path, key, depth, value };
  if (depth > DEEPEST) return;
  if (Array.isArray(value)) for (const entry of value) yield* walk(entry, path, key, depth + 1);
  else if (isMapping(value))
    for (const [name, inner] of Object.entries(value)) yield* walk(inner, `${path}.${name}`, name, depth + 1);
}
function fieldsOf(nodes, isWanted) {
  return nodes.filter((node) => typeof node.value !== "object" && node.value !== "" && isWanted(node, String(node.value))).slice(0, MOST_FIELDS).map(({ path, value }) => ({ path, value: String(value).slice(0, LONGEST_FIELD) }));
}
function referenceAt({ key, depth, value, path }) {
  if (depth === 0 || depth > 3 || LOCAL_KEY.test(path)) return [];
  if (isMapping(value) && /selector$/i.test(key) && !/^node/.test(key)) {
    return [
      { field: key, matchLabels: isMapping(value.matchLabels) ? value.matchLabels : {} }
    ];
  }
  if (isMapping(value) && textOr(value.name) && (depth === 1 || REFERENCE_KEY.test(key))) {
    return [
      { field: `${key} ${textOr(value.kind) ?? ""}`, name: textOr(value.name), namespace: textOr(value.namespace) }
    ];
  }
  return typeof value === "string" && key !== "name" && REFERENCE_KEY.test(key) ? [{ field: key, name: value }] : [];
}
function shorten(value, most, depth) {
  if (typeof value === "string") return value.length > most * 16 ? "\u2026" : value;
  if (typeof value !== "object" || value === null) return value;
  if (depth === 0) return "\u2026";
  const entries = Object.entries(value).slice(0, most);
  const inner = entries.map(([key, entry]) => [key, shorten(entry, most, depth - 1)]);
  return Array.isArray(value) ? inner.map(([, entry]) => entry) : Object.fromEntries(inner);
}
function excerptOf(body) {
  const whole = JSON.stringify(body);
  let excerpt = whole;
  for (let [most, depth] = [32, 8]; excerpt.length > LONGEST_EXCERPT; [most, depth] = [Math.ceil(most * 0.7), depth - 1]) {
    excerpt = JSON.stringify(shorten(body, most, depth));
  }
  return { excerpt, isCut: excerpt !== whole };
}
function reduceContent(raw) {
  const body = maskByKey({ spec: raw.spec, status: raw.status });
  const [spec, status] = [[...walk(body.spec, "spec")], [...walk(body.status, "status")]];
  const cloudIds = fieldsOf(
    [...walk(raw.status, "status")],
    ({ key }, text) => key !== "message" && CLOUD_ID.test(text)
  );
  const isDeleting = ({ key, depth, path }, text) => depth <= 2 && !LOCAL_KEY.test(path) && (POLICY_KEY.test(key) ? /^(delete|destroy|wipe|purge|drop|remove)/i.test(text) : SWITCH_KEY.test(key) && text === "true");
  return {
    cloudIds,
    ids: fieldsOf(
      status,
      ({ key, depth }, text) => depth <= 2 && ID_KEY.test(key) && (/uuid$|guid$/i.test(key) || !INNER_ID_KEY.test(key)) && text !== "0"
    ),
    addresses: fieldsOf([...spec, ...status], ({ key, value }) => typeof value === "string" && ADDRESS_KEY.test(key)),
    deletionPolicy: fieldsOf(spec, isDeleting)[0],
    references: spec.flatMap(referenceAt).slice(0, MOST_FIELDS),
    isCrossNamespace: spec.some(({ key, value }) => value === true && /crossnamespace/i.test(key)),
    isExternal: spec.some(({ key, depth, value }) => depth === 1 && key === "external" && Boolean(value)),
    labels: raw.metadata?.labels ?? {},
    ...excerptOf(body)
  };
}

// src/cluster/resources/objects.ts
var METADATA = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json";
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
var referenceTo = ({ kind, name }) => `${kind.name}/${name}`;
var collectionOf = ({ group, resource }, version) => ({
  root: groupPath(group, version),
  resource
});
var pathOf2 = ({ kind, version, namespace, name }) => `${pathIn(collectionOf(kind, version), namespace)}/${encodeURIComponent(name)}`;
function reduceItem(kind, version, raw, hasContent) {
  const metadata = reduceMetadata(raw.metadata);
  const writers = metadata.finalizers.length > 0 ? metadata.writers : [];
  const item = {
    ...metadata,
    writers,
    kind,
    version,
    namespace: raw.metadata?.namespace ?? "",
    ...DETAILS[kind.name]?.(raw)
  };
  return hasContent ? { ...item, content: reduceContent(raw) } : item;
}
function listItems(api, kind, version, namespaces, options) {
  const { isWhole = false } = options;
  const reduce = (raw) => reduceItem(kind, version, raw, isWhole && Boolean(raw.metadata?.finalizers?.length));
  const accept = isWhole || kind.name in DETAILS ? void 0 : METADATA_LIST;
  return listAcross(api, collectionOf(kind, version), namespaces, reduce, { ...options, accept });
}
async function listEverywhere(api, kind, namespaces, signal) {
  const [version = ""] = kind.versions;
  const collection = collectionOf(kind, version);
  const reduce = (raw) => reduceItem(kind, version, raw, true);
  const all = await listPages(api, `${collection.root}/${encodeURIComponent(kind.resource)}`, reduce, { signal });
  if (all.ok || all.failure.status !== 403 || kind.isClusterScoped) return all;
  return joinLists((await listAcross(api, collection, namespaces, reduce, { signal })).values());
}
var acceptFor = ({ content }) => content ? void 0 : METADATA;
function afterWrite(item, answer, isDelete) {
  if (!answer.ok) return answer;
  if (!answer.value.metadata?.name) return { ok: true, value: void 0 };
  const metadata = reduceMetadata(answer.value.metadata);
  const isGone = (isDelete || metadata.deletedAt !== void 0) && metadata.finalizers.length === 0 && metadata.graceSeconds === 0;
  if (isGone) return { ok: true, value: void 0 };
  return { ok: true, value: { ...item, ...metadata, ...item.content && { content: reduceContent(answer.value) } } };
}
async function deleteItem(api, item, options, { dryRun, signal }) {
  const preconditions = item.uid ? { uid: item.uid } : void 0;
  const answer = await api.request({
    method: "DELETE",
    path: pathOf2(item),
    query: { dryRun: dryRun ? "All" : void 0 },
    accept: acceptFor(item),
    body: { apiVersion: "v1", kind: "DeleteOptions", preconditions, dryRun: dryRun ? ["All"] : void 0, ...options },
    signal
  });
  if (!answer.ok && isNotFound(answer.failure) && !answer.failure.unsure) return { ok: true, value: void 0 };
  return afterWrite(item, answer, true);
}
async function patchItem(api, item, change, { dryRun, signal }) {
  const answer = await api.request({
    method: "PATCH",
    path: pathOf2(item),
    query: { dryRun: dryRun ? "All" : void 0 },
    accept: acceptFor(item),
    contentType: "application/merge-patch+json",
    body: { metadata: { uid: item.uid, resourceVersion: item.resourceVersion, ...change } },
    signal
  });
  return afterWrite(item, answer, false);
}

// src/report/plain.ts
import { stripVTControlCharacters } from "node:util";

// src/report/redact.ts
var MASK2 = "***";
var TOKENS = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----(?:[\w+/=:,\s]|\\[nr]|-(?!-))*(?:-----END [A-Z ]{0,30}PRIVATE KEY-----)?/g,
  // The same in base64, as a kubeconfig holds it: "-----BEGIN " and RSA, EC or nothing before "PRIVATE".
  /LS0tLS1CRUdJTiB(?:SU0EgUFJJVkFURS|FQyBQUklWQVRF|QUklWQVRF)[\w+/=]*/g,
  /eyJ[\w-]{8,512}\.[\w-]{8,}\.[\w-]*/g,
  /gh[pousr]_[\w.-]{19,}\w|github_pat_\w{20,}/g,
  /k8s-aws-v1\.[\w-]{16,}|ya29\.[\w.-]{16,}|sha256~[\w-]{32,}|\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g
];
var LABELLED = [
  /(authorization"?[:=] ?[["]{0,2}(?:basic|bearer|token) )[\w.~+/=-]+/gi,
  /(\bbearer )(?:[\w.~+/=-]{16,}|(?=[a-z]{0,15}\d)[\w.~+/=-]{8,})/gi,
  /(:\/\/[^\s:/@'"]{0,256}:)[^\s/'"]{1,256}(?=@)/g,
  /((?:password|passwd|token|secret|(?:api|access)[-_]?key)=)[^\s&'"\\]{4,}/gi,
  /((?:password|passwd|token|(?:api|access)[-_]?key)(?:": ?|=)")[^'"\\\n]+(?=")/gi
];
var FIXED_WORDS = /* @__PURE__ */ new Set(["outcome", "prediction", "phase", "cause", "verdict", "blame", "kind", "level"]);
function redact(text) {
  let result = text;
  for (const secret of knownSecrets().sort((a, b) => b.length - a.length)) {
    result = result.replaceAll(secret, MASK2).replaceAll(Buffer.from(secret).toString("base64"), MASK2);
  }
  for (const pattern of TOKENS) result = result.replace(pattern, MASK2);
  for (const pattern of LABELLED) result = result.replace(pattern, `$1${MASK2}`);
  return result;
}
function redactLines(lines) {
  return lines.length === 0 ? [] : redact(lines.join("\n")).split("\n");
}
function redactReport(report) {
  const json = JSON.stringify(report, (key, value) => {
    if (key === "lines" && Array.isArray(value)) return redactLines(value);
    return typeof value === "string" && !FIXED_WORDS.has(key) ? redact(value) : value;
  });
  return JSON.parse(json);
}

// src/report/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
function plain(text) {
  const visible = stripVTControlCharacters(redact(text)).replace(/[\t-\r\u0085\u2028\u2029]+/g, " ").replace(UNPRINTABLE, "");
  return redact(visible).trim().replaceAll("##[", "## [").replace(/(?<=^|\s):{2,}/g, (colons) => [...colons].join(" "));
}
function plainLines(text) {
  return redact(text).split(/\r?\n/).map((line) => {
    const content = plain(line);
    return content && (/^[ \t]*/.exec(line)?.[0] ?? "") + content;
  }).map((line) => line.replaceAll("	", "  "));
}
function clip(text, length) {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(new RegExp("\\p{Cs}$", "u"), "")}\u2026`;
}

// src/report/shell.ts
var BARE = /^[\w@%+:,./-][\w@%+=:,./-]*$/;
var WORKFLOW_COMMAND = /##\[|(?:^|\s)::/;
function shellWord(text) {
  if (text.search(UNPRINTABLE) >= 0 || WORKFLOW_COMMAND.test(text)) return `$'${text.replace(/[^\w ./-]/gu, octal)}'`;
  return BARE.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
function shellCommand(words) {
  return words.map(shellWord).join(" ");
}
function octal(character) {
  return [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}

// src/diagnosis/blockers/blocker.ts
function blocker({ cause, object, finalizer, verdict, summary, evidence, advice, fix, blame }) {
  return {
    cause,
    object,
    finalizer: finalizer ?? null,
    verdict: verdict ?? null,
    summary,
    evidence: evidence.filter(Boolean).join("\n"),
    advice,
    fix: fix.join("\n"),
    blame,
    cleared: false
  };
}
var kubectl = (...words) => shellCommand(["kubectl", ...words]);
function kubectlOn(verb, item, ...rest) {
  return kubectl(...item.kind === NAMESPACE_KIND ? [] : ["-n", item.namespace], verb, referenceTo(item), ...rest);
}
function inputLine(name, value) {
  return `${name}: ${/^\w[\w./-]*$/.test(value) ? value : JSON.stringify(value)}`;
}
var identityOf = ({ cause, object, finalizer, summary }) => `${cause} ${object} ${finalizer} ${summary}`;

// src/diagnosis/blockers/permission.ts
function permissionBlocker(namespace, object, verb, kinds, message) {
  const what = kinds.length > 3 ? `${kinds.slice(0, 3).join(", ")} and ${kinds.length - 3} more kinds` : kinds.join(", ");
  return blocker({
    cause: "permission",
    object,
    summary: `This job may not ${verb} ${what}.`,
    evidence: [message],
    advice: "Grant that right (rbac/full.yaml has all that are needed). If the login has expired, log in again and add a step with mode: finish.",
    fix: [kubectl("-n", namespace, "auth", "can-i", "--list")],
    blame: "cluster"
  });
}
function unreadableBlocker(namespace, failure) {
  const object = `namespaces/${namespace}`;
  if (isDenied(failure)) return permissionBlocker(namespace, object, "get", ["namespaces"], failure.message);
  return blocker({
    cause: "cluster-unreachable",
    object,
    summary: "The cluster gave no usable answer, so whether the namespace is gone is unknown.",
    evidence: [failure.message],
    advice: "Run a sweep, or delete it, once the cluster answers.",
    fix: [kubectl("get", object)],
    blame: "cluster"
  });
}

export {
  ownNamespace,
  isNotFound,
  isDenied,
  mapResult,
  METADATA_LIST,
  listPages,
  readNamespace,
  listNamespaces,
  createNamespace,
  markNamespace,
  deleteNamespace,
  probeNamespaceStatus,
  removeSpecFinalizer,
  removeMetadataFinalizer,
  readNamespaces,
  emptyReport,
  untouched,
  pause,
  NAMESPACE_KIND,
  CONTROLLER_FINALIZER,
  DELETE_NAMESPACE,
  PROBE_NAMESPACE,
  keyOf,
  namespaceItem,
  isOpen,
  isTerminating,
  isTarget,
  isOurBackend,
  isExtension,
  valueOr,
  listAcross,
  joinLists,
  discover,
  kindsOf,
  reducePod,
  readLogTail,
  referenceTo,
  listItems,
  listEverywhere,
  deleteItem,
  patchItem,
  redactReport,
  UNPRINTABLE,
  plain,
  plainLines,
  clip,
  shellWord,
  shellCommand,
  blocker,
  kubectl,
  kubectlOn,
  inputLine,
  identityOf,
  permissionBlocker,
  unreadableBlocker
};
