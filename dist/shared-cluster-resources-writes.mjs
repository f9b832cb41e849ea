import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  reduceObject
} from "./shared-report-causes-blocker.mjs";
import {
  reduceNamespace
} from "./shared-valibot.mjs";
import {
  METADATA,
  isNamespace,
  mapResult,
  pathOf
} from "./shared-p-limit.mjs";

// src/cluster/resources/writes.ts
async function send(api, ref, method, subresource, body, options) {
  const { isDryRun, isWhole = false, signal } = options;
  const answer = await api.request({
    method,
    path: pathOf(ref) + subresource,
    query: { dryRun: isDryRun ? "All" : void 0 },
    accept: isWhole || isNamespace(ref) ? void 0 : METADATA,
    contentType: method === "PATCH" ? "application/merge-patch+json" : void 0,
    body,
    signal
  });
  return mapResult(answer, (raw) => {
    if (!raw.metadata?.name) return void 0;
    if (isNamespace(ref)) return reduceNamespace({ ...raw });
    const object = reduceObject(ref.resource, ref.version, raw, { isWhole, hasContent: isWhole });
    const isGoing = method === "DELETE" || object.deletedAt !== void 0;
    return isGoing && object.finalizers.length === 0 && object.graceSeconds === 0 ? void 0 : object;
  });
}
function deleteObject(api, ref, how, options) {
  const preconditions = ref.uid ? { uid: ref.uid, resourceVersion: options.resourceVersion } : void 0;
  const body = {
    apiVersion: "v1",
    kind: "DeleteOptions",
    preconditions,
    dryRun: options.isDryRun ? ["All"] : void 0,
    ...how
  };
  return send(api, ref, "DELETE", "", body, options);
}
function patchObject(api, ref, patch, options, subresource = "") {
  const metadata = { uid: ref.uid, resourceVersion: options.resourceVersion, ...patch.metadata };
  return send(api, ref, "PATCH", subresource, { ...patch, metadata }, options);
}
async function finalizeNamespace(api, ref, finalizers, options) {
  const current = await api.request({ method: "GET", path: pathOf(ref), signal: options.signal });
  if (!current.ok) return current;
  const metadata = { ...current.value.metadata, uid: ref.uid, resourceVersion: options.resourceVersion };
  return send(api, ref, "PUT", "/finalize", { ...current.value, metadata, spec: { finalizers } }, options);
}

export {
  deleteObject,
  patchObject,
  finalizeNamespace
};
