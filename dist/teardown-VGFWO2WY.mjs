import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isAllowed,
  readOwnUserName
} from "./chunk-6NRLWJ2S.mjs";
import {
  CONTROLLER_FINALIZER,
  DELETE_NAMESPACE,
  METADATA_LIST,
  NAMESPACE_KIND,
  PROBE_NAMESPACE,
  blocker,
  createTasks,
  deleteItem,
  deleteNamespace,
  discover,
  emptyReport,
  groupOf,
  identityOf,
  inputLine,
  isDenied,
  isExtension,
  isNotFound,
  isOpen,
  isOurBackend,
  isTarget,
  isTerminating,
  joinLists,
  keyOf,
  kubectl,
  kubectlOn,
  listAcross,
  listItems,
  listPages,
  mapResult,
  markNamespace,
  namespaceItem,
  patchItem,
  pause,
  permissionBlocker,
  probeNamespaceStatus,
  readLogTail,
  readNamespace,
  readNamespaces,
  reducePod,
  referenceTo,
  removeMetadataFinalizer,
  removeSpecFinalizer,
  shellCommand,
  unreadableBlocker,
  valueOr
} from "./chunk-Z3TQTDXK.mjs";
import {
  isTransient,
  matchesAnyGlob,
  matchesGlob,
  pLimit,
  parseTime,
  reduceMetadata
} from "./chunk-GOIVKT6Q.mjs";
import "./chunk-J7VSTLX4.mjs";

// src/teardown/teardown.ts
import { setMaxListeners as setMaxListeners2 } from "node:events";
import { setFlagsFromString } from "node:v8";

// src/teardown/memory.ts
function newWorld({ targets, policy, deadline }) {
  const now = Date.now();
  return {
    now,
    skew: 0,
    startedAt: now,
    deadline,
    policy,
    namespaces: targets.map(newMemory),
    discovery: void 0,
    webhooks: void 0,
    apiServices: void 0,
    evidence: void 0,
    self: void 0,
    nodes: /* @__PURE__ */ new Map(),
    readAt: /* @__PURE__ */ new Map(),
    lastingRights: /* @__PURE__ */ new Map()
  };
}
function newMemory(target) {
  return {
    target,
    presence: "unread",
    namespace: void 0,
    unreadable: void 0,
    items: /* @__PURE__ */ new Map(),
    listings: /* @__PURE__ */ new Map(),
    inventoryAt: void 0,
    history: /* @__PURE__ */ new Map(),
    incarnations: /* @__PURE__ */ new Map(),
    attempts: /* @__PURE__ */ new Map(),
    terminatingSince: void 0,
    progressAt: 0,
    unconfirmed: /* @__PURE__ */ new Map(),
    listedFrom: /* @__PURE__ */ new Map(),
    inventoryFrom: 0,
    outdated: /* @__PURE__ */ new Set(),
    removed: /* @__PURE__ */ new Set(),
    actions: [],
    cleared: [],
    unsure: /* @__PURE__ */ new Map(),
    events: [],
    logs: [],
    remarks: void 0,
    hadVolumes: false,
    answeredAt: Date.now(),
    inspectedAt: void 0,
    endedAt: void 0
  };
}
var isOlder = (a, b) => Number(a.resourceVersion) < Number(b?.resourceVersion);
function noteHistory(memory, item, before, skew, isOurWrite) {
  const now = Date.now();
  let history = memory.history.get(keyOf(item));
  if (!history) {
    if (item.finalizers.length === 0) return;
    history = { deletingSince: void 0, releasedAt: 0, writes: /* @__PURE__ */ new Map(), managers: /* @__PURE__ */ new Map(), liveAt: /* @__PURE__ */ new Map() };
    memory.history.set(keyOf(item), history);
    memory.incarnations.set(referenceTo(item), (memory.incarnations.get(referenceTo(item)) ?? 0) + 1);
  }
  for (const finalizer of item.finalizers) {
    const managers = item.writers.filter((writer) => writer.finalizers.includes(finalizer)).map(({ manager }) => manager);
    if (managers.length > 0 || !history.managers.has(finalizer)) history.managers.set(finalizer, managers);
  }
  if (item.deletedAt === void 0) return;
  history.deletingSince ??= now;
  const wasDeleting = before?.deletedAt !== void 0;
  const released = before?.finalizers.filter((one) => one !== "foregroundDeletion" && !item.finalizers.includes(one)) ?? [];
  if (wasDeleting && !isOurWrite && released.length > 0) history.releasedAt = now;
  for (const { manager, at } of item.writers) {
    if (wasDeleting) {
      if (!before.writers.some((old) => old.manager === manager && old.at === at)) history.writes.set(manager, now);
    } else if (at > item.deletedAt) {
      history.writes.set(manager, Math.max(history.writes.get(manager) ?? 0, Math.min(at + 1e3 - skew, now)));
    }
  }
  const hasChanged = wasDeleting && before.resourceVersion !== item.resourceVersion;
  if (hasChanged && !isOurWrite && item.writers.length === 0 && !item.pod) history.writes.set("", now);
}
function noteItem(memory, item, skew, isOurWrite = false) {
  const before = memory.items.get(keyOf(item));
  if (memory.removed.has(item.uid) || isOlder(item, before)) return;
  noteHistory(memory, item, before, skew, isOurWrite);
  memory.items.set(keyOf(item), item);
  memory.hadVolumes ||= item.kind.name === "persistentvolumeclaims";
}
function noteItemGone(memory, item) {
  if (item.pod || item.finalizers.length > 0) memory.progressAt = Date.now();
  if (item.uid) memory.removed.add(item.uid);
  memory.items.delete(keyOf(item));
  memory.history.delete(keyOf(item));
}
function retryNow(memory) {
  for (const attempt of memory.attempts.values()) if (attempt.failure) attempt.failures = 0;
}
function noteNamespace(memory, namespace, skew, isOurWrite = false) {
  if (memory.presence === "gone" || memory.presence === "replaced") return;
  if (namespace?.uid !== memory.target.uid) {
    memory.presence = namespace ? "replaced" : "gone";
    memory.endedAt = Date.now();
    return;
  }
  if (isOlder(namespace, memory.namespace)) return;
  noteHistory(memory, namespaceItem(namespace), memory.namespace && namespaceItem(memory.namespace), skew, isOurWrite);
  memory.presence = "present";
  memory.namespace = namespace;
  if (namespace.deletedAt === void 0 || memory.terminatingSince !== void 0) return;
  memory.terminatingSince = Date.now();
  retryNow(memory);
}

// src/cluster/api-services.ts
var COLLECTION = "/apis/apiregistration.k8s.io/v1/apiservices";
function reduce({ metadata, spec, status }) {
  if (!spec?.service) return [];
  const down = status?.conditions?.find(({ type, status: status2 }) => type === "Available" && status2 !== "True");
  const { name = "", uid = "", resourceVersion = "" } = metadata ?? {};
  const outage = down && `${down.reason}: ${down.message}`;
  return [{ name, uid, resourceVersion, spec, outage }];
}
async function listApiServices(api, signal) {
  const query = { labelSelector: "!kube-aggregator.kubernetes.io/automanaged" };
  return mapResult(await listPages(api, COLLECTION, reduce, { query, signal }), (services) => services.flat());
}
function deleteApiService(api, { name, uid, resourceVersion }, signal) {
  const body = { apiVersion: "v1", kind: "DeleteOptions", preconditions: { uid, resourceVersion } };
  return api.request({ method: "DELETE", path: `${COLLECTION}/${encodeURIComponent(name)}`, body, signal });
}

// src/cluster/webhooks.ts
var ROOT = "/apis/admissionregistration.k8s.io/v1";
var backendOf = ({ clientConfig }) => clientConfig?.service?.namespace;
async function listWebhooks(api, signal) {
  const lists = ["validatingwebhookconfigurations", "mutatingwebhookconfigurations"].map((resource) => {
    const reduce2 = ({
      metadata,
      webhooks
    }) => ({
      resource,
      name: metadata?.name ?? "",
      uid: metadata?.uid ?? "",
      resourceVersion: metadata?.resourceVersion ?? "",
      entries: webhooks ?? []
    });
    return listPages(api, `${ROOT}/${resource}`, reduce2, { signal });
  });
  return joinLists(await Promise.all(lists));
}
function removeWebhooks(api, { resource, name, uid, resourceVersion, entries }, unwanted, signal) {
  return api.request({
    method: "PATCH",
    path: `${ROOT}/${resource}/${encodeURIComponent(name)}`,
    contentType: "application/merge-patch+json",
    body: { metadata: { uid, resourceVersion }, webhooks: entries.filter((entry) => !unwanted.includes(entry)) },
    signal
  });
}

// src/teardown/write.ts
var WAKE_ANNOTATION = "kube-teardown/wake";
var OUT_OF_DATE = { ok: false, failure: { status: 409, message: "the namespace has changed" } };
var noEffect = (result) => mapResult(result, () => void 0);
var onItem = (result) => mapResult(result, (item) => ({ item }));
var probed = (result) => !result.ok && /does not support dry run/.test(result.failure.message) ? { ok: true, value: void 0 } : noEffect(result);
async function write(api, step, signal) {
  const { target, namespace } = step.state;
  switch (step.do) {
    case "probe-namespace":
      return probed(await deleteNamespace(api, target, { dryRun: true, signal }));
    case "probe-status":
      return probed(await probeNamespaceStatus(api, target, signal));
    case "delete-namespace":
      return mapResult(
        await deleteNamespace(api, target, { signal }),
        (now) => now.uid ? { namespace: now } : void 0
      );
    case "wake":
      return noEffect(
        await markNamespace(api, target, { annotations: { [WAKE_ANNOTATION]: (/* @__PURE__ */ new Date()).toISOString() } }, signal)
      );
    case "force-finalize":
      return namespace ? noEffect(await removeSpecFinalizer(api, namespace, CONTROLLER_FINALIZER, signal)) : OUT_OF_DATE;
    case "probe-delete":
      return probed(await deleteItem(api, step.item, { gracePeriodSeconds: 0 }, { dryRun: true, signal }));
    case "delete":
      return onItem(await deleteItem(api, step.item, step.options, { signal }));
    case "hold-owners": {
      const ownerReferences = step.item.owners.map(
        (owner) => step.state.items.has(owner.uid) ? { ...owner, blockOwnerDeletion: true } : owner
      );
      return onItem(await patchItem(api, step.item, { ownerReferences }, { signal }));
    }
    case "probe-strip":
    case "strip": {
      const { item, finalizer } = step;
      const finalizers = item.finalizers.filter((one) => one !== finalizer);
      if (step.do === "probe-strip")
        return probed(await patchItem(api, item, { finalizers }, { dryRun: true, signal }));
      if (item.kind !== NAMESPACE_KIND) return onItem(await patchItem(api, item, { finalizers }, { signal }));
      if (namespace?.resourceVersion !== item.resourceVersion) return OUT_OF_DATE;
      const remove = namespace.finalizers.includes(finalizer) ? removeMetadataFinalizer : removeSpecFinalizer;
      return noEffect(await remove(api, namespace, finalizer, signal));
    }
    case "remove-webhooks":
    case "remove-api-service": {
      const backend = await readNamespace(api, target.name, signal);
      if (!backend.ok) return backend;
      if (backend.value && backend.value.uid !== target.uid) return OUT_OF_DATE;
      return noEffect(
        await (step.do === "remove-webhooks" ? removeWebhooks(api, step.configuration, step.entries, signal) : deleteApiService(api, step.service, signal))
      );
    }
  }
}

// src/teardown/actor.ts
var WRITES_AT_ONCE = 16;
var MOST_QUEUED = 2e3;
function recordDeeds(memories, deeds) {
  for (const { namespace, action, clears = [] } of deeds) {
    memories.get(namespace)?.actions.push(action);
    for (const blocker2 of clears) memories.get(namespace)?.cleared.push(blocker2);
  }
}
function createActor(api, world, tasks, signal) {
  const [forObjects, forNamespaces] = [pLimit(WRITES_AT_ONCE), pLimit(WRITES_AT_ONCE)];
  const memories = new Map(world.namespaces.map((memory) => [memory.target.name, memory]));
  function isOvertaken(step, memory) {
    if (signal.aborted || step.do === "strip" && Date.now() > step.expiresAt) return true;
    if (!("item" in step) || step.item.kind === NAMESPACE_KIND) return false;
    const current = memory.items.get(keyOf(step.item));
    return memory.presence !== "present" || !current || current.deletedAt !== step.item.deletedAt;
  }
  async function take(step, memory) {
    const deeds = step.deeds?.() ?? [];
    const wasUnsure = memory.unsure.has(step.key);
    if (deeds.length > 0) memory.unsure.set(step.key, { step, deeds });
    const result = await write(api, step, signal);
    if (!result.ok && result.failure.code === "ABORT_ERR") return;
    const item = "item" in step ? step.item : void 0;
    const failure = result.ok ? void 0 : result.failure;
    const failures = failure ? (memory.attempts.get(step.key)?.failures ?? 0) + 1 : 0;
    const object = item ? referenceTo(item) : deeds[0]?.action.object;
    const verb = /delete|namespace|api-service/.test(step.do) ? "delete" : "patch";
    memory.attempts.set(step.key, { at: Date.now(), failure, failures, verb, item, object });
    const isBackend = step.do === "remove-webhooks" || step.do === "remove-api-service";
    if (isBackend) world.readAt.clear();
    if (!result.ok) {
      if (!wasUnsure && !result.failure.unsure) memory.unsure.delete(step.key);
      if (item) memory.outdated.add(item.kind.name);
      return;
    }
    if (memory.unsure.delete(step.key)) recordDeeds(memories, deeds);
    if (isBackend) world.namespaces.forEach(retryNow);
    const effect = result.value;
    if (effect && "namespace" in effect) noteNamespace(memory, effect.namespace, world.skew, true);
    else if (effect?.item) noteItem(memory, effect.item, world.skew, true);
    else if (effect && item) noteItemGone(memory, item);
    if (item && effect && "item" in effect && !effect.item) memory.attempts.delete(step.key);
  }
  return (steps) => {
    for (const step of steps) {
      const memory = memories.get(step.state.target.name);
      if (!memory) continue;
      const queue = "item" in step ? forObjects : forNamespaces;
      if (queue.pendingCount >= MOST_QUEUED) continue;
      tasks.start(
        `${memory.target.name} ${step.key}`,
        (begin) => queue(async () => {
          begin();
          if (!isOvertaken(step, memory)) await take(step, memory);
        })
      );
    }
  };
}

// src/diagnosis/blockers/controller.ts
function lastResortBlocker(state) {
  const object = `namespaces/${state.target.name}`;
  const conditions = state.namespace?.conditions ?? [];
  const raised2 = conditions.filter(({ status }) => status === "True").map(({ type, message }) => `${type}: ${message}`);
  const facts = { object, fix: [kubectl("describe", object)] };
  const evidence = [`${state.items.size} objects were seen in it.`, ...raised2];
  if (isTerminating(state) && (conditions.length === 0 || state.items.size === 0)) {
    return blocker({
      ...facts,
      cause: "controller",
      summary: "Nothing was seen to hold the namespace, but Kubernetes' namespace controller has not finished with it.",
      evidence: [...evidence, conditions.length === 0 && "The controller has not been through it yet."],
      advice: "It starts 5 s after the delete, and later when it is busy. Raise timeout, or check on kube-controller-manager.",
      blame: "cluster"
    });
  }
  return blocker({
    ...facts,
    cause: "unexplained",
    summary: isTerminating(state) ? "The namespace still has objects in it, for no reason that could be found." : "The teardown was stopped, or ran out of time, before the namespace could be deleted.",
    evidence,
    advice: "See what remains in it, and its conditions, below.",
    blame: "unclear"
  });
}

// src/diagnosis/blockers/serves-others.ts
function servingBlocker(namespace, owner, { item, finalizer }) {
  return blocker({
    cause: "serves-others",
    object: `namespaces/${namespace}`,
    summary: `The namespace hosts ${owner.title}, which has not finished its work in another namespace.`,
    evidence: [`${referenceTo(item)} in ${item.namespace} still has the finalizer ${finalizer}.`],
    advice: "Clear what holds the other namespace, and then delete both.",
    fix: [shellCommand(["kube-teardown", "delete", item.namespace, namespace])],
    blame: "job"
  });
}

// src/diagnosis/blockers/admission-policy.ts
function policyBlocker({ name, binding, object, verb, message }) {
  const lacksParameter = /no params found/.test(message);
  return blocker({
    cause: "admission-policy",
    object,
    summary: `The admission policy ${name}${binding ? `, through its binding ${binding},` : ""} refuses the deletion.`,
    evidence: [`The ${verb} failed: ${message}`],
    advice: lacksParameter ? "Its parameter object is gone. Set parameterNotFoundAction to Allow in the binding, or delete the binding." : "Meet the policy, or exempt test namespaces in its binding.",
    fix: [
      binding ? kubectl("edit", `validatingadmissionpolicybindings/${binding}`) : kubectl("describe", `validatingadmissionpolicies/${name}`)
    ],
    blame: "unclear"
  });
}

// src/diagnosis/conditions.ts
function raised(namespace, type) {
  const condition = namespace?.conditions.find((one) => one.type === type && one.status === "True");
  return condition && (condition.message ?? condition.reason ?? type);
}
var contentFailure = (namespace) => raised(namespace, "NamespaceDeletionContentFailure");
var discoveryFailure = (namespace) => raised(namespace, "NamespaceDeletionDiscoveryFailure") ?? raised(namespace, "NamespaceDeletionGroupVersionParsingFailure");
function kindsRemaining(namespace) {
  const message = raised(namespace, "NamespaceContentRemaining") ?? "";
  return [...message.matchAll(/(\S+?)\.? has \d+ resource instances/g)].map(([, kind = ""]) => kind);
}

