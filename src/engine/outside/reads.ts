import { mayListLater } from '../../cluster/resources/refusers.ts';
import { type Source, type SourceRef, sourceKey } from '../../finalizers/evidence.ts';
import type { JobInventory } from '../../inventory/inventory.ts';
import { failureIn, findResource, isExtension, isUnlisted, resourcesIn } from '../lookup.ts';
import { type Read, read } from '../observation.ts';
import { pollGap } from '../reads/pace.ts';
import type { Proposals, Situation } from '../situation.ts';
import type { ClusterState, Collection } from '../state.ts';
import { LIST_RETRY_MS } from '../timing.ts';
import { byproductReads } from './byproducts.ts';
import { operatorNamespaces } from './view.ts';

const TRIES = 4;

/** Without a recorder, a release's objects are searched for. A namespace that was being deleted may have lost its records. */
const mayHaveReleased = (state: ClusterState, { namespaces, isRecorded }: JobInventory): boolean =>
  !isRecorded &&
  namespaces
    .flatMap(({ name }) => state.namespaces.get(name) ?? [])
    .some(({ releases, wasGoing }) => releases.size > 0 || wasGoing);

const isRetried = ({ failure, failures }: Collection): boolean =>
  failure !== undefined && mayListLater(failure) && failures < TRIES;

/** The reads without which it is not known what the jobs own outside their namespaces. */
function* owedReads(state: ClusterState): Generator<Read> {
  const { outside, inventory, evidence } = state;
  const wide = inventory.jobs.filter(({ scope }) => scope !== 'namespaces');
  const sources: SourceRef[] = [];
  const add = (scope: string, ...some: Source[]): number => sources.push(...some.map((source) => ({ source, scope })));
  if (wide.some(({ isRecorded, namespaces }) => !isRecorded && namespaces.length > 0))
    add('', 'clusterrolebindings', 'rolebindings');
  for (const place of operatorNamespaces(state)) {
    add('', 'clusterrolebindings', 'clusterroles');
    add(place, 'rolebindings', 'roles');
  }
  for (const ref of sources) if (!evidence.has(sourceKey(ref))) yield read('evidence', { name: ref.source, ...ref });
  if (state.apiServices && wide.some((job) => mayHaveReleased(state, job))) {
    for (const resource of resourcesIn(state)) {
      const isSearched = outside.searches.has(resource.name) || ['events', 'namespaces'].includes(resource.name);
      if (!isSearched && !isExtension(state, resource.group)) yield read('released', { name: resource.name, resource });
    }
  }
  yield* byproductReads(state);
  for (const collection of outside.collections.values()) {
    if (collection.unread.size === 0 || (collection.failure && !isRetried(collection))) continue;
    const notBefore = collection.failure ? collection.at + LIST_RETRY_MS * 4 ** collection.failures : 0;
    yield* namedRead(state, collection, [...collection.unread], notBefore);
  }
}

/** A kind that the cluster does not have is not asked for. */
function* namedRead(state: ClusterState, collection: Collection, names: string[], notBefore: number): Generator<Read> {
  const { resource: name, namespace: scope } = collection;
  const resource = findResource(state, name);
  if (resource) yield read('named', { name, scope, notBefore, resource, names, hasContent: state.readWhole.has(name) });
}

/** Whether all that can be learned of what the jobs own outside has been. */
export function isOutsideRead(state: ClusterState): boolean {
  const isClusterRead = state.discovery && state.webhooks && state.apiServices && state.self;
  const isAnyUnlisted = state.inventory.jobs.some(
    ({ scope, namespaces }) =>
      scope !== 'namespaces' && namespaces.some(({ name }) => isUnlisted(state.namespaces.get(name))),
  );
  const failure = failureIn(state.discovery);
  const isUndiscovered = failure && mayListLater(failure) && state.outside.collections.size > 0;
  return Boolean(isClusterRead) && !isAnyUnlisted && !isUndiscovered && owedReads(state).next().done === true;
}

/** Finds the jobs' own objects outside their namespaces, and follows those that are on their way out. */
export function* readOutside(situation: Situation): Proposals {
  const { state, outside } = situation;
  const { closedAt, policy } = state;
  if (closedAt === undefined) yield* owedReads(state);
  if (policy.dryRun) return;
  const { changes, collections } = state.outside;
  // What the report lists as staying is read after the last write.
  const followed =
    closedAt === undefined
      ? outside.deletions.filter(({ object }) => object.deletedAt !== undefined || changes.has(object.uid))
      : situation.selection.objects;
  for (const [key, some] of Map.groupBy(followed, ({ object }) => `${object.resource.name} ${object.namespace}`)) {
    const collection = collections.get(key);
    if (!collection || collection.askedAt >= (closedAt ?? Infinity)) continue;
    const gap = Math.max(pollGap(situation), 3 * (collection.at - collection.askedAt));
    const names = some.map(({ object }) => object.name);
    yield* namedRead(state, collection, names, closedAt === undefined ? collection.at + gap : 0);
  }
}
