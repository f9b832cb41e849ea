import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isAllowed,
  readOwnUserName
} from "./shared-cluster-resources-access.mjs";
import {
  CONTROLLER_FINALIZER,
  DELETE_NAMESPACE,
  METADATA_LIST,
  NAMESPACE_KIND,
  PROBE_NAMESPACE,
  blocker,
  deleteItem,
  deleteNamespace,
  discover,
  emptyReport,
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
  kindsOf,
  kubectl,
  kubectlOn,
  listAcross,
  listEverywhere,
  listItems,
  listPages,
  mapResult,
  markNamespace,
  namespaceItem,
  ownNamespace,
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
} from "./shared-diagnosis-blockers-permission.mjs";
import {
  isGlob,
  isTransient,
  matchesAnyGlob,
  matchesGlob,
  pLimit,
  parseTime,
  reduceMetadata
} from "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-answer.mjs";
import "./shared-runtime.mjs";

// src/operations/run-engine.ts
import { setMaxListeners as setMaxListeners2 } from "node:events";
import { setFlagsFromString } from "node:v8";

// src/engine/operators/evidence.ts
var sourceKey = ({ source, scope }) => `${source} ${scope}`;
function readingOf(evidence, source, scope = "") {
  const {
    result,
    askedAt = 0,
    at = 0
  } = evidence.get(sourceKey({ source, scope })) ?? {};
  return { value: result?.ok ? result.value : void 0, askedAt, at };
}
function groundOf(evidence, ref) {
  const reading = evidence.get(sourceKey(ref));
  return { ...ref, at: reading?.at, failure: reading?.result.ok === false ? reading.result.failure : void 0 };
}

