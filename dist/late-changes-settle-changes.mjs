import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  patchObject
} from "./shared-cluster-resources-writes.mjs";
import {
  byImportance,
  fixText
} from "./shared-report-fixes-fix-text.mjs";
import "./shared-report-render-plain.mjs";
import {
  nameOf,
  reasonText,
  titleOfName
} from "./shared-report-outside-kept.mjs";
import "./shared-report-causes-blocker.mjs";
import {
  count,
  namesText,
  pause
} from "./shared-report-model.mjs";
import {
  require_json_merge_patch,
  revert
} from "./shared-inventory-changes-revert.mjs";
import {
  listChanges,
  readLeftOut,
  settleLeftOut
} from "./shared-inventory-changes-entry.mjs";
import {
  isEarlierAttempt,
  marksForUndo,
  marksWithoutHolders,
  readHold,
  undosIn
} from "./shared-marks-holders.mjs";
import {
  readJournal
} from "./shared-store-journal.mjs";
import "./shared-masking-secrets.mjs";
import {
  OWNER_LABEL,
  isNamedByWord,
  linkReader,
  whyObjectIsProtected
} from "./shared-store-stored-file.mjs";
import "./shared-valibot.mjs";
import "./shared-settings-usage-error.mjs";
import "./shared-cluster-resources-fields-statements.mjs";
import "./shared-masking-vendor-tokens.mjs";
import {
  walk
} from "./shared-cluster-resources-across.mjs";
import {
  MASK,
  isCredentialKey,
  maskByKey
} from "./shared-masking-by-key.mjs";
import {
  ADMISSION,
  CRDS,
  HOLDER_PREFIX,
  LAST_APPLIED,
  METADATA,
  NAMESPACES,
  discover,
  groupOf,
  holdersOf,
  isBuiltInGroup,
  isDenied,
  pLimit,
  pathOfId,
  readDocument,
  reduceMetadata,
  resourceNamed,
  resourcesOf,
  valueAt
} from "./shared-p-limit.mjs";
import {
  __toESM
} from "./shared-runtime.mjs";

// src/inventory/changes/decide-change.ts
var import_json_merge_patch = __toESM(require_json_merge_patch(), 1);

// src/inventory/changes/undo.ts
var isStored = (resource, { path: [root, key] }) => resource !== "secrets" || root === "metadata" && key !== "annotations";
var isEmptyList = ({ before, after }) => [before, after].every((value) => value === void 0 || Array.isArray(value) && value.length === 0);
var cannotNarrow = ({ path, after }) => path.at(-1) === "description" && path.at(-2) !== "properties" || after === void 0 && (path.length === 3 || path.at(-2) === "properties");
function unsafePartOf(resource, field) {
  const [root, key] = field.path;
  if (root === "metadata" && (key === "finalizers" || key === "ownerReferences" && field.before !== void 0))
    return [root, key];
  return resource === CRDS.name && root === "spec" && key === "versions" && !cannotNarrow(field) ? [root, key] : void 0;
}
function withoutChange(resource, { before, after }, now) {
  const isSecret = resource === "secrets";
  const unstored = isSecret ? revert({ before, after, now: after }).fields.filter((field) => !isStored(resource, field)) : [];
  const stored = (patch) => isSecret ? { metadata: { ...patch.metadata, annotations: null } } : patch;
  const reverted = revert({ before: stored(before), after: stored(after), now });
  const value = { metadata: {}, ...reverted.value };
  const parts = reverted.fields.map((field) => unsafePartOf(resource, field)).filter((part) => part !== void 0);
  const unsafe = new Map(parts.map((part) => [String(part), part]));
  for (const [root, key] of unsafe.values())
    value[root] = { ...value[root], [key]: valueAt(now[root], key) };
  const staysFor = ({ isOverwritten, path }) => isOverwritten ? "overwritten" : unsafe.has(String(path.slice(0, 2))) ? "unsafe" : void 0;
  return {
    value,
    fields: [
      ...reverted.fields.filter((field) => !isEmptyList(field)).map((field) => ({ ...field, stays: staysFor(field) })),
      ...unstored.map(({ path }) => ({ path, before: void 0, after: void 0, stays: "secret" }))
    ]
  };
}

