import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { appendFileSync, readFileSync, rmSync } = require("node:fs");
const { join } = require("node:path");
import {
  masked
} from "./shared-report-mask.mjs";
import {
  OWNER_LABEL,
  hasCopiedMarks,
  isPlatforms,
  pause
} from "./shared-inventory-needs-taken-along.mjs";
import {
  matchesAnyGlob,
  reportParts
} from "./shared-store-stored-file.mjs";
import {
  boolean,
  handOver,
  isTransient,
  listNamespaces,
  number,
  object,
  optional,
  parseJson,
  partial,
  pipe,
  readNamespaces,
  safeParse,
  string
} from "./shared-cluster-client-retry.mjs";

// src/during-job/records.ts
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
    /** The objects that were repaired because they held up the CRD of this name. */
    freed: object({ name: string(), objects: reportParts() }),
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
function appendRecord({ job: { directory }, cluster }, record) {
  const names = record.freed?.objects.map(({ namespace }) => namespace) ?? [
    (record.repair ?? record.held ?? record.late)?.name
  ];
  const namespaces = [...new Set(names)].map((name = "") => ({ name }));
  try {
    appendFileSync(
      join(directory, FILE),
      `
${JSON.stringify(masked(cluster.api.secrets, { namespaces, record }).record)}
`,
      {
        mode: 384
      }
    );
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

// src/inventory/proofs/claimed-namespaces.ts
function namespacesOfJob(job, { namespaces, selected, created, begun, isByAge }) {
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
    const isFound = isPlatforms(name) ? settings.match.includes(name) : isByAge || matchesAnyGlob(name, settings.match) || selected.has(uid);
    if (known.has(uid) || hasId && !baseline?.has(uid) || isFree && isFound)
      entries.set(name, { name, uid, seen, source: "job" });
    else if (isFree) unclaimed.push(name);
  }
  for (const { name, uid } of [...begun, ...created].toReversed())
    if (!entries.has(name)) entries.set(name, { name, uid, seen: void 0, source: "job" });
  return { entries: [...entries.values()], unclaimed };
}

// src/session/finish/survey.ts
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

export {
  appendRecord,
  recordsFile,
  readRecords,
  removeRecords,
  namespacesOfJob,
  survey
};
