import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  repairReport
} from "./shared-report-namespace-report.mjs";
import {
  isOpen,
  isRepair,
  runEngine,
  stepsToTell
} from "./shared-report-blockers.mjs";
import "./shared-cluster-resources-kinds-api-services.mjs";
import {
  inventoryOfDeleted
} from "./shared-during-job-inventories.mjs";
import "./shared-engine-timing.mjs";
import "./shared-report-unreachable.mjs";
import "./shared-report-fixes-merge-fixes.mjs";
import "./shared-report-render-plain.mjs";
import {
  appendRecord
} from "./shared-session-finish-survey.mjs";
import "./shared-report-mask.mjs";
import {
  select
} from "./shared-report-render-document.mjs";
import "./shared-report-model.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import "./shared-recorder-control-ask.mjs";
import "./shared-inventory-needs-taken-along.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-recorder-control-lifetime.mjs";
import "./shared-recorder-control-files.mjs";
import "./shared-store-stored-file.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-client-answer.mjs";
import "./shared-cluster-resources-kinds-workloads.mjs";
import "./shared-cluster-resources-refusers.mjs";
import "./shared-cluster-resources-fields-statements.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-cluster-resources-across.mjs";
import "./shared-masking-by-key.mjs";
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
