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
  isPlatforms
} from "./shared-inventory-needs-taken-along.mjs";
import {
  matchesAnyGlob,
  reportParts
} from "./shared-store-stored-file.mjs";
import {
  boolean,
  handOver,
  number,
  object,
  optional,
  parseJson,
  partial,
  pipe,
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
  const namespaces = [{ name: (record.repair ?? record.held ?? record.late)?.name ?? "" }];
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

export {
  appendRecord,
  recordsFile,
  readRecords,
  removeRecords,
  namespacesOfJob
};