// src/diagnosis/blockers/api-service.ts
var referenceToService = (name) => `apiservices.apiregistration.k8s.io/${name}`;
var groupVersionOf = ({ spec }) => `${spec.group}/${spec.version}`;
function deadApis(snapshot) {
  const unavailable = valueOr(snapshot.apiServices, []).filter(({ outage }) => outage);
  const stale = snapshot.discovery?.ok ? snapshot.discovery.value.stale : [];
  return [.../* @__PURE__ */ new Set([...stale, ...unavailable.map(groupVersionOf)])];
}
function serviceFor(snapshot, groupVersion) {
  return valueOr(snapshot.apiServices, []).find((service) => groupVersionOf(service) === groupVersion);
}
function apiServiceBlocker(groupVersion, snapshot, state) {
  const service = serviceFor(snapshot, groupVersion);
  const backend = service?.spec.service;
  const name = service?.name ?? groupVersion.split("/").reverse().join(".");
  const isOurs = isTarget(snapshot, backend?.namespace);
  return blocker({
    cause: "api-service",
    object: referenceToService(name),
    summary: isOurs ? `The API ${groupVersion} was served from ${backend?.namespace}. While it is registered and down, no namespace of the cluster can be deleted.` : `The API ${groupVersion} is down, and Kubernetes deletes no namespace while it cannot ask every API what is in it.`,
    evidence: [
      backend && `The APIService ${name} is served by the Service ${backend.name} in the namespace ${backend.namespace}.`,
      service?.outage && `It is unavailable: ${service.outage}`,
      discoveryFailure(state.namespace),
      !isOurs && `Whether ${groupVersion} has objects in this namespace could not be checked.`
    ],
    advice: isOurs ? "Have the tests delete the APIService before its backend stops." : "Ask whoever runs this API to bring it back or delete its APIService. With force, the namespace goes without that check.",
    fix: isOurs ? [kubectl("delete", referenceToService(name))] : [kubectl("describe", referenceToService(name)), ...snapshot.policy.force ? [] : ["force: true"]],
    blame: isOurs ? "job" : "cluster"
  });
}
function apiBlockers(snapshot, state) {
  const dead = deadApis(snapshot);
  if (dead.length > 0) return dead.map((groupVersion) => apiServiceBlocker(groupVersion, snapshot, state));
  const message = snapshot.discovery?.ok === false ? snapshot.discovery.failure.message : discoveryFailure(state.namespace);
  if (!message) return [];
  return [
    blocker({
      cause: "discovery",
      object: `namespaces/${state.target.name}`,
      summary: "The cluster did not say which kinds of object it has, so what is in the namespace is unknown.",
      evidence: [message],
      advice: "Look for an API that is not available.",
      fix: [kubectl("get", "apiservices")],
      blame: "cluster"
    })
  ];
}

// src/diagnosis/blockers/conversion-webhook.ts
function conversionBlocker(object, kind, message) {
  return blocker({
    cause: "conversion-webhook",
    object,
    summary: `The webhook that converts ${kind ?? "a custom kind"} between its versions does not answer, so Kubernetes cannot read or delete those objects.`,
    evidence: [message],
    advice: "Delete these objects before the conversion webhook's backend stops, or bring it back.",
    fix: [
      kind ? kubectl("get", `customresourcedefinitions/${kind}`, "-o", "jsonpath={.spec.conversion}") : kubectl("get", "customresourcedefinitions")
    ],
    blame: "unclear"
  });
}

// src/diagnosis/catalogue.ts
var ROWS = [
  ["{kubernetes,foregroundDeletion,orphan}", "built-in", "dependent objects in the wrong state"],
  ["kubernetes.io/{pvc,pv,vac}-protection", "built-in", "a volume that is still in use"],
  ["batch.kubernetes.io/job-tracking", "built-in", "wrong Job counts"],
  ["customresourcecleanup.apiextensions.k8s.io", "built-in", "the CRD's objects in etcd"],
  ["resource.kubernetes.io/delete-protection", "built-in", "a device that is still in use"],
  ["service.kubernetes.io/load-balancer-cleanup", "external", "a cloud load balancer"],
  ["service.eks.amazonaws.com/resources", "external", "an AWS load balancer"],
  ["{service,ingress,aga}.k8s.aws/resources", "external", "AWS load balancers and security groups", "aws-load-balancer-controller"],
  ["{group.ingress.k8s.aws/*,gateway.k8s.aws/alb,gateway.k8s.aws/nlb}", "external", "AWS load balancers and security groups", "aws-load-balancer-controller"],
  ["elbv2.k8s.aws/resources", "external", "AWS load balancer targets and firewall rules", "aws-load-balancer-controller"],
  ["finalizers.*.services.k8s.aws*", "external", "the AWS resource", "ack-*-controller"],
  ["{networking.gke.io/neg-finalizer,networking.gke.io/ingress-finalizer*,gke.networking.io/l4-*}", "external", "Google Cloud load balancers and endpoint groups"],
  ["finalizer.managedresource.crossplane.io", "external", "the cloud resource"],
  ["{finalizer,composite}.apiextensions.crossplane.io", "external", "composites and their cloud resources", "crossplane"],
  ["cnrm.cloud.google.com/{finalizer,deletion-defender}", "external", "the Google Cloud resource", "cnrm-controller-manager*"],
  ["serviceoperator.azure.com/finalizer", "external", "the Azure resource", "azureserviceoperator-controller-manager"],
  ["{cluster,machine,machinepool}.cluster.x-k8s.io", "external", "whole clusters and their virtual machines", "capi-controller-manager"],
  ["*.infrastructure.cluster.x-k8s.io", "external", "cloud networks and virtual machines"],
  ["finalizers.tf.contrib.fluxcd.io", "external", "the infrastructure that Terraform made", "tofu-controller"],
  ["*.app.terraform.io/finalizer", "external", "Terraform workspaces and their infrastructure", "hcp-terraform-operator"],
  ["finalizer.stack.pulumi.com", "external", "the infrastructure of the Pulumi stack", "pulumi-kubernetes-operator"],
  ["{*.ceph.rook.io,ceph.rook.io/disaster-protection}", "external", "Ceph pools and disk data, without their recovery keys", "rook-ceph-operator"],
  ["objectbucket.io/finalizer", "external", "the bucket"],
  ["longhorn.io", "external", "replica data on disks", "longhorn-manager"],
  ["external-provisioner.volume.kubernetes.io/finalizer", "external", "the disk"],
  ["{snapshot,groupsnapshot}.storage.kubernetes.io/*-protection", "external", "storage snapshots, or a broken restore", "snapshot-controller"],
  ["{pushsecret,generatorstate}.externalsecrets.io/finalizer", "external", "remote secrets and live credentials", "external-secrets"],
  ["{acme.cert-manager.io/finalizer,finalizer.acme.cert-manager.io}", "external", "a DNS TXT record", "cert-manager"],
  ["workflows.argoproj.io/artifact-gc", "external", "artifacts in buckets", "workflow-controller"],
  ["ray.io/gcs-ft-redis-cleanup-finalizer", "external", "keys in Redis", "kuberay-operator"],
  ["mongodbatlas/finalizer", "external", "Atlas clusters and users", "mongodb-atlas-operator"],
  ["{*.actions.github.com/*finalizer,runner.actions.summerwind.dev}", "external", "runners registered at GitHub", "*gha-rs-controller"],
  ["tailscale.com/*finalizer", "external", "tailnet devices and proxies"],
  ["percona.com/delete-backup", "external", "backup files", "percona-xtradb-cluster-operator"],
  ["{*controller,wrangler}.cattle.io/*", "external", "clusters and virtual machines", "rancher", "*{cluster,node,machine,nodepool}s.*"],
  ["chaos-mesh/records", "external", "a fault that is still active outside the cluster", "chaos-controller-manager", "{aws,gcp,azure,physicalmachine}chaos*"],
  ["finalizers.fluxcd.io", "cluster", "all that Flux applied, even on other clusters", "kustomize-controller", "*.kustomize.toolkit.fluxcd.io"],
  ["finalizers.fluxcd.io", "cluster", "all that Flux applied, even on other clusters", "helm-controller", "*.helm.toolkit.fluxcd.io"],
  ["finalizers.fluxcd.io", "cluster", "all that Flux applied or stored"],
  ["{resources,pre-delete,post-delete}-finalizer.argocd.argoproj.io*", "cluster", "all that Argo CD applied, with its hooks not run", "argocd-application-controller"],
  ["operators.coreos.com/csv-cleanup", "cluster", "cluster RBAC and webhook configurations", "olm-operator"],
  ["{*controller,wrangler}.cattle.io/*", "cluster", "Rancher's RBAC", "rancher cattle-cluster-agent"],
  ["chaos-mesh/records", "cluster", "faults that are still active", "chaos-controller-manager"],
  ["{hnc.x-k8s.io,hnc.x-k8s.io/hasSubnamespace}", "cluster", "child namespaces", "hnc-controller-manager"],
  ["finalizer.keda.sh", "cluster", "a replica count that is not restored", "keda-operator"],
  ["kueue.x-k8s.io/{resource-in-use,managed}", "cluster", "stale quota use", "kueue-controller-manager"],
  ["domainmappings.serving.knative.dev", "cluster", "a ClusterDomainClaim", "knative-serving"],
  ["routes.serving.knative.dev", "low", "nothing of note", "knative-serving"],
  ["strimzi.io/topic-operator", "depends", "the topic, if Kafka outlives the namespace", "*-entity-operator"],
  ["deletion.finalizers.rabbitmqclusters.rabbitmq.com", "low", "pods that are slow to stop", "rabbitmq-cluster-operator"],
  ["deletion.finalizers.*.rabbitmq.com", "depends", "objects in a broker that outlives the namespace", "messaging-topology-operator"],
  ["apps.victoriametrics.com/finalizer", "low", "cluster RBAC", "victoria-metrics-operator"],
  ["kubevirt.io/{foregroundDeleteVirtualMachine,virtualMachineControllerFinalize}", "depends", "a guest that has not stopped", "virt-controller"],
  ["chains.tekton.dev*", "low", "a run that is not signed", "tekton-chains-controller"],
  ["results.tekton.dev/{taskrun,pipelinerun}", "low", "a run that is not archived", "tekton-results-watcher"],
  ["kiali.io/finalizer", "depends", "cluster RBAC, and a Kiali server elsewhere", "kiali-operator"],
  ["{kubedb.com,kubedb.com/*}", "depends", "whatever the deletionPolicy would have removed or kept", "kubedb-*"],
  ["percona.com/delete-{pxc-pods-in-order,pxc-pvc,proxysql-pvc,ssl}", "low", "nothing outside the namespace", "percona-xtradb-cluster-operator"],
  ["opentelemetrycollector.opentelemetry.io/finalizer", "low", "cluster RBAC", "opentelemetry-operator"]
];
var CLOUD_DOMAINS = [
  "aws",
  "amazonaws.com",
  "amazon.com",
  "google.com",
  "googleapis.com",
  "gke.io",
  "gke.networking.io",
  "azure.com",
  "azure.io",
  "microsoft.com",
  "oraclecloud.com",
  "oci.oracle.com",
  "cloud.ibm.com",
  "ibmcloud.ibm.com",
  "alibabacloud.com",
  "aliyun.com",
  "k8s.alibaba",
  "cloud.tencent.com",
  "tencentcloud.com",
  "huaweicloud.com",
  "digitalocean.com",
  "hetzner.cloud",
  "linode.com",
  "scaleway.com",
  "ovhcloud.com",
  "ovh.net",
  "exoscale.com",
  "vultr.com",
  "civo.com",
  "ionos.com",
  "yandex.cloud",
  "cloudflare.com",
  "openstack.org",
  "upbound.io"
];
var isCloud = (domain) => CLOUD_DOMAINS.some((cloud) => `.${domain}`.endsWith(`.${cloud}`));
var domainOf = (finalizer) => finalizer.split("/", 1)[0]?.toLowerCase() ?? "";
function lookUp(finalizer, kind) {
  const row = ROWS.find(([glob, , , , kinds = "*"]) => matchesGlob(finalizer, glob) && matchesGlob(kind, kinds));
  if (row) return { risk: row[1], leaves: row[2], owners: row[3]?.split(" ") ?? [] };
  if (!isCloud(domainOf(finalizer)) && !isCloud(kind)) return void 0;
  return { risk: "external", leaves: "whatever it stands for at the cloud provider", owners: [] };
}

