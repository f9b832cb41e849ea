import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  HELM_STORES,
  helmRecordName,
  isFirstRecord,
  isProtected,
  namesIn,
  namesWithCustom,
  readMarks,
  releaseOf,
  standingReason
} from "./shared-inventory-filters-protected.mjs";
import {
  DEFAULT_SETTINGS
} from "./shared-settings-settings.mjs";
import {
  TIMESTAMP_RESOLUTION_MS,
  claimTemplatesOf,
  listAcross,
  stemKey,
  stemOf
} from "./shared-finalizers-timing.mjs";
import {
  custom,
  isoTimestamp,
  number,
  object,
  optional,
  parseJson,
  pipe,
  safeParse,
  string,
  transform
} from "./shared-valibot.mjs";
import {
  ADMISSION,
  CRDS,
  HOLDER_PREFIX,
  KUBERNETES,
  MARK_PREFIX,
  RBAC,
  builtIn,
  clusterRef,
  domainOf,
  groupOf,
  isBuiltInGroup,
  isGlob,
  isJsonObject,
  isWithin,
  keyOfName,
  listPages,
  matchesGlob,
  nameKey,
  objectNameOf,
  parseTime,
  protectionOf
} from "./shared-cluster-resources-metadata.mjs";

// src/marks/origin.ts
var digits = (text) => /^\d{1,30}$/.test(text ?? "") ? text : void 0;
var onGitLab = (env) => ({
  ci: "gitlab",
  server: env.CI_SERVER_URL || "https://gitlab.com",
  repository: env.CI_PROJECT_PATH || void 0,
  repositoryId: digits(env.CI_PROJECT_ID),
  run: digits(env.CI_PIPELINE_ID),
  job: env.CI_JOB_NAME?.slice(0, 255) || void 0,
  jobId: digits(env.CI_JOB_ID)
});
function originOf(env) {
  const [repository, repositoryId] = [env.GITHUB_REPOSITORY || void 0, digits(env.GITHUB_REPOSITORY_ID)];
  if (!repository && !repositoryId) return env.CI_PROJECT_ID || env.CI_PROJECT_PATH ? onGitLab(env) : {};
  const run = digits(env.GITHUB_RUN_ID);
  const server = env.GITHUB_SERVER_URL || "https://github.com";
  return {
    server,
    repository,
    repositoryId,
    run,
    attempt: run && (digits(env.GITHUB_RUN_ATTEMPT) ?? "1"),
    job: env.GITHUB_JOB || void 0
  };
}
function isSameRepository(a, b) {
  if (!a.server || a.server !== b.server) return false;
  if (a.repositoryId && b.repositoryId) return a.repositoryId === b.repositoryId;
  return a.repository !== void 0 && a.repository.toLowerCase() === b.repository?.toLowerCase();
}

// src/cluster/resources/kinds/leases.ts
var LEASES = "leases.coordination.k8s.io";
var NO_HEARTBEATS = { fieldSelector: "metadata.namespace!=kube-node-lease" };
function listLeases(api, options) {
  const reduce = ({ metadata, spec }) => ({
    namespace: metadata?.namespace ?? "",
    name: metadata?.name ?? "",
    holder: spec?.holderIdentity ?? "",
    renewedAt: parseTime(spec?.renewTime ?? spec?.acquireTime) ?? 0,
    seconds: spec?.leaseDurationSeconds ?? 15
  });
  return listPages(api, "/apis/coordination.k8s.io/v1/leases", reduce, { ...options, query: NO_HEARTBEATS });
}

// src/cluster/resources/kinds/rbac.ts
var ROOT = "/apis/rbac.authorization.k8s.io/v1";
var reduceBinding = ({ metadata, roleRef, subjects }) => ({
  name: metadata?.name ?? "",
  namespace: metadata?.namespace,
  role: roleRef ?? { kind: "", name: "" },
  subjects: subjects ?? [],
  createdAt: parseTime(metadata?.creationTimestamp) ?? 0
});
var roleKeyOf = ({ role, namespace = "" }) => nameKey(`${role.kind.toLowerCase()}s.${RBAC}`, role.kind === "Role" ? namespace : "", role.name);
function subjectNamespace({ kind, name, namespace }, ofBinding2 = "") {
  if (kind === "ServiceAccount") return namespace ?? ofBinding2;
  return (kind === "User" ? /^system:serviceaccount:([^:]+):./ : /^system:serviceaccounts:(.+)$/).exec(name)?.[1];
}
var reduceRole = ({ metadata, rules }) => ({
  name: metadata?.name ?? "",
  namespace: metadata?.namespace,
  rules: rules ?? []
});
var listClusterBindings = (api, options) => listPages(api, `${ROOT}/clusterrolebindings`, reduceBinding, options);
var listClusterRoles = (api, options) => listPages(api, `${ROOT}/clusterroles`, reduceRole, options);
var listBindings = (api, namespaces, options) => listAcross(api, { root: ROOT, resource: "rolebindings" }, namespaces, reduceBinding, options);
var listRoles = (api, namespaces, options) => listAcross(api, { root: ROOT, resource: "roles" }, namespaces, reduceRole, options);

// src/cluster/resources/kinds/volumes.ts
var VOLUMES = { ...builtIn("persistentvolumes"), aliases: ["persistentvolume", "pv"] };
var reduceVolume = ({ metadata, spec, status }) => ({
  ...clusterRef(VOLUMES, metadata),
  createdAt: parseTime(metadata?.creationTimestamp) ?? 0,
  isLocal: spec?.local !== void 0,
  claim: spec?.claimRef,
  phase: status?.phase ?? "Pending",
  reclaimPolicy: spec?.persistentVolumeReclaimPolicy ?? "Retain",
  ...protectionOf(metadata ?? {})
});
var listVolumes = (api, signal, most) => listPages(api, "/api/v1/persistentvolumes", reduceVolume, { signal, most });

