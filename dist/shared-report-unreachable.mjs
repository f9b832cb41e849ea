import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  knownSecrets,
  reduceMetadata
} from "./shared-cluster-resources-metadata.mjs";

// src/report/document.ts
var ROOMY = { namespaces: 500, causes: 50, details: 100, items: 20, characters: 2e3, logs: true };
var digits = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");
function count(number, noun) {
  return `${digits(number)} ${noun}${number === 1 ? "" : "s"}`;
}
var secondsOf = (ms) => Math.max(0, Math.round(ms / 100) / 10);
function duration(seconds) {
  return `${seconds < 9.95 ? Number(seconds.toFixed(1)) : Math.round(seconds)} s`;
}
function names(all, limit) {
  const parts = all.slice(0, limit).map((name) => ({ name }));
  if (all.length > limit) parts.push(`${digits(all.length - limit)} more`);
  return parts.flatMap((part, index) => index === 0 ? [part] : [index === parts.length - 1 ? " and " : ", ", part]);
}
function list(label, all, limit, phrase) {
  const items = all.slice(0, limit).map(phrase);
  if (all.length > limit) items.push([`and ${digits(all.length - limit)} more`]);
  return items.length === 0 ? [] : [{ kind: "list", label, items }];
}
function leftOut(total, limit, noun) {
  if (total <= limit) return [];
  return [{ kind: "paragraph", text: [`Left out: ${count(total - limit, `more ${noun}`)}. The JSON report has all.`] }];
}
function flatten(phrase) {
  return phrase.map((part) => typeof part === "string" ? part : part.name).join("");
}

// src/report/model.ts
function emptyReport(notes = []) {
  return { version: 1, seconds: 0, dryRun: false, namespaces: [], unclaimed: [], notes };
}
function untouched(name, outcome, reason) {
  return { name, outcome, seconds: 0, reason, blockers: [], actions: [] };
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
  return result.ok ? { ...result, value: change(result.value) } : result;
}

