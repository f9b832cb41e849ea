export const RBAC = 'rbac.authorization.k8s.io';

export const plain = (kind, namespace, name, metadata = {}, rest = {}) => ({
  apiVersion: 'v1',
  kind,
  metadata: { namespace, name, ...metadata },
  ...rest,
});

const podSpec = (name, spec) => ({ containers: [{ name: 'manager', image: `example.test/${name}:1` }], ...spec });

export const pod = (namespace, name, metadata = {}, spec = {}) =>
  plain('Pod', namespace, name, metadata, { spec: podSpec(name, spec) });

export const deployment = (namespace, name, { replicas = 1, annotations = {}, spec = {} } = {}) => ({
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { namespace, name },
  spec: {
    replicas,
    selector: { matchLabels: { app: name } },
    template: { metadata: { labels: { app: name }, annotations }, spec: podSpec(name, spec) },
  },
});

export const claim = (namespace, name, metadata = {}) =>
  plain('PersistentVolumeClaim', namespace, name, metadata, {
    spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
  });

export const rule = (group, resources = ['*'], verbs = ['*']) => ({ apiGroups: [group], resources, verbs });

/** A role and its binding: in `namespace` if that is given, else cluster-wide. `rules` may name a ClusterRole. */
export function grant(name, subject, rules, namespace = undefined) {
  const [apiVersion, metadata, kind] = [`${RBAC}/v1`, { name, namespace }, namespace ? 'Role' : 'ClusterRole'];
  const isNamed = typeof rules === 'string';
  const roleRef = { apiGroup: RBAC, ...(isNamed ? { kind: 'ClusterRole', name: rules } : { kind, name }) };
  return [
    ...(isNamed ? [] : [{ apiVersion, kind, metadata, rules }]),
    { apiVersion, kind: `${kind}Binding`, metadata, roleRef, subjects: [subject] },
  ];
}

export const account = (namespace, name) => ({ kind: 'ServiceAccount', namespace, name });

export const ownedBy = ({ apiVersion, kind, metadata: { name, uid } }, rest = {}) => ({
  ownerReferences: [{ apiVersion, kind, name, uid, controller: true, ...rest }],
});

export function definition(
  group,
  kind,
  plural,
  { versions = ['v1'], conversion = undefined, scope = 'Namespaced' } = {},
) {
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}`, annotations: { 'api-approved.kubernetes.io': 'unapproved, for tests' } },
    spec: {
      group,
      scope,
      names: { kind, plural },
      conversion,
      versions: versions.map((name, index) => ({ name, served: true, storage: index === 0, schema })),
    },
  };
}
