import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isNotFound,
  mapResult,
  unusable
} from "./shared-cluster-client-api.mjs";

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

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
    enqueue(function_, resolve, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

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
var hasProtectLabel = ({ labels }) => !/^(false|no|off|0)$/i.test(labels?.[`${MARK_PREFIX}protect`] ?? "false");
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
    ...hasProtectLabel(raw) && { hasProtectLabel: true },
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
  hasProtectLabel,
  parseTime,
  reduceMetadata,
  pLimit
};
