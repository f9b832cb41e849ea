import { type Api, mapResult, type Result } from '../../cluster/client/api.ts';
import { isAllowed } from '../../cluster/resources/access.ts';
import { type Kind, kindsOf } from '../../cluster/resources/discovery.ts';
import { listEvents } from '../../cluster/resources/events.ts';
import { listLeases } from '../../cluster/resources/leases.ts';
import { listEverywhere } from '../../cluster/resources/objects.ts';
import { listBindings, listClusterBindings, listClusterRoles, listRoles } from '../../cluster/resources/rbac.ts';
import { listAccounts, listWorkloadNames, listWorkloads } from '../../cluster/resources/workloads.ts';
import { readingOf, type Source, type SourceRef, type Sources, sourceKey } from '../../engine/operators/evidence.ts';
import type { Witness } from '../../engine/operators/testimony.ts';
import type { World } from '../memory.ts';
import type { Tasks } from '../tasks.ts';

type Reader<S extends Source> = (scopes: string[]) => Promise<Map<string, Result<Sources[S]>>>;

function readersFor(
  api: Api,
  world: World,
  witness: Witness | undefined,
  signal: AbortSignal,
): { [S in Source]: Reader<S> } {
  const each =
    <T>(read: (scope: string) => Promise<Result<T>>) =>
    async (scopes: string[]): Promise<Map<string, Result<T>>> =>
      new Map(await Promise.all(scopes.map(async (scope) => [scope, await read(scope)] as const)));
  function withRenewals(leases: Sources['leases']): Sources['leases'] {
    const before = new Map(
      readingOf(world.evidence, 'leases').value?.map((one) => [`${one.namespace}/${one.name}`, one]),
    );
    return leases.map((lease) => {
      const old = before.get(`${lease.namespace}/${lease.name}`);
      return { ...lease, renewalSeenAt: old && lease.renewedAt > old.renewedAt ? Date.now() : old?.renewalSeenAt };
    });
  }
  const ours = world.namespaces.map(({ target }) => target.name);
  return {
    clusterrolebindings: each(() => listClusterBindings(api, signal)),
    clusterroles: each(() => listClusterRoles(api, signal)),
    leases: each(async () => mapResult(await listLeases(api, signal), withRenewals)),
    'workload-names': each(() => listWorkloadNames(api, signal)),
    recorder: each(async () => (await witness?.(signal)) ?? { ok: true, value: { clients: [], isComplete: true } }),
    rolebindings: (scopes) => listBindings(api, scopes, signal),
    roles: (scopes) => listRoles(api, scopes, signal),
    workloads: (scopes) => listWorkloads(api, scopes, signal),
    serviceaccounts: (scopes) => listAccounts(api, scopes, signal),
    events: (scopes) => listEvents(api, scopes, undefined, signal),
    servers: each(async (name) => {
      const kind = kindsOf(world.discovery).find((one) => one.name === name);
      return kind ? listEverywhere(api, kind, ours, signal) : { ok: true, value: [] };
    }),
  };
}

/** Returns the function that starts to read sources of evidence. Each is noted as soon as it answers. */
export function createEvidenceReader(
  api: Api,
  world: World,
  tasks: Tasks,
  witness: Witness | undefined,
  signal: AbortSignal,
): (wanted: SourceRef[], kinds: Kind[]) => void {
  const readers = readersFor(api, world, witness, signal);
  const underWay = new Set<string>();
  return (wanted, kinds) => {
    const due = wanted.filter((ref) => !underWay.has(sourceKey(ref)));
    for (const [source, refs] of Map.groupBy(due, ({ source }) => source)) {
      for (const ref of refs) underWay.add(sourceKey(ref));
      const scopes = refs.map(({ scope }) => scope);
      tasks.start(`evidence ${source} ${scopes}`, async () => {
        const askedAt = Date.now();
        for (const [scope, result] of await readers[source](scopes)) {
          underWay.delete(sourceKey({ source, scope }));
          if (!signal.aborted) world.evidence.set(sourceKey({ source, scope }), { askedAt, at: Date.now(), result });
        }
      });
    }
    for (const { name, group, resource } of kinds.filter((kind) => !world.lastingRights.has(kind.name))) {
      tasks.start(`rights ${name}`, async () => {
        const allowed = await isAllowed(api, { verb: 'patch', group, resource }, signal);
        if (!signal.aborted) world.lastingRights.set(name, !allowed.ok || allowed.value);
      });
    }
  };
}
