import type { Api } from '../cluster/client/api.ts';
import { orNone } from '../cluster/client/api.ts';
import type { Lists } from '../cluster/resources/across.ts';
import { listAcross } from '../cluster/resources/across.ts';
import type { ApiResource } from '../cluster/resources/discovery.ts';
import { discover, resourcesOf } from '../cluster/resources/discovery.ts';
import { listClusterBindings, listClusterRoles, subjectNamespace } from '../cluster/resources/kinds/rbac.ts';
import type { RawMetadata } from '../cluster/resources/metadata.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { listUsers } from '../cluster/resources/usage.ts';
import { grantsFrom } from '../finalizers/grants.ts';
import { hasOperatorFinalizer, kindsOperatedOnlyWith } from '../finalizers/operated-kinds.ts';

/** The accounts of the running pods in each of these namespaces. */
const listRunningAccounts = (api: Api, namespaces: string[], signal: AbortSignal): Promise<Lists<string>> =>
  listAcross(
    api,
    { root: '/api/v1', resource: 'pods' },
    namespaces,
    ({ spec }: { metadata?: RawMetadata; spec?: { serviceAccountName?: string } }) =>
      spec?.serviceAccountName ?? 'default',
    { query: { fieldSelector: 'status.phase=Running' }, signal },
  );

/**
 * By namespace, the objects with a finalizer that only an operator in it can take off, wherever they are. It costs one
 * request unless a ClusterRoleBinding names one of the namespaces. What cannot be read shows no operator.
 */
export async function findServed(
  api: Api,
  namespaces: ReadonlySet<string>,
  signal: AbortSignal,
): Promise<Map<string, ClusterObject[]>> {
  const bindings = namespaces.size > 0 ? orNone(await listClusterBindings(api, { signal })) : [];
  const bound = new Set(bindings.flatMap(({ subjects }) => subjects.map((subject) => subjectNamespace(subject))));
  const hosts = [...namespaces].filter((name) => bound.has(name));
  if (hosts.length === 0) return new Map();

  const [roles, accounts, discovery] = await Promise.all([
    listClusterRoles(api, { signal }),
    listRunningAccounts(api, hosts, signal),
    discover(api, signal),
  ]);
  const grants = grantsFrom(bindings, orNone(roles));
  const byNamespace = Map.groupBy(grants, ({ account }) => account?.namespace ?? '');
  const others = grants.filter(({ account }) => !namespaces.has(account?.namespace ?? ''));
  const kinds = hosts.map((host): [string, ApiResource[]] => {
    const running = accounts.get(host);
    const own = byNamespace
      .get(host)
      ?.filter(({ account }) => running?.ok && running.value.includes(account?.name ?? ''));
    return [host, kindsOperatedOnlyWith(own ?? [], () => others, resourcesOf(discovery))];
  });
  const lists = [...new Set(kinds.flatMap(([, resources]) => resources))].map(
    async (resource) => [resource, orNone(await listUsers(api, resource, '', false, signal))] as const,
  );
  const objects = new Map(await Promise.all(lists));
  return new Map(
    kinds.map(([host, resources]) => [
      host,
      resources.flatMap((resource) => objects.get(resource) ?? []).filter(hasOperatorFinalizer),
    ]),
  );
}
