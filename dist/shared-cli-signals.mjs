import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { styleText } = require("node:util");
const { rmSync: rmSync2 } = require("node:fs");
const { existsSync, readFileSync, rmSync } = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");
const { existsSync: existsSync2 } = require("node:fs");
const { isDeepStrictEqual } = require("node:util");
const { cpSync } = require("node:fs");
const { join: join3 } = require("node:path");
const { mkdirSync, writeFileSync } = require("node:fs");
const { join: join2 } = require("node:path");
const { readFileSync: readFileSync2 } = require("node:fs");
const { isDeepStrictEqual: isDeepStrictEqual2 } = require("node:util");
import {
  headline,
  overallTone,
  overview,
  timeSpent,
  worstFirst
} from "./shared-report-overview.mjs";
import {
  execInfo
} from "./shared-cluster-client-exec-info.mjs";
import {
  UNPRINTABLE,
  asFlag,
  clip,
  fixText,
  leftOutNotes,
  lineText,
  nameOf,
  plain,
  plainLines,
  resultsOf,
  subjectsOf,
  titleOfName,
  untouchedObject,
  withKept
} from "./shared-report-change-notes.mjs";
import {
  emptyReport,
  isCommand,
  isInput,
  kept,
  linesOf,
  readNamed,
  unreachableBlocker,
  untouched
} from "./shared-report-unreachable.mjs";
import {
  bundleReport,
  diagnosisReport,
  evidenceDirectory,
  gapNotes,
  readEvidence,
  reconnect,
  removeEvidence
} from "./shared-job-during-job-saved-evidence.mjs";
import {
  holdsIn,
  isFinished,
  masked,
  namespacesOfJob,
  readRecords,
  remainingOf,
  removeRecords,
  untouchedIn,
  wasLeftUnfinished
} from "./shared-inventory-sources-job.mjs";
import {
  anchoredBy,
  namesAsParent,
  select
} from "./shared-inventory-select.mjs";
import {
  hasChanges,
  hasNameOf,
  isProvablyOwn,
  mayComeFrom,
  pathOfRecorded,
  readChanges,
  removeChanges,
  settleChanges,
  shareTokens
} from "./shared-job-changes-change-store.mjs";
import {
  isExported,
  loadIfValid,
  pathsIn,
  undoDetour
} from "./shared-recorder-exported.mjs";
import {
  HANDED_OVER_LABEL,
  expiryOf,
  isAbandoned,
  isEarlierAttempt,
  isSameRepository,
  isSameRun,
  marksWithoutHolders,
  originOf,
  readHold,
  reasonToLeave,
  reasonToTake,
  reasonWhileOpen,
  standingReason
} from "./shared-inventory-holds.mjs";
import {
  isPointing,
  linkReader
} from "./shared-cluster-resources-links.mjs";
import {
  addPolicy,
  adoptEntries,
  announceEnding,
  appendEntry,
  awaitCreates,
  entriesOf,
  inventoryOf,
  isRunning,
  loadJob,
  notesOnProtected,
  readJobs,
  readJournal,
  relatedJobs,
  settingsOf,
  withProtectionsOf
} from "./shared-job-stored-file.mjs";
import {
  bypassRecorders,
  detourOf
} from "./shared-cluster-client-stream.mjs";
import {
  leaveMark,
  recorderFiles
} from "./shared-recorder-files.mjs";
import {
  credentialOf,
  findTarget,
  readPem
} from "./shared-cluster-client-kubeconfig-target.mjs";
import {
  DEFAULT_SETTINGS,
  OWNER_LABEL,
  ROOMY,
  SCOPES,
  count,
  duration,
  endingOf,
  faultInMarks,
  hasCopiedMarks,
  isPlatforms,
  isProtected,
  jobKey,
  jobOf,
  leftOut,
  list,
  marksFor,
  marksForFollower,
  marksForObject,
  matchesAnyGlob,
  mergeProtections,
  names,
  namesText,
  originIn,
  overrideSettings,
  pause,
  protectedBy,
  readMarks,
  readObjectOwnership,
  readOwnership,
  secondsOf,
  whyNamespaceIsProtected,
  whyUnreadable
} from "./shared-finalizers-timing.mjs";
import {
  isTransient,
  listNamespaces,
  markNamespace,
  readNamespaces
} from "./shared-cluster-client-retry.mjs";
import {
  UsageError,
  describeFault
} from "./shared-cluster-client-answer.mjs";
import {
  MOST_TROUBLES,
  likeliestFirst
} from "./shared-diagnostics-rank.mjs";
import {
  isRefusal
} from "./shared-cluster-resources-statements.mjs";
import {
  groupOf,
  isBuiltInGroup
} from "./shared-cluster-resources-workloads.mjs";
import {
  METADATA,
  METADATA_LIST,
  NAMESPACES,
  collectionPath,
  discover,
  holdersOf,
  isNotFound,
  listPages,
  mapResult,
  nameKey,
  pLimit,
  resourcesOf,
  valueAt
} from "./shared-cluster-resources-metadata.mjs";
import {
  MASK
} from "./shared-masking-secrets.mjs";

// src/job/time-budget.ts
var CANCELLED_MS = 12e4;
var AFTER_FINISH_MS = 15e3;
var SHORTEST_ROUND_MS = 1e4;
var WRITING_MARKS_MS = 2e3;
var [COMMENT_MS, UPLOAD_MS, CHANGES_MS] = [8e3, 2e4, 2e4];
function signalUntil(deadline, { signal }) {
  return AbortSignal.any([signal, AbortSignal.timeout(Math.max(1e3, Math.ceil(deadline - Date.now())))]);
}
var untilTimeout = ({ timeoutMs }, context) => signalUntil(context.startedAt + timeoutMs, context);
var whileLooking = ({ timeoutMs }, context) => signalUntil(context.startedAt + timeoutMs / 2, context);
var startDeadline = ({ timeoutMs }, { startedAt }) => startedAt + Math.max(timeoutMs, 15e3);
function engineDeadline({ timeoutMs, comment, diagnosticsArtifact }, context) {
  const afterwards = [
    context.mayComment && comment !== "never" ? COMMENT_MS : 0,
    diagnosticsArtifact && context.spent.describingMs !== void 0 ? UPLOAD_MS : 0,
    context.hasChangesAhead ? CHANGES_MS : 0
  ];
  return context.startedAt + timeoutMs - afterwards.reduce((sum, ms) => sum + Math.min(ms, timeoutMs / 10), 0);
}

// src/report/map-fixes.ts
function mapFixes(report, change) {
  const own = (one) => one.fix ? { ...one, fix: change(one.fix) } : one;
  const all = (one) => ({
    ...own(one),
    blockers: one.blockers.map(own)
  });
  return {
    ...report,
    namespaces: report.namespaces.map(all),
    objects: report.objects?.map(all),
    changes: report.changes?.map(own)
  };
}

// src/report/aim-commands.ts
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

// src/report/text.ts

