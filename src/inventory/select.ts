import type { Namespace } from '../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import type { Judgement } from '../finalizers/judge.ts';
import { mergeProtections } from '../settings/settings.ts';
import type { BackendDecision, EntryDecision, KeepReason, NamespaceDecision, ObjectDecision } from './decision.ts';
import type { FilteredCandidate, ObjectCandidate } from './delete-reasons.ts';
import { candidatesOf, reasonToDelete } from './delete-reasons.ts';
import { whyHeld } from './filters/not-held.ts';
import { filterNeeded } from './filters/not-needed.ts';
import { isReliedOn } from './filters/own-rights.ts';
import { whyObjectIsProtected } from './filters/protected.ts';
import { whyNoLongerTheJobs } from './filters/still-the-jobs.ts';
import type { Inventory, InventoryEntry, JobInventory } from './inventory.ts';
import type { JobScope } from './job-scope.ts';
import { isOthersNamespace } from './job-scope.ts';
import type { Need } from './needs/graph.ts';
import { reachOf } from './needs/reach.ts';
import type { NamespacesByName } from './needs/taken-along.ts';
import { whyTakenOver } from './proofs/byproducts.ts';
import { contraryEvidence, isReleased, proofOf } from './proofs/made-by-job.ts';
import { selectNamespaces } from './select-namespaces.ts';
import { type ClusterView, NOTHING_READ } from './view.ts';

export interface Selection {
  namespaces: NamespaceDecision[];
  /** The entries that stay unread, and those that are to be read. */
  held: EntryDecision[];
  due: { entry: InventoryEntry; job: JobInventory }[];
  objects: ObjectDecision[];
  backends: BackendDecision[];

  /** What the garbage collector is to delete, with the UID of the object that it goes with. */
  takenAlong: { object: ClusterObject; root: string; job: JobInventory }[];
  /** What has to go before what. */
  needs: Need[];
  /** Of the finalizers on `objects`. */
  judgements: Judgement[];
}

const indexes = new WeakMap<Namespace[], NamespacesByName>();

function byName(all: Namespace[]): NamespacesByName {
  const index = indexes.get(all) ?? new Map(all.map((one) => [one.name, one]));
  indexes.set(all, index);
  return index;
}

function whyEntryStays(
  { source, notDue, follows }: InventoryEntry,
  job: JobInventory,
  staying: ReadonlySet<string>,
  isAnyOwnStaying: boolean,
): KeepReason | undefined {
  if (job.kept)
    return { is: 'cleanup', note: job.kept, ...(job.marker.settings.cleanup === 'on-close' && { isPreview: true }) };
  if (notDue) return { is: 'not-due', note: notDue };
  // Only a follower's marks say which of the job's namespaces it is for.
  const isMarked = source === 'marks' || source === 'follower';
  const hasStaying = follows?.some((name) => staying.has(name)) ?? isAnyOwnStaying;
  return job.isAwaitingNamespace || (isMarked && hasStaying) ? { is: 'namespace-stays' } : undefined;
}

function scopeOf(
  job: JobInventory,
  decisions: NamespaceDecision[],
  rest: Pick<JobScope, 'view' | 'namespaces'> &
    Pick<Inventory, 'policy' | 'clusterPolicy' | 'policyFault' | 'ownNamespace' | 'lapsedHolders'>,
): JobScope & { held: EntryDecision[] } {
  const { view, namespaces, policy, ownNamespace } = rest;
  const namesOf = (isGoing: boolean): string[] =>
    decisions.flatMap(({ is, entry }) => ((is !== 'keep') === isGoing ? [entry.name] : []));
  const going = new Set(namesOf(true).filter((name) => view.ours.get(name)?.presence !== 'replaced'));
  const staying = new Set([...namesOf(false), ...job.others].filter((name) => namespaces?.has(name) ?? true));
  const shared = new Set([
    ...decisions.flatMap((decision) =>
      decision.is === 'keep' && decision.reason.is === 'held' ? [decision.entry.name] : [],
    ),
    // Under the widest scope a job removes its own part of another's namespace itself.
    ...(job.scope === 'created' ? [] : (job.holds ?? [])),
  ]);
  const isAnyOwnStaying = staying
    .values()
    .some((name) => (namespaces?.get(name)?.job ?? job.marker.id) === job.marker.id);
  const [entries, held] = [new Map<string, InventoryEntry>(), [] as EntryDecision[]];
  // What lies in one of its namespaces shares the fate of that one.
  const inside = new Set([...job.namespaces.map(({ name }) => name), ...job.others, ...shared]);
  for (const entry of job.objects.filter(({ namespace, source }) => source === 'stuck' || !inside.has(namespace))) {
    const isCovered = job.scope !== 'namespaces' || entry.source === 'follower';
    const reason: KeepReason | undefined = rest.policyFault
      ? { is: 'unreadable-policy' }
      : whyEntryStays(entry, job, staying, isAnyOwnStaying);
    if (!reason) entries.set(entry.uid, entry);
    else if (isCovered) held.push({ entry, is: 'keep', reason });
  }
  return {
    job,
    view,
    namespaces,
    ownNamespace,
    lapsedHolders: rest.lapsedHolders,
    protections: mergeProtections(policy, job),
    clusterPolicy: rest.clusterPolicy,
    entries,
    going,
    staying,
    shared,
    held,
  };
}