// src/cluster/resources/discovery.ts
var ACCEPT = ["v2", "v2beta1"].map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`).concat("application/json").join(",");
var groupPath = (group, version) => group ? `/apis/${encodeURIComponent(group)}/${encodeURIComponent(version)}` : `/api/${version}`;
async function readLegacy(api, group, version, signal) {
  const list2 = await api.request({ method: "GET", path: groupPath(group, version), signal });
  const resources = list2.ok ? (list2.value.resources ?? []).filter(({ name }) => !name.includes("/")).map(({ name, singularName = name, shortNames = [], namespaced, verbs }) => ({
    resource: name,
    aliases: [singularName, ...shortNames],
    namespaced,
    verbs: verbs ?? []
  })) : void 0;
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
        resources: freshness === "Stale" ? void 0 : (resources ?? []).map(({ resource, singularResource = resource, shortNames = [], scope, verbs }) => ({
          resource,
          aliases: [singularResource, ...shortNames],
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
  const found = /* @__PURE__ */ new Map();
  const stale = [];
  for (const { group, version, resources } of [...core.value, ...named.value]) {
    if (!resources) stale.push(`${group}/${version}`);
    for (const { resource, aliases, namespaced, verbs } of resources ?? []) {
      if (!verbs.includes("list") || !verbs.includes("delete")) continue;
      const name = group ? `${resource}.${group}` : resource;
      const one = found.get(name) ?? {
        name,
        group,
        plural: resource,
        aliases,
        versions: [],
        verbs,
        isClusterScoped: !namespaced
      };
      one.versions.push(version);
      found.set(name, one);
    }
  }
  found.delete("events.events.k8s.io");
  const scoped = Map.groupBy(found.values(), ({ isClusterScoped }) => isClusterScoped);
  return { ok: true, value: { namespaced: scoped.get(false) ?? [], clusterScoped: scoped.get(true) ?? [], stale } };
}
var resourcesOf = (discovery) => discovery?.ok ? [...discovery.value.namespaced, ...discovery.value.clusterScoped] : [];

// src/cluster/resources/reference.ts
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
var clusterRef = (resource, { name = "", uid = "" }) => ({
  resource,
  version: "v1",
  namespace: "",
  name,
  uid
});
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
var keyOf = (ref) => ref.uid || `${ref.namespace}/${referenceTo(ref)}`;
function collectionPath({ group, plural }, version, namespace) {
  const within = namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "";
  return `${groupPath(group, version)}${within}/${encodeURIComponent(plural)}`;
}
var pathOf = ({ resource, version, namespace, name }) => `${collectionPath(resource, version, namespace)}/${encodeURIComponent(name)}`;

// src/cluster/resources/pages.ts
var METADATA_LIST = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
var METADATA = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json";
var PAGE_SIZE = 500;
var RESTARTS = 3;
var CATCH_UP_SECONDS = 1;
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
  if (ended.ok) return { ok: true, value: [...mirror.items.values()], at: Date.now(), isMirrored: true };
  if (ended.failure.status === 410) mirrors?.delete(key);
  else mirrors?.set(key, "refused");
  return void 0;
}
async function listPages(api, path, reduce, options = {}) {
  const { accept, query, signal, once, most = Infinity, mirrors, mirrorKey } = options;
  const key = JSON.stringify([path, accept, mirrorKey]);
  const caughtUp = mirrors?.has(key) && await catchUp(api, path, reduce, key, options);
  if (caughtUp) return caughtUp;
  let items = /* @__PURE__ */ new Map();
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
      items = /* @__PURE__ */ new Map();
      token = void 0;
      continue;
    }
    const { metadata } = page.value;
    if (page.value.items === void 0 && metadata === void 0) {
      return { ok: false, failure: { status: 0, message: `the answer to listing ${path} was not a list` } };
    }
    for (const raw of page.value.items ?? []) items.set(raw.metadata?.uid || String(items.size), reduce(raw));
    if (!metadata?.continue) {
      const resourceVersion = metadata?.resourceVersion;
      const isMirrored = Boolean(mirrors && token && resourceVersion && mirrors.get(key) !== "refused");
      if (isMirrored && resourceVersion) mirrors?.set(key, { resourceVersion, items });
      return { ok: true, value: [...items.values()], at: Date.now(), resourceVersion, isMirrored };
    }
    token = metadata.continue;
    if (items.size + (metadata.remainingItemCount ?? 0) > most) {
      return { ok: false, failure: { status: 0, reason: "TooLarge", message: `more than ${most} objects` } };
    }
  }
}

// src/cluster/resources/namespaces.ts
var CONTROLLER_FINALIZER = "kubernetes";
var isLeftToController = ({ specFinalizers }) => specFinalizers.includes(CONTROLLER_FINALIZER);
var COLLECTION = "/api/v1/namespaces";
var pathOf2 = (name) => `${COLLECTION}/${encodeURIComponent(name)}`;
function reduceNamespace(raw) {
  const { "kubectl.kubernetes.io/last-applied-configuration": _, ...annotations } = raw.metadata?.annotations ?? {};
  const [metadata, specFinalizers] = [reduceMetadata(raw.metadata), raw.spec?.finalizers ?? []];
  return {
    ...clusterRef(NAMESPACES, metadata),
    ...metadata,
    finalizers: [.../* @__PURE__ */ new Set([...metadata.finalizers, ...specFinalizers])].filter((one) => one !== CONTROLLER_FINALIZER),
    metadataFinalizers: metadata.finalizers,
    labels: raw.metadata?.labels ?? {},
    annotations,
    specFinalizers,
    conditions: (raw.status?.conditions ?? []).map(({ type, status, reason, message }) => ({
      type,
      status,
      reason,
      message
    }))
  };
}
async function readNamespace(api, name, signal) {
  const result = await api.request({ method: "GET", path: pathOf2(name), signal });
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
    path: pathOf2(name),
    contentType: "application/merge-patch+json",
    body: { metadata: { uid, ...marks } },
    signal
  });
  return mapResult(result, reduceNamespace);
}
var FEWEST_FOR_A_LIST = 6;
var NAMES_PER_LIST = 100;
var labelSelectorFor = (names2) => `kubernetes.io/metadata.name in (${names2.join(",")})`;
function nameSelector(names2) {
  if (names2.length === 1) return { fieldSelector: `metadata.name=${names2[0]}` };
  return names2.length <= NAMES_PER_LIST ? { labelSelector: labelSelectorFor(names2) } : {};
}
async function readNamespaces(api, names2, signal) {
  const reads = /* @__PURE__ */ new Map();
  async function byList(some) {
    for (let start = 0; start < some.length; start += NAMES_PER_LIST) {
      const chunk = some.slice(start, start + NAMES_PER_LIST);
      const list2 = await listNamespaces(api, labelSelectorFor(chunk), signal);
      if (!list2.ok) return;
      for (const name of chunk) reads.set(name, { ok: true, value: list2.value.find((one) => one.name === name) });
    }
  }
  const isMany = names2.length >= FEWEST_FOR_A_LIST;
  if (isMany) await byList(names2);
  const rest = names2.filter((name) => !reads.has(name));
  await Promise.all(rest.map(async (name) => reads.set(name, await readNamespace(api, name, signal))));
  if (!isMany)
    await byList([...reads].flatMap(([name, read]) => !read.ok && read.failure.status === 403 ? [name] : []));
  return reads;
}

// src/clock/pause.ts
function pause(ms, signal, until) {
  return new Promise((resolve) => {
    function end() {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    }
    const timer = setTimeout(end, signal.aborted ? 0 : Math.max(0, ms));
    signal.addEventListener("abort", end);
    until?.then(end);
  });
}

// src/report/plain.ts
import { stripVTControlCharacters } from "node:util";

// src/report/redact.ts
var MASK = "***";
var MOST_REMEMBERED = 500;
var TOKENS = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----(?:[\w+/=:,\s]|\\[nr]|-(?!-))*(?:-----END [A-Z ]{0,30}PRIVATE KEY-----)?/g,
  // The same in base64, as a kubeconfig holds it: "-----BEGIN " and RSA, EC or nothing before "PRIVATE".
  /LS0tLS1CRUdJTiB(?:SU0EgUFJJVkFURS|FQyBQUklWQVRF|QUklWQVRF)[\w+/=]*/g,
  /eyJ[\w-]{8,512}\.[\w-]{8,}\.[\w-]*/g,
  /gh[pousr]_[\w.-]{19,}\w|github_pat_\w{20,}/g,
  /k8s-aws-v1\.[\w-]{16,}|ya29\.[\w.-]{16,}|sha256~[\w-]{32,}|\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g
];
var LABELLED = [
  /(hooks\.slack\.com\/services\/|\b(?:requirepass|masterauth) )[^\s'"\\]+/g,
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
    result = result.replaceAll(secret, MASK).replaceAll(Buffer.from(secret).toString("base64"), MASK);
  }
  for (const pattern of TOKENS) result = result.replace(pattern, MASK);
  for (const pattern of LABELLED) result = result.replace(pattern, `$1${MASK}`);
  return result;
}
function redactLines(lines) {
  return lines.length === 0 ? [] : redact(lines.join("\n")).split("\n");
}
function redactingReplacer() {
  const masked = /* @__PURE__ */ new Map();
  return (key, value) => {
    if (key === "lines" && Array.isArray(value)) return redactLines(value);
    if (typeof value !== "string" || FIXED_WORDS.has(key)) return value;
    const result = masked.get(value) ?? redact(value);
    if (masked.size >= MOST_REMEMBERED) masked.clear();
    masked.set(value, result);
    return result;
  };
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

// src/report/causes/blocker.ts
var kubectl = (...words) => shellCommand(["kubectl", ...words]);
function kubectlOn(verb, ref, ...rest) {
  return kubectl(...ref.namespace && !isNamespace(ref) ? ["-n", ref.namespace] : [], verb, referenceTo(ref), ...rest);
}
function inputLine(name, value) {
  return `${name}: ${/^\w[\w./-]*$/.test(value) ? value : JSON.stringify(value)}`;
}

// src/report/unreachable.ts
var unreachableBlocker = (namespace, evidence) => ({
  cause: "cluster-unreachable",
  object: `namespaces/${namespace}`,
  finalizer: null,
  verdict: null,
  summary: "The cluster gave no usable answer, so whether the namespace is gone is unknown.",
  evidence,
  advice: "Run a sweep, or delete it, once the cluster answers.",
  fix: kubectl("get", `namespaces/${namespace}`),
  blame: "cluster",
  cleared: false
});

export {
  ownNamespace,
  isNotFound,
  isDenied,
  mapResult,
  METADATA_LIST,
  METADATA,
  CATCH_UP_SECONDS,
  listPages,
  groupPath,
  discover,
  resourcesOf,
  builtIn,
  NAMESPACES,
  clusterRef,
  refOf,
  isNamespace,
  referenceTo,
  spellingsOf,
  keyOf,
  collectionPath,
  pathOf,
  CONTROLLER_FINALIZER,
  isLeftToController,
  reduceNamespace,
  readNamespace,
  listNamespaces,
  createNamespace,
  markNamespace,
  nameSelector,
  readNamespaces,
  ROOMY,
  count,
  secondsOf,
  duration,
  names,
  list,
  leftOut,
  flatten,
  emptyReport,
  untouched,
  pause,
  redactingReplacer,
  UNPRINTABLE,
  plain,
  plainLines,
  clip,
  shellWord,
  shellCommand,
  kubectl,
  kubectlOn,
  inputLine,
  unreachableBlocker
};
