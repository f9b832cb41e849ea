import type { ClusterObject } from '../cluster/resources/objects.ts';
import { objectNameOf } from '../cluster/resources/reference.ts';
import type { Inventory, JobInventory } from '../inventory/inventory.ts';
import { select } from '../inventory/select.ts';
import { NOTHING_READ } from '../inventory/view.ts';

/** It is being deleted, and the gate would let it go: the job created it, and nothing protects it. */
export function isOwnDeleted(inventory: Inventory, definition: ClusterObject): boolean {
  const jobs = inventory.jobs.map((job) => ({ ...job, ...withoutNamespaces(job), scope: 'created' as const }));
  const { objects } = select({ ...inventory, jobs }, { ...NOTHING_READ, objects: [definition] });
  return definition.deletedAt !== undefined && objects.some(({ is }) => is === 'delete');
}

/** Its namespaces are left as they are, though an operator in one of them still counts as the job's. */
const withoutNamespaces = ({ namespaces, others }: JobInventory): Pick<JobInventory, 'namespaces' | 'others'> => ({
  namespaces: [],
  others: [...namespaces.map(({ name }) => name), ...others],
});

/**
 * Those that are in a namespace which the gate would let go, or that the job was seen to create elsewhere.
 * The gate applies their own protections later.
 */
export function ownInstances(inventory: Inventory, instances: ClusterObject[]): ClusterObject[] {
  const decisions = new Map(select(inventory).namespaces.map((decision) => [decision.entry.name, decision]));
  const isOwn = (
    job: JobInventory,
    { uid, namespace, holders, job: label = job.marker.id }: ClusterObject,
  ): boolean => {
    if (label !== job.marker.id || holders) return false;
    const home = decisions.get(namespace);
    if (home) return home.is === 'delete' && home.entry.seen?.uid === home.entry.uid;
    return job.scope !== 'namespaces' && job.objects.some((entry) => entry.uid === uid);
  };
  return instances.filter((instance) => inventory.jobs.some((job) => isOwn(job, instance)));
}

/** An inventory of nothing but these objects, which are being deleted already. */
export function inventoryOfStuck(inventory: Inventory, stuck: ClusterObject[]): Inventory {
  const objects = stuck.map((object) => ({ ...objectNameOf(object), uid: object.uid, source: 'stuck' as const }));
  const only = { objects, holds: [], scope: 'created' as const, isRunning: true, isAwaitingNamespace: false };
  return { ...inventory, jobs: inventory.jobs.map((job) => ({ ...job, ...withoutNamespaces(job), ...only })) };
}
