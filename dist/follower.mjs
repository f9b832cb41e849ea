import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { existsSync: existsSync4, lstatSync: lstatSync2, rmSync } = require("node:fs");
const { existsSync, lstatSync, readFileSync, statSync, writeFileSync } = require("node:fs");
const { dirname } = require("node:path");
const { isDeepStrictEqual } = require("node:util");
const { existsSync: existsSync2 } = require("node:fs");
const { connect } = require("node:net");
const { once } = require("node:events");
const { mkdirSync } = require("node:fs");
const { createServer } = require("node:net");
const { existsSync: existsSync3, readdirSync, readFileSync: readFileSync2, statSync: statSync2 } = require("node:fs");
const { delimiter, dirname: dirname2, join } = require("node:path");
const { watch } = require("node:fs");
const { dirname: dirname3 } = require("node:path");
import {
  launchRecorder,
  readPlan,
  savePlan,
  withDetour
} from "./shared-recorder-control-own-contexts.mjs";
import {
  arrivalIn
} from "./shared-recorder-control-arrival.mjs";
import "./shared-recorder-control-control.mjs";
import "./shared-report-model.mjs";
import {
  defaultFiles,
  isOnThisMachine,
  isThrowaway
} from "./shared-cluster-local-cluster.mjs";
import "./shared-cluster-client-own-pod.mjs";
import "./shared-cluster-connect-target.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import {
  identityOf
} from "./shared-recorder-control-identity.mjs";
import {
  digestsOf,
  withSameChanges
} from "./shared-cluster-client-kubeconfig-digests.mjs";
import {
  isSameConnection,
  jobsOf,
  loadTracking,
  loginKey,
  newJobDirectory
} from "./shared-cluster-client-kubeconfig-same-target.mjs";
import {
  LONGEST_IDLE_MS,
  jobEnd,
  stopProcess
} from "./shared-recorder-control-lifetime.mjs";
import "./shared-cluster-client-exec-info.mjs";
import {
  isExported,
  linkExported,
  loadIfValid,
  pathsIn,
  undoDetour
} from "./shared-recorder-control-exported.mjs";
import "./shared-store-stored-file.mjs";
import {
  collectGarbageSooner,
  tuneForWorkload
} from "./shared-cli-v8-flags.mjs";
import {
  removeJobFiles
} from "./shared-store-job-file.mjs";
import {
  bypassRecorders,
  loadAsWritten
} from "./shared-cluster-client-stream.mjs";
import {
  stampOf
} from "./shared-cluster-client-kubeconfig-proxy.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import {
  findTarget,
  selectTarget,
  writeKubeconfig
} from "./shared-cluster-client-kubeconfig-target.mjs";
import "./shared-js-yaml.mjs";
import {
  isRecording
} from "./shared-settings-settings.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-resources-namespaces.mjs";
import "./shared-p-limit.mjs";
import "./shared-cluster-client-answer.mjs";
import {
  handOver
} from "./shared-store-runner-files.mjs";
import {
  leaveMark,
  recorderFiles
} from "./shared-recorder-control-files.mjs";
import "./shared-valibot.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/cli/outlive-errors.ts
function outliveErrors() {
  process.on("uncaughtException", () => {
  });
}

// src/follower/follow.ts

