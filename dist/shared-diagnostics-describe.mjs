import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { mkdirSync, writeFileSync } = require("node:fs");
const { dirname, join } = require("node:path");
import {
  listEvents,
  usesOf
} from "./shared-cluster-resources-kinds-workloads.mjs";
import {
  MOST_TROUBLES,
  caseOf,
  likeliestFirst,
  rank,
  runOf
} from "./shared-diagnostics-rank.mjs";
import {
  isResourceGone
} from "./shared-cluster-resources-refusers.mjs";
import {
  learnFrom,
  learnFromContent,
  learnFromSettings,
  learnPodSecrets,
  readLogTail,
  reducePod,
  statementsOf
} from "./shared-cluster-resources-fields-statements.mjs";
import {
  redact,
  redactSentence,
  redactWord
} from "./shared-masking-vendor-tokens.mjs";
import {
  listAcross
} from "./shared-cluster-resources-across.mjs";
import {
  MASK,
  maskByKey
} from "./shared-masking-by-key.mjs";
import {
  LONGEST_PREFIX,
  METADATA_LIST,
  discover,
  groupPath,
  isBuiltInGroup,
  pLimit,
  parseTime
} from "./shared-cluster-resources-metadata.mjs";
import {
  dump
} from "./shared-js-yaml.mjs";

