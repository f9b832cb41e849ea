import { resolve } from 'node:path';
import { CORE_SCHEMA, loadAll, mergeTag, type YAMLException } from 'js-yaml';
import { UsageError } from '../../../settings/usage-error.ts';
import type { Kubeconfig, UserEntry } from './model.ts';
import { checkDocument } from './schema.ts';

const SCHEMA = CORE_SCHEMA.withTags(mergeTag);
/** Aliases may repeat entries, but not blow a file up without end. In characters, and 16 for each value. */
const LARGEST_EXPANSION = 64 * 1024 * 1024;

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

function byName<T extends { name?: string }, U>(list: string, items: T[] = [], read: (item: T) => U): Map<string, U> {
  const entries = new Map<string, U>();
  for (const [index, item] of items.entries()) {
    const name = item.name ?? '';
    if (entries.has(name)) throw new UsageError(`${list}[${index}] repeats the name of an earlier entry`);
    entries.set(name, read(item));
  }
  return entries;
}

function anchor<F extends string, T extends { [field in F]?: string }>(entry: T, fields: F[], directory: string): T {
  const paths = fields.flatMap((field) => (entry[field] ? [[field, resolve(directory, entry[field])]] : []));
  return { ...entry, ...Object.fromEntries(paths) };
}

function readUser(user: UserEntry, directory: string): UserEntry {
  const provider = user['auth-provider']?.config ?? {};

  if (provider['idp-certificate-authority'])
    provider['idp-certificate-authority'] = resolve(directory, provider['idp-certificate-authority']);
  const anchored = anchor(user, ['tokenFile', 'client-certificate', 'client-key'], directory);
  // A bare command is looked up on PATH.
  if (!user.exec?.command?.match(/[\\/]/)) return anchored;
  return { ...anchored, exec: anchor(user.exec, ['command'], directory) };
}

/** `origin` names the text in errors. Relative paths in it start at `directory`. */
export function parseKubeconfig(text: string, origin: string, directory: string): Kubeconfig {
  try {
    const document = checkDocument(parseYaml(text) ?? {});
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