// src/cluster/resources/fields/links.ts
function ofPodSpec(raw, spec) {
  const account = nameKey("serviceaccounts", raw.metadata?.namespace ?? "", spec?.serviceAccountName ?? "default");
  return { names: [.../* @__PURE__ */ new Set([account, ...namesIn(raw)])] };
}
function isRewritten({ managedFields = [], creationTimestamp = "" } = {}, field) {
  const owning = (name) => managedFields.filter(({ fieldsV1 }) => JSON.stringify(fieldsV1 ?? {}).includes(`"f:${name}"`));
  const installers = owning("meta.helm.sh/release-name").map(({ manager }) => manager);
  return owning(field).some(
    ({ manager, time = "" }) => installers.length > 0 ? !installers.includes(manager) : time > creationTimestamp
  );
}
function ofBinding(raw) {
  const binding = reduceBinding(raw);
  const { subjects, namespace } = binding;
  return {
    binding,
    names: [roleKeyOf(binding)],
    pointsAt: subjects.map((subject) => subjectNamespace(subject, namespace) ?? `${subject.kind}:${subject.name}`),
    isRewritten: isRewritten(raw.metadata, "subjects")
  };
}
function ofRole({ rules, aggregationRule }) {
  const names = (!aggregationRule && rules || []).flatMap(
    ({ apiGroups = [], resources = [] }) => apiGroups.filter((group) => !isBuiltInGroup(group)).flatMap((group) => resources.map((resource) => nameKey("rule", group, resource.split("/", 1)[0] ?? "")))
  );
  return { names };
}
var labelKey = (key, value = "*") => nameKey("role-label", key, value);
function ofClusterRole(raw) {
  const labels = raw.metadata?.labels ?? {};
  const selected = (raw.aggregationRule?.clusterRoleSelectors ?? []).flatMap(
    ({ matchLabels = {}, matchExpressions = [] }) => {
      const pairs = Object.entries(matchLabels);
      const pair = pairs.find(([key, value]) => labels[key] !== value) ?? pairs[0];
      return pair ? [labelKey(...pair)] : matchExpressions.map(({ key }) => labelKey(key));
    }
  );
  return {
    names: [...ofRole(raw).names ?? [], ...selected],
    selectedAs: Object.entries(labels).flatMap(([key, value]) => [labelKey(key, value), labelKey(key)])
  };
}
var volumeKey = (claim) => `volume of ${claim}`;
var ofVolume = (raw) => ({
  names: [...namesIn(raw, raw.spec?.claimRef?.namespace), volumeKey(raw.spec?.claimRef?.uid ?? "")],
  volume: reduceVolume(raw)
});
var ofPolicyBinding = (policies) => (raw) => ({
  names: [nameKey(`${policies}.${ADMISSION}`, "", raw.spec?.policyName ?? ""), ...namesWithCustom(raw)]
});
function ofServices(raw, all) {
  const services = all.flatMap((service) => service ?? []);
  return {
    names: services.map(({ namespace = "", name = "" }) => nameKey("services", namespace, name)),
    pointsAt: services.map(({ namespace = "" }) => namespace),
    isRewritten: isRewritten(raw.metadata, "service")
  };
}
var podLabelKeys = ({ metadata }, labels = {}) => Object.entries(labels).map(([key, value]) => nameKey("pod-label", metadata?.namespace ?? "", `${key}=${value}`));
var ofService = (raw) => ({ names: podLabelKeys(raw, raw.spec?.selector).slice(0, 1) });
var ofWorkload = (raw) => ({
  ...ofPodSpec(raw, raw.spec?.template?.spec),
  selectedAs: podLabelKeys(raw, raw.spec?.template?.metadata?.labels)
});
function ofStatefulSet(raw) {
  const [{ names = [], ...links }, claims] = [ofWorkload(raw), claimTemplatesOf(raw)];
  const stems = claims?.stems.map((stem) => stemKey(raw.metadata?.namespace ?? "", stem)) ?? [];
  return { ...links, names: [...names, ...stems], claims };
}
var ofLease = ({ spec }) => ({
  lease: { holder: spec?.holderIdentity ?? "", transitions: spec?.leaseTransitions ?? 0 }
});
var ofNames = (raw) => ({ names: namesIn(raw) });
var ofWebhooks = (raw) => ofServices(raw, raw.webhooks?.map(({ clientConfig }) => clientConfig?.service) ?? []);
var ofCustomResource = (raw) => ({ names: namesWithCustom(raw) });
var POINTING = {
  [`clusterrolebindings.${RBAC}`]: ofBinding,
  [`rolebindings.${RBAC}`]: ofBinding,
  "validatingwebhookconfigurations.admissionregistration.k8s.io": ofWebhooks,
  "mutatingwebhookconfigurations.admissionregistration.k8s.io": ofWebhooks,
  "apiservices.apiregistration.k8s.io": (raw) => ofServices(raw, [raw.spec?.service])
};
var BUILT_IN = {
  ...POINTING,
  [`clusterroles.${RBAC}`]: ofClusterRole,
  [`roles.${RBAC}`]: ofRole,
  pods: (raw) => ["Succeeded", "Failed"].includes(raw.status?.phase ?? "") ? {} : ofPodSpec(raw, raw.spec),
  "deployments.apps": ofWorkload,
  "replicasets.apps": ofWorkload,
  "statefulsets.apps": ofStatefulSet,
  [LEASES]: ofLease,
  "daemonsets.apps": ofWorkload,
  "jobs.batch": ofWorkload,
  "cronjobs.batch": (raw) => ofPodSpec(raw, raw.spec?.jobTemplate?.spec?.template?.spec),
  serviceaccounts: ofNames,
  services: ofService,
  [`validatingadmissionpolicybindings.${ADMISSION}`]: ofPolicyBinding("validatingadmissionpolicies"),
  [`mutatingadmissionpolicybindings.${ADMISSION}`]: ofPolicyBinding("mutatingadmissionpolicies"),
  persistentvolumes: ofVolume,
  persistentvolumeclaims: ofNames,
  "ingresses.networking.k8s.io": ofNames,
  "resourceclaims.resource.k8s.io": ofNames,
  "resourceclaimtemplates.resource.k8s.io": ofNames
};
var isPointing = (resource) => resource in POINTING;
function linkReader(resource) {
  return isBuiltInGroup(resource.group) ? BUILT_IN[resource.name] : ofCustomResource;
}
var namespacesNamedBy = ({ resource, names = [] }) => mayNameAnything(resource) ? names.flatMap((key) => /^namespaces \/(.+)/.exec(key)?.[1] ?? []) : [];
var mayNameAnything = ({ group, name }) => !isBuiltInGroup(group) || name.endsWith(`policybindings.${ADMISSION}`);

// src/finalizers/grants.ts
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
      return holder.account || holder.user ? [{ ...holder, binding: { namespace, name }, role: roleKeyOf(binding), rules, isUserFacing }] : [];
    });
  });
}
var writing = ({ rules }) => rules.filter((rule) => allows(rule, "update", "patch"));
var isOn = ({ apiGroups = [] }, group) => apiGroups.includes("*") || apiGroups.includes(group);
var covers = (rule, { group, plural }) => isOn(rule, group) && (rule.resources ?? []).some(
  (named) => named === "*" || named === plural || named === "namespaces/finalize" && plural === "namespaces"
);
var mayWrite = (grant, resource) => writing(grant).some((rule) => covers(rule, resource));
var mayCreate = ({ rules }, resource) => rules.some((rule) => allows(rule, "create") && covers(rule, resource));
var namesKind = (grant, resource) => !grant.isUserFacing && writing(grant).some((rule) => rule.apiGroups?.includes(resource.group) && covers(rule, resource));
function isBlanket(grant, resource) {
  if (grant.isUserFacing) return !isBuiltInGroup(resource.group) && mayWrite(grant, resource);
  return writing(grant).some((rule) => rule.apiGroups?.includes("*") && covers(rule, resource));
}
var customGroups = (rules) => [...new Set(rules.flatMap(({ apiGroups = [] }) => apiGroups))].filter((group) => !isBuiltInGroup(group));
var writableGroups = (grant) => grant.isUserFacing ? [] : customGroups(writing(grant));
function controlling(grant, plural = "[^/]+") {
  const pattern = new RegExp(`^(\\*|(\\*|${plural})/(\\*|status|finalizers))$`);
  return grant.isUserFacing ? [] : writing(grant).filter(({ resources = [] }) => resources.some((one) => pattern.test(one)));
}
var mayControl = (grant, resource) => controlling(grant, resource.plural.replace(/\W/g, ".")).some((rule) => isOn(rule, resource.group));
var controlledGroups = (grant) => customGroups(controlling(grant));

// src/inventory/job-scope.ts
var isOthersNamespace = ({ going, staying, shared, namespaces }, name) => !going.has(name) && !staying.has(name) && !shared.has(name) && (namespaces?.has(name) ?? true);
var isEnding = ({ going, shared }, name) => going.has(name) || shared.has(name);

// src/inventory/proofs/byproducts.ts
var isGeneratedName = (name) => /-[b-df-hj-np-tv-z2-9]{5}$/.test(name);
function podNamesIn(holder) {
  const host = holder.split("_")[0];
  const starts = [...host.matchAll(/-/g)].map(({ index }) => host.slice(0, index));
  return [host, ...starts.filter(isGeneratedName)];
}
var isMadeFrom = (claim, { stems, labels, since }) => stems.includes(stemOf(claim.name)) && claim.creator === KUBERNETES && claim.createdAt >= since && Object.entries(labels).every(([key, value]) => claim.labels[key] === value);
function byproductOf(scope, object2) {
  const found2 = scope.view.byproducts.get(object2.uid);
  if (found2?.job !== scope.job) return void 0;
  return found2.is === "lease" && "namespace" in found2.home && !scope.going.has(found2.home.namespace) ? void 0 : found2;
}
function whyTakenOver(scope, object2) {
  const found2 = byproductOf(scope, object2);
  if (found2?.is !== "lease") return void 0;
  const { holder, transitions } = object2.lease;
  const isOurs = holder ? podNamesIn(holder).some((name) => found2.pods.has(name)) : transitions === found2.transitions;
  return isOurs ? void 0 : { is: "taken-over" };
}

