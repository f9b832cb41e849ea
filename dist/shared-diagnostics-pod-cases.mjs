import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  caseOf
} from "./shared-diagnostics-diagnosis.mjs";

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

export {
  LONG_AGO_MS,
  crashIn,
  podCases
};
