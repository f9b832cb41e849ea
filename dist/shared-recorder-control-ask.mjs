import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const { uptime } = require("node:os");
const { basename } = require("node:path");
const { once } = require("node:events");
const { existsSync, readFileSync } = require("node:fs");
const https = require("node:https");
const { json } = require("node:stream/consumers");
import {
  appendEntry,
  readJournal
} from "./shared-store-journal.mjs";
import {
  isRunning
} from "./shared-recorder-control-lifetime.mjs";
import {
  readJobs
} from "./shared-store-job-file.mjs";
import {
  CLEANUPS,
  SCOPES,
  mergeProtections
} from "./shared-settings-settings.mjs";
import {
  CONTACT,
  QUESTION_PREFIX,
  recorderFiles
} from "./shared-recorder-control-files.mjs";
import {
  parse
} from "./shared-valibot.mjs";
import {
  NAMESPACES,
  keyOfName
} from "./shared-cluster-resources-metadata.mjs";

// src/store/related-jobs.ts
var isSameCluster = (a, b) => a.uid && b.uid ? a.uid === b.uid : a.server === b.server;
function relatedJobs(cluster, env, own) {
  const id = own?.id ?? env.KUBE_TEARDOWN_ID;
  const others = id ? readJobs(env).jobs.filter(({ directory }) => directory !== own?.directory) : [];
  const all = own ? [own, ...others] : others;
  const chain = /* @__PURE__ */ new Set([id, ...all.flatMap((job) => job.id === id && job.within || [])]);
  return all.filter(
    (job) => [job.id, ...job.within ?? []].some((one) => chain.has(one)) && isSameCluster(job.pin, cluster)
  );
}
function settingsOf(job) {
  const all = [job.settings, ...readJournal(job).policies];
  return {
    ...job.settings,
    ...mergeProtections(...all),
    cleanup: CLEANUPS.findLast((one) => all.some(({ cleanup }) => cleanup === one)) ?? job.settings.cleanup,
    scope: SCOPES.find((one) => all.some(({ scope }) => scope === one)) ?? job.settings.scope
  };
}
var withProtectionsOf = (related, settings) => ({
  ...settings,
  ...mergeProtections(...related.map(settingsOf), settings)
});
function addPolicy(jobs, given) {
  const policy = { ...mergeProtections(given), cleanup: given.cleanup, scope: given.scope };
  for (const job of jobs) {
    const known = settingsOf(job);
    const isNews = Object.entries(policy).some(
      ([key, value]) => [value ?? []].flat().some((one) => ![known[key]].flat().includes(one))
    );
    if (isNews) appendEntry(job.directory, { policy });
  }
}
function inheritDeletes(job, related) {
  const all = related.flatMap((other) => readJournal(other).deleted);
  for (const deleted of new Map(all.map((name) => [keyOfName(name), name])).values())
    appendEntry(job.directory, { deleted });
}
function policyOfStep(cluster, given, env, isLooking = false) {
  const related = relatedJobs(cluster, env);
  if (!isLooking) addPolicy(related, mergeProtections(given));
  return { related, settings: withProtectionsOf(related, given) };
}