// src/diagnosis/owners/names.ts
var BUILT_IN_GROUPS = new Set([
  "admissionregistration",
  "apiextensions",
  "apiregistration",
  "authentication",
  "authorization",
  "certificates",
  "coordination",
  "discovery",
  "events",
  "flowcontrol.apiserver",
  "internal.apiserver",
  "metrics",
  "networking",
  "node",
  "rbac.authorization",
  "resource",
  "scheduling",
  "storage",
  "storagemigration"
].map((name) => `${name}.k8s.io`));
var COMMON_WORDS = /* @__PURE__ */ new Set([
  "operator",
  "controller",
  "manager",
  "finalizer",
  "finalize",
  "cleanup",
  "clean",
  "delete",
  "deletion",
  "protection",
  "protect",
  "resource",
  "system",
  "kubernete",
  "kube",
  "k8s",
  "cluster",
  "example",
  "test",
  "e2e",
  "app",
  "api",
  "com",
  "org",
  "net",
  "dev",
  "the",
  "sig",
  "service",
  "server",
  "agent",
  "main",
  "default",
  "local",
  "internal",
  "domain"
]);
var COMMON_MANAGER = /^(unknown|helm|node|node-fetch|undici|curl|python.*|kubectl.*|go-http-client|openapi-generator|fabric8.*)$/i;
var isBuiltInGroup = (group) => !group.includes(".") || BUILT_IN_GROUPS.has(group);
var isWithin = (domain, parent) => `.${domain}`.endsWith(`.${parent}`);
var squash = (text) => text.toLowerCase().replace(/[^a-z0-9]/g, "");
function wordsOf(text) {
  const words = text.toLowerCase().split(/[^a-z0-9]+/);
  return words.filter((word) => !COMMON_WORDS.has(word)).map((word) => word.replace(/ies$/, "y").replace(/(?<!s)s$/, "")).filter((word) => word.length >= 3 && !COMMON_WORDS.has(word));
}
var namesOf = ({ name, labels, programs = [] }) => [name, ...labels, ...programs];
function hasAnyWord(candidate, wanted) {
  const offered = wordsOf(namesOf(candidate).join(" "));
  return wanted.some((word) => offered.some((other) => other === word || word.length >= 5 && other.includes(word)));
}
var resembles = (candidate, { finalizer, kind }) => hasAnyWord(candidate, wordsOf(`${finalizer} ${isBuiltInGroup(kind.group) ? "" : kind.name}`));
function resemblesDomain(candidate, { finalizer, kind }) {
  const ofKind = wordsOf(kind.name);
  return hasAnyWord(
    candidate,
    wordsOf(domainOf(finalizer)).filter((word) => !ofKind.includes(word) && !/\d/.test(word))
  );
}
function areSiblings(group, domain) {
  const parent = domain.replace(/^[^.]*\./, "");
  return parent.includes(".") && wordsOf(parent).length > 0 && isWithin(group, parent);
}
function managerNaming(candidate, { managers }) {
  const names = namesOf(candidate).map((name) => name.replace(/.*\//, ""));
  return managers.find(
    (manager) => !COMMON_MANAGER.test(manager) && !manager.toLowerCase().split(/[^a-z0-9]+/).every((word) => COMMON_WORDS.has(word)) && names.some((name) => squash(name) === squash(manager) || `-${name}-`.includes(`-${manager.toLowerCase()}-`))
  );
}
function isKnownOwner({ name, labels }, { knownOwners }) {
  const globs = knownOwners.flatMap((owner) => [owner, `*-${owner}`]);
  return [name, ...labels].some((one) => matchesAnyGlob(one, globs));
}

// src/diagnosis/blockers/crd-deleting.ts
var isCrdDeleting = ({ group, verbs }) => !isBuiltInGroup(group) && verbs.toSorted().join() === "delete,deletecollection,get,list,watch";
function crdBlocker({ name }) {
  const object = `customresourcedefinitions.apiextensions.k8s.io/${name}`;
  return blocker({
    cause: "crd-deleting",
    object,
    summary: `The definition of ${name} was deleted while objects of that kind still had finalizers.`,
    evidence: [
      "It stays until the last such object is gone, in every namespace. Those in other namespaces are not touched."
    ],
    advice: "Uninstall in this order: the objects, the operator, the definition.",
    fix: [kubectl("get", "--all-namespaces", "--", name)],
    blame: "unclear"
  });
}

// src/diagnosis/blockers/failing-kind.ts
function listBlocker(namespace, kind, { message }) {
  return blocker({
    cause: "list-failure",
    object: kind,
    summary: `Listing ${kind} fails, so whether any are left is unknown.`,
    evidence: [message],
    advice: "Ask whoever runs that API to look at the error.",
    fix: [kubectl("-n", namespace, "get", "--", kind)],
    blame: "cluster"
  });
}
function writeBlocker(namespace, { object, item, verb, message }) {
  return blocker({
    cause: "delete-failure",
    object,
    summary: `The cluster answers with an error when asked to ${verb} ${item?.kind.name ?? "the namespace or its contents"}.`,
    evidence: [message],
    advice: "Ask whoever runs that API to look at the error.",
    fix: [item ? kubectlOn("delete", item, "--wait=false") : kubectl("describe", `namespaces/${namespace}`)],
    blame: "cluster"
  });
}

// src/diagnosis/blockers/finalizer.ts
var STATES = ["live", "outside", "broken", "absent", "idle", "lapsed"];
var MOST_OWNERS = 5;
var mostTellingFirst = (owners) => owners.toSorted((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state) || b.strength - a.strength);
function workloadCommand(owner, verb, ...rest) {
  const workload = owner?.workload;
  return workload ? [kubectl("-n", workload.namespace, verb, `${workload.kind.toLowerCase()}/${workload.name}`, ...rest)] : [];
}
function describeLive(owner) {
  if (owner?.state !== "live") return "";
  return owner.title.startsWith("Lease ") ? `, going by the ${owner.title},` : `, ${owner.title},`;
}
function wordsFor({ item, finalizer, verdict, entry, wish }, owner, snapshot) {
  const strip = inputLine("strip-finalizers", finalizer);
  const describe2 = kubectlOn("describe", item);
  const isOurs = isTarget(snapshot, owner?.namespace);
  const blame = isOurs ? "job" : "unclear";
  const deleteFirst = "Have the tests delete these objects, and wait until they are gone, before the operator stops.";
  const progress = item.deletedAt === void 0 ? "would be waited for" : "has not finished its cleanup";
  const orphanFix = snapshot.policy.dryRun ? shellCommand(["kube-teardown", "delete", item.namespace]) : kubectlOn("delete", item, "--wait");
  if (wish === "strip" && verdict !== "gone" && verdict !== "silent") {
    return {
      summary: `The finalizer ${finalizer} is not cleared within grace, and strip-finalizers names it.`,
      advice: "Check that nothing it stood for is left behind. Once its operator handles it, take it out of strip-finalizers.",
      blame,
      fix: [kubectlOn("delete", item, "--wait")]
    };
  }
  if (wish === "keep" && (verdict === "gone" || verdict === "silent")) {
    return {
      summary: `No operator is at work on the finalizer ${finalizer}, and keep-finalizers forbids removing it.`,
      advice: "Bring its operator back, or take the finalizer out of keep-finalizers.",
      blame: "job",
      fix: [describe2]
    };
  }
  switch (verdict) {
    case "built-in":
      return {
        summary: `Kubernetes has not yet taken its own finalizer ${finalizer} off.`,
        advice: "It does so once what the object waits for is gone. Clear that, and leave the finalizer alone.",
        blame: "unclear",
        fix: [describe2]
      };
    case "guarded":
      return {
        summary: `The controller of the finalizer ${finalizer} ${progress}. Removing it would leak ${entry?.leaves}.`,
        advice: "Find out why that controller does not finish. Name the finalizer in strip-finalizers only if you will clean up by hand.",
        blame,
        // No line to paste: the quickest way out must not be the one that leaks.
        fix: [describe2, ...workloadCommand(owner, "logs", "--tail=50")]
      };
    case "live":
      return {
        summary: `The operator of the finalizer ${finalizer}${describeLive(owner)} is running, and ${progress}.`,
        advice: `${owner?.workload ? "Read its log. " : ""}If it is only slow, raise timeout. If it no longer handles this finalizer, as after an upgrade, name it in strip-finalizers.`,
        blame,
        fix: [...workloadCommand(owner, "logs", "--tail=50"), describe2, strip]
      };
    case "unknown":
      return {
        summary: `There is no telling whether the operator of the finalizer ${finalizer} still runs.`,
        advice: snapshot.evidence?.gaps.some(({ failure }) => isDenied(failure)) ? `Let this job list ${snapshot.evidence.gaps.map(({ what }) => what).join(", ")} (rbac/full.yaml does), or name the finalizer in strip-finalizers if its operator ends with the tests.` : "If its operator ends with the tests, name the finalizer in strip-finalizers.",
        blame: "unclear",
        fix: [strip]
      };
    case "gone":
      return {
        summary: `The operator of the finalizer ${finalizer}, ${owner?.title}, was gone before its objects were.`,
        advice: deleteFirst,
        blame,
        fix: [orphanFix]
      };
    case "silent":
      return owner?.state === "broken" ? {
        summary: `The operator of the finalizer ${finalizer}, ${owner.title}, cannot run.`,
        advice: `Find out why its pod fails.${isOurs ? " To look at it after a failed job, keep the namespace." : ""}`,
        blame,
        fix: isOurs ? [inputLine("cleanup", "on-success")] : workloadCommand(owner, "describe")
      } : {
        summary: `No running operator was found for the finalizer ${finalizer}. It may have run inside the test process.`,
        advice: `${deleteFirst} If it runs where it cannot be seen, raise grace or name the finalizer in keep-finalizers.`,
        blame: "job",
        fix: [orphanFix]
      };
  }
}
function finalizerBlocker(judgement, snapshot) {
  const { item, finalizer, verdict, entry, activity, question, wish, stripAt } = judgement;
  const owners = mostTellingFirst(judgement.owners ?? []);
  const gaps = verdict === "unknown" ? snapshot.evidence?.gaps ?? [] : [];
  const isJudged = verdict !== "built-in";
  const words = wordsFor(judgement, owners[0], snapshot);
  const isOutOfTime = !snapshot.policy.dryRun && stripAt !== void 0 && stripAt > snapshot.now;
  return blocker({
    ...words,
    advice: isOutOfTime ? "Time ran out before grace was over. Raise timeout, or lower grace." : words.advice,
    cause: "finalizer",
    object: referenceTo(item),
    finalizer,
    verdict,
    evidence: [
      ...owners.slice(0, MOST_OWNERS).map(({ title, reason, detail }) => `${title} ${reason}; ${detail}.`),
      owners.length > MOST_OWNERS && `${owners.length - MOST_OWNERS} more may own it.`,
      activity && `Since its deletion, ${activity.what}.`,
      ...gaps.map(({ what, failure }) => `Could not list ${what}: ${failure.message}`),
      isJudged && !judgement.owners && "There was no time to look for its operator.",
      isJudged && judgement.owners?.length === 0 && gaps.length === 0 && "No workload, ServiceAccount or Lease is tied to it.",
      isJudged && question.managers.length > 0 && `It was added by ${question.managers.join(", ")}.`,
      verdict === "guarded" && "Such controllers may run where no pod can be seen.",
      entry && `Removing it leaves behind ${entry.leaves}.`,
      wish && `It is named in ${wish}-finalizers.`,
      item.deletedAt !== void 0 && `The object's deletion began at ${new Date(item.deletedAt).toISOString()}.`
    ]
  });
}
function describeStrip({ finalizer, verdict, entry, wish }, { policy }) {
  const why = verdict === "gone" ? "as its operator is gone" : wish === "strip" ? "as strip-finalizers names it" : `after ${policy.graceMs / 1e3} s with no sign of an operator`;
  const verb = policy.dryRun ? "Remove" : "Removed";
  return `${verb} the finalizer ${finalizer}, ${why}.${entry ? ` That leaves behind ${entry.leaves}.` : ""}`;
}

// src/diagnosis/blockers/lost-node.ts
var STATES2 = {
  missing: "no longer exists",
  silent: "has stopped reporting",
  unready: "is not ready",
  ready: "is ready"
};
function isOnLostNode({ pod, deletedAt, graceSeconds }, { nodes, now, skew }) {
  const node = valueOr(nodes.get(pod?.node ?? ""), "ready");
  if (node === "unready") return deletedAt !== void 0 && now + skew > deletedAt + graceSeconds * 1e3;
  return node !== "ready";
}
function lostNodeBlocker(item, { nodes }) {
  const node = item.pod?.node ?? "";
  return blocker({
    cause: "lost-node",
    object: referenceTo(item),
    summary: `The node ${node} is lost, so nothing confirms that its pods have stopped.`,
    evidence: [
      `The node ${node} ${STATES2[valueOr(nodes.get(node), "ready")]}.`,
      ...(item.pod?.claims ?? []).map((claim) => `The pod holds the volume claim ${claim}.`)
    ],
    advice: "Have the node repaired or removed. If it is only cut off, its containers run until it is back.",
    fix: [kubectl("describe", `nodes/${node}`)],
    blame: "cluster"
  });
}

// src/diagnosis/blockers/pod-grace.ts
var USUAL_GRACE_MS = 3e4;
var AFTERMATH_MS = 15e3;
var FAIR_CHANCE_MS = 4e3;
var isSlowToStop = ({ deletedAt = Infinity, graceSeconds }, { now, skew }) => graceSeconds > 0 && now + skew > deletedAt + FAIR_CHANCE_MS;
function graceCutTime({ deletedAt, graceSeconds }, { deadline, startedAt, skew }) {
  if (deletedAt === void 0 || graceSeconds <= 1) return void 0;
  const latest = deadline - Math.min(AFTERMATH_MS, (deadline - startedAt) / 2);
  const began = deletedAt - skew;
  if (began + graceSeconds * 1e3 <= Math.max(latest, began + FAIR_CHANCE_MS)) return void 0;
  return Math.max(Math.min(began + USUAL_GRACE_MS, latest - 1e3), began + FAIR_CHANCE_MS);
}
function podBlocker(item, { nodes, now, skew }) {
  const { pod, graceSeconds, deletedAt = now + skew } = item;
  const node = nodes.get(pod?.node ?? "");
  const isOverdue = now + skew > deletedAt + graceSeconds * 1e3;
  return blocker({
    cause: "pod-grace",
    object: referenceTo(item),
    summary: isOverdue ? `A pod's grace period is over, but its node ${pod?.node} has not confirmed that it stopped.` : "A pod does not stop when asked to, and its grace period would outlast the deadline.",
    evidence: [
      `The pod ${item.name} on the node ${pod?.node} has a grace period of ${graceSeconds} s.`,
      node?.ok === false && `Could not read that node: ${node.failure.message}`
    ],
    advice: isOverdue ? "Look at the kubelet of that node, and at volumes that will not unmount." : "Have it exit on SIGTERM, or lower its terminationGracePeriodSeconds in tests.",
    fix: [isOverdue ? kubectlOn("describe", item) : kubectlOn("delete", item, "--grace-period=1")],
    blame: isOverdue ? "cluster" : "job"
  });
}

// src/diagnosis/blockers/storage.ts
function describeHolder(holder) {
  const { snapshot, finalizers } = holder;
  const held = finalizers.length > 0 ? `, and is held by ${finalizers.join(", ")}` : "";
  if (!snapshot) return `${referenceTo(holder)} mounts it${held}.`;
  const state = snapshot.ready ? "is ready" : `never became ready${snapshot.error ? ` (${snapshot.error})` : ""}`;
  return `${referenceTo(holder)} is a snapshot of it, ${state}${held}.`;
}
function storageBlocker({ item, finalizer, verdict }, state) {
  const isForPods = finalizer === "kubernetes.io/pvc-protection";
  if (!isForPods && finalizer !== "snapshot.storage.kubernetes.io/pvc-as-source-protection") return void 0;
  const holders = [...state.items.values()].filter(
    ({ pod, snapshot }) => isForPods ? pod?.claims.includes(item.name) : snapshot?.claim === item.name
  );
  const [first] = holders;
  if (!first) return void 0;
  return blocker({
    cause: "storage",
    object: referenceTo(item),
    finalizer,
    verdict,
    summary: isForPods ? "A volume claim stays for as long as a pod uses it." : "A volume claim stays until the snapshot being taken of it is done or gone.",
    evidence: holders.map(describeHolder),
    advice: isForPods ? "Clear what holds the pod, and the claim goes by itself." : "Look at the snapshot controller and the storage driver. Removing this protection may leak a snapshot at the storage provider.",
    fix: [kubectlOn("describe", first)],
    blame: "unclear"
  });
}

// src/diagnosis/blockers/stranded.ts
function strandedBlockers(namespace, items, snapshot) {
  const iso = (time) => new Date(time).toISOString();
  return [...items].filter(({ createdAt, kind }) => createdAt > 0 && createdAt < namespace.createdAt && !isExtension(snapshot, kind)).map(
    (item) => blocker({
      cause: "stranded",
      object: referenceTo(item),
      summary: "Some objects are older than the namespace: an earlier one of this name was finalized by force, and left them behind.",
      evidence: [`The object was created at ${iso(item.createdAt)}, the namespace at ${iso(namespace.createdAt)}.`],
      advice: "They go with the namespace. Find the script that empties spec.finalizers through /finalize, and use this in its place.",
      fix: [shellCommand(["kube-teardown", "delete", namespace.name])],
      blame: "cluster"
    })
  );
}

// src/diagnosis/blockers/webhook.ts
var referenceToConfiguration = ({ resource, name }) => `${resource}.admissionregistration.k8s.io/${name}`;
function findWebhook(snapshot, { name, message }) {
  const all = valueOr(snapshot.webhooks, []).flatMap(
    (configuration) => configuration.entries.filter((entry) => entry.name === name).map((entry) => ({ configuration, entry }))
  );
  const isOurs = ({ entry }) => isTarget(snapshot, backendOf(entry));
  return all.find(({ entry }) => message.includes(`.${backendOf(entry)}.svc`)) ?? all.find(isOurs) ?? all[0];
}
function webhookBlocker(refusal, snapshot) {
  const { name, isUnreachable, object, verb, message } = refusal;
  const found = findWebhook(snapshot, refusal);
  const service = found?.entry.clientConfig?.service;
  const isOurs = isTarget(snapshot, service?.namespace);
  const foreignAdvice = isUnreachable ? "Ask whoever runs this webhook to bring it back or remove it. It is not served from a namespace of this job." : "Do what the webhook's message asks, or ask whoever runs it for an exception.";
  return blocker({
    cause: "webhook",
    object,
    summary: isUnreachable ? `The admission webhook ${name} must approve the deletion, and does not answer.` : `The admission webhook ${name} refuses the deletion.`,
    evidence: [
      `The ${verb} failed: ${message}`,
      found && `It is an entry of ${referenceToConfiguration(found.configuration)}.`,
      service && `It is served by the Service ${service.namespace}/${service.name}.`,
      snapshot.webhooks?.ok === false && `Could not list webhook configurations: ${snapshot.webhooks.failure.message}`
    ],
    advice: isOurs ? "Have the tests delete the webhook configuration before its backend stops." : foreignAdvice,
    fix: [
      found ? kubectl(isOurs ? "edit" : "describe", referenceToConfiguration(found.configuration)) : kubectl("get", "validatingwebhookconfigurations,mutatingwebhookconfigurations")
    ],
    blame: isOurs ? "job" : isUnreachable && found ? "cluster" : "unclear"
  });
}

// src/diagnosis/refusals.ts
var ON_BEHALF = "on-behalf ";
var isConversionFailure = (message) => /conversion webhook for .* failed/s.test(message);
var mayListLater = ({ status, message }) => (status >= 500 || [0, 401, 410, 429].includes(status)) && !isConversionFailure(message);
function refusersIn(message) {
  const webhooks = message.matchAll(/(failed calling|admission) webhook "([^"]+)"/g);
  const policies = message.matchAll(/ValidatingAdmissionPolicy '([^']+)'(?: with binding '([^']+)')? denied/g);
  return [
    ...[...webhooks].map(
      ([, how, name = ""]) => ({ by: "webhook", name, isUnreachable: how !== "admission" })
    ),
    ...[...policies].map(([, name = "", binding]) => ({ by: "policy", name, binding })),
    ...isConversionFailure(message) ? [{ by: "conversion" }] : []
  ];
}
var refuserOf = (failure) => refusersIn(failure.message)[0] ?? { by: isDenied(failure) ? "rbac" : "other" };
var isRefusal = (failure) => failure !== void 0 && (refusersIn(failure.message).length > 0 || ![404, 409].includes(failure.status) && failure.code !== "ABORT_ERR");
function refusalsIn(state) {
  const namespace = `namespaces/${state.target.name}`;
  const ours = [...state.attempts].flatMap(([key, { failure, item, verb, object = namespace }]) => {
    const current = item && (item.uid === state.target.uid ? item : state.items.get(keyOf(item)));
    if (!isRefusal(failure) || item && !current) return [];
    if ((key === DELETE_NAMESPACE || key === PROBE_NAMESPACE) && isTerminating(state)) return [];
    if (verb === "delete" && item?.deletedAt === void 0 && current?.deletedAt !== void 0) return [];
    const refuser = refuserOf(failure);
    if (key.startsWith(ON_BEHALF) && !(refuser.by === "webhook" && refuser.isUnreachable)) return [];
    return [{ ...refuser, object, item: current, verb, message: failure.message }];
  });
  const message = contentFailure(state.namespace);
  if (!message) return ours;
  const identity2 = (refuser) => `${refuser.by} ${"name" in refuser ? refuser.name : ""}`;
  const known = new Set(ours.map(identity2));
  const named2 = refusersIn(message);
  const fresh = named2.length === 0 && ours.length === 0 ? [{ by: "other" }] : named2;
  const theirs = [...new Map(fresh.map((refuser) => [identity2(refuser), refuser]))].filter(([key]) => !known.has(key)).map(([, refuser]) => ({ ...refuser, object: namespace, item: void 0, verb: "delete", message }));
  return [...ours, ...theirs];
}

// src/diagnosis/diagnose.ts
function refusalBlocker(refusal, snapshot, { target }) {
  const { object, item, verb, message } = refusal;
  switch (refusal.by) {
    case "webhook":
      return webhookBlocker(refusal, snapshot);
    case "policy":
      return policyBlocker(refusal);
    case "conversion":
      return conversionBlocker(object, item?.kind.name, message);
    case "rbac":
      return permissionBlocker(target.name, object, verb, object.split("/", 1), message);
    case "other":
      return writeBlocker(target.name, refusal);
  }
}
function listingBlockers({ target, listings }) {
  const failures = [...listings].flatMap(([kind, { failure }]) => failure ? [{ kind, failure }] : []);
  const denied = failures.filter(({ failure }) => isDenied(failure));
  const others = failures.filter(({ failure }) => !isDenied(failure) && failure.code !== "ABORT_ERR").map(
    ({ kind, failure }) => isConversionFailure(failure.message) ? conversionBlocker(kind, kind, failure.message) : listBlocker(target.name, kind, failure)
  );
  const message = denied[0]?.failure.message;
  const kinds = denied.map(({ kind }) => kind);
  return message ? [...others, permissionBlocker(target.name, `namespaces/${target.name}`, "list", kinds, message)] : others;
}
function diagnose(snapshot, state, judgements) {
  const { dryRun } = snapshot.policy;
  const holding = judgements.filter(
    ({ item, verdict }) => item.deletedAt !== void 0 || dryRun && verdict !== "built-in"
  );
  const isDerived = ({ finalizer }) => finalizer === "foregroundDeletion" && holding.some(({ verdict }) => verdict !== "built-in");
  const pods = [...state.items.values()].filter(({ pod }) => pod);
  const refusals = refusalsIn(state).filter(({ by }) => !dryRun || by !== "rbac");
  const all = [
    ...refusals.map((refusal) => refusalBlocker(refusal, snapshot, state)),
    ...holding.filter((one) => !isDerived(one)).map((one) => storageBlocker(one, state) ?? finalizerBlocker(one, snapshot)),
    ...pods.flatMap((pod) => {
      if (isOnLostNode(pod, snapshot)) return [lostNodeBlocker(pod, snapshot)];
      return isSlowToStop(pod, snapshot) ? [podBlocker(pod, snapshot)] : [];
    }),
    ...apiBlockers(snapshot, state),
    ...listingBlockers(state)
  ];
  return [...new Map(all.map((one) => [identityOf(one), one])).values()];
}
function remarks(snapshot, { namespace, items }) {
  const heldKinds = new Set(
    [...items.values()].filter(({ finalizers }) => finalizers.length > 0).map(({ kind }) => kind)
  );
  return [
    ...namespace ? strandedBlockers(namespace, items.values(), snapshot) : [],
    ...[...heldKinds].filter(isCrdDeleting).map(crdBlocker)
  ];
}

