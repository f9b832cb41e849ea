import { runEngine } from '../engine/loop.ts';
import type { ObjectDecision } from '../inventory/decision.ts';
import type { Inventory } from '../inventory/inventory.ts';
import { reportOfRun } from '../report/engine-report.ts';
import { progressOf } from '../report/progress.ts';
import { engineDeadline } from './time-budget.ts';
import type { Teardown, Turn } from './turn.ts';
/** Runs the engine, and tells the session whenever a namespace's status changes. */
export async function runAndReport(turn: Turn, inventory: Inventory): Promise<Teardown> {
  const { emit, signal } = turn.session;
  const statuses = new Map<string, string>();
  const met = new Map<string, ObjectDecision>();
  const run = await runEngine(
    turn.cluster.api,
    { inventory, deadline: engineDeadline(turn), signal },
    (state, plan) => {
      emit({ is: 'workload', steps: plan.steps.length });
      for (const decision of plan.selection.objects) {
        const { object } = met.get(decision.object.uid) ?? decision;
        met.set(object.uid, { ...decision, object });
      }
      // A dry run waits for nothing, so its progress would only repeat its report.
      if (state.closedAt !== undefined || state.policy.dryRun) return;
      for (const progress of progressOf(state, plan)) {
        if (statuses.get(progress.namespace) !== progress.status) emit({ is: 'progress', ...progress });
        statuses.set(progress.namespace, progress.status);
      }
    },
  );
  const { report, results } = reportOfRun(run);
  for (const { name, outcome } of report.namespaces)
    emit({ is: 'progress', namespace: name, status: outcome, outcome });
  const { namespaces, objects } = run.plan.selection;
  return {
    report,
    results,
    inventories: [inventory],
    namespaces,
    objects,
    met: [...met.values()],
    hasFailed: run.fault !== undefined,
  };
}