// src/inventory/changes/decide-change.ts
var losesItsBackend = ({ resource, after }, going) => [ADMISSION, "apiregistration.k8s.io", CRDS.group].includes(groupOf(resource)) && walk({ ...after, spec: { ...after.spec, versions: void 0 } }, "").some(
  ({ path, value }) => path.endsWith(".service.namespace") && going.has(String(value))
);
var isUrgent = (entry, { marker, going }) => entry.is === "written" && (losesItsBackend(entry, going) || marker.settings.changes === "restore" && valueAt(entry.after.spec, "replicas") === 0);
function whyProtected(gate, object) {
  if (gate.policyFault) return { is: "unreadable-policy" };
  const { hasProtectLabel, deletedAt } = reduceMetadata(object.metadata);
  return whyObjectIsProtected(gate, { ...object, hasProtectLabel, deletedAt });
}
function whyOwnChangeStays(gate, entry, object) {
  const { release } = reduceMetadata(object.metadata);
  const isForced = losesItsBackend(entry, gate.going);
  if (!isForced && release && gate.upgraded.has(`${release.namespace}/${release.name}`)) return { is: "helm" };
  if (!isForced && gate.marker.settings.changes !== "restore") return { is: "report" };
  return gate.kept ? { is: "cleanup", note: gate.kept } : whyProtected(gate, object);
}
function otherUsers({ marker, now }, { metadata }) {
  const isRunning = (hold) => !hold || hold.expiresAt > now && !isEarlierAttempt(hold.origin, marker.origin);
  return metadata.labels?.[OWNER_LABEL] ? [] : holdersOf(metadata).filter((holder) => holder.id !== marker.id && isRunning(readHold(holder)));
}
function namesGained(object, restored) {
  const namesOf = (version) => linkReader(object.resource)?.({
    ...version,
    metadata: { ...version.metadata, namespace: object.namespace }
  }).names ?? [];
  return [...new Set(namesOf(restored)).difference(new Set(namesOf(object.writable)))];
}
var withMaps = (object) => ({
  ...object,
  metadata: { labels: {}, annotations: {}, ...object.metadata }
});
function decideWritten(gate, entry, object, gone) {
  const { id } = gate.marker;
  const [users, left] = [otherUsers(gate, object), undosIn(object.metadata)];
  const reason = gone ? { is: "points-at-gone", at: gone } : whyOwnChangeStays(gate, entry, object);
  const { uid, before, after, resourceVersion } = entry;
  const own = { uid, before, after, resourceVersion };
  const isHandedOver = users.length > 0 && !reason && !isUrgent(entry, gate) && Object.keys(after).length > 0;
  const marks = marksWithoutHolders(object.metadata.labels?.[HOLDER_PREFIX + id] ? [id] : []);
  if (isHandedOver) Object.assign(marks.annotations, marksForUndo(id, own));
  if (users.length === 0) for (const other of left.keys()) Object.assign(marks.annotations, marksForUndo(other));
  const theirs = users.length > 0 || gone || whyProtected(gate, object) ? [] : [...left.values()];
  const undos = [...reason || isHandedOver ? [] : [own], ...theirs];
  undos.sort((a, b) => Number(b.resourceVersion) - Number(a.resourceVersion));
  let value = object.writable;
  const undone = undos.flatMap((undo) => {
    const earlier = withoutChange(entry.resource, undo, value);
    value = earlier.value;
    return earlier.fields;
  });
  const restore = value === object.writable ? void 0 : (0, import_json_merge_patch.generate)(withMaps(object.writable), withMaps(JSON.parse(JSON.stringify(value))));
  const patch = Object.keys(marks.annotations).length > 0 ? (0, import_json_merge_patch.merge)(restore ?? {}, { metadata: marks }) : restore;
  if (restore)
    return {
      is: "restore",
      patch,
      fields: undone,
      names: losesItsBackend(entry, gate.going) ? [] : namesGained(object, value)
    };
  const { fields } = withoutChange(entry.resource, own, object.writable);
  const why = reason ?? (isHandedOver ? { is: "held", by: users } : { is: "nothing-to-restore" });
  return fields.length > 0 ? { is: "keep", reason: why, fields, patch } : { is: "moot", patch };
}
function decideChange(gate, entry, object, gone) {
  const isThere = object?.uid === entry.uid && !object.metadata.deletionTimestamp;
  if (entry.is === "deleted")
    return isThere ? { is: "moot" } : { is: "deleted", isReplaced: object !== void 0 && object.uid !== entry.uid };
  if (!isThere) return { is: "moot" };
  if (entry.is === "written") return decideWritten(gate, entry, object, gone);
  const status = object.metadata.labels?.status;
  const pending = status?.startsWith("pending") ? status : void 0;
  return pending || entry.firstRevision > 1 ? { is: "release", pending } : { is: "moot" };
}