// src/inventory/proofs/made-by-job.ts
var isNewer = ({ since }, { createdAt }) => createdAt > since;
var isReleased = (scope, { release }) => release !== void 0 && isEnding(scope, release.namespace);
var servesOnly = (scope, { binding, pointsAt }) => (
  // Stryker disable next-line OptionalChaining: every binding has this list.
  Boolean(binding && pointsAt?.length && pointsAt.every((party) => isEnding(scope, party)))
);
var isHelm = (creator) => /helm/i.test(String(creator));
function isInstalled({ job, view, going }, object2) {
  const { release, creator, createdAt } = object2;
  const ns = release && going.has(release.namespace) ? view.ours.get(release.namespace) : void 0;
  if (!ns || !release) return false;
  const record = ns.releases.get(release.name);
  const isByHelm = isHelm(creator) || creator !== void 0 && creator === record?.creator;
  const first = record && isFirstRecord(record.name) ? record : ns.namespace;
  return isByHelm && (first ? createdAt >= first.createdAt : isNewer(job, object2));
}
function isNew(scope, object2) {
  const { job } = scope;
  const { release, markedAs, job: label = job.marker.id } = object2;
  const isOthers = label !== job.marker.id || release !== void 0 && !isReleased(scope, object2);
  return isNewer(job, object2) && !isOthers && markedAs !== "replacement";
}
function proofOf(scope, object2) {
  const { job, entries, going } = scope;
  if (entries.has(object2.uid)) return "recorded";
  if (!job.isRecorded && isInstalled(scope, object2)) return "installed";
  if (!isNew(scope, object2)) return void 0;
  if (byproductOf(scope, object2)) return "controller";
  if (!object2.binding && object2.pointsAt?.some((name) => going.has(name))) return "served";
  return !job.isRecorded && !object2.isRewritten && servesOnly(scope, object2) ? "binding" : void 0;
}
function isMadeFor(id, dependent, owner) {
  const { createdAt, creator, job: label = id } = dependent;
  const isByController = [KUBERNETES, ...owner.controllers].some((controller) => controller === creator);
  return isByController && createdAt >= owner.createdAt && label === id;
}
var wasThereBefore = (names, object2) => names.has(keyOfName(object2)) || names.has(nameKey(CRDS.name, "", object2.resource));
function hasInstalled({ created, wasThere }, { namespace, name }) {
  const records = HELM_STORES.map((store) => nameKey(store, namespace, helmRecordName(name)));
  return records.some((record) => created.has(`${record}1`)) && !wasThere.values().some((key) => records.some((record) => key.startsWith(record)));
}
function contraryEvidence(job, thing, own) {
  if (wasThereBefore(job.wasThere, objectNameOf(thing)) || thing.markedAs === "replacement") return { is: "was-there" };
  const release = releaseOf(thing);
  const isUpgraded = release && own.isOthersNamespace(release.namespace) && !hasInstalled(job, release) && !(own.isMarked && isHelm(thing.creator));
  if (isUpgraded) return { is: "other-release", release };
  const owner = thing.hasAdmittedOwners || thing.deletedAt ? void 0 : thing.owners.find(({ uid }) => !own.isJobs(uid));
  return owner && { is: "other-owner", owner };
}

// src/marks/holders.ts
var HANDED_OVER_LABEL = `${MARK_PREFIX}handed-over`;
var FOLLOWED_ANNOTATION = `${MARK_PREFIX}followed`;
var TEXT = optional(string());
var TIME = pipe(string(), isoTimestamp(), transform(Date.parse), number());
var NOTE = pipe(
  string(),
  parseJson(),
  object({
    ...{ ci: TEXT, server: TEXT, repository: TEXT, repositoryId: TEXT, run: TEXT, attempt: TEXT },
    ...{ job: TEXT, jobId: TEXT, started: TIME, expires: TIME, pullRequest: optional(number()) }
  })
);
function marksForHolder({ id, origin, settings, startedAt }, uid, pullRequest) {
  const [started, expires] = [startedAt, startedAt + settings.ttlMs].map((at) => new Date(at).toISOString());
  const key = HOLDER_PREFIX + id;
  return {
    labels: { [key]: uid },
    annotations: { [key]: JSON.stringify({ ...origin, started, expires, pullRequest }) }
  };
}
function marksWithoutHolders(ids) {
  const none = Object.fromEntries(ids.map((id) => [HOLDER_PREFIX + id, null]));
  return { labels: none, annotations: { ...none } };
}
function readHold({ note }) {
  const parsed = safeParse(NOTE, note);
  if (!parsed.success) return void 0;
  const { started: startedAt, expires: expiresAt, pullRequest, ...origin } = parsed.output;
  return { origin, startedAt, expiresAt, pullRequest, hasOwnTtl: expiresAt - startedAt !== DEFAULT_SETTINGS.ttlMs };
}
var isSameRun = (a, b) => a.run !== void 0 && a.run === b.run && isSameRepository(a, b);
var isEarlierAttempt = (theirs, here) => isSameRun(theirs, here) && Number(theirs.attempt) < Number(here.attempt);
var isAbandoned = (marks, here) => isEarlierAttempt(marks.origin, here) && !standingReason(marks) && marks.cleanup !== "on-close" && (marks.ending ?? "due") === "due";
function isLeftover({ deletionTimestamp, labels = {}, annotations = {} }, job) {
  const marks = readMarks({ labels, annotations });
  if (deletionTimestamp || !marks) return Boolean(deletionTimestamp);
  const isDue = marks.cleanup === "on-close" ? marks.pullRequest === job.pullRequest : marks.cleanup !== "never";
  return isDue && isSameRepository(marks.origin, job.origin);
}
function isOfPreview({ labels = {}, annotations = {} }, { origin, pullRequest, settings }) {
  const marks = settings.cleanup === "on-close" ? readMarks({ labels, annotations }) : void 0;
  return marks?.cleanup === "on-close" && marks.pullRequest === pullRequest && isSameRepository(marks.origin, origin);
}
var isHeldForPreview = (holders, { origin, pullRequest }) => holders.map(readHold).some((hold) => hold?.pullRequest && hold.pullRequest === pullRequest && isSameRepository(hold.origin, origin));
var UNDO_PREFIX = `${MARK_PREFIX}undo-`;
var PATCH = custom(isJsonObject);
var UNDO = pipe(
  string(),
  parseJson(),
  object({ uid: string(), before: PATCH, after: PATCH, resourceVersion: TEXT })
);
var marksForUndo = (id, undo) => ({
  [UNDO_PREFIX + id]: undo ? JSON.stringify(undo) : null
});
function undosIn({ annotations = {}, uid }) {
  const undos = Object.entries(annotations).flatMap(([key, text]) => {
    const parsed = key.startsWith(UNDO_PREFIX) ? safeParse(UNDO, text) : void 0;
    return parsed?.success && parsed.output.uid === uid ? [[key.slice(UNDO_PREFIX.length), parsed.output]] : [];
  });
  return new Map(undos);
}

// src/finalizers/catalogue/cloud-domains.json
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

