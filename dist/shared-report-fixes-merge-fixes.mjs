import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UNPRINTABLE
} from "./shared-report-render-plain.mjs";
import {
  count,
  namesText
} from "./shared-report-render-document.mjs";
import {
  isCommand,
  isInput,
  kept,
  kubectlBy,
  linesOf,
  untouched,
  untouchedObject
} from "./shared-report-model.mjs";
import {
  readHold
} from "./shared-marks-holders.mjs";
import {
  linkReader
} from "./shared-inventory-needs-taken-along.mjs";
import {
  reduceNamespace
} from "./shared-cluster-client-retry.mjs";
import {
  learnFrom,
  reducePod,
  statementsOf
} from "./shared-cluster-resources-fields-statements.mjs";
import {
  joinLists,
  listAcross,
  reduceContent
} from "./shared-cluster-resources-across.mjs";
import {
  METADATA,
  METADATA_LIST,
  collectionPath,
  groupPath,
  isNamespace,
  listPages,
  pathOf,
  reduceMetadata
} from "./shared-cluster-resources-metadata.mjs";
import {
  mapResult
} from "./shared-cluster-client-api.mjs";

// src/cluster/resources/objects.ts
var DETAILS = {
  pods: (raw) => ({ pod: reducePod(raw) }),
  "volumesnapshots.snapshot.storage.k8s.io": ({ spec, status }) => ({
    snapshot: {
      claim: spec?.source?.persistentVolumeClaimName,
      ready: status?.readyToUse ?? false,
      error: status?.error?.message
    }
  })
};
function reduceObject(resource, version, raw, { isWhole, hasContent }) {
  const object = {
    ...reduceMetadata(raw.metadata),
    resource,
    version,
    namespace: raw.metadata?.namespace ?? ""
  };
  if (object.finalizers.length === 0) object.writers = [];
  const said = object.finalizers.length > 0 && !["secrets", "pods"].includes(resource.name) ? statementsOf(raw) : [];
  if (said.length > 0) object.statements = said;
  if (hasContent) Object.assign(object, { content: reduceContent(raw) }, linkReader(resource)?.(raw));
  return isWhole ? Object.assign(object, DETAILS[resource.name]?.(raw)) : object;
}
function listResource(api, resource, keep, { namespace, isWhole, ...options }) {
  const [version = ""] = resource.versions;
  const reduce = (raw) => keep(reduceObject(resource, version, raw, { isWhole: false, hasContent: false }), raw);
  const accept = isWhole ? void 0 : METADATA_LIST;
  return listPages(api, collectionPath(resource, namespace), reduce, { ...options, accept });
}
var collectionOf = ({ group, plural }, version) => ({
  root: groupPath(group, version),
  resource: plural
});
function listObjects(api, resource, version, namespaces, options) {
  const isWhole = options.hasContent || resource.name in DETAILS;
  function reduce(raw) {
    const isHeld = Boolean(raw.metadata?.finalizers?.length);
    if (isHeld || resource.name === "pods") learnFrom(api, resource.name, raw);
    return reduceObject(resource, version, raw, { isWhole, hasContent: options.hasContent && isHeld });
  }
  const accept = isWhole ? void 0 : METADATA_LIST;
  return listAcross(api, collectionOf(resource, version), namespaces, reduce, { ...options, accept });
}
async function listEverywhere(api, resource, namespaces, options) {
  const [version = ""] = resource.versions;
  const reduce = (raw) => reduceObject(resource, version, learnFrom(api, resource.name, raw), { isWhole: true, hasContent: true });
  const all = await listPages(api, collectionPath(resource), reduce, options);
  if (all.ok || all.failure.status !== 403 || resource.isClusterScoped) return all;
  return joinLists((await listAcross(api, collectionOf(resource, version), namespaces, reduce, options)).values());
}

// src/report/sections/subjects.ts
var nameOf = ({ object, namespace }) => namespace ? `${object} in ${namespace}` : object;
var titleOfName = ({ resource, namespace, name }) => nameOf({ object: `${resource}/${name}`, namespace });
function subjectsOf({ namespaces, objects = [] }) {
  return [
    ...namespaces.map((one) => ({ ...one, namespace: one.name })),
    ...objects.map((one) => ({ ...one, name: nameOf(one), namespace: one.namespace }))
  ];
}
var hasOutcomes = ({ namespaces, objects = [], changes = [] }) => namespaces.length + objects.length + changes.length > 0;
var simplyWent = ({ outcome, wasRepaired }) => (outcome === "deleted" || outcome === "deleting") && !wasRepaired;

