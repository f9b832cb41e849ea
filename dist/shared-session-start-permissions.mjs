import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { randomInt } = require("node:crypto");
const { existsSync: existsSync3, rmSync: rmSync2 } = require("node:fs");
const { join: join4 } = require("node:path");
const { spawn } = require("node:child_process");
const { readFileSync, rmSync, writeFileSync } = require("node:fs");
const { dirname, join } = require("node:path");
const { isDeepStrictEqual: isDeepStrictEqual2 } = require("node:util");
const { isDeepStrictEqual } = require("node:util");
const { existsSync, realpathSync } = require("node:fs");
const { homedir } = require("node:os");
const { delimiter, join: join2 } = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { existsSync: existsSync2 } = require("node:fs");
const { delimiter: delimiter2, join: join3 } = require("node:path");
import {
  pinCluster
} from "./shared-cluster-connect.mjs";
import {
  OTHER_CLAIMS,
  entryOf,
  excuseSilence,
  findSelected,
  isSameConnection,
  loginKey,
  pullRequestOf,
  reportOfStep,
  tearDownFound
} from "./shared-report-failure.mjs";
import {
  execInfo
} from "./shared-cluster-client-exec-info.mjs";
import {
  signalUntil,
  startDeadline,
  untilTimeout
} from "./shared-session-time-budget.mjs";
import {
  notesOnProtected,
  readClusterPolicy
} from "./shared-inventory-proofs-claimed-namespaces.mjs";
import {
  PROJECT_GROUP,
  identify
} from "./shared-cluster-connect-target.mjs";
import {
  isAllowed
} from "./shared-cluster-resources-kinds-access.mjs";
import {
  abandonedMarks,
  claimFrom,
  newSecret,
  takeOverAbandoned
} from "./shared-sharing-take-over.mjs";
import {
  createMarkWriter,
  idOfNamespace
} from "./shared-inventory-changes-revert.mjs";
import {
  isExported,
  loadIfValid,
  pathsIn
} from "./shared-recorder-control-exported.mjs";
import {
  isLeftover,
  isSameRepository,
  originOf
} from "./shared-marks-holders.mjs";
import {
  addPolicy,
  appendEntry,
  currentJob,
  inheritDeletes,
  jobsRoot,
  markerOf,
  policyOfStep,
  readJournal,
  saveJob,
  startJournal
} from "./shared-store-related-jobs.mjs";
import {
  DETOUR_EXTENSION,
  DETOUR_TOKEN_PREFIX,
  bypassRecorders,
  createApi,
  credentialsFor,
  detourOf
} from "./shared-cluster-client-stream.mjs";
import {
  recorderFiles
} from "./shared-recorder-control-files.mjs";
import {
  openRoute
} from "./shared-cluster-client-kubeconfig-proxy.mjs";
import {
  credentialOf,
  findTarget,
  impersonationOf,
  writeKubeconfig
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  ID_LENGTH,
  OWNER_LABEL,
  isCatchAll,
  isProtected,
  isRecording,
  marksFor,
  mergeProtections,
  parseList,
  readOwnership
} from "./shared-inventory-needs-taken-along.mjs";
import {
  createNamespace,
  handOver,
  isTransient,
  listNamespaces,
  makeJobsRoot,
  readNamespace,
  readNamespaces
} from "./shared-cluster-client-retry.mjs";
import {
  UsageError
} from "./shared-cluster-client-answer.mjs";
import {
  ADMISSION,
  RBAC,
  pLimit
} from "./shared-cluster-resources-metadata.mjs";

// src/session/start/start-job.ts

// src/recorder/control/start.ts

// src/recorder/control/detour.ts

