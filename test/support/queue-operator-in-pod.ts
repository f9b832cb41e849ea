import { configuration, webhook } from './backends.ts';
import { box, boxDeployment, untilPod } from './boxes.ts';
import { unique } from './cluster.ts';
import { FRAMEWORKS, SOURCES, TOOLS } from './frameworks.ts';
import { account, grant, plain, rule } from './objects.ts';
import { prepareQueues, servingCertificate } from './queues.ts';

const NAME = 'queue-operator';
const READ = ['get', 'list', 'watch'];

function rightsOf(ns, { group, proofs }, leases) {
  const subject = account(ns, NAME);
  const own = [
    rule(group),
    rule('coordination.k8s.io', ['leases']),
    rule('', ['events'], ['create', 'patch']),
    rule('', ['podtemplates'], READ),
    rule('', ['pods'], ['get', 'create']),
  ];
  const discovery = [rule('apiextensions.k8s.io', ['customresourcedefinitions'], READ), rule('', ['namespaces'], READ)];
  return [
    plain('ServiceAccount', ns, NAME),
    ...grant(NAME, subject, own, ns),
    ...grant(NAME, subject, [rule('', ['configmaps'])], proofs),
    ...grant(unique(NAME), subject, discovery),
    ...(leases === ns ? [] : grant(unique(NAME), subject, [rule('coordination.k8s.io', ['leases'])], leases)),
  ];
}

/** A webhook that refuses every write to a Queue while the operator is down, and the ports of a Kubebuilder project. */
function serversOf(stage, ns, group, { leases, refusesDeletes }) {
  const { ca, cert, key } = servingCertificate(stage, `DNS:${NAME}.${ns}.svc`);
  const service = { namespace: ns, name: NAME, path: '/validate' };
  const clientConfig = { service, caBundle: Buffer.from(ca).toString('base64') };
  const operations = ['CREATE', 'UPDATE', ...(refusesDeletes ? ['DELETE'] : [])];
  const hook = webhook({ clientConfig }, [ns], { group, resources: ['queues'], operations });
  return {
    objects: [
      plain('Secret', ns, NAME, {}, { stringData: { 'tls.crt': cert, 'tls.key': key } }),
      plain('Service', ns, NAME, {}, { spec: { selector: { app: NAME }, ports: [{ port: 443, targetPort: 9443 }] } }),
      configuration('Validating', hook),
    ],
    volumes: [{ name: 'certificate', path: '/certificate', source: { secret: { secretName: NAME } } }],
    env: {
      METRICS_PORT: '8080',
      HEALTH_PORT: '8081',
      WEBHOOK_PORT: '9443',
      CERT_DIR: '/certificate',
      LEASE_NAMESPACE: leases,
    },
    readinessProbe: { httpGet: { path: '/readyz', port: 8081 }, periodSeconds: 1, timeoutSeconds: 10 },
  };
}

/** Deploys a framework's operator in `ns`, and has it put its finalizer on a Queue there. `leases` is where its Lease goes. */
export async function deployQueueOperator(
  stage,
  framework,
  { ns, cleanupSeconds = 0, leases = ns, refusesDeletes = false, spec = undefined },
) {
  const queues = await prepareQueues(stage, framework, { ns, cleanupSeconds, spec });
  const servers = FRAMEWORKS[framework].hasServers
    ? serversOf(stage, ns, queues.group, { leases, refusesDeletes })
    : { objects: [], volumes: [] };
  const volumes = [
    { name: 'tools', path: TOOLS, source: { hostPath: { path: TOOLS } } },
    { name: 'sources', path: SOURCES, source: { hostPath: { path: SOURCES } } },
    ...servers.volumes,
  ];
  const container = box('manager', undefined, {
    command: queues.command,
    env: Object.entries({ ...queues.env, ...servers.env }).map(([name, value]) => ({ name, value })),
    volumeMounts: volumes.map(({ name, path }) => ({ name, mountPath: path, readOnly: true })),
    readinessProbe: servers.readinessProbe,
  });
  const { spec: apiService } = await stage.api.get('/api/v1/namespaces/default/services/kubernetes');
  const deployment = boxDeployment(ns, NAME, {
    serviceAccountName: NAME,
    terminationGracePeriodSeconds: 10,
    // Process 1 of a container cannot be killed from inside it.
    shareProcessNamespace: true,
    // kopf finds the API server by name, and the node has no DNS.
    hostAliases: [{ ip: apiService.clusterIP, hostnames: ['kubernetes.default.svc'] }],
    containers: [container],
    volumes: volumes.map(({ name, source }) => ({ name, ...source })),
  });
  await stage.create(...rightsOf(ns, queues, leases), ...servers.objects, deployment);
  const pod = await untilPod(stage, ns, NAME, ({ status }) => status.phase === 'Running');
  const path = `/api/v1/namespaces/${ns}/pods/${pod.metadata.name}`;
  const log = () => stage.api.get(`${path}/log`);
  await queues.createQueue(log);
  const kill = ['sh', '-c', 'kill -KILL $(pidof "$0")', queues.command[0].split('/').at(-1)];
  return {
    ...queues,
    deployment,
    webhooks: servers.objects.at(-1),
    /** The path of its pod. */
    pod: path,
    log,
    /** Kills the operator's process. The shell dies with the container, so its exit code says nothing. */
    crash: () => stage.cluster.kubectl(['-n', ns, 'exec', pod.metadata.name, '--', ...kill], { reject: false }),
  };
}
