import { resolve } from 'node:path';
import { parseDocument } from 'yaml';
import { rememberSecret } from '../../../masking/secrets.ts';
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

function parseYaml(text: string): unknown {
  const document = parseDocument(text, { merge: true, uniqueKeys: false, logLevel: 'error' });
  // kubectl reads the first document and ignores the rest.
  const error = document.errors.find(({ code }) => code !== 'MULTIPLE_DOCS');
  // The parser's own messages quote the text, which may be a credential.
  if (error) throw new UsageError(`line ${error.linePos?.[0].line ?? 1} is not valid YAML or JSON (${error.code})`);
  try {
    return document.toJS();
  } catch {
    throw new UsageError('it has a YAML alias that is undefined or expands too far');
  }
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
