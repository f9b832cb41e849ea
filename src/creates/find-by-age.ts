import type { Api } from '../cluster/client/api.ts';
import { creatorOf, KUBERNETES } from '../cluster/resources/fields/field-managers.ts';
import type { RawMetadata } from '../cluster/resources/metadata.ts';
import type { ObjectId } from '../cluster/resources/reference.ts';
import type { Search } from '../cluster/resources/search.ts';
import { discoverKinds, searchObjects } from '../cluster/resources/search.ts';
import type { InventoryEntry } from '../inventory/inventory.ts';
import { isByAge } from '../inventory/proofs/own-cluster.ts';
import { OWNER_LABEL } from '../marks/format.ts';
import type { Job } from '../store/job-file.ts';

/** They belong to the machinery of the cluster, whoever writes them. */
const MACHINERY = ['events', 'namespaces', 'nodes', 'leases.coordination.k8s.io'];

/** On the job's own cluster: the objects outside its namespaces that are newer than our step. */
export async function findByAge(
  api: Api,
  job: Job,
  inside: ReadonlySet<string>,
  signal: AbortSignal,
): Promise<Search<InventoryEntry>> {
  function pick(object: ObjectId, metadata: RawMetadata): (ObjectId & InventoryEntry) | undefined {
    const creator = creatorOf(metadata);
    const isOwn =
      isByAge(metadata, job) && !metadata.ownerReferences && creator !== KUBERNETES && !inside.has(object.namespace);
    return isOwn && (metadata.labels?.[OWNER_LABEL] ?? job.id) === job.id ? { ...object, source: 'age' } : undefined;
  }
  const kinds = await discoverKinds(api, signal);
  return searchObjects(
    api,
    kinds.found.filter(({ name }) => !MACHINERY.includes(name)),
    pick,
    { signal },
  );
}
