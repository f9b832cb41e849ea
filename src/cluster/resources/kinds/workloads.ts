import type { V1DaemonSetStatus, V1Deployment } from '@kubernetes/client-node';
import { type Api, mapResult } from '../../client/api.ts';
import type { Lists } from '../across.ts';
import { joinLists, listAcross } from '../across.ts';
import { type Metadata, type RawMetadata, reduceMetadata } from '../metadata.ts';
import { type List, type ListOptions, listPages, METADATA_LIST } from '../pages.ts';
import type { Wire } from '../wire.ts';
import { learnFrom } from '../written-credentials.ts';
import { type PodFacts, type RawPod, type RawPodSpec, reducePod } from './pods.ts';

export interface Named {
  namespace: string;
  name: string;
  /** The values of the labels that name an application. */
  labels: string[];
}

export interface Pod extends Metadata, PodFacts {}

/** A Deployment, StatefulSet or DaemonSet with its pods, or a pod that has none of them. */
export interface Workload extends Named {
  kind: string;
  uid: string;
  account: string;
  /** Without registry and tag. */
  images: string[];
  /** The programs that its containers start, where they say. */
  commands: string[];
  /** What its pods use. */
  uses: string[];
  /** How many pods it wants. */
  replicas: number;
  /** Why it cannot create them. */
  failure: string | undefined;
  pods: Pod[];
}

/** What a Deployment, a StatefulSet and a DaemonSet have between them. */
type RawWorkload = Wire<V1Deployment> & { status?: Partial<Pick<V1DaemonSetStatus, 'desiredNumberScheduled'>> };

const APPS = '/apis/apps/v1';
const KINDS = { Deployment: 'deployments', StatefulSet: 'statefulsets', DaemonSet: 'daemonsets' };
/** These start some other program, so they say nothing of which. */
const WRAPPER = /(^|\/)((ba|a|da)?sh|env|tini|dumb-init|java|node|python[\d.]*|.*\.sh)$/;
const NAMING_LABEL = /^(app|name|k8s-app|control-plane|app\.kubernetes\.io\/(name|part-of|component))$/;

const named = (metadata: RawMetadata = {}, podLabels?: Record<string, string>): Named => ({
  namespace: metadata.namespace ?? '',
  name: metadata.name ?? '',
  labels: Object.entries({ ...podLabels, ...metadata.labels }).flatMap(([key, value]) =>
    NAMING_LABEL.test(key) ? [value] : [],
  ),
});

type SecretUser = { secretName?: string; secretRef?: { name?: string }; nodePublishSecretRef?: { name?: string } };

/** The account, Secrets, ConfigMaps and claims that a pod uses, such as `secrets/token`. */
export function usesOf(spec: RawPodSpec = {}): string[] {
  const { containers = [], initContainers = [], imagePullSecrets = [], volumes = [] } = spec;
  const projections = volumes.flatMap(({ projected }) => projected?.sources ?? []);
  const sources = [...initContainers, ...containers].flatMap(({ env = [], envFrom = [] }) => [
    ...envFrom,
    ...env.map(({ valueFrom }) => ({ secretRef: valueFrom?.secretKeyRef, configMapRef: valueFrom?.configMapKeyRef })),
  ]);
  const uses = {
    serviceaccounts: [spec.serviceAccountName ?? 'default'],
    secrets: [
      // Many types of volume name one, each in one of these fields.
      ...volumes
        .flatMap((volume): (SecretUser | undefined)[] => Object.values(volume) as SecretUser[])
        .map((source) => source?.secretName ?? (source?.secretRef ?? source?.nodePublishSecretRef)?.name),
      ...sources.map(({ secretRef }) => secretRef?.name),
      ...projections.map(({ secret }) => secret?.name),
      ...imagePullSecrets.map(({ name }) => name),
    ],
    configmaps: [
      ...[...volumes, ...projections].map(({ configMap }) => configMap?.name),
      ...sources.map(({ configMapRef }) => configMapRef?.name),
    ],
    persistentvolumeclaims: volumes.map(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName),
  };
  return Object.entries(uses).flatMap(([kind, names]) => names.flatMap((name) => (name ? [`${kind}/${name}`] : [])));
}

