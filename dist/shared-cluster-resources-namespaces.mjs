import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LAST_APPLIED,
  NAMESPACES,
  clusterRef,
  listPages,
  reduceMetadata
} from "./shared-cluster-resources-metadata.mjs";
import {
  isNotFound,
  mapResult,
  unusable
} from "./shared-cluster-client-api.mjs";

// src/cluster/resources/namespaces.ts
var CONTROLLER_FINALIZER = "kubernetes";
var isLeftToController = ({ specFinalizers }) => specFinalizers.includes(CONTROLLER_FINALIZER);
var COLLECTION = "/api/v1/namespaces";
var pathOf = (name) => `${COLLECTION}/${encodeURIComponent(name)}`;
function reduceNamespace(raw) {
  const { [LAST_APPLIED]: _, ...annotations } = raw.metadata?.annotations ?? {};
  const [metadata, specFinalizers] = [reduceMetadata(raw.metadata), raw.spec?.finalizers ?? []];
  const conditions = raw.status?.conditions ?? [];
  return {
    ...clusterRef(NAMESPACES, metadata),
    ...metadata,
    finalizers: [.../* @__PURE__ */ new Set([...metadata.finalizers, ...specFinalizers])].filter((one) => one !== CONTROLLER_FINALIZER),
    metadataFinalizers: metadata.finalizers,
    labels: raw.metadata?.labels ?? {},
    annotations,
    specFinalizers,
    conditions: conditions.map(({ type, status, reason, message }) => ({ type, status, reason, message }))
  };
}
async function readNamespace(api, name, signal) {
  const result = await api.request({ method: "GET", path: pathOf(name), signal });
  if (!result.ok && isNotFound(result.failure)) return { ok: true, value: void 0 };
  if (result.ok && !result.value.metadata?.uid) return unusable(`the answer for namespace ${name} was not a namespace`);
  return mapResult(result, reduceNamespace);
}
function listNamespaces(api, labelSelector, signal) {
  return listPages(api, COLLECTION, reduceNamespace, { query: { labelSelector }, signal });
}
async function createNamespace(api, name, marks, signal) {
  const body = { apiVersion: "v1", kind: "Namespace", metadata: { name, ...marks } };
  const created = await api.request({ method: "POST", path: COLLECTION, body, once: true, signal });
  return mapResult(created, reduceNamespace);
}
var FEWEST_FOR_A_LIST = 6;
var NAMES_PER_LIST = 100;
var labelSelectorFor = (names) => `kubernetes.io/metadata.name in (${names.join(",")})`;
function nameSelector(names) {
  if (names.length === 1) return { fieldSelector: `metadata.name=${names[0]}` };
  return names.length <= NAMES_PER_LIST ? { labelSelector: labelSelectorFor(names) } : {};
}
async function readNamespaces(api, names, signal) {
  const reads = /* @__PURE__ */ new Map();
  async function byList(some) {
    for (let start = 0; start < some.length; start += NAMES_PER_LIST) {
      const chunk = some.slice(start, start + NAMES_PER_LIST);
      const list = await listNamespaces(api, labelSelectorFor(chunk), signal);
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

export {
  CONTROLLER_FINALIZER,
  isLeftToController,
  reduceNamespace,
  readNamespace,
  listNamespaces,
  createNamespace,
  nameSelector,
  readNamespaces
};