// src/teardown/memory.ts
import { hostname } from "node:os";
function newWorld({ targets, policy, deadline, witness }) {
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
    evidence: /* @__PURE__ */ new Map(),
    wholeKinds: /* @__PURE__ */ new Set(),
    hasRecorder: witness !== void 0,
    host: { host: hostname(), namespace: ownNamespace(process.env) },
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

// src/cluster/resources/api-services.ts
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

// src/cluster/resources/webhooks.ts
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

// src/engine/operators/signal.ts
var CONFIDENCE = {
  /** It goes by the very name of the finalizer's operator, or was seen to add the finalizer. */
  named: 4,
  /** Something ties it to this finalizer in particular. */
  particular: 3,
  /** The same would be true of any other operator of the object. */
  shared: 2,
  /** Counts only when nobody has a stronger signal. */
  fallback: 1
};
var idOf = (kind, namespace, name) => `${kind} ${namespace ?? ""}/${name}`;
var confidenceOf = ({ signals }) => signals[0].confidence;

// src/engine/operators/words.ts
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
function wordsOf(text) {
  return text.toLowerCase().split(/[^a-z0-9]+/).filter((word) => !COMMON_WORDS.has(word)).map((word) => word.replace(/ies$/, "y").replace(/(?<!s)s$/, "")).filter((word) => word.length >= 3 && !COMMON_WORDS.has(word));
}
var squash = (text) => text.toLowerCase().replace(/[^a-z0-9]/g, "");
var basenameOf = (path) => path.replace(/.*\//, "");
function namesOf(one) {
  if ("labels" in one) return [one.name, ...one.labels];
  const { name, workload } = one;
  return workload ? [name, ...workload.labels, ...workload.images, ...workload.commands] : [name];
}
function hasAnyWord(names, wanted) {
  const offered = wordsOf(names.join(" "));
  const holds = (whole, part) => whole === part || part.length >= 5 && whole.includes(part);
  return wanted.some(
    (word) => offered.some((other) => holds(other, word) || other.length >= 6 && word.endsWith(other))
  );
}
var isAuxiliary = (name) => /(^|-)(webhooks?|admission|metrics|exporter|certgen|cainjector|cert-controller|dashboard|ui|console)(-|$)/.test(name);

// src/report/operator-words.ts
var STATES = ["live", "unseen", "broken", "absent", "idle", "lapsed"];
var mostTellingFirst = (operators) => operators.toSorted(
  (a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state) || confidenceOf(b) - confidenceOf(a) || Number(isAuxiliary(a.name)) - Number(isAuxiliary(b.name)) || b.signals.length - a.signals.length
);
function titleOf({ kind, namespace, name }) {
  if (kind === "ControlPlane") return "A controller in the cluster's own server";
  if (kind === "Client") return `the client ${name} on this machine`;
  return namespace ? `${kind} ${namespace}/${name}` : `${kind} ${name}`;
}
var bindingTitle = ({ namespace, name }) => namespace ? `RoleBinding ${namespace}/${name}` : `ClusterRoleBinding ${name}`;
function describeSignal(signal, { kind }) {
  switch (signal.source) {
    case "rights":
      if (signal.on === "everything-in-job")
        return `has blanket rights (${bindingTitle(signal.binding)}) and runs in a namespace of this job`;
      return `may change ${signal.on === "group" ? "the API group " : ""}${signal.name} (${bindingTitle(signal.binding)})`;
    case "names":
      return `may change such objects (${bindingTitle(signal.binding)}) and has a like name`;
    case "field-manager":
      return `goes by the name of the client that added it (${signal.manager})`;
    case "lease":
      return kind === "Lease" ? "is named for the finalizer" : `is the last holder of the Lease ${signal.namespace}/${signal.name}`;
    case "catalogue":
      return kind === "ControlPlane" ? "is known to handle it" : "has the usual name of its operator";
    case "recorder":
      return "was seen to add or remove it";
  }
}
function describeContainer({ name, reason = "crashing", message, restarts, exitCode }) {
  const exit = exitCode === void 0 ? "" : `, last exit code ${exitCode}`;
  return `container ${name} is in ${reason} (${restarts} restarts${exit})${message ? `: ${message}` : ""}`;
}
function describePod(health) {
  switch (health.is) {
    case "unschedulable":
      return `is unschedulable: ${health.message}`;
    case "node-not-ready":
      return `is on node ${health.node}, which is not ready`;
    case "cannot-run":
      return `cannot run: ${describeContainer(health.container)}`;
    case "stopped":
      return "was deleted and its grace period is over";
    case "stopping":
      return "is still shutting down";
    case "pending-too-long":
      return "has been Pending for over 10 minutes";
    default:
      return `is ${health.is}`;
  }
}
var PLAIN_FACTS = {
  "scaled-to-zero": "it is scaled to zero",
  deleted: "it was deleted",
  "namespace-deleted": "it has no pod, and its namespace is being deleted",
  "about-to-start": "it is about to start a pod",
  unused: "no workload runs as it",
  remote: "it is outside the cluster, where nothing shows whether it runs",
  "no-pod": "it has no pod that could show whether it runs"
};
function describeFacts(facts, state) {
  switch (facts.is) {
    case "pod":
      return `its pod ${facts.pod} ${describePod(facts.health)}`;
    case "account-deleted":
      return `its ServiceAccount ${facts.account} was deleted`;
    case "cannot-create-pods":
      return `it cannot create pods: ${facts.message}`;
    case "lease":
      return state === "live" ? `${facts.holder} renewed it ${facts.ageSeconds} s ago` : "nobody holds it now";
    case "client": {
      const now = state === "absent" ? "has disconnected" : facts.isWatching ? "is watching through the recorder" : "has no watch open";
      return `it ${now}, and was last seen at ${new Date(facts.lastSeenAt).toISOString()}`;
    }
    default:
      return PLAIN_FACTS[facts.is];
  }
}
function describeOperator(operator) {
  const sentence = `${titleOf(operator)} ${describeSignal(operator.signals[0], operator)}; ${describeFacts(operator.facts, operator.state)}.`;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
function describeSource({ source, scope }) {
  if (source === "servers") return scope;
  const words = {
    workloads: "pods and their workloads",
    "workload-names": "deployments, statefulsets and daemonsets",
    recorder: "the recorder's clients"
  };
  return `${words[source] ?? source}${scope ? ` in ${scope}` : ""}`;
}
function describeLeak({ guard, question: { entry } }) {
  if (guard?.by === "cloud-id") return "the cloud resource that its status names";
  return entry?.leaves ?? "what the object stands for outside the cluster, as far as its fields show";
}
function describeGuard({ guard, location }) {
  if (guard && "field" in guard) {
    const outside = guard.by === "cloud-id" ? "" : ", and its operator is installed outside this job's namespaces";
    return `Its ${guard.field.path} is ${guard.field.value}${outside}.`;
  }
  if (!location) return void 0;
  const { address, server, isInside } = location;
  const where = address ? `${address.value} (${address.path})` : `${server?.kind}/${server?.name}${server?.namespace ? ` in ${server.namespace}` : ""}`;
  return `Its server, ${where}, is ${isInside ? "inside" : "outside"} this job's namespaces.`;
}

// src/diagnosis/blockers/serves-others.ts
function servingBlocker(namespace, owner, { item, finalizer }) {
  return blocker({
    cause: "serves-others",
    object: `namespaces/${namespace}`,
    summary: `The namespace hosts ${titleOf(owner)}, which has not finished its work in another namespace.`,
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

// src/cluster/resources/groups.ts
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
  "lifecycle",
  "metrics",
  "networking",
  "node",
  "rbac.authorization",
  "resource",
  "scheduling",
  "storage",
  "storagemigration"
].map((name) => `${name}.k8s.io`));
var isBuiltInGroup = (group) => !group.includes(".") || BUILT_IN_GROUPS.has(group);
var isWithin = (domain, parent) => `.${domain}`.endsWith(`.${parent}`);
var groupOf = (kind) => kind.split(".").slice(1).join(".");
var domainOf = (finalizer) => finalizer.split("/", 1)[0]?.toLowerCase() ?? "";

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

// src/engine/operators/grants.ts
function accountOf(userName) {
  const [, namespace, name] = /^system:serviceaccount:([^:]+):(.+)$/.exec(userName ?? "") ?? [];
  return namespace && name ? { namespace, name } : void 0;
}
function holderOf({ kind, name, namespace }, binding) {
  if (kind === "ServiceAccount") {
    return { account: { namespace: namespace ?? binding.namespace ?? "", name }, user: void 0 };
  }
  if (kind === "User") return { account: accountOf(name), user: name.startsWith("system:") ? void 0 : name };
  const isEveryone = name === "system:serviceaccounts" || name === "system:authenticated";
  const all = isEveryone ? "*" : /^system:serviceaccounts:(.+)$/.exec(name)?.[1];
  return { account: all ? { namespace: all, name: "*" } : void 0, user: void 0 };
}
var allows = ({ verbs = [] }, ...wanted) => verbs.some((verb) => verb === "*" || wanted.includes(verb));
function grantsFrom(bindings, roles) {
  const rulesOf = new Map(roles.map(({ namespace = "", name, rules }) => [`${namespace}/${name}`, rules]));
  return bindings.flatMap((binding) => {
    const { name, namespace, role } = binding;
    const rules = rulesOf.get(`${role.kind === "Role" ? namespace : ""}/${role.name}`) ?? [];
    if (!rules.some((rule) => allows(rule, "update", "patch")) || /^system:(controller:|kube-)/.test(name)) return [];
    const isUserFacing = role.kind === "ClusterRole" && ["admin", "edit"].includes(role.name);
    return binding.subjects.flatMap((subject) => {
      const holder = holderOf(subject, binding);
      return holder.account || holder.user ? [{ ...holder, binding: { namespace, name }, rules, isUserFacing }] : [];
    });
  });
}
var writing = ({ rules }) => rules.filter((rule) => allows(rule, "update", "patch"));
var isOn = ({ apiGroups = [] }, group) => apiGroups.includes("*") || apiGroups.includes(group);
var covers = (rule, { group, resource }) => isOn(rule, group) && (rule.resources ?? []).some(
  (named2) => named2 === "*" || named2 === resource || named2 === "namespaces/finalize" && resource === "namespaces"
);
var mayWrite = (grant, kind) => writing(grant).some((rule) => covers(rule, kind));
var mayCreate = ({ rules }, kind) => rules.some((rule) => allows(rule, "create") && covers(rule, kind));
var namesKind = (grant, kind) => !grant.isUserFacing && writing(grant).some((rule) => rule.apiGroups?.includes(kind.group) && covers(rule, kind));
function isBlanket(grant, kind) {
  if (grant.isUserFacing) return !isBuiltInGroup(kind.group) && mayWrite(grant, kind);
  return writing(grant).some((rule) => rule.apiGroups?.includes("*") && covers(rule, kind));
}
var customGroups = (rules) => [...new Set(rules.flatMap(({ apiGroups = [] }) => apiGroups))].filter((group) => !isBuiltInGroup(group));
var writableGroups = (grant) => grant.isUserFacing ? [] : customGroups(writing(grant));
function controlling(grant, resource = "[^/]+") {
  const pattern = new RegExp(`^(\\*|(\\*|${resource})/(\\*|status|finalizers))$`);
  return grant.isUserFacing ? [] : writing(grant).filter(({ resources = [] }) => resources.some((one) => pattern.test(one)));
}
var mayControl = (grant, kind) => controlling(grant, kind.resource.replace(/\W/g, ".")).some((rule) => isOn(rule, kind.group));
var controlledGroups = (grant) => customGroups(controlling(grant));

// src/engine/operators/signals/field-manager.ts
var FRAMEWORK = /^(unknown|helm|node|node-fetch|undici|axios|curl|python.*|kubectl.*|go-http-client|openapi-generator|fabric8.*|okhttp|kopf|(helm|ansible|shell)-operator)$/i;
var isAddedByFramework = ({ managers }) => managers.some((one) => /^(kopf|(helm|ansible|shell)-operator)$/.test(one));
var programManagers = ({ managers }) => managers.filter((one) => one && !FRAMEWORK.test(one));
var tellingManagers = (question) => programManagers(question).filter((manager) => wordsOf(manager).length > 0);
function managerAmong(names, question) {
  const own = names.map(basenameOf);
  return tellingManagers(question).find(
    (manager) => own.some((name) => squash(name) === squash(manager) || `-${name}-`.includes(`-${manager.toLowerCase()}-`))
  );
}
function exactMatches({ name, images, commands }, question) {
  const managers = programManagers(question).map(squash);
  const fields = [
    ["command", commands],
    ["image", images],
    ["name", [name]]
  ];
  return new Set(
    fields.flatMap(([field, all]) => all.some((one) => managers.includes(squash(basenameOf(one)))) ? [field] : [])
  );
}
function managerSignals(candidate, question, at) {
  const { id, name, workload } = candidate;
  const signal = (confidence, manager2) => [
    { source: "field-manager", candidate: id, confidence, manager: manager2, at }
  ];
  const holdsName = (manager2) => wordsOf(name).length > 0 && `-${manager2.toLowerCase()}-`.includes(`-${name}-`);
  const manager = managerAmong(namesOf(candidate), question) ?? tellingManagers(question).find(holdsName);
  if (manager) return signal(CONFIDENCE.named, manager);
  const framework = isAddedByFramework(question) && question.managers.find((one) => workload?.commands.map(basenameOf).includes(one));
  return framework && isBuiltInGroup(question.kind.group) ? signal(CONFIDENCE.fallback, framework) : [];
}

// src/engine/operators/signals/catalogue.ts
function isUsualName(names, { entry }) {
  const globs = (entry?.owners ?? []).flatMap((owner) => [owner, `*-${owner}`]);
  return names.some((name) => matchesAnyGlob(name, globs));
}
function catalogueSignals({ id, name, workload }, question, at) {
  const confidence = isUsualName([name], question) ? CONFIDENCE.named : isUsualName(workload?.labels ?? [], question) && CONFIDENCE.particular;
  return confidence ? [{ source: "catalogue", candidate: id, confidence, at }] : [];
}
function controlPlaneOperators({ entry }) {
  if (!entry?.hasNoPod) return [];
  const who = { id: idOf("ControlPlane", void 0, ""), kind: "ControlPlane", namespace: void 0, name: "" };
  const signal = { source: "catalogue", candidate: who.id, confidence: CONFIDENCE.named, at: 0 };
  return [{ ...who, grants: [], state: "unseen", facts: { is: "no-pod" }, signals: [signal] }];
}

// src/engine/operators/signals/rights.ts
var FRAMEWORK2 = /^(kopf\.zalando\.org|helm\.sdk\.operatorframework\.io|.*javaoperatorsdk\.io)$/;
var projectDomainOf = (finalizer) => FRAMEWORK2.test(domainOf(finalizer)) ? "" : domainOf(finalizer);
var isRelated = (group, domain) => !isBuiltInGroup(group) && domain.includes(".") && (isWithin(domain, group) || isWithin(group, domain));
function areSiblings(group, domain) {
  const parent = domain.replace(/^[^.]*\./, "");
  return parent.includes(".") && wordsOf(parent).length > 0 && isWithin(group, parent);
}
function linkByRights(grant, { kind, finalizer }) {
  const domain = projectDomainOf(finalizer);
  const groups = writableGroups(grant).filter((group) => group !== kind.group);
  const isKindsDomain = isRelated(kind.group, domain);
  const above = groups.find((group) => isRelated(group, domain) && isWithin(domain, group));
  if (above) return { confidence: isKindsDomain ? CONFIDENCE.shared : CONFIDENCE.particular, on: "group", name: above };
  const below = groups.find((group) => isRelated(group, domain));
  if (below) return { confidence: CONFIDENCE.shared, on: "group", name: below };
  if (namesKind(grant, kind) && !isBuiltInGroup(kind.group)) {
    return { confidence: isKindsDomain ? CONFIDENCE.shared : CONFIDENCE.fallback, on: "kind", name: kind.name };
  }
  const isAkin = (group) => isBuiltInGroup(kind.group) && wordsOf(domainOf(finalizer)).some(
    (word) => !wordsOf(kind.name).includes(word) && !/\d/.test(word) && wordsOf(group).includes(word)
  );
  const beside = groups.find((group) => areSiblings(group, domain) || isAkin(group));
  return beside ? { confidence: CONFIDENCE.fallback, on: "group", name: beside } : void 0;
}
function rightsSignals(candidate, question, { evidence, job }) {
  return candidate.grants.flatMap((grant) => {
    const { binding } = grant;
    const { at } = readingOf(evidence, binding.namespace ? "rolebindings" : "clusterrolebindings", binding.namespace);
    const common = { source: "rights", candidate: candidate.id, binding, at };
    const link = linkByRights(grant, question);
    const isJobsAdministrator = candidate.workload && job.has(candidate.workload.namespace) && isBlanket(grant, question.kind);
    return [
      ...link ? [{ ...common, ...link }] : [],
      ...isJobsAdministrator ? [{ ...common, on: "everything-in-job", confidence: CONFIDENCE.shared }] : []
    ];
  });
}

// src/engine/operators/signals/names.ts
function finalizerWords({ finalizer }) {
  const domain = projectDomainOf(finalizer);
  const site = domain.split(".").slice(-2).join(".");
  return domain ? [...wordsOf(finalizer), ...wordsOf(site).length > 0 ? [squash(site)] : []] : [];
}
var resembles = (names, question) => hasAnyWord(names, [
  ...finalizerWords(question),
  ...isBuiltInGroup(question.kind.group) ? [] : wordsOf(question.kind.name)
]);
function resemblesDomain(names, { finalizer, kind }) {
  const ofKind = wordsOf(kind.name);
  return hasAnyWord(
    names,
    wordsOf(projectDomainOf(finalizer)).filter((word) => !ofKind.includes(word) && !/\d/.test(word))
  );
}
function nameSignals(candidate, question, at) {
  const names = namesOf(candidate);
  const { grants, id } = candidate;
  const broad = grants.find((grant2) => isBlanket(grant2, question.kind) || linkByRights(grant2, question));
  const grant = broad ?? grants.find((one) => mayWrite(one, question.kind));
  if (!grant || !(broad ? resembles : resemblesDomain)(names, question)) return [];
  const confidence = hasAnyWord(names, finalizerWords(question)) ? CONFIDENCE.particular : CONFIDENCE.shared;
  return [{ source: "names", candidate: id, confidence, binding: grant.binding, at }];
}

// src/engine/operators/signals/lease.ts
function leaseConfidence({ name }, question) {
  const domain = projectDomainOf(question.finalizer);
  const dashed = (text) => `-${text.replaceAll(".", "-")}-`;
  if (domain.includes(".") && dashed(name).includes(dashed(domain))) return CONFIDENCE.particular;
  if (managerAmong([name], question) || isUsualName([name], question)) return CONFIDENCE.particular;
  const project = domain.split(".").slice(-2).join(".");
  const isProjects = wordsOf(project).length > 0 && project.includes(".") && dashed(name).includes(dashed(project));
  if (isProjects && wordsOf(question.kind.resource).some((word) => wordsOf(name).includes(word)))
    return CONFIDENCE.particular;
  const parent = name.replace(/^[0-9a-f]{8}\./, "");
  const isAbove = (group) => parent.includes(".") && isWithin(group, parent);
  if (isAbove(domain)) return CONFIDENCE.shared;
  if (isAbove(question.kind.group) && hasAnyWord([question.kind.group], wordsOf(parent))) return CONFIDENCE.fallback;
  const isPlausible = !name.includes(".") || name.split(".").length > 2 && isWithin(domain, name.replace(/^[^.]*\./, ""));
  return isPlausible && resembles([name], question) ? CONFIDENCE.fallback : void 0;
}
var hostOf = ({ holder }) => holder.split("_")[0] ?? "";
function mayHaveHeld({ name }, lease) {
  const host = hostOf(lease);
  return host.startsWith(`${name}-`) && /^(\d+|([b-df-hj-np-tv-z2-9]{1,10}-)?[b-df-hj-np-tv-z2-9]{5})$/.test(host.slice(name.length + 1));
}
var isHeldBy = ({ workload }, lease) => workload?.pods.some(({ name }) => name === hostOf(lease)) ?? false;
function isFresh(lease, { evidence, skew }) {
  const { askedAt } = readingOf(evidence, "leases");
  const renewedAt = Math.max(lease.renewedAt - skew, lease.renewalSeenAt ?? 0);
  return lease.holder !== "" && askedAt <= renewedAt + lease.seconds * 1e3;
}
var leasesOf = ({ evidence }) => readingOf(evidence, "leases").value ?? [];
function leasesFor(question, setting) {
  return leasesOf(setting).flatMap((lease) => {
    const confidence = leaseConfidence(lease, question);
    return confidence ? [{ lease, confidence }] : [];
  });
}
var signalOf = (candidate, { lease, confidence }, { evidence }) => ({
  source: "lease",
  candidate,
  confidence,
  namespace: lease.namespace,
  name: lease.name,
  at: readingOf(evidence, "leases").at
});
function leaseSignals(candidate, pointing, setting) {
  const { workload, id } = candidate;
  const held = pointing.filter(({ lease }) => workload && (isHeldBy(candidate, lease) || mayHaveHeld(workload, lease)));
  return held.map((one) => signalOf(id, one, setting));
}
function leaseOperator(one, setting) {
  const { namespace, name, holder, renewedAt } = one.lease;
  const { at } = readingOf(setting.evidence, "leases");
  const id = idOf("Lease", namespace, name);
  const aliveAt = Math.min(Math.max(renewedAt - setting.skew, one.lease.renewalSeenAt ?? 0), at);
  return {
    id,
    kind: "Lease",
    namespace,
    name,
    grants: [],
    state: isFresh(one.lease, setting) ? "live" : "lapsed",
    facts: { is: "lease", holder, ageSeconds: Math.round((at - aliveAt) / 1e3) },
    aliveAt,
    signals: [signalOf(id, one, setting)]
  };
}

// src/engine/operators/bystanders.ts
var TAKEOVER_SECONDS = 30;
var has = ({ signals }, ...sources) => signals.some(({ source, confidence }) => sources.includes(source) && confidence > CONFIDENCE.fallback);
var isNamed = ({ signals }, by) => signals.some(({ source, confidence }) => source === by && confidence === CONFIDENCE.named);
var isIdentified = (one) => has(one, "field-manager", "lease", "catalogue", "recorder");
var groupsOf = ({ grants }, read) => grants.flatMap(read);
var sharesImage = (a, b) => a.workload?.images.some((image) => b.workload?.images.includes(image)) ?? false;
var holdsALease = (one, setting) => leasesOf(setting).some((lease) => isHeldBy(one, lease) && isFresh(lease, setting));
function ownGroups(one, { kind, finalizer }) {
  const isThis = (group) => isRelated(group, kind.group) || isRelated(group, projectDomainOf(finalizer));
  return groupsOf(one, controlledGroups).filter((group) => !isThis(group));
}
var onlyCreates = ({ grants }, { kind }) => !isBuiltInGroup(kind.group) && grants.some((grant) => namesKind(grant, kind) && mayCreate(grant, kind)) && !grants.some((grant) => mayControl(grant, kind));
var hasLeftLease = (one, others) => one.signals.some(
  (signal) => signal.source === "lease" && [one, ...others].some(
    ({ state, facts, name, namespace }) => state === "lapsed" && name === signal.name && namespace === signal.namespace && facts.is === "lease" && facts.ageSeconds > TAKEOVER_SECONDS
  )
);
function isSibling(one, { question, setting, others }) {
  const { workload } = one;
  if (!workload) return false;
  const exact = exactMatches(workload, question);
  const holdsThisLease = one.state === "live" && has(one, "lease");
  return others.some((other) => {
    if (!other.workload || holdsThisLease && !has(other, "lease")) return false;
    const isBeside = other.namespace === one.namespace;
    if (isNamed(other, "catalogue") && confidenceOf(one) < CONFIDENCE.named && (isBeside || !sharesImage(one, other)))
      return true;
    if (!isBeside) return false;
    const theirs = exactMatches(other.workload, question);
    const isTelling = tellingManagers(question).length > 0;
    const runsOtherProgram = theirs.has("command") ? workload.commands.length > 0 || isTelling && !sharesImage(one, other) : theirs.has("image") && other.workload.commands.length === 0 && !sharesImage(one, other);
    if (exact.size === 0 && runsOtherProgram) return true;
    if (!exact.isSubsetOf(theirs) || confidenceOf(one) > Math.max(confidenceOf(other), CONFIDENCE.particular))
      return false;
    if (isAuxiliary(one.name) && !isAuxiliary(other.name)) return true;
    if (isNamed(other, "field-manager") && !has(one, "field-manager") && holdsALease(one, setting) && !sharesImage(one, other))
      return true;
    const isSettled2 = one.state !== "live" || one.facts.is === "pod" && one.facts.health.is === "ready";
    return workload.kind !== "DaemonSet" && isSettled2 && !holdsALease(one, setting) && !has(one, "lease") && hasLeftLease(other, others);
  });
}
function isConsumer(one, { question, setting, others }) {
  if (isIdentified(one) || one.kind === "User") return false;
  const own = ownGroups(one, question);
  const isLikeNamed = has(one, "names");
  const controlsGroup = groupsOf(one, controlledGroups).some((group) => isRelated(group, question.kind.group));
  const isMereCreator = onlyCreates(one, question);
  if (one.signals.some((signal) => signal.source === "rights" && signal.confidence === CONFIDENCE.particular))
    return false;
  if (isMereCreator && !controlsGroup && !isLikeNamed && own.length > 0) return true;
  const isNamedForOwn = !isLikeNamed && hasAnyWord(namesOf(one), own.flatMap(wordsOf));
  const managerWords = tellingManagers(question).flatMap(wordsOf);
  const isAddedByAnother = hasAnyWord([question.kind.name, question.finalizer], managerWords) || hasAnyWord(managerWords, wordsOf(question.kind.name));
  if (isNamedForOwn && isAddedByAnother) return true;
  return others.some((other) => {
    if (other.kind === "Lease")
      return isNamedForOwn && holdsALease(one, setting) && has(other, "lease") && hasLeftLease(other, []);
    if (other.grants.length === 0 || sharesImage(one, other)) return false;
    if (isMereCreator && other.grants.some((grant) => mayControl(grant, question.kind) && namesKind(grant, question.kind))) {
      return !isLikeNamed || isIdentified(other) || has(other, "names");
    }
    const theirs = groupsOf(other, writableGroups);
    const isOtherProject = other.namespace !== one.namespace && own.some((group) => !theirs.includes(group));
    return isOtherProject && (isIdentified(other) || isNamedForOwn && has(other, "names"));
  });
}
function mayOwnBoth(one, question, other) {
  const [ours, theirs] = [question.managers, other.managers];
  if (ours.length > 0 && theirs.length > 0 && !ours.some((name) => theirs.includes(name))) return false;
  const [a, b] = [domainOf(question.finalizer), domainOf(other.finalizer)];
  return confidenceOf(one) > CONFIDENCE.shared || isWithin(a, b) || isWithin(b, a);
}
var rivalsOf = (one, rivals) => one.kind === "Client" ? [] : rivals.filter(
  ({ operators }) => operators.some((same) => same.id === one.id && confidenceOf(same) > confidenceOf(one))
);
function isOutranked(one, { question, others, rivals }) {
  const explaining = rivalsOf(one, rivals);
  if (explaining.some((rival) => !mayOwnBoth(one, question, rival.question))) return true;
  if (confidenceOf(one) > CONFIDENCE.fallback && explaining.length === 0) return false;
  const isConvincing = (other) => (other.grants.length > 0 || other.state === "live") && rivalsOf(other, rivals).length === 0;
  const isEnough = (other) => one.state !== "live" || other.state === "live" || isIdentified(other) || has(other, "rights");
  return others.some((other) => confidenceOf(other) > confidenceOf(one) && isConvincing(other) && isEnough(other));
}
function isFellowRunner(one, { setting: { self } }) {
  const account = accountOf(self.user);
  const isBesideUs = one.namespace === self.namespace && account?.namespace === self.namespace;
  return isBesideUs && one.workload?.account === account?.name && !isIdentified(one) && !has(one, "names") && one.workload !== void 0;
}
function isLeaseOfDeparted({ facts, aliveAt = 0 }, { setting, others }) {
  if (facts.is !== "lease" || facts.holder.split("_")[0] !== setting.self.host) return false;
  return others.some(
    (other) => other.kind === "Client" && other.state === "absent" && aliveAt <= (other.aliveAt ?? 0) + 1e3
  );
}
function withoutBystanders(question, operators, rivals, setting) {
  return [isFellowRunner, isLeaseOfDeparted, isConsumer, isSibling, isOutranked].reduce((left, isBystander) => {
    const kept = new Set(left);
    for (const one of left) {
      const others = [...kept].filter((other) => other !== one);
      if (isBystander(one, { question, setting, others, rivals })) kept.delete(one);
    }
    return [...kept];
  }, operators);
}

// src/engine/operators/catalogue/cloud-domains.json
var cloud_domains_default = [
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

// src/engine/operators/catalogue/databases.json
var databases_default = [
  {
    finalizer: "finalizers.aiven.io/delete-remote-resource",
    risk: "external",
    leaves: "the service, database, topic or user at Aiven",
    owners: ["aiven-operator"],
    repository: "aiven/aiven-operator",
    path: "controllers/common.go"
  },
  {
    finalizer: "finalizers.aiven.io/needed-to-delete-services",
    risk: "external",
    leaves: "services at Aiven, without the token that deletes them",
    owners: ["aiven-operator"],
    repository: "aiven/aiven-operator",
    path: "controllers/common.go"
  },
  {
    finalizer: "db.*",
    kinds: "databases.kinda.rocks",
    risk: "server",
    leaves: "the database and its user on their server",
    servers: ["dbinstances.kinda.rocks"],
    owners: ["db-operator-controller-manager"],
    repository: "db-operator/db-operator",
    path: "internal/controller/database_controller.go"
  },
  {
    finalizer: "dbuser.*",
    kinds: "{databases,dbusers}.kinda.rocks",
    risk: "server",
    leaves: "the user on its database server",
    servers: ["dbinstances.kinda.rocks", "databases.kinda.rocks"],
    owners: ["db-operator-controller-manager"],
    repository: "db-operator/db-operator",
    path: "internal/controller/dbuser_controller.go"
  },
  {
    finalizer: "database.k8s.mariadb.com/finalizer",
    risk: "server",
    leaves: "the database on its server",
    servers: ["mariadbs.k8s.mariadb.com", "externalmariadbs.k8s.mariadb.com"],
    owners: ["mariadb-operator"],
    repository: "mariadb-operator/mariadb-operator",
    path: "internal/controller/database_controller_finalizer.go"
  },
  {
    finalizer: "user.k8s.mariadb.com/finalizer",
    risk: "server",
    leaves: "the user on its database server",
    servers: ["mariadbs.k8s.mariadb.com", "externalmariadbs.k8s.mariadb.com"],
    owners: ["mariadb-operator"],
    repository: "mariadb-operator/mariadb-operator",
    path: "internal/controller/user_controller_finalizer.go"
  },
  {
    finalizer: "grant.k8s.mariadb.com/finalizer",
    risk: "server",
    leaves: "the privileges on their database server",
    servers: ["mariadbs.k8s.mariadb.com", "externalmariadbs.k8s.mariadb.com"],
    owners: ["mariadb-operator"],
    repository: "mariadb-operator/mariadb-operator",
    path: "internal/controller/grant_controller_finalizer.go"
  },
  {
    finalizer: "maxscale.k8s.mariadb.com/finalizer",
    risk: "low",
    leaves: "at most a table of MaxScale's settings",
    owners: ["mariadb-operator"],
    repository: "mariadb-operator/mariadb-operator",
    path: "internal/controller/maxscale_controller.go"
  },
  {
    finalizer: "{database,user,grant}.mariadb.mmontes.io/finalizer",
    risk: "server",
    leaves: "the database, user or privileges on their server",
    servers: ["mariadbs.mariadb.mmontes.io"],
    owners: ["mariadb-operator"],
    repository: "mariadb-operator/mariadb-operator",
    path: "controllers/database_controller_finalizer.go"
  },
  {
    finalizer: "finalizer.db.movetokube.com",
    risk: "server",
    leaves: "the database or role on its server",
    servers: [],
    repository: "movetokube/postgres-operator",
    path: "internal/controller/postgres_controller.go"
  },
  {
    finalizer: "cnpg.io/{deleteDatabase,deletePublication}",
    risk: "low",
    leaves: "nothing outside the namespace",
    repository: "cloudnative-pg/cloudnative-pg",
    path: "pkg/utils/finalizers.go"
  },
  {
    finalizer: "cnpg.io/deleteSubscription",
    risk: "server",
    leaves: "a replication slot on the publishing server",
    servers: ["clusters.postgresql.cnpg.io"],
    repository: "cloudnative-pg/cloudnative-pg",
    path: "pkg/utils/finalizers.go"
  },
  {
    finalizer: "finalizer.easymile.com/postgresql",
    risk: "server",
    leaves: "the database, role or publication on its server",
    servers: [
      "postgresqlengineconfigurations.postgresql.easymile.com",
      "postgresqldatabases.postgresql.easymile.com"
    ],
    repository: "EasyMile/postgresql-operator",
    path: "internal/controller/config/config.go"
  },
  {
    finalizer: "backups.mysql.presslabs.org/remote-storage-cleanup",
    risk: "external",
    leaves: "backup files in a bucket",
    repository: "bitpoke/mysql-operator",
    path: "pkg/controller/mysqlbackup/internal/syncer/deletionjob.go"
  },
  {
    finalizer: "mysql-operator.presslabs.org/{database,user}",
    risk: "server",
    leaves: "the database or user on its server",
    servers: ["mysqlclusters.mysql.presslabs.org"],
    repository: "bitpoke/mysql-operator",
    path: "pkg/controller/mysqldatabase/db_controller.go"
  },
  {
    finalizer: "moco.cybozu.com/mysqlcluster",
    risk: "cluster",
    leaves: "a Secret and a certificate in the operator's namespace",
    repository: "cybozu-go/moco",
    path: "pkg/constants/meta.go"
  },
  {
    finalizer: "{mysqluser,mysqldb}.nakamasato.com/finalizer",
    risk: "server",
    leaves: "the database or user on its server",
    servers: ["mysqls.mysql.nakamasato.com"],
    repository: "nakamasato/mysql-operator",
    path: "internal/controller/mysqluser_controller.go"
  },
  {
    finalizer: "percona.com/delete-pitr-chunks",
    risk: "external",
    leaves: "oplog backups in a bucket",
    repository: "percona/percona-server-mongodb-operator",
    path: "pkg/naming/naming.go"
  },
  {
    finalizer: "delete-backup",
    kinds: "*backups.{psmdb,ps}.percona.com",
    risk: "external",
    leaves: "backup files",
    repository: "percona/percona-server-mongodb-operator",
    path: "pkg/controller/perconaservermongodbbackup/perconaservermongodbbackup_controller.go"
  },
  {
    finalizer: "percona.com/delete-psmdb-{pvc,pods-in-order}",
    risk: "low",
    leaves: "nothing outside the namespace",
    repository: "percona/percona-server-mongodb-operator",
    path: "pkg/naming/naming.go"
  },
  {
    finalizer: "percona.com/delete-backups",
    risk: "external",
    leaves: "the cluster's backups in all its repositories",
    repository: "percona/percona-postgresql-operator",
    path: "percona/naming/finalizers.go"
  },
  {
    finalizer: "{percona.com/delete-pvc,percona.com/stop-watchers,internal.percona.com/stop-watchers}",
    risk: "low",
    leaves: "nothing outside the namespace",
    repository: "percona/percona-postgresql-operator",
    path: "percona/naming/finalizers.go"
  },
  {
    finalizer: "percona.com/delete-mysql-{pvc,pods-in-order}",
    risk: "low",
    leaves: "nothing outside the namespace",
    repository: "percona/percona-server-mysql-operator",
    path: "pkg/naming/naming.go"
  },
  {
    finalizer: "delete-s3-backup",
    kinds: "*.pxc.percona.com",
    risk: "external",
    leaves: "backup files in a bucket",
    owners: ["percona-xtradb-cluster-operator"],
    repository: "percona/percona-xtradb-cluster-operator",
    path: "pkg/naming/naming.go"
  },
  {
    finalizer: "internal.percona.com/{release-lock,keep-job}",
    risk: "low",
    leaves: "nothing outside the namespace",
    repository: "percona/percona-xtradb-cluster-operator",
    path: "pkg/naming/naming.go"
  },
  {
    finalizer: "database.oracle.com/{adb,acd}-finalizer",
    risk: "external",
    leaves: "the Autonomous Database at Oracle Cloud",
    repository: "oracle/oracle-database-operator",
    path: "apis/database/v1alpha1/autonomouscontainerdatabase_types.go"
  },
  {
    finalizer: "database.oracle.com/dbcsfinalizer",
    risk: "external",
    leaves: "the database system at Oracle Cloud",
    repository: "oracle/oracle-database-operator",
    path: "commons/finalizer/finalizer.go"
  },
  {
    finalizer: "database.oracle.com/{LRPDB,PDB}finalizer",
    risk: "server",
    leaves: "the pluggable database on its server",
    servers: ["lrests.database.oracle.com", "cdbs.database.oracle.com"],
    repository: "oracle/oracle-database-operator",
    path: "controllers/database/lrpdb_controller.go"
  },
  {
    finalizer: "finalizer.redisenterprisedatabases.app.redislabs.com",
    risk: "server",
    leaves: "the database in its Redis Enterprise cluster",
    servers: ["redisenterpriseclusters.app.redislabs.com"],
    repository: "RedisLabs/redis-enterprise-k8s-docs",
    path: "topics.md"
  },
  {
    finalizer: "redbfinalizer.redisenterpriseclusters.app.redislabs.com",
    risk: "low",
    leaves: "database objects without their cluster",
    repository: "RedisLabs/redis-enterprise-k8s-docs",
    path: "topics.md"
  },
  {
    finalizer: "finalizer.clickhouseinstallation.altinity.com",
    risk: "cluster",
    leaves: "replica entries in ZooKeeper, if that runs elsewhere",
    repository: "Altinity/clickhouse-operator",
    path: "pkg/controller/chi/worker.go"
  },
  {
    finalizer: "tidb.pingcap.com/backup-protection",
    risk: "external",
    leaves: "backup files or volume snapshots",
    repository: "pingcap/tidb-operator",
    path: "pkg/apis/label/label.go"
  },
  {
    finalizer: "k8ssandracluster.k8ssandra.io/finalizer",
    risk: "cluster",
    leaves: "datacenters in other namespaces, even on other clusters",
    repository: "k8ssandra/k8ssandra-operator",
    path: "controllers/k8ssandra/k8ssandracluster_controller.go"
  },
  {
    finalizer: "scylla-operator.scylladb.com/scylladbcluster-protection",
    risk: "external",
    leaves: "namespaces with ScyllaDB datacenters on other clusters",
    repository: "scylladb/scylla-operator",
    path: "pkg/naming/constants.go"
  },
  {
    finalizer: "neo4j.com/aura*-finalizer",
    risk: "external",
    leaves: "the instance, database or member at Neo4j Aura",
    repository: "priyolahiri/neo4j-kubernetes-operator",
    path: "internal/controller/aurainstance_controller.go"
  },
  {
    finalizer: "neo4j.com/database-finalizer",
    risk: "low",
    leaves: "nothing outside the namespace",
    repository: "neo4j-partners/neo4j-kubernetes-operator",
    path: "internal/controller/neo4jdatabase_controller.go"
  },
  {
    finalizer: "crunchybridgecluster.postgres-operator.crunchydata.com/finalizer",
    risk: "external",
    leaves: "the hosted cluster at Crunchy Bridge",
    owners: ["pgo"],
    repository: "CrunchyData/postgres-operator",
    path: "internal/bridge/crunchybridgecluster/delete.go"
  },
  {
    finalizer: "*.finalizers.databricks.microsoft.com",
    risk: "external",
    leaves: "the cluster, job or file at Databricks",
    repository: "Azure/azure-databricks-operator",
    path: "api/v1alpha1/dcluster_types.go"
  },
  {
    finalizer: "services.cloud.sap.com/sap-btp-finalizer",
    risk: "external",
    leaves: "the service instance or its credentials at SAP BTP",
    repository: "SAP/sap-btp-service-operator",
    path: "api/common/common.go"
  },
  {
    finalizer: "kubernetes-incubator/service-catalog",
    kinds: "{serviceinstances,servicebindings}.servicecatalog.k8s.io",
    risk: "external",
    leaves: "the service instance or its credentials at the broker",
    repository: "kubernetes-retired/service-catalog",
    path: "pkg/apis/servicecatalog/v1beta1/types.go"
  },
  {
    finalizer: "deletion.finalizers.temporal.io",
    risk: "server",
    leaves: "the namespace or schedule on its Temporal server",
    servers: ["temporalclusters.temporal.io", "temporalnamespaces.temporal.io"],
    repository: "alexandrevilain/temporal-operator",
    path: "controllers/temporalnamespace_controller.go"
  },
  {
    finalizer: "temporal.io/{delete-protection,worker-deployment-cleanup}",
    kinds: "{temporalworkerdeployments,workerdeployments}.temporal.io",
    risk: "server",
    leaves: "worker versions and their routing on the Temporal server",
    servers: ["temporalconnections.temporal.io", "connections.temporal.io"],
    repository: "temporalio/temporal-worker-controller",
    path: "internal/controller/worker_controller.go"
  },
  {
    finalizer: "instaclustr.com/deletionFinalizer",
    risk: "external",
    leaves: "the hosted cluster or its resources at Instaclustr",
    repository: "instaclustr/operator",
    path: "pkg/models/operator.go"
  },
  {
    finalizer: "ndb.nutanix.com/finalizer*",
    risk: "external",
    leaves: "the database and its virtual machine at Nutanix",
    repository: "nutanix-cloud-native/ndb-operator",
    path: "common/constants.go"
  },
  {
    finalizer: "dataprotection.kubeblocks.io/finalizer",
    kinds: "backups.dataprotection.kubeblocks.io",
    risk: "external",
    leaves: "backup files in their repository",
    repository: "apecloud/kubeblocks",
    path: "pkg/dataprotection/types/constant.go"
  },
  {
    finalizer: "databaseclaims.persistance.atlas.infoblox.com/finalizer",
    kinds: "databaseclaims.persistance.atlas.infoblox.com",
    risk: "external",
    leaves: "the cloud database",
    repository: "infobloxopen/db-controller",
    path: "pkg/databaseclaim/databaseclaim.go"
  },
  {
    finalizer: "{cloud-resources-operator.integreatly.org/finalizers,finalizers.*cloud-resources-operator.integreatly.org}",
    risk: "external",
    leaves: "the cloud database, cache or bucket",
    repository: "integr8ly/cloud-resource-operator",
    path: "pkg/providers/aws/config.go"
  },
  {
    finalizer: "finalizer.consumer.*.amazee.io/v1",
    risk: "server",
    leaves: "the database and its user on their server",
    servers: [
      "mariadbproviders.mariadb.amazee.io",
      "postgresqlproviders.postgres.amazee.io",
      "mongodbproviders.mongodb.amazee.io"
    ],
    repository: "amazeeio/dbaas-operator",
    path: "controllers/mariadb/mariadbconsumer_controller.go"
  },
  {
    finalizer: "mongodb.com/v1.userRemovalFinalizer",
    risk: "server",
    leaves: "the user in its MongoDB deployment",
    servers: ["mongodb.mongodb.com", "mongodbmulticluster.mongodb.com"],
    repository: "mongodb/mongodb-kubernetes",
    path: "pkg/util/constants.go"
  },
  {
    finalizer: "{opensearch.org,opster.io}/opensearch-data",
    risk: "server",
    leaves: "the user, role, template or policy in OpenSearch",
    servers: ["opensearchclusters.opensearch.org", "opensearchclusters.opensearch.opster.io"],
    repository: "opensearch-project/opensearch-k8s-operator",
    path: "opensearch-operator/controllers/controller_settings.go"
  },
  {
    finalizer: "*.{es,kibana}.eck.github.com/finalizer",
    kinds: "*.eck.github.com",
    risk: "server",
    leaves: "the index, user, key or saved object in Elasticsearch or Kibana",
    servers: ["elasticsearchinstances.es.eck.github.com", "kibanainstances.kibana.eck.github.com"],
    repository: "xco-sk/eck-custom-resources",
    path: "controllers/es.eck/elasticsearchapikey_controller.go"
  }
];

// src/engine/operators/catalogue/dns-and-tunnels.json
var dns_and_tunnels_default = [
  {
    finalizer: "kuadrant.io/dns-record",
    risk: "external",
    leaves: "records at the DNS provider",
    repository: "Kuadrant/dns-operator",
    path: "internal/controller/dnsrecord_controller.go"
  },
  {
    finalizer: "kuadrant.io/managed-zone",
    risk: "external",
    leaves: "the zone at the DNS provider",
    repository: "Kuadrant/dns-operator",
    path: "internal/controller/managedzone_controller.go"
  },
  {
    finalizer: "*dns.gardener.cloud/compound",
    kinds: "dns{entries,providers}.dns.gardener.cloud",
    risk: "external",
    leaves: "records at the DNS provider",
    repository: "gardener/external-dns-management",
    path: "pkg/dnsman2/dns/const.go"
  },
  {
    finalizer: "{k8gb.absa.oss/finalizer,finalizer.k8gb.absa.oss}",
    risk: "external",
    leaves: "the zone delegation at the edge DNS provider",
    repository: "k8gb-io/k8gb",
    path: "controllers/gslb_controller.go"
  },
  {
    finalizer: "externaldns.kubeops.dev/finalizer",
    risk: "external",
    leaves: "records at the DNS provider",
    repository: "kubeops/external-dns-operator",
    path: "pkg/controllers/external-dns/externaldns_controller.go"
  },
  {
    finalizer: "phonebook.se.quencer.io/finalizer",
    kinds: "dnsrecords.se.quencer.io",
    risk: "external",
    leaves: "the record at the DNS provider",
    repository: "pier-oliviert/phonebook",
    path: "internal/controller/dnsrecord_controller.go"
  },
  {
    finalizer: "operator.openshift.io/ingress-dns",
    risk: "external",
    leaves: "the record in the cloud's DNS zone",
    repository: "openshift/cluster-ingress-operator",
    path: "pkg/manifests/manifests.go"
  },
  {
    finalizer: "hive.openshift.io/{dnszone,dnsendpoint}",
    risk: "external",
    leaves: "the cloud's DNS zone, or its delegation in the parent zone",
    repository: "openshift/hive",
    path: "apis/hive/v1/dnszone_types.go"
  },
  {
    finalizer: "dns-operator-{route53,openstack}.finalizers.giantswarm.io",
    risk: "external",
    leaves: "the cluster's zone and records in Route 53",
    repository: "giantswarm/dns-operator-route53",
    path: "pkg/key/key.go"
  },
  {
    finalizer: "dns.cav.enablers.ob/{finalizer,external-resources}",
    risk: "server",
    leaves: "the zone or records in PowerDNS",
    servers: [],
    repository: "powerdns-operator/PowerDNS-Operator",
    path: "internal/controller/zone_controller.go"
  },
  {
    finalizer: "{ipaddress,iprange,prefix,vlan,l2vpn}.netbox.dev/finalizer",
    risk: "server",
    leaves: "the address, prefix or other reservation in NetBox",
    servers: [],
    repository: "netbox-community/netbox-operator",
    path: "internal/controller/ipaddress_controller.go"
  },
  {
    finalizer: "cloudflare-operator.io/finalizer",
    kinds: "dnsrecords.cloudflare-operator.io",
    risk: "external",
    leaves: "the DNS record at Cloudflare",
    repository: "containeroo/cloudflare-operator",
    path: "internal/common/common.go"
  },
  {
    finalizer: "*cloudflare-operator.io/finalizer",
    kinds: "*.networking.cloudflare-operator.io",
    risk: "external",
    leaves: "the tunnel, Access rule or other object at Cloudflare",
    repository: "StringKe/cloudflare-operator",
    path: "internal/controller/accessgroup/controller.go"
  },
  {
    finalizer: "cfargotunnel.com/finalizer",
    kinds: "gateways.gateway.networking.k8s.io",
    risk: "external",
    leaves: "the tunnel at Cloudflare",
    repository: "pl4nty/cloudflare-kubernetes-gateway",
    path: "internal/controller/gateway_controller.go"
  },
  {
    finalizer: "*cfargotunnel.com/finalizer",
    kinds: "{*.cfargotunnel.com,services}",
    risk: "external",
    leaves: "the tunnel or its DNS records at Cloudflare",
    owners: ["cloudflare-operator-controller-manager"],
    repository: "adyanth/cloudflare-operator",
    path: "internal/controller/utils.go"
  },
  {
    finalizer: "strrl.dev/cloudflare-tunnel-ingress-controller-controlled",
    risk: "external",
    leaves: "tunnel routes and DNS records at Cloudflare",
    repository: "STRRL/cloudflare-tunnel-ingress-controller",
    path: "pkg/controller/ingress-controller.go"
  },
  {
    finalizer: "cfgate.io/*-cleanup",
    kinds: "*.cfgate.io",
    risk: "external",
    leaves: "the tunnel, DNS records or Access application at Cloudflare",
    owners: ["cfgate"],
    repository: "cfgate/cfgate",
    path: "docs/troubleshooting.md"
  },
  {
    finalizer: "cloudflare.{zelic.io,kadaan.info}/finalizer",
    kinds: "cloudflare*",
    risk: "external",
    leaves: "the Access application, group or service token at Cloudflare",
    repository: "BojanZelic/cloudflare-zero-trust-operator",
    path: "api/v1alpha1/meta.go"
  },
  {
    finalizer: "{k8s.ngrok.com,ngrok.com}/finalizer",
    kinds: "*.ngrok.com",
    risk: "external",
    leaves: "the endpoint, domain or policy at ngrok",
    repository: "ngrok/ngrok-operator",
    path: "internal/util/k8s.go"
  },
  {
    finalizer: "{k8s.ngrok.com,ngrok.com}/finalizer",
    kinds: "{services,ingresses.networking.k8s.io,*.gateway.networking.k8s.io}",
    risk: "cluster",
    leaves: "the ngrok objects made for it, which have finalizers of their own",
    repository: "ngrok/ngrok-operator",
    path: "internal/util/k8s.go"
  },
  {
    finalizer: "twingate.com/finalizer",
    kinds: "*.twingate.com",
    risk: "external",
    leaves: "the resource, connector, group or access rule at Twingate",
    owners: ["*twingate-operator"],
    repository: "Twingate/kubernetes-operator",
    path: "main.py"
  },
  {
    finalizer: "twingate.com/finalizer",
    kinds: "pods",
    risk: "low",
    leaves: "nothing of note",
    owners: ["*twingate-operator"],
    repository: "Twingate/kubernetes-operator",
    path: "main.py"
  },
  {
    finalizer: "netbird.io/*cleanup",
    kinds: "*.netbird.io",
    risk: "external",
    leaves: "the group, policy or network resource at NetBird",
    repository: "netbirdio/kubernetes-operator",
    path: "internal/controller/nbgroup_controller.go"
  },
  {
    finalizer: "finalizers.netbird.io/*",
    kinds: "*.netbird.io",
    risk: "external",
    leaves: "the group, setup key or network resource at NetBird",
    repository: "netbirdio/kubernetes-operator",
    path: "internal/k8sutil/finalizer.go"
  },
  {
    finalizer: "pangolin.home-operations.com/*finalizer",
    kinds: "*.pangolin.home-operations.com",
    risk: "external",
    leaves: "the site or resource in Pangolin",
    repository: "home-operations/pangolin-operator",
    path: "internal/controller/publicresource/controller.go"
  },
  {
    finalizer: "api.pomerium.io/finalizer",
    risk: "server",
    leaves: "routes, policies or key pairs in Pomerium's control plane",
    servers: [],
    repository: "pomerium/ingress-controller",
    path: "pomerium/sync_api.go"
  },
  {
    finalizer: "exitnode.chisel-operator.io/finalizer",
    risk: "external",
    leaves: "the exit node's virtual machine",
    repository: "FyraLabs/chisel-operator",
    path: "src/daemon.rs"
  }
];

// src/engine/operators/catalogue/identity-and-secrets.json
var identity_and_secrets_default = [
  {
    finalizer: "v1.edp.epam.com/finalizer",
    kinds: "*keycloak*.v1.edp.epam.com",
    risk: "server",
    leaves: "a realm, client, user or role in Keycloak",
    servers: ["keycloaks.v1.edp.epam.com", "clusterkeycloaks.v1.edp.epam.com"],
    repository: "epam/edp-keycloak-operator",
    path: "api/common/status.go"
  },
  {
    finalizer: "keycloak.*.operator.finalizer.name",
    risk: "server",
    leaves: "a realm, client, user or role in Keycloak",
    servers: ["keycloaks.v1.edp.epam.com", "clusterkeycloaks.v1.edp.epam.com"],
    repository: "epam/edp-keycloak-operator",
    path: "internal/controller/keycloakclientscope/keycloakclientscope_controller.go"
  },
  {
    finalizer: "realm.cleanup",
    kinds: "keycloakrealms.*",
    risk: "server",
    leaves: "a realm in Keycloak",
    servers: ["keycloaks.keycloak.org"],
    repository: "keycloak/keycloak-operator",
    path: "pkg/controller/keycloakrealm/keycloakrealm_controller.go"
  },
  {
    finalizer: "client.cleanup",
    kinds: "keycloakclients.*",
    risk: "server",
    leaves: "a client in Keycloak",
    servers: ["keycloaks.keycloak.org"],
    repository: "keycloak/keycloak-operator",
    path: "pkg/controller/keycloakclient/keycloakclient_controller.go"
  },
  {
    finalizer: "user.cleanup",
    kinds: "keycloakusers.*",
    risk: "server",
    leaves: "a user in Keycloak",
    servers: ["keycloaks.keycloak.org"],
    repository: "keycloak/keycloak-operator",
    path: "pkg/apis/keycloak/v1alpha1/keycloakuser_types.go"
  },
  {
    finalizer: "finalizer.ory.hydra.sh",
    risk: "server",
    leaves: "an OAuth client in Hydra",
    servers: [],
    repository: "ory/hydra-maester",
    path: "controllers/oauth2client_controller.go"
  },
  {
    finalizer: "resources.teleport.dev/deletion",
    risk: "server",
    leaves: "a user, role, token or connector in Teleport",
    servers: [],
    repository: "gravitational/teleport",
    path: "integrations/operator/controllers/reconcilers/base.go"
  },
  {
    finalizer: "{finalizer.azurerator.nais.io,azure.nais.io/finalizer}",
    risk: "external",
    leaves: "an Entra ID app registration with live credentials",
    repository: "nais/azurerator",
    path: "pkg/options/finalizer.go"
  },
  {
    finalizer: "{digdirator.nais.io/finalizer,finalizer.digdirator.nais.io}",
    risk: "external",
    leaves: "a client registered at Digdir",
    repository: "nais/digdirator",
    path: "controllers/common/finalizer.go"
  },
  {
    finalizer: "iamrole.finalizers.iammanager.keikoproj.io",
    risk: "external",
    leaves: "an AWS IAM role",
    repository: "keikoproj/iam-manager",
    path: "controllers/iamrole_controller.go"
  },
  {
    finalizer: "credentials-operator.otterize.com/aws-role",
    kinds: "serviceaccounts",
    risk: "external",
    leaves: "an AWS IAM role",
    repository: "otterize/credentials-operator",
    path: "src/operator/controllers/iam/iamcredentialsagents/awscredentialsagent/agent.go"
  },
  {
    finalizer: "credentials-operator.otterize.com/azure-workload-identity",
    kinds: "serviceaccounts",
    risk: "external",
    leaves: "an Azure managed identity",
    repository: "otterize/credentials-operator",
    path: "src/operator/controllers/iam/iamcredentialsagents/azurecredentialsagent/agent.go"
  },
  {
    finalizer: "credentials-operator.otterize.com/gcp-service-account",
    kinds: "serviceaccounts",
    risk: "external",
    leaves: "a Google Cloud service account",
    repository: "otterize/credentials-operator",
    path: "src/operator/controllers/iam/iamcredentialsagents/gcpcredentialsagent/agent.go"
  },
  {
    finalizer: "finalizer.auth0.gracey.io",
    risk: "external",
    leaves: "an application in Auth0",
    repository: "rgracey/auth0-operator",
    path: "internal/controller/client_controller.go"
  },
  {
    finalizer: "controller-vaultsecret",
    kinds: "vaultsecrets.redhatcop.redhat.io",
    risk: "low",
    leaves: "nothing outside the namespace",
    owners: ["vault-config-operator-controller-manager"],
    repository: "redhat-cop/vault-config-operator",
    path: "api/v1alpha1/utils/commons.go"
  },
  {
    finalizer: "controller-*",
    kinds: "{*engine*,identity*,audits,auditrequestheaders,entities,entityaliases,groups,groupaliases,namespaces,policies,passwordpolicies,randomsecrets}.redhatcop.redhat.io",
    risk: "server",
    leaves: "a policy, role, mount or secret in Vault",
    servers: [],
    owners: ["vault-config-operator-controller-manager"],
    repository: "redhat-cop/vault-config-operator",
    path: "api/v1alpha1/utils/commons.go"
  },
  {
    finalizer: "vaultdynamicsecret.secrets.hashicorp.com/finalizer",
    risk: "server",
    leaves: "credentials that work until their Vault lease ends",
    servers: ["vaultconnections.secrets.hashicorp.com"],
    repository: "hashicorp/vault-secrets-operator",
    path: "controllers/vaultdynamicsecret_controller.go"
  },
  {
    finalizer: "vaultpkisecrets.secrets.hashicorp.com/finalizer",
    risk: "server",
    leaves: "a certificate that Vault has not revoked",
    servers: ["vaultconnections.secrets.hashicorp.com"],
    repository: "hashicorp/vault-secrets-operator",
    path: "controllers/vaultpkisecret_controller.go"
  },
  {
    finalizer: "{vaultconnection,vaultstaticsecret}.secrets.hashicorp.com/finalizer",
    risk: "low",
    leaves: "entries in the operator's cache",
    repository: "hashicorp/vault-secrets-operator",
    path: "controllers/vaultconnection_controller.go"
  },
  {
    finalizer: "{pushsecret,staticsecretpush}.secrets.infisical.com/finalizer",
    risk: "server",
    leaves: "secrets pushed to Infisical",
    servers: [],
    repository: "Infisical/kubernetes-operator",
    path: "internal/constants/constants.go"
  },
  {
    finalizer: "dynamicsecret.secrets.infisical.com/finalizer",
    risk: "server",
    leaves: "credentials that work until their Infisical lease ends",
    servers: [],
    repository: "Infisical/kubernetes-operator",
    path: "internal/constants/constants.go"
  },
  {
    finalizer: "onepassword.com/finalizer.secret",
    risk: "low",
    leaves: "nothing outside the namespace",
    repository: "1Password/onepassword-operator",
    path: "controllers/onepassworditem_controller.go"
  },
  {
    finalizer: "kubevault.com",
    kinds: "*.{policy,engine}.kubevault.com",
    risk: "server",
    leaves: "a policy, role or secret engine in Vault",
    servers: ["vaultservers.kubevault.com", "appbindings.appcatalog.appscode.com"],
    repository: "kubevault/apimachinery",
    path: "apis/constants.go"
  },
  {
    finalizer: "kubevault.com/spoke-agents",
    risk: "external",
    leaves: "Vault relays and their tokens on other clusters",
    repository: "kubevault/apimachinery",
    path: "apis/constants.go"
  },
  {
    finalizer: "cloudcredential.openshift.io/deprovision",
    risk: "external",
    leaves: "live credentials at the cloud provider",
    repository: "openshift/cloud-credential-operator",
    path: "pkg/apis/cloudcredential/v1/types_credentialsrequest.go"
  },
  {
    finalizer: "finalizers.consul.hashicorp.com",
    risk: "server",
    leaves: "a configuration entry in Consul",
    servers: [],
    repository: "hashicorp/consul-k8s",
    path: "control-plane/controllers/configentries/configentry_controller.go"
  }
];

// src/engine/operators/catalogue/kubernetes.json
var kubernetes_default = [
  {
    finalizer: "{kubernetes,foregroundDeletion,orphan}",
    risk: "built-in",
    leaves: "dependent objects in the wrong state",
    repository: "kubernetes/apimachinery"
  },
  {
    finalizer: "kubernetes.io/{pvc,pv,vac}-protection",
    risk: "built-in",
    leaves: "a volume that is still in use",
    repository: "kubernetes/kubernetes"
  },
  {
    finalizer: "batch.kubernetes.io/job-tracking",
    risk: "built-in",
    leaves: "wrong Job counts",
    repository: "kubernetes/api"
  },
  {
    finalizer: "customresourcecleanup.apiextensions.k8s.io",
    risk: "built-in",
    leaves: "the CRD's objects in etcd",
    repository: "kubernetes/apiextensions-apiserver"
  },
  {
    finalizer: "resource.kubernetes.io/delete-protection",
    risk: "built-in",
    leaves: "a device that is still in use",
    repository: "kubernetes/api"
  },
  {
    finalizer: "wrangler.cattle.io/*",
    kinds: "*.{helm,k3s}.cattle.io",
    risk: "cluster",
    leaves: "all that the chart installed",
    hasNoPod: true,
    repository: "k3s-io/helm-controller"
  },
  {
    finalizer: "wrangler.cattle.io/{on-helm-chart-remove,helm-controller}",
    risk: "cluster",
    leaves: "all that the chart installed",
    hasNoPod: true,
    repository: "k3s-io/helm-controller"
  },
  {
    finalizer: "svccontroller.k3s.cattle.io/*",
    risk: "cluster",
    leaves: "the load balancer's DaemonSet",
    hasNoPod: true,
    repository: "k3s-io/k3s"
  },
  {
    finalizer: "helm.k0sproject.io/*",
    risk: "cluster",
    leaves: "all that the chart installed",
    hasNoPod: true,
    repository: "k0sproject/k0s"
  }
];

// src/engine/operators/catalogue/machines.json
var machines_default = [
  {
    finalizer: "baremetalhost.metal3.io",
    risk: "external",
    leaves: "a physical machine that stays provisioned",
    owners: ["baremetal-operator-controller-manager"],
    repository: "metal3-io/baremetal-operator",
    path: "apis/metal3.io/v1alpha1/baremetalhost_types.go"
  },
  {
    finalizer: "baremetalhost.metal3.io/secret",
    risk: "external",
    leaves: "a physical machine, without the credentials to deprovision it",
    owners: ["baremetal-operator-controller-manager"],
    repository: "metal3-io/baremetal-operator",
    path: "pkg/secretutils/secret_manager.go"
  },
  {
    finalizer: "baremetalhost.metal3.io/hardwareData",
    risk: "low",
    leaves: "nothing outside the namespace",
    owners: ["baremetal-operator-controller-manager"],
    repository: "metal3-io/baremetal-operator",
    path: "internal/controller/metal3.io/baremetalhost_controller.go"
  },
  {
    finalizer: "{dataimage,bmceventsubscription}.metal3.io",
    risk: "external",
    leaves: "an attached image or an event subscription on a machine's BMC",
    owners: ["baremetal-operator-controller-manager"],
    repository: "metal3-io/baremetal-operator",
    path: "apis/metal3.io/v1alpha1/dataimage_types.go"
  },
  {
    finalizer: "metal3.io/hostclaim",
    risk: "external",
    leaves: "a physical machine that stays claimed",
    owners: ["baremetal-operator-controller-manager"],
    repository: "metal3-io/baremetal-operator",
    path: "apis/metal3.io/v1alpha1/hostclaim_types.go"
  },
  {
    finalizer: "preprovisioningimage.metal3.io",
    risk: "cluster",
    leaves: "a boot image on the image server",
    owners: ["baremetal-operator-controller-manager"],
    repository: "metal3-io/baremetal-operator",
    path: "apis/metal3.io/v1alpha1/preprovisioningimage_types.go"
  },
  {
    finalizer: "ipclaim.ipam.metal3.io",
    risk: "cluster",
    leaves: "an address that stays taken in its pool",
    repository: "metal3-io/ip-address-manager",
    path: "api/v1alpha1/ipclaim_types.go"
  },
  {
    finalizer: "storage.finalizers.server.k8s.io",
    kinds: "servers.metal.sidero.dev",
    risk: "external",
    leaves: "a physical machine that is still in use and not wiped",
    repository: "siderolabs/sidero",
    path: "app/sidero-controller-manager/controllers/server_controller.go"
  },
  {
    finalizer: "metal.ironcore.dev/serverclaim",
    risk: "external",
    leaves: "a physical machine that stays claimed and powered on",
    repository: "ironcore-dev/metal-operator",
    path: "internal/controller/serverclaim_controller.go"
  },
  {
    finalizer: "hive.openshift.io/deprovision",
    risk: "external",
    leaves: "a whole OpenShift cluster",
    repository: "openshift/hive",
    path: "apis/hive/v1/clusterdeployment_types.go"
  },
  {
    finalizer: "hive.openshift.io/{dnszone,dnsendpoint}",
    risk: "external",
    leaves: "a DNS zone and its delegation",
    repository: "openshift/hive",
    path: "apis/hive/v1/dnszone_types.go"
  },
  {
    finalizer: "hive.openshift.io/claim",
    risk: "external",
    leaves: "the claimed OpenShift cluster",
    repository: "openshift/hive",
    path: "pkg/controller/clusterclaim/clusterclaim_controller.go"
  },
  {
    finalizer: "hive.openshift.io/clusters",
    risk: "external",
    leaves: "the pool's OpenShift clusters",
    repository: "openshift/hive",
    path: "pkg/controller/clusterpool/clusterpool_controller.go"
  },
  {
    finalizer: "hypershift.openshift.io/finalizer",
    risk: "external",
    leaves: "a hosted cluster and its machines",
    repository: "openshift/hypershift",
    path: "hypershift-operator/controllers/nodepool/nodepool_controller.go"
  },
  {
    finalizer: "hypershift.openshift.io/control-plane-operator-finalizer",
    risk: "external",
    leaves: "private endpoints and DNS records at the cloud provider",
    repository: "openshift/hypershift",
    path: "control-plane-operator/controllers/awsprivatelink/awsprivatelink_controller.go"
  },
  {
    finalizer: "machine.machine.openshift.io",
    risk: "external",
    leaves: "a running machine",
    repository: "openshift/api",
    path: "machine/v1beta1/types_machine.go"
  },
  {
    finalizer: "gardener",
    kinds: "{shoots,backupentries,backupbuckets}.core.gardener.cloud",
    risk: "external",
    leaves: "a whole cluster, or its backups",
    repository: "gardener/gardener",
    path: "pkg/apis/core/v1beta1/types_common.go"
  },
  {
    finalizer: "extensions.gardener.cloud/infrastructure",
    risk: "external",
    leaves: "a cluster's cloud networks",
    repository: "gardener/gardener",
    path: "extensions/pkg/controller/infrastructure/controller.go"
  },
  {
    finalizer: "extensions.gardener.cloud/worker",
    risk: "external",
    leaves: "a cluster's virtual machines",
    repository: "gardener/gardener",
    path: "extensions/pkg/controller/worker/controller.go"
  },
  {
    finalizer: "extensions.gardener.cloud/dnsrecord",
    risk: "external",
    leaves: "a DNS record",
    repository: "gardener/gardener",
    path: "extensions/pkg/controller/dnsrecord/controller.go"
  },
  {
    finalizer: "machine.sapcloud.io/{machine-controller,machine-controller-manager}",
    risk: "external",
    leaves: "virtual machines, or no credentials to delete them with",
    repository: "gardener/machine-controller-manager",
    path: "pkg/util/provider/machinecontroller/controller.go"
  },
  {
    finalizer: "machine-delete-finalizer",
    kinds: "machines.*",
    risk: "external",
    leaves: "a virtual machine",
    repository: "kubermatic/machine-controller",
    path: "pkg/controller/machine/machine_controller.go"
  },
  {
    finalizer: "kubermatic.{io,k8c.io}/cleanup-{aws,nutanix}*",
    kinds: "clusters.kubermatic.*",
    risk: "external",
    leaves: "a cluster's resources at its provider",
    repository: "kubermatic/kubermatic",
    path: "pkg/provider/cloud/aws/provider.go"
  },
  {
    finalizer: "kubelb.k8c.io/{lb-finalizer,cleanup}",
    kinds: "{services,ingresses.networking.k8s.io,*.gateway.networking.k8s.io}",
    risk: "external",
    leaves: "a load balancer in the management cluster",
    repository: "kubermatic/kubelb",
    path: "internal/controllers/ccm/service_controller.go"
  },
  {
    finalizer: "karpenter.sh/termination",
    risk: "external",
    leaves: "a running cloud instance",
    repository: "kubernetes-sigs/karpenter",
    path: "pkg/apis/v1/labels.go"
  },
  {
    finalizer: "vspherevm.infrastructure.cluster.x-k8s.io/ip-claim-protection",
    risk: "cluster",
    leaves: "an address that is freed while a machine still uses it",
    repository: "kubernetes-sigs/cluster-api-provider-vsphere",
    path: "apis/v1beta1/vspherevm_types.go"
  },
  {
    finalizer: "{infrastructure.cluster.x-k8s.io/*,*.infrastructure.cluster.x-k8s.io/finalizer}",
    kinds: "*.infrastructure.cluster.x-k8s.io",
    risk: "external",
    leaves: "networks and machines at the provider",
    repository: "syself/cluster-api-provider-hetzner",
    path: "api/v1beta1/hcloudmachine_types.go"
  },
  {
    finalizer: "{*managedcontrolplane,rosacontrolplane}.controlplane.cluster.x-k8s.io",
    risk: "external",
    leaves: "a managed cluster at the cloud provider",
    repository: "kubernetes-sigs/cluster-api-provider-aws",
    path: "controlplane/eks/api/v1beta2/awsmanagedcontrolplane_types.go"
  },
  {
    finalizer: "{talos,kubeadm,rke2,kthrees}.controlplane.cluster.x-k8s.io*",
    risk: "external",
    leaves: "a cluster's control plane machines",
    repository: "siderolabs/cluster-api-control-plane-provider-talos",
    path: "api/v1alpha3/taloscontrolplane_types.go"
  },
  {
    finalizer: "k0rdent.mirantis.com/cluster-deployment",
    risk: "external",
    leaves: "a whole cluster and its cloud resources",
    repository: "k0rdent/kcm",
    path: "api/v1beta1/clusterdeployment_types.go"
  },
  {
    finalizer: "{finalizer.kamaji.clastix.io,finalizer.kamaji.clastix.io/datastore-secret}",
    risk: "server",
    leaves: "a tenant's data and user in the datastore",
    servers: ["datastores.kamaji.clastix.io"],
    repository: "clastix/kamaji",
    path: "controllers/finalizers/tcp.go"
  },
  {
    finalizer: "finalizer.kamaji.clastix.io/soot",
    risk: "low",
    leaves: "nothing outside the namespace",
    repository: "clastix/kamaji",
    path: "controllers/finalizers/tcp.go"
  },
  {
    finalizer: "openstack.k-orc.cloud/*",
    risk: "external",
    leaves: "OpenStack resources, or no credentials to delete them with",
    repository: "k-orc/openstack-resource-controller",
    path: "internal/util/strings/strings.go"
  },
  {
    finalizer: "{vmoperator.vmware.com/virtualmachine,virtualmachine.vmoperator.vmware.com}",
    risk: "external",
    leaves: "a vSphere virtual machine",
    repository: "vmware-tanzu/vm-operator",
    path: "controllers/virtualmachine/virtualmachine/virtualmachine_controller.go"
  },
  {
    finalizer: "*.nsx.vmware.com/finalizer",
    risk: "external",
    leaves: "policies, subnets and ports in NSX",
    repository: "vmware-tanzu/nsx-operator",
    path: "pkg/nsx/services/common/types.go"
  },
  {
    finalizer: "{*.ako.vmware.com/finalizer,gateway.ako.vmware.com}",
    risk: "external",
    leaves: "virtual services and profiles on the Avi load balancer",
    repository: "vmware/load-balancer-and-ingress-services-for-kubernetes",
    path: "internal/lib/constants.go"
  },
  {
    finalizer: "cluster.open-cluster-management.io/manifest-work-cleanup",
    risk: "external",
    leaves: "all that was applied to the managed cluster",
    repository: "open-cluster-management-io/api",
    path: "work/v1/types.go"
  },
  {
    finalizer: "karmada.io/{execution,binding,cluster-resource-binding,cluster,multiclusterservice,mcs-endpointslice-*}-controller",
    risk: "external",
    leaves: "workloads on member clusters",
    repository: "karmada-io/karmada",
    path: "pkg/util/constants.go"
  },
  {
    finalizer: "kubefed.io/sync-controller",
    risk: "external",
    leaves: "objects on member clusters",
    repository: "kubernetes-retired/kubefed",
    path: "pkg/controller/sync/controller.go"
  },
  {
    finalizer: "namespaceoffloading-controller.liqo.io/finalizer",
    risk: "external",
    leaves: "namespaces and their pods on other clusters",
    repository: "liqotech/liqo",
    path: "pkg/liqo-controller-manager/namespaceoffloading-controller/namespaceoffloading_controller.go"
  },
  {
    finalizer: "clustersummaryfinalizer.projectsveltos.io",
    risk: "external",
    leaves: "add-ons on a managed cluster",
    repository: "projectsveltos/addon-controller",
    path: "api/v1beta1/clustersummary_types.go"
  },
  {
    finalizer: "profilefinalizer.projectsveltos.io",
    risk: "external",
    leaves: "add-ons on managed clusters",
    repository: "projectsveltos/addon-controller",
    path: "api/v1beta1/profile_types.go"
  },
  {
    finalizer: "configuration.terraform.appvia.io",
    risk: "external",
    leaves: "the infrastructure that Terraform made",
    repository: "appvia/terranetes-controller",
    path: "pkg/controller/configuration/controller.go"
  },
  {
    finalizer: "finalizer.tf.{galleybytes,isaaguilar}.com",
    risk: "external",
    leaves: "the infrastructure that Terraform made",
    repository: "GalleyBytes/terraform-operator",
    path: "pkg/controllers/terraform_controller.go"
  },
  {
    finalizer: "configuration.finalizers.terraform-controller",
    kinds: "configurations.terraform.core.oam.dev",
    risk: "external",
    leaves: "the infrastructure that Terraform made",
    repository: "kubevela/terraform-controller",
    path: "controllers/configuration_controller.go"
  },
  {
    finalizer: "app.oam.dev/resource-tracker-finalizer",
    risk: "cluster",
    leaves: "all that KubeVela applied, even on other clusters",
    repository: "kubevela/kubevela",
    path: "pkg/oam/labels.go"
  },
  {
    finalizer: "kro.run/finalizer",
    risk: "cluster",
    leaves: "the objects that kro made outside the namespace",
    repository: "kubernetes-sigs/kro",
    path: "pkg/metadata/finalizers.go"
  },
  {
    finalizer: "radapp.io/{recipe,deployment-template,deployment-resource}-finalizer",
    risk: "external",
    leaves: "the resources that Radius deployed, even at a cloud provider",
    repository: "radius-project/radius",
    path: "pkg/controller/reconciler/const.go"
  },
  {
    finalizer: "services.cloud.sap.com/sap-btp-finalizer",
    risk: "external",
    leaves: "a service instance or binding at SAP BTP",
    repository: "SAP/sap-btp-service-operator",
    path: "api/common/common.go"
  },
  {
    finalizer: "kubernetes-incubator/service-catalog",
    kinds: "service{instance,binding}s.servicecatalog.k8s.io",
    risk: "server",
    leaves: "a service instance or binding at its broker",
    servers: [],
    repository: "kubernetes-retired/service-catalog",
    path: "pkg/apis/servicecatalog/v1beta1/types.go"
  }
];

// src/engine/operators/catalogue/message-brokers.json
var message_brokers_default = [
  {
    finalizer: "schema.finalizers.platform.confluent.io",
    risk: "server",
    leaves: "the schema in its registry",
    servers: ["schemaregistries.platform.confluent.io"],
    repository: "osodevops/confluent-kubernetes-playground",
    path: "stable/schema/README.md"
  },
  {
    finalizer: "{kafkatopic,confluentrolebinding,connector}.finalizers.platform.confluent.io",
    risk: "server",
    leaves: "the topic, role binding or connector on its server",
    servers: [
      "kafkas.platform.confluent.io",
      "kafkarestclasses.platform.confluent.io",
      "connects.platform.confluent.io"
    ],
    repository: "osodevops/confluent-kubernetes-playground",
    path: "stable/schema/README.md"
  },
  {
    finalizer: "finalizer.kafkatopics.kafka.banzaicloud.io",
    risk: "server",
    leaves: "the topic in Kafka",
    servers: ["kafkaclusters.kafka.banzaicloud.io"],
    repository: "banzaicloud/koperator",
    path: "controllers/kafkatopic_controller.go"
  },
  {
    finalizer: "finalizer.kafkausers.kafka.banzaicloud.io",
    risk: "server",
    leaves: "the user's access rules in Kafka",
    servers: ["kafkaclusters.kafka.banzaicloud.io"],
    repository: "banzaicloud/koperator",
    path: "controllers/kafkauser_controller.go"
  },
  {
    finalizer: "{finalizer,topics,users}.kafkaclusters.kafka.banzaicloud.io",
    risk: "cluster",
    leaves: "topic and user objects in other namespaces",
    repository: "banzaicloud/koperator",
    path: "controllers/kafkacluster_controller.go"
  },
  {
    finalizer: "operator.redpanda.com/finalizer",
    kinds: "{topics,users,schemas,roles,redpandaroles,groups,shadowlinks}.cluster.redpanda.com",
    risk: "server",
    leaves: "the topic, user, role or schema in Redpanda",
    servers: ["redpandas.cluster.redpanda.com", "clusters.redpanda.vectorized.io"],
    repository: "redpanda-data/redpanda-operator",
    path: "operator/internal/controller/redpanda/redpanda_controller.go"
  },
  {
    finalizer: "operator.redpanda.com/finalizer",
    kinds: "redpandas.cluster.redpanda.com",
    risk: "low",
    leaves: "at most cluster RBAC",
    repository: "redpanda-data/redpanda-operator",
    path: "operator/internal/controller/redpanda/redpanda_controller.go"
  },
  {
    finalizer: "{stream,kv,objectstore,consumer}.nats.io/finalizer",
    risk: "server",
    leaves: "the stream, bucket or consumer in NATS",
    servers: ["accounts.jetstream.nats.io"],
    repository: "nats-io/nack",
    path: "internal/controller/types.go"
  },
  {
    finalizer: "cloud.streamnative.io/finalizer",
    kinds: "pulsar*.resource.streamnative.io",
    risk: "server",
    leaves: "the tenant, namespace, topic or permission in Pulsar",
    servers: ["pulsarconnections.resource.streamnative.io"],
    repository: "streamnative/pulsar-resources-operator",
    path: "api/v1alpha1/constants.go"
  },
  {
    finalizer: "{apikey,serviceaccount,serviceaccountbinding,rolebinding}.resource.streamnative.io/finalizer",
    risk: "external",
    leaves: "the key, account or role binding at StreamNative Cloud",
    repository: "streamnative/pulsar-resources-operator",
    path: "controllers/apikey_controller.go"
  },
  {
    finalizer: "brokers.eventing.knative.dev",
    risk: "server",
    leaves: "the broker's topic or stream in Kafka or NATS",
    servers: [],
    repository: "knative/eventing",
    path: "pkg/client/injection/reconciler/eventing/v1/broker/controller.go"
  },
  {
    finalizer: "kafkachannels.messaging.knative.dev",
    risk: "server",
    leaves: "the channel's topic in Kafka",
    servers: [],
    repository: "knative-extensions/eventing-kafka-broker",
    path: "control-plane/pkg/client/injection/reconciler/messaging/v1beta1/kafkachannel/controller.go"
  },
  {
    finalizer: "kafkasinks.eventing.knative.dev",
    risk: "server",
    leaves: "the topic, if the sink made it",
    servers: [],
    repository: "knative-extensions/eventing-kafka-broker",
    path: "control-plane/pkg/client/injection/reconciler/eventing/v1alpha1/kafkasink/controller.go"
  },
  {
    finalizer: "consumergroups.internal.kafka.eventing.knative.dev",
    risk: "server",
    leaves: "the consumer group and its offsets in Kafka",
    servers: [],
    repository: "knative-extensions/eventing-kafka-broker",
    path: "control-plane/pkg/client/injection/reconciler/internalskafkaeventing/v1alpha1/consumergroup/controller.go"
  },
  {
    finalizer: "kafka.triggers.eventing.knative.dev",
    risk: "cluster",
    leaves: "an entry in the dispatcher's configuration",
    repository: "knative-extensions/eventing-kafka-broker",
    path: "control-plane/pkg/reconciler/trigger/controller.go"
  },
  {
    finalizer: "kafka.eventing/*",
    kinds: "secrets",
    risk: "server",
    leaves: "a broker's topic, without the credentials that delete it",
    servers: [],
    repository: "knative-extensions/eventing-kafka-broker",
    path: "control-plane/pkg/reconciler/broker/broker.go"
  },
  {
    finalizer: "natsjetstreamchannels.messaging.knative.dev",
    risk: "server",
    leaves: "the channel's stream in NATS",
    servers: [],
    repository: "knative-extensions/eventing-natss",
    path: "pkg/client/injection/reconciler/messaging/v1alpha1/natsjetstreamchannel/controller.go"
  },
  {
    finalizer: "githubsources.sources.knative.dev",
    risk: "external",
    leaves: "a webhook registered at GitHub",
    repository: "knative-extensions/eventing-github",
    path: "pkg/client/injection/reconciler/sources/v1alpha1/githubsource/controller.go"
  },
  {
    finalizer: "gitlabsources.sources.knative.dev",
    risk: "external",
    leaves: "a webhook registered at GitLab",
    repository: "knative-extensions/eventing-gitlab",
    path: "pkg/client/injection/reconciler/sources/v1alpha1/gitlabsource/controller.go"
  },
  {
    finalizer: "cloud*sources.events.cloud.google.com",
    risk: "external",
    leaves: "Pub/Sub topics, subscriptions and notifications at Google Cloud",
    repository: "google/knative-gcp",
    path: "pkg/client/injection/reconciler/events/v1/cloudstoragesource/controller.go"
  },
  {
    finalizer: "{aws,azure,googlecloud,zendesk}*sources.sources.triggermesh.io",
    risk: "external",
    leaves: "queues, subscriptions or webhooks at the provider",
    repository: "triggermesh/triggermesh",
    path: "pkg/client/generated/injection/reconciler/sources/v1alpha1/awss3source/controller.go"
  },
  {
    finalizer: "eventing.kyma-project.io",
    kinds: "subscriptions.eventing.kyma-project.io",
    risk: "server",
    leaves: "the subscription in NATS or SAP Event Mesh",
    servers: [],
    repository: "kyma-project/eventing-manager",
    path: "api/eventing/v1alpha2/subscription_types.go"
  }
];

// src/engine/operators/catalogue/monitoring.json
var monitoring_default = [
  {
    finalizer: "finalizer.monitor.datadoghq.com",
    risk: "external",
    leaves: "the monitor at Datadog",
    owners: ["datadog-operator*"],
    repository: "DataDog/datadog-operator",
    path: "internal/controller/datadogmonitor/finalizer.go"
  },
  {
    finalizer: "finalizer.slo.datadoghq.com",
    risk: "external",
    leaves: "the SLO at Datadog",
    owners: ["datadog-operator*"],
    repository: "DataDog/datadog-operator",
    path: "internal/controller/datadogslo/controller.go"
  },
  {
    finalizer: "{finalizer.dashboard.datadoghq.com,finalizer.datadoghq.com/dashboard}",
    risk: "external",
    leaves: "the dashboard at Datadog",
    owners: ["datadog-operator*"],
    repository: "DataDog/datadog-operator",
    path: "internal/controller/datadogdashboard/finalizer.go"
  },
  {
    finalizer: "finalizer.datadoghq.com/{genericresource,genericcr,syntheticsprivatelocation}",
    risk: "external",
    leaves: "the test, private location or other object at Datadog",
    owners: ["datadog-operator*"],
    repository: "DataDog/datadog-operator",
    path: "internal/controller/datadoggenericresource/finalizer.go"
  },
  {
    finalizer: "finalizer.agent.datadoghq.com",
    risk: "cluster",
    leaves: "the agent's cluster RBAC and node labels",
    owners: ["datadog-operator*"],
    repository: "DataDog/datadog-operator",
    path: "internal/controller/datadogagent/finalizer.go"
  },
  {
    finalizer: "finalizer.datadoghq.com/{datadogagentinternal,csi-driver}",
    risk: "cluster",
    leaves: "the agent's cluster-scoped objects and node labels",
    owners: ["datadog-operator*"],
    repository: "DataDog/datadog-operator",
    path: "internal/controller/datadogagentinternal/finalizer.go"
  },
  {
    finalizer: "operator.grafana.com/finalizer",
    risk: "server",
    leaves: "the dashboard, data source or other object in Grafana",
    servers: ["grafanas.grafana.integreatly.org"],
    owners: ["grafana-operator*"],
    repository: "grafana/grafana-operator",
    path: "controllers/controller_shared.go"
  },
  {
    finalizer: "privateloadzones.k6.io/finalizer",
    risk: "external",
    leaves: "the private load zone at Grafana Cloud",
    repository: "grafana/k6-operator",
    path: "internal/controller/plz_controller.go"
  },
  {
    finalizer: "*.finalizers.nr.k8s.newrelic.com",
    risk: "external",
    leaves: "the alert policy, condition or channel at New Relic",
    repository: "newrelic/newrelic-kubernetes-operator",
    path: "controllers/alerts_policy_controller.go"
  },
  {
    finalizer: "server",
    kinds: "edgeconnects.dynatrace.com",
    risk: "external",
    leaves: "the EdgeConnect configuration at Dynatrace",
    repository: "Dynatrace/dynatrace-operator",
    path: "pkg/controllers/edgeconnect/controller.go"
  },
  {
    finalizer: "hostedcontrolplane.routemonitoroperator.monitoring.openshift.io/finalizer",
    risk: "external",
    leaves: "the HTTP monitor at Dynatrace",
    repository: "openshift/route-monitor-operator",
    path: "controllers/hostedcontrolplane/hostedcontrolplane.go"
  },
  {
    finalizer: "*.coralogix.com/finalizer",
    risk: "external",
    leaves: "the alert, dashboard or other object at Coralogix",
    repository: "coralogix/coralogix-operator",
    path: "internal/controller/coralogix/v1alpha1/view_controller.go"
  },
  {
    finalizer: "core.humio.com/finalizer",
    kinds: "humiopdfrenderservices.core.humio.com",
    risk: "low",
    leaves: "nothing outside the namespace",
    repository: "humio/humio-operator",
    path: "controllers/humioingesttoken_controller.go"
  },
  {
    finalizer: "core.humio.com/finalizer",
    risk: "server",
    leaves: "the repository, token or other object in LogScale",
    servers: ["humioclusters.core.humio.com", "humioexternalclusters.core.humio.com"],
    repository: "humio/humio-operator",
    path: "controllers/humioingesttoken_controller.go"
  },
  {
    finalizer: "operator.dash0.com/dash0-monitoring-finalizer",
    risk: "cluster",
    leaves: "the namespace's entry in the collector's configuration",
    repository: "dash0hq/dash0-operator",
    path: "api/operator/common/common_monitoring_types.go"
  },
  {
    finalizer: "enterprise.splunk.com/delete-pvc",
    risk: "low",
    leaves: "nothing outside the namespace",
    repository: "splunk/splunk-operator",
    path: "pkg/splunk/enterprise/finalizers.go"
  },
  {
    finalizer: "perses.dev/finalizer",
    kinds: "perses.perses.dev",
    risk: "low",
    leaves: "nothing of note",
    repository: "perses/perses-operator",
    path: "internal/perses/common/constants.go"
  },
  {
    finalizer: "opensearch.org/opensearch-data",
    risk: "server",
    leaves: "the user, role, template or policy in OpenSearch",
    servers: ["opensearchclusters.opensearch.org"],
    repository: "opensearch-project/opensearch-k8s-operator",
    path: "opensearch-operator/controllers/controller_settings.go"
  },
  {
    finalizer: "opster.io/opensearch-data",
    risk: "server",
    leaves: "the user, role, template or policy in OpenSearch",
    servers: ["opensearchclusters.opensearch.opster.io"],
    repository: "opensearch-project/opensearch-k8s-operator",
    path: "opensearch-operator/controllers/migration_controller.go"
  },
  {
    finalizer: "*.es.eck.github.com/finalizer",
    kinds: "*.es.eck.github.com",
    risk: "server",
    leaves: "the index, role or other object in Elasticsearch",
    servers: ["elasticsearchinstances.es.eck.github.com"],
    repository: "xco-sk/eck-custom-resources",
    path: "controllers/es.eck/index_controller.go"
  },
  {
    finalizer: "*.kibana.eck.github.com/finalizer",
    kinds: "*.kibana.eck.github.com",
    risk: "server",
    leaves: "the dashboard, space or other object in Kibana",
    servers: ["kibanainstances.kibana.eck.github.com"],
    repository: "xco-sk/eck-custom-resources",
    path: "controllers/kibana.eck/dashboard_controller.go"
  },
  {
    finalizer: "*.elasticsearchapi.k8s.webcenter.fr/finalizer",
    risk: "server",
    leaves: "the role, user or other object in Elasticsearch",
    servers: ["elasticsearches.elasticsearch.k8s.webcenter.fr"],
    repository: "webcenter-fr/elasticsearch-operator",
    path: "internal/controller/elasticsearchapi/role_controller.go"
  },
  {
    finalizer: "{observability,monitoring}.giantswarm.io/silence-protection",
    risk: "server",
    leaves: "the silence in Alertmanager",
    servers: [],
    repository: "giantswarm/silence-operator",
    path: "internal/controller/silence_v2_controller.go"
  },
  {
    finalizer: "finalizer.mimir.osko.dev",
    risk: "server",
    leaves: "the rule group in Mimir",
    servers: [],
    repository: "oskoperator/osko",
    path: "internal/controller/osko/mimirrule_controller.go"
  },
  {
    finalizer: "*/finalizer",
    kinds: "*.k8s.checklyhq.com",
    risk: "external",
    leaves: "the check, group or alert channel at Checkly",
    repository: "checkly/checkly-operator",
    path: "internal/controller/checkly/apicheck_controller.go"
  },
  {
    finalizer: "dms.managed.openshift.io/deadmanssnitch*",
    risk: "external",
    leaves: "the snitch at Dead Man's Snitch",
    repository: "openshift/deadmanssnitch-operator",
    path: "controllers/deadmanssnitchintegration/deadmanssnitchintegration_controller.go"
  },
  {
    finalizer: "uptimerobot.com/finalizer",
    kinds: "*.uptimerobot.com",
    risk: "external",
    leaves: "the monitor, group or maintenance window at UptimeRobot",
    repository: "joelp172/uptime-robot-operator",
    path: "internal/controller/maintenancewindow_controller.go"
  },
  {
    finalizer: "uptime-robot.clevyr.com/finalizer",
    kinds: "monitors.uptime-robot.clevyr.com",
    risk: "external",
    leaves: "the monitor at UptimeRobot",
    repository: "clevyr/uptime-robot-operator",
    path: "internal/controller/monitor_controller.go"
  },
  {
    finalizer: "uptime.pdok.nl/finalizer",
    risk: "external",
    leaves: "the check at the uptime service",
    repository: "PDOK/uptime-operator",
    path: "internal/model/check.go"
  }
];

// src/engine/operators/catalogue/platforms.json
var platforms_default = [
  {
    finalizer: "service.eks.amazonaws.com/resources",
    risk: "external",
    leaves: "an AWS load balancer"
  },
  {
    finalizer: "service.kubernetes.io/load-balancer-cleanup",
    risk: "external",
    leaves: "a cloud load balancer",
    repository: "kubernetes/cloud-provider"
  },
  {
    finalizer: "{service,ingress,aga}.k8s.aws/resources",
    risk: "external",
    leaves: "AWS load balancers and security groups",
    owners: ["aws-load-balancer-controller"],
    repository: "kubernetes-sigs/aws-load-balancer-controller"
  },
  {
    finalizer: "{group.ingress.k8s.aws/*,gateway.k8s.aws/alb,gateway.k8s.aws/nlb}",
    risk: "external",
    leaves: "AWS load balancers and security groups",
    owners: ["aws-load-balancer-controller"],
    repository: "kubernetes-sigs/aws-load-balancer-controller"
  },
  {
    finalizer: "elbv2.k8s.aws/resources",
    risk: "external",
    leaves: "AWS load balancer targets and firewall rules",
    owners: ["aws-load-balancer-controller"],
    repository: "kubernetes-sigs/aws-load-balancer-controller"
  },
  {
    finalizer: "finalizers.*.services.k8s.aws*",
    risk: "external",
    leaves: "the AWS resource",
    owners: ["ack-*-controller"],
    repository: "aws-controllers-k8s/s3-controller"
  },
  {
    finalizer: "{networking.gke.io/neg-finalizer,networking.gke.io/ingress-finalizer*,gke.networking.io/l4-*}",
    risk: "external",
    leaves: "Google Cloud load balancers and endpoint groups",
    repository: "kubernetes/ingress-gce"
  },
  {
    finalizer: "finalizer.managedresource.crossplane.io",
    risk: "external",
    leaves: "the cloud resource",
    repository: "crossplane/crossplane-runtime"
  },
  {
    finalizer: "{finalizer,composite}.apiextensions.crossplane.io",
    risk: "external",
    leaves: "composites and their cloud resources",
    owners: ["crossplane"],
    repository: "crossplane/crossplane"
  },
  {
    finalizer: "cnrm.cloud.google.com/{finalizer,deletion-defender}",
    risk: "external",
    leaves: "the Google Cloud resource",
    owners: ["cnrm-controller-manager*"],
    repository: "GoogleCloudPlatform/k8s-config-connector"
  },
  {
    finalizer: "serviceoperator.azure.com/finalizer",
    risk: "external",
    leaves: "the Azure resource",
    owners: ["azureserviceoperator-controller-manager"],
    repository: "Azure/azure-service-operator"
  },
  {
    finalizer: "{cluster,machine,machinepool}.cluster.x-k8s.io",
    risk: "external",
    leaves: "whole clusters and their virtual machines",
    owners: ["capi-controller-manager"],
    repository: "kubernetes-sigs/cluster-api"
  },
  {
    finalizer: "*.infrastructure.cluster.x-k8s.io",
    risk: "external",
    leaves: "cloud networks and virtual machines",
    repository: "kubernetes-sigs/cluster-api-provider-aws"
  },
  {
    finalizer: "finalizers.tf.contrib.fluxcd.io",
    risk: "external",
    leaves: "the infrastructure that Terraform made",
    owners: ["tofu-controller"],
    repository: "flux-iac/tofu-controller"
  },
  {
    finalizer: "*.app.terraform.io/finalizer",
    risk: "external",
    leaves: "Terraform workspaces and their infrastructure",
    owners: ["hcp-terraform-operator"],
    repository: "hashicorp/hcp-terraform-operator"
  },
  {
    finalizer: "finalizer.stack.pulumi.com",
    risk: "external",
    leaves: "the infrastructure of the Pulumi stack",
    owners: ["pulumi-kubernetes-operator"],
    repository: "pulumi/pulumi-kubernetes-operator"
  },
  {
    finalizer: "{*.ceph.rook.io,ceph.rook.io/disaster-protection}",
    risk: "external",
    leaves: "Ceph pools and disk data, without their recovery keys",
    owners: ["rook-ceph-operator"],
    repository: "rook/rook"
  },
  {
    finalizer: "objectbucket.io/finalizer",
    risk: "external",
    leaves: "the bucket",
    repository: "kube-object-storage/lib-bucket-provisioner"
  },
  {
    finalizer: "longhorn.io",
    risk: "external",
    leaves: "replica data on disks",
    owners: ["longhorn-manager"],
    repository: "longhorn/longhorn-manager"
  },
  {
    finalizer: "external-provisioner.volume.kubernetes.io/finalizer",
    risk: "external",
    leaves: "the disk",
    repository: "kubernetes-sigs/sig-storage-lib-external-provisioner"
  },
  {
    finalizer: "{snapshot,groupsnapshot}.storage.kubernetes.io/*-protection",
    risk: "external",
    leaves: "storage snapshots, or a broken restore",
    owners: ["snapshot-controller"],
    repository: "kubernetes-csi/external-snapshotter"
  },
  {
    finalizer: "{pushsecret,generatorstate}.externalsecrets.io/finalizer",
    risk: "external",
    leaves: "remote secrets and live credentials",
    owners: ["external-secrets"],
    repository: "external-secrets/external-secrets"
  },
  {
    finalizer: "{acme.cert-manager.io/finalizer,finalizer.acme.cert-manager.io}",
    risk: "external",
    leaves: "a DNS TXT record",
    owners: ["cert-manager"],
    repository: "cert-manager/cert-manager"
  },
  {
    finalizer: "workflows.argoproj.io/artifact-gc",
    risk: "external",
    leaves: "artifacts in buckets",
    owners: ["workflow-controller"],
    repository: "argoproj/argo-workflows"
  },
  {
    finalizer: "ray.io/gcs-ft-redis-cleanup-finalizer",
    risk: "external",
    leaves: "keys in Redis",
    owners: ["kuberay-operator"],
    repository: "ray-project/kuberay"
  },
  {
    finalizer: "mongodbatlas/finalizer",
    risk: "external",
    leaves: "Atlas clusters and users",
    owners: ["mongodb-atlas-operator"],
    repository: "mongodb/mongodb-atlas-kubernetes"
  },
  {
    finalizer: "{*.actions.github.com/*finalizer,runner.actions.summerwind.dev}",
    risk: "external",
    leaves: "runners registered at GitHub",
    owners: ["*gha-rs-controller"],
    repository: "actions/actions-runner-controller"
  },
  {
    finalizer: "tailscale.com/*finalizer",
    risk: "external",
    leaves: "tailnet devices and proxies",
    repository: "tailscale/tailscale"
  },
  {
    finalizer: "percona.com/delete-backup",
    risk: "external",
    leaves: "backup files",
    owners: ["percona-xtradb-cluster-operator"],
    repository: "percona/percona-xtradb-cluster-operator"
  },
  {
    finalizer: "{*controller,wrangler}.cattle.io/*",
    kinds: "*{cluster,node,machine,nodepool}s.*",
    risk: "external",
    leaves: "clusters and virtual machines",
    owners: ["rancher"],
    repository: "rancher/wrangler"
  },
  {
    finalizer: "chaos-mesh/records",
    kinds: "{aws,gcp,azure,physicalmachine}chaos*",
    risk: "external",
    leaves: "a fault that is still active outside the cluster",
    owners: ["chaos-controller-manager"],
    repository: "chaos-mesh/chaos-mesh"
  },
  {
    finalizer: "finalizers.fluxcd.io",
    kinds: "*.kustomize.toolkit.fluxcd.io",
    risk: "cluster",
    leaves: "all that Flux applied, even on other clusters",
    owners: ["kustomize-controller"],
    repository: "fluxcd/kustomize-controller"
  },
  {
    finalizer: "finalizers.fluxcd.io",
    kinds: "*.helm.toolkit.fluxcd.io",
    risk: "cluster",
    leaves: "all that Flux applied, even on other clusters",
    owners: ["helm-controller"],
    repository: "fluxcd/kustomize-controller"
  },
  {
    finalizer: "finalizers.fluxcd.io",
    risk: "cluster",
    leaves: "all that Flux applied or stored",
    repository: "fluxcd/kustomize-controller"
  },
  {
    finalizer: "{resources,pre-delete,post-delete}-finalizer.argocd.argoproj.io*",
    risk: "cluster",
    leaves: "all that Argo CD applied, with its hooks not run",
    owners: ["argocd-application-controller"],
    repository: "argoproj/argo-cd"
  },
  {
    finalizer: "operators.coreos.com/csv-cleanup",
    risk: "cluster",
    leaves: "cluster RBAC and webhook configurations",
    owners: ["olm-operator"],
    repository: "operator-framework/operator-lifecycle-manager"
  },
  {
    finalizer: "{*controller,wrangler}.cattle.io/*",
    risk: "cluster",
    leaves: "Rancher's RBAC",
    owners: ["rancher", "cattle-cluster-agent"],
    repository: "rancher/wrangler"
  },
  {
    finalizer: "chaos-mesh/records",
    risk: "cluster",
    leaves: "faults that are still active",
    owners: ["chaos-controller-manager"],
    repository: "chaos-mesh/chaos-mesh"
  },
  {
    finalizer: "{hnc.x-k8s.io,hnc.x-k8s.io/hasSubnamespace}",
    risk: "cluster",
    leaves: "child namespaces",
    owners: ["hnc-controller-manager"],
    repository: "kubernetes-sigs/hierarchical-namespaces"
  },
  {
    finalizer: "finalizer.keda.sh",
    risk: "cluster",
    leaves: "a replica count that is not restored",
    owners: ["keda-operator"],
    repository: "kedacore/keda"
  },
  {
    finalizer: "kueue.x-k8s.io/{resource-in-use,managed}",
    risk: "cluster",
    leaves: "stale quota use",
    owners: ["kueue-controller-manager"],
    repository: "kubernetes-sigs/kueue"
  },
  {
    finalizer: "domainmappings.serving.knative.dev",
    risk: "cluster",
    leaves: "a ClusterDomainClaim",
    owners: ["knative-serving"],
    repository: "knative/serving"
  },
  {
    finalizer: "routes.serving.knative.dev",
    risk: "low",
    leaves: "nothing of note",
    owners: ["knative-serving"],
    repository: "knative/serving"
  },
  {
    finalizer: "strimzi.io/topic-operator",
    risk: "depends",
    leaves: "the topic, if Kafka outlives the namespace",
    servers: ["kafkas.kafka.strimzi.io"],
    owners: ["*-entity-operator"],
    repository: "strimzi/strimzi-kafka-operator"
  },
  {
    finalizer: "deletion.finalizers.rabbitmqclusters.rabbitmq.com",
    risk: "low",
    leaves: "pods that are slow to stop",
    owners: ["rabbitmq-cluster-operator"],
    repository: "rabbitmq/cluster-operator"
  },
  {
    finalizer: "deletion.finalizers.*.rabbitmq.com",
    risk: "depends",
    leaves: "objects in a broker that outlives the namespace",
    servers: ["rabbitmqclusters.rabbitmq.com"],
    owners: ["messaging-topology-operator"],
    repository: "rabbitmq/messaging-topology-operator"
  },
  {
    finalizer: "apps.victoriametrics.com/finalizer",
    risk: "low",
    leaves: "cluster RBAC",
    owners: ["victoria-metrics-operator"],
    repository: "VictoriaMetrics/operator"
  },
  {
    finalizer: "kubevirt.io/{foregroundDeleteVirtualMachine,virtualMachineControllerFinalize}",
    risk: "depends",
    leaves: "a guest that has not stopped",
    owners: ["virt-controller"],
    repository: "kubevirt/api"
  },
  {
    finalizer: "chains.tekton.dev*",
    risk: "low",
    leaves: "a run that is not signed",
    owners: ["tekton-chains-controller"],
    repository: "tektoncd/chains"
  },
  {
    finalizer: "results.tekton.dev/{taskrun,pipelinerun}",
    risk: "low",
    leaves: "a run that is not archived",
    owners: ["tekton-results-watcher"],
    repository: "tektoncd/results"
  },
  {
    finalizer: "kiali.io/finalizer",
    risk: "depends",
    leaves: "cluster RBAC, and a Kiali server elsewhere",
    owners: ["kiali-operator"],
    repository: "kiali/kiali-operator"
  },
  {
    finalizer: "{kubedb.com,kubedb.com/*}",
    risk: "depends",
    leaves: "whatever the deletionPolicy would have removed or kept",
    owners: ["kubedb-*"],
    repository: "kubedb/apimachinery"
  },
  {
    finalizer: "percona.com/delete-{pxc-pods-in-order,pxc-pvc,proxysql-pvc,ssl}",
    risk: "low",
    leaves: "nothing outside the namespace",
    owners: ["percona-xtradb-cluster-operator"],
    repository: "percona/percona-xtradb-cluster-operator"
  },
  {
    finalizer: "opentelemetrycollector.opentelemetry.io/finalizer",
    risk: "low",
    leaves: "cluster RBAC",
    owners: ["opentelemetry-operator"],
    repository: "open-telemetry/opentelemetry-operator"
  }
];

// src/engine/operators/catalogue/saas.json
var saas_default = [
  {
    finalizer: "pd.managed.openshift.io/*",
    risk: "external",
    leaves: "the service at PagerDuty",
    owners: ["pagerduty-operator"],
    repository: "openshift/pagerduty-operator",
    path: "config/config.go"
  },
  {
    finalizer: "sentry-operator.io/finalizer",
    kinds: "sentryprojects.sentry-operator.io",
    risk: "external",
    leaves: "the project at Sentry",
    repository: "agjmills/sentry-operator",
    path: "internal/controller/sentryproject_controller.go"
  },
  {
    finalizer: "finalizers.sentry.kubernetes.jaceys.me/*",
    risk: "external",
    leaves: "the project, team or key at Sentry",
    repository: "jace-ys/sentry-operator",
    path: "controllers/project_controller.go"
  },
  {
    finalizer: "slack.stakater.com/channel",
    risk: "external",
    leaves: "a Slack channel that is not archived",
    repository: "stakater/slack-operator",
    path: "controllers/channel_controller.go"
  },
  {
    finalizer: "jiraservicedesk.stakater.com/*",
    risk: "external",
    leaves: "the project or customer in Jira Service Desk",
    repository: "stakater/jira-service-desk-operator",
    path: "controllers/project_controller.go"
  },
  {
    finalizer: "github.github-operator.eczy.io/*",
    risk: "external",
    leaves: "the repository or team at GitHub",
    repository: "eczy/github-operator",
    path: "internal/controller/repository_controller.go"
  },
  {
    finalizer: "garm-operator.mercedes-benz.com/*",
    risk: "external",
    leaves: "GitHub runners, their machines and their pools in GARM",
    repository: "mercedes-benz/garm-operator",
    path: "pkg/client/key/key.go"
  },
  {
    finalizer: "gitlab.k8s.alekc.dev/finalizer*",
    risk: "server",
    leaves: "a runner registered at GitLab",
    servers: [],
    repository: "alekc/gitlab-runner-operator",
    path: "controllers/runner_controller.go"
  },
  {
    finalizer: "pullrequest.promoter.argoproj.io/finalizer",
    risk: "external",
    leaves: "an open pull request at the Git host",
    repository: "argoproj-labs/gitops-promoter",
    path: "api/v1alpha1/constants.go"
  },
  {
    finalizer: "appstudio.openshift.io/image-repository",
    kinds: "imagerepositories.appstudio.redhat.com",
    risk: "external",
    leaves: "the image repository and its robot accounts at Quay",
    repository: "konflux-ci/image-controller",
    path: "internal/controller/imagerepository_controller.go"
  },
  {
    finalizer: "harbor-operator.registries.mittwald.de",
    kinds: "{projects,registries,replications,users}.registries.mittwald.de",
    risk: "server",
    leaves: "the project, registry, replication or user in Harbor",
    servers: ["instances.registries.mittwald.de"],
    repository: "mittwald/harbor-operator",
    path: "controllers/registries/internal/harbor_commons.go"
  },
  {
    finalizer: "harbor.harbor-operator.io/finalizer",
    risk: "server",
    leaves: "the project, robot account or other object in Harbor",
    servers: ["harborconnections.harbor.harbor-operator.io", "clusterharborconnections.harbor.harbor-operator.io"],
    repository: "rkthtrifork/harbor-operator",
    path: "internal/controller/common.go"
  },
  {
    finalizer: "edp.epam.com/finalizer",
    kinds: "sonar*.edp.epam.com",
    risk: "server",
    leaves: "the group, user or other object in SonarQube",
    servers: ["sonars.edp.epam.com"],
    repository: "epam/edp-sonar-operator",
    path: "internal/controller/group/sonargroup_controller.go"
  },
  {
    finalizer: "edp.epam.com/finalizer",
    kinds: "nexus*.edp.epam.com",
    risk: "server",
    leaves: "the repository, role or other object in Nexus",
    servers: ["nexuses.edp.epam.com"],
    repository: "epam/edp-nexus-operator",
    path: "controllers/role/nexusrole_controller.go"
  },
  {
    finalizer: "finalizer.workspace.app.terraform.io",
    risk: "external",
    leaves: "the Terraform workspace and its infrastructure",
    repository: "hashicorp/terraform-k8s",
    path: "pkg/controller/workspace/workspace_controller.go"
  },
  {
    finalizer: "finalizer.tf.{isaaguilar,galleybytes}.com*",
    risk: "external",
    leaves: "the infrastructure that Terraform made",
    repository: "GalleyBytes/terraform-operator",
    path: "pkg/controllers/terraform_controller.go"
  },
  {
    finalizer: "configuration.terraform.appvia.io",
    risk: "external",
    leaves: "the infrastructure that Terraform made",
    repository: "appvia/terranetes-controller",
    path: "pkg/controller/configuration/controller.go"
  },
  {
    finalizer: "configuration.finalizers.terraform-controller",
    kinds: "configurations.terraform.core.oam.dev",
    risk: "external",
    leaves: "the infrastructure that Terraform made",
    repository: "kubevela/terraform-controller",
    path: "controllers/configuration_controller.go"
  },
  {
    finalizer: "gateway.konghq.com/konnect-cleanup",
    risk: "external",
    leaves: "the control plane or other entity at Kong Konnect",
    repository: "Kong/kong-operator",
    path: "controller/konnect/reconciler_generic.go"
  },
  {
    finalizer: "finalizers.gravitee.io/{apidefinitiondeletion,applicationdeletion,subscriptions,groups,dictionaries,sharedpolicygroups,portal*,documentations,catalogmcpservers,mcpproxies,authz*}",
    kinds: "*.gravitee.io",
    risk: "server",
    leaves: "the API, application or other object in Gravitee API Management",
    servers: ["managementcontexts.gravitee.io"],
    repository: "gravitee-io/gravitee-kubernetes-operator",
    path: "internal/core/keys.go"
  },
  {
    finalizer: "finalizers.gravitee.io/am{securitydomains,identityproviders,certificates,reporters,applications}",
    kinds: "*.gravitee.io",
    risk: "server",
    leaves: "the security domain or other object in Gravitee Access Management",
    servers: ["amcontexts.gravitee.io"],
    repository: "gravitee-io/gravitee-kubernetes-operator",
    path: "internal/core/keys.go"
  },
  {
    finalizer: "finalizers.tyk.io/{apidefinition,tykoas,securitypolicy,portal*}",
    risk: "server",
    leaves: "the API, policy or portal entry in Tyk",
    servers: ["operatorcontexts.tyk.tyk.io"],
    repository: "TykTechnologies/tyk-operator",
    path: "pkg/keys/keys.go"
  },
  {
    finalizer: "*.capabilities.3scale.net/finalizer",
    kinds: "*.capabilities.3scale.net",
    risk: "server",
    leaves: "the product, backend, tenant or account in 3scale",
    servers: [],
    repository: "3scale/3scale-operator",
    path: "controllers/capabilities/backend_controller.go"
  }
];

// src/engine/operators/catalogue/storage.json
var storage_default = [
  {
    finalizer: "cosi.objectstorage.k8s.io/*-protection",
    kinds: "*.objectstorage.k8s.io",
    risk: "external",
    leaves: "a bucket, or keys that give access to it",
    repository: "kubernetes-sigs/container-object-storage-interface",
    path: "client/apis/objectstorage/consts/consts.go"
  },
  {
    finalizer: "cosi.objectstorage.k8s.io/secret-protection",
    kinds: "secrets",
    risk: "low",
    leaves: "nothing outside the namespace",
    repository: "kubernetes-sigs/container-object-storage-interface",
    path: "client/apis/objectstorage/consts/consts.go"
  },
  {
    finalizer: "objectstorage.k8s.io/protection",
    kinds: "*.objectstorage.k8s.io",
    risk: "external",
    leaves: "a bucket, or keys that give access to it",
    repository: "kubernetes-sigs/container-object-storage-interface",
    path: "client/apis/objectstorage/v1alpha2/definitions.go"
  },
  {
    finalizer: "s3.onyxia.sh/{finalizer,userFinalizer}",
    kinds: "{buckets,paths,policies,s3users}.s3.onyxia.sh",
    risk: "server",
    leaves: "a bucket, path, policy or user on the S3 server",
    servers: ["s3instances.s3.onyxia.sh"],
    repository: "InseeFrLab/s3-operator",
    path: "controllers/bucket_controller.go"
  },
  {
    finalizer: "noobaa.io/finalizer",
    kinds: "*.noobaa.io",
    risk: "server",
    leaves: "a store, bucket class or account in NooBaa",
    servers: ["noobaas.noobaa.io"],
    repository: "noobaa/noobaa-operator",
    path: "pkg/apis/noobaa/v1alpha1/noobaa_types.go"
  },
  {
    finalizer: "noobaa.io/graceful_finalizer",
    risk: "external",
    leaves: "NooBaa's buckets and the data behind them",
    repository: "noobaa/noobaa-operator",
    path: "pkg/apis/noobaa/v1alpha1/noobaa_types.go"
  },
  {
    finalizer: "zfs.openebs.io/finalizer",
    risk: "external",
    leaves: "a ZFS volume or snapshot on a node's disks",
    repository: "openebs/zfs-localpv",
    path: "pkg/zfs/volume.go"
  },
  {
    finalizer: "lvm.openebs.io/finalizer",
    risk: "external",
    leaves: "a logical volume or snapshot on a node's disks",
    repository: "openebs/lvm-localpv",
    path: "pkg/lvm/volume.go"
  },
  {
    finalizer: "topolvm.{io,cybozu.com}/logicalvolume",
    risk: "external",
    leaves: "a logical volume on a node's disks",
    repository: "topolvm/topolvm",
    path: "constants.go"
  },
  {
    finalizer: "topolvm.{io,cybozu.com}/pvc",
    risk: "low",
    leaves: "nothing outside the namespace",
    repository: "topolvm/topolvm",
    path: "constants.go"
  },
  {
    finalizer: "piraeus.io/satellite-protection",
    risk: "external",
    leaves: "a LINSTOR node that still holds replicas",
    repository: "piraeusdatastore/piraeus-operator",
    path: "pkg/vars/vars.go"
  },
  {
    finalizer: "trident.netapp.io",
    kinds: "trident{volume,snapshot,backend,volumepublication,mirrorrelationship}s.trident.netapp.io",
    risk: "external",
    leaves: "volumes and snapshots on the storage system, with no record of them",
    repository: "NetApp/trident",
    path: "cli/k8s_client/k8s_client.go"
  },
  {
    finalizer: "external-attacher/*",
    risk: "external",
    leaves: "a disk that stays attached to a node",
    repository: "kubernetes-csi/external-attacher",
    path: "pkg/controller/util.go"
  },
  {
    finalizer: "{replication.storage.openshift.io,replication.storage.openshift.io/*-protection}",
    risk: "external",
    leaves: "a volume that is still mirrored to another site",
    repository: "csi-addons/kubernetes-csi-addons",
    path: "controllers/replication.storage/finalizers.go"
  },
  {
    finalizer: "drpc.ramendr.openshift.io/finalizer",
    risk: "external",
    leaves: "volume replication on other clusters",
    repository: "RamenDR/ramen",
    path: "internal/controller/drplacementcontrol_controller.go"
  },
  {
    finalizer: "stork.libopenstorage.org/finalizer-cleanup",
    kinds: "{applicationbackups,groupvolumesnapshots}.stork.libopenstorage.org",
    risk: "external",
    leaves: "backups and snapshots in storage",
    repository: "libopenstorage/stork",
    path: "pkg/controllers/controllers.go"
  },
  {
    finalizer: "stash",
    kinds: "repositories.stash.appscode.com",
    risk: "server",
    leaves: "backup files, if wipeOut is set",
    servers: [],
    repository: "stashed/apimachinery",
    path: "apis/constants.go"
  },
  {
    finalizer: "kubestash.com/cleanup",
    kinds: "{backupstorages,repositories,snapshots}.storage.kubestash.com",
    risk: "server",
    leaves: "backup files, if the deletionPolicy is WipeOut",
    servers: ["backupstorages.storage.kubestash.com"],
    repository: "kubestash/apimachinery",
    path: "apis/constant.go"
  },
  {
    finalizer: "velero.io/data-upload-download-finalizer",
    risk: "cluster",
    leaves: "the temporary volumes of an unfinished transfer",
    repository: "vmware-tanzu/velero",
    path: "pkg/controller/data_upload_controller.go"
  }
];

// src/engine/operators/catalogue.ts
var ROWS = [
  platforms_default,
  databases_default,
  dns_and_tunnels_default,
  identity_and_secrets_default,
  machines_default,
  message_brokers_default,
  monitoring_default,
  saas_default,
  storage_default
].flat();
var KUBERNETES = { risk: "built-in", leaves: "work that Kubernetes' own controllers have not finished" };
var CLOUD = { risk: "external", leaves: "whatever it stands for at the cloud provider" };
var fits = (text, glob = "*") => glob === "*" || (isGlob(glob) ? matchesGlob(text, glob) : text === glob);
function isKubernetesOwn(domain, kind) {
  if (domain === "kubernetes.io" || domain.includes(".") && isBuiltInGroup(domain)) return true;
  return /^[a-z]+\.(k8s|kubernetes)\.io$/.test(domain) && isBuiltInGroup(groupOf(kind));
}
var isCloud = (domain) => cloud_domains_default.some((cloud) => isWithin(domain, cloud));
var found = /* @__PURE__ */ new Map();
function search(finalizer, kind) {
  const row = [...kubernetes_default, ...ROWS].find(
    (one) => fits(kind, one.kinds) && fits(finalizer, one.finalizer)
  );
  if (row) return row;
  if (isKubernetesOwn(domainOf(finalizer), kind)) return KUBERNETES;
  return isCloud(domainOf(finalizer)) || isCloud(kind) ? CLOUD : void 0;
}
function lookUp(finalizer, kind) {
  const key = `${kind} ${finalizer}`;
  if (!found.has(key)) found.set(key, search(finalizer, kind));
  return found.get(key);
}

// src/engine/operators/cost.ts
function isInstalledOutside(operators, job) {
  const isInside = ({ kind, namespace = "" }) => kind === "Client" || job.has(namespace);
  return operators.some(({ grants, namespace }) => grants.length > 0 && namespace) && !operators.some(isInside);
}
function guardOf({ content }, entry, location, operators, job) {
  if (entry?.risk === "external" || entry?.risk === "depends" && !location?.isInside) return { by: "catalogue" };
  if (location?.isInside === false) return { by: "server", location };
  const [[cloudId], [id]] = [content?.cloudIds ?? [], content?.ids ?? []];
  if (cloudId) return { by: "cloud-id", field: cloudId };
  if (entry || !isInstalledOutside(operators, job)) return void 0;
  if (content?.deletionPolicy) return { by: "deletion-policy", field: content.deletionPolicy };
  return id && { by: "outside-id", field: id };
}

// src/engine/operators/signals/recorder.ts
var RECONNECT_MS = 3e3;
var BACK_OFF_MS = 6e4;
function standingOf(client, at, graceMs) {
  const { isWatching, hasWatched, lastSeenAt, leftAt } = client;
  const seen = { facts: { is: "client", isWatching, lastSeenAt }, aliveAt: lastSeenAt };
  if (isWatching) return { ...seen, state: "live" };
  if (leftAt !== void 0)
    return hasWatched ? { ...seen, state: "absent", provenAt: leftAt + RECONNECT_MS } : void 0;
  const patience = hasWatched ? BACK_OFF_MS : Math.max(graceMs, RECONNECT_MS);
  if (at < lastSeenAt + patience) return { ...seen, state: "live" };
  return hasWatched ? { ...seen, state: "idle" } : void 0;
}
function recordedOperators({ kind, finalizer }, { evidence, graceMs }) {
  const { value, at } = readingOf(evidence, "recorder");
  const clients = (value?.clients ?? []).filter((one) => one.kind === kind.name && one.finalizer === finalizer);
  const known = clients.flatMap((client, index) => {
    const standing = standingOf(client, at, graceMs);
    return standing ? [{ ...standing, name: client.name, id: idOf("Client", String(index), client.name) }] : [];
  });
  if (value?.isComplete === false) {
    known.push({
      state: "unseen",
      facts: { is: "remote" },
      name: "that the recorder lost count of",
      id: idOf("Client", void 0, "")
    });
  }
  return known.map((client) => ({
    ...client,
    kind: "Client",
    namespace: void 0,
    grants: [],
    signals: [{ source: "recorder", candidate: client.id, confidence: CONFIDENCE.named, at }]
  }));
}

// src/engine/operators/pod-health.ts
var CANNOT_START = /BackOff|Err|Invalid|OOMKilled|CannotRun/;
var SIDECAR = /^(kube-rbac-proxy|istio-proxy|linkerd-proxy|envoy|vault-agent|cloud-sql-proxy|oauth2?-proxy)$/;
var LONGEST_START_MS = 10 * 6e4;
var isBroken = ({ ready, reason, restarts, exitCode, isInit }) => !ready && (CANNOT_START.test(reason ?? "") || !isInit && restarts >= 3 && exitCode !== void 0);
function podStanding(pod, serverNow) {
  const main = pod.containers.filter(({ isInit, name }) => !isInit && !SIDECAR.test(name));
  const standing = (state, health, container = main[0]) => ({
    state,
    facts: { is: "pod", pod: pod.name, container: container?.name, health }
  });
  if (pod.deletedAt !== void 0 && serverNow > pod.deletedAt + (pod.graceSeconds + 2) * 1e3) {
    return standing("absent", { is: "stopped" });
  }
  if (pod.ready) return standing("live", { is: pod.deletedAt === void 0 ? "ready" : "stopping" });
  if (pod.unschedulable) return standing("broken", { is: "unschedulable", message: pod.unschedulable });
  const broken = pod.containers.find((one) => one.isInit && isBroken(one)) ?? (main.every(isBroken) ? main[0] : void 0);
  if (broken) return standing("broken", { is: "cannot-run", container: broken }, broken);
  if (pod.unreadyReason === "NodeNotReady") return standing("broken", { is: "node-not-ready", node: pod.node });
  if (pod.phase === "Pending" && serverNow > pod.createdAt + LONGEST_START_MS) {
    return standing("broken", { is: "pending-too-long" });
  }
  return standing("live", { is: pod.phase === "Pending" ? "starting" : "running" });
}

// src/engine/operators/writers.ts
var holderKey = ({ account, user }) => account ? `${account.namespace}/${account.name}` : `${user}`;
var derived = /* @__PURE__ */ new WeakMap();
function clusterGrants(bindings, roles) {
  let known = derived.get(bindings);
  if (known?.roles !== roles) {
    known = { roles, byHolder: Map.groupBy(grantsFrom(bindings, roles), holderKey), writers: /* @__PURE__ */ new Map() };
    derived.set(bindings, known);
  }
  return known;
}
function writersOf(cluster, kind) {
  const holders = cluster.writers.get(kind.name) ?? [...cluster.byHolder].flatMap(([key, grants]) => grants.some((grant) => mayWrite(grant, kind)) ? [key] : []);
  cluster.writers.set(kind.name, holders);
  return holders;
}
var NONE = [];
function grantsOfWriters({ kind, namespace }, { evidence }) {
  const roles = readingOf(evidence, "clusterroles").value ?? NONE;
  const cluster = clusterGrants(readingOf(evidence, "clusterrolebindings").value ?? NONE, roles);
  const bindings = readingOf(evidence, "rolebindings", namespace).value ?? [];
  const localRoles = readingOf(evidence, "roles", namespace).value ?? [];
  const local = bindings.length > 0 ? grantsFrom(bindings, [...roles, ...localRoles]) : [];
  const holders = /* @__PURE__ */ new Set([
    ...writersOf(cluster, kind),
    ...local.filter((grant) => mayWrite(grant, kind)).map(holderKey)
  ]);
  return [...holders].map((key) => [
    ...cluster.byHolder.get(key) ?? [],
    ...local.filter((one) => holderKey(one) === key)
  ]);
}
var runsAs = ({ account }, workload) => [workload.namespace, "*"].includes(account?.namespace ?? "") && [workload.account, "*"].includes(account?.name ?? "");
function standingOf2(workload, { evidence, skew, terminating }) {
  const { askedAt, at } = readingOf(evidence, "workloads", workload.namespace);
  const pods = workload.pods.map((pod) => podStanding(pod, askedAt + skew));
  const live = pods.find(({ state }) => state === "live");
  if (live) return { ...live, aliveAt: at };
  const broken = pods.find(({ state }) => state === "broken");
  if (broken && workload.replicas > 0) return broken;
  if (workload.replicas === 0) return { state: "absent", facts: { is: "scaled-to-zero" } };
  if (workload.kind === "Pod") return { state: "absent", facts: { is: "deleted" } };
  const { account, namespace, failure } = workload;
  if (readingOf(evidence, "serviceaccounts", namespace).value?.includes(account) === false) {
    return { state: "absent", facts: { is: "account-deleted", account } };
  }
  if (terminating.has(namespace)) return { state: "absent", facts: { is: "namespace-deleted" } };
  if (failure) return { state: "broken", facts: { is: "cannot-create-pods", message: failure } };
  return { state: "live", facts: { is: "about-to-start" }, aliveAt: at };
}
function findWriters(writers, places, setting) {
  const { evidence, self } = setting;
  const all = writers.flat();
  const workloads = [...places].flatMap((place) => readingOf(evidence, "workloads", place).value ?? []);
  const running = workloads.flatMap((workload) => {
    const { kind, namespace, name, pods } = workload;
    const grants = all.filter((grant) => runsAs(grant, workload));
    if (grants.length === 0 || namespace === self.namespace && pods.some((pod) => pod.name === self.host)) return [];
    return [
      { id: idOf(kind, namespace, name), kind, namespace, name, grants, workload, ...standingOf2(workload, setting) }
    ];
  });
  const own = accountOf(self.user);
  const others = writers.flatMap((grants) => {
    const [grant] = grants;
    if (!grant || grant.user === self.user) return [];
    if (!grant.account) {
      const name2 = grant.user ?? "";
      return [
        {
          id: idOf("User", void 0, name2),
          kind: "User",
          namespace: void 0,
          name: name2,
          grants,
          state: "unseen",
          facts: { is: "remote" }
        }
      ];
    }
    const { namespace, name } = grant.account;
    const accounts = places.has(namespace) && readingOf(evidence, "workloads", namespace).value && readingOf(evidence, "serviceaccounts", namespace).value;
    const isOurs = own?.namespace === namespace && own.name === name;
    if (!accounts || name === "*" || isOurs || workloads.some((workload) => runsAs(grant, workload))) return [];
    const standing = accounts.includes(name) ? { state: "idle", facts: { is: "unused" } } : { state: "absent", facts: { is: "deleted" } };
    return [
      { id: idOf("ServiceAccount", namespace, name), kind: "ServiceAccount", namespace, name, grants, ...standing }
    ];
  });
  return [...running, ...others];
}

// src/engine/operators/inquiry.ts
function findPlaces(question, writers, leases, setting) {
  const { kind } = question;
  const places = /* @__PURE__ */ new Set();
  const unsure = /* @__PURE__ */ new Set();
  const isNamed2 = (names) => Boolean(managerAmong(names, question)) || isUsualName(names, question) || resemblesDomain(names, question);
  for (const grant of writers.flat()) {
    if (!grant.account) continue;
    const { namespace, name } = grant.account;
    const isLikely = linkByRights(grant, question) || isBlanket(grant, kind) || isNamed2([name]) || isAddedByFramework(question);
    (isLikely && namespace !== "*" ? places : unsure).add(namespace);
  }
  if (unsure.has("*")) for (const namespace of setting.job) places.add(namespace);
  const held = leases.map(({ lease }) => lease).filter((lease) => isFresh(lease, setting));
  for (const { namespace } of held) places.add(namespace);
  const isFound = (lease) => readingOf(setting.evidence, "workloads", lease.namespace).value?.some(
    (workload) => isHeldBy({ workload }, lease)
  ) ?? true;
  const strays = held.filter((lease) => !isFound(lease));
  const needsNames = strays.length > 0 || unsure.values().some((namespace) => !places.has(namespace));
  for (const named2 of needsNames && readingOf(setting.evidence, "workload-names").value || []) {
    const isPossible = unsure.has(named2.namespace) || unsure.has("*");
    const isLike = isPossible && (isNamed2(namesOf(named2)) || unsure.has("*") && resembles(namesOf(named2), question));
    if (isLike || strays.some((lease) => mayHaveHeld(named2, lease))) places.add(named2.namespace);
  }
  return { places, needsNames };
}
function withSignals(candidate, question, leases, setting) {
  const { at } = readingOf(setting.evidence, "workloads", candidate.namespace);
  const byName = candidate.kind === "User" ? [] : [managerSignals, catalogueSignals, nameSignals];
  const [first, ...rest] = [
    ...byName.flatMap((signalsOf) => signalsOf(candidate, question, at)),
    ...leaseSignals(candidate, leases, setting),
    ...rightsSignals(candidate, question, setting)
  ].sort((a, b) => b.confidence - a.confidence);
  return first ? [{ ...candidate, signals: [first, ...rest] }] : [];
}
function inquire(question, setting) {
  const { evidence, mayHaveBindings, hasRecorder } = setting;
  const { kind, namespace } = question;
  const writers = grantsOfWriters(question, setting);
  const leases = leasesFor(question, setting);
  const { places, needsNames } = findPlaces(question, writers, leases, setting);
  const workloads = [...places].flatMap((place) => readingOf(evidence, "workloads", place).value ?? []);
  const unclaimed = leases.filter(
    ({ lease }) => !isFresh(lease, setting) || !workloads.some((workload) => isHeldBy({ workload }, lease))
  );
  const within = (scope, ...sources2) => sources2.flatMap((source) => source ? [{ source, scope }] : []);
  const sources = [
    ...within(
      "",
      "clusterrolebindings",
      "clusterroles",
      "leases",
      needsNames && "workload-names",
      hasRecorder && "recorder"
    ),
    // Events on built-in kinds come from all manner of built-in controllers.
    ...within(
      namespace,
      mayHaveBindings && "rolebindings",
      mayHaveBindings && "roles",
      !isBuiltInGroup(kind.group) && "events"
    ),
    ...[...places].flatMap((place) => within(place, "workloads", "serviceaccounts"))
  ];
  return {
    operators: [
      ...recordedOperators(question, setting),
      ...findWriters(writers, places, setting).flatMap(
        (candidate) => withSignals(candidate, question, leases, setting)
      ),
      ...unclaimed.map((one) => leaseOperator(one, setting)),
      ...controlPlaneOperators(question)
    ],
    grounds: sources.map((ref) => groundOf(evidence, ref))
  };
}

// src/engine/operators/server.ts
import { isIP } from "node:net";
var INCIDENTAL = /\.(\w*(ingress|route|config|template|backup|metrics|monitor|image|repositor|registry|storage|proxy|listener|plugin|env)\w*|s3|tls)\./i;
var LONGEST_CHAIN = 4;
function serverKindsOf({ kind, content }, { servers = [] }, kinds) {
  const fields = (content?.references ?? []).map(
    ({ field }) => squash(field).replace(/selector|reference|ref|name/g, " ")
  );
  const stems = fields.flatMap((field) => field.split(" ")).filter((stem) => stem.length > 3);
  const isNamed2 = ({ group, resource, name }) => group === kind.group && name !== kind.name && stems.some((stem) => resource.includes(stem.replace(/y$/, "")));
  return kinds.filter((one) => servers.includes(one.name) || isNamed2(one));
}
function locateAddress(address, home, job) {
  const { path, value } = address;
  if (!path.startsWith("spec.") || INCIDENTAL.test(path)) return [];
  const host = URL.parse(`x://${value.replace(/^[\w:+-]+:\/\//, "").split(",")[0]}`)?.hostname.toLowerCase().replace(/^\[|\]$|\.$/g, "");
  if (!host || !/^[\w.:-]+$/.test(host) || /^(localhost|127\..*|0\.0\.0\.0|::1?)$/.test(host)) return [];
  if (isIP(host)) return [{ isInside: false, address }];
  const labels = host.split(".");
  if (labels.length === 1) return job.has(home) ? [{ isInside: true, address }] : [];
  const namespace = labels.includes("svc") ? labels[labels.indexOf("svc") - 1] : labels.length === 2 ? labels[1] : void 0;
  return [{ isInside: job.has(namespace ?? ""), address }];
}
function referentsOf(item, content, servers) {
  const isNear = (server, namespace = item.namespace) => !server.namespace || server.namespace === namespace;
  const fits2 = (server, { name, namespace, matchLabels }) => matchLabels ? (content.isCrossNamespace || isNear(server)) && Object.entries(matchLabels).every(([key, value]) => server.content?.labels[key] === value) : server.name === name && isNear(server, namespace) || `${server.namespace}/${server.name}` === name;
  const labelled = Object.entries(content.labels).flatMap(
    ([key, name]) => /\/cluster$/.test(key) ? [{ field: key, name }] : []
  );
  const references = [...content.references, ...labelled];
  return servers.filter((server) => server.uid !== item.uid && references.some((one) => fits2(server, one)));
}
function locateAll(item, servers, job, depth) {
  const { content, namespace, name, kind } = item;
  if (!content || depth > LONGEST_CHAIN) return [];
  const addresses = content.addresses.flatMap((address) => locateAddress(address, namespace, job));
  const isServer = depth > 0;
  if (isServer && addresses.length > 0) return addresses;
  const server = { kind: kind.name, namespace, name };
  if (isServer && (content.isExternal || kind.resource.startsWith("external"))) return [{ isInside: false, server }];
  const referred = referentsOf(item, content, servers).flatMap((one) => locateAll(one, servers, job, depth + 1));
  if (referred.length > 0) return referred;
  const abroad = content.references.flatMap(
    ({ field, name: name2 = "", namespace: namespace2 }) => namespace2 && !job.has(namespace2) ? [{ isInside: false, server: { kind: field.split(" ")[0] ?? "", namespace: namespace2, name: name2 } }] : []
  );
  return isServer ? [{ isInside: job.has(namespace), server }] : [...abroad, ...addresses];
}
function locateServer(item, servers, job) {
  const all = locateAll(item, servers, job, 0);
  return all.find(({ isInside }) => !isInside) ?? all[0];
}

// src/engine/operators/signals/activity.ts
var BYSTANDER = /^(kube-teardown|kube-controller-manager|kube-scheduler|kube-apiserver|kubelet|k3s|garbage-collector.*)$/;
function lastActivity({ deletedAt = Infinity }, finalizer, history, events, { now, skew }) {
  const own = history.managers.get(finalizer) ?? [];
  const isOthers = (name) => !own.includes(name) && history.managers.values().some((managers) => managers.includes(name));
  const all = [
    ...[...history.writes].map(([by, at]) => ({ by, at })),
    ...events.filter(({ at }) => at > deletedAt).map(({ source, reason, at }) => ({ by: source, event: reason, at: Math.min(at + 1e3 - skew, now) }))
  ];
  return all.filter(({ by }) => !BYSTANDER.test(by) && !isOthers(by)).sort((a, b) => b.at - a.at)[0];
}

// src/engine/operators/verdict.ts
var any = ({ operators }, ...states) => operators.some(({ state }) => states.includes(state));
function isProof({ state, kind, grants, signals }, question) {
  if (state !== "absent") return false;
  if (kind === "Client") return true;
  const writing2 = grants.filter((grant) => !grant.isUserFacing && mayWrite(grant, question.kind));
  const isSpecific = writing2.some((grant) => namesKind(grant, question.kind));
  return writing2.length > 0 && signals.some((signal) => {
    if (signal.confidence === CONFIDENCE.fallback) return false;
    if (signal.source === "rights") return signal.on !== "everything-in-job";
    return signal.source !== "names" || isSpecific;
  });
}
function isGone(facts) {
  const proofs = facts.operators.filter((one) => isProof(one, facts.question));
  const isExplained = ({ kind }) => kind !== "Client" && proofs.some((one) => one.kind === "Client");
  const isInDoubt = (one) => one.state === "broken" || one.state === "idle" && !isExplained(one);
  return proofs.length > 0 && !facts.operators.some(isInDoubt);
}
var TABLE = [
  ["built-in", ({ entry }) => entry?.risk === "built-in"],
  ["guarded", ({ guard }) => guard?.by === "catalogue"],
  ["live", (facts) => facts.isActive || any(facts, "live")],
  ["guarded", ({ guard }) => guard !== void 0],
  ["unknown", (facts) => facts.isUnread || any(facts, "unseen")],
  ["gone", isGone]
];
var verdictOn = (facts) => TABLE.find(([, fits2]) => fits2(facts))?.[0] ?? "silent";

// src/engine/operators/judge.ts
var LONG_STUCK_MS = 6e4;
var isHeard = ({ grounds }) => grounds.every(({ at }) => at !== void 0);
var gapsOf = ({ grounds }) => grounds.filter(({ failure }) => failure);
function wishFor(finalizer, isProtected, setting) {
  if (finalizer === "kubernetes" || matchesAnyGlob(finalizer, setting.keepFinalizers)) return "keep";
  const isNamed2 = isProtected ? setting.stripFinalizers.includes(finalizer) : matchesAnyGlob(finalizer, setting.stripFinalizers);
  return isNamed2 ? "strip" : void 0;
}
function stripTime({
  item,
  finalizer,
  verdict,
  wish,
  operators
}, history, activity, { now, skew, graceMs }) {
  const at = (stripAt, isLongStuck = false) => ({
    stripAt,
    isLongStuck
  });
  const since = history?.deletingSince ?? now;
  if (wish === "keep") return at(void 0);
  if (verdict === "gone") return at(Math.max(since, ...operators.map(({ provenAt = 0 }) => provenAt)));
  if (verdict !== "silent") return at(wish === "strip" ? since + graceMs : void 0);
  const lastSign = Math.max(activity?.at ?? 0, history?.releasedAt ?? 0, history?.liveAt.get(finalizer) ?? 0);
  const quietSince = Math.max(
    lastSign,
    (item.deletedAt ?? Infinity) + 1e3 - skew,
    ...operators.map(({ aliveAt = 0 }) => aliveAt)
  );
  const isRestarting = operators.some(({ state }) => state === "broken");
  if (!isRestarting && since > quietSince + Math.max(LONG_STUCK_MS, graceMs)) return at(since, true);
  return at((wish === "strip" ? since : Math.max(since, lastSign)) + graceMs);
}
function findServer(item, entry, setting) {
  const isAsked = entry?.risk === "server" || entry?.risk === "depends" && entry.servers;
  if (!entry || !isAsked) return { grounds: [] };
  const kinds = serverKindsOf(item, entry, setting.kinds).map(({ name }) => name);
  const grounds = kinds.map((scope) => groundOf(setting.evidence, { source: "servers", scope }));
  const servers = kinds.flatMap((kind) => readingOf(setting.evidence, "servers", kind).value ?? []);
  const isAllRead = grounds.every(({ at, failure }) => at !== void 0 && !failure);
  return { grounds, location: isAllRead ? locateServer(item, servers, setting.job) : void 0 };
}
function judge(objects, setting) {
  const inquiries = /* @__PURE__ */ new Map();
  const events = Map.groupBy(
    readingOf(setting.evidence, "events", objects[0]?.[0].namespace).value ?? [],
    ({ uid }) => uid
  );
  function inquireInto({ kind, namespace }, finalizer, managers) {
    const ask = (one) => ({
      finalizer: one,
      kind,
      namespace,
      managers: managers.get(one) ?? [],
      entry: lookUp(one, kind.name)
    });
    const question = ask(finalizer);
    if (question.entry?.risk === "built-in") return { question, operators: [], grounds: [] };
    const rivals = [...managers.keys()].filter((other) => other !== finalizer).map(ask).filter(({ entry }) => entry?.risk !== "built-in").map((rival) => ({ question: rival, ...inquire(rival, setting) }));
    const { operators, grounds } = inquire(question, setting);
    return { question, grounds, operators: withoutBystanders(question, operators, rivals, setting) };
  }
  return objects.flatMap(([item, history]) => {
    const managers = history?.managers ?? /* @__PURE__ */ new Map();
    const likeness = `${item.kind.name} ${[...managers].join(" ")}`;
    return item.finalizers.map((finalizer) => {
      const key = `${finalizer} ${likeness}`;
      const inquiry = inquiries.get(key) ?? inquireInto(item, finalizer, managers);
      inquiries.set(key, inquiry);
      const { question, operators } = inquiry;
      const { entry } = question;
      const { location, grounds: ofServer } = findServer(item, entry, setting);
      const grounds = ofServer.length > 0 ? [...inquiry.grounds, ...ofServer] : inquiry.grounds;
      const isBuiltIn = entry?.risk === "built-in";
      const guard = isBuiltIn ? void 0 : guardOf(item, entry, location, operators, setting.job);
      const own = isBuiltInGroup(item.kind.group) ? [] : events.get(item.uid) ?? [];
      const last = history && item.deletedAt !== void 0 ? lastActivity(item, finalizer, history, own, setting) : void 0;
      const activity = last && setting.now < last.at + setting.graceMs ? last : void 0;
      const isUnread = grounds.some(({ at, failure }) => at === void 0 || failure);
      const verdict = verdictOn({ question, entry, guard, operators, isActive: activity !== void 0, isUnread });
      const wish = wishFor(finalizer, isBuiltIn || guard !== void 0, setting);
      const judged = {
        item,
        finalizer,
        verdict,
        question,
        operators,
        grounds,
        guard,
        location,
        activity,
        wish,
        graceMs: setting.graceMs
      };
      return Object.assign(judged, stripTime(judged, history, last, setting));
    });
  });
}

// src/report/receipt.ts
var isHarmless = ({ question, location }) => question.entry?.risk === "low" || location?.isInside === true;
var valuesOf = (fields) => [...new Set(fields.map(({ value }) => value))];
function receiptFor(judgement) {
  const { content } = judgement.item;
  if (!content || isHarmless(judgement)) return void 0;
  return {
    ids: valuesOf([...content.cloudIds, ...content.ids]),
    addresses: valuesOf(content.addresses),
    ...JSON.parse(content.excerpt),
    ...content.isCut && { cut: true }
  };
}

// src/diagnosis/blockers/finalizer.ts
var MOST_OWNERS = 5;
function workloadCommand(owner, verb, ...rest) {
  const workload = owner?.workload;
  return workload ? [kubectl("-n", workload.namespace, verb, `${workload.kind.toLowerCase()}/${workload.name}`, ...rest)] : [];
}
function describeLive(owner) {
  if (owner?.state !== "live") return "";
  return owner.kind === "Lease" ? `, going by the ${titleOf(owner)},` : `, ${titleOf(owner)},`;
}
function wordsFor(judgement, owner, snapshot) {
  const { item, finalizer, verdict, wish } = judgement;
  const denied = gapsOf(judgement).filter(({ failure }) => failure && isDenied(failure));
  const strip = inputLine("strip-finalizers", finalizer);
  const describe = kubectlOn("describe", item);
  const isOurs = owner?.kind === "Client" || isTarget(snapshot, owner?.namespace);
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
      fix: [describe]
    };
  }
  switch (verdict) {
    case "built-in":
      return {
        summary: `Kubernetes has not yet taken its own finalizer ${finalizer} off.`,
        advice: "It does so once what the object waits for is gone. Clear that, and leave the finalizer alone.",
        blame: "unclear",
        fix: [describe]
      };
    case "guarded":
      return {
        summary: `The controller of the finalizer ${finalizer} ${progress}. Removing it would leak ${describeLeak(judgement)}.`,
        advice: "Find out why that controller does not finish. Name the finalizer in strip-finalizers only if you will clean up by hand.",
        blame,
        // No line to paste: the quickest way out must not be the one that leaks.
        fix: [describe, ...workloadCommand(owner, "logs", "--tail=50")]
      };
    case "live":
      return {
        summary: `The operator of the finalizer ${finalizer}${describeLive(owner)} is running, and ${progress}.`,
        advice: `${owner?.workload ? "Read its log. " : ""}If it is only slow, raise timeout. If it no longer handles this finalizer, as after an upgrade, name it in strip-finalizers.`,
        blame,
        fix: [...workloadCommand(owner, "logs", "--tail=50"), describe, strip]
      };
    case "unknown":
      return {
        summary: `There is no telling whether the operator of the finalizer ${finalizer} still runs.`,
        advice: denied.length > 0 ? `Let this job list ${denied.map(describeSource).join(", ")} (rbac/full.yaml does), or name the finalizer in strip-finalizers if its operator ends with the tests.` : "If its operator ends with the tests, name the finalizer in strip-finalizers.",
        blame: "unclear",
        fix: [strip]
      };
    case "gone":
      return {
        summary: `The operator of the finalizer ${finalizer}, ${owner && titleOf(owner)}, was gone before its objects were.`,
        advice: deleteFirst,
        blame,
        fix: [orphanFix]
      };
    case "silent":
      return owner?.state === "broken" ? {
        summary: `The operator of the finalizer ${finalizer}, ${titleOf(owner)}, cannot run.`,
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
  const { item, finalizer, verdict, activity, question, wish, stripAt, guard } = judgement;
  const { entry } = question;
  const owners = mostTellingFirst(judgement.operators);
  const gaps = verdict === "unknown" ? gapsOf(judgement) : [];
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
      ...owners.slice(0, MOST_OWNERS).map(describeOperator),
      owners.length > MOST_OWNERS && `${owners.length - MOST_OWNERS} more may own it.`,
      activity && `Since its deletion, ${activity.by || "a client"} ${activity.event ? `recorded the event ${activity.event} on it` : "wrote to it"}.`,
      ...gaps.map((gap) => `Could not list ${describeSource(gap)}: ${gap.failure?.message}`),
      isJudged && !isHeard(judgement) && "There was no time to look for its operator.",
      isJudged && isHeard(judgement) && owners.length === 0 && gapsOf(judgement).length === 0 && "No workload, ServiceAccount or Lease is tied to it.",
      isJudged && question.managers.length > 0 && `It was added by ${question.managers.join(", ")}.`,
      describeGuard(judgement),
      guard?.by === "catalogue" && "Such controllers may run where no pod can be seen.",
      entry && !judgement.location?.isInside && `Removing it leaves behind ${entry.leaves}.`,
      wish && `It is named in ${wish}-finalizers.`,
      item.deletedAt !== void 0 && `The object's deletion began at ${new Date(item.deletedAt).toISOString()}.`
    ]
  });
}
function describeStrip(judgement, { policy }) {
  const { finalizer, verdict, question, wish, graceMs, isLongStuck } = judgement;
  const silence = isLongStuck ? "as it had long been stuck" : `after ${graceMs / 1e3} s`;
  const why = verdict === "gone" ? "as its operator is gone" : wish === "strip" ? "as strip-finalizers names it" : `${silence} with no sign of an operator`;
  const { entry } = question;
  const leaves = entry ? `That ${entry.risk === "server" ? "may leave" : "leaves"} behind ${entry.leaves}.` : "Whatever its operator would have cleaned up may be left.";
  const isWorthSaying = !isHarmless(judgement) || entry?.risk === "low";
  return `${policy.dryRun ? "Remove" : "Removed"} the finalizer ${finalizer}, ${why}.${isWorthSaying ? ` ${leaves}` : ""}`;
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
  const found2 = findWebhook(snapshot, refusal);
  const service = found2?.entry.clientConfig?.service;
  const isOurs = isTarget(snapshot, service?.namespace);
  const foreignAdvice = isUnreachable ? "Ask whoever runs this webhook to bring it back or remove it. It is not served from a namespace of this job." : "Do what the webhook's message asks, or ask whoever runs it for an exception.";
  return blocker({
    cause: "webhook",
    object,
    summary: isUnreachable ? `The admission webhook ${name} must approve the deletion, and does not answer.` : `The admission webhook ${name} refuses the deletion.`,
    evidence: [
      `The ${verb} failed: ${message}`,
      found2 && `It is an entry of ${referenceToConfiguration(found2.configuration)}.`,
      service && `It is served by the Service ${service.namespace}/${service.name}.`,
      snapshot.webhooks?.ok === false && `Could not list webhook configurations: ${snapshot.webhooks.failure.message}`
    ],
    advice: isOurs ? "Have the tests delete the webhook configuration before its backend stops." : foreignAdvice,
    fix: [
      found2 ? kubectl(isOurs ? "edit" : "describe", referenceToConfiguration(found2.configuration)) : kubectl("get", "validatingwebhookconfigurations,mutatingwebhookconfigurations")
    ],
    blame: isOurs ? "job" : isUnreachable && found2 ? "cluster" : "unclear"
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
  const identity = (refuser) => `${refuser.by} ${"name" in refuser ? refuser.name : ""}`;
  const known = new Set(ours.map(identity));
  const named2 = refusersIn(message);
  const fresh = named2.length === 0 && ours.length === 0 ? [{ by: "other" }] : named2;
  const theirs = [...new Map(fresh.map((refuser) => [identity(refuser), refuser]))].filter(([key]) => !known.has(key)).map(([, refuser]) => ({ ...refuser, object: namespace, item: void 0, verb: "delete", message }));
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
      detail: describeStrip(judgement, snapshot),
      receipt: receiptFor(judgement)
    },
    clears: [finalizerBlocker(judgement, snapshot)]
  };
}
function earliestProof({ verdict, stripAt = Infinity, operators }) {
  const provenAt = Math.max(0, ...operators.map((one) => one.provenAt ?? 0));
  return (verdict === "gone" ? provenAt : stripAt) - LAST_LOOK_MS;
}
var isOverruled = ({ verdict, wish }) => verdict !== "gone" && wish === "strip";
function validUntil(judgement) {
  if (isOverruled(judgement)) return Infinity;
  const oldest = Math.min(...judgement.grounds.map(({ source, at = 0 }) => source === "servers" ? Infinity : at));
  return oldest < earliestProof(judgement) ? 0 : oldest + FRESH_MS;
}
function evidenceDueAt(judgement, at, state) {
  const { item, finalizer, stripAt } = judgement;
  if (stripAt === void 0 || item.deletedAt === void 0 || isOverruled(judgement)) return Infinity;
  if (wasRefused(state, stripKey(item, finalizer))) return Infinity;
  const lastLook2 = stripAt - LAST_LOOK_MS * 0.7;
  return at < earliestProof(judgement) ? lastLook2 : Math.max(lastLook2, at + FRESH_MS - 1e3);
}
function mayReleaseNamespace(state, context) {
  if (state.namespace?.specFinalizers.includes(CONTROLLER_FINALIZER)) return true;
  return context.hasFreshInventory(state) && state.items.size === 0;
}
function stripSteps(state, vital, context) {
  const { snapshot } = context;
  const steps = /* @__PURE__ */ new Map();
  for (const judgement of context.judgements.get(state) ?? []) {
    const { item, finalizer, stripAt } = judgement;
    if (stripAt === void 0 || item.deletedAt === void 0 || !context.reached(stripAt)) continue;
    if (vital.has(item) && !item.pod) continue;
    const expiresAt = validUntil(judgement);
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

// src/diagnosis/verdict.ts
var BINDINGS = "rolebindings.rbac.authorization.k8s.io";
function judgeAll(snapshot) {
  const { now, skew, evidence, policy, hasRecorder, host, self = "" } = snapshot;
  const present = snapshot.namespaces.filter(({ presence }) => presence === "present");
  const terminating = new Set(present.filter(isTerminating).map(({ target }) => target.name));
  const common = {
    now,
    skew,
    evidence,
    hasRecorder,
    terminating,
    kinds: kindsOf(snapshot.discovery),
    self: { user: self, ...host }
  };
  return new Map(
    present.map((state) => {
      const { target, items, listings, namespace, history, inventoryAt } = state;
      const all = [...items.values(), ...namespace ? [namespaceItem(namespace)] : []];
      const held = all.filter(({ finalizers }) => finalizers.length > 0);
      if (held.length === 0) return [state, []];
      const judgements = judge(
        held.map((item) => [item, history.get(keyOf(item))]),
        {
          ...common,
          job: /* @__PURE__ */ new Set([target.name, ...target.siblings ?? []]),
          graceMs: Math.max(policy.graceMs, target.graceMs ?? 0),
          mayHaveBindings: inventoryAt === void 0 || Boolean(listings.get(BINDINGS)?.failure) || all.some(({ kind }) => kind.name === BINDINGS),
          stripFinalizers: policy.stripFinalizers,
          keepFinalizers: [...policy.keepFinalizers, ...target.keepFinalizers ?? []]
        }
      );
      return [state, judgements];
    })
  );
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
      (judgement) => judgement.operators.filter(({ state }) => state === "live").map((owner) => ({ owner, judgement, client }))
    )
  );
  return Map.groupBy(needs, ({ owner }) => owner.namespace);
}
function ancestorsOf(item, { items }) {
  const found2 = /* @__PURE__ */ new Set([item]);
  for (const { owners } of found2) {
    for (const { uid } of owners) {
      const owner = items.get(uid);
      if (owner) found2.add(owner);
    }
  }
  found2.delete(item);
  return found2;
}
var RIGHTS = /^(serviceaccounts|(roles|rolebindings)\.rbac\.authorization\.k8s\.io|leases\.coordination\.k8s\.io)$/;
var isRights = ({ kind }) => RIGHTS.test(kind.name);
function areRightsInUse(state, needs, context) {
  const isUnfinished = (judgement) => !isRights(judgement.item) && judgement.item.kind !== NAMESPACE_KIND && judgement.verdict !== "gone" && isWorthWaiting(judgement, state, context) && !wasRefused(state, stripKey(judgement.item, judgement.finalizer));
  return needs.some(({ judgement }) => !isRights(judgement.item)) || (context.judgements.get(state) ?? []).some(isUnfinished);
}
function vitalItems(state, allNeeds, context) {
  const needs = allNeeds.get(state.target.name) ?? [];
  const items = [...state.items.values()];
  const vital = new Set(
    items.some(isRights) && areRightsInUse(state, needs, context) ? items.filter(isRights) : []
  );
  for (const [, served] of Map.groupBy(needs, ({ owner }) => owner.id)) {
    const workload = served[0]?.owner.workload;
    if (!workload) continue;
    const uids = new Set([workload, ...workload.pods].map(({ uid }) => uid));
    const used = /* @__PURE__ */ new Set([...workload.uses, `serviceaccounts/${workload.account}`]);
    const parts = items.filter((item) => uids.has(item.uid) || used.has(referenceTo(item)));
    const own = new Set(served.map(({ judgement }) => keyOf(judgement.item)));
    const isServingOthers = served.some(({ judgement }) => !parts.includes(judgement.item));
    for (const item of parts.flatMap((part) => [part, ...ancestorsOf(part, state)])) {
      const isWork = own.has(keyOf(item)) && (own.size === 1 || !isServingOthers);
      if (item.pod || !isWork) vital.add(item);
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

// src/teardown/plan/hold.ts
var OVERLAP_MS = 4e3;
var MOST_STRIPS_LEFT = 2e3;
var hasRunningPods = ({ items }) => items.values().some(({ pod }) => pod?.phase === "Running");
var mayHostOperator = ({ items }) => items.values().some(({ pod, kind }) => pod || kind.resource === "leases");
function findUninspected(open, { snapshot, judgements }) {
  const { discovery, webhooks, apiServices, self } = snapshot;
  const isDiscovered = discovery && (discovery.ok || isDenied(discovery.failure));
  if (!isDiscovered || !webhooks || !apiServices || self === void 0) return new Set(open);
  const mayPass = ([kind, { failure }]) => failure !== void 0 && !isExtension(snapshot, { group: groupOf(kind) }) && mayListLater(failure);
  const isInspected = (state) => state.inventoryAt !== void 0 && (judgements.get(state) ?? []).every(isHeard) && !state.listings.entries().some(mayPass);
  return new Set(open.filter((state) => !isInspected(state)));
}
function inspectionHold(state, { uninspected }) {
  if (!uninspected.has(state) && !(uninspected.size > 0 && mayHostOperator(state))) return void 0;
  const what = uninspected.has(state) ? "it" : "a namespace that it may serve";
  return {
    until: Infinity,
    status: "inspecting",
    reason: `${what} could not be inspected, and an operator may be at work there`
  };
}
function hasRightsInside({ grants }, { item }) {
  const writing2 = grants.filter((grant) => mayWrite(grant, item.kind));
  return writing2.length > 0 && writing2.every(({ binding }) => binding.namespace);
}
function finalizerHold(judgement, state, context, isJammed) {
  const { item, finalizer, verdict, stripAt, operators: owners } = judgement;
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
    if (verdict === "gone" || judgement.isLongStuck) return void 0;
    return { until: mayRecover ? drainLimit : Math.min(stripAt - OVERLAP_MS, drainLimit), status };
  }
  if (verdict === "gone" || !isWorthWaiting(judgement, state, context)) return void 0;
  const dependent = owners.find(
    (owner) => owner.state === "live" && (isInside(owner) || hasRightsInside(owner, judgement))
  );
  if (dependent)
    return { until: Infinity, status, reason: `deleting it would stop ${titleOf(dependent)}, which has not finished` };
  if (isJammed) return void 0;
  if (!keepsRights) return losesRights;
  const isBlind = gapsOf(judgement).length > 0;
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
    reason: `deleting it would stop ${titleOf(serves.owner)}, which ${serves.client.target.name} still needs`,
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
  const mayServe = hasRunningPods(state) && judgements.entries().some(
    ([other, all]) => other !== state && all.some((one) => gapsOf(one).length > 0 && isAwaited(one, other, context))
  );
  const holds = [
    ...(judgements.get(state) ?? []).map((judgement) => finalizerHold(judgement, state, context, isJammed)),
    backlogHold(state, context),
    ...servingHolds(state, needs.get(state.target.name) ?? [], context),
    goesLast ? { until: drainLimit, status: "waiting, as the other namespaces may rely on it" } : void 0,
    mayServe ? { until: drainLimit, status: "waiting, as the other namespaces may rely on it" } : void 0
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
  const inspecting = inspectionHold(state, ties);
  const isActive = !isTerminating(state);
  if (inspecting && isActive) return { steps: [], hold: inspecting };
  const vital = vitalItems(state, ties.needs, context);
  const isBlind = inspecting && !context.reached(drainLimit);
  const drain = isBlind ? [] : drainSteps(state, vital, context);
  const pods = isBlind ? [] : podSteps(state, vital, context);
  const repairs = [...stripSteps(state, vital, context), ...waitingProbes(state, context)];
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
function sourcesToRead(context) {
  const { now, startedAt, policy } = context.snapshot;
  const interval = Math.min(Math.max((now - startedAt) / 6, 3e3), 15e3);
  const [sources, rights] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Set()];
  for (const [state, judgements] of context.judgements) {
    for (const judgement of judgements.filter(({ verdict }) => verdict !== "built-in")) {
      rights.add(judgement.item.kind);
      for (const { source, scope, at, failure } of judgement.grounds) {
        const isFinal = policy.dryRun || source === "servers" && !failure;
        const isDue2 = at === void 0 || !isFinal && context.reached(Math.min(at + interval, evidenceDueAt(judgement, at, state)));
        if (isDue2) sources.set(sourceKey({ source, scope }), { source, scope });
      }
    }
  }
  return { sources: [...sources.values()], rights: [...rights] };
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
      const isFresh2 = (state.inventoryAt ?? 0) > now - FRESH_INVENTORY_MS;
      if (!isFresh2) inventory.add(state);
      return isFresh2;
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
      const hold = inspectionHold(state, ties);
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
  const wants = { ...sourcesToRead(context), inventory };
  return { steps: due, intended: intended.flat(), judgements: context.judgements, holds, wants, wakeAt };
}

// src/teardown/decide.ts
function decide(world) {
  world.now = Date.now();
  const plan = planTeardown(world);
  for (const memory of world.namespaces) {
    if (memory.inventoryAt !== void 0 && world.apiServices) memory.remarks ??= remarks(world, memory);
    if (memory.inventoryAt !== void 0 && plan.holds.get(memory)?.status !== "inspecting")
      memory.inspectedAt ??= world.now;
    if (isSettled(memory, world.now)) memory.endedAt ??= world.now;
    for (const { item, finalizer, operators } of plan.judgements.get(memory) ?? []) {
      const times = operators.flatMap(({ state, aliveAt = 0 }) => state === "live" ? [aliveAt] : []);
      if (times.length > 0) memory.history.get(keyOf(item))?.liveAt.set(finalizer, Math.max(...times));
    }
  }
  return plan;
}

// src/teardown/last-look.ts
import { setMaxListeners } from "node:events";

// src/cluster/resources/nodes.ts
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

// src/cluster/resources/events.ts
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
function listEvents(api, namespaces, fieldSelector, signal) {
  return listAcross(api, { root: "/api/v1", resource: "events" }, namespaces, reduceEvent, {
    query: { fieldSelector },
    signal
  });
}

// src/cluster/resources/leases.ts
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

// src/cluster/resources/rbac.ts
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
var listBindings = (api, namespaces, signal) => listAcross(api, { root: ROOT2, resource: "rolebindings" }, namespaces, reduceBinding, { signal });
var listRoles = (api, namespaces, signal) => listAcross(api, { root: ROOT2, resource: "roles" }, namespaces, reduceRole, { signal });

// src/cluster/resources/workloads.ts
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
function describeSpec(spec = {}) {
  const { containers = [], volumes = [], serviceAccountName = "default" } = spec;
  const sources = containers.flatMap(({ env = [], envFrom = [] }) => [
    ...envFrom,
    ...env.map(({ valueFrom }) => ({ secretRef: valueFrom?.secretKeyRef, configMapRef: valueFrom?.configMapKeyRef }))
  ]);
  const uses = {
    secrets: [...volumes.map(({ secret }) => secret?.secretName), ...sources.map(({ secretRef }) => secretRef?.name)],
    configmaps: [
      ...volumes.map(({ configMap }) => configMap?.name),
      ...sources.map(({ configMapRef }) => configMapRef?.name)
    ],
    persistentvolumeclaims: volumes.map(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName)
  };
  return {
    account: serviceAccountName,
    images: containers.map(({ image = "" }) => image.replace(/^[^/]*[.:][^/]*\//, "").replace(/[:@].*/, "")),
    commands: containers.flatMap(({ command = [] }) => command.slice(0, 1).filter((program) => !WRAPPER.test(program))),
    uses: Object.entries(uses).flatMap(([kind, names]) => names.flatMap((name) => name ? [`${kind}/${name}`] : []))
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
function groupPods(all) {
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
async function listWorkloads(api, namespaces, signal) {
  const lists = await Promise.all([
    ...Object.entries(KINDS).map(
      ([kind, resource]) => listAcross(api, { root: APPS, resource }, namespaces, (raw) => reduceWorkload(kind, raw), {
        signal
      })
    ),
    listAcross(api, { root: "/api/v1", resource: "pods" }, namespaces, reduceLonePod, { signal })
  ]);
  return new Map(
    namespaces.map((name) => [name, mapResult(joinLists(lists.flatMap((list) => list.get(name) ?? [])), groupPods)])
  );
}
async function listWorkloadNames(api, signal) {
  const reduce2 = (raw) => named(raw.metadata);
  const lists = Object.values(KINDS).map(
    (resource) => listPages(api, `${APPS}/${resource}`, reduce2, { accept: METADATA_LIST, signal })
  );
  return joinLists(await Promise.all(lists));
}
function listAccounts(api, namespaces, signal) {
  const reduce2 = ({ metadata }) => metadata?.name ?? "";
  return listAcross(api, { root: "/api/v1", resource: "serviceaccounts" }, namespaces, reduce2, {
    accept: METADATA_LIST,
    signal
  });
}

// src/teardown/observe/evidence.ts
function readersFor(api, world, witness, signal) {
  const each = (read) => async (scopes) => new Map(await Promise.all(scopes.map(async (scope) => [scope, await read(scope)])));
  function withRenewals(leases) {
    const before = new Map(
      readingOf(world.evidence, "leases").value?.map((one) => [`${one.namespace}/${one.name}`, one])
    );
    return leases.map((lease) => {
      const old = before.get(`${lease.namespace}/${lease.name}`);
      return { ...lease, renewalSeenAt: old && lease.renewedAt > old.renewedAt ? Date.now() : old?.renewalSeenAt };
    });
  }
  const ours = world.namespaces.map(({ target }) => target.name);
  return {
    clusterrolebindings: each(() => listClusterBindings(api, signal)),
    clusterroles: each(() => listClusterRoles(api, signal)),
    leases: each(async () => mapResult(await listLeases(api, signal), withRenewals)),
    "workload-names": each(() => listWorkloadNames(api, signal)),
    recorder: each(async () => await witness?.(signal) ?? { ok: true, value: { clients: [], isComplete: true } }),
    rolebindings: (scopes) => listBindings(api, scopes, signal),
    roles: (scopes) => listRoles(api, scopes, signal),
    workloads: (scopes) => listWorkloads(api, scopes, signal),
    serviceaccounts: (scopes) => listAccounts(api, scopes, signal),
    events: (scopes) => listEvents(api, scopes, void 0, signal),
    servers: each(async (name) => {
      const kind = kindsOf(world.discovery).find((one) => one.name === name);
      return kind ? listEverywhere(api, kind, ours, signal) : { ok: true, value: [] };
    })
  };
}
function createEvidenceReader(api, world, tasks, witness, signal) {
  const readers = readersFor(api, world, witness, signal);
  const underWay = /* @__PURE__ */ new Set();
  return (wanted, kinds) => {
    const due = wanted.filter((ref) => !underWay.has(sourceKey(ref)));
    for (const [source, refs] of Map.groupBy(due, ({ source: source2 }) => source2)) {
      for (const ref of refs) underWay.add(sourceKey(ref));
      const scopes = refs.map(({ scope }) => scope);
      tasks.start(`evidence ${source} ${scopes}`, async () => {
        const askedAt = Date.now();
        for (const [scope, result] of await readers[source](scopes)) {
          underWay.delete(sourceKey({ source, scope }));
          if (!signal.aborted) world.evidence.set(sourceKey({ source, scope }), { askedAt, at: Date.now(), result });
        }
      });
    }
    for (const { name, group, resource } of kinds.filter((kind) => !world.lastingRights.has(kind.name))) {
      tasks.start(`rights ${name}`, async () => {
        const allowed = await isAllowed(api, { verb: "patch", group, resource }, signal);
        if (!signal.aborted) world.lastingRights.set(name, !allowed.ok || allowed.value);
      });
    }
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
  const options = {
    ...common,
    isWhole: world.wholeKinds.has(kind.name),
    once: isFirst && (isConverted || isExtension(world, kind))
  };
  for (const memory of memories) memory.outdated.delete(kind.name);
  const usual = memories.filter((memory) => !listingOf(memory)?.conversionFailure).map(({ target }) => target.name);
  const lists = await listItems(api, kind, kind.versions[0] ?? "", usual, options);
  const again = [];
  const finishing = memories.map(async (memory) => {
    const list = lists.get(memory.target.name);
    const before = listingOf(memory);
    const failure = list ? list.ok ? void 0 : list.failure : before?.conversionFailure;
    const isSuspect = failure && isConverted && mayBeConversion(failure) && (failure.status > 0 || !list || before?.failure);
    const stored = isSuspect ? await listAtStoredVersion(api, kind, memory.target.name, options) : void 0;
    const items = stored ?? list ?? (failure && { ok: false, failure });
    const isHeld = items?.ok && !isBuiltInGroup(kind.group) && items.value.some(({ finalizers }) => finalizers.length > 0);
    if (isHeld && !options.isWhole) again.push(memory);
    else if (items && !options.signal.aborted) {
      memory.unconfirmed.set(kind.name, { items, startedAt, conversionFailure: stored && failure });
    }
  });
  await Promise.all(finishing);
  if (again.length === 0) return;
  world.wholeKinds.add(kind.name);
  await listKind(api, world, kind, again, common);
}

// src/teardown/observe/observer.ts
var REREAD_MS = 3e3;
var SLOW_POD_MS = 2e3;
function createObserver(api, world, tasks, signal, witness) {
  const readEvidence = createEvidenceReader(api, world, tasks, witness, signal);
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
      if (wants) readEvidence(wants.sources, wants.rights);
      listDue(open);
      readNodes(open);
      await tasks.settle(patienceMs);
      tasks.start("namespaces", () => confirm(open));
      await tasks.settle(patienceMs);
    }
  };
}

// src/cluster/resources/volumes.ts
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
    const events = [...memory.events, ...valueOr(lists.get(memory.target.name), [])];
    const distinct = new Map(events.map((event) => [`${event.object} ${event.reason} ${event.message}`, event]));
    memory.events = [...distinct.values()].sort((a, b) => a.at - b.at).slice(-50);
  }
}
function ownersWithLogs(judgements, state) {
  const owners = [...new Set(judgements.map((judgement) => judgement.operators))].flatMap((some) => some ?? []);
  const wanted = owners.filter((owner) => owner.state === state && owner.facts.is === "pod");
  return [...new Map(wanted.map((owner) => [owner.id, owner])).values()].slice(0, MOST_LOGS);
}
async function captureLog(api, world, memory, owner, signal) {
  const { facts, namespace = "", state } = owner;
  if (facts.is !== "pod" || !facts.container) return;
  const log = { pod: facts.pod, container: facts.container };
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

// src/teardown/tasks.ts
var PATIENCE_MS2 = 5e3;
function createTasks(signal, onError) {
  const running = /* @__PURE__ */ new Map();
  let recent = [];
  return {
    start(key, work2) {
      if (Date.now() < (running.get(key)?.since ?? 0) + PATIENCE_MS2) return;
      const task = { since: Infinity };
      running.set(key, task);
      const begin = () => {
        task.since = Date.now();
      };
      recent.push(
        work2(begin).catch(onError).finally(() => running.get(key) === task && running.delete(key))
      );
    },
    async settle(mostMs) {
      const awaited = recent;
      recent = [];
      if (awaited.length > 0) await pause(mostMs, signal, Promise.all(awaited));
      return awaited.length > 0;
    },
    isIdle: () => running.size === 0
  };
}

// src/teardown/last-look.ts
var LAST_LOOK_MS2 = 1200;
var LONGEST_SILENCE_MS = 5e3;
async function lastLook(api, world, fail) {
  const signal = AbortSignal.timeout(LAST_LOOK_MS2);
  setMaxListeners(0, signal);
  const tasks = createTasks(signal, fail);
  const staying = world.namespaces.filter((memory) => !isSettled(memory, Date.now()));
  const before = decide(world);
  for (const memory of staying) {
    for (const owner of ownersWithLogs(before.judgements.get(memory) ?? [], "live")) {
      tasks.start(`log ${memory.target.name} ${owner.id}`, () => captureLog(api, world, memory, owner, signal));
    }
  }
  const scoped = world.namespaces.some(({ presence }) => presence === "gone") ? readClusterScoped(api, world, signal) : void 0;
  if (staying.length > 0 && !world.policy.dryRun) {
    tasks.start("events", () => captureWarnings(api, staying, signal));
    const observer = createObserver(api, world, tasks, signal);
    await observer.observe({ sources: [], rights: [], inventory: new Set(staying) }, LAST_LOOK_MS2 * 0.6);
  }
  await tasks.settle(LAST_LOOK_MS2);
  for (const memory of staying) {
    const silence = Date.now() - memory.answeredAt;
    if (silence < LONGEST_SILENCE_MS && memory.presence !== "unread") continue;
    const failure = { status: 0, message: `No answer came for ${secondsOf(silence)} s.` };
    memory.unreadable ??= { failure, since: memory.answeredAt };
  }
  return conclude(world, decide(world), await scoped);
}

// src/teardown/status.ts
function statusOf(memory, plan) {
  if (!isOpen(memory)) return "gone";
  if (memory.unreadable) return `cannot be read: ${memory.unreadable.failure.message}`;
  if (!isTerminating(memory)) return plan.holds.get(memory)?.status ?? "inspecting";
  const held = plan.judgements.get(memory)?.find((one) => isHeard(one) && one.verdict !== "built-in");
  return held ? `terminating, held by the finalizer ${held.finalizer} (${held.verdict})` : "terminating";
}

// src/operations/run-engine.ts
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
  const observer = createObserver(api, world, tasks, signal, order.witness);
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
    plan = decide(world);
    const cost = Date.now() - began;
    for (const memory of world.namespaces) {
      const status = statusOf(memory, plan);
      if (status !== statuses.get(memory)) {
        statuses.set(memory, status);
        changedAt = world.now;
        order.onProgress?.({ namespace: memory.target.name, status });
      }
      for (const owner of ownersWithLogs(plan.judgements.get(memory) ?? [], "broken")) {
        const key = `log ${memory.target.name} ${owner.id}`;
        if (!logged.has(key)) tasks.start(key, () => captureLog(api, world, memory, owner, signal));
        logged.add(key);
      }
    }
    if (isDone(world, plan, tasks)) return;
    act(plan.steps);
    const isBusy = await tasks.settle(ROUND_PATIENCE_MS);
    const before = new Set(asked?.sources.map(sourceKey));
    const isAskingMore = plan.wants.sources.some((ref) => !before.has(sourceKey(ref))) || plan.wants.inventory.size > 0 && !asked?.inventory.size;
    if (isBusy || isAskingMore) continue;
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
