import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { stripVTControlCharacters } = require("node:util");
const { mkdirSync, writeFileSync } = require("node:fs");
const { dirname, join } = require("node:path");
import {
  crashIn,
  podCases
} from "./shared-diagnostics-pod-cases.mjs";
import {
  listEvents
} from "./shared-cluster-resources-kinds-events.mjs";
import {
  createErrorTally
} from "./shared-diagnostics-log-errors.mjs";
import {
  rank
} from "./shared-diagnostics-rank.mjs";
import {
  MOST_TROUBLES,
  caseOf
} from "./shared-diagnostics-diagnosis.mjs";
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
  learnPodSecrets,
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
  LONGEST_PREFIX,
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

// src/diagnostics/container-log.ts

// src/diagnostics/bundle.ts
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

// src/diagnostics/standing-warnings.ts
var RETRIED = /^FailedToUpdateEndpoint/;
var SUFFIXES = { Deployment: /^[a-z\d]{1,10}-[a-z\d]{5}$/, StatefulSet: /^\d+$/ };
var SUFFIX = /^(\d+-)?[a-z\d]{5}$/;
function isPodOf(workload, object) {
  const [kind = "", name] = workload.split("/");
  if (!object.startsWith("pod/")) return false;
  const [pod, prefix] = [object.slice("pod/".length), `${name}-`];
  if (!pod.startsWith(prefix.slice(0, LONGEST_PREFIX))) return false;
  return pod.length === LONGEST_PREFIX + 5 || (SUFFIXES[kind] ?? SUFFIX).test(pod.slice(prefix.length));
}
function hasPodHealed({ reason, at }, pod) {
  if (pod.phase === "Succeeded" || (pod.readySince ?? -1) >= at) return true;
  if (reason === "FailedScheduling") return pod.isScheduled;
  if (reason !== "Unhealthy") return false;
  return !pod.isReady || pod.containers.every(({ isReady, isInit }) => isReady || isInit);
}
function standingWarnings({ events, pods, jobs, claims, custom, controllers = {} }) {
  const podsByName = new Map(pods.map((pod) => [`pod/${pod.name}`, pod]));
  const workloads = [
    ...new Set(pods.flatMap(({ workload, isDeleting }) => workload && !isDeleting ? [workload] : [])),
    ...jobs.flatMap(({ name, isComplete }) => isComplete ? [`Job/${name}`] : [])
  ];
  const wellSince = /* @__PURE__ */ new Map();
  const noteWell = (object, at) => wellSince.set(object, Math.max(at, wellSince.get(object) ?? -1));
  const lastNews = /* @__PURE__ */ new Map();
  for (const { object, isWarning, at, reason } of events) {
    const isNews = !isWarning && (!object.startsWith("pod/") || reason === "Started");
    if (isNews) lastNews.set(object, Math.max(at, lastNews.get(object) ?? -1));
  }
  for (const { name, isComplete } of jobs) if (isComplete) noteWell(`job/${name}`, Infinity);
  for (const { name, phase } of claims) if (phase === "Bound") noteWell(`persistentvolumeclaim/${name}`, Infinity);
  for (const { kind, name, readySince = -1 } of custom) noteWell(`${kind}/${name}`, readySince);
  function hasHealed(event) {
    const { object, uid, reason, at } = event;
    const [kind = ""] = object.split("/");
    const hasNews = (lastNews.get(object) ?? -1) > at;
    if (kind === "pod") {
      const pod = podsByName.get(object);
      if (pod && uid && pod.uid !== uid) return true;
      if (pod && !pod.isDeleting) return hasPodHealed(event, pod) || hasNews;
      return hasNews || reason === "Unhealthy" || workloads.some((workload) => isPodOf(workload, object));
    }
    if (reason === "FailedCreate") {
      const controller = controllers[kind]?.find((one) => one.object === object);
      if (controller) return !controller.lacksPods;
      if ((lastNews.get(object) ?? -1) >= at) return true;
    }
    return hasNews || RETRIED.test(reason) || (wellSince.get(object) ?? -1) >= at;
  }
  return events.filter((event) => event.isWarning && !hasHealed(event));
}

