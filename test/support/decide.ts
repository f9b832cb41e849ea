import { linkReader } from '../../src/cluster/resources/fields/links.ts';
import { reduceNamespace } from '../../src/cluster/resources/namespaces.ts';
import { reduceObject } from '../../src/cluster/resources/objects.ts';
import { nameKeyOf } from '../../src/cluster/resources/reference.ts';
import { queryKey } from '../../src/inventory/needs/usage-queries.ts';
import { select } from '../../src/inventory/select.ts';
import { NOTHING_READ } from '../../src/inventory/view.ts';
import { inventoryOf, jobOf } from './inventories.ts';
import { RBAC } from './objects.ts';
import { resourceOf } from './snapshots.ts';

export const ID = 'thisjob234';
/** The job started at second 100. Unless a test says otherwise, an object is from second 200 and a namespace from 150. */
export const at = (second) => new Date(second * 1000).toISOString().replace('.000', '');

export const KINDS = {
  role: `clusterroles.${RBAC}`,
  localRole: `roles.${RBAC}`,
  binding: `clusterrolebindings.${RBAC}`,
  localBinding: `rolebindings.${RBAC}`,
  crd: 'customresourcedefinitions.apiextensions.k8s.io',
  webhook: 'validatingwebhookconfigurations.admissionregistration.k8s.io',
  api: 'apiservices.apiregistration.k8s.io',
  widget: 'widgets.acme.io',
  widgetClass: 'widgetclasses.acme.io',
  deployment: 'deployments.apps',
  replicaSet: 'replicasets.apps',
  claim: 'persistentvolumeclaims',
  volume: 'persistentvolumes',
  policy: 'validatingadmissionpolicies.admissionregistration.k8s.io',
  policyBinding: 'validatingadmissionpolicybindings.admissionregistration.k8s.io',
  storageClass: 'storageclasses.storage.k8s.io',
};
const OTHERS = ['pods', 'secrets', 'configmaps', 'serviceaccounts', 'statefulsets.apps', 'daemonsets.apps'];
const SERVED = [...Object.values(KINDS), ...OTHERS, 'cronjobs.batch', 'jobs.batch', 'ingresses.networking.k8s.io'].map(
  resourceOf,
);

/**
 * `path` is `name` or `namespace/name`, and is its UID too. It is read as the product reads it. Unless `by` names another
 * creator, that is Helm for a release's object, and else `manager`, which also writes the status of everything.
 */
export function object(kind, path, { second = 200, owners = [], by = undefined, ...metadata } = {}, rest = {}) {
  const manager = by ?? (metadata.annotations?.['meta.helm.sh/release-name'] ? 'helm' : 'manager');
  metadata.managedFields ??= [
    { manager, time: at(second), fieldsV1: { 'f:spec': {}, 'f:metadata': { 'f:ownerReferences': {} } } },
    { manager: 'manager', subresource: 'status' },
  ];
  const [name, namespace] = path.split('/').reverse();
  const ownerReferences = owners.map((uid) => ({ uid }));
  const raw = {
    metadata: { name, namespace, uid: path, creationTimestamp: at(second), ownerReferences, ...metadata },
    ...rest,
  };
  if (kind === 'namespaces') return reduceNamespace(raw);
  const resource = resourceOf(KINDS[kind] ?? kind);
  return {
    ...reduceObject(resource, 'v1', raw, { isWhole: false, hasContent: false }),
    ...linkReader(resource)?.(raw),
    managers: metadata.managedFields.filter(({ subresource }) => !subresource).map((entry) => entry.manager),
  };
}

export const namespace = (name, metadata = {}) => object('namespaces', name, { second: 150, ...metadata });

/** Each subject is `namespace/account`, or an RBAC subject. */
export function binding(path, role, subjects, metadata = {}) {
  const whole = subjects.map((one) =>
    one.kind ? one : { kind: 'ServiceAccount', namespace: one.split('/')[0], name: one.split('/')[1] },
  );
  const roleRef = { kind: role.includes('/') ? 'Role' : 'ClusterRole', name: role.split('/').at(-1) };
  return object(path.includes('/') ? 'localBinding' : 'binding', path, metadata, { roleRef, subjects: whole });
}

