import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  CLEANUPS,
  DEFAULT_SETTINGS,
  PROTECTIONS,
  SCOPES,
  STORED_GLOBS,
  parseList,
  refuse
} from "./shared-settings-settings.mjs";
import {
  describeFault
} from "./shared-cluster-client-answer.mjs";
import {
  referencesIn,
  walk
} from "./shared-finalizers-timing.mjs";
import {
  array,
  is,
  parseJson,
  pipe,
  safeParse,
  string
} from "./shared-valibot.mjs";
import {
  ADMISSION,
  CRDS,
  GLOB_LIMITS,
  MARK_PREFIX,
  NAMESPACES,
  RBAC,
  isBuiltInGroup,
  matchesAnyGlob,
  matchesGlob,
  nameKey,
  nearlyMatches,
  objectNameOf,
  parseTime,
  spellingsOf
} from "./shared-cluster-resources-metadata.mjs";
import {
  isDenied
} from "./shared-cluster-client-api.mjs";

// src/marks/format.ts
var FORMAT = "1";
var OWNER_LABEL = `${MARK_PREFIX}owner`;
var UID_ANNOTATION = `${MARK_PREFIX}uid`;
function prefixed(values) {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [MARK_PREFIX + key, value || null]));
}
function endingOf({ cleanup }, isKept) {
  if (isKept) return "kept";
  return cleanup === "on-success" || cleanup === "on-close" ? "due" : void 0;
}
function marksFor({ id, origin, settings, startedAt, pullRequest, isRecorded }, name, since, ending) {
  return {
    labels: prefixed({ owner: id, "repository-id": origin.repositoryId, run: origin.run, attempt: origin.attempt }),
    annotations: prefixed({
      format: FORMAT,
      namespace: name,
      server: origin.server,
      repository: origin.repository,
      ci: origin.ci,
      job: origin.job,
      "job-id": origin.jobId,
      "pull-request": settings.cleanup === "on-close" && pullRequest?.toString(),
      // `since` is the end of a second, which a ttl of 0 must not outlast.
      expires: new Date(settings.ttlMs > 0 ? since + settings.ttlMs : startedAt).toISOString(),
      ttl: settings.ttlMs !== DEFAULT_SETTINGS.ttlMs && `${settings.ttlMs / 1e3}s`,
      grace: settings.graceMs !== DEFAULT_SETTINGS.graceMs && `${settings.graceMs / 1e3}s`,
      cleanup: settings.cleanup,
      ending,
      "dry-run": settings.dryRun && "true",
      scope: settings.scope,
      recorded: isRecorded && "true",
      started: new Date(startedAt).toISOString(),
      "keep-objects": settings.keepObjects.join(" "),
      protect: settings.protect.join(" "),
      "keep-finalizers": settings.keepFinalizers.join(" ")
    })
  };
}
function marksForObject(job, uid, ending) {
  const { labels, annotations } = marksFor(job, "", job.startedAt, ending);
  return { labels, annotations: { ...annotations, [UID_ANNOTATION]: uid } };
}
var MOST_FOLLOWED = 20;
function marksForCreated(job, {
  uid,
  pointsAt,
  isFor = [],
  installed
}) {
  const { labels, annotations } = marksForObject(job, uid);
  const own = {
    "points-at": pointsAt && JSON.stringify(pointsAt),
    for: isFor.slice(0, MOST_FOLLOWED).join(" "),
    installed,
    follows: false
  };
  return { labels, annotations: { ...annotations, ...prefixed(own) } };
}
function withoutOwner(job) {
  const { labels, annotations } = marksForCreated(job, { uid: "" });
  const removed = (all) => Object.fromEntries(Object.keys(all).map((key) => [key, null]));
  return { labels: removed(labels), annotations: removed(annotations) };
}
function marksForFollower(job, uid, follows) {
  const { labels, annotations } = marksForObject(job, uid);
  const names = follows.slice(0, MOST_FOLLOWED).join(" ");
  const due = prefixed({ follows: names, cleanup: "always", "pull-request": false, "dry-run": false });
  return { labels, annotations: { ...annotations, ...due } };
}
var marksForReplacement = (uid) => ({ annotations: prefixed({ replaced: uid }) });
var marksForExpiry = ({ createdAt }, expiresAt) => ({
  annotations: prefixed({
    expires: new Date(expiresAt).toISOString(),
    ttl: `${Math.round((expiresAt - createdAt) / 1e3)}s`
  })
});
var marksForExtension = (until) => ({
  annotations: prefixed({ extended: new Date(until).toISOString() })
});
var marksForDeploy = (at) => ({
  annotations: prefixed({ deployed: new Date(at).toISOString() })
});
function hasCopiedMarks({ name, annotations }) {
  const [named, uid] = [annotations[`${MARK_PREFIX}namespace`], annotations[UID_ANNOTATION]];
  return named === void 0 ? uid !== void 0 : named !== name;
}
var protections = /* @__PURE__ */ new WeakMap();
function parseProtections(annotations) {
  const globs = {};
  try {
    for (const key of Object.keys(PROTECTIONS)) {
      const given = { label: `Its annotation ${MARK_PREFIX}${key}`, text: annotations[MARK_PREFIX + key] ?? "" };
      globs[key] = annotations[`${MARK_PREFIX}started`] ? PROTECTIONS[key](given) : parseList(given);
      if (!is(STORED_GLOBS, globs[key])) refuse(given, `globs of ${GLOB_LIMITS}`);
    }
    return { globs };
  } catch (error) {
    return { globs: {}, fault: `${describeFault(error)} Mend or remove it.` };
  }
}
function protectionsIn({ annotations }) {
  const known = protections.get(annotations) ?? parseProtections(annotations);
  protections.set(annotations, known);
  return known;
}
var faultInMarks = (marked) => protectionsIn(marked).fault;
var protectedBy = (namespace, key) => (hasCopiedMarks(namespace) ? void 0 : protectionsIn(namespace).globs[key]) ?? [];
var parseExpiry = (text = "") => /^\d{4}-\d\d-\d\dT/.test(text) ? parseTime(text) : void 0;
function whyUnreadable(namespace) {
  const note = (key2) => namespace.annotations[MARK_PREFIX + key2];
  if (hasCopiedMarks(namespace)) return "Its marks were copied from another namespace.";
  if (note("format") && note("format") !== FORMAT) return "Its marks are in the format of a later release.";
  const valid = {
    format: note("format"),
    namespace: note("namespace"),
    cleanup: CLEANUPS.find((one) => one === note("cleanup")),
    expires: parseExpiry(note("expires"))
  };
  const [key = "owner"] = Object.entries(valid).find(([, value]) => value === void 0) ?? [];
  return `Its marks are incomplete: ${MARK_PREFIX}${key} is missing or not valid.`;
}
var originIn = ({ labels, annotations }) => ({
  server: annotations[`${MARK_PREFIX}server`],
  repository: annotations[`${MARK_PREFIX}repository`],
  repositoryId: labels[`${MARK_PREFIX}repository-id`],
  run: labels[`${MARK_PREFIX}run`],
  attempt: labels[`${MARK_PREFIX}attempt`],
  ci: annotations[`${MARK_PREFIX}ci`],
  job: annotations[`${MARK_PREFIX}job`],
  jobId: annotations[`${MARK_PREFIX}job-id`]
});
function readMarks({ labels, annotations }) {
  const note = (key) => annotations[MARK_PREFIX + key];
  const list = (key) => protectionsIn({ labels, annotations }).globs[key] ?? [];
  const cleanup = CLEANUPS.find((one) => one === note("cleanup"));
  const grace = /^(\d{1,9}(?:\.\d{1,3})?)s$/.exec(note("grace") ?? "")?.[1];
  const expiresAt = parseExpiry(note("expires"));
  if (!labels[OWNER_LABEL] || note("format") !== FORMAT) return void 0;
  if (!cleanup || expiresAt === void 0) return void 0;
  return {
    origin: originIn({ labels, annotations }),
    expiresAt,
    hasOwnTtl: note("ttl") !== void 0,
    cleanup,
    pullRequest: /^\d{1,12}$/.test(note("pull-request") ?? "") ? Number(note("pull-request")) : void 0,
    deployedAt: parseExpiry(note("deployed")),
    extendedUntil: parseExpiry(note("extended")),
    installed: note("installed"),
    ending: note("ending"),
    dryRun: note("dry-run") !== void 0,
    scope: SCOPES.find((one) => one === note("scope")) ?? "namespaces",
    isRecorded: note("recorded") !== void 0,
    startedAt: parseTime(note("started")),
    keepObjects: list("keep-objects"),
    protect: list("protect"),
    keepFinalizers: list("keep-finalizers"),
    graceMs: grace === void 0 ? void 0 : Math.round(Number(grace) * 1e3)
  };
}
function readOwnership(namespace) {
  return namespace.annotations[`${MARK_PREFIX}namespace`] === namespace.name ? readMarks(namespace) : void 0;
}
var POINTS_AT = pipe(string(), parseJson(), array(string()));
function readObjectOwnership(object) {
  const { annotations, uid } = object;
  const ownership = annotations[UID_ANNOTATION] === uid && !faultInMarks(object) ? readMarks(object) : void 0;
  const [follows, isFor] = ["follows", "for"].map((key) => annotations[MARK_PREFIX + key]?.split(" "));
  if (!ownership || !(ownership.scope === "created" || follows || ownership.isRecorded)) return void 0;
  const pointsAt = safeParse(POINTS_AT, annotations[`${MARK_PREFIX}points-at`]);
  return { ...ownership, follows, isFor, ...pointsAt.success && { pointsAt: pointsAt.output } };
}
function previewKey({ origin, cleanup, pullRequest }) {
  const { server, repositoryId, repository } = origin;
  return cleanup === "on-close" && pullRequest ? JSON.stringify([server, repositoryId ?? repository, pullRequest]) : void 0;
}
var jobKey = (id, ownership) => ownership.scope === "created" && previewKey(ownership) || JSON.stringify([id, ownership.origin]);
function jobOf(namespace) {
  const ownership = readOwnership(namespace);
  return ownership && jobKey(namespace.labels[OWNER_LABEL], ownership);
}
function standingReason({ dryRun, cleanup }) {
  if (dryRun) return "Its job was a dry run.";
  return cleanup === "never" ? "Its job set cleanup: never." : void 0;
}

