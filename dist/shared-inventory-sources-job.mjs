import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { appendFileSync, readFileSync, rmSync } = require("node:fs");
const { join } = require("node:path");
import {
  entriesOf,
  reportParts
} from "./shared-job-stored-file.mjs";
import {
  handOver
} from "./shared-recorder-files.mjs";
import {
  OWNER_LABEL,
  hasCopiedMarks,
  isPlatforms,
  matchesAnyGlob
} from "./shared-finalizers-timing.mjs";
import {
  boolean,
  number,
  object,
  optional,
  parseJson,
  partial,
  pipe,
  safeParse,
  string
} from "./shared-cluster-client-retry.mjs";
import {
  redact,
  redactCommand,
  redactName,
  redactSentence,
  redactWord
} from "./shared-cluster-resources-workloads.mjs";
import {
  nameKey
} from "./shared-cluster-resources-metadata.mjs";

// src/job/during-job/records.ts

// src/report/mask.ts
var asItIs = (text) => text;
var each = (mask, keys) => keys.split(" ").map((key) => [key, mask]);
var FIELDS = new Map([
  // Our own fixed words, which a password must not be able to spoil.
  ...each(asItIs, "outcome prediction phase cause verdict blame kind level jobStatus program input"),
  ...each(redactName, "name namespace unclaimed object objects pod container finalizer finalizers value"),
  ...each(redactCommand, "fix manifest directory files artifact url kubeconfig context"),
  ["args", redactWord],
  ["evidence", redact]
]);
var THEIR_OWN = ["receipt", "before", "after"];
var maskedOf = /* @__PURE__ */ new WeakMap();
function maskFields(root) {
  const namespaces = root.namespaces?.map(({ name }) => name) ?? [];
  const sentences = /* @__PURE__ */ new Map();
  const maskSentence = (text) => {
    if (!sentences.has(text)) sentences.set(text, redactSentence(text));
    return sentences.get(text);
  };
  function visit(value, key, isReceipt) {
    if (typeof value === "string") return (!isReceipt && FIELDS.get(key) || maskSentence)(value, namespaces);
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) {
      const isLog = key === "lines" && !isReceipt && value.length > 0;
      return isLog ? redact(value.join("\n")).split("\n") : value.map((entry) => visit(entry, key, isReceipt));
    }
    return Object.fromEntries(
      Object.entries(value).map(([field, inner]) => [
        isReceipt && key !== "receipt" ? maskSentence(field) : field,
        visit(inner, field, isReceipt || THEIR_OWN.includes(field))
      ])
    );
  }
  return visit(root, "", false);
}
function masked(data) {
  const copy = maskedOf.get(data) ?? maskFields(data);
  maskedOf.set(data, copy).set(copy, copy);
  return copy;
}

// src/job/during-job/records.ts
var FILE = "during-job.jsonl";
var RECORD = partial(
  object({
    repair: object({
      name: string(),
      /** When the job deleted it, and when this was done. */
      since: number(),
      at: number(),
      blockers: reportParts(),
      actions: reportParts(),
      events: optional(reportParts(), []),
      logs: optional(reportParts(), [])
    }),
    /** Kubernetes had begun on this namespace before it could be described. */
    late: object({ name: string() }),
    /** What held a namespace for which the job was waiting. `since` is when the job deleted it. */
    held: object({
      name: string(),
      since: number(),
      by: string(),
      isRepairable: boolean(),
      isSlowPods: boolean()
    })
  })
);
function appendRecord(directory, record) {
  const namespaces = [{ name: (record.repair ?? record.held ?? record.late)?.name ?? "" }];
  try {
    appendFileSync(join(directory, FILE), `
${JSON.stringify(masked({ namespaces, record }).record)}
`, {
      mode: 384
    });
    handOver(join(directory, FILE));
  } catch {
  }
}
var recordsFile = (directory) => join(directory, FILE);
function readRecords(directory) {
  const line = pipe(string(), parseJson(), RECORD);
  try {
    return readFileSync(recordsFile(directory), "utf8").split("\n").map((text) => safeParse(line, text)).flatMap((parsed) => parsed.success ? [parsed.output] : []);
  } catch {
    return [];
  }
}
var removeRecords = (directory) => rmSync(recordsFile(directory), { force: true });

