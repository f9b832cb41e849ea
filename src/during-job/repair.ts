import { stepsToTell } from '../engine/conclude.ts';
import { isOpen } from '../engine/lookup.ts';
import { runEngine } from '../engine/loop.ts';
import type { Plan } from '../engine/plan.ts';
import type { ClusterState } from '../engine/state.ts';
import { isRepair, type Step } from '../engine/step.ts';
import type { Inventory } from '../inventory/inventory.ts';
import { select } from '../inventory/select.ts';
import { repairReport } from '../report/namespace-report.ts';
import { freedReports } from '../report/outside/freed-report.ts';
import { type ChildContext, inventoryOfDeleted } from './inventories.ts';
import { appendRecord } from './records.ts';

/** Repairs those of these namespaces that the job has deleted. Each repair is saved at once, in case we are killed. */
export async function repairDeleted(context: ChildContext, names: string[]): Promise<void> {
  const { cluster, signal } = context;
  const inventory = await inventoryOfDeleted(context, names);
  if (!select(inventory).namespaces.some(({ is }) => is === 'delete')) return;
  const saved = new Set<string>();

  function save(state: ClusterState, plan: Plan): void {
    const isDue = (step: Step): boolean => {
      const ns = state.namespaces.get(step.namespace);
      // A shorter grace period is a repair only if the pod does not stop before it ends.
      return isRepair(step) || (Boolean(step.clears?.length) && ns !== undefined && !isOpen(ns));
    };
    const fresh = stepsToTell(state, plan).filter((step) => !saved.has(step.key) && isDue(step));
    for (const { key } of fresh) saved.add(key);
    for (const [name, steps] of Map.groupBy(fresh, ({ namespace }) => namespace)) {
      const ns = state.namespaces.get(name);
      if (ns) appendRecord(context, { repair: repairReport(ns, steps, state, Date.now()) });
    }
  }

  const deadline = Date.now() + inventory.policy.timeoutMs;
  const { state, plan } = await runEngine(cluster.api, { inventory, deadline, signal }, save);
  save(state, plan);
}

/** Runs the engine on objects that are being deleted. Each repair is saved at once, in case we are killed. */
export async function repairStuck(
  context: ChildContext,
  name: string,
  inventory: Inventory,
  deadline: number,
): Promise<void> {
  const saved = new Set<string>();
  function save(state: ClusterState, plan: Plan): void {
    const fresh = stepsToTell(state, plan).filter((step) => !saved.has(step.key) && isRepair(step));
    for (const { key } of fresh) saved.add(key);
    if (fresh.length > 0) appendRecord(context, { freed: { name, objects: freedReports(fresh, state) } });
  }
  const { state, plan } = await runEngine(context.cluster.api, { inventory, deadline, signal: context.signal }, save);
  save(state, plan);
}