// src/diagnosis/leftovers.ts
function leftoversOf(namespace, { bindings, volumes, webhooks }) {
  return [
    ...bindings.flatMap(({ name, role, subjects }) => {
      const account = subjects.find((subject) => subject.kind === "ServiceAccount" && subject.namespace === namespace);
      const detail = `gives the role ${role.name} to the ServiceAccount ${namespace}/${account?.name}`;
      return account ? [{ object: `clusterrolebindings.rbac.authorization.k8s.io/${name}`, detail }] : [];
    }),
    ...volumes.filter(
      ({ claim, reclaimPolicy, phase }) => claim?.namespace === namespace && (reclaimPolicy !== "Delete" || phase === "Failed")
    ).map(({ name, claim, phase, reclaimPolicy }) => ({
      object: `persistentvolumes/${name}`,
      detail: `is ${phase}, with the reclaim policy ${reclaimPolicy}; its claim was ${namespace}/${claim?.name}`
    })),
    ...webhooks.flatMap((configuration) => {
      const names = configuration.entries.filter((entry) => backendOf(entry) === namespace).map(({ name }) => name);
      const detail = `calls a Service in ${namespace} for ${names.join(", ")}`;
      return names.length > 0 ? [{ object: referenceToConfiguration(configuration), detail }] : [];
    })
  ];
}

// src/teardown/plan/step.ts
var deleteKey = (item) => `delete ${keyOf(item)}`;
var stripKey = (item, finalizer) => `strip ${keyOf(item)} ${finalizer}`;
var wasRefused = (state, key) => isRefusal(state.attempts.get(key)?.failure);
var worded = ({ policy }, planned, done) => policy.dryRun ? planned : done;

// src/teardown/plan/force.ts
function foreignDeadApis(snapshot) {
  return deadApis(snapshot).filter((api) => {
    const backend = serviceFor(snapshot, api)?.spec.service.namespace;
    return !isTarget(snapshot, backend);
  });
}
function finalizeDeed(state, snapshot) {
  const { name } = state.target;
  const dead = foreignDeadApis(snapshot);
  const detail = `${worded(snapshot, "Finalize", "Finalized")} the namespace, as force allows. Not checked for objects: ${dead.join(", ")}.`;
  return {
    namespace: name,
    action: { kind: "force-finalize", object: `namespaces/${name}`, detail },
    clears: dead.map((api) => apiServiceBlocker(api, snapshot, state))
  };
}
function forceSteps(state, context) {
  const { snapshot } = context;
  const { namespace, items, listings } = state;
  if (!snapshot.policy.force || !snapshot.discovery?.ok || !namespace?.specFinalizers.includes(CONTROLLER_FINALIZER))
    return [];
  const dead = foreignDeadApis(snapshot);
  const hasGivenUp = discoveryFailure(namespace) ?? contentFailure(namespace);
  if (!hasGivenUp || dead.length === 0 || dead.length < deadApis(snapshot).length || items.size > 0) return [];
  const isDead = (kind) => dead.some((api) => api.startsWith(`${groupOf(kind)}/`));
  const isAllSeen = [...listings].every(([kind, { failure }]) => !failure || isDead(kind));
  if (!isAllSeen || !context.hasFreshInventory(state)) return [];
  return [{ do: "force-finalize", key: "force-finalize", state, deeds: () => [finalizeDeed(state, snapshot)] }];
}

// src/teardown/plan/pods.ts
function forceDeed(item, snapshot) {
  const detail = `${worded(snapshot, "Delete", "Deleted")} the pod by force, as its node ${item.pod?.node} is lost.`;
  const action = { kind: "force-delete-pod", object: referenceTo(item), detail };
  return { namespace: item.namespace, action, clears: [lostNodeBlocker(item, snapshot)] };
}
function shortenDeed(item, snapshot) {
  const detail = `${worded(snapshot, "Shorten", "Shortened")} the pod's grace period of ${item.graceSeconds} s.`;
  const action = { kind: "shorten-grace", object: referenceTo(item), detail };
  return { namespace: item.namespace, action, clears: [podBlocker(item, snapshot)] };
}
function podSteps(state, vital, context) {
  const { snapshot } = context;
  const isInGrace = context.judgements.get(state)?.some(
    ({ item, verdict, stripAt = 0 }) => verdict === "silent" && item.deletedAt !== void 0 && stripAt > snapshot.now
  );
  return [...state.items.values()].flatMap((item) => {
    if (!item.pod || vital.has(item)) return [];
    const step = { do: "delete", state, item };
    if (item.deletedAt === void 0)
      return isTerminating(state) && !isInGrace ? [{ ...step, key: deleteKey(item), options: {} }] : [];
    if (item.graceSeconds > 0 && isOnLostNode(item, snapshot)) {
      const options2 = { gracePeriodSeconds: 0 };
      return [{ ...step, key: `force ${keyOf(item)}`, options: options2, deeds: () => [forceDeed(item, snapshot)] }];
    }
    if (!context.reached(graceCutTime(item, snapshot) ?? Infinity)) return [];
    const options = { gracePeriodSeconds: 1 };
    return [{ ...step, key: `shorten ${keyOf(item)}`, options, deeds: () => [shortenDeed(item, snapshot)] }];
  });
}

// src/teardown/plan/strip.ts
var FRESH_MS = 5e3;
var LAST_LOOK_MS = 1e3;
function stripDeed(judgement, snapshot) {
  const { item, finalizer } = judgement;
  return {
    namespace: item.namespace,
    action: {
      kind: "strip-finalizer",
      object: referenceTo(item),
      finalizer,
      detail: describeStrip(judgement, snapshot)
    },
    clears: [finalizerBlocker(judgement, snapshot)]
  };
}
function validUntil({ verdict, wish, stripAt = Infinity }, { evidence }) {
  if (verdict !== "gone" && wish === "strip") return Infinity;
  if (!evidence || verdict !== "gone" && evidence.at < stripAt - LAST_LOOK_MS) return 0;
  return evidence.at + FRESH_MS;
}
function needsFreshEvidence(judgement, state, context) {
  const { item, finalizer, stripAt } = judgement;
  if (stripAt === void 0 || item.deletedAt === void 0 || wasRefused(state, stripKey(item, finalizer)))
    return false;
  return context.reached(stripAt - LAST_LOOK_MS * 0.7) && validUntil(judgement, context.snapshot) < context.snapshot.now + 1e3;
}
function mayReleaseNamespace(state, context) {
  if (state.namespace?.specFinalizers.includes(CONTROLLER_FINALIZER)) return true;
  return context.hasFreshInventory(state) && state.items.size === 0;
}
function stripSteps(state, context) {
  const { snapshot } = context;
  const steps = /* @__PURE__ */ new Map();
  for (const judgement of context.judgements.get(state) ?? []) {
    const { item, finalizer, stripAt } = judgement;
    if (stripAt === void 0 || item.deletedAt === void 0 || !context.reached(stripAt)) continue;
    const expiresAt = validUntil(judgement, snapshot);
    if (expiresAt <= snapshot.now || item.kind === NAMESPACE_KIND && !mayReleaseNamespace(state, context)) continue;
    const key = stripKey(item, finalizer);
    if (steps.has(keyOf(item)) && wasRefused(state, key)) continue;
    steps.set(keyOf(item), {
      do: "strip",
      key,
      state,
      item,
      finalizer,
      expiresAt,
      deeds: () => [stripDeed(judgement, snapshot)]
    });
  }
  return [...steps.values()];
}

// src/teardown/forecast.ts
var isRepair = ({ kind }) => kind !== "delete-namespace" && kind !== "delete-object";
function repairsFor(state, snapshot, { judgements }) {
  const pods = [...state.items.values()].filter(({ pod }) => pod);
  return [
    ...(judgements.get(state) ?? []).filter(({ stripAt }) => stripAt !== void 0).map((one) => stripDeed(one, snapshot)),
    ...pods.flatMap((pod) => {
      if (isOnLostNode(pod, snapshot)) return [forceDeed(pod, snapshot)];
      return graceCutTime(pod, snapshot) === void 0 ? [] : [shortenDeed(pod, snapshot)];
    }),
    ...snapshot.policy.force && foreignDeadApis(snapshot).length > 0 ? [finalizeDeed(state, snapshot)] : []
  ];
}
function forecast(state, snapshot, plan, deeds) {
  const judgements = plan.judgements.get(state) ?? [];
  const own = [
    ...deeds.filter(({ namespace }) => namespace === state.target.name),
    ...repairsFor(state, snapshot, plan)
  ];
  const shared = deeds.filter(({ action }) => action.kind === "remove-api-service");
  const cured = new Set([...own, ...shared].flatMap(({ clears = [] }) => clears.map(identityOf)));
  const all = [...diagnose(snapshot, state, judgements), ...own.flatMap(({ clears = [] }) => clears)];
  const blockers = [...new Map(all.map((blocker2) => [identityOf(blocker2), blocker2])).values()];
  const longAgo = snapshot.now + snapshot.skew - snapshot.policy.timeoutMs;
  const overdue = new Set(
    judgements.filter(({ item }) => (item.deletedAt ?? Infinity) < longAgo).map(({ item }) => referenceTo(item))
  );
  const mayPass = ({ cause, verdict, object }) => cause === "pod-grace" || verdict === "built-in" || ["live", "guarded", "unknown"].includes(verdict ?? "") && !overdue.has(object);
  const left = blockers.filter((blocker2) => !cured.has(identityOf(blocker2)));
  const actions = own.map(({ action }) => action);
  const isRepaired = blockers.length > left.length || actions.some(isRepair);
  const prediction = !left.every(mayPass) ? "blocked" : left.length > 0 ? "waits" : isRepaired ? "repaired" : "deleted";
  return { prediction, blockers, actions };
}

// src/teardown/conclude.ts
var secondsOf = (ms) => Math.max(0, Math.round(ms / 100) / 10);
function isEffectSeen(step, memory) {
  if (!isOpen(memory)) return true;
  if (!("item" in step)) return step.do === "delete-namespace" && isTerminating(memory);
  const isNamespace = step.item.kind === NAMESPACE_KIND && memory.namespace;
  const current = isNamespace ? namespaceItem(isNamespace) : memory.items.get(keyOf(step.item));
  return !current || step.do === "strip" && !current.finalizers.includes(step.finalizer);
}
function timeOf({ inspectedAt, terminatingSince, endedAt }, { startedAt, now }) {
  const end = endedAt ?? now;
  const deleted = terminatingSince ?? end;
  const inspected = Math.min(inspectedAt ?? deleted, deleted);
  const time = {
    inspecting: secondsOf(inspected - startedAt),
    draining: secondsOf(deleted - inspected),
    terminating: secondsOf(end - deleted)
  };
  return { seconds: secondsOf(end - startedAt), time };
}
function tracesOf({ events, logs }) {
  return { events: events.map(({ object, reason, message, count }) => ({ object, reason, message, count })), logs };
}
function stateOf(memory) {
  const { namespace, items } = memory;
  if (!namespace) return {};
  const own = [namespaceItem(namespace)].filter(({ finalizers }) => finalizers.length > 0);
  return {
    phase: isTerminating(memory) ? "Terminating" : "Active",
    remaining: [...own, ...items.values()].map((item) => ({
      object: referenceTo(item),
      finalizers: item.finalizers,
      deleting: item.deletedAt !== void 0
    })),
    conditions: namespace.conditions
  };
}
var asCleared = (blockers) => blockers.map((blocker2) => ({ ...blocker2, cleared: true }));
function concludeGone(memory, scoped) {
  const { presence, namespace, actions, cleared, remarks: remarks2 = [], target } = memory;
  if (presence === "replaced" && !namespace) {
    const reason = "The namespace that was claimed is gone. This one of the same name was created since, and is left alone.";
    return { outcome: "skipped", reason, blockers: [], actions };
  }
  const isRepaired = cleared.length > 0 || actions.some(isRepair);
  const leftovers = scoped && presence === "gone" ? leftoversOf(target.name, scoped) : [];
  return {
    outcome: isRepaired ? "repaired" : "deleted",
    blockers: asCleared([...cleared, ...remarks2]),
    actions,
    ...isRepaired ? tracesOf(memory) : {},
    ...leftovers.length > 0 ? { leftovers } : {}
  };
}
function concludeOpen(memory, world, plan) {
  const { target, unreadable, actions, cleared, remarks: remarks2 = [] } = memory;
  const judgements = plan.judgements.get(memory) ?? [];
  const isUnresolved = judgements.some(({ verdict, item }) => verdict !== "built-in" && item.kind !== NAMESPACE_KIND);
  if (unreadable && isDenied(unreadable.failure) && isTerminating(memory) && !isUnresolved) {
    const reason = `The delete was accepted, and then this job lost the right to look: ${unreadable.failure.message}`;
    return { outcome: "unconfirmed", reason, blockers: asCleared(cleared), actions };
  }
  const hold = plan.holds.get(memory);
  const holding = [
    ...unreadable ? [unreadableBlocker(target.name, unreadable.failure)] : [],
    ...diagnose(world, memory, judgements),
    ...hold?.serves ? [servingBlocker(target.name, hold.serves.owner, hold.serves.judgement)] : []
  ];
  return {
    outcome: "blocked",
    ...hold?.reason && hold.until === Infinity ? { reason: `Left Active, to be deleted later: ${hold.reason}.` } : {},
    blockers: [...holding.length > 0 ? holding : [lastResortBlocker(memory)], ...remarks2, ...asCleared(cleared)],
    actions,
    ...stateOf(memory),
    ...tracesOf(memory)
  };
}
function conclude(world, plan, scoped) {
  const memories = new Map(world.namespaces.map((memory) => [memory.target.name, memory]));
  for (const memory of world.namespaces) {
    for (const { step, deeds } of memory.unsure.values()) if (isEffectSeen(step, memory)) recordDeeds(memories, deeds);
  }
  const intended = plan.intended.flatMap((step) => step.deeds?.() ?? []);
  return world.namespaces.map((memory) => {
    const head = { name: memory.target.name, outcome: "skipped", ...timeOf(memory, world) };
    if (!isOpen(memory)) return { ...head, ...concludeGone(memory, scoped) };
    if (!world.policy.dryRun || memory.unreadable) return { ...head, ...concludeOpen(memory, world, plan) };
    const foreseen = forecast(memory, world, plan, intended);
    return {
      ...head,
      ...foreseen,
      blockers: [...foreseen.blockers, ...memory.remarks ?? []],
      ...stateOf(memory),
      ...tracesOf(memory)
    };
  });
}

// src/diagnosis/activity.ts
var BYSTANDER = /^(kube-teardown|kube-controller-manager|kube-scheduler|kube-apiserver|kubelet|k3s|garbage-collector.*)$/;
function lastActivity(item, finalizer, history, snapshot) {
  const own = history.managers.get(finalizer) ?? [];
  const isOthers = (name) => !own.includes(name) && [...history.managers.values()].some((managers) => managers.includes(name));
  const counts = (name) => !BYSTANDER.test(name) && !isOthers(name);
  let last;
  for (const [manager, at] of history.writes) {
    if (counts(manager) && at > (last?.at ?? 0)) last = { at, what: `${manager || "a client"} wrote to it` };
  }
  const events = isBuiltInGroup(item.kind.group) ? [] : snapshot.evidence?.events.get(item.uid) ?? [];
  for (const event of events) {
    const at = Math.min(event.at + 1e3 - snapshot.skew, snapshot.now);
    if (counts(event.source) && event.at > (item.deletedAt ?? Infinity) && at > (last?.at ?? 0)) {
      last = { at, what: `${event.source || "a controller"} recorded the event ${event.reason} on it` };
    }
  }
  return last;
}