// src/diagnostics/bundle.ts
var BUNDLE_BYTES = 64 * 1024 * 1024;
var [LOG_BYTES, LOG_LINES] = [1024 * 1024, 5e3];
var OBJECT_BYTES = 256 * 1024;
var openBundle = (directory, room = BUNDLE_BYTES) => ({
  directory,
  files: [],
  room,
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

// src/diagnostics/hosts.ts
var MOST_HOSTS = 50;
var ADDRESS_NAME = /(host|hostname|hosts|addr|address|server|service|endpoint|brokers?)$/i;
var HOST = /(?<=\/\/|@|-h |host[= ]|nslookup )[a-z][a-z\d-]{0,62}(?![\w-]|:[^\s/]{0,256}@)|(?<![\w.-])[a-z][a-z\d-]{0,62}(?=[a-z\d.-]{0,190}[: ]\d{2,5}\b)/g;
function hostsIn(containers) {
  const texts = containers.flatMap(({ env = [], command = [], args = [] }) => [
    ...env.map(({ name, value = "" }) => ADDRESS_NAME.test(name) ? `//${value}` : value),
    [...command, ...args].join(" ")
  ]);
  return [...new Set(texts.flatMap((text) => text.slice(0, 4096).match(HOST) ?? []))].slice(0, MOST_HOSTS);
}

// src/diagnostics/snapshot.ts
var shortened = (text) => text?.trim().slice(0, 1024) || void 0;
var exitOf = ({ terminated } = {}) => terminated && {
  code: terminated.exitCode,
  reason: terminated.reason,
  message: shortened(terminated.message),
  startedAt: parseTime(terminated.startedAt),
  endedAt: parseTime(terminated.finishedAt)
};
function containerOf(status, spec, isInit) {
  const { name, ready, restartCount, state, lastState } = status;
  const {
    image = status.image,
    command,
    args,
    restartPolicy
  } = (isInit ? spec?.initContainers : spec?.containers)?.find((one) => one.name === name) ?? {};
  const reason = state?.waiting?.reason;
  return {
    name,
    image,
    program: JSON.stringify([command, args]).slice(0, 1024),
    isInit,
    isSidecar: isInit && restartPolicy === "Always",
    isServer: (restartPolicy ?? (isInit ? void 0 : spec?.restartPolicy)) === "Always",
    isReady: ready,
    restarts: restartCount,
    waiting: reason ? { reason, message: shortened(state?.waiting?.message) } : void 0,
    exit: exitOf(state),
    lastExit: exitOf(lastState),
    hasRun: Boolean(state?.running ?? state?.terminated),
    running: state?.running && { since: parseTime(state.running.startedAt) }
  };
}
function workloadOf({ ownerReferences = [], labels = {} }) {
  const owner = ownerReferences.find(({ controller }) => controller);
  const suffix = `-${labels["pod-template-hash"]}`;
  if (owner?.kind === "ReplicaSet" && owner.name.endsWith(suffix))
    return `Deployment/${owner.name.slice(0, -suffix.length)}`;
  return owner && `${owner.kind}/${owner.name}`;
}
function podOf(raw) {
  const { metadata = {}, spec, status } = raw;
  const { phase, unschedulable, node, claims } = reducePod(raw);
  const ready = status?.conditions?.find((one) => one.type === "Ready" && one.status === "True");
  const specs = [...spec?.initContainers ?? [], ...spec?.containers ?? []];
  return {
    name: metadata.name ?? "",
    uid: metadata.uid ?? "",
    workload: workloadOf(metadata),
    phase,
    isDeleting: Boolean(metadata.deletionTimestamp),
    createdAt: parseTime(metadata.creationTimestamp),
    isScheduled: Boolean(node),
    isReady: ready !== void 0,
    readySince: parseTime(ready?.lastTransitionTime),
    unschedulable: shortened(unschedulable),
    failure: phase === "Failed" && status?.reason ? { reason: status.reason, message: shortened(status.message) } : void 0,
    containers: [
      ...(status?.initContainerStatuses ?? []).map((one) => containerOf(one, spec, true)),
      ...(status?.containerStatuses ?? []).map((one) => containerOf(one, spec, false))
    ],
    claims,
    hasSecrets: usesOf(spec).some((used) => used.startsWith("secrets/")),
    hosts: hostsIn(specs)
  };
}
function jobOf({ metadata, status }) {
  const raised = (...types) => status?.conditions?.find((one) => types.includes(one.type) && one.status === "True");
  const failed = raised("Failed", "FailureTarget");
  return {
    name: metadata?.name ?? "",
    isComplete: raised("Complete", "SuccessCriteriaMet") !== void 0,
    failure: failed && { reason: failed.reason, message: shortened(failed.message) }
  };
}
var claimOf = ({ metadata, spec, status }) => ({
  name: metadata?.name ?? "",
  phase: status?.phase ?? "Pending",
  storageClass: spec?.storageClassName
});
function customOf(resource, raw) {
  const { conditions } = raw.status ?? {};
  const ready = (Array.isArray(conditions) ? conditions : []).find(
    (one) => one?.type === "Ready" && one.status === "True"
  );
  return {
    resource,
    kind: raw.kind?.toLowerCase() ?? "",
    name: raw.metadata?.name ?? "",
    failures: statementsOf(raw).filter(({ isFailure }) => isFailure),
    readySince: typeof ready?.lastTransitionTime === "string" ? parseTime(ready.lastTransitionTime) : void 0
  };
}
function controllerOf(kind, { metadata = {}, spec, status }) {
  return {
    object: `${kind.toLowerCase()}/${metadata.name}`,
    workload: kind === "ReplicaSet" && workloadOf(metadata) || `${kind}/${metadata.name}`,
    lacksPods: (status?.replicas ?? status?.currentNumberScheduled ?? 0) < (spec?.replicas ?? status?.desiredNumberScheduled ?? 1)
  };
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
  const snapshots = new Map(
    names.map((name) => [name, { name, takenAt: Date.now(), pods: [], jobs: [], claims: [], custom: [], events: [] }])
  );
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
async function dumpObjects(api, bundle, names, resources, signal, unmaskablePods = /* @__PURE__ */ new Set()) {
  const listed = resources.filter(({ name }) => name !== "events");
  await pLimit(LISTS_AT_ONCE).map(listed, async (resource) => {
    function asYaml(raw) {
      const what = `${resource.name}/${raw.metadata?.name} in ${raw.metadata?.namespace}`;
      if (resource.name === "configmaps") learnFromSettings(api.secrets, raw.data);
      if (signal.aborted) return noteLoss(bundle, "no-time", what) ?? "";
      const whole = withoutCopies(resource, raw);
      const isLarge = JSON.stringify(whole).length > OBJECT_BYTES;
      if (isLarge) noteLoss(bundle, "object-too-large", what);
      const object = isLarge ? { apiVersion: whole.apiVersion, kind: whole.kind, metadata: whole.metadata } : whole;
      const masked = JSON.stringify(
        maskByKey(object),
        (key, value) => typeof value !== "string" ? value : key === "message" && unmaskablePods.has(raw.metadata?.uid ?? "") ? MASK : key === "name" || key === "namespace" ? redactWord(api.secrets, value, names) : redact(api.secrets, value)
      );
      return reserve(bundle, `---
${dump(JSON.parse(masked), { lineWidth: -1 })}`, what) ?? "";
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
function dumpEvents({ secrets }, bundle, snapshots) {
  for (const { name, events } of snapshots) {
    const lines = events.toSorted((a, b) => a.at - b.at).map(({ at, isWarning, object, reason, count, message }) => {
      const said = redactSentence(secrets, message).replace(/\s+/g, " ");
      return `${[new Date(at).toISOString(), isWarning ? "Warning" : "Normal", object, reason, `x${count}`, said].join("	")}
`;
    });
    save(bundle, [name, "events.txt"], reserve(bundle, lines.join(""), `the events in ${name}`));
  }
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

// src/diagnostics/probes.ts
var FAILED = /^(?:\(combined from similar events\): )?(Liveness|Readiness|Startup) probe (?:failed|errored[^:]*):?\s*(.*)/s;
var KILLED = /failed (liveness|startup) probe/;
var STOPPED_CODES = [0, 137, 143];
var eventsOn = ({ name }, events, reason) => events.filter((event) => event.reason === reason && (event.container ?? name) === name);
function failedProbe(container, events, types) {
  return eventsOn(container, events, "Unhealthy").map(({ message, count }) => {
    const [, type = "", answer] = FAILED.exec(message) ?? [];
    return { type: type.toLowerCase(), message: answer?.trim() || void 0, count };
  }).findLast(({ type }) => types.includes(type));
}
function fatalProbe(container, exit, events) {
  if (exit?.reason === "OOMKilled") return void 0;
  const hook = eventsOn(container, events, "FailedPostStartHook").at(-1);
  const isHooks = hook && exit && (STOPPED_CODES.includes(exit.code) || hook.at >= (exit.startedAt ?? Infinity));
  if (isHooks) return { type: "postStart", message: void 0 };
  const kill = eventsOn(container, events, "Killing").findLast(({ message }) => KILLED.test(message));
  const wasStopped = exit !== void 0 && STOPPED_CODES.includes(exit.code);
  if (!kill) return wasStopped ? failedProbe(container, events, ["liveness", "startup"]) : void 0;
  const startedAt = (exit ? exit.startedAt : container.running?.since) ?? Infinity;
  if (!wasStopped && kill.at <= startedAt) return void 0;
  const type = KILLED.exec(kill.message)?.[1];
  return { type, message: failedProbe(container, events, [type])?.message };
}

// src/diagnostics/pod-cases.ts
var STARTING = ["ContainerCreating", "PodInitializing"];
var NEVER_RAN = ["StartError", "ContainerCannotRun"];
var PULLING = /Image|Registry/;
var SETTING_UP = /^Failed(Mount|MapVolume|AttachVolume|CreatePodSandBox)$|^NetworkNotReady$/;
var [ROLLOUT_MS, ROLLOUT_FAILURES] = [3e4, 3];
var RECOVERY_MS = 1e4;
function crashIn(pod, container, events) {
  const { exit, lastExit, waiting, restarts, isServer, isSidecar } = container;
  const hasEnded = pod.phase === "Succeeded" || pod.phase === "Failed";
  if (exit && (pod.isDeleting || pod.phase === "Succeeded" || isSidecar && hasEnded)) return void 0;
  const latest = exit ?? (restarts > 0 || waiting?.reason === "CrashLoopBackOff" ? lastExit : void 0);
  const probe = container.running && fatalProbe(container, void 0, events) || latest && fatalProbe(container, latest, events);
  const hasCrashed = waiting?.reason === "CrashLoopBackOff" || latest && (latest.code !== 0 || isServer && !container.isReady);
  return probe || hasCrashed ? { pod, container, exit: latest, probe } : void 0;
}
function hasOutlived({ container: { running }, exit }, takenAt) {
  if (!running?.since || !exit?.startedAt || !exit.endedAt) return void 0;
  return takenAt - running.since > exit.endedAt - exit.startedAt + RECOVERY_MS;
}
function hasRecovered(crash, takenAt) {
  const { container, exit, probe } = crash;
  if (!container.isReady || !exit) return false;
  return container.restarts < 2 && !probe || (hasOutlived(crash, takenAt) ?? true);
}
function waitingCase(pod, container, { events, isServed, takenAt }) {
  const { name, image, program, running, isReady, isInit, isSidecar } = container;
  const isStep = isInit && !isSidecar;
  if (!running || isReady && !isStep || pod.isReady || pod.isDeleting) return [];
  const probe = failedProbe(container, events, ["readiness", "startup"]);
  if (isServed && takenAt - (pod.createdAt ?? 0) < ROLLOUT_MS && (probe?.count ?? 0) < ROLLOUT_FAILURES) return [];
  const [object, source, likeness] = [`pods/${pod.name}`, `pod/${pod.name}`, [pod.workload, name, image, program]];
  return [
    isStep ? caseOf("init-unfinished", object, { pod, container }, likeness, source) : caseOf("not-ready", object, { pod, container, probe }, likeness, source)
  ];
}
function containerCase(pod, container, around) {
  const { name, image, program, waiting } = container;
  const [object, source] = [`pods/${pod.name}`, `pod/${pod.name}`];
  const crash = crashIn(pod, container, around.events);
  const isBetweenRuns = waiting?.reason === "CrashLoopBackOff" || crash && waiting?.reason === "PostStartHookError";
  const isHeld = waiting && !isBetweenRuns && !STARTING.includes(waiting.reason);
  const { reason, message } = (isHeld ? waiting : crash?.exit) ?? {};
  if (reason && (isHeld || NEVER_RAN.includes(reason))) {
    const likeness = PULLING.test(reason) ? [image] : [reason, message?.replaceAll(pod.name, "")];
    return [caseOf("cannot-start", object, { pod, container, reason, message }, likeness, source)];
  }
  const isPast = crash && !crash.probe && !container.isReady && hasOutlived(crash, around.takenAt);
  if (!crash || isPast) return waitingCase(pod, container, around);
  const failure = crash.probe ? "probe-failed" : "crashed";
  const kind = reason === "OOMKilled" ? "out-of-memory" : hasRecovered(crash, around.takenAt) ? "restarted" : failure;
  return [
    caseOf(kind, object, crash, [pod.workload, name, image, program, crash.probe?.type ?? crash.exit?.code], source)
  ];
}
function podCases(pod, around) {
  const [object, source] = [`pods/${pod.name}`, `pod/${pod.name}`];
  if (pod.failure) return [caseOf("pod-failed", object, { pod }, [pod.workload, pod.failure.reason], source)];
  if (pod.unschedulable) return [caseOf("unschedulable", object, { pod }, [pod.unschedulable], source)];
  const cases = pod.containers.flatMap((container) => containerCase(pod, container, around));
  if (cases.length > 0 || pod.phase !== "Pending" || pod.containers.some(({ hasRun }) => hasRun)) return cases;
  const event = around.events.findLast(({ reason, container }) => container || SETTING_UP.test(reason));
  if (!event || event.container) return [];
  return [caseOf("cannot-set-up", object, { pod, event }, [pod.workload ?? pod.name, event.reason], source)];
}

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
function jobCase(job, own, eventsOn2) {
  const [crash] = own.flatMap(
    (pod) => pod.containers.flatMap((container) => crashIn(pod, container, eventsOn2.get(`pod/${pod.name}`) ?? []) ?? [])
  );
  const sources = [`job/${job.name}`, ...eventsOn2.keys().filter((object) => isPodOf(`Job/${job.name}`, object))];
  const warnings = sources.flatMap((source) => eventsOn2.get(source) ?? []).filter(({ isWarning, reason }) => isWarning && reason !== job.failure?.reason);
  const warning = crash ? void 0 : warnings.toSorted((a, b) => b.message.length - a.message.length)[0];
  const likeness = [job.name.replace(/-\d{8}$/, ""), job.failure?.reason];
  const facts = { job, crash, warning, hasPods: own.length > 0 };
  return caseOf("job-failed", `jobs.batch/${job.name}`, facts, likeness, ...sources);
}
function workloadCases({ pods, jobs, takenAt }, eventsOn2) {
  const byWorkload = Map.groupBy(pods, ({ workload }) => workload);
  const ended = new Set(
    jobs.flatMap(({ name, isComplete, failure }) => isComplete || failure ? [`Job/${name}`] : [])
  );
  const ofPods = [...byWorkload].flatMap(([workload, own]) => {
    if (ended.has(workload ?? "")) return [];
    const staying = workload ? own.filter(({ isDeleting }) => !isDeleting) : [];
    const isServed = staying.some(({ isReady }) => isReady);
    return (staying.length > 0 ? staying : own).flatMap((pod) => {
      const events = (eventsOn2.get(`pod/${pod.name}`) ?? []).filter(({ uid }) => !uid || uid === pod.uid);
      return podCases(pod, { events, isServed, takenAt });
    });
  });
  const failed = jobs.filter(({ failure }) => failure);
  return [...ofPods, ...failed.map((job) => jobCase(job, byWorkload.get(`Job/${job.name}`) ?? [], eventsOn2))];
}
function claimCases({ claims }, eventsOn2) {
  return claims.flatMap((claim) => {
    const source = `persistentvolumeclaim/${claim.name}`;
    const events = eventsOn2.get(source) ?? [];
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
  const eventsOn2 = Map.groupBy(
    snapshot.events.toSorted((a, b) => a.at - b.at),
    ({ object }) => object
  );
  const found = [...workloadCases(snapshot, eventsOn2), ...claimCases(snapshot, eventsOn2), ...customCases(snapshot)];
  const all = [...found, ...eventCases(snapshot, new Set(found.flatMap(({ eventsOf }) => eventsOf)))];
  const diagnoses = [...Map.groupBy(all, ({ likeness }) => likeness).values()].map((alike) => {
    const { likeness: _, eventsOf: __, ...first } = alike[0];
    return { ...first, namespace: snapshot.name, objects: [...new Set(alike.flatMap(({ objects }) => objects))] };
  });
  return rank(diagnoses);
}

// src/diagnostics/describe.ts
var TAIL_LINES = 20;
var LONGEST_LINE = 1e3;
var hasLines = (log) => log.ok && !/^\s*$|^unable to retrieve container logs/.test(log.value.text);
async function readTail(api, diagnosis, gaps, signal) {
  const run = runOf(diagnosis);
  if (!run) return;
  const source = { namespace: diagnosis.namespace, pod: run.pod.name, container: run.container.name };
  const read = (previous) => readLogTail(api, source, 5 * TAIL_LINES, signal, { previous });
  const isEarlier = run.exit !== run.container.exit;
  const first = await read(isEarlier);
  const second = hasLines(first) || !run.exit || !(first.ok || isEarlier) ? void 0 : await read(!isEarlier);
  const log = second && (isEarlier || hasLines(second)) ? second : first;
  if (!log.ok && log.failure.status !== 404) gaps.push({ resource: "pods/log", failure: log.failure, isCustom: false });
  if (!log.ok || !hasLines(log)) return;
  learnFromContent(api.secrets, log.value.text);
  const lines = redact(api.secrets, log.value.text).split(/\r?\n/);
  diagnosis.lines = lines.filter((line) => line.trim()).slice(-TAIL_LINES).map((line) => line.slice(0, LONGEST_LINE));
}
async function withoutUnmaskable(api, snapshot, signal) {
  const warned = new Set(snapshot.events.flatMap(({ isWarning, object }) => isWarning ? [object] : []));
  const hasSpoken = ({ name, containers }) => containers.some(
    ({ hasRun, exit, lastExit }) => (exit?.message ?? lastExit?.message) || (hasRun || lastExit) && warned.has(`pod/${name}`)
  );
  const pods = snapshot.pods.filter((pod) => pod.hasSecrets && hasSpoken(pod));
  const failures = await pLimit(MOST_TROUBLES).map(
    pods,
    ({ name }) => learnPodSecrets(api, snapshot.name, name, signal)
  );
  const unmaskable = pods.filter((_, index) => failures[index]);
  for (const pod of unmaskable) {
    for (const exit of pod.containers.flatMap(({ exit: exit2, lastExit }) => [exit2, lastExit]))
      if (exit) exit.message = void 0;
    for (const event of snapshot.events.filter(({ object }) => object === `pod/${pod.name}`))
      event.message = event.message.replace(/((?:probe|hook) (?:failed|errored|warning)|lifecycle hook).*/is, "$1");
  }
  return unmaskable.map(({ uid }) => uid);
}
async function describe(api, names, directory, signal, mostBytes) {
  const { snapshots, resources, gaps } = await readSnapshots(api, names, signal);
  const unmaskable = await pLimit(MOST_TROUBLES).map(snapshots, (snapshot) => withoutUnmaskable(api, snapshot, signal));
  const diagnoses = likeliestFirst(snapshots.map((snapshot) => findDiagnoses(snapshot).slice(0, MOST_TROUBLES)));
  const withLogs = diagnoses.filter(runOf).slice(0, 5 * MOST_TROUBLES);
  await pLimit(MOST_TROUBLES).map(withLogs, (one) => readTail(api, one, gaps, signal));
  if (directory === void 0) return { diagnoses, gaps, bundle: void 0 };
  const bundle = openBundle(directory, mostBytes);
  const suspects = new Set(diagnoses.flatMap((one) => runOf(one)?.pod ?? []));
  const pods = snapshots.flatMap(({ name, pods: pods2 }) => pods2.map((pod) => ({ namespace: name, pod })));
  const [first, rest] = [pods.filter(({ pod }) => suspects.has(pod)), pods.filter(({ pod }) => !suspects.has(pod))];
  const configuration = resources.filter(({ name }) => name === "configmaps");
  const otherKinds = resources.filter((one) => !configuration.includes(one));
  await dumpObjects(api, bundle, names, configuration, signal);
  dumpEvents(api, bundle, snapshots);
  await dumpLogs(api, bundle, first, signal);
  await dumpObjects(api, bundle, names, otherKinds, signal, new Set(unmaskable.flat()));
  await dumpLogs(api, bundle, rest, signal);
  return { diagnoses, gaps, bundle };
}

export {
  describe
};
