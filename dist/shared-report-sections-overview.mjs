import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  simplyWent
} from "./shared-report-fixes-merge-fixes.mjs";
import {
  MOST_IN_DETAIL,
  count,
  duration,
  leftOut,
  names,
  namesText,
  paragraph
} from "./shared-report-render-document.mjs";
import {
  clip,
  plain
} from "./shared-report-render-plain.mjs";

// src/report/sections/listing.ts
function totalsOf(all) {
  const groups = Map.groupBy(all, ({ server, repository }) => repository && `${server} ${repository}`);
  const totals = [...groups].map(([key, some]) => ({
    ...key && { server: some[0]?.server, repository: some[0]?.repository },
    namespaces: some.length,
    kept: some.filter(({ state }) => state === "kept").length,
    terminating: some.filter(({ state }) => state === "terminating").length,
    due: some.filter(({ sweep }) => sweep.when === "now").length,
    oldestSeconds: some.reduce((oldest, { ageSeconds }) => Math.max(oldest, ageSeconds), 0)
  }));
  return totals.sort((a, b) => b.namespaces - a.namespaces);
}
var UNITS = [
  ["d", 86400],
  ["h", 3600],
  ["m", 60]
];
var WHEN = { now: "Now.", later: "Later.", never: "Never." };
function age(seconds) {
  const [unit, size] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ["s", 1];
  return `${Math.floor(seconds / size)}${unit}`;
}
function layOutTotals(repositories) {
  const rows = repositories.map(({ repository, namespaces, kept, terminating, due, oldestSeconds }) => ({
    cells: [
      [repository ? { name: repository.slice(0, 100) } : "(none)"],
      ...[namespaces, kept, terminating, due].map((number) => [String(number)]),
      [age(oldestSeconds)]
    ]
  }));
  return { kind: "table", head: ["Repository", "Namespaces", "Kept", "Terminating", "Due", "Oldest"], rows };
}
var runOf = ({ run, attempt = "1", job, jobId }) => [run && (attempt === "1" ? run : `${run}/${attempt}`), job, jobId && `job ${jobId}`].filter(Boolean).join(", ") || "-";
function layOutPreviews(previews) {
  const rows = previews.map(({ repository = "-", pullRequest, namespaces, objects, deployedAt, sweep }) => ({
    cells: [
      [{ name: `${repository.slice(0, 100)}#${pullRequest}` }],
      names(namespaces, 2),
      [String(objects)],
      [deployedAt.slice(0, 16).replace("T", " ")],
      [`${WHEN[sweep.when]} ${sweep.reason}`]
    ]
  }));
  return rows.length > 0 ? [{ kind: "table", head: ["Preview", "In", "Objects", "Deployed (UTC)", "Sweep"], rows }] : [];
}
function layOutListing(listing, ifEmpty) {
  const { namespaces, repositories, error } = listing;
  const errors = error ? [paragraph([error], "Error")] : [];
  const previews = layOutPreviews(listing.previews ?? []);
  if (namespaces.length === 0) return [...previews.length > 0 ? previews : [paragraph([ifEmpty])], ...errors];
  const rows = namespaces.map(({ name, repository = "-", ageSeconds, state, sweep, ...origin }) => {
    const names2 = [name, repository, runOf(origin)].map((text) => [{ name: text.slice(0, 100) }]);
    return { cells: [...names2, [age(ageSeconds)], [state], [`${WHEN[sweep.when]} ${sweep.reason}`]] };
  });
  const due = namespaces.filter(({ sweep }) => sweep.when === "now").length;
  return [
    {
      kind: "table",
      head: ["Namespace", "Repository", "Run", "Age", "State", "Sweep"],
      rows,
      isTight: rows.length > MOST_IN_DETAIL
    },
    ...previews,
    ...repositories.some(({ repository }) => repository) ? [layOutTotals(repositories)] : [],
    paragraph([`${count(namespaces.length, "namespace")}, of which a sweep would now take ${due}.`]),
    ...errors
  ];
}