// src/recorder/control/reroute.ts
function namer(entries, suffix) {
  const given = /* @__PURE__ */ new Set();
  return (wish = "", entry) => {
    const isInUse = (name2) => !name2 || (name2 === wish ? given : entries).has(name2);
    const isTaken = (name2) => isInUse(name2) && !isDeepStrictEqual(entries.get(name2), entry);
    let name = wish;
    for (let count = 1; isTaken(name); count++) name = `${wish}-${suffix}${count > 1 ? count : ""}`;
    given.add(name);
    entries.set(name, entry);
    return name;
  };
}
function reroute(config, changes) {
  const [clusters, users, contexts] = [new Map(config.clusters), new Map(config.users), new Map(config.contexts)];
  const [nameCluster, nameUser] = [namer(clusters, "other"), namer(users, "recorded")];
  for (const [name, { context, cluster }] of changes)
    contexts.set(name, { ...context, cluster: nameCluster(context.cluster, cluster) });
  for (const [name, context] of config.contexts) {
    const [cluster, user] = [config.clusters.get(context.cluster ?? ""), config.users.get(context.user ?? "")];
    if (cluster && !changes.has(name))
      contexts.set(name, { ...context, cluster: nameCluster(context.cluster, cluster) });
    if (user && !changes.get(name)?.user) nameUser(context.user, user);
  }
  for (const [name, { context, user }] of changes)
    if (user) contexts.set(name, { ...contexts.get(name), user: nameUser(context.user, user) });
  return { ...config, clusters, users, contexts };
}

// src/recorder/control/detour.ts
var tokenFor = (secret, user) => `${DETOUR_TOKEN_PREFIX}${secret}.${Buffer.from(user).toString("base64url")}`;
var hasCertificate = (user) => Boolean(user["client-certificate"] || user["client-certificate-data"]);
function withRealCluster(user, cluster) {
  const { exec } = user;
  if (!exec?.provideClusterInfo) return void 0;
  const args = [`KUBERNETES_EXEC_INFO=${execInfo(exec, cluster)}`, exec.command ?? "", ...exec.args ?? []];
  return { ...user, exec: { ...exec, command: "env", args, provideClusterInfo: false } };
}
function throughRecorder(config, name, plan) {
  const context = config.contexts.get(name) ?? {};
  const { cluster: clusterName = "", user: userName = "" } = context;
  const [cluster, user] = [config.clusters.get(clusterName) ?? {}, config.users.get(userName) ?? {}];
  const server = `https://127.0.0.1:${plan.recorder.port}`;
  const detour = { server, original: plan.original, cluster: clusterName };
  const isOwnUser = context.user === config.contexts.get(plan.context)?.user;
  const needsToken = hasCertificate(user) || isOwnUser && plan.usesCertificate || plan.server.startsWith("http:");
  return {
    context,
    cluster: {
      server,
      "certificate-authority-data": Buffer.from(plan.recorder.certificate).toString("base64"),
      ...cluster["disable-compression"] && { "disable-compression": true },
      extensions: [...cluster.extensions ?? [], { name: DETOUR_EXTENSION, extension: detour }]
    },
    user: needsToken ? { ...impersonationOf(user), token: tokenFor(plan.secret, userName) } : withRealCluster(user, cluster)
  };
}
function* earlierDetours(config, earlier) {
  const direct = bypassRecorders(earlier);
  for (const [name, context] of earlier.contexts) {
    const cluster = earlier.clusters.get(context.cluster ?? "");
    const [theirs, ours] = [findTarget(direct, name), findTarget(config, name)];
    if (!cluster || !detourOf(cluster) || !theirs) continue;
    const isSame = ours && isSameConnection(ours, theirs) && [ours.user, withRealCluster(ours.user, ours.cluster)].some((user) => isDeepStrictEqual2(user, theirs.user));
    if (isSame || !config.contexts.has(name))
      yield [name, { context, cluster, user: earlier.users.get(context.user ?? "") ?? {} }];
  }
}
function detourKubeconfig(config, plan) {
  const changes = new Map([...plan.ownContexts].map((name) => [name, throughRecorder(config, name, plan)]));
  for (const [name, change] of earlierDetours(config, plan.earlier)) if (!changes.has(name)) changes.set(name, change);
  return { ...reroute(config, changes), currentContext: config.currentContext || plan.context };
}