// src/diagnostics/find-diagnoses.ts
function jobCase(job, own, eventsOn) {
  const [crash] = own.flatMap(
    (pod) => pod.containers.flatMap((container) => crashIn(pod, container, eventsOn.get(`pod/${pod.name}`) ?? []) ?? [])
  );
  const sources = [`job/${job.name}`, ...eventsOn.keys().filter((object) => isPodOf(`Job/${job.name}`, object))];
  const warnings = sources.flatMap((source) => eventsOn.get(source) ?? []).filter(({ isWarning, reason }) => isWarning && reason !== job.failure?.reason);
  const warning = crash ? void 0 : warnings.toSorted((a, b) => b.message.length - a.message.length)[0];
  const likeness = [job.name.replace(/-\d{8}$/, ""), job.failure?.reason];
  const facts = { job, crash, warning, hasPods: own.length > 0 };
  return caseOf("job-failed", `jobs.batch/${job.name}`, facts, likeness, ...sources);
}
function workloadCases({ pods, jobs, takenAt }, eventsOn) {
  const byWorkload = Map.groupBy(pods, ({ workload }) => workload);
  const ended = new Set(
    jobs.flatMap(({ name, isComplete, failure }) => isComplete || failure ? [`Job/${name}`] : [])
  );
  const ofPods = [...byWorkload].flatMap(([workload, own]) => {
    if (ended.has(workload ?? "")) return [];
    const staying = workload ? own.filter(({ isDeleting }) => !isDeleting) : [];
    const isServed = staying.some(({ isReady }) => isReady);
    return (staying.length > 0 ? staying : own).flatMap((pod) => {
      const events = (eventsOn.get(`pod/${pod.name}`) ?? []).filter(({ uid }) => !uid || uid === pod.uid);
      return podCases(pod, { events, isServed, takenAt: pod.seenUntil ?? takenAt });
    });
  });
  const failed = jobs.filter(({ failure }) => failure);
  return [...ofPods, ...failed.map((job) => jobCase(job, byWorkload.get(`Job/${job.name}`) ?? [], eventsOn))];
}
function claimCases({ claims }, eventsOn) {
  return claims.flatMap((claim) => {
    const source = `persistentvolumeclaim/${claim.name}`;
    const events = eventsOn.get(source) ?? [];
    const last = events.findLast(({ isWarning }) => isWarning) ?? events.at(-1);
    if (claim.phase === "Bound" || /^WaitFor/.test(last?.reason ?? "")) return [];
    const facts = { claim, message: last?.message };
    const likeness = [claim.storageClass, last?.reason];
    return caseOf("claim-pending", `persistentvolumeclaims/${claim.name}`, facts, likeness, source);
  });
}
function customCases({ custom }) {
  return custom.flatMap((object) => {
    const { resource, kind, name, failures } = object;
    const likeness = [resource, ...failures.map(({ label, text }) => label + text.replaceAll(`"${name}"`, ""))];
    return failures.length > 0 ? caseOf("resource-failed", `${resource}/${name}`, { object }, likeness, `${kind}/${name}`) : [];
  });
}
function eventCases(snapshot, told) {
  const controllers = Object.values(snapshot.controllers ?? {}).flat();
  const workloads = new Map(controllers.map(({ object, workload }) => [object, workload]));
  return standingWarnings(snapshot).filter(({ object }) => !told.has(object)).sort((a, b) => b.at - a.at).map((event) => {
    const { object, reason, message } = event;
    const [kind, name = ""] = object.split("/");
    if (reason === "FailedCreate")
      return caseOf("pod-refused", object, { workload: workloads.get(object) ?? object, event }, [object]);
    const gist = message.replaceAll(name, "").replace(/[\da-f-]{36}|\d+/g, "");
    return caseOf("warning-event", object, { event }, [kind, reason, gist]);
  });
}
function findDiagnoses(snapshot) {
  const eventsOn = Map.groupBy(
    snapshot.events.toSorted((a, b) => a.at - b.at),
    ({ object }) => object
  );
  const found = [...workloadCases(snapshot, eventsOn), ...claimCases(snapshot, eventsOn), ...customCases(snapshot)];
  const all = [...found, ...eventCases(snapshot, new Set(found.flatMap(({ eventsOf }) => eventsOf)))];
  const diagnoses = [...Map.groupBy(all, ({ likeness }) => likeness).values()].map((alike) => {
    const { likeness: _, eventsOf: __, ...first } = alike[0];
    return { ...first, namespace: snapshot.name, objects: [...new Set(alike.flatMap(({ objects }) => objects))] };
  });
  return rank(diagnoses);
}