// src/follower/exported-kubeconfig.ts
var differs = (a, b) => !isDeepStrictEqual(digestsOf(a), digestsOf(b));
function loadWhole(files) {
  const isBusy = (file) => statSync(file, { throwIfNoEntry: false })?.size === 0 || existsSync(`${file}.lock`);
  try {
    return files.some(isBusy) ? void 0 : loadAsWritten({ files });
  } catch {
    return void 0;
  }
}
function contextsOf({ plan, target, isReachedBy }, config) {
  return [...config.contexts.keys()].filter((name) => {
    const other = findTarget(config, name);
    return other && isSameConnection(other, target) && (isReachedBy(other) ?? (plan.ownContexts.includes(name) || name === config.currentContext));
  });
}
function addLogins({ original }, config, contexts) {
  const known = loadAsWritten({ files: [original] });
  const before = digestsOf(known);
  for (const { cluster = "", user = "" } of contexts.map((name) => config.contexts.get(name) ?? {})) {
    known.clusters.set(cluster, config.clusters.get(cluster) ?? {});
    known.users.set(user, config.users.get(user) ?? {});
  }
  if (!isDeepStrictEqual(digestsOf(known), before)) writeKubeconfig(original, known);
}
var isServing = (directory) => existsSync(recorderFiles(directory).pidFile) || !existsSync(recorderFiles(directory).route);
function keepExported({ directory, files, seen }) {
  const { exported } = recorderFiles(directory);
  let before = seen;
  const wasLink = !existsSync(recorderFiles(directory).original);
  let isLink = wasLink;
  function linkAgain([file]) {
    if (file && differs(loadIfValid([exported]), loadIfValid([file])))
      writeFileSync(file, readFileSync(exported), { mode: 384 });
    isLink = linkExported(directory, files);
  }
  return (recorded) => {
    const stats = lstatSync(exported, { throwIfNoEntry: false });
    if (isLink && stats?.isFile()) linkAgain(files);
    if (!stats) return;
    const stamp = stampOf(exported);
    const [written, own] = [loadWhole([exported]), files.length > 0 ? loadWhole(files) : void 0];
    if (!written) return;
    const theirs = own && bypassRecorders(own);
    const bypassed = recorded.reduce((rest, { plan }) => bypassRecorders(rest, plan.original), written);
    const direct = theirs && (isLink ? theirs : withSameChanges(bypassed, before, theirs));
    let config = direct ?? bypassed;
    for (const cluster of recorded.filter(({ plan }) => isServing(dirname(plan.original)))) {
      const ownContexts = contextsOf(cluster, config);
      addLogins(cluster.plan, config, ownContexts);
      if (ownContexts.length > 0) config = withDetour(config, { ...cluster.plan, ownContexts });
    }
    if (stampOf(exported) !== stamp) return;
    if (differs(config, written)) {
      writeKubeconfig(exported, config);
      handOver(exported);
      isLink = false;
      if (wasLink && config === direct && differs(bypassed, written)) linkAgain(files);
    }
    if (theirs) before = digestsOf(theirs);
  };
}

// src/follower/keep-recorder.ts
var MOST_RESTARTS = 10;
function whileListening(port) {
  let wasConnected = false;
  const socket = connect(port, "127.0.0.1", () => {
    wasConnected = true;
  });
  return new Promise(
    (resolve) => socket.on("error", () => {
    }).on("close", () => resolve(wasConnected)).resume()
  );
}
async function keepRecorder(directory, port, env) {
  const { pidFile, stopped } = recorderFiles(directory);
  for (let restarts = 0; restarts < MOST_RESTARTS; ) {
    const wasListening = await whileListening(port);
    if (!existsSync2(pidFile) || existsSync2(stopped)) return;
    if (wasListening) continue;
    restarts++;
    await launchRecorder(directory, env());
  }
  undoDetour(directory);
}

// src/follower/record-ahead.ts
var TOKEN_PLUGIN = /(^|[\\/])(aws|aws-iam-authenticator|gke-gcloud-auth-plugin|gcloud|kubelogin|doctl|oci)$/;
function isWorthRecordingAhead(target, { settings }) {
  const mayBeOwn = settings.cluster === "auto" ? isThrowaway(target.context) && isOnThisMachine(target) : settings.cluster === "own";
  const { exec } = target.user;
  return isRecording(settings, mayBeOwn) && (!exec || TOKEN_PLUGIN.test(exec.command ?? ""));
}
async function recordAhead(directory, { config, target }, { secret = "" }, env, lead) {
  const [{ original, held }, { context, server }] = [recorderFiles(directory), target];
  const { authority } = await identityOf(directory);
  const door = createServer().listen(0, "127.0.0.1");
  await once(door, "listening");
  const recorder = { port: door.address().port, certificate: authority };
  const plan = { context, server, usesCertificate: false, recorder, secret, original, ownContexts: [context] };
  mkdirSync(directory, { recursive: true, mode: 448 });
  writeKubeconfig(original, { ...config, currentContext: context });
  lead(plan);
  leaveMark(held);
  savePlan(directory, plan);
  await launchRecorder(directory, env, door);
}