// src/recorder/control/own-contexts.ts
var PROBE_MS = 5e3;
var MOST_AT_ONCE = 16;
async function leadsTo(uid, target, { env, secrets }, signal) {
  const closer = new AbortController();
  const credentials = credentialsFor(target, { env, secrets, signal: closer.signal });
  const api = createApi(await openRoute(target, env), credentials, credentialOf(target.user), closer, secrets);
  const identity = await identify(api, signal).finally(api.close);
  return identity.kind === "known" && (!uid || !identity.uid || identity.uid === uid);
}
async function findOwnContexts({ config, target, uid }, surroundings) {
  const alike = [...config.contexts.keys()].flatMap((name) => findTarget(config, name) ?? []).filter((other) => isSameConnection(other, target));
  const byLogin = Map.groupBy(alike, loginKey);
  const own = byLogin.get(loginKey(target)) ?? [];
  byLogin.delete(loginKey(target));
  const [queue, signal] = [byLogin.values(), AbortSignal.timeout(PROBE_MS)];
  async function probe() {
    for (const group of queue) {
      const [first] = group;
      if (first && !signal.aborted && await leadsTo(uid, first, surroundings, signal).catch(() => false))
        own.push(...group);
    }
  }
  await Promise.all(Array.from({ length: MOST_AT_ONCE }, probe));
  return new Set([target, ...own].map(({ context }) => context));
}

// src/recorder/control/start.ts
var START_MS = 2e4;
function runnerPid() {
  try {
    return /^(Runner\.Worker|act)$/.test(readFileSync(`/proc/${process.ppid}/comm`, "utf8").trim()) ? process.ppid : void 0;
  } catch {
    return void 0;
  }
}
function launch(orders, env) {
  const args = ["--max-semi-space-size=4", join(dirname(import.meta.filename), "recorder.mjs")];
  const child = spawn(process.execPath, args, {
    detached: true,
    windowsHide: true,
    env,
    stdio: ["ignore", "ignore", "ignore", "ipc"]
  });
  const { promise, resolve } = Promise.withResolvers();
  const timer = setTimeout(() => resolve({ error: `it was not ready in ${START_MS / 1e3} s` }), START_MS);
  child.on("message", resolve);
  child.on("error", ({ message }) => resolve({ error: message }));
  child.on("close", (code, signal) => resolve({ error: `it ended with ${signal ?? `exit code ${code}`}` }));
  if (child.pid) {
    writeFileSync(recorderFiles(orders.directory).pidFile, String(child.pid), { mode: 384 });
    child.send(orders, () => {
    });
  }
  return promise.then((greeting) => {
    clearTimeout(timer);
    if ("error" in greeting) child.kill();
    if (child.connected) child.disconnect();
    child.unref();
    return greeting;
  });
}
async function startRecorder(job, cluster, { env, secrets }) {
  const { original, exported, pidFile } = recorderFiles(job.directory);
  const secret = newSecret();
  secrets.hold(secret);
  writeKubeconfig(original, cluster.config);
  const [recorder, ownContexts] = await Promise.all([
    launch({ directory: job.directory, secret, watchPid: job.runnerPid ?? runnerPid() }, env),
    findOwnContexts(cluster, { env, secrets })
  ]);
  if ("error" in recorder) {
    rmSync(pidFile, { force: true });
    throw new UsageError(
      `The recorder could not start: ${recorder.error}. Claim namespaces with ${OTHER_CLAIMS} instead.`
    );
  }
  const earlier = loadIfValid(pathsIn(env.KUBECONFIG).filter(isExported));
  const plan = { ...cluster, recorder, secret, original, ownContexts, earlier };
  writeKubeconfig(exported, detourKubeconfig(cluster.config, plan));
  return { kubeconfig: exported, secret };
}

