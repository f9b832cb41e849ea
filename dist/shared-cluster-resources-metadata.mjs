import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/cluster/resources/metadata.ts
function parseTime(text) {
  const time = text ? Date.parse(text) : Number.NaN;
  return Number.isNaN(time) ? void 0 : time;
}
function releaseOf({ labels = {}, annotations = {} }) {
  const [name, namespace] = [annotations["meta.helm.sh/release-name"], annotations["meta.helm.sh/release-namespace"]];
  if (!name || !namespace || labels["app.kubernetes.io/managed-by"] !== "Helm") return {};
  return {
    release: { name, namespace, isKept: annotations["helm.sh/resource-policy"]?.trim().toLowerCase() === "keep" }
  };
}
function reduceMetadata(raw = {}) {
  const finalizers = raw.finalizers ?? [];
  const graceSeconds = raw.deletionGracePeriodSeconds ?? 0;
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
    ...releaseOf(raw),
    writers: (raw.managedFields ?? []).map((entry) => {
      const owned = entry.fieldsV1?.["f:metadata"]?.["f:finalizers"] ?? {};
      return {
        manager: entry.manager ?? "",
        at: parseTime(entry.time) ?? 0,
        finalizers: finalizers.filter((finalizer) => `v:${JSON.stringify(finalizer)}` in owned)
      };
    })
  };
}

export {
  parseTime,
  reduceMetadata
};
