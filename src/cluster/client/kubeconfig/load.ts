import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { readText } from './files.ts';
import type { KubeconfigSource } from './locate.ts';
import { type ClusterEntry, extensionOf, type Kubeconfig, mergeKubeconfigs, type UserEntry } from './model.ts';
import { parseKubeconfig } from './parse.ts';

/** The extension that marks a cluster entry as pointing at a recorder. `kubectl config view` prints it: no secrets. */
export const DETOUR_EXTENSION = 'kube-teardown/recorder';
/** A recorder's token is this prefix, a random part, a dot, and the name of the user it stands for in base64url. */
export const DETOUR_TOKEN_PREFIX = 'kube-teardown.';

export interface Detour {
  /** The recorder's address, and part of its authority. An entry with others has been edited by a step since. */
  server: string;
  authority?: string;
  /** The kubeconfig as it was, and this cluster's name in it. */
  original: string;
  cluster: string;
}

export function detourOf(cluster: ClusterEntry): Detour | undefined {
  const detour = extensionOf(cluster, DETOUR_EXTENSION) as Detour | undefined;
  return existsSync(detour?.original ?? '') ? detour : undefined;
}

/** The entry that a detour stands for, with what `kubectl config set-cluster` has changed since. */
function realCluster(cluster: ClusterEntry, detour: Detour, was: ClusterEntry): ClusterEntry {
  if (cluster.server === detour.server) return was;
  if (detour.authority && cluster['certificate-authority-data']?.includes(detour.authority))
    return { ...was, server: cluster.server };
  return { ...cluster, extensions: cluster.extensions?.filter(({ name }) => name !== DETOUR_EXTENSION) };
}

const readKubeconfig = (path: string): Kubeconfig =>
  parseKubeconfig(readText(path, 'the kubeconfig'), path, dirname(path));

/** The user that a recorder's token stands for, with what a login has changed since. */
function realUser(user: UserEntry, original: Kubeconfig): UserEntry {
  if (!user.token?.startsWith(DETOUR_TOKEN_PREFIX)) return user;
  const was = original.users.get(Buffer.from(user.token.split('.')[2] ?? '', 'base64url').toString());
  if (!was) return user;
  const { token: _, ...since } = user;
  return since['client-certificate'] || since['client-certificate-data'] ? since : { ...was, ...since };
}

/** Undoes every detour, or `only` that of the recorder with this original. */
export function bypassRecorders(config: Kubeconfig, only?: string): Kubeconfig {
  const clusters = new Map(config.clusters);
  const users = new Map(config.users);
  const originals = new Map<string, Kubeconfig>();
  const contexts = Map.groupBy(config.contexts.values(), ({ cluster }) => cluster);
  for (const [name, cluster] of config.clusters) {
    const detour = detourOf(cluster);
    if (!detour || (only && detour.original !== only)) continue;
    const original = originals.get(detour.original) ?? readKubeconfig(detour.original);
    originals.set(detour.original, original);
    clusters.set(name, realCluster(cluster, detour, original.clusters.get(detour.cluster) ?? cluster));
    // Only this cluster's users: another recorder's original may have a namesake with another cluster's credential.
    for (const { user: userName = '' } of contexts.get(name) ?? []) {
      const user = config.users.get(userName);
      if (user) users.set(userName, realUser(user, original));
    }
  }
  return { ...config, clusters, users };
}

/** The kubeconfig as kubectl would see it. */
export function loadAsWritten(source: KubeconfigSource): Kubeconfig {
  return 'content' in source
    ? parseKubeconfig(source.content, 'The content given', process.cwd())
    : mergeKubeconfigs(source.files.filter(existsSync).map(readKubeconfig));
}

/** Our own calls go straight to the cluster: a recorder may be stopped or dead when they are due. */
export function loadKubeconfig(source: KubeconfigSource): Kubeconfig {
  return bypassRecorders(loadAsWritten(source));
}