function describeSpec(spec: RawPodSpec = {}): Pick<Workload, 'account' | 'images' | 'commands' | 'uses'> {
  const { containers = [], serviceAccountName = 'default' } = spec;
  return {
    account: serviceAccountName,
    images: containers.map(({ image = '' }) => image.replace(/^[^/]*[.:][^/]*\//, '').replace(/[:@].*/, '')),
    commands: containers.flatMap(({ command = [] }) => command.slice(0, 1).filter((program) => !WRAPPER.test(program))),
    uses: usesOf(spec),
  };
}

function reduceWorkload(kind: string, { metadata, spec, status }: RawWorkload): Workload {
  const daemons = status?.observedGeneration ? status.desiredNumberScheduled : undefined;
  return {
    ...named(metadata, spec?.template?.metadata?.labels),
    ...describeSpec(spec?.template?.spec),
    kind,
    uid: metadata?.uid ?? '',
    replicas: metadata?.deletionTimestamp ? 0 : (spec?.replicas ?? daemons ?? 1),
    failure: status?.conditions?.find(({ type, status }) => type === 'ReplicaFailure' && status === 'True')?.message,
    pods: [],
  };
}

function reduceLonePod(raw: RawPod): Workload {
  const pod = { ...reduceMetadata(raw.metadata), writers: [], ...reducePod(raw) };
  const rest = { kind: 'Pod', uid: pod.uid, replicas: 1, failure: undefined, pods: [pod] };
  return { ...named(raw.metadata), ...describeSpec(raw.spec), ...rest };
}

/** A Deployment names its ReplicaSets after itself, which saves listing them. */
function parentKey({ namespace, pods }: Workload): string {
  const { kind, name = '' } = pods[0]?.owners.find(({ controller }) => controller) ?? {};
  return kind === 'ReplicaSet'
    ? `Deployment ${namespace} ${name.replace(/-[^-]+$/, '')}`
    : `${kind} ${namespace} ${name}`;
}

function groupPods(listed: Workload[]): Workload[] {
  // Copies, as a mirrored list hands out the same workloads again.
  const all = listed.map((one) => ({ ...one, pods: [...one.pods] }));
  const byKey = new Map(all.map((one) => [`${one.kind} ${one.namespace} ${one.name}`, one]));
  return all.filter((workload) => {
    const [pod] = workload.pods;
    if (workload.kind !== 'Pod' || !pod) return true;
    if (pod.phase === 'Succeeded' || pod.phase === 'Failed') return false;
    const parent = byKey.get(parentKey(workload));
    parent?.pods.push(pod);
    return !parent;
  });
}

export async function listWorkloads(api: Api, namespaces: string[], options: ListOptions): Promise<Lists<Workload>> {
  const lonePod = (raw: RawPod): Workload => reduceLonePod(learnFrom(api, 'pods', raw));
  const lists = await Promise.all([
    ...Object.entries(KINDS).map(([kind, resource]) =>
      listAcross(api, { root: APPS, resource }, namespaces, (raw: RawWorkload) => reduceWorkload(kind, raw), options),
    ),
    listAcross(api, { root: '/api/v1', resource: 'pods' }, namespaces, lonePod, options),
  ]);
  return new Map(
    namespaces.map((name) => [name, mapResult(joinLists(lists.flatMap((list) => list.get(name) ?? [])), groupPods)]),
  );
}

/** Names and labels only, for the whole cluster: enough to tell which namespaces are worth a closer look. */
export async function listWorkloadNames(api: Api, options: ListOptions): Promise<List<Named>> {
  const reduce = (raw: RawWorkload): Named => named(raw.metadata);
  const lists = Object.values(KINDS).map((resource) =>
    listPages(api, `${APPS}/${resource}`, reduce, { ...options, accept: METADATA_LIST }),
  );
  return joinLists(await Promise.all(lists));
}

export function listAccounts(api: Api, namespaces: string[], options: ListOptions): Promise<Lists<string>> {
  const reduce = ({ metadata }: RawWorkload): string => metadata?.name ?? '';
  const accounts = { root: '/api/v1', resource: 'serviceaccounts' };
  return listAcross(api, accounts, namespaces, reduce, { ...options, accept: METADATA_LIST });
}
