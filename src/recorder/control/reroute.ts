import { isDeepStrictEqual } from 'node:util';
import type { ClusterEntry, ContextEntry, Kubeconfig, UserEntry } from '../../cluster/client/kubeconfig/model.ts';

/** The entries that one context is to have. Without `user`, it keeps its own. */
export interface Rerouting {
  context: ContextEntry;
  cluster: ClusterEntry;
  user: UserEntry | undefined;
}

/** Gives entries names: the one wished for, unless a different entry has been given it already. */
function namer<T>(entries: Map<string, T>, suffix: string): (wish: string | undefined, entry: T) => string {
  const given = new Set<string>();
  return (wish = '', entry) => {
    const isInUse = (name: string): boolean => !name || (name === wish ? given : entries).has(name);
    const isTaken = (name: string): boolean => isInUse(name) && !isDeepStrictEqual(entries.get(name), entry);
    let name = wish;
    for (let count = 1; isTaken(name); count++) name = `${wish}-${suffix}${count > 1 ? count : ''}`;
    given.add(name);
    entries.set(name, entry);
    return name;
  };
}

/** Changes where some contexts lead, and no others: an entry that both sorts share is split in two. */
export function reroute(config: Kubeconfig, changes: Map<string, Rerouting>): Kubeconfig {
  const [clusters, users, contexts] = [new Map(config.clusters), new Map(config.users), new Map(config.contexts)];
  const [nameCluster, nameUser] = [namer(clusters, 'other'), namer(users, 'recorded')];
  for (const [name, { context, cluster }] of changes)
    contexts.set(name, { ...context, cluster: nameCluster(context.cluster, cluster) });
  for (const [name, context] of config.contexts) {
    const [cluster, user] = [config.clusters.get(context.cluster ?? ''), config.users.get(context.user ?? '')];
    if (cluster && !changes.has(name))
      contexts.set(name, { ...context, cluster: nameCluster(context.cluster, cluster) });
    // A real credential keeps its name, so that a later login still finds it.
    if (user && !changes.get(name)?.user) nameUser(context.user, user);
  }
  for (const [name, { context, user }] of changes)
    if (user) contexts.set(name, { ...contexts.get(name), user: nameUser(context.user, user) });
  return { ...config, clusters, users, contexts };
}
