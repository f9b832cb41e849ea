import { pluralOf } from './api-client.ts';
import { admission, configuration, PORT, serveBehind, webhook } from './backends.ts';
import { unique } from './cluster.ts';
import { account, definition, deployment, grant, plain, RBAC, rule } from './objects.ts';
import { startOperator } from './operator.ts';
import { clearLater, clusterRole, helmInstall, ingressClass, priorityClass } from './outside.ts';
import { until } from './until.ts';

const NAMESPACE = '{{ .Release.Namespace }}';

/** A custom kind, shaped like `stage.kind()`, whose CRD is not yet on the cluster. */
export function plannedKind(group, kind, scope = 'Namespaced') {
  const [plural, finalizer] = [pluralOf(kind), `${group}/cleanup`];
  const crd = definition(group, kind, plural);
  return {
    crd: { ...crd, spec: { ...crd.spec, scope } },
    group,
    plural,
    finalizer,
    path: (namespace) => `/apis/${group}/v1${namespace ? `/namespaces/${namespace}` : ''}/${plural}`,
    object: (namespace, name) => ({
      apiVersion: `${group}/v1`,
      kind,
      metadata: { namespace, name, finalizers: [finalizer] },
    }),
  };
}

/**
 * An operator's chart, whose names are the same in whichever namespace it is installed. Widgets are namespaced and
 * their CRD is a template; Fleets are cluster-scoped and theirs is in `crds/`.
 */
export function operatorChart(stage) {
  const name = unique('op');
  const group = `${unique('g').replace('-', '')}.test`;
  const [widgets, fleets] = [plannedKind(group, 'Widget'), plannedKind(group, 'Fleet', 'Cluster')];
  const [role, binding] = grant(name, account(NAMESPACE, name), [rule(group)]);
  const clientConfig = {
    service: { namespace: NAMESPACE, name, port: PORT },
    caBundle: Buffer.from(stage.cluster.ca).toString('base64'),
  };
  const entry = webhook({ clientConfig }, [NAMESPACE], { group, resources: ['widgets'], operations: ['*'] });
  const outside = {
    crd: widgets.crd,
    role,
    viewer: clusterRole(`${name}-viewer`, [rule(group, ['*'], ['get', 'list', 'watch'])]),
    binding,
    authReader: {
      ...binding,
      kind: 'RoleBinding',
      metadata: { namespace: 'kube-system', name },
      roleRef: { apiGroup: RBAC, kind: 'Role', name: 'extension-apiserver-authentication-reader' },
    },
    hooks: configuration('Validating', entry),
    priority: priorityClass(name),
    ingress: ingressClass(name),
  };
  const inside = [
    plain('ServiceAccount', NAMESPACE, name),
    plain('Service', NAMESPACE, name, {}, { spec: { ports: [{ port: PORT }] } }),
    deployment(NAMESPACE, name, { spec: { serviceAccountName: name, priorityClassName: name } }),
  ];
  clearLater(stage, [fleets.crd, ...Object.values(outside)]);

  /** Installs it, and starts its stand-ins. `finished()` lists the custom resources that they have cleaned up. */
  async function install(run, namespace) {
    await helmInstall(run, namespace, name, { templates: [...Object.values(outside), ...inside], crds: [fleets.crd] });
    const pods = `/api/v1/namespaces/${namespace}/pods?labelSelector=app%3D${name}`;
    const isRunning = async () =>
      (await stage.api.list(pods)).some(({ metadata, status }) => status.conditions && !metadata.deletionTimestamp);
    await until('its pod', isRunning);
    await until('its kinds', async () => (await stage.api.send('GET', widgets.path())).status === 200);
    await serveBehind(
      stage,
      await stage.api.get(plain('Service', namespace, name)),
      admission(async () => ((await isRunning()) ? undefined : 'The operator has stopped.')),
    );
    const operators = await Promise.all(
      [widgets, fleets].map((kind) =>
        startOperator(stage, { namespace, kind, installed: { name, pods }, takesMs: 1000 }),
      ),
    );
    return { finished: () => operators.flatMap(({ finished }) => finished.map((one) => one.split('/')[1])).sort() };
  }

  /** What a test makes of it: one in the operator's namespace, one in `default` and one cluster-scoped. */
  const samples = (namespace) => [
    widgets.object(namespace, 'inside'),
    widgets.object('default', 'in-default'),
    fleets.object(undefined, 'cluster-wide'),
  ];
  return { name, widgets, fleets, outside, install, samples };
}