// src/finalizers/catalogue/databases.json
var databases_default = [
  {
    finalizer: "finalizers.aiven.io/delete-remote-resource",
    risk: "external",
    leaves: "the service, database, topic or user at Aiven",
    unless: [{ "annotations.controllers.aiven.io/deletion-policy": ["Orphan"] }],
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
    path: "controllers/secret_finalizer_gc_controller.go"
  },
  {
    finalizer: "db.*",
    kinds: "databases.kinda.rocks",
    risk: "server",
    leaves: "the database and its user on their server",
    unless: [{ "spec.deletionProtected": ["true"] }],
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
    unless: [{ "spec.cleanupPolicy": ["Skip"] }],
    servers: ["mariadbs.k8s.mariadb.com", "externalmariadbs.k8s.mariadb.com"],
    owners: ["mariadb-operator"],
    repository: "mariadb-operator/mariadb-operator",
    path: "internal/controller/database_controller_finalizer.go"
  },
  {
    finalizer: "user.k8s.mariadb.com/finalizer",
    risk: "server",
    leaves: "the user on its database server",
    unless: [{ "spec.cleanupPolicy": ["Skip"] }],
    servers: ["mariadbs.k8s.mariadb.com", "externalmariadbs.k8s.mariadb.com"],
    owners: ["mariadb-operator"],
    repository: "mariadb-operator/mariadb-operator",
    path: "internal/controller/user_controller_finalizer.go"
  },
  {
    finalizer: "grant.k8s.mariadb.com/finalizer",
    risk: "server",
    leaves: "the privileges on their database server",
    unless: [{ "spec.cleanupPolicy": ["Skip"] }],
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
    kinds: "postgres.db.movetokube.com",
    risk: "external",
    leaves: "the database and its roles, which dropOnDelete asks to drop",
    unless: [{ "spec.dropOnDelete": ["false", null] }],
    repository: "movetokube/postgres-operator",
    path: "internal/controller/postgres_controller.go"
  },
  {
    finalizer: "finalizer.db.movetokube.com",
    risk: "external",
    leaves: "a role that can still log in to its PostgreSQL server",
    repository: "movetokube/postgres-operator",
    path: "internal/controller/postgresuser_controller.go"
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
    unless: [{ "spec.subscriptionReclaimPolicy": ["retain"] }],
    servers: ["clusters.postgresql.cnpg.io"],
    repository: "cloudnative-pg/cloudnative-pg",
    path: "pkg/utils/finalizers.go"
  },
  {
    finalizer: "finalizer.easymile.com/postgresql",
    kinds: "postgresqldatabases.postgresql.easymile.com",
    risk: "server",
    leaves: "the database and its roles, which dropOnDelete asks to drop",
    unless: [{ "spec.dropOnDelete": ["false", null] }],
    servers: [
      "postgresqlengineconfigurations.postgresql.easymile.com",
      "postgresqldatabases.postgresql.easymile.com"
    ],
    repository: "EasyMile/postgresql-operator",
    path: "internal/controller/postgresql/postgresqldatabase_controller.go"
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
    path: "pkg/controller/pxcbackup/controller.go"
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
    path: "controllers/database/autonomousdatabase_controller.go"
  },
  {
    finalizer: "database.oracle.com/dbcsfinalizer",
    risk: "external",
    leaves: "the database system at Oracle Cloud",
    repository: "oracle/oracle-database-operator",
    path: "controllers/database/dbcssystem_controller.go"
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
    path: "pkg/controller/scylladbcluster/sync_finalizer.go"
  },
  {
    finalizer: "neo4j.com/aurainstance-finalizer",
    risk: "external",
    leaves: "the instance at Neo4j Aura",
    unless: [{ "spec.deletionPolicy": ["Orphan", null] }],
    repository: "priyolahiri/neo4j-kubernetes-operator",
    path: "internal/controller/aurainstance_controller.go"
  },
  {
    finalizer: "neo4j.com/aura*-finalizer",
    risk: "external",
    leaves: "the database, key, filter or member at Neo4j Aura",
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
    path: "controllers/dcluster_controller_finalizer.go"
  },
  {
    finalizer: "services.cloud.sap.com/sap-btp-finalizer",
    risk: "external",
    leaves: "the service instance or its credentials at SAP BTP",
    repository: "SAP/sap-btp-service-operator",
    path: "controllers/serviceinstance_controller.go"
  },
  {
    finalizer: "kubernetes-incubator/service-catalog",
    kinds: "{serviceinstances,servicebindings}.servicecatalog.k8s.io",
    risk: "external",
    leaves: "the service instance or its credentials at the broker",
    repository: "kubernetes-retired/service-catalog",
    path: "pkg/controller/controller_instance.go"
  },
  {
    finalizer: "deletion.finalizers.temporal.io",
    risk: "server",
    leaves: "the namespace or schedule on its Temporal server",
    unless: [{ "spec.allowDeletion": ["false", null] }],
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
    path: "controllers/kafkamanagement/topic_controller.go"
  },
  {
    finalizer: "ndb.nutanix.com/finalizer*",
    risk: "external",
    leaves: "the database and its virtual machine at Nutanix",
    repository: "nutanix-cloud-native/ndb-operator",
    path: "controllers/database_reconciler_helpers.go"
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
    path: "pkg/providers/aws/provider_blobstorage.go"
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
    path: "controllers/operator/mongodbuser_controller.go"
  },
  {
    finalizer: "{opensearch.org,opster.io}/opensearch-data",
    risk: "server",
    leaves: "the user, role, template or policy in OpenSearch",
    servers: ["opensearchclusters.opensearch.org", "opensearchclusters.opensearch.opster.io"],
    repository: "opensearch-project/opensearch-k8s-operator",
    path: "opensearch-operator/controllers/opensearchuser_controller.go"
  }
];

