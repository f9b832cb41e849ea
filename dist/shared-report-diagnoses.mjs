import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { existsSync } = require("node:fs");
const { homedir } = require("node:os");
const { delimiter, join, resolve } = require("node:path");
const { existsSync: existsSync2 } = require("node:fs");
const { networkInterfaces } = require("node:os");
import {
  count,
  namesText,
  warning
} from "./shared-report-render-document.mjs";
import {
  hasPodAccount
} from "./shared-cluster-client-own-pod.mjs";
import {
  loadAsWritten
} from "./shared-cluster-client-stream.mjs";
import {
  hostOf,
  inRange,
  isLoopback
} from "./shared-cluster-client-kubeconfig-proxy.mjs";
import {
  LARGEST_FILE,
  TOO_LARGE,
  legacyHookDecode
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  UsageError
} from "./shared-cluster-client-answer.mjs";
import {
  runOf
} from "./shared-diagnostics-rank.mjs";

// src/cluster/client/kubeconfig/locate.ts
var homeOf = (env) => env.HOME || env.USERPROFILE || homedir();
function splitPaths(list) {
  const paths = list.split(delimiter).filter(Boolean);
  return [...new Set(paths.map((path) => resolve(path)))];
}
function asContent(given) {
  if (/^[\w+/\s-]+[=\s]*$/.test(given.replace(/\s+/g, ""))) {
    const decoded = legacyHookDecode(Buffer.from(given, "base64"));
    if (/apiVersion|clusters|contexts|users/.test(decoded)) return decoded;
  }
  return /\n|^\{|: /.test(given.trim()) ? given : void 0;
}
function locateGiven(given, env) {
  if (given.length > LARGEST_FILE) throw new UsageError(`Cannot read the kubeconfig given: ${TOO_LARGE}.`);
  const path = given.trim().replace(/^(~|\$HOME|\$\{HOME\})(?=[\\/])/, () => homeOf(env));
  if (existsSync(path)) return { files: [resolve(path)] };
  const content = asContent(given);
  if (content !== void 0) return { content };
  const files = splitPaths(path);
  if (files.some(existsSync)) return { files };
  const isPlainPath = path.length < 256 && /[\\/]|\.\w{1,10}$|config$/.test(path) && !/[A-Za-z0-9+=]{32}/.test(path);
  throw new UsageError(
    isPlainPath ? `Cannot read the kubeconfig ${resolve(path)}: there is no such file.` : "The kubeconfig given is neither the path of a file nor the content of a kubeconfig, plain or in base64."
  );
}
var defaultFiles = (env) => env.KUBECONFIG ? splitPaths(env.KUBECONFIG) : [join(homeOf(env), ".kube", "config")];
function locateKubeconfig(given, env) {
  if (given?.trim()) return locateGiven(given, env);
  const files = defaultFiles(env);
  if (files.some(existsSync)) return { files };
  const hint = hasPodAccount(env) ? " To use the ServiceAccount of this pod, set in-cluster." : "";
  if (!env.KUBECONFIG)
    throw new UsageError(`No kubeconfig: KUBECONFIG is not set and ${files[0]} does not exist.${hint}`);
  throw new UsageError(
    asContent(env.KUBECONFIG) === void 0 ? `No kubeconfig: KUBECONFIG names no file that exists (${files.join(", ")}).${hint}` : 'No kubeconfig: KUBECONFIG holds content where paths belong. Pass content as the "kubeconfig" setting.'
  );
}

// src/cluster/local-cluster.ts
var [RESTART_MS, TUNNEL_MS] = [1e4, 6e4];
var OWN_MS = 2e3;
var isLocal = (server) => isLoopback(server) || /^(0\.0\.0\.0|\[::\])$/.test(new URL(server).hostname);
var BRIDGE = /^(docker|br-|podman|cni-podman|virbr)/;
function isOnThisMachine({ server, cluster }, interfaces = networkInterfaces()) {
  const host = hostOf(new URL(server));
  const isOnBridge = Object.entries(interfaces).some(
    ([name, addresses = []]) => BRIDGE.test(name) && addresses.some(({ address, cidr }) => inRange(host, address, cidr?.split("/")[1]))
  );
  return !cluster["proxy-url"] && (isLocal(server) || isOnBridge);
}
var isThrowaway = (context) => /^(kind-|k3d-|minikube$)/.test(context);
function wasTakenOut(files, { context }, isJobs) {
  try {
    const { contexts, currentContext } = loadAsWritten({ files });
    return files.some(existsSync2) && !contexts.has(context) && (isJobs || !currentContext);
  } catch {
    return false;
  }
}
function patienceWith(pin, { extraFiles = [], isOwnCluster }, isRefused) {
  if (!isOwnCluster && !(isRefused && isLocal(pin.server))) return void 0;
  const isDeleted = isOwnCluster || isThrowaway(pin.context);
  if ([pin.files, extraFiles].some((files) => wasTakenOut(files, pin, isDeleted))) return { ms: 0, isDeleted: true };
  return { ms: isOwnCluster ? OWN_MS : isDeleted ? RESTART_MS : TUNNEL_MS, isDeleted };
}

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
  bundleReport,
  asContent,
  defaultFiles,
  locateKubeconfig,
  OWN_MS,
  isLocal,
  isOnThisMachine,
  isThrowaway,
  patienceWith
};
