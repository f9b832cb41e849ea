import { volumeKey } from '../../cluster/resources/fields/links.ts';
import type { Volume } from '../../cluster/resources/kinds/volumes.ts';
import type { Namespace } from '../../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import type { ObjectName } from '../../cluster/resources/reference.ts';
import { CRDS, isNamespace, NAMESPACES, objectNameOf } from '../../cluster/resources/reference.ts';
import type { Judgement } from '../../finalizers/judge.ts';
import type { DeleteReason } from '../decision.ts';
import type { FilteredCandidate } from '../delete-reasons.ts';
import { whyHeld } from '../filters/not-held.ts';
import { holdsLabelled, whyNamespaceIsProtected, whyObjectIsProtected } from '../filters/protected.ts';
import type { JobScope } from '../job-scope.ts';
import { isMadeFor } from '../proofs/made-by-job.ts';
import type { ClusterView } from '../view.ts';
import type { Need } from './graph.ts';
import { createNeedFinder } from './needs.ts';
import { anchoredBy, isStandingVolume, namespacesOf } from './taken-along.ts';
import {
  ALL_LINKED,
  ALL_NAMESPACES,
  ALL_OWNED,
  ALL_VOLUMES,
  mayBeNamedBySpec,
  objectsOf,
  type UsageQuery,
} from './usage-queries.ts';
import { indexBy, linksOf, ownerKey, usersIn } from './users.ts';

export interface NamedNeed extends Need {
  by: ObjectName;
  /** `from` uses `to`; it would be deleted along with `to`; or it is what `to` would only go along with. */
  as: 'user' | 'dependent' | 'owner';
  /** The id of the job whose label a user carries. */
  job?: string | undefined;
}

/** What would go: a candidate, or something that its delete takes along, which shares that candidate's `queries`. */
interface GoingNode {
  object: ClusterObject;
  scope: JobScope;
  goes: DeleteReason;
  queries: UsageQuery[];
  /** The UID of the candidate whose delete takes it along. */
  root?: string;
}

export interface Reach {
  /** By UID. */
  nodes: Map<string, GoingNode>;
  needs: NamedNeed[];
}

const isInOurs = ({ ours }: ClusterView, name: string): boolean =>
  (ours.get(name)?.presence ?? 'replaced') !== 'replaced';

const isLeaving = (view: ClusterView, one: ClusterObject): boolean =>
  view.removed.has(one.uid) || isInOurs(view, isNamespace(one) ? one.name : one.namespace);

/** Somebody else's that Kubernetes is removing, and that no operator still has to finish. */
function isAsGoodAsGone({ removed }: ClusterView, { deletedAt, finalizers, owners }: ClusterObject): boolean {
  const isGarbage = owners.length > 0 && owners.every(({ uid }) => removed.has(uid));
  return (deletedAt !== undefined || isGarbage) && finalizers.length === 0;
}

function isSpared(scope: JobScope, object: ClusterObject, scan: UsageQuery): boolean {
  if (!isNamespace(object)) return (whyObjectIsProtected(scope, object) ?? whyHeld(scope, object)) !== undefined;
  const entry = { name: object.name, source: 'search', seen: object as Namespace } as const;
  return (
    scope.staying.has(object.name) ||
    holdsLabelled(scope.view, scan, object.name) ||
    whyNamespaceIsProtected(entry, scope.protections.protect, scope.ownNamespace) !== undefined
  );
}

// Stryker disable next-line StringLiteral: only the other two sorts are asked for.
const use = (from: string, to: string, by: ObjectName): NamedNeed => ({ from, to, by, as: 'user' });

function* needOfClaim(view: ClusterView, { claim }: Volume, to: string): Generator<NamedNeed> {
  const { uid, namespace, name } = claim ?? {};
  // Stryker disable next-line LogicalOperator,ConditionalExpression: a bound claim has all three.
  if (!uid || !namespace || !name) return;
  if (!isInOurs(view, namespace) && !view.removed.has(uid))
    yield use(uid, to, { resource: 'persistentvolumeclaims', namespace, name });
}

/** The needs of those that use an object: its `needers`, a volume's claim, and the job's namespaces that stay. */
function* needsOfUsers({ object, scope }: GoingNode, needers: ClusterObject[]): Generator<NamedNeed> {
  const [{ view }, to] = [scope, object.uid];
  for (const needer of needers) {
    if (isLeaving(view, needer) || isAsGoodAsGone(view, needer) || needer.uid === to) continue;
    // A volume that is deleted with its claim stays just if that does.
    const { volume, uid } = needer;
    if (volume?.reclaimPolicy === 'Delete' && volume.claim && !scope.entries.has(uid))
      yield* needOfClaim(view, volume, to);
    else yield { ...use(uid, to, objectNameOf(needer)), job: needer.job };
  }
  if (object.volume?.phase === 'Bound') yield* needOfClaim(view, object.volume, to);
  for (const name of new Set(namespacesOf(object))) {
    if (scope.staying.has(name) || scope.shared.has(name))
      yield use(name, to, { resource: NAMESPACES.name, namespace: '', name });
  }
}