// src/diagnostics/episodes.ts
var TOGETHER_MS = 2e3;
var emptySnapshot = (name, takenAt) => ({
  name,
  takenAt,
  pods: [],
  jobs: [],
  claims: [],
  custom: [],
  events: []
});
function succession(pods) {
  const wellUntil = /* @__PURE__ */ new Map();
  const keyOf = ({ workload, name }) => workload ?? name;
  for (const pod of pods) {
    const until = pod.phase === "Succeeded" ? Infinity : pod.isReady ? pod.seenUntil ?? Infinity : 0;
    wellUntil.set(keyOf(pod), Math.max(until, wellUntil.get(keyOf(pod)) ?? 0));
  }
  return (pod) => pod.phase !== "Succeeded" && (wellUntil.get(keyOf(pod)) ?? 0) > (pod.seenUntil ?? Infinity) + TOGETHER_MS;
}
function pendingClaims(pods, events, known) {
  const wanted = new Set(
    pods.flatMap(({ seenUntil, unschedulable, claims }) => seenUntil && unschedulable ? claims : [])
  );
  return [...wanted].filter((name) => !known.some((claim) => claim.name === name)).filter((name) => events.some(({ object }) => object === `persistentvolumeclaim/${name}`)).map((name) => ({ name, phase: "Pending", storageClass: void 0 }));
}
function episodeOf(now, isGone, life, seen) {
  const histories = new Map(seen.pods.map((history) => [history.pod.uid, history]));
  const staying = now.pods.filter(({ uid, isDeleting }) => !isDeleting || !histories.has(uid));
  const stayingUids = new Set(staying.map(({ uid }) => uid));
  const past = seen.pods.filter(({ pod }) => !stayingUids.has(pod.uid)).map(({ pod, stoppingAt, goneAt }) => ({ ...pod, seenUntil: stoppingAt ?? goneAt ?? seen.lastAt }));
  const isReplaced = succession([...past, ...staying]);
  const { replaced = [], last = [] } = Object.groupBy(past, (pod) => isReplaced(pod) ? "replaced" : "last");
  const isInTime = ({ uid, firstAt }) => firstAt <= Math.min(histories.get(uid)?.stoppingAt ?? Infinity, life?.deletedAt ?? Infinity);
  const keyOf = ({ uid, object, reason, message }) => `${uid} ${object} ${reason} ${message}`;
  const late = new Set(seen.events.filter((event) => !isInTime(event)).map(keyOf));
  const events = [...new Map([...seen.events, ...now.events].map((event) => [keyOf(event), event]))].flatMap(
    ([key, event]) => late.has(key) ? [] : [event]
  );
  const { jobs, claims, custom } = life?.contents ?? now;
  const pods = [...last, ...staying];
  return {
    snapshot: { ...now, pods, events, jobs, custom, claims: [...claims, ...pendingClaims(pods, events, claims)] },
    present: new Set(now.pods.map(({ uid }) => uid)),
    deletedAt: life?.deletedAt,
    ...{ replaced, histories, isGone }
  };
}
function episodesOf(snapshots, history) {
  const now = new Map(snapshots.map((snapshot) => [snapshot.name, snapshot]));
  const [pods, events] = [
    Map.groupBy(history.pods, ({ namespace }) => namespace),
    Map.groupBy(history.events, ({ namespace }) => namespace)
  ];
  const lives = Map.groupBy(history.namespaces, ({ name }) => name);
  const episodes = [.../* @__PURE__ */ new Set([...now.keys(), ...pods.keys(), ...events.keys(), ...lives.keys()])].flatMap((name) => {
    const ended = (lives.get(name) ?? []).filter(({ goneAt }) => goneAt !== void 0);
    const open = lives.get(name)?.find(({ goneAt }) => goneAt === void 0);
    return [...ended, ...open || now.has(name) || ended.length === 0 ? [open] : []].map((life, index) => {
      const isIn = ({ firstAt }) => firstAt > (ended[index - 1]?.goneAt ?? 0) && firstAt <= (life?.goneAt ?? Infinity);
      const current = life?.goneAt === void 0 ? now.get(name) : void 0;
      const seen = {
        pods: pods.get(name)?.filter(isIn) ?? [],
        events: events.get(name)?.filter(isIn) ?? [],
        lastAt: history.lastAt
      };
      return episodeOf(current ?? emptySnapshot(name, life?.deletedAt ?? history.lastAt), !current, life, seen);
    });
  });
  return episodes.sort((a, b) => (b.deletedAt ?? Number.MAX_VALUE) - (a.deletedAt ?? Number.MAX_VALUE));
}
var CRASHES = ["out-of-memory", "crashed", "probe-failed"];
function diagnosesOf({ snapshot, replaced }) {
  const uids = new Set(replaced.map(({ uid }) => uid));
  const events = snapshot.events.filter(({ uid }) => uids.has(uid));
  const earlier = replaced.length > 0 ? findDiagnoses({ ...emptySnapshot(snapshot.name, snapshot.takenAt), pods: replaced, events }) : [];
  return [
    ...findDiagnoses(snapshot),
    ...earlier.filter(({ kind }) => CRASHES.includes(kind)).map((crash) => ({ ...crash, isHealed: true }))
  ];
}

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