// src/cluster/resources/fields/spec-names.ts
var CLASS_KEY = /class(name)?$|^driver$/i;
var CLASS_ANNOTATIONS = ["kubernetes.io/ingress.class", "volume.beta.kubernetes.io/storage-class"];
var WORDS = [
  [/secret/i, "secrets"],
  [/config_?map|^paramRef/i, "configmaps"],
  [/service_?account/i, "serviceaccounts"],
  // A volume's `claimRef` says whom it serves, and not what it needs.
  [/claim(?!Ref $)/i, "persistentvolumeclaims"],
  [/service/i, "services"],
  [/deployment/i, "deployments.apps"],
  [/statefulset/i, "statefulsets.apps"]
];
var ANY_WORD = new RegExp(WORDS.map(([word]) => word.source).join("|"), "i");
var MOST_NAMES = 1e3;
var isNamedByWord = (resource) => WORDS.some(([, named]) => named === resource);
var namespaceKey = (name) => nameKey(NAMESPACES.name, "", name);
function* namesUnder(body, ownNamespace) {
  for (const { key, value } of walk(body, "")) {
    if (typeof value === "string" && /namespaces?$/i.test(key)) yield namespaceKey(value);
    if (typeof value === "string" && CLASS_KEY.test(key)) yield nameKey("class", "", value);
    const given = typeof value === "string" ? { name: value } : value;
    const words = `${key} ${given?.kind ?? ""}`;
    if (typeof given?.name !== "string" || given.name.length > 253 || !ANY_WORD.test(words)) continue;
    const [, resource = ""] = WORDS.find(([word]) => word.test(words)) ?? [];
    const [name = "", prefix] = given.name.split("/").reverse();
    yield nameKey(resource, String(prefix ?? given.namespace ?? ownNamespace), name);
    if (prefix) yield namespaceKey(prefix);
  }
}
function namesIn({ metadata, status: _, ...body }, namespace = metadata?.namespace ?? "") {
  const classes = CLASS_ANNOTATIONS.flatMap((key) => metadata?.annotations?.[key] ?? []);
  const names = /* @__PURE__ */ new Set([
    ...classes.map((name) => nameKey("class", "", name)),
    ...namesUnder(body.spec ?? body, namespace)
  ]);
  return [...names].slice(0, MOST_NAMES);
}
var namesWithCustom = (raw) => [
  ...referencesIn(raw.spec).flatMap(
    ({ name, namespace = raw.metadata?.namespace ?? "" }) => name ? [nameKey("custom", namespace, name), nameKey("custom", "", name)] : []
  ),
  ...namesIn(raw)
];