// src/report/outside/kept.ts
var MOST_HOLDERS = 5;
function titleOfHolder(holder) {
  const { job, repository, run, attempt = "1" } = readHold(holder)?.origin ?? {};
  const facts = [job, repository, run && `run ${run}`, attempt !== "1" && `attempt ${attempt}`].filter(Boolean);
  return `${holder.id}${facts.length > 0 ? ` (${facts.join(", ")})` : ""}`;
}
function reasonText(reason) {
  switch (reason.is) {
    case "protected":
      return "It is protected.";
    case "protected-by-marks":
      return "Its own marks protect it.";
    case "protect-label": {
      const label = `${reason.on ? `Deleting it would also delete ${titleOfName(reason.on)}, which` : "It"} has the label kube-teardown/protect.`;
      return reason.isDeleting ? `${label} Its deletion had begun, and Kubernetes may still complete that.` : label;
    }
    case "cluster-policy":
      return "The cluster's policy names it in keep-objects.";
    case "unreadable-policy":
      return "It is unknown whether the cluster's policy protects it.";
    case "keep-objects":
      return "keep-objects names it.";
    case "helm-keep":
      return "Its chart marks it helm.sh/resource-policy: keep.";
    case "relied-on":
      return "This job's own rights rest on it.";
    case "out-of-scope":
      return "This job created it, and it does not depend on a namespace.";
    case "was-there":
      return "It took the place of one that was there before.";
    case "other-job":
      return "It carries the owner label of another job.";
    case "taken-over":
      return "A pod of this job held it, and somebody else has taken it over since.";
    case "namespace-stays":
      return "A namespace of its job stays.";
    case "in-protected-namespace":
      return `It is in the namespace ${reason.namespace}, which is protected.`;
    case "other-release":
      return `It belongs to the Helm release ${reason.release.name} in ${reason.release.namespace}, which is not this job's own.`;
    case "repointed":
      return `It now serves ${reason.at.includes(":") ? reason.at : `the namespace ${reason.at}`}, which is not this job's.`;
    case "other-owner":
      return `It is owned by the ${reason.owner.kind} ${reason.owner.name}, which is not this job's.`;
    case "held":
      return `It is held by the job${reason.by.length > 1 ? "s" : ""} ${namesText(reason.by.map(titleOfHolder), MOST_HOLDERS)}.`;
    case "needed": {
      const who = `${titleOfName(reason.by)}${reason.count > 1 ? `, and ${count(reason.count - 1, "more object")}` : ""}`;
      return reason.isTakenAlong ? `Deleting it would also delete ${who}, which has to stay.` : `It is still used by ${who}.`;
    }
    case "use-unknown":
      return `Whether someone else uses it could not be checked: ${reason.failure.message}`;
    default:
      return reason.note;
  }
}
var isUnwanted = ({ is }) => ["keep-objects", "helm-keep", "relied-on", "out-of-scope"].includes(is);
function keptFix(object, reason) {
  if (reason.is === "needed") return kubectlBy("get", reason.by);
  return isUnwanted(reason) ? kubectlBy("delete", object, "--ignore-not-found") : kubectlBy("get", object);
}
function withKept(report, { namespaces, held, objects }) {
  const once = new Map(
    namespaces.flatMap((decision) => decision.is === "keep" ? [[decision.entry.uid, decision]] : [])
  );
  const staying = [...once.values()].flatMap(({ entry, reason }) => {
    if (reason.is === "cleanup") return entry.seen ? [kept(entry.name, reason.note)] : [];
    return [untouched(entry.name, "skipped", reasonText(reason))];
  });
  const told = new Set(objects.map(({ object }) => object.uid));
  const unread = held.filter(({ entry }) => !told.has(entry.uid)).map(({ entry, reason }) => {
    const verb = ["not-due", "unreadable-policy"].includes(reason.is) ? "get" : "delete";
    return untouchedObject(entry, "kept", reasonText(reason), kubectlBy(verb, entry));
  });
  return {
    ...report,
    namespaces: [...report.namespaces, ...staying],
    ...unread.length > 0 && { objects: [...report.objects ?? [], ...unread] }
  };
}

