import { isAllowed } from '../../cluster/access.ts';
import type { Api, Result } from '../../cluster/api.ts';
import { type ClusterEvent, listEvents } from '../../cluster/events.ts';
import { listLeases } from '../../cluster/leases.ts';
import { listBindings, listClusterBindings, listClusterRoles, listRoles } from '../../cluster/rbac.ts';
import { listAccounts, listWorkloadNames, listWorkloads } from '../../cluster/workloads.ts';
import type { Evidence, Question } from '../../diagnosis/owners/evidence.ts';
import { grantsFrom } from '../../diagnosis/owners/grants.ts';
import { isBuiltInGroup } from '../../diagnosis/owners/names.ts';
import { namespacesToSearch } from '../../diagnosis/owners/owners.ts';
import { isOpen } from '../../diagnosis/snapshot.ts';
import type { World } from '../memory.ts';

const WORKLOAD_KINDS = new Set(['pods', 'deployments.apps', 'statefulsets.apps', 'daemonsets.apps']);

const namespacesOf = (questions: Question[]): string[] => [...new Set(questions.map(({ namespace }) => namespace))];

function latestBySource(events: ClusterEvent[]): Map<string, ClusterEvent[]> {
  const byObject = Map.groupBy(
    events.toSorted((a, b) => a.at - b.at),
    ({ uid }) => uid,
  );
  return new Map([...byObject].map(([uid, all]) => [uid, [...new Map(all.map((one) => [one.source, one])).values()]]));
}

async function checkRights(api: Api, world: World, questions: Question[], signal: AbortSignal): Promise<void> {
  const kinds = new Map(questions.map(({ kind }) => [kind.name, kind]));
  const checks = [...kinds.values()].map(async ({ name, group, resource }) => {
    if (world.lastingRights.has(name)) return;
    const allowed = await isAllowed(api, { verb: 'patch', group, resource }, signal);
    if (allowed.ok) world.lastingRights.set(name, allowed.value);
  });
  await Promise.all(checks);
}

/** Reads who holds which rights, and then only the namespaces where that points. */
export async function gatherEvidence(
  api: Api,
  world: World,
  questions: Question[],
  signal: AbortSignal,
): Promise<Evidence> {
  const gaps: Evidence['gaps'] = [];
  async function read<T>(what: string, list: Promise<Result<T[]>>): Promise<T[]> {
    const result = await list;
    if (!result.ok) gaps.push({ what, failure: result.failure });
    return result.ok ? result.value : [];
  }
  const ours = world.namespaces.filter(isOpen);
  /** The inventory tells which of our own namespaces are worth asking again. */
  const having = (isWanted: (kind: string) => boolean): string[] =>
    ours
      .filter(
        ({ items, listings, inventoryAt }) =>
          inventoryAt === undefined ||
          items.values().some(({ kind }) => isWanted(kind.name)) ||
          listings.entries().some(([kind, { failure }]) => failure && isWanted(kind)),
      )
      .map(({ target }) => target.name);
  const bound = having((kind) => kind === 'rolebindings.rbac.authorization.k8s.io');

  const [clusterBindings, clusterRoles, bindings, roles, leases, names, events] = await Promise.all([
    read('clusterrolebindings', listClusterBindings(api, signal)),
    read('clusterroles', listClusterRoles(api, signal)),
    read('rolebindings', listBindings(api, bound, signal)),
    read('roles', listRoles(api, bound, signal)),
    read('leases', listLeases(api, signal)),
    read('deployments, statefulsets and daemonsets', listWorkloadNames(api, signal)),
    listEvents(api, namespacesOf(questions.filter(({ kind }) => !isBuiltInGroup(kind.group))), undefined, signal),
    checkRights(api, world, questions, signal),
  ]);
  const renewals = new Map(
    world.evidence?.leases.map((lease) => [`${lease.namespace}/${lease.name}`, lease.renewedAt]),
  );
  const rights = {
    grants: grantsFrom([...clusterBindings, ...bindings], [...clusterRoles, ...roles], world.self ?? ''),
    leases: leases.map((lease) => ({
      ...lease,
      isRenewing: lease.renewedAt > (renewals.get(`${lease.namespace}/${lease.name}`) ?? Infinity),
    })),
  };
  const places = [
    ...new Set([...having((kind) => WORKLOAD_KINDS.has(kind)), ...namespacesToSearch(questions, rights, names)]),
  ];
  const [workloads, accounts] = await Promise.all([
    read('pods and their workloads', listWorkloads(api, places, signal)),
    read('serviceaccounts', listAccounts(api, places, signal)),
  ]);
  return {
    ...rights,
    at: Date.now(),
    covers: new Set(questions.map(({ key }) => key)),
    workloads,
    accounts: new Set(accounts),
    events: latestBySource([...events.values()].flat()),
    gaps: gaps.sort((a, b) => a.what.localeCompare(b.what)),
  };
}
