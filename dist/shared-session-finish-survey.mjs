import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { appendFileSync, readFileSync, rmSync } = require("node:fs");
const { join } = require("node:path");
import {
  masked
} from "./shared-report-mask.mjs";
import {
  pause
} from "./shared-clock-pause.mjs";
import {
  reportParts
} from "./shared-store-stored-file.mjs";
import {
  isTransient
} from "./shared-cluster-client-retry.mjs";
import {
  listNamespaces,
  readNamespaces
} from "./shared-cluster-resources-namespaces.mjs";
import {
  handOver
} from "./shared-store-runner-files.mjs";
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
} from "./shared-valibot.mjs";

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
  const names = record.freed?.objects.map(({ namespace }) => namespace) ?? [(record.repair ?? record.held)?.name];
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
  survey
};
