import type { ClusterState } from '../engine/state.ts';
import type { Audience } from './causes/blocker.ts';

export function audienceOf({ policy, namespaces }: ClusterState): Audience {
  const events = [...namespaces].flatMap(([name, { warnings }]) =>
    (warnings?.events ?? []).map((event) => ({ ...event, name })),
  );
  return {
    policy,
    ours: new Set(namespaces.keys()),
    spared: new Set(namespaces.values().flatMap(({ target }) => (target.isProtected ? [target.name] : []))),
    warnings: Map.groupBy(events, ({ uid, name, object }) => uid || `${name} ${object}`),
  };
}
