import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isAllowed
} from "./shared-cluster-resources-access.mjs";
import {
  asTargets,
  claimsFromMarks,
  findSelected,
  isSameRepository,
  originOf
} from "./shared-operations-targets.mjs";
import {
  pinCluster,
  signalUntil,
  startRecorder,
  tearDown
} from "./shared-report-text.mjs";
import {
  createNamespace,
  listNamespaces,
  markNamespace,
  readNamespace,
  readNamespaces
} from "./shared-report-unreachable.mjs";
import {
  ID_LENGTH,
  OWNER_LABEL,
  addClaim,
  isCatchAll,
  isProtected,
  jobsRoot,
  marksFor,
  readOwnership,
  saveJob
} from "./shared-tracking-object-file.mjs";
import {
  pLimit
} from "./shared-p-limit.mjs";
import {
  isTransient
} from "./shared-cluster-client-retry.mjs";
import {
  UsageError
} from "./shared-settings-usage-error.mjs";

// src/operations/start-job.ts
import { randomInt } from "node:crypto";
import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

// src/tracking/permissions.ts
var RBAC = "rbac.authorization.k8s.io";
var ADMISSION = "admissionregistration.k8s.io";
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
async function checkPermissions(api, scope) {
  const signal = AbortSignal.timeout(5e3);
  const lacks = async (verb, resource, group = "") => {
    const allowed = await isAllowed(api, { verb, group, resource }, signal);
    return allowed.ok && !allowed.value;
  };
  if (!await lacks("*", "*", "*")) return void 0;
  const lines = [...NEEDS, ...scope === "namespaces" ? [] : [OUTSIDE]].map(async ([rights, cost]) => {
    const answers = await Promise.all(rights.map((right) => lacks(...right)));
    const missing = rights.filter((_, index) => answers[index]).map(([verb, resource]) => `${verb} ${resource === "*" ? "every kind" : resource}`);
    return missing.length > 0 ? [`- ${missing.join(", ")}: ${cost}.`] : [];
  });
  const costs = (await Promise.all(lines)).flat();
  const head = "This job lacks some cluster-wide permissions (rbac/full.yaml has them all). Unless a namespace grants them:";
  return costs.length > 0 ? [head, ...costs].join("\n") : void 0;
}

// src/operations/create-namespaces.ts
import { setTimeout as sleep } from "node:timers/promises";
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
var isPreview = (namespace, job) => isFromHere(namespace, job) && readOwnership(namespace)?.cleanup === "never";
var inUse = (name) => new UsageError(
  `Cannot create the namespace ${name}: it exists, and is not a preview of this repository. End the name with * for a unique one.`
);
async function checkNames({ api }, job) {
  const names = expand(job);
  const guarded = names.find((name) => isProtected(name, job.settings.protect, job.ownNamespace));
  if (guarded)
    throw new UsageError(
      `Cannot create the namespace ${guarded}: that name is protected, so it would never be deleted.`
    );
  const reads = await readNamespaces(
    api,
    names.filter((name) => !name.includes(job.id))
  );
  const existing = [...reads.values()].flatMap((read) => read.ok && read.value ? [read.value] : []);
  const taken = existing.find((namespace) => namespace.deletedAt === void 0 && !isPreview(namespace, job));
  if (taken) throw inUse(taken.name);
  return { names, existing };
}
async function awaitRemoval(cluster, job, terminating, given, context) {
  const signal = signalUntil(context.startedAt + job.settings.timeoutMs, context);
  const ours = terminating.filter((namespace) => isFromHere(namespace, job) && !readOwnership(namespace)?.dryRun);
  const targets = await asTargets(cluster.api, ours, signal);
  const claims = claimsFromMarks(ours, [], given);
  const report = await tearDown(cluster, { targets, claims }, { ...given, beforeDelete: "" }, context);
  for (const { name, uid } of terminating) {
    for (; ; ) {
      const read = await readNamespace(cluster.api, name, AbortSignal.timeout(2e3));
      if (read.ok && read.value?.uid !== uid) break;
      if (signal.aborted) {
        const why = report.namespaces.find((one) => one.name === name)?.blockers.find(({ cleared }) => !cleared)?.summary;
        throw new UsageError(
          `Cannot create the namespace ${name}: an earlier one is still Terminating. ${why ?? `"kube-teardown explain ${name}" says why.`}`
        );
      }
      context.onProgress({ namespace: name, status: "waiting for an earlier one of this name to go", isHeldUp: true });
      await sleep(250);
    }
  }
}
async function create({ api }, job, name) {
  const { labels, annotations } = marksFor(job, name, api.serverNow());
  const present = (marks) => Object.fromEntries(Object.entries(marks).filter(([, value]) => value));
  for (let tries = 1; ; tries++) {
    const created = await createNamespace(api, name, { labels: present(labels), annotations: present(annotations) });
    if (created.ok) return created.value;
    const found = await readNamespace(api, name);
    if (found.ok && found.value?.labels[OWNER_LABEL] === job.id) return found.value;
    if (created.failure.reason === "AlreadyExists") throw inUse(name);
    if (!isTransient(created.failure) || tries === TRIES)
      throw new UsageError(`Cannot create the namespace ${name}: ${created.failure.message}`);
  }
}
async function reuse({ api }, job, preview) {
  if (job.settings.dryRun) return preview;
  const marked = await markNamespace(api, preview, marksFor(job, preview.name, api.serverNow()));
  if (marked.ok) return marked.value;
  throw new UsageError(`Cannot reuse the preview ${preview.name}: ${marked.failure.message}`);
}
async function createNamespaces(cluster, job, { names, existing }, given, context) {
  await awaitRemoval(
    cluster,
    job,
    existing.filter(({ deletedAt }) => deletedAt !== void 0),
    given,
    context
  );
  const limit = pLimit(CREATES_AT_ONCE);
  const creates = names.map(
    (name) => limit(async () => {
      const preview = existing.find((namespace) => namespace.name === name && namespace.deletedAt === void 0);
      addClaim(job, await (preview ? reuse(cluster, job, preview) : create(cluster, job, name)));
    })
  );
  for (const result of await Promise.allSettled(creates)) if (result.status === "rejected") throw result.reason;
}

