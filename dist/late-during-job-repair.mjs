import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  inventoryOfDeleted
} from "./shared-during-job-inventories.mjs";
import {
  repairReport
} from "./shared-report-namespace-report.mjs";
import {
  isOpen,
  isRepair,
  runEngine,
  stepsToTell
} from "./shared-report-blockers.mjs";
import "./shared-cluster-resources-watch.mjs";
import "./shared-cluster-resources-kinds-nodes.mjs";
import "./shared-cluster-resources-kinds-events.mjs";
import "./shared-cluster-resources-kinds-api-services.mjs";
import {
  appendRecord
} from "./shared-session-finish-survey.mjs";
import "./shared-inventory-proofs-claimed-namespaces.mjs";
import "./shared-report-mask.mjs";
import "./shared-report-unreachable.mjs";
import {
  select
} from "./shared-cluster-resources-writes.mjs";
import "./shared-cluster-resources-refusers.mjs";
import "./shared-report-model.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import "./shared-recorder-control-ask.mjs";
import "./shared-store-journal.mjs";
import "./shared-inventory-needs-taken-along.mjs";
import "./shared-inventory-filters-protected.mjs";
import "./shared-clock-pause.mjs";
import "./shared-recorder-control-lifetime.mjs";
import "./shared-store-stored-file.mjs";
import "./shared-store-job-file.mjs";
import "./shared-settings-settings.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-p-limit.mjs";
import "./shared-cluster-client-answer.mjs";
import "./shared-cluster-resources-kinds-workloads.mjs";
import "./shared-cluster-resources-kinds-pods.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-finalizers-timing.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-store-runner-files.mjs";
import "./shared-recorder-control-files.mjs";
import "./shared-settings-glob.mjs";
import "./shared-valibot.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/during-job/repair.ts
async function repairDeleted(context, names) {
  const { cluster, signal } = context;
  const inventory = await inventoryOfDeleted(context, names);
  if (!select(inventory).namespaces.some(({ is }) => is === "delete")) return;
  const saved = /* @__PURE__ */ new Set();
  function save(state2, plan2) {
    const isDue = (step) => {
      const ns = state2.namespaces.get(step.namespace);
      return isRepair(step) || Boolean(step.clears?.length) && ns !== void 0 && !isOpen(ns);
    };
    const fresh = stepsToTell(state2, plan2).filter((step) => !saved.has(step.key) && isDue(step));
    for (const { key } of fresh) saved.add(key);
    for (const [name, steps] of Map.groupBy(fresh, ({ namespace }) => namespace)) {
      const ns = state2.namespaces.get(name);
      if (ns) appendRecord(context, { repair: repairReport(ns, steps, state2, Date.now()) });
    }
  }
  const deadline = Date.now() + inventory.policy.timeoutMs;
  const { state, plan } = await runEngine(cluster.api, { inventory, deadline, signal }, save);
  save(state, plan);
}
export {
  repairDeleted
};