// src/report/fix-blocks.ts
var printable = (lines) => plainLines(lines.join("\n")).filter(Boolean);
function fixBlocks(fix, example, limits) {
  const lines = linesOf(fix);
  const commands = printable(lines.filter((line) => !isInput(line)).map(lineText));
  const inputs = printable(lines.filter(isInput).map(limits.forTerminal ? asFlag : lineText));
  if ([...commands, ...inputs].join("\n").length > limits.characters * 2) {
    return [{ kind: "paragraph", text: ["The fix is too long to show here. The JSON report has it."] }];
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

// src/report/cause-section.ts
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
  const evidence = plainLines(
    lead.evidence.split("\n").filter((line) => !lead.said?.some((text) => line.endsWith(text))).join("\n")
  ).filter(Boolean);
  const where = ({ namespace, object }) => spansNamespaces && namespace && object !== `namespaces/${namespace}` ? [{ name: object }, " in ", { name: namespace }] : [{ name: object }];
  const paragraph = (label, text) => text ? [{ kind: "paragraph", label, text: [text] }] : [];
  const deeds = done.slice(0, 3).join(" ") + (done.length > 3 ? ` And ${count(done.length - 3, "more step")}.` : "");
  const inLine = {
    kind: "paragraph",
    label: "Objects",
    text: held.flatMap((one, index) => [...index > 0 ? [", "] : [], ...where(one)])
  };
  return [
    { kind: "heading", level: 2, tone: HEADINGS[standing].tone, text: causeTitle(cause) },
    { kind: "paragraph", text: [lead.summary] },
    ...list(
      lead.cause === "finalizer" ? "What the object says" : "The answer",
      said,
      limits.items,
      (one) => held.length > 1 ? [...where(one), `: ${one.text}`] : [one.text]
    ),
    ...paragraph(dryRun ? "What would be done" : "What was done", deeds),
    ...paragraph("Is this change to blame?", standing === "noted" || limits.forTerminal ? "" : BLAME[lead.blame]),
    ...paragraph(standing === "repaired" ? "To prevent it" : "What to do", lead.advice),
    ...fixBlocks(lead.fix, held.length > 1 ? lead.object : void 0, limits),
    {
      kind: "fold",
      title: `Evidence, and the ${held.length === 1 ? "object" : count(held.length, "object")} concerned`,
      blocks: [
        ...list(held.length > 1 ? "Evidence, for the first" : "Evidence", evidence, limits.items, (line) => [line]),
        ...limits.forTerminal && held.length <= MOST_IN_LINE ? [inLine] : list("Objects", held, limits.items, where)
      ]
    }
  ];
}

// src/report/change-section.ts
var LONGEST_VALUE = 120;
var valuePhrase = (value) => ({ name: clip(plain(JSON.stringify(value)), LONGEST_VALUE) });
var REMARKS = {
  overwritten: " Somebody else has written it since, so it stays.",
  secret: " was changed. The values of a Secret are never stored, so they cannot be put back."
};
function fieldPhrase({ path, before, after, outcome }, change, hasValues) {
  if (outcome === "secret") return [{ name: path }, REMARKS.secret ?? ""];
  const remark = REMARKS[outcome] ?? (outcome === "restored" && change.outcome !== "restored" ? " It was put back." : "");
  const verb = before === void 0 ? "added" : after === void 0 ? "removed" : "changed";
  if (!hasValues || [before, after].includes(MASK)) return [{ name: path }, ` was ${verb}.${remark}`];
  if (before === void 0) return [{ name: path }, " was added, as ", valuePhrase(after), `.${remark}`];
  if (after === void 0) return [{ name: path }, " was removed. It had been ", valuePhrase(before), `.${remark}`];
  return [{ name: path }, " went from ", valuePhrase(before), " to ", valuePhrase(after), `.${remark}`];
}
var isUndone = ({ fields }) => fields.length > 0 && fields.every(({ outcome }) => outcome === "restored");
function changeSection({ changes = [] }, limits) {
  if (changes.length === 0) return [];
  const shown = changes.toSorted((a, b) => Number(isUndone(a)) - Number(isUndone(b))).slice(0, limits.causes);
  const canRestore = changes.some(({ restorable }) => restorable);
  const setting = limits.forTerminal ? "--changes restore" : "changes: restore";
  return [
    { kind: "heading", level: 2, tone: "neutral", text: ["Changes to what was there before"] },
    ...shown.flatMap((change) => [
      { kind: "paragraph", text: [{ name: nameOf(change) }, `: ${change.reason}`] },
      ...list("What the job did", change.fields, limits.items, (field) => fieldPhrase(field, change, limits.logs)),
      ...fixBlocks(linesOf(change.fix), void 0, limits)
    ]),
    ...leftOut(changes.length, limits.causes, "changed object"),
    ...canRestore ? [
      {
        kind: "paragraph",
        text: ["With ", { name: setting }, ", such fields are put back after the teardown."]
      }
    ] : []
  ];
}

// src/report/diagnostics-section.ts
var diagnosticsTitle = ({ jobStatus = "success" }) => jobStatus === "success" ? "What was wrong in the namespaces" : "Why the job may have failed";
var [FIRST_TAIL, OTHER_TAILS] = [10, 5];
var gistOf = ({ summary, lines = [] }, namespace) => `${summary} ${(lines.at(-1) ?? "").replaceAll(namespace, "").split(/\s+/).filter((word2) => !/\d/.test(word2))}`;
function likelyCauses({ namespaces }) {
  const all = namespaces.map(
    ({ name, diagnostics = [] }) => diagnostics.map((one, index) => {
      const gist = gistOf(one, name);
      const twins = diagnostics.slice(0, index).filter((other) => gistOf(other, name) === gist).length;
      return { kind: one.kind, name, one, key: `${twins} ${gist}` };
    })
  );
  return [...Map.groupBy(likeliestFirst(all), ({ key }) => key).values()].map((alike) => ({
    ...alike[0]?.one,
    count: alike.reduce((sum, { one }) => sum + one.count, 0),
    namespaces: alike.map(({ name }) => name)
  }));
}
function causeLine({ objects, count: total, namespaces, summary, restarts, at }) {
  const others = total > 1 ? ` and ${total - 1} more` : "";
  const again = restarts ? ` (${count(restarts, "restart")})` : "";
  const when = at ? ` The tests deleted ${namespaces[0]} at ${at.slice(11, 19)} UTC.` : "";
  return [{ name: objects[0] ?? "" }, `${others} in `, ...names(namespaces, 2), `${again}.${when} ${summary}`];
}
function tailOf({ pod = "", container, lines = [] }, rank, limits) {
  const most = limits.forTerminal ? rank === 0 ? FIRST_TAIL : OTHER_TAILS : limits.items;
  const all = plainLines(lines.join("\n"));
  const shown = all.length > most + 1 ? [`(${count(all.length - most, "earlier line")})`, ...all.slice(-most)] : all;
  const code2 = {
    kind: "code",
    label: [],
    language: "text",
    lines: shown.map((line) => clip(line, limits.characters))
  };
  if (lines.length === 0) return [];
  const name = `${pod} (${container})`;
  return [
    limits.forTerminal ? code2 : { kind: "fold", title: "Last lines of", name, isOpen: rank === 0, blocks: [code2] }
  ];
}
function bundleBlocks({ bundle }, limits) {
  if (!bundle) return [];
  const [label, files] = ["Objects, events and logs", count(bundle.files.length, "file")];
  const cut = bundle.cut.length > 0 ? " Its index.md says what was cut." : "";
  if (bundle.artifact && bundle.url)
    return [
      {
        kind: "link",
        label,
        text: [`${files} in the artifact `, { name: bundle.artifact }, `.${cut}`],
        url: bundle.url
      }
    ];
  return limits.isInBundle ? [] : [{ kind: "paragraph", label, text: [`${files} in `, { name: bundle.directory }, `.${cut}`] }];
}
function diagnosticsSection(report, limits) {
  if (!limits.logs) return [];
  const causes = likelyCauses(report);
  const most = Math.min(MOST_TROUBLES, limits.causes);
  const title = diagnosticsTitle(report);
  return [
    ...causes.length > 0 ? [{ kind: "heading", level: 2, tone: "neutral", text: [title] }] : [],
    ...causes.slice(0, most).flatMap((cause, rank) => [
      { kind: "item", number: rank + 1, text: causeLine(cause) },
      ...tailOf(cause, rank, limits)
    ]),
    ...leftOut(causes.length, most, "cause"),
    ...bundleBlocks(report, limits)
  ];
}

// src/report/merge-fixes.ts
var LOOKS = ["describe", "get", "logs", "auth"];
var verbOf = (args) => args[args[0] === "-n" ? 2 : 0] ?? "";
function split(line) {
  if (isInput(line)) return { rest: { ...line, value: "" }, items: [line.value] };
  if (!isCommand(line) || line.program === "helm" || verbOf(line.args) !== "delete") return { rest: line, items: [] };
  const from = line.args.indexOf("delete") + 1;
  const isItem = (word2, index) => index >= from && !word2.startsWith("-");
  return {
    rest: { ...line, args: line.args.filter((word2, index) => !isItem(word2, index)) },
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

// src/report/action-blocks.ts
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
  const removed = actions.filter(({ manifest }) => manifest);
  const shown = removed.slice(0, limits.items).map(({ object, manifest = "" }) => {
    const label = ["Removed from ", { name: object }];
    return manifest.length > limits.characters * 4 ? { kind: "paragraph", text: [...label, ": too long to show here. The JSON report has it."] } : { kind: "code", label: [...label, ":"], language: "json", lines: plainLines(manifest) };
  });
  return [...shown, ...leftOut(removed.length, limits.items, "manifest")];
}
function receipts(actions, limits) {
  const kept2 = actions.flatMap(
    ({ object, receipt }) => receipt && (receipt.spec || receipt.status) ? [{ object, ...receipt }] : []
  );
  const most = Math.min(limits.items, MOST_RECEIPTS);
  const shown = kept2.slice(0, most).flatMap(({ object, ids, addresses, spec, status }) => {
    const leads = [...ids, ...addresses];
    const label = [
      "Last spec and status of ",
      { name: object },
      ...leads.length > 0 ? [", which names ", ...names(leads, 5)] : []
    ];
    if (!limits.logs) return leads.length > 0 ? [{ kind: "paragraph", text: [...label, "."] }] : [];
    const lines = plainLines(JSON.stringify({ spec, status })).map((line) => clip(line, limits.characters));
    return [{ kind: "code", label: [...label, ":"], language: "json", lines }];
  });
  return [...shown, ...leftOut(kept2.length, most, "receipt")];
}

// src/report/namespace-section.ts
function hasDetails(namespace, dryRun) {
  if (namespace.outcome === "blocked") return true;
  if (["deleted", "deleting"].includes(namespace.outcome) && !namespace.wasRepaired && !dryRun) return false;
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
  return {
    kind: "fold",
    title: outcome === "blocked" ? "What remains in" : dryRun ? "The plan for" : "What happened in",
    name,
    blocks: [
      ...state(namespace, limits),
      ...actionBlocks(actions, limits, dryRun),
      ...list("Warning events", events, limits.items, ({ object, reason, message, count: times }) => [
        { name: object },
        ` ${reason}${times > 1 ? ` (${times} times)` : ""}: ${message}`
      ]),
      ...limits.logs ? logTails(namespace, limits) : []
    ]
  };
}
function state({ outcome, phase, remaining = [], conditions = [] }, limits) {
  const holders = remaining.filter(({ finalizers, deleting }) => deleting || finalizers.length > 0);
  const held = remaining.filter(({ finalizers }) => finalizers.length > 0);
  const isUnexplained = phase === "Terminating" && holders.length === 0;
  const objects = isUnexplained ? remaining : [.../* @__PURE__ */ new Set([...held, ...holders])];
  const others = outcome === "blocked" ? remaining.length - objects.length : 0;
  const raised = conditions.filter(({ status }) => status !== "False");
  return [
    ...phase ? [{ kind: "paragraph", label: "Phase", text: [phase] }] : [],
    ...list("Remaining objects", objects, limits.items, ({ object, finalizers, deleting }) => {
      const held2 = finalizers.length > 0 ? [deleting ? ", held by " : ", finalizers: ", ...names(finalizers, 5)] : [", no finalizers"];
      return [{ name: object }, deleting ? ": being deleted" : ": its deletion has not begun", ...held2];
    }),
    ...others > 0 ? [
      {
        kind: "paragraph",
        text: [`Not listed: ${count(others, "object")} that ${others === 1 ? "holds" : "hold"} nothing up.`]
      }
    ] : [],
    ...list("Conditions", raised, Math.max(limits.items, 5), ({ type, status, reason, message }) => [
      { name: type },
      ` is ${status}${message || reason ? `: ${message || reason}` : ""}`
    ])
  ];
}
function logTails({ name, logs: all = [], diagnostics = [] }, limits) {
  const logs = all.filter(({ pod }) => !diagnostics.some((one) => one.lines && pod === `${name}/${one.pod}`));
  const shown = logs.slice(0, limits.items).map(
    ({ pod, container, lines }) => ({
      kind: "code",
      label: ["Last lines logged by ", { name: plain(`${pod} (${container})`) }, ":"],
      language: "text",
      lines: plainLines(lines.join("\n")).slice(-limits.items).map((line) => clip(line, limits.characters))
    })
  );
  return [...shown, ...leftOut(logs.length, limits.items, "log")];
}

// src/report/object-names.ts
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
    return [
      `${number}${kind} (`,
      ...names(
        all.map((name) => name.slice(resource.length + 1)),
        limit
      ),
      ")"
    ];
  });
}
function objectNames(objects, limit) {
  const kinds = namesByKind(objects, limit);
  const shown = [
    ...kinds.slice(0, limit),
    ...kinds.length > limit ? [[count(kinds.length - limit, "more kind")]] : []
  ];
  return shown.flatMap(
    (phrase, index) => index === 0 ? phrase : [index === shown.length - 1 ? " and " : ", ", ...phrase]
  );
}

// src/report/object-sections.ts
var MOST_ALIKE = 5;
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
function objectsThatStay({ objects = [], dryRun }, limits) {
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
    ...groups.slice(0, limits.causes).flatMap(({ label, reason, alike }) => [
      { kind: "paragraph", label, text: [...objectNames(alike, most), because(alike, reason)] },
      ...fixBlocks(ownFixes(alike.slice(0, limits.items)), void 0, limits)
    ]),
    ...leftOut(groups.length, limits.causes, "reason"),
    ...outOfScope(objects.filter(isOutOfScope), limits)
  ];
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
    ...list("Created by this job, and left in place", kinds, limits.items, (phrase) => phrase),
    {
      kind: "paragraph",
      text: [
        "With ",
        { name: setting },
        `, ${which}. If you know that nobody does, you can remove what is left yourself.`
      ]
    },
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
  const folds = [
    { title: `${label}: ${count(going.length, "object")}`, blocks: removed },
    {
      title: `${dryRun ? "The plan" : "What happened"} outside the namespaces`,
      blocks: actionBlocks(actions, limits, dryRun)
    }
  ];
  return folds.filter(({ blocks }) => blocks.length > 0).map((fold) => ({ kind: "fold", ...fold }));
}