export const webhook = (name, backends, metadata = {}) =>
  object('webhook', name, metadata, {
    webhooks: backends.map((one) => ({ clientConfig: { service: { namespace: one, name: 'hooks' } } })),
  });

export const ofRelease = (home, name = 'app', annotations = {}) => ({
  labels: { 'app.kubernetes.io/managed-by': 'Helm' },
  annotations: { 'meta.helm.sh/release-name': name, 'meta.helm.sh/release-namespace': home, ...annotations },
});

function answer(query, all) {
  if (query.for === 'owned') return all.map((one) => ({ ...one, names: undefined }));
  if (query.for === 'around') return all.filter((one) => one.namespace !== 'ours');
  // Of a built-in kind, a list of every kind reads the metadata alone.
  if (query.for === 'linked')
    return all.map((one) => (one.resource.group === 'acme.io' ? one : { ...one, names: undefined }));
  return all.filter((one) => one.resource.name === query.resource && [one.namespace, ''].includes(query.namespace));
}

/**
 * Asks the gate about a job with the namespace `ours`, answering only the lists that it asks for. The job is known to
 * have `made` some objects, has `found` others by Helm's label or by their age, and the rest are `others`.
 */
export function selectFor({ made = [], found = [], others = [], namespaces = [], job = {}, view = {}, ...rest }) {
  const { pointsAt = {}, source = 'recorder', failures = {}, ours = {}, byproducts = {}, ...inventory } = rest;
  const own = namespace('ours');
  const objects = made.map((one) => ({ ...one, resource: one.resource.name, source, pointsAt: pointsAt[one.uid] }));
  const defaults = {
    id: ID,
    scope: 'created',
    since: 100_000,
    isRecorded: true,
    created: new Set(made.map(nameKeyOf)),
  };
  const whole = inventoryOf([jobOf([{ name: 'ours', uid: 'ours', seen: own }], { ...defaults, objects, ...job })], {
    namespaces: namespaces ? [own, ...namespaces] : undefined,
    ...inventory,
  });
  const all = [...made, ...found, ...others];
  const known = {
    ...NOTHING_READ,
    ours: new Map([
      ['ours', { presence: 'present', namespace: own, objects: new Map(), releases: new Map(), ...ours }],
    ]),
    objects: [...made, ...found],
    backends: all.filter(({ resource }) => [KINDS.webhook, KINDS.api].includes(resource.name)),
    byproducts: new Map(Object.entries(byproducts).map(([uid, one]) => [uid, { job: whole.jobs[0], ...one }])),
    resources: SERVED,
    usage: new Map(),
    ...view,
  };
  for (;;) {
    const selection = select(whole, known);
    const unasked = [...selection.objects, ...selection.namespaces]
      .flatMap(({ queries }) => queries)
      .filter((query) => !known.usage.has(queryKey(query)));
    const served = unasked.filter(({ resource }) => !resource || known.resources.some(({ name }) => name === resource));
    if (served.length === 0) return selection;
    for (const query of served) {
      const status = failures[query.resource || query.for];
      const result = status
        ? {
            ok: false,
            failure: {
              status,
              reason: status === 403 ? 'Forbidden' : 'Other',
              message: 'User "ci" cannot list resource "x"',
            },
          }
        : { ok: true, value: answer(query, all) };
      known.usage.set(queryKey(query), { result });
    }
  }
}

/** By UID: `goes`, or why it stays, with who needs it. */
export function decide(situation) {
  const wordFor = ({ is, reason }) => {
    if (is === 'delete') return 'goes';
    return reason.is === 'needed' ? `${reason.isTakenAlong ? 'would take' : 'needed by'} ${reason.by.name}` : reason.is;
  };
  return Object.fromEntries(selectFor(situation).objects.map((one) => [one.object.uid, wordFor(one)]));
}
