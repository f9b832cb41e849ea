import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { stripVTControlCharacters } = require("node:util");
const { mkdirSync, writeFileSync } = require("node:fs");
const { dirname, join } = require("node:path");
import {
  emptySnapshot
} from "./shared-diagnostics-episodes.mjs";
import {
  listEvents
} from "./shared-cluster-resources-kinds-events.mjs";
import {
  createErrorTally
} from "./shared-diagnostics-log-errors.mjs";
import {
  isResourceGone
} from "./shared-cluster-resources-refusers.mjs";
import {
  dump
} from "./shared-js-yaml.mjs";
import {
  pLimit
} from "./shared-p-limit.mjs";
import {
  claimOf,
  controllerOf,
  customOf,
  jobOf,
  mayBeOperator,
  podOf
} from "./shared-diagnostics-sight.mjs";
import {
  learnFrom,
  learnFromContent,
  learnFromSettings,
  readLogTail
} from "./shared-cluster-resources-kinds-pods.mjs";
import {
  redact,
  redactSentence,
  redactWord
} from "./shared-masking-vendor-tokens.mjs";
import {
  CLAIMS,
  listAcross
} from "./shared-finalizers-timing.mjs";
import {
  MASK,
  maskByKey
} from "./shared-masking-by-key.mjs";
import {
  METADATA_LIST,
  collectionPath,
  discover,
  groupPath,
  isBuiltInGroup,
  listPages,
  parseTime
} from "./shared-cluster-resources-metadata.mjs";
import {
  mapResult
} from "./shared-cluster-client-api.mjs";

// src/diagnostics/read-snapshots.ts
var WHOLE_PAGE = 100;
var CUSTOM_KINDS_MS = 4e3;
var CONTROLLERS = ["ReplicaSet", "StatefulSet", "DaemonSet"];
var collectionOf = ({ group, plural, versions: [version = ""] }) => ({
  root: groupPath(group, version),
  resource: plural
});
async function readSnapshots(api, names, signal) {
  const snapshots = new Map(names.map((name) => [name, emptySnapshot(name, Date.now())]));
  const gaps = [];
  async function fill(field, resource, reading) {
    for (const [name, list] of await reading) {
      const snapshot = snapshots.get(name);
      if (list.ok) snapshot[field] = [...snapshot[field], ...list.value];
      else if (!isResourceGone(list.failure))
        gaps.push({ resource, failure: list.failure, isCustom: field === "custom" });
    }
  }
  const options = { signal, pageSize: WHOLE_PAGE };
  async function readCustom() {
    const soon = AbortSignal.any([signal, AbortSignal.timeout(CUSTOM_KINDS_MS)]);
    const discovery = await discover(api, soon);
    if (!discovery.ok) gaps.push({ resource: "custom resources", failure: discovery.failure, isCustom: true });
    const resources2 = discovery.ok ? discovery.value.namespaced : [];
    function readKind(kind) {
      const reduce = (raw) => customOf(kind.name, learnFrom(api, kind.name, raw));
      const reading = listAcross(api, collectionOf(kind), names, reduce, { ...options, signal: soon, once: true });
      return fill("custom", kind.name, reading);
    }
    await Promise.all(resources2.filter(({ group }) => !isBuiltInGroup(group)).map(readKind));
    return resources2;
  }
  async function readControllers(kind) {
    const lower = kind.toLowerCase();
    const isRefusal = ({ reason, object }) => reason === "FailedCreate" && object.startsWith(`${lower}/`);
    const refused = [...snapshots.values()].filter(({ events }) => events.some(isRefusal)).map(({ name }) => name);
    if (refused.length === 0) return;
    const path = { root: "/apis/apps/v1", resource: `${lower}s` };
    for (const [name, list] of await listAcross(api, path, refused, (raw) => controllerOf(kind, raw), options)) {
      const snapshot = snapshots.get(name);
      if (list.ok) snapshot.controllers = { ...snapshot.controllers, [lower]: list.value };
    }
  }
  const core = (resource) => ({ root: "/api/v1", resource });
  const learnedPod = (raw) => podOf(learnFrom(api, "pods", raw));
  const [resources] = await Promise.all([
    readCustom(),
    fill("pods", "pods", listAcross(api, core("pods"), names, learnedPod, options)),
    fill("jobs", "jobs.batch", listAcross(api, { root: "/apis/batch/v1", resource: "jobs" }, names, jobOf, options)),
    fill("claims", "persistentvolumeclaims", listAcross(api, core("persistentvolumeclaims"), names, claimOf, options)),
    fill("events", "events", listEvents(api, names, { signal })).then(
      () => Promise.all(CONTROLLERS.map(readControllers))
    )
  ]);
  return { snapshots: [...snapshots.values()], resources, gaps };
}
async function readContents(api, namespace, kinds, signal) {
  async function read(isWanted, reduce) {
    const options = { signal, pageSize: WHOLE_PAGE, once: true };
    const lists = kinds.filter(isWanted).map((kind) => listPages(api, collectionPath(kind, namespace), (raw) => reduce(raw, kind.name), options));
    return (await Promise.all(lists)).flatMap((list) => list.ok ? list.value : []);
  }
  const [jobs, claims, custom] = await Promise.all([
    read(({ name }) => name === "jobs.batch", jobOf),
    read(({ name }) => name === CLAIMS, claimOf),
    read(
      ({ group }) => !isBuiltInGroup(group),
      (raw, kind) => customOf(kind, learnFrom(api, kind, raw))
    )
  ]);
  return { jobs, claims, custom };
}

