import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import { CLAIMS, stemKey, stemOf } from '../../cluster/resources/kinds/claim-templates.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { CRDS, customKeyOf, nameKey, nameKeyOf } from '../../cluster/resources/reference.ts';
import type { Judgement } from '../../finalizers/judge.ts';
import { hasOperatorFinalizer, kindsOperatedOnlyWith } from '../../finalizers/operated-kinds.ts';
import { isReliedOn } from '../filters/own-rights.ts';
import { releaseOf, releaseRecordedIn } from '../helm.ts';
import { isGeneratedName } from '../proofs/byproducts.ts';
import type { ClusterView } from '../view.ts';
import { helmStoresIn, isClass, namersOf, objectsOf, type UsageQuery } from './usage-queries.ts';
import { indexBy, usersIn } from './users.ts';

/** Who needs an object, and the lists that show it. */
export interface Needers {
  objects: ClusterObject[];
  queries: UsageQuery[];
}

const ACCOUNT = 'serviceaccounts ';
const NOBODY: Needers = { objects: [], queries: [] };

/** The `namespace/name` of the account that a workload runs as. */
export const runsAs = ({ names, resource }: ClusterObject): string | undefined =>
  isBuiltInGroup(resource.group) ? names?.find((one) => one.startsWith(ACCOUNT))?.slice(ACCOUNT.length) : undefined;

/** Every key by which another object can name this one. */
export function keysOf(object: ClusterObject): string[] {
  const { resource, namespace, name, binding, selectedAs = [] } = object;
  // Stryker disable next-line ArrayDeclaration: only an account passes the filter.
  const accounts = (binding?.subjects ?? []).filter(({ kind }) => kind === 'ServiceAccount');
  const stem = resource.name === CLAIMS && stemOf(name);
  return [
    nameKeyOf(object),
    ...selectedAs,
    ...(isClass(resource) ? [nameKey('class', '', name)] : []),
    ...(isBuiltInGroup(resource.group) ? [] : [customKeyOf(object)]),
    ...(stem ? [stemKey(namespace, stem)] : []),
    ...(runsAs(object) ? [`workloads ${namespace}`] : []),
    ...accounts.map((account) => `rights ${account.namespace ?? namespace}/${account.name}`),
  ];
}

// Stryker disable ArrayDeclaration: a further key that no object has finds nothing.
/** Any workload in a Service's namespace may be what answers it. */
const backendNeeds = ({ names = [], binding, pointsAt = [] }: ClusterObject): string[] =>
  binding ? names : [...names, ...pointsAt.map((namespace) => `workloads ${namespace}`)];

/** Only the job's own accounts and workloads need the rights that the job gave: anyone else's did without them before. */
function ownNeeds(object: ClusterObject): string[] {
  const account = object.resource.name === 'serviceaccounts' ? `${object.namespace}/${object.name}` : runsAs(object);
  return [...backendNeeds(object), ...(account ? [`rights ${account}`] : [])];
}

// Stryker restore ArrayDeclaration

