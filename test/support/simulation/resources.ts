import { pluralOf } from '../api-client.ts';

/** A resource as discovery describes it. `name` is as kubectl takes it. */
export function resourceOf(apiVersion, kind, isNamespaced = true) {
  const [version, group = ''] = apiVersion.split('/').reverse();
  const plural = pluralOf(kind);
  return { apiVersion, group, version, kind, plural, isNamespaced, name: group ? `${plural}.${group}` : plural };
}

const namespaced = (apiVersion, ...kinds) => kinds.map((kind) => resourceOf(apiVersion, kind));
const clusterScoped = (apiVersion, ...kinds) => kinds.map((kind) => resourceOf(apiVersion, kind, false));

export const BUILT_IN = [
  ...namespaced('v1', 'Pod', 'ConfigMap', 'Secret', 'ServiceAccount', 'Event'),
  ...clusterScoped('v1', 'Namespace', 'Node', 'PersistentVolume'),
  ...namespaced('apps/v1', 'Deployment', 'ReplicaSet', 'StatefulSet', 'DaemonSet'),
  ...namespaced('coordination.k8s.io/v1', 'Lease'),
  ...namespaced('rbac.authorization.k8s.io/v1', 'Role', 'RoleBinding'),
  ...clusterScoped('rbac.authorization.k8s.io/v1', 'ClusterRole', 'ClusterRoleBinding'),
  ...clusterScoped('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'MutatingWebhookConfiguration'),
  ...clusterScoped('apiregistration.k8s.io/v1', 'APIService'),
  ...clusterScoped('apiextensions.k8s.io/v1', 'CustomResourceDefinition'),
];

const VERBS = ['create', 'delete', 'deletecollection', 'get', 'list', 'patch', 'update', 'watch'];

export function aggregatedDiscovery(resources) {
  const items = [...Map.groupBy(resources, ({ group }) => group)].map(([name, ofGroup]) => ({
    metadata: name ? { name } : {},
    versions: [...Map.groupBy(ofGroup, ({ version }) => version)].map(([version, served]) => ({
      version,
      freshness: 'Current',
      resources: served.map(({ group, kind, plural, isNamespaced }) => ({
        resource: plural,
        responseKind: { group, version, kind },
        scope: isNamespaced ? 'Namespaced' : 'Cluster',
        verbs: VERBS,
      })),
    })),
  }));
  return { apiVersion: 'apidiscovery.k8s.io/v2', kind: 'APIGroupDiscoveryList', items };
}
