import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  inventoryOfDeleted
} from "./shared-during-job-inventories.mjs";
import {
  reportOfRun
} from "./shared-report-engine-report.mjs";
import {
  runEngine
} from "./shared-report-outside-object-report.mjs";
import "./shared-cluster-resources-watch.mjs";
import "./shared-cluster-resources-kinds-nodes.mjs";
import "./shared-cluster-resources-kinds-events.mjs";
import "./shared-cluster-resources-kinds-api-services.mjs";
import "./shared-cluster-resources-usage.mjs";
import {
  heldBy
} from "./shared-report-sections-overview.mjs";
import {
  appendRecord
} from "./shared-session-finish-survey.mjs";
import "./shared-inventory-proofs-claimed-namespaces.mjs";
import "./shared-session-turn.mjs";
import "./shared-report-mask.mjs";
import "./shared-engine-result.mjs";
import "./shared-report-unreachable.mjs";
import {
  select
} from "./shared-report-fixes-merge-fixes.mjs";
import "./shared-report-render-document.mjs";
import "./shared-report-render-plain.mjs";
import "./shared-cluster-resources-refusers.mjs";
import "./shared-report-model.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import "./shared-recorder-control-ask.mjs";
import "./shared-store-journal.mjs";
import "./shared-inventory-needs-taken-along.mjs";
import "./shared-inventory-filters-protected.mjs";
import "./shared-clock-pause.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-recorder-control-lifetime.mjs";
import "./shared-store-stored-file.mjs";
import "./shared-store-job-file.mjs";
import "./shared-settings-settings.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-resources-namespaces.mjs";
import "./shared-p-limit.mjs";
import "./shared-cluster-client-answer.mjs";
import "./shared-cluster-resources-kinds-workloads.mjs";
import "./shared-cluster-resources-kinds-pods.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-finalizers-timing.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-store-runner-files.mjs";
import "./shared-recorder-control-files.mjs";
import "./shared-valibot.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/during-job/explain.ts
var EXPLAIN_MS = 15e3;
async function explainAwaited(context, tasks) {
  const { cluster, signal } = context;
  const inventory = await inventoryOfDeleted(
    context,
    tasks.map(({ name }) => name),
    { dryRun: true }
  );
  if (!select(inventory).namespaces.some(({ is }) => is === "delete")) return;
  const { report } = reportOfRun(
    await runEngine(cluster.api, { inventory, deadline: Date.now() + EXPLAIN_MS, signal }, () => {
    })
  );
  for (const { name, since } of tasks) {
    const { prediction, blockers = [] } = report.namespaces.find((one) => one.name === name) ?? {};
    const isSlowPods = blockers.length > 0 && blockers.every(({ cause }) => cause === "pod-grace");
    if (prediction)
      appendRecord(context, {
        held: { name, since, by: heldBy(blockers), isRepairable: prediction === "repaired", isSlowPods }
      });
  }
}
export {
  explainAwaited
};
