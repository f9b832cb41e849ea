import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { mkdirSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
import {
  discoverKinds,
  searchObjects
} from "./shared-cluster-resources-search.mjs";
import {
  sightOf
} from "./shared-evidence-job-sight.mjs";
import {
  diagnosticsSection
} from "./shared-report-sections-diagnostics-section.mjs";
import {
  headline,
  overallTone,
  overview,
  runningPods,
  timeSpent,
  worstFirst
} from "./shared-report-sections-overview.mjs";
import {
  NOTHING_DONE,
  POLICY_DENIED,
  inventoryOf,
  mergeBundles,
  mergeTeardowns,
  notesOnProtected,
  readClusterPolicy,
  withNotes
} from "./shared-session-turn.mjs";
import {
  masked
} from "./shared-report-mask.mjs";
import {
  MOST_ERRORS_SHOWN
} from "./shared-diagnostics-log-errors.mjs";
import {
  runOf
} from "./shared-diagnostics-rank.mjs";
import {
  SHORTEST_ROUND_MS,
  WRITING_MARKS_MS,
  engineDeadline,
  signalUntil,
  startDeadline,
  untilTimeout,
  whileLooking
} from "./shared-session-time-budget.mjs";
import {
  resultsOf
} from "./shared-engine-result.mjs";
import {
  asFlag,
  fixText,
  lineText,
  mergeFixes,
  nameOf,
  namesOfJob,
  patchObject,
  reasonText,
  select,
  simplyWent,
  subjectsOf,
  titleOfName,
  withKept
} from "./shared-report-fixes-merge-fixes.mjs";
import {
  ROOMY,
  count,
  firstOf,
  inTurn,
  leftOut,
  list,
  names,
  namesText,
  paragraph,
  secondsOf
} from "./shared-report-render-document.mjs";
import {
  UNPRINTABLE,
  clip,
  plain,
  plainLines,
  printable
} from "./shared-report-render-plain.mjs";
import {
  emptyReport,
  isCommand,
  isInput,
  linesOf,
  objectWarning,
  untouched,
  warning
} from "./shared-report-model.mjs";
import {
  isOnThisMachine
} from "./shared-cluster-local-cluster.mjs";
import {
  readSelf
} from "./shared-cluster-resources-kinds-access.mjs";
import {
  abandonedMarks,
  claimFrom,
  createMarkWriter,
  idOfNamespace,
  idOfObject,
  removeCopiedMarks,
  require_json_merge_patch,
  revert,
  takeOverAbandoned
} from "./shared-inventory-changes-revert.mjs";
import {
  holdsIn,
  markerOf,
  remainingOf
} from "./shared-recorder-control-ask.mjs";
import {
  appendEntry,
  readJournal
} from "./shared-store-journal.mjs";
import {
  hasChanges,
  listChanges,
  readLeftOut,
  settleLeftOut
} from "./shared-inventory-changes-entry.mjs";
import {
  FOLLOWED_ANNOTATION,
  HANDED_OVER_LABEL,
  accountOf,
  isAbandoned,
  isEarlierAttempt,
  isHeldForPreview,
  isSameRepository,
  isSameRun,
  linkReader,
  marksForUndo,
  marksWithoutHolders,
  originOf,
  readHold,
  undosIn
} from "./shared-inventory-needs-taken-along.mjs";
import {
  OWNER_LABEL,
  faultInMarks,
  hasCopiedMarks,
  isNamedByWord,
  isProtected,
  jobKey,
  jobOf,
  marksFor,
  marksForDeploy,
  marksForFollower,
  originIn,
  previewKey,
  protectedBy,
  readMarks,
  readObjectOwnership,
  readOwnership,
  standingReason,
  whyNamespaceIsProtected,
  whyObjectIsProtected,
  whyUnreadable,
  withoutOwner
} from "./shared-inventory-filters-protected.mjs";
import {
  pause
} from "./shared-clock-pause.mjs";
import {
  DEFAULT_SETTINGS,
  SCOPES,
  mergeProtections
} from "./shared-settings-settings.mjs";
import {
  isTransient
} from "./shared-cluster-client-retry.mjs";
import {
  createNamespace,
  listNamespaces,
  readNamespace,
  readNamespaces,
  reduceNamespace
} from "./shared-cluster-resources-namespaces.mjs";
import {
  pLimit
} from "./shared-p-limit.mjs";
import {
  UsageError,
  describeFault
} from "./shared-cluster-client-answer.mjs";
import {
  NO_HISTORY
} from "./shared-diagnostics-history.mjs";
import {
  redact,
  redactSentence
} from "./shared-masking-vendor-tokens.mjs";
import {
  TIMESTAMP_RESOLUTION_MS,
  walk
} from "./shared-finalizers-timing.mjs";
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
  MARK_PREFIX,
  METADATA,
  NAMESPACES,
  builtIn,
  discover,
  groupOf,
  holdersOf,
  isBuiltInGroup,
  keyOfName,
  matchesAnyGlob,
  nameKeyOf,
  parseTime,
  pathOfId,
  readDocument,
  reduceMetadata,
  resourceNamed,
  resourcesOf,
  valueAt
} from "./shared-cluster-resources-metadata.mjs";
import {
  isDenied
} from "./shared-cluster-client-api.mjs";
import {
  __toESM
} from "./shared-runtime.mjs";

// src/session/close-bundle.ts

// src/report/fixes/map-fixes.ts
function mapFixes(report, change) {
  const own = (one) => one.fix ? { ...one, fix: change(one.fix) } : one;
  const all = (one) => ({
    ...own(one),
    blockers: one.blockers.map(own)
  });
  return {
    ...report,
    namespaces: report.namespaces.map((namespace) => ({
      ...all(namespace),
      ...namespace.hints && { hints: namespace.hints.map(own) }
    })),
    objects: report.objects?.map(all),
    changes: report.changes?.map(own)
  };
}

