import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { writeFileSync } = require("node:fs");
const { isDeepStrictEqual: isDeepStrictEqual2 } = require("node:util");
const { isDeepStrictEqual } = require("node:util");
const { rmSync, writeFileSync: writeFileSync2 } = require("node:fs");
const { dirname, join } = require("node:path");
import {
  OTHER_CLAIMS
} from "./shared-recorder-control-control.mjs";
import {
  identify
} from "./shared-cluster-connect-target.mjs";
import {
  isSameConnection,
  loginKey
} from "./shared-cluster-client-kubeconfig-same-target.mjs";
import {
  execInfo
} from "./shared-cluster-client-exec-info.mjs";
import {
  isExported,
  loadIfValid,
  pathsIn
} from "./shared-recorder-control-exported.mjs";
import {
  readStoredFile
} from "./shared-store-stored-file.mjs";
import {
  DETOUR_EXTENSION,
  DETOUR_TOKEN_PREFIX,
  bypassRecorders,
  createApi,
  credentialsFor,
  detourOf
} from "./shared-cluster-client-stream.mjs";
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
  UsageError
} from "./shared-cluster-client-answer.mjs";
import {
  recorderFiles
} from "./shared-recorder-control-files.mjs";
import {
  any
} from "./shared-valibot.mjs";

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
  const authority = Buffer.from(plan.recorder.certificate).toString("base64");
  const detour = { server, authority: authority.slice(-80), original: plan.original, cluster: clusterName };
  const isOwnUser = context.user === config.contexts.get(plan.context)?.user;
  const needsToken = hasCertificate(user) || isOwnUser && plan.usesCertificate || plan.server.startsWith("http:");
  return {
    context,
    cluster: {
      server,
      "certificate-authority-data": authority,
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
    if (!cluster || detourOf(cluster)?.server !== cluster.server || !theirs) continue;
    const isSame = ours && isSameConnection(ours, theirs) && [ours.user, withRealCluster(ours.user, ours.cluster)].some((user) => isDeepStrictEqual2(user, theirs.user));
    if (isSame || !config.contexts.has(name))
      yield [name, { context, cluster, user: earlier.users.get(context.user ?? "") ?? {} }];
  }
}
var withDetour = (config, plan) => reroute(config, new Map(plan.ownContexts.map((name) => [name, throughRecorder(config, name, plan)])));
function detourKubeconfig(config, plan, earlier) {
  const changes = new Map(plan.ownContexts.map((name) => [name, throughRecorder(config, name, plan)]));
  for (const [name, change] of earlierDetours(config, earlier)) if (!changes.has(name)) changes.set(name, change);
  return { ...reroute(config, changes), currentContext: config.currentContext || plan.context };
}
var savePlan = (directory, plan) => writeFileSync(recorderFiles(directory).route, JSON.stringify(plan), { mode: 384 });
var readPlan = (directory) => readStoredFile(recorderFiles(directory).route, any());

// src/recorder/control/start.ts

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
async function launch(name, directory, env, door) {
  const args = ["--max-semi-space-size=4", join(dirname(import.meta.filename), `${name}.mjs`), directory];
  const stdio = ["ignore", "ignore", "ignore", "ipc"];
  if (door) args.push(String(stdio.push(door._handle.fd) - 1));
  const child = process.getBuiltinModule("node:child_process").spawn(process.execPath, args, { detached: true, windowsHide: true, env, stdio });
  door?.close();
  const { promise, resolve } = Promise.withResolvers();
  const timer = setTimeout(() => resolve({ error: `it was not ready in ${START_MS / 1e3} s` }), START_MS);
  child.on("message", resolve);
  child.on("error", ({ message }) => resolve({ error: message }));
  child.on("close", (code, signal) => resolve({ error: `it ended with ${signal ?? `exit code ${code}`}` }));
  const { follower, pidFile } = recorderFiles(directory);
  if (child.pid) writeFileSync2(name === "follower" ? follower : pidFile, String(child.pid), { mode: 384 });
  const greeting = await promise;
  clearTimeout(timer);
  if ("error" in Object(greeting)) child.kill();
  if (child.connected) child.disconnect();
  child.unref();
  return greeting;
}
var startFollower = (directory, env) => launch("follower", directory, env);
var launchRecorder = (directory, env, door) => launch("recorder", directory, env, door);
async function startRecorder(job, cluster, { env, secrets }, { secret = "" }) {
  const { original, exported, pidFile } = recorderFiles(job.directory);
  secrets.hold(secret);
  writeKubeconfig(original, { ...cluster.config, currentContext: cluster.context });
  const [recorder, ownContexts] = await Promise.all([
    readPlan(job.directory)?.recorder ?? launchRecorder(job.directory, env),
    findOwnContexts(cluster, { env, secrets })
  ]);
  if ("error" in recorder) {
    rmSync(pidFile, { force: true });
    throw new UsageError(
      `The recorder could not start: ${recorder.error}. Claim namespaces with ${OTHER_CLAIMS} instead.`
    );
  }
  const { context, server, usesCertificate } = cluster;
  const plan = { context, server, usesCertificate, recorder, secret, original, ownContexts: [...ownContexts] };
  savePlan(job.directory, plan);
  const earlier = loadIfValid(pathsIn(env.KUBECONFIG).filter(isExported));
  if (!job.isLate) writeKubeconfig(exported, detourKubeconfig(cluster.config, plan, earlier));
}

export {
  withDetour,
  savePlan,
  readPlan,
  startFollower,
  launchRecorder,
  startRecorder
};