// src/report/outside/change-notes.ts
var warning = (message) => ({ level: "warning", message });
function changeNotes(all) {
  const left = all.filter(
    ({ isOwed, report: { outcome, fields } }) => isOwed && (outcome === "unread" || fields.some((field) => !field.outcome.endsWith("restored")))
  );
  const objects = namesText(
    left.map(({ report }) => nameOf(report)),
    5
  );
  const pending = all.filter(({ report }) => report.outcome === "pending");
  return [
    ...left.length > 0 ? [warning(`Not all that this job changed could be put back. The report has more on ${objects}.`)] : [],
    ...pending.map(({ report }) => warning(`${nameOf(report)}: ${report.reason} Run: ${fixText(report.fix ?? "")}`))
  ].map((note) => ({ ...note, repeatsObjects: true }));
}
var leftOutNotes = ({ limit, unread }) => [
  ...limit > 0 ? [
    warning(
      `This job changed ${count(limit, "more object")} than the 5,000, or 1 GiB, that are followed. Those changes are neither shown nor put back.`
    )
  ] : [],
  ...unread > 0 ? [
    warning(
      `This job wrote to ${count(unread, "object")} whose state before or after could not be read or saved. Those changes are neither shown nor put back.`
    )
  ] : []
];

// src/report/outside/change-report.ts
function textOf(part) {
  if (typeof part === "string") return /^[\w-]+$/.test(part) ? `.${part}` : `[${JSON.stringify(part)}]`;
  return typeof part === "number" ? `[${part}]` : `[name=${part.name}]`;
}
function shown(value, path) {
  const keys = path.flatMap((part) => typeof part === "object" ? part.name : typeof part === "string" ? part : []);
  const isNumberOrSwitch = typeof value === "boolean" || typeof value === "number" && !keys.some(isCredentialKey);
  const isPublic = /(^|\n)metadata\nlabels(\n|$)|^spec\ntaints(\n|$)|ontainers\n[^\n]+\nimage$/.test(keys.join("\n"));
  return value === void 0 || isNumberOrSwitch ? value : isPublic ? maskByKey(value, keys.some(isCredentialKey)) : MASK;
}
var causeOf = ({ code, message }) => code === "ABORT_ERR" ? "time ran out." : message;
var MOST_FIELDS = 20;
var pathText = (path) => path.map(textOf).join("").replace(/^\./, "");
function fieldReports(all, done) {
  const outcomeOf = ({ stays }) => stays === "unsafe" ? "left" : stays ?? done;
  const fields = all.filter(({ path }) => path.at(-1) !== LAST_APPLIED);
  const depth = fields.length > MOST_FIELDS ? fields.every(({ path }) => path[0] === "spec") ? 2 : 1 : Infinity;
  return [
    ...Map.groupBy(fields, (field) => `${outcomeOf(field)} ${pathText(field.path.slice(0, depth))}`).values()
  ].map((alike) => {
    const isSwap = alike[0]?.after === void 0 && alike.at(-1)?.before === void 0;
    const [latest, earliest] = isSwap ? [alike.at(-1), alike[0]] : [alike[0], alike.at(-1)];
    const { path } = latest;
    const outcome = outcomeOf(latest);
    if (depth < Infinity && alike.length > 1)
      return { path: pathText(path.slice(0, depth)), count: alike.length, outcome };
    return { path: pathText(path), before: shown(earliest.before, path), after: shown(latest.after, path), outcome };
  });
}
function whyChangeStays(reason) {
  switch (reason.is) {
    case "report":
      return "This job changed it.";
    case "cleanup":
      return "This job changed it. The change is kept along with its namespaces.";
    case "helm":
      return "This job changed it, and upgraded its Helm release. It is left for Helm to roll back.";
    case "nothing-to-restore":
      return "This job changed it, and that cannot be put back.";
    case "points-at-gone":
      return `This job changed it. Putting that back would point it at ${titleOfName(reason.at)}, which is gone.`;
    case "held":
      return `This job changed it. ${reasonText(reason)} The last job that uses it puts it back.`;
    default:
      return `This job changed it. ${reasonText(reason)}`;
  }
}
function releaseReport(entry, pending) {
  const { release, firstRevision, namespace, resource, isPruned, deployedRevision = firstRevision - 1 } = entry;
  const args = firstRevision > 1 ? ["rollback", release, String(deployedRevision)] : ["uninstall", release];
  const fix = { program: "helm", args: [...args, "--namespace", namespace] };
  const reason = [
    pending ? `This job left the Helm release ${pending}. Helm will refuse to install or upgrade it until that is mended.` : `This job upgraded the Helm release from revision ${deployedRevision}.`,
    isPruned && `Helm has dropped revision ${deployedRevision} from its history, so it cannot be rolled back to that.`,
    !isPruned && resource === "configmaps" && "Its history is in ConfigMaps, so set HELM_DRIVER=configmap first."
  ];
  return {
    object: `helm-release/${release}`,
    namespace,
    outcome: pending ? "pending" : "upgraded",
    reason: reason.filter(Boolean).join(" "),
    fix: isPruned ? { ...fix, args: ["history", release, "--namespace", namespace] } : fix
  };
}
function describe(entry, conclusion) {
  switch (conclusion.is) {
    case "release":
      return { ...releaseReport(entry, conclusion.pending), fields: [] };
    case "deleted": {
      const again = conclusion.isReplaced ? "Another of that name has taken its place." : "It is not created again.";
      return { outcome: "deleted", reason: `It was there before, and this job deleted it. ${again}`, fields: [] };
    }
    case "unread": {
      const isShown = entry.is === "written" && entry.resource !== "secrets";
      const fields = isShown ? revert({ before: entry.before, after: entry.after, now: entry.after }).fields : [];
      const reason = `This job changed it, and it could not be read again: ${causeOf(conclusion.failure)}`;
      return {
        outcome: "unread",
        reason,
        fields: fieldReports(
          fields.map((field) => ({ ...field, stays: void 0 })),
          "left"
        )
      };
    }
    case "keep":
      return {
        outcome: "changed",
        reason: whyChangeStays(conclusion.reason),
        ...conclusion.reason.is === "report" && conclusion.fields.some(({ stays }) => !stays) && { restorable: true },
        fields: fieldReports(conclusion.fields, "left")
      };
    case "unrestored": {
      const reason = `This job changed it, and that could not be put back: ${causeOf(conclusion.failure)}`;
      return { outcome: "changed", reason, fields: fieldReports(conclusion.fields, "left") };
    }
    case "foreseen":
      return {
        outcome: "changed",
        reason: "This job's changes to it would be undone.",
        fields: fieldReports(conclusion.fields, "would-be-restored")
      };
    case "relapsed":
      return {
        outcome: "changed",
        reason: "This job changed it. That was undone, but the server or a controller wrote the job's values again.",
        fields: fieldReports(conclusion.fields, "left")
      };
    case "restored": {
      const fields = fieldReports(conclusion.fields, "restored");
      return fields.every(({ outcome }) => outcome === "restored") ? { outcome: "restored", reason: "This job's changes to it were undone.", fields } : { outcome: "changed", reason: "Only some of this job's changes to it were undone.", fields };
    }
  }
}
function changeReport(entry, conclusion) {
  if (conclusion.is === "moot") return [];
  const { resource, namespace, name, is } = entry;
  const report = { object: `${resource}/${name}`, ...namespace && { namespace }, ...describe(entry, conclusion) };
  return is === "written" && conclusion.is !== "unread" && report.fields.length === 0 ? [] : [report];
}

