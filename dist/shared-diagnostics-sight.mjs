import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { hash } = require("node:crypto");
import {
  usesOf
} from "./shared-cluster-resources-kinds-workloads.mjs";
import {
  reducePod,
  statementsOf
} from "./shared-cluster-resources-kinds-pods.mjs";
import {
  CLAIMS,
  TIMESTAMP_RESOLUTION_MS
} from "./shared-finalizers-timing.mjs";
import {
  matchesAnyGlob,
  parseTime
} from "./shared-cluster-resources-metadata.mjs";

// src/diagnostics/snapshot.ts

// src/diagnostics/hosts.ts
var MOST_HOSTS = 50;
var ADDRESS_NAME = /(host|hostname|hosts|addr|address|server|service|endpoint|brokers?)$/i;
var HOST = /(?<=\/\/|@|-h |host[= ]|nslookup )[a-z][a-z\d-]{0,62}(?![\w-]|:[^\s/]{0,256}@)|(?<![\w.-])[a-z][a-z\d-]{0,62}(?=[a-z\d.-]{0,190}[: ]\d{2,5}\b)/g;
function hostsIn(containers) {
  const texts = containers.flatMap(({ env = [], command = [], args = [] }) => [
    ...env.map(({ name, value = "" }) => ADDRESS_NAME.test(name) ? `//${value}` : value),
    [...command, ...args].join(" ")
  ]);
  return [...new Set(texts.flatMap((text) => text.slice(0, 4096).match(HOST) ?? []))].slice(0, MOST_HOSTS);
}

// src/diagnostics/snapshot.ts
var shortened = (text) => text?.trim().slice(0, 1024) || void 0;
var exitOf = ({ terminated } = {}) => terminated && {
  code: terminated.exitCode,
  reason: terminated.reason,
  message: shortened(terminated.message),
  startedAt: parseTime(terminated.startedAt),
  endedAt: parseTime(terminated.finishedAt)
};
function containerOf(status, spec, isInit) {
  const { name, ready, restartCount, state, lastState } = status;
  const {
    image = status.image,
    command,
    args,
    restartPolicy
  } = (isInit ? spec?.initContainers : spec?.containers)?.find((one) => one.name === name) ?? {};
  const reason = state?.waiting?.reason;
  return {
    name,
    image,
    program: hash("sha256", JSON.stringify([command, args]), "base64url").slice(0, 8),
    isInit,
    isSidecar: isInit && restartPolicy === "Always",
    isServer: (restartPolicy ?? (isInit ? void 0 : spec?.restartPolicy)) === "Always",
    isReady: ready,
    restarts: restartCount,
    waiting: reason ? { reason, message: shortened(state?.waiting?.message) } : void 0,
    exit: exitOf(state),
    lastExit: exitOf(lastState),
    hasRun: Boolean(state?.running ?? state?.terminated),
    running: state?.running && { since: parseTime(state.running.startedAt) }
  };
}
function workloadOf({ ownerReferences = [], labels = {} }) {
  const owner = ownerReferences.find(({ controller }) => controller);
  const suffix = `-${labels["pod-template-hash"]}`;
  if (owner?.kind === "ReplicaSet" && owner.name.endsWith(suffix))
    return `Deployment/${owner.name.slice(0, -suffix.length)}`;
  return owner && `${owner.kind}/${owner.name}`;
}
function podOf(raw) {
  const { metadata = {}, spec, status } = raw;
  const { phase, unschedulable, node, claims, account } = reducePod(raw);
  const ready = status?.conditions?.find((one) => one.type === "Ready" && one.status === "True");
  const specs = [...spec?.initContainers ?? [], ...spec?.containers ?? []];
  return {
    name: metadata.name ?? "",
    uid: metadata.uid ?? "",
    workload: workloadOf(metadata),
    phase,
    isDeleting: Boolean(metadata.deletionTimestamp),
    createdAt: parseTime(metadata.creationTimestamp),
    isScheduled: Boolean(node),
    isReady: ready !== void 0,
    readySince: parseTime(ready?.lastTransitionTime),
    unschedulable: shortened(unschedulable),
    failure: phase === "Failed" && status?.reason ? { reason: status.reason, message: shortened(status.message) } : void 0,
    containers: [
      ...(status?.initContainerStatuses ?? []).map((one) => containerOf(one, spec, true)),
      ...(status?.containerStatuses ?? []).map((one) => containerOf(one, spec, false))
    ],
    claims,
    hasSecrets: usesOf(spec).some((used) => used.startsWith("secrets/")),
    hasAccount: account !== "default",
    hosts: hostsIn(specs)
  };
}
var workloadName = ({ workload, name }) => workload?.split("/")[1] ?? name;
var isNamedLikeOperator = (pod) => [workloadName(pod), ...pod.containers.map(({ name }) => name)].some(
  (name) => /operator|controller|manager/.test(name)
);
var mayBeOperator = (pod) => pod.containers.some(({ isServer }) => isServer) && (pod.hasAccount || isNamedLikeOperator(pod));
function jobOf({ metadata, status }) {
  const raised = (...types) => status?.conditions?.find((one) => types.includes(one.type) && one.status === "True");
  const failed = raised("Failed", "FailureTarget");
  return {
    name: metadata?.name ?? "",
    isComplete: raised("Complete", "SuccessCriteriaMet") !== void 0,
    failure: failed && { reason: failed.reason, message: shortened(failed.message) }
  };
}
var claimOf = ({ metadata, spec, status }) => ({
  name: metadata?.name ?? "",
  phase: status?.phase ?? "Pending",
  storageClass: spec?.storageClassName
});
function customOf(resource, raw) {
  const { conditions } = raw.status ?? {};
  const ready = (Array.isArray(conditions) ? conditions : []).find(
    (one) => one?.type === "Ready" && one.status === "True"
  );
  return {
    resource,
    kind: raw.kind?.toLowerCase() ?? "",
    name: raw.metadata?.name ?? "",
    failures: statementsOf(raw).filter(({ isFailure }) => isFailure),
    readySince: typeof ready?.lastTransitionTime === "string" ? parseTime(ready.lastTransitionTime) : void 0
  };
}
function controllerOf(kind, { metadata = {}, spec, status }) {
  return {
    object: `${kind.toLowerCase()}/${metadata.name}`,
    workload: kind === "ReplicaSet" && workloadOf(metadata) || `${kind}/${metadata.name}`,
    lacksPods: (status?.replicas ?? status?.currentNumberScheduled ?? 0) < (spec?.replicas ?? status?.desiredNumberScheduled ?? 1)
  };
}

