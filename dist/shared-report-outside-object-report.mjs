import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { setMaxListeners } = require("node:events");
const { hostname } = require("node:os");
const { isIP } = require("node:net");
const { gunzipSync } = require("node:zlib");
import {
  watchChanges
} from "./shared-cluster-resources-watch.mjs";
import {
  readNodeState
} from "./shared-cluster-resources-kinds-nodes.mjs";
import {
  listEvents
} from "./shared-cluster-resources-kinds-events.mjs";
import {
  API_SERVICES,
  backendOf,
  listApiServices,
  listWebhooks
} from "./shared-cluster-resources-kinds-api-services.mjs";
import {
  listLinked,
  listUsers
} from "./shared-cluster-resources-usage.mjs";
import {
  listReleased,
  readConversionBackends,
  readNamed,
  unreachableBlocker
} from "./shared-report-unreachable.mjs";
import {
  CONFIDENCE,
  confidenceOf,
  deleteObject,
  finalizeNamespace,
  keptFix,
  keysOf,
  listEverywhere,
  listObjects,
  listResource,
  mergeFixes,
  patchObject,
  reasonText,
  runsAs,
  select,
  shellWord,
  titleOfName,
  whoIs
} from "./shared-report-fixes-merge-fixes.mjs";
import {
  count,
  duration,
  namesText,
  secondsOf
} from "./shared-report-render-document.mjs";
import {
  isConversionFailure,
  isDryRunUnsupported,
  isRefusal,
  isResourceGone,
  mayListLater,
  namespacesCalledIn,
  refuserOf,
  refusersIn
} from "./shared-cluster-resources-refusers.mjs";
import {
  inputLine,
  kubeTeardown,
  kubectl,
  kubectlOn,
  objectWarning,
  removeFinalizer,
  removeWebhooks,
  untouched,
  untouchedObject,
  warning
} from "./shared-report-model.mjs";
import {
  isAllowed,
  readSelf
} from "./shared-cluster-resources-kinds-access.mjs";
import {
  LEASES,
  NO_HEARTBEATS,
  VOLUMES,
  accountOf,
  controlledGroups,
  entryFor,
  grantsFrom,
  hasOperatorFinalizer,
  isBlanket,
  isCloudProviders,
  isMadeFrom,
  isNewer,
  kindsOperatedOnlyWith,
  linkReader,
  listBindings,
  listClusterBindings,
  listClusterRoles,
  listLeases,
  listRoles,
  listVolumes,
  lookUp,
  mayControl,
  mayCreate,
  mayWrite,
  namesKind,
  namespacesNamedBy,
  podNamesIn,
  subjectNamespace,
  wasThereBefore,
  writableGroups
} from "./shared-inventory-needs-taken-along.mjs";
import {
  ALL_NAMESPACES,
  indexBy,
  isFirstRecord,
  marksForFollower,
  objectsOf,
  protectedBy,
  queryKey,
  readOwnership,
  releaseRecordedIn
} from "./shared-inventory-filters-protected.mjs";
import {
  pause
} from "./shared-clock-pause.mjs";
import {
  isTransient
} from "./shared-cluster-client-retry.mjs";
import {
  CONTROLLER_FINALIZER,
  isLeftToController,
  listNamespaces,
  nameSelector,
  readNamespace,
  readNamespaces
} from "./shared-cluster-resources-namespaces.mjs";
import {
  listAccounts,
  listWorkloadNames,
  listWorkloads
} from "./shared-cluster-resources-kinds-workloads.mjs";
import {
  UNMASKABLE,
  readLogTail
} from "./shared-cluster-resources-kinds-pods.mjs";
import {
  BACK_OFF_RESET_MS,
  CLAIMS,
  FEWEST_FOR_ONE_LIST,
  FIRST_BACK_OFF_MS,
  LATE_RESTART_MS,
  LONGEST_BACK_OFF_MS,
  LONGEST_START_MS,
  LONG_STUCK_MS,
  RECONNECT_MS,
  STATEFUL_SETS,
  TAKEOVER_MS,
  TIMESTAMP_RESOLUTION_MS,
  WATCH_BACK_OFF_MS
} from "./shared-finalizers-timing.mjs";
import {
  CATCH_UP_SECONDS,
  CRDS,
  LONGEST_PREFIX,
  NAMESPACES,
  clusterRef,
  collectionPath,
  customKeyOf,
  discover,
  domainOf,
  groupOf,
  isBuiltInGroup,
  isNamespace,
  isWithin,
  keptBy,
  keyOf,
  listPages,
  matchesAnyGlob,
  objectNameOf,
  readDocument,
  refOf,
  referenceTo,
  resourcesOf,
  valueAt
} from "./shared-cluster-resources-metadata.mjs";
import {
  isDenied,
  isNotFound,
  mapResult,
  orNone
} from "./shared-cluster-client-api.mjs";

// src/engine/step.ts
var stepKey = (purpose, subject, finalizer2 = "") => `${purpose} ${keyOf(subject)} ${finalizer2}`;
function step(purpose, subject, namespace2, write, rest = {}) {
  const key = stepKey(purpose, subject, rest.finalizer);
  const isDeleting2 = subject.deletedAt !== void 0;
  return { type: "step", key, purpose, subject: refOf(subject), namespace: namespace2, write, isDeleting: isDeleting2, ...rest };
}
function metadataStep(purpose, object, namespace2, metadata) {
  const { resourceVersion } = object;
  return step(purpose, object, namespace2, { verb: "patch", patch: { metadata } }, { resourceVersion });
}
var REPAIRS = /* @__PURE__ */ new Set(["remove-webhooks", "remove-api-service", "strip", "force-pod", "force-finalize"]);
var ROUTINE = /* @__PURE__ */ new Set(["drain", "remove", "delete-namespace"]);
var isServerDryRun = ({ purpose }) => purpose.startsWith("dry-run-");
var isRepair = ({ purpose, isRoutine }) => REPAIRS.has(purpose) && !isRoutine;
var isReported = ({ purpose, clears }) => REPAIRS.has(purpose) || ROUTINE.has(purpose) || clears !== void 0;

// src/engine/timing.ts
var CONTROLLER_DELAY_MS = 5e3;
var HEAD_START_MS = CONTROLLER_DELAY_MS - 500;
var CONTROLLER_OVERDUE_MS = CONTROLLER_DELAY_MS + 2e3;
var STRIPS_PER_DELAY = CONTROLLER_DELAY_MS / 1e3 * 400;
var FIRST_PASS_MS = 800;
var FINALIZE_MS = 100;
var [WAKE_EVERY_MS, WAKE_PER_NAMESPACE_MS] = [1e3, 50];
var LATE_POD_MS = 1500;
var NEW_KIND_MS = 35e3;
var RESERVE_MS = 3e4;
var LAST_LOOK_MS = 1200;
var FRESH_EVIDENCE_MS = 5e3;
var END_OF_GRACE_MS = 1e3;
var READ_AHEAD_MS = 700;
var [EVIDENCE_SOONEST_MS, EVIDENCE_LATEST_MS] = [3e3, 15e3];
var MAY_NEED_MS = 45e3;
var GIVEN_UP_MS = 60 * 6e4;
var [OPERATOR_OVERDUE_MS, DRY_RUN_EVERY_MS] = [3e3, 15e3];
var WEBHOOK_PATIENCE_MS = 2e4;
var ADMISSION_LAG_MS = 2e3;
var DRY_RUN_PATIENCE_MS = 1500;
var SLOW_POD_MS = 2e3;
var FAIR_CHANCE_MS = 3e3 + TIMESTAMP_RESOLUTION_MS;
var USUAL_POD_GRACE_MS = 3e4;
var AFTER_KILL_MS = 3 * CONTROLLER_DELAY_MS;
var FRESH_FULL_LIST_MS = 3e3;
var FULL_LIST_AHEAD_MS = 1e3;
var [FRESH_USAGE_MS, FRESH_SCAN_MS] = [3e3, 3e4];
var [SCAN_MS, AROUND_MS] = [1e4, 3e3];
var FRESH_LISTING_MS = 2e3;
var [POLL_SOONEST_MS, POLL_PER_NAMESPACE_MS, POLL_LATEST_MS] = [150, 4, 2e3];
var WATCHED_POLL_MS = 4e3;
var REREAD_MS = 3e3;
var BATCH_MS = 1e3;
var SLOW_LIST_MS = 1e3;
var [LIST_RETRY_MS, LIST_RETRY_LATEST_MS] = [100, 1e4];
var HANG_MS = 5e3;
var WARM_UP_MS = 3e3;
var MARKING_MS = 2e3;
var REPEAT_MS = 3e4;
var [STEP_RETRY_MS, STEP_RETRY_LATEST_MS] = [15, 15e3];
var CONFLICT_MS = 50;
var USAGE_TRIES = 6;

// src/engine/lookup.ts
var DENIED_FOR_GOOD_TRIES = 6;
var STANDING_TRIES = 4;
var OUTSIDE = "";
function valueOr(reading, fallback) {
  return reading?.result.ok ? reading.result.value : fallback;
}
var failureIn = (reading) => reading?.result.ok === false ? reading.result.failure : void 0;
var resourcesIn = ({ discovery }) => resourcesOf(discovery?.result);
var findResource = (state, name) => resourcesIn(state).find((one) => one.name === name);
var ownAccountNamespace = ({ self }) => accountOf(valueOr(self, void 0)?.user)?.namespace;
var namespaceOf = (ref) => isNamespace(ref) ? ref.name : ref.namespace;
var contentsOf = (state, ref) => state.namespaces.get(namespaceOf(ref)) ?? state.outside;
var find = (state, ref) => isNamespace(ref) ? state.namespaces.get(ref.name)?.namespace : contentsOf(state, ref).objects.get(keyOf(ref));
var isOpen = (ns) => ns?.presence === "unread" || ns?.presence === "present";
var isUnlisted = (ns) => isOpen(ns) && ns?.fullListAt === void 0 && !ns?.unreadable;
var isTerminating = ({ namespace: namespace2 }) => namespace2?.deletedAt !== void 0;
var hasRunningPods = ({ objects }) => objects.values().some(({ pod }) => pod?.phase === "Running");
var hasFreshFullList = ({ fullListAt = 0 }, now) => fullListAt > now - FRESH_FULL_LIST_MS;
var isAnswering = ({ unreadable: unreadable2, unansweredSince = Infinity }, now) => !unreadable2 && now < unansweredSince + HANG_MS;
var deniedForGoodAt = ({ unreadable: unreadable2 }) => unreadable2 && isDenied(unreadable2.failure) ? unreadable2.since + WARM_UP_MS + 1e3 : Infinity;
function isSettled(state, ns, now) {
  if (!isOpen(ns) || now >= deniedForGoodAt(ns)) return true;
  const { failure, failures = 0 } = state.attempts.get(stepKey("delete-namespace", ns.ref)) ?? state.attempts.get(stepKey("dry-run-namespace", ns.ref)) ?? {};
  return !isTerminating(ns) && failure !== void 0 && isDenied(failure) && failures >= DENIED_FOR_GOOD_TRIES;
}
function wasRefused(state, purpose, ref, finalizer2) {
  const attempt = state.everFailed.has(keyOf(ref)) ? state.attempts.get(stepKey(purpose, ref, finalizer2)) : void 0;
  const failure = attempt?.failure;
  if (!attempt || !isRefusal(failure)) return false;
  return refusersIn(failure.message).length > 0 || !isTransient(failure) && (failure.status < 500 || attempt.refusals >= STANDING_TRIES);
}
function mayBeDeleted(state, namespace2) {
  const trial = state.attempts.get(stepKey("dry-run-namespace", namespace2));
  return trial !== void 0 && !trial.failure;
}
var isDeletionRefused = (state, ns) => ns.presence === "present" && !isTerminating(ns) && (wasRefused(state, "dry-run-namespace", ns.ref) || wasRefused(state, "delete-namespace", ns.ref));
function isGivenUp(state, object) {
  const isRefusedForGood = (purpose, finalizer2) => wasRefused(state, purpose, object, finalizer2) && (state.attempts.get(stepKey(purpose, object, finalizer2))?.failures ?? 0) >= STANDING_TRIES;
  return object.deletedAt === void 0 ? isRefusedForGood("remove") : object.finalizers.some((finalizer2) => isRefusedForGood("strip", finalizer2));
}
function namespacedResources({ discovery }) {
  const result = discovery?.result;
  return result?.ok ? result.value.namespaced : result && isDenied(result.failure) ? [] : void 0;
}
var isExtension = (state, group) => valueOr(state.apiServices, []).some(({ spec }) => spec.group === group);
var webhookBackends = ({ webhooks }) => new Set(valueOr(webhooks, []).flatMap(({ entries }) => entries.map(backendOf)));
var isBackendGoing = (ns) => ns?.presence === "gone" || ns?.presence === "deleting" || ns?.presence === "present" && isTerminating(ns);
function ancestorsOf(object, { objects }) {
  const found = /* @__PURE__ */ new Set([object]);
  for (const { owners } of found) {
    for (const { uid } of owners) {
      const owner = objects.get(uid);
      if (owner) found.add(owner);
    }
  }
  found.delete(object);
  return found;
}
function isUsageOwed({ outside: outside2 }, query, tries) {
  const reading = outside2.usage.get(queryKey(query));
  return !reading || !reading.result.ok && mayListLater(reading.result.failure) && reading.failures < tries;
}
var questionKey = ({ namespace: namespace2, resource, finalizer: finalizer2, managers }) => `${namespace2} ${resource.name} ${finalizer2} ${managers}`;

// src/engine/loop.ts

// src/engine/outside/left-to-holders.ts
function withLeftToHolders(closing, before) {
  if (!before?.objects.some(({ object }) => object.holders)) return closing;
  const kept = new Map(before.objects.flatMap((one) => one.is === "keep" ? [[one.object.uid, one]] : []));
  const objects = closing.objects.flatMap((decision) => {
    const earlier = decision.is === "delete" ? kept.get(decision.object.uid) : void 0;
    if (!earlier) return [decision];
    return decision.object.deletedAt === void 0 ? [earlier] : [];
  });
  return { ...closing, objects };
}

// src/engine/gate.ts
function gateOf({ namespaces, objects, backends }) {
  const going = new Set(namespaces.filter(({ is }) => is === "delete").map(({ entry }) => entry.name));
  const outside2 = new Set(objects.filter(({ is }) => is === "delete").map(({ object }) => keyOf(object)));
  const served = new Set(
    backends.filter(({ is }) => is !== "keep-objects").map(({ object, namespace: namespace2 }) => `${object.uid} ${namespace2}`)
  );
  return (step2) => isServerDryRun(step2) || going.has(namespaceOf(step2.subject)) || outside2.has(keyOf(step2.subject)) || going.has(step2.namespace) && served.has(`${step2.subject.uid} ${step2.namespace}`);
}

// src/engine/observation.ts
var read = (of, rest) => ({ type: "read", of, name: "", scope: "", notBefore: 0, ...rest });
var readKey = ({ of, name, scope }) => `${of} ${name} ${scope}`;

// src/engine/finding.ts
var finding = (cause, namespace2, subject, facts, detail = "") => ({ type: "finding", cause, namespace: namespace2, subject, detail, ...facts });
var findingKey = ({ cause, subject, detail }) => `${cause} ${keyOf(subject)} ${detail}`;
var distinct = (findings) => [
  ...new Map(findings.map((one) => [findingKey(one), one])).values()
];
var isRemark = ({ cause }) => cause === "stranded" || cause === "crd-deleting";

// src/engine/release.ts
function passesByItself(found, { startedAt, skew }) {
  if (found.cause === "pod-grace") return !found.isOverdue;
  if (found.cause === "storage") return found.holders.every(({ pod }) => pod);
  if (found.cause !== "finalizer") return isRemark(found);
  return (found.judgement.object.deletedAt ?? Infinity) - skew > startedAt - CONTROLLER_DELAY_MS;
}
function willStop(object, state) {
  const { pod, deletedAt = Infinity, graceSeconds } = object;
  const node = pod?.node ? state.nodes.get(pod.node) : void 0;
  return deletedAt - state.skew + graceSeconds * 1e3 < state.deadline && !state.taken.has(stepKey("stop-pod", object)) && (!pod?.node || node !== void 0 && valueOr(node, "ready") === "ready");
}
function hasDyingBackend(state) {
  const isThere = ({ uid }) => !state.removed.has(uid);
  const webhooks = valueOr(state.webhooks, []).flatMap((one) => isThere(one) ? one.entries : []);
  const services = valueOr(state.apiServices, []).filter(isThere);
  return [
    ...webhooks.filter(({ failurePolicy }) => failurePolicy !== "Ignore").map(backendOf),
    ...services.map(({ spec }) => spec.service.namespace)
  ].some((name) => isBackendGoing(state.namespaces.get(name ?? "")));
}
var isOwed = (step2, { state, now }) => isServerDryRun(step2) ? !state.attempts.has(step2.key) && (step2.notBefore ?? 0) <= now : step2.purpose !== "wake";
var isUnheld = ({ ns, judgements }, state) => ns.namespace !== void 0 && isTerminating(ns) && isLeftToController(ns.namespace) && ns.inspectedAt !== void 0 && ns.unconfirmed.size === 0 && judgements.every(({ verdict }) => verdict === "built-in") && ns.objects.values().every((object) => !object.pod || willStop(object, state));
function releasable(situation, steps, findings) {
  const { state, present, outside: outside2 } = situation;
  const { policy, closedAt } = state;
  if (policy.wait !== false || policy.dryRun || closedAt !== void 0) return [];
  if (!outside2.isDecided || hasDyingBackend(state)) return [];
  const isRefusedDryRun = ({ step: step2, failure }) => isServerDryRun(step2) && refusersIn(failure?.message ?? "").length > 0 && find(state, step2.subject) !== void 0;
  const busy = /* @__PURE__ */ new Set([
    ...state.attempts.values().flatMap((attempt) => isRefusedDryRun(attempt) ? [attempt.step.namespace] : []),
    ...steps.filter((step2) => isOwed(step2, situation)).map(({ namespace: namespace2 }) => namespace2),
    ...state.writing.values().map(({ step: step2 }) => step2.namespace),
    ...findings.filter((found) => !passesByItself(found, state)).map(({ namespace: namespace2 }) => namespace2)
  ]);
  return present.filter((one) => !busy.has(one.name) && isUnheld(one, state)).map(({ name }) => name);
}

// src/cluster/resources/conditions.ts
function raised(namespace2, type) {
  const condition = namespace2?.conditions.find((one) => one.type === type && one.status === "True");
  return condition && (condition.message ?? condition.reason ?? type);
}
var contentFailure = (namespace2) => raised(namespace2, "NamespaceDeletionContentFailure");
var discoveryFailure = (namespace2) => raised(namespace2, "NamespaceDeletionDiscoveryFailure") ?? raised(namespace2, "NamespaceDeletionGroupVersionParsingFailure");
function resourcesRemaining(namespace2) {
  const message = raised(namespace2, "NamespaceContentRemaining") ?? "";
  return [...message.matchAll(/(\S+?)\.? has \d+ resource instances/g)].map(([, kind = ""]) => kind);
}

// src/finalizers/words.ts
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
  "domain",
  "external",
  "leader",
  "election"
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

// src/finalizers/signals/field-manager.ts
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
var NAMINGS = ["command", "image", "name"];
function exactMatches({ name, images, commands }, question) {
  const managers = programManagers(question).map(squash);
  const names = { command: commands, image: images, name: [name] };
  return new Set(NAMINGS.filter((naming) => names[naming].some((one) => managers.includes(squash(basenameOf(one))))));
}
function managerSignals(candidate, question) {
  const { name, workload } = candidate;
  const holdsName = (manager2) => wordsOf(name).length > 0 && `-${manager2.toLowerCase()}-`.includes(`-${name}-`);
  const manager = managerAmong(namesOf(candidate), question) ?? tellingManagers(question).find(holdsName);
  if (manager) return [{ source: "field-manager", confidence: CONFIDENCE.named, manager }];
  const framework = isAddedByFramework(question) && question.managers.find((one) => workload?.commands.map(basenameOf).includes(one));
  if (!framework || !isBuiltInGroup(question.resource.group)) return [];
  return [{ source: "field-manager", confidence: CONFIDENCE.fallback, manager: framework }];
}

// src/finalizers/evidence.ts
var sourceKey = ({ source, scope }) => `${source} ${scope}`;
function readingOf(evidence, source, scope = "") {
  const reading = evidence.get(sourceKey({ source, scope }));
  if (!reading) return { value: void 0, askedAt: 0, at: 0 };
  return { value: reading.result.ok ? reading.result.value : void 0, askedAt: reading.askedAt, at: reading.at };
}
function evidenceReadOf(evidence, ref) {
  const reading = evidence.get(sourceKey(ref));
  return { ...ref, at: reading?.at, failure: reading?.result.ok === false ? reading.result.failure : void 0 };
}

// src/finalizers/signals/catalogue.ts
function isUsualName(names, { entry }) {
  const globs = (entry?.owners ?? []).flatMap((owner) => [owner, `*-${owner}`]);
  return names.some((name) => matchesAnyGlob(name, globs));
}
function catalogueSignals({ name, workload }, question) {
  const confidence = isUsualName([name], question) ? CONFIDENCE.named : isUsualName(workload?.labels ?? [], question) && CONFIDENCE.particular;
  return confidence ? [{ source: "catalogue", confidence }] : [];
}
function controlPlaneOperators({ entry }) {
  if (!entry?.hasNoPod) return [];
  const who = whoIs("ControlPlane", void 0, "");
  const signal = { source: "catalogue", confidence: CONFIDENCE.named };
  return [{ ...who, grants: [], state: "unseen", facts: { is: "no-pod" }, signals: [signal] }];
}

// src/finalizers/signals/rights.ts
var FRAMEWORK2 = /^(kopf\.zalando\.org|helm\.sdk\.operatorframework\.io|.*javaoperatorsdk\.io)$/;
var projectDomainOf = (finalizer2) => FRAMEWORK2.test(domainOf(finalizer2)) ? "" : domainOf(finalizer2);
var isRelated = (group, domain) => !isBuiltInGroup(group) && domain.includes(".") && (isWithin(domain, group) || isWithin(group, domain));
function areSiblings(group, domain) {
  const parent = domain.replace(/^[^.]*\./, "");
  return parent.includes(".") && wordsOf(parent).length > 0 && isWithin(group, parent);
}
function linkByRights(grant, { resource, finalizer: finalizer2 }) {
  const domain = projectDomainOf(finalizer2);
  const groups = writableGroups(grant).filter((group) => group !== resource.group);
  const isKindsDomain = isRelated(resource.group, domain);
  const above = groups.find((group) => isRelated(group, domain) && isWithin(domain, group));
  if (above) return { confidence: isKindsDomain ? CONFIDENCE.shared : CONFIDENCE.particular, on: "group", name: above };
  const below = groups.find((group) => isRelated(group, domain));
  if (below) return { confidence: CONFIDENCE.shared, on: "group", name: below };
  if (namesKind(grant, resource) && !isBuiltInGroup(resource.group)) {
    return { confidence: isKindsDomain ? CONFIDENCE.shared : CONFIDENCE.fallback, on: "kind", name: resource.name };
  }
  const isAkin = (group) => isBuiltInGroup(resource.group) && wordsOf(domainOf(finalizer2)).some(
    (word) => !wordsOf(resource.name).includes(word) && !/\d/.test(word) && wordsOf(group).includes(word)
  );
  const beside = groups.find((group) => areSiblings(group, domain) || isAkin(group));
  return beside ? { confidence: CONFIDENCE.fallback, on: "group", name: beside } : void 0;
}
function rightsSignals({ grants, workload }, question, { job }) {
  return grants.flatMap((grant) => {
    const { binding } = grant;
    const link = linkByRights(grant, question);
    const signals = link ? [{ source: "rights", binding, ...link }] : [];
    const isJobsAdministrator = workload && job.has(workload.namespace) && isBlanket(grant, question.resource);
    if (isJobsAdministrator)
      signals.push({ source: "rights", binding, on: "everything-in-job", confidence: CONFIDENCE.shared });
    return signals;
  });
}

// src/finalizers/signals/names.ts
function finalizerWords({ finalizer: finalizer2 }) {
  const domain = projectDomainOf(finalizer2);
  const site = domain.split(".").slice(-2).join(".");
  return domain ? [...wordsOf(finalizer2), ...wordsOf(site).length > 0 ? [squash(site)] : []] : [];
}
var resembles = (names, question) => hasAnyWord(names, [
  ...finalizerWords(question),
  ...isBuiltInGroup(question.resource.group) ? [] : wordsOf(question.resource.name)
]);
function resemblesDomain(names, { finalizer: finalizer2, resource }) {
  const ofKind = wordsOf(resource.name);
  return hasAnyWord(
    names,
    wordsOf(projectDomainOf(finalizer2)).filter((word) => !ofKind.includes(word) && !/\d/.test(word))
  );
}
function nameSignals(candidate, question) {
  const names = namesOf(candidate);
  const { grants } = candidate;
  const broad = grants.find((grant2) => isBlanket(grant2, question.resource) || linkByRights(grant2, question));
  const grant = broad ?? grants.find((one) => mayWrite(one, question.resource));
  if (!grant || !(broad ? resembles : resemblesDomain)(names, question)) return [];
  const confidence = hasAnyWord(names, finalizerWords(question)) ? CONFIDENCE.particular : CONFIDENCE.shared;
  return [{ source: "names", confidence, binding: grant.binding }];
}

// src/finalizers/signals/lease.ts
function leaseConfidence({ name }, question) {
  const domain = projectDomainOf(question.finalizer);
  const dashed = (text) => `-${text.replaceAll(".", "-")}-`;
  if (domain.includes(".") && dashed(name).includes(dashed(domain))) return CONFIDENCE.particular;
  if (managerAmong([name], question) || isUsualName([name], question)) return CONFIDENCE.particular;
  const project = domain.split(".").slice(-2).join(".");
  const isProjects = wordsOf(project).length > 0 && project.includes(".") && dashed(name).includes(dashed(project));
  if (isProjects && wordsOf(question.resource.plural).some((word) => wordsOf(name).includes(word)))
    return CONFIDENCE.particular;
  const parent = name.replace(/^[0-9a-f]{8}\./, "");
  const isAbove = (group) => parent.includes(".") && isWithin(group, parent);
  if (isAbove(domain)) return CONFIDENCE.shared;
  if (isAbove(question.resource.group) && hasAnyWord([question.resource.group], wordsOf(parent)))
    return CONFIDENCE.fallback;
  const isPlausible = !name.includes(".") || name.split(".").length > 2 && isWithin(domain, name.replace(/^[^.]*\./, ""));
  return isPlausible && resembles([name], question) ? CONFIDENCE.fallback : void 0;
}
var hostOf = ({ holder }) => holder.split("_")[0] ?? "";
function mayHaveHeld({ name }, lease) {
  const host = hostOf(lease);
  return host.startsWith(`${name}-`) && /^(\d+|([b-df-hj-np-tv-z2-9]{1,10}-)?[b-df-hj-np-tv-z2-9]{5})$/.test(host.slice(name.length + 1));
}
var isHeldBy = (workload, lease) => workload?.pods.some(({ name }) => name === hostOf(lease)) ?? false;
var lastRenewalOf = ({ renewedAt, renewalSeenAt = 0 }, { skew }) => Math.max(renewedAt - skew, renewalSeenAt);
function isFresh(lease, setting) {
  const { askedAt } = readingOf(setting.evidence, "leases");
  return lease.holder !== "" && askedAt <= lastRenewalOf(lease, setting) + lease.seconds * 1e3;
}
var leasesOf = ({ evidence }) => readingOf(evidence, "leases").value ?? [];
function leasesFor(question, setting) {
  return leasesOf(setting).flatMap((lease) => {
    const { namespace: namespace2, name } = lease;
    const confidence = leaseConfidence(lease, question);
    return confidence ? [{ lease, signal: { source: "lease", confidence, namespace: namespace2, name } }] : [];
  });
}
function leaseSignals({ workload }, pointing) {
  const held = pointing.filter(({ lease }) => workload && (isHeldBy(workload, lease) || mayHaveHeld(workload, lease)));
  return held.map(({ signal }) => signal);
}
function leaseOperator({ lease, signal }, setting) {
  const { at } = readingOf(setting.evidence, "leases");
  const aliveAt = Math.min(lastRenewalOf(lease, setting), at);
  return {
    ...whoIs("Lease", lease.namespace, lease.name),
    grants: [],
    state: isFresh(lease, setting) ? "live" : "lapsed",
    facts: { is: "lease", holder: lease.holder, ageSeconds: Math.round((at - aliveAt) / 1e3) },
    aliveAt,
    signals: [signal]
  };
}

// src/finalizers/bystanders.ts
var has = ({ signals }, ...sources) => signals.some(({ source, confidence }) => sources.includes(source) && confidence > CONFIDENCE.fallback);
var isNamed = ({ signals }, by) => signals.some(({ source, confidence }) => source === by && confidence === CONFIDENCE.named);
var isIdentified = (one) => has(one, "field-manager", "lease", "catalogue", "recorder");
var groupsOf = ({ grants }, read2) => grants.flatMap(read2);
var sharesImage = (a, b2) => a.workload?.images.some((image) => b2.workload?.images.includes(image)) ?? false;
var holdsALease = (one, setting) => leasesOf(setting).some((lease) => isHeldBy(one.workload, lease) && isFresh(lease, setting));
function ownGroups(one, { resource, finalizer: finalizer2 }) {
  const isThis = (group) => isRelated(group, resource.group) || isRelated(group, projectDomainOf(finalizer2));
  return groupsOf(one, controlledGroups).filter((group) => !isThis(group));
}
var onlyCreates = ({ grants }, { resource }) => !isBuiltInGroup(resource.group) && grants.some((grant) => namesKind(grant, resource) && mayCreate(grant, resource)) && !grants.some((grant) => mayControl(grant, resource));
var hasLeftLease = (one, others) => one.signals.some(
  (signal) => signal.source === "lease" && [one, ...others].some(
    ({ state, facts, name, namespace: namespace2 }) => state === "lapsed" && name === signal.name && namespace2 === signal.namespace && facts.is === "lease" && facts.ageSeconds * 1e3 > TAKEOVER_MS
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
  const controlsGroup = groupsOf(one, controlledGroups).some((group) => isRelated(group, question.resource.group));
  const isMereCreator = onlyCreates(one, question);
  if (one.signals.some((signal) => signal.source === "rights" && signal.confidence === CONFIDENCE.particular))
    return false;
  if (isMereCreator && !controlsGroup && !isLikeNamed && own.length > 0) return true;
  const isNamedForOwn = !isLikeNamed && hasAnyWord(namesOf(one), own.flatMap(wordsOf));
  const managerWords = tellingManagers(question).flatMap(wordsOf);
  const isAddedByAnother = hasAnyWord([question.resource.name, question.finalizer], managerWords) || hasAnyWord(managerWords, wordsOf(question.resource.name));
  if (isNamedForOwn && isAddedByAnother) return true;
  return others.some((other) => {
    if (other.kind === "Lease")
      return isNamedForOwn && holdsALease(one, setting) && has(other, "lease") && hasLeftLease(other, []);
    if (other.grants.length === 0 || sharesImage(one, other)) return false;
    if (isMereCreator && other.grants.some((grant) => mayControl(grant, question.resource) && namesKind(grant, question.resource))) {
      return !isLikeNamed || isIdentified(other) || has(other, "names");
    }
    const theirs = groupsOf(other, writableGroups);
    const isOtherProject = other.namespace !== one.namespace && own.some((group) => !theirs.includes(group));
    return isOtherProject && (isIdentified(other) || isNamedForOwn && has(other, "names"));
  });
}
function leadsAnother(one, { question, setting, others }) {
  const managerWords = tellingManagers(question).flatMap(wordsOf);
  const isTheirs = (lease) => lease.kind === "Lease" && hasLeftLease(lease, []) && hasAnyWord([lease.name], managerWords);
  const isUnlike = !hasAnyWord(namesOf(one), managerWords) && !has(one, "lease", "catalogue");
  return isUnlike && holdsALease(one, setting) && others.some(isTheirs);
}
function mayOwnBoth(one, question, other) {
  const [ours, theirs] = [question.managers, other.managers];
  if (ours.length > 0 && theirs.length > 0 && !ours.some((name) => theirs.includes(name))) return false;
  const [a, b2] = [domainOf(question.finalizer), domainOf(other.finalizer)];
  return confidenceOf(one) > CONFIDENCE.shared || isWithin(a, b2) || isWithin(b2, a);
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
  if (!account || account.namespace !== self.namespace || one.namespace !== self.namespace) return false;
  return one.workload?.account === account.name && !isIdentified(one) && !has(one, "names");
}
function isLeaseOfDeparted({ facts, aliveAt = 0 }, { setting, others }) {
  if (facts.is !== "lease" || facts.holder.split("_")[0] !== setting.self.host) return false;
  return others.some(
    (other) => other.kind === "Client" && other.state === "absent" && aliveAt <= (other.aliveAt ?? 0) + TIMESTAMP_RESOLUTION_MS
  );
}
function withoutBystanders({ question, operators }, rivals, setting) {
  const kept = new Set(operators);
  for (const isBystander of [isFellowRunner, isLeaseOfDeparted, isConsumer, leadsAnother, isSibling, isOutranked]) {
    for (const one of kept) {
      const others = [...kept].filter((other) => other !== one);
      if (isBystander(one, { question, setting, others, rivals })) kept.delete(one);
    }
  }
  return [...kept];
}

// src/finalizers/server.ts
var INCIDENTAL = /\.(\w*(ingress|route|config|template|backup|metrics|monitor|image|repositor|registry|storage|proxy|listener|plugin|env)\w*|s3|tls)\./i;
var CONNECTION = /(connection|context|binding|instance)s$/;
var LONGEST_CHAIN = 4;
function serverKindsOf({ resource, content }, { servers = [] }, resources) {
  const fields = (content?.references ?? []).map(
    ({ field }) => squash(field).replace(/selector|reference|ref|name/g, " ")
  );
  const stems = fields.flatMap((field) => field.split(" ")).filter((stem) => stem.length > 3);
  const isNamed2 = ({ group, plural, name }) => group === resource.group && name !== resource.name && stems.some((stem) => plural.includes(stem.replace(/y$/, "")));
  return resources.filter((one) => servers.includes(one.name) || isNamed2(one));
}
function locateAddress(address, ns, job) {
  const { path, value } = address;
  if (!path.startsWith("spec.") || INCIDENTAL.test(path)) return [];
  const host = URL.parse(`x://${value.replace(/^[\w:+-]+:\/\//, "").split(",")[0]}`)?.hostname.toLowerCase().replace(/^\[|\]$|\.$/g, "");
  if (!host || !/^[\w.:-]+$/.test(host) || /^(localhost|127\..*|0\.0\.0\.0|::1?)$/.test(host)) return [];
  if (isIP(host)) return [{ isInside: false, address }];
  const labels = host.split(".");
  if (labels.length === 1) return job.has(ns) ? [{ isInside: true, address }] : [];
  const namespace2 = labels.includes("svc") ? labels[labels.indexOf("svc") - 1] : labels.length === 2 ? labels[1] : void 0;
  return [{ isInside: job.has(namespace2 ?? ""), address }];
}
function referentsOf(object, content, servers) {
  const isNear = (server, namespace2 = object.namespace) => !server.namespace || server.namespace === namespace2;
  const fits = (server, { name, namespace: namespace2, matchLabels }) => matchLabels ? (content.isCrossNamespace || isNear(server)) && Object.entries(matchLabels).every(([key, value]) => server.content?.labels[key] === value) : server.name === name && isNear(server, namespace2) || `${server.namespace}/${server.name}` === name;
  const labelled = Object.entries(content.labels).flatMap(
    ([key, name]) => /\/cluster$/.test(key) ? [{ field: key, name }] : []
  );
  const references = [...content.references, ...labelled];
  return servers.filter((server) => server.uid !== object.uid && references.some((one) => fits(server, one)));
}
function locateAll(object, servers, job, depth) {
  const { content, namespace: namespace2, name, resource } = object;
  if (!content || depth > LONGEST_CHAIN) return [];
  const addresses = content.addresses.flatMap((address) => locateAddress(address, namespace2, job));
  const isServer = depth > 0;
  if (isServer && addresses.length > 0) return addresses;
  const server = { kind: resource.name, namespace: namespace2, name };
  if (isServer && (content.isExternal || resource.plural.startsWith("external"))) return [{ isInside: false, server }];
  const referred = referentsOf(object, content, servers).flatMap((one) => locateAll(one, servers, job, depth + 1));
  if (referred.length > 0) return referred;
  const abroad = content.references.flatMap(
    ({ field, name: name2 = "", namespace: namespace3 }) => namespace3 && !job.has(namespace3) ? [{ isInside: false, server: { kind: field.split(" ")[0] ?? "", namespace: namespace3, name: name2 } }] : []
  );
  if (!isServer) return [...abroad, ...addresses];
  const isInside = job.has(namespace2);
  return isInside && CONNECTION.test(resource.plural) ? [] : [{ isInside, server }];
}
function locateServer(object, servers, job) {
  const all = locateAll(object, servers, job, 0);
  return all.find(({ isInside }) => !isInside) ?? all[0];
}

// src/finalizers/cost.ts
function isInstalledOutside(operators, job) {
  const isInside = ({ kind, namespace: namespace2 = "" }) => kind === "Client" || job.has(namespace2);
  return operators.some(({ grants, namespace: namespace2 }) => grants.length > 0 && namespace2) && !operators.some(isInside);
}
function guardOf(object, entry, location, operators, job) {
  const { content } = object;
  if (entry?.risk === "none") return void 0;
  if (entry?.risk === "external" || entry?.risk === "depends" && !location?.isInside) return { by: "catalogue" };
  if (location?.isInside === false) return { by: "server", location };
  const [[cloudId], [id]] = [content?.cloudIds ?? [], content?.ids ?? []];
  if (cloudId) return { by: "cloud-id", field: cloudId };
  if (content?.destroySwitch && !(location ?? locateServer(object, [], job))?.isInside)
    return { by: "destroy-switch", field: content.destroySwitch };
  if (location?.isInside || !isInstalledOutside(operators, job)) return void 0;
  if (content?.deletionPolicy) return { by: "deletion-policy", field: content.deletionPolicy };
  return id && { by: "outside-id", field: id };
}

// src/finalizers/signals/recorder.ts
function standingOf(client, at, { graceMs, startedAt }) {
  const { isWatching, hasWatched, lastSeenAt, leftAt } = client;
  const seen = { facts: { is: "client", isWatching, lastSeenAt }, aliveAt: lastSeenAt };
  if (isWatching) return { ...seen, state: "live" };
  if (leftAt !== void 0)
    return hasWatched ? { ...seen, state: "absent", provenAt: leftAt + RECONNECT_MS } : void 0;
  const patience = hasWatched || lastSeenAt > startedAt ? WATCH_BACK_OFF_MS : Math.max(graceMs, RECONNECT_MS);
  if (at < lastSeenAt + patience) return { ...seen, state: "live" };
  return hasWatched ? { ...seen, state: "idle" } : void 0;
}
var isOperatorsName = (manager) => /^kopf$|(manager|operator|controller)$/i.test(manager);
var programOf = (agent) => agent.toLowerCase().replace(/^main$/, "manager");
function successorsOf({ resource, namespace: namespace2, finalizer: finalizer2, managers }, adders, all) {
  const recorded = new Set(adders.flatMap(({ agent }) => agent ?? []));
  const programs = new Set(
    [...recorded, ...[...managers, finalizer2.split(".", 1)[0] ?? ""].filter(isOperatorsName)].map(programOf)
  );
  return all.filter(
    ({ kind, agent }) => kind ? kind === resource.name && (programs.size === 0 || programs.has(programOf(agent))) : recorded.has(agent)
  ).filter((one) => (one.namespace ?? namespace2) === namespace2).map((one) => ({
    ...one,
    ...{ kind: resource.name, finalizer: finalizer2, isWatching: one.kind !== void 0, hasWatched: true },
    // A standby may never get to lead, so its time runs from when the leader was last seen.
    lastSeenAt: one.kind ? one.lastSeenAt : Math.min(one.lastSeenAt, Math.max(...adders.map((adder) => adder.lastSeenAt)))
  }));
}
function recordedOperators(question, setting) {
  const { resource, finalizer: finalizer2, namespace: namespace2 } = question;
  const { value, at } = readingOf(setting.evidence, "recorder");
  const clients = (value?.clients ?? []).filter(
    (one) => one.kind === resource.name && one.finalizer === finalizer2 && (one.namespace ?? namespace2) === namespace2
  );
  const signals = [{ source: "recorder", confidence: CONFIDENCE.named }];
  const operatorOf2 = (name, standing) => ({
    ...whoIs("Client", void 0, name),
    ...standing,
    grants: [],
    signals
  });
  const known = [...clients, ...successorsOf(question, clients, value?.successors ?? [])].flatMap((client, index) => {
    const standing = standingOf(client, at, setting);
    return standing ? [{ ...operatorOf2(client.name, standing), id: `Client ${index}/${client.name}` }] : [];
  });
  for (const name of new Set(value?.connected))
    known.push(operatorOf2(name, { state: "live", facts: { is: "connected" } }));
  if (value?.isComplete === false)
    known.push(operatorOf2("that the recorder lost count of", { state: "unseen", facts: { is: "remote" } }));
  return known;
}

// src/finalizers/pod-health.ts
var CANNOT_START = /BackOff|Err|Invalid|OOMKilled|CannotRun/;
var SIDECAR = /^((kube-rbac|istio|linkerd|cloud-sql|oauth2?)-proxy|envoy|daprd|(vault|jaeger|datadog)-agent|fluent(d|-?bit)|filebeat|promtail|otc-container)$/;
var SHORT_BACK_OFF_MS = 4 * FIRST_BACK_OFF_MS;
var isFailing = ({ reason }) => CANNOT_START.test(reason ?? "");
function findFailing(containers, workers) {
  if (workers.some(({ reason }) => reason === void 0)) return void 0;
  if (workers.length > 0 && workers.every(isFailing)) return workers[0];
  const isHeldUp = workers.every(({ reason }) => reason === "PodInitializing");
  return isHeldUp ? containers.find((one) => one.isInit && isFailing(one)) : void 0;
}
function estimateBackOff({ restarts, lastWaitMs = Infinity }, ranMs) {
  if (ranMs > BACK_OFF_RESET_MS) return FIRST_BACK_OFF_MS;
  const byCount = Math.min(FIRST_BACK_OFF_MS * 2 ** Math.max(restarts - 1, 0), LONGEST_BACK_OFF_MS);
  return Math.min(byCount, Math.max(2 * lastWaitMs, SHORT_BACK_OFF_MS));
}
function restartOf(container, skew) {
  if (!container.lastRun) return void 0;
  const { startedAt, endedAt } = container.lastRun;
  const backOffMs = container.backOffMs ?? estimateBackOff(container, endedAt - startedAt);
  return { lastAt: startedAt - skew, nextAt: endedAt - skew + backOffMs };
}
function podStanding(pod, now, skew) {
  const serverNow = now + skew;
  const workers = pod.containers.filter(({ isInit, name }) => !isInit && !SIDECAR.test(name));
  const standing = (state, health, container = workers[0]) => ({
    state,
    facts: { is: "pod", pod: pod.name, container: container?.name, health }
  });
  if (pod.isNodeUnready) return standing("live", { is: "node-not-ready", node: pod.node });
  if (pod.deletedAt !== void 0 && serverNow > pod.deletedAt + (pod.graceSeconds + 2) * 1e3) {
    return standing("absent", { is: "stopped" });
  }
  if (pod.ready) return standing("live", { is: pod.deletedAt === void 0 ? "ready" : "stopping" });
  if (pod.unschedulable) return standing("broken", { is: "unschedulable", message: pod.unschedulable });
  const failing = findFailing(pod.containers, workers);
  if (failing) {
    const restart = pod.deletedAt === void 0 ? restartOf(failing, skew) : void 0;
    return { ...standing("broken", { is: "cannot-run", container: failing }, failing), restart };
  }
  if (pod.phase === "Pending" && serverNow > pod.createdAt + LONGEST_START_MS) {
    return standing("broken", { is: "pending-too-long" });
  }
  return standing("live", { is: pod.phase === "Pending" ? "starting" : "running" });
}

// src/finalizers/writers.ts
var holderKey = ({ account, user }) => account ? `${account.namespace}/${account.name}` : `${user}`;
var derived = /* @__PURE__ */ new WeakMap();
var NONE = [];
function clusterGrants(evidence) {
  const bindings = readingOf(evidence, "clusterrolebindings").value ?? NONE;
  const roles = readingOf(evidence, "clusterroles").value ?? NONE;
  let known = derived.get(bindings);
  if (known?.roles !== roles) {
    known = { roles, byHolder: Map.groupBy(grantsFrom(bindings, roles), holderKey), writers: /* @__PURE__ */ new Map() };
    derived.set(bindings, known);
  }
  return known;
}
function writersOf(cluster, resource) {
  const holders = cluster.writers.get(resource.name) ?? [...cluster.byHolder].flatMap(([key, grants]) => grants.some((grant) => mayWrite(grant, resource)) ? [key] : []);
  cluster.writers.set(resource.name, holders);
  return holders;
}
var clusterWideGrants = (evidence) => clusterGrants(evidence).byHolder;
function grantsOfWriters({ resource, namespace: namespace2 }, { evidence }) {
  const cluster = clusterGrants(evidence);
  const bindings = namespace2 && readingOf(evidence, "rolebindings", namespace2).value || [];
  const localRoles = readingOf(evidence, "roles", namespace2).value ?? [];
  const local = bindings.length > 0 ? grantsFrom(bindings, [...cluster.roles, ...localRoles]) : [];
  const holders = /* @__PURE__ */ new Set([
    ...writersOf(cluster, resource),
    ...local.filter((grant) => mayWrite(grant, resource)).map(holderKey)
  ]);
  return [...holders].map((key) => [
    ...cluster.byHolder.get(key) ?? [],
    ...local.filter((one) => holderKey(one) === key)
  ]);
}
var runsAs2 = ({ account }, workload) => [workload.namespace, "*"].includes(account?.namespace ?? "") && [workload.account, "*"].includes(account?.name ?? "");
function standingOf2(workload, { evidence, skew, terminating }) {
  const { askedAt, at } = readingOf(evidence, "workloads", workload.namespace);
  const pods = workload.pods.map((pod) => podStanding(pod, askedAt, skew));
  const live = pods.find(({ state }) => state === "live");
  if (live) return { ...live, aliveAt: at };
  const [broken] = pods.filter(({ state }) => state === "broken").sort((a, b2) => (a.restart?.nextAt ?? Number.MAX_VALUE) - (b2.restart?.nextAt ?? Number.MAX_VALUE));
  if (broken && workload.replicas > 0) return broken;
  if (workload.replicas === 0) return { state: "absent", facts: { is: "scaled-to-zero" } };
  if (workload.kind === "Pod") return { state: "absent", facts: { is: "deleted" } };
  const { account, namespace: namespace2, failure } = workload;
  if (readingOf(evidence, "serviceaccounts", namespace2).value?.includes(account) === false) {
    return { state: "absent", facts: { is: "account-deleted", account } };
  }
  if (terminating.has(namespace2)) return { state: "absent", facts: { is: "namespace-deleted" } };
  if (failure) return { state: "broken", facts: { is: "cannot-create-pods", message: failure } };
  return { state: "live", facts: { is: "about-to-start" }, aliveAt: at };
}
function findWriters(writers, places, setting) {
  const { evidence, self } = setting;
  const all = writers.flat();
  const workloads = [...places].flatMap((place) => readingOf(evidence, "workloads", place).value ?? []);
  const running = workloads.flatMap((workload) => {
    const { kind, namespace: namespace2, name, pods } = workload;
    const grants = all.filter((grant) => runsAs2(grant, workload));
    if (grants.length === 0 || namespace2 === self.namespace && pods.some((pod) => pod.name === self.host)) return [];
    return [{ ...whoIs(kind, namespace2, name), grants, workload, ...standingOf2(workload, setting) }];
  });
  const own = accountOf(self.user);
  const others = writers.flatMap((grants) => {
    const [grant] = grants;
    if (!grant || grant.user === self.user) return [];
    if (!grant.account)
      return [{ ...whoIs("User", void 0, grant.user ?? ""), grants, state: "unseen", facts: { is: "remote" } }];
    const { namespace: namespace2, name } = grant.account;
    const accounts = places.has(namespace2) && readingOf(evidence, "workloads", namespace2).value && readingOf(evidence, "serviceaccounts", namespace2).value;
    const isOurs = own?.namespace === namespace2 && own.name === name;
    if (!accounts || name === "*" || isOurs || workloads.some((workload) => runsAs2(grant, workload))) return [];
    const standing = accounts.includes(name) ? { state: "idle", facts: { is: "unused" } } : { state: "absent", facts: { is: "deleted" } };
    return [{ ...whoIs("ServiceAccount", namespace2, name), grants, ...standing }];
  });
  return [...running, ...others];
}

// src/finalizers/inquiry.ts
var eventsNamespace = (namespace2) => namespace2 || "default";
function findPlaces(question, writers, leases, setting) {
  const { resource } = question;
  const places = /* @__PURE__ */ new Set();
  const unsure = /* @__PURE__ */ new Set();
  const isNamed2 = (names) => Boolean(managerAmong(names, question)) || isUsualName(names, question) || resemblesDomain(names, question);
  for (const grant of writers.flat()) {
    if (!grant.account) continue;
    const { namespace: namespace2, name } = grant.account;
    const isLikely = linkByRights(grant, question) || isBlanket(grant, resource) || isNamed2([name]) || isAddedByFramework(question);
    (isLikely && namespace2 !== "*" ? places : unsure).add(namespace2);
  }
  if (unsure.has("*")) for (const namespace2 of setting.job) places.add(namespace2);
  const held = leases.map(({ lease }) => lease).filter((lease) => isFresh(lease, setting));
  for (const { namespace: namespace2 } of held) places.add(namespace2);
  const isFound = (lease) => readingOf(setting.evidence, "workloads", lease.namespace).value?.some((one) => isHeldBy(one, lease)) ?? true;
  const strays = held.filter((lease) => !isFound(lease));
  const needsNames = strays.length > 0 || unsure.values().some((namespace2) => !places.has(namespace2));
  for (const named of needsNames && readingOf(setting.evidence, "workload-names").value || []) {
    const isPossible = unsure.has(named.namespace) || unsure.has("*");
    const isLike = isPossible && (isNamed2(namesOf(named)) || unsure.has("*") && resembles(namesOf(named), question));
    if (isLike || strays.some((lease) => mayHaveHeld(named, lease))) places.add(named.namespace);
  }
  return { places, needsNames };
}
function withSignals(candidate, question, leases, setting) {
  const byName = candidate.kind === "User" ? [] : [managerSignals, catalogueSignals, nameSignals];
  const [first, ...rest] = [
    ...byName.flatMap((signalsOf) => signalsOf(candidate, question)),
    ...leaseSignals(candidate, leases),
    ...rightsSignals(candidate, question, setting)
  ].sort((a, b2) => b2.confidence - a.confidence);
  return first ? [{ ...candidate, signals: [first, ...rest] }] : [];
}
function inquire(question, setting) {
  const { evidence, mayHaveBindings, hasRecorder } = setting;
  const { resource, namespace: namespace2 } = question;
  const writers = grantsOfWriters(question, setting);
  const leases = leasesFor(question, setting);
  const { places, needsNames } = findPlaces(question, writers, leases, setting);
  const workloads = [...places].flatMap((place) => readingOf(evidence, "workloads", place).value ?? []);
  const unclaimed = leases.filter(
    ({ lease }) => !isFresh(lease, setting) || !workloads.some((workload) => isHeldBy(workload, lease))
  );
  const within = (scope, ...sources2) => sources2.flatMap((source) => source ? [{ source, scope }] : []);
  const sources = [
    ...within("", "clusterrolebindings", "clusterroles", "leases"),
    ...within("", needsNames && "workload-names", hasRecorder && "recorder"),
    ...within(namespace2, mayHaveBindings && "rolebindings", mayHaveBindings && "roles"),
    // Events on built-in kinds come from all manner of built-in controllers.
    ...within(eventsNamespace(namespace2), !isBuiltInGroup(resource.group) && "events"),
    ...[...places].flatMap((place) => within(place, "workloads", "serviceaccounts"))
  ];
  return {
    question,
    operators: [
      ...recordedOperators(question, setting),
      ...findWriters(writers, places, setting).flatMap((one) => withSignals(one, question, leases, setting)),
      ...unclaimed.map((one) => leaseOperator(one, setting)),
      ...controlPlaneOperators(question)
    ],
    evidenceReads: sources.map((ref) => evidenceReadOf(evidence, ref))
  };
}

// src/finalizers/signals/activity.ts
var BYSTANDER = /^(kube-teardown|kube-controller-manager|kube-scheduler|kube-apiserver|kubelet|k3s|garbage-collector.*)$/;
function lastActivity({ deletedAt = Infinity }, finalizer2, history, events, { now, skew }) {
  const own = history.managers.get(finalizer2) ?? [];
  const isOthers = (name) => !own.includes(name) && history.managers.values().some((managers) => managers.includes(name));
  const all = [
    ...[...history.writes].map(([by, at]) => ({ by, at })),
    ...events.filter(({ at }) => at > deletedAt).map(({ source, reason, at }) => ({
      by: source,
      event: reason,
      at: Math.min(at + TIMESTAMP_RESOLUTION_MS - skew, now)
    }))
  ];
  return all.filter(({ by }) => !BYSTANDER.test(by) && !isOthers(by)).sort((a, b2) => b2.at - a.at)[0];
}

// src/finalizers/verdict.ts
var any = ({ operators }, ...states) => operators.some(({ state }) => states.includes(state));
function isProof({ state, kind, name, grants, signals }, question) {
  if (state !== "absent") return false;
  if (kind === "Client") return true;
  if (isAuxiliary(name) && signals.every(({ source }) => source === "rights" || source === "names")) return false;
  const writing = grants.filter((grant) => !grant.isUserFacing && mayWrite(grant, question.resource));
  const isSpecific = writing.some((grant) => namesKind(grant, question.resource));
  return writing.length > 0 && signals.some((signal) => {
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
  ["built-in", ({ question }) => question.entry?.risk === "built-in"],
  ["guarded", ({ guard }) => guard?.by === "catalogue"],
  ["live", (facts) => facts.isActive || any(facts, "live")],
  ["guarded", ({ guard }) => guard !== void 0],
  ["unknown", (facts) => facts.isUnread || any(facts, "unseen")],
  ["gone", isGone]
];
var verdictOn = (facts) => TABLE.find(([, fits]) => fits(facts))?.[0] ?? "silent";

// src/finalizers/judge.ts
var isHeard = ({ evidenceReads }) => evidenceReads.every(({ at }) => at !== void 0);
var gapsOf = ({ evidenceReads }) => evidenceReads.filter(({ failure }) => failure);
function wishFor(finalizer2, isProtected, setting) {
  if (finalizer2 === "kubernetes" || keptBy(finalizer2, setting.keepFinalizers)) return "keep";
  const isNamed2 = isProtected ? setting.stripFinalizers.includes(finalizer2) : matchesAnyGlob(finalizer2, setting.stripFinalizers);
  return isNamed2 ? "strip" : void 0;
}
function nextStartOver({ restart }, since, drainEndsAt) {
  if (!restart || restart.lastAt > since || restart.nextAt > drainEndsAt) return 0;
  return Math.min(restart.nextAt + LATE_RESTART_MS, drainEndsAt);
}
function stripTime({ object, finalizer: finalizer2, verdict, wish, operators }, history, activity, { now, skew, graceMs, drainEndsAt }) {
  const at = (stripAt) => ({ stripAt, isLongStuck: false });
  const since = history?.deletingSince ?? now;
  if (wish === "keep") return at(void 0);
  if (verdict === "gone") return at(Math.max(since, ...operators.map(({ provenAt = 0 }) => provenAt)));
  if (verdict !== "silent") return at(wish === "strip" ? since + graceMs : void 0);
  const lastSign = Math.max(activity?.at ?? 0, history?.releasedAt ?? 0, history?.liveAt.get(finalizer2) ?? 0);
  const quietSince = Math.max(
    lastSign,
    (object.deletedAt ?? Infinity) + TIMESTAMP_RESOLUTION_MS - skew,
    ...operators.map(({ aliveAt = 0 }) => aliveAt)
  );
  const isRestarting = operators.some(({ state }) => state === "broken");
  if (!isRestarting && since > quietSince + Math.max(LONG_STUCK_MS, graceMs))
    return { stripAt: since, isLongStuck: true };
  if (wish === "strip") return at(since + graceMs);
  const starts = operators.map((operator) => nextStartOver(operator, since, drainEndsAt));
  return at(Math.max(Math.max(since, lastSign) + graceMs, ...starts));
}
var staysOnPurpose = ({ verdict, wish, stripAt }) => stripAt === void 0 && (verdict === "guarded" || wish === "keep" && verdict !== "built-in");
function holdTogether(ofOneObject) {
  const holder = ofOneObject.find(staysOnPurpose);
  if (!holder) return ofOneObject;
  return ofOneObject.map(
    (one) => one.stripAt === void 0 || one.wish === "strip" ? one : { ...one, stripAt: void 0, unattendedAt: one.stripAt, heldBy: holder.finalizer }
  );
}
function findServer(object, entry, setting) {
  const isAsked = entry?.risk === "server" || entry?.risk === "depends" && entry.servers;
  if (!entry || !isAsked) return { evidenceReads: [] };
  const resources = serverKindsOf(object, entry, setting.resources).map(({ name }) => name);
  const evidenceReads = resources.map((scope) => evidenceReadOf(setting.evidence, { source: "servers", scope }));
  const servers = resources.flatMap((resource) => readingOf(setting.evidence, "servers", resource).value ?? []);
  const isAllRead = evidenceReads.every(({ at, failure }) => at !== void 0 && !failure);
  return { evidenceReads, location: isAllRead ? locateServer(object, servers, setting.job) : void 0 };
}
function inquireInto(resource, finalizer2, managers, setting) {
  const { namespace: namespace2 } = setting;
  function ask(one) {
    const entry = lookUp(one, resource.name);
    const question = { finalizer: one, resource, namespace: namespace2, managers: managers.get(one) ?? [], entry };
    return entry?.risk === "built-in" ? { question, operators: [], evidenceReads: [] } : inquire(question, setting);
  }
  const inquiry = ask(finalizer2);
  if (inquiry.operators.length === 0) return inquiry;
  const rivals = [...managers.keys()].filter((other) => other !== finalizer2).map(ask);
  return { ...inquiry, operators: withoutBystanders(inquiry, rivals, setting) };
}
function judge(objects, histories, setting) {
  const inquiries = /* @__PURE__ */ new Map();
  const events = Map.groupBy(
    readingOf(setting.evidence, "events", eventsNamespace(setting.namespace)).value ?? [],
    ({ uid }) => uid
  );
  return objects.flatMap((object) => {
    const history = histories.get(keyOf(object));
    const managers = history?.managers ?? /* @__PURE__ */ new Map();
    const likeness = `${object.resource.name} ${[...managers].join(" ")}`;
    const judgements = object.finalizers.map((finalizer2) => {
      const key = `${finalizer2} ${likeness}`;
      const inquiry = inquiries.get(key) ?? inquireInto(object.resource, finalizer2, managers, setting);
      inquiries.set(key, inquiry);
      const { operators } = inquiry;
      const entry = entryFor(object, inquiry.question.entry);
      const question = entry === inquiry.question.entry ? inquiry.question : { ...inquiry.question, entry };
      const { location, evidenceReads: ofServer } = findServer(object, entry, setting);
      const evidenceReads = ofServer.length > 0 ? [...inquiry.evidenceReads, ...ofServer] : inquiry.evidenceReads;
      const isBuiltIn = entry?.risk === "built-in";
      const guard = isBuiltIn ? void 0 : guardOf(object, entry, location, operators, setting.job);
      const own = isBuiltInGroup(object.resource.group) ? [] : events.get(object.uid) ?? [];
      const last = history && object.deletedAt !== void 0 ? lastActivity(object, finalizer2, history, own, setting) : void 0;
      const activity = last && setting.now < last.at + setting.graceMs ? last : void 0;
      const isUnread = evidenceReads.some(({ at, failure }) => at === void 0 || failure);
      const facts = { question, guard, operators, isActive: activity !== void 0, isUnread };
      const verdict = verdictOn(facts);
      const wish = wishFor(finalizer2, isBuiltIn || guard !== void 0, setting);
      const judged = {
        object,
        finalizer: finalizer2,
        verdict,
        question,
        operators,
        evidenceReads,
        guard,
        location,
        activity,
        wish,
        graceMs: setting.graceMs
      };
      const judgement = Object.assign(judged, stripTime(judged, history, last, setting));
      const unguarded = staysOnPurpose(judgement) && verdictOn({ ...facts, guard: void 0 });
      if (unguarded === "gone" || unguarded === "silent" && !isCloudProviders(entry))
        judgement.unattendedAt = stripTime(
          { ...judged, verdict: unguarded, wish: void 0 },
          history,
          last,
          setting
        ).stripAt;
      return judgement;
    });
    return holdTogether(judgements);
  });
}

// src/engine/reads/pace.ts
var shortestGap = ({ open }) => Math.min(open.length * POLL_PER_NAMESPACE_MS, POLL_LATEST_MS);
var pollGap = (situation) => Math.min(
  Math.max((situation.now - situation.state.changedAt) / 80, POLL_SOONEST_MS, shortestGap(situation)),
  POLL_LATEST_MS
);
function rereadAt(reading, isInDoubt, changedAt = -1) {
  if (!reading || reading.askedAt < changedAt) return 0;
  return isInDoubt ? reading.at + REREAD_MS : Infinity;
}
var watchOf = (state, name, scope) => state.watches.get(readKey({ of: "watch", name, scope }));
function* whenWatchable({ state }, watch) {
  const last = state.watches.get(readKey(watch));
  if (state.policy.dryRun || state.closedAt !== void 0 || last?.failure && isDenied(last.failure)) return;
  yield { ...watch, notBefore: last ? last.at + REREAD_MS : 0 };
}

// src/engine/outside/byproducts.ts
var POD_LINEAGE = ["pods", "replicasets.apps", "jobs.batch"];
var jobsOf = ({ inventory }) => inventory.jobs.filter(({ isRunning, kept }) => !isRunning && !kept);
function sighted({ outside: outside2 }, ...resources) {
  return [...outside2.sightings.values()].flat().filter(({ resource }) => resources.includes(resource.name));
}
function workloadsOf({ outside: outside2 }, job) {
  return job.objects.flatMap(({ uid }) => outside2.objects.get(uid) ?? outside2.gone.get(uid) ?? []).filter(runsAs);
}
function templatesOf(state, job) {
  const { outside: outside2, namespaces } = state;
  return job.objects.flatMap((entry) => {
    const { resource, namespace: namespace2, uid } = entry;
    if (resource !== STATEFUL_SETS || namespaces.has(namespace2) || wasThereBefore(job.wasThere, entry)) return [];
    const claims = entry.claims ?? (outside2.objects.get(uid) ?? outside2.gone.get(uid))?.claims;
    return claims ? [{ namespace: namespace2, claims }] : [];
  });
}
function podsOf(state, job) {
  const pods = /* @__PURE__ */ new Map();
  const workloads = workloadsOf(state, job);
  const own = new Set(workloads.map(({ uid }) => uid));
  const objects = new Map([...sighted(state, ...POD_LINEAGE), ...workloads].map((one) => [one.uid, one]));
  for (const pod of objects.values().filter(({ resource }) => resource.name === "pods")) {
    const workload = [pod, ...ancestorsOf(pod, { objects })].findLast(({ uid }) => own.has(uid));
    if (workload) pods.set(pod.name, { workload: workload.uid });
  }
  for (const { name: namespace2 } of job.namespaces)
    for (const name of state.namespaces.get(namespace2)?.podNames ?? []) pods.set(name, { namespace: namespace2 });
  return pods;
}
function* byproductReads(state) {
  const { outside: outside2, namespaces } = state;
  function* list(kind, scope, round = 0) {
    const name = `${kind} ${round}`;
    const resource = findResource(state, kind);
    if (resource && !outside2.sightings.has(`${name} ${scope}`)) yield read("sightings", { name, scope, resource });
  }
  const isListed = !namespaces.values().some(isUnlisted);
  for (const job of jobsOf(state)) {
    const workloads = workloadsOf(state, job);
    const hadPods = workloads.length > 0 || job.namespaces.some(({ name }) => namespaces.get(name)?.podNames.size);
    if (hadPods && isListed && job.scope !== "namespaces") yield* list(LEASES, "");
    const leases = workloads.length > 0 ? sighted(state, LEASES).filter((lease) => isNewer(job, lease)) : [];
    for (const { name, namespace: namespace2 } of workloads) {
      if (leases.some(({ lease }) => lease?.holder.startsWith(name.slice(0, LONGEST_PREFIX))))
        for (const kind of POD_LINEAGE) yield* list(kind, namespace2);
    }
    for (const namespace2 of new Set(templatesOf(state, job).map((one) => one.namespace))) {
      const gone = workloads.filter((one) => one.claims && one.namespace === namespace2 && outside2.gone.has(one.uid));
      yield* list(CLAIMS, namespace2, gone.length);
    }
  }
}
function* findByproducts(state) {
  for (const job of jobsOf(state)) {
    const [pods, templates] = [podsOf(state, job), templatesOf(state, job)];
    for (const object of sighted(state, LEASES, CLAIMS).filter((one) => isNewer(job, one))) {
      const { lease, namespace: namespace2 } = object;
      if (lease) {
        const pod = podNamesIn(lease.holder).find((name) => pods.has(name));
        const home = pod && pods.get(pod);
        if (home && job.scope !== "namespaces")
          yield [object, { is: "lease", job, pod, home, pods, transitions: lease.transitions }];
      } else if (templates.some((one) => one.namespace === namespace2 && isMadeFrom(object, one.claims)))
        yield [object, { is: "claim", job }];
    }
  }
}

// src/engine/outside/view.ts
function operatorNamespaces({ outside: outside2 }) {
  const objects = [...outside2.objects.values()];
  const workloads = objects.some(({ binding }) => binding) ? objects.filter(runsAs) : [];
  return new Set(workloads.map(({ namespace: namespace2 }) => namespace2));
}
function grantsOf(state) {
  const { evidence } = state;
  const places = [...operatorNamespaces(state)];
  if (places.length === 0) return /* @__PURE__ */ new Map();
  const local = grantsFrom(
    places.flatMap((place) => readingOf(evidence, "rolebindings", place).value ?? []),
    [
      ...readingOf(evidence, "clusterroles").value ?? [],
      ...places.flatMap((place) => readingOf(evidence, "roles", place).value ?? [])
    ]
  );
  const all = [...clusterWideGrants(evidence).values(), local].flat();
  return Map.groupBy(all, ({ account }) => `${account?.namespace}/${account?.name}`);
}
function viewOf(state, judge2) {
  const { namespaces, outside: outside2, removed } = state;
  return {
    ours: namespaces,
    spared: state.spared,
    refused: new Set(namespaces.values().flatMap((ns) => isDeletionRefused(state, ns) ? [ns.ref.name] : [])),
    namespaces: valueOr(outside2.usage.get(queryKey(ALL_NAMESPACES)), void 0),
    objects: [...outside2.objects.values()],
    gone: [...outside2.gone.values()],
    backends: [...valueOr(state.webhooks, []), ...valueOr(state.apiServices, [])].filter(
      ({ uid }) => !removed.has(uid)
    ),
    byproducts: outside2.byproducts,
    volumes: valueOr(state.volumes, []),
    resources: resourcesIn(state),
    self: valueOr(state.self, void 0),
    usage: outside2.usage,
    grants: grantsOf(state),
    removed,
    judge: judge2,
    triedFor: (object) => state.attempts.get(stepKey("remove", object))?.step.reason,
    isGivenUp: (object) => isGivenUp(state, object)
  };
}

// src/engine/outside/reads.ts
var TRIES = 4;
var mayHaveReleased = (state, { namespaces, isRecorded }) => !isRecorded && namespaces.flatMap(({ name }) => state.namespaces.get(name) ?? []).some(({ releases, wasGoing }) => releases.size > 0 || wasGoing);
var isRetried = ({ failure, failures }) => failure !== void 0 && mayListLater(failure) && failures < TRIES;
function* owedReads(state) {
  const { outside: outside2, inventory, evidence } = state;
  const wide = inventory.jobs.filter(({ scope }) => scope !== "namespaces");
  const sources = [];
  const add = (scope, ...some) => sources.push(...some.map((source) => ({ source, scope })));
  if (wide.some(({ isRecorded, namespaces }) => !isRecorded && namespaces.length > 0))
    add("", "clusterrolebindings", "rolebindings");
  for (const place of operatorNamespaces(state)) {
    add("", "clusterrolebindings", "clusterroles");
    add(place, "rolebindings", "roles");
  }
  for (const ref of sources) if (!evidence.has(sourceKey(ref))) yield read("evidence", { name: ref.source, ...ref });
  if (state.apiServices && wide.some((job) => mayHaveReleased(state, job))) {
    for (const resource of resourcesIn(state)) {
      const isSearched = outside2.searches.has(resource.name) || ["events", "namespaces"].includes(resource.name);
      if (!isSearched && !isExtension(state, resource.group)) yield read("released", { name: resource.name, resource });
    }
  }
  yield* byproductReads(state);
  for (const collection of outside2.collections.values()) {
    if (collection.unread.size === 0 || collection.failure && !isRetried(collection)) continue;
    const notBefore = collection.failure ? collection.at + LIST_RETRY_MS * 4 ** collection.failures : 0;
    yield* namedRead(state, collection, [...collection.unread], notBefore);
  }
}
function* namedRead(state, collection, names, notBefore) {
  const { resource: name, namespace: scope } = collection;
  const resource = findResource(state, name);
  if (resource) yield read("named", { name, scope, notBefore, resource, names, hasContent: state.readWhole.has(name) });
}
function isOutsideRead(state) {
  const isClusterRead = state.discovery && state.webhooks && state.apiServices && state.self;
  const isAnyUnlisted = state.inventory.jobs.some(
    ({ scope, namespaces }) => scope !== "namespaces" && namespaces.some(({ name }) => isUnlisted(state.namespaces.get(name)))
  );
  const failure = failureIn(state.discovery);
  const isUndiscovered = failure && mayListLater(failure) && state.outside.collections.size > 0;
  return Boolean(isClusterRead) && !isAnyUnlisted && !isUndiscovered && owedReads(state).next().done === true;
}
function* readOutside(situation) {
  const { state, outside: outside2 } = situation;
  const { closedAt, policy } = state;
  if (closedAt === void 0) yield* owedReads(state);
  if (policy.dryRun) return;
  const { changes, collections } = state.outside;
  const followed = closedAt === void 0 ? outside2.deletions.filter(({ object }) => object.deletedAt !== void 0 || changes.has(object.uid)) : situation.selection.objects;
  for (const [key, some] of Map.groupBy(followed, ({ object }) => `${object.resource.name} ${object.namespace}`)) {
    const collection = collections.get(key);
    if (!collection || collection.askedAt >= (closedAt ?? Infinity)) continue;
    const gap = Math.max(pollGap(situation), 3 * (collection.at - collection.askedAt));
    const names = some.map(({ object }) => object.name);
    yield* namedRead(state, collection, names, closedAt === void 0 ? collection.at + gap : 0);
  }
}

// src/engine/situation.ts
var BINDINGS = "rolebindings.rbac.authorization.k8s.io";
function ownRefusal(state, { step: step2, failure, at, firstAt }) {
  const { subject, write, isDeleting: isDeleting2, isOnBehalf, isRoutine } = step2;
  if (isRoutine) return [];
  const current = find(state, subject);
  if (!isRefusal(failure) || !current && !step2.removes) return [];
  if (write.verb === "delete" && !isDeleting2 && current?.deletedAt !== void 0) return [];
  const refuser = refuserOf(failure);
  if (isOnBehalf && !(refuser.by === "webhook" && refuser.isUnreachable)) return [];
  const verb = write.verb === "delete" ? "delete" : "patch";
  return [{ ...refuser, subject, verb, message: failure.message, ...isOnBehalf && { lastedMs: at - firstAt } }];
}
function refusalsIn(state, ns, failed) {
  const ours = failed.flatMap((attempt) => ownRefusal(state, attempt)).filter(({ by }) => !state.policy.dryRun || by !== "rbac");
  const message = contentFailure(ns?.namespace);
  if (!ns || !message) return ours;
  const identity = (refuser) => `${refuser.by} ${"name" in refuser ? refuser.name : ""}`;
  const known = new Set(ours.map(identity));
  const named = refusersIn(message);
  const all = named.length === 0 && ours.length === 0 ? [{ by: "other" }] : named;
  const theirs = all.filter((refuser) => !known.has(identity(refuser)));
  return [...ours, ...theirs.map((refuser) => ({ ...refuser, subject: ns.ref, verb: "delete", message }))];
}
var drainEndOf = ({ startedAt, deadline }) => deadline - Math.min(RESERVE_MS, (deadline - startedAt) / 3);
function judgeAllAt(state, terminating, now) {
  const { skew, evidence, policy, inventory, startedAt } = state;
  return (objects, place) => {
    const held = objects.filter(({ finalizers }) => finalizers.length > 0);
    if (held.length === 0) return [];
    return judge(held, state.histories, {
      ...{ ...place, now, startedAt, skew, evidence, terminating },
      hasRecorder: inventory.recorders.length > 0,
      drainEndsAt: drainEndOf(state),
      resources: resourcesIn(state),
      self: { user: valueOr(state.self, void 0)?.user ?? "", ...state.host },
      graceMs: Math.max(policy.graceMs, place.graceMs ?? 0),
      stripFinalizers: policy.stripFinalizers,
      keepFinalizers: [...policy.keepFinalizers, ...place.keepFinalizers ?? []]
    });
  };
}
function judgeIn({ target, objects, listings, namespace: namespace2, fullListAt }, judgeAll) {
  const { name, siblings, graceMs, keepFinalizers } = target;
  const hasBindings = Boolean(listings.get(BINDINGS)?.failure) || objects.values().some(({ resource }) => resource.name === BINDINGS);
  const mayHaveBindings = fullListAt === void 0 || hasBindings;
  const place = { namespace: name, job: siblings, mayHaveBindings, graceMs, keepFinalizers };
  return judgeAll([...objects.values(), ...namespace2 ? [namespace2] : []], place);
}
function judgeOutside(objects, owner, judgeAll) {
  const { namespaces, others, graceMs, keepFinalizers } = owner;
  const job = new Set(objects.length > 0 ? [...namespaces.map(({ name }) => name), ...others] : []);
  return [...Map.groupBy(objects, ({ namespace: namespace2 }) => namespace2)].flatMap(
    ([namespace2, some]) => judgeAll(some, { namespace: namespace2, job, mayHaveBindings: namespace2 !== "", graceMs, keepFinalizers })
  );
}
function assessOutside(state, { objects, backends, judgements }, failed) {
  const deletions = objects.filter((decision) => decision.is === "delete");
  const going = new Set(deletions.map(({ object }) => object));
  const kinds = new Set(resourcesIn(state).map(({ name }) => name)).add("");
  const isUnasked = (query) => kinds.has(query.resource) && isUsageOwed(state, query, USAGE_TRIES);
  const unasked = objects.flatMap(({ queries }) => queries.filter(isUnasked));
  const served = new Set(
    backends.flatMap(({ object, namespace: namespace2 }) => isOpen(state.namespaces.get(namespace2)) ? [object.uid] : [])
  );
  const isInspected2 = isOutsideRead(state) && judgements.every(isHeard);
  return {
    name: OUTSIDE,
    ns: state.outside,
    deletions,
    served,
    pending: deletions.filter(({ object }) => !served.has(object.uid) && !isGivenUp(state, object)),
    unasked,
    judgements: judgements.filter(({ object }) => going.has(object)),
    unheard: judgements.filter((one) => !isHeard(one)),
    refusals: refusalsIn(state, void 0, failed),
    isInspected: isInspected2,
    isDecided: isInspected2 && unasked.length === 0
  };
}
function assess(state, now) {
  const all = [...state.namespaces.values()];
  const present = all.filter(({ presence }) => presence === "present");
  const terminating = new Set(present.filter(isTerminating).map(({ ref }) => ref.name));
  const judgeAll = judgeAllAt(state, terminating, now);
  const failed = Map.groupBy(
    state.attempts.values().filter(({ failure }) => failure),
    ({ step: step2 }) => step2.namespace
  );
  const assessed = present.map((ns) => ({
    name: ns.ref.name,
    ns,
    judgements: judgeIn(ns, judgeAll),
    refusals: refusalsIn(state, ns, failed.get(ns.ref.name) ?? [])
  }));
  const view = viewOf(state, (objects, job) => judgeOutside(objects, job, judgeAll));
  const selection = select(state.inventory, view);
  const outside2 = assessOutside(state, selection, failed.get(OUTSIDE) ?? []);
  const everywhere = [...assessed, outside2];
  return {
    state,
    now,
    drainEndsAt: drainEndOf(state),
    open: all.filter((ns) => !isSettled(state, ns, now)),
    present: assessed,
    selection,
    outside: outside2,
    everywhere,
    work: unfinishedWork({ state, now, everywhere }),
    cleanups: cleanupsOf({ state, now, everywhere, drainEndsAt: drainEndOf(state) })
  };
}
var isOperators = ({ verdict, object }) => verdict !== "built-in" && !isNamespace(object);

// src/engine/work.ts
var MOST_INCARNATIONS = 2;
var isRecreated = (object, { incarnations }) => (incarnations.get(referenceTo(object)) ?? 0) > MOST_INCARNATIONS;
var isUnattended = ({ object, unattendedAt = Infinity }, now) => object.deletedAt !== void 0 && now >= unattendedAt;
function isWorthWaiting(judgement, ns, { state, now }) {
  const { object, verdict } = judgement;
  if (verdict === "built-in" || isRecreated(object, ns) || isUnattended(judgement, now)) return false;
  if (object.deletedAt === void 0)
    return !wasRefused(state, "drain", object) && !wasRefused(state, "remove", object);
  return now + state.skew < object.deletedAt + GIVEN_UP_MS;
}
function progressAt({ object }, { histories, finalizedAt }) {
  const { deletingSince = Infinity, releasedAt = 0 } = histories.get(keyOf(object)) ?? {};
  return Math.max(deletingSince, releasedAt, finalizedAt);
}
function cleanupOf(judgement, client, { state, now, drainEndsAt }) {
  const { object, stripAt, graceMs } = judgement;
  const since = progressAt(judgement, state);
  const until = stripAt === void 0 || since === Infinity ? since + Math.max(MAY_NEED_MS, graceMs) : stripAt - HEAD_START_MS;
  const end = Math.min(until, drainEndsAt);
  const isStalled = stripAt === void 0 && now >= since + graceMs;
  return { object, client, until: end, isStalled, isLongStalled: isStalled && now >= since + (end - since) * 2 / 3 };
}
function cleanupsOf(situation) {
  const { state, now, everywhere } = situation;
  return everywhere.flatMap(({ name, ns, judgements }) => {
    const home = state.namespaces.get(name);
    if (home && isDeletionRefused(state, home)) return [];
    return judgements.filter(
      (judgement) => judgement.verdict !== "gone" && isOperators(judgement) && isWorthWaiting(judgement, ns, situation)
    ).filter(({ object }) => home || object.deletedAt !== void 0).map((judgement) => cleanupOf(judgement, name, situation));
  }).filter(({ until }) => until > now).sort((a, b2) => b2.until - a.until);
}
function unfinishedWork(situation) {
  const all = situation.everywhere.flatMap(
    ({ name, ns, judgements }) => judgements.flatMap((judgement) => {
      const live = judgement.operators.filter(({ state }) => state === "live");
      const isAwaited = live.length > 0 && isWorthWaiting(judgement, ns, situation);
      return isAwaited ? live.map((operator) => ({ operator, judgement, client: name })) : [];
    })
  );
  return Map.groupBy(all, ({ operator }) => operator.namespace);
}

// src/engine/rules/operators/dead-end.ts
function isLeftForGood({ judgements }, now) {
  const held = judgements.filter(({ verdict }) => verdict !== "built-in");
  return held.length > 0 && held.every((judgement) => isUnattended(judgement, now));
}
var unattendedOutside = ({ outside: outside2, now }) => new Set(outside2.judgements.flatMap((judgement) => isUnattended(judgement, now) ? [judgement.object.uid] : []));
function isDeadEnd(assessed, situation, steps, waits2) {
  const [{ name, ns }, { state, now }] = [assessed, situation];
  if (ns.inspectedAt === void 0 || ns.unconfirmed.size > 0) return false;
  if (!isLeftForGood(assessed, now)) {
    const lost = unattendedOutside(situation);
    const its = lost.size > 0 ? waits2.filter(({ subject }) => subject.uid === ns.ref.uid) : [];
    return its.length > 0 && its.every(({ on, until }) => on && lost.has(on.uid) && until === Infinity);
  }
  const isOwed3 = (step2) => step2.namespace === name && !isServerDryRun(step2) && step2.purpose !== "wake" && !state.attempts.has(step2.key);
  const staysActive = waits2.some(
    ({ subject, why, until }) => subject.uid === ns.ref.uid && why.is === "finalizer" && until === Infinity
  );
  return staysActive || isTerminating(ns) && !steps.some(isOwed3);
}
function isOutsideSettled(situation, waits2) {
  const [{ outside: outside2 }, unattended] = [situation, unattendedOutside(situation)];
  const stranded2 = new Set(
    waits2.flatMap(({ subject, on }) => on && (isNamespace(on) || unattended.has(on.uid)) ? [subject.uid] : [])
  );
  const isAllStranded = outside2.pending.every(({ object }) => stranded2.has(object.uid) || unattended.has(object.uid));
  return outside2.isDecided && isAllStranded && !waits2.some(({ why }) => why.is === "last-look" || why.is === "reclaiming");
}

// src/engine/reads/contents.ts
var MOST_WATCHES = 12;
function isOwed2({ listings, fullListFrom = 0 }, { name }) {
  const listing = listings.get(name);
  return name !== "events" && !listing?.failure && (listing?.askedAt ?? -1) < fullListFrom;
}
var retryAt = ({ at, failure, failures }) => at + (failure && mayListLater(failure) ? Math.min(LIST_RETRY_MS * 2 ** failures, LIST_RETRY_LATEST_MS) : HANG_MS * failures);
function listOf(state, ns, resource, notBefore) {
  const listing = ns.listings.get(resource.name);
  const isServed = isExtension(state, resource.group);
  const isConverted = resource.versions.length > 1 && !isBuiltInGroup(resource.group) && !isServed;
  return read("objects", {
    name: resource.name,
    scope: ns.ref.name,
    notBefore,
    resource,
    hasContent: state.readWhole.has(resource.name),
    isOnce: (isConverted || isServed) && (listing?.failures ?? 0) < 2,
    conversion: isConverted ? { failure: listing?.conversionFailure, hasFailed: listing?.failure !== void 0 } : void 0
  });
}
var isStuck = ({ namespace: namespace2 }) => Boolean(contentFailure(namespace2) ?? discoveryFailure(namespace2)) || namespace2 !== void 0 && !isLeftToController(namespace2);
function holdersOf(ns, now) {
  const { namespace: namespace2, objects, terminatingSince = -Infinity, progressAt: progressAt2 } = ns;
  const names = new Set(resourcesRemaining(namespace2));
  const isAll = isStuck(ns);
  for (const { resource, finalizers, deletedAt, pod } of objects.values()) {
    if (isAll || finalizers.length > 0 || deletedAt !== void 0 || pod) names.add(resource.name);
  }
  if (now < terminatingSince + LATE_POD_MS && progressAt2 > 0) names.add("pods");
  return names;
}
function isSweptUp({ ref, isDeleted }, ns) {
  const object = isDeleted && isTerminating(ns) ? ns.objects.get(keyOf(ref)) : void 0;
  return object?.finalizers.length === 0 && object.deletedAt === void 0 && !object.pod;
}
function* readObjects(situation) {
  const { state, now, open } = situation;
  const resources = namespacedResources(state);
  if (!resources || !state.apiServices || state.closedAt !== void 0 && state.policy.dryRun) return;
  const byName = new Map(resources.map((one) => [one.name, one]));
  const isJoint = state.namespaces.size >= FEWEST_FOR_ONE_LIST;
  const writing = new Set(state.writing.values().map(({ step: step2 }) => keyOf(step2.subject)));
  const watches = /* @__PURE__ */ new Map();
  for (const ns of open) {
    const { listings, changes } = ns;
    for (const resource of resources) {
      const listing = listings.get(resource.name);
      if (listing?.failure) yield listOf(state, ns, resource, retryAt(listing));
      else if (listing?.askedAt === -1 || ns.fullListFrom !== void 0 && isOwed2(ns, resource) || !listing && resource.name !== "events") {
        yield listOf(state, ns, resource, 0);
      }
    }
    if (state.policy.dryRun || state.closedAt !== void 0) continue;
    const outdated = new Set(
      changes.entries().flatMap(
        ([key, change]) => writing.has(key) || isNamespace(change.ref) || isSweptUp(change, ns) ? [] : [change.ref.resource.name]
      )
    );
    const holders = holdersOf(ns, now);
    const scope = isJoint ? "" : ns.ref.name;
    for (const name of holders.union(outdated)) {
      const [resource, listing] = [byName.get(name), listings.get(name)];
      if (!resource || !listing || listing.failure) continue;
      const isWatched = watchOf(state, name, scope)?.isOpen && !isStuck(ns);
      const gap = outdated.has(name) ? shortestGap(situation) : isWatched ? WATCHED_POLL_MS : pollGap(situation);
      const slowness = (outdated.has(name) ? 1 : isWatched ? 20 : 3) * (listing.at - listing.askedAt);
      yield listOf(state, ns, resource, listing.askedAt < 0 ? 0 : listing.at + Math.max(gap, slowness));
      const from = Math.min(Number(listing.resourceVersion), watches.get(`${name} ${scope}`)?.from ?? Infinity);
      const isWatchable = resource.verbs.includes("watch") && !listing.conversionFailure && from > 0;
      if (holders.has(name) && isWatchable && ns.fullListAt !== void 0)
        watches.set(`${name} ${scope}`, { resource, scope, from });
    }
  }
  const openWatches = [...state.watches.values()].filter(({ isOpen: isOpen2 }) => isOpen2).length;
  for (const { resource, scope, from } of watches.values().take(Math.max(0, MOST_WATCHES - openWatches))) {
    yield* whenWatchable(
      situation,
      read("watch", { name: resource.name, scope, resource, query: { resourceVersion: String(from) } })
    );
  }
}

// src/engine/wait.ts
var wait = (subject, holds, why, until = Infinity, on) => ({
  type: "wait",
  subject,
  holds,
  why,
  until,
  ...on && { on }
});
var longestOf = (waits2) => Iterator.from(waits2).reduce(
  (best, one) => one && one.until > (best?.until ?? 0) ? one : best,
  void 0
);

// src/engine/rules/pods/storage.ts
function usersOfClaim({ object, finalizer: finalizer2 }, { objects }) {
  if (finalizer2 === "kubernetes.io/pvc-protection")
    return [...objects.values().filter(({ pod }) => pod?.claims.includes(object.name))];
  if (finalizer2 !== "snapshot.storage.kubernetes.io/pvc-as-source-protection") return [];
  return [...objects.values().filter(({ snapshot }) => snapshot?.claim === object.name)];
}
function* storage({ state, present }) {
  for (const { name, ns, judgements } of present) {
    for (const judgement of judgements) {
      const { object, verdict, finalizer: finalizer2 } = judgement;
      const holders = object.deletedAt !== void 0 || state.policy.dryRun && verdict !== "built-in" ? usersOfClaim(judgement, ns) : [];
      if (holders.length > 0) yield finding("storage", name, object, { judgement, holders }, finalizer2);
    }
  }
}

// src/cluster/resources/kinds/admission.ts
var ADMISSION_POLICIES = "validatingadmissionpolicies.admissionregistration.k8s.io";
var hasAny = (all, ...wanted) => all?.some((one) => one === "*" || wanted.includes(one)) ?? false;
var mayIntercept = ({ operations, apiGroups, resources }, resource) => hasAny(operations, "UPDATE", "DELETE") && hasAny(apiGroups, resource.group) && hasAny(resources, resource.plural, `${resource.plural}/*`, "*/*");
async function listPolicyRules(api, policies, signal) {
  const reduce2 = ({ spec }) => spec?.matchConstraints?.resourceRules ?? [];
  const list = await listPages(api, collectionPath(policies), reduce2, { signal });
  return mapResult(list, (all) => all.flat());
}

// src/engine/rules/operators/plain-orphans.ts
var MANY = 100;
var CONTROLLER_SHARE = 200;
var isWorthIt = ({ histories, policy }) => histories.size > MANY && !policy.dryRun;
var isFree = ({ object, verdict, stripAt }, { everFailed }) => verdict === "gone" && stripAt !== void 0 && !everFailed.has(keyOf(object));
function admissionRules(state) {
  const webhooks = valueOr(state.webhooks, void 0);
  const ofPolicies = valueOr(state.policyRules, findResource(state, ADMISSION_POLICIES) ? void 0 : []);
  if (!webhooks || !ofPolicies) return void 0;
  return [...webhooks.flatMap(({ entries }) => entries.flatMap(({ rules = [] }) => rules)), ...ofPolicies];
}
function plainOrphans({ ns, judgements }, state) {
  const { namespace: namespace2, objects, listings } = ns;
  const orphans = /* @__PURE__ */ new Map();
  if (!isWorthIt(state) || !namespace2 || !isLeftToController(namespace2) || contentFailure(namespace2)) return orphans;
  const rules = admissionRules(state);
  if (!rules || judgements.some(({ verdict }) => verdict !== "gone" && verdict !== "built-in")) return orphans;
  const isPlain = (resource) => !isBuiltInGroup(resource.group) && !isExtension(state, resource.group) && !listings.get(resource.name)?.conversionFailure && state.lastingRights.get(resource.name) === true && !rules.some((rule) => mayIntercept(rule, resource));
  const resources = new Set(judgements.map(({ object }) => object.resource));
  const plain = new Set(resources.values().filter(isPlain));
  const owning = new Set(objects.values().flatMap(({ owners }) => owners.map(({ uid }) => uid)));
  for (const judgement of judgements) {
    const { object } = judgement;
    const isAlone = object.owners.length === 0 && !owning.has(object.uid) && object.finalizers.length === 1;
    if (isAlone && isFree(judgement, state) && plain.has(object.resource)) orphans.set(object, judgement);
  }
  return orphans;
}
function strippedSurplus({ ns, judgements }, state) {
  if (ns.objects.size <= CONTROLLER_SHARE || !isTerminating(ns) || state.policy.wait === false) return [];
  if (judgements.some((one) => isFree(one, state))) return [];
  function isStripped(object) {
    if (object.finalizers.length > 0 || object.deletedAt !== void 0 || ns.changes.has(keyOf(object))) return false;
    const former = state.histories.get(keyOf(object))?.managers.keys();
    return former?.some((finalizer2) => state.taken.has(stepKey("strip", object, finalizer2))) ?? false;
  }
  return ns.objects.values().filter(isStripped).drop(CONTROLLER_SHARE).toArray().reverse();
}
function* readPolicyRules({ state }) {
  if (!isWorthIt(state) || state.policyRules || state.closedAt !== void 0) return;
  const resource = findResource(state, ADMISSION_POLICIES);
  if (resource) yield read("policyRules", { resource });
}

// src/engine/rules/operators/finalizer.ts
function earliestProof({ verdict, stripAt = Infinity, operators }) {
  const provenAt = Math.max(0, ...operators.map((one) => one.provenAt ?? 0));
  return (verdict === "gone" ? provenAt : stripAt) - END_OF_GRACE_MS;
}
var isOverruled = ({ verdict, wish }) => verdict !== "gone" && wish === "strip";
function validUntil(judgement) {
  if (isOverruled(judgement)) return Infinity;
  const oldest = Math.min(
    ...judgement.evidenceReads.map(({ source, at = 0 }) => source === "servers" ? Infinity : at)
  );
  return oldest < earliestProof(judgement) ? 0 : oldest + FRESH_EVIDENCE_MS;
}
function rereadForStripAt(state, judgement, at) {
  const { object, finalizer: finalizer2, verdict, stripAt } = judgement;
  if (stripAt === void 0 || isOverruled(judgement)) return Infinity;
  if (object.deletedAt === void 0) {
    const ns = state.namespaces.get(object.namespace);
    if (verdict !== "gone" || !ns || !isTerminating(ns)) return Infinity;
  }
  const refusedUntil = wasRefused(state, "strip", object, finalizer2) ? Infinity : 0;
  const stale = at < earliestProof(judgement) ? 0 : at + FRESH_EVIDENCE_MS - READ_AHEAD_MS;
  return Math.max(stripAt - READ_AHEAD_MS, stale, refusedUntil);
}
function withoutFinalizer({ object, finalizer: finalizer2 }) {
  const others = (all) => all.filter((one) => one !== finalizer2);
  const own = isNamespace(object) ? object : void 0;
  if (own && !own.metadataFinalizers.includes(finalizer2))
    return { verb: "finalize", finalizers: others(own.specFinalizers) };
  return { verb: "patch", patch: { metadata: { finalizers: others(own?.metadataFinalizers ?? object.finalizers) } } };
}
var heldBy = (namespace2, judgement, isOutOfTime = false) => finding("finalizer", namespace2, judgement.object, { judgement, isOutOfTime }, judgement.finalizer);
function stripOf(namespace2, judgement, found = heldBy(namespace2, judgement)) {
  const { object, finalizer: finalizer2, stripAt = Infinity } = judgement;
  return step("strip", object, namespace2, withoutFinalizer(judgement), {
    finalizer: finalizer2,
    resourceVersion: object.resourceVersion,
    notBefore: stripAt,
    expiresAt: validUntil(judgement),
    clears: [found]
  });
}
function hasRightsInside({ grants }, { object }) {
  const writing = grants.filter((grant) => mayWrite(grant, object.resource));
  return writing.length > 0 && writing.every(({ binding }) => binding.namespace);
}
function waitFor(judgement, { name, ns }, situation) {
  const { object, finalizer: finalizer2, verdict, stripAt, operators } = judgement;
  const { state, drainEndsAt } = situation;
  if (!isOperators(judgement)) return void 0;
  const until = (time, stake) => wait(ns.ref, "deletion", { is: "finalizer", finalizer: finalizer2, verdict, stake }, time, object);
  const operator = operators.find(
    (one) => one.state === "live" && (one.namespace === name || hasRightsInside(one, judgement))
  );
  if (object.deletedAt === void 0) {
    const isAwaited = stripAt === void 0 && verdict !== "gone" && isWorthWaiting(judgement, ns, situation);
    return !isAwaited ? void 0 : operator ? until(Infinity, { is: "operator", operator }) : until(drainEndsAt);
  }
  const losesRights = state.lastingRights.get(object.resource.name) === false;
  if (stripAt !== void 0) {
    if (wasRefused(state, "strip", object, finalizer2)) return void 0;
    if (losesRights) return until(Infinity, { is: "our-rights" });
    if (verdict === "gone" || judgement.isLongStuck) return void 0;
    const mayRecover = operators.some(
      (one) => one.namespace === name && (one.state === "live" || one.state === "broken")
    );
    return until(mayRecover ? drainEndsAt : Math.min(stripAt - HEAD_START_MS, drainEndsAt));
  }
  if (losesRights && isUnattended(judgement, situation.now)) return until(Infinity, { is: "our-rights" });
  if (verdict === "gone" || !isWorthWaiting(judgement, ns, situation)) return void 0;
  if (operator) return until(Infinity, { is: "operator", operator });
  if (losesRights) return until(Infinity, { is: "our-rights" });
  return gapsOf(judgement).length > 0 && hasRunningPods(ns) ? until(Infinity, { is: "unseen-operator" }) : until(drainEndsAt);
}
function* waits(assessed, situation) {
  const { state, drainEndsAt } = situation;
  const { ns, judgements } = assessed;
  const longest = longestOf(judgements.values().map((one) => waitFor(one, assessed, situation)));
  if (longest) yield longest;
  const plain = plainOrphans(assessed, state);
  const backlog = judgements.filter(
    ({ object, finalizer: finalizer2, stripAt }) => stripAt !== void 0 && !plain.has(object) && !wasRefused(state, "drain", object) && !wasRefused(state, "strip", object, finalizer2)
  );
  if (backlog.length > STRIPS_PER_DELAY) yield wait(ns.ref, "deletion", { is: "draining" }, drainEndsAt);
}
function* remedies({ name, ns: contents, judgements }, { state, now }) {
  const { dryRun } = state.policy;
  const ns = state.namespaces.get(name);
  const holding = judgements.filter(
    ({ object, verdict }) => object.deletedAt !== void 0 || dryRun && verdict !== "built-in"
  );
  const isAnyOperators = holding.some(({ verdict }) => verdict !== "built-in");
  const strips = /* @__PURE__ */ new Map();
  for (const judgement of holding) {
    const { object, finalizer: finalizer2, stripAt } = judgement;
    if (finalizer2 === "foregroundDeletion" && isAnyOperators && stripAt === void 0) continue;
    const found = heldBy(name, judgement, !dryRun && (stripAt ?? 0) > now && state.closedAt !== void 0);
    if (!ns || usersOfClaim(judgement, contents).length === 0) yield found;
    if (stripAt === void 0 || finalizer2 === CONTROLLER_FINALIZER) continue;
    const strip = stripOf(name, judgement, found);
    if (dryRun) yield strip;
    if (dryRun || (strip.expiresAt ?? 0) <= now) continue;
    if (isNamespace(object) && ns?.namespace && !isLeftToController(ns.namespace)) {
      if (!hasFreshFullList(ns, now) && ns.fullListFrom === void 0)
        yield read("full-list", { scope: name, notBefore: stripAt });
      if (!hasFreshFullList(ns, now) || ns.objects.size + ns.unconfirmed.size > 0) continue;
    }
    const chosen = strips.get(keyOf(object));
    const isBetter = stripAt <= now ? !wasRefused(state, "strip", object, finalizer2) || (chosen?.notBefore ?? 0) > now : stripAt < (chosen?.notBefore ?? 0);
    if (!chosen || isBetter) strips.set(keyOf(object), strip);
  }
  yield* strips.values();
}
function* finalizer(situation) {
  for (const assessed of situation.present) {
    if (!isTerminating(assessed.ns)) yield* waits(assessed, situation);
  }
  for (const assessed of situation.everywhere) yield* remedies(assessed, situation);
}

// src/engine/reads/evidence.ts
var RIGHTS = ["clusterrolebindings", "clusterroles"];
var COMMON = [...RIGHTS, "leases"];
var unreadRights = ({ evidence }) => RIGHTS.filter((source) => !evidence.has(sourceKey({ source, scope: "" }))).map(
  (source) => read("evidence", { name: source, source })
);
var hasNewFinalizer = ({ unconfirmed }) => unconfirmed.values().some(({ object }) => hasOperatorFinalizer(object));
function* readEvidence({ state, now, open, present, outside: outside2 }) {
  const { evidence, policy, startedAt } = state;
  if (state.closedAt !== void 0) return;
  if (evidence.size === 0 && (state.readWhole.size > 0 || open.some(hasNewFinalizer))) {
    for (const source of COMMON) yield read("evidence", { name: source, source });
  }
  const interval = Math.min(Math.max((now - startedAt) / 6, EVIDENCE_SOONEST_MS), EVIDENCE_LATEST_MS);
  const soonest = /* @__PURE__ */ new Map();
  const inside = present.filter(({ ns }) => open.includes(ns)).flatMap(({ judgements }) => judgements);
  for (const judgement of [...inside, ...outside2.judgements, ...outside2.unheard]) {
    const { resource } = judgement.object;
    if (judgement.verdict === "built-in") continue;
    if (!state.lastingRights.has(resource.name)) yield read("right", { name: resource.name, resource });
    for (const evidenceRead of judgement.evidenceReads) {
      const { source, at, failure } = evidenceRead;
      if (at !== void 0 && (policy.dryRun || source === "servers" && !failure)) continue;
      const isDue = at === void 0 || at < state.newPodAt && source !== "servers";
      const forStrip = isDue ? 0 : rereadForStripAt(state, judgement, at);
      if (forStrip <= (soonest.get(evidenceRead) ?? Infinity)) soonest.set(evidenceRead, forStrip);
    }
  }
  for (const [evidenceRead, neededAt] of soonest) {
    const { source, scope, at } = evidenceRead;
    const takesMs = evidence.get(sourceKey(evidenceRead))?.isMirrored ? CATCH_UP_SECONDS * 1e3 : 0;
    const forStrip = Math.max(0, neededAt - takesMs);
    const notBefore = at !== void 0 && forStrip > at + interval + takesMs ? at + interval : forStrip;
    const server = source === "servers" ? findResource(state, scope) : void 0;
    yield read("evidence", { name: source, scope, notBefore, source, resource: server });
  }
}

// src/engine/reads/namespaces.ts
function confirmAt({ state }, ns) {
  const [first] = ns.unconfirmed.values();
  if (!first) return Infinity;
  const isListing = ns.fullListFrom !== void 0 && namespacedResources(state)?.some((one) => isOwed2(ns, one));
  return isListing ? first.at + SLOW_LIST_MS : 0;
}
function pollAt(situation, ns) {
  const { state, now } = situation;
  const { read: last, unreadable: unreadable2, terminatingSince = -Infinity, changes, ref } = ns;
  if (last.at === 0 || last.askedAt < (state.closedAt ?? 0)) return 0;
  if (state.closedAt !== void 0 || state.policy.dryRun && !unreadable2) return Infinity;
  const watch = watchOf(state, NAMESPACES.name, "");
  if (watch?.isOpen && last.askedAt < watch.at && !unreadable2) return last.at + shortestGap(situation);
  const change = changes.get(ref.uid);
  if (change && !unreadable2) return Math.min(change.at + 2 * shortestGap(situation), last.at + WATCHED_POLL_MS);
  if (watch?.isOpen && !unreadable2) return last.at + WATCHED_POLL_MS;
  const sinceDelay = now - terminatingSince - CONTROLLER_DELAY_MS;
  const isAboutToGo = sinceDelay > -POLL_SOONEST_MS && sinceDelay < FIRST_PASS_MS;
  const gap = isAboutToGo ? Math.max(POLL_SOONEST_MS / 3, shortestGap(situation)) : pollGap(situation);
  return Math.min(last.at + gap, Math.max(deniedForGoodAt(ns), last.at + 1));
}
function* readNamespaces2(situation) {
  const { state, open } = situation;
  if (state.closedAt !== void 0 && state.policy.dryRun) return;
  for (const ns of open) {
    yield read("namespace", {
      scope: ns.ref.name,
      notBefore: Math.min(confirmAt(situation, ns), pollAt(situation, ns))
    });
  }
  if (open.length === 0) return;
  const query = { resourceVersion: "0", ...nameSelector([...state.namespaces.keys()]) };
  yield* whenWatchable(situation, read("watch", { name: NAMESPACES.name, resource: NAMESPACES, query }));
}

// src/engine/outside/stale-definitions.ts
var keptDefinitions = ({ objects }) => objects.flatMap((one) => one.is === "keep" && one.object.resource.name === CRDS.name ? [one] : []);
function staleDefinitions({ namespaces, backReferences }, selection) {
  const ifDeleted = (name = "") => ["gone", "deleting"].includes(namespaces.get(name)?.presence ?? "") ? name : void 0;
  return keptDefinitions(selection).flatMap(({ object, reason }) => {
    const release = ifDeleted(object.release?.namespace);
    const conversion = ifDeleted(backReferences?.conversions.get(object.name));
    return release || conversion ? [{ object, reason, release, conversion }] : [];
  });
}

// src/engine/outside/volumes.ts
function claimFate({ namespaces, outside: outside2, removed }, { claim, phase, createdAt }, going) {
  const { uid = "", namespace: namespace2 = "" } = claim ?? {};
  const ns = namespaces.get(namespace2);
  if (ns) {
    const isEarlier = phase !== "Bound" && !removed.has(uid) && createdAt < (ns.namespace?.createdAt ?? Infinity);
    return isEarlier || ns.presence === "replaced" ? void 0 : ns.presence === "gone" ? "gone" : "going";
  }
  const uids = [uid, outside2.claimOwners.get(uid) ?? ""];
  return uids.some((one) => outside2.gone.has(one)) ? "gone" : uids.some((one) => going?.has(one)) ? "going" : void 0;
}
function claimsGoneAt({ namespaces, outside: outside2 }) {
  const roots = new Set(outside2.claimOwners.values());
  const hadClaims = outside2.gone.values().some(({ uid, resource }) => resource.name === CLAIMS || roots.has(uid));
  return namespaces.values().reduce(
    (latest, ns) => Math.max(latest, ns.hadVolumes && ns.presence === "gone" ? ns.endedAt ?? 1 : 0),
    hadClaims ? outside2.goneAt : 0
  );
}
var strandedVolumes = (state) => (state.backReferences?.volumes ?? []).filter(
  (volume) => volume.phase !== "Available" && claimFate(state, volume) === "gone"
);

// src/engine/reads/traces.ts
var MOST_LOGS = 3;
function* readHooks({ name, ns, judgements, refusals }, { policy, closedAt }) {
  const mayStick = closedAt !== void 0 || refusals.length > 0 || judgements.some(isOperators);
  if (policy.dryRun || !mayStick || ns.preDeleteHooks.size >= ns.releases.size) return;
  const records = Map.groupBy(ns.objects.values(), ({ resource, name: name2 }) => releaseRecordedIn(resource.name, name2));
  for (const [release, revisions] of records) {
    if (!release || ns.preDeleteHooks.has(release)) continue;
    const record = revisions.reduce((a, b2) => a.name.localeCompare(b2.name, "en", { numeric: true }) > 0 ? a : b2);
    yield read("preDeleteHooks", { name: release, scope: name, release, record });
  }
}
function* readTraces({ state, open, present, selection }) {
  const { closedAt, policy, namespaces } = state;
  const since = policy.dryRun ? 0 : closedAt ?? 0;
  for (const { warnings, ref } of open)
    if ((warnings?.askedAt ?? -1) < since) yield read("warnings", { scope: ref.name });
  for (const assessed of present) yield* readHooks(assessed, state);
  for (const { name, ns, judgements } of present) {
    const all = [...new Set(judgements.map(({ operators }) => operators))].flat();
    const wanted = all.filter((one) => one.state === (closedAt === void 0 ? "broken" : "live"));
    const byId = new Map(wanted.map((one) => [one.id, one]));
    for (const { id, facts, namespace: namespace2 = "", state: standing } of byId.values().take(MOST_LOGS)) {
      if (facts.is !== "pod" || !facts.container || ns.logs.has(id)) continue;
      const pod = { namespace: namespace2, pod: facts.pod, container: facts.container };
      yield read("log", { name: id, scope: name, pod, isShared: standing === "live" && !namespaces.has(namespace2) });
    }
  }
  if (closedAt === void 0 || state.backReferences) return;
  const hadClaims = claimsGoneAt(state) > 0;
  if (!hadClaims && !namespaces.values().some(({ presence }) => presence === "gone")) return;
  yield read("backReferences", {
    hasVolumes: hadClaims || namespaces.values().some(({ hadVolumes }) => hadVolumes),
    definitions: keptDefinitions(selection).flatMap(
      ({ object }) => object.mayHaveConversionWebhook ? [object.name] : []
    )
  });
}

// src/engine/rules/admission/admission-policy.ts
function* admissionPolicy({ everywhere }) {
  for (const { name, refusals } of everywhere) {
    for (const refusal of refusals) {
      if (refusal.by === "policy")
        yield finding("admission-policy", name, refusal.subject, { refusal }, `${refusal.name} ${refusal.binding}`);
    }
  }
}

// src/engine/rules/admission/api-service.ts
var groupVersionOf = ({ spec }) => `${spec.group}/${spec.version}`;
var serviceFor = (state, groupVersion) => valueOr(state.apiServices, []).find((service) => groupVersionOf(service) === groupVersion);
function deadApis(state) {
  const unavailable = valueOr(state.apiServices, []).filter(({ outage }) => outage);
  return [.../* @__PURE__ */ new Set([...valueOr(state.discovery, void 0)?.stale ?? [], ...unavailable.map(groupVersionOf)])];
}
function apiFinding(state, ns, groupVersion) {
  const service = serviceFor(state, groupVersion);
  const subject = clusterRef(API_SERVICES, { name: service?.name ?? groupVersion.split("/").reverse().join(".") });
  const condition = discoveryFailure(ns.namespace);
  return finding("api-service", ns.ref.name, subject, { groupVersion, service, condition });
}
function* reads({ state, open }, dead) {
  if (state.closedAt !== void 0) return;
  const known = new Set(namespacedResources(state)?.map(({ name }) => name));
  const isUnexplained = ({ namespace: namespace2, listings }) => discoveryFailure(namespace2) !== void 0 || resourcesRemaining(namespace2).some((name) => !known.has(name)) || listings.values().some(({ failure: failure2 }) => failure2?.status === 503);
  const isInDoubt = !state.discovery?.result.ok || dead.length > 0 || open.some(isUnexplained);
  const failure = failureIn(state.apiServices);
  const hasFailed = failure !== void 0 && isTransient(failure);
  yield read("discovery", { notBefore: rereadAt(state.discovery, isInDoubt, state.backendsChangedAt) });
  yield read("apiServices", {
    notBefore: rereadAt(state.apiServices, isInDoubt || hasFailed, state.backendsChangedAt)
  });
}
function* force({ state, now }, { name, ns }, dead) {
  const { namespace: namespace2, objects, unconfirmed, listings } = ns;
  const foreign = dead.filter((api) => !state.namespaces.has(serviceFor(state, api)?.spec.service.namespace ?? ""));
  if (!state.policy.force || !namespace2 || foreign.length === 0) return;
  if (!state.policy.dryRun) {
    const hasGivenUp = isTerminating(ns) && (discoveryFailure(namespace2) ?? contentFailure(namespace2));
    if (!hasGivenUp || !state.discovery?.result.ok || !isLeftToController(namespace2) || foreign.length < dead.length)
      return;
    const isDead = (resource) => dead.some((api) => api.startsWith(`${groupOf(resource)}/`));
    const isAllSeen = listings.entries().every(([resource, { failure }]) => !failure || isDead(resource));
    if (!isAllSeen || objects.size + unconfirmed.size > 0) return;
    if (!hasFreshFullList(ns, now)) {
      if (ns.fullListFrom === void 0) yield read("full-list", { scope: name });
      return;
    }
  }
  const finalizers = namespace2.specFinalizers.filter((one) => one !== CONTROLLER_FINALIZER);
  const clears = foreign.map((api) => apiFinding(state, ns, api));
  const { resourceVersion } = namespace2;
  yield step("force-finalize", namespace2, name, { verb: "finalize", finalizers }, { resourceVersion, clears });
}
function* apiService(situation) {
  const { state, present, selection } = situation;
  const dead = deadApis(state);
  yield* reads(situation, dead);
  for (const service of valueOr(state.apiServices, [])) {
    const ns = state.namespaces.get(service.spec.service.namespace);
    const decision = selection.backends.find(({ object }) => object === service);
    if (!ns || !decision || decision.is === "keep-objects" || !(state.policy.dryRun || isBackendGoing(ns))) continue;
    const isDead = dead.includes(groupVersionOf(service));
    if (decision.job.isRunning && !isDead) continue;
    const isRoutine = decision.is === "own" && decision.job.scope !== "namespaces" && !isDead;
    const details = {
      resourceVersion: service.resourceVersion,
      backend: ns.ref,
      removes: { apiService: service.spec },
      isRoutine,
      clears: isRoutine ? [] : [apiFinding(state, ns, groupVersionOf(service))]
    };
    yield step("remove-api-service", service, ns.ref.name, { verb: "delete" }, details);
  }
  for (const assessed of present) {
    const { name, ns } = assessed;
    for (const api of dead) yield apiFinding(state, ns, api);
    const message = failureIn(state.discovery)?.message ?? discoveryFailure(ns.namespace);
    if (message && dead.length === 0) yield finding("discovery", name, ns.ref, { message });
    yield* force(situation, assessed, dead);
  }
}

// src/engine/rules/admission/conversion-webhook.ts
function conversionFinding(namespace2, subject, message) {
  const resource = isNamespace(subject) ? void 0 : subject.resource.name;
  return finding("conversion-webhook", namespace2, subject, { resource, isListing: false, message });
}
function* conversionWebhook({ present }) {
  for (const { name, ns, refusals } of present) {
    for (const { by, subject, message } of refusals)
      if (by === "conversion") yield conversionFinding(name, subject, message);
    for (const [resource, { failure }] of ns.listings) {
      if (!failure || !isConversionFailure(failure.message)) continue;
      const { message } = failure;
      yield finding("conversion-webhook", name, ns.ref, { resource, isListing: true, message }, resource);
    }
  }
}

// src/engine/rules/admission/webhook-finding.ts
function findEntry(state, { name, message }) {
  const all = valueOr(state.webhooks, []).flatMap(
    (configuration) => configuration.entries.filter((entry) => entry.name === name).map((entry) => ({ configuration: refOf(configuration), entry }))
  );
  const called = namespacesCalledIn(message);
  return all.find(({ entry }) => called.includes(backendOf(entry) ?? "")) ?? all.find(({ entry }) => state.namespaces.has(backendOf(entry) ?? "")) ?? all[0];
}
function webhookFinding(state, namespace2, refusal, listFailure2) {
  const facts = { refusal, found: findEntry(state, refusal), listFailure: listFailure2 };
  return finding("webhook", namespace2, refusal.subject, facts, `${refusal.name} ${refusal.isUnreachable}`);
}

// src/engine/rules/admission/denied-release.ts
function* deniedRelease({ state, present }) {
  if (state.everFailed.size === 0) return;
  for (const { step: step2, failure, at, firstAt } of state.attempts.values()) {
    const { purpose, isOnBehalf, subject, namespace: namespace2 } = step2;
    if (purpose !== "dry-run-strip" || !isOnBehalf || !isRefusal(failure)) continue;
    if (find(state, subject)?.deletedAt === void 0) continue;
    const judgements = present.find(({ name }) => name === namespace2)?.judgements ?? [];
    const isBuiltIn = judgements.some(({ object, verdict }) => object.uid === subject.uid && verdict === "built-in");
    if (state.policy.dryRun && !isBuiltIn) continue;
    const [{ message }, lastedMs] = [failure, at - firstAt];
    const refusal = { ...refuserOf(failure), subject, verb: "patch", message, isOnBehalf, lastedMs };
    if (refusal.by === "policy") yield finding("admission-policy", namespace2, subject, { refusal }, refusal.name);
    if (refusal.by === "webhook" && !refusal.isUnreachable) yield webhookFinding(state, namespace2, refusal, void 0);
  }
}

// src/engine/rules/admission/server-dry-runs.ts
var FORECAST_SAMPLES = 50;
function samplesOf(all, state, most = 1) {
  const honoursDryRun = ({ object }) => !isNamespace(object) && (state.apiServices?.result.ok ? !isExtension(state, object.resource.group) : isBuiltInGroup(object.resource.group));
  return [...Map.groupBy(all, ({ object }) => object.resource.name).values()].flatMap((some) => some.slice(0, most)).filter(honoursDryRun);
}
function deleteDryRuns({ name, ns }, state, rest, most) {
  const all = [...ns.objects.values()].map((object) => ({ object }));
  return samplesOf(all, state, most).map(
    ({ object }) => step("dry-run-delete", object, name, { verb: "delete", options: { gracePeriodSeconds: 0 } }, rest)
  );
}
function stripDryRun({ name }, judgement, rest) {
  const { object, stripAt } = judgement;
  const common = {
    key: `dry-run-strip ${name} ${object.resource.name}`,
    resourceVersion: object.resourceVersion,
    isOnBehalf: stripAt === void 0
  };
  return step("dry-run-strip", object, name, withoutFinalizer(judgement), { ...common, ...rest });
}
function deadWebhookDryRuns(assessed, state) {
  const held = samplesOf(assessed.judgements.filter(isOperators), state);
  const all = [
    ...deleteDryRuns(assessed, state, { isOnBehalf: true }),
    ...held.map((one) => stripDryRun(assessed, one, { isOnBehalf: true }))
  ];
  return all.filter(({ key }) => !state.attempts.has(key));
}
function forecast(assessed, state) {
  const { name, ns, judgements } = assessed;
  const held = judgements.filter(({ verdict }) => verdict !== "built-in");
  return [
    ...isTerminating(ns) ? [] : [step("dry-run-namespace", ns.ref, name, { verb: "delete" })],
    ...deleteDryRuns(assessed, state, {}, FORECAST_SAMPLES),
    ...samplesOf(held, state).map((one) => stripDryRun(assessed, one, {}))
  ].filter(({ key }) => !state.attempts.has(key));
}
function* forOperators(assessed, state) {
  const { judgements } = assessed;
  const sinceOf = ({ object }) => state.histories.get(keyOf(object))?.deletingSince ?? Infinity;
  const awaited = judgements.filter((one) => one.stripAt === void 0 && sinceOf(one) < Infinity);
  for (const one of samplesOf(awaited, state)) {
    yield stripDryRun(assessed, one, { notBefore: sinceOf(one) + OPERATOR_OVERDUE_MS, repeatMs: DRY_RUN_EVERY_MS });
  }
}
function* onBehalf(assessed, state) {
  const { name, ns } = assessed;
  yield* forOperators(assessed, state);
  if (contentFailure(ns.namespace) || ns.terminatingSince === void 0) return;
  const rest = { isOnBehalf: true, notBefore: ns.terminatingSince + CONTROLLER_OVERDUE_MS };
  yield step("dry-run-status", ns.ref, name, { verb: "patch", patch: {}, subresource: "/status" }, rest);
  yield* deleteDryRuns(assessed, state, rest);
}
function* serverDryRuns({ state, present, outside: outside2 }, { waits: waits2 }) {
  const mayHaveWebhooks = valueOr(state.webhooks, void 0)?.some(({ entries }) => entries.length > 0) ?? true;
  if (mayHaveWebhooks && !state.policy.dryRun) yield* forOperators(outside2, state);
  for (const assessed of present) {
    if (waits2.get(assessed.ns.ref.uid)?.some(({ holds }) => holds === "contents")) continue;
    if (state.policy.dryRun) yield* forecast(assessed, state);
    else if (mayHaveWebhooks) yield* onBehalf(assessed, state);
    if (state.policy.wait === false && !state.policy.dryRun && isTerminating(assessed.ns))
      yield* deleteDryRuns(assessed, state, { isOnBehalf: true }).filter(({ key }) => !state.attempts.has(key));
  }
}

// src/engine/rules/admission/webhook.ts
var detect = ({ state, everywhere }) => everywhere.flatMap(
  ({ name, refusals }) => refusals.flatMap(
    (one) => one.by === "webhook" ? webhookFinding(state, name, one, failureIn(state.webhooks)) : []
  )
);
var byBackend = (findings) => Map.groupBy(findings, ({ found }) => (found && backendOf(found.entry)) ?? "");
var obstructingBackends = (situation) => new Set(byBackend(detect(situation)).keys());
var denials = (situation) => [
  ...deniedRelease(situation).filter((found) => found.cause === "webhook")
];
function cannotStay({ refusal, subject, found }, { state, drainEndsAt }) {
  const { isUnreachable, lastedMs = Infinity } = refusal;
  if (!isUnreachable && isNamespace(subject)) return false;
  const { namespace: namespace2 = "", name } = found?.entry.clientConfig?.service ?? {};
  const hasPod = () => state.namespaces.get(namespace2)?.objects.values().some(({ backs }) => backs === name);
  return isUnreachable && !hasPod() || lastedMs >= Math.min(WEBHOOK_PATIENCE_MS, (drainEndsAt - state.startedAt) / 4);
}
function obstructingConfigurations(situation) {
  const isOurs = (entry) => situation.state.namespaces.has(backendOf(entry) ?? "");
  const all = [...detect(situation), ...denials(situation)].flatMap(
    (refused2) => cannotStay(refused2, situation) && refused2.found || []
  );
  return new Set(all.filter(({ entry }) => !isOurs(entry)).map(({ configuration }) => configuration.uid));
}
function removal(state, ns, configuration, { is, job, isShared }, refused2, isDying) {
  const { name } = ns.ref;
  const isOwn = is === "own";
  const goes = (entry) => isDying ? refused2.length > 0 || isOwn && !job.isRunning && (job.scope !== "namespaces" || entry.failurePolicy !== "Ignore") : refused2.some(({ refusal }) => refusal.name === entry.name);
  const ours = configuration.entries.filter((entry) => backendOf(entry) === name && goes(entry));
  if (ours.length === 0 || is === "keep-objects") return void 0;
  const key = `remove-webhooks ${configuration.uid} ${name}${isDying ? "" : ` ${ours.map((entry) => entry.name)}`}`;
  const webhooks = configuration.entries.filter((entry) => !ours.includes(entry));
  const { step: last, failure } = state.attempts.get(key) ?? {};
  const mayDelete = !last || last.write.verb === "delete" && !(failure && isDenied(failure));
  const write = webhooks.length === 0 && isOwn && !isShared && mayDelete ? { verb: "delete" } : { verb: "patch", patch: { webhooks } };
  return step("remove-webhooks", configuration, name, write, {
    key,
    resourceVersion: configuration.resourceVersion,
    backend: ns.ref,
    removes: { webhooks: ours },
    isRoutine: refused2.length === 0,
    clears: refused2.filter(({ refusal }) => ours.some((entry) => entry.name === refusal.name))
  });
}
function* removeAhead(ns, steps, refused2, situation) {
  const { state, present, drainEndsAt } = situation;
  const isDeadlock = refused2.some(({ refusal, subject }) => refusal.isUnreachable && subject.uid === ns.ref.uid);
  const open = steps.filter(({ key }) => !isRefusal(state.attempts.get(key)?.failure));
  if (isDeadlock || mayBeDeleted(state, ns.ref)) yield* steps;
  else if (isDeletionRefused(state, ns)) return;
  else if (steps.length > 0) yield step("dry-run-namespace", ns.ref, ns.ref.name, { verb: "delete" });
  for (const other of open.length > 0 ? present : [])
    if (ns.target.siblings.has(other.name))
      yield wait(other.ns.ref, "deletion", { is: "webhook-goes-first" }, drainEndsAt);
}
function* webhook(situation) {
  const { state, selection } = situation;
  const findings = detect(situation);
  yield* findings;
  const failure = failureIn(state.webhooks);
  const isInDoubt = !state.policy.dryRun && (findings.length > 0 || failure !== void 0 && isTransient(failure));
  if (state.closedAt === void 0)
    yield read("webhooks", { notBefore: rereadAt(state.webhooks, isInDoubt, state.backendsChangedAt) });
  for (const { ns } of findings.length > 0 ? situation.present : [])
    yield wait(ns.ref, "deletion", { is: "webhook-goes-first" }, state.backendsChangedAt + ADMISSION_LAG_MS);
  const [refusedBy, configurations] = [byBackend(findings), valueOr(state.webhooks, [])];
  const hopeless = byBackend([...findings, ...denials(situation)].filter((found) => cannotStay(found, situation)));
  for (const name of webhookBackends(state)) {
    const ns = state.namespaces.get(name ?? "");
    if (!ns || ns.presence === "replaced" || ns.presence === "unread") continue;
    const isAhead = !state.policy.dryRun && !isBackendGoing(ns);
    const refused2 = (isAhead ? hopeless : refusedBy).get(ns.ref.name) ?? [];
    const removals = (isDying) => configurations.flatMap((configuration) => {
      const decision = selection.backends.find((one) => one.object === configuration && one.namespace === name);
      return (decision && removal(state, ns, configuration, decision, refused2, isDying)) ?? [];
    });
    const steps = removals(true);
    const mayBeInTheWay = steps.length > 0 && refused2.length === 0 && !hasRunningPods(ns) && !state.policy.dryRun && !steps.some(({ key }) => state.attempts.has(key));
    const dryRuns = mayBeInTheWay ? situation.present.flatMap((assessed) => deadWebhookDryRuns(assessed, state)) : [];
    yield* dryRuns;
    const notBefore = dryRuns.length > 0 ? (ns.terminatingSince ?? state.startedAt) + DRY_RUN_PATIENCE_MS : 0;
    if (isAhead) yield* removeAhead(ns, removals(false), refused2, situation);
    else for (const one of steps) yield { ...one, notBefore };
  }
}

// src/engine/rules/anchor.ts
function anchorsOf(child, { state }, parents) {
  const { name } = child.ref;
  const isChildRefused = isDeletionRefused(state, child);
  return parents.filter(({ ns }) => ns !== child && (isChildRefused || isDeletionRefused(state, ns))).flatMap(({ ns }) => [
    ...ns.objects.values().filter((object) => object.name === name && !isBuiltInGroup(object.resource.group))
  ]);
}
var isForOperator = ({ why }) => why.is === "finalizer" && why.stake?.is === "operator";
function* anchor(situation, { waits: waits2 }) {
  const { state, present } = situation;
  const refused2 = present.filter(({ ns }) => isDeletionRefused(state, ns));
  for (const child of refused2.length > 0 ? state.namespaces.values() : []) {
    if (child.presence === "unread" || child.presence === "replaced") continue;
    const isAwaited = waits2.get(child.ref.uid)?.some((one) => one.why.is === "uninspected" || one.why.is === "serves" || isForOperator(one));
    if (isAwaited) continue;
    for (const object of anchorsOf(child, situation, isDeletionRefused(state, child) ? present : refused2).filter(
      ({ deletedAt }) => deletedAt === void 0
    ))
      yield step("drain", object, object.namespace, { verb: "delete" }, { isAnchor: true });
  }
}

// src/engine/rules/controller.ts
var WAKE_ANNOTATION = "kube-teardown/wake";
function lastResort(ns) {
  const { ref, namespace: namespace2, objects } = ns;
  const facts = {
    objects: objects.size,
    conditions: namespace2?.conditions ?? [],
    isAllListed: ns.listings.values().every(({ failure }) => !failure)
  };
  return isTerminating(ns) && (facts.conditions.length === 0 || objects.size === 0) ? finding("controller", ref.name, ref, facts) : finding("unexplained", ref.name, ref, { ...facts, isTerminating: isTerminating(ns) });
}
function* stopPods({ name, ns, judgements }, { state }, { steps }) {
  const served = steps.find((one) => one.removes && one.namespace === name && !state.attempts.has(one.key));
  const silent = judgements.filter(({ object, verdict }) => verdict === "silent" && object.deletedAt !== void 0);
  const last = silent.reduce((latest, one) => (one.stripAt ?? 0) > (latest?.stripAt ?? 0) ? one : latest, silent[0]);
  for (const pod of ns.objects.values().filter((one) => one.pod && one.deletedAt === void 0)) {
    if (last?.stripAt) yield wait(pod, "deletion", { is: "operator-needs-it" }, last.stripAt, last.object);
    if (served) yield wait(pod, "deletion", { is: "goes-after" }, Infinity, served.subject);
    yield step("stop-pod", pod, name, { verb: "delete" });
  }
}
function* wake({ name, ns, judgements }, { state, now, present }) {
  const { namespace: namespace2, objects, progressAt: progressAt2 } = ns;
  if (!namespace2?.conditions.length || !isLeftToController(namespace2)) return;
  if (ns.changes.has(namespace2.uid)) return;
  const clearTimes = judgements.filter((one) => isOperators(one) && one.object.deletedAt !== void 0).map(
    ({ object, finalizer: finalizer2, stripAt = Infinity }) => wasRefused(state, "strip", object, finalizer2) ? Infinity : stripAt
  );
  if (objects.values().some(({ pod, graceSeconds }) => pod && graceSeconds > 1)) clearTimes.push(Infinity);
  const clearAt = clearTimes.reduce((latest, time) => Math.max(latest, time), 0);
  if (clearAt === Infinity && progressAt2 <= (state.attempts.get(stepKey("wake", namespace2))?.at ?? 0)) return;
  const patch = { metadata: { annotations: { [WAKE_ANNOTATION]: new Date(now).toISOString() } } };
  const notBefore = Math.max(clearAt === Infinity ? 0 : clearAt - HEAD_START_MS, (ns.firstPassAt ?? 0) + FINALIZE_MS);
  const repeatMs = Math.max(WAKE_EVERY_MS, present.length * WAKE_PER_NAMESPACE_MS);
  yield step("wake", namespace2, name, { verb: "patch", patch }, { isOnBehalf: true, notBefore, repeatMs });
}
function* controller(situation, draft) {
  for (const assessed of situation.present.filter(({ ns }) => isTerminating(ns))) {
    yield* stopPods(assessed, situation, draft);
    yield* wake(assessed, situation);
  }
}

// src/engine/rules/crd-deleting.ts
var isDeleting = ({ group, verbs }) => !isBuiltInGroup(group) && verbs.toSorted().join() === "delete,deletecollection,get,list,watch";
function* crdDeleting({ present }) {
  for (const { name, judgements } of present.filter(({ ns }) => !ns.remarks)) {
    for (const resource of new Set(judgements.map(({ object }) => object.resource)).values().filter(isDeleting)) {
      yield finding("crd-deleting", name, clusterRef(CRDS, resource), { resource: resource.name });
    }
  }
}

// src/engine/rules/delete-failure.ts
function* deleteFailure({ everywhere }) {
  for (const { name, refusals } of everywhere) {
    for (const refusal of refusals) {
      if (refusal.by === "other") yield finding("delete-failure", name, refusal.subject, { refusal }, refusal.verb);
    }
  }
}

// src/engine/rules/operators/stalled-operator.ts
var MOST_GRACES = 3;
function stalledAt(judgement, { state }) {
  const [{ graceMs, activity }, since] = [judgement, progressAt(judgement, state)];
  return Math.min(Math.max(since, activity?.at ?? 0) + graceMs, since + MOST_GRACES * graceMs);
}
function awaitedByStalled(assessed, situation) {
  const { name, ns } = assessed;
  const { state, now } = situation;
  const work = assessed.judgements.filter(
    (one) => isOperators(one) && one.object.deletedAt !== void 0 && one.stripAt === void 0
  );
  const live = work.map(({ operators }) => operators.filter((one) => one.state === "live"));
  const isAllSeen = live.every(
    (some) => some.length > 0 && some.every(({ workload, kind }) => workload || kind === "Client")
  );
  const [first] = work;
  if (!first || !isAllSeen || isTerminating(ns)) return [];
  const at = work.reduce((latest, one) => Math.max(latest, stalledAt(one, situation)), 0);
  if (now < at) return [];
  const beganAt = work.reduce((earliest, { object }) => Math.min(earliest, object.deletedAt ?? Infinity), Infinity);
  const named = new Set(work.flatMap(({ object }) => object.content?.references.map((one) => one.name) ?? []));
  const unfinished = new Set(work.map(({ object }) => object));
  const podsAt = [...situation.work.values()].flat().reduce((latest, { judgement, client }) => {
    if (state.namespaces.has(client) && !ns.target.siblings.has(client)) return latest;
    const isBegun = judgement.object.deletedAt !== void 0;
    return Math.max(latest, isBegun ? stalledAt(judgement, situation) + first.graceMs : at + MAY_NEED_MS);
  }, at + first.graceMs);
  const servesAdmission = webhookBackends(state).has(name);
  const isSpare = (object) => {
    const { pod, resource, createdAt } = object;
    if (createdAt > beganAt) return false;
    if ([...ancestorsOf(object, ns)].some((owner) => unfinished.has(owner))) return false;
    if (!pod) return resource.name === "persistentvolumeclaims";
    if (pod.claims.length > 0) return true;
    return now >= podsAt && !servesAdmission && ![object, ...ancestorsOf(object, ns)].some((one) => named.has(one.name) && !one.finalizers.length);
  };
  return [...ns.objects.values().filter(isSpare)];
}
function awaitedInGroup({ cleanups, state }) {
  const groups = new Set(cleanups.flatMap(({ object, isStalled }) => isStalled ? [object.resource.group] : []));
  const needed = new Set(
    groups.size > 0 ? cleanups.flatMap(({ object, isLongStalled }) => [
      ...isLongStalled ? [] : [object.uid],
      ...object.names ?? []
    ]) : []
  );
  return (object) => groups.has(object.resource.group) && !isBuiltInGroup(object.resource.group) && object.finalizers.length === 0 && !needed.has(customKeyOf(object)) && ![...ancestorsOf(object, contentsOf(state, object))].some(({ uid }) => needed.has(uid));
}

// src/engine/rules/operators/owned-parts.ts
function haveAnOrder(owner, dependents) {
  const keys = new Set([owner, ...dependents].map(customKeyOf));
  return dependents.some(
    (dependent) => dependent.names?.some((key) => keys.has(key) && key !== customKeyOf(dependent))
  );
}
function ownedParts(place, judgements, situation, drained) {
  const { state, cleanups, drainEndsAt } = situation;
  const awaited = judgements.filter((judgement) => isOperators(judgement) && judgement.verdict !== "gone");
  const dependents = awaited.length > 0 ? [...place.objects.values().filter(({ owners }) => owners.length > 0)] : [];
  if (dependents.length === 0) return [];
  const finalized = new Set(awaited.map(({ object }) => object));
  const live = new Set(awaited.flatMap(({ object, verdict }) => verdict === "live" ? [object] : []));
  const hasCleanup = (object) => drained.has(object) && !isBuiltInGroup(object.resource.group);
  const isAwaited = awaitedInGroup(situation);
  const owned = dependents.filter((object) => !isAwaited(object));
  const byOwner = indexBy(owned, (part) => [...ancestorsOf(part, place)].map(keyOf));
  const isOwning = (part) => byOwner.get(keyOf(part))?.some((its) => !hasCleanup(its)) ?? false;
  const untilOf = new Map(cleanups.map(({ object, until }) => [object, until]));
  const { startedAt, finalizedAt } = state;
  const heldBackUntil = Math.min(Math.max(startedAt, finalizedAt) + MAY_NEED_MS, (startedAt + drainEndsAt) / 2);
  return [...finalized].flatMap((owner) => {
    const parts = byOwner.get(keyOf(owner)) ?? [];
    const awaitsItsTurn = owner.deletedAt === void 0 && !state.namespaces.has(owner.namespace);
    const until = awaitsItsTurn ? drainEndsAt : untilOf.get(owner) ?? 0;
    const mayHoldBack = parts.length > 0 && live.has(owner) && !haveAnOrder(owner, parts.filter(hasCleanup));
    return parts.flatMap((part) => {
      if (!hasCleanup(part)) return { part, owner, until };
      return mayHoldBack && isOwning(part) ? { part, owner, until: Math.min(until, heldBackUntil) } : [];
    });
  });
}
function withOwnersFirst(needs, going, situation) {
  const { outside: outside2, selection } = situation;
  const objects = new Map([...selection.takenAlong, ...going].map(({ object }) => [keyOf(object), object]));
  const drained = new Set(outside2.judgements.filter(isOperators).map(({ object }) => object));
  const waits2 = ownedParts({ objects }, outside2.judgements, situation, drained).map(({ part, owner, until }) => ({
    from: keyOf(owner),
    to: keyOf(part),
    until
  }));
  const byPart = Map.groupBy(waits2, ({ to }) => to);
  const ownersOf = (key) => byPart.get(key)?.map(({ from }) => from) ?? [];
  function isKin({ from, to }) {
    const needed = objects.get(to);
    const family = needed && byPart.has(from) ? [needed, ...ancestorsOf(needed, { objects })].map(keyOf) : [];
    return from === to || ownersOf(from).some((owner) => family.includes(owner));
  }
  const widened = needs.flatMap((need) => [need.to, ...ownersOf(need.to)].map((to) => ({ ...need, to })));
  return [...widened.filter((need) => !isKin(need)), ...waits2];
}

// src/engine/rules/pods/storage-driver.ts
function ourVolumes({ state, outside: outside2 }) {
  const going = new Set(outside2.deletions.map(({ object }) => object.uid));
  return valueOr(state.volumes, []).filter(
    (volume) => volume.reclaimPolicy === "Delete" && !["Failed", "Available"].includes(volume.phase) && claimFate(state, volume, going)
  );
}
var clientOf = ({ namespaces, outside: outside2 }, { claim }) => namespaces.get(claim?.namespace ?? "")?.ref ?? outside2.objects.get(outside2.claimOwners.get(claim?.uid ?? "") ?? "");
var accountsIn = ({ objects }) => [
  ...objects.values().flatMap(({ resource, name }) => resource.name === "serviceaccounts" ? [name] : [])
];
var mayHostDriver = ({ ns }) => !isTerminating(ns) && (hasRunningPods(ns) || accountsIn(ns).some((name) => name !== "default"));
var deletesVolumes = ({ apiGroups = [], resources = [], verbs = [] }) => apiGroups.some((one) => one === "" || one === "*") && resources.some((one) => one === "persistentvolumes" || one === "*") && verbs.some((one) => one === "delete" || one === "*");
function driversOf(situation) {
  const { state, present } = situation;
  const all = ourVolumes(situation);
  if (all.length === 0) return [];
  const clusterRoles = readingOf(state.evidence, "clusterroles").value ?? [];
  const roles = new Map(clusterRoles.map(({ name, rules }) => [name, rules.filter(deletesVolumes)]));
  const rights = (readingOf(state.evidence, "clusterrolebindings").value ?? []).flatMap(({ role, subjects }) => {
    const rules = roles.get(role.name) ?? [];
    const isCertain = rules.some(({ resources }) => resources?.includes("persistentvolumes"));
    return rules.length > 0 ? subjects.map((subject) => ({ ...subject, isCertain })) : [];
  });
  return present.flatMap((host) => {
    const own = rights.filter(({ kind, namespace: namespace2 }) => kind === "ServiceAccount" && namespace2 === host.name);
    const hasRights = ({ pod }) => pod?.phase === "Running" && own.some(({ name }) => name === pod.account);
    const pods = [...host.ns.objects.values().filter(hasRights)];
    const volumes = all.filter(
      ({ claim }) => claim?.namespace !== host.name || !pods.some(({ pod }) => pod?.claims.includes(claim.name ?? ""))
    );
    const accounts = own.length > 0 ? [...accountsIn(host.ns), ...pods.map(({ pod }) => pod?.account)] : [];
    const isCertain = own.some((right) => right.isCertain && accounts.includes(right.name));
    return (isCertain || pods.length > 0) && volumes.length > 0 ? [{ host, pods, volumes, isCertain }] : [];
  });
}
function volumesRead(situation) {
  const { at = 0, askedAt = 0 } = situation.state.volumes ?? {};
  return read("volumes", { notBefore: at + Math.max(2 * pollGap(situation), 3 * (at - askedAt)) });
}
function* reclaim(situation) {
  const { state, outside: outside2, drainEndsAt } = situation;
  const goneAt = claimsGoneAt(state);
  if (goneAt === 0 || state.closedAt !== void 0 || state.policy.wait === false || failureIn(state.volumes)) return;
  const isStale = (state.volumes?.askedAt ?? 0) < goneAt;
  const [volume] = ourVolumes(situation).filter((one) => claimFate(state, one) === "gone");
  if (!isStale && !volume) return;
  yield isStale ? read("volumes", {}) : volumesRead(situation);
  yield wait(volume ?? clusterRef(VOLUMES, {}), "deletion", { is: "reclaiming" });
  for (const { object } of outside2.pending)
    if (object.resource.name !== CLAIMS && !object.volume && !hasOperatorFinalizer(object))
      yield wait(object, "deletion", { is: "goes-after" }, drainEndsAt, volume);
}
function* storageDriver(situation) {
  const { state, present, drainEndsAt, outside: outside2 } = situation;
  const hosts = present.filter(mayHostDriver);
  const hasClaims = state.outside.claimOwners.size > 0 || claimsGoneAt(state) > 0 || state.namespaces.values().some(({ hadVolumes }) => hadVolumes) || outside2.deletions.some(({ object }) => object.resource.name === "persistentvolumeclaims");
  if (hosts.length === 0 || !hasClaims || state.policy.dryRun) return;
  const drivers = driversOf(situation);
  const unread = ourVolumes(situation).length > 0 ? unreadRights(state) : [];
  if (state.closedAt === void 0) {
    yield* unread;
    if (!state.volumes || drivers.length > 0) yield volumesRead(situation);
  }
  if (!state.volumes || unread.length > 0)
    for (const { ns } of hosts) yield wait(ns.ref, "contents", { is: "may-serve-uninspected" }, drainEndsAt);
  for (const { host, pods, volumes, isCertain } of drivers.filter((one) => !isTerminating(one.host.ns))) {
    const { name, ns } = host;
    const why = { is: "volumes", volumes: volumes.map((one) => one.name) };
    const until = isCertain ? Infinity : drainEndsAt;
    const clients = new Set(volumes.map((volume) => clientOf(state, volume)));
    for (const client of clients) yield wait(ns.ref, "deletion", why, until, client);
    for (const part of pods.flatMap((pod) => [pod, ...ancestorsOf(pod, ns)]))
      yield wait(part, "deletion", { is: "operator-needs-it" }, until);
    const holder = clients.values().find((client) => client && state.outside.objects.get(client.uid)?.deletedAt);
    yield finding("storage-driver", name, ns.ref, { pod: pods[0], volumes, holder });
  }
}
function claimsBesideDriver({ name, ns }, drivers) {
  const volumes = drivers.find(({ host }) => host.name === name)?.volumes ?? [];
  const claims = new Set(volumes.flatMap(({ claim }) => claim?.namespace === name ? [claim.name] : []));
  const isConcerned = ({ resource, pod, name: own }) => resource.name === "persistentvolumeclaims" && claims.has(own) || (pod?.claims.some((claim) => claims.has(claim)) ?? false);
  return claims.size > 0 ? [...ns.objects.values().filter(isConcerned)] : [];
}

// src/engine/rules/drain.ts
var HOLD_TRIES = 3;
function targetsOf({ ns, judgements }, { state, now }) {
  const { namespace: namespace2, objects, listings } = ns;
  const targets = /* @__PURE__ */ new Map();
  const doomedGroups = valueOr(state.apiServices, []).flatMap(
    ({ spec }) => state.namespaces.has(spec.service.namespace) ? [spec.group] : []
  );
  const isUpToUs = namespace2 && isTerminating(ns) && (contentFailure(namespace2) || !isLeftToController(namespace2));
  for (const object of objects.values()) {
    const listing = listings.get(object.resource.name);
    const isLeftOver = isUpToUs && (listing?.at ?? 0) > now - FRESH_LISTING_MS;
    if (isLeftOver || listing?.conversionFailure || doomedGroups.includes(object.resource.group))
      targets.set(object, false);
  }
  for (const { object, verdict } of judgements.filter(isOperators)) {
    if (isTerminating(ns) || !isRecreated(object, ns)) targets.set(object, targets.get(object) || verdict !== "gone");
  }
  return targets;
}
function cannotHold(state, object) {
  const { failure, failures = 0 } = state.attempts.get(stepKey("hold-owners", object)) ?? {};
  return failure !== void 0 && (failure.status !== 409 || failures > HOLD_TRIES);
}
function* awaitNewKinds({ ns, judgements }, { state, now, drainEndsAt }, inForeground) {
  if (state.policy.dryRun || inForeground.size === 0) return;
  const knownAt = (since) => Math.min(since - state.skew + NEW_KIND_MS, (state.startedAt + drainEndsAt) / 2);
  for (const { object, verdict } of judgements) {
    const { name, group } = object.resource;
    if (["built-in", "gone", "silent"].includes(verdict) || isBuiltInGroup(group)) continue;
    const until = knownAt(state.definedAt.get(name) ?? object.createdAt);
    const owners = until > now ? [...ancestorsOf(object, ns)].filter(({ uid }) => inForeground.has(uid)) : [];
    if (owners.length > 0 && !state.definedAt.has(name)) yield read("definition", { name });
    for (const owner of owners) yield wait(owner, "deletion", { is: "dependent-not-held" }, until, object);
  }
}
function* holdOwners({ name, ns }, { state }, doomed, inForeground) {
  for (const object of doomed) {
    if (object.owners.length > 0 && cannotHold(state, object) && !wasRefused(state, "drain", object)) {
      for (const owner of ancestorsOf(object, ns))
        if (inForeground.has(owner.uid)) yield wait(owner, "deletion", { is: "dependent-not-held" }, Infinity, object);
      continue;
    }
    const loose = object.owners.filter(({ uid, blockOwnerDeletion }) => inForeground.has(uid) && !blockOwnerDeletion);
    const attempt = loose.length > 0 ? state.attempts.get(stepKey("hold-owners", object)) : void 0;
    if (loose.length === 0 || attempt && (attempt.failure?.status !== 409 || attempt.failures > HOLD_TRIES)) continue;
    const ownerReferences = object.owners.map(
      (owner) => ns.objects.has(owner.uid) ? { ...owner, blockOwnerDeletion: true } : owner
    );
    yield metadataStep("hold-owners", object, name, { ownerReferences });
    for (const owner of loose.flatMap(({ uid }) => ns.objects.get(uid) ?? [])) {
      yield wait(owner, "deletion", { is: "dependent-not-held" }, Infinity, object);
    }
  }
}
function* drainIn(assessed, situation, draft, drivers) {
  const { name, ns, judgements } = assessed;
  const { state, now, drainEndsAt } = situation;
  const isWaiting = (object) => !state.policy.dryRun && draft.waits.has(keyOf(object));
  const owning = new Set(
    judgements.flatMap(({ object }) => object.content && isWaiting(object) ? [...ancestorsOf(object, ns)] : [])
  );
  const isNeeded = (object) => isWaiting(object) || owning.has(object);
  const [doomed, inForeground] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  const isSpare = (object) => ![...ancestorsOf(object, ns)].some(isWaiting);
  const claims = situation.cleanups.length > 0 ? [] : claimsBesideDriver(assessed, drivers);
  const plainCustom = situation.cleanups.some(({ isStalled }) => isStalled) ? ns.objects.values().filter(awaitedInGroup(situation)) : [];
  const more = [...claims, ...plainCustom, ...awaitedByStalled(assessed, situation)].filter(isSpare);
  const targets = new Map([...more.map((object) => [object, false]), ...targetsOf(assessed, situation)]);
  const parts = ownedParts(ns, judgements, situation, new Set(targets.keys()));
  const keepers = new Set(parts.map(({ owner }) => owner));
  for (const [target, needsOwners] of targets) {
    if (isNeeded(target)) continue;
    doomed.add(target);
    for (const ancestor of target.owners.length > 0 ? ancestorsOf(target, ns) : []) {
      if (isNeeded(ancestor)) continue;
      doomed.add(ancestor);
      if (needsOwners && ancestor.deletedAt === void 0 && !keepers.has(ancestor)) inForeground.add(ancestor.uid);
    }
  }
  for (const { part, owner, until } of isTerminating(ns) ? [] : parts)
    if (until > now && doomed.delete(part)) yield wait(part, "deletion", { is: "operator-needs-it" }, until, owner);
  for (const keeper of keepers)
    if (keeper.deletedAt === void 0 && !wasRefused(state, "drain", keeper)) {
      for (const owner of ancestorsOf(keeper, ns))
        if (inForeground.has(owner.uid)) yield wait(owner, "deletion", { is: "dependent-not-held" }, Infinity, keeper);
    }
  yield* holdOwners(assessed, situation, doomed, inForeground);
  yield* awaitNewKinds(assessed, situation, inForeground);
  const left = [...doomed].filter(({ deletedAt }) => deletedAt === void 0);
  const isDue = (object) => doomed.has(object) && object.deletedAt === void 0 && !wasRefused(state, "drain", object);
  const plain = isTerminating(ns) && left.length > 0 ? plainOrphans(assessed, state) : void 0;
  for (const object of left) {
    const judgement = plain?.get(object);
    const strip = judgement && stripOf(name, judgement);
    if (strip && !state.attempts.has(strip.key)) {
      if ((strip.expiresAt ?? 0) > now && !state.writing.has(stepKey("drain", object))) yield strip;
      continue;
    }
    const owners = object.owners.flatMap(
      ({ uid }) => keepers.has(object) && inForeground.has(uid) ? [] : ns.objects.get(uid) ?? []
    );
    const first = owners.find((owner) => owner !== object && isDue(owner) && !ancestorsOf(owner, ns).has(object));
    if (first && !cannotHold(state, object))
      yield wait(object, "deletion", { is: "owner-goes-first" }, Infinity, first);
    const options = { propagationPolicy: inForeground.has(object.uid) ? "Foreground" : "Background" };
    const failure = ns.listings.get(object.resource.name)?.conversionFailure;
    const repair = failure && { clears: [conversionFinding(name, object, failure.message)] };
    yield step("drain", object, name, { verb: "delete", options }, repair);
  }
  for (const object of strippedSurplus(assessed, state))
    yield step("drain", object, name, { verb: "delete", options: { propagationPolicy: "Background" } });
  const open = left.filter(isDue);
  const needsNoWait = ({ object, verdict }) => verdict === "built-in" || verdict === "gone" && state.lastingRights.get(object.resource.name) === true;
  const mustWait = open.some(({ resource }) => isExtension(state, resource.group)) || !judgements.every(needsNoWait);
  if (open.length > 0 && mustWait) yield wait(ns.ref, "deletion", { is: "draining" }, drainEndsAt);
}
function* drain(situation, draft) {
  const drivers = driversOf(situation);
  for (const assessed of situation.present) yield* drainIn(assessed, situation, draft, drivers);
}

// src/engine/rules/followers.ts
var UNMARKED = ["created", "lease", "claim"];
function followersOf({ outside: outside2, selection }, { waits: waits2 }) {
  const served = selection.backends.filter(
    ({ is, isShared, object, namespace: namespace2, job }) => is === "own" && !isShared && job.scope !== "namespaces" && object.pointsAt?.every((one) => one === namespace2)
  );
  const later = outside2.deletions.filter(
    ({ object, reason }) => !UNMARKED.includes(reason) && waits2.has(keyOf(object)) && !outside2.served.has(object.uid)
  );
  return [...served, ...later.map((deletion) => ({ ...deletion, namespace: OUTSIDE }))];
}
function* followers(situation, draft) {
  const { state, outside: outside2, now, present } = situation;
  if (state.policy.dryRun) return;
  const unmarked = (outside2.isDecided ? followersOf(situation, draft) : []).filter(({ object, job }) => {
    const failure = state.attempts.get(stepKey("mark", object))?.failure;
    const isMarked = object.markedAs === "follower" && object.job === job.marker.id;
    return !isMarked && !job.isOwnCluster && object.deletedAt === void 0 && (!failure || failure.status === 409);
  });
  for (const [job, some] of Map.groupBy(unmarked, (one) => one.job)) {
    const names = job.namespaces.flatMap(({ name }) => state.namespaces.has(name) ? [name] : []);
    if (!names.some((name) => isOpen(state.namespaces.get(name)))) continue;
    for (const { object, namespace: namespace2 } of some) {
      const related = names.filter((name) => object.release?.namespace === name || object.pointsAt?.includes(name));
      const metadata = marksForFollower(job.marker, object.uid, [.../* @__PURE__ */ new Set([...related, ...names])]);
      yield { ...metadataStep("mark", object, namespace2, metadata), isRoutine: true };
    }
  }
  for (const { ns } of !outside2.isDecided || unmarked.length > 0 ? present : [])
    if (!isTerminating(ns)) yield wait(ns.ref, "deletion", { is: "marking" }, (ns.inspectedAt ?? now) + MARKING_MS);
}

// src/engine/rules/outside.ts
var isScan = (query) => ["owned", "linked", "around"].includes(query.for);
var lifeOf = (query) => isScan(query) ? FRESH_SCAN_MS : FRESH_USAGE_MS;
function usageRead(state, query) {
  const isScanned = ({ name, group, isClusterScoped }) => !["events", NAMESPACES.name].includes(name) && !isExtension(state, group) && (query.for !== "around" || isClusterScoped === true || !isBuiltInGroup(group));
  const resources = resourcesIn(state).filter(
    (resource) => isScan(query) ? isScanned(resource) : resource.name === query.resource
  );
  const { at = 0, failures = 0 } = state.outside.usage.get(queryKey(query)) ?? {};
  const notBefore = failures && at + Math.min(LIST_RETRY_MS * 2 ** failures, LIST_RETRY_LATEST_MS);
  return read("usage", { name: queryKey(query), query, resources, notBefore });
}
function staleAmong(state, { queries }, from, now) {
  return queries.filter((query) => {
    const reading = state.outside.usage.get(queryKey(query));
    return reading && (reading.askedAt < from(query) || now !== void 0 && now > reading.at + lifeOf(query) / 2);
  });
}
function backendOf2(state, { object, reason }) {
  const name = reason === "release" ? object.release?.namespace : reason === "binding" && object.pointsAt?.[0];
  return state.namespaces.get(name || "")?.ref;
}
var hasController = ({ resource: { group, name } }) => !isBuiltInGroup(group) || ["apps", "batch"].includes(group) || ["pods", "services", "endpoints", "replicationcontrollers"].includes(name);
function removal2(state, deletion) {
  const { object, reason, queries } = deletion;
  const readings = queries.map((query) => ({ query, reading: state.outside.usage.get(queryKey(query)) }));
  const isWorkload = runsAs(object) !== void 0;
  const mayOwnUnseen = !hasController(object) && readings.some(({ reading }) => reading?.result.isPartial);
  const propagationPolicy = isWorkload ? "Foreground" : mayOwnUnseen ? "Orphan" : "Background";
  const write = { verb: "delete", options: { propagationPolicy } };
  return step("remove", object, OUTSIDE, write, {
    reason,
    resourceVersion: object.resourceVersion,
    expiresAt: Math.min(...readings.map(({ query, reading }) => (reading?.at ?? 0) + lifeOf(query))),
    backend: backendOf2(state, deletion)
  });
}
function conflictAt(state, object) {
  const attempt = object.release || object.pointsAt ? state.attempts.get(stepKey("remove", object)) : void 0;
  return attempt?.failure?.status === 409 ? attempt.at : 0;
}
function* outside({ state, now, outside: outside2, selection }, { waits: waits2 }) {
  const { closedAt, policy, namespaces } = state;
  const wanted = new Map(outside2.unasked.map((query) => [queryKey(query), query]));
  const want2 = (queries) => queries.forEach((query) => void wanted.set(queryKey(query), query));
  const areGone = !namespaces.values().some(isOpen);
  const endedAt = areGone ? namespaces.values().reduce((latest, ns) => Math.max(latest, ns.endedAt ?? 0), 0) : 0;
  const undeleted = outside2.pending.filter(({ object }) => object.deletedAt === void 0);
  const owned = indexBy(undeleted, ({ object }) => [...ancestorsOf(object, state.outside)].map(keyOf));
  function withOwned(deletion) {
    const dependents = owned.get(keyOf(deletion.object));
    if (!dependents) return deletion;
    const all = [deletion, ...dependents].flatMap(({ queries }) => queries);
    return { ...deletion, queries: [...new Map(all.map((query) => [queryKey(query), query])).values()] };
  }
  let isBusy = false;
  for (const deletion of undeleted.map(withOwned).sort((a, b2) => b2.object.createdAt - a.object.createdAt)) {
    const { object } = deletion;
    if (policy.dryRun) yield removal2(state, deletion);
    else if (!outside2.isDecided) yield wait(object, "deletion", { is: "uninspected" });
    else if (!waits2.has(keyOf(object))) {
      isBusy = true;
      const from = (query) => Math.max(endedAt, isScan(query) ? 0 : conflictAt(state, object));
      const proposed = removal2(state, deletion);
      want2(staleAmong(state, deletion, from, now));
      if (staleAmong(state, deletion, from).length === 0 && now < (proposed.expiresAt ?? 0)) yield proposed;
    }
  }
  const isOver = !policy.dryRun && !isBusy && areGone;
  for (const decision of isOver ? selection.objects.filter(({ is }) => is === "keep") : []) {
    const stale = staleAmong(state, decision, () => Math.max(endedAt, state.outside.goneAt));
    want2(stale);
    if (stale.length > 0) yield wait(decision.object, "deletion", { is: "last-look" });
  }
  if (closedAt === void 0) for (const query of wanted.values()) yield usageRead(state, query);
}

// src/engine/rules/inspection.ts
var DRY_RUN_TRIES = 3;
var mayHostOperator = ({ objects }) => objects.values().some(({ pod, resource }) => pod || resource.plural === "leases");
var areVolumesOwed = ({ volumes, policy }) => !volumes || !volumes.result.ok && mayListLater(volumes.result.failure) && !policy.dryRun;
function isInspected(state, { ns, judgements }) {
  const mayPass = ([name, { failure, failures }]) => failure !== void 0 && mayListLater(failure) && !isExtension(state, groupOf(name)) && (!state.policy.dryRun || failures < DRY_RUN_TRIES);
  return ns.fullListAt !== void 0 && judgements.every(
    (one) => isHeard(one) && (one.verdict === "built-in" || state.lastingRights.has(one.object.resource.name))
  ) && !ns.unconfirmed.values().some(({ object }) => object.finalizers.length > 0) && // A list that showed finalizers adds no objects until it has been read again, whole.
  !ns.listings.values().some(({ askedAt }) => askedAt === -1) && !ns.listings.entries().some(mayPass);
}
function* inspection({ state, open, present, outside: outside2, selection, drainEndsAt }) {
  if (!state.self && state.closedAt === void 0) yield read("self", {});
  const isClusterRead = namespacedResources(state) && state.webhooks && state.apiServices && state.self;
  const inspected = new Set(isClusterRead ? present.filter((one) => isInspected(state, one)).map(({ ns }) => ns) : []);
  for (const { entry, queries } of isClusterRead ? selection.namespaces : []) {
    const ns = state.namespaces.get(entry.name);
    if (!ns || isTerminating(ns)) continue;
    const unread = [
      ...ns.hadVolumes && areVolumesOwed(state) ? [read("volumes", { notBefore: state.volumes ? state.volumes.at + REREAD_MS : 0 })] : [],
      ...queries.filter((query) => isUsageOwed(state, query, state.policy.dryRun ? DRY_RUN_TRIES : Infinity)).map((query) => usageRead(state, query))
    ];
    if (unread.length > 0) inspected.delete(ns);
    if (state.closedAt === void 0) yield* unread;
  }
  const isAnyUnknown = open.some((ns) => !inspected.has(ns));
  for (const ns of open.filter(({ presence }) => presence === "present")) {
    const until = isTerminating(ns) && !state.policy.dryRun ? drainEndsAt : Infinity;
    if (!inspected.has(ns)) yield wait(ns.ref, "contents", { is: "uninspected" }, until);
    else if (isAnyUnknown && mayHostOperator(ns))
      yield wait(ns.ref, "contents", { is: "may-serve-uninspected" }, until);
    else if (!outside2.isInspected && hasRunningPods(ns))
      yield wait(ns.ref, "contents", { is: "may-serve-uninspected" }, drainEndsAt);
  }
}

// src/engine/rules/list-failure.ts
function* listFailure({ present, now }) {
  for (const { name, ns } of present.filter((one) => isAnswering(one.ns, now))) {
    for (const [resource, { failure }] of ns.listings) {
      if (!failure || isDenied(failure) || isConversionFailure(failure.message)) continue;
      yield finding("list-failure", name, ns.ref, { resource, message: failure.message }, resource);
    }
  }
}

// src/engine/rules/namespace.ts
function* namespace(situation, draft) {
  const { state, now, present, everywhere } = situation;
  const predatesNewPod = ({ source, at = 0 }) => source !== "servers" && at < state.newPodAt;
  const isOutdated = state.newPodAt > 0 && everywhere.some(({ judgements }) => judgements.some(({ evidenceReads }) => evidenceReads.some(predatesNewPod)));
  const written = new Set(draft.steps.filter((one) => !isServerDryRun(one)).map(({ subject }) => namespaceOf(subject)));
  for (const assessed of present.filter((one) => !isTerminating(one.ns))) {
    const { name, ns, judgements } = assessed;
    const { ref } = ns;
    const deletion = step("delete-namespace", ref, name, { verb: "delete" });
    if (state.policy.dryRun) {
      yield deletion;
      continue;
    }
    const trial = state.attempts.get(stepKey("dry-run-namespace", ref));
    if ((!trial || trial.failure) && (written.has(name) || !trial && judgements.some(isOperators))) {
      yield step("dry-run-namespace", ref, name, { verb: "delete" });
      const hostsWork = draft.waits.get(ref.uid)?.some(isForOperator);
      if (!hostsWork || !isDeletionRefused(state, ns) || anchorsOf(ns, situation, present).length === 0)
        yield wait(ref, "contents", { is: "may-not-be-deleted" });
      continue;
    }
    const longest = longestOf(draft.waits.get(ref.uid) ?? []);
    const freeAt = longest?.until ?? now;
    if (hasFreshFullList(ns, freeAt)) {
      if (!isOutdated && ns.unconfirmed.size === 0) yield deletion;
    } else if (ns.fullListFrom === void 0)
      yield read("full-list", { scope: name, notBefore: freeAt - FULL_LIST_AHEAD_MS });
  }
}

// src/engine/warning.ts
var warning2 = (advice, detail) => ({
  ...advice,
  type: "warning",
  key: `${advice.is} ${detail}`
});

// src/engine/rules/neighbours.ts
var MOST_NAMED = 5;
function* neighbours({ state, present, outside: outside2, selection }) {
  const hosts = present.filter(({ ns }) => hasRunningPods(ns));
  if (hosts.length === 0 || !outside2.isInspected || state.closedAt !== void 0) return;
  const hasBinding = selection.objects.some(({ object }) => object.binding);
  if (hasBinding) yield* unreadRights(state);
  const byAccount = clusterWideGrants(state.evidence);
  const going = new Set([...outside2.deletions, ...selection.takenAlong].map(({ object }) => object.uid));
  const stays = ({ uid, namespace: namespace2 }) => !going.has(uid) && !state.removed.has(uid) && !state.namespaces.has(namespace2);
  const elsewhere = () => [...byAccount.values()].flat().filter(({ account }) => !state.namespaces.has(account?.namespace ?? ""));
  for (const { name, ns } of hosts) {
    const accounts = new Set(ns.objects.values().flatMap(({ pod }) => pod ? [pod.account] : []));
    const grants = [...accounts].flatMap((account) => byAccount.get(`${name}/${account}`) ?? []);
    if (grants.length === 0) continue;
    for (const resource of kindsOperatedOnlyWith(grants, elsewhere, resourcesIn(state))) {
      const query = objectsOf(resource.name);
      const reading = state.outside.usage.get(queryKey(query));
      if (!reading) yield read("usage", { name: queryKey(query), query, resources: [resource] });
      const orphans = valueOr(reading, []).filter(stays).filter(hasOperatorFinalizer);
      if (orphans.length === 0) continue;
      const objects = orphans.slice(0, MOST_NAMED).map(refOf);
      const facts = { is: "loses-operator", namespace: name, objects, count: orphans.length };
      yield warning2(facts, `${name} ${resource.name}`);
    }
  }
}

// src/cluster/resources/server-age.ts
var OLDEST_KUBERNETES = "1.29";
var predatesOldest = (resources) => resources.some(
  ({ name, versions }) => name === "flowschemas.flowcontrol.apiserver.k8s.io" && !versions.includes("v1")
);

// src/engine/rules/old-server.ts
function* oldServer({ state }) {
  if (predatesOldest(resourcesIn(state))) yield warning2({ is: "old-server", oldest: OLDEST_KUBERNETES }, "");
}

// src/engine/rules/operators/operator-parts.ts
var RIGHTS2 = /^(serviceaccounts|(roles|rolebindings)\.rbac\.authorization\.k8s\.io|leases\.coordination\.k8s\.io)$/;
var isRights = ({ resource }) => RIGHTS2.test(resource.name);
function userOfRights({ ns, judgements }, work, situation) {
  const isUnfinished = (one) => isOperators(one) && one.verdict !== "gone" && isWorthWaiting(one, ns, situation) && !wasRefused(situation.state, "strip", one.object, one.finalizer);
  return work.find(({ judgement }) => !isRights(judgement.object))?.judgement ?? judgements.find((one) => !isRights(one.object) && isUnfinished(one));
}
function* operatorParts(situation) {
  const byHost = situation.work;
  for (const assessed of situation.everywhere) {
    const work = assessed.name ? byHost.get(assessed.name) ?? [] : [...byHost].flatMap(([host = "", some]) => situation.state.namespaces.has(host) ? [] : some);
    const objects = [...assessed.ns.objects.values()];
    const outlive = (object, on) => wait(object, object.pod ? "deletion" : "changes", { is: "operator-needs-it" }, Infinity, on);
    const user = userOfRights(assessed, work, situation);
    if (user && assessed.name) for (const object of objects.filter(isRights)) yield outlive(object, user.object);
    for (const served of Map.groupBy(work, ({ operator }) => operator.id).values()) {
      const { operator, judgement } = served[0];
      const { workload } = operator;
      if (!workload) continue;
      const uids = new Set([workload, ...workload.pods].map(({ uid }) => uid));
      const used = new Set(workload.uses);
      const parts = objects.filter(
        (object) => uids.has(object.uid) || object.namespace === workload.namespace && used.has(referenceTo(object))
      );
      const own = new Set(served.map((one) => keyOf(one.judgement.object)));
      const isServingOthers = served.some((one) => !parts.includes(one.judgement.object));
      for (const object of new Set(parts.flatMap((part) => [part, ...ancestorsOf(part, assessed.ns)]))) {
        const isItsWork = own.has(keyOf(object)) && (own.size === 1 || !isServingOthers);
        if (object.pod || !isItsWork) yield outlive(object, judgement.object);
      }
    }
  }
}

// src/engine/rules/operators/serves-others.ts
function findBackends(situation) {
  const { state, present } = situation;
  const services = valueOr(state.apiServices, []);
  const serving = webhookBackends(state).union(new Set(services.map(({ spec }) => spec.service.namespace)));
  const broken = obstructingBackends(situation).union(
    new Set(services.flatMap(({ spec, outage }) => outage ? [spec.service.namespace] : []))
  );
  const own = ownAccountNamespace(state);
  const backends = present.filter(
    ({ name, ns }) => name === own || serving.has(name) && !broken.has(name) && hasRunningPods(ns)
  );
  return new Set(backends.map(({ name }) => name));
}
function cleanupElsewhere({ name, ns }, { state, cleanups }) {
  if (!hasRunningPods(ns)) return void 0;
  return cleanups.find(
    ({ client, object }) => client !== name && (!state.namespaces.has(client) || ns.target.siblings.has(client)) && object.name !== name && !ns.namespace?.owners.some(({ uid }) => uid === object.uid)
  );
}
function* servesOthers(situation, { waits: waits2 }) {
  const { state, present, everywhere, outside: outside2, drainEndsAt } = situation;
  const [byHost, backends] = [situation.work, findBackends(situation)];
  const isInDoubt = (one) => gapsOf(one).length > 0 || one.operators.some(({ state: state2 }) => state2 === "broken");
  const awaited = everywhere.flatMap(
    ({ name, ns, judgements }) => judgements.filter((one) => isOperators(one) && isInDoubt(one) && isWorthWaiting(one, ns, situation)).map((judgement) => ({ client: name, judgement }))
  );
  const unsure = awaited.filter(({ judgement }) => gapsOf(judgement).length > 0);
  const mayPass = unsure.filter(
    ({ judgement }) => gapsOf(judgement).some(({ failure }) => failure && !isDenied(failure))
  );
  const own = ownAccountNamespace(state);
  for (const host of present.filter((one) => !isTerminating(one.ns))) {
    const { name, ns } = host;
    const reliedOnBy = (other, until = drainEndsAt) => wait(ns.ref, "deletion", { is: "relied-on" }, until, other);
    const served = (byHost.get(name) ?? []).filter(({ client }) => client !== name);
    const first = served.find(({ judgement }) => judgement.object.deletedAt !== void 0) ?? served[0];
    if (first) {
      const { object, finalizer: finalizer2 } = first.judgement;
      const why = { is: "serves", operator: first.operator, finalizer: finalizer2, on: object };
      const until = isNamespace(object) && object.deletedAt === void 0 ? drainEndsAt : Infinity;
      yield wait(ns.ref, "deletion", why, until, object);
      if (until > situation.now && !state.policy.dryRun)
        yield finding("serves-others", name, ns.ref, { operator: first.operator, finalizer: finalizer2, on: object });
    }
    const cleanup = cleanupElsewhere(host, situation);
    if (cleanup) yield reliedOnBy(cleanup.object, cleanup.until);
    const isBrokenHere = ({ state: state2, namespace: namespace2 }) => state2 === "broken" && namespace2 === name;
    const recovering = awaited.find(
      ({ client, judgement }) => client !== name && judgement.stripAt && judgement.operators.some(isBrokenHere)
    );
    if (recovering) yield reliedOnBy(recovering.judgement.object);
    const waitsForThis = (other) => (byHost.get(other.name)?.some(({ client }) => client === name) ?? false) || (waits2.get(other.ns.ref.uid)?.some(({ on }) => on?.uid === ns.ref.uid) ?? false);
    const reliant = backends.has(name) ? present.find(
      (other) => !backends.has(other.name) && !waitsForThis(other) && !isLeftForGood(other, situation.now)
    ) : void 0;
    if (reliant) yield reliedOnBy(reliant.ns.ref);
    const doubt = hasRunningPods(ns) ? [...mayPass, ...unsure].find(({ client }) => client !== name) : void 0;
    if (doubt) {
      const { object, finalizer: finalizer2 } = doubt.judgement;
      const until = mayPass.includes(doubt) ? Infinity : drainEndsAt;
      yield reliedOnBy(object, until);
      if (!first && until > situation.now && !state.policy.dryRun)
        yield finding("serves-others", name, ns.ref, { operator: void 0, finalizer: finalizer2, on: object });
    }
    if (name === own && outside2.pending[0]) yield reliedOnBy(outside2.pending[0].object);
  }
}

// src/engine/rules/operators/stranded.ts
function* stranded({ state, present }) {
  for (const { name, ns } of present.filter((one) => !one.ns.remarks)) {
    const namespaceCreatedAt = ns.namespace?.createdAt ?? 0;
    for (const object of ns.objects.values()) {
      const { createdAt, resource } = object;
      if (createdAt === 0 || createdAt >= namespaceCreatedAt || isExtension(state, resource.group)) continue;
      yield finding("stranded", name, object, { createdAt, namespaceCreatedAt });
    }
  }
}

// src/inventory/needs/assumed-needs.ts
var isAdmission = ({ resource }) => resource.group === "admissionregistration.k8s.io";
var isStorage = ({ resource }) => ["persistentvolumes", "persistentvolumeclaims"].includes(resource.name);
var isRecord = ({ resource, name }) => releaseRecordedIn(resource.name, name) !== void 0;
function assumedNeeds(objects, verdictsOn) {
  const needs = (from, to, mayLapse = false) => ({
    from: objects.filter(from).map(keyOf),
    to: objects.filter((one) => to(one) && !from(one)).map(keyOf),
    mayLapse
  });
  const isFinalized = (one) => !isBuiltInGroup(one.resource.group) && verdictsOn(one).length > 0;
  const isLive = (one) => isFinalized(one) && verdictsOn(one).includes("live");
  const mayServe = (one) => !isFinalized(one) && !isAdmission(one);
  return [
    // A webhook or a policy could refuse the other deletes, the more so once its backend or its parameter has gone.
    needs(isAdmission, () => true),
    // Anything may be part of the operator that has to finish a custom resource.
    needs(isLive, mayServe),
    needs(isFinalized, mayServe, true),
    // Any workload may be the storage driver.
    needs(isStorage, (one) => runsAs(one) !== void 0),
    // Without its first record, a release could not be told from one that the job only upgraded.
    needs((one) => one.release !== void 0, isRecord)
  ];
}

// node_modules/@dagrejs/graphlib/dist/graphlib.esm.js
var H = Object.defineProperty;
var x = (s, e) => {
  for (var t in e) H(s, t, { get: e[t], enumerable: true });
};
var p = class {
  constructor(e) {
    this._isDirected = true;
    this._isMultigraph = false;
    this._isCompound = false;
    this._nodes = /* @__PURE__ */ Object.create(null);
    this._in = /* @__PURE__ */ Object.create(null);
    this._preds = /* @__PURE__ */ Object.create(null);
    this._out = /* @__PURE__ */ Object.create(null);
    this._sucs = /* @__PURE__ */ Object.create(null);
    this._edgeObjs = /* @__PURE__ */ Object.create(null);
    this._edgeLabels = /* @__PURE__ */ Object.create(null);
    this._nodeCount = 0;
    this._edgeCount = 0;
    this._defaultNodeLabelFn = () => {
    };
    this._defaultEdgeLabelFn = () => {
    };
    e && (this._isDirected = "directed" in e ? e.directed : true, this._isMultigraph = "multigraph" in e ? e.multigraph : false, this._isCompound = "compound" in e ? e.compound : false), this._isCompound && (this._parent = /* @__PURE__ */ Object.create(null), this._children = /* @__PURE__ */ Object.create(null), this._children["\0"] = /* @__PURE__ */ Object.create(null));
  }
  isDirected() {
    return this._isDirected;
  }
  isMultigraph() {
    return this._isMultigraph;
  }
  isCompound() {
    return this._isCompound;
  }
  setGraph(e) {
    return this._label = e, this;
  }
  graph() {
    return this._label;
  }
  setDefaultNodeLabel(e) {
    return typeof e != "function" ? this._defaultNodeLabelFn = () => e : this._defaultNodeLabelFn = e, this;
  }
  nodeCount() {
    return this._nodeCount;
  }
  nodes() {
    return Object.keys(this._nodes);
  }
  sources() {
    return this.nodes().filter((e) => this.inEdges(e).length === 0);
  }
  sinks() {
    return this.nodes().filter((e) => this.outEdges(e).length === 0);
  }
  setNodes(e, t) {
    let i = arguments.length > 1;
    return e.forEach((n) => {
      i ? this.setNode(n, t) : this.setNode(n);
    }), this;
  }
  setNode(e, t) {
    return e in this._nodes ? (arguments.length > 1 && (this._nodes[e] = t), this) : (this._nodes[e] = arguments.length > 1 ? t : this._defaultNodeLabelFn(e), this._isCompound && (this._parent[e] = "\0", this._children[e] = /* @__PURE__ */ Object.create(null), this._children["\0"][e] = true), this._in[e] = /* @__PURE__ */ Object.create(null), this._preds[e] = /* @__PURE__ */ Object.create(null), this._out[e] = /* @__PURE__ */ Object.create(null), this._sucs[e] = /* @__PURE__ */ Object.create(null), ++this._nodeCount, this);
  }
  node(e) {
    return this._nodes[e];
  }
  hasNode(e) {
    return e in this._nodes;
  }
  removeNode(e) {
    if (e in this._nodes) {
      let t = (i) => this.removeEdge(this._edgeObjs[i]);
      delete this._nodes[e], this._isCompound && (this._removeFromParentsChildList(e), delete this._parent[e], this.children(e).forEach((i) => {
        this.setParent(i);
      }), delete this._children[e]), Object.keys(this._in[e]).forEach(t), delete this._in[e], delete this._preds[e], Object.keys(this._out[e]).forEach(t), delete this._out[e], delete this._sucs[e], --this._nodeCount;
    }
    return this;
  }
  setParent(e, t) {
    if (!this._isCompound) throw new Error("Cannot set parent in a non-compound graph");
    if (e += "", t === void 0) t = "\0";
    else {
      t += "";
      for (let i = t; i !== void 0; i = this.parent(i)) if (i === e) throw new Error("Setting " + t + " as parent of " + e + " would create a cycle");
      this.setNode(t);
    }
    return this.setNode(e), this._removeFromParentsChildList(e), this._parent[e] = t, this._children[t][e] = true, this;
  }
  parent(e) {
    if (this._isCompound) {
      let t = this._parent[e];
      if (t !== "\0") return t;
    }
  }
  children(e = "\0") {
    if (this._isCompound) {
      let t = this._children[e];
      if (t) return Object.keys(t);
    } else {
      if (e === "\0") return this.nodes();
      if (this.hasNode(e)) return [];
    }
    return [];
  }
  predecessors(e) {
    let t = this._preds[e];
    if (t) return Object.keys(t);
  }
  successors(e) {
    let t = this._sucs[e];
    if (t) return Object.keys(t);
  }
  neighbors(e) {
    let t = this.predecessors(e);
    if (t) {
      let i = new Set(t), n = this.successors(e);
      if (n) for (let r of n) i.add(r);
      return Array.from(i.values());
    }
  }
  isLeaf(e) {
    var i;
    let t;
    return this.isDirected() ? t = this.successors(e) : t = this.neighbors(e), ((i = t == null ? void 0 : t.length) != null ? i : 0) === 0;
  }
  filterNodes(e) {
    let t = new this.constructor({ directed: this._isDirected, multigraph: this._isMultigraph, compound: this._isCompound });
    t.setGraph(this.graph()), Object.entries(this._nodes).forEach(([r, o]) => {
      e(r) && t.setNode(r, o);
    }), Object.values(this._edgeObjs).forEach((r) => {
      t.hasNode(r.v) && t.hasNode(r.w) && t.setEdge(r, this.edge(r));
    });
    let i = /* @__PURE__ */ Object.create(null), n = (r) => {
      let o = this.parent(r);
      return o == null || t.hasNode(o) ? (i[r] = o, o) : o in i ? i[o] : n(o);
    };
    return this._isCompound && t.nodes().forEach((r) => t.setParent(r, n(r))), t;
  }
  setDefaultEdgeLabel(e) {
    return typeof e != "function" ? this._defaultEdgeLabelFn = () => e : this._defaultEdgeLabelFn = e, this;
  }
  edgeCount() {
    return this._edgeCount;
  }
  edges() {
    return Object.values(this._edgeObjs);
  }
  setPath(e, t) {
    if (e.length === 0) return this;
    let i = arguments.length > 1;
    return e.reduce((n, r) => (i ? this.setEdge(n, r, t) : this.setEdge(n, r), r)), this;
  }
  setEdge(e, t, i, n) {
    let r, o, d, h, a = false;
    typeof e == "object" && e !== null && "v" in e ? (r = e.v, o = e.w, d = e.name, arguments.length === 2 && (h = t, a = true)) : (r = e, o = t, d = n, arguments.length > 2 && (h = i, a = true)), r = "" + r, o = "" + o, d !== void 0 && (d = "" + d);
    let c = _(this._isDirected, r, o, d);
    if (c in this._edgeLabels) return a && (this._edgeLabels[c] = h), this;
    if (d !== void 0 && !this._isMultigraph) throw new Error("Cannot set a named edge when isMultigraph = false");
    this.setNode(r), this.setNode(o), this._edgeLabels[c] = a ? h : this._defaultEdgeLabelFn(r, o, d);
    let u = Y(this._isDirected, r, o, d);
    return r = u.v, o = u.w, Object.freeze(u), this._edgeObjs[c] = u, k(this._preds[o], r), k(this._sucs[r], o), this._in[o][c] = u, this._out[r][c] = u, this._edgeCount++, this;
  }
  edge(e, t, i) {
    let n = arguments.length === 1 ? G(this._isDirected, e) : _(this._isDirected, e, t, i);
    return this._edgeLabels[n];
  }
  edgeAsObj(e, t, i) {
    let n = arguments.length === 1 ? this.edge(e) : this.edge(e, t, i);
    return typeof n != "object" || n === null ? { label: n } : n;
  }
  hasEdge(e, t, i) {
    return (arguments.length === 1 ? G(this._isDirected, e) : _(this._isDirected, e, t, i)) in this._edgeLabels;
  }
  removeEdge(e, t, i) {
    let n = arguments.length === 1 ? G(this._isDirected, e) : _(this._isDirected, e, t, i), r = this._edgeObjs[n];
    if (r) {
      let o = r.v, d = r.w;
      delete this._edgeLabels[n], delete this._edgeObjs[n], P(this._preds[d], o), P(this._sucs[o], d), delete this._in[d][n], delete this._out[o][n], this._edgeCount--;
    }
    return this;
  }
  inEdges(e, t) {
    return this.isDirected() ? this.filterEdges(this._in[e], e, t) : this.nodeEdges(e, t);
  }
  outEdges(e, t) {
    return this.isDirected() ? this.filterEdges(this._out[e], e, t) : this.nodeEdges(e, t);
  }
  nodeEdges(e, t) {
    if (e in this._nodes) return this.filterEdges(Object.assign(/* @__PURE__ */ Object.create(null), this._in[e], this._out[e]), e, t);
  }
  _removeFromParentsChildList(e) {
    delete this._children[this._parent[e]][e];
  }
  filterEdges(e, t, i) {
    if (!e) return;
    let n = Object.values(e);
    return i == null ? n : n.filter((r) => r.v === t && r.w === i || r.v === i && r.w === t);
  }
};
function k(s, e) {
  s[e] ? s[e]++ : s[e] = 1;
}
function P(s, e) {
  s[e] !== void 0 && !--s[e] && delete s[e];
}
function _(s, e, t, i) {
  let n = "" + e, r = "" + t;
  if (!s && n > r) {
    let o = n;
    n = r, r = o;
  }
  return n + "" + r + "" + (i === void 0 ? "\0" : i);
}
function Y(s, e, t, i) {
  let n = "" + e, r = "" + t;
  if (!s && n > r) {
    let d = n;
    n = r, r = d;
  }
  let o = { v: n, w: r };
  return i != null && (o.name = i), o;
}
function G(s, e) {
  return _(s, e.v, e.w, e.name);
}
var j = {};
x(j, { read: () => q, write: () => K });
function K(s) {
  let e = { options: { directed: s.isDirected(), multigraph: s.isMultigraph(), compound: s.isCompound() }, nodes: Q(s), edges: $(s) }, t = s.graph();
  return t !== void 0 && (e.value = structuredClone(t)), e;
}
function Q(s) {
  return s.nodes().map((e) => {
    let t = s.node(e), i = s.parent(e), n = { v: e };
    return t !== void 0 && (n.value = t), i !== void 0 && (n.parent = i), n;
  });
}
function $(s) {
  return s.edges().map((e) => {
    let t = s.edge(e), i = { v: e.v, w: e.w };
    return e.name !== void 0 && (i.name = e.name), t !== void 0 && (i.value = t), i;
  });
}
function q(s) {
  let e = new p(s.options);
  return s.value !== void 0 && e.setGraph(s.value), s.nodes.forEach((t) => {
    e.setNode(t.v, t.value), t.parent != null && e.setParent(t.v, t.parent);
  }), s.edges.forEach((t) => {
    e.setEdge({ v: t.v, w: t.w, name: t.name }, t.value);
  }), e;
}
var v = {};
x(v, { CycleException: () => f, bellmanFord: () => m, components: () => I, dijkstra: () => E, dijkstraAll: () => R, findCycles: () => S, floydWarshall: () => A, isAcyclic: () => T, postorder: () => M, preorder: () => V, prim: () => J, shortestPaths: () => U, tarjan: () => y, topsort: () => w });
var B = () => 1;
function m(s, e, t, i) {
  return X(s, String(e), t || B, i || function(n) {
    var r;
    return (r = s.outEdges(n)) != null ? r : [];
  });
}
function X(s, e, t, i) {
  let n = /* @__PURE__ */ Object.create(null), r, o = 0, d = s.nodes(), h = function(u, g) {
    let l = u.v === g ? u.w : u.v, N = n[g], O = n[l];
    if (!N || !O) return;
    let F = t(u);
    N.distance + F < O.distance && (n[l] = { distance: N.distance + F, predecessor: g }, r = true);
  }, a = function() {
    d.forEach(function(u) {
      i(u).forEach(function(g) {
        h(g, u);
      });
    });
  };
  d.forEach(function(u) {
    let g = u === e ? 0 : Number.POSITIVE_INFINITY;
    n[u] = { distance: g, predecessor: "" };
  });
  let c = d.length;
  for (let u = 1; u < c && (r = false, o++, a(), !!r); u++) ;
  if (o === c - 1 && (r = false, a(), r)) throw new Error("The graph contains a negative weight cycle");
  return n;
}
function I(s) {
  let e = /* @__PURE__ */ new Set(), t = [], i;
  function n(r) {
    var o, d;
    e.has(r) || (e.add(r), i.push(r), (o = s.successors(r)) == null || o.forEach(n), (d = s.predecessors(r)) == null || d.forEach(n));
  }
  return s.nodes().forEach(function(r) {
    i = [], n(r), i.length && t.push(i);
  }), t;
}
var b = class {
  constructor() {
    this._arr = [];
    this._keyIndices = /* @__PURE__ */ new Map();
  }
  size() {
    return this._arr.length;
  }
  keys() {
    return this._arr.map((e) => e.key);
  }
  has(e) {
    return this._keyIndices.has(String(e));
  }
  priority(e) {
    let t = this._keyIndices.get(String(e));
    if (t !== void 0) return this._arr[t].priority;
  }
  min() {
    if (this.size() === 0) throw new Error("Queue underflow");
    return this._arr[0].key;
  }
  add(e, t) {
    let i = this._keyIndices, n = String(e);
    if (!i.has(n)) {
      let r = this._arr, o = r.length;
      return i.set(n, o), r.push({ key: n, priority: t }), this._decrease(o), true;
    }
    return false;
  }
  removeMin() {
    if (this.size() === 0) throw new Error("Queue underflow");
    this._swap(0, this._arr.length - 1);
    let e = this._arr.pop();
    return this._keyIndices.delete(e.key), this._heapify(0), e.key;
  }
  decrease(e, t) {
    let i = this._keyIndices.get(String(e));
    if (i === void 0) throw new Error(`Key not found: ${e}`);
    let n = this._arr[i].priority;
    if (t > n) throw new Error(`New priority is greater than current priority. Key: ${e} Old: ${n} New: ${t}`);
    this._arr[i].priority = t, this._decrease(i);
  }
  _heapify(e) {
    let t = this._arr, i = 2 * e, n = i + 1, r = e;
    i < t.length && (r = t[i].priority < t[r].priority ? i : r, n < t.length && (r = t[n].priority < t[r].priority ? n : r), r !== e && (this._swap(e, r), this._heapify(r)));
  }
  _decrease(e) {
    let t = this._arr, i = t[e].priority, n;
    for (; e !== 0 && (n = e >> 1, !(t[n].priority < i)); ) this._swap(e, n), e = n;
  }
  _swap(e, t) {
    let i = this._arr, n = this._keyIndices, r = i[e], o = i[t];
    i[e] = o, i[t] = r, n.set(o.key, e), n.set(r.key, t);
  }
};
var Z = () => 1;
function E(s, e, t, i) {
  let n = function(r) {
    var o;
    return (o = s.outEdges(r)) != null ? o : [];
  };
  return ee(s, String(e), t || Z, i || n);
}
function ee(s, e, t, i) {
  let n = /* @__PURE__ */ Object.create(null), r = new b(), o, d, h = function(a) {
    let c = a.v !== o ? a.v : a.w, u = n[c];
    if (!u) return;
    let g = t(a), l = d.distance + g;
    if (g < 0) throw new Error("dijkstra does not allow negative edge weights. Bad edge: " + a + " Weight: " + g);
    l < u.distance && (u.distance = l, u.predecessor = o, r.decrease(c, l));
  };
  for (s.nodes().forEach(function(a) {
    let c = a === e ? 0 : Number.POSITIVE_INFINITY;
    n[a] = { distance: c, predecessor: "" }, r.add(a, c);
  }); r.size() > 0; ) {
    o = r.removeMin();
    let a = n[o];
    if (!a || a.distance === Number.POSITIVE_INFINITY) break;
    d = a, i(o).forEach(h);
  }
  return n;
}
function R(s, e, t) {
  return s.nodes().reduce(function(i, n) {
    return i[n] = E(s, n, e, t), i;
  }, /* @__PURE__ */ Object.create(null));
}
function y(s) {
  return C(s, (e, t) => {
    var i;
    (i = s.successors(t)) == null || i.forEach((n) => e(n));
  });
}
function D(s) {
  return C(s, (e, t, i) => {
    var n;
    (n = s.nodeEdges(t)) == null || n.forEach((r) => {
      r !== i && e(r.v === t ? r.w : r.v, r);
    });
  });
}
function C(s, e) {
  let t = 0, i = [], n = /* @__PURE__ */ new Map(), r = [];
  function o(d, h) {
    let a = { onStack: true, lowlink: t, index: t++ };
    if (n.set(d, a), i.push(d), e((c, u) => {
      if (n.has(c)) {
        let g = n.get(c);
        g != null && g.onStack && (a.lowlink = Math.min(a.lowlink, g.index));
      } else {
        o(c, u);
        let g = n.get(c);
        g && (a.lowlink = Math.min(a.lowlink, g.lowlink));
      }
    }, d, h), a.lowlink === a.index) {
      let c = [], u;
      do {
        u = i.pop();
        let g = n.get(u);
        g && (g.onStack = false), c.push(u);
      } while (d !== u);
      r.push(c);
    }
  }
  return s.nodes().forEach(function(d) {
    n.has(d) || o(d);
  }), r;
}
function S(s) {
  let e;
  return s.isDirected() ? e = y(s) : e = D(s), e.filter(function(t) {
    var n;
    let i = t[0];
    return i ? t.length > 1 || t.length === 1 && ((n = s.outEdges(i, i)) != null ? n : []).length > 0 : false;
  });
}
var te = () => 1;
function A(s, e, t) {
  return re(s, e || te, t || function(i) {
    var n;
    return (n = s.outEdges(i)) != null ? n : [];
  });
}
function re(s, e, t) {
  let i = /* @__PURE__ */ Object.create(null), n = s.nodes();
  return n.forEach(function(r) {
    let o = /* @__PURE__ */ Object.create(null);
    i[r] = o, o[r] = { distance: 0, predecessor: "" }, n.forEach(function(d) {
      r !== d && (o[d] = { distance: Number.POSITIVE_INFINITY, predecessor: "" });
    }), t(r).forEach(function(d) {
      let h = d.v === r ? d.w : d.v, a = e(d), c = o[h];
      (!c || a < c.distance) && (o[h] = { distance: a, predecessor: r });
    });
  }), n.forEach(function(r) {
    let o = i[r];
    o && n.forEach(function(d) {
      let h = i[d];
      h && n.forEach(function(a) {
        let c = h[r], u = o[a], g = h[a];
        if (c && u && g) {
          let l = c.distance + u.distance;
          l < g.distance && (g.distance = l, g.predecessor = u.predecessor);
        }
      });
    });
  }), i;
}
var f = class extends Error {
  constructor(e) {
    super(e), this.name = "CycleException";
  }
};
function w(s) {
  let e = /* @__PURE__ */ new Set(), t = /* @__PURE__ */ new Set(), i = [];
  function n(r) {
    var o;
    if (t.has(r)) throw new f();
    e.has(r) || (t.add(r), e.add(r), (o = s.predecessors(r)) == null || o.forEach(n), t.delete(r), i.push(r));
  }
  if (s.sinks().forEach(n), e.size !== s.nodeCount()) throw new f();
  return i;
}
function T(s) {
  if (s.isDirected()) {
    try {
      w(s);
    } catch (e) {
      if (e instanceof f) return false;
      throw e;
    }
    return true;
  }
  return ne(s);
}
function ne(s) {
  let e = /* @__PURE__ */ new Set();
  function t(i, n) {
    var r;
    e.add(i);
    for (let o of (r = s.nodeEdges(i)) != null ? r : []) {
      if (o === n) continue;
      let d = o.v === i ? o.w : o.v;
      if (e.has(d) || t(d, o)) return true;
    }
    return false;
  }
  for (let i of s.nodes()) if (!e.has(i) && t(i)) return false;
  return true;
}
function W(s, e, t, i, n) {
  Array.isArray(e) || (e = [e]);
  let r = ((d) => {
    var h;
    return (h = s.isDirected() ? s.successors(d) : s.neighbors(d)) != null ? h : [];
  }), o = /* @__PURE__ */ new Set();
  return e.forEach(function(d) {
    if (!s.hasNode(d)) throw new Error("Graph does not have node: " + d);
    n = ie(d, t === "post", o, r, i, n);
  }), n;
}
function ie(s, e, t, i, n, r) {
  if (t.has(s)) return r;
  let o = [], d = (h) => {
    t.add(h), e || (r = n(r, h)), o.push({ node: h, neighbors: i(h), next: 0 });
  };
  for (d(s); o.length > 0; ) {
    let h = o[o.length - 1];
    if (h.next < h.neighbors.length) {
      let a = h.neighbors[h.next++];
      t.has(a) || d(a);
    } else o.pop(), e && (r = n(r, h.node));
  }
  return r;
}
function L(s, e, t) {
  return W(s, e, t, function(i, n) {
    return i.push(n), i;
  }, []);
}
function M(s, e) {
  return L(s, e, "post");
}
function V(s, e) {
  return L(s, e, "pre");
}
function J(s, e) {
  var a;
  let t = new p({ directed: false }), i = /* @__PURE__ */ new Map(), n = new b(), r;
  function o(c) {
    let u = c.v === r ? c.w : c.v, g = n.priority(u);
    if (g !== void 0) {
      let l = e(c);
      l < g && (i.set(u, r), n.decrease(u, l));
    }
  }
  if (s.nodeCount() === 0) return t;
  s.nodes().forEach(function(c) {
    n.add(c, Number.POSITIVE_INFINITY), t.setNode(c);
  });
  let d = s.nodes()[0];
  d !== void 0 && n.decrease(d, 0);
  let h = false;
  for (; n.size() > 0; ) {
    if (r = n.removeMin(), i.has(r)) t.setEdge(r, i.get(r));
    else {
      if (h) throw new Error("Input graph is not connected: " + s);
      h = true;
    }
    (a = s.nodeEdges(r)) == null || a.forEach(o);
  }
  return t;
}
function U(s, e, t, i) {
  return se(s, e, t, i != null ? i : ((n) => {
    var r;
    return (r = s.outEdges(n)) != null ? r : [];
  }));
}
function se(s, e, t, i) {
  if (t === void 0) return E(s, e, t, i);
  let n = false, r = s.nodes();
  for (let o = 0; o < r.length; o++) {
    let d = r[o];
    if (d === void 0) continue;
    let h = i(d);
    for (let a = 0; a < h.length; a++) {
      let c = h[a];
      c && t(c) < 0 && (n = true);
    }
    if (n) return m(s, e, t, i);
  }
  return E(s, e, t, i);
}

// src/inventory/needs/graph-order.ts
function cyclesIn(needs) {
  const [graph, needing] = [new p(), new Set(needs.map(({ from }) => from))];
  for (const { from, to } of needs) if (needing.has(to)) graph.setEdge(from, to);
  const components = new Map(v.tarjan(graph).flatMap((nodes) => nodes.map((node) => [node, nodes])));
  return (a, b2) => components.has(a) && components.get(a) === components.get(b2);
}
function orderOf(known, assumed) {
  const viaHubs = assumed.flatMap(({ from, to }, index) => [
    ...from.map((node) => ({ from: node, to: `hub ${index}` })),
    ...to.map((node) => ({ from: `hub ${index}`, to: node }))
  ]);
  const [isKnownCycle, isCycle] = [cyclesIn(known), cyclesIn([...known, ...viaHubs])];
  return {
    known: known.filter(({ from, to }) => !isKnownCycle(from, to)),
    together: known.filter(({ from, to }) => isKnownCycle(from, to)),
    assumed: assumed.map(
      (needs) => needs.to.flatMap((to) => {
        const from = needs.from.find((node) => !isCycle(node, to));
        return from === void 0 ? [] : [{ from, to }];
      })
    )
  };
}

// src/engine/rules/order-by-need.ts
function* namedInSpecs(judgements, situation) {
  const { state, drainEndsAt: until } = situation;
  const isAwaited = (one) => one.verdict !== "gone" && isWorthWaiting(one, contentsOf(state, one.object), situation);
  const naming = judgements.filter((one) => one.object.names?.length && isAwaited(one));
  if (naming.length === 0) return;
  const undeleted = new Set(judgements.map(({ object }) => object).filter(({ deletedAt }) => deletedAt === void 0));
  const owned = situation.everywhere.flatMap(({ ns }) => [
    ...ns.objects.values().filter(({ owners, resource }) => owners.length > 0 && !isBuiltInGroup(resource.group))
  ]);
  const byKey = indexBy(undeleted.union(new Set(owned)), (one) => [...keysOf(one), customKeyOf(one)]);
  const live = new Set(judgements.flatMap(({ object, verdict }) => verdict === "live" ? [object] : []));
  for (const { object, verdict } of naming) {
    const contents = contentsOf(state, object);
    const [owners, isControlled] = [ancestorsOf(object, contents), object.owners.some(({ controller: controller2 }) => controller2)];
    const named = object.names?.flatMap((name) => byKey.get(name) ?? []) ?? [];
    const isKin = (other) => owners.has(other) ? isControlled || !named.includes(other) : ancestorsOf(other, contents).has(object);
    const needed = named.flatMap((other) => [other, ...ancestorsOf(other, contentsOf(state, other))]);
    for (const other of undeleted.intersection(new Set(needed))) {
      if (other !== object && (verdict !== "silent" || live.has(other)) && !isKin(other))
        yield { from: keyOf(object), to: keyOf(other), until };
    }
  }
}
var namespaceIn = (key) => / (.*?)\//.exec(key)?.[1] ?? "";
function* neededNamespaces(going, situation) {
  const { state, outside: outside2, drainEndsAt } = situation;
  const judgements = Map.groupBy(outside2.judgements.filter(isOperators), ({ object }) => object);
  const drivers = driversOf(situation).map(({ host }) => host.name);
  for (const { object, reason } of going) {
    const own = judgements.get(object) ?? [];
    const operators = own.flatMap((one) => one.operators).filter(({ state: state2 }) => state2 === "live" || reason === "operator");
    const isAwaited = own.some((one) => one.verdict !== "gone" && isWorthWaiting(one, state.outside, situation));
    const hosts = [
      ...operators.map(({ namespace: namespace2 = "" }) => namespace2),
      ...object.resource.name === "persistentvolumeclaims" ? drivers : [],
      ...reason === "anchor" ? [object.name] : []
    ];
    const named = [
      ...namespacesNamedBy(object),
      ...isAwaited && !isBuiltInGroup(object.resource.group) ? object.names?.map(namespaceIn) ?? [] : []
    ];
    for (const name of /* @__PURE__ */ new Set([...hosts, ...named])) {
      const ns = state.namespaces.get(name);
      if (ns) yield { from: keyOf(object), to: ns.ref.uid, until: named.includes(name) ? drainEndsAt : 0 };
    }
  }
}
function servedFromInside(deletions, situation) {
  const [{ outside: outside2, selection }, isAwaited] = [situation, awaitedInGroup(situation)];
  const uids = /* @__PURE__ */ new Set([
    ...selection.takenAlong.map(({ root }) => root),
    ...outside2.judgements.filter((judgement) => isOperators(judgement) && judgement.verdict !== "gone").map(({ object }) => object.uid)
  ]);
  return deletions.map(({ object }) => object).filter((object) => uids.has(object.uid) && !isBuiltInGroup(object.resource.group) || isAwaited(object));
}
var isAwaitable = (state, { ref, objects }) => ref.name !== ownAccountNamespace(state) || !mayBeDeleted(state, ref) || objects.values().some(({ content }) => content);
function* orderByNeed(situation) {
  const { state, present, outside: outside2, drainEndsAt } = situation;
  const obstructing = obstructingConfigurations(situation);
  const going = outside2.pending.filter(({ object }) => !obstructing.has(object.uid));
  const judgements = [...present.filter(({ ns }) => !isTerminating(ns)), outside2].flatMap(
    (one) => one.judgements.filter(isOperators)
  );
  const named = [...namedInSpecs(judgements, situation)];
  if (going.length + named.length === 0) return;
  const refs = new Map(
    [...going, ...judgements].map(({ object }) => object).map((object) => [keyOf(object), object])
  );
  const ofNamespaces = [...neededNamespaces(going, situation)];
  const gates = situation.selection.needs.filter(({ from, to }) => refs.has(from) && refs.has(to)).map((need) => ({ ...need, until: Infinity }));
  const known = [...withOwnersFirst(gates, going, situation), ...named, ...ofNamespaces];
  const [ahead, more] = [new Set(ofNamespaces.map(({ from }) => from)), []];
  const before = Map.groupBy(known, ({ to }) => to);
  for (const key of ahead) for (const { from } of before.get(key) ?? []) ahead.add(from);
  for (const { ref } of state.namespaces.values()) refs.set(ref.uid, ref);
  const verdicts = Map.groupBy(outside2.judgements.filter(isOperators), ({ object }) => object);
  const assumed = [];
  const jobs = [...Map.groupBy(going, ({ job }) => job)].map(([job, deletions], index) => {
    const open = job.namespaces.flatMap(({ name }) => state.namespaces.get(name) ?? []).filter(isOpen);
    const objects = deletions.map(({ object }) => object);
    const verdictsOn = (object) => verdicts.get(object)?.map(({ verdict }) => verdict) ?? [];
    for (const { mayLapse, ...needs } of assumedNeeds(objects, verdictsOn))
      if (needs.from.length > 0) assumed.push({ ...needs, until: mayLapse ? drainEndsAt : Infinity });
    const [node, first] = [`job ${index}`, open.find((ns) => isAwaitable(state, ns))];
    if (first) {
      refs.set(node, first.ref);
      known.push(...open.map(({ ref }) => ({ from: ref.uid, to: node, until: 0 })));
      assumed.push({ from: [node], to: objects.map(keyOf), until: Infinity });
    }
    const hosts = open.filter((ns) => hasRunningPods(ns) && !isTerminating(ns));
    const cleanup = situation.cleanups.find(({ client }) => open.some(({ ref }) => ref.name === client));
    const served = first ? servedFromInside(deletions, situation) : [];
    const stalled = new Set(
      situation.cleanups.flatMap(({ object, isStalled }) => isStalled ? [object.resource.group] : [])
    );
    const next = served.find(({ deletedAt }) => deletedAt === void 0);
    for (const object of served) {
      known.push({ from: keyOf(object), to: node, until: 0 });
      if (cleanup && !ahead.has(keyOf(object)) && !stalled.has(object.resource.group))
        more.push(wait(object, "deletion", { is: "goes-after" }, cleanup.until, cleanup.object));
    }
    if (next) more.push(...hosts.map(({ ref }) => wait(ref, "deletion", { is: "relied-on" }, drainEndsAt, next)));
    return { open, deletions, node };
  });
  yield* more;
  const order = orderOf(known, assumed);
  const timed = [
    ...order.known,
    ...order.assumed.flatMap((needs, index) => needs.map((need) => ({ ...need, until: assumed[index]?.until ?? 0 })))
  ];
  for (const { from, to, until } of timed) {
    const subject = refs.get(to);
    if (subject && until > 0) yield wait(subject, "deletion", { is: "goes-after" }, until, refs.get(from));
  }
  for (const { from, to } of order.together.filter((need) => named.includes(need))) {
    const pair = [from, to].sort();
    yield warning2({ is: "cycle", objects: pair.flatMap((key) => refs.get(key) ?? []).map(refOf) }, pair.join(" "));
  }
  for (const { open, deletions, node } of state.policy.dryRun ? [] : jobs) {
    const untried = open.filter((ns) => !isTerminating(ns) && !mayBeDeleted(state, ns.ref));
    const late = new Set(timed.flatMap(({ from, to }) => from === node ? [to] : []));
    const early = deletions.filter(({ object }) => !late.has(keyOf(object)) && object.deletedAt === void 0);
    const isOursInside = open.some(({ ref }) => ref.name === ownAccountNamespace(state));
    for (const { ref, presence } of early.length > 0 || isOursInside ? untried : [])
      if (presence === "present") yield step("dry-run-namespace", ref, ref.name, { verb: "delete" });
    for (const { object, reason } of early)
      if (untried[0] && reason !== "anchor")
        yield wait(object, "deletion", { is: "goes-after" }, Infinity, untried[0].ref);
  }
}

// src/engine/rules/permission.ts
function denial(namespace2, subject, facts) {
  return finding("permission", namespace2, subject, facts, facts.verb);
}
function* permission({ present, everywhere }) {
  for (const { name, refusals } of everywhere) {
    for (const { by, subject, verb, message } of refusals)
      if (by === "rbac") yield denial(name, subject, { verb, resources: [subject.resource.name], message });
  }
  for (const { name, ns } of present) {
    const denied = [...ns.listings].filter(([, { failure }]) => failure && isDenied(failure));
    const message = denied[0]?.[1].failure?.message;
    const resources = denied.map(([resource]) => resource);
    if (message && !ns.unreadable) yield denial(name, ns.ref, { verb: "list", resources, message });
  }
}

// src/engine/rules/pods/grace-cap.ts
var HOLD_TRIES2 = 3;
function capOf({ pod }, { state, now }) {
  const { deadline, startedAt, policy } = state;
  const ownMs = (pod?.ownGraceSeconds ?? 0) * 1e3;
  const wantedMs = Math.min(ownMs, policy.podGraceMs ?? Infinity);
  const leftMs = Math.max(deadline - Math.min(AFTER_KILL_MS, (deadline - startedAt) / 2) - now, FAIR_CHANCE_MS);
  const isRepair2 = wantedMs > leftMs;
  const seconds = Math.max(1, Math.floor((isRepair2 ? Math.min(leftMs, USUAL_POD_GRACE_MS) : wantedMs) / 1e3));
  return seconds * 1e3 < ownMs ? { seconds, isRepair: isRepair2 } : void 0;
}
var isOperatorUnseen = (one) => isOperators(one) && one.stripAt === void 0 && !one.operators.some(({ state, workload, kind }) => state === "live" && (workload || kind === "Client"));
function capped(deletion, pod, { seconds, isRepair: isRepair2 }) {
  const options = { ...deletion.write.verb === "delete" && deletion.write.options, gracePeriodSeconds: seconds };
  const found = finding("pod-grace", deletion.namespace, pod, { pod, isOverdue: false, nodeFailure: void 0 });
  return { ...deletion, write: { verb: "delete", options }, ...isRepair2 && { clears: [found] } };
}
function* keepFromCollector(pod, { name, ns }, { state, drainEndsAt }, going) {
  const isFutile = (state.attempts.get(stepKey("hold-pod", pod))?.refusals ?? 0) >= HOLD_TRIES2;
  const owners = [...ancestorsOf(pod, ns)].filter(({ uid }) => going.has(uid));
  if (owners.length === 0 || pod.owners.some(({ uid }) => uid === ns.ref.uid) || isFutile) return;
  const ownerReferences = [...pod.owners, { apiVersion: "v1", kind: "Namespace", name, uid: ns.ref.uid }];
  yield { ...metadataStep("hold-pod", pod, name, { ownerReferences }), isRoutine: true };
  for (const owner of owners) yield wait(owner, "changes", { is: "dependent-not-held" }, drainEndsAt, pod);
}
function* capIn(assessed, situation, deletions) {
  const { name, ns, judgements } = assessed;
  const { state, everywhere, drainEndsAt } = situation;
  const pods = [...ns.objects.values().filter(({ pod, deletedAt }) => pod && deletedAt === void 0)];
  if (pods.length === 0) return;
  const held = judgements.filter(isOperators);
  const mayHostOperator2 = held.some(isOperatorUnseen) || everywhere.some((other) => other.judgements.some((one) => isOperatorUnseen(one) && gapsOf(one).length > 0));
  const going = /* @__PURE__ */ new Set([
    ...held.map(({ object }) => object.uid),
    ...ns.objects.keys().filter((uid) => deletions.get(uid)?.purpose === "drain")
  ]);
  let isAnyCapped = false;
  for (const pod of pods) {
    const cap = mayHostOperator2 ? void 0 : capOf(pod, situation);
    const isLeftToUs = pod.owners.length === 1 && pod.owners[0]?.uid === ns.ref.uid && state.attempts.has(stepKey("hold-pod", pod));
    const deletion = deletions.get(pod.uid) ?? (isLeftToUs ? step("stop-pod", pod, name, { verb: "delete" }) : void 0);
    if (deletion) yield cap ? capped(deletion, pod, cap) : deletion;
    if (!cap && (mayHostOperator2 || (pod.pod?.ownGraceSeconds ?? 0) * 1e3 <= USUAL_POD_GRACE_MS)) continue;
    isAnyCapped = true;
    yield* keepFromCollector(pod, assessed, situation, going);
  }
  const freeAt = held.reduce(
    (last, { verdict, stripAt = 0 }) => verdict === "silent" ? Math.max(last, stripAt) : last,
    0
  );
  const isRefused = held.some(
    ({ object, finalizer: finalizer2 }) => wasRefused(state, "strip", object, finalizer2) || wasRefused(state, "drain", object)
  );
  if (isAnyCapped && !isTerminating(ns) && !isRefused)
    yield wait(ns.ref, "deletion", { is: "draining" }, Math.min(freeAt, drainEndsAt));
}
function* graceCap(situation, { steps }) {
  if (situation.state.policy.dryRun) return;
  const first = steps.filter(({ purpose }) => purpose === "stop-pod" || purpose === "drain");
  const deletions = new Map(first.map((one) => [one.subject.uid, one]));
  for (const assessed of situation.present) yield* capIn(assessed, situation, deletions);
}

// src/engine/rules/pods/lost-node.ts
function isOnLostNode({ pod, deletedAt, graceSeconds }, { state, now }) {
  const node = valueOr(state.nodes.get(pod?.node ?? ""), "ready");
  if (node === "unready") return deletedAt !== void 0 && now + state.skew > deletedAt + graceSeconds * 1e3;
  return node !== "ready";
}
function* lostNode(situation) {
  const { state, present } = situation;
  const { dryRun } = state.policy;
  for (const { name, ns } of present) {
    for (const pod of ns.objects.values()) {
      const node = pod.pod?.node;
      if (!node) continue;
      const slowAt = dryRun || state.policy.wait === false ? 0 : (pod.deletedAt ?? Infinity) - state.skew + SLOW_POD_MS;
      const notBefore = Math.max(slowAt, rereadAt(state.nodes.get(node), !dryRun && state.closedAt === void 0));
      yield read("node", { name: node, notBefore });
      if (!isOnLostNode(pod, situation)) continue;
      const found = finding("lost-node", name, pod, { pod, node: valueOr(state.nodes.get(node), "ready") });
      yield found;
      if (!dryRun && (pod.deletedAt === void 0 || pod.graceSeconds === 0)) continue;
      yield step("force-pod", pod, name, { verb: "delete", options: { gracePeriodSeconds: 0 } }, { clears: [found] });
    }
  }
}

// src/engine/rules/pods/pod-grace.ts
function* podGrace(situation) {
  const { state, now, present } = situation;
  for (const { name, ns } of present) {
    for (const pod of ns.objects.values()) {
      if (!pod.pod || pod.deletedAt === void 0 || pod.graceSeconds === 0 || isOnLostNode(pod, situation)) continue;
      const began = pod.deletedAt - state.skew;
      if (now <= began + FAIR_CHANCE_MS) continue;
      const isOverdue = now > began + pod.graceSeconds * 1e3 + FAIR_CHANCE_MS;
      const nodeFailure = failureIn(state.nodes.get(pod.pod.node ?? ""));
      yield finding("pod-grace", name, pod, { pod, isOverdue, nodeFailure });
    }
  }
}

// src/engine/rules/unreadable.ts
function* unreadable({ state, now }) {
  for (const ns of state.namespaces.values().filter(isOpen)) {
    const { ref, presence, unansweredSince = now } = ns;
    const { failure, since = now } = ns.unreadable ?? {};
    const silentMs = now - unansweredSince;
    if (failure && isDenied(failure)) {
      yield denial(ref.name, ref, { verb: "get", resources: ["namespaces"], message: failure.message });
      const isBlind = presence === "unread" && failure.status === 403 && !state.policy.dryRun;
      if (isBlind) yield step("delete-namespace", ref, ref.name, { verb: "delete" }, { notBefore: since + WARM_UP_MS });
    } else if (failure || silentMs >= HANG_MS || presence === "unread" && state.closedAt !== void 0) {
      yield finding("cluster-unreachable", ref.name, ref, { failure, silentMs });
    }
  }
}

// src/engine/rules.ts
var RULES = [
  unreadable,
  inspection,
  operatorParts,
  storageDriver,
  reclaim,
  orderByNeed,
  webhook,
  admissionPolicy,
  deniedRelease,
  conversionWebhook,
  deleteFailure,
  permission,
  finalizer,
  storage,
  lostNode,
  podGrace,
  apiService,
  listFailure,
  servesOthers,
  stranded,
  crdDeleting,
  drain,
  anchor,
  outside,
  followers,
  neighbours,
  oldServer,
  serverDryRuns,
  controller,
  graceCap,
  namespace,
  readNamespaces2,
  readObjects,
  readOutside,
  readEvidence,
  readPolicyRules,
  readTraces
];

// src/engine/writes/preconditions.ts
var MOST_CONFLICTS = 5;
function atJudgedVersion(state, step2) {
  const { write, subject, isDeleting: isDeleting2, key } = step2;
  if (write.verb !== "delete" || isDeleting2 || step2.resourceVersion || isServerDryRun(step2)) return step2;
  const attempt = state.attempts.get(key);
  const isRestless = attempt?.failure?.status === 409 && attempt.refusals >= MOST_CONFLICTS && !isNamespace(subject);
  const resourceVersion = find(state, subject)?.resourceVersion;
  return resourceVersion && !isRestless ? { ...step2, resourceVersion } : step2;
}

// src/engine/plan.ts
function dueAt({ attempts, writing }, step2) {
  const { key, notBefore = 0, repeatMs = REPEAT_MS, resourceVersion } = step2;
  const underWay = writing.get(key);
  if (underWay) return underWay.since + HANG_MS;
  const attempt = attempts.get(key);
  if (!attempt) return notBefore;
  const { at, failure, failures } = attempt;
  const isConflict = failure?.status === 409 && !isRefusal(failure);
  const isSpent = resourceVersion !== void 0 && (isConflict || !failure && !isServerDryRun(step2));
  if (isSpent && resourceVersion === attempt.step.resourceVersion) return Infinity;
  if (!failure) return isSpent ? notBefore : Math.max(notBefore, at + repeatMs);
  const backOff = isConflict ? CONFLICT_MS * (failures - 1) : STEP_RETRY_MS * (4 ** failures - 1) / 3;
  return Math.max(notBefore, at + Math.min(backOff, STEP_RETRY_LATEST_MS));
}
function isHeld(state, step2, waits2) {
  if (isServerDryRun(step2)) return false;
  const ns = state.namespaces.get(namespaceOf(step2.subject));
  const holdsContents = ({ holds, why }) => holds === "contents" && !(step2.isAnchor && why.is === "may-not-be-deleted");
  if (ns && waits2.get(ns.ref.uid)?.some(holdsContents)) return true;
  return waits2.get(keyOf(step2.subject))?.some(({ holds }) => holds === "changes" || step2.write.verb === "delete") ?? false;
}
var BATCHED = /* @__PURE__ */ new Set(["objects", "namespace", "full-list"]);
function dueReads(reads2, now) {
  const batches = Map.groupBy(reads2, ({ of, name }) => `${of} ${name}`);
  return [...batches.values()].flatMap((batch) => {
    const slack = BATCHED.has(batch[0]?.of) ? BATCH_MS : 0;
    return batch.some(({ notBefore }) => notBefore <= now) ? batch.filter(({ notBefore }) => notBefore <= now + slack) : [];
  });
}
function isFinished(situation, { steps, reads: reads2, waits: waits2 }, proposed) {
  const { state, open, present, outside: outside2 } = situation;
  const isOver = (ns) => {
    const assessed = present.find((other) => other.ns === ns);
    return assessed !== void 0 && isDeadEnd(assessed, situation, proposed, waits2);
  };
  const isQuiet = steps.length === 0 && state.writing.size === 0;
  const isAllRead = reads2.length === 0 && state.reading.size === 0;
  if (state.closedAt !== void 0) return isAllRead;
  if (!state.policy.dryRun)
    return open.every(isOver) && steps.length === 0 && isOutsideSettled(situation, waits2) && state.writing.values().every(({ step: step2 }) => !step2.backend);
  return isQuiet && isAllRead && outside2.isInspected && open.every(({ presence }) => presence === "present") && !waits2.some(({ why }) => why.is === "uninspected" || why.is === "last-look");
}
function plan(state, now) {
  const situation = assess(state, now);
  const { selection } = situation;
  const [all, findings, warnings] = [[], [], []];
  const [waits2, wanted] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  for (const rule of RULES) {
    for (const proposal of rule(situation, { steps: all, waits: waits2 })) {
      if (proposal.type === "step") all.push(proposal);
      else if (proposal.type === "warning") warnings.push(proposal);
      else if (proposal.type === "finding") findings.push(proposal);
      else if (proposal.type === "wait") {
        const key = keyOf(proposal.subject);
        if (proposal.until > now) waits2.set(key, [...waits2.get(key) ?? [], proposal]);
      } else {
        const key = readKey(proposal);
        if (!state.reading.has(key) && proposal.notBefore < (wanted.get(key)?.notBefore ?? Infinity))
          wanted.set(key, proposal);
      }
    }
  }
  const proposed = [...new Map(all.map((step2) => [step2.key, step2])).values()];
  const settled = new Set(state.namespaces.values().flatMap((ns) => isSettled(state, ns, now) ? [ns.ref.name] : []));
  const passes = gateOf(selection);
  const hasNewlySpared = selection.namespaces.some(({ is, entry }) => is === "keep" && !state.spared.has(entry.uid));
  const isWanted = (step2) => passes(step2) && !hasNewlySpared && state.closedAt === void 0 && !settled.has(namespaceOf(step2.subject)) && (isServerDryRun(step2) || !state.policy.dryRun);
  const timed = proposed.filter((step2) => isWanted(step2) && !isHeld(state, step2, waits2)).map((step2) => atJudgedVersion(state, step2)).map((step2) => ({ step: step2, at: dueAt(state, step2) }));
  const allWaits = [...waits2.values()].flat();
  const released = releasable(situation, proposed, findings);
  const times = [
    ...hasNewlySpared || released.length > 0 ? [now + 1] : [],
    ...timed.map(({ at }) => at),
    ...allWaits.map(({ until }) => until),
    ...situation.everywhere.flatMap(({ judgements }) => judgements.flatMap(({ unattendedAt }) => unattendedAt ?? [])),
    ...wanted.values().map(({ notBefore }) => notBefore)
  ];
  const draft = {
    steps: timed.flatMap(({ step: step2, at }) => at <= now ? [step2] : []),
    intended: state.policy.dryRun ? proposed.filter((step2) => !isServerDryRun(step2)) : [],
    waits: allWaits,
    reads: dueReads([...wanted.values()], now),
    findings,
    warnings,
    selection,
    released,
    judgements: new Map(situation.everywhere.map(({ name, judgements }) => [name, judgements])),
    wakeAt: times.reduce((soonest, at) => at > now && at < soonest ? at : soonest, Infinity)
  };
  return { ...draft, isDone: !hasNewlySpared && isFinished(situation, draft, proposed) };
}

// src/cluster/resources/kinds/helm-hooks.ts
var LARGEST_RECORD = 64 * 2 ** 20;
function hooksIn(record, isSecret) {
  try {
    const stored = String(valueAt(valueAt(record, "data"), "release"));
    const zipped = Buffer.from(isSecret ? Buffer.from(stored, "base64").toString() : stored, "base64");
    const hooks = valueAt(JSON.parse(gunzipSync(zipped, { maxOutputLength: LARGEST_RECORD }).toString()), "hooks");
    return Array.isArray(hooks) ? hooks : [];
  } catch {
    return [];
  }
}
async function readPreDeleteHooks(api, record, signal) {
  const result = await readDocument(api, record, true, signal);
  return hooksIn(result.ok && result.value?.writable, record.resource.name === "secrets").flatMap((hook) => {
    const [events, kind, name] = ["events", "kind", "name"].map((key) => valueAt(hook, key));
    const isNamed2 = typeof kind === "string" && typeof name === "string";
    return isNamed2 && Array.isArray(events) && events.includes("pre-delete") ? [`${kind} ${name}`] : [];
  });
}

// src/cluster/resources/sightings.ts
function listSighted(api, resource, namespace2, signal) {
  const isLease = resource.name === LEASES;
  const keep = (object, raw) => ({
    ...object,
    ...isLease && linkReader(resource)?.(raw),
    labels: raw.metadata?.labels ?? {}
  });
  return listResource(api, resource, keep, {
    namespace: namespace2,
    signal,
    ...isLease && { isWhole: true, query: NO_HEARTBEATS }
  });
}

// src/finalizers/client-activity.ts
async function askAll(recorders, signal) {
  const all = [];
  for (const answer of await Promise.all(recorders.map((ask) => ask(signal)))) {
    if (!answer.ok) return answer;
    all.push(answer.value);
  }
  const isComplete = all.every((one) => one.isComplete);
  const [clients, successors] = [all.flatMap((one) => one.clients), all.flatMap((one) => one.successors ?? [])];
  return { ok: true, value: { clients, successors, isComplete, connected: all.flatMap((one) => one.connected ?? []) } };
}

// src/engine/read.ts
var LOG_LINES = 20;
var SHARED_LOG_LINES = 500;
var MOST_BACK_REFERENCES = 2e3;
var scopesOf = (reads2) => reads2.map(({ scope }) => scope);
var each = (readOne) => async (reads2) => new Map(await Promise.all(reads2.map(async (read2) => [read2.scope, await readOne(read2)])));
var suggestsConversion = ({ message, code }, hasFailed) => isConversionFailure(message) || code === "ETIMEDOUT" && hasFailed;
function objectsReader(api, signal) {
  const oneByOne = /* @__PURE__ */ new Set();
  return async (reads2) => {
    const [{ resource, hasContent }] = reads2;
    const [preferred = "", ...others] = resource.versions;
    const options = { signal, oneByOne, hasContent, once: reads2.every(({ isOnce }) => isOnce) };
    const scopes = scopesOf(reads2.filter(({ conversion }) => !conversion?.failure));
    const lists = await listObjects(api, resource, preferred, scopes, options);
    return each(async ({ scope, conversion }) => {
      const list = lists.get(scope) ?? { ok: false, failure: conversion?.failure };
      const hasFailed = conversion?.hasFailed || !lists.has(scope);
      const mayBeConversion = !list.ok && conversion && suggestsConversion(list.failure, hasFailed);
      for (const version of mayBeConversion ? others : []) {
        const stored = (await listObjects(api, resource, version, [scope], options)).get(scope);
        if (stored?.ok && !list.ok) return { list: stored, conversionFailure: list.failure };
      }
      return { list, conversionFailure: void 0 };
    })(reads2);
  };
}
function evidenceReader(api, { jobs, recorders }, signal) {
  const mirrors = /* @__PURE__ */ new Map();
  const options = { signal, mirrors };
  const ours = jobs.flatMap(({ namespaces }) => namespaces.map(({ name }) => name));
  const readers = {
    clusterrolebindings: each(() => listClusterBindings(api, options)),
    clusterroles: each(() => listClusterRoles(api, options)),
    leases: each(() => listLeases(api, options)),
    "workload-names": each(() => listWorkloadNames(api, options)),
    recorder: each(() => askAll(recorders, signal)),
    rolebindings: (reads2) => listBindings(api, scopesOf(reads2), options),
    roles: (reads2) => listRoles(api, scopesOf(reads2), options),
    workloads: (reads2) => listWorkloads(api, scopesOf(reads2), options),
    serviceaccounts: (reads2) => listAccounts(api, scopesOf(reads2), options),
    events: (reads2) => listEvents(api, scopesOf(reads2), options),
    servers: each(
      async ({ resource }) => resource ? listEverywhere(api, resource, ours, { signal }) : { ok: true, value: [] }
    )
  };
  return (reads2) => readers[reads2[0].source](reads2);
}
function readUsage(api, { query, resources }, ours, signal) {
  const [resource] = resources;
  if (query.for === "namespaces") return listNamespaces(api, void 0, signal);
  if (query.resource && resource) return listUsers(api, resource, query.namespace, query.for === "names", signal);
  const scan = query.for === "around" ? { patienceMs: AROUND_MS, around: ours } : { patienceMs: SCAN_MS };
  return listLinked(api, resources, { ...scan, hasLinks: query.for !== "owned" }, signal);
}
async function readLog(api, { pod, isShared, scope }, signal) {
  const result = await readLogTail(api, pod, isShared ? SHARED_LOG_LINES : LOG_LINES, signal);
  const source = { pod: `${pod.namespace}/${pod.pod}`, container: pod.container };
  if (!result.ok)
    return { ...source, lines: result.failure.reason === UNMASKABLE ? [`(${result.failure.message})`] : [] };
  const lines = result.value.text.split("\n").filter((line) => line.trim() && (!isShared || line.includes(scope)));
  return { ...source, lines: lines.slice(-LOG_LINES) };
}
async function readBackReferences(api, { hasVolumes, definitions }, signal) {
  const [bindings, volumes, webhooks, conversions] = await Promise.all([
    listClusterBindings(api, { signal, most: MOST_BACK_REFERENCES }),
    hasVolumes ? listVolumes(api, signal, MOST_BACK_REFERENCES) : void 0,
    listWebhooks(api, signal),
    readConversionBackends(api, definitions, signal)
  ]);
  return { bindings: orNone(bindings), volumes: orNone(volumes), webhooks: orNone(webhooks), conversions };
}
function createReader(api, inventory, ours, note, signal) {
  const readers = {
    discovery: each(() => discover(api, signal)),
    webhooks: each(() => listWebhooks(api, signal)),
    policyRules: each(({ resource }) => listPolicyRules(api, resource, signal)),
    apiServices: each(() => listApiServices(api, signal)),
    self: each(() => readSelf(api, signal)),
    node: each(({ name }) => readNodeState(api, name, signal)),
    definition: each(({ name }) => readNamed(api, CRDS, "", [name], false, signal)),
    namespace: (reads2) => readNamespaces(api, scopesOf(reads2), signal),
    volumes: each(() => listVolumes(api, signal)),
    named: each(
      ({ resource, scope, names, hasContent }) => readNamed(api, resource, scope, names, hasContent, signal)
    ),
    released: each(({ resource }) => listReleased(api, resource, ours, signal)),
    sightings: each(({ resource, scope }) => listSighted(api, resource, scope, signal)),
    usage: each((read2) => readUsage(api, read2, ours, signal)),
    "full-list": each(async () => void 0),
    objects: objectsReader(api, signal),
    watch: each(
      (read2) => watchChanges(
        api,
        { ...read2, namespace: read2.scope },
        { open: () => note({ is: "watching", read: read2 }), change: (change) => note({ is: "change", change }) },
        signal
      )
    ),
    evidence: evidenceReader(api, inventory, signal),
    right: each(
      ({ resource: { group, plural } }) => isAllowed(api, { verb: "patch", group, resource: plural }, signal)
    ),
    warnings: (reads2) => listEvents(api, scopesOf(reads2), { signal, query: { fieldSelector: "type=Warning" } }),
    log: each((read2) => readLog(api, read2, signal)),
    preDeleteHooks: each(({ record }) => readPreDeleteHooks(api, record, signal)),
    backReferences: each((read2) => readBackReferences(api, read2, signal))
  };
  async function readBatch(reads2) {
    const [askedAt, { of }] = [Date.now(), reads2[0]];
    for (const read2 of reads2) note({ is: "asked", read: read2 });
    const answers = await readers[of](reads2);
    for (const read2 of reads2) note({ is: "read", of, read: read2, askedAt, result: answers.get(read2.scope) });
  }
  return (reads2) => {
    const alike = [...Map.groupBy(reads2, ({ of, name }) => `${of} ${name}`).values()];
    const isJoint = (batch) => batch.length >= FEWEST_FOR_ONE_LIST && batch[0]?.of !== "watch";
    return Promise.all(alike.flatMap((batch) => isJoint(batch) ? [batch] : batch.map((one) => [one])).map(readBatch));
  };
}

// src/engine/order.ts
function targetsOf2(decisions) {
  return [...Map.groupBy(decisions, ({ job }) => job)].flatMap(([job, all]) => {
    const siblings = /* @__PURE__ */ new Set([...all.map(({ entry }) => entry.name), ...job.others]);
    return all.filter(({ is }) => is !== "keep").map(({ is, entry: { name, uid, seen, source } }) => ({
      name,
      uid,
      siblings,
      keepFinalizers: seen ? protectedBy(seen, "keep-finalizers") : [],
      // The job's own steps go by their settings, which a `finish` may have changed.
      graceMs: seen && source !== "job" ? readOwnership(seen)?.graceMs : void 0,
      isProtected: is === "explain",
      source
    }));
  });
}

// src/engine/state.ts
var ContentsRecord = class {
  /** By `keyOf`. */
  objects = /* @__PURE__ */ new Map();
  /** What a watch or a failed write has shown to be out of date, by `keyOf`. */
  changes = /* @__PURE__ */ new Map();
  /** How many objects with finalizers have had each name. An operator may go on recreating one. */
  incarnations = /* @__PURE__ */ new Map();
  /** When something that could hold a namespace last went. */
  progressAt = 0;
};
var OutsideRecord = class extends ContentsRecord {
  /** By resource name and namespace. */
  collections = /* @__PURE__ */ new Map();
  /** The resources that were searched for the objects of Helm releases, and why that failed if it did. */
  searches = /* @__PURE__ */ new Map();
  /** By `queryKey`. */
  usage = /* @__PURE__ */ new Map();
  /** The lists that may show byproducts, by their name and scope. One that failed is empty. */
  sightings = /* @__PURE__ */ new Map();
  /** By UID. */
  byproducts = /* @__PURE__ */ new Map();
  gone = /* @__PURE__ */ new Map();
  /** By the UID of a PVC: that of the object whose delete would take it along. */
  claimOwners = /* @__PURE__ */ new Map();
  /** By an object's UID: all that its delete would take along, if any of that has an operator's finalizer. */
  takenAlong = /* @__PURE__ */ new Map();
  /** When an object last went. */
  goneAt = 0;
};
var NamespaceRecord = class extends ContentsRecord {
  target;
  ref;
  /** `replaced`: the name now belongs to another namespace. `deleting`: it is left to Kubernetes, and no longer read. */
  presence = "unread";
  /** As last seen. */
  namespace;
  /** When the last read of it that got an answer was asked for, and answered. */
  read = { askedAt: 0, at: 0 };
  /** When the first read since then was asked for. */
  unansweredSince;
  /** Set while it cannot be read. */
  unreadable;
  /** Lists go by name, so a new object counts only once the namespace has been seen, after it, to be still ours. */
  unconfirmed = /* @__PURE__ */ new Map();
  /** By resource name. */
  listings = /* @__PURE__ */ new Map();
  /** Every resource is to be listed after this time; undefined when that is done. */
  fullListFrom = 0;
  /** When the last listing of every resource ended. */
  fullListAt;
  inspectedAt;
  terminatingSince;
  /** When it was first seen with the controller's conditions. */
  firstPassAt;
  endedAt;
  hadVolumes = false;
  hadReadyPods = false;
  /** Of every pod that was seen in it. */
  podNames = /* @__PURE__ */ new Set();
  /** The ServiceAccounts that those ran as. */
  accounts = /* @__PURE__ */ new Set();
  /** It was Terminating, or gone, when it was first read. */
  wasGoing = false;
  /** The Helm releases that were stored in it, each with its first record, or else the first that was seen. */
  releases = /* @__PURE__ */ new Map();
  /** By release, for those whose record was read. */
  preDeleteHooks = /* @__PURE__ */ new Map();
  /** The pod that was waited for longest, once it had been told to stop. */
  slowestPod;
  /** What is worth telling of it as it was found. Undefined until it has been inspected. */
  remarks;
  warnings;
  /** By operator. */
  logs = /* @__PURE__ */ new Map();
  constructor(target) {
    super();
    this.target = target;
    this.ref = clusterRef(NAMESPACES, target);
  }
};
var ClusterRecord = class {
  inventory;
  policy;
  startedAt;
  deadline;
  /** When the work ended, and only the reads for the report were left. */
  closedAt;
  /** The server's clock less ours. */
  skew = 0;
  /** This machine's name, and the namespace of its pod if it is one. */
  host;
  namespaces = /* @__PURE__ */ new Map();
  /** By UID: the namespaces of the inventory that were found to stay. They are not among `namespaces`. */
  spared = /* @__PURE__ */ new Map();
  outside = new OutsideRecord();
  /** Each of these is undefined until it has been read. */
  discovery;
  webhooks;
  policyRules;
  apiServices;
  self;
  volumes;
  backReferences;
  nodes = /* @__PURE__ */ new Map();
  evidence = /* @__PURE__ */ new Map();
  /** For each resource: whether our right to patch it outlives a namespace, being cluster-wide. */
  lastingRights = /* @__PURE__ */ new Map();
  /** For a custom resource: when its CRD was created, on the server's clock, if that could be read. */
  definedAt = /* @__PURE__ */ new Map();
  /** The custom resources that were found to carry finalizers, and so are read whole. */
  readWhole = /* @__PURE__ */ new Set();
  /** By `keyOf`, for objects that have had a finalizer. */
  histories = /* @__PURE__ */ new Map();
  /** By `questionKey`: a finalizer's operators as they were first judged, which is before we change what they need. */
  firstOperators = /* @__PURE__ */ new Map();
  /** UIDs seen gone, which a list that was already under way must not bring back. */
  removed = /* @__PURE__ */ new Set();
  /** When anything was last seen to change. */
  changedAt;
  /** When a custom resource with finalizers last went. */
  finalizedAt = 0;
  /** When we last wrote to a webhook configuration or an APIService. */
  backendsChangedAt = 0;
  /** The reads that are under way, by `readKey`. */
  reading = /* @__PURE__ */ new Set();
  watches = /* @__PURE__ */ new Map();
  /** The steps that are under way, by their key. */
  writing = /* @__PURE__ */ new Map();
  attempts = /* @__PURE__ */ new Map();
  /** The subjects, by `keyOf`, on which a step has ever failed. They are few, so this spares most look-ups. */
  everFailed = /* @__PURE__ */ new Set();
  /** The steps that worked, in order, by their key: two tries at one may both be answered. */
  taken = /* @__PURE__ */ new Map();
  /** Steps that got no answer. They count if their effect is seen. */
  unanswered = /* @__PURE__ */ new Map();
  warnings = /* @__PURE__ */ new Map();
  /** When a pod last turned up in a namespace that had been listed before. It may be a new operator. */
  newPodAt = 0;
  constructor({ inventory, deadline }, host, now) {
    this.inventory = inventory;
    this.policy = inventory.policy;
    this.deadline = deadline;
    this.host = host;
    this.startedAt = this.changedAt = now;
  }
};

// src/engine/reduce/objects.ts
var isOlder = (a, b2) => Number(a.resourceVersion) < Number(b2?.resourceVersion);
var isKnown = (change, object) => !change.isDeleted && Number(change.resourceVersion || Number.NaN) <= Number(object?.resourceVersion);
function noteVersion(state, ns, object, before, { at: now, isOurWrite }) {
  const change = ns.changes.get(keyOf(object));
  if (change && isKnown(change, object)) ns.changes.delete(keyOf(object));
  let history = state.histories.get(keyOf(object));
  if (!history) {
    if (object.finalizers.length === 0) return;
    history = { deletingSince: void 0, releasedAt: 0, writes: /* @__PURE__ */ new Map(), managers: /* @__PURE__ */ new Map(), liveAt: /* @__PURE__ */ new Map() };
    state.histories.set(keyOf(object), history);
    ns.incarnations.set(referenceTo(object), (ns.incarnations.get(referenceTo(object)) ?? 0) + 1);
  }
  for (const finalizer2 of object.finalizers) {
    const managers = object.writers.filter((writer) => writer.finalizers.includes(finalizer2)).map(({ manager }) => manager);
    if (managers.length > 0 || !history.managers.has(finalizer2)) history.managers.set(finalizer2, managers);
  }
  if (object.deletedAt === void 0) return;
  history.deletingSince ??= now;
  const wasDeleting = before?.deletedAt !== void 0;
  const isReleased = before?.finalizers.some((one) => one !== "foregroundDeletion" && !object.finalizers.includes(one));
  if (wasDeleting && !isOurWrite && isReleased) history.releasedAt = now;
  for (const { manager, at } of object.writers) {
    if (wasDeleting) {
      if (!before.writers.some((old) => old.manager === manager && old.at === at)) history.writes.set(manager, now);
    } else if (at > object.deletedAt) {
      const latest = Math.min(at + TIMESTAMP_RESOLUTION_MS - state.skew, now);
      history.writes.set(manager, Math.max(history.writes.get(manager) ?? 0, latest));
    }
  }
  const hasChanged = wasDeleting && before.resourceVersion !== object.resourceVersion;
  if (hasChanged && !isOurWrite && object.finalizers.length > 0 && object.writers.length === 0 && !object.pod)
    history.writes.set("", now);
}
function noteObject(state, ns, object, moment) {
  const before = ns.objects.get(keyOf(object));
  if (state.removed.has(object.uid) || isOlder(object, before)) return;
  noteVersion(state, ns, object, before, moment);
  if (object.deletedAt !== before?.deletedAt) state.changedAt = moment.at;
  if (before?.pod && before.graceSeconds > 0 && object.graceSeconds === 0) noteStopped(state, before, moment.at);
  else if (before) noteTimeToStop(state, before, moment.at);
  ns.objects.set(keyOf(object), object);
  const namespace2 = state.namespaces.get(object.namespace);
  if (!namespace2 || before) return;
  namespace2.hadVolumes ||= object.resource.name === "persistentvolumeclaims";
  namespace2.hadReadyPods ||= object.pod?.ready === true && object.deletedAt === void 0;
  if (object.pod) namespace2.podNames.add(object.name);
  if (object.pod) namespace2.accounts.add(object.pod.account);
  if (object.pod && namespace2.fullListAt !== void 0) state.newPodAt = moment.at;
  const release = releaseRecordedIn(object.resource.name, object.name);
  if (release && (isFirstRecord(object.name) || !namespace2.releases.has(release)))
    namespace2.releases.set(release, object);
}
function noteTimeToStop(state, { name, namespace: namespace2, deletedAt, finalizers, pod }, at) {
  const ns = state.namespaces.get(namespace2);
  if (!ns || !pod || deletedAt === void 0 || finalizers.length > 0) return;
  const waitedMs = at - Math.max(deletedAt - state.skew, state.startedAt);
  const seconds = Math.min(Math.round(waitedMs / 1e3), pod.ownGraceSeconds);
  if (seconds > (ns.slowestPod?.seconds ?? 0)) ns.slowestPod = { name, seconds };
}
function noteStopped(state, pod, at) {
  noteTimeToStop(state, pod, at);
  for (const purpose of ["stop-pod", "drain"]) {
    const key = stepKey(purpose, pod);
    const taken = state.taken.get(key);
    const killedAt = (pod.deletedAt ?? Infinity) - state.skew + pod.graceSeconds * 1e3;
    if (!taken || at >= killedAt) continue;
    const { clears: _2, ...plain } = taken;
    if (isReported(plain)) state.taken.set(key, plain);
    else state.taken.delete(key);
  }
}
function noteGone(state, ns, ref, at) {
  const key = keyOf(ref);
  const object = ns.objects.get(key);
  if (object?.pod || object?.finalizers.length) ns.progressAt = at;
  if (object?.pod) noteStopped(state, object, at);
  if (ref.uid) state.removed.add(ref.uid);
  state.changedAt = at;
  if (object?.content) state.finalizedAt = at;
  if (object && ns === state.outside) {
    state.outside.gone.set(key, object);
    state.outside.goneAt = at;
  }
  for (const known of [ns.objects, ns.changes, state.histories, state.namespaces.get(ref.namespace)?.unconfirmed])
    known?.delete(key);
}
function noteChange(state, change, at) {
  const ns = state.namespaces.get(namespaceOf(change.ref)) ?? (state.outside.objects.has(change.ref.uid) ? state.outside : void 0);
  if (!ns || state.removed.has(change.ref.uid) || isKnown(change, find(state, change.ref))) return;
  ns.changes.set(keyOf(change.ref), { ...change, at });
}
function forgetChanges(ns, resource, askedAt) {
  for (const [key, { ref, at }] of ns.changes)
    if (ref.resource.name === resource && at < askedAt) ns.changes.delete(key);
}
function retryNow(state, isAffected) {
  for (const attempt of state.attempts.values()) if (attempt.failure && isAffected(attempt.step)) attempt.failures = 0;
}
function noteNamespace(state, ns, namespace2, moment) {
  if (!isOpen(ns)) return;
  if (ns.presence === "unread") ns.wasGoing = !namespace2 || namespace2.deletedAt !== void 0;
  if (namespace2?.uid !== ns.ref.uid) {
    ns.presence = namespace2 ? "replaced" : "gone";
    ns.endedAt = state.changedAt = moment.at;
    for (const object of ns.objects.values()) if (object.pod) noteStopped(state, object, moment.at);
    retryNow(state, ({ subject }) => isNamespace(subject));
    return;
  }
  if (isOlder(namespace2, ns.namespace)) return;
  noteVersion(state, ns, namespace2, ns.namespace, moment);
  ns.presence = "present";
  ns.namespace = namespace2;
  if (namespace2.conditions.length > 0) ns.firstPassAt ??= moment.at;
  if (namespace2.deletedAt === void 0 || ns.terminatingSince !== void 0) return;
  ns.terminatingSince = state.changedAt = moment.at;
  retryNow(state, (step2) => step2.namespace === ns.ref.name);
}

// src/engine/reduce/outside.ts
function want({ outside: outside2, namespaces }, { resource, namespace: namespace2, name }) {
  if (namespaces.has(namespace2) || resource === NAMESPACES.name) return;
  const key = `${resource} ${namespace2}`;
  const collection = outside2.collections.get(key) ?? {
    resource,
    namespace: namespace2,
    names: /* @__PURE__ */ new Set(),
    unread: /* @__PURE__ */ new Set(),
    askedAt: 0,
    at: 0,
    failure: void 0,
    failures: 0
  };
  outside2.collections.set(key, collection);
  if (!collection.names.has(name)) collection.unread.add(name);
  collection.names.add(name);
}
function noteBindings(state, bindings) {
  const jobs = state.inventory.jobs.filter(({ scope, isRecorded }) => scope !== "namespaces" && !isRecorded);
  const servesOurs = ({ subjects, namespace: namespace2 }) => subjects.length > 0 && subjects.every((one) => state.namespaces.has(subjectNamespace(one, namespace2) ?? ""));
  for (const binding of jobs.length > 0 ? bindings : []) {
    if (!servesOurs(binding) || !jobs.some((job) => isNewer(job, binding))) continue;
    const { name, namespace: namespace2 = "" } = binding;
    want(state, { resource: `${namespace2 ? "" : "cluster"}rolebindings.rbac.authorization.k8s.io`, namespace: namespace2, name });
  }
}
function noteUsage({ outside: { usage } }, observed) {
  const { read: read2, result } = observed;
  usage.set(read2.name, { ...observed, failures: result.ok ? 0 : (usage.get(read2.name)?.failures ?? 0) + 1 });
}
function noteReleased(state, { read: read2, result }) {
  state.outside.searches.set(read2.name, result.ok || isResourceGone(result.failure) ? void 0 : result.failure);
  for (const { namespace: namespace2, name } of result.ok ? result.value : [])
    want(state, { resource: read2.name, namespace: namespace2, name });
}
function noteSightings(state, { read: read2, result }) {
  const { sightings, byproducts, searches } = state.outside;
  sightings.set(`${read2.name} ${read2.scope}`, result.ok ? result.value : []);
  if (!result.ok && (read2.scope || !isDenied(result.failure))) searches.set(read2.resource.name, result.failure);
  for (const [{ resource, namespace: namespace2, name, uid }, byproduct] of findByproducts(state)) {
    byproducts.set(uid, byproduct);
    want(state, { resource: resource.name, namespace: namespace2, name });
  }
}
function noteNamed(state, { read: read2, askedAt, at, result }) {
  const { outside: outside2 } = state;
  const collection = outside2.collections.get(`${read2.name} ${read2.scope}`);
  if (!collection) return;
  const failure = result.ok || isResourceGone(result.failure) ? void 0 : result.failure;
  Object.assign(collection, { askedAt, at, failure, failures: failure ? collection.failures + 1 : 0 });
  if (failure) return;
  const found = result.ok ? result.value : [];
  const [asked, seen] = [new Set(read2.names), new Set(found.map(({ uid }) => uid))];
  for (const object of outside2.objects.values()) {
    const isAsked = object.resource.name === read2.name && object.namespace === read2.scope && asked.has(object.name);
    if (isAsked && !seen.has(object.uid)) noteGone(state, outside2, object, at);
  }
  for (const object of found) {
    if (object.content) state.readWhole.add(read2.name);
    if ((outside2.changes.get(object.uid)?.at ?? Infinity) <= askedAt) outside2.changes.delete(object.uid);
    const holders = object.holders ?? outside2.objects.get(object.uid)?.holders;
    noteObject(state, outside2, holders ? { ...object, holders } : object, { at });
  }
  for (const name of asked) collection.unread.delete(name);
}
function noteTakenAlong({ outside: outside2 }, all) {
  for (const { object, root } of all) if (object.resource.name === CLAIMS) outside2.claimOwners.set(object.uid, root);
  const byRoot = Map.groupBy(all, ({ root }) => root).entries();
  outside2.takenAlong = new Map(byRoot.filter(([, some]) => some.some(({ object }) => hasOperatorFinalizer(object))));
}
function followTakenAlong(state) {
  const { takenAlong, objects, gone, byproducts } = state.outside;
  for (const [root, dependents] of takenAlong) {
    if (!gone.has(root) && objects.get(root)?.deletedAt === void 0) continue;
    takenAlong.delete(root);
    for (const { object, job } of dependents) {
      byproducts.set(object.uid, { is: "owned", job });
      if (hasOperatorFinalizer(object)) want(state, objectNameOf(object));
    }
  }
}

// src/engine/reduce/start.ts
function newRecord(order, host, now) {
  const { namespaces, due } = select(order.inventory);
  const state = new ClusterRecord(order, host, now);
  for (const target of targetsOf2(namespaces)) state.namespaces.set(target.name, new NamespaceRecord(target));
  for (const one of namespaces) if (one.is === "keep") state.spared.set(one.entry.uid, one.reason);
  for (const { entry } of due) want(state, entry);
  return state;
}

// src/engine/reduce/lists.ts
function endFullList(state, ns, at) {
  const resources = namespacedResources(state);
  if (ns.fullListFrom === void 0 || ns.presence !== "present" || ns.unconfirmed.size > 0 || !resources) return;
  if (resources.some((resource) => isOwed2(ns, resource))) return;
  ns.fullListAt = at;
  ns.fullListFrom = void 0;
}
function noteFullList(state, { read: read2, at }) {
  const ns = state.namespaces.get(read2.scope);
  if (ns) ns.fullListFrom ??= at;
}
function noteList(state, { read: read2, askedAt, at, result }) {
  const ns = state.namespaces.get(read2.scope);
  if (!ns) return;
  const { name, group } = read2.resource;
  const list = !result.list.ok && isResourceGone(result.list.failure) ? { ok: true, value: [] } : result.list;
  const failure = list.ok ? void 0 : list.failure;
  const failures = failure ? (ns.listings.get(name)?.failures ?? 0) + 1 : 0;
  const { conversionFailure } = result;
  const listing = { askedAt, at, failure, failures, conversionFailure, resourceVersion: list.resourceVersion };
  ns.listings.set(name, listing);
  const isCustomMetadata = !read2.hasContent && !isBuiltInGroup(group);
  if (list.ok && isCustomMetadata && list.value.some(({ finalizers }) => finalizers.length > 0)) {
    state.readWhole.add(name);
    listing.askedAt = -1;
    return;
  }
  forgetChanges(ns, name, askedAt);
  if (list.ok) {
    const seen = new Set(list.value.map(keyOf));
    for (const object of list.value) {
      const key = keyOf(object);
      if (object.uid && ns.objects.has(key)) noteObject(state, ns, object, { at });
      else if (!state.removed.has(object.uid))
        ns.unconfirmed.set(key, { object, at: ns.unconfirmed.get(key)?.at ?? at });
    }
    const known = [...ns.objects.values(), ...ns.unconfirmed.values().map(({ object }) => object)];
    for (const object of known)
      if (object.resource.name === name && !seen.has(keyOf(object))) noteGone(state, ns, object, at);
  }
  endFullList(state, ns, at);
}
function noteNamespaceRead(state, { read: read2, askedAt, at, result }) {
  const ns = state.namespaces.get(read2.scope);
  if (!ns) return;
  ns.read = { askedAt, at };
  ns.unansweredSince = void 0;
  forgetChanges(ns, NAMESPACES.name, askedAt);
  if (!result.ok) {
    const { failure } = result;
    const isSame = ns.unreadable && isDenied(ns.unreadable.failure) === isDenied(failure);
    ns.unreadable = { failure, since: isSame && ns.unreadable?.since || at };
    return;
  }
  ns.unreadable = void 0;
  noteNamespace(state, ns, result.value, { at });
  if (ns.presence !== "present") return;
  for (const [key, seen] of ns.unconfirmed) {
    if (seen.at > askedAt) continue;
    ns.unconfirmed.delete(key);
    noteObject(state, ns, seen.object, { at });
  }
  endFullList(state, ns, at);
}
var unlessFailed = (reading, known) => !reading.result.ok && known?.result.ok ? { ...reading, result: known.result } : reading;
function noteDiscovery(state, observed) {
  const { at, result } = observed;
  state.discovery = unlessFailed(observed, state.discovery);
  const names = new Set(namespacedResources(state)?.map(({ name }) => name));
  for (const ns of state.namespaces.values()) {
    if (result.ok) {
      for (const name of ns.listings.keys()) if (!names.has(name)) ns.listings.delete(name);
      for (const object of ns.objects.values()) if (!names.has(object.resource.name)) noteGone(state, ns, object, at);
    }
    endFullList(state, ns, at);
  }
}

// src/engine/reduce/writes.ts
function noteSent(state, step2, at) {
  const earlier = state.writing.get(step2.key);
  if (earlier && isReported(step2)) state.unanswered.set(step2.key, earlier.step);
  state.writing.set(step2.key, { step: step2, since: at });
}
function noteEffect(state, step2, result, at) {
  const { subject, write } = step2;
  const namespace2 = state.namespaces.get(namespaceOf(subject));
  const ns = namespace2 ?? state.outside;
  const moment = { at, isOurWrite: true };
  const wasGone = !result.ok && write.verb === "delete" && isNotFound(result.failure) && !isNamespace(subject);
  if (wasGone) noteGone(state, ns, subject, at);
  else if (!result.ok) noteChange(state, { ref: subject, resourceVersion: "", isDeleted: false }, at);
  if (!result.ok || isServerDryRun(step2)) return;
  const before = ns.objects.get(keyOf(subject));
  if (isNamespace(subject))
    namespace2 && result.value && noteNamespace(state, namespace2, result.value, moment);
  else if (!result.value) noteGone(state, ns, subject, at);
  else if (before) noteObject(state, ns, { ...before, statements: void 0, ...result.value }, moment);
  else if (step2.clears) noteStopped(state, result.value, at);
}
function noteWritten(state, step2, result, at) {
  const { key } = step2;
  if (state.writing.get(key)?.step === step2) state.writing.delete(key);
  const failure = result.ok ? void 0 : result.failure;
  const { failures = 0, refusals = 0, firstAt = at } = state.attempts.get(key) ?? {};
  state.attempts.set(key, {
    step: step2,
    at,
    failure,
    failures: failure ? failures + 1 : 0,
    refusals: failure ? refusals + 1 : 0,
    firstAt: refusals > 0 ? firstAt : at
  });
  if (failure) state.everFailed.add(keyOf(step2.subject));
  if (failure?.unsure && isReported(step2)) state.unanswered.set(key, step2);
  if (!failure && isReported(step2)) {
    state.unanswered.delete(key);
    if (!state.taken.has(key)) state.taken.set(key, step2);
  }
  if (step2.removes || /^(admission|api)registration\.k8s\.io$/.test(step2.subject.resource.group)) {
    state.backendsChangedAt = at;
    if (!failure) retryNow(state, () => true);
    for (const [other, { step: trial }] of failure ? [] : state.attempts)
      if (trial.isOnBehalf) state.attempts.delete(other);
  }
  noteEffect(state, step2, result, at);
}

// src/engine/reduce.ts
var MOST_WARNINGS = 50;
function withRenewals(state, leases, at) {
  const idOf = ({ namespace: namespace2, name }) => `${namespace2}/${name}`;
  const before = new Map(readingOf(state.evidence, "leases").value?.map((one) => [idOf(one), one]));
  return leases.map((lease) => {
    const old = before.get(idOf(lease));
    return { ...lease, renewalSeenAt: old && lease.renewedAt > old.renewedAt ? at : old?.renewalSeenAt };
  });
}
function noteEvidence(state, { read: read2, askedAt, at: arrivedAt, result }) {
  const { at = arrivedAt, isMirrored } = result;
  const kept = read2.source === "leases" ? mapResult(result, (all) => withRenewals(state, all, at)) : result;
  state.evidence.set(sourceKey(read2), { askedAt, at, result: kept, isMirrored });
  if (result.ok && (read2.source === "clusterrolebindings" || read2.source === "rolebindings"))
    noteBindings(state, result.value);
}
function noteWarnings(state, observed) {
  const ns = state.namespaces.get(observed.read.scope);
  if (!ns) return;
  const all = [...ns.warnings?.events ?? [], ...valueOr(observed, [])];
  const distinct2 = new Map(all.map((event) => [`${event.object} ${event.reason} ${event.message}`, event]));
  const events = [...distinct2.values()].sort((a, b2) => a.at - b2.at).slice(-MOST_WARNINGS);
  ns.warnings = { askedAt: observed.askedAt, events };
}
var NOTES = {
  discovery: noteDiscovery,
  webhooks: (state, observed) => state.webhooks = observed,
  policyRules: (state, observed) => state.policyRules = observed,
  apiServices: (state, observed) => state.apiServices = observed,
  self: (state, observed) => state.self = observed,
  volumes: (state, observed) => state.volumes = unlessFailed(observed, state.volumes),
  named: noteNamed,
  released: noteReleased,
  sightings: noteSightings,
  usage: noteUsage,
  node: (state, observed) => state.nodes.set(observed.read.name, observed),
  definition: (state, observed) => state.definedAt.set(observed.read.name, valueOr(observed, [])[0]?.createdAt),
  namespace: noteNamespaceRead,
  "full-list": noteFullList,
  objects: noteList,
  watch: (state, { read: read2, at, result }) => state.watches.set(readKey(read2), { isOpen: false, at, failure: failureIn({ result }) }),
  evidence: noteEvidence,
  right: (state, observed) => state.lastingRights.set(observed.read.name, valueOr(observed, true)),
  warnings: noteWarnings,
  log: (state, { read: read2, result }) => state.namespaces.get(read2.scope)?.logs.set(read2.name, result),
  preDeleteHooks: (state, { read: read2, result }) => state.namespaces.get(read2.scope)?.preDeleteHooks.set(read2.release, result),
  backReferences: (state, { result }) => state.backReferences = result
};
function noteAnswer(state, observed) {
  state.reading.delete(readKey(observed.read));
  NOTES[observed.of](state, observed);
}
function noteFirstOperators({ firstOperators }, judgements) {
  for (const judgement of new Map(judgements.map((judged) => [judged.question, judged])).values()) {
    const key = questionKey(judgement.question);
    if (!firstOperators.has(key) && isHeard(judgement)) firstOperators.set(key, judgement.operators);
  }
}
function notePlan(state, plan2, at) {
  const { selection, judgements, findings, waits: waits2, warnings, released } = plan2;
  for (const decision of selection.namespaces) {
    if (decision.is !== "keep" || state.spared.has(decision.entry.uid)) continue;
    state.spared.set(decision.entry.uid, decision.reason);
    state.namespaces.delete(decision.entry.name);
  }
  const uninspected = new Set(
    waits2.flatMap(
      ({ why, subject }) => why.is === "uninspected" || why.is === "may-serve-uninspected" ? [subject.name] : []
    )
  );
  const remarks = Map.groupBy(findings.filter(isRemark), ({ namespace: namespace2 }) => namespace2);
  for (const [name, ns] of state.namespaces) {
    if (ns.fullListAt !== void 0) ns.remarks ??= remarks.get(name) ?? [];
    if (ns.fullListAt !== void 0 && !uninspected.has(name)) ns.inspectedAt ??= at;
    if (released.includes(name)) ns.presence = "deleting";
    if (isSettled(state, ns, at)) ns.endedAt ??= at;
  }
  noteTakenAlong(state, selection.takenAlong);
  for (const one of warnings) state.warnings.set(one.key, one);
  for (const all of judgements.values()) {
    noteFirstOperators(state, all);
    for (const { object, finalizer: finalizer2, operators } of all) {
      const times = operators.flatMap(({ state: state2, aliveAt = 0 }) => state2 === "live" ? [aliveAt] : []);
      if (times.length > 0) state.histories.get(keyOf(object))?.liveAt.set(finalizer2, Math.max(...times));
    }
  }
}
function noteClosed(state, at) {
  state.closedAt = at;
  for (const [key, { step: step2 }] of state.writing) if (isReported(step2)) state.unanswered.set(key, step2);
  for (const underWay of [state.reading, state.writing, state.watches]) underWay.clear();
  if (!state.policy.dryRun) for (const ns of state.namespaces.values()) ns.fullListFrom = at;
}
function reduce(state, observation) {
  const { at } = observation;
  state.skew = observation.skew;
  switch (observation.is) {
    case "asked": {
      const { read: read2 } = observation;
      const ns = read2.of === "namespace" ? state.namespaces.get(read2.scope) : void 0;
      state.reading.add(readKey(read2));
      if (ns) ns.unansweredSince ??= at;
      break;
    }
    case "read":
      noteAnswer(state, observation);
      break;
    case "watching":
      state.watches.set(readKey(observation.read), { isOpen: true, at });
      break;
    case "change":
      noteChange(state, observation.change, at);
      break;
    case "sent":
      noteSent(state, observation.step, at);
      break;
    case "written":
      noteWritten(state, observation.step, observation.result, at);
      break;
    case "planned":
      notePlan(state, observation.plan, at);
      break;
    case "closed":
      noteClosed(state, at);
      break;
  }
  followTakenAlong(state);
}

// src/engine/writes/write.ts
var WRITES_AT_ONCE = 16;
var OUT_OF_DATE = { ok: false, failure: { status: 409, message: "the namespace has changed" } };
var isOvertaken = (state, { subject, resourceVersion }) => Number(contentsOf(state, subject).changes.get(keyOf(subject))?.resourceVersion) > Number(resourceVersion || Number.NaN);
async function send(api, step2, isWhole, signal) {
  const { subject, write, resourceVersion, backend } = step2;
  if (backend) {
    const read2 = await readNamespace(api, backend.name, signal);
    if (!read2.ok) return read2;
    if (read2.value && read2.value.uid !== backend.uid) return OUT_OF_DATE;
  }
  const options = { resourceVersion, isDryRun: isServerDryRun(step2), isWhole, signal };
  const result = await (write.verb === "delete" ? deleteObject(api, subject, write.options ?? {}, options) : write.verb === "patch" ? patchObject(api, subject, write.patch, options, write.subresource) : finalizeNamespace(api, subject, write.finalizers, options));
  return !result.ok && options.isDryRun && isDryRunUnsupported(result.failure) ? { ok: true, value: void 0 } : result;
}
function createWriter(api, state, note, signal) {
  function createQueue() {
    let queued = [];
    let workers = 0;
    async function work() {
      workers++;
      for (let step2 = queued.pop(); step2 && !signal.aborted; step2 = queued.pop()) {
        if (Date.now() > (step2.expiresAt ?? Infinity) || isOvertaken(state, step2)) continue;
        note({ is: "sent", step: step2 });
        const result = await send(api, step2, state.readWhole.has(step2.subject.resource.name), signal);
        note({ is: "written", step: step2, result });
      }
      workers--;
    }
    return (steps) => {
      queued = steps.toReversed();
      return Promise.all(Array.from({ length: Math.min(steps.length, WRITES_AT_ONCE - workers) }, work));
    };
  }
  const [namespaced, clusterScoped] = [createQueue(), createQueue()];
  return (steps) => Promise.all([
    clusterScoped(steps.filter(({ subject }) => !subject.namespace)),
    namespaced(steps.filter(({ subject }) => subject.namespace))
  ]);
}

// src/engine/loop.ts
var restAfter = (planningMs, namespaces) => Math.min(Math.max(2, namespaces, (planningMs - 15) * 10), POLL_LATEST_MS);
function requestsAddedBy(event) {
  if (event.is === "sent" || event.is === "written") return event.is === "sent" ? 1 : -1;
  if (event.is !== "asked" && event.is !== "read" || event.read.of === "watch") return 0;
  return event.is === "asked" ? 1 : -1;
}
async function runEngine(api, order, onPlan) {
  const state = newRecord(order, { host: hostname(), namespace: order.inventory.ownNamespace }, Date.now());
  let fault;
  let lastOpen;
  function apply(event) {
    const at = Date.now();
    reduce(state, { ...event, at, skew: api.serverNow() - at });
  }
  async function runUntil(deadline, outer) {
    const stop = new AbortController();
    const signal = outer ? AbortSignal.any([stop.signal, outer]) : stop.signal;
    setMaxListeners(0, signal);
    const timer = setTimeout(() => stop.abort(), Math.max(0, deadline - Date.now()));
    let [news, allAnswered] = [Promise.withResolvers(), Promise.withResolvers()];
    let unanswered = 0;
    function fail(error) {
      fault ??= error;
      stop.abort();
    }
    function note(event) {
      if (signal.aborted) return;
      apply(event);
      if (event.is !== "asked" && event.is !== "sent") news.resolve();
      const change = requestsAddedBy(event);
      unanswered += change;
      if (change < 0 && unanswered === 0) allAnswered.resolve();
    }
    const [read2, write] = [
      createReader(api, order.inventory, new Set(state.namespaces.keys()), note, signal),
      createWriter(api, state, note, signal)
    ];
    try {
      while (!signal.aborted) {
        const began = Date.now();
        const next = plan(state, began);
        apply({ is: "planned", plan: next });
        if (state.closedAt === void 0) lastOpen = next;
        onPlan(state, next);
        if (next.isDone) break;
        [news, allAnswered] = [Promise.withResolvers(), Promise.withResolvers()];
        const { wakeAt } = next;
        const open = state.namespaces.values().filter(isOpen).toArray();
        const rest = restAfter(Date.now() - began, open.length);
        write(next.steps).catch(fail);
        read2(next.reads).catch(fail);
        await pause(rest, signal, allAnswered.promise);
        await pause(Math.min(wakeAt - Date.now(), POLL_LATEST_MS), signal, news.promise);
      }
    } catch (error) {
      fail(error);
    }
    clearTimeout(timer);
    stop.abort();
  }
  await runUntil(order.deadline, order.signal);
  apply({ is: "closed" });
  await runUntil(Date.now() + LAST_LOOK_MS);
  const last = plan(state, Date.now());
  return { state, plan: { ...last, selection: withLeftToHolders(last.selection, lastOpen?.selection) }, fault };
}

// src/engine/conclude.ts
var ORDER = [
  "remove-webhooks",
  "remove-api-service",
  "drain",
  "delete-namespace",
  "remove",
  "strip",
  "force-pod",
  "force-finalize"
];
function isEffectSeen(state, { subject, purpose, finalizer: finalizer2 = "", namespace: namespace2 }) {
  const ns = state.namespaces.get(namespace2);
  if (ns && !isOpen(ns)) return true;
  const current = find(state, subject);
  if (purpose === "delete-namespace" || purpose === "drain" || purpose === "remove")
    return !current ? !isNamespace(subject) : current.deletedAt !== void 0;
  return purpose === "strip" ? !current?.finalizers.includes(finalizer2) : Boolean(subject.namespace) && !current;
}
function predict(state, findings, steps, cured, now) {
  const longAgo = now + state.skew - state.policy.timeoutMs;
  function mayPass(one) {
    if (one.cause !== "finalizer" && one.cause !== "storage") return one.cause === "pod-grace";
    const { verdict, object, heldBy: heldBy2 } = one.judgement;
    return verdict === "built-in" || // The finalizer that it waits for has a finding of its own.
    heldBy2 !== void 0 || ["live", "guarded", "unknown"].includes(verdict) && (object.deletedAt ?? Infinity) >= longAgo;
  }
  const left = findings.filter((one) => !cured.has(findingKey(one)));
  if (left.length > 0) return left.every(mayPass) ? "waits" : "blocked";
  return findings.length > 0 || steps.some(isRepair) ? "repaired" : "deleted";
}
function stepsToTell(state, plan2) {
  const intended = plan2.intended.filter(isReported).toSorted((a, b2) => ORDER.indexOf(a.purpose) - ORDER.indexOf(b2.purpose));
  return [
    ...state.taken.values(),
    ...state.unanswered.values().filter((step2) => !state.taken.has(step2.key) && isEffectSeen(state, step2)),
    ...intended
  ];
}
var isOnlySlow = (ns, holding) => isTerminating(ns) && holding.every((one) => one.cause === "permission" && one.verb === "list") && !ns.namespace?.conditions.some(({ status }) => status === "True");
function conclude(state, plan2, told, now) {
  const stepsOf = indexBy(told, ({ namespace: namespace2, clears = [] }) => [namespace2, ...clears.map((one) => one.namespace)]);
  const findingsOf = Map.groupBy(
    plan2.findings.filter((one) => !isRemark(one)),
    ({ namespace: namespace2 }) => namespace2
  );
  const waitsOf = Map.groupBy(plan2.waits, ({ subject }) => keyOf(subject));
  const cured = new Set(plan2.intended.flatMap(({ clears = [] }) => clears.map(findingKey)));
  return [...state.namespaces].filter(([, ns]) => ns.target.source !== "earlier" || isOpen(ns)).map(([name, ns]) => {
    const steps = stepsOf.get(name) ?? [];
    const cleared = steps.flatMap(({ clears = [] }) => clears.filter(({ namespace: namespace2 }) => namespace2 === name));
    const holding = distinct(findingsOf.get(name) ?? []);
    const common = { ns, steps, cleared, holding: [], remarks: ns.remarks ?? [] };
    if (ns.presence === "replaced" && !ns.namespace) return { ...common, outcome: "replaced" };
    const wasRepaired = cleared.length > 0 || steps.some(isRepair);
    if (ns.presence === "deleting") return { ...common, outcome: "deleting", wasRepaired };
    if (!isOpen(ns)) return { ...common, outcome: wasRepaired ? "repaired" : "deleted" };
    const failure = ns.unreadable?.failure;
    if (state.policy.dryRun && !failure && ns.presence === "present") {
      const foreseen = distinct([...holding, ...cleared]);
      const prediction = predict(state, foreseen, steps, cured, now);
      return { ...common, cleared: [], holding: foreseen, outcome: "foreseen", prediction };
    }
    if (failure && isDenied(failure) && isTerminating(ns) && !plan2.judgements.get(name)?.some(isOperators)) {
      return { ...common, remarks: [], outcome: "unconfirmed", failure };
    }
    const wait2 = isTerminating(ns) ? void 0 : longestOf(waitsOf.get(ns.ref.uid) ?? []);
    const done = state.policy.dryRun ? { steps: [], cleared: [] } : {};
    return {
      ...common,
      ...done,
      holding: holding.length > 0 && !isOnlySlow(ns, holding) ? holding : [lastResort(ns)],
      outcome: "blocked",
      wait: wait2?.until === Infinity ? wait2 : void 0
    };
  });
}

// src/report/causes/operator.ts
var STATES = ["live", "unseen", "broken", "absent", "idle", "lapsed"];
var mostTellingFirst = (operators) => operators.toSorted(
  (a, b2) => STATES.indexOf(a.state) - STATES.indexOf(b2.state) || confidenceOf(b2) - confidenceOf(a) || Number(isAuxiliary(a.name)) - Number(isAuxiliary(b2.name)) || b2.signals.length - a.signals.length
);
function titleOf({ kind, namespace: namespace2, name }) {
  if (kind === "ControlPlane") return "A controller in the cluster's own server";
  if (kind === "Client") return `the client ${name} on this machine`;
  return namespace2 ? `${kind} ${namespace2}/${name}` : `${kind} ${name}`;
}
var bindingTitle = ({ namespace: namespace2, name }) => namespace2 ? `RoleBinding ${namespace2}/${name}` : `ClusterRoleBinding ${name}`;
function describeSignal(signal, { kind, facts }) {
  switch (signal.source) {
    case "rights":
      if (signal.on === "everything-in-job")
        return `has blanket rights (${bindingTitle(signal.binding)}) and runs in one of these namespaces`;
      return `may change ${signal.on === "group" ? "the API group " : ""}${signal.name} (${bindingTitle(signal.binding)})`;
    case "names":
      return `may change such objects (${bindingTitle(signal.binding)}) and has a similar name`;
    case "field-manager":
      return `goes by the name of the client that added it (${signal.manager})`;
    case "lease":
      return kind === "Lease" ? "is named for the finalizer" : `is the last holder of the Lease ${signal.namespace}/${signal.name}`;
    case "catalogue":
      return kind === "ControlPlane" ? "is known to handle it" : "has the usual name of its operator";
    case "recorder":
      return facts.is === "connected" ? "runs in this job" : "was seen to add or remove it";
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
      return `is on the node ${health.node}, which is not ready, and may still be running there`;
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
  connected: "it is connected to the cluster",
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
  const isOutside = entry?.risk !== "low" && entry?.risk !== "cluster";
  return isOutside && entry?.leaves || "what the object stands for outside the cluster, as far as its fields show";
}
function describeGuard({ guard, location }) {
  if (guard && "field" in guard) {
    const outside2 = guard.by === "cloud-id" || guard.by === "destroy-switch" ? "" : ", and its operator is installed outside these namespaces";
    return `Its ${guard.field.path} is ${guard.field.value}${outside2}.`;
  }
  if (!location) return void 0;
  const { address, server, isInside } = location;
  const where = address ? `${address.value} (${address.path})` : `${server?.kind}/${server?.name}${server?.namespace ? ` in ${server.namespace}` : ""}`;
  return `Its server, ${where}, is ${isInside ? "inside" : "outside"} these namespaces.`;
}

// src/report/progress.ts
var VERDICTS = {
  "built-in": "Kubernetes' own",
  guarded: "removing it could leak something",
  live: "its operator is running",
  unknown: "its operator may be running",
  gone: "its operator is gone",
  silent: "no sign of a working operator"
};
var awaiting = (status) => ({ status, isHeldUp: true });
function statusOfWait(why) {
  if (why?.is === "finalizer") return awaiting(`waiting for the finalizer ${why.finalizer} (${VERDICTS[why.verdict]})`);
  if (why?.is === "serves") return awaiting(`waiting, as its operator serves ${why.on.namespace || why.on.name}`);
  if (why?.is === "volumes") return awaiting("waiting for its storage driver to delete the volumes");
  if (why?.is === "relied-on") return awaiting("waiting, as the other namespaces may rely on it");
  return { status: why?.is === "draining" ? "draining" : "inspecting" };
}
function statusOf(ns, plan2, waits2) {
  if (!isOpen(ns)) return { status: ns.presence === "deleting" ? "left to Kubernetes" : "gone", isGone: true };
  if (ns.unreadable) return awaiting(`cannot be read: ${ns.unreadable.failure.message}`);
  if (!isTerminating(ns)) return statusOfWait(longestOf(waits2)?.why);
  const held = plan2.judgements.get(ns.ref.name)?.find((one) => isHeard(one) && one.verdict !== "built-in");
  return held ? awaiting(`terminating, held by the finalizer ${held.finalizer} (${VERDICTS[held.verdict]})`) : { status: "terminating" };
}
function progressOf(state, plan2) {
  const waits2 = Map.groupBy(plan2.waits, ({ subject }) => subject.uid);
  return [...state.namespaces].map(([namespace2, ns]) => ({
    namespace: namespace2,
    ...statusOf(ns, plan2, waits2.get(ns.ref.uid) ?? [])
  }));
}
function reasonToStay({ why }) {
  if (why.is === "serves")
    return `deleting it would stop ${titleOf(why.operator)}, which ${referenceTo(why.on)}${why.on.namespace && ` in ${why.on.namespace}`} still needs`;
  if (why.is === "volumes") return "deleting it would stop a storage driver, and leak the disks of its volumes";
  if (why.is === "relied-on") return "one of its pods may be an operator that has not finished elsewhere";
  if (why.is === "uninspected" || why.is === "may-serve-uninspected") {
    return `${why.is === "uninspected" ? "it" : "a namespace that it may serve"} could not be inspected, and an operator may be at work there`;
  }
  const stake = why.is === "finalizer" ? why.stake : void 0;
  if (stake?.is === "operator") return `deleting it would stop ${titleOf(stake.operator)}, which has not finished`;
  if (stake?.is === "our-rights") return "this account's own rights on its objects would go with it";
  return stake && "one of its pods may be an operator that has not finished";
}

// src/report/receipt.ts
var isHarmless = ({ question, location, guard }) => !guard && (question.entry?.risk === "low" || location?.isInside === true);
var valuesOf = (fields) => [...new Set(fields.map(({ value }) => value))];
function receiptFor(judgement) {
  const { content } = judgement.object;
  if (!content || isHarmless(judgement)) return void 0;
  return {
    ids: valuesOf([...content.cloudIds, ...content.ids]),
    addresses: valuesOf(content.addresses),
    ...JSON.parse(content.excerpt),
    ...content.isCut && { cut: true }
  };
}

// src/report/causes/first-sight.ts
function operatorsToTell({ question, operators }, audience) {
  const now = { operators: mostTellingFirst(operators), isStoppedByUs: false };
  const before = mostTellingFirst([...audience.firstOperators.get(questionKey(question)) ?? []]);
  const [first] = before;
  const isStillThere = operators.some(({ state }) => state === "live" || state === "broken");
  if (!first || isStillThere || !audience.hasDeleted) return now;
  if (first.state !== "live") return { operators: before, isStoppedByUs: false };
  const wasAtWork = first.facts.is === "pod" && first.facts.health.is !== "stopping";
  return wasAtWork && !audience.wereGoing.has(first.namespace) ? { operators: before, isStoppedByUs: true } : now;
}

// src/report/causes/finalizer.ts
var [MOST_OPERATORS, MOST_EVENTS] = [5, 3];
function workloadCommand(operator, verb, ...rest) {
  const workload = operator?.workload;
  return workload ? [kubectl("-n", workload.namespace, verb, `${workload.kind.toLowerCase()}/${workload.name}`, ...rest)] : [];
}
var logCommand = (operator) => operator?.state === "live" && operator.facts.is === "pod" ? workloadCommand(operator, "logs", "--tail=50") : [];
function saidOf({ object }, { warnings }) {
  const { uid, namespace: namespace2, resource, name, statements = [] } = object;
  const events = warnings.get(uid) ?? warnings.get(`${namespace2} ${resource.kind?.toLowerCase()}/${name}`) ?? [];
  return [
    ...statements.map(({ label, text }) => text ? `${text} (${label})` : label),
    ...events.filter(({ message }) => !statements.some(({ text }) => text.endsWith(message))).slice(-MOST_EVENTS).map(({ reason, message }) => `${message} (Warning event ${reason})`)
  ];
}
function orphanCommand({ object, finalizer: finalizer2 }, { ours, spared }) {
  const ns = namespaceOf(object);
  if (ours.has(ns) && !spared.has(ns)) return kubeTeardown("delete", ns);
  if (object.deletedAt === void 0 || !spared.has(ns)) return kubectlOn("describe", object);
  return removeFinalizer(object, finalizer2);
}
function keptWords({ object, finalizer: finalizer2 }, audience) {
  const idle = `No operator is at work on the finalizer ${finalizer2}`;
  const describe = kubectlOn("describe", object);
  const kept = keptBy(finalizer2, audience.policy.keepFinalizers);
  if (kept) {
    return {
      summary: kept.isNear ? `${idle}. It stays, as keep-finalizers has ${kept.glob}, which nearly fits it. Mend that spelling.` : `${idle}, and keep-finalizers forbids removing it.`,
      advice: "Bring its operator back, or take the finalizer out of keep-finalizers.",
      blame: "job",
      fix: [describe]
    };
  }
  const [ns, annotation] = [namespaceOf(object), "kube-teardown/keep-finalizers"];
  return {
    summary: `${idle}, and the job that created the object asked to keep it.`,
    advice: `Bring its operator back, or remove the annotation ${annotation} that the job left, and delete again.`,
    blame: "job",
    fix: audience.ours.has(ns) ? [kubectl("annotate", `namespaces/${ns}`, `${annotation}-`), kubeTeardown("delete", ns)] : [describe]
  };
}
function stoppedWords(judgement, operator, audience) {
  const leak = judgement.guard ? ` Removing the finalizer would leak ${describeLeak(judgement)}.` : "";
  return {
    summary: `The operator of the finalizer ${judgement.finalizer}, ${titleOf(operator)}, was running until the teardown began to delete, and stopped before it had finished.${leak}`,
    advice: "The teardown's own deletes most likely stopped it, and not the tests. An operator that manages itself, as Argo CD can, removes itself with one of its objects. Use before-delete to delete its other objects first.",
    fix: judgement.guard ? unattendedFix(judgement, audience) : [orphanCommand(judgement, audience)]
  };
}
function unattendedFix({ object, finalizer: finalizer2, wish }, { ours, spared }) {
  const ns = namespaceOf(object);
  const mayStrip = ours.has(ns) && !spared.has(ns) && wish !== "keep";
  return [
    kubectlOn("describe", object),
    ...mayStrip ? [kubeTeardown("delete", ns, `--strip-finalizers=${finalizer2}`)] : []
  ];
}
function describeLive(operator) {
  if (operator?.state !== "live") return "";
  return operator.kind === "Lease" ? `, going by the ${titleOf(operator)},` : `, ${titleOf(operator)},`;
}
function wordsFor(judgement, operator, audience, { hasSpoken, cleared }) {
  const { ours, ofJobs, spared } = audience;
  const { object, finalizer: finalizer2, verdict, wish, heldBy: heldBy2 } = judgement;
  const denied = gapsOf(judgement).filter(({ failure }) => failure && isDenied(failure));
  const isForecast = object.deletedAt === void 0;
  const strip = wish === "keep" || hasSpoken ? [] : [inputLine("strip-finalizers", finalizer2)];
  const describe = kubectlOn("describe", object);
  const isOurs = operator?.kind === "Client" || ours.has(operator?.namespace);
  const blame = isOurs ? "job" : "unclear";
  const isOfJob = ofJobs.has(namespaceOf(object)) || !ours.has(namespaceOf(object));
  const orDelete = spared.has(namespaceOf(object)) ? "" : " Otherwise, deleting the namespace with kube-teardown removes the finalizer.";
  const deleteFirst = isOfJob || cleared ? `${isOfJob ? "Have the tests delete these" : "Delete such"} objects, and wait until they are gone, before the operator stops.` : `If its cleanup matters, bring the operator back.${orDelete}`;
  const progress = isForecast ? "would be waited for" : "has not finished its cleanup";
  const orphanFix = orphanCommand(judgement, audience);
  const itsWords = "Start with what the object says. Removing the finalizer would leave that cleanup undone.";
  if (wish === "strip" && verdict !== "gone" && verdict !== "silent") {
    return {
      summary: `The finalizer ${finalizer2} is not cleared within grace, and strip-finalizers names it.`,
      advice: "Check that nothing it stood for is left behind. Once its operator handles it, take it out of strip-finalizers.",
      blame,
      fix: [describe]
    };
  }
  if (heldBy2) {
    return {
      summary: `No operator is at work on the finalizer ${finalizer2}. It stays for as long as ${heldBy2} is on the same object.`,
      advice: `Deal with ${heldBy2} first. Removing only ${finalizer2} would not free the object, and its operator could then no longer clean up.`,
      blame,
      fix: [describe]
    };
  }
  const health = operator?.facts.is === "pod" ? operator.facts.health : void 0;
  if (verdict === "live" && health?.is === "node-not-ready") {
    return {
      summary: `The operator of the finalizer ${finalizer2}${describeLive(operator)} is on the node ${health.node}, which is not ready. It may still be at work there.`,
      advice: "Have that node repaired or removed, so that the operator can finish or run elsewhere. Then delete again.",
      blame: "cluster",
      fix: [kubectl("describe", `nodes/${health.node}`)]
    };
  }
  if (verdict === "live" && !isForecast && operator?.facts.is === "pod" && health?.is === "starting") {
    return {
      summary: `The operator of the finalizer ${finalizer2}${describeLive(operator)} has a pod that has not started yet.`,
      advice: "Find out what that pod waits for, such as a volume or an init container. Then delete again.",
      blame,
      fix: [kubectl("-n", operator.namespace ?? "", "describe", `pods/${operator.facts.pod}`), ...strip]
    };
  }
  if (wish === "keep" && (verdict === "gone" || verdict === "silent")) return keptWords(judgement, audience);
  switch (verdict) {
    case "built-in":
      if (finalizer2 === "foregroundDeletion" && !ours.has(namespaceOf(object)) && runsAs(object))
        return {
          summary: "A workload outside these namespaces is waiting for its pods to stop.",
          advice: "There a pod gets its own grace period, whatever pod-grace is. Have it exit on SIGTERM, lower its terminationGracePeriodSeconds, or raise timeout.",
          blame: "job",
          fix: [kubectl("-n", object.namespace, "get", "pods")]
        };
      return {
        summary: `Kubernetes has not yet taken its own finalizer ${finalizer2} off.`,
        advice: "It does so once what the object waits for is gone. Clear that, and leave the finalizer alone.",
        fix: [describe]
      };
    case "guarded":
      if (judgement.unattendedAt !== void 0 && !isForecast && operator?.state !== "broken")
        return {
          summary: `${operator ? `The operator of the finalizer ${finalizer2}, ${titleOf(operator)}, is not running` : `No running operator was found for the finalizer ${finalizer2}`}, so waiting cannot help. Removing it would leak ${describeLeak(judgement)}.`,
          advice: `Remove the finalizer, and clean up by hand what it stood for.${isOfJob ? " Next time, have the tests delete these objects before the operator stops." : ""}`,
          blame,
          fix: unattendedFix(judgement, audience)
        };
      return {
        summary: `The controller of the finalizer ${finalizer2} ${progress}. Removing it would leak ${describeLeak(judgement)}.`,
        advice: hasSpoken ? itsWords : `${operator?.state === "live" ? "Find out why that controller does not finish." : "Check that its controller runs, and bring it back if not."}${wish === "keep" ? "" : " Name the finalizer in strip-finalizers only if you will clean up by hand."}`,
        blame,
        // Its controller may yet finish, so the line that leaks is left to the way out, after its cost.
        fix: [describe, ...logCommand(operator)]
      };
    case "live":
      if (isForecast) {
        const summary = `The operator of the finalizer ${finalizer2}${describeLive(operator)} is running, and would be waited for.`;
        return { summary, advice: "", blame, fix: [] };
      }
      return {
        summary: `The operator of the finalizer ${finalizer2}${describeLive(operator)} is running, and ${progress}.`,
        advice: hasSpoken ? itsWords : `${operator?.workload ? "Read its log. " : ""}If it is only slow, raise timeout.${strip.length > 0 ? " If it no longer handles this finalizer, as after an upgrade, name it in strip-finalizers." : ""}`,
        blame,
        fix: [...logCommand(operator), describe, ...strip]
      };
    case "unknown":
      return {
        summary: `There is no telling whether the operator of the finalizer ${finalizer2} still runs.`,
        advice: hasSpoken ? itsWords : wish === "keep" ? "Check that its operator runs: keep-finalizers forbids removing it." : denied.length > 0 ? `${audience.asker?.team ? "Ask an admin, who may" : "Let this account"} list ${denied.map(describeSource).join(", ")}${audience.asker?.team ? "" : " (rbac/full.yaml does)"}, or name the finalizer in strip-finalizers if its operator ends with the tests.` : "If its operator ends with the tests, name the finalizer in strip-finalizers.",
        fix: strip.length > 0 ? strip : [describe]
      };
    case "gone":
    case "silent":
      if (verdict === "gone" && operator?.state !== "broken")
        return {
          summary: `The operator of the finalizer ${finalizer2}, ${operator && titleOf(operator)}, was gone before its objects were.`,
          advice: deleteFirst,
          blame,
          fix: [orphanFix]
        };
      return operator?.state === "broken" ? {
        summary: `The operator of the finalizer ${finalizer2}, ${titleOf(operator)}, cannot run.`,
        advice: "Find out why its pod fails.",
        blame,
        fix: operator.workload ? workloadCommand(operator, "describe") : [describe],
        fixOnceCleared: isOurs ? [] : workloadCommand(operator, "describe")
      } : {
        summary: `No running operator was found for the finalizer ${finalizer2}.${operator || !isOfJob ? "" : " It may have run inside the test process."}`,
        advice: `${deleteFirst} If the operator runs where kube-teardown cannot see it, raise grace or name the finalizer in keep-finalizers.`,
        blame: isOfJob ? "job" : "unclear",
        fix: [orphanFix]
      };
  }
}
var standsForOurs = ({ object, question: { entry } }, { ours }) => entry?.risk === "cluster" && object.namespace !== "" && object.name !== object.namespace && ours.has(object.name);
function finalizerWords2({ judgement, isOutOfTime }, audience, cleared) {
  const { object, finalizer: finalizer2, verdict, activity, question, wish, guard } = judgement;
  const { entry } = question;
  const managers = question.managers.filter((manager) => manager !== "unknown");
  const { operators, isStoppedByUs } = operatorsToTell(judgement, audience);
  const gaps = verdict === "unknown" ? gapsOf(judgement) : [];
  const isJudged = verdict !== "built-in";
  const isNobodys = isHeard(judgement) && operators.length === 0 && gapsOf(judgement).length === 0;
  const leaves = entry && !judgement.location?.isInside && !standsForOurs(judgement, audience);
  const said = object.deletedAt === void 0 ? [] : saidOf(judgement, audience);
  const allClear = object.statements?.filter(({ isAllClear }) => isAllClear) ?? [];
  const words = isStoppedByUs && operators[0] ? stoppedWords(judgement, operators[0], audience) : wordsFor(judgement, operators[0], audience, { hasSpoken: said.length > allClear.length, cleared });
  return {
    ...words,
    advice: isOutOfTime ? "Time ran out before grace was over. Raise timeout, or lower grace." : words.advice,
    said,
    ...operators[0] && operators[0].kind !== "Lease" && { operator: titleOf(operators[0]) },
    finalizer: finalizer2,
    verdict,
    evidence: [
      ...operators.slice(0, MOST_OPERATORS).map((operator) => `${isStoppedByUs ? "When the teardown began: " : ""}${describeOperator(operator)}`),
      operators.length > MOST_OPERATORS && `${operators.length - MOST_OPERATORS} more may own it.`,
      activity && `Since its deletion, ${activity.by || "a client"} ${activity.event ? `recorded the event ${activity.event} on it` : "wrote to it"}.`,
      ...gaps.map((gap) => `Could not list ${describeSource(gap)}: ${gap.failure?.message}`),
      isJudged && !isHeard(judgement) && "There was no time to look for its operator.",
      isJudged && isNobodys && "No workload, ServiceAccount or Lease is tied to it.",
      isJudged && managers.length > 0 && `It was added by ${managers.join(", ")}.`,
      describeGuard(judgement),
      guard?.by === "catalogue" && "Such controllers may run where no pod can be seen.",
      leaves && `Removing it leaves behind ${entry.leaves}.`,
      wish && `It is named in ${wish}-finalizers.`,
      object.deletedAt !== void 0 && `The object's deletion began at ${new Date(object.deletedAt).toISOString()}.`
    ]
  };
}
function describeStrip(judgement, audience) {
  const { finalizer: finalizer2, verdict, question, wish, graceMs, isLongStuck } = judgement;
  const silence = judgement.operators.some(({ state }) => state === "broken") ? "as its operator cannot run" : `${isLongStuck ? "as it had long been stuck" : `after ${graceMs / 1e3} s`} with no sign of an operator`;
  const why = verdict === "gone" ? "as its operator is gone" : wish === "strip" ? "as strip-finalizers names it" : silence;
  const { entry } = question;
  const leaves = entry ? `That ${entry.risk === "server" ? "may leave" : "leaves"} behind ${entry.leaves}.` : "Whatever its operator would have cleaned up may be left.";
  const isWorthSaying = (!isHarmless(judgement) || entry?.risk === "low") && !standsForOurs(judgement, audience);
  return `the finalizer ${finalizer2}, ${why}.${isWorthSaying ? ` ${leaves}` : ""}`;
}

// src/report/actions.ts
var asJson = (value) => JSON.stringify(value, null, 2);
function actionsOf(step2, namespace2, audience) {
  const isDryRun = audience.policy.dryRun;
  const { purpose, subject, removes, clears = [] } = step2;
  const [cleared] = clears;
  const at = isDryRun ? void 0 : audience.attempts.get(step2.key)?.at;
  const did = (verb) => isDryRun ? verb : `${verb.replace(/e$/, "")}ed`;
  const action = (kind, detail, rest = {}) => [
    { kind, object: referenceTo(subject), detail, ...at && { at: new Date(at).toISOString() }, ...rest }
  ];
  if (removes && "webhooks" in removes) {
    const detail = `${did("Remove")} the webhook ${removes.webhooks.map(({ name }) => name).join(", ")}, served from ${step2.namespace}${step2.write.verb === "delete" ? ", and its configuration, which had no other" : ""}.`;
    return action("remove-webhook", detail, namespace2 === step2.namespace ? { manifest: asJson(removes.webhooks) } : {});
  }
  if (removes) {
    const manifest = asJson({
      apiVersion: "apiregistration.k8s.io/v1",
      kind: "APIService",
      metadata: { name: subject.name },
      spec: removes.apiService
    });
    const detail = `${did("Remove")} the APIService ${subject.name}, served from ${step2.namespace}.`;
    return action("remove-api-service", detail, { manifest });
  }
  if (purpose === "delete-namespace") return action("delete-namespace", `${did("Delete")} the namespace.`);
  if (purpose === "remove") return action("delete-object", `${did("Delete")} the object.`);
  if (step2.isAnchor)
    return action("delete-object", `${did("Delete")} the object, which stands for the namespace ${subject.name}.`);
  if (cleared?.cause === "pod-grace" && step2.write.verb === "delete") {
    const [own, given] = [cleared.pod.pod?.ownGraceSeconds, step2.write.options?.gracePeriodSeconds];
    return action("shorten-grace", `Gave the pod ${given} s to stop, in place of its own ${own} s.`);
  }
  if (purpose === "drain") {
    const how = cleared ? `at the stored version ${subject.version}` : "ahead of the namespace controller";
    return action("delete-object", `${did("Delete")} the object ${how}.`);
  }
  switch (cleared?.cause) {
    case "finalizer": {
      const { judgement } = cleared;
      return action("strip-finalizer", `${did("Remove")} ${describeStrip(judgement, audience)}`, {
        finalizer: judgement.finalizer,
        receipt: receiptFor(judgement)
      });
    }
    case "lost-node":
      return action(
        "force-delete-pod",
        `${did("Delete")} the pod by force, as its node ${cleared.pod.pod?.node} is lost.`
      );
    case "api-service": {
      const unchecked = clears.flatMap((one) => one.cause === "api-service" ? [one.groupVersion] : []);
      return action(
        "force-finalize",
        `${did("Finalize")} the namespace, as force allows. Not checked for objects: ${unchecked.join(", ")}.`
      );
    }
    default:
      return [];
  }
}

// src/report/audience.ts
var TEAM_ACCOUNT = /^system:serviceaccount:kube-teardown:(kube-teardown-[a-z0-9.-]+)$/;
function audienceOf(state) {
  const { policy, namespaces, inventory, firstOperators } = state;
  const events = [...namespaces].flatMap(
    ([name, { warnings }]) => (warnings?.events ?? []).map((event) => ({ ...event, name }))
  );
  const namesOf2 = (fits) => new Set([...namespaces.values()].filter(fits).map(({ ref }) => ref.name));
  return {
    policy,
    asker: {
      isJob: namespaces.values().some(({ target }) => target.source === "job"),
      team: TEAM_ACCOUNT.exec(valueOr(state.self, void 0)?.user ?? "")?.[1]
    },
    attempts: state.attempts,
    isOwnCluster: inventory.jobs.some(({ isOwnCluster }) => isOwnCluster),
    ours: new Set(namespaces.keys()),
    spared: namesOf2(({ target }) => target.isProtected),
    ofJobs: namesOf2(({ target, namespace: namespace2 }) => target.source === "job" || namespace2?.job !== void 0),
    stoppedByUs: namesOf2(({ hadReadyPods, wasGoing }) => hadReadyPods && !wasGoing),
    wereGoing: namesOf2(({ wasGoing }) => wasGoing),
    uids: new Map([...namespaces].map(([name, { ref }]) => [name, ref.uid])),
    hasDeleted: state.taken.values().some(({ write }) => write.verb === "delete"),
    firstOperators,
    apiServices: valueOr(state.apiServices, []),
    warnings: Map.groupBy(events, ({ uid, name, object }) => uid || `${name} ${object}`)
  };
}

// src/report/causes/admission.ts
var ON_BEHALF = "That was a dry run, made with this account. The controller of the finalizer may get another answer.";
var refused = ({ isOnBehalf }) => isOnBehalf ? "the update that would take a finalizer off" : "the deletion";
function webhookWords({ refusal, found, listFailure: listFailure2 }, { ours, stoppedByUs }) {
  const { name, isUnreachable, verb, message } = refusal;
  const service = found?.entry.clientConfig?.service;
  const isOurs = ours.has(service?.namespace);
  const foreignAdvice = isUnreachable ? "Ask whoever runs this webhook to bring it back or remove it. It is not served from one of these namespaces." : "Do what the webhook's message asks, or ask whoever runs it for an exception.";
  const needed = verb === "delete" ? "deletes in a namespace that is being deleted" : "updates of an object that is being deleted";
  const ownAdvice = !isUnreachable ? `The webhook is served from one of these namespaces, and its backend is running. Have it allow ${needed}.` : stoppedByUs.has(service?.namespace) ? "Its backend had pods when the teardown began. If the webhook worked until then, it only stopped with its namespace, and nothing needs to change." : "Have the tests delete the webhook configuration before its backend stops.";
  return {
    summary: isUnreachable ? `The admission webhook ${name} must approve ${verb === "delete" ? "the deletion" : "an update that the deletion needs"}, and does not answer.` : `The admission webhook ${name} refuses ${refused(refusal)}.`,
    said: isUnreachable ? [] : [message],
    evidence: [
      `The ${verb} failed: ${message}`,
      refusal.isOnBehalf && ON_BEHALF,
      found && `It is an entry of ${referenceTo(found.configuration)}.`,
      service && `It is served by the Service ${service.namespace}/${service.name}.`,
      listFailure2 && `Could not list webhook configurations: ${listFailure2.message}`
    ],
    advice: isOurs ? ownAdvice : foreignAdvice,
    fix: [
      found ? kubectlOn("describe", found.configuration) : kubectl("get", "validatingwebhookconfigurations,mutatingwebhookconfigurations")
    ],
    blame: isOurs ? "job" : isUnreachable && found ? "cluster" : "unclear"
  };
}
function policyWords({ refusal }) {
  const { name, binding, isMutating, lacksParameter, verb, message } = refusal;
  const type = isMutating ? "mutating" : "validating";
  const usualAdvice = isMutating ? "A MutatingAdmissionPolicy denies a request only when it fails on it. Mend the policy, or exempt test namespaces in its binding." : "Meet the policy, or exempt test namespaces in its binding.";
  return {
    summary: `The admission policy ${name}${binding ? `, through its binding ${binding},` : ""} refuses ${refused(refusal)}.`,
    said: [message],
    evidence: [`The ${verb} failed: ${message}`, refusal.isOnBehalf && ON_BEHALF],
    advice: lacksParameter ? "Its parameter object is gone. Set parameterNotFoundAction to Allow in the binding, or delete the binding." : usualAdvice,
    fix: [
      binding ? kubectl("describe", `${type}admissionpolicybindings/${binding}`) : kubectl("describe", `${type}admissionpolicies/${name}`)
    ]
  };
}

// src/report/causes/apis.ts
var ASK_ITS_OWNER = "Ask whoever runs that API to look at the error.";
function apiServiceWords({ subject, groupVersion, service, condition }, { ours, policy, stoppedByUs }, isCleared) {
  const backend = service?.spec.service;
  const isOurs = ours.has(backend?.namespace);
  const onForce = !policy.force ? " With force, the namespace goes without that check." : isCleared || policy.dryRun ? "" : " force is on, and acts only once all else in the namespace is gone.";
  const describe = service ? kubectlOn("describe", subject) : kubectl("get", "apiservices");
  return {
    summary: isOurs ? `The API ${groupVersion} was served from ${backend?.namespace}. While it is registered and down, no namespace of the cluster can be deleted.` : `The API ${groupVersion} is down, and Kubernetes deletes no namespace while it cannot ask every API what is in it.`,
    evidence: [
      backend && `The APIService ${subject.name} is served by the Service ${backend.name} in the namespace ${backend.namespace}.`,
      service?.outage && `It is unavailable: ${service.outage}`,
      condition,
      !isOurs && `Whether ${groupVersion} has objects in this namespace could not be checked.`
    ],
    advice: isOurs ? stoppedByUs.has(backend?.namespace) && !service?.outage ? "Its backend stops with its namespace. With scope: dependents, an APIService that the job created goes without counting as a repair." : "Have the tests delete the APIService before its backend stops." : `Ask whoever runs this API to bring it back or delete its APIService.${onForce}`,
    fix: isOurs ? [kubectlOn("delete", subject)] : [describe, ...policy.force ? [] : [inputLine("force", "true")]],
    fixOnceCleared: isOurs ? [] : [describe],
    blame: isOurs ? "job" : backend ? "cluster" : "unclear"
  };
}
var discoveryWords = ({ message }) => ({
  summary: "The cluster did not say which kinds of object it has, so what is in the namespace is unknown.",
  evidence: [message],
  advice: "Look for an API that is not available.",
  fix: [kubectl("get", "apiservices")]
});
var conversionWords = ({ resource, isListing, message }) => ({
  object: isListing ? resource : void 0,
  summary: `The webhook that converts ${resource ?? "a custom kind"} between its versions does not answer, so Kubernetes cannot read or delete those objects.`,
  evidence: [message],
  advice: "Delete these objects before the conversion webhook's backend stops, or bring it back.",
  fix: [
    resource ? kubectl("get", `customresourcedefinitions/${resource}`, "-o", "jsonpath={.spec.conversion}") : kubectl("get", "customresourcedefinitions")
  ]
});
var listFailureWords = ({ namespace: namespace2, resource, message }) => ({
  object: resource,
  summary: `Listing ${resource} fails, so whether any are left is unknown.`,
  said: [message],
  evidence: [message],
  advice: ASK_ITS_OWNER,
  fix: [kubectl("-n", namespace2, "get", "--", resource)]
});
var deleteFailureWords = ({ subject, refusal }) => ({
  summary: `The cluster answers with an error when asked to ${refusal.verb} ${isNamespace(subject) ? "the namespace or its contents" : subject.resource.name}.`,
  said: [refusal.message],
  evidence: [refusal.message],
  advice: / is invalid: /.test(refusal.message) ? "The object no longer fits its kind's schema. If the job changed the CRD, put the earlier one back before the tests end." : ASK_ITS_OWNER,
  fix: [kubectlOn("describe", subject)]
});
var crdWords = ({ resource }) => ({
  summary: "A CRD was deleted while objects of its kind still had finalizers.",
  evidence: [
    `It is the CRD ${resource}.`,
    "It stays until the last such object is gone, in every namespace. Those in other namespaces are not touched."
  ],
  advice: "Uninstall in this order: the objects, the operator, the CRD.",
  fix: [kubectl("get", "--all-namespaces", "--", resource)]
});

// src/report/causes/namespace.ts
var bindRole = (namespace2, team) => kubectl(
  ...["-n", namespace2, "create", "rolebinding", "kube-teardown"],
  ...[`--clusterrole=${team}-inside`, `--serviceaccount=kube-teardown:${team}`]
);
function permissionWords({ namespace: namespace2, verb, resources, message }, { asker, ours, policy, wereGoing }) {
  const { isJob, team } = asker ?? {};
  const isInside = ours.has(namespace2) && !resources.includes("namespaces");
  const binding = team && isInside && policy.dryRun && !wereGoing.has(namespace2) ? [bindRole(namespace2, team)] : [];
  const ofTeam = binding.length > 0 ? "Bind the team's role in the namespace. If the namespace is not the team's, ask an admin." : `Ask an admin to delete it.${isInside ? " Next time, bind the team's role in the namespace before it is deleted, as rbac/team.yaml shows." : ""}`;
  const ofOthers = isJob ? "Grant that right; rbac/full.yaml has all that are needed. Or, if the login has expired, log in again and add a step with mode: finish." : "Use an account that has that right, or ask an admin for it; rbac/full.yaml has all that are needed. If the login has expired, log in again.";
  const what = resources.length > 3 ? `${resources.slice(0, 3).join(", ")} and ${resources.length - 3} more kinds` : resources.join(", ");
  return {
    summary: `This ${isJob ? "job" : "account"} may not ${verb} ${what}.`,
    evidence: [message],
    advice: team ? ofTeam : ofOthers,
    fix: [kubectl(...namespace2 ? ["-n", namespace2] : [], "auth", "can-i", "--list"), ...binding]
  };
}
function unreachableWords({ namespace: namespace2, failure, silentMs }) {
  const message = failure?.message ?? `No answer came for ${duration(silentMs / 1e3)}.`;
  return { ...unreachableBlocker(namespace2, message), evidence: [message] };
}
var servesWords = ({ namespace: namespace2, operator, finalizer: finalizer2, on }, { ours }) => ({
  summary: operator ? `The namespace hosts ${titleOf(operator)}, which has not finished its work outside it.` : "The namespace has pods, and any of them may be the operator of an object that is not finished.",
  evidence: [`${referenceTo(on)}${on.namespace && ` in ${on.namespace}`} still has the finalizer ${finalizer2}.`],
  advice: "Clear what holds that object, and then delete this namespace.",
  fix: [kubeTeardown("delete", ...ours.has(namespaceOf(on)) ? [namespaceOf(on)] : [], namespace2)],
  blame: "job"
});
var iso = (time) => new Date(time).toISOString();
var strandedWords = ({ namespace: namespace2, createdAt, namespaceCreatedAt }) => ({
  summary: "Some objects are older than the namespace: an earlier one of this name was finalized by force, and left them behind.",
  evidence: [`The object was created at ${iso(createdAt)}, the namespace at ${iso(namespaceCreatedAt)}.`],
  advice: "They go with the namespace. Find the script that empties spec.finalizers through /finalize, and use this in its place.",
  fix: [kubeTeardown("delete", namespace2)]
});
var whatWasSeen = ({ objects, conditions, isAllListed }) => [
  `${count(objects, "object")} ${objects === 1 ? "was" : "were"} seen in it.`,
  ...isAllListed ? [] : ["Not every kind in it could be listed with this account."],
  ...conditions.filter(({ status }) => status === "True").map(({ type, message }) => `${type}: ${message}`)
];
var controllerWords = (found) => ({
  summary: "Time ran out while Kubernetes was still deleting the namespace. Nothing was seen to hold it.",
  evidence: [
    ...whatWasSeen(found),
    found.conditions.length === 0 && "Kubernetes' namespace controller has not been through it yet."
  ],
  advice: "It will probably go by itself. Kubernetes starts 5 s after the delete, and later when it is busy. If this happens often, raise timeout or check on kube-controller-manager.",
  fix: [kubectlOn("describe", found.subject)]
});
var unexplainedWords = (found) => ({
  summary: found.isTerminating ? "The namespace still has objects in it, for no reason that could be found." : "The teardown was stopped, or ran out of time, before the namespace could be deleted.",
  evidence: whatWasSeen(found),
  advice: "See what remains in it, and its conditions, below.",
  fix: [kubectlOn("describe", found.subject)]
});

// src/report/causes/pods.ts
var NODE_STATES = {
  missing: "no longer exists",
  silent: "has stopped reporting",
  unready: "is not ready",
  ready: "is ready"
};
var nodeCommand = (name, state) => state === "missing" ? kubectl("get", "nodes") : kubectl("describe", `nodes/${name}`);
var lostNodeWords = ({ pod: { pod }, node }) => ({
  fixOnceCleared: [nodeCommand(pod?.node, node)],
  summary: `The node ${pod?.node} is lost, so nothing confirms that its pods have stopped.`,
  evidence: [
    `The node ${pod?.node} ${NODE_STATES[node]}.`,
    ...(pod?.claims ?? []).map((claim) => `The pod holds the volume claim ${claim}.`)
  ],
  advice: "Have the node repaired or removed. If it is only cut off, its containers run until it is back.",
  fix: [nodeCommand(pod?.node, node)],
  blame: "cluster"
});
function podGraceWords({ pod, isOverdue, nodeFailure }) {
  const { name, deletedAt, graceSeconds } = pod;
  const seconds = deletedAt === void 0 ? pod.pod?.ownGraceSeconds : graceSeconds;
  const killedAt = deletedAt !== void 0 && !isOverdue && new Date(deletedAt + graceSeconds * 1e3).toISOString();
  return {
    summary: isOverdue ? `A pod's grace period is over, but its node ${pod.pod?.node} has not confirmed that it stopped.` : "A pod does not stop when asked to, and its grace period would outlast the deadline.",
    evidence: [
      `The pod ${name} on the node ${pod.pod?.node} has a grace period of ${seconds} s.`,
      killedAt && `Kubernetes kills it at ${killedAt}. Once a pod has been deleted, a second delete cannot stop it sooner.`,
      nodeFailure && `Could not read that node: ${nodeFailure.message}`
    ],
    advice: isOverdue ? "Look at the kubelet of that node, and at volumes that will not unmount." : "Have it exit on SIGTERM, or lower its terminationGracePeriodSeconds in tests.",
    fix: [kubectlOn("describe", pod)],
    blame: isOverdue ? "cluster" : "job"
  };
}
function describeHolder(holder) {
  const { snapshot, finalizers } = holder;
  const held = finalizers.length > 0 ? `, and is held by ${finalizers.join(", ")}` : "";
  if (!snapshot) return `${referenceTo(holder)} mounts it${held}.`;
  const state = snapshot.ready ? "is ready" : `never became ready${snapshot.error ? ` (${snapshot.error})` : ""}`;
  return `${referenceTo(holder)} is a snapshot of it, ${state}${held}.`;
}
function storageWords({ judgement: { finalizer: finalizer2, verdict }, holders }) {
  const isForPods = holders.some(({ pod }) => pod);
  return {
    finalizer: finalizer2,
    verdict,
    summary: isForPods ? "A volume claim stays for as long as a pod uses it." : "A volume claim stays until the snapshot being taken of it is done or gone.",
    evidence: holders.map(describeHolder),
    advice: isForPods ? "Clear what holds the pod, and the claim goes by itself." : "Look at the snapshot controller and the storage driver. Removing this protection may leak a snapshot at the storage provider.",
    fix: holders.slice(0, 1).map((holder) => kubectlOn("describe", holder))
  };
}
var describeVolume = ({ name, phase, claim }) => `The volume ${name}, of the claim ${claim?.namespace}/${claim?.name}, is ${phase}.`;
function driverAdvice({ pod, holder }) {
  if (!pod) return "Start the driver again.";
  return holder ? `Clear what holds ${referenceTo(holder)}, whose claims go only after it.` : "Read the driver's log. If it is only slow, raise timeout.";
}
var driverWords = ({ pod, volumes, namespace: namespace2, holder }) => ({
  summary: "The namespace hosts a storage driver, which has not deleted all the volumes of these namespaces.",
  evidence: [...volumes.slice(0, 10).map(describeVolume), !pod && "No pod of the driver is running."],
  advice: `${driverAdvice({ pod, holder })} Deleting its namespace now would leak their disks.`,
  fix: [
    pod ? kubectlOn("logs", pod, "--all-containers", "--tail=50") : kubectl("-n", namespace2, "get", "deployments,statefulsets,daemonsets"),
    ...volumes.slice(0, 1).map(({ name }) => kubectl("describe", `persistentvolumes/${name}`))
  ],
  blame: "job"
});

// src/report/causes/waits-for.ts
var OPERATOR_STATES = {
  live: "Operator is running",
  unseen: "Operator cannot be seen",
  broken: "Operator cannot run",
  idle: "Operator is not running",
  absent: "Operator is gone",
  lapsed: "Operator is gone"
};
function operatorOf(judgement, audience) {
  const { verdict } = judgement;
  if (verdict === "built-in") return { state: "Kubernetes has not finished" };
  const { operators, isStoppedByUs } = operatorsToTell(judgement, audience);
  const [operator] = operators;
  const what = operator && titleOf(operator);
  if (isStoppedByUs) return { what, state: "Operator stopped in the teardown" };
  if (verdict === "live") return { what, state: OPERATOR_STATES.live };
  if (verdict === "unknown") return { what, state: "Operator may be running" };
  if (operator?.facts.is === "scaled-to-zero") return { what, state: "Operator is scaled to zero" };
  return { what, state: operator ? OPERATOR_STATES[operator.state] : "No operator was found" };
}
function waitsFor(finding2, audience) {
  switch (finding2.cause) {
    case "finalizer":
      return operatorOf(finding2.judgement, audience);
    case "storage":
      return { state: finding2.holders.some(({ pod }) => pod) ? "A pod uses the claim" : "A snapshot is not done" };
    case "storage-driver":
      return { state: finding2.pod ? "Storage driver has not finished" : "Storage driver is not running" };
    case "webhook":
      return {
        what: finding2.refusal.name,
        state: finding2.refusal.isUnreachable ? "Webhook does not answer" : "Webhook refuses"
      };
    case "admission-policy":
      return { what: finding2.refusal.name, state: "Admission policy refuses" };
    case "conversion-webhook":
      return { what: finding2.resource, state: "Conversion webhook does not answer" };
    case "api-service":
      return { what: finding2.groupVersion, state: "API is down" };
    case "discovery":
      return { state: "Cluster does not list its kinds" };
    case "list-failure":
      return { what: finding2.resource, state: "Listing fails" };
    case "delete-failure":
      return { state: "Cluster answers with an error" };
    case "permission":
      return { what: `${finding2.verb} ${finding2.resources.join(", ")}`, state: "Permission is missing" };
    case "cluster-unreachable":
      return { state: "Cluster does not answer" };
    case "crd-deleting":
      return { what: finding2.resource, state: "CRD is being deleted" };
    case "lost-node":
      return { what: finding2.pod.pod?.node, state: "Node is lost" };
    case "pod-grace":
      return { state: "Pod is slow to stop" };
    case "stranded":
      return { state: "Left by an earlier namespace" };
    case "serves-others":
      return { what: finding2.operator && titleOf(finding2.operator), state: "Operator is needed elsewhere" };
    case "controller":
      return { state: "Kubernetes has not finished" };
    case "unexplained":
      return { state: "No cause was found" };
  }
}

// src/report/blockers.ts
var WORDS = {
  finalizer: finalizerWords2,
  storage: storageWords,
  "storage-driver": driverWords,
  webhook: webhookWords,
  "admission-policy": policyWords,
  "conversion-webhook": conversionWords,
  "api-service": apiServiceWords,
  discovery: discoveryWords,
  "list-failure": listFailureWords,
  "delete-failure": deleteFailureWords,
  permission: permissionWords,
  "cluster-unreachable": unreachableWords,
  "crd-deleting": crdWords,
  "lost-node": lostNodeWords,
  "pod-grace": podGraceWords,
  stranded: strandedWords,
  "serves-others": servesWords,
  controller: controllerWords,
  unexplained: unexplainedWords
};
function blockerOf(finding2, audience, cleared = false) {
  const words = WORDS[finding2.cause](finding2, audience, cleared);
  const { operator, said = [], fixOnceCleared = [] } = words;
  return {
    cause: finding2.cause,
    object: words.object ?? referenceTo(finding2.subject),
    finalizer: words.finalizer ?? null,
    verdict: words.verdict ?? null,
    ...operator && { operator },
    waitsFor: waitsFor(finding2, audience),
    summary: words.summary,
    ...said.length > 0 && { said },
    evidence: words.evidence.filter(Boolean).join("\n"),
    advice: words.advice,
    fix: cleared ? fixOnceCleared : words.fix,
    blame: words.blame ?? "unclear",
    cleared
  };
}
var blockersOf = (holding, cleared, audience) => [
  ...holding.map((one) => blockerOf(one, audience)),
  ...cleared.map((one) => blockerOf(one, audience, true))
];

// src/report/fixes/way-out.ts
var onceMended = (what) => ({ cost: `No command ends this by itself. It works once ${what}.` });
function whose(service, { ours }) {
  if (service && ours.has(service.namespace)) return "";
  return ` It is served from outside these namespaces, so ask ${service ? `whoever runs the Service ${service.namespace}/${service.name}` : "the cluster's owner"} first.`;
}
var AWAITS_OTHERS = ["kubernetes", "foregroundDeletion", "orphan"];
function forFinalizer({ judgement }, { ours }) {
  const { object, finalizer: finalizer2, wish, guard, heldBy: heldBy2, stripAt, question } = judgement;
  if (AWAITS_OTHERS.includes(finalizer2)) return {};
  const leak = guard ? `leaks ${describeLeak(judgement)}` : `may leave behind ${question.entry?.leaves ?? "whatever its operator would have cleaned up"}`;
  const cost = `Removing the finalizer ${finalizer2} ${leak}.`;
  const byHand = object.deletedAt === void 0 ? [] : [removeFinalizer(object, finalizer2)];
  if (wish === "keep")
    return { first: byHand, cost: `${cost} keep-finalizers protects it, so ask whoever set that first.` };
  if (!ours.has(namespaceOf(object))) return { first: byHand, cost };
  const goesUnasked = wish !== "strip" && (stripAt !== void 0 || heldBy2 !== void 0);
  return goesUnasked ? { cost } : { strip: finalizer2, cost };
}
var forPod = ({ pod }) => ({
  first: [kubectlOn("delete", pod, "--force", "--grace-period=0", "--ignore-not-found", "--wait=false")],
  cost: "A pod that is deleted by force may run on, and keep its volumes, until its node stops it."
});
function forDriver({ namespace: namespace2, pod, volumes, holder }) {
  const names = volumes.map(({ name }) => name);
  const paths = names.map((name) => `persistentvolumes/${name}`);
  if (pod && volumes.every(({ phase }) => phase === "Bound"))
    return holder ? { first: [kubectl("wait", "--for=delete", "--timeout=5m", ...paths)] } : {};
  return {
    first: [kubectl("delete", `namespaces/${namespace2}`, "--ignore-not-found", "--wait=false")],
    cost: `Without their driver, these volumes and their disks are left: ${namesText(names, 5)}.`
  };
}
function withoutApi(resource, audience) {
  const services = audience.apiServices.filter(({ spec }) => spec.service && spec.group === groupOf(resource));
  if (!services[0]) return onceMended("the cluster no longer answers with that error");
  return {
    first: services.map((service) => kubectlOn("delete", service, "--ignore-not-found")),
    cost: `The whole cluster loses the API ${groupOf(resource)}, and what that stores is left.${whose(services[0].spec.service, audience)}`
  };
}
var NO_CONVERSION = JSON.stringify({ spec: { conversion: { strategy: "None", webhook: null } } });
var REMEDIES = {
  finalizer: forFinalizer,
  webhook: ({ refusal: { name }, found }, audience) => found ? {
    first: [removeWebhooks(found.configuration, [name])],
    cost: `Without the webhook ${name}, what it checks goes unchecked in the whole cluster.${whose(found.entry.clientConfig?.service, audience)}`
  } : onceMended(`whoever runs the webhook ${name} lets the deletion through`),
  "admission-policy": ({ refusal: { name, binding, isMutating } }) => {
    const policy = `${isMutating ? "mutating" : "validating"}admissionpolic`;
    return {
      first: [
        kubectl("delete", binding ? `${policy}ybindings/${binding}` : `${policy}ies/${name}`, "--ignore-not-found")
      ],
      cost: `The admission policy ${name} then no longer applies, in other namespaces too. If it is not yours, ask the cluster's owner first.`
    };
  },
  "conversion-webhook": ({ resource }) => resource ? {
    first: [kubectl("patch", `customresourcedefinitions/${resource}`, "--type=merge", "-p", NO_CONVERSION)],
    cost: `All ${resource} in the cluster are then served unconverted, and a write may lose fields. If the CRD is not yours, ask its owner first.`
  } : onceMended("the conversion webhook answers"),
  "api-service": ({ subject, groupVersion, service }, { ours }) => ours.has(service?.spec.service?.namespace) ? {
    first: [kubectlOn("delete", subject, "--ignore-not-found")],
    cost: `The cluster loses the API ${groupVersion}, which is down.`
  } : {
    force: true,
    cost: `With --force, any objects that ${groupVersion} has in the namespace are left in its storage.`
  },
  discovery: () => onceMended("the cluster says which kinds of object it has"),
  "list-failure": ({ resource }, audience) => withoutApi(resource, audience),
  "delete-failure": ({ subject }, audience) => withoutApi(subject.resource.name, audience),
  permission: ({ verb, resources }) => ({
    cost: `It has to be run by someone who may ${verb} ${namesText(resources, 3)}.`
  }),
  "cluster-unreachable": () => onceMended("the cluster answers"),
  "lost-node": forPod,
  "pod-grace": forPod,
  "storage-driver": forDriver,
  storage: () => ({}),
  "serves-others": () => ({}),
  "crd-deleting": () => ({}),
  stranded: () => ({}),
  controller: () => ({}),
  unexplained: () => ({})
};
var remedyOf = (finding2, audience) => REMEDIES[finding2.cause](finding2, audience);
function wayOutOf(uid, stuck, audience) {
  const reached = /* @__PURE__ */ new Set([uid]);
  for (const next of reached) {
    const { holding = [], on } = stuck.get(next) ?? {};
    for (const awaited of [on, ...holding.map((found) => found.cause === "serves-others" ? found.on : void 0)]) {
      const place = awaited && (audience.ours.has(namespaceOf(awaited)) ? audience.uids.get(namespaceOf(awaited)) : awaited.uid);
      if (place) reached.add(place);
    }
  }
  const all = [...reached].flatMap((key) => stuck.get(key) ?? []).reverse();
  const remedies2 = all.flatMap(({ holding }) => holding.toReversed().map((found) => remedyOf(found, audience)));
  const [strips, costs] = [sortedSet(remedies2.map(({ strip }) => strip)), sortedSet(remedies2.map(({ cost }) => cost))];
  const flags = [
    ...strips.length > 0 ? [`--strip-finalizers=${strips.join(",")}`] : [],
    ...remedies2.some(({ force: force2 }) => force2) ? ["--force"] : []
  ];
  const deletes = all.map(
    ({ subject }) => isNamespace(subject) ? kubeTeardown("delete", subject.name, ...flags) : kubectlOn("delete", subject, "--ignore-not-found")
  );
  const fix = mergeFixes([[...remedies2.flatMap(({ first = [] }) => first), ...deletes]]);
  return { fix, ...costs.length > 0 && { costs } };
}
var wayOutOfVolume = (volume) => ({
  fix: [
    kubectlOn("patch", volume, "--type=merge", "-p", JSON.stringify({ metadata: { finalizers: null } })),
    kubectlOn("delete", volume, "--ignore-not-found")
  ],
  costs: [
    "Deleting a volume without its driver leaves its disk. Note which disk that is first, and delete it by hand."
  ]
});
var sortedSet = (texts) => [...new Set(texts.flatMap((text) => text ?? []))].sort();
function stuckIn(inside, outside2) {
  const cured = new Set(
    inside.flatMap(
      ({ outcome, steps }) => (outcome === "foreseen" ? steps : []).flatMap(({ clears = [] }) => clears.map(findingKey))
    )
  );
  const all = [
    ...inside.flatMap(
      (left) => left.outcome === "blocked" || left.outcome === "foreseen" ? [
        {
          subject: left.ns.ref,
          holding: left.holding.filter((found) => !cured.has(findingKey(found))),
          on: "wait" in left ? left.wait?.on : void 0
        }
      ] : []
    ),
    ...outside2.flatMap(
      (left) => left.outcome === "unremoved" ? [{ subject: left.subject, holding: left.holding, on: left.on }] : []
    )
  ];
  return new Map(all.map((left) => [left.subject.uid, left]));
}

// src/report/hints.ts
var SLOW_POD_SECONDS = 10;
function hookHints({ preDeleteHooks }) {
  const releases = [...preDeleteHooks].filter(([, hooks]) => hooks.length > 0);
  if (releases.length === 0) return [];
  const told = releases.map(
    ([name, hooks]) => `The Helm release ${name} has pre-delete hooks: ${namesText([...hooks], 5)}.`
  );
  const uninstall = `helm uninstall ${releases.map(([name]) => shellWord(name)).join(" ")} --namespace $ns --ignore-not-found`;
  return [
    {
      message: `${told.join(" ")} Only helm uninstall runs such hooks, and the namespace may need them to go cleanly.`,
      fix: inputLine("before-delete", `for ns in $KUBE_TEARDOWN_NAMESPACES; do ${uninstall}; done`)
    }
  ];
}
function podHints({ slowestPod }) {
  if (!slowestPod || slowestPod.seconds < SLOW_POD_SECONDS) return [];
  return [
    {
      message: `The teardown waited ${duration(slowestPod.seconds)} for the pod ${slowestPod.name} to stop. Have it exit on SIGTERM, or let pod-grace stop it sooner.`,
      fix: inputLine("pod-grace", "2s")
    }
  ];
}
function hintsOf({ ns, outcome, holding, cleared }) {
  const findings = [...holding, ...cleared];
  const isPodTold = findings.some(({ subject }) => subject.name === ns.slowestPod?.name);
  const hasStuck = outcome !== "foreseen" && findings.length > 0;
  return [...hasStuck ? hookHints(ns) : [], ...isPodTold ? [] : podHints(ns)];
}

// src/report/outside/leftovers.ts
function leftoversOf(namespace2, { bindings, volumes, webhooks }) {
  return [
    ...bindings.flatMap(({ name, role, subjects }) => {
      const account = subjects.find((subject) => subject.kind === "ServiceAccount" && subject.namespace === namespace2);
      const detail = `gives the role ${role.name} to the ServiceAccount ${namespace2}/${account?.name}`;
      return account ? [{ object: `clusterrolebindings.rbac.authorization.k8s.io/${name}`, detail }] : [];
    }),
    ...volumes.filter(
      ({ claim, reclaimPolicy, phase }) => claim?.namespace === namespace2 && (reclaimPolicy !== "Delete" || phase === "Failed")
    ).map(({ name, claim, phase, reclaimPolicy }) => ({
      object: `persistentvolumes/${name}`,
      detail: `is ${phase}, with the reclaim policy ${reclaimPolicy}; its claim was ${namespace2}/${claim?.name}`
    })),
    ...webhooks.flatMap((configuration) => {
      const names = configuration.entries.filter((entry) => backendOf(entry) === namespace2).map(({ name }) => name);
      const detail = `calls a Service in ${namespace2} for ${names.join(", ")}`;
      return names.length > 0 ? [{ object: referenceTo(configuration), detail }] : [];
    })
  ];
}
function operatorsObjectReport({ object, namespace: namespace2, account }) {
  const reason = `It is new, and the operator that ran as ${namespace2}/${account} seems to have made it. That is no proof, so it is not deleted. It was last seen before that namespace went.`;
  return untouchedObject(objectNameOf(object), "kept", reason, kubectlOn("delete", object, "--ignore-not-found"));
}

// src/report/namespace-report.ts
function timeOf({ inspectedAt, terminatingSince, endedAt }, startedAt, now) {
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
var tracesOf = ({ warnings, logs }) => ({
  events: (warnings?.events ?? []).map(({ object, reason, message, count: count2 }) => ({ object, reason, message, count: count2 })),
  logs: [...logs.values()].filter(({ lines }) => lines.length > 0)
});
function whatIsLeft(ns) {
  const { namespace: namespace2, objects } = ns;
  if (!namespace2) return {};
  return {
    phase: isTerminating(ns) ? "Terminating" : "Active",
    remaining: [...namespace2.finalizers.length > 0 ? [namespace2] : [], ...objects.values()].map((object) => ({
      object: referenceTo(object),
      finalizers: object.finalizers,
      deleting: object.deletedAt !== void 0
    })),
    conditions: namespace2.conditions
  };
}
function asForeseen(report, ns, wayOut) {
  const { name, prediction, blockers, remaining = [] } = report;
  if (ns.target.source !== "explain") return report;
  const refusal = ns.target.isProtected && { prediction: "blocked", reason: "It is protected, so delete refuses it." };
  if (isTerminating(ns))
    return prediction === "deleted" ? report : { ...report, outcome: "blocked", ...refusal || wayOut() };
  if (!ns.target.isProtected) return report;
  const deleting = new Set(remaining.flatMap(({ object, deleting: deleting2 }) => deleting2 ? [object] : []));
  return {
    ...untouched(name, "skipped", "It is protected, and is never deleted."),
    blockers: blockers.filter(({ object }) => deleting.has(object))
  };
}
function repairReport(ns, steps, state, now) {
  const { name } = ns.ref;
  const audience = audienceOf(state);
  const cleared = steps.flatMap(({ clears = [] }) => clears.filter(({ namespace: namespace2 }) => namespace2 === name));
  return {
    name,
    since: (ns.namespace?.deletedAt ?? 0) - state.skew,
    at: now,
    blockers: blockersOf([], cleared, audience),
    actions: steps.flatMap((step2) => actionsOf(step2, name, audience)),
    ...tracesOf(ns)
  };
}
function namespaceReport(conclusion, state, audience, stuck, now) {
  const hints = hintsOf(conclusion);
  const wayOut = () => wayOutOf(conclusion.ns.ref.uid, stuck, audience);
  const { ns, steps, holding, cleared, remarks } = conclusion;
  const { name } = ns.ref;
  const isGone2 = ["deleted", "repaired", "deleting"].includes(conclusion.outcome);
  const common = {
    name,
    outcome: "skipped",
    ...timeOf(ns, state.startedAt, now),
    blockers: isGone2 ? blockersOf([], [...cleared, ...remarks], audience) : blockersOf([...holding, ...remarks], cleared, audience),
    actions: steps.flatMap((step2) => actionsOf(step2, name, audience)),
    ...hints.length > 0 && { hints }
  };
  switch (conclusion.outcome) {
    case "replaced":
      return {
        ...common,
        reason: "The namespace that was claimed is gone. This one of the same name was created since, and is left alone."
      };
    case "deleting":
      return { ...common, outcome: "deleting", ...conclusion.wasRepaired && { wasRepaired: true, ...tracesOf(ns) } };
    case "unconfirmed":
      return {
        ...common,
        outcome: "unconfirmed",
        reason: `The delete was accepted, and then this account lost the right to look: ${conclusion.failure.message}`
      };
    case "foreseen":
      return asForeseen(
        { ...common, prediction: conclusion.prediction, ...whatIsLeft(ns), ...tracesOf(ns) },
        ns,
        wayOut
      );
    case "blocked": {
      const reason = conclusion.wait && reasonToStay(conclusion.wait);
      return {
        ...common,
        outcome: "blocked",
        ...wayOut(),
        ...reason && { reason: `Left Active, to be deleted later: ${reason}.` },
        ...whatIsLeft(ns),
        ...tracesOf(ns)
      };
    }
    default: {
      const leftovers = state.backReferences && ns.presence === "gone" ? leftoversOf(name, state.backReferences) : [];
      const { outcome } = conclusion;
      return {
        ...common,
        outcome,
        ...outcome === "repaired" && tracesOf(ns),
        ...leftovers.length > 0 && { leftovers }
      };
    }
  }
}

// src/report/outside/object-report.ts
var REMOVALS = {
  backend: "It was served from one of these namespaces.",
  operator: "Its operator was in one of these namespaces.",
  anchor: "It stands for one of these namespaces.",
  release: "It belongs to a Helm release in one of these namespaces.",
  binding: "It gives rights only to accounts in these namespaces.",
  role: "Only bindings for these namespaces used it.",
  names: "It names one of these namespaces, and would break without it.",
  definition: "The job created it, and its CRD goes.",
  follower: "It was to go with one of these namespaces.",
  owned: "It goes with its owner, which the job created.",
  lease: "A pod of the job held it.",
  claim: "A StatefulSet of the job made it.",
  created: "The job created it."
};
var titleOf2 = (ref) => titleOfName(objectNameOf(ref));
function whyUnremoved({ subject, holding, on, failure }, summary, wayOutOf2) {
  if (failure)
    return {
      reason: `It could not be read, so it may still be there: ${failure.message}`,
      fix: kubectlOn("get", subject)
    };
  if (on && holding.length === 0) {
    const what = isNamespace(on) ? `the namespace ${on.name}` : titleOf2(on);
    const wayOut = wayOutOf2(isNamespace(on) ? on.uid : subject.uid);
    const fix = isNamespace(on) ? kubeTeardown("delete", on.name) : kubectlOn("get", subject);
    return { reason: `It goes only after ${what}, which is still there.`, ...wayOut.costs ? wayOut : { fix } };
  }
  return { reason: summary ?? "Time ran out before it was gone.", ...wayOutOf2(subject.uid) };
}
var DEAD_BECAUSE = {
  foreign: "It is not known to belong to these namespaces, so it is left",
  "keep-objects": "keep-objects names it, or it has the protect label",
  unremoved: "It could not be removed"
};
function objectReport(conclusion, audience, stuck) {
  const { subject, steps, holding, cleared } = conclusion;
  const blockers = blockersOf(holding, cleared, audience);
  const common = {
    object: referenceTo(subject),
    ...subject.namespace && { namespace: subject.namespace },
    blockers,
    actions: steps.flatMap((step2) => actionsOf(step2, "", audience))
  };
  switch (conclusion.outcome) {
    case "foreseen":
      return {
        ...common,
        outcome: conclusion.isStuck ? "blocked" : "skipped",
        prediction: conclusion.prediction,
        reason: REMOVALS[conclusion.removal]
      };
    case "kept":
      return {
        ...common,
        outcome: conclusion.reason.is === "use-unknown" ? "left" : "kept",
        reason: reasonText(conclusion.reason),
        fix: keptFix(objectNameOf(subject), conclusion.reason),
        ...conclusion.reason.is === "out-of-scope" && { outOfScope: true },
        ...audience.isOwnCluster && ["out-of-scope", "helm-keep"].includes(conclusion.reason.is) && { onOwnCluster: true }
      };
    case "trimmed": {
      const reason = `It stays. These of its webhooks were served from one of these namespaces, and were taken out: ${namesText(conclusion.entries, 5)}.`;
      return { ...common, outcome: "kept", reason, fix: kubectlOn("get", subject) };
    }
    case "unremoved":
      return {
        ...common,
        outcome: conclusion.isFailure ? "blocked" : "left",
        ...whyUnremoved(conclusion, blockers[0]?.summary, (uid) => wayOutOf(uid, stuck, audience))
      };
    case "dead-webhook": {
      const { entries, namespace: namespace2, why, failure } = conclusion;
      const reason = `Its webhook ${entries.join(", ")} fails closed and is served from ${namespace2}, so without that namespace it refuses every request that it covers. ${DEAD_BECAUSE[why]}${failure ? `: ${failure.message}` : "."}`;
      return { ...common, outcome: "left", reason, fix: removeWebhooks(subject, entries) };
    }
    default:
      return { ...common, outcome: conclusion.outcome, reason: REMOVALS[conclusion.removal] };
  }
}
function volumeReport(volume, wasAwaited) {
  const { claim, reclaimPolicy, phase } = volume;
  const isLeak = reclaimPolicy === "Delete" && (wasAwaited || phase === "Failed");
  const fate = reclaimPolicy === "Delete" ? `It is ${phase}, and its storage driver has not deleted the disk. See why, or delete the disk by hand.` : `Its reclaim policy is ${reclaimPolicy}, so it stays, with its disk.`;
  const reason = `It is the volume of the claim ${claim?.namespace}/${claim?.name}. ${fate}`;
  const report = untouchedObject(objectNameOf(volume), "kept", reason, kubectlOn("describe", volume));
  return isLeak ? { ...report, outcome: "blocked" } : report;
}
function describeWarning(one) {
  if (one.is === "old-server")
    return `This cluster seems older than Kubernetes ${one.oldest}, the oldest that kube-teardown is tested on. Check it with kubectl version, and upgrade it.`;
  const objects = one.objects.map(titleOf2);
  if (one.is === "cycle")
    return `${objects.join(" and ")} name each other, directly or through others. Neither can go first, so they are deleted together.`;
  const more = one.count > objects.length ? ` and ${one.count - objects.length} more` : "";
  return `The operator in ${one.namespace} also serves ${objects.join(", ")}${more}, which this teardown does not remove. Without that namespace, nothing will take their finalizers off.`;
}
function outsideNotes({ warnings, outside: outside2 }, objects) {
  const left = Map.groupBy(
    // One that something holds has a root cause, which is a warning already.
    objects.filter(({ outcome, blockers }) => outcome === "left" && blockers.every(({ cleared }) => cleared)),
    ({ reason }) => reason
  );
  const failures = [
    ...outside2.collections.values().filter(({ unread: unread2 }) => unread2.size > 0),
    ...outside2.searches.entries().map(([resource, failure]) => ({ resource, failure }))
  ].filter(({ failure }) => failure);
  const resources = [...new Set(failures.map(({ resource }) => resource))];
  const some = (all) => namesText(all, 3);
  const notes = [...warnings.values()].map(describeWarning).map(warning);
  for (const [reason, all] of left)
    notes.push(objectWarning(`Left on the cluster: ${some(all.map(({ object }) => object))}. ${reason}`));
  if (!failures[0]) return notes;
  const unread = `${some(resources)} could not be read: ${failures[0].failure?.message}`;
  const isConfined = !outside2.collections.values().some(({ unread: unread2 }) => unread2.size > 0) && failures.every(({ failure }) => failure && isDenied(failure));
  return [
    ...notes,
    {
      level: isConfined ? "notice" : "warning",
      message: `Some objects outside the namespaces may be left, as ${unread}`
    }
  ];
}

export {
  isRepair,
  OUTSIDE,
  valueOr,
  isOpen,
  isBackendGoing,
  findingKey,
  distinct,
  wordsOf,
  longestOf,
  staleDefinitions,
  strandedVolumes,
  runEngine,
  predict,
  stepsToTell,
  conclude,
  audienceOf,
  wayOutOfVolume,
  stuckIn,
  operatorsObjectReport,
  progressOf,
  repairReport,
  namespaceReport,
  objectReport,
  volumeReport,
  outsideNotes
};
