import type { ClusterState, NamespaceState } from '../engine/state.ts';
import type { Audience } from './causes/blocker.ts';

export function audienceOf({ policy, namespaces, inventory }: ClusterState): Audience {
  const events = [...namespaces].flatMap(([name, { warnings }]) =>
    (warnings?.events ?? []).map((event) => ({ ...event, name })),
  );
  const namesOf = (fits: (ns: NamespaceState) => boolean): Set<string> =>
    new Set([...namespaces.values()].filter(fits).map(({ ref }) => ref.name));
  return {
    policy,
    isOwnCluster: inventory.jobs.some(({ isOwnCluster }) => isOwnCluster),
    ours: new Set(namespaces.keys()),
    spared: namesOf(({ target }) => target.isProtected),
    ofJobs: namesOf(({ target, namespace }) => target.source === 'job' || namespace?.job !== undefined),
    stoppedByUs: namesOf(({ hadReadyPods, wasGoing }) => hadReadyPods && !wasGoing),
    warnings: Map.groupBy(events, ({ uid, name, object }) => uid || `${name} ${object}`),
  };
}