// src/inventory/helm.ts
var HELM_STORES = ["secrets", "configmaps"];
var helmRecordName = (release) => `sh.helm.release.v1.${release}.v`;
var releaseRecordedIn = (resource, name) => HELM_STORES.includes(resource) ? /^sh\.helm\.release\.v1\.(.+)\.v\d+$/.exec(name)?.[1] : void 0;
var isFirstRecord = (name) => name.endsWith(".v1");
function releaseOf(object) {
  const name = releaseRecordedIn(object.resource.name, object.name);
  return name ? { namespace: object.namespace, name } : object.release;
}

// src/inventory/needs/usage-queries.ts
var queryKey = (query2) => `${query2.for} ${query2.resource} ${query2.namespace}`;
var query = (kind, resource = "", namespace = "", isOptional = false) => ({
  for: kind,
  resource,
  namespace,
  isOptional
});
var ALL_NAMESPACES = query("namespaces", "", "", true);
var ALL_OWNED = query("owned");
var ALL_LINKED = query("linked");
var AROUND = query("around");
var ALL_VOLUMES = query("names", "persistentvolumes", "", true);
var objectsOf = (resource) => query("objects", resource);
var helmStoresIn = (namespace) => HELM_STORES.map((store) => query("objects", store, namespace, true));
var BINDINGS = [`clusterrolebindings.${RBAC}`, `rolebindings.${RBAC}`];
var WITH_NAMES = [
  "pods",
  "deployments.apps",
  "statefulsets.apps",
  "daemonsets.apps",
  "cronjobs.batch",
  "jobs.batch",
  "ingresses.networking.k8s.io",
  "serviceaccounts",
  "persistentvolumeclaims",
  "persistentvolumes",
  "resourceclaims.resource.k8s.io",
  "resourceclaimtemplates.resource.k8s.io"
];
var BOUND_BY = {
  [`validatingadmissionpolicies.${ADMISSION}`]: [`validatingadmissionpolicybindings.${ADMISSION}`],
  [`mutatingadmissionpolicies.${ADMISSION}`]: [`mutatingadmissionpolicybindings.${ADMISSION}`],
  [`clusterroles.${RBAC}`]: BINDINGS,
  [`roles.${RBAC}`]: [`rolebindings.${RBAC}`],
  [CRDS.name]: [...BINDINGS, `clusterroles.${RBAC}`, `roles.${RBAC}`]
};
var isClass = ({ plural }) => plural.endsWith("classes") || plural === "csidrivers";
var mayBeNamedBySpec = ({ resource, namespace }) => resource.group !== RBAC && (namespace !== "" || isClass(resource) || !isBuiltInGroup(resource.group));
function namersOf({ resource, namespace }, resources) {
  const mayName = ({ group, name }) => isBuiltInGroup(resource.group) ? WITH_NAMES.includes(name) && (isClass(resource) || isNamedByWord(resource.name)) : isClass(resource) && group === resource.group && name !== resource.name;
  const isOptional = resource.name === CRDS.name || namespace !== "" && resource.group !== RBAC;
  return (BOUND_BY[resource.name] ?? resources.filter(mayName).map(({ name }) => name)).map(
    (namer) => query("names", namer, namer === "persistentvolumes" ? "" : namespace, isOptional)
  );
}