// src/cluster/resources/writes.ts
async function send(api, ref, method, subresource, body, options) {
  const { isDryRun, isWhole = false, signal } = options;
  const answer = await api.request({
    method,
    path: pathOf(ref) + subresource,
    query: { dryRun: isDryRun ? "All" : void 0 },
    accept: isWhole || isNamespace(ref) ? void 0 : METADATA,
    contentType: method === "PATCH" ? "application/merge-patch+json" : void 0,
    body,
    signal
  });
  return mapResult(answer, (raw) => {
    if (!raw.metadata?.name) return void 0;
    if (isNamespace(ref)) return reduceNamespace({ ...raw });
    const object = reduceObject(ref.resource, ref.version, raw, { isWhole, hasContent: isWhole });
    const isGoing = method === "DELETE" || object.deletedAt !== void 0;
    return isGoing && object.finalizers.length === 0 && object.graceSeconds === 0 ? void 0 : object;
  });
}
function deleteObject(api, ref, how, options) {
  const preconditions = ref.uid ? { uid: ref.uid, resourceVersion: options.resourceVersion } : void 0;
  const body = {
    apiVersion: "v1",
    kind: "DeleteOptions",
    preconditions,
    dryRun: options.isDryRun ? ["All"] : void 0,
    ...how
  };
  return send(api, ref, "DELETE", "", body, options);
}
function patchObject(api, ref, patch, options, subresource = "") {
  const metadata = { uid: ref.uid, resourceVersion: options.resourceVersion, ...patch.metadata };
  return send(api, ref, "PATCH", subresource, { ...patch, metadata }, options);
}
async function finalizeNamespace(api, ref, finalizers, options) {
  const current = await api.request({ method: "GET", path: pathOf(ref), signal: options.signal });
  if (!current.ok) return current;
  const metadata = { ...current.value.metadata, uid: ref.uid, resourceVersion: options.resourceVersion };
  return send(api, ref, "PUT", "/finalize", { ...current.value, metadata, spec: { finalizers } }, options);
}

// src/report/fixes/shell.ts
var BARE = /^[\w@%+:,./-][\w@%+=:,./-]*$/;
var WORKFLOW_COMMAND = /##\[|(?:^|\s)::/;
function shellWord(text) {
  if (text.search(UNPRINTABLE) >= 0 || WORKFLOW_COMMAND.test(text)) return `$'${text.replace(/[^\w ./-]/gu, octal)}'`;
  return BARE.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
var shellCommand = (words) => words.map(shellWord).join(" ");
function octal(character) {
  return [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}

// src/report/fixes/fix-text.ts
function wordsOf({ program, args, cluster: { kubeconfig, context, inCluster } = {} }) {
  const flags = [...kubeconfig ? [`--kubeconfig=${kubeconfig}`] : [], ...context ? [`--context=${context}`] : []];
  if (program === "kubectl") return [program, ...flags, ...args];
  if (program === "helm")
    return [program, ...args, ...flags.map((flag) => flag.replace(/^--context/, "--kube-context"))];
  return [program, ...args, ...inCluster ? ["--in-cluster"] : flags];
}
var asYaml = ({ input, value }) => `${input}: ${/^\w[\w./-]*$/.test(value) ? value : JSON.stringify(value)}`;
var asFlag = ({ input, value }) => shellCommand([`--${input}`, ...value === "true" ? [] : [value]]);
function lineText(line) {
  if (typeof line === "string") return line;
  return isInput(line) ? asYaml(line) : shellCommand(wordsOf(line));
}
var fixText = (fix) => typeof fix === "string" ? fix : linesOf(fix).map(lineText).join("\n");

// src/report/fixes/merge-fixes.ts
var LOOKS = ["describe", "get", "logs", "auth"];
var verbOf = (args) => args[args[0] === "-n" ? 2 : 0] ?? "";
function split(line) {
  if (isInput(line)) return { rest: { ...line, value: "" }, items: [line.value] };
  if (!isCommand(line) || line.program === "helm" || verbOf(line.args) !== "delete") return { rest: line, items: [] };
  const from = line.args.indexOf("delete") + 1;
  const isItem = (word, index) => index >= from && !word.startsWith("-");
  return {
    rest: { ...line, args: line.args.filter((word, index) => !isItem(word, index)) },
    items: line.args.filter(isItem)
  };
}
function join(rest, items) {
  if (isInput(rest)) return { ...rest, value: items.join(",") };
  if (!isCommand(rest) || items.length === 0) return rest;
  return { ...rest, args: rest.args.toSpliced(rest.args.indexOf("delete") + 1, 0, ...items) };
}
function mergeFixes([first, ...others]) {
  const mends = (line) => !isCommand(line) || !LOOKS.includes(verbOf(line.args));
  const parts = [...linesOf(first), ...others.flatMap((fix) => linesOf(fix).filter(mends))].map(split);
  const merged = [...Map.groupBy(parts, ({ rest }) => lineText(rest)).values()].map(
    (alike) => join(alike[0]?.rest ?? "", [...new Set(alike.flatMap(({ items }) => items))])
  );
  const isOurs = (line) => Number(isCommand(line) && line.program === "kube-teardown");
  return merged.sort((a, b) => isOurs(a) - isOurs(b));
}

export {
  nameOf,
  titleOfName,
  subjectsOf,
  hasOutcomes,
  simplyWent,
  reasonText,
  isUnwanted,
  keptFix,
  withKept,
  reduceObject,
  listResource,
  listObjects,
  listEverywhere,
  deleteObject,
  patchObject,
  finalizeNamespace,
  shellWord,
  asFlag,
  lineText,
  fixText,
  mergeFixes
};