// src/job/remaining.ts
var outcomesIn = (journal) => new Map(entriesOf(journal, "results").flatMap((results) => results.map(({ uid, outcome }) => [uid, outcome])));
var isSettled = (outcome) => outcome === "deleted" || outcome === "kept";
var keysOf = (names) => new Set(names.map(({ resource, namespace, name }) => nameKey(resource, namespace, name)));
function objectsOutside(journal, others = []) {
  const inside = /* @__PURE__ */ new Set([...entriesOf(journal, "namespace").map(({ name }) => name), ...others]);
  return entriesOf(journal, "object").filter(({ namespace }) => !inside.has(namespace));
}
function untouchedIn(journal, scope, { handled = /* @__PURE__ */ new Set(), namespaces = [] } = {}) {
  const outcomes = outcomesIn(journal);
  const latest = new Map(entriesOf(journal, "namespace").map((one) => [one.name, one]));
  return {
    namespaces: [...latest.values()].filter(({ uid }) => !outcomes.has(uid) && !handled.has(uid)),
    objects: (scope === "created" ? objectsOutside(journal, namespaces) : []).filter(
      ({ uid }) => !isSettled(outcomes.get(uid)) && !handled.has(uid)
    )
  };
}
function isFinished(journal, scope) {
  const { namespaces, objects } = untouchedIn(journal, scope);
  const isAnyBlocked = outcomesIn(journal).values().some((outcome) => outcome === "blocked");
  return entriesOf(journal, "results").length > 0 && !isAnyBlocked && namespaces.length + objects.length === 0;
}
function wasLeftUnfinished(journal) {
  const outcomes = outcomesIn(journal);
  const isCutShort = entriesOf(journal, "begun").flat().some(({ uid }) => !outcomes.has(uid));
  return isCutShort || !outcomes.values().every(isSettled);
}
function holdsIn(journal) {
  const outcomes = outcomesIn(journal);
  return entriesOf(journal, "holding").filter(({ uid }) => !isSettled(outcomes.get(uid)));
}
function remainingOf(job, journal, { claimed, followers, handled, isLast, kept }) {
  const { scope } = job.settings;
  const outcomes = outcomesIn(journal);
  const isDue = ({ uid, seen }) => !handled.has(uid) && (!outcomes.has(uid) || seen !== void 0 && (!isLast || outcomes.get(uid) === "kept"));
  const [due, others] = [claimed.filter(isDue), claimed.filter((one) => !isDue(one))];
  const isRetry = due.some(({ uid }) => outcomes.get(uid) === "blocked");
  const recorded = entriesOf(journal, "object");
  const byUid = new Map(recorded.map((one) => [one.uid, { ...one, source: "recorder" }]));
  for (const one of followers)
    byUid.set(one.uid, { ...byUid.get(one.uid), ...one, pointsAt: byUid.get(one.uid)?.pointsAt });
  const objects = [...byUid.values()].filter(
    ({ uid }) => !handled.has(uid) && (isRetry || !isSettled(outcomes.get(uid)))
  );
  const isResumed = handled.size === 0 && !kept && scope !== "namespaces" && wasLeftUnfinished(journal);
  const gone = isResumed ? others.filter(({ seen }) => !seen) : [];
  const takeovers = entriesOf(journal, "tookOver");
  const { protect, keepObjects, keepFinalizers } = job.settings;
  return {
    ...{ protect, keepObjects, keepFinalizers, scope, kept },
    marker: job,
    namespaces: [...due, ...gone.map((one) => ({ ...one, source: "earlier" }))],
    others: others.filter((one) => !gone.includes(one)).map(({ name }) => name),
    objects,
    deletedFirst: keysOf(entriesOf(journal, "deleted")),
    created: keysOf(recorded),
    since: Math.min(job.startedAt, ...takeovers.map(({ since }) => since)),
    // Its recorder did not see what an earlier attempt made for a namespace.
    isRecorded: journal.isRecorded && takeovers.length === 0,
    isAwaitingNamespace: others.some(({ uid, seen }) => seen && outcomes.get(uid) === "blocked")
  };
}

// src/inventory/sources/job.ts
function namespacesOfJob(job, { namespaces, selected, created, begun }) {
  const { id, settings, startedAt } = job;
  const baseline = job.baseline && new Set(job.baseline);
  const known = new Set([...created, ...begun].map(({ uid }) => uid));
  const createdNames = new Set(created.map(({ name }) => name));
  const [entries, unclaimed] = [/* @__PURE__ */ new Map(), []];
  for (const seen of namespaces) {
    const { name, uid, labels, createdAt } = seen;
    const isNew = !baseline?.has(uid) && (baseline && !job.isBaselinePartial || createdAt > startedAt);
    const isCopy = labels[OWNER_LABEL] === id && hasCopiedMarks(seen);
    const owner = isCopy ? void 0 : labels[OWNER_LABEL];
    const hasId = name.includes(id) || owner === id;
    const isFree = isNew && !owner && !(createdNames.has(name) && !hasId);
    const isFound = isPlatforms(name) ? settings.match.includes(name) : matchesAnyGlob(name, settings.match) || selected.has(uid);
    if (known.has(uid) || hasId && !baseline?.has(uid) || isFree && isFound)
      entries.set(name, { name, uid, seen, source: "job" });
    else if (isFree) unclaimed.push(name);
  }
  for (const { name, uid } of [...begun, ...created].toReversed())
    if (!entries.has(name)) entries.set(name, { name, uid, seen: void 0, source: "job" });
  return { entries: [...entries.values()], unclaimed };
}

export {
  masked,
  appendRecord,
  recordsFile,
  readRecords,
  removeRecords,
  untouchedIn,
  isFinished,
  wasLeftUnfinished,
  holdsIn,
  remainingOf,
  namespacesOfJob
};