// src/inventory/needs/users.ts
var NOT_SERVED = { status: 404, message: "the cluster does not serve that resource" };
var ownerKey = (uid) => `owner ${uid}`;
var linksOf = ({ names = [], owners }) => [
  ...names,
  ...owners.map(({ uid }) => ownerKey(uid))
];
function indexBy(all, keysOf) {
  const index = /* @__PURE__ */ new Map();
  for (const one of all) {
    for (const key of new Set(keysOf(one))) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(one);
    }
  }
  return index;
}
var indexes = /* @__PURE__ */ new WeakMap();
function usersIn({ usage }, query2, link) {
  const result = usage.get(queryKey(query2))?.result;
  if (!result?.ok) return [];
  if (link === void 0) return result.value;
  const index = indexes.get(result.value) ?? indexBy(result.value, linksOf);
  indexes.set(result.value, index);
  return index.get(link) ?? [];
}
var isServed = ({ resources }, { resource }) => resource === "" || resources.some(({ name }) => name === resource);
function failureOf(view, query2) {
  const result = view.usage.get(queryKey(query2))?.result;
  if (!result) return isServed(view, query2) ? void 0 : NOT_SERVED;
  return result.ok || query2.isOptional && isDenied(result.failure) ? void 0 : result.failure;
}

// src/inventory/filters/protected.ts
var ALWAYS = ["default", "kube-*"];
function isProtected(name, protect, ownNamespace) {
  return name === ownNamespace || matchesAnyGlob(name, [...ALWAYS, ...protect]);
}
var isPlatforms = (name) => /^openshift(-|$)/.test(name);
var whyLabelled = ({
  hasProtectLabel,
  protectSpelling: spelling,
  deletedAt
}) => hasProtectLabel && { is: "protect-label", isDeleting: deletedAt !== void 0, ...spelling && { spelling } };
function whyNearlyProtected(name, protect, all) {
  const glob = protect.find(
    (pattern) => nearlyMatches(name, pattern) && !all?.some((other) => matchesGlob(other.name, pattern))
  );
  return glob === void 0 ? void 0 : { is: "nearly-protected", setting: "protect", glob };
}
function whyNamespaceIsProtected({ name, source, seen }, protect, ownNamespace) {
  if (isProtected(name, protect, ownNamespace) || source === "search" && isPlatforms(name))
    return { is: "protected" };
  if (!seen) return void 0;
  if (seen.hasProtectLabel) return whyLabelled(seen);
  if (matchesAnyGlob(name, protectedBy(seen, "protect"))) return { is: "protected-by-marks" };
  const note = source === "job" ? void 0 : faultInMarks(seen);
  return note ? { is: "unreadable-marks", note } : void 0;
}
function whyLabelKeepsNamespace({ name }, view) {
  const ns = view.ours.get(name);
  if (ns?.presence !== "present" || !ns.namespace) return void 0;
  const on = ns.objects.values().find(({ hasProtectLabel }) => hasProtectLabel);
  if (!on) return whyLabelled(ns.namespace);
  return {
    ...whyLabelled(on),
    is: "protect-label",
    on: objectNameOf(on),
    isDeleting: ns.namespace.deletedAt !== void 0
  };
}
var holdsLabelled = (view, scan, name) => usersIn(view, scan).some(({ hasProtectLabel, namespace }) => hasProtectLabel && namespace === name);
var isKeptByName = (keepObjects, ref) => keepObjects.some((glob) => spellingsOf(ref).some((one) => matchesGlob(one.toLowerCase(), glob.toLowerCase())));
function whyObjectIsProtected({
  protections: protections2,
  clusterPolicy,
  staying,
  namespaces
}, object) {
  const { namespace } = object;
  if (object.hasProtectLabel) return whyLabelled(object);
  if (clusterPolicy && isKeptByName(clusterPolicy.keepObjects, object)) return { is: "cluster-policy" };
  if (isKeptByName(protections2.keepObjects, object)) return { is: "keep-objects" };
  const glob = protections2.keepObjects.find(
    (pattern) => spellingsOf(object).some((spelling) => nearlyMatches(spelling, pattern))
  );
  if (glob) return { is: "nearly-protected", setting: "keep-objects", glob };
  const isInProtected = namespace !== "" && (staying.has(namespace) || namespaces?.get(namespace)?.hasProtectLabel || matchesAnyGlob(namespace, protections2.protect));
  return isInProtected ? { is: "in-protected-namespace", namespace } : void 0;
}

