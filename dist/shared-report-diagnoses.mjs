import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  count,
  namesText
} from "./shared-report-render-document.mjs";
import {
  warning
} from "./shared-report-model.mjs";
import {
  runOf
} from "./shared-diagnostics-rank.mjs";

// src/report/diagnoses.ts
var MOST_OBJECTS = 20;
var saying = (message) => message ? `: ${message}` : ".";
var containerOf = ({ pod, container }) => `${container.isSidecar ? "Sidecar" : container.isInit ? "Init container" : "Container"} ${container.name}${pod.workload ? ` of ${pod.workload}` : ""}`;
var withCode = (exit) => exit ? ` with exit code ${exit.code}${exit.reason && exit.reason !== "Error" ? ` (${exit.reason})` : ""}` : "";
var failing = ({ type }) => `its ${type} ${type === "postStart" ? "hook" : "probe"} failed`;
function jobSummary({ job, crash, warning: warning2, hasPods }) {
  const failed = `The Job failed (${job.failure?.reason ?? "no reason given"})`;
  if (crash?.probe)
    return `${failed}, as container ${crash.container.name} was stopped when ${failing(crash.probe)}${saying(crash.probe.message)}`;
  if (crash)
    return `${failed}, as container ${crash.container.name} ended${withCode(crash.exit)}${saying(job.failure?.message)}`;
  const lost = hasPods ? "" : ", and has no pod left whose log could be read";
  return warning2 ? `${failed}${lost}. Before that (${warning2.reason})${saying(warning2.message)}` : `${failed}${lost}${saying(job.failure?.message)}`;
}
function summaryOf(diagnosis) {
  switch (diagnosis.kind) {
    case "out-of-memory":
      return `${containerOf(diagnosis)} ran out of memory, and was killed (OOMKilled).`;
    case "crashed": {
      const { container, exit } = diagnosis;
      const verb = container.waiting?.reason === "CrashLoopBackOff" ? "keeps crashing (CrashLoopBackOff)" : "crashed";
      return `${containerOf(diagnosis)} ${verb}${withCode(exit)}${saying(exit?.message)}`;
    }
    case "probe-failed":
    case "restarted": {
      const { kind, probe, exit } = diagnosis;
      const again = kind === "restarted" ? ", and is ready again" : "";
      return probe ? `${containerOf(diagnosis)} was stopped because ${failing(probe)}${again}${saying(probe.message)}` : `${containerOf(diagnosis)} crashed${withCode(exit)}${again}.`;
    }
    case "init-unfinished":
      return `${containerOf(diagnosis)} has not finished, so the pod cannot start.`;
    case "not-ready": {
      const { probe } = diagnosis;
      return `${containerOf(diagnosis)} runs, and is not ready${probe ? `, as ${failing(probe)}` : ""}${saying(probe?.message)}`;
    }
    case "pod-refused":
      return `${diagnosis.workload} cannot create its pods${saying(diagnosis.event.message.replace(/^Error creating: /, ""))}`;
    case "cannot-set-up": {
      const { pod, event } = diagnosis;
      return `The pod${pod.workload ? ` of ${pod.workload}` : ""} cannot be set up (${event.reason})${saying(event.message)}`;
    }
    case "cannot-start": {
      const { container, reason, message } = diagnosis;
      const image = /Image/.test(reason) && !message?.includes(container.image) ? `, image ${container.image}` : "";
      return `${containerOf(diagnosis)} cannot start (${reason}${image})${saying(message)}`;
    }
    case "pod-failed":
      return `The pod failed (${diagnosis.pod.failure?.reason})${saying(diagnosis.pod.failure?.message)}`;
    case "unschedulable":
      return `The pod cannot be scheduled${saying(diagnosis.pod.unschedulable)}`;
    case "job-failed":
      return jobSummary(diagnosis);
    case "claim-pending": {
      const { claim, message } = diagnosis;
      return `The volume claim is ${claim.phase}${claim.storageClass ? ` (class ${claim.storageClass})` : ""}${saying(message)}`;
    }
    case "resource-failed":
      return `It reports ${diagnosis.object.failures.map(({ label, text }) => `${label}${text && ` (${text})`}`).join("; ")}.`;
    case "warning-event":
      return `A Warning event (${diagnosis.event.reason})${saying(diagnosis.event.message)}`;
  }
}
function diagnosisReport(diagnosis) {
  const { kind, objects, lines } = diagnosis;
  const run = runOf(diagnosis);
  return {
    kind,
    summary: summaryOf(diagnosis),
    objects: objects.slice(0, MOST_OBJECTS),
    count: objects.length,
    ...run && { pod: run.pod.name, container: run.container.name, restarts: run.container.restarts },
    ...lines?.length && { lines }
  };
}
var causeOf = ({ code, message }) => code === "ABORT_ERR" ? "no answer came in time" : message;
function gapNotes({ gaps }) {
  const told = gaps.filter(({ isCustom, failure }) => !isCustom || failure.status !== 403);
  if (!told[0]) return [];
  const resources = namesText([...new Set(told.map(({ resource }) => resource))], 4);
  return [
    warning(`The diagnostics may miss the cause, as ${resources} could not be read: ${causeOf(told[0].failure)}`)
  ];
}
var LOSSES = {
  "log-too-long": ["log", "cut to the last 5,000 lines or 1 MiB"],
  "object-too-large": ["object", "over 256 KiB, saved as metadata alone"],
  "no-room": ["item", "left out, as the bundle reached its size limit"],
  "no-time": ["item", "left out, as time ran out"],
  unread: ["item", "that could not be read"],
  unwritten: ["file", "that could not be written"]
};
var bundleReport = ({ directory, files, losses }) => ({
  directory,
  files: files.toSorted(),
  cut: [...losses].map(
    ([loss, { count: number, example }]) => `${count(number, LOSSES[loss][0])} ${LOSSES[loss][1]}, such as ${example}`
  )
});

export {
  diagnosisReport,
  gapNotes,
  bundleReport
};
