import type { ApiResource } from '../cluster/resources/discovery.ts';
import type { Binding, Role } from '../cluster/resources/kinds/rbac.ts';
import type { Workload } from '../cluster/resources/kinds/workloads.ts';
import { type Evidence, readingOf } from './evidence.ts';
import { accountOf, type Grant, grantsFrom, mayWrite } from './grants.ts';
import { podStanding } from './pod-health.ts';
import { type Candidate, type Question, type Setting, type Standing, whoIs } from './signal.ts';

const holderKey = ({ account, user }: Grant): string => (account ? `${account.namespace}/${account.name}` : `${user}`);

interface ClusterGrants {
  roles: Role[];
  byHolder: Map<string, Grant[]>;
  /** By kind name: the holders who may write it. */
  writers: Map<string, string[]>;
}

/** A large cluster has thousands of bindings, and the same reading is consulted for every object in every round. */
const derived = new WeakMap<Binding[], ClusterGrants>();

const NONE: never[] = [];

function clusterGrants(evidence: Evidence): ClusterGrants {
  const bindings = readingOf(evidence, 'clusterrolebindings').value ?? NONE;
  const roles = readingOf(evidence, 'clusterroles').value ?? NONE;
  let known = derived.get(bindings);
  if (known?.roles !== roles) {
    known = { roles, byHolder: Map.groupBy(grantsFrom(bindings, roles), holderKey), writers: new Map() };
    derived.set(bindings, known);
  }
  return known;
}

function writersOf(cluster: ClusterGrants, resource: ApiResource): string[] {
  const holders =
    cluster.writers.get(resource.name) ??
    [...cluster.byHolder].flatMap(([key, grants]) => (grants.some((grant) => mayWrite(grant, resource)) ? [key] : []));
  cluster.writers.set(resource.name, holders);
  return holders;
}

/** The cluster-wide grants of each account, by `namespace/name`, and of each User. */
export const clusterWideGrants = (evidence: Evidence): ReadonlyMap<string, Grant[]> => clusterGrants(evidence).byHolder;

/** For each account and User that may write the object, all the grants that hold for it there. */
export function grantsOfWriters({ resource, namespace }: Question, { evidence }: Setting): Grant[][] {
  const cluster = clusterGrants(evidence);
  const bindings = (namespace && readingOf(evidence, 'rolebindings', namespace).value) || [];
  const localRoles = readingOf(evidence, 'roles', namespace).value ?? [];
  const local = bindings.length > 0 ? grantsFrom(bindings, [...cluster.roles, ...localRoles]) : [];
  const holders = new Set([
    ...writersOf(cluster, resource),
    ...local.filter((grant) => mayWrite(grant, resource)).map(holderKey),
  ]);
  return [...holders].map((key) => [
    ...(cluster.byHolder.get(key) ?? []),
    ...local.filter((one) => holderKey(one) === key),
  ]);
}

const runsAs = ({ account }: Grant, workload: Workload): boolean =>
  [workload.namespace, '*'].includes(account?.namespace ?? '') && [workload.account, '*'].includes(account?.name ?? '');

function standingOf(workload: Workload, { evidence, skew, terminating }: Setting): Standing {
  const { askedAt, at } = readingOf(evidence, 'workloads', workload.namespace);
  const pods = workload.pods.map((pod) => podStanding(pod, askedAt, skew));
  const live = pods.find(({ state }) => state === 'live');
  if (live) return { ...live, aliveAt: at };
  const [broken] = pods
    .filter(({ state }) => state === 'broken')
    .sort((a, b) => (a.restart?.nextAt ?? Number.MAX_VALUE) - (b.restart?.nextAt ?? Number.MAX_VALUE));
  if (broken && workload.replicas > 0) return broken;
  if (workload.replicas === 0) return { state: 'absent', facts: { is: 'scaled-to-zero' } };
  if (workload.kind === 'Pod') return { state: 'absent', facts: { is: 'deleted' } };
  const { account, namespace, failure } = workload;
  if (readingOf(evidence, 'serviceaccounts', namespace).value?.includes(account) === false) {
    return { state: 'absent', facts: { is: 'account-deleted', account } };
  }
  if (terminating.has(namespace)) return { state: 'absent', facts: { is: 'namespace-deleted' } };
  if (failure) return { state: 'broken', facts: { is: 'cannot-create-pods', message: failure } };
  return { state: 'live', facts: { is: 'about-to-start' }, aliveAt: at };
}

/** Everyone who may write the object: workloads, accounts that none runs as, and Users. Never we ourselves. */
export function findWriters(writers: Grant[][], places: ReadonlySet<string>, setting: Setting): Candidate[] {
  const { evidence, self } = setting;
  const all = writers.flat();
  const workloads = [...places].flatMap((place) => readingOf(evidence, 'workloads', place).value ?? []);
  const running = workloads.flatMap((workload): Candidate[] => {
    const { kind, namespace, name, pods } = workload;
    const grants = all.filter((grant) => runsAs(grant, workload));
    if (grants.length === 0 || (namespace === self.namespace && pods.some((pod) => pod.name === self.host))) return [];
    return [{ ...whoIs(kind, namespace, name), grants, workload, ...standingOf(workload, setting) }];
  });
  const own = accountOf(self.user);
  const others = writers.flatMap((grants): Candidate[] => {
    const [grant] = grants;
    if (!grant || grant.user === self.user) return [];
    if (!grant.account)
      return [{ ...whoIs('User', undefined, grant.user ?? ''), grants, state: 'unseen', facts: { is: 'remote' } }];
    const { namespace, name } = grant.account;
    const accounts =
      places.has(namespace) &&
      readingOf(evidence, 'workloads', namespace).value &&
      readingOf(evidence, 'serviceaccounts', namespace).value;
    const isOurs = own?.namespace === namespace && own.name === name;
    if (!accounts || name === '*' || isOurs || workloads.some((workload) => runsAs(grant, workload))) return [];
    const standing: Standing = accounts.includes(name)
      ? { state: 'idle', facts: { is: 'unused' } }
      : { state: 'absent', facts: { is: 'deleted' } };
    return [{ ...whoIs('ServiceAccount', namespace, name), grants, ...standing }];
  });
  return [...running, ...others];
}