// src/recorder/control/variables.ts
var OTHERS = ["KUBE_CONFIG_PATH", "KUBE_CONFIG_PATHS"];
function variablesToDetour(source, env) {
  const home = env.HOME || homedir();
  const identity = (files) => files.map((file) => file.replace(/^~(?=\/)/, () => home)).filter(existsSync).map((file) => realpathSync(file)).join(delimiter);
  const isSame = (name) => Boolean(env[name]) && "files" in source && identity(env[name]?.split(delimiter) ?? []) === identity(source.files);
  return {
    KUBECONFIG: env.KUBECONFIG || join2(home, ".kube", "config"),
    ...Object.fromEntries(OTHERS.filter(isSame).map((name) => [name, env[name] ?? ""]))
  };
}
function proxyExemptions(env) {
  if (!["HTTPS_PROXY", "ALL_PROXY"].some((name) => env[name] || env[name.toLowerCase()])) return {};
  const lists = { NO_PROXY: env.NO_PROXY || env.no_proxy || "", no_proxy: env.no_proxy || env.NO_PROXY || "" };
  const isExempt = (list) => list.split(",").some((host) => ["*", "127.0.0.1"].includes(host.trim()));
  return Object.fromEntries(
    Object.entries(lists).filter(([, list]) => !isExempt(list)).map(([name, list]) => [name, list ? `${list},127.0.0.1` : "127.0.0.1"])
  );
}

// src/session/start/create-namespaces.ts
var CREATES_AT_ONCE = 16;
var TRIES = 4;
function expand({ id, settings }) {
  const seen = /* @__PURE__ */ new Map();
  return settings.create.map((pattern) => {
    const count = (seen.get(pattern) ?? 0) + 1;
    seen.set(pattern, count);
    return pattern.replace(/\*$/, count > 1 ? `${id}-${count}` : id);
  });
}
function isFromHere(namespace, job) {
  const ownership = readOwnership(namespace);
  return ownership !== void 0 && isSameRepository(ownership.origin, job.origin);
}
var isPreview = (namespace, job) => isFromHere(namespace, job) && ["never", "on-close"].includes(readOwnership(namespace)?.cleanup ?? "");
var inUse = (name) => new UsageError(
  `The namespace ${name} cannot be created: it exists, and is not a preview of this repository. End the name with * for a unique one.`
);
async function checkNames({ api }, job, signal) {
  const names = expand(job);
  const [policy, reads] = await Promise.all([
    names.length > 0 ? readClusterPolicy(api, signal) : mergeProtections(),
    readNamespaces(
      api,
      names.filter((name) => !name.includes(job.id)),
      signal
    )
  ]);
  const { protect } = mergeProtections(job.settings, policy);
  const guarded = names.find((name) => isProtected(name, protect, job.ownNamespace));
  if (guarded) {
    const refusal = `The namespace ${guarded} cannot be created: that name is protected, so it would never be deleted.`;
    throw new UsageError([refusal, ...notesOnProtected([guarded], policy).map(({ message }) => message)].join(" "));
  }
  const existing = [...reads.values()].flatMap((read) => read.ok && read.value ? [read.value] : []);
  for (const namespace of existing.filter(({ deletedAt }) => deletedAt === void 0)) {
    if (abandonedMarks(namespace, job)) continue;
    if (!isPreview(namespace, job)) throw inUse(namespace.name);
    const theirs = readOwnership(namespace)?.pullRequest;
    if (theirs && theirs !== job.pullRequest)
      throw new UsageError(
        `The namespace ${namespace.name} cannot be created: it is the preview of pull request ${theirs}. Put the pull request's number in the name.`
      );
  }
  return { names, existing };
}
async function awaitRemoval(turn, job, terminating) {
  const { cluster, session } = turn;
  const signal = untilTimeout(turn.settings, session);
  const entries = terminating.filter((namespace) => isFromHere(namespace, job) && !readOwnership(namespace)?.dryRun).map((namespace) => entryOf(namespace, "name"));
  const settings = { ...turn.settings, beforeDelete: "", wait: true, diagnostics: "never" };
  const report = entries.length > 0 ? await tearDownFound({ ...turn, settings }, { entries, missing: [] }) : void 0;
  if (report) await session.emit({ is: "cleared", report: reportOfStep(turn, mergeProtections(), report) });
  for (const { name, uid } of terminating) {
    for (; ; ) {
      const read = await readNamespace(cluster.api, name, AbortSignal.timeout(2e3));
      if (read.ok && read.value?.uid !== uid) break;
      if (signal.aborted) {
        const told = report?.namespaces.find((one) => one.name === name);
        const why = told?.blockers.find(({ cleared }) => !cleared)?.summary ?? (told?.outcome === "skipped" ? told.reason : void 0);
        throw new UsageError(
          `The namespace ${name} cannot be created: an earlier one is still Terminating. ${why ?? `"kube-teardown explain ${name}" says why.`}`
        );
      }
      session.emit({
        is: "progress",
        namespace: name,
        status: "waiting for an earlier one of this name to go",
        isHeldUp: true
      });
      await sleep(250);
    }
  }
}
async function create({ api }, job, name, signal) {
  const { labels, annotations } = marksFor(markerOf(job, readJournal(job)), name, api.serverNow());
  const present = (marks) => Object.fromEntries(Object.entries(marks).filter(([, value]) => value));
  for (let tries = 1; ; tries++) {
    const created = await createNamespace(
      api,
      name,
      { labels: present(labels), annotations: present(annotations) },
      signal
    );
    if (created.ok) return created.value;
    const found = await readNamespace(api, name, AbortSignal.timeout(signal.aborted ? 2e3 : 3e4));
    if (found.ok && found.value?.labels[OWNER_LABEL] === job.id) return found.value;
    if (created.failure.reason === "AlreadyExists") throw inUse(name);
    if (!isTransient(created.failure) || tries === TRIES)
      throw new UsageError(`The namespace ${name} cannot be created: ${created.failure.message}`);
  }
}
async function reuse({ api }, job, preview, signal) {
  const marks = takeOverAbandoned(job, preview, api.serverNow()) ?? claimFrom(job, preview, readOwnership(preview)?.startedAt ?? 0, api.serverNow());
  const { metadata, failure } = await createMarkWriter(api, job.settings.dryRun)(idOfNamespace(preview), marks, signal);
  if (!metadata)
    throw new UsageError(
      `The namespace ${preview.name} cannot be reused: ${failure?.message ?? "it has just been deleted."}`
    );
}
async function createNamespaces(turn, job, { names, existing }) {
  const { cluster, settings, session } = turn;
  await awaitRemoval(
    turn,
    job,
    existing.filter(({ deletedAt }) => deletedAt !== void 0)
  );
  const signal = AbortSignal.timeout(Math.ceil(Math.max(startDeadline(settings, session) - Date.now(), 5e3)));
  const limit = pLimit(CREATES_AT_ONCE);
  const creates = names.map(
    (name) => limit(async () => {
      const preview = existing.find((namespace) => namespace.name === name && namespace.deletedAt === void 0);
      if (preview) await reuse(cluster, job, preview, signal);
      else appendEntry(job.directory, { namespace: { name, uid: (await create(cluster, job, name, signal)).uid } });
    })
  );
  for (const result of await Promise.allSettled(creates)) if (result.status === "rejected") throw result.reason;
}

