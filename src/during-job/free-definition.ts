import { pause } from '../clock/pause.ts';
import { readNamed } from '../cluster/resources/named.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { listResource } from '../cluster/resources/objects.ts';
import { CRDS } from '../cluster/resources/reference.ts';
import { discoverKinds } from '../cluster/resources/search.ts';
import type { Inventory } from '../inventory/inventory.ts';
import type { RecordedObject } from '../store/journal.ts';
import { readJournal } from '../store/journal.ts';
import { settingsOf } from '../store/related-jobs.ts';
import type { ChildContext } from './inventories.ts';
import { inventoryOfJob } from './inventories.ts';
import { inventoryOfStuck, isOwnDeleted, ownInstances } from './own-instances.ts';
import { repairStuck } from './repair.ts';

/** Kubernetes deletes a CRD's objects a moment after the CRD's own delete, or later if it is busy with other CRDs. */
const [SOONEST_LOOK_MS, LATEST_LOOK_MS] = [100, 3000];

/** The job's objects of that kind that have a finalizer. Undefined unless the CRD is the job's, and is being deleted. */
async function findHeld(
  { cluster: { api }, signal }: ChildContext,
  inventory: Inventory,
  { name, uid }: RecordedObject,
): Promise<ClusterObject[] | undefined> {
  const read = await readNamed(api, CRDS, '', [name], false, signal);
  const definition = read.ok ? read.value.find((found) => found.uid === uid) : undefined;
  if (!definition || !isOwnDeleted(inventory, definition)) return undefined;
  const resource = (await discoverKinds(api, signal)).found.find((kind) => kind.name === name);
  const ifHeld = (object: ClusterObject): ClusterObject | undefined =>
    object.finalizers.length > 0 ? object : undefined;
  const listed = resource && (await listResource(api, resource, ifHeld, { signal }));
  return listed?.ok ? ownInstances(inventory, listed.value) : undefined;
}

/** Repairs the job's own objects that hold up a CRD which the job has created and deleted. It deletes nothing. */
export async function freeDefinition(context: ChildContext, uid: string): Promise<void> {
  const { job, signal } = context;
  const definition = readJournal(job).objects.get(uid);
  const [deadline, handled] = [Date.now() + settingsOf(job).timeoutMs, new Set<string>()];
  for (let gap = SOONEST_LOOK_MS; definition && Date.now() < deadline && !signal.aborted; gap *= 2) {
    const inventory = await inventoryOfJob(context);
    const held = (await findHeld(context, inventory, definition))?.filter((object) => !handled.has(object.uid));
    if (!held?.length) return;
    const stuck = held.filter(({ deletedAt }) => deletedAt !== undefined);
    // One that is deleted late would have to wait for the others' repair, so it gets a little time to join them.
    if (stuck.length === held.length || (stuck.length > 0 && gap > LATEST_LOOK_MS)) {
      for (const object of stuck) handled.add(object.uid);
      await repairStuck(context, definition.name, inventoryOfStuck(inventory, stuck), deadline);
    } else await pause(Math.min(gap, LATEST_LOOK_MS), signal);
  }
}
