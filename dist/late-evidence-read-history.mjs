import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { statSync } = require("node:fs");
const { join } = require("node:path");
import {
  readEvidenceRecords
} from "./shared-evidence-records.mjs";
import {
  seesEvent,
  seesPod
} from "./shared-diagnostics-sight.mjs";
import "./shared-cluster-resources-kinds-workloads.mjs";
import {
  phaseOf
} from "./shared-diagnostics-history.mjs";
import "./shared-cluster-resources-kinds-pods.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-finalizers-timing.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-store-runner-files.mjs";
import {
  leaveMark
} from "./shared-recorder-control-files.mjs";
import "./shared-valibot.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/evidence/read-history.ts
function notePod(pods, { at, namespace, pod, manifest }) {
  const history = pods.get(pod.uid) ?? { namespace, pod, spans: [], firstAt: at, logs: [] };
  const [span, last] = [phaseOf(pod), history.spans.at(-1)];
  if (last?.phase !== span.phase || last.detail !== span.detail) history.spans.push({ at, ...span });
  if (pod.isDeleting) history.stoppingAt ??= at;
  else history.pod = pod;
  history.manifest = manifest ?? history.manifest;
  pods.set(pod.uid, history);
}
function historyOf(records, dropped = {}) {
  const [pods, events, namespaces] = [
    /* @__PURE__ */ new Map(),
    /* @__PURE__ */ new Map(),
    /* @__PURE__ */ new Map()
  ];
  for (const record of records) {
    const { at, namespace } = record;
    if (record.is === "pod") notePod(pods, record);
    if (record.is === "event")
      events.set(record.id, { ...record.event, namespace, firstAt: events.get(record.id)?.firstAt ?? at });
    if (record.is === "namespace" && !namespaces.has(record.uid))
      namespaces.set(record.uid, { name: namespace, firstAt: at });
    const [pod, life] = "uid" in record ? [pods.get(record.uid), namespaces.get(record.uid)] : [];
    if (record.is === "pod-gone" && pod) pod.goneAt = at;
    if (record.is === "log" && pod)
      pod.logs = [
        ...pod.logs.filter(
          ({ container, endedAt }) => container !== record.log.container || endedAt !== record.log.endedAt
        ),
        record.log
      ];
    if (record.is === "contents" && life) life.contents = record.contents;
    if (record.is === "namespace" && life && record.state !== "there") life.deletedAt ??= at;
    if (record.is === "namespace" && life && record.state === "gone") life.goneAt = at;
  }
  return {
    pods: [...pods.values()],
    events: [...events.values()],
    namespaces: [...namespaces.values()],
    dropped,
    lastAt: records.at(-1)?.at ?? 0
  };
}
var toldFile = (directory) => join(directory, "seen.told");
function readHistory(directory) {
  const { records, dropped } = readEvidenceRecords(directory);
  const { pods, events, namespaces, lastAt } = historyOf(records, dropped);
  const toldAt = statSync(toldFile(directory), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const isNews = ({ firstAt }) => firstAt > toldAt;
  const past = namespaces.filter((life) => life.deletedAt !== void 0 && !isNews(life));
  const isOver = ({ namespace, firstAt }) => past.some(({ name, goneAt = Infinity }) => name === namespace && firstAt <= goneAt);
  return {
    pods: pods.filter(isNews),
    events: events.filter((event) => isNews(event) && !isOver(event)),
    namespaces: namespaces.filter((life) => !past.includes(life)),
    dropped,
    lastAt
  };
}
var markTold = (directory) => leaveMark(toldFile(directory));
function narrowedHistory(history, sight) {
  const pods = history.pods.filter(({ namespace, pod }) => seesPod(sight, namespace, pod));
  const uids = new Set(pods.map(({ pod }) => pod.uid));
  return {
    ...history,
    pods,
    events: history.events.filter((event) => seesEvent(sight, event.namespace, event, (uid) => uids.has(uid))),
    namespaces: history.namespaces.filter(({ name }) => sight.namespaces.has(name))
  };
}
export {
  markTold,
  narrowedHistory,
  readHistory
};
