import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  reportOfRun
} from "./shared-report-engine-report.mjs";
import {
  progressOf,
  runEngine
} from "./shared-report-outside-object-report.mjs";
import "./shared-cluster-resources-watch.mjs";
import "./shared-cluster-resources-kinds-nodes.mjs";
import "./shared-cluster-resources-kinds-events.mjs";
import "./shared-cluster-resources-kinds-api-services.mjs";
import "./shared-cluster-resources-usage.mjs";
import {
  engineDeadline
} from "./shared-session-time-budget.mjs";
import "./shared-engine-result.mjs";
import "./shared-report-unreachable.mjs";
import "./shared-report-fixes-merge-fixes.mjs";
import "./shared-report-render-document.mjs";
import "./shared-report-render-plain.mjs";
import "./shared-cluster-resources-refusers.mjs";
import "./shared-report-model.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import "./shared-inventory-changes-entry.mjs";
import "./shared-inventory-needs-taken-along.mjs";
import "./shared-inventory-filters-protected.mjs";
import "./shared-clock-pause.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-store-stored-file.mjs";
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
import "./shared-valibot.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/session/run-engine.ts
async function runAndReport(turn, inventory) {
  const { emit, signal } = turn.session;
  const statuses = /* @__PURE__ */ new Map();
  const met = /* @__PURE__ */ new Map();
  const run = await runEngine(
    turn.cluster.api,
    { inventory, deadline: engineDeadline(turn), signal },
    (state, plan) => {
      emit({ is: "workload", steps: plan.steps.length });
      for (const decision of plan.selection.objects) {
        const { object } = met.get(decision.object.uid) ?? decision;
        met.set(object.uid, { ...decision, object });
      }
      if (state.closedAt !== void 0 || state.policy.dryRun) return;
      for (const progress of progressOf(state, plan)) {
        if (statuses.get(progress.namespace) !== progress.status) emit({ is: "progress", ...progress });
        statuses.set(progress.namespace, progress.status);
      }
    }
  );
  const { report, results } = reportOfRun(run);
  for (const { name, outcome } of report.namespaces)
    emit({ is: "progress", namespace: name, status: outcome, outcome });
  const { namespaces, objects } = run.plan.selection;
  return {
    report,
    results,
    inventories: [inventory],
    namespaces,
    objects,
    met: [...met.values()],
    hasFailed: run.fault !== void 0
  };
}
export {
  runAndReport
};