// src/report/root-causes.ts
var STANDINGS = ["blocked", "unconfirmed", "left", "foreseen", "repaired", "noted"];
var REMEDIES = {
  finalizer: ["strip-finalizer"],
  webhook: ["remove-webhook"],
  "api-service": ["remove-api-service", "force-finalize"],
  discovery: ["force-finalize"],
  "lost-node": ["force-delete-pod"],
  "pod-grace": ["shorten-grace"]
};
var likenessOf = ({ cause, summary, operator, finalizer }) => operator ? `${cause} ${operator} ${summary.replace(`the finalizer ${finalizer}`, "")}` : `${cause} ${summary}`;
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
  const groups = Map.groupBy(cases, ({ blocker }) => likenessOf(blocker));
  const actions = new Map(subjects.map((subject) => [subject, indexActions(subject.actions)]));
  return [...groups.values()].map((group) => {
    const { standing } = group[0];
    const lead = leadOf(group.flatMap((one) => one.standing === standing ? [one.blocker] : []));
    const held = group.map(({ subject, blocker }) => ({ namespace: subject.namespace, object: blocker.object }));
    const said = group.filter((one) => one.standing === standing).flatMap(
      ({ subject: { namespace }, blocker: { object, said: said2 = [] } }) => said2.map((text) => ({ text, namespace, object }))
    );
    const done = group.flatMap(
      ({ subject, blocker }) => (REMEDIES[blocker.cause] ?? []).flatMap((kind) => [...actions.get(subject)?.get(remedy(kind, blocker)) ?? []])
    );
    return {
      standing,
      lead,
      subjects: [...new Set(group.filter((one) => one.standing === standing).map((one) => one.subject.name))],
      held: [...new Map(held.map((one) => [`${one.namespace} ${one.object}`, one])).values()],
      said: [...Map.groupBy(said, ({ text }) => text).values()].flatMap((alike) => alike.slice(0, 1)),
      done: [...new Set(done)]
    };
  });
}
function standingOf(report, { outcome }, blocker) {
  if (!blocker.cleared && (outcome === "blocked" || outcome === "unconfirmed")) return outcome;
  if (!blocker.cleared && outcome === "left") return outcome;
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

// src/report/layout.ts
var FINALIZER_EXPLAINED = "A finalizer is a mark that keeps an object, and its namespace, until an operator has cleaned up after it.";
var MOST_UNFOLDED = 2;
var ONE_BY_ONE = "To see all that is in one of these namespaces, run kube-teardown explain with its name.";
var NOTE_LABELS = [
  ["error", "Error"],
  ["warning", "Warning"],
  ["notice", "Note"]
];
function layOut(found, limits) {
  const report = masked(found);
  const causes = rootCauses(report);
  const shown = causes.slice(0, limits.causes);
  const stuck = shown.filter(({ standing }) => standing === "blocked");
  const sections = (some) => some.flatMap((cause) => causeSection(cause, limits, report.dryRun));
  const diagnostics = diagnosticsSection(report, limits);
  const changes = changeSection(report, limits);
  const withDetails = worstFirst(report.namespaces).filter((namespace) => hasDetails(namespace, report.dryRun));
  const isBrief = limits.forTerminal && report.dryRun && withDetails.length > MOST_UNFOLDED;
  const detailed = isBrief ? withDetails.filter(({ blockers }) => blockers.some(({ cause }) => cause === "unexplained")) : withDetails;
  const told = new Set(report.objects?.filter(({ namespace }) => !namespace).map(({ object }) => object));
  const leftovers = report.namespaces.flatMap((namespace) => namespace.leftovers ?? []).filter(({ object }) => !told.has(object));
  const rest = [
    ...objectsThatStay(report, limits),
    ...list("Left on the cluster, pointing at a deleted namespace", leftovers, limits.items, ({ object, detail }) => [
      { name: object },
      `: ${detail}`
    ]),
    ...unclaimed(report, limits),
    ...timeSpent(report),
    ...objectsThatGo(report, limits),
    ...detailed.slice(0, limits.details).map((namespace) => namespaceSection(namespace, limits, report.dryRun)).filter(({ blocks }) => blocks.length > 0),
    ...leftOut(detailed.length, limits.details, "namespace section")
  ];
  return [
    { kind: "heading", level: 1, tone: overallTone(report), text: [`kube-teardown: ${headline(report)}`] },
    ...overview(report, limits),
    ...notes(report, limits),
    ...deleteKept(report, limits),
    ...sections(stuck),
    ...stuck.some(({ lead }) => lead.finalizer) ? [{ kind: "paragraph", text: [FINALIZER_EXPLAINED] }] : [],
    ...deleteBlocked(report, stuck, limits),
    ...diagnostics,
    ...sections(shown.slice(stuck.length)),
    ...leftOut(causes.length, limits.causes, "root cause"),
    ...changes,
    ...causes.length + diagnostics.length + changes.length > 0 && rest.length > 0 ? [{ kind: "heading", level: 2, tone: "neutral", text: ["Details"] }] : [],
    ...rest,
    ...isBrief ? [{ kind: "paragraph", text: [ONE_BY_ONE] }] : []
  ];
}
function notes(report, limits) {
  const all = NOTE_LABELS.flatMap(
    ([level, label]) => report.notes.filter((note) => note.level === level && !note.repeatsObjects).map(({ message }) => {
      return { kind: "paragraph", label, text: [message] };
    })
  );
  return [...all.slice(0, limits.causes), ...leftOut(all.length, limits.causes, "note")];
}
function deleteKept({ namespaces }, limits) {
  const all = namespaces.filter(({ outcome, fix }) => outcome === "kept" && fix);
  const lines = mergeFixes(all.map(({ fix }) => fix)).map((line) => plain(lineText(line)));
  return all.length > 0 && all.length <= limits.namespaces ? [{ kind: "code", label: ["To delete what was kept:"], language: "sh", lines }] : [];
}
function deleteBlocked({ namespaces, dryRun }, stuck, limits) {
  const given = new Set(
    stuck.flatMap(({ lead }) => linesOf(lead.fix)).flatMap((line) => isCommand(line) && line.program === "kube-teardown" ? line.args : [])
  );
  const fixes = namespaces.flatMap(
    ({ name, outcome, fix }) => outcome === "blocked" && !given.has(name) ? [fix] : []
  );
  const lines = mergeFixes(fixes).map((line) => plain(lineText(line)));
  return lines.length > 0 && !dryRun && fixes.length <= limits.namespaces ? [{ kind: "code", label: ["Once the cause is cleared, delete what is left:"], language: "sh", lines }] : [];
}
function unclaimed(report, limits) {
  if (report.unclaimed.length === 0) return [];
  const text = [
    ...names(report.unclaimed, Math.min(limits.items, 5)),
    " (new since the job began, but not claimed by it)."
  ];
  return [{ kind: "paragraph", label: "Left alone", text }];
}

// src/report/text.ts
var COLORS = { bad: ["red"], warning: ["yellow"], good: ["green"], neutral: [] };
var NARROWEST_COLUMN = 30;
var paint = ({ color }, styles, text) => color ? styleText(styles, text, { validateStream: false }) : text;
function words(phrase) {
  const parts = phrase.map(
    (part) => typeof part === "string" ? `${part.startsWith(" ") ? " " : ""}${plain(part)}${/\S $/.test(part) ? " " : ""}` : plain(part.name)
  );
  return clip(inert(parts.join("").trim()), ROOMY.characters);
}
var inert = (line) => line.replaceAll("##[", "## [").replace(/^:(?=:)/, ": ");
function flow({ wrapping }, lead, text, indent = lead.length) {
  const lines = wrapping ? wrapping.wrap(text, Math.max(20, wrapping.width - indent)).split("\n") : [text];
  return lines.map((line, index) => (index === 0 ? lead : " ".repeat(indent)) + line);
}
function table({ head, rows }, indent, options) {
  const titles = head.map((title) => title.toUpperCase());
  const body = rows.map(({ tone, cells }) => ({ styles: COLORS[tone], cells: cells.map(words) }));
  const widths = titles.slice(0, -1).map(
    ({ length }, column) => body.reduce((widest, { cells }) => Math.max(widest, cells[column]?.length ?? 0), length)
  );
  const used = widths.reduce((sum, width) => sum + width + 2, indent.length);
  if (used - 2 > (options.wrapping?.width ?? Infinity)) {
    return body.flatMap(({ styles, cells: [first = "", ...others] }) => [
      indent + paint(options, ["bold", ...styles], first),
      ...others.flatMap((cell, column) => cell ? flow(options, `${indent}  ${head[column + 1]}: `, cell) : [])
    ]);
  }
  const isBelow = used + NARROWEST_COLUMN > (options.wrapping?.width ?? Infinity);
  return [{ styles: [], cells: titles }, ...body].flatMap(({ styles, cells }, row) => {
    const [first = "", ...others] = widths.map((width, column) => (cells[column] ?? "").padEnd(width));
    const [lead, last = ""] = [indent + [paint(options, styles, first), ...others, ""].join("  "), cells.at(-1)];
    if (!isBelow) return flow(options, lead, last, used);
    return [lead, ...last && row > 0 ? flow(options, `${indent}  `, last) : []];
  });
}
function render(block, indent, options) {
  const bold = (text) => paint(options, ["bold"], text);
  const labelled = (label, text) => label ? `${bold(label.replace(/(?<!\?)$/, ":"))} ${words(text)}` : words(text);
  switch (block.kind) {
    case "heading":
      return flow(options, indent, paint(options, ["bold", ...COLORS[block.tone]], words(block.text)));
    case "paragraph":
      return flow(options, indent, labelled(block.label, block.text));
    case "link":
      return flow(options, indent, labelled(block.label, [...block.text, ` ${block.url}`]));
    case "item":
      return flow(options, `${indent}${block.number}. `, words(block.text));
    case "list":
      return [
        ...flow(options, indent, bold(`${block.label}:`)),
        ...block.items.flatMap((item) => flow(options, `${indent}  - `, words(item)))
      ];
    case "code": {
      const isPasted = block.language !== "text";
      const lines = block.lines.flatMap(
        (line) => isPasted ? `${indent}    ${line}` : flow(options, `${indent}    `, line)
      );
      return [...block.label.length > 0 ? flow(options, indent, words(block.label)) : [], ...lines];
    }
    case "table":
      return table(block, indent, options);
    case "fold": {
      const inner = block.name === void 0 ? indent : `${indent}  `;
      const title = block.name === void 0 ? [] : flow(options, indent, bold(`${titleOf(block)}:`));
      return [...title, ...block.blocks.flatMap((one) => render(one, inner, options))];
    }
  }
}
var titleOf = ({ title, name }) => words(name === void 0 ? [title] : [`${title} `, { name }]);
function renderPassages(blocks, options, mayFold = false) {
  let indent = "";
  return blocks.map((block) => {
    const opensSection = block.kind === "heading" && block.level === 2;
    const isFolded = mayFold && block.kind === "fold";
    const lines = (isFolded ? block.blocks : [block]).flatMap(
      (one) => render(one, opensSection ? "" : indent, options)
    );
    if (isFolded && titleOf(block).startsWith(lines[0]?.trim() || "\n")) lines.shift();
    if (opensSection) indent = "  ";
    return {
      ...isFolded && { title: titleOf(block) },
      lines: [...opensSection ? [""] : [], ...lines.map((line) => line.trimEnd())]
    };
  });
}
var blocksOf = (report, forTerminal) => layOut(report, { ...ROOMY, namespaces: Number.POSITIVE_INFINITY, forTerminal });
var renderLog = (report) => renderPassages(blocksOf(report, false), {}, true);
var renderText = (report, options = {}) => renderPassages(blocksOf(report, options.forTerminal ?? false), options).flatMap(({ lines }) => lines).join("\n");

// src/job/finish-job.ts

// src/recorder/control.ts
var STOP_MS = 2e3;
var OTHER_CLAIMS = "create, match or selector";
function notePointedBack({ directory }) {
  const { pidFile, pointedBack } = recorderFiles(directory);
  if (existsSync(pidFile)) leaveMark(pointedBack);
}
function excuseSilence({ directory }) {
  const { pidFile, traffic } = recorderFiles(directory);
  if (existsSync(pidFile)) leaveMark(traffic);
}
async function stopRecorder(job) {
  const { pidFile, traffic, unlabelled, stopped } = recorderFiles(job.directory);
  if (!existsSync(pidFile)) return [];
  const pid = Number(readFileSync(pidFile, "utf8"));
  rmSync(pidFile, { force: true });
  const limit = Date.now() + STOP_MS;
  while (!existsSync(stopped) && isRunning(pid) && Date.now() < limit) await sleep(2);
  undoDetour(job.directory);
  if (!existsSync(stopped)) {
    return [
      {
        level: "warning",
        message: "The recorder died before the job ended. What it had recorded by then is torn down."
      }
    ];
  }
  if (existsSync(unlabelled)) {
    const message2 = `Could not label some of this job's objects, such as ${readFileSync(unlabelled, "utf8")}, so a sweep will miss any that are left.`;
    return [{ level: "warning", message: message2 }];
  }
  const message = `The recorder saw no traffic. If the tests log in again, choose another context or run in a container, start tracking after that, or use ${OTHER_CLAIMS}.`;
  return existsSync(traffic) ? [] : [{ level: "warning", message }];
}

// src/recorder/kubeconfig-warnings.ts

// src/cluster/client/kubeconfig/same-target.ts
var isSameAddress = (a, b) => a.server === b.server && (a.cluster["tls-server-name"] || "") === (b.cluster["tls-server-name"] || "");
function trustAndProxy({ cluster }) {
  try {
    const authority = readPem(cluster, "certificate-authority")?.trim();
    return [authority, Boolean(cluster["insecure-skip-tls-verify"]), cluster["proxy-url"] || ""];
  } catch {
    return cluster;
  }
}
var isSameConnection = (a, b) => isSameAddress(a, b) && isDeepStrictEqual(trustAndProxy(a), trustAndProxy(b));
var loginKey = ({ user, cluster }) => JSON.stringify([credentialOf(user), user.exec && execInfo(user.exec, cluster)]);

// src/recorder/kubeconfig-warnings.ts
var MISSED = "Namespaces that were created after that may not have been recorded, and are then left on the cluster. Put kube-teardown after that step, or name them with create, match or selector.";
function leadsThroughRecorder(config, start) {
  const isRecorded = (name) => detourOf(config.clusters.get(config.contexts.get(name)?.cluster ?? "") ?? {})?.original === start.path;
  const { context } = start.target;
  if (!(config.contexts.has(context) ? isRecorded(context) : config.contexts.keys().some(isRecorded))) return false;
  const current = findTarget(config);
  return !current || start.config.contexts.has(current.context) || !isSameAddress(current, start.target);
}
function newServerIn(files, start) {
  const now = findTarget(bypassRecorders(loadIfValid(files.filter((file) => !isExported(file)))));
  const known = [start.target, findTarget(start.config)];
  return now && !known.some((one) => one && isSameAddress(one, now)) ? now.server : void 0;
}
function whatChanged(directory, pin, kubeconfig) {
  const { original, exported } = recorderFiles(directory);
  const config = loadIfValid([original]);
  const target = findTarget(config, pin.context);
  if (!target) return void 0;
  const start = { path: original, config, target };
  const inForce = pathsIn(kubeconfig);
  const isOurs = inForce.length > 0 && inForce.every(isExported);
  if (kubeconfig !== void 0 && !isOurs && !leadsThroughRecorder(loadIfValid(inForce), start))
    return `A later step pointed KUBECONFIG away from the recorder's kubeconfig. ${MISSED}`;
  const written = loadIfValid([exported]);
  if (written.contexts.size > 0 && !leadsThroughRecorder(written, start))
    return `A later step, such as a login, rewrote the file that KUBECONFIG names, so that it no longer leads through the recorder. ${MISSED}`;
  const server = newServerIn(pin.files, start);
  return server && `A later step changed ${pin.files.join(", ")} to lead to ${server}. KUBECONFIG named the recorder's copy by then, so commands that went by it still reached ${pin.server}. Put kube-teardown after that step, or have that step write to the file that KUBECONFIG names.`;
}
function kubeconfigWarnings({ directory, pin }, kubeconfig) {
  const { pidFile, pointedBack } = recorderFiles(directory);
  const message = existsSync2(pidFile) && !existsSync2(pointedBack) && whatChanged(directory, pin, kubeconfig);
  return message ? [{ level: "warning", message }] : [];
}

// src/job/during-job/take-over.ts

// src/report/during-job.ts
function repairedAt(repairs) {
  const times = [...new Set(repairs.map(({ at }) => new Date(at).toISOString().slice(11, 19)))];
  return `It was repaired while the job ran, at ${namesText(times, 3)} UTC.`;
}
var distinct = (all) => [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
function withRepairs(report, repairs) {
  if (repairs.length === 0) return report;
  const all = [...repairs, report];
  const { time: _, ...untimed } = report;
  const isGone2 = report.outcome === "deleted" || report.outcome === "repaired";
  return {
    ...report.outcome === "deleted" ? untimed : report,
    ...isGone2 ? { outcome: "repaired", reason: repairedAt(repairs) } : { wasRepaired: true },
    // How long the tests had to wait says more than how long this step took to find it gone.
    ...report.outcome === "deleted" && {
      seconds: secondsOf(repairs.reduce((longest, { since, at }) => Math.max(longest, at - since), 0))
    },
    blockers: all.flatMap(({ blockers }) => blockers),
    actions: all.flatMap(({ actions }) => actions),
    events: distinct(all.flatMap(({ events = [] }) => events)),
    logs: distinct(all.flatMap(({ logs = [] }) => logs))
  };
}
function withEvidence(report, evidence) {
  if (evidence.length === 0) return report;
  const earlier = evidence.map(({ at, diagnostics }) => diagnostics.map((one) => ({ ...one, at })));
  const since = report.diagnostics?.filter(({ summary }) => !earlier[0]?.some((one) => one.summary === summary)) ?? [];
  return { ...report, diagnostics: likeliestFirst([since, ...earlier]) };
}
function waitNote(alike, { repair, dryRun }) {
  const { name, ms, by, isRepairable, isSlowPods } = alike.reduce(
    (longest, one) => one.ms > longest.ms ? one : longest
  );
  const total = duration(alike.reduce((sum, one) => sum + one.ms, 0) / 1e3);
  const others = alike.length > 1 ? ` They also waited for ${count(alike.length - 1, "other namespace")} that the same thing held, ${total} in all.` : "";
  const remedy2 = dryRun ? "Without dry-run, repair: during-job" : "With the input repair: during-job, or the flag --repair during-job, kube-teardown";
  const wouldHelp = isRepairable && (repair !== "during-job" || dryRun);
  return {
    level: wouldHelp ? "warning" : "notice",
    message: [
      `The tests deleted the namespace ${name}, and waited ${duration(ms / 1e3)} for it to go.`,
      by ? ` The cause: ${by}.` : "",
      others,
      wouldHelp ? ` ${remedy2} frees such a namespace while the tests are still running.` : "",
      isSlowPods ? " With repair: during-job, the input pod-grace limits how long such a pod gets." : ""
    ].join("")
  };
}
var lateNote = (late) => ({
  level: "notice",
  message: `The tests deleted ${namesText([...new Set(late)], 5)}, and Kubernetes began on that before it could be described. What was wrong there may be missing from this report.`
});
var CHILD_DIED = {
  level: "warning",
  message: "The process that looks after namespaces which the tests delete ended early. Some evidence may be missing, and what it had not repaired was left to this step."
};
function withJobPast(report, past) {
  const [repairs, evidence] = [
    Map.groupBy(past.repairs, ({ name }) => name),
    Map.groupBy(past.evidence, ({ name }) => name)
  ];
  const listed = new Set(report.namespaces.map(({ name }) => name));
  const gone = [...(/* @__PURE__ */ new Set([...repairs.keys(), ...evidence.keys()])).difference(listed)].map(
    (name) => ({ name, outcome: "deleted", seconds: 0, blockers: [], actions: [] })
  );
  const waits = Map.groupBy(past.waits, ({ by, isRepairable }) => `${by} ${isRepairable}`);
  return {
    ...report,
    namespaces: [...report.namespaces, ...gone].map(
      (one) => withEvidence(withRepairs(one, repairs.get(one.name) ?? []), evidence.get(one.name) ?? [])
    ),
    notes: [
      ...waits.values().map((alike) => waitNote(alike, past.settings)),
      ...past.late.length > 0 ? [lateNote(past.late)] : [],
      ...past.hasChildDied ? [CHILD_DIED] : [],
      ...report.notes
    ]
  };
}
var repairLines = ({ name, actions }) => [...Map.groupBy(actions, ({ detail }) => detail)].map(([detail, [first, ...rest]]) => {
  const more = rest.length > 0 ? ` and ${rest.length} more` : "";
  return `kube-teardown: repairing ${name}, ${first?.object}${more}. ${detail}`;
});

// src/job/diagnose.ts

// src/report/markdown-escape.ts
var ORDINARY = /^(?!www$)(?:[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*|\d{1,6}(?:[.,]\d{1,3})*)?$/iu;
var OPENING = /^[("']*/;
var CLOSING = /[)"'.,;:!?…]{0,8}$/;
function inline(phrase, characters) {
  const parts = phrase.map((part) => {
    if (typeof part !== "string") return code(clip(plain(part.name), characters));
    const words2 = clip(plain(part), characters).split(/\s+/).map(word).join(" ");
    return `${part.startsWith(" ") ? " " : ""}${words2}${part.endsWith(" ") ? " " : ""}`;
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

// src/report/markdown.ts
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
  const { maxBytes = SUMMARY_BYTES, logs = true } = options;
  for (const limits of EVER_TIGHTER) {
    const markdown = renderBlocks(layOut(report, { ...limits, logs }), limits.characters);
    if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
  }
  return `kube-teardown: ${headline(report)}. The rest does not fit here; the job's log has it.`;
}
function renderBlocks(blocks, characters) {
  return blocks.map((block) => render2(block, characters)).join("\n\n");
}
function render2(block, characters) {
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
    case "table": {
      const rows = block.rows.map(
        ({ tone, cells }) => cells.map((cell, column) => (column === 0 ? ICONS[tone] : "") + inline(cell, characters))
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

// src/report/bundle-index.ts
var MASKING = "Secrets are here without their data. Values that are labelled or shaped like a credential are masked, and any others are not: look before you share this.";
function renderIndex(found, bundle) {
  const [report, { files, cut }] = [masked(found), masked(bundle)];
  const blocks = [
    { kind: "heading", level: 1, tone: "neutral", text: [`kube-teardown: ${headline(report)}`] },
    { kind: "paragraph", text: [MASKING] },
    ...diagnosticsSection(report, { ...ROOMY, isInBundle: true }),
    ...list("Cut", cut, cut.length, (line) => [line]),
    { kind: "code", label: ["Files:"], language: "text", lines: plainLines(["report.json", ...files].join("\n")) }
  ];
  return `${renderBlocks(blocks, ROOMY.characters)}
`;
}

// src/report/json.ts
var UNPRINTABLE_IN_LINE = new RegExp(`(?!\\n)${UNPRINTABLE.source}`, "gu");
var renderJson = (report) => printableJson(mapFixes(masked(report), fixText));
var renderListingJson = (listing) => printableJson(masked(listing));
function printableJson(value) {
  return JSON.stringify(value, null, 2).replace(UNPRINTABLE_IN_LINE, unicodeEscape).replaceAll("##[", `##${unicodeEscape("[")}`);
}
function unicodeEscape(character) {
  return character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

// src/job/merge-reports.ts
var keyOfReported = ({ namespace = "", object }) => `${namespace}/${object}`;
function mergeObjects(reports) {
  const merged = /* @__PURE__ */ new Map();
  for (const one of reports.flatMap(({ objects = [] }) => objects)) {
    if (one.outcome !== "kept" || !merged.has(keyOfReported(one))) merged.set(keyOfReported(one), one);
  }
  return reports.some(({ objects }) => objects) ? [...merged.values()] : void 0;
}
function mergeBundles(reports) {
  const all = reports.flatMap(({ bundle }) => bundle ?? []);
  return all[0] && { ...all[0], files: [...new Set(all.flatMap(({ files }) => files))], cut: all.flatMap(({ cut }) => cut) };
}
function mergeReports(reports) {
  const namespaces = reports.flatMap((report) => report.namespaces);
  const named = new Set(namespaces.map(({ name }) => name));
  return {
    version: 1,
    seconds: Math.max(0, ...reports.map(({ seconds }) => seconds)),
    dryRun: reports.length > 0 && reports.every(({ dryRun }) => dryRun),
    namespaces,
    unclaimed: [...new Set(reports.flatMap(({ unclaimed: unclaimed2 }) => unclaimed2))].filter((name) => !named.has(name)),
    notes: [...new Map(reports.flatMap(({ notes: notes2 }) => notes2.map((note) => [note.message, note]))).values()],
    objects: mergeObjects(reports),
    changes: reports.some(({ changes }) => changes) ? reports.flatMap(({ changes = [] }) => changes) : void 0,
    jobStatus: reports.find(({ jobStatus }) => jobStatus)?.jobStatus,
    bundle: mergeBundles(reports)
  };
}
function mergeTeardowns(all) {
  return {
    results: all.flatMap(({ results }) => results),
    decisions: all.flatMap(({ decisions = [] }) => decisions),
    hasFailed: all.some(({ hasFailed }) => hasFailed),
    report: { ...mergeReports(all.map(({ report }) => report)), dryRun: all[0]?.report.dryRun ?? false }
  };
}

// src/job/diagnose.ts
var SHARE = 1 / 5;
var withNote = (report, message) => ({
  ...report,
  notes: [...report.notes, { level: "warning", message }]
});
var isDescribing = ({ diagnostics }, jobStatus) => diagnostics === "always" || diagnostics === "on-failure" && jobStatus !== void 0 && jobStatus !== "success";
async function diagnose(api, names2, settings, context) {
  const { jobStatus, startedAt, signal } = context;
  const leftMs = Math.min(
    settings.timeoutMs * SHARE - (context.spent.describingMs ?? 0),
    startedAt + settings.timeoutMs - Date.now()
  );
  if (!isDescribing(settings, jobStatus) || names2.length === 0 || signal.aborted) return (report) => report;
  const began = Date.now();
  try {
    context.onWorkload(0);
    const { describe } = await import("./late-diagnostics-describe.mjs");
    const limit = AbortSignal.any([signal, AbortSignal.timeout(Math.max(0, Math.floor(leftMs)))]);
    const description = await describe(api, names2, context.bundleDirectory?.(settings), limit);
    const { diagnoses, bundle } = description;
    const byNamespace = Map.groupBy(diagnoses, ({ namespace }) => namespace);
    return (report) => ({
      ...report,
      ...jobStatus && { jobStatus },
      namespaces: report.namespaces.map((one) => {
        const own = byNamespace.get(one.name);
        return own ? { ...one, diagnostics: own.map(diagnosisReport) } : one;
      }),
      notes: [...report.notes, ...signal.aborted ? [] : gapNotes(description)],
      bundle: mergeBundles([report, { bundle: bundle && bundleReport(bundle) }])
    });
  } catch (error) {
    return (report) => withNote(report, `The namespaces could not be described: ${describeFault(error)}`);
  } finally {
    context.spent.describingMs = (context.spent.describingMs ?? 0) + Date.now() - began;
  }
}
function closeBundle(report) {
  const { bundle } = report;
  if (!bundle) return report;
  try {
    mkdirSync(bundle.directory, { recursive: true });
    writeFileSync(join2(bundle.directory, "report.json"), `${renderJson(report)}
`);
    writeFileSync(join2(bundle.directory, "index.md"), renderIndex(report, bundle));
    return { ...report, bundle: { ...bundle, files: ["index.md", "report.json", ...bundle.files] } };
  } catch (error) {
    return withNote(
      { ...report, bundle: void 0 },
      `The diagnostics could not be saved: ${error.message}`
    );
  }
}

// src/job/during-job/take-over.ts
function addToBundle(job, evidence, directory) {
  const parts = evidence.map(({ name, at, files, cut }) => {
    const folder = `${name}.deleted-${at.replace(/[-:]/g, "")}`;
    try {
      if (files.length > 0)
        cpSync(join3(evidenceDirectory(job.directory, { name, at }), name), join3(directory, folder), {
          recursive: true
        });
      return { directory, files: files.map((path) => folder + path.slice(name.length)), cut };
    } catch (error) {
      return { directory, files: [], cut: [`${folder} could not be written: ${error.message}`] };
    }
  });
  return mergeBundles(parts.map((bundle) => ({ bundle })));
}
async function takeOver(job, jobStatus, context) {
  const { directory, settings } = job;
  const { waits = [], hasDied = false } = await announceEnding(directory, context.signal) ?? {};
  const records = readRecords(directory);
  const evidence = isDescribing(settings, jobStatus) ? readEvidence(directory) : [];
  const held = records.flatMap((record) => record.held ?? []);
  const past = {
    repairs: records.flatMap((record) => record.repair ?? []),
    evidence,
    late: isDescribing(settings, jobStatus) ? records.flatMap(({ late }) => late?.name ?? []) : [],
    waits: waits.flatMap(({ name, since, ms }) => {
      const found = held.find((one) => one.name === name && one.since === since);
      return found ? [{ ...found, ms }] : [];
    }),
    hasChildDied: hasDied,
    settings
  };
  const bundleDirectory = evidence.length > 0 ? context.bundleDirectory?.(settings) : void 0;
  const bundle = bundleDirectory ? addToBundle(job, evidence, bundleDirectory) : void 0;
  removeRecords(directory);
  if (evidence.length > 0) removeEvidence(directory);
  return (report) => ({
    ...withJobPast(report, past),
    ...evidence.length > 0 && { jobStatus, bundle: mergeBundles([report, { bundle }]) }
  });
}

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
    const github = await import("./late-actions-github.mjs");
    const { rest } = github.getOctokit(token, { baseUrl: env.GITHUB_API_URL || "https://api.github.com" });
    try {
      return await question(rest, {
        owner,
        repo,
        request: { signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]) }
      });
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
          const { data } = await actions.getWorkflowRunAttempt({
            ...place,
            run_id: Number(run),
            attempt_number: Number(attempt)
          });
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

// src/github/event.ts
function pullRequestOf(env) {
  try {
    const event = JSON.parse(readFileSync2(env.GITHUB_EVENT_PATH ?? "", "utf8"));
    const { number, state: state2 } = event.pull_request ?? (event.issue?.pull_request && event.issue) ?? {};
    return Number.isInteger(number) ? { number, wasClosed: state2 ? state2 === "closed" : event.action === "closed" } : void 0;
  } catch {
    return void 0;
  }
}

// src/job/keep.ts
var STATUSES = ["", "success", "failure", "failed", "cancelled", "canceled"];
async function keepPreview({ origin, pullRequest, settings }, context) {
  const { token, env, startedAt } = context;
  const ask = createAsker(token, env, signalUntil(startedAt + settings.timeoutMs / 5, context));
  const state2 = await ask.pullRequest(origin, pullRequest);
  const keep = reasonWhileOpen(state2, pullRequest);
  if (!("why" in state2) || !pullRequestOf(env)?.wasClosed) return { keep };
  if (state2.is === "unaskable" && origin.attempt === "1") return {};
  return {
    keep,
    doubt: `The pull request was closed, but may be open again: ${state2.why}. Its preview is left for a sweep.`
  };
}
async function keeping(job, status, context) {
  const { cleanup } = job.settings;
  if (cleanup === "never") return { keep: "The job set cleanup: never." };
  if (cleanup === "on-close") return keepPreview(job, context);
  if (cleanup === "always" || status === "success") return {};
  return {
    keep: "It is kept because the job did not pass, and has cleanup: on-success. A sweep takes it after its ttl.",
    doubt: STATUSES.includes(status) ? void 0 : `The job's status ${JSON.stringify(status)} counts as a failure. Only "success" does not.`
  };
}

// src/inventory/sources/marks.ts
var TICK_MS = 1e3;
function sinceOf(family, marks) {
  const oldest = Math.min(...family.map(({ createdAt }) => createdAt));
  return marks.length > 0 ? Math.max(oldest - TICK_MS, ...marks.map(({ startedAt = 0 }) => startedAt)) : oldest;
}
function namespacesByOwner(all) {
  const owned = all.filter((one) => one.labels[OWNER_LABEL] && !hasCopiedMarks(one));
  const groups = Map.groupBy(owned, ({ labels }) => labels[OWNER_LABEL]);
  return new Map(groups.entries().map(([owner, some]) => [owner, some.map(({ name }) => name)]));
}
function jobsFromMarks(entries, objects, { all = [], scope: given, here }) {
  const families = Map.groupBy(entries, ({ seen }) => jobOf(seen) ?? seen.uid);
  const [belongings, byOwner] = [Map.groupBy(objects, ({ job }) => job), namespacesByOwner(all)];
  return [.../* @__PURE__ */ new Set([...families.keys(), ...belongings.keys()])].map((key) => {
    const [namespaces, own] = [families.get(key) ?? [], belongings.get(key) ?? []];
    const family = namespaces.map(({ seen }) => seen);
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
    const since = sinceOf(family, familyMarks);
    const settings = { ...DEFAULT_SETTINGS, ...protections, scope, ...graceMs && { graceMs } };
    return {
      ...protections,
      marker: { id, origin: marks[0]?.origin ?? here, settings, startedAt: marks[0]?.startedAt ?? since },
      namespaces,
      others: (byOwner.get(id) ?? []).filter((name) => !family.some((one) => one.name === name)),
      objects: own,
      deletedFirst: /* @__PURE__ */ new Set(),
      created: new Set(own.map(({ resource, namespace, name }) => nameKey(resource, namespace, name))),
      scope,
      since,
      isRecorded: false,
      graceMs
    };
  });
}

// src/report/unlisted.ts
var MOST_NAMED = 3;
function unlistedNotes(unread, sought, level) {
  const [first] = unread;
  if (!first) return [];
  const kinds = namesText(
    unread.map(({ resource }) => resource),
    MOST_NAMED
  );
  return [{ level, message: `The search for ${sought} could not cover ${kinds}: ${first.failure.message}` }];
}

// src/job/search-objects.ts
var LISTS_AT_ONCE = 16;
async function searchObjects(api, resources, pick, { labelSelector, signal }) {
  const unread = [];
  const lists = await pLimit(LISTS_AT_ONCE).map(resources, async (resource) => {
    function reduce({ metadata = {} }) {
      const { namespace = "", name, uid } = metadata;
      return name && uid ? pick({ resource: resource.name, version: resource.versions[0] ?? "", namespace, name, uid }, metadata) : void 0;
    }
    const path = collectionPath(resource, resource.versions[0] ?? "", "");
    const list2 = await listPages(api, path, reduce, { accept: METADATA_LIST, query: { labelSelector }, signal });
    if (!list2.ok && list2.failure.status !== 404) unread.push({ resource: resource.name, failure: list2.failure });
    return list2.ok ? list2.value.filter((one) => one !== void 0) : [];
  });
  return { found: [...new Map(lists.flat().map((one) => [one.uid, one])).values()], unread };
}
async function discoverKinds(api, signal) {
  const discovery = await discover(api, signal);
  if (!discovery.ok) return { found: [], unread: [{ resource: "any kind", failure: discovery.failure }] };
  const failure = { status: 503, message: "its API is unavailable" };
  return { found: resourcesOf(discovery), unread: discovery.value.stale.map((resource) => ({ resource, failure })) };
}

// src/job/find-marked-objects.ts
async function findMarkedObjects(api, isExpected, signal, id) {
  const kinds = await discoverKinds(api, signal);
  const held = [];
  const { found, unread } = await searchObjects(
    api,
    kinds.found.filter(({ name }) => name !== NAMESPACES.name && name !== "events"),
    (object, { labels = {}, annotations = {} }) => {
      const ownership = readObjectOwnership({ uid: object.uid, labels, annotations });
      const holders = holdersOf({ uid: object.uid, labels, annotations });
      if (holders.length > 0) held.push({ ...object, holders, ownership: readMarks({ labels, annotations }) });
      const owner = labels[OWNER_LABEL] ?? "";
      const source = ownership?.follows ? "follower" : "marks";
      return ownership && {
        ...object,
        source,
        follows: ownership.follows,
        pointsAt: ownership.pointsAt,
        owner,
        job: jobKey(owner, ownership),
        ownership,
        isHandedOver: labels[HANDED_OVER_LABEL] === object.uid
      };
    },
    { labelSelector: id ? `${OWNER_LABEL}=${id}` : OWNER_LABEL, signal }
  );
  const sought = "objects that jobs left outside their namespaces";
  return {
    objects: found,
    held,
    notes: unlistedNotes([...kinds.unread, ...unread], sought, isExpected ? "warning" : "notice")
  };
}

// src/job/find-namespaces.ts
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

// src/job/judge-for-sweep.ts
var ASKS_AT_ONCE = 4;
var isInReach = (origin, here, marks) => !here.server || isSameRepository(origin, here) || here.ci === "gitlab" && marks !== void 0 && !origin.server && marks.startedAt === void 0;
function createSweepJudge({ api, ownNamespace }, { protect, ttlMs }, { token, env }, signal) {
  const [ask, limit, warnings] = [createAsker(token, env, signal), pLimit(ASKS_AT_ONCE), /* @__PURE__ */ new Set()];
  const marked = async (thing, ownership) => {
    const { origin, cleanup, pullRequest } = ownership;
    const standing = standingReason(ownership);
    if (standing) return { when: "never", reason: standing };
    if (cleanup === "on-close" && thing.deletedAt === void 0 && ownership.ending !== "due") {
      const state2 = await limit(() => ask.pullRequest(origin, pullRequest));
      if ("why" in state2)
        warnings.add(`Some previews stay, as it is unknown whether their pull requests are closed: ${state2.why}.`);
      const reason2 = reasonWhileOpen(state2, pullRequest);
      if (reason2) return { when: "later", reason: reason2 };
    }
    const run = await limit(() => ask.run(origin));
    if (run === REJECTED)
      warnings.add("GitHub rejected the token, so a run that is still going is protected only by its ttl.");
    const reason = reasonToLeave(thing, ownership, run, { serverNow: api.serverNow(), ttlMs });
    if (!reason) return { when: "now", reason: reasonToTake(thing, ownership, run) };
    if (run.is === "unknown") warnings.add(`Some namespaces are left for the next sweep: ${run.why}.`);
    const isTimed = run.is === "over" || run.is === "unaskable";
    return { when: "later", reason, ...isTimed && { until: expiryOf(thing, ownership, ttlMs) } };
  };
  return {
    marked,
    warnings,
    async namespace(namespace) {
      const [ownership, fault] = [readOwnership(namespace), faultInMarks(namespace)];
      if (!ownership || fault) return { when: "never", reason: fault ?? whyUnreadable(namespace) };
      if (whyNamespaceIsProtected({ name: namespace.name, source: "marks", seen: namespace }, protect, ownNamespace))
        return { when: "never", reason: "It is protected." };
      return marked(namespace, ownership);
    }
  };
}

// src/job/mark-namespaces.ts
var MARKS_AT_ONCE = 16;
function toMark(decision, { id }) {
  const { seen } = decision.entry;
  const isOurs = decision.is !== "keep" || ["cleanup", "unreadable-policy"].includes(decision.reason.is) || seen?.labels[OWNER_LABEL] === id;
  return seen && isOurs ? [seen] : [];
}
async function markNamespaces(api, job, decisions, isKept, context) {
  const refusals = [];
  const namespaces = decisions.flatMap((decision) => toMark(decision, job));
  const marking = pLimit(MARKS_AT_ONCE).map(namespaces, async (seen) => {
    const marks = marksFor(job, seen.name, seen.createdAt + 1e3, endingOf(job.settings, isKept));
    const differs = ([key, value]) => !key.endsWith("/expires") && ({ ...seen.labels, ...seen.annotations }[key] ?? null) !== value;
    if (!Object.entries({ ...marks.labels, ...marks.annotations }).some(differs)) return;
    const marked = await markNamespace(api, seen, marks, untilTimeout(job.settings, context));
    if (!marked.ok && isRefusal(marked.failure))
      refusals.push({
        name: seen.name,
        message: marked.failure.message,
        isLabelled: readOwnership(seen) !== void 0
      });
  });
  await (decisions.some(({ is }) => is === "keep") ? marking : pause(WRITING_MARKS_MS, context.signal, marking));
  return () => {
    const unlabelled = refusals.filter(({ isLabelled }) => !isLabelled);
    const [first] = unlabelled.length > 0 || !isKept ? unlabelled : refusals;
    if (!first) return [];
    const all = namesText(
      unlabelled.map(({ name }) => name),
      3
    );
    const message = first.isLabelled ? `A sweep will not know how this job ended. Marking ${first.name} failed: ${first.message}` : `Could not label ${all}, so a sweep will miss whatever this job leaves: ${first.message}`;
    return [{ level: "warning", message }];
  };
}

// src/job/mark-objects.ts
var isGone = ({ status, message }) => status === 404 || [409, 422].includes(status) && /\buid\b/i.test(message);
async function markObjects(api, { tracked, job, kept: kept2 }, { objects, deletedFirst }, versions, context) {
  const { scope, dryRun } = job.settings;
  const isKept = kept2 !== void 0;
  const ending = endingOf(job.settings, isKept);
  const isStale = !dryRun && !isDeepStrictEqual2(marksForObject(job, "", ending), marksForObject(tracked, ""));
  const isWide = scope === "created" || tracked.settings.scope === "created";
  const own = objects.filter(({ resource, namespace, name }) => !deletedFirst.has(nameKey(resource, namespace, name)));
  const stale = new Set(isStale ? own.filter(({ source }) => isWide || source === "follower") : []);
  const listed = isKept && scope === "created" ? own : [];
  if (stale.size + listed.length === 0) return { present: [], notes: [] };
  const signal = untilTimeout(job.settings, context);
  const gone = /* @__PURE__ */ new Set();
  const refusals = [];
  const marking = pLimit(MARKS_AT_ONCE).map(/* @__PURE__ */ new Set([...stale, ...listed]), async (object) => {
    const { resource, name, uid } = object;
    const isWriting = stale.has(object);
    const read = {
      method: "GET",
      path: pathOfRecorded({ ...object, version: versions.get(uid) ?? "" }),
      accept: METADATA,
      signal
    };
    const body = { metadata: { uid, ...marksForObject(job, uid, ending) } };
    const result = await api.request(
      isWriting ? { ...read, method: "PATCH", contentType: "application/merge-patch+json", body } : read
    );
    if (result.ok ? result.value.metadata?.uid !== uid : isGone(result.failure)) gone.add(uid);
    else if (!result.ok && isWriting) refusals.push(`${resource}/${name}: ${result.failure.message}`);
  });
  const mayStay = isKept || scope !== "created" || !isDeepStrictEqual2(mergeProtections(job.settings), mergeProtections(tracked.settings));
  await (mayStay ? marking : pause(WRITING_MARKS_MS, context.signal, marking));
  const message = `A sweep will not know how this job ended. Could not mark ${refusals[0]}`;
  return {
    present: listed.filter(({ uid }) => !gone.has(uid)),
    notes: mayStay && refusals.length > 0 ? [{ level: "warning", message }] : []
  };
}

// src/job/mark-shared.ts
async function markShared(api, object, marks, signal) {
  const result = await api.request({
    method: "PATCH",
    path: pathOfRecorded(object),
    accept: METADATA,
    contentType: "application/merge-patch+json",
    body: { metadata: { uid: object.uid, ...marks } },
    signal
  });
  if (result.ok) return { metadata: result.value.metadata };
  return isGone(result.failure) ? {} : { failure: result.failure };
}

// src/job/lapse-holds.ts
async function lapseHolds(api, held, judge, { here, dryRun, signal }) {
  async function isOver({ ownership }, holder) {
    if (!ownership) return false;
    const hold = readHold(holder) ?? { ...ownership, origin: {} };
    if (![ownership.origin, hold.origin].some((origin) => isInReach(origin, here, void 0))) return false;
    const marks = { ...ownership, ...hold, cleanup: "always", ending: void 0, dryRun: false };
    return (await judge.marked({ createdAt: hold.startedAt ?? api.serverNow() }, marks)).when === "now";
  }
  const verdicts = await Promise.all(
    held.flatMap((object) => object.holders.map(async (one) => ({ id: one.id, isOver: await isOver(object, one) })))
  );
  const lapsed = new Set(verdicts.map(({ id }) => id)).difference(
    new Set(verdicts.flatMap((one) => one.isOver ? [] : [one.id]))
  );
  await pLimit(MARKS_AT_ONCE).map(dryRun ? [] : held, async (object) => {
    const ids = object.holders.map(({ id }) => id).filter((id) => lapsed.has(id));
    const { failure } = ids.length > 0 ? await markShared(api, object, marksWithoutHolders(ids), signal) : {};
    if (failure) judge.warnings.add(`The label of a holder whose run is over could not be removed: ${failure.message}`);
  });
  return lapsed;
}

// src/job/tear-down.ts
async function tearDown({ api, target, source }, inventory, settings, context, meanwhile) {
  const { beforeDelete, dryRun, timeoutMs } = settings;
  const { startedAt, signal } = context;
  const selection = select(inventory);
  const going = selection.namespaces.filter(({ is }) => is !== "keep");
  const described = selection.namespaces.filter(
    (one) => one.entry.seen && (one.is !== "keep" || one.reason.is === "cleanup")
  );
  const [withDiagnostics] = await Promise.all([
    diagnose(
      api,
      described.map(({ entry }) => entry.name),
      settings,
      context
    ),
    meanwhile
  ]);
  const notes2 = notesOnProtected(
    selection.namespaces.map(({ entry }) => entry.name),
    inventory.clusterPolicy
  );
  if (going.length + selection.due.length + selection.changes.length === 0) {
    const errors = inventory.policyFault ? [{ level: "error", message: inventory.policyFault }] : [];
    const report2 = withDiagnostics(withKept({ ...emptyReport([...errors, ...notes2]), dryRun }, selection));
    return { results: resultsOf(selection, [], /* @__PURE__ */ new Set()), hasFailed: errors.length > 0, report: report2 };
  }
  const names2 = going.flatMap(({ entry }) => entry.source === "earlier" ? [] : [entry.name]);
  const isWide = selection.due.some(({ job }) => job.scope === "created");
  if (beforeDelete && (names2.length > 0 || isWide) && !dryRun && !signal.aborted) {
    const { runBeforeDelete } = await import("./late-job-before-delete.mjs");
    notes2.push(...await runBeforeDelete(beforeDelete, names2, { target, source }, timeoutMs / 4, context));
  }
  const { teardown } = await import("./late-job-run-engine.mjs");
  const { report, ...rest } = await teardown(
    api,
    { inventory, deadline: engineDeadline(settings, context), signal },
    context
  );
  if (signal.aborted)
    notes2.push({
      level: "warning",
      message: `The teardown was stopped by ${signal.reason}. A finish or a sweep can complete it.`
    });
  const seconds = secondsOf(Date.now() - startedAt);
  return { ...rest, report: withDiagnostics({ ...report, seconds, notes: [...notes2, ...report.notes] }) };
}

// src/job/leave-shared.ts
var isLeftToOthers = (decision) => decision.is === "keep" && decision.isCovered && ["held", "needed", "repointed"].includes(decision.reason.is);
function isShared(decision) {
  const users = decision.is === "keep" && decision.reason.is === "needed" ? decision.reason.jobs : void 0;
  return decision.object.holders !== void 0 || (users ?? []).some((id) => id !== decision.job.marker.id);
}
function marksToHandOver({ object, job }) {
  const isMarked = object.job === job.marker.id && (job.scope === "created" || object.markedAs === "follower");
  const follows = job.namespaces.map(({ name }) => name);
  const marks = isMarked ? void 0 : marksForFollower(job.marker, object.uid, follows);
  return { ...marks, labels: { ...marks?.labels, [HANDED_OVER_LABEL]: object.uid } };
}
function hasLapsed(holder, { origin, lapsedHolders }) {
  return lapsedHolders?.has(holder.id) || isEarlierAttempt(readHold(holder)?.origin ?? {}, origin);
}
function isFree(metadata, leaver) {
  const { uid = "", labels = {}, annotations = {} } = metadata;
  const marks = readObjectOwnership({ uid, labels, annotations });
  const isDue = marks !== void 0 && (labels[HANDED_OVER_LABEL] === uid || isAbandoned(marks, leaver.origin));
  return isDue && holdersOf(metadata).every((one) => hasLapsed(one, leaver));
}
async function tearDownFreed(cluster, owners, leaver, { settings: given, related }, context) {
  const { api } = cluster;
  const { origin: here } = leaver;
  const settings = { ...given, beforeDelete: "", diagnostics: "never" };
  const signal = untilTimeout(settings, context);
  const [marked, list2] = await Promise.all([
    findMarkedObjects(api, false, signal),
    listNamespaces(api, void 0, signal)
  ]);
  const isDue = ({ owner, ownership, isHandedOver }) => isHandedOver ? owners.has(owner) || isSameRun(ownership.origin, here) : owners.has(owner) && isAbandoned(ownership, here);
  const all = list2.ok ? list2.value : void 0;
  if (!all) return noted("What this job shared with others is left for a sweep: namespaces could not be listed.");
  const jobs = jobsFromMarks([], marked.objects.filter(isDue), { all, scope: void 0, here });
  const holders = marked.held.flatMap((one) => one.holders);
  const lapsedHolders = new Set(holders.filter((one) => hasLapsed(one, leaver)).map(({ id }) => id));
  const inventory = { ...await inventoryOf(cluster, { settings, related }, jobs, all, signal), lapsedHolders };
  const done = await tearDown(cluster, inventory, settings, context);
  return { ...done, report: { ...done.report, notes: [...done.report.notes, ...marked.notes] } };
}
var noted = (...messages) => ({
  results: [],
  hasFailed: false,
  report: emptyReport(messages.map((message) => ({ level: "warning", message })))
});
async function leaveShared(cluster, done, leaver, policy, context) {
  const { holder, predecessors = [] } = leaver;
  const { decisions = [] } = done;
  const holds = holder?.holds ?? [];
  const isSharing = holds.length + predecessors.length > 0 || decisions.some(isShared);
  if (!isSharing || policy.settings.dryRun || context.signal.aborted) return done;
  const handed = decisions.filter(isLeftToOthers);
  const writes = [
    ...handed.map((one) => ({
      object: { ...one.object, resource: one.object.resource.name },
      marks: marksToHandOver(one)
    })),
    ...holds.map((object) => ({ object, marks: marksWithoutHolders([holder?.id ?? ""]) }))
  ];
  const deadline = context.startedAt + policy.settings.timeoutMs;
  const signal = signalUntil(Math.max(deadline, Date.now() + WRITING_MARKS_MS), context);
  const written = await pLimit(MARKS_AT_ONCE).map(writes, async ({ object, marks }) => ({
    object,
    ...await markShared(cluster.api, object, marks, signal)
  }));
  const failed = written.filter(({ failure }) => failure);
  const refusals = failed.slice(0, 1).map(
    ({ object: { resource, name }, failure }) => `Could not label ${resource}/${name}, which this job shares with another. It may go before its last user ends, or be left for a sweep: ${failure?.message}`
  );
  const isLast = predecessors.length > 0 || written.some(({ metadata }) => metadata && isFree(metadata, leaver));
  const owners = /* @__PURE__ */ new Set([
    ...handed.map(({ job }) => job.marker.id),
    ...holds.map(({ owner }) => owner),
    ...predecessors
  ]);
  const freed = !isLast ? noted() : Date.now() < deadline && !context.signal.aborted ? await tearDownFreed(cluster, owners, leaver, policy, context) : noted("What this job shared with others is left for a sweep: time ran out.");
  const released = holds.filter(({ uid }) => !failed.some(({ object }) => object.uid === uid));
  const results = released.map(({ uid }) => ({ uid, outcome: "kept" }));
  return mergeTeardowns([done, { ...noted(...refusals), results }, freed]);
}

// src/job/sweep.ts
var whyNotDue = ({ when, reason }) => when === "now" ? void 0 : reason;
async function sweep(cluster, policy, context, isWanted = () => true) {
  const { api } = cluster;
  const { settings } = policy;
  const { match, selector, scope, timeoutMs } = settings;
  const here = originOf(context.env);
  const signal = signalUntil(context.startedAt + timeoutMs / 3, context);
  const judge = createSweepJudge(cluster, settings, context, whileLooking(settings, context));
  const [matching, all] = await Promise.all([findLabelled(api, settings, signal), listOrThrow(api, void 0, signal)]);
  const reached = matching.filter((one) => isInReach(originIn(one), here, readOwnership(one)));
  const own = reached.filter((one) => isWanted(readOwnership(one)));
  const isExpected = own.some((one) => readOwnership(one)?.scope === "created");
  const [entries, marked] = await Promise.all([
    Promise.all(own.map(async (one) => entryOf(one, "marks", whyNotDue(await judge.namespace(one))))),
    scope === "namespaces" ? { objects: [], held: [], notes: [] } : findMarkedObjects(api, isExpected, signal)
  ]);
  const chosen = match.length > 0 || selector ? new Set(own.map(jobOf)) : void 0;
  const isCovered = ({ job, ownership, source }) => isInReach(ownership.origin, here, ownership) && isWanted(ownership) && (chosen?.has(job) ?? true) && (scope !== "dependents" || source === "follower");
  const objects = await Promise.all(
    marked.objects.filter(isCovered).map(async (object) => {
      const createdAt = object.ownership.startedAt ?? api.serverNow();
      const deletedAt = object.source === "follower" ? createdAt : void 0;
      return { ...object, notDue: whyNotDue(await judge.marked({ createdAt, deletedAt }, object.ownership)) };
    })
  );
  const lapsedHolders = await lapseHolds(api, marked.held, judge, {
    here,
    dryRun: settings.dryRun,
    signal: untilTimeout(settings, context)
  });
  const jobs = jobsFromMarks(entries, objects, { all, scope, here });
  const inventory = await inventoryOf(cluster, policy, jobs, all, untilTimeout(settings, context));
  const swept = await tearDown(cluster, { ...inventory, lapsedHolders }, settings, context);
  const done = await leaveShared(cluster, swept, { origin: here, lapsedHolders }, policy, context);
  const others = matching.length - reached.length;
  const notes2 = [...done.report.notes, ...marked.notes];
  for (const message of judge.warnings) notes2.push({ level: "warning", message });
  if (others > 0)
    notes2.push({
      level: "notice",
      message: `Left alone: ${count(others, "labelled namespace")} not marked as this repository's.`
    });
  return { ...done, report: { ...done.report, notes: notes2 } };
}

// src/job/sweep-previews.ts
async function sweepPreviews(cluster, { job, related }, context) {
  const isPreview = (marks) => marks?.cleanup === "on-close" && marks.pullRequest === job.pullRequest;
  const settings = { ...job.settings, match: [], selector: `${OWNER_LABEL}!=${job.id}`, scope: void 0 };
  try {
    const { report, ...rest } = await sweep(cluster, { settings, related }, context, isPreview);
    return { ...rest, report: { ...report, notes: report.notes.filter(({ level }) => level !== "notice") } };
  } catch (error) {
    const message = `Earlier previews are left for a sweep: ${describeFault(error)}`;
    return { results: [], hasFailed: false, report: emptyReport([{ level: "warning", message }]) };
  }
}

// src/report/restored.ts
function withRestored(report, early) {
  const later = report.changes ?? [];
  const told = new Set(later.map(nameOf));
  const undone = early.filter((one) => !told.has(nameOf(one)));
  const changes = undone.length === 0 ? later : [...later, ...undone].sort((a, b) => nameOf(a) < nameOf(b) ? -1 : 1);
  if (changes.length === 0) return report;
  const restored = new Set(changes.filter(({ outcome }) => outcome === "restored").map(nameOf));
  const namespaces = report.namespaces.map(
    (one) => one.leftovers ? { ...one, leftovers: one.leftovers.filter(({ object }) => !restored.has(object)) } : one
  );
  return { ...report, namespaces, changes };
}

// src/job/changes/delete-unneeded.ts
var [ROLLOUT_MS, RECHECK_MS] = [3e4, 2e3];
var neederOf = (decision) => decision.is === "keep" && decision.isCovered && decision.reason.is === "needed" ? decision.reason.by : void 0;
async function deleteUnneeded(cluster, { job, related }, { decisions = [] }, { changes = [] }, context) {
  const settings = { ...job.settings, beforeDelete: "" };
  const places = new Set(changes.flatMap(({ is, entry }) => is === "restored" ? [entry.namespace] : []));
  const mayBeFreed = (one) => places.has(neederOf(one)?.namespace);
  const until = Math.min(Date.now() + ROLLOUT_MS, engineDeadline(settings, context) - SHORTEST_ROUND_MS);
  const rounds = [];
  let kept2 = settings.scope === "created" && decisions.some(mayBeFreed) ? decisions.filter(neederOf) : [];
  while (kept2.length > 0 && Date.now() < until && !context.signal.aborted) {
    const uids = new Set(kept2.map(({ object }) => object.uid));
    const round2 = { claimed: [], followers: [], handled: /* @__PURE__ */ new Set(), isLast: true, kept: void 0 };
    const remaining = remainingOf(job, readJournal(job), round2);
    const only = { ...remaining, objects: remaining.objects.filter(({ uid }) => uids.has(uid)) };
    const signal = untilTimeout(settings, context);
    const inventory = await inventoryOf(cluster, { settings, related }, [only], void 0, signal);
    const done = await tearDown(cluster, inventory, settings, context);
    rounds.push(done);
    kept2 = (done.decisions ?? []).filter(neederOf);
    if (!kept2.some((one) => mayBeFreed(one) && neederOf(one)?.resource === "pods")) break;
    await pause(RECHECK_MS, context.signal);
  }
  return rounds;
}

// src/inventory/changes/urgent.ts
function isUrgent(entry, namespaces) {
  if (entry.is !== "written") return false;
  const { resource, after } = entry;
  if (!isPointing(resource)) return valueAt(after.spec, "replicas") === 0;
  if (groupOf(resource) === "rbac.authorization.k8s.io") return false;
  const { pointsAt = [] } = linkReader({ name: resource, group: groupOf(resource) })?.({ ...after, metadata: {} }) ?? {};
  return pointsAt.some((name) => namespaces.has(name));
}

// src/job/changes/end-changes.ts
var STOPPED_MS = 1e3;
var isUnfinished = (one) => one.is === "unread" || one.is === "unrestored" || one.is === "keep" && one.reason === "unreadable-policy";
async function decideOn(cluster, { job, related, kept: kept2 }, changes, context) {
  const { settings } = job;
  const round2 = { claimed: [], followers: [], handled: /* @__PURE__ */ new Set(), isLast: true, kept: kept2 };
  const only = { ...remainingOf(job, readJournal(job, []), round2), scope: "namespaces", objects: [], changes };
  const signal = context.signal.aborted ? AbortSignal.timeout(STOPPED_MS) : untilTimeout(settings, context);
  const inventory = await inventoryOf(cluster, { settings, related }, [only], void 0, signal);
  return { ...await tearDown(cluster, inventory, settings, context), results: [] };
}
async function restoreUrgent(cluster, turn, context) {
  const { job, kept: kept2 } = turn;
  if (job.settings.changes !== "restore" || job.settings.dryRun || kept2 || !hasChanges(job.directory)) return [];
  const own = new Set(entriesOf(readJournal(job, ["namespace"]), "namespace").map(({ name }) => name));
  const urgent = readChanges(job.directory).entries.filter((entry) => isUrgent(entry, own));
  if (urgent.length === 0) return [];
  const signal = whileLooking(job.settings, context);
  const { changes = [], report } = await decideOn(cluster, turn, urgent, { ...context, signal });
  removeChanges(
    job.directory,
    changes.flatMap(({ is, entry }) => is === "restored" ? [entry] : [])
  );
  return report.changes ?? [];
}
async function endChanges(cluster, turn, own, context) {
  const { settings, directory } = turn.job;
  if (settings.changes === "ignore") return { results: [], hasFailed: false, report: emptyReport() };
  const { entries, leftOut: leftOut2 } = readChanges(directory);
  const names2 = new Set(own);
  const changes = entries.filter(
    ({ resource, namespace, name }) => !names2.has(resource === NAMESPACES.name ? name : namespace)
  );
  const done = await decideOn(cluster, turn, changes, context);
  const unfinished = new Set(done.changes?.filter(isUnfinished).map(({ entry }) => entry));
  if (!turn.kept && !settings.dryRun && !done.hasFailed && !context.signal.aborted)
    settleChanges(
      directory,
      entries.filter((entry) => !unfinished.has(entry))
    );
  return { ...done, report: { ...done.report, notes: [...done.report.notes, ...leftOutNotes(leftOut2)] } };
}

// src/inventory/sources/subnamespaces.ts
function possibleParentsOf(child, { namespaces, objects }) {
  if (isPlatforms(child.name)) return [];
  const standing = objects.filter(({ name }) => name === child.name).map(({ namespace }) => namespace);
  return [.../* @__PURE__ */ new Set([...namespaces, ...standing])].filter((parent) => parent && namesAsParent(child, parent));
}
var isJobsAnchorOf = (child, object, { namespaces, objects }) => anchoredBy(object, /* @__PURE__ */ new Map([[child.name, child]])) !== void 0 && child.createdAt >= object.createdAt && (namespaces.has(object.namespace) || objects.some(({ uid }) => uid === object.uid));

// src/job/find-subnamespaces.ts
var READS_AT_ONCE = 16;
async function findSubnamespaces(api, unclaimed2, given, signal) {
  const holdings = { ...given, namespaces: new Set(given.namespaces) };
  const [found, searched] = [[], /* @__PURE__ */ new Set()];
  let kinds;
  for (; ; ) {
    const places = unclaimed2.filter(({ name }) => !holdings.namespaces.has(name)).flatMap((child) => possibleParentsOf(child, holdings).map((parent) => ({ child, parent }))).filter(({ child, parent }) => !searched.has(`${parent}/${child.name}`));
    if (places.length === 0) return found;
    for (const { child, parent } of places) searched.add(`${parent}/${child.name}`);
    kinds ??= await discover(api, signal).then(
      (result) => result.ok ? result.value.namespaced.filter(({ group }) => !isBuiltInGroup(group)) : []
    );
    const reads = [...Map.groupBy(places, ({ parent }) => parent)].flatMap(
      ([parent, some]) => (kinds ?? []).map((kind) => ({ kind, parent, children: some.map(({ child }) => child) }))
    );
    await pLimit(READS_AT_ONCE).map(reads, async ({ kind, parent, children }) => {
      const names2 = children.map(({ name }) => name);
      const list2 = await readNamed(api, kind, parent, names2, true, signal);
      for (const seen of children) {
        const isAnchored = list2.ok && list2.value.some((object) => isJobsAnchorOf(seen, object, holdings));
        if (!isAnchored || holdings.namespaces.has(seen.name)) continue;
        holdings.namespaces.add(seen.name);
        found.push({ name: seen.name, uid: seen.uid, seen, source: "job" });
      }
    });
  }
}

// src/report/doubtful-creates.ts
var MOST_NAMED2 = 20;
function titlesOf(all) {
  const titles = all.map((one) => titleOfName({ ...one, name: one.isPrefix ? `${one.name}*` : one.name }));
  return namesText([...new Set(titles)].sort(), MOST_NAMED2);
}
function doubtfulCreateNotes(all) {
  const [found, unread] = [all.filter(({ failure }) => !failure), all.filter(({ failure }) => failure)];
  const messages = [
    found[0] && `What it may have made cannot be told from a neighbour's, and is left: ${titlesOf(found)}.`,
    unread[0] && `Whether it made ${titlesOf(unread)} could not be checked: ${unread[0].failure?.message}`
  ];
  return messages.flatMap(
    (message) => message ? [{ level: "warning", message: `The answer to a create of this job's was lost. ${message}` }] : []
  );
}

// src/job/look-up-lost-creates.ts
var READS_AT_ONCE2 = 8;
async function readNamesakes(api, lost, signal) {
  const keep = ({ metadata }) => metadata && hasNameOf(lost, metadata) ? [metadata] : [];
  const collection = pathOfRecorded({ ...lost, name: "" }).slice(0, -1);
  const result = lost.isPrefix ? mapResult(await listPages(api, collection, keep, { accept: METADATA_LIST, signal }), (kept2) => kept2.flat()) : mapResult(
    await api.request({ method: "GET", path: pathOfRecorded(lost), accept: METADATA, signal }),
    keep
  );
  return !result.ok && isNotFound(result.failure) ? { ok: true, value: [] } : result;
}
async function lookUpLostCreates(api, job, signal) {
  const all = entriesOf(readJournal(job, ["other"]), "lost");
  if (all.length === 0) return () => [];
  const journal = readJournal(job);
  const namespaces = new Set(entriesOf(journal, "namespace").map(({ name }) => name));
  const known = new Set([...entriesOf(journal, "namespace"), ...entriesOf(journal, "object")].map(({ uid }) => uid));
  const doubts = [];
  const alike = Map.groupBy(all, (one) => `${one.isPrefix} ${pathOfRecorded(one)}`);
  await pLimit(READS_AT_ONCE2).map(alike.values(), async (tries) => {
    const lost = tries[0];
    const { resource, version, namespace } = lost;
    const result = await readNamesakes(api, lost, signal);
    if (!result.ok) doubts.push({ ...lost, failure: result.failure });
    for (const found of result.ok ? result.value : []) {
      const { name = "", uid = "" } = found;
      if (!uid || known.has(uid)) continue;
      if (isProvablyOwn(found, job, namespaces)) {
        const object = { resource, version, namespace, name, uid };
        appendEntry(job.directory, resource === NAMESPACES.name ? { namespace: { name, uid } } : { object });
      } else if (tries.some((one) => mayComeFrom(one, found, job.id, api.serverNow() - Date.now())))
        doubts.push({ resource, namespace, name, uid });
    }
  });
  return (handled) => doubtfulCreateNotes(doubts.filter(({ uid = "" }) => !handled.has(uid)));
}

// src/job/survey.ts
async function survey(api, { match, selector }, known, signal) {
  for (; ; ) {
    const [all, chosen] = await Promise.all([
      listNamespaces(api, void 0, signal),
      selector ? listNamespaces(api, selector, signal) : void 0
    ]);
    const failure = all.ok ? chosen?.ok === false ? chosen.failure : void 0 : all.failure;
    const selected = new Set(chosen?.ok && !failure ? chosen.value.map(({ uid }) => uid) : []);
    if (all.ok && !failure) return { namespaces: all.value, all: all.value, selected, isComplete: true, notes: [] };
    if (failure && !signal.aborted && (isTransient(failure) || failure.status >= 500)) {
      await pause(250, signal);
      continue;
    }
    const reads = await readNamespaces(api, [...new Set(known.map(({ name }) => name))], signal);
    const namespaces = [...reads.values()].flatMap((read) => read.ok && read.value ? [read.value] : []);
    const isComplete = failure?.status === 403 && match.length === 0 && !selector;
    const message = `Namespaces could not be listed, so some of this job's may be left: ${failure?.message}`;
    return { namespaces, all: void 0, selected, isComplete, notes: isComplete ? [] : [{ level: "error", message }] };
  }
}

// src/job/tear-down-job.ts
var MOST_ROUNDS = 3;
var NOT_RECORDED = {
  level: "warning",
  message: "Nothing recorded what this job created, so scope: created finds only what depends on its namespaces."
};
async function catchUp({ directory }, signal) {
  adoptEntries(directory, await awaitCreates(directory, signal));
}
async function round(cluster, turn, taken, context) {
  const { api } = cluster;
  const { job, related, kept: kept2, isLast } = turn;
  const { settings } = job;
  const journal = readJournal(job);
  const [created, begun] = [entriesOf(journal, "namespace"), entriesOf(journal, "begun").flat()];
  const isResumed = taken.handled.size === 0 && settings.scope !== "namespaces" && wasLeftUnfinished(journal);
  const [found, marked] = await Promise.all([
    survey(api, settings, [...created, ...begun], untilTimeout(settings, context)),
    isResumed ? findMarkedObjects(api, false, whileLooking(settings, context), job.id) : void 0
  ]);
  const followers = marked?.objects.filter(({ source }) => source === "follower") ?? [];
  const { entries, unclaimed: others } = namespacesOfJob(job, { ...found, created, begun });
  const children = await findSubnamespaces(
    api,
    found.namespaces.filter(({ name }) => others.includes(name)),
    {
      namespaces: new Set(entries.flatMap(({ name, seen }) => seen ? [name] : [])),
      objects: entriesOf(journal, "object")
    },
    whileLooking(settings, context)
  );
  const claimed = [...entries, ...children];
  const unclaimed2 = others.filter((name) => !children.some((child) => child.name === name));
  const remaining = remainingOf(job, journal, { claimed, followers, handled: taken.handled, isLast, kept: kept2 });
  taken.namespaces = claimed.map(({ name }) => name);
  for (const { uid } of [...created, ...claimed, ...remaining.objects]) taken.handled.add(uid);
  const versions = new Map([...entriesOf(journal, "object"), ...followers].map(({ uid, version }) => [uid, version]));
  const outside = remaining.objects.filter(({ namespace }) => !taken.namespaces.includes(namespace));
  const markingObjects = markObjects(api, turn, { ...remaining, objects: outside }, versions, context);
  const objects = kept2 ? (await markingObjects).present : remaining.objects;
  const inventory = await inventoryOf(
    cluster,
    { settings, related },
    [{ ...remaining, objects }],
    found.all,
    untilTimeout(settings, context)
  );
  const { namespaces } = select(inventory);
  const going = namespaces.flatMap(
    ({ is, entry: { name, uid, source } }) => is === "delete" && source === "job" ? [{ name, uid }] : []
  );
  if (!settings.dryRun && going.length > 0) appendEntry(job.directory, { begun: going });
  const marking = settings.dryRun ? void 0 : markNamespaces(api, job, namespaces, kept2 !== void 0, context);
  const done = await tearDown(cluster, inventory, settings, context, Promise.all([marking, markingObjects]));
  const notes2 = [...found.notes, ...(await marking)?.() ?? [], ...(await markingObjects).notes, ...done.report.notes];
  const spared = created.filter(({ name }) => isProtected(name, turn.tracked.settings.protect, job.ownNamespace));
  const reported = done.report.namespaces.filter((one) => !spared.some(({ name }) => name === one.name));
  const report = { ...done.report, namespaces: reported, unclaimed: unclaimed2, notes: notes2 };
  return { ...done, hasFailed: done.hasFailed || !found.isComplete, report };
}
function leave(cluster, { job, related, kept: kept2, isLast }, done, context) {
  const { id, origin, settings, directory } = job;
  if (kept2 && !isLast || settings.dryRun || context.signal.aborted) return done;
  const journal = readJournal(job, ["other"]);
  const holds = holdsIn(journal);
  if (holds.length > 0) appendEntry(directory, { leaving: true });
  const predecessors = kept2 ? [] : entriesOf(journal, "tookOver").map(({ owner }) => owner);
  return leaveShared(cluster, done, { origin, holder: { id, holds }, predecessors }, { settings, related }, context);
}
async function tearDownJob(cluster, turn, context) {
  const { job } = turn;
  const { scope, timeoutMs } = job.settings;
  const taken = { handled: /* @__PURE__ */ new Set(), namespaces: [] };
  const rounds = [];
  const doubts = await lookUpLostCreates(cluster.api, job, whileLooking(job.settings, context));
  const early = await restoreUrgent(cluster, turn, context);
  for (; ; ) {
    rounds.push(await round(cluster, turn, taken, { ...context, hasChangesAhead: hasChanges(job.directory) }));
    await catchUp(job, untilTimeout(job.settings, context));
    const journal = readJournal(job);
    const hasTime = !context.signal.aborted && Date.now() + SHORTEST_ROUND_MS < context.startedAt + timeoutMs;
    const isAnyLate = Object.values(untouchedIn(journal, scope, taken)).some(({ length }) => length > 0);
    if (rounds.length < MOST_ROUNDS && hasTime && isAnyLate) continue;
    const left = await leave(cluster, turn, mergeTeardowns(rounds), {
      ...context,
      hasChangesAhead: hasChanges(job.directory)
    });
    const changed = hasChanges(job.directory) ? await endChanges(cluster, turn, taken.namespaces, context) : void 0;
    const done = mergeTeardowns(
      changed ? [left, changed, ...await deleteUnneeded(cluster, turn, left, changed, context)] : [left]
    );
    const notes2 = [
      ...scope === "created" && !journal.isRecorded ? [NOT_RECORDED] : [],
      ...doubts(/* @__PURE__ */ new Set([...taken.handled, ...done.results.map(({ uid }) => uid)])),
      ...done.report.notes
    ];
    return { ...done, ...taken, report: withRestored({ ...done.report, notes: notes2 }, early) };
  }
}

// src/job/without-cluster.ts
var SLOW_CONNECTION_MS = 5e3;
var FINISHED = {
  level: "notice",
  message: "An earlier finish has done the teardown. The cluster can no longer be asked what was created since."
};
async function sayIfSlow({ pin }, { onProgress }, connecting) {
  const progress = { namespace: pin.server, status: "waiting for the cluster to answer", isHeldUp: true };
  const timer = setTimeout(onProgress, SLOW_CONNECTION_MS, progress);
  return connecting.finally(() => {
    clearTimeout(timer);
    onProgress({ ...progress, isHeldUp: false, outcome: "skipped" });
  });
}
function withoutCluster(job, journal, { kind, message }, keep) {
  const { scope, dryRun } = job.settings;
  if (isFinished(journal, scope)) return { results: [], hasFailed: false, report: emptyReport([FINISHED]) };
  const { namespaces } = untouchedIn(journal, scope);
  const outcomeOf = (name) => {
    if (kind === "gone" || kind === "swapped") return untouched(name, "skipped", "Its cluster is no longer there.");
    if (keep) return kept(name, keep);
    if (kind === "away")
      return untouched(name, "skipped", "Its cluster did not answer. A finish or a sweep can take it later.");
    return {
      ...untouched(name, "blocked", "Nothing was deleted."),
      blockers: [unreachableBlocker(name, message)]
    };
  };
  const level = kind === "gone" ? "notice" : keep || kind === "away" ? "warning" : "error";
  const note = { level, message: kind === "gone" ? message : `${message} Nothing was deleted.` };
  return {
    results: namespaces.map(({ uid }) => ({ uid, outcome: kind === "unreachable" && !keep ? "blocked" : "kept" })),
    hasFailed: level === "error",
    report: { ...emptyReport([note]), dryRun, namespaces: namespaces.map(({ name }) => outcomeOf(name)) }
  };
}

// src/job/finish-job.ts
var LATE = "It was created while the teardown ran.";
var warning = (message) => ({ level: "warning", message });
var DAMAGE = {
  "claims.jsonl": "A namespace that it named goes only if it has the job's label.",
  "journal.jsonl": "What a step had added to the protections may be missing."
};
var isAnyBlocked = ({ results }) => results.some(({ outcome }) => outcome === "blocked");
function isRecorderStillNeeded({ job, kept: kept2, isLast }, done, { signal, env }) {
  const isUnfinished2 = isAnyBlocked(done) || done.hasFailed || signal.aborted;
  if (isLast) return isUnfinished2 && !job.runnerPid && Boolean(env.ACTIONS_RUNNER_HOOK_JOB_COMPLETED);
  return isUnfinished2 || kept2 !== void 0 && done.results.length > 0 && job.settings.cleanup === "on-success";
}
function takeTurn(tracked, later, status, { env }) {
  const related = relatedJobs(tracked.pin, env, tracked);
  addPolicy(related, mergeProtections(later));
  const cleanup = later.cleanup === DEFAULT_SETTINGS.cleanup ? void 0 : later.cleanup;
  if (!later.dryRun) addPolicy([tracked], { ...mergeProtections(), cleanup, scope: later.scope });
  const settings = withProtectionsOf(related, overrideSettings(settingsOf(tracked), later));
  const timeoutMs = Math.min(settings.timeoutMs, status === "cancelled" ? CANCELLED_MS : Infinity);
  return { related, job: { ...tracked, settings: { ...settings, timeoutMs } } };
}
async function finishJob(tracked, later, ending, context) {
  const { job, related } = takeTurn(tracked, later, ending.status, context);
  const { scope, timeoutMs, dryRun, cleanup } = job.settings;
  const { keep: kept2, doubt } = await keeping(job, ending.status, context);
  const turn = { tracked, job, related, kept: kept2, isLast: ending.isLast };
  const choice = context.choiceFor?.(job) ?? job.choice;
  const isPreviewOnly = dryRun && !tracked.settings.dryRun;
  const releaseRecorder = async (done2) => {
    const notes2 = isPreviewOnly || isRecorderStillNeeded(turn, done2, context) ? [] : await stopRecorder(job);
    await shareTokens(job.directory, job.pin, context.signal);
    return notes2;
  };
  const removeFiles = () => rmSync2(job.directory, { recursive: true, force: true });
  const deadline = context.startedAt + Math.min(timeoutMs, isFinished(readJournal(job), scope) ? AFTER_FINISH_MS : Infinity);
  await shareTokens(job.directory, job.pin, context.signal);
  const extraFiles = [recorderFiles(job.directory).exported];
  const [connection, withPast] = await Promise.all([
    sayIfSlow(job, context, reconnect(job.pin, { ...context, choice: ending.choice, extraFiles, deadline })),
    isPreviewOnly ? (report2) => report2 : takeOver(job, ending.status, context),
    catchUp(job, context.signal)
  ]);
  const journal = readJournal(job);
  if (connection.kind !== "connected") {
    const done2 = withoutCluster(job, journal, connection, kept2);
    await releaseRecorder(done2);
    const mayComeBack = ["unreachable", "away"].includes(connection.kind) && !isFinished(journal, scope);
    if (ending.isLast && !mayComeBack) removeFiles();
    return aimCommands({ ...withPast(done2.report), seconds: secondsOf(Date.now() - context.startedAt) }, choice);
  }
  const warnings = [
    ...kubeconfigWarnings(job, ending.kubeconfig),
    ...journal.damaged.flatMap(
      (file) => DAMAGE[file] ? [warning(`A line of this job's ${file} cannot be read. ${DAMAGE[file]}`)] : []
    ),
    ...doubt ? [warning(doubt)] : []
  ];
  const cluster = { ...connection, server: job.pin.server, uid: job.pin.uid, ownNamespace: job.ownNamespace };
  const ended = { ...context, jobStatus: ending.status };
  const { own, done } = await tearDownJob(cluster, turn, ended).then(async (own2) => {
    const previews = !kept2 && cleanup === "on-close" ? [await sweepPreviews(cluster, turn, context)] : [];
    return { own: own2, done: mergeTeardowns([own2, ...previews]) };
  }).finally(connection.api.close);
  const recorderNotes = await releaseRecorder(done);
  const late = untouchedIn(readJournal(job), scope, own);
  const isComplete = !context.signal.aborted && !isPreviewOnly && !own.hasFailed;
  const isWorthKeeping = !job.runnerPid && (late.namespaces.length + late.objects.length > 0 || isAnyBlocked(done));
  if (isComplete && ending.isLast && !isWorthKeeping) removeFiles();
  else if (isComplete && !kept2) appendEntry(job.directory, { results: own.results });
  const { report } = done;
  const names2 = late.namespaces.map(({ name }) => name);
  const lateObjects = late.objects.map((one) => untouchedObject(one, kept2 ? "kept" : "left", kept2 ?? LATE));
  const lateNote2 = warning(
    `Created while the teardown ran, and left for a later finish or a sweep: ${names2.join(", ")}.`
  );
  const whole = {
    ...report,
    dryRun,
    namespaces: [...report.namespaces, ...names2.map((name) => untouched(name, "skipped", LATE))],
    objects: lateObjects.length > 0 ? mergeObjects([report, { objects: lateObjects }]) : report.objects,
    notes: [...warnings, ...recorderNotes, ...report.notes, ...names2.length > 0 ? [lateNote2] : []]
  };
  return aimCommands(withPast(whole), choice);
}

// src/job/finish.ts
var warning2 = (message) => ({ level: "warning", message });
var wasKilled = ({ runnerPid }) => runnerPid !== void 0 && !isRunning(runnerPid);
async function finishTracked(later, ending, context) {
  const { env } = context;
  const [here, { jobs: all, faults }] = [originOf(env), readJobs(env)];
  const notes2 = faults.map(
    ({ id, message }) => warning2(`${message} Nothing was deleted for the job ${id}; a sweep will find its labelled namespaces.`)
  );
  const jobs = all.filter(({ origin }) => !here.run || here.ci || origin.run === here.run && origin.attempt === here.attempt).filter((job) => !job.runnerPid || wasKilled(job) || job.id === env.KUBE_TEARDOWN_ID);
  const reports = jobs.map((job) => finishJob(job, later, { ...ending, isLast: wasKilled(job) }, context));
  const report = mergeReports([...await Promise.all(reports), ...notes2.length > 0 ? [emptyReport(notes2)] : []]);
  return { report, settings: overrideSettings(jobs[0]?.settings ?? DEFAULT_SETTINGS, later), jobs };
}
async function endJob(known, ending, context) {
  const notes2 = [];
  let job = known;
  try {
    job = loadJob(known.directory) ?? known;
  } catch (error) {
    notes2.push(warning2(`${describeFault(error)} The teardown went by what this step remembers.`));
  }
  const inner = readJobs(context.env).jobs.filter((one) => one.within?.includes(job.id) && wasKilled(one));
  const reports = await Promise.all([
    finishJob(job, DEFAULT_SETTINGS, { ...ending, isLast: true }, context),
    ...inner.map(
      (one) => finishJob(
        { ...one, settings: { ...one.settings, timeoutMs: job.settings.timeoutMs } },
        DEFAULT_SETTINGS,
        { ...ending, status: "failure", isLast: true },
        context
      )
    )
  ]);
  const report = mergeReports(reports);
  return { job, report: { ...report, notes: [...notes2, ...report.notes] } };
}

// src/report/failure.ts
function shouldFail(report, failOn) {
  if (failOn === "never") return false;
  if (subjectsOf(report).some(({ outcome }) => outcome === "blocked")) return true;
  if (report.dryRun) return false;
  if (report.notes.some(({ level }) => level === "error")) return true;
  return failOn === "repaired" && report.namespaces.some(({ outcome, wasRepaired }) => outcome === "repaired" || wasRepaired);
}

// src/cli/signals.ts
function abortOnSignals() {
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => stop.abort(name));
  return stop.signal;
}

export {
  namespacesByOwner,
  jobsFromMarks,
  unlistedNotes,
  searchObjects,
  discoverKinds,
  findMarkedObjects,
  signalUntil,
  untilTimeout,
  whileLooking,
  startDeadline,
  mergeObjects,
  diagnosticsTitle,
  likelyCauses,
  causeLine,
  BLAME,
  causeTitle,
  rootCauses,
  inline,
  SUMMARY_BYTES,
  renderMarkdown,
  renderBlocks,
  renderJson,
  renderListingJson,
  closeBundle,
  tearDown,
  leaveShared,
  entryOf,
  listOrThrow,
  findSelected,
  findMatching,
  findLabelled,
  protectedError,
  findNamed,
  findToDelete,
  aimCommands,
  withProtections,
  shouldFail,
  renderPassages,
  renderLog,
  renderText,
  abortOnSignals,
  OTHER_CLAIMS,
  notePointedBack,
  excuseSilence,
  isSameConnection,
  loginKey,
  repairLines,
  pullRequestOf,
  isInReach,
  createSweepJudge,
  sweep,
  finishTracked,
  endJob
};
