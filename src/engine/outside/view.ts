import type { Namespace } from '../../cluster/resources/namespaces.ts';
import { readingOf } from '../../finalizers/evidence.ts';
import { type Grant, grantsFrom } from '../../finalizers/grants.ts';
import { clusterWideGrants } from '../../finalizers/writers.ts';
import { runsAs } from '../../inventory/needs/needs.ts';
import { ALL_NAMESPACES, queryKey } from '../../inventory/needs/usage-queries.ts';
import type { ClusterView } from '../../inventory/view.ts';
import { isDeletionRefused, isGivenUp, resourcesIn, valueOr } from '../lookup.ts';
import type { ClusterState } from '../state.ts';
import { stepKey } from '../step.ts';

/** The namespaces, other than ours, in which a job may run an operator: it has a workload there, and a binding. */
export function operatorNamespaces({ outside }: ClusterState): Set<string> {
  const objects = [...outside.objects.values()];
  const workloads = objects.some(({ binding }) => binding) ? objects.filter(runsAs) : [];
  return new Set(workloads.map(({ namespace }) => namespace));
}

function grantsOf(state: ClusterState): ReadonlyMap<string, Grant[]> {
  const { evidence } = state;
  const places = [...operatorNamespaces(state)];
  if (places.length === 0) return new Map();
  const local = grantsFrom(
    places.flatMap((place) => readingOf(evidence, 'rolebindings', place).value ?? []),
    [
      ...(readingOf(evidence, 'clusterroles').value ?? []),
      ...places.flatMap((place) => readingOf(evidence, 'roles', place).value ?? []),
    ],
  );
  const all = [...clusterWideGrants(evidence).values(), local].flat();
  return Map.groupBy(all, ({ account }) => `${account?.namespace}/${account?.name}`);
}

/** The state, as the gate is to see it. */
export function viewOf(state: ClusterState, judge: ClusterView['judge']): ClusterView {
  const { namespaces, outside, removed } = state;
  return {
    ours: namespaces,
    spared: state.spared,
    refused: new Set(namespaces.values().flatMap((ns) => (isDeletionRefused(state, ns) ? [ns.ref.name] : []))),
    namespaces: valueOr(outside.usage.get(queryKey(ALL_NAMESPACES)), undefined) as Namespace[] | undefined,
    objects: [...outside.objects.values()],
    gone: [...outside.gone.values()],
    backends: [...valueOr(state.webhooks, []), ...valueOr(state.apiServices, [])].filter(
      ({ uid }) => !removed.has(uid),
    ),
    byproducts: outside.byproducts,
    volumes: valueOr(state.volumes, []),
    resources: resourcesIn(state),
    self: valueOr(state.self, undefined),
    usage: outside.usage,

    grants: grantsOf(state),
    removed,
    judge,
    triedFor: (object) => state.attempts.get(stepKey('remove', object))?.step.reason,
    isGivenUp: (object) => isGivenUp(state, object),
  };
}
