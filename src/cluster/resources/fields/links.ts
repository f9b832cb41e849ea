import type {
  V1APIService,
  V1ClusterRole,
  V1CronJob,
  V1Deployment,
  V1Lease,
  V1PersistentVolume,
  V1RoleBinding,
  V1Service,
  V1StatefulSet,
  V1ValidatingAdmissionPolicyBinding,
  V1ValidatingWebhookConfiguration,
} from '@kubernetes/client-node';
import { ADMISSION, isBuiltInGroup, RBAC } from '../groups.ts';
import { type ClaimTemplates, claimTemplatesOf, stemKey } from '../kinds/claim-templates.ts';
import { LEASES } from '../kinds/leases.ts';
import type { RawPod } from '../kinds/pods.ts';
import { type Binding, reduceBinding, roleKeyOf, subjectNamespace } from '../kinds/rbac.ts';
import { reduceVolume, type Volume } from '../kinds/volumes.ts';
import type { RawMetadata } from '../metadata.ts';
import type { ClusterObject } from '../objects.ts';
import { nameKey } from '../reference.ts';
import type { Wire } from '../wire.ts';
import type { RawCustomResource } from './content.ts';
import { namesIn, namesWithCustom } from './spec-names.ts';

/** What an object says of others. */
export interface Links {
  /**
   * What it names, each as a `nameKey`. In place of a resource stands `class` for a class of any kind, `custom` for a
   * custom resource of any kind, and `rule` for a resource that a role names, with its API group for a namespace.
   */
  names?: string[];
  /** Whom a binding, a webhook or an APIService serves: a namespace's name, or `User:name` or `Group:name`. */
  pointsAt?: string[];
  /** By its managed fields, `pointsAt` was written after its creation, or by another client than its release's. */
  isRewritten?: boolean;
  /** The labels of a ClusterRole or of a workload's pods, as the keys by which a selector names them. */
  selectedAs?: string[];
  binding?: Binding;
  volume?: Volume;
  /** For a StatefulSet that has any. */
  claims?: ClaimTemplates | undefined;
  /** `holder` is '' once it is released. */
  lease?: { holder: string; transitions: number };
}

function ofPodSpec(raw: RawCustomResource, spec: RawPod['spec']): Links {
  const account = nameKey('serviceaccounts', raw.metadata?.namespace ?? '', spec?.serviceAccountName ?? 'default');

  return { names: [...new Set([account, ...namesIn(raw)])] };
}

function isRewritten({ managedFields = [], creationTimestamp = '' }: RawMetadata = {}, field: string): boolean {
  const owning = (name: string): typeof managedFields =>
    managedFields.filter(({ fieldsV1 }) => JSON.stringify(fieldsV1 ?? {}).includes(`"f:${name}"`));
  const installers = owning('meta.helm.sh/release-name').map(({ manager }) => manager);
  return owning(field).some(({ manager, time = '' }) =>
    installers.length > 0 ? !installers.includes(manager) : time > creationTimestamp,
  );
}

function ofBinding(raw: Wire<V1RoleBinding>): Links {
  const binding = reduceBinding(raw);
  const { subjects, namespace } = binding;
  return {
    binding,
    names: [roleKeyOf(binding)],
    pointsAt: subjects.map((subject) => subjectNamespace(subject, namespace) ?? `${subject.kind}:${subject.name}`),
    isRewritten: isRewritten(raw.metadata, 'subjects'),
  };
}

/** An aggregated role only repeats the rules of others. */
function ofRole({ rules, aggregationRule }: Wire<V1ClusterRole>): Links {
  const names = ((!aggregationRule && rules) || []).flatMap(({ apiGroups = [], resources = [] }) =>
    apiGroups
      .filter((group) => !isBuiltInGroup(group))
      .flatMap((group) => resources.map((resource) => nameKey('rule', group, resource.split('/', 1)[0] ?? ''))),
  );
  return { names };
}

const labelKey = (key: string, value = '*'): string => nameKey('role-label', key, value);

/** An aggregated role needs those that it selects. One label stands for a whole selector, which can only keep more. */
function ofClusterRole(raw: Wire<V1ClusterRole>): Links {
  const labels = raw.metadata?.labels ?? {};
  const selected = (raw.aggregationRule?.clusterRoleSelectors ?? []).flatMap(
    ({ matchLabels = {}, matchExpressions = [] }) => {
      const pairs = Object.entries(matchLabels);
      // One that the role has itself is likely on all of its chart's.
      const pair = pairs.find(([key, value]) => labels[key] !== value) ?? pairs[0];
      return pair ? [labelKey(...pair)] : matchExpressions.map(({ key }) => labelKey(key));
    },
  );
  return {
    names: [...(ofRole(raw).names ?? []), ...selected],
    selectedAs: Object.entries(labels).flatMap(([key, value]) => [labelKey(key, value), labelKey(key)]),
  };
}

/** The key by which a volume is found from the UID of its claim. */
export const volumeKey = (claim: string): string => `volume of ${claim}`;

const ofVolume = (raw: Wire<V1PersistentVolume>): Links => ({
  names: [...namesIn(raw, raw.spec?.claimRef?.namespace), volumeKey(raw.spec?.claimRef?.uid ?? '')],
  volume: reduceVolume(raw),
});