// src/diagnostics/container-log.ts

// src/diagnostics/bundle/bundle.ts
var BUNDLE_BYTES = 64 * 1024 * 1024;
var [LOG_BYTES, LOG_LINES] = [1024 * 1024, 5e3];
var OBJECT_BYTES = 256 * 1024;
var openBundle = (directory) => ({
  directory,
  files: [],
  room: BUNDLE_BYTES,
  losses: /* @__PURE__ */ new Map()
});
function noteLoss({ losses }, loss, example) {
  const earlier = losses.get(loss);
  losses.set(loss, { count: (earlier?.count ?? 0) + 1, example: earlier?.example ?? example });
}
function reserve(bundle, text, what) {
  const bytes = Buffer.byteLength(text);
  if (bytes > bundle.room) return noteLoss(bundle, "no-room", what);
  bundle.room -= bytes;
  return text;
}
function save(bundle, parts, text) {
  if (!text) return;
  const path = parts.map((part) => part.replace(/[^\w.-]|^\./g, "_").slice(-250)).join("/");
  try {
    mkdirSync(dirname(join(bundle.directory, path)), { recursive: true });
    writeFileSync(join(bundle.directory, path), text);
    bundle.files.push(path);
  } catch (error) {
    noteLoss(bundle, "unwritten", error.message);
  }
}

// src/diagnostics/container-log.ts
var KEPT_LINES = 200;
var LONGEST_LINE = 1e3;
var STAMP = /^(\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-][\d:]+)) /;
var hasLines = (log) => log.ok && !/^\s*$|^unable to retrieve container logs/.test(log.value.text);
function createLogReader() {
  const tally = createErrorTally();
  let tail = [];
  return {
    add(stamped) {
      const [stamp = "", time] = STAMP.exec(stamped) ?? [];
      const line = stripVTControlCharacters(stamped.slice(stamp.length, 16 * LONGEST_LINE));
      tally.add(line, parseTime(time));
      if (line.trim() && tail.push(line) >= 4 * KEPT_LINES) tail = tail.slice(-2 * KEPT_LINES);
    },
    kept(secrets) {
      const [text, errors] = [tail.slice(-2 * KEPT_LINES).join("\n"), tally.top()];
      learnFromContent(secrets, [text, ...errors.map(({ line }) => line)]);
      const lines = text ? redact(secrets, text).split("\n").slice(-KEPT_LINES) : [];
      return {
        lines: lines.map((line) => line.slice(0, LONGEST_LINE)),
        errors: errors.map((error) => ({
          ...error,
          line: redactSentence(secrets, error.line).replace(/\s+/g, " ").slice(0, LONGEST_LINE)
        }))
      };
    }
  };
}
async function readContainerLog(api, namespace, { pod, container, exit }, signal) {
  const source = { namespace, pod: pod.name, container: container.name };
  const [most, bytes] = mayBeOperator(pod) ? [LOG_LINES, LOG_BYTES] : [2 * KEPT_LINES, void 0];
  const read = (previous) => readLogTail(api, source, most, signal, { previous, bytes, hasTimes: true });
  const isEarlier = exit !== container.exit;
  const first = await read(isEarlier);
  const second = hasLines(first) || !exit || !(first.ok || isEarlier) ? void 0 : await read(!isEarlier);
  const log = second && (isEarlier || hasLines(second)) ? second : first;
  return mapResult(log, ({ text }) => {
    const reader = createLogReader();
    for (const line of hasLines(log) ? text.split(/\r?\n/) : []) reader.add(line);
    return { container: container.name, endedAt: exit && (exit.endedAt ?? 0), ...reader.kept(api.secrets) };
  });
}
var currentRuns = (pod) => pod.containers.flatMap((container) => container.running ? [{ pod, container, exit: void 0 }] : []);