// src/session/start/host-warnings.ts
function hostWarnings({ target, usesCertificate }, { record, beforeDelete }, env, platform = process.platform) {
  const isWindows = platform === "win32";
  const directories = (env.PATH ?? env.Path ?? "").split(delimiter2).filter(Boolean);
  const has = (program) => directories.some((directory) => existsSync2(join3(directory, isWindows ? `${program}.exe` : program)));
  const warnings = [];
  if (isWindows)
    warnings.push(
      "kube-teardown is untested on Windows. There it cannot make its copies of the kubeconfig private, and a cancelled job may end without a teardown. Use a runner that no other user shares, and schedule a sweep."
    );
  if (beforeDelete && !has("bash") && !has("sh"))
    warnings.push("before-delete needs bash or sh, and neither is on PATH. The teardown would go on without it.");
  if (record && target.user.exec?.provideClusterInfo && !usesCertificate && !has("env"))
    warnings.push(
      "With the recorder, this kubeconfig's credential plugin is started through the program env, which is not on PATH. Add it, or turn the recorder off and claim namespaces with create, match or selector."
    );
  return warnings;
}

// src/session/start/permissions.ts
var NEEDS = [
  [[["delete", "namespaces"]], "nothing can be deleted"],
  [[["get", "namespaces"]], "a deletion may end unconfirmed"],
  [[["list", "namespaces"]], "only namespaces made by create, or seen by the recorder, are found"],
  [[["patch", "namespaces"]], "a sweep will not know the namespaces, and a stuck one takes longer to go"],
  [[["list", "*", "*"], ["delete", "*", "*"]], "operators may be stopped before they have cleaned up"],
  [[["patch", "*", "*"]], "orphaned finalizers cannot be removed"],
  [[["list", "clusterrolebindings", RBAC], ["list", "clusterroles", RBAC], ["list", "leases", "coordination.k8s.io"], ["list", "deployments", "apps"], ["list", "pods"], ["list", "serviceaccounts"]], "finalizers are judged unknown, and stay unless strip-finalizers names them"],
  [[["list", "events"]], "finalizers on custom kinds are judged unknown, and stay unless strip-finalizers names them"],
  [[["patch", "validatingwebhookconfigurations", ADMISSION], ["patch", "mutatingwebhookconfigurations", ADMISSION]], "a dead webhook of this job cannot be removed"],
  [[["delete", "validatingwebhookconfigurations", ADMISSION], ["delete", "mutatingwebhookconfigurations", ADMISSION]], "a webhook configuration of this job stays, though empty"],
  [[["delete", "apiservices", "apiregistration.k8s.io"]], "a dead APIService of this job cannot be removed"],
  [[["get", "nodes"]], "a pod on a lost node stays"]
];
var OUTSIDE = [[["get", "*", "*"], ["list", "*", "*"], ["delete", "*", "*"]], "what the job leaves outside its namespaces may stay"];
async function checkPermissions(api, scope, outer) {
  const signal = AbortSignal.any([outer, AbortSignal.timeout(5e3)]);
  const lacks = async (verb, resource, group = "") => {
    const allowed = await isAllowed(api, { verb, group, resource }, signal);
    return allowed.ok && !allowed.value;
  };
  if (!await lacks("*", "*", "*")) return void 0;
  const needs = await lacks("create", "projectrequests", PROJECT_GROUP) ? NEEDS : NEEDS.filter(([[right]]) => right?.[1] !== "namespaces" || right[0] === "patch");
  const lines = [...needs, ...scope === "namespaces" ? [] : [OUTSIDE]].map(async ([rights, cost]) => {
    const answers = await Promise.all(rights.map((right) => lacks(...right)));
    const missing = rights.filter((_, index) => answers[index]).map(([verb, resource]) => `${verb} ${resource === "*" ? "every kind" : resource}`);
    return missing.length > 0 ? [`- ${missing.join(", ")}: ${cost}.`] : [];
  });
  const costs = (await Promise.all(lines)).flat();
  const head = "This job lacks some cluster-wide permissions (rbac/full.yaml has them all). Unless a namespace grants them:";
  return costs.length > 0 ? [head, ...costs].join("\n") : void 0;
}

