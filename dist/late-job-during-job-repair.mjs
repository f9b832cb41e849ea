import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isOpen,
  isRepair,
  repairReport,
  runEngine,
  stepsToTell
} from "./shared-report-namespace-report.mjs";
import "./shared-cluster-resources-api-services.mjs";
import {
  inventoryOfDeleted
} from "./shared-job-during-job-deleted-namespaces.mjs";
import "./shared-engine-timing.mjs";
import "./shared-report-unreachable.mjs";
import {
  appendRecord
} from "./shared-inventory-sources-job.mjs";
import {
  select
} from "./shared-inventory-select.mjs";
import "./shared-cluster-resources-access.mjs";
import "./shared-cluster-client-own-pod.mjs";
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

// src/job/during-job/repair.ts
async function repairDeleted(context, names) {
  const { cluster, job, signal } = context;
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
      if (ns) appendRecord(job.directory, { repair: repairReport(ns, steps, state2, Date.now()) });
    }
  }
  const deadline = Date.now() + inventory.policy.timeoutMs;
  const { state, plan } = await runEngine(cluster.api, { inventory, deadline, signal }, save);
  save(state, plan);
}
export {
  repairDeleted
};
