import type { Api } from '../../cluster/client/api.ts';
import { ADMISSION, RBAC } from '../../cluster/resources/groups.ts';
import { isAllowed } from '../../cluster/resources/kinds/access.ts';
import { PROJECT_GROUP } from '../../cluster/resources/kinds/projects.ts';
import type { Scope } from '../../settings/settings.ts';

type NeededRights = [rights: [verb: string, resource: string, group?: string][], cost: string];

// biome-ignore format: one line a need
const NEEDS: NeededRights[] = [
  [[['delete', 'namespaces']], 'nothing can be deleted'],
  [[['get', 'namespaces']], 'a deletion may end unconfirmed'],
  [[['list', 'namespaces']], 'only namespaces made by create, or seen by the recorder, are found'],
  [[['patch', 'namespaces']], 'a sweep will not know the namespaces, and a stuck one takes longer to go'],
  [[['list', '*', '*'], ['delete', '*', '*']], 'operators may be stopped before they have cleaned up'],
  [[['patch', '*', '*']], 'orphaned finalizers cannot be removed'],
  [[['list', 'clusterrolebindings', RBAC], ['list', 'clusterroles', RBAC], ['list', 'leases', 'coordination.k8s.io'], ['list', 'deployments', 'apps'], ['list', 'pods'], ['list', 'serviceaccounts']], 'finalizers are judged unknown, and stay unless strip-finalizers names them'],
  [[['list', 'events']], 'finalizers on custom kinds are judged unknown, and stay unless strip-finalizers names them'],
  [[['patch', 'validatingwebhookconfigurations', ADMISSION], ['patch', 'mutatingwebhookconfigurations', ADMISSION]], 'a dead webhook of this job cannot be removed'],
  [[['delete', 'validatingwebhookconfigurations', ADMISSION], ['delete', 'mutatingwebhookconfigurations', ADMISSION]], 'a webhook configuration of this job stays, though empty'],
  [[['delete', 'apiservices', 'apiregistration.k8s.io']], 'a dead APIService of this job cannot be removed'],
  [[['get', 'nodes']], 'a pod on a lost node stays'],
];

/** Unless the scope is `namespaces`. */
// biome-ignore format: one line a need
const OUTSIDE: NeededRights = [[['get', '*', '*'], ['list', '*', '*'], ['delete', '*', '*']], 'what the job leaves outside its namespaces may stay'];

/** A warning that says what each missing right will cost, if any is missing. */
export async function checkPermissions(api: Api, scope: Scope, outer: AbortSignal): Promise<string | undefined> {
  const signal = AbortSignal.any([outer, AbortSignal.timeout(5000)]);
  const lacks = async (verb: string, resource: string, group = ''): Promise<boolean> => {
    const allowed = await isAllowed(api, { verb, group, resource }, signal);
    return allowed.ok && !allowed.value;
  };
  if (!(await lacks('*', '*', '*'))) return undefined;
  const isTeam = !(await Promise.all([lacks('create', 'rolebindings', RBAC), lacks('delete', 'namespaces')])).includes(
    true,
  );
  // It gives itself its rights in each namespace, as with rbac/team.yaml. The report names any that is missing then.
  if (isTeam) return undefined;
  // Whoever may ask OpenShift for a project may also list, read and delete their own.
  const needs = (await lacks('create', 'projectrequests', PROJECT_GROUP))
    ? NEEDS
    : NEEDS.filter(([[right]]) => right?.[1] !== 'namespaces' || right[0] === 'patch');
  const lines = [...needs, ...(scope === 'namespaces' ? [] : [OUTSIDE])].map(async ([rights, cost]) => {
    const answers = await Promise.all(rights.map((right) => lacks(...right)));
    const missing = rights
      .filter((_, index) => answers[index])
      .map(([verb, resource]) => `${verb} ${resource === '*' ? 'every kind' : resource}`);
    return missing.length > 0 ? [`- ${missing.join(', ')}: ${cost}.`] : [];
  });
  const costs = (await Promise.all(lines)).flat();
  const head =
    'This job lacks some cluster-wide permissions (rbac/full.yaml has them all). Unless a namespace grants them:';
  return costs.length > 0 ? [head, ...costs].join('\n') : undefined;
}
