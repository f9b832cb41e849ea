import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  inventoryOfDeleted
} from "./shared-during-job-inventories.mjs";
import {
  audienceOf,
  isOpen,
  isRepair,
  objectReport,
  repairReport,
  runEngine,
  stepsToTell
} from "./shared-report-outside-object-report.mjs";
import {
  appendRecord
} from "./shared-session-finish-survey.mjs";
import {
  select
} from "./shared-report-fixes-merge-fixes.mjs";

// src/report/outside/freed-report.ts
var REASON = "It held up a CRD that the tests had deleted, and was repaired while the job ran.";
function freedReports(repairs, state) {
  const audience = audienceOf(state);
  return [...Map.groupBy(repairs, ({ subject }) => subject.uid).values()].map((steps) => {
    const [{ subject }, cleared] = [steps[0], steps.flatMap(({ clears = [] }) => clears)];
    const report = objectReport(
      { subject, steps, holding: [], cleared, outcome: "repaired", removal: "definition" },
      audience,
      /* @__PURE__ */ new Map()
    );
    return { ...report, reason: REASON, wasRepaired: true };
  });
}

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
async function repairStuck(context, name, inventory, deadline) {
  const saved = /* @__PURE__ */ new Set();
  function save(state2, plan2) {
    const fresh = stepsToTell(state2, plan2).filter((step) => !saved.has(step.key) && isRepair(step));
    for (const { key } of fresh) saved.add(key);
    if (fresh.length > 0) appendRecord(context, { freed: { name, objects: freedReports(fresh, state2) } });
  }
  const { state, plan } = await runEngine(context.cluster.api, { inventory, deadline, signal: context.signal }, save);
  save(state, plan);
}

export {
  repairDeleted,
  repairStuck
};
