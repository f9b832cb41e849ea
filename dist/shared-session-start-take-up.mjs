import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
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
  checkNames,
  createNamespaces,
  findSelected,
  joinCluster
} from "./shared-session-find-with-marks.mjs";
import {
  readClusterPolicy
} from "./shared-session-turn.mjs";
import {
  signalUntil,
  startDeadline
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
  addPolicy,
  inheritDeletes,
  policyOfStep
} from "./shared-recorder-control-ask.mjs";
import {
  startJournal
} from "./shared-store-journal.mjs";
import {
  isLeftover
} from "./shared-inventory-needs-taken-along.mjs";
import {
  OWNER_LABEL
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
  listNamespaces
} from "./shared-cluster-resources-namespaces.mjs";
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
  const isTeam = !(await Promise.all([lacks("create", "rolebindings", RBAC), lacks("delete", "namespaces")])).includes(
    true
  );
  if (isTeam) return void 0;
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
