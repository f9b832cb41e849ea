import { valueOr } from '../engine/lookup.ts';
import type { ClusterState, NamespaceState } from '../engine/state.ts';
import type { Audience } from './causes/blocker.ts';

/** As rbac/team.yaml names it. */
const TEAM_ACCOUNT = /^system:serviceaccount:kube-teardown:(kube-teardown-[a-z0-9.-]+)$/;

export function audienceOf(state: ClusterState): Audience {
  const { policy, namespaces, inventory, firstOperators } = state;
  const events = [...namespaces].flatMap(([name, { warnings }]) =>
    (warnings?.events ?? []).map((event) => ({ ...event, name })),
  );
  const namesOf = (fits: (ns: NamespaceState) => boolean): Set<string> =>
    new Set([...namespaces.values()].filter(fits).map(({ ref }) => ref.name));
  return {
    policy,
    asker: {
      isJob: namespaces.values().some(({ target }) => target.source === 'job'),
      team: TEAM_ACCOUNT.exec(valueOr(state.self, undefined)?.user ?? '')?.[1],
    },
    attempts: state.attempts,
    isOwnCluster: inventory.jobs.some(({ isOwnCluster }) => isOwnCluster),
    ours: new Set(namespaces.keys()),
    spared: namesOf(({ target }) => target.isProtected),
    ofJobs: namesOf(({ target, namespace }) => target.source === 'job' || namespace?.job !== undefined),
    stoppedByUs: namesOf(({ hadReadyPods, wasGoing }) => hadReadyPods && !wasGoing),
    wereGoing: namesOf(({ wasGoing }) => wasGoing),
    uids: new Map([...namespaces].map(([name, { ref }]) => [name, ref.uid])),
    hasDeleted: state.taken.values().some(({ write }) => write.verb === 'delete'),
    firstOperators,
    apiServices: valueOr(state.apiServices, []),
    warnings: Map.groupBy(events, ({ uid, name, object }) => uid || `${name} ${object}`),
  };
}
