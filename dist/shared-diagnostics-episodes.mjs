import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MOST_TROUBLES,
  caseOf,
  rank
} from "./shared-diagnostics-rank.mjs";
import {
  pLimit
} from "./shared-p-limit.mjs";
import {
  isJobsPod
} from "./shared-diagnostics-sight.mjs";
import {
  learnPodSecrets
} from "./shared-cluster-resources-kinds-pods.mjs";
import {
  LONGEST_PREFIX
} from "./shared-cluster-resources-metadata.mjs";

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
var LONG_AGO_MS = 6e4;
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
    const likeness2 = PULLING.test(reason) ? [image] : [reason, message?.replaceAll(pod.name, "")];
    return [caseOf("cannot-start", object, { pod, container, reason, message }, likeness2, source)];
  }
  const isPast = crash && !crash.probe && !container.isReady && hasOutlived(crash, around.takenAt);
  if (!crash || isPast) return waitingCase(pod, container, around);
  const failure = crash.probe ? "probe-failed" : "crashed";
  const kind = reason === "OOMKilled" ? "out-of-memory" : hasRecovered(crash, around.takenAt) ? "restarted" : failure;
  const isHealed = hasRecovered(crash, around.takenAt) && around.takenAt - (crash.exit?.endedAt ?? Infinity) > LONG_AGO_MS;
  const likeness = [pod.workload, name, image, program, crash.probe?.type ?? crash.exit?.code];
  return [{ ...caseOf(kind, object, crash, likeness, source), isHealed }];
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

// src/diagnostics/standing-warnings.ts
var RETRIED = /^(FailedToUpdateEndpoint|ClusterIPNotAllocated$|PortNotAllocated$)/;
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
      return podCases(pod, { events, isServed, takenAt: pod.seenUntil ?? takenAt });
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
  function workloadOf(object) {
    const name = /^replicaset\/(.+)-[a-z\d]+$/.exec(object)?.[1];
    const isDeployed = snapshot.events.some((event) => event.object === `deployment/${name}`);
    return workloads.get(object) ?? (isDeployed ? `Deployment/${name}` : object);
  }
  return standingWarnings(snapshot).filter(({ object }) => !told.has(object)).sort((a, b) => b.at - a.at).map((event) => {
    const { object, reason, message } = event;
    const [kind, name = ""] = object.split("/");
    if (reason === "FailedCreate")
      return caseOf("pod-refused", object, { workload: workloadOf(object), event }, [object]);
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

// src/diagnostics/episodes.ts
var isJobsPodIn = ({ wasJobs, histories, snapshot }, sight, pod) => wasJobs && histories.has(pod.uid) || isJobsPod(sight, snapshot.name, pod);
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
var JOB_ENDS = /^(Completed|BackoffLimitExceeded|DeadlineExceeded|PodFailurePolicy|(Max)?FailedIndexes(Exceeded)?)$/;
function endedJobs(events, known) {
  const ofJobs = events.filter(({ object }) => object.startsWith("job/")).sort((a, b) => a.at - b.at);
  return [...Map.groupBy(ofJobs, ({ object }) => object.slice("job/".length))].flatMap(([name, own]) => {
    const end = own.find(({ uid, reason: reason2 }) => uid === own.at(-1)?.uid && JOB_ENDS.test(reason2));
    if (!end || known.some((job) => job.name === name)) return [];
    const { isWarning, reason, message } = end;
    return [{ name, isComplete: !isWarning, failure: isWarning ? { reason, message } : void 0 }];
  });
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
  const cut = new Set(seen.events.map((event) => keyOf({ ...event, message: withoutOutput(event.message) })));
  const fresh = now.events.filter((event) => !hasOutput(event) || !cut.has(keyOf(event)));
  const events = [...new Map([...seen.events, ...fresh].map((event) => [keyOf(event), event]))].flatMap(
    ([key, event]) => late.has(key) ? [] : [event]
  );
  const { jobs, claims, custom } = life?.contents ?? now;
  const pods = [...last, ...staying];
  return {
    snapshot: {
      ...now,
      pods,
      events,
      jobs: [...jobs, ...endedJobs(events, jobs)],
      custom,
      claims: [...claims, ...pendingClaims(pods, events, claims)]
    },
    present: new Set(now.pods.map(({ uid }) => uid)),
    deletedAt: life?.deletedAt,
    wasJobs: life !== void 0,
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

export {
  LONG_AGO_MS,
  crashIn,
  hasOutput,
  withoutOutput,
  exitsOf,
  withoutUnmaskable,
  isJobsPodIn,
  emptySnapshot,
  episodesOf,
  diagnosesOf
};
