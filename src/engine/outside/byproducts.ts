import { CLAIMS, type ClaimTemplates, STATEFUL_SETS } from '../../cluster/resources/kinds/claim-templates.ts';
import { LEASES } from '../../cluster/resources/kinds/leases.ts';
import { LONGEST_PREFIX } from '../../cluster/resources/metadata.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import type { SightedObject } from '../../cluster/resources/sightings.ts';
import type { JobInventory } from '../../inventory/inventory.ts';
import { runsAs } from '../../inventory/needs/needs.ts';
import { type Byproduct, isMadeFrom, type PodHome, podNamesIn } from '../../inventory/proofs/byproducts.ts';
import { isNewer, wasThereBefore } from '../../inventory/proofs/made-by-job.ts';
import { ancestorsOf, findResource, isUnlisted } from '../lookup.ts';
import { type Read, read } from '../observation.ts';
import type { ClusterState } from '../state.ts';

/** A workload's pods, and what stands between it and them. */
const POD_LINEAGE = ['pods', 'replicasets.apps', 'jobs.batch'];

const jobsOf = ({ inventory }: ClusterState): JobInventory[] =>
  inventory.jobs.filter(({ isRunning, kept }) => !isRunning && !kept);

function sighted({ outside }: ClusterState, ...resources: string[]): SightedObject[] {
  return [...outside.sightings.values()].flat().filter(({ resource }) => resources.includes(resource.name));
}

/** The job's workloads outside its namespaces, be they still there or not. */
function workloadsOf({ outside }: ClusterState, job: JobInventory): ClusterObject[] {
  return job.objects.flatMap(({ uid }) => outside.objects.get(uid) ?? outside.gone.get(uid) ?? []).filter(runsAs);
}

/** Those that the recorder noted count even if the job has deleted the StatefulSet since. */
function templatesOf(state: ClusterState, job: JobInventory): { namespace: string; claims: ClaimTemplates }[] {
  const { outside, namespaces } = state;
  return job.objects.flatMap((entry) => {
    const { resource, namespace, uid } = entry;
    if (resource !== STATEFUL_SETS || namespaces.has(namespace) || wasThereBefore(job.wasThere, entry)) return [];
    const claims = entry.claims ?? (outside.objects.get(uid) ?? outside.gone.get(uid))?.claims;
    return claims ? [{ namespace, claims }] : [];
  });
}

/** By name. */
function podsOf(state: ClusterState, job: JobInventory): Map<string, PodHome> {
  const pods = new Map<string, PodHome>();
  const workloads = workloadsOf(state, job);
  const own = new Set(workloads.map(({ uid }) => uid));
  const objects = new Map([...sighted(state, ...POD_LINEAGE), ...workloads].map((one) => [one.uid, one]));
  for (const pod of objects.values().filter(({ resource }) => resource.name === 'pods')) {
    const workload = [pod, ...ancestorsOf(pod, { objects })].findLast(({ uid }) => own.has(uid));
    if (workload) pods.set(pod.name, { workload: workload.uid });
  }
  for (const { name: namespace } of job.namespaces)
    for (const name of state.namespaces.get(namespace)?.podNames ?? []) pods.set(name, { namespace });
  return pods;
}

/** The lists that show what the jobs' pods and controllers made. A job with no pod and no StatefulSet needs none. */
export function* byproductReads(state: ClusterState): Generator<Read> {
  const { outside, namespaces } = state;
  function* list(kind: string, scope: string, round = 0): Generator<Read> {
    const name = `${kind} ${round}`;
    const resource = findResource(state, kind);
    if (resource && !outside.sightings.has(`${name} ${scope}`)) yield read('sightings', { name, scope, resource });
  }
  // Which Leases count is settled when they are listed, so every pod has to be known by then.
  const isListed = !namespaces.values().some(isUnlisted);
  for (const job of jobsOf(state)) {
    const workloads = workloadsOf(state, job);
    const hadPods = workloads.length > 0 || job.namespaces.some(({ name }) => namespaces.get(name)?.podNames.size);
    if (hadPods && isListed && job.scope !== 'namespaces') yield* list(LEASES, '');
    const leases = workloads.length > 0 ? sighted(state, LEASES).filter((lease) => isNewer(job, lease)) : [];
    for (const { name, namespace } of workloads) {
      if (leases.some(({ lease }) => lease?.holder.startsWith(name.slice(0, LONGEST_PREFIX))))
        for (const kind of POD_LINEAGE) yield* list(kind, namespace);
    }
    for (const namespace of new Set(templatesOf(state, job).map((one) => one.namespace))) {
      // A StatefulSet may make claims until it has gone.
      const gone = workloads.filter((one) => one.claims && one.namespace === namespace && outside.gone.has(one.uid));
      yield* list(CLAIMS, namespace, gone.length);
    }
  }
}

/** Among what those lists showed. */
export function* findByproducts(state: ClusterState): Generator<[ClusterObject, Byproduct]> {
  for (const job of jobsOf(state)) {
    const [pods, templates] = [podsOf(state, job), templatesOf(state, job)];
    for (const object of sighted(state, LEASES, CLAIMS).filter((one) => isNewer(job, one))) {
      const { lease, namespace } = object;
      if (lease) {
        const pod = podNamesIn(lease.holder).find((name) => pods.has(name));
        const home = pod && pods.get(pod);
        if (home && job.scope !== 'namespaces')
          yield [object, { is: 'lease', job, pod, home, pods, transitions: lease.transitions }];
      } else if (templates.some((one) => one.namespace === namespace && isMadeFrom(object, one.claims)))
        yield [object, { is: 'claim', job }];
    }
  }
}