// src/diagnosis/owners/ties.ts
var NAMED = 4;
var PARTICULAR = 3;
var SHARED = 2;
var FALLBACK = 1;
var covers = ({ resources = [] }, resource) => resources.some((named2) => named2 === "*" || named2.split("/")[0] === resource);
var isRelated = (group, domain) => !isBuiltInGroup(group) && domain.includes(".") && (isWithin(domain, group) || isWithin(group, domain));
var holdsIn = ({ scope }, { namespace }) => !scope || scope === namespace;
function mayWrite({ rules }, { kind }) {
  return rules.some(
    (rule) => rule.apiGroups?.some((group) => group === "*" || group === kind.group) && covers(rule, kind.resource)
  );
}
function isWildcard(grant, question) {
  const { kind } = question;
  if (grant.isAggregate) return !isBuiltInGroup(kind.group) && mayWrite(grant, question);
  return grant.rules.some((rule) => rule.apiGroups?.includes("*") && covers(rule, kind.resource));
}
var FRAMEWORK = /^(kopf\.zalando\.org|helm\.sdk\.operatorframework\.io|.*javaoperatorsdk\.io)$/;
function tieByRights(grant, question) {
  const { kind, finalizer } = question;
  const [domain, canWrite] = [domainOf(finalizer), mayWrite(grant, question)];
  if (grant.isAggregate || FRAMEWORK.test(domain) && !canWrite) return void 0;
  const groups = grant.rules.flatMap(({ apiGroups = [] }) => apiGroups).filter((group) => group !== kind.group);
  const tie = (strength, what) => ({ strength, reason: `may change ${what} (${grant.binding})` });
  const isKindsDomain = isRelated(kind.group, domain);
  const above = groups.find((group) => isRelated(group, domain) && isWithin(domain, group));
  if (above) return tie(isKindsDomain ? SHARED : PARTICULAR, `the API group ${above}`);
  const below = groups.find((group) => isRelated(group, domain));
  if (below && canWrite) return tie(SHARED, `the API group ${below}`);
  const namesKind = grant.rules.some((rule) => rule.apiGroups?.includes(kind.group) && covers(rule, kind.resource));
  if (namesKind && !isBuiltInGroup(kind.group)) return tie(isKindsDomain ? SHARED : FALLBACK, kind.name);
  const beside = canWrite ? groups.find((group) => areSiblings(group, domain)) : void 0;
  const kin = beside ?? (isKindsDomain ? void 0 : below);
  return kin ? tie(FALLBACK, `the API group ${kin}`) : void 0;
}
function tieByLease({ name }, question) {
  const domain = domainOf(question.finalizer);
  const reason = "is named for the finalizer";
  const dashed = (text) => `-${text.replaceAll(".", "-")}-`;
  if (domain.includes(".") && dashed(name).includes(dashed(domain))) return { strength: PARTICULAR, reason };
  const asWorkload = { namespace: "", name, labels: [] };
  if (managerNaming(asWorkload, question) || isKnownOwner(asWorkload, question)) {
    return { strength: PARTICULAR, reason: "is named for the finalizer's owner" };
  }
  const parent = name.replace(/^[0-9a-f]{8}\./, "");
  if (parent.includes(".") && isWithin(domain, parent)) return { strength: SHARED, reason };
  if (name.includes(".") && isWithin(domain, name.replace(/^[^.]*\./, "")) && name.split(".").length > 2) {
    return resembles(asWorkload, question) ? { strength: FALLBACK, reason } : void 0;
  }
  return !name.includes(".") && resembles(asWorkload, question) ? { strength: FALLBACK, reason } : void 0;
}
function tiesOf(candidate, grants, question, isInOurs) {
  const ties = grants.flatMap((grant) => tieByRights(grant, question) ?? []);
  const wildcard = grants.find((grant) => isWildcard(grant, question));
  const writing = grants.find((grant) => mayWrite(grant, question));
  const hasRights = ties.length > 0 || writing !== void 0;
  const manager = managerNaming(candidate, question);
  const strength = hasRights ? NAMED : FALLBACK;
  if (manager) ties.push({ strength, reason: `goes by the name of the client that added it (${manager})` });
  if (isKnownOwner(candidate, question)) ties.push({ strength, reason: "has the usual name of its operator" });
  const rights = wildcard ? `has blanket rights (${wildcard.binding})` : ties[0]?.reason;
  if (rights && hasRights && resembles(candidate, question)) {
    const isParticular = resembles(candidate, { ...question, kind: { ...question.kind, group: "" } });
    ties.push({ strength: isParticular ? PARTICULAR : SHARED, reason: `${rights} and has a like name` });
  }
  if (writing && !rights && resemblesDomain(candidate, question)) {
    const reason = `may change ${question.kind.name} (${writing.binding}) and is named like the finalizer's domain`;
    ties.push({ strength: PARTICULAR, reason });
  }
  if (wildcard && isInOurs) ties.push({ strength: SHARED, reason: `${rights} and runs in a namespace of this job` });
  return ties;
}

// src/diagnosis/owners/narrow.ts
var identity = ({ workload, title }) => workload?.uid ?? title;
function mayOwnBoth({ strength }, question, other) {
  const [ours, theirs] = [question.managers, other.managers];
  if (ours.length > 0 && theirs.length > 0 && !ours.some((name) => theirs.includes(name))) return false;
  const [a, b] = [domainOf(question.finalizer), domainOf(other.finalizer)];
  return strength > SHARED || isWithin(a, b) || isWithin(b, a);
}
function narrowOwners(question, owners, rivals) {
  const rivalsOf = (owner) => rivals.filter(
    (rival) => rival.owners.some((one) => identity(one) === identity(owner) && one.strength > owner.strength)
  );
  const convincing = owners.filter(
    (owner) => (owner.canWrite || owner.state === "live") && rivalsOf(owner).length === 0
  );
  const best = Math.max(FALLBACK, ...convincing.map(({ strength }) => strength));
  return owners.filter((owner) => {
    const others = rivalsOf(owner);
    if (owner.strength < best && (owner.strength === FALLBACK || others.length > 0)) return false;
    return others.every((rival) => mayOwnBoth(owner, question, rival.question));
  });
}

// src/diagnosis/owners/pod-health.ts
var CANNOT_START = /BackOff|Err|Invalid|OOMKilled|CannotRun/;
var SIDECAR = /^(kube-rbac-proxy|istio-proxy|linkerd-proxy|envoy|vault-agent|cloud-sql-proxy|oauth2?-proxy)$/;
var LONGEST_START_MS = 10 * 6e4;
var isBroken = ({ ready, reason, restarts, exitCode, isInit }) => !ready && (CANNOT_START.test(reason ?? "") || !isInit && restarts >= 3 && exitCode !== void 0);
function describe({ name, reason = "crashing", message, restarts, exitCode }) {
  const exit = exitCode === void 0 ? "" : `, last exit code ${exitCode}`;
  return `container ${name} is in ${reason} (${restarts} restarts${exit})${message ? `: ${message}` : ""}`;
}
function podHealth(pod, serverNow) {
  const main = pod.containers.filter(({ isInit, name }) => !isInit && !SIDECAR.test(name));
  const health = (state, detail, container = main[0]) => ({
    state,
    detail: `pod ${pod.name} ${detail}`,
    container: container?.name
  });
  if (pod.deletedAt !== void 0 && serverNow > pod.deletedAt + (pod.graceSeconds + 2) * 1e3) {
    return health("absent", "was deleted and its grace period is over");
  }
  if (pod.ready) return health("live", pod.deletedAt === void 0 ? "is ready" : "is still shutting down");
  if (pod.unschedulable) return health("broken", `is unschedulable: ${pod.unschedulable}`);
  const broken = pod.containers.find((one) => one.isInit && isBroken(one)) ?? (main.every(isBroken) ? main[0] : void 0);
  if (broken) return health("broken", `cannot run: ${describe(broken)}`, broken);
  if (pod.unreadyReason === "NodeNotReady") return health("broken", `is on node ${pod.node}, which is not ready`);
  if (pod.phase === "Pending" && serverNow > pod.createdAt + LONGEST_START_MS) {
    return health("broken", "has been Pending for over 10 minutes");
  }
  return health("live", pod.phase === "Pending" ? "is starting" : "is running");
}

// src/diagnosis/owners/owners.ts
var strongest = (ties) => ties.toSorted((a, b) => b.strength - a.strength)[0];
var runsAs = ({ account }, workload) => account?.namespace === workload.namespace && (account.name === "*" || account.name === workload.account);
function standingOf(workload, { accounts }, { serverNow, ours }) {
  const pods = workload.pods.map((pod) => ({ pod: pod.name, ...podHealth(pod, serverNow) }));
  const find = (state) => pods.find((pod) => pod.state === state);
  const telling = find("live") ?? (workload.replicas > 0 ? find("broken") : void 0);
  if (telling) {
    const { state, detail, pod, container } = telling;
    return { state, detail: `its ${detail}`, log: container ? { pod, container } : void 0 };
  }
  const absent = (detail) => ({ state: "absent", detail });
  if (workload.replicas === 0) return absent("it is scaled to zero");
  if (workload.kind === "Pod") return absent("it was deleted");
  if (!accounts.has(`${workload.namespace}/${workload.account}`)) {
    return absent(`its ServiceAccount ${workload.account} was deleted`);
  }
  if (ours.get(workload.namespace)) return absent("it has no pod, and its namespace is being deleted");
  if (workload.failure) return { state: "broken", detail: `it cannot create pods: ${workload.failure}` };
  return { state: "live", detail: "it is about to start a pod" };
}
function leaseOwners(question, evidence, { serverNow }) {
  return evidence.leases.flatMap((lease) => {
    const tie = tieByLease(lease, question);
    if (!tie) return [];
    const age = Math.max(0, Math.round((serverNow - lease.renewedAt) / 1e3));
    const isFresh = lease.holder !== "" && (lease.isRenewing || serverNow <= lease.renewedAt + lease.seconds * 1e3);
    const pod = lease.holder.split("_")[0];
    const workload = evidence.workloads.find(
      ({ namespace, pods }) => namespace === lease.namespace && pods.some(({ name }) => name === pod)
    );
    const detail = isFresh ? `${lease.holder} renewed it ${age} s ago` : "nobody holds it now";
    const title = `Lease ${lease.namespace}/${lease.name}`;
    return [{ ...tie, title, state: isFresh ? "live" : "lapsed", detail, namespace: lease.namespace, workload }];
  });
}
function findOwners(question, evidence, setting) {
  const grants = evidence.grants.filter((grant) => holdsIn(grant, question));
  const grantsIn = Map.groupBy(grants, ({ account }) => account?.namespace);
  const grantsOf = (workload) => grantsIn.get(workload.namespace)?.filter((grant) => runsAs(grant, workload)) ?? [];
  const leases = leaseOwners(question, evidence, setting).filter(({ strength, workload }) => {
    const own = workload ? grantsOf(workload) : [];
    return strength > SHARED || own.length === 0 || own.some((grant) => mayWrite(grant, question));
  });
  const workloads = evidence.workloads.flatMap((workload) => {
    const own = grantsOf(workload);
    const held = leases.filter((lease) => lease.workload === workload);
    const tie = strongest([
      ...tiesOf(workload, own, question, setting.ours.has(workload.namespace)),
      ...held.map(({ strength, title: title2 }) => ({ strength, reason: `holds the ${title2}` }))
    ]);
    if (!tie) return [];
    const writing = own.filter((grant) => mayWrite(grant, question));
    const rightsInside = writing.length > 0 && writing.every(({ scope }) => scope);
    const title = `${workload.kind} ${workload.namespace}/${workload.name}`;
    const standing = standingOf(workload, evidence, setting);
    return [
      {
        ...tie,
        ...standing,
        title,
        namespace: workload.namespace,
        workload,
        canWrite: writing.length > 0,
        rightsInside
      }
    ];
  });
  const others = grants.flatMap((grant) => {
    const { account, user } = grant;
    if (!account) {
      const tie2 = tieByRights(grant, question);
      const detail = "it is outside the cluster, where nothing shows whether it runs";
      return tie2 ? [{ ...tie2, title: `User ${user}`, state: "outside", detail, namespace: void 0 }] : [];
    }
    const tie = strongest(tiesOf({ ...account, labels: [] }, [grant], question, false));
    if (!tie || account.name === "*" || evidence.workloads.some((workload) => runsAs(grant, workload))) return [];
    const name = `${account.namespace}/${account.name}`;
    const standing = evidence.accounts.has(name) ? { state: "idle", detail: "no workload runs as it" } : { state: "absent", detail: "it was deleted" };
    return [
      {
        ...tie,
        ...standing,
        title: `ServiceAccount ${name}`,
        namespace: account.namespace,
        canWrite: mayWrite(grant, question)
      }
    ];
  });
  return [...workloads, ...leases, ...new Map(others.map((owner) => [owner.title, owner])).values()];
}
function namespacesToSearch(questions, { grants, leases }, names) {
  const found = /* @__PURE__ */ new Set();
  const alike = Map.groupBy(questions, ({ finalizer, kind, managers }) => `${finalizer} ${kind.name} ${managers}`);
  for (const [question] of alike.values()) {
    if (!question) continue;
    for (const grant of grants) {
      const isTied = tieByRights(grant, question) || isWildcard(grant, question);
      const isNamed = grant.account && tiesOf({ ...grant.account, labels: [] }, [grant], question, false).length > 0;
      if (grant.account && (isTied || isNamed)) found.add(grant.account.namespace);
    }
    for (const lease of leases) if (tieByLease(lease, question)) found.add(lease.namespace);
    for (const named2 of names) {
      if (managerNaming(named2, question) || isKnownOwner(named2, question) || resemblesDomain(named2, question))
        found.add(named2.namespace);
    }
  }
  return [...found];
}

// src/diagnosis/verdict.ts
var isProtected = (entry) => entry !== void 0 && ["built-in", "external", "depends"].includes(entry.risk);
function decide({ entry, owners }, isActive, hasGaps) {
  if (entry?.risk === "built-in") return "built-in";
  if (isProtected(entry)) return "guarded";
  const any = (state) => owners?.some((owner) => owner.state === state) ?? false;
  if (isActive || any("live")) return "live";
  if (!owners || hasGaps || any("outside")) return "unknown";
  return any("absent") && !any("broken") && !any("idle") ? "gone" : "silent";
}
function stripTime({ wish, question }, verdict, history, activity, { now, policy }) {
  const since = history?.deletingSince ?? now;
  if (wish === "keep") return void 0;
  if (verdict === "gone") return since;
  if (wish === "strip") return since + policy.graceMs;
  if (verdict !== "silent") return void 0;
  const signs = [since, activity?.at ?? 0, history?.releasedAt ?? 0, history?.liveAt.get(question.finalizer) ?? 0];
  return Math.max(...signs) + policy.graceMs;
}
function judge(snapshot, state, ours) {
  const { evidence, policy, now } = snapshot;
  const keep = [...policy.keepFinalizers, ...state.target.keepFinalizers ?? []];
  const setting = { serverNow: (evidence?.at ?? now) + snapshot.skew, ours };
  const findings = /* @__PURE__ */ new Map();
  function ask(item, finalizer, managers) {
    const { kind, namespace } = item;
    const entry = lookUp(finalizer, kind.name);
    const key = `${namespace} ${kind.name} ${finalizer} ${managers}`;
    return { entry, question: { key, finalizer, kind, namespace, managers, knownOwners: entry?.owners ?? [] } };
  }
  function find(item, finalizer, managers) {
    const { entry, question } = ask(item, finalizer, managers.get(finalizer) ?? []);
    const isNamed = isProtected(entry) ? policy.stripFinalizers.includes(finalizer) : matchesAnyGlob(finalizer, policy.stripFinalizers);
    const isKept = finalizer === CONTROLLER_FINALIZER || matchesAnyGlob(finalizer, keep);
    const wish = isKept ? "keep" : isNamed ? "strip" : void 0;
    if (entry?.risk === "built-in") return { entry, question, wish, owners: [] };
    if (!evidence?.covers.has(question.key)) return { entry, question, wish, owners: void 0 };
    const rivals = [...managers].filter(([other]) => other !== finalizer).map(([other, names]) => ask(item, other, names)).filter((rival) => rival.entry?.risk !== "built-in").map((rival) => ({ question: rival.question, owners: findOwners(rival.question, evidence, setting) }));
    return { entry, question, wish, owners: narrowOwners(question, findOwners(question, evidence, setting), rivals) };
  }
  const items = [...state.items.values(), ...state.namespace ? [namespaceItem(state.namespace)] : []];
  return items.flatMap((item) => {
    if (item.finalizers.length === 0) return [];
    const history = state.history.get(keyOf(item));
    const managers = history?.managers ?? /* @__PURE__ */ new Map();
    const likeness = `${item.kind.name} ${[...managers].join(" ")}`;
    return item.finalizers.map((finalizer) => {
      const key = `${finalizer} ${likeness}`;
      const finding = findings.get(key) ?? find(item, finalizer, managers);
      findings.set(key, finding);
      const last = history && item.deletedAt !== void 0 ? lastActivity(item, finalizer, history, snapshot) : void 0;
      const activity = last && now < last.at + policy.graceMs ? last : void 0;
      const verdict = decide(finding, activity !== void 0, (evidence?.gaps.length ?? 0) > 0);
      return {
        ...finding,
        item,
        finalizer,
        verdict,
        activity,
        stripAt: stripTime(finding, verdict, history, last, snapshot)
      };
    });
  });
}
function judgeAll(snapshot) {
  const present = snapshot.namespaces.filter(({ presence }) => presence === "present");
  const ours = new Map(present.map((state) => [state.target.name, isTerminating(state)]));
  return new Map(present.map((state) => [state, judge(snapshot, state, ours)]));
}

// src/teardown/plan/backends.ts
function findJams({ snapshot, judgements }) {
  const byName = new Map(snapshot.namespaces.map((state) => [state.target.name, state]));
  return [...judgements.keys()].flatMap(
    (victim) => refusalsIn(victim).flatMap((refusal) => {
      if (refusal.by !== "webhook") return [];
      const entry = findWebhook(snapshot, refusal)?.entry;
      const backend = byName.get((entry && backendOf(entry)) ?? "");
      return backend && backend.presence !== "replaced" ? [{ backend, victim, refusal }] : [];
    })
  );
}
var isDeadlock = ({ backend, victim, refusal }) => victim === backend && refusal.isUnreachable && refusal.object === `namespaces/${backend.target.name}`;
function webhookSteps(jams, { snapshot }) {
  return [...Map.groupBy(jams, ({ backend }) => backend)].flatMap(([state, own]) => {
    const { name } = state.target;
    if (!snapshot.policy.dryRun && !isOurBackend(snapshot, name) && !own.some(isDeadlock)) return [];
    return valueOr(snapshot.webhooks, []).flatMap((configuration) => {
      const entries = configuration.entries.filter((entry) => backendOf(entry) === name);
      const object = referenceToConfiguration(configuration);
      function deeds() {
        const names = entries.map((entry) => entry.name);
        const detail = `${worded(snapshot, "Remove", "Removed")} the webhook ${names.join(", ")}, served from ${name}.`;
        const action = { kind: "remove-webhook", object, detail };
        const cleared = own.filter(({ refusal }) => names.includes(refusal.name));
        return [.../* @__PURE__ */ new Set([state, ...cleared.map(({ victim }) => victim)])].map((one) => ({
          namespace: one.target.name,
          action: one === state ? { ...action, manifest: JSON.stringify(entries, null, 2) } : action,
          clears: cleared.filter(({ victim }) => victim === one).map(({ refusal }) => webhookBlocker(refusal, snapshot))
        }));
      }
      const key = `remove ${object}`;
      return entries.length > 0 ? [{ do: "remove-webhooks", key, state, configuration, entries, deeds, repeatMs: 1e3 }] : [];
    });
  });
}
function apiServiceSteps(snapshot) {
  return valueOr(snapshot.apiServices, []).flatMap((service) => {
    const { name, spec } = service;
    const state = snapshot.namespaces.find(({ target }) => target.name === spec.service.namespace);
    if (!state || !(snapshot.policy.dryRun || isOurBackend(snapshot, state.target.name))) return [];
    const object = referenceToService(name);
    function deeds(backend) {
      const manifest = { apiVersion: "apiregistration.k8s.io/v1", kind: "APIService", metadata: { name }, spec };
      const detail = `${worded(snapshot, "Remove", "Removed")} the APIService ${name}, served from ${backend.target.name}.`;
      const action = {
        kind: "remove-api-service",
        object,
        detail,
        manifest: JSON.stringify(manifest, null, 2)
      };
      const clears = [apiServiceBlocker(`${spec.group}/${spec.version}`, snapshot, backend)];
      return [{ namespace: backend.target.name, action, clears }];
    }
    return [{ do: "remove-api-service", key: `remove ${service.uid}`, state, service, deeds: () => deeds(state) }];
  });
}

