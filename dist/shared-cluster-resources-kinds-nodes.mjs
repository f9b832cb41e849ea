import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  listPages
} from "./shared-cluster-resources-metadata.mjs";
import {
  isNotFound,
  mapResult
} from "./shared-cluster-client-api.mjs";

// src/cluster/resources/kinds/nodes.ts
async function readNodeState(api, name, signal) {
  const path = `/api/v1/nodes/${encodeURIComponent(name)}`;
  const node = await api.request({ method: "GET", path, signal });
  if (!node.ok && isNotFound(node.failure)) return { ok: true, value: "missing" };
  return mapResult(node, ({ status }) => {
    const ready = status?.conditions?.find(({ type }) => type === "Ready")?.status;
    return ready === "True" ? "ready" : ready === "False" ? "unready" : "silent";
  });
}
async function readNodeTroubles(api, signal) {
  const troublesOf = ({ metadata, status }) => (status?.conditions ?? []).filter(
    ({ type, status: value }) => type === "Ready" ? value !== "True" : value === "True" && /Pressure$|Unavailable$/.test(type)
  ).map(({ type, reason = type, message = "" }) => ({
    uid: metadata?.uid ?? "",
    object: `node/${metadata?.name}`,
    isWarning: true,
    source: "",
    reason,
    message,
    count: 1,
    at: api.serverNow()
  }));
  const nodes = await listPages(api, "/api/v1/nodes", troublesOf, { signal });
  return nodes.ok ? nodes.value.flat() : [];
}

export {
  readNodeState,
  readNodeTroubles
};
