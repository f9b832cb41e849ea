import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  teardown
} from "./shared-job-run-engine.mjs";
import "./shared-report-namespace-report.mjs";
import "./shared-cluster-resources-api-services.mjs";
import {
  inventoryOfDeleted
} from "./shared-job-during-job-deleted-namespaces.mjs";
import "./shared-engine-timing.mjs";
import {
  heldBy
} from "./shared-report-overview.mjs";
import "./shared-report-change-notes.mjs";
import "./shared-report-unreachable.mjs";
import {
  appendRecord
} from "./shared-inventory-sources-job.mjs";
import {
  select
} from "./shared-inventory-select.mjs";
import "./shared-cluster-resources-access.mjs";
import "./shared-cluster-client-own-pod.mjs";
import "./shared-inventory-holds.mjs";
import "./shared-cluster-resources-links.mjs";
import "./shared-job-stored-file.mjs";
import "./shared-recorder-files.mjs";
import "./shared-finalizers-timing.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-client-answer.mjs";
import "./shared-cluster-resources-events.mjs";
import "./shared-cluster-resources-statements.mjs";
import "./shared-cluster-resources-workloads.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-runtime.mjs";

// src/job/during-job/explain.ts
var EXPLAIN_MS = 15e3;
var QUIET = { onProgress() {
}, onWorkload() {
} };
async function explainAwaited(context, tasks) {
  const { cluster, job, signal } = context;
  const inventory = await inventoryOfDeleted(
    context,
    tasks.map(({ name }) => name),
    { dryRun: true }
  );
  if (!select(inventory).namespaces.some(({ is }) => is === "delete")) return;
  const { report } = await teardown(cluster.api, { inventory, deadline: Date.now() + EXPLAIN_MS, signal }, QUIET);
  for (const { name, since } of tasks) {
    const { prediction, blockers = [] } = report.namespaces.find((one) => one.name === name) ?? {};
    const isSlowPods = blockers.length > 0 && blockers.every(({ cause }) => cause === "pod-grace");
    if (prediction)
      appendRecord(job.directory, {
        held: { name, since, by: heldBy(blockers), isRepairable: prediction === "repaired", isSlowPods }
      });
  }
}
export {
  explainAwaited
};