// src/teardown/plan/needs.ts
var PATIENCE_MS = 60 * 6e4;
var MOST_INCARNATIONS = 2;
var isRecreated = ({ kind, name }, { incarnations }) => (incarnations.get(`${kind.name}/${name}`) ?? 0) > MOST_INCARNATIONS;
function isWorthWaiting({ item, verdict }, state, { snapshot }) {
  if (verdict === "built-in" || isRecreated(item, state)) return false;
  if (item.deletedAt === void 0) return !wasRefused(state, deleteKey(item));
  return snapshot.now + snapshot.skew < item.deletedAt + PATIENCE_MS;
}
function findNeeds(context) {
  const needs = [...context.judgements].flatMap(
    ([client, judgements]) => judgements.filter((judgement) => isWorthWaiting(judgement, client, context)).flatMap(
      (judgement) => (judgement.owners ?? []).filter(({ state }) => state === "live").map((owner) => ({ owner, judgement, client }))
    )
  );
  return Map.groupBy(needs, ({ owner }) => owner.namespace);
}
function ancestorsOf(item, { items }) {
  const found = /* @__PURE__ */ new Set([item]);
  for (const { owners } of found) {
    for (const { uid } of owners) {
      const owner = items.get(uid);
      if (owner) found.add(owner);
    }
  }
  found.delete(item);
  return found;
}
function vitalItems(state, needs) {
  const vital = /* @__PURE__ */ new Set();
  for (const [workload, served] of Map.groupBy(needs, ({ owner }) => owner.workload)) {
    const parts = [workload, ...workload?.pods ?? []].flatMap((part) => state.items.get(part?.uid ?? "") ?? []);
    for (const item of parts.flatMap((part) => [part, ...ancestorsOf(part, state)])) {
      if (item.pod || served.some(({ judgement }) => keyOf(judgement.item) !== keyOf(item))) vital.add(item);
    }
  }
  return vital;
}

// src/teardown/plan/drain.ts
var FRESH_LISTING_MS = 2e3;
function targetsOf(state, { snapshot, judgements }) {
  const { namespace, items, listings } = state;
  const targets = /* @__PURE__ */ new Map();
  const doomedGroups = valueOr(snapshot.apiServices, []).filter(({ spec }) => isTarget(snapshot, spec.service.namespace)).map(({ spec }) => spec.group);
  const isUpToUs = isTerminating(state) && (contentFailure(namespace) || !namespace?.specFinalizers.includes(CONTROLLER_FINALIZER));
  for (const item of items.values()) {
    const listing = listings.get(item.kind.name);
    const isLeftOver = isUpToUs && (listing?.at ?? 0) > snapshot.now - FRESH_LISTING_MS;
    if (isLeftOver || listing?.conversionFailure || doomedGroups.includes(item.kind.group)) targets.set(item, false);
  }
  for (const { item, verdict } of judgements.get(state) ?? []) {
    if (verdict === "built-in" || item.kind === NAMESPACE_KIND) continue;
    if (isTerminating(state) || !isRecreated(item, state)) targets.set(item, targets.get(item) || verdict !== "gone");
  }
  return targets;
}
function deleteDeed(item, state, { snapshot }) {
  const object = referenceTo(item);
  const failure = state.listings.get(item.kind.name)?.conversionFailure;
  const how = failure ? `at the stored version ${item.version}` : "ahead of the namespace controller";
  return {
    namespace: item.namespace,
    action: { kind: "delete-object", object, detail: `${worded(snapshot, "Delete", "Deleted")} the object ${how}.` },
    clears: failure ? [conversionBlocker(object, item.kind.name, failure.message)] : []
  };
}
function drainSteps(state, vital, context) {
  const doomed = /* @__PURE__ */ new Set();
  const inForeground = /* @__PURE__ */ new Set();
  for (const [target, needsOwners] of targetsOf(state, context)) {
    if (vital.has(target)) continue;
    doomed.add(target);
    for (const ancestor of ancestorsOf(target, state)) {
      if (vital.has(ancestor)) continue;
      doomed.add(ancestor);
      if (needsOwners && ancestor.deletedAt === void 0) inForeground.add(ancestor.uid);
    }
  }
  const steps = [];
  const unready = /* @__PURE__ */ new Set();
  for (const item of doomed) {
    const key = `hold-owners ${keyOf(item)}`;
    const loose = item.owners.filter(({ uid, blockOwnerDeletion }) => inForeground.has(uid) && !blockOwnerDeletion);
    const attempt = state.attempts.get(key);
    if (loose.length === 0 || attempt && (attempt.failure?.status !== 409 || attempt.failures > 3)) continue;
    steps.push({ do: "hold-owners", key, state, item });
    for (const { uid } of loose) unready.add(uid);
  }
  const goesFirst = (owner, item) => owner !== void 0 && owner !== item && doomed.has(owner) && owner.deletedAt === void 0 && !wasRefused(state, deleteKey(owner)) && !ancestorsOf(owner, state).has(item);
  for (const item of doomed) {
    if (item.deletedAt !== void 0 || unready.has(item.uid)) continue;
    if (!context.snapshot.policy.dryRun && item.owners.some(({ uid }) => goesFirst(state.items.get(uid), item)))
      continue;
    const options = { propagationPolicy: inForeground.has(item.uid) ? "Foreground" : "Background" };
    steps.push({
      do: "delete",
      key: deleteKey(item),
      state,
      item,
      options,
      deeds: () => [deleteDeed(item, state, context)]
    });
  }
  return steps;
}
function mustDrainFirst(drain, state, { snapshot, judgements }) {
  const open = drain.filter(({ key }) => !wasRefused(state, key));
  const needsNoWait = ({ item, verdict }) => verdict === "built-in" || verdict === "gone" && snapshot.lastingRights.get(item.kind.name) === true;
  const losesItsApi = (step) => "item" in step && isExtension(snapshot, step.item.kind);
  return open.length > 0 && (open.some(losesItsApi) || !judgements.get(state)?.every(needsNoWait));
}

// src/diagnosis/owners/grants.ts
function accountOf(userName) {
  const [, namespace, name] = /^system:serviceaccount:([^:]+):(.+)$/.exec(userName ?? "") ?? [];
  return namespace && name ? { namespace, name } : void 0;
}
function holderOf({ kind, name, namespace }, binding) {
  if (kind === "ServiceAccount") {
    return { account: { namespace: namespace ?? binding.namespace ?? "", name }, user: void 0 };
  }
  if (kind === "User") return { account: accountOf(name), user: name.startsWith("system:") ? void 0 : name };
  const all = /^system:serviceaccounts:(.+)$/.exec(name)?.[1];
  return { account: all ? { namespace: all, name: "*" } : void 0, user: void 0 };
}
function grantsFrom(bindings, roles, self) {
  const rulesOf = new Map(roles.map(({ namespace = "", name, rules }) => [`${namespace}/${name}`, rules]));
  return bindings.flatMap((binding) => {
    const { name, namespace, role } = binding;
    const rules = (rulesOf.get(`${role.kind === "Role" ? namespace : ""}/${role.name}`) ?? []).filter(
      ({ verbs }) => verbs?.some((verb) => ["*", "update", "patch"].includes(verb))
    );
    if (rules.length === 0 || /^system:(controller:|kube-)/.test(name)) return [];
    const title = namespace ? `RoleBinding ${namespace}/${name}` : `ClusterRoleBinding ${name}`;
    const isAggregate = role.kind === "ClusterRole" && ["admin", "edit"].includes(role.name);
    return binding.subjects.flatMap((subject) => {
      const { account, user } = holderOf(subject, binding);
      const userName = account ? `system:serviceaccount:${account.namespace}:${account.name}` : user;
      return userName && userName !== self ? [{ account, user, binding: title, scope: namespace, rules, isAggregate }] : [];
    });
  });
}

// src/teardown/plan/hold.ts
var OVERLAP_MS = 4e3;
var LIST_TRIES = 3;
var MOST_STRIPS_LEFT = 2e3;
var hasRunningPods = ({ items }) => items.values().some(({ pod }) => pod?.phase === "Running");
var mayHostOperator = ({ items }) => items.values().some(({ pod, kind }) => pod || kind.resource === "leases");
function findUninspected(open, { snapshot, judgements }) {
  const { discovery, webhooks, apiServices, self } = snapshot;
  const isDiscovered = discovery && (discovery.ok || isDenied(discovery.failure));
  if (!isDiscovered || !webhooks || !apiServices || self === void 0) return new Set(open);
  const isAtStake = open.some(mayHostOperator);
  const mayPass = ([kind, { failure, failures }]) => failure !== void 0 && !isExtension(snapshot, { group: groupOf(kind) }) && (failures < LIST_TRIES ? mayListLater(failure) : isAtStake && isTransient(failure));
  const isInspected = (state) => state.inventoryAt !== void 0 && (judgements.get(state) ?? []).every(({ owners }) => owners) && !state.listings.entries().some(mayPass);
  return new Set(open.filter((state) => !isInspected(state)));
}
function inspectionHold(state, { uninspected }, { drainLimit }) {
  const isUnsure = uninspected.has(state) || uninspected.size > 0 && mayHostOperator(state);
  return isUnsure ? { until: drainLimit, status: "inspecting" } : void 0;
}
function finalizerHold(judgement, state, context, isJammed) {
  const { item, finalizer, verdict, stripAt, owners = [] } = judgement;
  const { snapshot, drainLimit } = context;
  if (item.kind === NAMESPACE_KIND || item.deletedAt === void 0 || verdict === "built-in") return void 0;
  const status = `waiting for the finalizer ${finalizer} (${verdict})`;
  const isInside = ({ namespace }) => namespace === item.namespace;
  const keepsRights = snapshot.lastingRights.get(item.kind.name) ?? true;
  const losesRights = { until: Infinity, status, reason: "this job's own rights on its objects would go with it" };
  if (stripAt !== void 0) {
    if (wasRefused(state, stripKey(item, finalizer))) return void 0;
    if (!keepsRights) return losesRights;
    const mayRecover = owners.some((owner) => isInside(owner) && ["live", "broken"].includes(owner.state));
    if (verdict === "gone") return void 0;
    return { until: mayRecover ? drainLimit : Math.min(stripAt - OVERLAP_MS, drainLimit), status };
  }
  if (verdict === "gone" || !isWorthWaiting(judgement, state, context)) return void 0;
  const dependent = owners.find((owner) => owner.state === "live" && (isInside(owner) || owner.rightsInside));
  if (dependent)
    return { until: Infinity, status, reason: `deleting it would stop ${dependent.title}, which has not finished` };
  if (isJammed) return void 0;
  if (!keepsRights) return losesRights;
  const isBlind = !judgement.owners || (snapshot.evidence?.gaps.length ?? 0) > 0;
  if (isBlind && hasRunningPods(state)) {
    return { until: Infinity, status, reason: "one of its pods may be an operator that has not finished" };
  }
  return { until: drainLimit, status };
}
function backlogHold(state, { judgements, drainLimit }) {
  const backlog = (judgements.get(state) ?? []).filter(
    ({ item, finalizer, stripAt }) => stripAt !== void 0 && !wasRefused(state, deleteKey(item)) && !wasRefused(state, stripKey(item, finalizer))
  );
  return backlog.length > MOST_STRIPS_LEFT ? { until: drainLimit, status: "draining" } : void 0;
}
function servingHolds(state, needs, { drainLimit }) {
  return needs.filter(({ client }) => client !== state).map((serves) => ({
    until: serves.judgement.item.deletedAt === void 0 ? drainLimit : Infinity,
    status: `waiting, as its operator serves ${serves.client.target.name}`,
    reason: `deleting it would stop ${serves.owner.title}, which ${serves.client.target.name} still needs`,
    serves
  }));
}
function findBackends({ snapshot, judgements }, jammed) {
  const serving = /* @__PURE__ */ new Set([
    ...valueOr(snapshot.webhooks, []).flatMap(({ entries }) => entries.map(backendOf)),
    ...valueOr(snapshot.apiServices, []).map(({ spec }) => spec.service.namespace)
  ]);
  for (const { spec, outage } of valueOr(snapshot.apiServices, [])) if (outage) serving.delete(spec.service.namespace);
  const home = accountOf(snapshot.self)?.namespace;
  return new Set(
    judgements.keys().filter((state) => {
      const { name } = state.target;
      return name === home || serving.has(name) && !jammed.has(name) && hasRunningPods(state);
    })
  );
}
var isAwaited = (judgement, state, context) => judgement.item.kind !== NAMESPACE_KIND && isWorthWaiting(judgement, state, context);
function longestHold(state, { needs, backends, jammed }, context) {
  const { judgements, drainLimit } = context;
  const isJammed = jammed.has(state.target.name);
  const waitsForThis = (other) => needs.get(other.target.name)?.some(({ client }) => client === state) ?? false;
  const goesLast = backends.has(state) && judgements.keys().some((other) => !backends.has(other) && !waitsForThis(other));
  const mayServe = (context.snapshot.evidence?.gaps.length ?? 0) > 0 && hasRunningPods(state) && judgements.entries().some(([other, all]) => other !== state && all.some((one) => isAwaited(one, other, context)));
  const holds = [
    ...(judgements.get(state) ?? []).map((judgement) => finalizerHold(judgement, state, context, isJammed)),
    backlogHold(state, context),
    ...servingHolds(state, needs.get(state.target.name) ?? [], context),
    goesLast || mayServe ? { until: drainLimit, status: "waiting, as the other namespaces may rely on it" } : void 0
  ];
  const longest = holds.reduce((best, hold) => hold && hold.until > (best?.until ?? 0) ? hold : best, void 0);
  return longest && !context.reached(longest.until) ? longest : void 0;
}

// src/teardown/plan/probes.ts
var FORECAST_SAMPLES = 50;
var OPERATOR_OVERDUE_MS = 3e3;
var CONTROLLER_OVERDUE_MS = 7e3;
var probeNamespaceStep = (state) => ({
  do: "probe-namespace",
  key: PROBE_NAMESPACE,
  state
});
function samplesOf(all, snapshot, most = 1) {
  const honoursDryRun = ({ kind }) => kind !== NAMESPACE_KIND && (snapshot.apiServices?.ok ? !isExtension(snapshot, kind) : isBuiltInGroup(kind.group));
  const byKind = Map.groupBy(all, ({ item }) => item.kind.name);
  return [...byKind.values()].flatMap((some) => some.slice(0, most)).filter(({ item }) => honoursDryRun(item));
}
function deleteProbes(state, snapshot, prefix, most) {
  const all = [...state.items.values()].map((item) => ({ item }));
  return samplesOf(all, snapshot, most).map(({ item }) => ({
    do: "probe-delete",
    key: `${prefix}probe-delete ${keyOf(item)}`,
    state,
    item
  }));
}
function forecastProbes(state, { snapshot, judgements }) {
  const held = (judgements.get(state) ?? []).filter(({ verdict }) => verdict !== "built-in");
  return [
    ...isTerminating(state) ? [] : [probeNamespaceStep(state)],
    ...deleteProbes(state, snapshot, "", FORECAST_SAMPLES),
    ...samplesOf(held, snapshot).map(({ item, finalizer, stripAt }) => {
      const key = `${stripAt === void 0 ? ON_BEHALF : ""}probe-strip ${item.kind.name}`;
      return { do: "probe-strip", key, state, item, finalizer };
    })
  ].filter(({ key }) => !state.attempts.has(key));
}
function waitingProbes(state, context) {
  const { snapshot, judgements } = context;
  if (snapshot.webhooks?.ok && !snapshot.webhooks.value.some(({ entries }) => entries.length > 0)) return [];
  const awaited = (judgements.get(state) ?? []).filter(
    ({ item, stripAt }) => stripAt === void 0 && context.reached((state.history.get(keyOf(item))?.deletingSince ?? Infinity) + OPERATOR_OVERDUE_MS)
  );
  const steps = samplesOf(awaited, snapshot).map(({ item, finalizer }) => {
    return {
      do: "probe-strip",
      key: `${ON_BEHALF}probe-strip ${item.kind.name}`,
      state,
      item,
      finalizer,
      repeatMs: 15e3
    };
  });
  if (contentFailure(state.namespace) || !context.reached((state.terminatingSince ?? Infinity) + CONTROLLER_OVERDUE_MS))
    return steps;
  return [
    ...steps,
    { do: "probe-status", key: `${ON_BEHALF}probe-status`, state },
    ...deleteProbes(state, snapshot, ON_BEHALF)
  ];
}

