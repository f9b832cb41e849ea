import { hash } from 'node:crypto';
import type { Kubeconfig } from './model.ts';
import type { UserEntry } from './schema.ts';

const SECTIONS = ['clusters', 'users', 'contexts'] as const;

/** What a kubeconfig had, without its credentials. */
export type KubeconfigDigests = { currentContext: string } & Record<(typeof SECTIONS)[number], Record<string, string>>;

/** kubectl sorts the keys of all that it saves, and writes out their defaults. */
function asSaved(key: string, value: unknown): unknown {
  if (key === 'interactiveMode' || !value || (Array.isArray(value) && value.length === 0)) return undefined;
  return typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}

/** OIDC tokens are refreshed all the time, and reach every copy in another way. */
function digestOf({ 'auth-provider': provider, ...rest }: UserEntry): string {
  const { 'id-token': _, 'refresh-token': __, ...login } = provider?.config ?? {};
  return hash('sha256', JSON.stringify([rest, login], asSaved), 'base64url');
}

export function digestsOf(config: Kubeconfig): KubeconfigDigests {
  const of = (entries: Map<string, object>): Record<string, string> =>
    Object.fromEntries(entries.entries().map(([name, entry]) => [name, digestOf(entry)]));
  return {
    currentContext: config.currentContext,
    clusters: of(config.clusters),
    users: of(config.users),
    contexts: of(config.contexts),
  };
}

/** Does to `copy` what has been done to another kubeconfig, which had `before` and is `now`. */
export function withSameChanges(copy: Kubeconfig, before: KubeconfigDigests, now: Kubeconfig): Kubeconfig {
  const after = digestsOf(now);
  const changed = {
    ...copy,
    currentContext: after.currentContext === before.currentContext ? copy.currentContext : now.currentContext,
  };
  for (const section of SECTIONS) {
    const entries = new Map<string, object>(copy[section]);
    for (const name of Object.keys({ ...before[section], ...after[section] })) {
      const entry = now[section].get(name);
      if (!entry) entries.delete(name);
      else if (before[section][name] !== after[section][name]) entries.set(name, entry);
    }
    Object.assign(changed, { [section]: entries });
  }
  return changed;
}
