import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  OWNER_LABEL,
  hasCopiedMarks,
  isPlatforms
} from "./shared-inventory-filters-protected.mjs";
import {
  matchesAnyGlob
} from "./shared-cluster-resources-metadata.mjs";

// src/inventory/proofs/claimed-namespaces.ts
function namespacesOfJob(job, { namespaces, selected, created, begun, isByAge }) {
  const { id, settings, startedAt } = job;
  const baseline = job.baseline && new Set(job.baseline);
  const known = new Set([...created, ...begun].map(({ uid }) => uid));
  const createdNames = new Set(created.map(({ name }) => name));
  const [entries, unclaimed] = [/* @__PURE__ */ new Map(), []];
  for (const seen of namespaces) {
    const { name, uid, labels, createdAt } = seen;
    const isNew = !baseline?.has(uid) && (baseline && !job.isBaselinePartial || createdAt > startedAt);
    const isCopy = labels[OWNER_LABEL] === id && hasCopiedMarks(seen);
    const owner = isCopy ? void 0 : labels[OWNER_LABEL];
    const hasId = name.includes(id) || owner === id;
    const isFree = isNew && !owner && !(createdNames.has(name) && !hasId);
    const isFound = isPlatforms(name) ? settings.match.includes(name) : isByAge || matchesAnyGlob(name, settings.match) || selected.has(uid);
    if (known.has(uid) || hasId && !baseline?.has(uid) || isFree && isFound)
      entries.set(name, { name, uid, seen, source: "job" });
    else if (isFree) unclaimed.push(name);
  }
  for (const { name, uid } of [...begun, ...created].toReversed())
    if (!entries.has(name)) entries.set(name, { name, uid, seen: void 0, source: "job" });
  return { entries: [...entries.values()], unclaimed };
}

export {
  namespacesOfJob
};
