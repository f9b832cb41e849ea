import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { existsSync } = require("node:fs");
const { homedir } = require("node:os");
const { delimiter, join, resolve } = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { existsSync: existsSync2 } = require("node:fs");
const { existsSync: existsSync3, mkdirSync, readdirSync, rmSync, writeFileSync } = require("node:fs");
const { join: join2 } = require("node:path");
import {
  connectTarget,
  identify,
  isUntrusted
} from "./shared-cluster-connect-target.mjs";
import {
  count,
  namesText,
  warning
} from "./shared-report-render-document.mjs";
import {
  hasPodAccount
} from "./shared-cluster-client-own-pod.mjs";
import {
  NO_CREDENTIALS,
  expiryOf,
  loadAsWritten,
  loadKubeconfig,
  oidcConfigOf
} from "./shared-cluster-client-stream.mjs";
import {
  isLoopback
} from "./shared-cluster-client-kubeconfig-proxy.mjs";
import {
  credentialsIn
} from "./shared-cluster-client-kubeconfig-model.mjs";
import {
  LARGEST_FILE,
  TOO_LARGE,
  legacyHookDecode,
  selectTarget
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  isNamespaceName,
  readStoredFile,
  reportParts
} from "./shared-inventory-needs-taken-along.mjs";
import {
  array,
  check,
  handOver,
  isTransient,
  isoTimestamp,
  object,
  pipe,
  string
} from "./shared-cluster-client-retry.mjs";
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
function locateKubeconfig(given, env) {
  if (given?.trim()) return locateGiven(given, env);
  const files = env.KUBECONFIG ? splitPaths(env.KUBECONFIG) : [join(homeOf(env), ".kube", "config")];
  if (files.some(existsSync)) return { files };
  const hint = hasPodAccount(env) ? " To use the ServiceAccount of this pod, set in-cluster." : "";
  if (!env.KUBECONFIG)
    throw new UsageError(`No kubeconfig: KUBECONFIG is not set and ${files[0]} does not exist.${hint}`);
  throw new UsageError(
    asContent(env.KUBECONFIG) === void 0 ? `No kubeconfig: KUBECONFIG names no file that exists (${files.join(", ")}).${hint}` : 'No kubeconfig: KUBECONFIG holds content where paths belong. Pass content as the "kubeconfig" setting.'
  );
}

// src/cluster/connect-again.ts

// src/cluster/local-cluster.ts
var [RESTART_MS, TUNNEL_MS] = [1e4, 6e4];
var isLocal = (server) => isLoopback(server) || /^(0\.0\.0\.0|\[::\])$/.test(new URL(server).hostname);
function wasTakenOut(files, { context }, isThrowaway) {
  try {
    const { contexts, currentContext } = loadAsWritten({ files });
    return files.some(existsSync2) && !contexts.has(context) && (isThrowaway || !currentContext);
  } catch {
    return false;
  }
}
function patienceWith(pin, extraFiles) {
  const isThrowaway = /^(kind-|k3d-|minikube$)/.test(pin.context);
  if ([pin.files, extraFiles].some((files) => wasTakenOut(files, pin, isThrowaway))) return { ms: 0, isDeleted: true };
  return { ms: isThrowaway ? RESTART_MS : TUNNEL_MS, isDeleted: isThrowaway };
}