// src/operations/start-job.ts
function newId() {
  const [letters, digits] = ["bcdfghjklmnpqrstvwxz", "2456789"];
  const pick = (from) => from.charAt(randomInt(from.length));
  return Array.from({ length: ID_LENGTH }, (_, index) => pick(index === 0 ? letters : letters + digits)).join("");
}
async function readBaseline({ api }, { match, selector }) {
  const [all] = await Promise.all([listNamespaces(api), findSelected(api, selector)]);
  if (all.ok) return all.value.map(({ uid }) => uid);
  if (all.failure.status === 403 && match.length === 0 && !selector) return void 0;
  throw new UsageError(`Cannot list namespaces, to note which were there before: ${all.failure.message}`);
}
async function startJob(cluster, settings, options, context) {
  const { env } = context;
  const { scope = "dependents" } = settings;
  const [baseline, shortfall] = await Promise.all([
    readBaseline(cluster, settings),
    checkPermissions(cluster.api, scope)
  ]);
  const id = newId();
  const directory = join(jobsRoot(env), id);
  const job = {
    version: 1,
    id,
    directory,
    origin: originOf(env),
    leg: options.leg,
    settings: { ...settings, scope },
    pin: pinCluster(cluster, directory),
    ownNamespace: cluster.ownNamespace,
    startedAt: cluster.api.serverNow(),
    baseline,
    runnerPid: options.runnerPid,
    previousKubeconfig: env.KUBECONFIG || join(env.HOME || homedir(), ".kube", "config"),
    reported: []
  };
  let plan;
  let recorder;
  try {
    plan = await checkNames(cluster, job);
    saveJob(job);
    recorder = settings.record ? await startRecorder(job, cluster, env) : void 0;
  } catch (error) {
    rmSync(directory, { recursive: true, force: true });
    throw error;
  }
  options.onTracked(job);
  if (shortfall) options.warn(shortfall);
  if (settings.match.some(isCatchAll)) {
    options.warn(
      "A match of * claims every new namespace that has no owner label. On a shared cluster that includes the work of others: put something unique to this job in it."
    );
  }
  await createNamespaces(cluster, job, plan, settings, context);
  return { job, created: plan.names, label: `${OWNER_LABEL}=${id}`, recorder };
}

export {
  startJob
};
