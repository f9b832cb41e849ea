import { isCommandLine } from '../../cluster/resources/fields/field-managers.ts';
import { namespaceKey } from '../../cluster/resources/fields/spec-names.ts';
import type { Volume } from '../../cluster/resources/kinds/volumes.ts';
import type { Namespace } from '../../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import type { ObjectRef } from '../../cluster/resources/reference.ts';
import { nameKeyOf, objectNameOf } from '../../cluster/resources/reference.ts';
import type { Protections } from '../../settings/settings.ts';
import { mergeProtections } from '../../settings/settings.ts';
import type { NamespaceDecision } from '../decision.ts';
import { whyHeld } from '../filters/not-held.ts';
import { holdsLabelled, isKeptByName, whyNamespaceIsProtected } from '../filters/protected.ts';
import type { Inventory, JobInventory } from '../inventory.ts';
import { isClaimed } from '../inventory.ts';
import { isMadeFor, isNewer } from '../proofs/made-by-job.ts';
import type { ClusterView } from '../view.ts';
import type { NamedNeed } from './reach.ts';
import type { NamespacesByName } from './taken-along.ts';
import { anchoredBy, isStandingVolume, namesAsParent } from './taken-along.ts';
import type { UsageQuery } from './usage-queries.ts';
import { ALL_OWNED, AROUND } from './usage-queries.ts';
import { indexBy, linksOf, ownerKey, usersIn } from './users.ts';

/** A namespace that would go, and is not Terminating yet. Once it is, keeping it would save nothing. */
interface GoingNamespace {
  seen: Namespace;
  job: JobInventory;
  protections: Protections;
  /** Nobody has named it, so what is merely somebody else's keeps it too. */
  isClaimed: boolean;
}

/** The namespaces that it has the anchor of, each with that anchor. */
function anchoredIn(
  { seen }: GoingNamespace,
  view: ClusterView,
  namespaces: NamespacesByName,
  isSpared: (child: Namespace) => boolean,
): [Namespace, ClusterObject][] {
  const contents = (view.ours.get(seen.name)?.objects ?? new Map<string, ClusterObject>()).values();
  // Keeping a whole namespace for a similar name alone would leave too many.
  return [
    ...contents.flatMap((object): [Namespace, ClusterObject][] => {
      const child = anchoredBy(object, namespaces);
      const isAnchor =
        child && (namesAsParent(child, seen.name) || (isSpared(child) && child.createdAt >= seen.createdAt));
      return isAnchor ? [[child, object]] : [];
    }),
  ];
}

/** A command-line tool made it, and the job's recorder did not see that. */
const isPersons = (job: JobInventory, object: ClusterObject): boolean =>
  job.isRecorded && isCommandLine(object.creator) && object.job === undefined && !job.created.has(nameKeyOf(object));

/** What it owns counts as its contents, unless that is protected, older than it, another job's or a person's. */
function ownedByIt({ seen, job, protections, isClaimed }: GoingNamespace, view: ClusterView): ClusterObject[] {
  const owned = [
    ...usersIn(view, AROUND, ownerKey(seen.uid)),
    ...view.objects.filter(({ owners }) => owners.some(({ uid }) => uid === seen.uid)),
  ];
  return owned.filter(
    (object) =>
      object.hasProtectLabel ||
      isKeptByName(protections.keepObjects, object) ||
      (isClaimed &&
        (object.createdAt < seen.createdAt ||
          isPersons(job, object) ||
          (object.job ?? job.marker.id) !== job.marker.id)),
  );
}

/**
 * What somebody else has made since, and would break without it. Controllers write the names of namespaces into many
 * objects, so only a person's or another job's count.
 */
function namingIt({ seen, job, isClaimed }: GoingNamespace, view: ClusterView): ClusterObject[] {
  const isOthers = (object: ClusterObject): boolean =>
    object.markedAs ? object.job !== job.marker.id && !object.markedFor?.includes(seen.name) : isPersons(job, object);
  return usersIn(view, AROUND, namespaceKey(seen.name)).filter(
    (object) => isClaimed && isOthers(object) && isNewer(job, object) && object.deletedAt === undefined,
  );
}

// Stryker disable next-line ArrayDeclaration: what is no volume has no policy.
const volumesOf = ({ seen, protections, isClaimed }: GoingNamespace, volumes: Volume[] = []): Volume[] =>
  volumes.filter(
    (volume) =>
      volume.reclaimPolicy === 'Delete' &&
      (volume.hasProtectLabel ||
        isKeptByName(protections.keepObjects, volume) ||
        (isClaimed && isStandingVolume(volume, seen.createdAt))),
  );

/** What the deletes of these namespaces would take along or break, and the lists that show it. */
export function reachOfNamespaces(
  wanted: NamespaceDecision[],
  inventory: Inventory,
  view: ClusterView,
  namespaces: NamespacesByName,
): { needs: NamedNeed[]; queries: Map<string, UsageQuery[]> } {
  const [needs, queries] = [[] as NamedNeed[], new Map<string, UsageQuery[]>()];
  const owned = indexBy(namespaces.values(), linksOf);
  const volumes = Map.groupBy(view.volumes, ({ claim }) => claim?.namespace);
  const claimed = new Set(inventory.jobs.flatMap((job) => job.namespaces.map(({ uid }) => uid)));
  for (const { entry, job } of wanted) {
    const { name, uid, seen } = entry;
    if (!seen || (view.ours.get(name)?.namespace ?? seen).deletedAt !== undefined) continue;
    const protections = mergeProtections(inventory.policy, job);
    const going = { seen, job, protections, isClaimed: isClaimed(entry) };
    const isSpared = (child: Namespace): boolean =>
      (whyNamespaceIsProtected(
        { name: child.name, source: 'search', seen: child },
        protections.protect,
        inventory.ownNamespace,
      ) ?? whyHeld(inventory, child)) !== undefined;
    const children = [
      ...anchoredIn(going, view, namespaces, isSpared),
      ...(owned.get(ownerKey(uid)) ?? []).map((child): [Namespace, ClusterObject] => [child, seen]),
    ].filter(([child]) => child.deletedAt === undefined);
    const followers = children.filter(
      ([child, owner]) => !claimed.has(child.uid) && !isSpared(child) && isMadeFor(job.marker.id, child, owner),
    );
    const kept = children.filter((pair) => !followers.includes(pair) || holdsLabelled(view, ALL_OWNED, pair[0].name));
    // A child that would follow is not looked into, so only a scan shows the protect label in it.
    queries.set(uid, followers.length > 0 ? [AROUND, ALL_OWNED] : [AROUND]);
    const need =
      (as: NamedNeed['as']) =>
      (object: ObjectRef): NamedNeed => ({ from: object.uid, to: uid, by: objectNameOf(object), as });
    const takenAlong = [
      ...kept.map(([child]) => child),
      ...ownedByIt(going, view),
      ...volumesOf(going, volumes.get(name)),
    ];
    needs.push(...takenAlong.map(need('dependent')));
    // Stryker disable next-line StringLiteral: only the other two sorts are asked for.
    needs.push(...namingIt(going, view).map(need('user')));
  }
  return { needs, queries };
}
