import type { V1CronJob, V1Deployment, V1PersistentVolume, V1RoleBinding } from '@kubernetes/client-node';
import { type Api, mapResult } from '../client/api.ts';
import { type RawCustomResource, walk } from './content.ts';
import type { ApiResource } from './discovery.ts';
import { type List, listPages, METADATA_LIST } from './pages.ts';
import type { RawPod } from './pods.ts';
import { collectionPath, type ObjectRef } from './reference.ts';
import type { Wire } from './wire.ts';
import { usesOf } from './workloads.ts';

/** An object that may rely on another. */
export interface User extends ObjectRef {
  isDeleting: boolean;
  finalizers: string[];
  ownerUids: string[];
  /** Such as `ClusterRole/a`, `class/fast` or `secrets/token`. */
  uses: string[];
  /** For a volume that is deleted with its claim: the claim's namespace and UID. */
  goesWith?: { namespace?: string; uid?: string } | undefined;
}

const CLASS_KEY = /class(name)?$|^driver$/i;
const CLASS_ANNOTATIONS = ['kubernetes.io/ingress.class', 'volume.beta.kubernetes.io/storage-class'];

/** That of a pod that has not ended, or of those that a workload will start. */
function podSpecOf(resource: string, raw: RawCustomResource): RawPod['spec'] {
  const { spec, status } = raw as RawPod;
  if (resource === 'pods') return status?.phase === 'Succeeded' || status?.phase === 'Failed' ? undefined : spec;
  if (resource === 'cronjobs.batch') return (raw as Wire<V1CronJob>).spec?.jobTemplate?.spec?.template?.spec;
  return resource.endsWith('.apps') ? (raw as Wire<V1Deployment>).spec?.template?.spec : undefined;
}

function namesIn({ name }: ApiResource, raw: RawCustomResource): string[] {
  const { roleRef } = raw as Partial<Wire<V1RoleBinding>>;
  if (roleRef) return [`${roleRef.kind}/${roleRef.name}`];
  const classes = [
    ...walk(raw.spec, 'spec').flatMap(({ key, value }) =>
      typeof value === 'string' && CLASS_KEY.test(key) ? [value] : [],
    ),
    ...CLASS_ANNOTATIONS.flatMap((key) => raw.metadata?.annotations?.[key] ?? []),
  ];
  const podSpec = podSpecOf(name, raw);
  return [...classes.map((one) => `class/${one}`), ...(podSpec ? usesOf(podSpec) : [])];
}

/** Every object of a resource, or with `isForUses` those that name another, with what they name. */
export async function listUsers(
  api: Api,
  resource: ApiResource,
  namespace: string,
  isForUses: boolean,
  signal: AbortSignal,
): Promise<List<User>> {
  const [version = ''] = resource.versions;
  function reduce(raw: RawCustomResource): User[] {
    const uses = isForUses ? namesIn(resource, raw) : [];
    if (isForUses && uses.length === 0) return [];
    const {
      name = '',
      namespace = '',
      uid = '',
      deletionTimestamp,
      finalizers = [],
      ownerReferences = [],
    } = raw.metadata ?? {};
    const { spec } = raw as Wire<V1PersistentVolume>;
    const goesWith = spec?.persistentVolumeReclaimPolicy === 'Delete' ? spec.claimRef : undefined;
    const ownerUids = ownerReferences.map((owner) => owner.uid);
    return [
      {
        resource,
        version,
        namespace,
        name,
        uid,
        isDeleting: Boolean(deletionTimestamp),
        finalizers,
        ownerUids,
        uses,
        goesWith,
      },
    ];
  }
  const list = await listPages(api, collectionPath(resource, version, namespace), reduce, {
    accept: isForUses ? undefined : METADATA_LIST,
    signal,
  });
  return mapResult(list, (users) => users.flat());
}