// src/follower/runner-variables.ts
var ENTRY = /^([^=\n]+?)(?:<<(.+)\r?\n([\s\S]*?)\r?\n\2|=(.*?))\r?$/gm;
function followVariables(first, since) {
  const [env, folder, sizes] = [{ ...first }, dirname2(first.GITHUB_ENV ?? ""), /* @__PURE__ */ new Map()];
  return () => {
    const files = (first.GITHUB_ENV && existsSync3(folder) ? readdirSync(folder) : []).filter((name) => /^(set_env|add_path)_/.test(name)).flatMap((name) => {
      const stats = statSync2(join(folder, name), { throwIfNoEntry: false });
      return stats && stats.mtimeMs >= since && stats.size > (sizes.get(name) ?? 0) ? [{ name, stats }] : [];
    });
    for (const { name, stats } of files.sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs)) {
      sizes.set(name, stats.size);
      const text = readFileSync2(join(folder, name), "utf8");
      if (name.startsWith("add_path"))
        env.PATH = [...text.split(/\r?\n/).filter(Boolean).reverse(), env.PATH].join(delimiter);
      else for (const [, key = "", , block, line] of text.matchAll(ENTRY)) env[key] = block ?? line;
    }
    return env;
  };
}

// src/follower/watch-files.ts
var POLL_MS = 1e3;
function watchFiles(files, onChange) {
  const watched = /* @__PURE__ */ new Set();
  function look() {
    for (const directory of new Set(files().map((file) => dirname3(file))).difference(watched)) {
      try {
        watch(directory, look).on("error", () => watched.delete(directory));
        watched.add(directory);
      } catch {
      }
    }
    onChange();
  }
  setInterval(look, POLL_MS);
  look();
}

