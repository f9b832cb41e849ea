import type { V1APIResource, V1APIResourceList } from '@kubernetes/client-node';
import type { Api, Result } from '../client/api.ts';
import { unusable } from '../client/api.ts';

/** A resource whose objects can be listed and deleted. */
export interface ApiResource {
  /** As kubectl takes it, such as `pods` or `widgets.example.com`. */
  name: string;
  group: string;
  plural: string;
  /** What else kubectl takes for `plural`: the singular and the short names. */
  aliases?: string[];
  kind?: string | undefined;

  /** The preferred one first. */
  versions: string[];
  verbs: string[];
  isClusterScoped?: boolean;
}

export interface Discovery {
  namespaced: ApiResource[];
  clusterScoped: ApiResource[];
  /** Group versions that did not say what they hold: unknown, not empty. */
  stale: string[];
}

type ServedResource = Partial<V1APIResource> & { name: string };

interface Served {
  group: string;
  version: string;
  /** Undefined when stale. */
  resources: ServedResource[] | undefined;
}

interface AggregatedResource extends Pick<Partial<V1APIResource>, 'shortNames' | 'verbs'> {
  resource: string;
  responseKind?: { kind?: string };
  singularResource?: string;
  scope: string;
}

interface Root {
  kind?: string;
  items?: {
    metadata?: { name?: string };
    versions?: { version: string; freshness?: string; resources?: AggregatedResource[] }[];
  }[];
  versions?: string[];
  groups?: { name: string; versions: { version: string }[] }[];
}

const ACCEPT = ['v2', 'v2beta1']
  .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
  .concat('application/json')
  .join(',');

export const groupPath = (group: string, version: string): string =>
  group ? `/apis/${encodeURIComponent(group)}/${encodeURIComponent(version)}` : `/api/${version}`;

async function readLegacy(api: Api, group: string, version: string, signal: AbortSignal): Promise<Served> {
  const path = groupPath(group, version);
  const list = await api.request<Partial<V1APIResourceList>>({ method: 'GET', path, signal });
  const resources = list.ok ? (list.value.resources ?? []).filter(({ name }) => !name.includes('/')) : undefined;
  return { group, version, resources };
}

const asLegacy = (one: AggregatedResource): ServedResource => ({
  name: one.resource,
  kind: one.responseKind?.kind,
  singularName: one.singularResource,
  shortNames: one.shortNames,
  namespaced: one.scope === 'Namespaced',
  verbs: one.verbs,
});

async function readRoot(api: Api, path: string, signal: AbortSignal): Promise<Result<Served[]>> {
  const root = await api.request<Root>({ method: 'GET', path, accept: ACCEPT, signal });
  if (!root.ok) return root;
  const { kind, items, versions, groups } = root.value;
  if (kind === 'APIGroupDiscoveryList') {
    const value = (items ?? []).flatMap(({ metadata, versions }) =>
      (versions ?? []).map(({ version, freshness, resources }) => ({
        group: metadata?.name ?? '',
        version,
        resources: freshness === 'Stale' ? undefined : (resources ?? []).map(asLegacy),
      })),
    );
    return { ok: true, value };
  }
  const legacy = groups ?? (versions && [{ name: '', versions: versions.map((version) => ({ version })) }]);
  if (!legacy) return unusable(`the answer for ${path} was not a discovery document`);
  const reads = legacy.flatMap(({ name, versions }) =>
    versions.map(({ version }) => readLegacy(api, name, version, signal)),
  );
  return { ok: true, value: await Promise.all(reads) };
}

export async function discover(api: Api, signal: AbortSignal): Promise<Result<Discovery>> {
  const [core, named] = await Promise.all([readRoot(api, '/api', signal), readRoot(api, '/apis', signal)]);
  if (!core.ok) return core;
  if (!named.ok) return named;
  const found = new Map<string, ApiResource>();
  const stale: string[] = [];
  for (const { group, version, resources } of [...core.value, ...named.value]) {
    if (!resources) stale.push(`${group}/${version}`);
    for (const { name: plural, kind, singularName = plural, shortNames = [], namespaced, verbs } of resources ?? []) {
      if (!verbs?.includes('list') || !verbs.includes('delete')) continue;
      const name = group ? `${plural}.${group}` : plural;
      const aliases = [singularName, ...shortNames];
      if (!found.has(name))
        found.set(name, { name, group, plural, kind, aliases, versions: [], verbs, isClusterScoped: !namespaced });
      found.get(name)?.versions.push(version);
    }
  }
  // The same objects as the core group's events.
  found.delete('events.events.k8s.io');
  const scoped = Map.groupBy(found.values(), ({ isClusterScoped }) => isClusterScoped);
  return { ok: true, value: { namespaced: scoped.get(false) ?? [], clusterScoped: scoped.get(true) ?? [], stale } };
}

export const resourcesOf = (discovery: Result<Discovery> | undefined): ApiResource[] =>
  discovery?.ok ? [...discovery.value.namespaced, ...discovery.value.clusterScoped] : [];