// src/diagnostics/unmaskable.ts
var OUTPUT = /((?:probe|hook) (?:failed|errored|warning)|lifecycle hook).*/is;
var hasOutput = ({ message }) => OUTPUT.test(message);
var withoutOutput = (message) => message.replace(OUTPUT, "$1");
var exitsOf = ({ containers }) => containers.flatMap(({ exit, lastExit }) => [exit ?? [], lastExit ?? []].flat());
async function withoutUnmaskable(api, snapshot, signal) {
  const warned = new Set(snapshot.events.flatMap(({ isWarning, object }) => isWarning ? [object] : []));
  const hasSpoken = (pod) => exitsOf(pod).some(({ message }) => message) || warned.has(`pod/${pod.name}`) && pod.containers.some(({ hasRun, lastExit }) => hasRun || lastExit);
  const pods = snapshot.pods.filter((pod) => pod.hasSecrets && hasSpoken(pod));
  const failures = await pLimit(MOST_TROUBLES).map(
    pods,
    ({ name }) => learnPodSecrets(api, snapshot.name, name, signal)
  );
  const unmaskable = pods.filter((_, index) => failures[index]);
  for (const pod of unmaskable) for (const exit of exitsOf(pod)) exit.message = void 0;
  const safe = new Set(snapshot.pods.filter((pod) => !unmaskable.includes(pod)).map(({ name }) => `pod/${name}`));
  for (const event of snapshot.events) if (!safe.has(event.object)) event.message = withoutOutput(event.message);
  return unmaskable.map(({ uid }) => uid);
}

// src/diagnostics/dump.ts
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
  createLogReader,
  readContainerLog,
  currentRuns,
  episodesOf,
  diagnosesOf,
  readSnapshots,
  readContents,
  manifestOf,
  dumpObjects,
  dumpEvents,
  dumpLogs,
  hasOutput,
  withoutOutput,
  exitsOf,
  withoutUnmaskable
};
