import type { V1EndpointSlice } from '@kubernetes/client-node';
import type { Api } from '../client/api.ts';
import type { Lists } from './across.ts';
import { type CollectionPath, joinLists, listAcross } from './across.ts';
import { type ApiResource, groupPath } from './discovery.ts';
import { type Content, type RawCustomResource, reduceContent } from './fields/content.ts';
import { type Links, linkReader } from './fields/links.ts';
import { type Statement, statementsOf } from './fields/statements.ts';
import { type PodFacts, type RawPod, reducePod } from './kinds/pods.ts';
import { type Metadata, reduceMetadata } from './metadata.ts';
import { type List, type ListOptions, listPages, METADATA_LIST } from './pages.ts';
import { collectionPath, type ObjectRef } from './reference.ts';
import type { Wire } from './wire.ts';
import { learnFrom } from './written-credentials.ts';

/** What we keep of any object. Inside our namespaces, only one with `content` has its links. */
export interface ClusterObject extends ObjectRef, Metadata, Links {
  pod?: PodFacts;
  snapshot?: { claim: string | undefined; ready: boolean; error: string | undefined };
  /** Only for an EndpointSlice that has endpoints, ready or not: the name of its Service. */
  backs?: string | undefined;
  /** Only for a custom resource that was read whole. */
  content?: Content;
  /** Only for an object with finalizers that says something. */
  statements?: Statement[] | undefined;

  /** Only for a CRD outside the namespaces. */
  mayHaveConversionWebhook?: boolean;
  /** Only for a cluster-scoped object with no owner, which a program made and the look around the namespaces found. */
  labelValues?: string[];
}

interface RawSnapshot {
  spec?: { source?: { persistentVolumeClaimName?: string } };
  status?: { readyToUse?: boolean; error?: { message?: string } };
}

/** The resources that are always read whole, and what is kept of them. */
const DETAILS: Record<string, (raw: never) => Partial<ClusterObject>> = {
  pods: (raw: RawPod) => ({ pod: reducePod(raw) }),
  'endpointslices.discovery.k8s.io': ({ metadata, endpoints }: Wire<V1EndpointSlice>) => ({
    backs: endpoints?.length ? metadata?.labels?.['kubernetes.io/service-name'] : undefined,
  }),
  'volumesnapshots.snapshot.storage.k8s.io': ({ spec, status }: RawSnapshot) => ({
    snapshot: {
      claim: spec?.source?.persistentVolumeClaimName,
      ready: status?.readyToUse ?? false,
      error: status?.error?.message,
    },
  }),
};

export function reduceObject(
  resource: ApiResource,
  version: string,
  raw: RawCustomResource,
  { isWhole, hasContent }: { isWhole: boolean; hasContent: boolean },
): ClusterObject {
  const object: ClusterObject = {
    ...reduceMetadata(raw.metadata),
    resource,
    version,
    namespace: raw.metadata?.namespace ?? '',
  };
  // Most objects have no finalizer, and then who wrote them is never asked.
  if (object.finalizers.length === 0) object.writers = [];
  // A Secret's annotations may repeat its data, and a pod's state is in its facts.
  const said = object.finalizers.length > 0 && !['secrets', 'pods'].includes(resource.name) ? statementsOf(raw) : [];
  if (said.length > 0) object.statements = said;
  if (hasContent) Object.assign(object, { content: reduceContent(raw) }, linkReader(resource)?.(raw));
  return isWhole ? Object.assign(object, DETAILS[resource.name]?.(raw as never)) : object;
}

/** Lists a resource in one namespace, or with '' in all, and keeps what `keep` returns. Metadata only, unless `isWhole`. */
export function listResource<T>(
  api: Api,
  resource: ApiResource,
  keep: (object: ClusterObject, raw: RawCustomResource) => T | undefined,
  { namespace, isWhole, ...options }: ListOptions & { namespace?: string; isWhole?: boolean },
): Promise<List<T>> {
  const [version = ''] = resource.versions;
  const reduce = (raw: RawCustomResource): T | undefined =>
    keep(reduceObject(resource, version, raw, { isWhole: false, hasContent: false }), raw);
  const accept = isWhole ? undefined : METADATA_LIST;
  return listPages(api, collectionPath(resource, namespace), reduce, { ...options, accept });
}

const collectionOf = ({ group, plural }: ApiResource, version: string): CollectionPath => ({
  root: groupPath(group, version),
  resource: plural,
});

/** Metadata only, unless `hasContent` asks for the content of the objects that have finalizers. */
export function listObjects(
  api: Api,
  resource: ApiResource,
  version: string,
  namespaces: string[],
  options: ListOptions & { oneByOne: Set<string>; hasContent: boolean },
): Promise<Lists<ClusterObject>> {
  const isWhole = options.hasContent || resource.name in DETAILS;
  function reduce(raw: RawCustomResource): ClusterObject {
    const isHeld = Boolean(raw.metadata?.finalizers?.length);
    if (isHeld || resource.name === 'pods') learnFrom(api, resource.name, raw);
    return reduceObject(resource, version, raw, { isWhole, hasContent: options.hasContent && isHeld });
  }
  const accept = isWhole ? undefined : METADATA_LIST;
  return listAcross(api, collectionOf(resource, version), namespaces, reduce, { ...options, accept });
}

/** Every object of a custom resource with its content; or, if that is not allowed, those in these namespaces. */
export async function listEverywhere(
  api: Api,
  resource: ApiResource,
  namespaces: string[],
  options: ListOptions,
): Promise<List<ClusterObject>> {
  const [version = ''] = resource.versions;
  const reduce = (raw: RawCustomResource): ClusterObject =>
    reduceObject(resource, version, learnFrom(api, resource.name, raw), { isWhole: true, hasContent: true });
  const all = await listPages(api, collectionPath(resource), reduce, options);
  if (all.ok || all.failure.status !== 403 || resource.isClusterScoped) return all;
  return joinLists((await listAcross(api, collectionOf(resource, version), namespaces, reduce, options)).values());
}
