import type { Api } from '../../cluster/client/api.ts';
import type { Cluster } from '../../cluster/connection.ts';
import { listNamespaces, type Namespace, readNamespaces } from '../../cluster/resources/namespaces.ts';
import { isProtected } from '../../inventory/filters/protected.ts';
import type { SeenEntry } from '../../inventory/jobs-from-marks.ts';
import { OWNER_LABEL, readOwnership } from '../../marks/format.ts';
import { isSameRepository, type Origin } from '../../marks/origin.ts';
import { matchesAnyGlob } from '../../settings/glob.ts';
import type { Settings } from '../../settings/settings.ts';
import { UsageError } from '../../settings/usage-error.ts';

export interface Found {
  entries: SeenEntry[];
  /** Names that were given, and that no namespace has. */
  missing: string[];
}

export const entryOf = (seen: Namespace, source: SeenEntry['source'], notDue?: string): SeenEntry => ({
  name: seen.name,
  uid: seen.uid,
  seen,
  source,
  notDue,
});

export async function listOrThrow(api: Api, selector?: string, signal?: AbortSignal): Promise<Namespace[]> {
  const list = await listNamespaces(api, selector, signal);
  if (list.ok) return list.value;
  const { status, message } = list.failure;
  throw new UsageError(
    status === 400
      ? `The selector: expected a label selector such as team=a,env!=prod; received ${JSON.stringify(selector)}. The cluster says: ${message}`
      : `Cannot list namespaces: ${message}`,
  );
}

/** An empty selector finds nothing here, where for Kubernetes it finds everything. */
export const findSelected = async (api: Api, selector: string, signal?: AbortSignal): Promise<Namespace[]> =>
  selector ? listOrThrow(api, selector, signal) : [];

/** The namespaces that both `match` and `selector` leave. */
export async function findMatching(
  api: Api,
  { match, selector }: Pick<Settings, 'match' | 'selector'>,
  signal: AbortSignal,
): Promise<Namespace[]> {
  const all = await listOrThrow(api, selector || undefined, signal);
  return all.filter(({ name }) => match.length === 0 || matchesAnyGlob(name, match));
}

/** Those of them with an owner label. */
export const findLabelled = (
  api: Api,
  settings: Pick<Settings, 'match' | 'selector'>,
  signal: AbortSignal,
): Promise<Namespace[]> =>
  findMatching(api, { ...settings, selector: [OWNER_LABEL, settings.selector].filter(Boolean).join(',') }, signal);

export const protectedError = (name: string, why = ''): UsageError =>
  new UsageError(`The namespace ${name} is protected, and is never deleted. ${why}`.trim());

export async function findNamed(
  api: Api,
  names: string[],
  source: SeenEntry['source'],
  signal: AbortSignal,
): Promise<Found> {
  const found: Found = { entries: [], missing: [] };
  const reads = await readNamespaces(api, [...new Set(names)], signal);
  for (const name of new Set(names)) {
    const read = reads.get(name);
    if (read?.ok === false) throw new UsageError(`The namespace ${name} cannot be read: ${read.failure.message}`);
    if (read?.value) found.entries.push(entryOf(read.value, source));
    else found.missing.push(name);
  }
  return found;
}

/** Exact names reach any namespace that is not protected. With `only`, globs and the selector reach just that repository's. */
export async function findToDelete(
  { api, ownNamespace }: Cluster,
  names: string[],
  { match, selector, protect }: Settings,
  only: Origin | undefined,
  signal: AbortSignal,
): Promise<Found> {
  const guarded = names.find((name) => isProtected(name, protect, ownNamespace));
  if (guarded) throw protectedError(guarded);
  const [found, all, selected] = await Promise.all([
    findNamed(api, names, 'name', signal),
    match.length > 0 ? listOrThrow(api, undefined, signal) : [],
    findSelected(api, selector, signal),
  ]);
  const matched = [...all.filter(({ name }) => matchesAnyGlob(name, match)), ...selected];
  for (const [name, namespace] of new Map(matched.map((one) => [one.name, one]))) {
    if (names.includes(name)) continue;
    const ownership = readOwnership(namespace);
    const isOthers = only && !(ownership && isSameRepository(ownership.origin, only));
    const notDue = isOthers ? 'This repository did not create it. Only its exact name reaches it.' : undefined;
    found.entries.push(entryOf(namespace, 'search', notDue));
  }
  return found;
}