/** Follows every need, and all that a delete takes along, from the candidates that would go. */
export function reachOf(
  candidates: ReadonlyMap<string, FilteredCandidate>,
  judgements: Judgement[],
  view: ClusterView,
): Reach {
  const own = new Map(candidates.entries().map(([uid, { object }]) => [uid, object]));
  const scan = [...view.objects, ...view.gone].some(mayBeNamedBySpec) ? ALL_LINKED : ALL_OWNED;
  const needersOf = createNeedFinder(view, own, judgements, scan);
  const [nodes, needs] = [new Map<string, GoingNode>(), [] as NamedNeed[]];
  for (const [uid, { object, scope, goes, stays }] of candidates)
    if (goes && !stays) nodes.set(uid, { object, scope, goes, queries: [] });
  let ownedNamespaces: Map<string, Namespace[]> | undefined;

  /** It goes with these, if it passes the filters too. Otherwise they stay. */
  function takeAlong(node: GoingNode, dependent: ClusterObject, owners: string[], goes: 'owned' | 'definition'): void {
    const [{ uid }, { scope }] = [dependent, node];
    const candidate = candidates.get(uid);
    if (isLeaving(view, dependent)) return;
    for (const to of owners)
      needs.push({ ...use(uid, to, objectNameOf(dependent)), ...(goes === 'owned' && { as: 'dependent' }) });
    // A preview has the objects of many jobs, and a Service's label is copied to its endpoints.
    const id = (scope.entries.has(node.object.uid) && node.object.job) || scope.job.marker.id;
    const passes = candidate
      ? !candidate.goes && !candidate.stays
      : goes === 'owned' && isMadeFor(id, dependent, node.object) && !isSpared(scope, dependent, scan);
    if (!passes) return;
    for (const from of owners) needs.push({ from, to: uid, by: objectNameOf(node.object), as: 'owner' });
    nodes.set(
      uid,
      nodes.get(uid) ?? {
        object: own.get(uid) ?? dependent,
        scope,
        goes,
        queries: candidate ? [] : node.queries,
        root: node.root ?? node.object.uid,
      },
    );
  }

  // A Map's iterator also visits what is added on the way.
  for (const [uid, node] of nodes) {
    const { object, scope, queries } = node;
    // For one that is being deleted it is too late to ask who needs it.
    if (object.deletedAt === undefined) {
      const needers = needersOf(object);
      const instances = object.resource.name === CRDS.name ? [objectsOf(object.name)] : [];
      queries.push(ALL_NAMESPACES, scan, ...needers.queries, ...instances);
      for (const need of needsOfUsers(node, needers.objects)) needs.push(need);
      // An owner that stays keeps what it owns, though both are the job's.
      for (const owner of object.hasAdmittedOwners ? [] : object.owners.flatMap(({ uid }) => own.get(uid) ?? []))
        if (owner.deletedAt === undefined)
          needs.push({ from: owner.uid, to: uid, by: objectNameOf(owner), as: 'owner' });
      // Stryker disable OptionalChaining: only a volume has this link.
      for (const disk of usersIn(view, ALL_VOLUMES, volumeKey(uid)))
        if (
          disk.volume?.reclaimPolicy === 'Delete' &&
          (isSpared(scope, disk, scan) || isStandingVolume(disk.volume, scope.job.marker.startedAt))
        )
          needs.push({ from: disk.uid, to: uid, by: objectNameOf(disk), as: 'dependent' });
      // Stryker restore OptionalChaining
      for (const one of instances.flatMap((query) => usersIn(view, query))) takeAlong(node, one, [uid], 'definition');
    }
    ownedNamespaces ??= indexBy(scope.namespaces?.values() ?? [], linksOf);
    const anchored = anchoredBy(object, scope.namespaces);
    const owned = [...usersIn(view, scan, ownerKey(uid)), ...(ownedNamespaces.get(ownerKey(uid)) ?? [])];
    for (const dependent of [...(anchored ? [anchored] : []), ...owned].filter(
      ({ deletedAt }) => deletedAt === undefined,
    )) {
      const others = dependent === anchored ? [] : dependent.owners.map((owner) => owner.uid);
      const owners = [...new Set([uid, ...others])].filter((owner) => !view.removed.has(owner));
      // The garbage collector leaves what has another owner.
      if (owners.every((owner) => nodes.has(owner))) takeAlong(node, dependent, owners, 'owned');
    }
  }
  return { nodes, needs };
}