// src/follower/follow.ts
var [FIRST_RETRY_MS, LAST_RETRY_MS] = [250, 15e3];
var LAST_TAKE_UP_MS = 2e3;
var keyOf = (target) => JSON.stringify([target.server, target.cluster, loginKey(target)]);
async function follow(tracking, first, greet) {
  const { exported, follower, followerAsked, followerStopped } = recorderFiles(tracking.directory);
  const [variables, syncExported, stop] = [
    followVariables(first, tracking.stepAt),
    keepExported(tracking),
    new AbortController()
  ];
  const [reached, ahead] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  const [recorders, followed] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Set()];
  let [seen, retry] = ["", { at: Infinity, ms: FIRST_RETRY_MS }];
  let isOver = false;
  let takingUp;
  const sync = () => syncExported([...recorders.values()]);
  const keep = (directory, { recorder }) => keepRecorder(directory, recorder.port, variables).catch(() => {
  }).finally(() => recorders.delete(directory));
  function keepEvidence(job) {
    const { diagnostics, failOn } = job.settings;
    if (diagnostics === "never" && !failOn.includes("restarted")) return;
    import("./late-evidence-follow-cluster.mjs").then(({ followCluster }) => followCluster(job, variables(), stop.signal)).catch(() => {
    });
  }
  function adopt(job) {
    const { directory, settings } = job;
    if (!followed.has(directory)) keepEvidence(job);
    const plan = !followed.has(directory) && settings.record && readPlan(directory);
    followed.add(directory);
    if (!plan) return;
    const isReachedBy = (login) => reached.has(keyOf(login)) ? reached.get(keyOf(login)) === directory : void 0;
    recorders.set(directory, { plan, target: selectTarget(loadAsWritten({ files: [plan.original] })), isReachedBy });
    void keep(directory, plan);
  }
  function lookout() {
    const { KUBECONFIG } = variables();
    if (KUBECONFIG !== first.KUBECONFIG && !pathsIn(KUBECONFIG).some(isExported))
      return { files: defaultFiles(variables()), canRecord: false };
    const isOurs = lstatSync2(exported, { throwIfNoEntry: false }) !== void 0;
    return { files: isOurs ? [exported] : tracking.files, canRecord: isOurs };
  }
  async function takeUpNew(place, arrival) {
    const { target } = arrival;
    const directory = ahead.get(keyOf(target)) ?? newJobDirectory(tracking);
    const isLed = [...recorders.values()].some((other) => isSameConnection(other.target, target));
    let isHolding = place.canRecord && !isLed && !ahead.has(keyOf(target)) && isWorthRecordingAhead(target, tracking);
    try {
      if (isHolding) {
        ahead.set(keyOf(target), directory);
        await recordAhead(directory, arrival, tracking, variables(), (plan) => {
          recorders.set(directory, { plan, target, isReachedBy: () => isHolding ? void 0 : false });
          sync();
        });
      }
      const { takeUpQuietly } = await import("./late-follower-take-up-quietly.mjs");
      const job = await takeUpQuietly(tracking, place, directory, variables(), stop.signal);
      reached.set(keyOf(target), job.directory);
      adopt(job);
      seen = "";
    } catch {
      retry = { at: Date.now() + retry.ms, ms: Math.min(2 * retry.ms, LAST_RETRY_MS) };
      setTimeout(check, retry.ms / 2 + 10);
    }
    if (isHolding) seen = "";
    isHolding = false;
    rmSync(recorderFiles(directory).held, { force: true });
  }
  function check() {
    try {
      const [isAsked, place] = [existsSync4(followerAsked), lookout()];
      const stamp = stampOf(...[exported, ...tracking.files].flatMap((file) => [file, `${file}.lock`]), ...place.files);
      if (isOver || stamp === seen && Date.now() < retry.at && !isAsked) return;
      const answer = () => {
        if (isAsked) rmSync(followerAsked, { force: true });
      };
      retry = { at: Infinity, ms: stamp === seen ? retry.ms : FIRST_RETRY_MS };
      sync();
      seen = takingUp ? "" : stamp;
      const arrival = arrivalIn(place.files, tracking, followed.size > 0);
      if (takingUp) return;
      if (!arrival || reached.has(keyOf(arrival.target))) {
        answer();
        return;
      }
      takingUp = takeUpNew(place, arrival).finally(() => {
        takingUp = void 0;
        answer();
        check();
      });
    } catch {
      if (!takingUp) rmSync(followerAsked, { force: true });
    }
  }
  jobsOf(tracking, first).forEach(adopt);
  watchFiles(
    () => [exported, ...tracking.files, ...lookout().files, ...first.GITHUB_ENV ? [first.GITHUB_ENV] : []],
    check
  );
  greet();
  await jobEnd(follower, tracking.watchPid, () => Date.now() > tracking.stepAt + 4 * LONGEST_IDLE_MS);
  isOver = true;
  setTimeout(() => stop.abort(), LAST_TAKE_UP_MS);
  await takingUp;
  for (const directory of new Set(ahead.values()).difference(followed)) {
    await stopProcess(recorderFiles(directory).pidFile, recorderFiles(directory).stopped);
    if (directory !== tracking.directory) removeJobFiles(directory);
  }
  leaveMark(followerStopped);
}

// src/follower.ts
collectGarbageSooner();
tuneForWorkload(0);
outliveErrors();
try {
  const tracking = loadTracking(process.argv[2] ?? "");
  if (tracking) await follow(tracking, process.env, () => process.send?.({}, () => {
  }));
} catch {
  process.exit(1);
}
process.exit(0);