// src/session/start/start-job.ts
function newId() {
  const [letters, digits] = ["bcdfghjklmnpqrstvwxz", "2456789"];
  const pick = (from) => from.charAt(randomInt(from.length));
  return Array.from({ length: ID_LENGTH }, (_, index) => pick(index === 0 ? letters : letters + digits)).join("");
}
async function readBaseline({ api }, { match, selector }, signal) {
  const [all] = await Promise.all([listNamespaces(api, void 0, signal), findSelected(api, selector, signal)]);
  if (all.ok) return { namespaces: all.value, resourceVersion: all.resourceVersion };
  if (all.failure.status === 403 && match.length === 0 && !selector) return void 0;
  throw new UsageError(`Cannot list namespaces, to note which were there before: ${all.failure.message}`);
}
function standingNames(job, all, related) {
  const isStanding = ({ deletedAt, labels, annotations }) => deletedAt === void 0 && !isLeftover({ labels, annotations }, job) && !related.some(({ id }) => id === labels[OWNER_LABEL]);
  return [
    .../* @__PURE__ */ new Set([
      ...all.filter(isStanding).map(({ name }) => name),
      ...related.flatMap(({ standing = [] }) => standing)
    ])
  ];
}
function checkSize(protections) {
  const label = "What this job protects, with what the job around it does";
  for (const globs of Object.values(protections)) parseList({ label, text: globs.join(" ") });
}
function writingTo(directory, write) {
  try {
    return write();
  } catch (error) {
    if (!error.syscall) throw error;
    if (existsSync3(directory)) rmSync2(directory, { recursive: true });
    throw new UsageError(
      `Cannot write the job's tracking files to ${directory}, so nothing was started. Check that the directory in RUNNER_TEMP, or else in TMPDIR, is writable and has free space. The error was: ${error.message}`
    );
  }
}
async function startJob(session, cluster, given, options) {
  const settings = { ...given, record: isRecording(given) };
  const { env } = session;
  const { scope = "dependents", cleanup } = settings;
  const signal = signalUntil(startDeadline(settings, session), session);
  const pullRequest = pullRequestOf(env)?.number;
  if (cleanup === "on-close" && !pullRequest)
    throw new UsageError(
      "cleanup: on-close needs a GitHub run that a pull request started. Use never, and delete it yourself."
    );
  const around = currentJob(env);
  const policy = policyOfStep(cluster, settings, env, true);
  checkSize(mergeProtections(policy.settings));
  const [baseline, shortfall] = await Promise.all([
    readBaseline(cluster, settings, signal),
    checkPermissions(cluster.api, scope, signal)
  ]);
  const id = newId();
  const directory = join4(jobsRoot(env), id);
  const pin = writingTo(directory, () => {
    makeJobsRoot(jobsRoot(env), env);
    return pinCluster(cluster, directory);
  });
  const previousVariables = variablesToDetour(cluster.source, env);
  const job = {
    version: 1,
    id,
    directory,
    origin: originOf(env),
    leg: options.leg,
    choice: session.choiceFor(),
    settings: { ...policy.settings, scope },
    within: around && [...around.within ?? [], around.id],
    pullRequest,
    savesBundle: options.savesBundle || settings.diagnosticsArtifact !== "",
    pin,
    ownNamespace: cluster.ownNamespace,
    startedAt: cluster.api.serverNow(),
    baseline: baseline?.namespaces.map(({ uid }) => uid),
    resourceVersion: baseline?.resourceVersion,
    isBaselinePartial: cluster.usesProjects(),
    runnerPid: options.runnerPid,
    previousKubeconfig: previousVariables.KUBECONFIG,
    previousVariables,
    reported: []
  };
  let plan;
  let recorder;
  try {
    plan = await checkNames(cluster, job, signal);
    job.standing = standingNames(job, baseline?.namespaces ?? [], policy.related).filter(
      (name) => !plan.names.includes(name)
    );
    writingTo(directory, () => {
      saveJob(job);
      startJournal(directory, settings.record);
    });
    inheritDeletes(job, policy.related);
    if (settings.record) {
      const { kubeconfig, secret } = await startRecorder(job, cluster, session);
      const paths = Object.fromEntries(Object.keys(previousVariables).map((name) => [name, kubeconfig]));
      recorder = { secret, variables: { ...paths, ...proxyExemptions(env) } };
    }
    handOver(directory);
  } catch (error) {
    rmSync2(directory, { recursive: true, force: true });
    throw error;
  }
  await session.emit({ is: "tracked", job });
  const warn = (message) => session.emit({ is: "warning", message });
  addPolicy(policy.related, mergeProtections(settings));
  if (around) excuseSilence(around);
  if (shortfall) warn(shortfall);
  for (const message of hostWarnings(cluster, settings, env)) warn(message);
  if (settings.match.some(isCatchAll)) {
    warn(
      "A match of * claims every new namespace that has no owner label. On a shared cluster that includes the work of others: put something unique to this job in it."
    );
  }
  await createNamespaces({ session, cluster, ...policy }, job, plan);
  return { job, created: plan.names, label: `${OWNER_LABEL}=${id}`, recorder };
}

export {
  startJob
};