// src/finalizers/catalogue/dns-and-tunnels.json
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
    kinds: "dnsentries.dns.gardener.cloud",
    risk: "external",
    leaves: "records at the DNS provider",
    unless: [
      { "annotations.dns.gardener.cloud/ignore": ["full"] },
      { "annotations.dns.gardener.cloud/target-hard-ignore": ["true"] }
    ],
    repository: "gardener/external-dns-management",
    path: "pkg/dnsman2/controller/controlplane/dnsentry/reconciler_reconcile.go"
  },
  {
    finalizer: "*dns.gardener.cloud/compound",
    kinds: "dnsproviders.dns.gardener.cloud",
    risk: "external",
    leaves: "records at the DNS provider",
    repository: "gardener/external-dns-management",
    path: "pkg/dnsman2/controller/controlplane/dnsprovider/reconciler_delete.go"
  },
  {
    finalizer: "{k8gb.io/finalizer,k8gb.absa.oss/finalizer,finalizer.k8gb.absa.oss}",
    risk: "external",
    leaves: "the zone delegation at the edge DNS provider",
    repository: "k8gb-io/k8gb",
    path: "controllers/finalize.go"
  },
  {
    finalizer: "externaldns.kubeops.dev/finalizer",
    risk: "external",
    leaves: "records at the DNS provider",
    unless: [{ "spec.policy": ["upsert-only", "create-only"] }],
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
    finalizer: "dns-operator-{route53,openstack}.finalizers.giantswarm.io",
    risk: "external",
    leaves: "the cluster's zone and records in Route 53",
    repository: "giantswarm/dns-operator-route53",
    path: "controllers/cluster_controller.go"
  },
  {
    finalizer: "dns.cav.enablers.ob/{finalizer,external-resources}",
    risk: "server",
    leaves: "the zone or records in PowerDNS",
    servers: [],
    repository: "powerdns-operator/PowerDNS-Operator",
    path: "internal/controller/common.go"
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
    path: "internal/controller/dnsrecord_controller.go"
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
    path: "internal/controller/generic_tunnel_reconciler.go"
  },
  {
    finalizer: "strrl.dev/cloudflare-tunnel-ingress-controller-controlled",
    risk: "external",
    leaves: "tunnel routes and DNS records at Cloudflare",
    repository: "STRRL/cloudflare-tunnel-ingress-controller",
    path: "pkg/controller/ingress-controller.go"
  },
  {
    finalizer: "cfgate.io/{tunnel,dns,access-policy}-cleanup",
    kinds: "*.cfgate.io",
    risk: "external",
    leaves: "the tunnel, DNS records or Access policy at Cloudflare",
    unless: [{ "annotations.cfgate.io/deletion-policy": ["orphan"] }],
    owners: ["cfgate"],
    repository: "cfgate/cfgate",
    path: "internal/controller/cloudflaretunnel_controller.go"
  },
  {
    finalizer: "cfgate.io/*-cleanup",
    kinds: "*.cfgate.io",
    risk: "external",
    leaves: "the Access application or other object at Cloudflare",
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
    path: "internal/ctrlhelper/controllerHelper.go"
  },
  {
    finalizer: "{k8s.ngrok.com,ngrok.com}/finalizer",
    kinds: "domains.ingress.k8s.ngrok.com",
    risk: "external",
    leaves: "the domain at ngrok",
    unless: [{ "spec.reclaimPolicy": ["Retain"] }],
    repository: "ngrok/ngrok-operator",
    path: "internal/util/k8s.go"
  },
  {
    finalizer: "{k8s.ngrok.com,ngrok.com}/finalizer",
    kinds: "*.ngrok.com",
    risk: "external",
    leaves: "the endpoint, domain or policy at ngrok",
    repository: "ngrok/ngrok-operator",
    path: "internal/controller/base_controller.go"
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
    path: "app/handlers/handlers_resource.py"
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
    finalizer: "finalizers.netbird.io/httproute",
    kinds: "httproutes.gateway.networking.k8s.io",
    risk: "external",
    leaves: "the reverse proxy service at NetBird",
    repository: "netbirdio/kubernetes-operator",
    path: "internal/controller/httproute_controller.go"
  },
  {
    finalizer: "finalizers.netbird.io/*",
    kinds: "*.netbird.io",
    risk: "external",
    leaves: "the group, setup key or network resource at NetBird",
    repository: "netbirdio/kubernetes-operator",
    path: "internal/controller/group_controller.go"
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

// src/finalizers/catalogue/identity-and-secrets.json
var identity_and_secrets_default = [
  {
    finalizer: "v1.edp.epam.com/finalizer",
    kinds: "*keycloak*.v1.edp.epam.com",
    risk: "server",
    leaves: "a realm, client, user or role in Keycloak",
    unless: [{ "annotations.edp.epam.com/preserve-resources-on-deletion": ["true"] }],
    servers: ["keycloaks.v1.edp.epam.com", "clusterkeycloaks.v1.edp.epam.com"],
    repository: "epam/edp-keycloak-operator",
    path: "api/common/status.go"
  },
  {
    finalizer: "keycloak.*.operator.finalizer.name",
    risk: "server",
    leaves: "a realm, client, user or role in Keycloak",
    unless: [{ "annotations.edp.epam.com/preserve-resources-on-deletion": ["true"] }],
    servers: ["keycloaks.v1.edp.epam.com", "clusterkeycloaks.v1.edp.epam.com"],
    repository: "epam/edp-keycloak-operator",
    path: "internal/controller/keycloakclientscope/keycloakclientscope_controller.go"
  },
  {
    finalizer: "realm.cleanup",
    kinds: "keycloakrealms.*",
    risk: "server",
    leaves: "a realm in Keycloak",
    unless: [{ "spec.unmanaged": ["true"] }],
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
    path: "pkg/controller/keycloakclient/keycloakclient_reconciler.go"
  },
  {
    finalizer: "user.cleanup",
    kinds: "keycloakusers.*",
    risk: "server",
    leaves: "a user in Keycloak",
    servers: ["keycloaks.keycloak.org"],
    repository: "keycloak/keycloak-operator",
    path: "pkg/controller/keycloakuser/keycloakuser_reconciler.go"
  },
  {
    finalizer: "finalizer.ory.hydra.sh",
    risk: "server",
    leaves: "an OAuth client in Hydra",
    unless: [{ "spec.deletionPolicy": ["2"] }],
    servers: [],
    repository: "ory/hydra-maester",
    path: "controllers/oauth2client_controller.go"
  },
  {
    finalizer: "resources.teleport.dev/deletion",
    risk: "server",
    leaves: "a user, role, token or connector in Teleport",
    unless: [{ "annotations.teleport.dev/keep": ["true"] }],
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
    kinds: "idportenclients.nais.io",
    risk: "external",
    leaves: "a client registered at Digdir",
    unless: [{ "annotations.digdir.nais.io/preserve": ["true"] }],
    repository: "nais/digdirator",
    path: "controllers/common/finalizer.go"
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
    path: "controllers/vaultresourcecontroller/vaultresourcereconciler.go"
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
    finalizer: "pushsecret.secrets.infisical.com/finalizer",
    risk: "depends",
    leaves: "secrets pushed to Infisical",
    unless: [{ "spec.deletionPolicy": ["None", null] }],
    servers: [],
    repository: "Infisical/kubernetes-operator",
    path: "internal/services/infisicalpushsecret/reconciler.go"
  },
  {
    finalizer: "staticsecretpush.secrets.infisical.com/finalizer",
    risk: "server",
    leaves: "secrets pushed to Infisical",
    servers: [],
    repository: "Infisical/kubernetes-operator",
    path: "internal/services/infisicalstaticsecretpush/handler.go"
  },
  {
    finalizer: "dynamicsecret.secrets.infisical.com/finalizer",
    risk: "depends",
    leaves: "credentials that work until their Infisical lease ends",
    unless: [{ "spec.leaseRevocationPolicy": ["None", "", null] }],
    servers: [],
    repository: "Infisical/kubernetes-operator",
    path: "internal/services/infisicaldynamicsecret/reconciler.go"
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
    repository: "kubevault/operator",
    path: "pkg/controller/vault_policy.go"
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
    path: "pkg/operator/credentialsrequest/credentialsrequest_controller.go"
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

// src/finalizers/catalogue/kubernetes.json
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

// src/finalizers/catalogue/machines.json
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
    path: "pkg/hostclaim/hostclaim_manager.go"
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
    unless: [{ "spec.serverRef": [null] }],
    repository: "ironcore-dev/metal-operator",
    path: "internal/controller/serverclaim_controller.go"
  },
  {
    finalizer: "hive.openshift.io/deprovision",
    risk: "external",
    leaves: "a whole OpenShift cluster",
    unless: [{ "spec.preserveOnDelete": ["true"] }],
    repository: "openshift/hive",
    path: "apis/hive/v1/clusterdeployment_types.go"
  },
  {
    finalizer: "hive.openshift.io/dnszone",
    risk: "external",
    leaves: "a DNS zone",
    unless: [{ "spec.preserveOnDelete": ["true"] }],
    repository: "openshift/hive",
    path: "apis/hive/v1/dnszone_types.go"
  },
  {
    finalizer: "hive.openshift.io/dnsendpoint",
    risk: "external",
    leaves: "a DNS zone's delegation",
    repository: "openshift/hive",
    path: "pkg/controller/dnsendpoint/dnsendpoint_controller.go"
  },
  {
    finalizer: "hive.openshift.io/claim",
    risk: "external",
    leaves: "the claimed OpenShift cluster",
    unless: [{ "spec.namespace": [null] }],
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
    repository: "openshift/machine-api-operator",
    path: "pkg/controller/machine/controller.go"
  },
  {
    finalizer: "gardener",
    kinds: "{shoots,backupentries,backupbuckets}.core.gardener.cloud",
    risk: "external",
    leaves: "a whole cluster, or its backups",
    repository: "gardener/gardener",
    path: "pkg/gardenlet/controller/backupentry/reconciler.go"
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
    path: "pkg/util/provider/machinecontroller/machine.go"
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
    finalizer: "kubermatic.{io,k8c.io}/cleanup-{aws,gcp,nutanix,openstack,vsphere}*",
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
    path: "internal/controller/clusterdeployment_controller.go"
  },
  {
    finalizer: "{finalizer.kamaji.clastix.io,finalizer.kamaji.clastix.io/datastore-secret}",
    risk: "depends",
    leaves: "a tenant's data and user in the datastore",
    servers: ["datastores.kamaji.clastix.io"],
    repository: "clastix/kamaji",
    path: "internal/resources/datastore/datastore_setup.go"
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
    leaves: "policies, subnets, ports and service accounts in NSX",
    repository: "vmware-tanzu/nsx-operator",
    path: "pkg/controllers/nsxserviceaccount/nsxserviceaccount_controller.go"
  },
  {
    finalizer: "{*.ako.vmware.com/finalizer,gateway.ako.vmware.com}",
    risk: "external",
    leaves: "virtual services and profiles on the Avi load balancer",
    repository: "vmware/load-balancer-and-ingress-services-for-kubernetes",
    path: "ako-crd-operator/internal/controller/applicationprofile_controller.go"
  },
  {
    finalizer: "cluster.open-cluster-management.io/manifest-work-cleanup",
    risk: "external",
    leaves: "all that was applied to the managed cluster",
    repository: "open-cluster-management-io/ocm",
    path: "pkg/work/spoke/controllers/finalizercontroller/manifestwork_finalize_controller.go"
  },
  {
    finalizer: "karmada.io/execution-controller",
    kinds: "works.work.karmada.io",
    risk: "external",
    leaves: "workloads on member clusters",
    unless: [{ "spec.preserveResourcesOnDeletion": ["true"] }],
    repository: "karmada-io/karmada",
    path: "pkg/controllers/execution/execution_controller.go"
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
    unless: [{ "annotations.kubefed.io/orphan": ["true"] }],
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
    path: "controllers/clustersummary_controller.go"
  },
  {
    finalizer: "profilefinalizer.projectsveltos.io",
    risk: "external",
    leaves: "add-ons on managed clusters",
    repository: "projectsveltos/addon-controller",
    path: "controllers/profile_utils.go"
  },
  {
    finalizer: "configuration.terraform.appvia.io",
    risk: "external",
    leaves: "the infrastructure that Terraform made",
    unless: [{ "annotations.terraform.appvia.io/orphan": ["true"] }],
    repository: "appvia/terranetes-controller",
    path: "pkg/controller/configuration/controller.go"
  },
  {
    finalizer: "finalizer.tf.{galleybytes,isaaguilar}.com",
    risk: "external",
    leaves: "the infrastructure that Terraform made",
    unless: [{ "spec.ignoreDelete": ["true"] }],
    repository: "GalleyBytes/terraform-operator",
    path: "pkg/controllers/terraform_controller.go"
  },
  {
    finalizer: "configuration.finalizers.terraform-controller",
    kinds: "configurations.terraform.core.oam.dev",
    risk: "external",
    leaves: "the infrastructure that Terraform made",
    unless: [{ "spec.deleteResource": ["false"] }],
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
    path: "pkg/controller/reconciler/recipe_reconciler.go"
  },
  {
    finalizer: "services.cloud.sap.com/sap-btp-finalizer",
    risk: "external",
    leaves: "a service instance or binding at SAP BTP",
    repository: "SAP/sap-btp-service-operator",
    path: "controllers/serviceinstance_controller.go"
  }
];

// src/finalizers/catalogue/message-brokers.json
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
    path: "operator/internal/controller/redpanda/resource_controller.go"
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
    unless: [{ "spec.preventDelete": ["true"] }],
    servers: ["accounts.jetstream.nats.io"],
    repository: "nats-io/nack",
    path: "internal/controller/types.go"
  },
  {
    finalizer: "cloud.streamnative.io/finalizer",
    kinds: "pulsar*.resource.streamnative.io",
    risk: "server",
    leaves: "the tenant, namespace, topic or permission in Pulsar",
    unless: [{ "spec.lifecyclePolicy": ["KeepAfterDeletion"] }],
    servers: ["pulsarconnections.resource.streamnative.io"],
    repository: "streamnative/pulsar-resources-operator",
    path: "api/v1alpha1/constants.go"
  },
  {
    finalizer: "{apikey,serviceaccount,serviceaccountbinding,rolebinding}.resource.streamnative.io/finalizer",
    risk: "external",
    leaves: "the key, account or role binding at StreamNative Cloud",
    unless: [{ "spec.lifecyclePolicy": ["KeepAfterDeletion"] }],
    repository: "streamnative/pulsar-resources-operator",
    path: "controllers/apikey_controller.go"
  },
  {
    finalizer: "brokers.eventing.knative.dev",
    risk: "server",
    leaves: "the broker's topic or stream in Kafka or NATS",
    servers: [],
    repository: "knative-extensions/eventing-kafka-broker",
    path: "control-plane/pkg/reconciler/broker/broker.go"
  },
  {
    finalizer: "kafkachannels.messaging.knative.dev",
    risk: "server",
    leaves: "the channel's topic in Kafka",
    servers: [],
    repository: "knative-extensions/eventing-kafka-broker",
    path: "control-plane/pkg/reconciler/channel/channel.go"
  },
  {
    finalizer: "kafkasinks.eventing.knative.dev",
    risk: "server",
    leaves: "the topic, if the sink made it",
    unless: [{ "spec.numPartitions": [null] }, { "spec.replicationFactor": [null] }],
    servers: [],
    repository: "knative-extensions/eventing-kafka-broker",
    path: "control-plane/pkg/reconciler/sink/kafka_sink.go"
  },
  {
    finalizer: "consumergroups.internal.kafka.eventing.knative.dev",
    risk: "server",
    leaves: "the consumer group and its offsets in Kafka",
    servers: [],
    repository: "knative-extensions/eventing-kafka-broker",
    path: "control-plane/pkg/reconciler/consumergroup/consumergroup.go"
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
    path: "pkg/channel/jetstream/dispatcher/reconciler.go"
  },
  {
    finalizer: "githubsources.sources.knative.dev",
    risk: "external",
    leaves: "a webhook registered at GitHub",
    repository: "knative-extensions/eventing-github",
    path: "pkg/reconciler/source/githubsource.go"
  },
  {
    finalizer: "gitlabsources.sources.knative.dev",
    risk: "external",
    leaves: "a webhook registered at GitLab",
    repository: "knative-extensions/eventing-gitlab",
    path: "pkg/reconciler/source/gitlabsource.go"
  },
  {
    finalizer: "cloud*sources.events.cloud.google.com",
    risk: "external",
    leaves: "Pub/Sub topics, subscriptions and notifications at Google Cloud",
    repository: "google/knative-gcp",
    path: "pkg/reconciler/events/storage/storage.go"
  },
  {
    finalizer: "{aws,azure,googlecloud,zendesk}*sources.sources.triggermesh.io",
    risk: "external",
    leaves: "queues, subscriptions or webhooks at the provider",
    repository: "triggermesh/triggermesh",
    path: "pkg/sources/reconciler/awss3source/reconciler.go"
  },
  {
    finalizer: "eventing.kyma-project.io",
    kinds: "subscriptions.eventing.kyma-project.io",
    risk: "server",
    leaves: "the subscription in NATS or SAP Event Mesh",
    servers: [],
    repository: "kyma-project/eventing-manager",
    path: "internal/controller/eventing/subscription/jetstream/reconciler.go"
  }
];