/** Returns the function that finds who needs an object, among the jobs' `own` and everyone else's. */
export function createNeedFinder(
  view: ClusterView,
  own: ReadonlyMap<string, ClusterObject>,
  judgements: Judgement[],
  scan: UsageQuery,
): (object: ClusterObject) => Needers {
  const ownByNeed = indexBy(own.values(), ownNeeds);
  const backendsByNeed = indexBy(view.backends, backendNeeds);
  // Stryker disable next-line ArrayDeclaration: a further key that no object has finds nothing.
  const byOperator = indexBy(judgements, ({ operators }) => operators.flatMap(({ workload }) => workload?.uid ?? []));

  function naming(keys: string[], queries: UsageQuery[]): ClusterObject[] {
    return keys.flatMap((key) => [
      ...(ownByNeed.get(key) ?? []),
      // The job's own were read more lately than any list of them.
      ...[...queries.flatMap((query) => usersIn(view, query, key)), ...(backendsByNeed.get(key) ?? [])].filter(
        ({ uid }) => !own.has(uid),
      ),
    ]);
  }

  /** Somebody else's binding to a role that names a CRD: their operator needs it before it has any object. */
  function boundToKind(crd: ClusterObject, queries: UsageQuery[]): ClusterObject[] {
    const [plural, ...group] = crd.name.split('.');
    const rules = [plural as string, '*'].map((resource) => nameKey('rule', group.join('.'), resource));
    // A role that was there before the CRD did without it. One of the same second may have come after.
    const roles = naming(rules, queries).filter(({ uid, createdAt }) => own.has(uid) || createdAt >= crd.createdAt);
    // Only the job's own aggregated roles count: `admin` and `edit` take up the roles of many charts.
    const aggregated = roles.flatMap(keysOf).flatMap((key) => ownByNeed.get(key) ?? []);
    return naming([...roles, ...aggregated].map(nameKeyOf), queries).filter(
      // Stryker disable next-line OptionalChaining: only a binding names a role, and each has this list.
      (binding) => binding.pointsAt?.some((party) => !view.ours.has(party)) && !isReliedOn(view.self, binding),
    );
  }

  /** The objects with a finalizer that no other workload could take off. */
  function operatedBy(workload: ClusterObject, account: string): Needers {
    const grants = view.grants.get(account) ?? [];
    const others = (): typeof grants =>
      [...view.grants].filter(([holder]) => holder !== account).flatMap(([, some]) => some);
    const queries = kindsOperatedOnlyWith(grants, others, view.resources).map(({ name }) => objectsOf(name));
    const isInReach = ({ namespace }: ClusterObject): boolean =>
      grants.some(({ binding }) => (binding.namespace ?? namespace) === namespace);
    const operated = queries
      .flatMap((query) => usersIn(view, query))
      .filter(isInReach)
      .filter(hasOperatorFinalizer);
    return { objects: [...operated, ...(byOperator.get(workload.uid) ?? []).map(({ object }) => object)], queries };
  }

  /** A revision that somebody else has added to a release in a standing namespace needs all of that release. */
  function revising(object: ClusterObject): Needers {
    const release = releaseOf(object);
    if (!release || view.ours.has(release.namespace)) return NOBODY;
    const queries = helmStoresIn(release.namespace);
    const isRevision = ({ uid, resource, name }: ClusterObject): boolean =>
      !own.has(uid) && releaseRecordedIn(resource.name, name) === release.name;
    return { objects: queries.flatMap((query) => usersIn(view, query)).filter(isRevision), queries };
  }

  /** A Lease is needed by the workload that holds it. A pod of the same name elsewhere may be its real holder. */
  function leading({ uid }: ClusterObject): Needers {
    const found = view.byproducts.get(uid);
    if (found?.is !== 'lease') return NOBODY;
    // Stryker disable next-line ArrayDeclaration: a further entry that is no query finds nothing.
    const queries = isGeneratedName(found.pod) ? [] : [objectsOf('pods')];
    const namesakes = queries.flatMap((query) => usersIn(view, query)).filter(({ name }) => name === found.pod);
    const workload = 'workload' in found.home && own.get(found.home.workload);
    return { objects: workload ? [workload, ...namesakes] : namesakes, queries };
  }

  return (object) => {
    const namers = namersOf(object, view.resources);
    const account = runsAs(object);
    const all = [
      { objects: naming(keysOf(object), [scan, ...namers]), queries: namers },
      object.resource.name === CRDS.name ? { ...NOBODY, objects: boundToKind(object, namers) } : NOBODY,
      account ? operatedBy(object, account) : NOBODY,
      revising(object),
      leading(object),
    ];
    return { objects: all.flatMap(({ objects }) => objects), queries: all.flatMap(({ queries }) => queries) };
  };
}