const ofPolicyBinding =
  (policies: string) =>
  (raw: Wire<V1ValidatingAdmissionPolicyBinding>): Links => ({
    names: [nameKey(`${policies}.${ADMISSION}`, '', raw.spec?.policyName ?? ''), ...namesWithCustom(raw)],
  });

function ofServices(raw: RawCustomResource, all: ({ namespace?: string; name?: string } | null | undefined)[]): Links {
  const services = all.flatMap((service) => service ?? []);
  return {
    names: services.map(({ namespace = '', name = '' }) => nameKey('services', namespace, name)),
    pointsAt: services.map(({ namespace = '' }) => namespace),
    isRewritten: isRewritten(raw.metadata, 'service'),
  };
}

const podLabelKeys = ({ metadata }: RawCustomResource, labels: Record<string, string> = {}): string[] =>
  Object.entries(labels).map(([key, value]) => nameKey('pod-label', metadata?.namespace ?? '', `${key}=${value}`));

/** One label stands for the whole selector, which can only keep more. */
const ofService = (raw: Wire<V1Service>): Links => ({ names: podLabelKeys(raw, raw.spec?.selector).slice(0, 1) });

const ofWorkload = (raw: Wire<V1Deployment> | Wire<V1StatefulSet>): Links => ({
  ...ofPodSpec(raw, raw.spec?.template?.spec),
  selectedAs: podLabelKeys(raw, raw.spec?.template?.metadata?.labels),
});

function ofStatefulSet(raw: Wire<V1StatefulSet>): Links {
  const [{ names = [], ...links }, claims] = [ofWorkload(raw), claimTemplatesOf(raw)];
  const stems = claims?.stems.map((stem) => stemKey(raw.metadata?.namespace ?? '', stem)) ?? [];
  return { ...links, names: [...names, ...stems], claims };
}

const ofLease = ({ spec }: Wire<V1Lease>): Links => ({
  lease: { holder: spec?.holderIdentity ?? '', transitions: spec?.leaseTransitions ?? 0 },
});
const ofNames = (raw: RawCustomResource): Links => ({ names: namesIn(raw) });
const ofWebhooks = (raw: Wire<V1ValidatingWebhookConfiguration>): Links =>
  ofServices(raw, raw.webhooks?.map(({ clientConfig }) => clientConfig?.service) ?? []);

const ofCustomResource = (raw: RawCustomResource): Links => ({ names: namesWithCustom(raw) });

const POINTING: Record<string, (raw: never) => Links> = {
  [`clusterrolebindings.${RBAC}`]: ofBinding,
  [`rolebindings.${RBAC}`]: ofBinding,
  'validatingwebhookconfigurations.admissionregistration.k8s.io': ofWebhooks,
  'mutatingwebhookconfigurations.admissionregistration.k8s.io': ofWebhooks,
  'apiservices.apiregistration.k8s.io': (raw: Wire<V1APIService>) => ofServices(raw, [raw.spec?.service]),
};

const BUILT_IN: Record<string, (raw: never) => Links> = {
  ...POINTING,
  [`clusterroles.${RBAC}`]: ofClusterRole,
  [`roles.${RBAC}`]: ofRole,
  pods: (raw: RawPod) => (['Succeeded', 'Failed'].includes(raw.status?.phase ?? '') ? {} : ofPodSpec(raw, raw.spec)),
  'deployments.apps': ofWorkload,
  'replicasets.apps': ofWorkload,
  'statefulsets.apps': ofStatefulSet,
  [LEASES]: ofLease,
  'daemonsets.apps': ofWorkload,
  'jobs.batch': ofWorkload,
  'cronjobs.batch': (raw: Wire<V1CronJob>) => ofPodSpec(raw, raw.spec?.jobTemplate?.spec?.template?.spec),
  serviceaccounts: ofNames,
  services: ofService,
  [`validatingadmissionpolicybindings.${ADMISSION}`]: ofPolicyBinding('validatingadmissionpolicies'),
  [`mutatingadmissionpolicybindings.${ADMISSION}`]: ofPolicyBinding('mutatingadmissionpolicies'),
  persistentvolumes: ofVolume,
  persistentvolumeclaims: ofNames,
  'ingresses.networking.k8s.io': ofNames,
  'resourceclaims.resource.k8s.io': ofNames,
  'resourceclaimtemplates.resource.k8s.io': ofNames,
};

/** Whether objects of this resource have a `pointsAt`. */
export const isPointing = (resource: string): boolean => resource in POINTING;

/** Returns how to read the links of a whole object of this resource; undefined if it has none. */
export function linkReader(resource: { name: string; group: string }): ((raw: RawCustomResource) => Links) | undefined {
  return isBuiltInGroup(resource.group) ? (BUILT_IN[resource.name] as typeof ofCustomResource) : ofCustomResource;
}

/** The namespaces without which a custom resource or an admission policy's binding breaks. */
export const namespacesNamedBy = ({ resource, names = [] }: Pick<ClusterObject, 'resource' | 'names'>): string[] =>
  mayNameAnything(resource) ? names.flatMap((key) => /^namespaces \/(.+)/.exec(key)?.[1] ?? []) : [];

/** Only these can name an object of any kind, in any namespace. */
export const mayNameAnything = ({ group, name }: { group: string; name: string }): boolean =>
  !isBuiltInGroup(group) || name.endsWith(`policybindings.${ADMISSION}`);