// src/diagnostics/bundle/dump.ts
var [LISTS_AT_ONCE, LOGS_AT_ONCE] = [8, 8];
var PAGE_SIZE = 20;
var COPIES = /last-applied|\/applied$|\/original(-diff-md5)?$/;
function noteUnread(bundle, what, { code, message }) {
  noteLoss(bundle, code === "ABORT_ERR" ? "no-time" : "unread", code === "ABORT_ERR" ? what : `${what}: ${message}`);
}
function withoutCopies({ name, group, kind, versions }, raw) {
  const { managedFields: _, annotations = {}, ...metadata } = raw.metadata ?? {};
  const { apiVersion: __, kind: ___, binaryData, ...body } = raw;
  const head = { apiVersion: [group, versions[0]].filter(Boolean).join("/"), kind };
  if (name === "secrets") return { ...head, metadata };
  const kept = Object.entries(annotations).filter(([key]) => !COPIES.test(key));
  return {
    ...head,
    ...body,
    metadata: { ...metadata, ...kept.length > 0 && { annotations: Object.fromEntries(kept) } },
    ...binaryData && { binaryData: Object.fromEntries(Object.keys(binaryData).map((key) => [key, "(binary)"])) }
  };
}
function manifestOf(secrets, resource, raw, names, isUnmaskable) {
  const whole = withoutCopies(resource, raw);
  const isCut = JSON.stringify(whole).length > OBJECT_BYTES;
  const object = isCut ? { apiVersion: whole.apiVersion, kind: whole.kind, metadata: whole.metadata } : whole;
  const masked = JSON.stringify(maskByKey(object), (key, value) => {
    if (typeof value !== "string") return value;
    if (key === "message" && isUnmaskable) return MASK;
    return key === "name" || key === "namespace" ? redactWord(secrets, value, names) : redact(secrets, value);
  });
  return { text: `---
${dump(JSON.parse(masked), { lineWidth: -1 })}`, isCut };
}
async function dumpObjects(api, bundle, names, resources, signal, unmaskablePods = /* @__PURE__ */ new Set()) {
  const listed = resources.filter(({ name }) => name !== "events");
  await pLimit(LISTS_AT_ONCE).map(listed, async (resource) => {
    function asYaml(raw) {
      const what = `${resource.name}/${raw.metadata?.name} in ${raw.metadata?.namespace}`;
      if (resource.name === "configmaps") learnFromSettings(api.secrets, raw.data);
      if (signal.aborted) return noteLoss(bundle, "no-time", what) ?? "";
      const { text, isCut } = manifestOf(
        api.secrets,
        resource,
        raw,
        names,
        unmaskablePods.has(raw.metadata?.uid ?? "")
      );
      if (isCut) noteLoss(bundle, "object-too-large", what);
      return reserve(bundle, text, what) ?? "";
    }
    const accept = resource.name === "secrets" ? METADATA_LIST : void 0;
    const pageSize = resource.name === "configmaps" ? PAGE_SIZE : 5 * PAGE_SIZE;
    const options = { signal, accept, pageSize, once: true };
    for (const [name, list] of await listAcross(api, collectionOf(resource), names, asYaml, options)) {
      if (list.ok) save(bundle, [name, "objects", `${resource.name}.yaml`], list.value.join(""));
      else if (!isResourceGone(list.failure)) noteUnread(bundle, `${resource.name} in ${name}`, list.failure);
    }
  });
}
function dumpEvents(secrets, bundle, name, events) {
  const lines = events.toSorted((a, b) => a.at - b.at).map(({ at, isWarning, object, reason, count, message }) => {
    const said = redactSentence(secrets, message).replace(/\s+/g, " ");
    return `${[new Date(at).toISOString(), isWarning ? "Warning" : "Normal", object, reason, `x${count}`, said].join("	")}
`;
  });
  save(bundle, [name, "events.txt"], reserve(bundle, lines.join(""), `the events in ${name}`));
}
async function dumpLogs(api, bundle, pods, signal) {
  const runs = pods.flatMap(
    ({ namespace, pod }) => pod.containers.flatMap(
      ({ name, hasRun, lastExit, restarts }) => [...hasRun || lastExit ? [false] : [], ...lastExit || restarts > 0 ? [true] : []].map((previous) => ({
        source: { namespace, pod: pod.name, container: name },
        previous
      }))
    )
  );
  await pLimit(LOGS_AT_ONCE).map(runs, async ({ source, previous }) => {
    const path = [source.namespace, "logs", source.pod, `${source.container}${previous ? ".previous" : ""}.log`];
    const what = path.join("/");
    if (bundle.room < LOG_BYTES) return noteLoss(bundle, "no-room", what);
    const log = await readLogTail(api, source, LOG_LINES, signal, { previous, bytes: LOG_BYTES });
    if (!log.ok) return noteUnread(bundle, what, log.failure);
    const { text, isCut } = log.value;
    if (isCut) noteLoss(bundle, "log-too-long", what);
    save(bundle, path, reserve(bundle, redact(api.secrets, text), what));
  });
}

export {
  LOG_LINES,
  openBundle,
  reserve,
  save,
  readSnapshots,
  readContents,
  manifestOf,
  dumpObjects,
  dumpEvents,
  dumpLogs,
  createLogReader,
  readContainerLog,
  currentRuns
};