// src/finalizers/catalogue/monitoring.json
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
    path: "opensearch-operator/controllers/opensearchuser_controller.go"
  },
  {
    finalizer: "opster.io/opensearch-data",
    risk: "server",
    leaves: "the user, role, template or policy in OpenSearch",
    servers: ["opensearchclusters.opensearch.opster.io"],
    repository: "opensearch-project/opensearch-k8s-operator",
    path: "opensearch-operator/pkg/reconcilers/users.go"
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
    path: "internal/controller/elasticsearchapi/role_api_client.go"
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
    kinds: "{monitors,maintenancewindows}.uptimerobot.com",
    risk: "external",
    leaves: "the monitor or maintenance window at UptimeRobot",
    unless: [{ "spec.prune": ["false"] }],
    repository: "joelp172/uptime-robot-operator",
    path: "internal/controller/maintenancewindow_controller.go"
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
    unless: [{ "spec.prune": ["false"] }],
    repository: "clevyr/uptime-robot-operator",
    path: "internal/controller/monitor_controller.go"
  },
  {
    finalizer: "uptime.pdok.nl/finalizer",
    risk: "external",
    leaves: "the check at the uptime service",
    unless: [{ "annotations.uptime.pdok.nl/id": [null] }],
    repository: "PDOK/uptime-operator",
    path: "internal/controller/ingressroute_controller.go"
  }
];