// src/report/sections/overview.ts
var OUTCOMES = ["deleted", "deleting", "repaired", "blocked", "unconfirmed", "kept", "skipped"];
var WORST_FIRST = ["blocked", "unconfirmed", "repaired", "kept", "skipped", "deleting", "deleted"];
var TONES = {
  blocked: "bad",
  left: "warning",
  unconfirmed: "warning",
  repaired: "warning",
  deleted: "good",
  deleting: "good",
  kept: "neutral",
  skipped: "neutral",
  waits: "neutral"
};
var PREDICTIONS = {
  deleted: "would be deleted",
  repaired: "would be repaired",
  waits: "would be waited for",
  blocked: "would be blocked"
};
var STUCK = {
  deleted: "stuck",
  repaired: "stuck; delete can fix it",
  waits: "stuck; delete would only wait",
  blocked: "stuck; delete cannot fix it"
};
var STAGES = [
  ["inspecting", "inspecting"],
  ["draining", "letting operators finish"],
  ["terminating", "in the phase Terminating"]
];
function tallyOf(all) {
  const groups = Map.groupBy(
    all,
    ({ outcome, prediction }) => prediction && outcome !== "blocked" ? PREDICTIONS[prediction] : outcome
  );
  return [...OUTCOMES, "left", ...Object.values(PREDICTIONS)].flatMap((word) => {
    const group = groups.get(word);
    return group ? [[word, group.length]] : [];
  });
}
function headline(report) {
  const { namespaces, objects = [], changes = [] } = report;
  const restored = changes.filter(({ outcome }) => outcome === "restored").length;
  const counted = objects.filter(
    (object) => namespaces.length === 0 && !object.onOwnCluster || ["bad", "warning"].includes(toneOf(object))
  );
  const counts = [
    ...tallyOf(namespaces).map(([word, number]) => `${number} ${word}`),
    ...tallyOf(counted).map(([word, number]) => `${count(number, "object")} ${word}`),
    ...changes.length > restored ? [`${count(changes.length - restored, "existing object")} changed`] : [],
    ...restored > 0 ? [`${count(restored, "existing object")} restored`] : []
  ];
  const none = report.dryRun ? "no namespaces found" : "no namespaces to delete";
  const tally = counts.length === 0 ? none : [...counts, duration(report.seconds)].join(", ");
  return report.dryRun ? `${tally} (dry run, nothing was changed)` : tally;
}
function overallTone({ namespaces, objects = [], notes, dryRun }) {
  const tones = new Set([...namespaces, ...objects].map(toneOf));
  if (tones.has("bad") || notes.some(({ level }) => level === "error")) return "bad";
  if (tones.has("warning") || notes.some(({ level }) => level === "warning")) return "warning";
  return tones.has("good") && !dryRun ? "good" : "neutral";
}
function worstFirst(namespaces) {
  const rank = ({ outcome, prediction }) => WORST_FIRST.indexOf(outcome === "blocked" || !prediction ? outcome : prediction === "waits" ? "kept" : prediction);
  return namespaces.toSorted((a, b) => rank(a) - rank(b));
}
function overview(report, limits) {
  const namespaces = worstFirst(report.namespaces);
  if (namespaces.length === 0) return [];
  if (allWent(report)) {
    const all = namespaces.map(({ name }) => name);
    const isAllGone = namespaces.every(({ outcome }) => outcome === "deleted");
    const how = limits.forTerminal ? "add --wait" : "set wait to true";
    const rest = isAllGone ? "." : `. Kubernetes is left to finish that. To wait for it, ${how}.`;
    return [paragraph([isAllGone ? "Deleted " : "Began to delete ", ...names(all, limits.items), rest])];
  }
  const hasSigns = namespaces.some(({ ageSeconds }) => ageSeconds !== void 0);
  const hasTime = !hasSigns && !(limits.forTerminal && report.dryRun);
  const rows = namespaces.slice(0, limits.namespaces).map((namespace) => ({
    tone: toneOf(namespace),
    cells: [
      [outcomeOf(namespace)],
      [{ name: namespace.name }],
      ...hasSigns ? signsOf(namespace) : [],
      ...hasTime ? [[duration(namespace.seconds)]] : [],
      why(namespace, limits)
    ]
  }));
  const head = ["Outcome", "Namespace", ...hasSigns ? ["Age", "Pods"] : [], ...hasTime ? ["Time"] : [], "Why"];
  return [
    { kind: "table", head, rows, isTight: limits.isBrief },
    ...leftOut(namespaces.length, limits.namespaces, "namespace")
  ];
}
var signsOf = ({ ageSeconds, runningPods: runningPods2, prediction }) => ageSeconds === void 0 || !prediction ? [[], []] : [[age(ageSeconds)], [String(runningPods2 ?? "?")]];
function runningPods({ namespaces }) {
  const live = namespaces.flatMap(({ name, runningPods: runningPods2, prediction }) => runningPods2 && prediction ? [name] : []);
  return live.length > 0 ? [paragraph([`Pods are running in ${count(live.length, "namespace")}: `, ...names(live, 5), "."])] : [];
}
function timeSpent(report) {
  const [slowest] = report.namespaces.toSorted((a, b) => b.seconds - a.seconds);
  const time = slowest?.time;
  if (!time || report.dryRun || allWent(report)) return [];
  const stages = STAGES.filter(([key]) => time[key] >= 0.05).map(([key, words]) => `${duration(time[key])} ${words}`);
  if (stages.length === 0) return [];
  const subject = report.namespaces.length > 1 ? ", the slowest, took " : " took ";
  return [paragraph([{ name: slowest.name }, `${subject}${stages.join(", ")}.`], "Time")];
}
var allWent = ({ namespaces, dryRun }) => !dryRun && namespaces.every((one) => simplyWent(one) && !one.reason && !one.inUse);
function toneOf(one) {
  const { outcome, prediction } = one;
  if (outcome !== "blocked" && "wasRepaired" in one) return TONES.repaired;
  return TONES[outcome === "blocked" || outcome === "left" ? outcome : prediction ?? outcome];
}
function outcomeOf({ outcome, prediction }) {
  if (!prediction) return outcome;
  if (outcome !== "blocked") return PREDICTIONS[prediction];
  return STUCK[prediction];
}
var CAUSES = {
  finalizer: "a finalizer",
  webhook: "an admission webhook",
  "admission-policy": "an admission policy",
  "api-service": "an API that is down",
  "conversion-webhook": "a conversion webhook",
  discovery: "failed API discovery",
  "list-failure": "objects that cannot be listed",
  "delete-failure": "objects that cannot be deleted",
  "crd-deleting": "a CRD that is being deleted",
  "lost-node": "a pod on a lost node",
  "pod-grace": "a pod that is slow to stop",
  storage: "storage in use",
  "storage-driver": "volumes that its driver has not deleted",
  stranded: "objects from an earlier namespace",
  permission: "a missing permission",
  "cluster-unreachable": "an unreachable cluster",
  "serves-others": "other namespaces that need it",
  controller: "time ran out, and Kubernetes is still deleting it",
  unexplained: "an unknown cause"
};
var VERDICTS = {
  "built-in": "a finalizer of Kubernetes itself",
  guarded: "cleanup outside the cluster is not done",
  live: "an operator has not finished",
  unknown: "a finalizer whose operator cannot be seen",
  gone: "a finalizer whose operator is gone",
  silent: "a finalizer with no working operator"
};
var FORECASTS = {
  live: "an operator would clean up first",
  guarded: "something outside the cluster would have to be cleaned up first"
};
function heldBy(blockers, isForecast = false) {
  const holding = blockers.filter(({ cleared }) => !cleared);
  const wordsFor = ({ cause, verdict }) => cause === "finalizer" && verdict ? isForecast && FORECASTS[verdict] || VERDICTS[verdict] : CAUSES[cause];
  const causes = [...Map.groupBy(holding.length > 0 ? holding : blockers, wordsFor)].map(([words, alike]) => {
    const finalizers = new Set(alike.flatMap(({ cause, finalizer }) => cause === "finalizer" && finalizer || []));
    const clipped = [...finalizers].map((one) => clip(plain(one), 120));
    const shown = namesText(clipped, 2);
    return shown ? `${words} (${shown})` : words;
  });
  return causes.slice(0, 2).join(", ") + (causes.length > 2 ? ` and ${causes.length - 2} more` : "");
}
function why({ reason = "", inUse, blockers, prediction, phase, outcome }, limits) {
  const shown = heldBy(blockers, prediction !== void 0 && phase === "Active");
  const sentence = shown && `${shown.charAt(0).toUpperCase()}${shown.slice(1)}${reason ? "." : ""}`;
  const state = prediction && phase === "Terminating" && outcome !== "blocked" && "Terminating.";
  const use = inUse && inUse !== reason && `In use: ${clip(plain(inUse), limits.characters)}`;
  return [[use, state, sentence, clip(plain(reason), limits.characters)].filter(Boolean).join(" ")];
}

export {
  totalsOf,
  age,
  layOutListing,
  headline,
  overallTone,
  worstFirst,
  overview,
  runningPods,
  timeSpent,
  heldBy
};