function whyNotTheJobs(scope: JobScope, object: ClusterObject, own: ReadonlySet<string>): KeepReason | undefined {
  return contraryEvidence(scope.job, object, {
    isOthersNamespace: (name) => isOthersNamespace(scope, name),
    isJobs: (uid) => own.has(uid) || scope.view.removed.has(uid) || scope.view.byproducts.get(uid)?.is === 'owned',
    isMarked: false,
  });
}

/** The filters that look at the object alone. What was found stuck is being deleted, whoever made it, even where its namespace stays. */
function whyItStays({ object, scope }: ObjectCandidate, own: ReadonlySet<string>): KeepReason | undefined {
  if (scope.entries.get(object.uid)?.source === 'stuck')
    return whyObjectIsProtected({ ...scope, staying: new Set() }, object);
  const protection = whyObjectIsProtected(scope, object);
  if (protection) return protection;
  if (isReliedOn(scope.view.self, object)) return { is: 'relied-on' };
  if (object.release?.isKept && scope.job.scope !== 'created' && isReleased(scope, object)) return { is: 'helm-keep' };
  return (
    whyNotTheJobs(scope, object, own) ??
    whyNoLongerTheJobs(scope, object) ??
    whyTakenOver(scope, object) ??
    whyHeld(scope, object)
  );
}

/** What is served from a namespace of the job's cannot work without it, so no owner keeps it. */
function backendsOf(scope: JobScope): BackendDecision[] {
  const { job, view, going, namespaces } = scope;
  return view.backends.flatMap((object) =>
    [...going.intersection(new Set(object.pointsAt))].map((namespace): BackendDecision => {
      const isOwn = proofOf(scope, object) !== undefined;
      const isOwner = (namespaces?.values() ?? Iterator.from([])).some(
        ({ name, owners }) => !going.has(name) && owners.some(({ uid }) => uid === object.uid),
      );
      const isShared = isOwner || whyNotTheJobs(scope, { ...object, owners: [] }, new Set()) !== undefined;
      const is = whyObjectIsProtected(scope, object) ? 'keep-objects' : isOwn ? 'own' : 'foreign';
      return { object, job, namespace, is, isShared };
    }),
  );
}

/** An object that two jobs could have made is decided once. If either would keep it, it stays. */
function filterAll(scopes: JobScope[]): { candidates: Map<string, FilteredCandidate>; judgements: Judgement[] } {
  const candidates = new Map<string, FilteredCandidate>();
  const judgements = new Map<ClusterObject, Judgement[]>();
  for (const scope of scopes) {
    const own = candidatesOf(scope);
    const uids = new Set(
      [...own.map(({ object }) => object), ...scope.job.objects, ...scope.job.namespaces].map(({ uid }) => uid),
    );
    const judged = Map.groupBy(
      scope.view.judge(
        own.map(({ object }) => object),
        scope.job,
      ),
      ({ object }) => object,
    );
    for (const candidate of own) {
      const { object } = candidate;
      const [its, stays] = [judged.get(object) ?? [], whyItStays(candidate, uids)];
      if (candidates.has(object.uid) && !stays) continue;
      candidates.set(object.uid, { ...candidate, stays, goes: reasonToDelete(candidate, its) });
      judgements.set(object, its);
    }
  }
  return { candidates, judgements: [...judgements.values()].flat() };
}

/** The one gate: what goes and what stays, from the inventory and from what has been read of the cluster. Pure. */
export function select(inventory: Inventory, view: ClusterView = NOTHING_READ): Selection {
  const listed = view.namespaces ?? inventory.namespaces;
  const known = listed && byName(listed);
  const namespaces = selectNamespaces(inventory, view, known);
  const byJob = Map.groupBy(namespaces, ({ job }) => job);
  const scopes = inventory.jobs.map((job) =>
    scopeOf(job, byJob.get(job) ?? [], { ...inventory, view, namespaces: known }),
  );
  const { candidates, judgements } = filterAll(scopes);
  const reach = reachOf(candidates, judgements, view);
  const { outcomes, needs } = filterNeeded(reach, view);
  const objects = candidates.values().map(({ object, scope: { job }, goes, stays }): ObjectDecision => {
    const outcome = outcomes.get(object.uid);
    const common = { object, job, queries: outcome?.queries ?? [] };
    if (outcome && !outcome.stays) return { ...common, is: 'delete', reason: outcome.goes };
    return {
      ...common,
      is: 'keep',
      isCovered: goes !== undefined,
      reason: stays ?? (goes && outcome?.stays) ?? { is: 'out-of-scope' },
    };
  });
  return {
    namespaces,
    held: scopes.flatMap(({ held }) => held),
    due: scopes.flatMap(({ job, entries }) =>
      [...entries.values()].flatMap((entry) =>
        job.scope !== 'namespaces' || entry.source === 'follower' ? [{ entry, job }] : [],
      ),
    ),
    objects: [...objects],
    backends: scopes.flatMap(backendsOf),
    takenAlong: [...reach.nodes.values()].flatMap(({ object, root, scope: { job } }) =>
      root ? [{ object, root, job }] : [],
    ),

    needs,
    judgements,
  };
}