// src/cluster/connect-again.ts
var WARM_UP_MS = 3e3;
var PAUSE_MS = 250;
function unlessUnusable(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof UsageError) return void 0;
    throw error;
  }
}
function* candidates(pin, { choice = {}, env, secrets, extraFiles = [] }) {
  const isChosen = choice.kubeconfig || choice.context;
  const places = [
    [() => isChosen ? locateKubeconfig(choice.kubeconfig, env) : void 0, choice.context],
    [() => ({ files: pin.files })],
    ...extraFiles.map((file) => [() => ({ files: [file] })]),
    [() => locateKubeconfig(void 0, env)],
    [() => ({ files: [pin.snapshot] })]
  ];
  const seen = /* @__PURE__ */ new Set();
  for (const [locate, chosenContext] of places) {
    const source = unlessUnusable(locate);
    const config = source && unlessUnusable(() => loadKubeconfig(source));
    if (!source || !config) continue;
    credentialsIn(config).forEach(secrets.hold);
    for (const context of chosenContext ? [chosenContext] : [pin.context, config.currentContext]) {
      const target = unlessUnusable(() => selectTarget(config, context));
      const key = JSON.stringify([target?.cluster, target?.user]);
      if (target?.server !== pin.server || seen.has(key)) continue;
      seen.add(key);
      yield { target, source };
    }
  }
}
function* freshestFirst(all) {
  const expiry = ({ target }) => Math.min(expiryOf(oidcConfigOf(target.user)?.["id-token"]), Number.MAX_VALUE);
  for (const one of all)
    yield* oidcConfigOf(one.target.user) ? [one, ...all].sort((a, b) => expiry(b) - expiry(a)) : [one];
}
var mayPass = (failure) => isTransient(failure) || failure.status >= 500 || ["ABORT_ERR", "ENOTFOUND"].includes(failure.code ?? "");
async function tryCandidates(pin, options, signal) {
  let unverified;
  let down;
  let denial;
  let hasNewAuthority = false;
  const deadRoutes = /* @__PURE__ */ new Set();
  for (const way of freshestFirst(candidates(pin, options))) {
    const proxy = way.target.cluster["proxy-url"];
    if (deadRoutes.has(proxy)) continue;
    let api;
    try {
      ({ api } = await connectTarget(way, options));
    } catch (error) {
      denial ??= error.message;
      continue;
    }
    const identity = await identify(api, signal);
    if (identity.kind === "known" && (identity.uid || !pin.uid)) {
      unverified?.api.close();
      if (!pin.uid || identity.uid === pin.uid) return { kind: "connected", api, ...way };
      api.close();
      return { kind: "replaced" };
    }
    if (identity.kind === "known" && !unverified) unverified = { api, ...way };
    else api.close();
    if (identity.kind === "known") continue;
    const { failure } = identity;
    if (mayPass(failure)) {
      deadRoutes.add(proxy);
      down ??= { kind: "down", failure, isRefused: failure.code === "ECONNREFUSED" && !proxy };
    }
    hasNewAuthority ||= isUntrusted(failure);
    const isLogin = identity.kind === "rejected" || failure.code === NO_CREDENTIALS;
    const advice = isLogin ? '. If the login has expired, log in again and add a step with "mode: finish"' : "";
    denial ??= failure.message.replace(/\.$/, "") + advice;
  }
  if (unverified && !hasNewAuthority) return { kind: "unverified", ...unverified };
  unverified?.api.close();
  if (hasNewAuthority && (unverified || isLocal(pin.server))) return { kind: "replaced" };
  return down ?? { kind: "denied", message: denial ?? "no kubeconfig for it is left" };
}
async function reconnect(pin, options) {
  const expiry = AbortSignal.timeout(Math.min(Math.max(Math.ceil(options.deadline - Date.now()), 1e3), 2 ** 31 - 1));
  const signal = options.signal ? AbortSignal.any([expiry, options.signal]) : expiry;
  const cluster = `The cluster at ${pin.server}`;
  let outage;
  for (; ; ) {
    const startedAt = Date.now();
    const round = await tryCandidates(pin, options, signal);
    const isWarmingUp = outage && Date.now() < outage.at + WARM_UP_MS && !signal.aborted;
    if (round.kind === "replaced") {
      const kind = isLocal(pin.server) ? "gone" : "swapped";
      return { kind, message: `${cluster} is not the one this job started with.` };
    }
    if (round.kind === "connected" || round.kind === "unverified" && !isWarmingUp) {
      return { ...round, kind: "connected" };
    }
    if (round.kind === "unverified") round.api.close();
    if (round.kind === "denied" && !isWarmingUp) {
      return { kind: "unreachable", message: `${cluster} cannot be used: ${round.message.replace(/\.$/, "")}.` };
    }
    if (round.kind === "down") {
      if (!outage || !signal.aborted) {
        const refusedSince2 = round.isRefused ? outage?.refusedSince ?? startedAt : void 0;
        outage = { at: Date.now(), failure: round.failure, refusedSince: refusedSince2 };
      }
      const { refusedSince, failure } = outage;
      const patience = refusedSince && isLocal(pin.server) ? patienceWith(pin, options.extraFiles ?? []) : void 0;
      if (refusedSince && patience && (expiry.aborted || Date.now() >= refusedSince + patience.ms)) {
        return patience.isDeleted ? { kind: "gone", message: `${cluster} is gone: nothing listens there any more.` } : { kind: "away", message: `${cluster} refuses connections, as when a tunnel to it has been closed.` };
      }
      if (signal.aborted) return { kind: "unreachable", message: `${cluster} cannot be reached: ${failure.message}.` };
    }
    await sleep(PAUSE_MS, void 0, { signal }).catch(() => {
    });
  }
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

// src/during-job/saved-evidence.ts
var MOST_KEPT = 50;
var FILE = "evidence.json";
var EVIDENCE = object({
  name: pipe(string(), check(isNamespaceName)),
  at: pipe(string(), isoTimestamp()),
  diagnostics: reportParts(),
  /** For the bundle: paths below the namespace's name, beside this file, and what is missing from them. */
  files: array(string()),
  cut: array(string())
});
var rootOf = (jobDirectory) => join2(jobDirectory, "evidence");
var evidenceDirectory = (jobDirectory, { name, at }) => join2(rootOf(jobDirectory), `${at.replace(/[-:]/g, "")}-${name}`);
function directoriesIn(jobDirectory) {
  const root = rootOf(jobDirectory);
  return (existsSync3(root) ? readdirSync(root).sort() : []).map((name) => join2(root, name));
}
function saveEvidence(jobDirectory, evidence) {
  const directory = evidenceDirectory(jobDirectory, evidence);
  mkdirSync(directory, { recursive: true, mode: 448 });
  writeFileSync(join2(directory, FILE), JSON.stringify(evidence), {
    mode: 384
  });
  for (const old of directoriesIn(jobDirectory).slice(0, -MOST_KEPT)) rmSync(old, { recursive: true, force: true });
  handOver(rootOf(jobDirectory));
}
function readEvidence(jobDirectory) {
  return directoriesIn(jobDirectory).reverse().flatMap((directory) => readStoredFile(join2(directory, FILE), EVIDENCE) ?? []);
}
var removeEvidence = (jobDirectory) => rmSync(rootOf(jobDirectory), { recursive: true, force: true });

export {
  diagnosisReport,
  gapNotes,
  bundleReport,
  asContent,
  locateKubeconfig,
  reconnect,
  MOST_KEPT,
  evidenceDirectory,
  saveEvidence,
  readEvidence,
  removeEvidence
};