// src/store/remaining.ts
var isSettled = (outcome) => outcome === "deleted" || outcome === "kept";
function untouchedIn(journal, scope, handled = /* @__PURE__ */ new Set(), claimed = []) {
  const latest = new Map(journal.namespaces.values().map((namespace) => [namespace.name, namespace]));
  const isDue = ({ uid, namespace }) => scope === "created" && !latest.has(namespace) && !claimed.includes(namespace) && !isSettled(journal.outcomes?.get(uid)) && !handled.has(uid);
  return {
    namespaces: [...latest.values()].filter(({ uid }) => !journal.outcomes?.has(uid) && !handled.has(uid)),
    objects: [...journal.objects.values()].filter(isDue)
  };
}
function isFinished(journal, scope) {
  const { namespaces, objects } = untouchedIn(journal, scope);
  const isAnyBlocked = journal.outcomes?.values().some((outcome) => outcome === "blocked") ?? true;
  return !isAnyBlocked && namespaces.length + objects.length === 0;
}
var wasLeftUnfinished = ({ begun, outcomes = /* @__PURE__ */ new Map() }) => begun.keys().some((uid) => !outcomes.has(uid)) || !outcomes.values().every(isSettled);
var holdsIn = ({
  holding,
  outcomes
}) => [...holding.values()].filter(({ uid }) => !isSettled(outcomes?.get(uid)));
var heldNamespaces = (journal) => holdsIn(journal).flatMap(({ resource, name }) => resource === NAMESPACES.name ? [name] : []);
var markerOf = (job, { isRecorded, tookOver }) => ({
  ...job,
  isRecorded: isRecorded && tookOver.length === 0
});
function remainingOf(job, journal, round) {
  const { claimed, followers = [], handled = /* @__PURE__ */ new Set(), isLast, kept } = round;
  const { scope } = job.settings;
  const outcomeOf = (uid) => journal.outcomes?.get(uid);
  const isDue = ({ uid, seen }) => !handled.has(uid) && (!outcomeOf(uid) || seen !== void 0 && (!isLast || outcomeOf(uid) === "kept"));
  const [due, others] = [claimed.filter(isDue), claimed.filter((entry) => !isDue(entry))];
  const isRetry = due.some(({ uid }) => outcomeOf(uid) === "blocked");
  const byUid = new Map(
    journal.objects.entries().map(([uid, object]) => [uid, { ...object, source: "recorder" }])
  );
  for (const follower of followers)
    byUid.set(follower.uid, { ...byUid.get(follower.uid), ...follower, pointsAt: byUid.get(follower.uid)?.pointsAt });
  const isResumed = handled.size === 0 && !kept && scope !== "namespaces" && wasLeftUnfinished(journal);
  const gone = isResumed ? others.filter(({ seen }) => !seen) : [];
  const marker = markerOf(job, journal);
  return {
    ...mergeProtections(job.settings),
    ...{ scope, kept, marker, isRecorded: marker.isRecorded === true },
    namespaces: [...due, ...gone.map((entry) => ({ ...entry, source: "earlier" }))],
    others: others.filter((entry) => !gone.includes(entry)).map(({ name }) => name),
    holds: heldNamespaces(journal),
    objects: [...byUid.values()].filter(({ uid }) => !handled.has(uid) && (isRetry || !isSettled(outcomeOf(uid)))),
    wasThere: journal.wasThere,
    created: journal.created,
    since: Math.min(job.startedAt, ...journal.tookOver.map(({ since }) => since)),
    isAwaitingNamespace: others.some(({ uid, seen }) => seen && outcomeOf(uid) === "blocked")
  };
}

// src/recorder/activity/processes.ts
var TICK_MS = 10;
var digest = (...parts) => createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 22);
function startTimeOf(pid) {
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? void 0 : fields[19];
  } catch (error) {
    if (["ENOENT", "ESRCH"].includes(error.code ?? "")) return void 0;
    throw error;
  }
}
var timeOf = (startTime) => Date.now() - uptime() * 1e3 + Number(startTime) * TICK_MS;
function startOf(pid) {
  const startTime = pid && startTimeOf(pid);
  return startTime ? timeOf(startTime) : void 0;
}
function hasEnded({ pid, startTime }) {
  try {
    return startTimeOf(pid) !== startTime;
  } catch {
    return false;
  }
}
async function socketInode(clientPort, serverPort) {
  const address = (port) => `\\w*(?:0100007F|7F000001):${port.toString(16).toUpperCase().padStart(4, "0")}`;
  const row = new RegExp(`: ${address(clientPort)} ${address(serverPort)}(?: +\\S+){6} +([1-9]\\d*)`);
  for (const table of ["tcp", "tcp6"]) {
    const inode = row.exec(await fs.promises.readFile(`/proc/net/${table}`, "latin1"))?.[1];
    if (inode) return inode;
  }
  return void 0;
}
async function holdsSocket(pid, ...inodes) {
  const descriptors = await fs.promises.readdir(`/proc/${pid}/fd`).catch(() => []);
  const links = await Promise.all(
    descriptors.map((fd) => fs.promises.readlink(`/proc/${pid}/fd/${fd}`).catch(() => ""))
  );
  return inodes.some((inode) => links.includes(`socket:[${inode}]`));
}
async function describe(pid, only) {
  const words = (await fs.promises.readFile(`/proc/${pid}/cmdline`, "utf8")).split("\0").filter(Boolean);
  const [path, ...args] = words.length === 1 ? words[0]?.split(" ") ?? [] : words;
  const program = path && digest(basename(path), args);
  const startTime = program && (only?.has(program) ?? true) && startTimeOf(pid);
  if (!path || !program || !startTime) return void 0;
  const variables = (await fs.promises.readFile(`/proc/${pid}/environ`, "utf8").catch(() => "")).split("\0");
  const kubeconfig = digest(variables.find((one) => one.startsWith("KUBECONFIG=")));
  const name = basename(path).replace(/\s.*/s, "");
  return { pid, startTime, name, program, kubeconfig };
}
var otherPids = async () => (await fs.promises.readdir("/proc")).map(Number).filter((pid) => pid > 0 && pid !== process.pid);
async function findRunning(programs) {
  const running = [];
  for (const pid of programs.size > 0 ? await otherPids().catch(() => []) : []) {
    const found = await describe(pid, programs).catch(() => void 0);
    if (found) running.push({ ...found, startedAt: timeOf(found.startTime) });
  }
  return running;
}
async function findProcess(clientPort, serverPort, likelyPids) {
  try {
    const inode = await socketInode(clientPort, serverPort);
    if (!inode) return void 0;
    for (const pid of likelyPids) if (await holdsSocket(pid, inode)) return await describe(pid);
    const pids = await otherPids();
    for (const pid of pids.sort((a, b) => b - a)) if (await holdsSocket(pid, inode)) return await describe(pid);
  } catch {
  }
  return void 0;
}
async function findConnected(port, variables) {
  const row = new RegExp(
    `: \\S+ \\w+:${port.toString(16).toUpperCase().padStart(4, "0")} 01(?: +\\S+){5} +([1-9]\\d*)`,
    "g"
  );
  const read = (path) => fs.promises.readFile(`/proc/${path}`, "latin1").catch(() => "");
  const inodes = [...(await Promise.all(["net/tcp", "net/tcp6"].map(read))).join().matchAll(row)].map(
    ([, inode = ""]) => inode
  );
  const found = (await otherPids().catch(() => [])).map(async (pid) => {
    const isJobs = (await read(`${pid}/environ`)).split("\0").some((variable) => variables.includes(variable));
    const known = isJobs && await holdsSocket(pid, ...inodes) && await describe(pid).catch(() => void 0);
    return known ? [{ ...known, startedAt: timeOf(known.startTime), words: (await read(`${pid}/cmdline`)).split("\0") }] : [];
  });
  return (await Promise.all(found)).flat();
}

