import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { setTimeout: sleep } = require("node:timers/promises");
const { existsSync } = require("node:fs");
const { delimiter, join } = require("node:path");
import {
  pinCluster
} from "./shared-cluster-connect.mjs";
import {
  startRecorder
} from "./shared-recorder-control-own-contexts.mjs";
import {
  cameWithCluster,
  entryOf,
  findSelected,
  joinCluster,
  reportOfStep,
  tearDownFound
} from "./shared-session-find-due.mjs";
import {
  notesOnProtected,
  readClusterPolicy
} from "./shared-session-turn.mjs";
import {
  signalUntil,
  startDeadline,
  untilTimeout
} from "./shared-session-time-budget.mjs";
import {
  excuseSilence
} from "./shared-recorder-control-control.mjs";
import {
  PROJECT_GROUP
} from "./shared-cluster-connect-target.mjs";
import {
  isAllowed
} from "./shared-cluster-resources-kinds-access.mjs";
import {
  abandonedMarks,
  claimFrom,
  takeOverAbandoned
} from "./shared-sharing-take-over.mjs";
import {
  createMarkWriter,
  idOfNamespace
} from "./shared-inventory-changes-revert.mjs";
import {
  addPolicy,
  inheritDeletes,
  markerOf,
  policyOfStep
} from "./shared-recorder-control-ask.mjs";
import {
  appendEntry,
  readJournal,
  startJournal
} from "./shared-store-journal.mjs";
import {
  isLeftover,
  isSameRepository
} from "./shared-inventory-needs-taken-along.mjs";
import {
  OWNER_LABEL,
  isProtected,
  marksFor,
  readOwnership
} from "./shared-inventory-filters-protected.mjs";
import {
  saveJob
} from "./shared-store-job-file.mjs";
import {
  isRecording,
  mergeProtections,
  parseList
} from "./shared-settings-settings.mjs";
import {
  isTransient
} from "./shared-cluster-client-retry.mjs";
import {
  createNamespace,
  listNamespaces,
  pLimit,
  readNamespace,
  readNamespaces
} from "./shared-p-limit.mjs";
import {
  UsageError
} from "./shared-cluster-client-answer.mjs";
import {
  handOver
} from "./shared-store-runner-files.mjs";
import {
  ADMISSION,
  RBAC,
  isCatchAll
} from "./shared-cluster-resources-metadata.mjs";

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
  if (report) await session.emit({ is: "cleared", report: await reportOfStep(turn, mergeProtections(), report) });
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
  const directories = (env.PATH ?? env.Path ?? "").split(delimiter).filter(Boolean);
  const has = (program) => directories.some((directory) => existsSync(join(directory, isWindows ? `${program}.exe` : program)));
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

// src/session/start/take-up.ts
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
var CATCH_ALL = "A match of * claims every new namespace that has no owner label. On a shared cluster that includes the work of others: put something unique to this job in it.";
async function takeUp(session, cluster, tracking, arrival) {
  const { api } = cluster;
  const { id, origin, leg, choice, within, pullRequest, savesBundle, runnerPid, previousVariables } = tracking;
  const signal = signalUntil(startDeadline(tracking.settings, session), session);
  const policy = policyOfStep(cluster, tracking.settings, { ...session.env, KUBE_TEARDOWN_ID: within?.at(-1) }, true);
  checkSize(mergeProtections(policy.settings));
  const [baseline, kind, shortfall, { fault }] = await Promise.all([
    readBaseline(cluster, tracking.settings, signal),
    joinCluster(cluster, tracking, policy.related, signal),
    checkPermissions(api, tracking.settings.scope, signal),
    readClusterPolicy(api, signal, true)
  ]);
  const record = isRecording(tracking.settings, kind.isOwnCluster === true) && (arrival?.canRecord ?? true);
  const startedAt = api.serverNow() - (arrival ? Date.now() - arrival.at : 0);
  const before = baseline?.namespaces.filter(
    (namespace) => !arrival || cameWithCluster(namespace, startedAt, kind.isOwnCluster) && !namespace.name.includes(id)
  );
  const { directory } = arrival ?? tracking;
  const job = {
    ...{
      version: 1,
      id,
      directory,
      origin,
      leg,
      choice,
      within,
      pullRequest,
      savesBundle,
      runnerPid,
      previousVariables,
      startedAt
    },
    ...kind,
    isLate: arrival !== void 0,
    settings: {
      ...policy.settings,
      record,
      scope: tracking.settings.scope,
      create: arrival ? [] : tracking.settings.create
    },
    pin: pinCluster(cluster, directory),
    ownNamespace: cluster.ownNamespace,
    baseline: before?.map(({ uid }) => uid),
    resourceVersion: baseline?.resourceVersion,
    isBaselinePartial: cluster.usesProjects(),
    reported: []
  };
  const plan = await checkNames(cluster, job, signal);
  job.standing = standingNames(job, before ?? [], policy.related).filter((name) => !plan.names.includes(name));
  saveJob(job);
  startJournal(directory, record);
  inheritDeletes(job, policy.related);
  if (record) await startRecorder(job, cluster, session, tracking);
  handOver(directory);
  async function prepare() {
    addPolicy(policy.related, mergeProtections(tracking.settings));
    for (const around of policy.related) excuseSilence(around);
    if (!arrival) session.emit({ is: "info", message: kind.kind ?? "" });
    const isCatchingAll = !kind.isOwnCluster && job.settings.match.some(isCatchAll);
    for (const message of [
      shortfall,
      fault && `This job will not be cleaned up after. ${fault}`,
      ...hostWarnings(cluster, job.settings, session.env),
      isCatchingAll && CATCH_ALL
    ])
      if (message) session.emit({ is: "warning", message });
    await createNamespaces({ session, cluster, ...policy }, job, plan);
    return plan.names;
  }
  return { job, prepare };
}

export {
  takeUp
};
