import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { stripVTControlCharacters } = require("node:util");
import {
  isInput,
  kept,
  kubectl,
  linesOf,
  untouched
} from "./shared-report-unreachable.mjs";
import {
  readHold
} from "./shared-inventory-holds.mjs";
import {
  count,
  namesText
} from "./shared-finalizers-timing.mjs";
import {
  redact,
  redactName,
  redactSentence
} from "./shared-cluster-resources-workloads.mjs";

// src/engine/result.ts
function outcomeOf(conclusion) {
  switch (conclusion.outcome) {
    case "blocked":
      return "blocked";
    case "unremoved":
      return conclusion.isFailure ? "blocked" : "left";
    case "dead-webhook":
      return conclusion.why === "unremoved" ? "left" : "kept";
    case "kept":
      return conclusion.reason.is === "use-unknown" ? "left" : "kept";
    case "foreseen":
      return "kept";
    default:
      return "deleted";
  }
}
function resultsOf({ namespaces, held, due }, conclusions, unread) {
  const outcomes = new Map([
    ...namespaces.map(({ entry }) => [entry.uid, "kept"]),
    ...held.map(({ entry, reason }) => [entry.uid, reason.is === "namespace-stays" ? "left" : "kept"]),
    // One that was read and has no conclusion was gone.
    ...due.map(({ entry }) => [entry.uid, unread.has(entry.uid) ? "left" : "deleted"]),
    ...conclusions.map((one) => ["ns" in one ? one.ns.ref.uid : one.subject.uid, outcomeOf(one)])
  ]);
  return [...outcomes].map(([uid, outcome]) => ({ uid, outcome }));
}

// src/report/subjects.ts
var nameOf = ({ object, namespace }) => namespace ? `${object} in ${namespace}` : object;
var titleOfName = ({ resource, namespace, name }) => nameOf({ object: `${resource}/${name}`, namespace });
function subjectsOf({ namespaces, objects = [] }) {
  return [
    ...namespaces.map((one) => ({ ...one, namespace: one.name })),
    ...objects.map((one) => ({ ...one, name: nameOf(one), namespace: one.namespace }))
  ];
}
var hasOutcomes = ({ namespaces, objects = [], changes = [] }) => namespaces.length + objects.length + changes.length > 0;

// src/report/untouched-object.ts
function untouchedObject({ resource, namespace, name }, outcome, reason) {
  const object = `${resource}/${name}`;
  const fix = kubectl(...namespace ? ["-n", namespace] : [], "delete", object);
  return { object, ...namespace && { namespace }, outcome, reason, fix, blockers: [], actions: [] };
}

// src/report/kept.ts
var MOST_HOLDERS = 5;
function titleOfHolder(holder) {
  const { job, repository, run, attempt = "1" } = readHold(holder)?.origin ?? {};
  const facts = [job, repository, run && `run ${run}`, attempt !== "1" && `attempt ${attempt}`].filter(Boolean);
  return `${holder.id}${facts.length > 0 ? ` (${facts.join(", ")})` : ""}`;
}
function describe(reason) {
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
      return "It took the place of one that was there before, and that this job deleted.";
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
var kubectlBy = (verb, { resource, namespace, name }, ...rest) => kubectl(...namespace ? ["-n", namespace] : [], verb, `${resource}/${name}`, ...rest);
var isUnwanted = ({ is }) => ["keep-objects", "helm-keep", "relied-on", "out-of-scope"].includes(is);
function fixFor(object, reason) {
  if (reason.is === "needed") return kubectlBy("get", reason.by);
  return isUnwanted(reason) ? kubectlBy("delete", object, "--ignore-not-found") : kubectlBy("get", object);
}
var whyKept = (object, reason) => ({
  reason: describe(reason),
  fix: fixFor(object, reason),
  ...reason.is === "out-of-scope" && { outOfScope: true }
});
function withKept(report, { namespaces, held, objects }) {
  const staying = namespaces.flatMap((decision) => {
    if (decision.is !== "keep") return [];
    const { entry, reason } = decision;
    if (reason.is === "cleanup") return entry.seen ? [kept(entry.name, reason.note)] : [];
    return [untouched(entry.name, "skipped", describe(reason))];
  });
  const told = /* @__PURE__ */ new Set([...objects.map(({ object }) => object.uid)]);
  const unread = held.filter(({ entry }) => !told.has(entry.uid));
  return {
    ...report,
    namespaces: [...report.namespaces, ...staying],
    ...unread.length > 0 && {
      objects: [
        ...report.objects ?? [],
        ...unread.map(({ entry, reason }) => ({
          ...untouchedObject(entry, "kept", describe(reason)),
          // A job that may still be running, or a policy, may want it.
          ...["not-due", "unreadable-policy"].includes(reason.is) && { fix: kubectlBy("get", entry) }
        }))
      ]
    }
  };
}

// src/report/plain.ts
var UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
function plain(text) {
  return stripVTControlCharacters(text).replace(/[\t-\r\u0085\u2028\u2029]+/g, " ").replace(UNPRINTABLE, "").trim().replaceAll("##[", "## [").replace(/(?<=^|\s):{2,}/g, (colons) => [...colons].join(" "));
}
function plainLines(text) {
  return text.split(/\r?\n/).map((line) => {
    const content = plain(line);
    return content && (/^[ \t]*/.exec(line)?.[0] ?? "") + content;
  }).map((line) => line.replaceAll("	", "  "));
}
function clip(text, length) {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(new RegExp("\\p{Cs}$", "u"), "")}\u2026`;
}
var messageLines = (text) => plainLines(redact(text));
var progressLine = (name, status) => `${plain(redactName(name, [name]))}: ${plain(redactSentence(status))}`;

// src/report/shell.ts
var BARE = /^[\w@%+:,./-][\w@%+=:,./-]*$/;
var WORKFLOW_COMMAND = /##\[|(?:^|\s)::/;
function shellWord(text) {
  if (text.search(UNPRINTABLE) >= 0 || WORKFLOW_COMMAND.test(text)) return `$'${text.replace(/[^\w ./-]/gu, octal)}'`;
  return BARE.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
function shellCommand(words) {
  return words.map(shellWord).join(" ");
}
function octal(character) {
  return [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}

// src/report/fix-text.ts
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

// src/report/change-notes.ts
var warning = (message) => ({ level: "warning", message });
var isToRestore = (one) => one.job.marker.settings.changes === "restore" && !one.job.kept && (one.is !== "keep" || one.reason === "nothing-to-restore");
function changeNotes(all) {
  const left = all.filter(
    ({ conclusion, report: { outcome, fields } }) => isToRestore(conclusion) && (outcome === "unread" || fields.some((field) => !field.outcome.endsWith("restored")))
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
      `This job changed ${count(limit, "more object")} than the 5,000, or 64 MiB, that are followed. Those changes are neither shown nor put back.`
    )
  ] : [],
  ...unread > 0 ? [
    warning(
      `This job wrote to ${count(unread, "object")} whose state before or after could not be read or saved. Those changes are neither shown nor put back.`
    )
  ] : []
];

export {
  resultsOf,
  nameOf,
  titleOfName,
  subjectsOf,
  hasOutcomes,
  untouchedObject,
  isUnwanted,
  whyKept,
  withKept,
  UNPRINTABLE,
  plain,
  plainLines,
  clip,
  messageLines,
  progressLine,
  asFlag,
  lineText,
  fixText,
  changeNotes,
  leftOutNotes
};