// src/report/render/json.ts
var UNPRINTABLE_IN_LINE = new RegExp(`(?!\\n)${UNPRINTABLE.source}`, "gu");
var renderJson = (report) => printableJson(mapFixes(report, fixText));
var renderListingJson = (listing) => printableJson(listing);
function printableJson(value) {
  return JSON.stringify(value, null, 2).replace(UNPRINTABLE_IN_LINE, unicodeEscape).replaceAll("##[", `##${unicodeEscape("[")}`);
}
function unicodeEscape(character) {
  return character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

// src/report/sections/fix-blocks.ts
function fixBlocks(fix, example, limits) {
  const lines = linesOf(fix);
  const commands = printable(lines.filter((line) => !isInput(line)).map(lineText));
  const inputs = printable(lines.filter(isInput).map(limits.forTerminal ? asFlag : lineText));
  if ([...commands, ...inputs].join("\n").length > limits.characters * 2) {
    return [paragraph(["The fix is too long to show here. The JSON report has it."])];
  }
  const isLook = (line) => example !== void 0 && line.includes(example) && / (describe|get) /.test(line);
  const blocks = [];
  if (commands.length > 0) {
    const label = [commands.every(isLook) ? "To look at the first of them:" : "In a terminal:"];
    blocks.push({ kind: "code", label, language: "sh", lines: commands });
  }
  if (inputs.length > 0 && limits.forTerminal) {
    blocks.push({ kind: "code", label: ["As a flag:"], language: "sh", lines: inputs });
  } else if (inputs.length > 0) {
    const label = ["In the kube-teardown step's ", { name: "with:" }, " block:"];
    blocks.push({ kind: "code", label, language: "yaml", lines: inputs });
  }
  return blocks;
}

// src/report/sections/cause-section.ts
var MOST_IN_LINE = 8;
var HEADINGS = {
  blocked: { tone: "bad", words: "What blocks " },
  unconfirmed: { tone: "warning", words: "What may still hold " },
  left: { tone: "warning", words: "What still holds " },
  foreseen: { tone: "warning", words: "What would hold up " },
  repaired: { tone: "warning", words: "What held up " },
  noted: { tone: "neutral", words: "Found in " }
};
var BLAME = {
  job: "Possibly. The cause lies in this job's own tests or in what they deployed.",
  cluster: "No. The cause lies in the cluster, outside this job.",
  unclear: ""
};
function causeTitle({ standing, subjects }) {
  return [HEADINGS[standing].words, ...names(subjects, 3)];
}
function causeSection(cause, limits, dryRun) {
  const { lead, held, said, done, standing } = cause;
  const spansNamespaces = held.some(({ namespace }) => namespace !== held[0]?.namespace);
  const evidence = printable(
    lead.evidence.split("\n").filter((line) => !lead.said?.some((text) => line.endsWith(text)))
  );
  const where = ({ namespace, object }) => spansNamespaces && namespace && object !== `namespaces/${namespace}` ? [{ name: object }, " in ", { name: namespace }] : [{ name: object }];
  const labelled = (label, text) => text ? [paragraph([text], label)] : [];
  const deeds = done.slice(0, 3).join(" ") + (done.length > 3 ? ` And ${count(done.length - 3, "more step")}.` : "");
  const inLine = held.flatMap((one, index) => index > 0 ? [", ", ...where(one)] : where(one));
  const isInLine = limits.forTerminal && held.length <= MOST_IN_LINE;
  const opening = [
    { kind: "heading", level: 2, tone: HEADINGS[standing].tone, text: causeTitle(cause) },
    paragraph([lead.summary])
  ];
  if (limits.isBrief && dryRun && (standing === "noted" || standing === "foreseen" && deeds))
    return [...opening, ...labelled("What would be done", deeds)];
  const told = [
    ...opening,
    ...list(
      lead.cause === "finalizer" ? "What the object says" : "The answer",
      said,
      limits.items,
      (one) => held.length > 1 ? [...where(one), `: ${one.text}`] : [one.text]
    ),
    ...labelled(dryRun ? "What would be done" : "What was done", deeds),
    ...labelled("Is this change to blame?", standing === "noted" || limits.forTerminal ? "" : BLAME[lead.blame]),
    ...labelled(standing === "repaired" ? "To prevent it" : "What to do", lead.advice),
    ...fixBlocks(lead.fix, held.length > 1 ? lead.object : void 0, limits)
  ];
  if (limits.isBrief && standing !== "repaired" && held.every(({ namespace }) => namespace)) return told;
  return [
    ...told,
    {
      kind: "fold",
      title: `Evidence, and the ${held.length === 1 ? "object" : count(held.length, "object")} concerned`,
      blocks: [
        ...list(held.length > 1 ? "Evidence, for the first" : "Evidence", evidence, limits.items, (line) => [line]),
        ...isInLine ? [paragraph(inLine, "Objects")] : list("Objects", held, limits.items, where)
      ]
    }
  ];
}

// src/report/sections/change-section.ts
var LONGEST_VALUE = 120;
var valuePhrase = (value) => ({ name: clip(plain(JSON.stringify(value)), LONGEST_VALUE) });
var REMARKS = {
  overwritten: " Somebody else has written it since, so it stays.",
  secret: " was changed. The values of a Secret are never stored, so they cannot be put back."
};
function fieldPhrase(field, change, hasValues) {
  const { path, before, after, outcome, count: number } = field;
  if (outcome === "secret") return [{ name: path }, REMARKS.secret ?? ""];
  const remark = REMARKS[outcome] ?? (outcome === "restored" && change.outcome !== "restored" ? " It was put back." : "");
  if (number) return [`${count(number, "field")} below `, { name: path }, ` were changed.${remark}`];
  const verb = before === void 0 ? "added" : after === void 0 ? "removed" : "changed";
  if (!hasValues || [before, after].includes(MASK)) return [{ name: path }, ` was ${verb}.${remark}`];
  if (before === void 0) return [{ name: path }, " was added, as ", valuePhrase(after), `.${remark}`];
  if (after === void 0) return [{ name: path }, " was removed. It had been ", valuePhrase(before), `.${remark}`];
  return [{ name: path }, " went from ", valuePhrase(before), " to ", valuePhrase(after), `.${remark}`];
}
function linesOn(change, hasRoom, { items, logs }) {
  const [only, another] = change.fields;
  const head = [{ name: nameOf(change) }, `: ${change.reason}`];
  const tell = (field) => fieldPhrase(field, change, logs);
  if (only && !another) return [paragraph([...head, " ", ...tell(only)])];
  return [paragraph(head), ...list("What the job did", hasRoom ? change.fields : [], items, tell)];
}
var isUndone = ({ fields }) => fields.length > 0 && fields.every(({ outcome }) => outcome === "restored");
function changeSection({ changes = [] }, limits) {
  if (changes.length === 0) return [];
  const sorted = changes.toSorted((a, b) => Number(isUndone(a)) - Number(isUndone(b)));
  const canRestore = changes.some(({ restorable }) => restorable);
  const setting = limits.forTerminal ? "--changes restore" : "changes: restore";
  return [
    { kind: "heading", level: 2, tone: "neutral", text: ["Changes to what was there before"] },
    ...firstOf(sorted, limits.namespaces, "changed object", (change, index) => [
      ...linesOn(change, index < limits.causes, limits),
      ...fixBlocks(linesOf(change.fix), void 0, limits)
    ]),
    ...canRestore ? [paragraph(["With ", { name: setting }, ", such fields are put back after the teardown."])] : []
  ];
}

// src/report/sections/action-blocks.ts
var MOST_RECEIPTS = 5;
function actionBlocks(actions, limits, dryRun) {
  const steps = limits.forTerminal && !dryRun ? [] : [...Map.groupBy(actions, ({ detail }) => detail)];
  return [
    ...list(dryRun ? "Plan" : "Steps taken", steps, limits.items, ([detail, group]) => [
      `${detail} (`,
      ...names([...new Set(group.map(({ object }) => object))], 3),
      ")"
    ]),
    ...manifests(actions, limits),
    ...receipts(actions, limits)
  ];
}
function manifests(actions, limits) {
  const removed = actions.filter(({ manifest }) => manifest && !limits.forTerminal);
  return firstOf(removed, limits.items, "manifest", ({ object, manifest = "" }) => {
    const label = ["Removed from ", { name: object }];
    return manifest.length > limits.characters * 4 ? [paragraph([...label, ": too long to show here. The JSON report has it."])] : [{ kind: "code", label: [...label, ":"], language: "json", lines: plainLines(manifest) }];
  });
}
function receipts(actions, limits) {
  const kept = actions.flatMap(
    ({ object, receipt }) => receipt && (receipt.spec || receipt.status) ? [{ object, ...receipt }] : []
  );
  return firstOf(kept, Math.min(limits.items, MOST_RECEIPTS), "receipt", ({ object, ids, addresses, spec, status }) => {
    const leads = [...ids, ...addresses];
    const label = ["Last spec and status of ", { name: object }];
    if (leads.length > 0) label.push(", which names ", ...names(leads, 5));
    if (!limits.logs || limits.forTerminal) return leads.length > 0 ? [paragraph([...label, "."])] : [];
    const lines = plainLines(JSON.stringify({ spec, status })).map((line) => clip(line, limits.characters));
    return [{ kind: "code", label: [...label, ":"], language: "json", lines }];
  });
}

// src/report/sections/namespace-section.ts
function hasDetails(namespace, dryRun) {
  if (namespace.outcome === "blocked") return true;
  if (simplyWent(namespace) && !dryRun) return false;
  const { actions, remaining, conditions, events, logs } = namespace;
  return [actions, remaining, conditions, events, logs].some((items) => items?.length);
}
function namespaceSection(namespace, limits, dryRun) {
  const { name, outcome, actions, blockers, diagnostics = [] } = namespace;
  const told = [
    ...blockers.flatMap(({ said = [] }) => said),
    ...limits.logs ? diagnostics.map(({ summary }) => summary) : []
  ];
  const events = (namespace.events ?? []).filter(
    ({ message }) => !message || !told.some((text) => text.includes(message))
  );
  const blocks = [
    ...state(namespace, limits),
    ...actionBlocks(actions, limits, dryRun),
    ...list("Warning events", events, limits.items, ({ object, reason, message, count: times }) => [
      { name: object },
      ` ${reason}${times > 1 ? ` (${times} times)` : ""}: ${message}`
    ]),
    ...limits.logs ? logTails(namespace, limits) : []
  ];
  const title = outcome === "blocked" ? "What remains in" : dryRun ? "The plan for" : "What happened in";
  return blocks.length > 0 ? [{ kind: "fold", title, name, blocks }] : [];
}
function state({ outcome, phase, remaining = [], conditions = [] }, limits) {
  const holders = remaining.filter(({ finalizers, deleting }) => deleting || finalizers.length > 0);
  const held = remaining.filter(({ finalizers }) => finalizers.length > 0);
  const isUnexplained = phase === "Terminating" && holders.length === 0;
  const objects = isUnexplained ? remaining : [.../* @__PURE__ */ new Set([...held, ...holders])];
  const others = outcome === "blocked" ? remaining.length - objects.length : 0;
  const unlisted = `Not listed: ${count(others, "object")} that ${others === 1 ? "holds" : "hold"} nothing up.`;
  const raised = conditions.filter(({ status }) => status !== "False");
  return [
    ...phase ? [paragraph([phase], "Phase")] : [],
    ...list("Remaining objects", objects, limits.items, ({ object, finalizers, deleting }) => {
      const held2 = finalizers.length > 0 ? [deleting ? ", held by " : ", finalizers: ", ...names(finalizers, 5)] : [", no finalizers"];
      return [{ name: object }, deleting ? ": being deleted" : ": its deletion has not begun", ...held2];
    }),
    ...others > 0 ? [paragraph([unlisted])] : [],
    ...list("Conditions", raised, Math.max(limits.items, 5), ({ type, status, reason, message }) => [
      { name: type },
      ` is ${status}${message || reason ? `: ${message || reason}` : ""}`
    ])
  ];
}
function logTails({ name, logs: all = [], diagnostics = [] }, limits) {
  const logs = all.filter(({ pod }) => !diagnostics.some((one) => one.lines && pod === `${name}/${one.pod}`));
  return firstOf(logs, limits.items, "log", ({ pod, container, lines }) => {
    const label = ["Last lines logged by ", { name: plain(`${pod} (${container})`) }, ":"];
    const tail = plainLines(lines.join("\n")).slice(-limits.items);
    return [{ kind: "code", label, language: "text", lines: tail.map((line) => clip(line, limits.characters)) }];
  });
}

// src/report/outside/object-names.ts
var KINDS = {
  customresourcedefinitions: "CRDs",
  clusterroles: "ClusterRoles",
  clusterrolebindings: "ClusterRoleBindings",
  rolebindings: "RoleBindings",
  validatingwebhookconfigurations: "validating webhook configurations",
  mutatingwebhookconfigurations: "mutating webhook configurations",
  apiservices: "APIServices",
  configmaps: "ConfigMaps",
  serviceaccounts: "ServiceAccounts",
  persistentvolumes: "PersistentVolumes",
  persistentvolumeclaims: "PersistentVolumeClaims",
  priorityclasses: "PriorityClasses",
  storageclasses: "StorageClasses",
  ingressclasses: "IngressClasses"
};
function namesByKind(objects, limit) {
  return [...Map.groupBy(objects, ({ object }) => object.split("/", 1)[0] ?? "")].map(([resource, alike]) => {
    const all = alike.map(nameOf);
    if (alike.length === 1) return names(all, 1);
    const plural = resource.split(".", 1)[0] ?? "";
    const kind = Object.hasOwn(KINDS, plural) && KINDS[plural] || resource;
    const number = count(alike.length, "").replace(/s$/, "");
    const bare = all.map((name) => name.slice(resource.length + 1));
    return [`${number}${kind} (`, ...names(bare, limit), ")"];
  });
}
function objectNames(objects, limit) {
  const kinds = namesByKind(objects, limit);
  const shown2 = kinds.slice(0, limit);
  if (kinds.length > limit) shown2.push([count(kinds.length - limit, "more kind")]);
  return inTurn(shown2);
}

// src/report/sections/way-out-section.ts
var END_IT = "To end it now:";
var ONCE_CLEARED = "Once the cause is cleared, delete what is left:";
var blockedIn = ({ namespaces, objects = [], dryRun }) => [...namespaces, ...objects.filter(({ costs }) => costs)].filter(
  ({ outcome, fix, costs }) => outcome === "blocked" && fix && (costs || !dryRun)
);
function wayOutSection(report, limits) {
  const blocked = blockedIn(report);
  const lines = mergeFixes(blocked.map(({ fix }) => fix)).map((line) => plain(lineText(line)));
  if (lines.length === 0) return [];
  if (blocked.length > limits.namespaces || lines.join("\n").length > limits.characters * 4)
    return [paragraph(["The commands that end this are too long to show here. The JSON report has them."])];
  const costs = costList(blocked, limits);
  return [...costs, { kind: "code", label: [costs.length > 0 ? END_IT : ONCE_CLEARED], language: "sh", lines }];
}
var costList = (subjects, limits) => list("Before you end it", [...new Set(subjects.flatMap(({ costs = [] }) => costs))], limits.items, (cost) => [cost]);
function withoutOurDelete(cause, report) {
  const told = new Set(blockedIn(report).map((subject) => "name" in subject ? subject.name : nameOf(subject)));
  if (!cause.subjects.every((name) => told.has(name))) return cause;
  const fix = linesOf(cause.lead.fix).filter((line) => !lineText(line).startsWith("kube-teardown delete"));
  return { ...cause, lead: { ...cause.lead, fix } };
}

// src/report/sections/object-sections.ts
var MOST_ALIKE = 5;
var REMOVE_YOURSELF = "If you know that nobody does, you can remove what is left yourself.";
var STAYING = [
  { outcome: "blocked", label: "Blocked", inDryRun: "Blocked" },
  { outcome: "left", label: "Left", inDryRun: "Would be left" },
  { outcome: "skipped", label: "Not touched", inDryRun: "Would be blocked" },
  { outcome: "kept", label: "Kept", inDryRun: "Would be kept" }
];
var goes = ({ outcome, prediction }, dryRun) => outcome === "deleted" || outcome === "repaired" || dryRun && outcome === "skipped" && prediction !== "blocked";
var isOutOfScope = ({ outcome, outOfScope: outOfScope2 }) => outcome === "kept" && outOfScope2 === true;
var byReason = (objects) => [
  ...Map.groupBy(objects, ({ reason }) => reason)
];
var because = (alike, reason) => `. ${alike.length > 1 ? "For each of them: " : ""}${reason}`;
function objectsThatStay({ objects: all = [], dryRun }, limits) {
  const objects = all.filter(({ onOwnCluster }) => !onOwnCluster);
  const staying = objects.filter((one) => !goes(one, dryRun) && !isOutOfScope(one));
  const groups = STAYING.flatMap(
    ({ outcome, label, inDryRun }) => byReason(staying.filter((one) => one.outcome === outcome)).map(([reason, alike]) => ({
      label: dryRun ? inDryRun : label,
      reason,
      alike
    }))
  );
  const most = Math.min(limits.items, MOST_ALIKE);
  return [
    ...firstOf(groups, limits.causes, "reason", ({ label, reason, alike }) => [
      paragraph([...objectNames(alike, most), because(alike, reason)], label),
      ...commandsFor(alike.slice(0, limits.items), limits)
    ]),
    ...outOfScope(objects.filter(isOutOfScope), limits)
  ];
}
function commandsFor(objects, limits) {
  const untold = objects.filter(
    ({ outcome, costs, blockers }) => !costs || outcome !== "blocked" && blockers.length > 0
  );
  return [...costList(untold, limits), ...fixBlocks(ownFixes(untold), void 0, limits)];
}
function ownFixes(objects) {
  const fixes = objects.flatMap(
    ({ fix, blockers }) => fix && !blockers.some((one) => fixText(one.fix) === fixText(fix)) ? [fix] : []
  );
  return mergeFixes(fixes);
}
function outOfScope(objects, limits) {
  if (objects.length === 0) return [];
  const setting = limits.forTerminal ? "--scope created" : "scope: created";
  const kinds = namesByKind(objects, Math.min(limits.items, MOST_ALIKE));
  const which = objects.length === 1 ? "it would go too, unless somebody else uses it" : "those that nobody else uses would go too";
  return [
    ...list("Created by the job, and left in place", kinds, limits.items, (phrase) => phrase),
    paragraph(["With ", { name: setting }, `, ${which}. ${REMOVE_YOURSELF}`]),
    ...fixBlocks(ownFixes(objects), void 0, limits)
  ];
}
function objectsThatGo({ objects = [], dryRun }, limits) {
  const going = objects.filter((one) => goes(one, dryRun));
  const label = `${dryRun ? "Would be removed" : "Removed"} outside the namespaces`;
  const removed = list(label, byReason(going), limits.items, ([reason, alike]) => [
    ...objectNames(alike, limits.items),
    because(alike, reason)
  ]);
  const actions = objects.filter(({ outcome }) => outcome !== "deleted").flatMap(
    (one) => one.actions.map((action) => action.object === one.object ? { ...action, object: nameOf(one) } : action)
  ).filter(({ kind, manifest }) => kind !== "delete-object" || manifest);
  const steps = actionBlocks(actions, limits, dryRun);
  const merelyNew = objects.filter(({ onOwnCluster }) => onOwnCluster);
  const kinds = namesByKind(merelyNew, Math.min(limits.items, MOST_ALIKE));
  const leftLabel = "Left on the job's own cluster";
  const folds = [
    { title: `${label}: ${count(going.length, "object")}`, blocks: removed },
    { title: `${dryRun ? "The plan" : "What happened"} outside the namespaces`, blocks: steps },
    {
      title: `${leftLabel}: ${count(merelyNew.length, "new object")}`,
      blocks: list(leftLabel, kinds, limits.items, (phrase) => phrase)
    }
  ];
  return folds.filter(({ blocks }) => blocks.length > 0).map((fold) => ({ kind: "fold", ...fold }));
}

// src/report/sections/picture.ts
var MOST_NODES = 15;
var MOST_NAMES = 3;
function isDrawn({ subject: { outcome, wasRepaired }, blocker: { cleared, cause } }) {
  if (cause === "stranded") return false;
  return outcome === "blocked" || cleared && (outcome === "repaired" || wasRepaired === true);
}
var distinct = (texts) => [...new Set(texts)];
var some = (texts) => texts.length > MOST_NAMES ? [...texts.slice(0, MOST_NAMES - 1), `and ${texts.length - MOST_NAMES + 1} more`] : texts;
var counted = (number, noun) => number === 1 ? noun.charAt(0).toUpperCase() + noun.slice(1) : count(number, noun);
function subjectLink(subjects) {
  const names2 = subjects.map(({ name }) => name);
  const isBlocked = subjects.some(({ outcome }) => outcome === "blocked");
  const noun = subjects.every(isNamespace) ? "namespace" : "object";
  return {
    key: `subjects ${names2}`,
    title: `${counted(names2.length, noun)}, ${isBlocked ? "blocked" : "repaired"}`,
    lines: some(names2),
    tone: isBlocked ? "bad" : "warning"
  };
}
var isNamespace = ({ name, namespace }) => name === namespace;
function objectLinks(holds) {
  const inside = holds.filter(
    ({ subject, blocker }) => isNamespace(subject) && !/^(?:namespaces|apiservices[\w.]*)\//.test(blocker.object)
  );
  const objects = new Map(inside.map(({ subject, blocker }) => [`${subject.name} ${blocker.object}`, blocker.object]));
  if (objects.size === 0) return [];
  const names2 = distinct([...objects.values()]);
  const lines = names2.length <= MOST_NAMES ? names2 : some(distinct(names2.map((name) => name.split("/")[0])));
  return [{ key: `objects ${[...objects.keys()]}`, title: counted(objects.size, "object"), lines, tone: "neutral" }];
}
function chainOf(holds, key) {
  const { waitsFor, cleared, cause } = holds[0].blocker;
  const finalizers = distinct(holds.flatMap(({ blocker }) => blocker.finalizer ?? []));
  const tone = cleared ? "warning" : "bad";
  const title = `${counted(finalizers.length, "finalizer")}${cleared ? ", removed" : ""}`;
  const end = { title: waitsFor?.state ?? cause, lines: waitsFor?.what ? [waitsFor.what] : [] };
  return [
    subjectLink([...new Set(holds.map(({ subject }) => subject))]),
    ...objectLinks(holds),
    ...finalizers.length > 0 ? [{ key, title, lines: some(finalizers), tone: "neutral" }] : [],
    { ...end, key: JSON.stringify(end), tone }
  ];
}
var likenessOf = ({ subject, blocker: { cleared, cause, waitsFor } }) => JSON.stringify([isNamespace(subject), subject.outcome === "blocked", cleared, cause, waitsFor]);
function pictureSection(report) {
  const holds = subjectsOf(report).flatMap((subject) => subject.blockers.map((blocker) => ({ subject, blocker }))).filter(isDrawn).sort((a, b) => Number(a.blocker.cleared) - Number(b.blocker.cleared));
  const groups = [...Map.groupBy(holds, likenessOf)];
  const picture = { nodes: [], edges: [] };
  const ids = /* @__PURE__ */ new Map();
  let drawn = 0;
  for (const [likeness, alike] of groups) {
    const chain = chainOf(alike, likeness);
    const added = chain.filter(({ key }) => !ids.has(key));
    if (ids.size + added.length > MOST_NODES) break;
    for (const { key, ...node } of added) ids.set(key, picture.nodes.push(node) - 1);
    const path = chain.map(({ key }) => ids.get(key));
    for (const [index, to] of path.slice(1).entries()) {
      const from = path[index];
      if (!picture.edges.some((edge) => edge[0] === from && edge[1] === to)) picture.edges.push([from, to]);
    }
    drawn++;
  }
  if (drawn === 0) return [];
  const rest = groups.length - drawn;
  return [
    { kind: "picture", ...picture },
    ...rest > 0 ? [paragraph([`The picture leaves out ${count(rest, "more cause")}.`])] : []
  ];
}

// src/report/sections/root-causes.ts
var STANDINGS = ["blocked", "unconfirmed", "left", "foreseen", "repaired", "noted"];
var REMEDIES = {
  finalizer: ["strip-finalizer"],
  webhook: ["remove-webhook"],
  "api-service": ["remove-api-service", "force-finalize"],
  discovery: ["force-finalize"],
  "lost-node": ["force-delete-pod"],
  "pod-grace": ["shorten-grace"]
};
var likenessOf2 = ({ cause, summary, operator, finalizer }) => operator ? `${cause} ${operator} ${summary.replace(`the finalizer ${finalizer}`, "")}` : `${cause} ${summary}`;
function leadOf(all) {
  const first = all[0];
  const finalizers = [...new Set(all.flatMap(({ finalizer }) => finalizer ?? []))];
  const several = () => `the finalizers ${namesText(finalizers, 5)}`;
  const summary = finalizers.length > 1 ? first.summary.replace(`the finalizer ${first.finalizer}`, several) : first.summary;
  return { ...first, summary, fix: mergeFixes(all.map(({ fix }) => fix)) };
}
function rootCauses(report) {
  const subjects = subjectsOf(report).filter(({ blockers }) => blockers.length > 0);
  const cases = subjects.flatMap(
    (subject) => subject.blockers.map((blocker) => ({ subject, blocker, standing: standingOf(report, subject, blocker) }))
  ).sort((a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing));
  const groups = Map.groupBy(cases, ({ blocker }) => likenessOf2(blocker));
  const actions = new Map(subjects.map((subject) => [subject, indexActions(subject.actions)]));
  return [...groups.values()].map((group) => {
    const { standing } = group[0];
    const worst = group.filter((one) => one.standing === standing);
    const held = group.map(({ subject, blocker }) => ({ namespace: subject.namespace, object: blocker.object }));
    const said = worst.flatMap(
      ({ subject: { namespace }, blocker: { object, said: said2 = [] } }) => said2.map((text) => ({ text, namespace, object }))
    );
    const done = group.flatMap(
      ({ subject, blocker }) => (REMEDIES[blocker.cause] ?? []).flatMap((kind) => [...actions.get(subject)?.get(remedy(kind, blocker)) ?? []])
    );
    return {
      standing,
      lead: leadOf(worst.map(({ blocker }) => blocker)),
      subjects: [...new Set(worst.map(({ subject }) => subject.name))],
      held: [...new Map(held.map((one) => [`${one.namespace} ${one.object}`, one])).values()],
      said: [...Map.groupBy(said, ({ text }) => text).values()].flatMap((alike) => alike.slice(0, 1)),
      done: [...new Set(done)]
    };
  });
}
function standingOf(report, { outcome }, blocker) {
  if (!blocker.cleared && (outcome === "blocked" || outcome === "unconfirmed" || outcome === "left")) return outcome;
  if (blocker.cause === "stranded" || outcome === "deleted") return "noted";
  if (report.dryRun) return "foreseen";
  return blocker.cleared || outcome === "repaired" ? "repaired" : "noted";
}
function remedy(kind, { object, finalizer }) {
  if (kind === "strip-finalizer") return `${kind} ${object} ${finalizer}`;
  return kind === "force-delete-pod" || kind === "shorten-grace" ? `${kind} ${object}` : kind;
}
function indexActions(actions) {
  const groups = Map.groupBy(actions, (action) => remedy(action.kind, action));
  return new Map([...groups].map(([key, group]) => [key, new Set(group.map(({ detail }) => detail))]));
}

// src/report/render/layout.ts
var FINALIZER_EXPLAINED = "A finalizer is a mark that keeps an object, and its namespace, until an operator has cleaned up after it.";
var MOST_HINTS = 3;
var ONE_BY_ONE = "For the detail of one namespace, run kube-teardown explain with its name.";
var NOTE_LABELS = { error: "Error", warning: "Warning", notice: "Note" };
function layOut(report, limits) {
  const causes = limits.isBrief ? withoutMereWaits(rootCauses(report), report) : rootCauses(report);
  const shown2 = causes.slice(0, limits.causes);
  const stuck = shown2.filter(({ standing }) => standing === "blocked");
  const sections = (some2) => some2.flatMap((cause) => causeSection(cause, limits, report.dryRun));
  const wayOut = wayOutSection(report, limits);
  const diagnostics = diagnosticsSection(report, limits);
  const changes = changeSection(report, limits);
  const withDetails = worstFirst(report.namespaces).filter((namespace) => hasDetails(namespace, report.dryRun));
  const { isBrief } = limits;
  const detailed = withDetails.filter(
    ({ blockers, actions }) => !isBrief || blockers.some(({ cause }) => cause === "unexplained") || !report.dryRun && actions.some(({ receipt }) => receipt?.ids.length || receipt?.addresses.length)
  );
  const canLookAgain = isBrief && withDetails.some(({ outcome }) => report.dryRun || outcome === "blocked");
  const title = {
    kind: "heading",
    level: 1,
    tone: overallTone(report),
    text: [`kube-teardown: ${headline(report)}`]
  };
  const remarks = [...runningPods(report), ...notes(report, limits)];
  const told = new Set(report.objects?.filter(({ namespace }) => !namespace).map(({ object }) => object));
  const leftovers = report.namespaces.flatMap((namespace) => namespace.leftovers ?? []).filter(({ object }) => !told.has(object));
  const kept = report.namespaces.filter(({ outcome, fix }) => outcome === "kept" && fix);
  const rest = [
    ...objectsThatStay(report, limits),
    ...list("Left on the cluster, pointing at a deleted namespace", leftovers, limits.items, ({ object, detail }) => [
      { name: object },
      `: ${detail}`
    ]),
    ...unclaimed(report, limits),
    ...timeSpent(report),
    ...objectsThatGo(report, limits),
    ...firstOf(detailed, limits.details, "namespace section", (one) => namespaceSection(one, limits, report.dryRun))
  ];
  return [
    ...isBrief ? [] : [title],
    ...overview(report, limits),
    ...isBrief ? [] : remarks,
    ...limits.hasPicture ? pictureSection(report) : [],
    ...deleteCommands("To delete what was kept:", kept, limits),
    ...sections(
      wayOut.some(({ kind }) => kind === "code") ? stuck.map((cause) => withoutOurDelete(cause, report)) : stuck
    ),
    ...stuck.some(({ lead }) => lead.finalizer) ? [paragraph([FINALIZER_EXPLAINED])] : [],
    ...wayOut,
    ...hints(report, limits),
    ...diagnostics,
    ...sections(shown2.slice(stuck.length)),
    ...leftOut(causes.length, limits.causes, "root cause"),
    ...changes,
    ...causes.length + diagnostics.length + changes.length > 0 && rest.length > 0 ? [{ kind: "heading", level: 2, tone: "neutral", text: ["Details"] }] : [],
    ...rest,
    ...isBrief ? [title, ...remarks] : [],
    ...canLookAgain ? [paragraph([ONE_BY_ONE])] : []
  ];
}
function withoutMereWaits(causes, { namespaces }) {
  const going = new Set(namespaces.flatMap(({ name, prediction }) => prediction === "blocked" ? [] : [name]));
  return causes.filter(
    ({ standing, done, subjects }) => standing !== "foreseen" || done.length > 0 || !subjects.every((name) => going.has(name))
  );
}
function notes(report, limits) {
  const told = report.notes.filter(({ repeatsObjects }) => !repeatsObjects);
  const all = Object.keys(NOTE_LABELS).flatMap((level) => told.filter((note) => note.level === level));
  return firstOf(all, limits.causes, "note", ({ level, message }) => [paragraph([message], NOTE_LABELS[level])]);
}
function deleteCommands(label, namespaces, limits) {
  const lines = mergeFixes(namespaces.map(({ fix }) => fix)).map((line) => plain(lineText(line)));
  if (lines.length === 0 || namespaces.length > limits.namespaces) return [];
  return [{ kind: "code", label: [label], language: "sh", lines }];
}
function hints({ namespaces }, limits) {
  const all = namespaces.flatMap(({ name, hints: hints2 = [] }) => hints2.map((hint) => ({ name, ...hint })));
  return firstOf(all, Math.min(limits.causes, MOST_HINTS), "hint", ({ name, message, fix }) => [
    paragraph(["In ", { name }, `: ${message}`], "For next time"),
    ...fixBlocks(fix, void 0, limits)
  ]);
}
function unclaimed(report, limits) {
  if (report.unclaimed.length === 0) return [];
  const shown2 = names(report.unclaimed, Math.min(limits.items, 5));
  return [paragraph([...shown2, " (new since the job began, but not claimed by it)."], "Left alone")];
}

// src/report/render/markdown-escape.ts
var ORDINARY = /^(?!www$)(?:[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*|\d{1,6}(?:[.,]\d{1,3})*)?$/iu;
var OPENING = /^[("']*/;
var CLOSING = /[)"'.,;:!?…]{0,8}$/;
function inline(phrase, characters) {
  const parts = phrase.map((part) => {
    if (typeof part !== "string") return code(clip(plain(part.name), characters));
    const words = clip(plain(part), characters).split(/\s+/).map(word).join(" ");
    return `${part.startsWith(" ") ? " " : ""}${words}${part.endsWith(" ") ? " " : ""}`;
  });
  return parts.join("").trim().replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
function html(text) {
  return plain(text).replace(/[^\p{L}\p{N} ,./-]/gu, entity);
}
function fenced(lines, language) {
  const body = lines.join("\n");
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}
${body}
${fence}`;
}
function word(text) {
  const opening = OPENING.exec(text)?.[0] ?? "";
  const closing = CLOSING.exec(text.slice(opening.length))?.[0] ?? "";
  const core = text.slice(opening.length, text.length - closing.length);
  return opening + (ORDINARY.test(core) ? core : code(core)) + closing;
}
function code(text) {
  return text.replace(/([`|<>])|[^`|<>]+/g, (run, special) => special ? entity(run) : `\`${run}\``);
}
function entity(character) {
  return `&#${character.codePointAt(0)};`;
}

// src/report/render/mermaid.ts
var LONGEST_LINE = 70;
var LABEL_PIXELS = 280;
var BORDERS = { bad: "#e5484d", warning: "#d29922" };
var MEANINGFUL = /[^A-Za-z\d ,./-]|(?<=direction) |(?<=www|^\d+)\.|^-/giu;
var asText = (line) => clip(plain(line), LONGEST_LINE).replace(MEANINGFUL, (character) => `#${character.codePointAt(0)};`);
function mermaidLines({ nodes, edges }) {
  return [
    "---",
    `config: { flowchart: { wrappingWidth: ${LABEL_PIXELS}, rankSpacing: 30, nodeSpacing: 20 } }`,
    "---",
    "flowchart LR",
    ...nodes.map(
      ({ title, lines }, id) => `  n${id}["${[`<b>${asText(title)}</b>`, ...lines.map(asText)].join("<br>")}"]`
    ),
    ...edges.map(([from, to]) => `  n${from} --> n${to}`),
    ...nodes.flatMap(
      ({ tone }, id) => BORDERS[tone] ? [`  style n${id} stroke:${BORDERS[tone]},stroke-width:3px`] : []
    )
  ];
}

// src/report/render/markdown.ts
var SUMMARY_BYTES = 1024 * 1024;
var EVER_TIGHTER = [
  ROOMY,
  { namespaces: 100, causes: 20, details: 20, items: 10, characters: 1e3 },
  { namespaces: 30, causes: 10, details: 5, items: 5, characters: 600 },
  { namespaces: 10, causes: 3, details: 2, items: 3, characters: 300 },
  { namespaces: 3, causes: 1, details: 1, items: 1, characters: 150 }
];
var ICONS = { bad: "\u274C ", warning: "\u26A0\uFE0F ", good: "\u2705 ", neutral: "" };
function renderMarkdown(report, options = {}) {
  const { maxBytes = SUMMARY_BYTES, logs = true, hasPicture } = options;
  for (const limits of hasPicture ? [{ ...ROOMY, hasPicture }, ...EVER_TIGHTER] : EVER_TIGHTER) {
    const markdown = renderBlocks(layOut(report, { ...limits, logs }), limits.characters);
    if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  }
  return `kube-teardown: ${headline(report)}. The rest does not fit here; the job's log has it.`;
}
function renderBlocks(blocks, characters) {
  return blocks.map((block) => render(block, characters)).join("\n\n");
}
function render(block, characters) {
  switch (block.kind) {
    case "heading":
      return `${block.level === 1 ? "###" : "####"} ${ICONS[block.tone]}${inline(block.text, characters)}`;
    case "paragraph":
      return (block.label ? `**${block.label.replace(/(?<!\?)$/, ":")}** ` : "") + inline(block.text, characters);
    case "item":
      return `**${block.number}.** ${inline(block.text, characters)}`;
    case "link":
      return `**[${block.label}](<${encodeURI(block.url)}>):** ${inline(block.text, characters)}`;
    case "list":
      return [`**${block.label}:**`, "", ...block.items.map((item) => `- ${inline(item, characters)}`)].join("\n");
    case "code":
      return `${inline(block.label, characters)}

${fenced(block.lines, block.language)}`.trimStart();
    case "picture":
      return fenced(mermaidLines(block), "mermaid");
    case "table": {
      const rows = block.rows.map(
        ({ tone = "neutral", cells }) => cells.map((cell, column) => (column === 0 ? ICONS[tone] : "") + inline(cell, characters))
      );
      return [block.head, block.head.map(() => ":--"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
    }
    case "fold": {
      const name = block.name === void 0 ? "" : ` <code>${html(clip(plain(block.name), characters))}</code>`;
      const summary = `<summary>${html(block.title)}${name}</summary>`;
      const body = renderBlocks(block.blocks, characters).replace(
        /^\*\*(.*):\*\*\n\n/,
        (line, label) => block.title.startsWith(label) ? "" : line
      );
      return `<details${block.isOpen ? " open" : ""}>${summary}

${body}

</details>`;
    }
  }
}

// src/report/sections/bundle-index.ts
var MASKING = "Secrets are here without their data. Values that are labelled or shaped like a credential are masked, and any others are not: look before you share this.";
function renderIndex(report, { files, cut }) {
  const blocks = [
    { kind: "heading", level: 1, tone: "neutral", text: [`kube-teardown: ${headline(report)}`] },
    paragraph([MASKING]),
    ...diagnosticsSection(report, { ...ROOMY, isInBundle: true }),
    ...list("Cut", cut, cut.length, (line) => [line]),
    { kind: "code", label: ["Files:"], language: "text", lines: plainLines(["report.json", ...files].join("\n")) }
  ];
  return `${renderBlocks(blocks, ROOMY.characters)}
`;
}

// src/session/close-bundle.ts
async function withTimeline(secrets, described, report, bundle) {
  try {
    const { renderTimeline } = await import("./late-timeline-render-timeline.mjs");
    writeFileSync(join(bundle.directory, "timeline.html"), renderTimeline(secrets, described, report, bundle));
    return { ...bundle, files: ["timeline.html", ...bundle.files] };
  } catch (error) {
    return { ...bundle, cut: [...bundle.cut, `timeline.html could not be written: ${error.message}`] };
  }
}
async function closeBundle(secrets, described, report) {
  if (!report.bundle) return report;
  try {
    mkdirSync(report.bundle.directory, { recursive: true });
    const bundle = await withTimeline(secrets, described, report, report.bundle);
    const safe = masked(secrets, { ...report, bundle });
    writeFileSync(join(bundle.directory, "report.json"), `${renderJson(safe)}
`);
    writeFileSync(join(bundle.directory, "index.md"), renderIndex(safe, safe.bundle));
    return { ...report, bundle: { ...bundle, files: ["index.md", "report.json", ...bundle.files] } };
  } catch (error) {
    const note = warning(`The diagnostics could not be saved: ${error.message}`);
    return { ...report, bundle: void 0, notes: [...report.notes, note] };
  }
}

// src/session/session.ts
function createSession(options) {
  const { secrets, token, emit } = options;
  secrets.hold(token);
  function maskedEvent(event) {
    if (event.is === "progress") return { ...event, status: redactSentence(secrets, event.status) };
    return "message" in event ? { ...event, message: redact(secrets, event.message) } : event;
  }
  return { ...options, emit: (event) => emit(maskedEvent(event)) };
}
var seal = async ({ secrets, described = [] }, report) => masked(secrets, await closeBundle(secrets, described, report));

// src/session/find/namespaces.ts
var entryOf = (seen, source, notDue) => ({
  name: seen.name,
  uid: seen.uid,
  seen,
  source,
  notDue
});
async function listOrThrow(api, selector, signal) {
  const list2 = await listNamespaces(api, selector, signal);
  if (list2.ok) return list2.value;
  const { status, message } = list2.failure;
  throw new UsageError(
    status === 400 ? `The selector: expected a label selector such as team=a,env!=prod; received ${JSON.stringify(selector)}. The cluster says: ${message}` : `Cannot list namespaces: ${message}`
  );
}
var findSelected = async (api, selector, signal) => selector ? listOrThrow(api, selector, signal) : [];
async function findMatching(api, { match, selector }, signal) {
  const all = await listOrThrow(api, selector || void 0, signal);
  return all.filter(({ name }) => match.length === 0 || matchesAnyGlob(name, match));
}
var findLabelled = (api, settings, signal) => findMatching(api, { ...settings, selector: [OWNER_LABEL, settings.selector].filter(Boolean).join(",") }, signal);
var protectedError = (name, why = "") => new UsageError(`The namespace ${name} is protected, and is never deleted. ${why}`.trim());
async function findNamed(api, names2, source, signal) {
  const found = { entries: [], missing: [] };
  const reads = await readNamespaces(api, [...new Set(names2)], signal);
  for (const name of new Set(names2)) {
    const read = reads.get(name);
    if (read?.ok === false) throw new UsageError(`The namespace ${name} cannot be read: ${read.failure.message}`);
    if (read?.value) found.entries.push(entryOf(read.value, source));
    else found.missing.push(name);
  }
  return found;
}
async function findToDelete({ api, ownNamespace }, names2, { match, selector, protect }, only, signal) {
  const guarded = names2.find((name) => isProtected(name, protect, ownNamespace));
  if (guarded) throw protectedError(guarded);
  const [found, all, selected] = await Promise.all([
    findNamed(api, names2, "name", signal),
    match.length > 0 ? listOrThrow(api, void 0, signal) : [],
    findSelected(api, selector, signal)
  ]);
  const matched = [...all.filter(({ name }) => matchesAnyGlob(name, match)), ...selected];
  for (const [name, namespace] of new Map(matched.map((one) => [one.name, one]))) {
    if (names2.includes(name)) continue;
    const ownership = readOwnership(namespace);
    const isOthers = only && !(ownership && isSameRepository(ownership.origin, only));
    const notDue = isOthers ? "This repository did not create it. Only its exact name reaches it." : void 0;
    found.entries.push(entryOf(namespace, "search", notDue));
  }
  return found;
}

// src/github/client.ts
var loadClient = () => import("./late-actions-github.mjs");
var clientFor = async (token, env) => (await loadClient()).getOctokit(token, { baseUrl: env.GITHUB_API_URL || "https://api.github.com" });

// src/inventory/proofs/own-cluster.ts
var MOST_SKEW_MS = 3e3;
function whyShared({
  given,
  isOnThisMachine: isOnThisMachine2,
  bornAt,
  skewMs,
  jobAt,
  isJoined
}) {
  if (given === "shared") return "the setting cluster says so";
  if (isJoined) return "another job uses it too";
  if (given === "own") return void 0;
  if (!isOnThisMachine2) return "it is not on this machine";
  if (bornAt === void 0) return "this job may not read kube-system, which tells its age";
  if (Math.abs(skewMs) > MOST_SKEW_MS) return "its clock is not this machine's";
  return bornAt - Math.max(0, skewMs) >= jobAt ? void 0 : "it is older than this job";
}
function isByAge({ creationTimestamp, resourceVersion }, { startedAt, resourceVersion: first }) {
  const createdAt = parseTime(creationTimestamp) ?? 0;
  return createdAt > startedAt || createdAt + TIMESTAMP_RESOLUTION_MS > startedAt && Number(resourceVersion) > Number(first);
}
var MADE_BY_KIND = "local-path-storage";
function cameWithCluster({ name, createdAt }, at, isOwnCluster = false) {
  const isInDoubt = createdAt + TIMESTAMP_RESOLUTION_MS > at;
  return createdAt <= at && !(isInDoubt && isOwnCluster && name !== MADE_BY_KIND);
}

// src/marks/joined.ts
var PREFIX = `${MARK_PREFIX}joined-`;
var LONGEST_JOB_MS = 6 * 36e5;
var marksForJoining = (id, until) => ({
  annotations: { [PREFIX + id]: new Date(until).toISOString() }
});
var spentWords = (annotations = {}, now) => Object.fromEntries(
  Object.entries(annotations).filter(([key, until]) => key.startsWith(PREFIX) && Date.parse(until) < now - LONGEST_JOB_MS).map(([key]) => [key, null])
);
var othersJoined = (annotations = {}, own, since) => Object.entries(annotations).filter(([key, until]) => key.startsWith(PREFIX) && !(Date.parse(until) <= since)).map(([key]) => key.slice(PREFIX.length)).filter((id) => !own.includes(id));

// src/session/start/cluster-kind.ts
var ownIds = (id, related) => [id, ...related.map((job) => job.id)];
async function joinCluster({ api, target, server }, tracking, related, signal) {
  const { id, settings, jobAt } = tracking;
  const skewMs = api.serverNow() - Date.now();
  const isHere = isOnThisMachine(target);
  const read = isHere || settings.cluster === "own" ? await readNamespace(api, "kube-system", signal) : void 0;
  const system = read?.ok ? read.value : void 0;
  const isJoinedIn = (annotations) => othersJoined(annotations, ownIds(id, related), tracking.stepAt + skewMs).length > 0;
  const facts = {
    given: settings.cluster,
    isOnThisMachine: isHere,
    bornAt: system?.createdAt,
    skewMs,
    jobAt,
    isJoined: isJoinedIn(system?.annotations)
  };
  let why = whyShared(facts);
  if (system && (!why || facts.isJoined)) {
    const word2 = marksForJoining(id, api.serverNow() + LONGEST_JOB_MS);
    word2.annotations = { ...spentWords(system.annotations, api.serverNow()), ...word2.annotations };
    const { metadata } = await createMarkWriter(api, settings.dryRun)(idOfNamespace(system), word2, signal);
    why ??= metadata || settings.cluster === "own" ? whyShared({ ...facts, isJoined: isJoinedIn(metadata?.annotations) }) : "this job could not leave word in it for other jobs";
  }
  const whyOwn = settings.cluster === "own" ? "the setting cluster says so" : "it is on this machine, and newer than the job";
  return {
    isOwnCluster: !why,
    kind: `The cluster at ${server} is ${why ? "shared" : "this job's own"}, as ${why ?? whyOwn}.`
  };
}
async function isStillOwn(api, job, related, signal) {
  if (!job.isOwnCluster || !job.pin.uid) return job.isOwnCluster === true;
  const read = await readNamespace(api, "kube-system", signal);
  return read.ok && othersJoined(read.value?.annotations, ownIds(job.id, related), job.startedAt).length === 0;
}
async function leaveCluster(api, { id, pin, settings }, signal) {
  const system = idOfNamespace({ name: "kube-system", uid: pin.uid ?? "" });
  await createMarkWriter(api, settings.dryRun)(system, marksForJoining(id, api.serverNow()), signal);
}

// src/session/start/create-namespaces.ts

// src/inventory/jobs-from-marks.ts
var TICK_MS = 1e3;
function sinceOf(family, marks) {
  const oldest = Math.min(...family.map(({ createdAt }) => createdAt));
  return marks.length > 0 ? Math.max(oldest - TICK_MS, ...marks.map(({ startedAt = 0 }) => startedAt)) : oldest;
}
function namespacesByOwner(all) {
  const owned = all.filter((one) => one.labels[OWNER_LABEL] && !hasCopiedMarks(one));
  const groups = Map.groupBy(owned, ({ labels }) => labels[OWNER_LABEL]);
  return new Map(groups.entries().map(([owner, some2]) => [owner, some2.map(({ name }) => name)]));
}
function jobsFromMarks(entries, objects, { all, scope: given, here }) {
  const families = Map.groupBy(entries, ({ seen }) => jobOf(seen) ?? seen.uid);
  const [belongings, byOwner] = [Map.groupBy(objects, ({ job }) => job), namespacesByOwner(all ?? [])];
  const [byName, listed] = [
    new Map(entries.map((entry) => [entry.name, entry])),
    all && new Set(all.map(({ name }) => name))
  ];
  return [.../* @__PURE__ */ new Set([...families.keys(), ...belongings.keys()])].map((key) => {
    const own = belongings.get(key) ?? [];
    const family = (families.get(key) ?? []).map(({ seen }) => seen);
    const named = [.../* @__PURE__ */ new Set([...family.map(({ name }) => name), ...own.flatMap(({ follows = [] }) => follows)])];
    const gone = named.filter((name) => !byName.has(name) && listed?.has(name) === false);
    const namespaces = [
      ...named.flatMap((name) => byName.get(name) ?? []),
      ...gone.map((name) => ({ name, uid: `gone ${name}`, seen: void 0, source: "earlier" }))
    ];
    const familyMarks = family.flatMap((namespace) => readOwnership(namespace) ?? []);
    const marks = [...familyMarks, ...own.map(({ ownership }) => ownership)];
    const id = own[0]?.owner ?? (familyMarks.length > 0 ? family[0]?.labels[OWNER_LABEL] : void 0) ?? key;
    const scope = given ?? SCOPES.find((one) => marks.some((mark) => mark.scope === one)) ?? "namespaces";
    const protections = mergeProtections(
      ...marks,
      ...family.map((one) => ({
        keepObjects: protectedBy(one, "keep-objects"),
        keepFinalizers: protectedBy(one, "keep-finalizers")
      }))
    );
    const graceMs = marks.reduce((most, mark) => Math.max(most, mark.graceMs ?? 0), 0) || void 0;
    const since = named.length > 0 ? sinceOf(family, familyMarks) : marks.reduce((latest, { startedAt = Infinity }) => Math.max(latest, startedAt), 0);
    const settings = { ...DEFAULT_SETTINGS, ...protections, scope, ...graceMs && { graceMs } };
    return {
      ...protections,
      marker: { id, origin: marks[0]?.origin ?? here, settings, startedAt: marks[0]?.startedAt ?? since },
      namespaces,
      others: [.../* @__PURE__ */ new Set([...byOwner.get(id) ?? [], ...named])].filter(
        (name) => !namespaces.some((entry) => entry.name === name)
      ),
      objects: own,
      wasThere: /* @__PURE__ */ new Set(),
      // Helm prunes a release's first record, which is what shows who installed it.
      created: /* @__PURE__ */ new Set([...own.map(keyOfName), ...own.flatMap(({ ownership }) => ownership.installed ?? [])]),
      scope,
      since,
      // A job that took a namespace over, or used it again, did not see what was made for it before.
      isRecorded: marks.length > 0 && marks.every(({ isRecorded }) => isRecorded),
      graceMs
    };
  });
}

// src/marks/search.ts
var MOST_ASKED = 200;
async function listableNamespaces(api, usual, signal) {
  const [self, standing] = await Promise.all([readSelf(api, signal), listNamespaces(api, `!${OWNER_LABEL}`, signal)]);
  const own = accountOf(self.ok ? self.value.user : void 0)?.namespace;
  const names2 = [
    ...new Set(
      [usual ?? [], own ?? [], standing.ok ? standing.value.slice(0, MOST_ASKED).map(({ name }) => name) : []].flat()
    )
  ];
  const answers = await Promise.all(
    names2.map(
      (namespace) => searchObjects(api, [builtIn("services")], () => void 0, { labelSelector: OWNER_LABEL, namespace, signal })
    )
  );
  return names2.filter((_, index) => answers[index]?.unread.length === 0);
}
async function findMarkedObjects({ api, target }, signal, id) {
  const kinds = await discoverKinds(api, signal);
  const held = [];
  function pick(object, { labels = {}, annotations = {} }) {
    const marked = { uid: object.uid, labels, annotations };
    const [ownership, holders, owner = ""] = [readObjectOwnership(marked), holdersOf(marked), labels[OWNER_LABEL]];
    if (holders.length > 0) held.push({ ...object, holders, ownership: readMarks(marked) });
    if (!ownership) return void 0;
    const { follows, isFor, pointsAt } = ownership;
    const isHandedOver = labels[HANDED_OVER_LABEL] === object.uid;
    const source = follows ? "follower" : "marks";
    return {
      ...object,
      source,
      follows: follows ?? isFor,
      pointsAt,
      owner,
      job: jobKey(owner, ownership),
      ownership,
      isHandedOver
    };
  }
  const resources = kinds.found.filter(({ name }) => name !== NAMESPACES.name && name !== "events");
  const labelSelector = id ? `${OWNER_LABEL}=${id}` : OWNER_LABEL;
  const { found, unread } = await searchObjects(api, resources, pick, { labelSelector, signal });
  const denied = new Set(unread.flatMap(({ resource, failure }) => isDenied(failure) ? [resource] : []));
  const inside = resources.filter(({ name, isClusterScoped }) => denied.has(name) && !isClusterScoped);
  for (const namespace of denied.has("secrets") ? await listableNamespaces(api, target.namespace, signal) : [])
    found.push(...(await searchObjects(api, inside, pick, { labelSelector, namespace, signal })).found);
  return { objects: found, held, unread: [...kinds.unread, ...unread] };
}

// src/report/outside/unlisted.ts
var MOST_NAMED = 3;
function unlistedNotes(unread, sought, level) {
  if (!unread[0]) return [];
  const kinds = unread.map(({ resource }) => resource);
  const why = unread[0].failure.message;
  return [{ level, message: `The search for ${sought} could not cover ${namesText(kinds, MOST_NAMED)}: ${why}` }];
}

// src/report/restored.ts
var byImportance = (a, b) => Math.sign(a.fields.length) - Math.sign(b.fields.length) || (nameOf(a) < nameOf(b) ? -1 : 1);
function withChanges(report, later) {
  const early = report.changes ?? [];
  const told = new Set(later.map(nameOf));
  const undone = early.filter((one) => !told.has(nameOf(one)));
  const changes = [...later, ...undone].sort(byImportance);
  if (changes.length === 0) return report;
  const restored = new Set(changes.filter(({ outcome }) => outcome === "restored").map(nameOf));
  const namespaces = report.namespaces.map(
    (one) => one.leftovers ? { ...one, leftovers: one.leftovers.filter(({ object }) => !restored.has(object)) } : one
  );
  return { ...report, namespaces, changes };
}

// src/report/diagnoses.ts
var MOST_OBJECTS = 20;
var saying = (message) => message ? `: ${message}` : ".";
var containerOf = ({ pod, container }) => `${container.isSidecar ? "Sidecar" : container.isInit ? "Init container" : "Container"} ${container.name}${pod.workload ? ` of ${pod.workload}` : ""}`;
var withCode = (exit) => exit ? ` with exit code ${exit.code}${exit.reason && exit.reason !== "Error" ? ` (${exit.reason})` : ""}` : "";
var failing = ({ type }) => `its ${type} ${type === "postStart" ? "hook" : "probe"} failed`;
function jobSummary({ job, crash, warning: warning2, hasPods }) {
  const failed = `The Job failed (${job.failure?.reason ?? "no reason given"})`;
  if (crash?.probe)
    return `${failed}, as container ${crash.container.name} was stopped when ${failing(crash.probe)}${saying(crash.probe.message)}`;
  if (crash)
    return `${failed}, as container ${crash.container.name} ended${withCode(crash.exit)}${saying(job.failure?.message)}`;
  const lost = hasPods ? "" : ", and has no pod left whose log could be read";
  return warning2 ? `${failed}${lost}. Before that (${warning2.reason})${saying(warning2.message)}` : `${failed}${lost}${saying(job.failure?.message)}`;
}
function errorsSummary(diagnosis) {
  const { errors } = diagnosis;
  const total = errors.reduce((sum, error) => sum + error.count, 0);
  const logged = `${containerOf(diagnosis)} logged ${errors.length < MOST_ERRORS_SHOWN ? "" : "at least "}${count(total, "error")}`;
  const most = errors[0]?.count ?? 0;
  const ofSeveral = most > 1 ? `. The most frequent (${most} times)` : ". One of them";
  const which = errors.length > 1 ? ofSeveral : total > 1 ? ", all alike" : "";
  return `${logged}${which}${saying(errors[0]?.line)}`;
}
function summaryOf(diagnosis) {
  switch (diagnosis.kind) {
    case "out-of-memory":
      return `${containerOf(diagnosis)} ran out of memory, and was killed (OOMKilled).`;
    case "crashed": {
      const { container, exit } = diagnosis;
      const verb = container.waiting?.reason === "CrashLoopBackOff" ? "keeps crashing (CrashLoopBackOff)" : "crashed";
      return `${containerOf(diagnosis)} ${verb}${withCode(exit)}${saying(exit?.message)}`;
    }
    case "probe-failed":
    case "restarted": {
      const { kind, probe, exit } = diagnosis;
      const again = kind === "restarted" ? ", and is ready again" : "";
      return probe ? `${containerOf(diagnosis)} was stopped because ${failing(probe)}${again}${saying(probe.message)}` : `${containerOf(diagnosis)} crashed${withCode(exit)}${again}.`;
    }
    case "init-unfinished":
      return `${containerOf(diagnosis)} has not finished, so the pod cannot start.`;
    case "not-ready": {
      const { probe } = diagnosis;
      return `${containerOf(diagnosis)} runs, and is not ready${probe ? `, as ${failing(probe)}` : ""}${saying(probe?.message)}`;
    }
    case "pod-refused":
      return `${diagnosis.workload} cannot create its pods${saying(diagnosis.event.message.replace(/^(\(combined from similar events\): )?Error creating: /, ""))}`;
    case "cannot-set-up": {
      const { pod, event } = diagnosis;
      return `The pod${pod.workload ? ` of ${pod.workload}` : ""} cannot be set up (${event.reason})${saying(event.message)}`;
    }
    case "cannot-start": {
      const { container, reason, message } = diagnosis;
      const image = /Image/.test(reason) && !message?.includes(container.image) ? `, image ${container.image}` : "";
      return `${containerOf(diagnosis)} cannot start (${reason}${image})${saying(message)}`;
    }
    case "pod-failed":
      return `The pod failed (${diagnosis.pod.failure?.reason})${saying(diagnosis.pod.failure?.message)}`;
    case "unschedulable":
      return `The pod cannot be scheduled${saying(diagnosis.pod.unschedulable)}`;
    case "job-failed":
      return jobSummary(diagnosis);
    case "claim-pending": {
      const { claim, message } = diagnosis;
      return `The volume claim is ${claim.phase}${claim.storageClass ? ` (class ${claim.storageClass})` : ""}${saying(message)}`;
    }
    case "resource-failed":
      return `It reports ${diagnosis.object.failures.map(({ label, text }) => `${label}${text && ` (${text})`}`).join("; ")}.`;
    case "logged-errors":
      return errorsSummary(diagnosis);
    case "log":
      return `${containerOf(diagnosis)} is named in the setting logs.`;
    case "warning-event":
      return `A Warning event (${diagnosis.event.reason})${saying(diagnosis.event.message)}`;
  }
}
function diagnosisReport(diagnosis) {
  const { kind, objects, lines, isHealed, deletedAt } = diagnosis;
  const run = runOf(diagnosis);
  return {
    kind,
    summary: summaryOf(diagnosis),
    objects: objects.slice(0, MOST_OBJECTS),
    count: objects.length,
    ...run && { pod: run.pod.name, container: run.container.name, restarts: run.container.restarts },
    ...lines?.length && { lines },
    ...isHealed && { isHealed },
    ...deletedAt && { at: new Date(deletedAt).toISOString() }
  };
}
function withDescription(report, { diagnoses, bundle }) {
  const byNamespace = Map.groupBy(diagnoses, ({ namespace }) => namespace);
  const listed = new Set(report.namespaces.map(({ name }) => name));
  const unlisted = [...byNamespace].filter(([name]) => !listed.has(name));
  const { gone = [], others = [] } = Object.groupBy(
    unlisted,
    ([, all]) => all.every(({ deletedAt }) => deletedAt) ? "gone" : "others"
  );
  const namespaces = [
    ...report.namespaces,
    ...gone.map(([name]) => ({ name, outcome: "deleted", seconds: 0, blockers: [], actions: [] }))
  ];
  return {
    ...report,
    namespaces: namespaces.map((namespace) => {
      const own = byNamespace.get(namespace.name);
      return own ? { ...namespace, diagnostics: own.map(diagnosisReport) } : namespace;
    }),
    ...others.length > 0 && {
      elsewhere: others.map(([name, own]) => ({ name, diagnostics: own.map(diagnosisReport) }))
    },
    bundle: mergeBundles([report, { bundle: bundle && bundleReport(bundle) }])
  };
}
function restartNotes(restarts) {
  const told = restarts.map(
    ({ namespace, workload, container, times, exitCode }) => `container ${container} of ${workload} in ${namespace} (${count(times, "time")}${exitCode === void 0 ? "" : `, exit code ${exitCode}`})`
  );
  const message = `The setting fail-on has restarted, and these crashed or were killed: ${namesText(told, 5)}. If a test does that on purpose, add namespace/name to expect-restarts.`;
  return told.length > 0 ? [{ level: "error", message }] : [];
}
function missingLogNotes({ missingLogs }) {
  const message = `The setting logs names ${namesText(missingLogs, 5)}, and no such log was found on this cluster. Check the namespace and the workload's name. An empty log is not shown.`;
  return missingLogs.length > 0 ? [{ level: "notice", message }] : [];
}
function droppedNotes({ dropped: { routine, trouble } }) {
  const before = (at) => `before ${new Date(at).toISOString().slice(11, 19)} UTC`;
  const lost = [
    routine && `healthy pods and normal events from ${before(routine)}`,
    trouble && `troubled pods and warnings from ${before(trouble)}`
  ].filter(Boolean);
  return lost.length > 0 ? [
    {
      level: "notice",
      message: `The evidence reached its limit of 64 MiB, so ${lost.join(", and ")} were dropped.`
    }
  ] : [];
}
var causeOf = ({ code: code2, message }) => code2 === "ABORT_ERR" ? "no answer came in time" : message;
function gapNotes({ gaps }) {
  const told = gaps.filter(({ isCustom, failure }) => !isCustom || failure.status !== 403);
  if (!told[0]) return [];
  const resources = namesText([...new Set(told.map(({ resource }) => resource))], 4);
  return [
    warning(`The diagnostics may miss the cause, as ${resources} could not be read: ${causeOf(told[0].failure)}`)
  ];
}
var LOSSES = {
  "log-too-long": ["log", "cut to the last 5,000 lines or 1 MiB"],
  "object-too-large": ["object", "over 256 KiB, saved as metadata alone"],
  "no-room": ["item", "left out, as the bundle reached its size limit"],
  "no-time": ["item", "left out, as time ran out"],
  unread: ["item", "that could not be read"],
  unwritten: ["file", "that could not be written"]
};
var bundleReport = ({ directory, files, losses }) => ({
  directory,
  files: files.toSorted(),
  cut: [...losses].map(
    ([loss, { count: number, example }]) => `${count(number, LOSSES[loss][0])} ${LOSSES[loss][1]}, such as ${example}`
  )
});

// src/session/diagnose.ts
var SHARE = 1 / 5;
var isDescribing = ({ diagnostics }, jobStatus) => diagnostics === "always" || diagnostics === "on-failure" && jobStatus !== void 0 && jobStatus !== "success";
async function whatToSee({ settings, end }, names2, isFirst) {
  const namespaces = new Set(names2);
  if (!end || !isFirst) {
    const sight2 = { isWholeCluster: false, namespaces, objects: /* @__PURE__ */ new Map(), logs: end ? [] : settings.logs, since: 0 };
    return { sight: sight2, history: NO_HISTORY };
  }
  const { readHistory, narrowedHistory } = await import("./late-evidence-read-history.mjs");
  const { job, isOwnCluster } = end;
  const history = readHistory(job.directory);
  const sight = sightOf(job, namespaces, isOwnCluster);
  return { sight, history: job.isOwnCluster && !isOwnCluster ? narrowedHistory(history, sight) : history };
}
async function describeJob(turn, names2, isFirst, signal) {
  const { cluster, settings, session, jobStatus, end } = turn;
  const [{ describe: describe2 }, { sight, history }] = await Promise.all([
    import("./late-diagnostics-describe.mjs"),
    whatToSee(turn, names2, isFirst)
  ]);
  const order = { api: cluster?.api, secrets: session.secrets, sight, history, signal };
  const isAsked = isDescribing(settings, jobStatus);
  let description = await describe2(order, isAsked ? session.bundleDirectory(settings) : void 0);
  const { restartsIn } = await import("./late-diagnostics-restarts.mjs");
  const restarts = end && settings.failOn.includes("restarted") ? restartsIn(description.episodes, sight, settings.expectRestarts) : [];
  const failures = [...restartNotes(restarts), ...session.signal.aborted ? [] : gapNotes(description)];
  if (!isAsked && (restarts.length === 0 || settings.diagnostics === "never"))
    return (report) => ({ ...report, notes: [...report.notes, ...failures] });
  const directory = isAsked ? void 0 : session.bundleDirectory(settings);
  if (directory) description = await describe2(order, directory);
  if (end && !end.isLast) (await import("./late-evidence-read-history.mjs")).markTold(end.job.directory);
  if (description.bundle)
    session.described = [...session.described ?? [], { history, episodes: description.episodes }];
  const notes2 = [...failures, ...missingLogNotes(description), ...droppedNotes(history)];
  return (report) => withDescription({ ...report, ...jobStatus && { jobStatus }, notes: [...report.notes, ...notes2] }, description);
}
async function diagnose(turn, names2) {
  const { settings, session, jobStatus, end } = turn;
  const { startedAt, signal } = session;
  const isFirst = end !== void 0 && !end.wasDescribed;
  const isWanted = isDescribing(settings, jobStatus) || isFirst && settings.failOn.includes("restarted");
  if (!isWanted || names2.length === 0 && !isFirst || signal.aborted) return (report) => report;
  if (end) end.wasDescribed = true;
  const leftMs = Math.min(
    settings.timeoutMs * SHARE - (session.describingMs ?? 0),
    startedAt + settings.timeoutMs - Date.now()
  );
  const began = Date.now();
  try {
    session.emit({ is: "workload" });
    return await describeJob(
      turn,
      names2,
      isFirst,
      AbortSignal.any([signal, AbortSignal.timeout(Math.max(0, Math.floor(leftMs)))])
    );
  } catch (error) {
    const note = warning(`The namespaces could not be described: ${describeFault(error)}`);
    return (report) => ({ ...report, notes: [...report.notes, note] });
  } finally {
    session.describingMs = (session.describingMs ?? 0) + Date.now() - began;
  }
}

// src/session/tear-down.ts
async function tearDown(turn, done, inventory, meanwhile) {
  const { session, settings } = turn;
  const { startedAt, signal } = session;
  const { policyFault, clusterPolicy } = inventory;
  const selection = select(inventory);
  const namesOf = (decisions) => [...new Set(decisions.map(({ entry }) => entry.name))];
  const going = selection.namespaces.filter(({ is }) => is !== "keep");
  const described = selection.namespaces.filter(
    (one) => one.entry.seen && (one.is !== "keep" || ["cleanup", "held"].includes(one.reason.is))
  );
  const [withDiagnostics] = await Promise.all([diagnose(turn, namesOf(described)), meanwhile]);
  const notes2 = notesOnProtected(namesOf(selection.namespaces), clusterPolicy);
  if (going.length + selection.due.length === 0) {
    if (policyFault) notes2.unshift({ level: "error", message: policyFault });
    return mergeTeardowns(done, {
      ...NOTHING_DONE,
      inventories: [inventory],
      namespaces: selection.namespaces,
      results: resultsOf(selection, [], /* @__PURE__ */ new Set()),
      hasFailed: policyFault !== void 0,
      report: withDiagnostics(withKept(emptyReport(notes2), selection))
    });
  }
  if (clusterPolicy?.isDenied) notes2.push(POLICY_DENIED);
  const names2 = namesOf(going.filter(({ entry }) => entry.source !== "earlier"));
  const isWide = done.inventories.length === 0 && selection.due.some(({ job }) => job.scope === "created");
  if (settings.beforeDelete && (names2.length > 0 || isWide) && !settings.dryRun && !signal.aborted)
    notes2.push(...await (await import("./late-session-before-delete.mjs")).runBeforeDelete(turn, names2));
  session.emit({ is: "workload" });
  const { report, ...rest } = await (await import("./late-session-run-engine.mjs")).runAndReport(turn, inventory);
  if (signal.aborted)
    notes2.push(
      warning(
        `The teardown was stopped by ${signal.reason}. ${turn.end ? "A finish or a sweep can complete it." : "What it has begun to delete may still go."}`
      )
    );
  const seconds = secondsOf(Date.now() - startedAt);
  return mergeTeardowns(done, {
    ...rest,
    report: withDiagnostics({ ...report, seconds, notes: [...notes2, ...report.notes] })
  });
}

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
  function undoOne(undo) {
    const earlier = withoutChange(entry.resource, undo, value);
    value = earlier.value;
    return earlier.fields;
  }
  const undone = undos.map(undoOne).flatMap((fields2, index) => {
    const again = undos.length > 1 && fields2.some(({ stays }) => stays === "overwritten") ? undoOne(undos[index]) : void 0;
    return again ? [...fields2.filter(({ stays }) => !stays), ...again] : fields2;
  });
  const restore = value === object.writable ? void 0 : (0, import_json_merge_patch.generate)(withMaps(object.writable), withMaps(JSON.parse(JSON.stringify(value))));
  const patch = Object.keys(marks.annotations).length > 0 ? (0, import_json_merge_patch.merge)(restore ?? {}, { metadata: marks }) : restore;
  const { fields } = withoutChange(entry.resource, own, object.writable);
  if (restore)
    return {
      is: "restore",
      patch,
      fields: [
        ...undone,
        ...undos.includes(own) ? [] : fields.map((one) => ({ ...one, stays: one.stays ?? "unsafe" }))
      ],
      names: losesItsBackend(entry, gate.going) ? [] : namesGained(object, value)
    };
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
var NOT_FOLLOWED = "Those changes are neither shown nor put back.";
function changeNotes(all) {
  const left = all.filter(
    ({ isOwed, report: { outcome, fields } }) => isOwed && (outcome === "unread" || fields.some((field) => !field.outcome.endsWith("restored")))
  );
  const objects = left.map(({ report }) => nameOf(report));
  const unrestored = `Not all that this job changed could be put back. The report has more on ${namesText(objects, 5)}.`;
  const pending = all.filter(({ report }) => report.outcome === "pending").map(({ report }) => `${nameOf(report)}: ${report.reason} Run: ${fixText(report.fix ?? "")}`);
  return (left.length > 0 ? [unrestored, ...pending] : pending).map(objectWarning);
}
function leftOutNotes({ limit, unread }) {
  const messages = [
    limit > 0 && `This job changed ${count(limit, "more object")} than the 5,000, or 1 GiB, that are followed.`,
    unread > 0 && `This job wrote to ${count(unread, "object")} whose state before or after could not be read or saved.`
  ];
  return messages.filter(Boolean).map((message) => warning(`${message} ${NOT_FOLLOWED}`));
}

// src/report/outside/change-report.ts
function textOf(part) {
  if (typeof part === "string") return /^[\w-]+$/.test(part) ? `.${part}` : `[${JSON.stringify(part)}]`;
  return typeof part === "number" ? `[${part}]` : `[name=${part.name}]`;
}
function shown(value, path) {
  const keys = path.flatMap((part) => typeof part === "object" ? part.name : typeof part === "string" ? part : []);
  const isNumberOrSwitch = typeof value === "boolean" || typeof value === "number" && !keys.some(isCredentialKey);
  const isPublic = /(^|\n)metadata\nlabels(\n|$)|^spec\ntaints(\n|$)|ontainers\n[^\n]+\nimage$/.test(keys.join("\n"));
  if (value === void 0 || isNumberOrSwitch) return value;
  return isPublic ? maskByKey(value, keys.some(isCredentialKey)) : MASK;
}
var causeOf2 = ({ code: code2, message }) => code2 === "ABORT_ERR" ? "time ran out." : message;
var MOST_FIELDS = 20;
var pathText = (path) => path.map(textOf).join("").replace(/^\./, "");
function fieldReports(all, done) {
  const outcomeOf = ({ stays }) => stays === "unsafe" ? "left" : stays ?? done;
  const fields = all.filter(({ path }) => path.at(-1) !== LAST_APPLIED);
  const depth = fields.length > MOST_FIELDS ? fields.every(({ path }) => path[0] === "spec") ? 2 : 1 : Infinity;
  const groups = Map.groupBy(fields, (field) => `${outcomeOf(field)} ${pathText(field.path.slice(0, depth))}`);
  return [...groups.values()].map((alike) => {
    const [first, last] = [alike[0], alike.at(-1)];
    const isSwap = first.after === void 0 && last.before === void 0;
    const [latest, earliest] = isSwap ? [last, first] : [first, last];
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
    fix: { program: "helm", args: [...isPruned ? ["history", release] : args, "--namespace", namespace] }
  };
}
var UNRESTORED = "This job changed it, and that could not be put back";
var RELAPSED = "This job changed it. That was undone, but the server or a controller wrote the job's values again.";
var changed = (reason, fields, done = "left") => ({
  outcome: "changed",
  reason,
  fields: fieldReports(fields, done)
});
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
      const reason = `This job changed it, and it could not be read again: ${causeOf2(conclusion.failure)}`;
      const left = fields.map((field) => ({ ...field, stays: void 0 }));
      return { outcome: "unread", reason, fields: fieldReports(left, "left") };
    }
    case "keep":
      return {
        outcome: "changed",
        reason: whyChangeStays(conclusion.reason),
        ...conclusion.reason.is === "report" && conclusion.fields.some(({ stays }) => !stays) && { restorable: true },
        fields: fieldReports(conclusion.fields, "left")
      };
    case "unrestored":
      return changed(`${UNRESTORED}: ${causeOf2(conclusion.failure)}`, conclusion.fields);
    case "foreseen":
      return changed("This job's changes to it would be undone.", conclusion.fields, "would-be-restored");
    case "relapsed":
      return changed(RELAPSED, conclusion.fields);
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
var mayPass = (failure) => failure.status === 409 || isTransient(failure);
async function findGone({ api, signal }, entry, names2, deleted) {
  for (const key of names2) {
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
    if (!read.ok && mayPass(read.failure) && !signal.aborted && tries < CONFLICT_TRIES) {
      await pause(TRY_AGAIN_MS * tries, signal);
      continue;
    }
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
    if (written?.ok) await removeCopiedMarks(api, entry, patch?.metadata?.annotations, signal);
    const failure = written?.ok === false ? written.failure : void 0;
    const isOver = failure && (signal.aborted || tries >= (mayPass(failure) ? CONFLICT_TRIES : REFUSED_TRIES));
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
  const leftOut2 = readLeftOut(job.directory);
  const stored = listChanges(job.directory).filter(({ read }) => {
    const entry = read();
    if (!entry) leftOut2.unread++;
    else if (entry.is === "release") upgraded.add(`${entry.namespace}/${entry.release}`);
    else if (entry.is === "deleted") deleted.push(entry);
    else written.add(entry.uid);
    return entry && !own.has(entry.resource === NAMESPACES.name ? entry.name : entry.namespace) && (!isEarly || isUrgent(entry, gate));
  });
  const kinds = gate.protections.keepObjects.length > 0 && stored.length > 0 ? await discover(api, signal) : void 0;
  if (kinds?.ok === false) gate.policyFault ??= kinds.failure.message;
  const isFinal = !gate.kept && !job.settings.dryRun;
  const [settled, open] = [[], []];
  const all = await pLimit(AT_ONCE).map(isEarly ? stored : [...stored, ...heldOnly(job, written)], async (change) => {
    const entry = change.read();
    if (!entry) return [];
    const resource = resourcesOf(kinds).find(({ name: name2 }) => name2 === entry.resource) ?? resourceNamed(entry.resource);
    const { version, namespace, name, uid } = entry;
    const conclusion = await settle(settling, gate, entry, { resource, version, namespace, name, uid }, deleted);
    const isDone = isEarly ? conclusion.is === "restored" : isFinal && !isUnfinished(conclusion);
    if (isDone) change.settle();
    else if (conclusion.is !== "moot") open.push(keyOfName(entry));
    if (isDone && !isEarly && readJournal(job).changing.has(uid)) settled.push(uid);
    const isOwed = isOwedBack(gate, conclusion);
    return isEarly && !isDone ? [] : changeReport(entry, conclusion).map((report) => ({ report, isOwed }));
  });
  const told = all.flat().sort((a, b) => byImportance(a.report, b.report));
  if (isFinal && !isEarly) settleLeftOut(job.directory);
  return {
    changes: told.map(({ report }) => report),
    notes: isEarly ? [] : [...changeNotes(told), ...leftOutNotes(leftOut2)],
    settled,
    open
  };
}
var isOwedBack = ({ marker, kept }, conclusion) => marker.settings.changes === "restore" && !kept && (conclusion.is !== "keep" || ["nothing-to-restore", "points-at-gone"].includes(conclusion.reason.is));

// src/changes/end-changes.ts
var STOPPED_MS = 1e3;
var [ROLLOUT_MS, RECHECK_MS] = [3e4, 2e3];
var hasAny = ({ job }) => job.settings.changes !== "ignore" && (hasChanges(job.directory) || readJournal(job).changing.size > 0);
async function settle2({ cluster, session, settings }, { job, kept }, inventories, decisions, isEarly) {
  const { policy, clusterPolicy, policyFault, namespaces } = inventories[0];
  const own = new Set(namesOfJob(job.id, inventories));
  const going = new Set(
    decisions.flatMap(({ is, entry }) => is === "delete" && own.has(entry.name) ? [entry.name] : [])
  );
  const { aborted } = session.signal;
  const gate = {
    ...{ protections: policy, clusterPolicy, policyFault, marker: job, going, staying: own.difference(going) },
    namespaces: namespaces && new Map(namespaces.map((one) => [one.name, one])),
    kept: kept ?? (aborted ? "The teardown was stopped." : void 0)
  };
  const signal = aborted ? AbortSignal.timeout(STOPPED_MS) : (isEarly ? whileLooking : untilTimeout)(settings, session);
  return settleChanges({ api: cluster.api, job, gate, own, isEarly, signal });
}
async function restoreUrgent(turn, done, inventory) {
  const { end, settings } = turn;
  if (!end || end.kept || settings.dryRun || done.inventories.length > 0 || !hasAny(end)) return [done, inventory];
  const { changes, open } = await settle2(turn, end, [inventory], select(inventory).namespaces, true);
  const jobs = inventory.jobs.map((job) => ({ ...job, wasThere: /* @__PURE__ */ new Set([...job.wasThere, ...open]) }));
  return [changes.length > 0 ? { ...done, report: { ...done.report, changes } } : done, { ...inventory, jobs }];
}
var endChanges = async (turn, done) => {
  const { end } = turn;
  const {
    changes = [],
    notes: notes2 = [],
    settled = []
  } = end && hasAny(end) ? await settle2(turn, end, done.inventories, done.namespaces, false) : {};
  const results = [...done.results, ...settled.map((uid) => ({ uid, outcome: "kept" }))];
  return withNotes({ ...done, results, report: withChanges(done.report, changes) }, ...notes2);
};
var neederOf = (decision) => decision.is === "keep" && decision.isCovered && decision.reason.is === "needed" ? decision.reason.by : void 0;
var tearDownUnneeded = async (turn, before) => {
  const { end, session, settings } = turn;
  const places = new Set(
    before.report.changes?.flatMap(({ outcome, namespace = "" }) => outcome === "restored" ? [namespace] : [])
  );
  const mayBeFreed = (one) => places.has(neederOf(one)?.namespace);
  if (!end || settings.scope !== "created" || !before.objects.some(mayBeFreed)) return before;
  const until = Math.min(Date.now() + ROLLOUT_MS, engineDeadline(turn) - SHORTEST_ROUND_MS);
  let [done, kept] = [before, before.objects.filter(neederOf)];
  while (Date.now() < until && !session.signal.aborted) {
    const uids = new Set(kept.map(({ object }) => object.uid));
    const remaining = remainingOf(end.job, readJournal(end.job), { claimed: [], isLast: true });
    const jobs = [{ ...remaining, objects: remaining.objects.filter(({ uid }) => uids.has(uid)) }];
    const decided = done.objects.length;
    done = await tearDown(
      turn,
      done,
      await inventoryOf(turn, { jobs, namespaces: void 0 }, untilTimeout(settings, session))
    );
    kept = done.objects.slice(decided).filter(neederOf);
    if (!kept.some((one) => mayBeFreed(one) && neederOf(one)?.resource === "pods")) break;
    await pause(RECHECK_MS, session.signal);
  }
  return done;
};

// src/report/fixes/aim-commands.ts
var mapCommands = (report, change) => {
  const mapLine = (line) => isCommand(line) ? change(line) : line;
  return mapFixes(report, (fix) => Array.isArray(fix) ? fix.map(mapLine) : mapLine(fix));
};
var aimCommands = (report, cluster = {}) => Object.values(cluster).some(Boolean) ? mapCommands(report, (command) => ({ ...command, cluster })) : report;
function withProtections(report, { protect, keepObjects, keepFinalizers }) {
  const flags = Object.entries({ protect, "keep-objects": keepObjects, "keep-finalizers": keepFinalizers }).filter(([, globs]) => globs.length > 0).map(([name, globs]) => `--${name}=${globs.join(",")}`);
  if (flags.length === 0) return report;
  return mapCommands(
    report,
    (command) => command.program === "kube-teardown" ? { ...command, args: [...command.args, ...flags] } : command
  );
}

// src/sharing/leave.ts
var isLeftToOthers = (decision) => decision.is === "keep" && decision.isCovered && ["held", "needed", "repointed"].includes(decision.reason.is);
function isShared(decision) {
  const users = decision.is === "keep" && decision.reason.is === "needed" ? decision.reason.jobs : void 0;
  return decision.object.holders !== void 0 || (users ?? []).some((id) => id !== decision.job.marker.id);
}
function marksToHandOver({ object, job }) {
  const isMarked = object.job === job.marker.id && (job.scope === "created" || object.markedAs === "follower");
  const follows = [...job.holds ?? [], ...job.namespaces.map(({ name }) => name)];
  const marks = isMarked ? void 0 : marksForFollower(job.marker, object.uid, follows);
  return { ...marks, labels: { ...marks?.labels, [HANDED_OVER_LABEL]: object.uid } };
}
function isFree(metadata, { here, hasLapsed }) {
  const { uid = "", labels = {}, annotations = {} } = metadata;
  const marks = readObjectOwnership({ uid, labels, annotations }) ?? readOwnership(reduceNamespace({ metadata }));
  const isDue = marks !== void 0 && (labels[HANDED_OVER_LABEL] === uid || isAbandoned(marks, here));
  return isDue && holdersOf(metadata).every(hasLapsed);
}
var isDeleted = ({ results }, uid) => results.some((one) => one.uid === uid && one.outcome === "deleted");
var leftForSweep = (why) => warning(`What this job shared with others is left for a sweep: ${why}.`);
async function tearDownFreed(turn, done, leaver) {
  const { here, owners, followed, hasLapsed } = leaver;
  const { cluster, settings, session } = turn;
  if (session.signal.aborted || Date.now() >= session.startedAt + settings.timeoutMs)
    return withNotes(done, leftForSweep("time ran out"));
  const signal = untilTimeout(settings, session);
  const [marked, list2] = await Promise.all([
    findMarkedObjects(cluster, signal),
    listNamespaces(cluster.api, void 0, signal)
  ]);
  if (!list2.ok) return withNotes(done, leftForSweep("namespaces could not be listed"));
  const all = list2.value.filter(({ uid }) => !followed.some((one) => one.uid === uid));
  const freed = all.filter(
    ({ uid, labels, holders: holders2 = [] }) => labels[HANDED_OVER_LABEL] === uid && owners.has(labels[OWNER_LABEL] ?? "") && holders2.every(hasLapsed)
  );
  const [names2, theirJobs] = [new Set([...freed, ...followed].map(({ name }) => name)), new Set(freed.map(jobOf))];
  const isDue = ({ owner, job, ownership, isHandedOver, follows = [] }) => isHandedOver ? owners.has(owner) || isSameRun(ownership.origin, here) || follows.some((name) => names2.has(name)) : theirJobs.has(job) || owners.has(owner) && isAbandoned(ownership, here);
  const jobs = jobsFromMarks(
    freed.map((one) => entryOf(one, "marks")),
    marked.objects.filter(isDue),
    { all, scope: void 0, here }
  );
  const holders = [...marked.held, ...freed].flatMap((one) => one.holders ?? []);
  const lapsedHolders = new Set(holders.filter(hasLapsed).map(({ id }) => id));
  const inventory = await inventoryOf(turn, { jobs, namespaces: all, lapsedHolders }, signal);
  const after = withNotes(await tearDown(turn, done, inventory), ...unsearchedNotes(marked, []));
  const areGone = freed.length > 0 && freed.every(({ uid }) => isDeleted(after, uid));
  return areGone ? tearDownFreed(turn, after, { ...leaver, followed: [...followed, ...freed] }) : after;
}
var leaveShared = async (turn, done) => {
  const { cluster, settings, session, end } = turn;
  if (end?.kept && !end.isLast || settings.dryRun || session.signal.aborted) return done;
  const journal = end && readJournal(end.job);
  const holds = journal ? holdsIn(journal).filter(({ pullRequest }) => !(pullRequest && end.kept)) : [];
  const predecessors = journal && !end.kept ? journal.tookOver.map(({ owner }) => owner) : [];
  const heldNamespaces = done.namespaces.filter((one) => one.is === "keep" && one.reason.is === "held");
  const followed = done.namespaces.flatMap(
    ({ entry }) => entry.seen?.annotations[FOLLOWED_ANNOTATION] && isDeleted(done, entry.uid) ? [entry] : []
  );
  if (holds.length + predecessors.length + heldNamespaces.length + followed.length === 0 && !done.objects.some(isShared))
    return done;
  if (end && holds.length > 0) appendEntry(end.job.directory, { leaving: true });
  const writer = createMarkWriter(cluster.api, false);
  const signal = signalUntil(Math.max(session.startedAt + settings.timeoutMs, Date.now() + WRITING_MARKS_MS), session);
  const write = async (object, marks) => ({
    object,
    ...await writer(object, marks, signal)
  });
  const staying = new Set(
    done.objects.flatMap((one) => one.is === "keep" && !isLeftToOthers(one) ? [nameKeyOf(one.object)] : [])
  );
  const handed = done.objects.filter(
    (one) => isLeftToOthers(one) && !(one.is === "keep" && one.reason.is === "needed" && staying.has(keyOfName(one.reason.by)))
  );
  const release = marksWithoutHolders(end ? [end.job.id] : []);
  if (end?.kept && settings.cleanup === "on-close")
    release.annotations = { ...release.annotations, ...marksForDeploy(cluster.api.serverNow()).annotations };
  const trace = {
    ...release,
    annotations: { ...release.annotations, ...handed.length > 0 && { [FOLLOWED_ANNOTATION]: "true" } }
  };
  const written = await Promise.all(handed.map((one) => write(idOfObject(one.object), marksToHandOver(one))));
  written.push(
    ...await Promise.all([
      ...heldNamespaces.map(({ entry }) => write(idOfNamespace(entry), { labels: { [HANDED_OVER_LABEL]: entry.uid } })),
      ...holds.map((object) => write(object, object.resource === NAMESPACES.name ? trace : release))
    ])
  );
  const failed = written.filter(({ failure }) => failure);
  const refusals = failed.slice(0, 1).map(
    ({ object: { resource, name }, failure }) => warning(
      `Could not label ${resource}/${name}, which this job shares with another. It may go before its last user ends, or be left for a sweep: ${failure?.message}`
    )
  );
  const released = holds.flatMap(
    ({ uid }) => failed.some(({ object }) => object.uid === uid) ? [] : [{ uid, outcome: "kept" }]
  );
  const left = withNotes({ ...done, results: [...done.results, ...released] }, ...refusals);
  const here = end?.job.origin ?? originOf(session.env);
  const leaver = {
    here,
    followed,
    owners: /* @__PURE__ */ new Set([
      ...[...handed, ...heldNamespaces].map(({ job }) => job.marker.id),
      ...holds.map(({ owner }) => owner),
      ...predecessors
    ]),
    hasLapsed: (holder) => done.inventories.some(({ lapsedHolders }) => lapsedHolders?.has(holder.id)) || isEarlierAttempt(readHold(holder)?.origin ?? {}, here)
  };
  const isLast = predecessors.length + followed.length > 0 || written.some(({ metadata }) => metadata && isFree(metadata, leaver));
  return isLast ? tearDownFreed(turn, left, leaver) : left;
};

// src/github/ask.ts
var PATIENCE_MS = 1e4;
var RATE_LIMITED = { is: "unknown", why: "GitHub's rate limit is used up" };
var REJECTED = { is: "unaskable", why: "GitHub answered 401; the token is wrong or has expired" };
var UNREADABLE = { is: "unknown", why: "GitHub's answer could not be read" };
function doubtAfter(error, permission) {
  const { status, message, response } = error;
  const isLimited = status === 429 || /rate limit|abuse/i.test(message) || response?.headers["x-ratelimit-remaining"] === "0" || status === 403 && response?.headers["retry-after"];
  if (isLimited) return RATE_LIMITED;
  if (response && status === 401) return REJECTED;
  if (response && [403, 404].includes(status ?? 0))
    return { is: "unaskable", why: `GitHub answered ${status}; the token needs ${permission}: read` };
  return { is: "unknown", why: response ? `GitHub answered ${status}` : "GitHub did not answer" };
}
function createAsker(token, env, signal) {
  const here = originOf(env);
  const answers = /* @__PURE__ */ new Map();
  let isLimited = false;
  async function send(origin, permission, question) {
    const [owner, repo] = (isSameRepository(origin, here) && here.repository || origin.repository)?.split("/") ?? [];
    if (!owner || !repo || origin.ci) return { is: "unaskable", why: "it was not made by a GitHub run" };
    if (!token) return { is: "unaskable", why: "there is no GitHub token" };
    if (origin.server !== (env.GITHUB_SERVER_URL || "https://github.com"))
      return { is: "unaskable", why: "it ran on another GitHub server" };
    if (isLimited) return RATE_LIMITED;
    const { rest } = await clientFor(token, env);
    const request = { signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]) };
    try {
      return await question(rest, { owner, repo, request });
    } catch (error) {
      const doubt = doubtAfter(error, permission);
      isLimited ||= doubt === RATE_LIMITED;
      return doubt;
    }
  }
  function once(key, ask) {
    const answer = answers.get(JSON.stringify(key)) ?? ask();
    answers.set(JSON.stringify(key), answer);
    return answer;
  }
  return {
    async run(origin) {
      const { server, repository, run, attempt, jobId } = origin;
      const isThis = run !== void 0 && run === here.run && attempt === here.attempt && jobId === here.jobId;
      if (isThis && isSameRepository(origin, here)) return { is: "live" };
      if (!run || !attempt) return { is: "unaskable", why: "it was not made by a GitHub run" };
      return once(
        [server, repository, run, attempt],
        () => send(origin, "actions", async ({ actions }, place) => {
          const ids = { run_id: Number(run), attempt_number: Number(attempt) };
          const { data } = await actions.getWorkflowRunAttempt({ ...place, ...ids });
          if (typeof data?.status !== "string") return UNREADABLE;
          return data.status === "completed" ? { is: "over", passed: data.conclusion === "success" } : { is: "live" };
        })
      );
    },
    async pullRequest(origin, number) {
      if (!number) return { is: "unaskable", why: "its marks name none" };
      return once(
        [origin.server, origin.repository, number],
        () => send(origin, "pull-requests", async ({ pulls }, place) => {
          const { data } = await pulls.get({ ...place, pull_number: number });
          return data?.state === "open" || data?.state === "closed" ? { is: data.state } : UNREADABLE;
        })
      );
    }
  };
}

// src/inventory/sweep-policy.ts
function reasonWhileOpen(state2, number) {
  const title = `pull request${number ? ` ${number}` : ""}`;
  if ("why" in state2) return `Whether ${title} is closed is unknown: ${state2.why}.`;
  return state2.is === "open" ? `It stays until ${title} is closed.` : void 0;
}
function timesOfPreviews(all) {
  const times = /* @__PURE__ */ new Map();
  for (const marks of all) {
    const key = marks && previewKey(marks);
    if (!marks || !key) continue;
    const { deployedAt = 0, extendedUntil = 0 } = times.get(key) ?? {};
    times.set(key, {
      deployedAt: Math.max(deployedAt, marks.deployedAt ?? 0, marks.startedAt ?? Infinity),
      extendedUntil: Math.max(extendedUntil, marks.extendedUntil ?? 0)
    });
  }
  return times;
}
var reasonWhileExtended = (until, serverNow) => until && until > serverNow ? `It was extended until ${new Date(until).toISOString()}.` : void 0;
var expiryOf = ({ createdAt }, { hasOwnTtl, expiresAt }, ttlMs) => hasOwnTtl || ttlMs === DEFAULT_SETTINGS.ttlMs ? expiresAt : createdAt + (ttlMs && 1e3 + ttlMs);
function reasonToLeave(thing, ownership, run, { serverNow, ttlMs }) {
  if (run.is === "live") return "Its run is still going.";
  if (thing.deletedAt !== void 0) return void 0;
  if (run.is === "unknown") return `Whether its run is over is unknown: ${run.why}.`;
  const { cleanup, ending } = ownership;
  if (cleanup === "on-close") return void 0;
  const isKept = ending ? ending !== "due" : cleanup === "on-success" && !(run.is === "over" && run.passed);
  if (run.is === "over" && !isKept) return void 0;
  const expiresAt = expiryOf(thing, ownership, ttlMs);
  if (serverNow >= expiresAt) return void 0;
  const why = run.is === "unaskable" && ending !== "kept" ? `It is unknown whether its run is over (${run.why})` : "It was kept for debugging";
  return `${why}, and its ttl ends at ${new Date(expiresAt).toISOString()}.`;
}
function reasonInUse({ cleanup, ending, expiresAt, pullRequest, dryRun }, { run, preview }, serverNow) {
  if (preview?.is === "open") return `It is the preview of pull request ${pullRequest}, which is open.`;
  if (run.is === "live") return "Its run is still going.";
  if (cleanup === "on-success" && ending === "kept" && !dryRun && serverNow < expiresAt)
    return `It is kept for debugging until ${new Date(expiresAt).toISOString()}.`;
  if (preview?.is === "unknown") return reasonWhileOpen(preview, pullRequest);
  return run.is === "unknown" ? `Whether its run is over is unknown: ${run.why}.` : void 0;
}
function reasonToTake({ deletedAt }, { cleanup }, run) {
  if (deletedAt !== void 0) return "It is Terminating already.";
  if (cleanup === "on-close") return "Its pull request is closed.";
  return "why" in run ? `Its ttl has ended, and it is unknown whether its run is over (${run.why}).` : "Its run is over.";
}

// src/session/find/judge-for-sweep.ts
var ASKS_AT_ONCE = 4;
var isInReach = (origin, here, marks) => !here.server || isSameRepository(origin, here) || here.ci === "gitlab" && marks !== void 0 && !origin.server && marks.startedAt === void 0;
function createSweepJudge({ api, ownNamespace }, { protect, ttlMs, idleMs = Infinity }, { token, env }, signal) {
  const [ask, limit, warnings] = [createAsker(token, env, signal), pLimit(ASKS_AT_ONCE), /* @__PURE__ */ new Set()];
  let previews = /* @__PURE__ */ new Map();
  const marked = async (thing, ownership) => {
    const { origin, cleanup, pullRequest } = ownership;
    const standing = standingReason(ownership);
    if (standing) return { when: "never", reason: standing };
    const key = previewKey(ownership) ?? "";
    const { deployedAt = Infinity, extendedUntil } = previews.get(key) ?? timesOfPreviews([ownership]).get(key) ?? {};
    const extended = thing.deletedAt === void 0 && reasonWhileExtended(extendedUntil, api.serverNow());
    if (extended) return { when: "later", reason: extended, until: extendedUntil };
    const idleAt = deployedAt + idleMs;
    const isIdle = api.serverNow() >= idleAt;
    if (cleanup === "on-close" && thing.deletedAt === void 0 && ownership.ending !== "due" && !isIdle) {
      const state2 = await limit(() => ask.pullRequest(origin, pullRequest));
      if ("why" in state2)
        warnings.add(`Some previews stay, as it is unknown whether their pull requests are closed: ${state2.why}.`);
      const reason2 = reasonWhileOpen(state2, pullRequest);
      if (reason2) return { when: "later", reason: reason2, ...idleAt < Infinity && { until: idleAt } };
    }
    const run = await limit(() => ask.run(origin));
    if (run === REJECTED)
      warnings.add("GitHub rejected the token, so a run that is still going is protected only by its ttl.");
    const reason = reasonToLeave(thing, ownership, run, { serverNow: api.serverNow(), ttlMs });
    const idle = isIdle && `No job has deployed to it since ${new Date(deployedAt).toISOString()}.`;
    if (!reason) return { when: "now", reason: idle || reasonToTake(thing, ownership, run) };
    if (run.is === "unknown") warnings.add(`Some namespaces are left for the next sweep: ${run.why}.`);
    const isTimed = run.is === "over" || run.is === "unaskable";
    return { when: "later", reason, ...isTimed && { until: expiryOf(thing, ownership, ttlMs) } };
  };
  async function demandFor(namespace) {
    const marks = readOwnership(namespace);
    if (!marks) return { is: "none" };
    const { origin, cleanup, ending, pullRequest } = marks;
    const { extendedUntil } = previews.get(previewKey(marks) ?? "") ?? marks;
    const extended = reasonWhileExtended(extendedUntil, api.serverNow());
    if (extended) return { is: "wanted", reason: extended };
    const isPreview2 = cleanup === "on-close";
    if (isSameRun(origin, originOf(env)) || isPreview2 && ending === "due") return { is: "released" };
    const [preview, run] = await Promise.all([
      isPreview2 ? limit(() => ask.pullRequest(origin, pullRequest)) : void 0,
      limit(() => ask.run(origin))
    ]);
    if (preview?.is === "closed") return { is: "released" };
    const reason = reasonInUse(marks, { run, preview }, api.serverNow());
    if (reason) return { is: "wanted", reason };
    const state2 = preview ?? (ending || !origin.run ? void 0 : run);
    return { is: "none", doubt: state2 && "why" in state2 ? state2.why : void 0 };
  }
  return {
    demandFor,
    marked,
    warnings,
    meet(all) {
      previews = timesOfPreviews(all);
    },
    async namespace(namespace) {
      const [ownership, fault] = [readOwnership(namespace), faultInMarks(namespace)];
      if (!ownership || fault) return { when: "never", reason: fault ?? whyUnreadable(namespace) };
      if (whyNamespaceIsProtected({ name: namespace.name, source: "marks", seen: namespace }, protect, ownNamespace))
        return { when: "never", reason: "It is protected." };
      return marked(namespace, ownership);
    }
  };
}

// src/sharing/lapse.ts
async function lapseHolds({ cluster: { api }, settings, session }, held, judge) {
  const here = originOf(session.env);
  async function isOver({ ownership }, holder) {
    if (!ownership) return false;
    const hold = readHold(holder) ?? { ...ownership, origin: {}, pullRequest: void 0 };
    if (![ownership.origin, hold.origin].some((origin) => isInReach(origin, here, void 0))) return false;
    const cleanup = hold.pullRequest ? "on-close" : "always";
    const marks = {
      ...ownership,
      ...hold,
      cleanup,
      ending: void 0,
      extendedUntil: void 0,
      dryRun: false
    };
    return (await judge.marked({ createdAt: hold.startedAt ?? api.serverNow() }, marks)).when === "now";
  }
  const verdicts = await Promise.all(
    held.flatMap((object) => object.holders.map(async (one) => ({ id: one.id, isOver: await isOver(object, one) })))
  );
  const lapsed = new Set(verdicts.map(({ id }) => id)).difference(
    new Set(verdicts.flatMap((one) => one.isOver ? [] : [one.id]))
  );
  const [write, signal] = [createMarkWriter(api, settings.dryRun), untilTimeout(settings, session)];
  const removing = held.map(async (object) => {
    const ids = object.holders.map(({ id }) => id).filter((id) => lapsed.has(id));
    const { failure } = ids.length > 0 ? await write(object, marksWithoutHolders(ids), signal) : {};
    if (failure) judge.warnings.add(`The label of a holder whose run is over could not be removed: ${failure.message}`);
  });
  await Promise.all(removing);
  return lapsed;
}

// src/session/find/due.ts
var whyNotDue = ({ when, reason }) => when === "now" ? void 0 : reason;
async function tearDownDue(turn, done, sweeping) {
  const { cluster, session, settings } = turn;
  const { api } = cluster;
  const { match, selector, scope, isWanted, closer } = sweeping;
  const here = originOf(session.env);
  const signal = signalUntil(session.startedAt + settings.timeoutMs / 3, session);
  const judge = createSweepJudge(cluster, settings, session, whileLooking(settings, session));
  const [list2, marked] = await Promise.all([
    listNamespaces(api, void 0, signal),
    scope === "namespaces" ? { objects: [], held: [], unread: [] } : findMarkedObjects(cluster, signal)
  ]);
  const isBlind = !list2.ok && isDenied(list2.failure) && (closer !== void 0 || marked.objects.length > 0);
  const all = list2.ok ? list2.value : isBlind ? void 0 : await listOrThrow(api, void 0, signal);
  const selected = selector ? new Set((await findSelected(api, selector, signal)).map(({ uid }) => uid)) : void 0;
  const matching = (all ?? []).filter(
    ({ name, uid, labels }) => OWNER_LABEL in labels && (match.length === 0 || matchesAnyGlob(name, match)) && (selected?.has(uid) ?? true)
  );
  const reached = matching.filter((one) => isInReach(originIn(one), here, readOwnership(one)));
  const own = reached.filter((one) => isWanted(readOwnership(one)) && one.labels[OWNER_LABEL] !== closer);
  judge.meet([...(all ?? []).map(readOwnership), ...marked.objects.map(({ ownership }) => ownership)]);
  const entries = await Promise.all(
    own.map(async (one) => entryOf(one, "marks", whyNotDue(await judge.namespace(one))))
  );
  const chosen = match.length > 0 || selector ? new Set(own.map(jobOf)) : void 0;
  const closing = closer === void 0 ? void 0 : turn.end?.job;
  const inherited = new Set(
    marked.held.flatMap(({ uid, holders }) => closing && isHeldForPreview(holders, closing) ? [uid] : [])
  );
  const isCovered = (object) => isInReach(object.ownership.origin, here, object.ownership) && (isWanted(object.ownership) || inherited.has(object.uid)) && (chosen?.has(object.job) ?? true) && isWithin(scope, object);
  const objects = await Promise.all(
    marked.objects.filter(isCovered).map(async (object) => {
      const createdAt = object.ownership.startedAt ?? api.serverNow();
      const deletedAt = object.source === "follower" ? createdAt : void 0;
      const ownership = object.owner === closer ? { ...object.ownership, origin: { ...object.ownership.origin, run: void 0 } } : object.ownership;
      return { ...object, notDue: whyNotDue(await judge.marked({ createdAt, deletedAt }, ownership)) };
    })
  );
  const held = [
    ...marked.held,
    ...own.flatMap(
      (one) => one.holders ? [{ ...idOfNamespace(one), holders: one.holders, ownership: readOwnership(one) }] : []
    )
  ];
  const lapsedHolders = await lapseHolds(turn, held, judge);
  const jobs = jobsFromMarks(entries, objects, { all, scope, here });
  const inventory = await inventoryOf(turn, { jobs, namespaces: all, lapsedHolders }, untilTimeout(settings, session));
  const others = matching.length - reached.length;
  const notes2 = [...unsearchedNotes(marked, own), ...[...judge.warnings].map(warning)];
  if (others > 0)
    notes2.push({
      level: "notice",
      message: `Left alone: ${count(others, "labelled namespace")} not marked as this repository's.`
    });
  return { done: await tearDown(turn, done, inventory), notes: notes2 };
}
var sweepPreviews = async (turn, before) => {
  const { end } = turn;
  if (!end || end.kept || turn.settings.cleanup !== "on-close") return before;
  const isWanted = (marks) => marks?.cleanup === "on-close" && marks.pullRequest === end.job.pullRequest;
  try {
    const { done, notes: notes2 } = await tearDownDue(turn, before, {
      match: [],
      selector: "",
      closer: end.job.id,
      scope: void 0,
      isWanted
    });
    return withNotes(done, ...notes2.filter(({ level }) => level !== "notice"));
  } catch (error) {
    return withNotes(before, warning(`Earlier previews are left for a sweep: ${describeFault(error)}`));
  }
};

// src/session/unmark-staying.ts
var mayGoLater = (decision) => decision.is !== "keep" || decision.isCovered && ["held", "needed", "repointed", "use-unknown"].includes(decision.reason.is);
var unmarkStaying = async ({ cluster, settings, session }, done) => {
  const unfinished = new Set(done.namespaces.flatMap(({ is, job }) => is === "keep" ? [job] : []));
  const isOver = (job) => job.scope === "dependents" && job.others.length + (job.holds?.length ?? 0) === 0 && !unfinished.has(job);
  const staying = done.objects.filter(
    (one) => one.object.job === one.job.marker.id && isOver(one.job) && !mayGoLater(one)
  );
  const write = createMarkWriter(cluster.api, settings.dryRun);
  const signal = signalUntil(Date.now() + WRITING_MARKS_MS, session);
  await Promise.all(staying.map(({ object, job }) => write(idOfObject(object), withoutOwner(job.marker), signal)));
  return done;
};

// src/session/phases.ts
async function runPhases(turn, tearDownFound2) {
  let done = NOTHING_DONE;
  for (const phase of [tearDownFound2, sweepPreviews, leaveShared, unmarkStaying, endChanges, tearDownUnneeded])
    done = await phase(turn, done);
  return { ...done, report: { ...done.report, dryRun: turn.settings.dryRun } };
}
var reportOfStep = ({ session }, given, report) => seal(session, aimCommands(withProtections(report, given), session.choiceFor()));

// src/session/find/with-marks.ts
var isWithin = (scope, { source, ownership }) => scope !== "dependents" || source === "follower" || ownership.isRecorded;
var unsearchedNotes = ({ unread }, namespaces) => unlistedNotes(
  unread,
  "objects that jobs left outside their namespaces",
  namespaces.some((one) => readOwnership(one)?.scope === "created") ? "warning" : "notice"
);
async function objectsGoingWith({ cluster, settings: { scope } }, { entries, missing }, all, signal) {
  const namespaces = entries.flatMap(({ seen, notDue }) => notDue || !jobOf(seen) ? [] : [seen]);
  const isWide = (one) => (scope ?? readOwnership(one)?.scope) === "created";
  const marked = namespaces.filter(
    (one) => isWide(one) || readOwnership(one)?.isRecorded || one.deletedAt !== void 0
  );
  if (scope === "namespaces" || marked.length + missing.length === 0) return { objects: [], notes: [] };
  if (!all) {
    const note = warning(
      "What the job created outside its namespaces stays: it may have further ones, and they cannot be listed."
    );
    return { objects: [], notes: marked.some(isWide) ? [note] : [] };
  }
  const [byOwner, names2] = [namespacesByOwner(all), new Set(namespaces.map(({ name }) => name))];
  const last = marked.filter(
    ({ labels }) => byOwner.get(labels[OWNER_LABEL])?.every((name) => names2.has(name)) ?? true
  );
  const found = await findMarkedObjects(cluster, signal);
  const followers = found.objects.filter(
    ({ source, follows }) => source === "follower" && follows?.some((name) => missing.includes(name))
  );
  const jobs = /* @__PURE__ */ new Set([...last.map(jobOf), ...followers.map(({ job }) => job)]);
  const objects = found.objects.filter(
    (one) => (jobs.has(one.job) || one.follows?.some((name) => names2.has(name))) && isWithin(scope, one)
  );
  return { objects, notes: last.some(isWide) ? unsearchedNotes(found, last) : [] };
}
async function findWithMarks(turn, found) {
  const { cluster, settings, session } = turn;
  const signal = whileLooking(settings, session);
  const list2 = await listNamespaces(cluster.api, void 0, signal);
  const all = list2.ok ? list2.value : void 0;
  const { objects, notes: notes2 } = await objectsGoingWith(turn, found, all, signal);
  return {
    jobs: jobsFromMarks(found.entries, objects, { all, scope: settings.scope, here: originOf(session.env) }),
    namespaces: all,
    notes: notes2
  };
}
async function tearDownFound(turn, found, { more = [], review } = {}) {
  const { settings, session } = turn;
  const { jobs, namespaces, notes: notes2 } = await findWithMarks(turn, found);
  const take = () => inventoryOf(turn, { jobs: [...jobs, ...more], namespaces }, untilTimeout(settings, session));
  let inventory = await take();
  const askedAt = Date.now();
  await review?.(select(inventory).namespaces, inventory);
  if (Date.now() > askedAt + 100) {
    session.startedAt += Date.now() - askedAt;
    inventory = await take();
  }
  const { report } = await runPhases(turn, (_, done) => tearDown(turn, done, inventory));
  const absent = found.missing.map((name) => untouched(name, "skipped", "There is no such namespace."));
  return {
    ...report,
    namespaces: [...report.namespaces, ...absent],
    notes: [...report.notes, ...notes2, ...notesOnProtected(found.missing, inventory.clusterPolicy)]
  };
}

// src/session/start/create-namespaces.ts
var CREATES_AT_ONCE = 16;
var TRIES = 4;
function namesToCreate({ id, settings }) {
  const seen = /* @__PURE__ */ new Map();
  return settings.create.map((pattern) => {
    const count2 = (seen.get(pattern) ?? 0) + 1;
    seen.set(pattern, count2);
    return pattern.replace(/\*$/, count2 > 1 ? `${id}-${count2}` : id);
  });
}
function isFromHere(namespace, job) {
  const ownership = readOwnership(namespace);
  return ownership !== void 0 && isSameRepository(ownership.origin, job.origin);
}
var isPreview = (namespace, job) => isFromHere(namespace, job) && ["never", "on-close"].includes(readOwnership(namespace)?.cleanup ?? "");
var inUse = (name) => new UsageError(
  `The namespace ${name} cannot be created: it exists, and is not a preview of this repository. End the name with * for a unique one.`
);
async function checkNames({ api }, job, signal) {
  const names2 = namesToCreate(job);
  const [policy, reads] = await Promise.all([
    names2.length > 0 ? readClusterPolicy(api, signal) : mergeProtections(),
    readNamespaces(
      api,
      names2.filter((name) => !name.includes(job.id)),
      signal
    )
  ]);
  const { protect } = mergeProtections(job.settings, policy);
  const guarded = names2.find((name) => isProtected(name, protect, job.ownNamespace));
  if (guarded) {
    const refusal = `The namespace ${guarded} cannot be created: that name is protected, so it would never be deleted.`;
    throw new UsageError([refusal, ...notesOnProtected([guarded], policy).map(({ message }) => message)].join(" "));
  }
  const existing = [...reads.values()].flatMap((read) => read.ok && read.value ? [read.value] : []);
  for (const namespace of existing.filter(({ deletedAt }) => deletedAt === void 0)) {
    if (abandonedMarks(namespace, job)) continue;
    if (!isPreview(namespace, job)) throw inUse(namespace.name);
    const theirs = readOwnership(namespace)?.pullRequest;
    if (theirs && theirs !== job.pullRequest)
      throw new UsageError(
        `The namespace ${namespace.name} cannot be created: it is the preview of pull request ${theirs}. Put the pull request's number in the name.`
      );
  }
  return { names: names2, existing };
}
async function awaitRemoval(turn, job, terminating) {
  const { cluster, session } = turn;
  const signal = untilTimeout(turn.settings, session);
  const entries = terminating.filter((namespace) => isFromHere(namespace, job) && !readOwnership(namespace)?.dryRun).map((namespace) => entryOf(namespace, "name"));
  const settings = { ...turn.settings, beforeDelete: "", wait: true, diagnostics: "never" };
  const report = entries.length > 0 ? await tearDownFound({ ...turn, settings }, { entries, missing: [] }) : void 0;
  if (report) await session.emit({ is: "cleared", report: await reportOfStep(turn, mergeProtections(), report) });
  for (const { name, uid } of terminating) {
    for (; ; ) {
      const read = await readNamespace(cluster.api, name, AbortSignal.timeout(2e3));
      if (read.ok && read.value?.uid !== uid) break;
      const told = report?.namespaces.find((one) => one.name === name);
      if (signal.aborted || told?.outcome === "blocked") {
        const why = told?.blockers.find(({ cleared }) => !cleared)?.summary ?? (told?.outcome === "skipped" ? told.reason : void 0);
        throw new UsageError(
          `The namespace ${name} cannot be created: an earlier one is still Terminating. ${why ?? `"kube-teardown explain ${name}" says why.`}`
        );
      }
      session.emit({
        is: "progress",
        namespace: name,
        status: "waiting for an earlier one of this name to go",
        isHeldUp: true
      });
      await sleep(250);
    }
  }
}
async function create({ api }, job, name, signal) {
  const { labels, annotations } = marksFor(markerOf(job, readJournal(job)), name, api.serverNow());
  const present = (marks) => Object.fromEntries(Object.entries(marks).filter(([, value]) => value));
  for (let tries = 1; ; tries++) {
    const created = await createNamespace(
      api,
      name,
      { labels: present(labels), annotations: present(annotations) },
      signal
    );
    if (created.ok) return created.value;
    const found = await readNamespace(api, name, AbortSignal.timeout(signal.aborted ? 2e3 : 3e4));
    if (found.ok && found.value?.labels[OWNER_LABEL] === job.id) return found.value;
    if (created.failure.reason === "AlreadyExists") throw inUse(name);
    if (!isTransient(created.failure) || tries === TRIES)
      throw new UsageError(`The namespace ${name} cannot be created: ${created.failure.message}`);
  }
}
async function reuse({ api }, job, preview, signal) {
  const marks = takeOverAbandoned(job, preview, api.serverNow()) ?? claimFrom(job, preview, readOwnership(preview)?.startedAt ?? 0, api.serverNow());
  const { metadata, failure } = await createMarkWriter(api, job.settings.dryRun)(idOfNamespace(preview), marks, signal);
  if (!metadata)
    throw new UsageError(
      `The namespace ${preview.name} cannot be reused: ${failure?.message ?? "it has just been deleted."}`
    );
}
async function createNamespaces(turn, job, { names: names2, existing }) {
  const { cluster, settings, session } = turn;
  await awaitRemoval(
    turn,
    job,
    existing.filter(({ deletedAt }) => deletedAt !== void 0)
  );
  const signal = AbortSignal.timeout(Math.ceil(Math.max(startDeadline(settings, session) - Date.now(), 5e3)));
  const limit = pLimit(CREATES_AT_ONCE);
  const creates = names2.map(
    (name) => limit(async () => {
      const preview = existing.find((namespace) => namespace.name === name && namespace.deletedAt === void 0);
      if (preview) await reuse(cluster, job, preview, signal);
      else appendEntry(job.directory, { namespace: { name, uid: (await create(cluster, job, name, signal)).uid } });
    })
  );
  for (const result of await Promise.allSettled(creates)) if (result.status === "rejected") throw result.reason;
}

export {
  entryOf,
  listOrThrow,
  findSelected,
  findMatching,
  findLabelled,
  protectedError,
  findNamed,
  findToDelete,
  findMarkedObjects,
  unlistedNotes,
  isDescribing,
  diagnose,
  tearDown,
  restoreUrgent,
  aimCommands,
  loadClient,
  clientFor,
  createAsker,
  reasonWhileOpen,
  timesOfPreviews,
  reasonWhileExtended,
  isInReach,
  createSweepJudge,
  tearDownDue,
  renderJson,
  renderListingJson,
  BLAME,
  causeTitle,
  rootCauses,
  layOut,
  inline,
  SUMMARY_BYTES,
  renderMarkdown,
  renderBlocks,
  createSession,
  seal,
  runPhases,
  reportOfStep,
  tearDownFound,
  isByAge,
  cameWithCluster,
  joinCluster,
  isStillOwn,
  leaveCluster,
  namesToCreate,
  checkNames,
  createNamespaces
};