// src/teardown/plan/wake.ts
var KEY = `${ON_BEHALF}wake`;
var LEAD_MS = 4500;
var EVERY_MS = 1e3;
var PER_NAMESPACE_MS = 50;
function wakeSteps(state, context) {
  const { namespace, items, attempts, progressAt } = state;
  if (!namespace?.conditions.length || !namespace.specFinalizers.includes(CONTROLLER_FINALIZER)) return [];
  const waits = (context.judgements.get(state) ?? []).filter(
    ({ item, verdict }) => item.kind !== NAMESPACE_KIND && item.deletedAt !== void 0 && verdict !== "built-in"
  ).map(
    ({ item, finalizer, stripAt }) => wasRefused(state, stripKey(item, finalizer)) ? Infinity : stripAt ?? Infinity
  );
  if (items.values().some(({ pod, graceSeconds }) => pod && graceSeconds > 1)) waits.push(Infinity);
  const clearAt = waits.reduce((latest, time) => Math.max(latest, time), 0);
  const isDue2 = clearAt === Infinity ? progressAt > (attempts.get(KEY)?.at ?? 0) : context.reached(clearAt - LEAD_MS);
  return isDue2 ? [{ do: "wake", key: KEY, state, repeatMs: Math.max(EVERY_MS, context.judgements.size * PER_NAMESPACE_MS) }] : [];
}

// src/teardown/plan/plan.ts
var RESERVE_MS = 3e4;
var FRESH_INVENTORY_MS = 3e3;
var DENIED_FOR_GOOD_MS = 4e3;
var DENIED_FOR_GOOD_TRIES = 6;
function isSettled(state, now) {
  const { unreadable, attempts } = state;
  if (!isOpen(state)) return true;
  if (unreadable && isDenied(unreadable.failure) && now > unreadable.since + DENIED_FOR_GOOD_MS) return true;
  const { failure, failures = 0 } = attempts.get(DELETE_NAMESPACE) ?? attempts.get(PROBE_NAMESPACE) ?? {};
  return !isTerminating(state) && failure !== void 0 && isDenied(failure) && failures >= DENIED_FOR_GOOD_TRIES;
}
function deleteNamespaceStep(state, snapshot) {
  const { name } = state.target;
  const detail = worded(snapshot, "Delete the namespace.", "Deleted the namespace.");
  const deed = { namespace: name, action: { kind: "delete-namespace", object: `namespaces/${name}`, detail } };
  return { do: "delete-namespace", key: DELETE_NAMESPACE, state, deeds: () => [deed] };
}
function planNamespace(state, ties, context) {
  const { snapshot, drainLimit } = context;
  const inspecting = inspectionHold(state, ties, context);
  const isActive = !isTerminating(state);
  if (inspecting && isActive && !context.reached(inspecting.until)) return { steps: [], hold: inspecting };
  const vital = vitalItems(state, ties.needs.get(state.target.name) ?? []);
  const isBlind = inspecting && !context.reached(inspecting.until);
  const drain = isBlind ? [] : drainSteps(state, vital, context);
  const pods = isBlind ? [] : podSteps(state, vital, context);
  const repairs = [...stripSteps(state, context), ...waitingProbes(state, context)];
  if (!isActive)
    return { steps: [...pods, ...drain, ...repairs, ...forceSteps(state, context), ...wakeSteps(state, context)] };
  const steps = [...pods, ...drain, ...repairs];
  const probe = state.attempts.get(PROBE_NAMESPACE);
  if (steps.length > 0 && (!probe || probe.failure)) return { steps: [probeNamespaceStep(state)] };
  const isDraining = mustDrainFirst(drain, state, context) && !context.reached(drainLimit);
  const hold = longestHold(state, ties, context) ?? (isDraining ? { until: drainLimit, status: "draining" } : void 0);
  const mayDelete = !hold && (context.reached(drainLimit) || context.hasFreshInventory(state));
  return { steps: mayDelete ? [deleteNamespaceStep(state, snapshot), ...steps] : steps, hold };
}
function isDue({ key, state, repeatMs = 3e4 }, context) {
  const attempt = state.attempts.get(key);
  if (!attempt) return true;
  const backOff = attempt.failure?.status === 409 ? 50 * (attempt.failures - 1) : 5 * (4 ** attempt.failures - 1);
  return context.reached(attempt.at + (attempt.failure ? Math.min(backOff, 15e3) : repeatMs));
}
function questionsToAsk(context) {
  const { evidence, now, startedAt, policy } = context.snapshot;
  const open = [...context.judgements].flatMap(
    ([state, all]) => all.filter(({ verdict }) => verdict !== "built-in").map((judgement) => ({ state, judgement }))
  );
  const interval = Math.min(Math.max((now - startedAt) / 6, 3e3), 15e3);
  const isStale = ({ state, judgement }) => context.reached((evidence?.at ?? 0) + interval) || needsFreshEvidence(judgement, state, context);
  if (!open.some((one) => !one.judgement.owners || !policy.dryRun && isStale(one))) return [];
  return [...new Map(open.map(({ judgement: { question } }) => [question.key, question])).values()];
}
function planTeardown(snapshot) {
  const { now, startedAt, deadline, policy } = snapshot;
  const inventory = /* @__PURE__ */ new Set();
  let wakeAt = Infinity;
  const context = {
    snapshot,
    judgements: judgeAll(snapshot),
    drainLimit: deadline - Math.min(RESERVE_MS, (deadline - startedAt) / 3),
    reached(time) {
      if (now < time) wakeAt = Math.min(wakeAt, time);
      return now >= time;
    },
    hasFreshInventory(state) {
      const isFresh = (state.inventoryAt ?? 0) > now - FRESH_INVENTORY_MS;
      if (!isFresh) inventory.add(state);
      return isFresh;
    }
  };
  const jams = findJams(context);
  const jammed = new Set(jams.map(({ backend }) => backend.target.name));
  const open = snapshot.namespaces.filter((state) => !isSettled(state, now));
  const uninspected = findUninspected(open, context);
  const ties = { uninspected, needs: findNeeds(context), backends: findBackends(context, jammed), jammed };
  const removals = [...webhookSteps(jams, context), ...apiServiceSteps(snapshot)];
  const holds = /* @__PURE__ */ new Map();
  const intended = policy.dryRun ? [removals] : [];
  const steps = policy.dryRun ? [] : [removals];
  for (const state of open) {
    if (state.presence === "unread") {
      const isForbidden = state.unreadable?.failure.status === 403 && isDenied(state.unreadable.failure);
      if (isForbidden && !policy.dryRun && context.reached((state.unreadable?.since ?? now) + 3e3)) {
        steps.push([deleteNamespaceStep(state, snapshot)]);
      }
    } else if (policy.dryRun) {
      const hold = inspectionHold(state, ties, context);
      if (hold) holds.set(state, hold);
      else steps.push(forecastProbes(state, context));
      intended.push(
        drainSteps(state, /* @__PURE__ */ new Set(), context),
        isTerminating(state) ? [] : [deleteNamespaceStep(state, snapshot)]
      );
    } else {
      const planned = planNamespace(state, ties, context);
      if (planned.hold) holds.set(state, planned.hold);
      steps.push(planned.steps);
    }
  }
  const due = [...new Map(steps.flat().map((step) => [`${step.state.target.name} ${step.key}`, step])).values()].filter(
    (step) => isDue(step, context)
  );
  const wants = { questions: questionsToAsk(context), inventory };
  return { steps: due, intended: intended.flat(), judgements: context.judgements, holds, wants, wakeAt };
}

// src/teardown/decide.ts
function decide2(world) {
  world.now = Date.now();
  const plan = planTeardown(world);
  for (const memory of world.namespaces) {
    if (memory.inventoryAt !== void 0 && world.apiServices) memory.remarks ??= remarks(world, memory);
    if (memory.inventoryAt !== void 0 && plan.holds.get(memory)?.status !== "inspecting")
      memory.inspectedAt ??= world.now;
    if (isSettled(memory, world.now)) memory.endedAt ??= world.now;
    for (const { item, finalizer, owners } of plan.judgements.get(memory) ?? []) {
      if (!owners?.some(({ state }) => state === "live")) continue;
      memory.history.get(keyOf(item))?.liveAt.set(finalizer, world.evidence?.at ?? world.now);
    }
  }
  return plan;
}

// src/teardown/last-look.ts
import { setMaxListeners } from "node:events";

// src/cluster/nodes.ts
async function readNodeState(api, name, signal) {
  const node = await api.request({
    method: "GET",
    path: `/api/v1/nodes/${encodeURIComponent(name)}`,
    signal
  });
  if (!node.ok && isNotFound(node.failure)) return { ok: true, value: "missing" };
  return mapResult(node, ({ status }) => {
    const ready = status?.conditions?.find(({ type }) => type === "Ready")?.status;
    return ready === "True" ? "ready" : ready === "False" ? "unready" : "silent";
  });
}

// src/cluster/events.ts
var reduceEvent = (raw) => ({
  uid: raw.involvedObject?.uid ?? "",
  object: `${raw.involvedObject?.kind?.toLowerCase()}/${raw.involvedObject?.name}`,
  isWarning: raw.type === "Warning",
  source: raw.reportingComponent || raw.source?.component || "",
  reason: raw.reason ?? "",
  message: (raw.message ?? "").slice(0, 1024),
  count: raw.series?.count ?? raw.count ?? 1,
  at: parseTime(raw.series?.lastObservedTime ?? raw.lastTimestamp ?? raw.eventTime ?? raw.metadata?.creationTimestamp) ?? 0
});
async function listEvents(api, namespaces, fieldSelector, signal) {
  const options = { query: { fieldSelector }, signal };
  const lists = await listAcross(api, { root: "/api/v1", resource: "events" }, namespaces, reduceEvent, options);
  return new Map([...lists].flatMap(([namespace, list]) => list.ok ? [[namespace, list.value]] : []));
}

// src/cluster/leases.ts
function listLeases(api, signal) {
  const reduce2 = ({ metadata, spec }) => ({
    namespace: metadata?.namespace ?? "",
    name: metadata?.name ?? "",
    holder: spec?.holderIdentity ?? "",
    renewedAt: parseTime(spec?.renewTime ?? spec?.acquireTime) ?? 0,
    seconds: spec?.leaseDurationSeconds ?? 15
  });
  const query = { fieldSelector: "metadata.namespace!=kube-node-lease" };
  return listPages(api, "/apis/coordination.k8s.io/v1/leases", reduce2, { query, signal });
}

// src/cluster/rbac.ts
var ROOT2 = "/apis/rbac.authorization.k8s.io/v1";
var reduceBinding = ({ metadata, roleRef, subjects }) => ({
  name: metadata?.name ?? "",
  namespace: metadata?.namespace,
  role: roleRef ?? { kind: "", name: "" },
  subjects: subjects ?? []
});
var reduceRole = ({ metadata, rules }) => ({
  name: metadata?.name ?? "",
  namespace: metadata?.namespace,
  rules: rules ?? []
});
var listClusterBindings = (api, signal, most) => listPages(api, `${ROOT2}/clusterrolebindings`, reduceBinding, { signal, most });
var listClusterRoles = (api, signal) => listPages(api, `${ROOT2}/clusterroles`, reduceRole, { signal });
async function listBindings(api, namespaces, signal) {
  const lists = await listAcross(api, { root: ROOT2, resource: "rolebindings" }, namespaces, reduceBinding, { signal });
  return joinLists(lists.values());
}
async function listRoles(api, namespaces, signal) {
  return joinLists(
    (await listAcross(api, { root: ROOT2, resource: "roles" }, namespaces, reduceRole, { signal })).values()
  );
}