// src/diagnostics/sight.ts
var KINDS = {
  "deployments.apps": "Deployment",
  "statefulsets.apps": "StatefulSet",
  "daemonsets.apps": "DaemonSet",
  "replicasets.apps": "ReplicaSet",
  "jobs.batch": "Job"
};
var seesAll = ({ isWholeCluster, namespaces }, namespace) => isWholeCluster || namespaces.has(namespace);
var isAskedFor = ({ logs }, namespace, pod) => matchesAnyGlob(`${namespace}/${workloadName(pod)}`, logs);
function belongsTo({ resource, name, uid }, pod) {
  if (resource === "cronjobs.batch") return pod.workload?.replace(/-\d+$/, "") === `Job/${name}`;
  return uid === pod.uid || pod.workload === `${KINDS[resource]}/${name}`;
}
function isJobsPod(sight, namespace, pod) {
  if (sight.namespaces.has(namespace)) return true;
  if ((pod.createdAt ?? 0) + TIMESTAMP_RESOLUTION_MS <= sight.since) return false;
  if (sight.isWholeCluster) return !/^(kube-|local-path-storage$)/.test(namespace);
  return sight.objects.get(namespace)?.some((object) => belongsTo(object, pod)) ?? false;
}
var seesPod = (sight, namespace, pod) => seesAll(sight, namespace) || isJobsPod(sight, namespace, pod) || isAskedFor(sight, namespace, pod);
function seesEvent(sight, namespace, event, isSeenPod) {
  if (sight.namespaces.has(namespace)) return true;
  if (event.at + TIMESTAMP_RESOLUTION_MS <= sight.since) return false;
  const isOn = ({ uid, resource, name }) => uid === event.uid || resource === "deployments.apps" && event.object.replace(/-[a-z\d]+$/, "") === `replicaset/${name}`;
  return sight.isWholeCluster || isSeenPod(event.uid) || (sight.objects.get(namespace)?.some(isOn) ?? false);
}
function narrowed(sight, snapshot) {
  const { name } = snapshot;
  const pods = snapshot.pods.filter((pod) => seesPod(sight, name, pod));
  const uids = new Set(pods.map(({ uid }) => uid));
  const isOwn = (resource, object) => seesAll(sight, name) || (sight.objects.get(name)?.some((own) => own.resource === resource && own.name === object.name) ?? false);
  return {
    ...snapshot,
    pods,
    events: snapshot.events.filter((event) => seesEvent(sight, name, event, (uid) => uids.has(uid))),
    jobs: snapshot.jobs.filter((job) => isOwn("jobs.batch", job)),
    claims: snapshot.claims.filter(
      (claim) => isOwn(CLAIMS, claim) || pods.some(({ claims }) => claims.includes(claim.name))
    ),
    custom: snapshot.custom.filter((object) => isOwn(object.resource, object))
  };
}

export {
  podOf,
  workloadName,
  isNamedLikeOperator,
  mayBeOperator,
  jobOf,
  claimOf,
  customOf,
  controllerOf,
  seesAll,
  isAskedFor,
  isJobsPod,
  seesPod,
  seesEvent,
  narrowed
};