// src/finalizers/catalogue/platforms.json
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
    unless: [{ "annotations.services.k8s.aws/deletion-policy": ["retain"] }],
    owners: ["ack-*-controller"],
    repository: "aws-controllers-k8s/s3-controller"
  },
  {
    finalizer: "{networking.gke.io/neg-finalizer,networking.gke.io/ingress-finalizer*,gke.networking.io/l4-*}",
    risk: "external",
    leaves: "Google Cloud load balancers and endpoint groups",
    repository: "kubernetes/ingress-gce",
    path: "pkg/l4lb/l4netlbcontroller.go"
  },
  {
    finalizer: "finalizer.managedresource.crossplane.io",
    risk: "external",
    leaves: "the cloud resource",
    unless: [
      { "spec.deletionPolicy": ["Orphan"], "spec.managementPolicies": ["*", null] },
      { "spec.managementPolicies": ["Observe"], "spec.deletionPolicy": ["Orphan", null] }
    ],
    repository: "crossplane/crossplane-runtime",
    path: "pkg/reconciler/managed/policies.go"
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
    unless: [{ "annotations.cnrm.cloud.google.com/deletion-policy": ["abandon"] }],
    owners: ["cnrm-controller-manager*"],
    repository: "GoogleCloudPlatform/k8s-config-connector"
  },
  {
    finalizer: "serviceoperator.azure.com/finalizer",
    risk: "external",
    leaves: "the Azure resource",
    unless: [{ "annotations.serviceoperator.azure.com/reconcile-policy": ["skip", "detach-on-delete"] }],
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
    unless: [{ "spec.destroyResourcesOnDeletion": ["false", null] }],
    owners: ["tofu-controller"],
    repository: "flux-iac/tofu-controller"
  },
  {
    finalizer: "*.app.terraform.io/finalizer",
    kinds: "workspaces.app.terraform.io",
    risk: "external",
    leaves: "Terraform workspaces and their infrastructure",
    unless: [{ "spec.deletionPolicy": ["retain"] }],
    owners: ["hcp-terraform-operator"],
    repository: "hashicorp/hcp-terraform-operator"
  },
  {
    finalizer: "*.app.terraform.io/finalizer",
    kinds: "modules.app.terraform.io",
    risk: "external",
    leaves: "the module's infrastructure",
    unless: [{ "spec.destroyOnDeletion": ["false", null], "spec.deletionPolicy": ["retain", null] }],
    owners: ["hcp-terraform-operator"],
    repository: "hashicorp/hcp-terraform-operator",
    path: "internal/controller/module_controller_deletion_policy.go"
  },
  {
    finalizer: "*.app.terraform.io/finalizer",
    kinds: "{projects,agentpools,agenttokens}.app.terraform.io",
    risk: "external",
    leaves: "the project, agent pool or agent tokens at HCP Terraform",
    owners: ["hcp-terraform-operator"],
    unless: [{ "spec.deletionPolicy": ["retain"] }],
    repository: "hashicorp/hcp-terraform-operator",
    path: "internal/controller/project_controller_deletion_policy.go"
  },
  {
    finalizer: "*.app.terraform.io/finalizer",
    risk: "external",
    leaves: "Terraform workspaces and their infrastructure",
    owners: ["hcp-terraform-operator"],
    repository: "hashicorp/hcp-terraform-operator",
    path: "internal/controller/project_controller_deletion_policy.go"
  },
  {
    finalizer: "finalizer.stack.pulumi.com",
    risk: "external",
    leaves: "the infrastructure of the Pulumi stack",
    unless: [{ "spec.destroyOnFinalize": ["false", null] }],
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
    kinds: "{nodes,engineimages,instancemanagers,sharemanagers,backuptargets,recurringjobs,settings,supportbundles,systemrestores,volumeattachments}.longhorn.io",
    risk: "low",
    leaves: "no data, since Longhorn's volumes and backups have finalizers of their own",
    owners: ["longhorn-manager"],
    repository: "longhorn/longhorn-manager"
  },
  {
    finalizer: "longhorn.io",
    kinds: "{backups,backupvolumes,backupbackingimages,systembackups}.longhorn.io",
    risk: "external",
    leaves: "backups in the backup store",
    owners: ["longhorn-manager"],
    repository: "longhorn/longhorn-manager"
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
    repository: "kubernetes-sigs/sig-storage-lib-external-provisioner",
    path: "controller/controller.go"
  },
  {
    finalizer: "{snapshot,groupsnapshot}.storage.kubernetes.io/*-protection",
    risk: "external",
    leaves: "storage snapshots, or a broken restore",
    owners: ["snapshot-controller"],
    repository: "kubernetes-csi/external-snapshotter"
  },
  {
    finalizer: "pushsecret.externalsecrets.io/finalizer",
    risk: "external",
    leaves: "secrets at their provider",
    unless: [{ "spec.deletionPolicy": ["None"] }],
    owners: ["external-secrets"],
    repository: "external-secrets/external-secrets"
  },
  {
    finalizer: "generatorstate.externalsecrets.io/finalizer",
    risk: "external",
    leaves: "live credentials",
    owners: ["external-secrets"],
    repository: "external-secrets/external-secrets"
  },
  {
    finalizer: "{acme.cert-manager.io/finalizer,finalizer.acme.cert-manager.io}",
    risk: "external",
    leaves: "a DNS TXT record",
    unless: [{ "spec.type": ["HTTP-01"] }],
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
    kinds: "atlas{deployments,databaseusers}.atlas.mongodb.com",
    risk: "external",
    leaves: "Atlas clusters and users",
    unless: [{ "annotations.mongodb.com/atlas-resource-policy": ["keep"] }],
    owners: ["mongodb-atlas-operator"],
    repository: "mongodb/mongodb-atlas-kubernetes"
  },
  {
    finalizer: "mongodbatlas/finalizer",
    kinds: "atlasprojects.atlas.mongodb.com",
    risk: "external",
    leaves: "the project at Atlas",
    owners: ["mongodb-atlas-operator"],
    unless: [{ "annotations.mongodb.com/atlas-resource-policy": ["keep"] }],
    repository: "mongodb/mongodb-atlas-kubernetes",
    path: "internal/controller/atlasproject/project.go"
  },
  {
    finalizer: "mongodbatlas/finalizer",
    risk: "external",
    leaves: "Atlas clusters and users",
    owners: ["mongodb-atlas-operator"],
    repository: "mongodb/mongodb-atlas-kubernetes",
    path: "internal/controller/atlasproject/project.go"
  },
  {
    finalizer: "autoscalinglistener.actions.github.com/finalizer",
    risk: "cluster",
    leaves: "the listener's role and binding in its runners' namespace",
    owners: ["*gha-rs-controller"],
    repository: "actions/actions-runner-controller"
  },
  {
    finalizer: "{*.actions.github.com/*finalizer,runner.actions.summerwind.dev,actions.summerwind.dev/runner-pod}",
    risk: "external",
    leaves: "runners registered at GitHub",
    owners: ["*gha-rs-controller"],
    repository: "actions/actions-runner-controller",
    path: "controllers/actions.github.com/ephemeralrunner_controller.go"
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
    unless: [{ "annotations.chaos-mesh.chaos-mesh.org/cleanFinalizer": ["forced"] }],
    repository: "chaos-mesh/chaos-mesh",
    path: "controllers/common/finalizers/controller.go"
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
    unless: [{ "annotations.strimzi.io/managed": ["false"] }],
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
    unless: [{ "spec.deletionPolicy": ["retain"] }],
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
    risk: "low",
    leaves: "a guest that runs until its pod stops",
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
    risk: "cluster",
    leaves: "cluster RBAC, and a Kiali server elsewhere",
    owners: ["kiali-operator"],
    repository: "kiali/kiali-operator",
    path: "roles/default/kiali-remove/tasks/main.yml"
  },
  {
    finalizer: "{kubedb.com,kubedb.com/*}",
    kinds: "{postgreses,mysqls,mariadbs,mongodbs,redises,elasticsearches}.kubedb.com",
    risk: "depends",
    leaves: "whatever the deletionPolicy would have removed or kept",
    unless: [{ "spec.deletionPolicy": ["Halt", "Delete"] }, { "spec.terminationPolicy": ["Halt", "Delete"] }],
    owners: ["kubedb-*"],
    repository: "kubedb/apimachinery"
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
    risk: "cluster",
    leaves: "the collector's ClusterRoles and their bindings",
    owners: ["opentelemetry-operator"],
    repository: "open-telemetry/opentelemetry-operator"
  }
];