// src/cluster/workloads.ts
var APPS = "/apis/apps/v1";
var KINDS = { Deployment: "deployments", StatefulSet: "statefulsets", DaemonSet: "daemonsets" };
var NAMING_LABEL = /^(app|name|k8s-app|control-plane|app\.kubernetes\.io\/(name|part-of|component))$/;
var named = (metadata = {}, podLabels) => ({
  namespace: metadata.namespace ?? "",
  name: metadata.name ?? "",
  labels: Object.entries({ ...podLabels, ...metadata.labels }).flatMap(
    ([key, value]) => NAMING_LABEL.test(key) ? [value] : []
  )
});
function describeSpec(spec) {
  const programs = (spec?.containers ?? []).flatMap(({ image = "", command }) => [
    image.replace(/^[^/]*[.:][^/]*\//, "").replace(/[:@].*/, ""),
    ...command?.slice(0, 1) ?? []
  ]);
  return { account: spec?.serviceAccountName ?? "default", programs };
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
async function listWorkloads(api, namespaces, signal) {
  const lists = await Promise.all([
    ...Object.entries(KINDS).map(
      ([kind, resource]) => listAcross(api, { root: APPS, resource }, namespaces, (raw) => reduceWorkload(kind, raw), {
        signal
      })
    ),
    listAcross(api, { root: "/api/v1", resource: "pods" }, namespaces, reduceLonePod, { signal })
  ]);
  return mapResult(joinLists(lists.flatMap((list) => [...list.values()])), (all) => {
    const byKey = new Map(all.map((one) => [`${one.kind} ${one.namespace} ${one.name}`, one]));
    return all.filter((workload) => {
      const [pod] = workload.pods;
      if (workload.kind !== "Pod" || !pod) return true;
      if (pod.phase === "Succeeded" || pod.phase === "Failed") return false;
      const parent = byKey.get(parentKey(workload));
      parent?.pods.push(pod);
      return !parent;
    });
  });
}
async function listWorkloadNames(api, signal) {
  const reduce2 = (raw) => named(raw.metadata);
  const lists = Object.values(KINDS).map(
    (resource) => listPages(api, `${APPS}/${resource}`, reduce2, { accept: METADATA_LIST, signal })
  );
  return joinLists(await Promise.all(lists));
}
async function listAccounts(api, namespaces, signal) {
  const reduce2 = ({ metadata }) => `${metadata?.namespace}/${metadata?.name}`;
  const collection = { root: "/api/v1", resource: "serviceaccounts" };
  return joinLists((await listAcross(api, collection, namespaces, reduce2, { accept: METADATA_LIST, signal })).values());
}

// src/teardown/observe/evidence.ts
var WORKLOAD_KINDS = /* @__PURE__ */ new Set(["pods", "deployments.apps", "statefulsets.apps", "daemonsets.apps"]);
var namespacesOf = (questions) => [...new Set(questions.map(({ namespace }) => namespace))];
function latestBySource(events) {
  const byObject = Map.groupBy(
    events.toSorted((a, b) => a.at - b.at),
    ({ uid }) => uid
  );
  return new Map([...byObject].map(([uid, all]) => [uid, [...new Map(all.map((one) => [one.source, one])).values()]]));
}
async function checkRights(api, world, questions, signal) {
  const kinds = new Map(questions.map(({ kind }) => [kind.name, kind]));
  const checks = [...kinds.values()].map(async ({ name, group, resource }) => {
    if (world.lastingRights.has(name)) return;
    const allowed = await isAllowed(api, { verb: "patch", group, resource }, signal);
    if (allowed.ok) world.lastingRights.set(name, allowed.value);
  });
  await Promise.all(checks);
}
async function gatherEvidence(api, world, questions, signal) {
  const gaps = [];
  async function read(what, list) {
    const result = await list;
    if (!result.ok) gaps.push({ what, failure: result.failure });
    return result.ok ? result.value : [];
  }
  const ours = world.namespaces.filter(isOpen);
  const having = (isWanted) => ours.filter(
    ({ items, listings, inventoryAt }) => inventoryAt === void 0 || items.values().some(({ kind }) => isWanted(kind.name)) || listings.entries().some(([kind, { failure }]) => failure && isWanted(kind))
  ).map(({ target }) => target.name);
  const bound = having((kind) => kind === "rolebindings.rbac.authorization.k8s.io");
  const [clusterBindings, clusterRoles, bindings, roles, leases, names, events] = await Promise.all([
    read("clusterrolebindings", listClusterBindings(api, signal)),
    read("clusterroles", listClusterRoles(api, signal)),
    read("rolebindings", listBindings(api, bound, signal)),
    read("roles", listRoles(api, bound, signal)),
    read("leases", listLeases(api, signal)),
    read("deployments, statefulsets and daemonsets", listWorkloadNames(api, signal)),
    listEvents(api, namespacesOf(questions.filter(({ kind }) => !isBuiltInGroup(kind.group))), void 0, signal),
    checkRights(api, world, questions, signal)
  ]);
  const renewals = new Map(
    world.evidence?.leases.map((lease) => [`${lease.namespace}/${lease.name}`, lease.renewedAt])
  );
  const rights = {
    grants: grantsFrom([...clusterBindings, ...bindings], [...clusterRoles, ...roles], world.self ?? ""),
    leases: leases.map((lease) => ({
      ...lease,
      isRenewing: lease.renewedAt > (renewals.get(`${lease.namespace}/${lease.name}`) ?? Infinity)
    }))
  };
  const places = [
    .../* @__PURE__ */ new Set([...having((kind) => WORKLOAD_KINDS.has(kind)), ...namespacesToSearch(questions, rights, names)])
  ];
  const [workloads, accounts] = await Promise.all([
    read("pods and their workloads", listWorkloads(api, places, signal)),
    read("serviceaccounts", listAccounts(api, places, signal))
  ]);
  return {
    ...rights,
    at: Date.now(),
    covers: new Set(questions.map(({ key }) => key)),
    workloads,
    accounts: new Set(accounts),
    events: latestBySource([...events.values()].flat()),
    gaps: gaps.sort((a, b) => a.what.localeCompare(b.what))
  };
}

// src/teardown/observe/inventory.ts
var LATE_POD_MS = 1500;
var isOwed = ({ listings, listedFrom, inventoryFrom = 0 }, { name }) => name !== "events" && !listings.get(name)?.failure && (listedFrom.get(name) ?? -1) < inventoryFrom;
function kindsDue(memory, kinds, now) {
  const { namespace, items, listings, listedFrom, terminatingSince } = memory;
  const isStuck = contentFailure(namespace) ?? discoveryFailure(namespace) ?? namespace?.specFinalizers.includes(CONTROLLER_FINALIZER) === false;
  const watched = /* @__PURE__ */ new Set([...memory.outdated, ...kindsRemaining(namespace)]);
  for (const { kind, finalizers, deletedAt, pod } of items.values()) {
    if (isStuck || finalizers.length > 0 || deletedAt !== void 0 || pod) watched.add(kind.name);
  }
  if (terminatingSince && now < terminatingSince + LATE_POD_MS && memory.progressAt > 0) watched.add("pods");
  return kinds.filter((kind) => {
    const listing = listings.get(kind.name);
    const from = listedFrom.get(kind.name) ?? -1;
    if (memory.unconfirmed.has(kind.name)) return false;
    if (listing?.failure) {
      const { at, failure, failures } = listing;
      return now > at + (mayListLater(failure) ? Math.min(100 * 2 ** failures, 1e4) : 5e3 * failures);
    }
    if (isOwed(memory, kind)) return true;
    if (!listing) return watched.has(kind.name);
    return watched.has(kind.name) && (memory.outdated.has(kind.name) || now >= listing.at + 3 * (listing.at - from));
  });
}
function acceptLists(memory, lists, kinds, skew) {
  const now = Date.now();
  const seen = /* @__PURE__ */ new Map();
  for (const [kind, list] of lists) {
    if (memory.unconfirmed.get(kind) === list) memory.unconfirmed.delete(kind);
    if (list.startedAt < (memory.listedFrom.get(kind) ?? 0)) continue;
    const items = !list.items.ok && isKindGone(list.items.failure) ? { ok: true, value: [] } : list.items;
    const failure = items.ok ? void 0 : items.failure;
    const failures = failure ? (memory.listings.get(kind)?.failures ?? 0) + 1 : 0;
    memory.listings.set(kind, { at: now, failure, failures, conversionFailure: list.conversionFailure });
    memory.listedFrom.set(kind, list.startedAt);
    if (!items.ok) continue;
    seen.set(kind, new Set(items.value.map(keyOf)));
    for (const item of items.value) noteItem(memory, item, skew);
  }
  if (seen.size > 0) {
    for (const [key, item] of memory.items)
      if (seen.get(item.kind.name)?.has(key) === false) noteItemGone(memory, item);
  }
  if (memory.inventoryFrom === void 0 || !kinds || kinds.some((kind) => isOwed(memory, kind))) return;
  memory.inventoryAt = now;
  memory.inventoryFrom = void 0;
}
var isKindGone = ({ status, reason, message }) => status === 404 && (reason !== void 0 || message.endsWith(": 404 page not found"));

// src/teardown/observe/list-kind.ts
var mayBeConversion = ({ message, code }) => isConversionFailure(message) || code === "ETIMEDOUT";
async function listAtStoredVersion(api, kind, namespace, options) {
  for (const version of kind.versions.slice(1)) {
    const list = (await listItems(api, kind, version, [namespace], options)).get(namespace);
    if (list?.ok) return list;
  }
  return void 0;
}
async function listKind(api, world, kind, memories, common) {
  const startedAt = Date.now();
  const isConverted = kind.versions.length > 1 && !isBuiltInGroup(kind.group) && !isExtension(world, kind);
  const listingOf = ({ listings }) => listings.get(kind.name);
  const isFirst = memories.every((memory) => (listingOf(memory)?.failures ?? 0) < 2);
  const options = { ...common, once: isFirst && (isConverted || isExtension(world, kind)) };
  for (const memory of memories) memory.outdated.delete(kind.name);
  const usual = memories.filter((memory) => !listingOf(memory)?.conversionFailure).map(({ target }) => target.name);
  const lists = await listItems(api, kind, kind.versions[0] ?? "", usual, options);
  const finishing = memories.map(async (memory) => {
    const list = lists.get(memory.target.name);
    const before = listingOf(memory);
    const failure = list ? list.ok ? void 0 : list.failure : before?.conversionFailure;
    const isSuspect = failure && isConverted && mayBeConversion(failure) && (failure.status > 0 || !list || before?.failure);
    const stored = isSuspect ? await listAtStoredVersion(api, kind, memory.target.name, options) : void 0;
    const items = stored ?? list ?? (failure && { ok: false, failure });
    if (items && !options.signal.aborted) {
      memory.unconfirmed.set(kind.name, { items, startedAt, conversionFailure: stored && failure });
    }
  });
  await Promise.all(finishing);
}

// src/teardown/observe/observer.ts
var REREAD_MS = 3e3;
var SLOW_POD_MS = 2e3;
function createObserver(api, world, tasks, signal) {
  const { readAt } = world;
  const oneByOne = /* @__PURE__ */ new Set();
  function keep(key, isInDoubt, read, note) {
    const at = readAt.get(key);
    if (at !== void 0 && (!isInDoubt || Date.now() < at + REREAD_MS)) return;
    tasks.start(key, async () => {
      const value = await read();
      if (signal.aborted) return;
      note(value);
      readAt.set(key, Date.now());
    });
  }
  const knownKinds = () => {
    const { discovery } = world;
    return discovery?.ok ? discovery.value.kinds : discovery && isDenied(discovery.failure) ? [] : void 0;
  };
  function noteDiscovery(discovery) {
    if (discovery.ok || !world.discovery?.ok) world.discovery = discovery;
    if (!discovery.ok) return;
    const names = new Set(discovery.value.kinds.map(({ name }) => name));
    for (const memory of world.namespaces) {
      for (const kind of memory.listings.keys()) if (!names.has(kind)) memory.listings.delete(kind);
      for (const kind of memory.listedFrom.keys()) if (!names.has(kind)) memory.listedFrom.delete(kind);
      for (const item of memory.items.values()) if (!names.has(item.kind.name)) noteItemGone(memory, item);
    }
  }
  function readCluster(open) {
    const names = new Set(knownKinds()?.map(({ name }) => name));
    const isApiInDoubt = !world.discovery?.ok || deadApis(world).length > 0 || open.some(
      ({ namespace, listings }) => discoveryFailure(namespace) || kindsRemaining(namespace).some((kind) => !names.has(kind)) || listings.values().some(({ failure }) => failure?.status === 503)
    );
    keep("discovery", isApiInDoubt, () => discover(api, signal), noteDiscovery);
    const { apiServices, webhooks } = world;
    keep(
      "api-services",
      isApiInDoubt || apiServices?.ok === false && isTransient(apiServices.failure),
      () => listApiServices(api, signal),
      (read) => {
        world.apiServices = read;
      }
    );
    const isRefused = open.some((memory) => refusalsIn(memory).some(({ by }) => by === "webhook"));
    keep(
      "webhooks",
      isRefused || webhooks?.ok === false && isTransient(webhooks.failure),
      () => listWebhooks(api, signal),
      (read) => {
        world.webhooks = read;
      }
    );
    keep(
      "self",
      false,
      () => readOwnUserName(api, signal),
      (read) => {
        world.self = valueOr(read, "");
      }
    );
  }
  function readNodes(open) {
    const slowSince = api.serverNow() - SLOW_POD_MS;
    for (const { items } of open) {
      for (const { pod, deletedAt = Infinity } of items.values()) {
        const name = pod?.node;
        if (!name || !world.policy.dryRun && deletedAt > slowSince) continue;
        keep(
          `node ${name}`,
          true,
          () => readNodeState(api, name, signal),
          (read) => world.nodes.set(name, read)
        );
      }
    }
  }
  function listDue(open) {
    const now = Date.now();
    const kinds = knownKinds() ?? [];
    const due = new Map(kinds.map((kind) => [kind, []]));
    for (const memory of open) for (const kind of kindsDue(memory, kinds, now)) due.get(kind)?.push(memory);
    for (const [kind, memories] of due) {
      if (memories.length > 0)
        tasks.start(`list ${kind.name}`, () => listKind(api, world, kind, memories, { signal, oneByOne }));
    }
  }
  async function confirm(open) {
    const lists = open.map(({ unconfirmed }) => new Map(unconfirmed));
    const reads = await readNamespaces(
      api,
      open.map(({ target }) => target.name),
      signal
    );
    if (signal.aborted) return;
    world.skew = api.serverNow() - Date.now();
    for (const [index, memory] of open.entries()) {
      const read = reads.get(memory.target.name);
      if (!read) continue;
      memory.answeredAt = Date.now();
      if (!read.ok) {
        const { failure } = read;
        const isSame = memory.unreadable && isDenied(memory.unreadable.failure) === isDenied(failure);
        memory.unreadable = { failure, since: isSame && memory.unreadable?.since || Date.now() };
        continue;
      }
      memory.unreadable = void 0;
      noteNamespace(memory, read.value, world.skew);
      if (memory.presence === "present") acceptLists(memory, lists[index] ?? /* @__PURE__ */ new Map(), knownKinds(), world.skew);
    }
  }
  return {
    async observe(wants, patienceMs) {
      const open = world.namespaces.filter((memory) => !isSettled(memory, Date.now()));
      for (const memory of open) if (wants?.inventory.has(memory)) memory.inventoryFrom ??= Date.now();
      const isFirst = world.discovery === void 0;
      readCluster(open);
      if (isFirst) await tasks.settle(patienceMs);
      if (wants?.questions.length) {
        tasks.start("evidence", async () => {
          const evidence = await gatherEvidence(api, world, wants.questions, signal);
          if (!signal.aborted) world.evidence = evidence;
        });
      }
      listDue(open);
      readNodes(open);
      await tasks.settle(patienceMs);
      tasks.start("namespaces", () => confirm(open));
      await tasks.settle(patienceMs);
    }
  };
}

// src/cluster/volumes.ts
function listVolumes(api, signal, most) {
  const reduce2 = ({ metadata, spec, status }) => ({
    name: metadata?.name ?? "",
    claim: spec?.claimRef,
    phase: status?.phase ?? "Pending",
    reclaimPolicy: spec?.persistentVolumeReclaimPolicy ?? "Retain"
  });
  return listPages(api, "/api/v1/persistentvolumes", reduce2, { signal, most });
}

// src/teardown/observe/traces.ts
var LOG_LINES = 20;
var SHARED_LOG_LINES = 500;
var MOST_LOGS = 3;
var MOST_CLUSTER_SCOPED = 2e3;
async function captureWarnings(api, memories, signal) {
  const lists = await listEvents(
    api,
    memories.map(({ target }) => target.name),
    "type=Warning",
    signal
  );
  for (const memory of memories) {
    const events = [...memory.events, ...lists.get(memory.target.name) ?? []];
    const distinct = new Map(events.map((event) => [`${event.object} ${event.reason} ${event.message}`, event]));
    memory.events = [...distinct.values()].sort((a, b) => a.at - b.at).slice(-50);
  }
}
function ownersWithLogs(judgements, state) {
  const owners = [...new Set(judgements.map((judgement) => judgement.owners))].flatMap((some) => some ?? []);
  const wanted = owners.filter((owner) => owner.state === state && owner.log);
  return [...new Map(wanted.map((owner) => [owner.title, owner])).values()].slice(0, MOST_LOGS);
}
async function captureLog(api, world, memory, owner, signal) {
  const { log, namespace = "", state } = owner;
  if (!log) return;
  const isShared = state === "live" && !isTarget(world, namespace);
  const tail = await readLogTail(api, { namespace, ...log }, isShared ? SHARED_LOG_LINES : LOG_LINES, signal);
  const lines = valueOr(tail, "").split("\n").filter((line) => line.trim() && (!isShared || line.includes(memory.target.name))).slice(-LOG_LINES);
  if (lines.length > 0) memory.logs.push({ pod: `${namespace}/${log.pod}`, container: log.container, lines });
}
async function readClusterScoped(api, world, signal) {
  const hadVolumes = world.namespaces.some((memory) => memory.hadVolumes);
  const [bindings, volumes, webhooks] = await Promise.all([
    listClusterBindings(api, signal, MOST_CLUSTER_SCOPED),
    hadVolumes ? listVolumes(api, signal, MOST_CLUSTER_SCOPED) : void 0,
    listWebhooks(api, signal)
  ]);
  return { bindings: valueOr(bindings, []), volumes: valueOr(volumes, []), webhooks: valueOr(webhooks, []) };
}

// src/teardown/last-look.ts
var LAST_LOOK_MS2 = 1200;
var LONGEST_SILENCE_MS = 5e3;
async function lastLook(api, world, fail) {
  const signal = AbortSignal.timeout(LAST_LOOK_MS2);
  setMaxListeners(0, signal);
  const tasks = createTasks(signal, fail);
  const staying = world.namespaces.filter((memory) => !isSettled(memory, Date.now()));
  const before = decide2(world);
  for (const memory of staying) {
    for (const owner of ownersWithLogs(before.judgements.get(memory) ?? [], "live")) {
      tasks.start(`log ${memory.target.name} ${owner.title}`, () => captureLog(api, world, memory, owner, signal));
    }
  }
  const scoped = world.namespaces.some(({ presence }) => presence === "gone") ? readClusterScoped(api, world, signal) : void 0;
  if (staying.length > 0 && !world.policy.dryRun) {
    tasks.start("events", () => captureWarnings(api, staying, signal));
    const observer = createObserver(api, world, tasks, signal);
    await observer.observe({ questions: [], inventory: new Set(staying) }, LAST_LOOK_MS2 * 0.6);
  }
  await tasks.settle(LAST_LOOK_MS2);
  for (const memory of staying) {
    const silence = Date.now() - memory.answeredAt;
    if (silence < LONGEST_SILENCE_MS && memory.presence !== "unread") continue;
    const failure = { status: 0, message: `No answer came for ${secondsOf(silence)} s.` };
    memory.unreadable ??= { failure, since: memory.answeredAt };
  }
  return conclude(world, decide2(world), await scoped);
}

// src/teardown/status.ts
function statusOf(memory, plan) {
  if (!isOpen(memory)) return "gone";
  if (memory.unreadable) return `cannot be read: ${memory.unreadable.failure.message}`;
  if (!isTerminating(memory)) return plan.holds.get(memory)?.status ?? "inspecting";
  const held = plan.judgements.get(memory)?.find(({ verdict, owners }) => owners && verdict !== "built-in");
  return held ? `terminating, held by the finalizer ${held.finalizer} (${held.verdict})` : "terminating";
}

// src/teardown/teardown.ts
var ROUND_PATIENCE_MS = 1e3;
var [SHORTEST_PAUSE_MS, LONGEST_PAUSE_MS] = [150, 2e3];
var PAUSE_PER_NAMESPACE_MS = 4;
var FIRST_PASS_MS = 5300;
function isDone(world, plan, tasks) {
  const open = world.namespaces.filter((memory) => !isSettled(memory, world.now));
  if (!world.policy.dryRun) return open.length === 0 && plan.steps.length === 0;
  const isRead = open.every(({ presence }) => presence === "present") && plan.holds.size === 0;
  return isRead && plan.steps.length === 0 && tasks.isIdle();
}
function idleTime({ namespaces, now }, changedAt, cost) {
  const open = namespaces.filter(isOpen);
  const isAboutToGo = open.some(({ terminatingSince = 0 }) => Math.abs(now - terminatingSince - FIRST_PASS_MS) < 500);
  const shortest = isAboutToGo ? SHORTEST_PAUSE_MS / 3 : SHORTEST_PAUSE_MS;
  return Math.min(
    Math.max((now - changedAt) / 80, shortest, cost, open.length * PAUSE_PER_NAMESPACE_MS),
    LONGEST_PAUSE_MS
  );
}
async function work(api, world, order, signal, fail) {
  const tasks = createTasks(signal, fail);
  const observer = createObserver(api, world, tasks, signal);
  const act = createActor(api, world, tasks, signal);
  const statuses = /* @__PURE__ */ new Map();
  const logged = /* @__PURE__ */ new Set();
  tasks.start("events", () => captureWarnings(api, world.namespaces, signal));
  let plan;
  let changedAt = Date.now();
  while (!signal.aborted) {
    const began = Date.now();
    await observer.observe(plan?.wants, ROUND_PATIENCE_MS);
    if (signal.aborted) return;
    const asked = plan?.wants;
    plan = decide2(world);
    const cost = Date.now() - began;
    for (const memory of world.namespaces) {
      const status = statusOf(memory, plan);
      if (status !== statuses.get(memory)) {
        statuses.set(memory, status);
        changedAt = world.now;
        order.onProgress?.({ namespace: memory.target.name, status });
      }
      for (const owner of ownersWithLogs(plan.judgements.get(memory) ?? [], "broken")) {
        const key = `log ${memory.target.name} ${owner.title}`;
        if (!logged.has(key)) tasks.start(key, () => captureLog(api, world, memory, owner, signal));
        logged.add(key);
      }
    }
    if (isDone(world, plan, tasks)) return;
    act(plan.steps);
    const isBusy = await tasks.settle(ROUND_PATIENCE_MS);
    const isAsking = (wants) => !!wants && wants.questions.length + wants.inventory.size > 0;
    if (isBusy || isAsking(plan.wants) && !isAsking(asked)) continue;
    await pause(Math.min(idleTime(world, changedAt, cost), plan.wakeAt - Date.now()), signal);
  }
}
async function teardown(api, order) {
  const report = { ...emptyReport(), dryRun: order.policy.dryRun };
  if (order.targets.length === 0) return report;
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=30");
  const world = newWorld(order);
  const stop = new AbortController();
  const signal = order.signal ? AbortSignal.any([stop.signal, order.signal]) : stop.signal;
  setMaxListeners2(0, signal);
  const timer = setTimeout(() => stop.abort(), order.deadline - Date.now());
  function fail(error) {
    const message = `The teardown stopped on an error of its own: ${error instanceof Error ? error.stack : error}`;
    if (report.notes.length === 0) report.notes.push({ level: "error", message });
    stop.abort();
  }
  await work(api, world, order, signal, fail).catch(fail);
  clearTimeout(timer);
  stop.abort();
  const namespaces = await lastLook(api, world, fail);
  for (const { name, outcome } of namespaces) order.onProgress?.({ namespace: name, status: outcome, outcome });
  return { ...report, seconds: secondsOf(Date.now() - world.startedAt), namespaces };
}
export {
  teardown
};
