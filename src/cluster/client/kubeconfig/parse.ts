import { resolve } from 'node:path';
import { CORE_SCHEMA, loadAll, mergeTag, type YAMLException } from 'js-yaml';
import { rememberSecret } from '../../../masking/secrets.ts';
import { collectGarbageSooner } from '../../../memory/spare-memory.ts';
import { UsageError } from '../../../settings/usage-error.ts';
import type { ClusterEntry, ContextEntry, Kubeconfig, UserEntry } from './model.ts';
import { conform, type Shape } from './shape.ts';

const texts = (...fields: string[]): Record<string, Shape> => Object.fromEntries(fields.map((name) => [name, 'text']));

const CLUSTER: Shape = {
  ...texts('server', 'certificate-authority', 'certificate-authority-data', 'tls-server-name', 'proxy-url'),
  'insecure-skip-tls-verify': 'boolean',
  'disable-compression': 'boolean',
  extensions: [texts('name')],
};
const USER: Shape = {
  ...texts('token', 'tokenFile', 'username', 'password', 'as', 'as-uid'),
  ...texts('client-certificate', 'client-certificate-data', 'client-key', 'client-key-data'),
  'as-groups': ['text'],
  'as-user-extra': { '*': ['text'] },
  'auth-provider': { name: 'text', config: { '*': 'text' } },
  exec: {
    ...texts('apiVersion', 'command', 'installHint', 'interactiveMode'),
    args: ['text'],
    env: [texts('name', 'value')],
    provideClusterInfo: 'boolean',
  },
};
const DOCUMENT: Shape = {
  ...texts('kind', 'current-context'),
  clusters: [{ name: 'text', cluster: CLUSTER }],
  users: [{ name: 'text', user: USER }],
  contexts: [{ name: 'text', context: texts('cluster', 'user', 'namespace') }],
};

interface Document {
  kind?: string;
  'current-context'?: string;
  clusters?: { name?: string; cluster?: ClusterEntry }[];
  users?: { name?: string; user?: UserEntry }[];
  contexts?: { name?: string; context?: ContextEntry }[];
}

const SCHEMA = CORE_SCHEMA.withTags(mergeTag);
/** Aliases may repeat entries, but not blow a file up without end. In characters, and 16 for each value. */
const LARGEST_EXPANSION = 64 * 1024 * 1024;

/** Parsing and writing 4 MiB leaves 500 MB of garbage. */
const LARGE_TEXT = 256 * 1024;

function checkExpansion(document: unknown): void {
  let size = 0;
  for (const pending = [document]; pending.length > 0; ) {
    const value = pending.pop();
    const inner = typeof value === 'object' && value !== null ? Object.values(value) : [];
    size += 16 * inner.length + (typeof value === 'string' ? value.length : 0);
    if (size > LARGEST_EXPANSION) throw new UsageError('it has a YAML alias that expands too far');
    for (const one of inner) pending.push(one);
  }
}

function parseYaml(text: string): unknown {
  let document: unknown;
  if (text.length > LARGE_TEXT) collectGarbageSooner();
  try {
    // kubectl reads the first document and ignores the rest.
    [document] = loadAll(text, { schema: SCHEMA, json: true, maxTotalMergeKeys: 1_000_000 });
  } catch (error) {
    // The parser's own messages quote the text, which may be a credential.
    throw new UsageError(`line ${((error as YAMLException).mark?.line ?? 0) + 1} is not valid YAML or JSON`);
  }
  checkExpansion(document);
  return document;
}

function byName<T extends { name?: string }, U>(
  list: string,
  items: T[] = [],
  entryOf: (item: T) => U,
): Map<string, U> {
  const entries = new Map<string, U>();
  for (const [index, item] of items.entries()) {
    const name = item.name ?? '';
    if (entries.has(name)) throw new UsageError(`${list}[${index}] repeats the name of an earlier entry`);
    entries.set(name, entryOf(item));
  }
  return entries;
}

function anchor<F extends string, T extends { [field in F]?: string }>(entry: T, fields: F[], directory: string): T {
  const paths = fields.flatMap((field) => (entry[field] ? [[field, resolve(directory, entry[field])]] : []));
  return { ...entry, ...Object.fromEntries(paths) };
}

function readUser(user: UserEntry, directory: string): UserEntry {
  const provider = user['auth-provider']?.config ?? {};
  const providerSecrets = Object.keys(provider).filter((key) => /token$|secret$/.test(key));
  for (const secret of [user.token, user.password, user['client-key-data']]) rememberSecret(secret?.trim());
  for (const key of providerSecrets) rememberSecret(provider[key]);
  if (provider['idp-certificate-authority'])
    provider['idp-certificate-authority'] = resolve(directory, provider['idp-certificate-authority']);
  const anchored = anchor(user, ['tokenFile', 'client-certificate', 'client-key'], directory);
  // A bare command is looked up on PATH.
  const isPath = user.exec && /[\\/]/.test(user.exec.command ?? '');
  return user.exec && isPath ? { ...anchored, exec: anchor(user.exec, ['command'], directory) } : anchored;
}

/** `origin` names the text in errors. Relative paths in it start at `directory`. */
export function parseKubeconfig(text: string, origin: string, directory: string): Kubeconfig {
  try {
    const document = conform(parseYaml(text) ?? {}, DOCUMENT, '') as Document;
    if (document.kind && document.kind !== 'Config') throw new UsageError('its kind is not Config');
    return {
      currentContext: document['current-context'] ?? '',
      clusters: byName('clusters', document.clusters, ({ cluster = {} }) =>
        anchor(cluster, ['certificate-authority'], directory),
      ),
      users: byName('users', document.users, ({ user = {} }) => readUser(user, directory)),
      contexts: byName('contexts', document.contexts, ({ context = {} }) => context),
    };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(`${origin} is not a valid kubeconfig: ${error.message}.`);
  }
}
