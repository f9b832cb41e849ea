import type { Api, Failure, Result } from '../client/api.ts';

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

interface Served {
  group: string;
  version: string;
  /** Undefined when stale. */
  resources:
    | { resource: string; kind: string | undefined; aliases: string[]; namespaced: boolean; verbs: string[] }[]
    | undefined;
}

interface Root {
  kind?: string;
  items?: {
    metadata?: { name?: string };
    versions?: {
      version: string;
      freshness?: string;
      resources?: {
        resource: string;
        responseKind?: { kind?: string };
        singularResource?: string;
        shortNames?: string[];
        scope: string;
        verbs?: string[];
      }[];
    }[];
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
  type List = {
    resources?: {
      name: string;
      kind?: string;
      singularName?: string;
      shortNames?: string[];
      namespaced: boolean;
      verbs?: string[];
    }[];
  };
  const list = await api.request<List>({ method: 'GET', path: groupPath(group, version), signal });
  const resources = list.ok
    ? (list.value.resources ?? [])
        .filter(({ name }) => !name.includes('/'))
        .map(({ name, kind, singularName = name, shortNames = [], namespaced, verbs }) => ({
          resource: name,
          kind,
          aliases: [singularName, ...shortNames],
          namespaced,
          verbs: verbs ?? [],
        }))
    : undefined;
  return { group, version, resources };
}

async function readRoot(api: Api, path: string, signal: AbortSignal): Promise<Result<Served[]>> {
  const root = await api.request<Root>({ method: 'GET', path, accept: ACCEPT, signal });
  if (!root.ok) return root;
  const { kind, items, versions, groups } = root.value;
  if (kind === 'APIGroupDiscoveryList') {
    const value = (items ?? []).flatMap(({ metadata, versions }) =>
      (versions ?? []).map(({ version, freshness, resources }) => ({
        group: metadata?.name ?? '',
        version,
        resources:
          freshness === 'Stale'
            ? undefined
            : (resources ?? []).map(
                ({ resource, responseKind, singularResource = resource, shortNames = [], scope, verbs }) => ({
                  resource,
                  kind: responseKind?.kind,
                  aliases: [singularResource, ...shortNames],
                  namespaced: scope === 'Namespaced',
                  verbs: verbs ?? [],
                }),
              ),
      })),
    );
    return { ok: true, value };
  }
  const legacy = groups ?? (versions && [{ name: '', versions: versions.map((version) => ({ version })) }]);
  if (!legacy) {
    const failure: Failure = { status: 0, message: `the answer for ${path} was not a discovery document` };
    return { ok: false, failure };
  }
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
    for (const { resource, kind, aliases, namespaced, verbs } of resources ?? []) {
      if (!verbs.includes('list') || !verbs.includes('delete')) continue;
      const name = group ? `${resource}.${group}` : resource;
      const one = found.get(name) ?? {
        name,
        group,
        plural: resource,
        kind,
        aliases,
        versions: [],
        verbs,
        isClusterScoped: !namespaced,
      };
      one.versions.push(version);
      found.set(name, one);
    }
  }
  // The same objects as the core group's events.
  found.delete('events.events.k8s.io');
  const scoped = Map.groupBy(found.values(), ({ isClusterScoped }) => isClusterScoped);
  return { ok: true, value: { namespaced: scoped.get(false) ?? [], clusterScoped: scoped.get(true) ?? [], stale } };
}

export const resourcesOf = (discovery: Result<Discovery> | undefined): ApiResource[] =>
  discovery?.ok ? [...discovery.value.namespaced, ...discovery.value.clusterScoped] : [];