// src/recorder/control/ask.ts
var ANSWER_MS = 3e3;
var agent = new https.Agent({ keepAlive: true });
async function ask(directory, question, signal) {
  const files = recorderFiles(directory);
  let pid;
  try {
    pid = Number(readFileSync(files.pidFile, "utf8"));
    const { port, certificate, key } = parse(CONTACT, JSON.parse(readFileSync(files.contact, "utf8")));
    const request = https.get(`https://127.0.0.1:${port}${QUESTION_PREFIX}${question}`, {
      agent,
      ca: certificate,
      headers: { authorization: `Bearer ${key}` },
      signal: AbortSignal.any([signal, AbortSignal.timeout(ANSWER_MS)])
    });
    const [answer] = await once(
      request.on("error", () => {
      }),
      "response"
    );
    const value = await json(answer);
    if (answer.statusCode !== 200) throw new Error(`status ${answer.statusCode}`);
    return { ok: true, value };
  } catch (error) {
    const { code = "", message } = error;
    const isAbsent = ["ENOENT", "ECONNREFUSED"].includes(code) || pid !== void 0 && !isRunning(pid);
    if (isAbsent) return { ok: true, value: void 0 };
    return { ok: false, failure: { status: 0, code, message: `the recorder did not answer: ${message}` } };
  }
}
function recorderClientOf({ directory }) {
  if (!existsSync(recorderFiles(directory).original)) return void 0;
  return async (signal) => {
    const answer = await ask(directory, "testimony", signal);
    const nothing = { clients: [], isComplete: !existsSync(recorderFiles(directory).pidFile) };
    return answer.ok ? { ok: true, value: answer.value ?? nothing } : answer;
  };
}
async function announceEnding(directory, signal) {
  const answer = await ask(directory, "ending", signal);
  return answer.ok ? answer.value : void 0;
}
async function awaitCreates(directory, signal) {
  const answer = await ask(directory, "claims", signal);
  return answer.ok ? answer.value : void 0;
}
async function askToShareTokens(directory, signal) {
  const answer = await ask(directory, "tokens", signal);
  return answer.ok && answer.value === void 0 ? "no-recorder" : "asked";
}

export {
  digest,
  startOf,
  hasEnded,
  findRunning,
  findProcess,
  findConnected,
  recorderClientOf,
  announceEnding,
  awaitCreates,
  askToShareTokens,
  untouchedIn,
  isFinished,
  wasLeftUnfinished,
  holdsIn,
  heldNamespaces,
  markerOf,
  remainingOf,
  isSameCluster,
  relatedJobs,
  settingsOf,
  withProtectionsOf,
  addPolicy,
  inheritDeletes,
  policyOfStep
};
