import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  listAcross
} from "./shared-finalizers-timing.mjs";
import {
  parseTime
} from "./shared-cluster-resources-metadata.mjs";

// src/cluster/resources/kinds/events.ts
var reduceEvent = (raw) => ({
  uid: raw.involvedObject?.uid ?? "",
  object: `${raw.involvedObject?.kind?.toLowerCase()}/${raw.involvedObject?.name}`,
  container: /^spec\.\w*containers\{(.+)\}$/i.exec(raw.involvedObject?.fieldPath ?? "")?.[1],
  isWarning: raw.type === "Warning",
  source: raw.reportingComponent || raw.source?.component || "",
  reason: raw.reason ?? "",
  message: (raw.message ?? "").slice(0, 1024),
  count: raw.series?.count ?? raw.count ?? 1,
  at: parseTime(raw.series?.lastObservedTime ?? raw.lastTimestamp ?? raw.eventTime ?? raw.metadata?.creationTimestamp) ?? 0
});
function listEvents(api, namespaces, options) {
  return listAcross(api, { root: "/api/v1", resource: "events" }, namespaces, reduceEvent, options);
}

export {
  reduceEvent,
  listEvents
};