// src/finalizers/catalogue/saas.json
var saas_default = [
  {
    finalizer: "pd.managed.openshift.io/*",
    risk: "external",
    leaves: "the service at PagerDuty",
    owners: ["pagerduty-operator"],
    repository: "openshift/pagerduty-operator",
    path: "controllers/pagerdutyintegration/clusterdeployment_deleted.go"
  },
  {
    finalizer: "sentry-operator.io/finalizer",
    kinds: "sentryprojects.sentry-operator.io",
    risk: "external",
    leaves: "the project at Sentry",
    unless: [{ "spec.retainOnDelete": ["true"] }],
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
    path: "internal/controller/pool_controller.go"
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
    finalizer: "pullrequest.promoter.{argoproj,argoporoj}.io/finalizer",
    risk: "external",
    leaves: "an open pull request at the Git host",
    repository: "argoproj-labs/gitops-promoter",
    path: "internal/controller/pullrequest_controller.go"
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
    path: "controllers/registries/project_controller.go"
  },
  {
    finalizer: "harbor.harbor-operator.io/finalizer",
    risk: "server",
    leaves: "the project, robot account or other object in Harbor",
    servers: ["harborconnections.harbor.harbor-operator.io", "clusterharborconnections.harbor.harbor-operator.io"],
    unless: [{ "spec.deletionPolicy": ["Orphan"] }],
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
    unless: [{ "spec.ignoreDelete": ["true"] }],
    repository: "GalleyBytes/terraform-operator",
    path: "pkg/controllers/terraform_controller.go"
  },
  {
    finalizer: "gateway.konghq.com/konnect-cleanup",
    kinds: "konnectgatewaycontrolplanes.konnect.konghq.com",
    risk: "external",
    leaves: "the control plane at Kong Konnect",
    unless: [{ "spec.source": ["Mirror"] }],
    repository: "Kong/kong-operator",
    path: "controller/konnect/ops/ops_controlplane.go"
  },
  {
    finalizer: "gateway.konghq.com/konnect-cleanup",
    risk: "external",
    leaves: "the control plane or other entity at Kong Konnect",
    repository: "Kong/kong-operator",
    path: "controller/konnect/reconciler_generic.go"
  },
  {
    finalizer: "finalizers.gravitee.io/apidefinitiondeletion",
    kinds: "{apidefinitions,apiv4definitions}.gravitee.io",
    risk: "server",
    leaves: "the API in Gravitee API Management",
    servers: ["managementcontexts.gravitee.io"],
    unless: [{ "spec.contextRef": [null] }],
    repository: "gravitee-io/gravitee-kubernetes-operator",
    path: "controllers/apim/apidefinition/internal/delete.go"
  },
  {
    finalizer: "finalizers.gravitee.io/{apidefinitiondeletion,applicationdeletion,subscriptions,groups,dictionaries,sharedpolicygroups,portal*,documentations,catalogmcpservers,mcpproxies,authz*}",
    kinds: "*.gravitee.io",
    risk: "server",
    leaves: "the API, application or other object in Gravitee API Management",
    servers: ["managementcontexts.gravitee.io"],
    repository: "gravitee-io/gravitee-kubernetes-operator",
    path: "controllers/apim/apidefinition/internal/delete.go"
  },
  {
    finalizer: "finalizers.gravitee.io/am{securitydomains,identityproviders,certificates,reporters,applications}",
    kinds: "*.gravitee.io",
    risk: "server",
    leaves: "the security domain or other object in Gravitee Access Management",
    servers: ["amcontexts.gravitee.io"],
    repository: "gravitee-io/gravitee-kubernetes-operator",
    path: "internal/am/securitydomain/reconcile.go"
  },
  {
    finalizer: "finalizers.tyk.io/{apidefinition,tykoas,securitypolicy,portal*}",
    risk: "server",
    leaves: "the API, policy or portal entry in Tyk",
    servers: ["operatorcontexts.tyk.tyk.io"],
    repository: "TykTechnologies/tyk-operator",
    path: "controllers/apidefinition_controller.go"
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

// src/finalizers/catalogue/storage.json
var storage_default = [
  {
    finalizer: "cosi.objectstorage.k8s.io/bucket-protection",
    kinds: "buckets.objectstorage.k8s.io",
    risk: "external",
    leaves: "a bucket",
    unless: [{ "spec.deletionPolicy": ["Retain"] }],
    repository: "kubernetes-sigs/container-object-storage-interface",
    path: "sidecar/pkg/bucket/bucket_controller.go"
  },
  {
    finalizer: "cosi.objectstorage.k8s.io/*-protection",
    kinds: "*.objectstorage.k8s.io",
    risk: "external",
    leaves: "a bucket, or keys that give access to it",
    repository: "kubernetes-sigs/container-object-storage-interface",
    path: "sidecar/pkg/bucket/bucket_controller.go"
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
    path: "sidecar/pkg/reconciler/bucket.go"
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
    path: "pkg/backingstore/reconciler.go"
  },
  {
    finalizer: "noobaa.io/graceful_finalizer",
    risk: "external",
    leaves: "NooBaa's buckets, the data behind them and its root key in a KMS",
    repository: "noobaa/noobaa-operator",
    path: "pkg/system/reconciler.go"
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
    unless: [{ "spec.deletionPolicy": ["Retain"] }],
    repository: "piraeusdatastore/piraeus-operator",
    path: "internal/controller/linstorsatellite_controller.go"
  },
  {
    finalizer: "trident.netapp.io",
    kinds: "trident{volume,snapshot,backend,volumepublication,mirrorrelationship}s.trident.netapp.io",
    risk: "external",
    leaves: "volumes and snapshots on the storage system, with no record of them",
    repository: "NetApp/trident",
    path: "frontend/crd/crd_controller.go"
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
    path: "controllers/replication.storage/volumereplication_controller.go"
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
    risk: "external",
    leaves: "the backup files, which wipeOut asks to delete",
    unless: [{ "spec.wipeOut": ["false", null] }],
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
  },
  {
    finalizer: "restores.velero.io/external-resources-finalizer",
    risk: "external",
    leaves: "the restore's files in the backup bucket",
    repository: "vmware-tanzu/velero",
    path: "pkg/controller/restore_controller.go"
  }
];

// src/finalizers/catalogue.ts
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
var KUBERNETES2 = { risk: "built-in", leaves: "work that Kubernetes' own controllers have not finished" };
var CLOUD = { risk: "external", leaves: "whatever it stands for at the cloud provider" };
var fits = (text, glob = "*") => glob === "*" || (isGlob(glob) ? matchesGlob(text, glob) : text === glob);
function isKubernetesOwn(domain, kind) {
  if (domain === "kubernetes.io" || domain.includes(".") && isBuiltInGroup(domain)) return true;
  return /^[a-z]+\.(k8s|kubernetes)\.io$/.test(domain) && isBuiltInGroup(groupOf(kind));
}
var isCloud = (domain) => cloud_domains_default.some((cloud) => isWithin(domain, cloud));
var isCloudProviders = (entry) => entry === CLOUD;
var found = /* @__PURE__ */ new Map();
function search(finalizer, kind) {
  const row = [...kubernetes_default, ...ROWS].find(
    (one) => fits(kind, one.kinds) && fits(finalizer, one.finalizer)
  );
  if (row) return row;
  if (isKubernetesOwn(domainOf(finalizer), kind)) return KUBERNETES2;
  return isCloud(domainOf(finalizer)) || isCloud(kind) ? CLOUD : void 0;
}
function lookUp(finalizer, kind) {
  const key = `${kind} ${finalizer}`;
  if (!found.has(key)) found.set(key, search(finalizer, kind));
  return found.get(key);
}
function entryFor({ content }, entry) {
  const settings = content?.settings;
  if (!settings || !entry?.unless) return entry;
  const exemption = entry.unless.find(
    (fields) => Object.entries(fields).every(([key2, values]) => values.includes(settings[key2] ?? null))
  );
  if (!exemption) return entry;
  const [key = ""] = Object.keys(exemption);
  const reason = `${key.replace(/^annotations\./, "annotation ")} is ${settings[key] ?? "not set"}`;
  return { ...entry, risk: "none", leaves: `only what its operator would leave too, since its ${reason}` };
}

// src/finalizers/operated-kinds.ts
var controls = (grant, resource) => namesKind(grant, resource) && mayControl(grant, resource);
var borrows = ({ account, role }, ours) => ours.some((own) => own.role === role && own.account?.name !== account?.name);
function kindsOperatedOnlyWith(ours, others, resources) {
  const hasAnother = (resource) => others().some((grant) => grant.account && controls(grant, resource) && !borrows(grant, ours));
  return resources.filter(
    (one) => !isBuiltInGroup(one.group) && ours.some((grant) => controls(grant, one)) && !hasAnother(one)
  );
}
var hasOperatorFinalizer = ({ finalizers, resource }) => finalizers.some((one) => lookUp(one, resource.name)?.risk !== "built-in");

// src/inventory/needs/taken-along.ts
function anchoredBy(object2, namespaces) {
  const { name, namespace, resource } = object2;
  const named = namespaces?.get(name);
  if (!named || name === namespace || isProtected(name, [], void 0)) return void 0;
  return !isBuiltInGroup(resource.group) && hasOperatorFinalizer(object2) ? named : void 0;
}
var namesAsParent = ({ labels, annotations }, parent) => [...Object.values(labels), ...Object.values(annotations)].includes(parent);
var isStandingVolume = ({ createdAt, isLocal }, since) => createdAt + TIMESTAMP_RESOLUTION_MS <= since && !isLocal;
var namespacesOf = (object2) => [
  ...object2.release ? [object2.release.namespace] : [],
  ...object2.pointsAt ?? [],
  ...namespacesNamedBy(object2)
];

export {
  originOf,
  isSameRepository,
  LEASES,
  NO_HEARTBEATS,
  listLeases,
  subjectNamespace,
  listClusterBindings,
  listClusterRoles,
  listBindings,
  listRoles,
  VOLUMES,
  listVolumes,
  volumeKey,
  isPointing,
  linkReader,
  namespacesNamedBy,
  mayNameAnything,
  accountOf,
  grantsFrom,
  mayWrite,
  mayCreate,
  namesKind,
  isBlanket,
  writableGroups,
  mayControl,
  controlledGroups,
  isCloudProviders,
  lookUp,
  entryFor,
  borrows,
  kindsOperatedOnlyWith,
  hasOperatorFinalizer,
  isOthersNamespace,
  isEnding,
  isGeneratedName,
  podNamesIn,
  isMadeFrom,
  byproductOf,
  whyTakenOver,
  isNewer,
  isReleased,
  servesOnly,
  proofOf,
  isMadeFor,
  wasThereBefore,
  hasInstalled,
  contraryEvidence,
  anchoredBy,
  namesAsParent,
  isStandingVolume,
  namespacesOf,
  HANDED_OVER_LABEL,
  FOLLOWED_ANNOTATION,
  marksForHolder,
  marksWithoutHolders,
  readHold,
  isSameRun,
  isEarlierAttempt,
  isAbandoned,
  isLeftover,
  isOfPreview,
  isHeldForPreview,
  marksForUndo,
  undosIn
};