// src/changes/settle-changes.ts
var AT_ONCE = 16;
var [REFUSED_TRIES, CONFLICT_TRIES, TRY_AGAIN_MS] = [4, 20, 50];
async function findGone({ api, signal }, entry, names, deleted) {
  for (const key of names) {
    const [, resource = "", namespace = "", name = ""] = /^(\S+) (.*?)\/(.*)/.exec(key) ?? [];
    const isCertain = isBuiltInGroup(groupOf(entry.resource)) && isNamedByWord(resource);
    const named = isCertain ? { resource, version: "v1", namespace, name } : deleted.find((other) => other.name === name && other.namespace === namespace);
    const read = named && await api.request({ method: "GET", path: pathOfId(named), accept: METADATA, signal });
    if (named && read?.ok === false && !isDenied(read.failure)) return named;
  }
  return void 0;
}
async function settle(settling, gate, entry, ref, deleted) {
  const { api, job, signal } = settling;
  let tried;
  for (let tries = 1; ; tries++) {
    const read = await readDocument(api, ref, entry.is === "written" && entry.resource !== "secrets", signal);
    const earlier = tried?.decision.is === "restore" && (!tried.failure || tried.failure.unsure) ? tried.decision.fields : void 0;
    if (!read.ok)
      return earlier && !tried?.failure ? { is: "restored", fields: earlier } : { is: "unread", failure: read.failure };
    let decision = decideChange(gate, entry, read.value);
    const gone = decision.is === "restore" && await findGone(settling, entry, decision.names, deleted);
    if (gone) decision = decideChange(gate, entry, read.value, gone);
    if (earlier && decision.is !== "restore") return { is: "restored", fields: earlier };
    if (earlier && !tried?.failure) return { is: "relapsed", fields: earlier };
    const { patch } = decision;
    const isWriting = patch && !job.settings.dryRun && (decision.is === "restore" || !settling.isEarly);
    const written = isWriting ? await patchObject(api, ref, patch, { resourceVersion: read.value?.resourceVersion, signal }) : void 0;
    const failure = written?.ok === false ? written.failure : void 0;
    const isOver = failure && (signal.aborted || tries >= (failure.status === 409 ? CONFLICT_TRIES : REFUSED_TRIES));
    if (decision.is !== "restore" && !failure) return decision;
    if (isOver && failure)
      return "fields" in decision ? { is: "unrestored", fields: decision.fields, failure } : decision;
    if (!written && decision.is === "restore") return { is: "foreseen", fields: decision.fields };
    tried = { decision, failure };
    if (failure) await pause(TRY_AGAIN_MS * (tries - 1), signal);
  }
}
var isUnfinished = (conclusion) => conclusion.is === "unread" || conclusion.is === "unrestored" || conclusion.is === "keep" && conclusion.reason.is === "unreadable-policy";
function heldOnly(job, written) {
  const { changing, outcomes } = readJournal(job);
  return [...changing.values()].filter(({ uid }) => !written.has(uid) && !outcomes?.has(uid)).map((object) => ({ read: () => ({ ...object, is: "written", before: {}, after: {} }), settle() {
  } }));
}
async function settleChanges(settling) {
  const { api, job, own, isEarly, signal } = settling;
  const [upgraded, written, deleted] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set(), []];
  const gate = { ...settling.gate, upgraded, now: api.serverNow() };
  const leftOut = readLeftOut(job.directory);
  const stored = listChanges(job.directory).filter(({ read }) => {
    const entry = read();
    if (!entry) leftOut.unread++;
    else if (entry.is === "release") upgraded.add(`${entry.namespace}/${entry.release}`);
    else if (entry.is === "deleted") deleted.push(entry);
    else written.add(entry.uid);
    return entry && !own.has(entry.resource === NAMESPACES.name ? entry.name : entry.namespace) && (!isEarly || isUrgent(entry, gate));
  });
  const kinds = gate.protections.keepObjects.length > 0 && stored.length > 0 ? await discover(api, signal) : void 0;
  if (kinds?.ok === false) gate.policyFault ??= kinds.failure.message;
  const isFinal = !gate.kept && !job.settings.dryRun;
  const settled = [];
  const all = await pLimit(AT_ONCE).map(isEarly ? stored : [...stored, ...heldOnly(job, written)], async (change) => {
    const entry = change.read();
    if (!entry) return [];
    const resource = resourcesOf(kinds).find(({ name: name2 }) => name2 === entry.resource) ?? resourceNamed(entry.resource);
    const { version, namespace, name, uid } = entry;
    const conclusion = await settle(settling, gate, entry, { resource, version, namespace, name, uid }, deleted);
    const isDone = isEarly ? conclusion.is === "restored" : isFinal && !isUnfinished(conclusion);
    if (isDone) change.settle();
    if (isDone && !isEarly && readJournal(job).changing.has(uid)) settled.push(uid);
    const isOwed = isOwedBack(gate, conclusion);
    return isEarly && !isDone ? [] : changeReport(entry, conclusion).map((report) => ({ report, isOwed }));
  });
  const told = all.flat().sort((a, b) => byImportance(a.report, b.report));
  if (isFinal && !isEarly) settleLeftOut(job.directory);
  return {
    changes: told.map(({ report }) => report),
    notes: isEarly ? [] : [...changeNotes(told), ...leftOutNotes(leftOut)],
    settled
  };
}
var isOwedBack = ({ marker, kept }, conclusion) => marker.settings.changes === "restore" && !kept && (conclusion.is !== "keep" || ["nothing-to-restore", "points-at-gone"].includes(conclusion.reason.is));
export {
  settleChanges
};
