import { type Api, isNotFound } from '../client/api.ts';
import type { ApiResource } from './discovery.ts';
import type { RawCustomResource } from './fields/content.ts';
import { linkReader } from './fields/links.ts';
import { isBuiltInGroup } from './groups.ts';
import { mayHaveConversionWebhook } from './kinds/conversion.ts';
import { type ClusterObject, listResource, reduceObject } from './objects.ts';
import { type List, listPages, METADATA, METADATA_LIST } from './pages.ts';
import { CRDS, collectionPath } from './reference.ts';
import { learnFrom } from './written-credentials.ts';

/** Beyond this, one list is cheaper than a request for each. */
const MOST_GETS = 8;

async function readOnce(
  api: Api,
  resource: ApiResource,
  namespace: string,
  names: string[],
  hasContent: boolean,
  signal: AbortSignal,
): Promise<List<ClusterObject>> {
  const [version = ''] = resource.versions;
  const path = collectionPath(resource, namespace);
  const linksOf = linkReader(resource);
  const isWhole = hasContent || linksOf !== undefined;
  const reduce = (raw: RawCustomResource): ClusterObject => ({
    ...reduceObject(resource, version, learnFrom(api, resource.name, raw), { isWhole, hasContent }),
    ...linksOf?.(raw),

    ...(resource.name === CRDS.name && { mayHaveConversionWebhook: mayHaveConversionWebhook(raw.metadata) }),
  });
  if (names.length > MOST_GETS) {
    const wanted = new Set(names);
    const keep = (raw: RawCustomResource): ClusterObject | undefined =>
      wanted.has(raw.metadata?.name ?? '') ? reduce(raw) : undefined;
    return listPages(api, path, keep, { accept: isWhole ? undefined : METADATA_LIST, signal });
  }
  const accept = isWhole ? undefined : METADATA;
  const answers = await Promise.all(
    names.map((name) =>
      api.request<RawCustomResource>({ method: 'GET', path: `${path}/${encodeURIComponent(name)}`, accept, signal }),
    ),
  );
  for (const answer of answers) if (!answer.ok && !isNotFound(answer.failure)) return answer;
  return { ok: true, value: answers.flatMap((answer) => (answer.ok ? [reduce(answer.value)] : [])) };
}

/** Those of these objects that exist. Custom resources that have finalizers come with their content. */
export async function readNamed(
  api: Api,
  resource: ApiResource,
  namespace: string,
  names: string[],
  hasContent: boolean,
  signal: AbortSignal,
): Promise<List<ClusterObject>> {
  const list = await readOnce(api, resource, namespace, names, hasContent, signal);
  const isHeld =
    list.ok && !isBuiltInGroup(resource.group) && list.value.some(({ finalizers }) => finalizers.length > 0);
  return isHeld && !hasContent ? readOnce(api, resource, namespace, names, true, signal) : list;
}

/** The objects of a resource, anywhere, that Helm installed for a release in one of these namespaces. */
export function listReleased(
  api: Api,
  resource: ApiResource,
  namespaces: ReadonlySet<string>,
  signal: AbortSignal,
): Promise<List<ClusterObject>> {
  const keep = (object: ClusterObject): ClusterObject | undefined =>
    namespaces.has(object.release?.namespace ?? '') && !namespaces.has(object.namespace) ? object : undefined;
  return listResource(api, resource, keep, { query: { labelSelector: 'app.kubernetes.io/managed-by=Helm' }, signal });
}
