import type { ClusterEntry, ContextEntry, UserEntry } from './schema.ts';

export type { ClusterEntry, ContextEntry, ExecEntry, UserEntry } from './schema.ts';

/** One file, or several merged. Its paths are absolute. */
export interface Kubeconfig {
  currentContext: string;
  clusters: Map<string, ClusterEntry>;
  users: Map<string, UserEntry>;
  contexts: Map<string, ContextEntry>;
}

/** As in kubectl, the first file to define a name, or a current context, wins whole. */
export function mergeKubeconfigs(configs: Kubeconfig[]): Kubeconfig {
  const firstWins = <T>(maps: Map<string, T>[]): Map<string, T> =>
    new Map(maps.toReversed().flatMap((map) => [...map]));
  return {
    currentContext: configs.find((config) => config.currentContext)?.currentContext ?? '',
    clusters: firstWins(configs.map((config) => config.clusters)),
    users: firstWins(configs.map((config) => config.users)),
    contexts: firstWins(configs.map((config) => config.contexts)),
  };
}

export function extensionOf(cluster: ClusterEntry, name: string): unknown {
  return cluster.extensions?.find((entry) => entry.name === name)?.extension;
}

/** The credentials that are written into it. */
export const credentialsIn = ({ users }: Kubeconfig): (string | undefined)[] =>
  [...users.values()].flatMap((user) => [
    ...[user.token, user.password, user['client-key-data']].map((secret) => secret?.trim()),
    ...Object.entries(user['auth-provider']?.config ?? {}).flatMap(([key, value]) =>
      /token$|secret$/.test(key) ? [value] : [],
    ),
  ]);