export {
  OWNER_LABEL,
  endingOf,
  marksFor,
  marksForObject,
  marksForCreated,
  withoutOwner,
  marksForFollower,
  marksForReplacement,
  marksForExpiry,
  marksForExtension,
  marksForDeploy,
  hasCopiedMarks,
  faultInMarks,
  protectedBy,
  whyUnreadable,
  originIn,
  readMarks,
  readOwnership,
  readObjectOwnership,
  previewKey,
  jobKey,
  jobOf,
  standingReason,
  isNamedByWord,
  namespaceKey,
  namesIn,
  namesWithCustom,
  HELM_STORES,
  helmRecordName,
  releaseRecordedIn,
  isFirstRecord,
  releaseOf,
  queryKey,
  ALL_NAMESPACES,
  ALL_OWNED,
  ALL_LINKED,
  AROUND,
  ALL_VOLUMES,
  objectsOf,
  helmStoresIn,
  isClass,
  mayBeNamedBySpec,
  namersOf,
  ownerKey,
  linksOf,
  indexBy,
  usersIn,
  failureOf,
  isProtected,
  isPlatforms,
  whyNearlyProtected,
  whyNamespaceIsProtected,
  whyLabelKeepsNamespace,
  holdsLabelled,
  isKeptByName,
  whyObjectIsProtected
};
