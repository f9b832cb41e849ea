import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  learnFrom,
  reducePod
} from "./shared-cluster-resources-kinds-pods.mjs";
import {
  joinLists,
  listAcross
} from "./shared-finalizers-timing.mjs";
import {
  METADATA_LIST,
  listPages,
  reduceMetadata
} from "./shared-cluster-resources-metadata.mjs";
import {
  mapResult
} from "./shared-cluster-client-api.mjs";

// src/cluster/resources/kinds/workloads.ts
var APPS = "/apis/apps/v1";
var KINDS = { Deployment: "deployments", StatefulSet: "statefulsets", DaemonSet: "daemonsets" };
var WRAPPER = /(^|\/)((ba|a|da)?sh|env|tini|dumb-init|java|node|python[\d.]*|.*\.sh)$/;
var NAMING_LABEL = /^(app|name|k8s-app|control-plane|app\.kubernetes\.io\/(name|part-of|component))$/;
var named = (metadata = {}, podLabels) => ({
  namespace: metadata.namespace ?? "",
  name: metadata.name ?? "",
  labels: Object.entries({ ...podLabels, ...metadata.labels }).flatMap(
    ([key, value]) => NAMING_LABEL.test(key) ? [value] : []
  )
});
function usesOf(spec = {}) {
  const { containers = [], initContainers = [], imagePullSecrets = [], volumes = [] } = spec;
  const projections = volumes.flatMap(({ projected }) => projected?.sources ?? []);
  const sources = [...initContainers, ...containers].flatMap(({ env = [], envFrom = [] }) => [
    ...envFrom,
    ...env.map(({ valueFrom }) => ({ secretRef: valueFrom?.secretKeyRef, configMapRef: valueFrom?.configMapKeyRef }))
  ]);
  const uses = {
    serviceaccounts: [spec.serviceAccountName ?? "default"],
    secrets: [
      // Many types of volume name one, each in one of these fields.
      ...volumes.flatMap((volume) => Object.values(volume)).map((source) => source?.secretName ?? (source?.secretRef ?? source?.nodePublishSecretRef)?.name),
      ...sources.map(({ secretRef }) => secretRef?.name),
      ...projections.map(({ secret }) => secret?.name),
      ...imagePullSecrets.map(({ name }) => name)
    ],
    configmaps: [
      ...[...volumes, ...projections].map(({ configMap }) => configMap?.name),
      ...sources.map(({ configMapRef }) => configMapRef?.name)
    ],
    persistentvolumeclaims: volumes.map(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName)
  };
  return Object.entries(uses).flatMap(([kind, names]) => names.flatMap((name) => name ? [`${kind}/${name}`] : []));
}
function describeSpec(spec = {}) {
  const { containers = [], serviceAccountName = "default" } = spec;
  return {
    account: serviceAccountName,
    images: containers.map(({ image = "" }) => image.replace(/^[^/]*[.:][^/]*\//, "").replace(/[:@].*/, "")),
    commands: containers.flatMap(({ command = [] }) => command.slice(0, 1).filter((program) => !WRAPPER.test(program))),
    uses: usesOf(spec)
  };
}
function reduceWorkload(kind, { metadata, spec, status }) {
  const daemons = status?.observedGeneration ? status.desiredNumberScheduled : void 0;
  return {
    ...named(metadata, spec?.template?.metadata?.labels),
    ...describeSpec(spec?.template?.spec),
    kind,
    uid: metadata?.uid ?? "",
    replicas: metadata?.deletionTimestamp ? 0 : spec?.replicas ?? daemons ?? 1,
    failure: status?.conditions?.find(({ type, status: status2 }) => type === "ReplicaFailure" && status2 === "True")?.message,
    pods: []
  };
}
function reduceLonePod(raw) {
  const pod = { ...reduceMetadata(raw.metadata), writers: [], ...reducePod(raw) };
  const rest = { kind: "Pod", uid: pod.uid, replicas: 1, failure: void 0, pods: [pod] };
  return { ...named(raw.metadata), ...describeSpec(raw.spec), ...rest };
}
function parentKey({ namespace, pods }) {
  const { kind, name = "" } = pods[0]?.owners.find(({ controller }) => controller) ?? {};
  return kind === "ReplicaSet" ? `Deployment ${namespace} ${name.replace(/-[^-]+$/, "")}` : `${kind} ${namespace} ${name}`;
}
function groupPods(listed) {
  const all = listed.map((one) => ({ ...one, pods: [...one.pods] }));
  const byKey = new Map(all.map((one) => [`${one.kind} ${one.namespace} ${one.name}`, one]));
  return all.filter((workload) => {
    const [pod] = workload.pods;
    if (workload.kind !== "Pod" || !pod) return true;
    if (pod.phase === "Succeeded" || pod.phase === "Failed") return false;
    const parent = byKey.get(parentKey(workload));
    parent?.pods.push(pod);
    return !parent;
  });
}
async function listWorkloads(api, namespaces, options) {
  const lonePod = (raw) => reduceLonePod(learnFrom(api, "pods", raw));
  const lists = await Promise.all([
    ...Object.entries(KINDS).map(
      ([kind, resource]) => listAcross(api, { root: APPS, resource }, namespaces, (raw) => reduceWorkload(kind, raw), options)
    ),
    listAcross(api, { root: "/api/v1", resource: "pods" }, namespaces, lonePod, options)
  ]);
  return new Map(
    namespaces.map((name) => [name, mapResult(joinLists(lists.flatMap((list) => list.get(name) ?? [])), groupPods)])
  );
}
async function listWorkloadNames(api, options) {
  const reduce = (raw) => named(raw.metadata);
  const lists = Object.values(KINDS).map(
    (resource) => listPages(api, `${APPS}/${resource}`, reduce, { ...options, accept: METADATA_LIST })
  );
  return joinLists(await Promise.all(lists));
}
function listAccounts(api, namespaces, options) {
  const reduce = ({ metadata }) => metadata?.name ?? "";
  const accounts = { root: "/api/v1", resource: "serviceaccounts" };
  return listAcross(api, accounts, namespaces, reduce, { ...options, accept: METADATA_LIST });
}

export {
  usesOf,
  listWorkloads,
  listWorkloadNames,
  listAccounts
};
