import type { V1Deployment, V1PersistentVolume, V1RoleBinding } from '@kubernetes/client-node';
import { type Api, isNotFound, mapResult } from '../client/api.ts';
import type { RawCustomResource } from './content.ts';
import type { ApiResource } from './discovery.ts';
import { isBuiltInGroup } from './groups.ts';
import { type ClusterObject, reduceObject } from './objects.ts';
import { type List, listPages, METADATA, METADATA_LIST } from './pages.ts';
import type { RawPod } from './pods.ts';
import { reduceBinding } from './rbac.ts';
import { collectionPath } from './reference.ts';
import { reduceVolume } from './volumes.ts';
import type { Wire } from './wire.ts';
import { usesOf } from './workloads.ts';

/** Beyond this, one list is cheaper than a request for each. */
const MOST_GETS = 8;

const ofBinding = (raw: Wire<V1RoleBinding>): Partial<ClusterObject> => ({ binding: reduceBinding(raw) });
const ofWorkload = ({ spec }: Wire<V1Deployment>): Partial<ClusterObject> => ({ uses: usesOf(spec?.template?.spec) });

/** The resources that are read whole, since what they point at decides whether and when they go. */
const DETAILS: Record<string, (raw: never) => Partial<ClusterObject>> = {
  'clusterrolebindings.rbac.authorization.k8s.io': ofBinding,
  'rolebindings.rbac.authorization.k8s.io': ofBinding,
  persistentvolumes: (raw: Wire<V1PersistentVolume>) => ({ volume: reduceVolume(raw) }),
  pods: ({ spec }: RawPod) => ({ uses: usesOf(spec) }),
  'deployments.apps': ofWorkload,
  'replicasets.apps': ofWorkload,
  'daemonsets.apps': ofWorkload,
  'jobs.batch': ofWorkload,
};

async function readOnce(
  api: Api,
  resource: ApiResource,
  namespace: string,
  names: string[],
  hasContent: boolean,
  signal: AbortSignal,
): Promise<List<ClusterObject>> {
  const [version = ''] = resource.versions;
  const path = collectionPath(resource, version, namespace);
  const details = DETAILS[resource.name];
  const isWhole = hasContent || details !== undefined;
  const reduce = (raw: RawCustomResource): ClusterObject => ({
    ...reduceObject(resource, version, raw, { isWhole, hasContent }),
    ...details?.(raw as never),
  });
  if (names.length > MOST_GETS) {
    const wanted = new Set(names);
    const keep = (raw: RawCustomResource): ClusterObject[] =>
      wanted.has(raw.metadata?.name ?? '') ? [reduce(raw)] : [];
    const list = await listPages(api, path, keep, { accept: isWhole ? undefined : METADATA_LIST, signal });
    return mapResult(list, (kept) => kept.flat());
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
export async function listReleased(
  api: Api,
  resource: ApiResource,
  namespaces: ReadonlySet<string>,
  signal: AbortSignal,
): Promise<List<ClusterObject>> {
  const [version = ''] = resource.versions;
  function keep(raw: RawCustomResource): ClusterObject[] {
    const object = reduceObject(resource, version, raw, { isWhole: false, hasContent: false });
    return namespaces.has(object.release?.namespace ?? '') && !namespaces.has(object.namespace) ? [object] : [];
  }
  const query = { labelSelector: 'app.kubernetes.io/managed-by=Helm' };
  const list = await listPages(api, collectionPath(resource, version, ''), keep, {
    accept: METADATA_LIST,
    query,
    signal,
  });
  return mapResult(list, (kept) => kept.flat());
}
