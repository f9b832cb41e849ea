import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isBuiltInGroup,
  joinLists
} from "./shared-cluster-resources-groups.mjs";
import {
  builtIn,
  clusterRef,
  collectionPath,
  referenceTo
} from "./shared-report-unreachable.mjs";
import {
  isDenied,
  listPages,
  mapResult,
  resourcesOf
} from "./shared-cluster-resources-refusers.mjs";
import {
  reduceMetadata
} from "./shared-cluster-resources-metadata.mjs";

// src/cluster/resources/webhooks.ts
var RESOURCES = ["validating", "mutating"].map(
  (type) => builtIn(`${type}webhookconfigurations`, "admissionregistration.k8s.io")
);
var backendOf = ({ clientConfig }) => clientConfig?.service?.namespace;
async function listWebhooks(api, signal) {
  const lists = RESOURCES.map((resource) => {
    const reduce2 = ({
      metadata = {},
      webhooks = []
    }) => ({
      ...clusterRef(resource, metadata),
      ...reduceMetadata(metadata),
      entries: webhooks
    });
    return listPages(api, collectionPath(resource, "v1", ""), reduce2, { signal });
  });
  return joinLists(await Promise.all(lists));
}

// src/engine/observation.ts
var read = (of, rest) => ({ type: "read", of, name: "", scope: "", notBefore: 0, ...rest });
var readKey = ({ of, name, scope }) => `${of} ${name} ${scope}`;

// src/cluster/resources/api-services.ts
var API_SERVICES = builtIn("apiservices", "apiregistration.k8s.io");
function reduce({ metadata, spec, status }) {
  if (!spec?.service) return [];
  const down = status?.conditions?.find(({ type, status: status2 }) => type === "Available" && status2 !== "True");
  const outage = down && `${down.reason}: ${down.message}`;
  return [
    {
      ...clusterRef(API_SERVICES, metadata ?? {}),
      ...reduceMetadata(metadata),
      spec,
      outage
    }
  ];
}
async function listApiServices(api, signal) {
  const query = { labelSelector: "!kube-aggregator.kubernetes.io/automanaged" };
  return mapResult(
    await listPages(api, collectionPath(API_SERVICES, "v1", ""), reduce, { query, signal }),
    (services) => services.flat()
  );
}

// src/engine/outside/use.ts
var CRDS = "customresourcedefinitions.apiextensions.k8s.io";
var RBAC = "rbac.authorization.k8s.io";
var WORKLOADS = ["pods", "deployments.apps", "statefulsets.apps", "daemonsets.apps", "cronjobs.batch"];
var VOLUMES = ["persistentvolumeclaims", "persistentvolumes"];
var CLASS_USERS = {
  "priorityclasses.scheduling.k8s.io": [...WORKLOADS, "jobs.batch"],
  "runtimeclasses.node.k8s.io": [...WORKLOADS, "jobs.batch"],
  "storageclasses.storage.k8s.io": [...VOLUMES, "statefulsets.apps"],
  "volumeattributesclasses.storage.k8s.io": VOLUMES,
  "csidrivers.storage.k8s.io": ["persistentvolumes"],
  "ingressclasses.networking.k8s.io": ["ingresses.networking.k8s.io"]
};
var MOUNTED = ["secrets", "configmaps", "persistentvolumeclaims", "serviceaccounts"];
function looksFor(state, object) {
  const { resource, name, namespace } = object;
  const all = resourcesOf(state.discovery?.result);
  const look = (user, needle, scope = "", isCourtesy = false) => ({
    resource: all.find((one) => one.name === user),
    name: `${user} ${needle ? "uses" : "objects"}`,
    scope,
    needle,
    isCourtesy
  });
  if (resource.name === CRDS) return [look(name, void 0)];
  if (resource.name === `clusterroles.${RBAC}`)
    return [`clusterrolebindings.${RBAC}`, `rolebindings.${RBAC}`].map((user) => look(user, `ClusterRole/${name}`));
  if (resource.name === `roles.${RBAC}`) return [look(`rolebindings.${RBAC}`, `Role/${name}`, namespace)];
  if (MOUNTED.includes(resource.name)) return WORKLOADS.map((user) => look(user, referenceTo(object), namespace, true));
  const kin = () => all.flatMap((one) => one.group === resource.group && one.name !== resource.name ? [one.name] : []);
  const isClass = resource.plural.endsWith("classes") && (!isBuiltInGroup(resource.group) || resource.group === "resource.k8s.io");
  return (CLASS_USERS[resource.name] ?? (isClass ? kin() : [])).map((user) => look(user, `class/${name}`));
}
var NOT_SERVED = { status: 404, message: "the cluster does not serve that resource" };
var indexes = /* @__PURE__ */ new WeakMap();
function usersOf(all, needle) {
  if (needle === void 0) return all;
  let index = indexes.get(all);
  if (!index) {
    const pairs = all.flatMap((user) => user.uses.map((use) => ({ use, user })));
    index = new Map(
      [...Map.groupBy(pairs, ({ use }) => use)].map(([use, some]) => [use, some.map(({ user }) => user)])
    );
    indexes.set(all, index);
  }
  return index.get(needle) ?? [];
}
function useOf(state, looks) {
  const use = { users: [], failure: void 0, askedAt: Infinity, at: Infinity };
  for (const look of looks) {
    const { askedAt = -1, at = -1, result } = state.outside.users.get(readKey({ of: "users", ...look })) ?? {};
    if (!look.resource) use.failure = NOT_SERVED;
    else Object.assign(use, { askedAt: Math.min(use.askedAt, askedAt), at: Math.min(use.at, at) });
    if (result?.ok) use.users = use.users.concat(usersOf(result.value, look.needle));
    else if (result && !(look.isCourtesy && isDenied(result.failure))) use.failure = result.failure;
  }
  return use;
}

export {
  read,
  readKey,
  CRDS,
  looksFor,
  useOf,
  backendOf,
  listWebhooks,
  API_SERVICES,
  listApiServices
};
