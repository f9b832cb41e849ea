import { runEngine } from '../engine/loop.ts';
import { select } from '../inventory/select.ts';
import { reportOfRun } from '../report/engine-report.ts';
import { heldBy } from '../report/sections/overview.ts';
import type { NamespaceTask } from './child-process.ts';
import { type ChildContext, inventoryOfDeleted } from './inventories.ts';
import { appendRecord } from './records.ts';

const EXPLAIN_MS = 15_000;

/** Notes what holds the namespaces that the job is waiting for. It changes nothing. */
export async function explainAwaited(context: ChildContext, tasks: NamespaceTask[]): Promise<void> {
  const { cluster, signal } = context;
  const inventory = await inventoryOfDeleted(
    context,
    tasks.map(({ name }) => name),
    { dryRun: true },
  );
  if (!select(inventory).namespaces.some(({ is }) => is === 'delete')) return;
  const { report } = reportOfRun(
    await runEngine(cluster.api, { inventory, deadline: Date.now() + EXPLAIN_MS, signal }, () => {}),
  );
  for (const { name, since } of tasks) {
    const { prediction, blockers = [] } = report.namespaces.find((one) => one.name === name) ?? {};
    const isSlowPods = blockers.length > 0 && blockers.every(({ cause }) => cause === 'pod-grace');
    if (prediction)
      appendRecord(context, {
        held: { name, since, by: heldBy(blockers), isRepairable: prediction === 'repaired', isSlowPods },
      });
  }
}
