import { expect, test } from 'vitest';
import { reduceContent } from '../../src/cluster/resources/fields/content.ts';

import { lookUp, ROWS } from '../../src/finalizers/catalogue.ts';
import { receiptFor } from '../../src/report/receipt.ts';
import { rule } from '../support/objects.ts';
import { item, judgementsIn, NOW, snapshotOf, stateOf, workload } from '../support/snapshots.ts';

const whole = (namespace, name, kind, raw = {}, rest = {}) =>
  item(namespace, name, { kind, content: reduceContent(raw), ...rest });

function judged(raw, { kind = 'widgets.acme.io', finalizer = 'acme.io/x', home, policy, ...evidence } = {}) {
  const state = stateOf(
    'e2e',
    [whole('e2e', 'a', kind, raw, { finalizers: [finalizer], deletedAt: NOW })],
    {},
    { siblings: ['ours'] },
  );
  const installed = home && {
    rights: [[`${home}/op`, [rule('acme.io')]]],
    workloads: [workload(home, 'op', { replicas: 0 })],
  };
  return judgementsIn(snapshotOf([state], { ...installed, ...evidence }, policy))[0];
}

const ARN = 'arn:aws:s3:::logs';

test.for([
  [{ status: { atProvider: { arn: ARN } } }, undefined, 'guarded'],
  [{ status: { secretId: 'arn:aws-cn:secretsmanager:cn-north-1:123456789012:secret:x' } }, 'ours', 'guarded'],
  [{ status: { all: [{ ref: '/subscriptions/0a1b-2c3d/resourceGroups/x' }] } }, undefined, 'guarded'],
  [
    { status: { selfLink: 'https://www.googleapis.com/compute/v1/projects/p/global/networks/n' } },
    undefined,
    'guarded',
  ],
  [{ spec: { role: ARN } }, undefined, 'silent'],
  [{ status: { conditions: [{ message: `not allowed on ${ARN}` }] } }, undefined, 'silent'],
  [{ spec: { deletionPolicy: 'Delete' } }, 'ops', 'guarded'],
  [{ spec: { deletionPolicy: 'Retain' } }, 'ops', 'gone'],
  [{ spec: { storage: { reclaimPolicy: 'Delete' } } }, 'ops', 'gone'],
  [{ spec: { target: { deletionPolicy: 'Delete' } } }, 'ops', 'gone'],
  [{ status: { id: 'vol-0a1b2c3d4e5f60718' } }, undefined, 'guarded'],
  [{ status: { monitorID: 4711 } }, 'ops', 'guarded'],
  [{ status: { id: '', podUID: 'a', jobId: 'b', valid: true } }, 'ops', 'gone'],
  [{ spec: { deletionPolicy: 'Delete' }, status: { id: 'x' } }, 'ours', 'gone'],
  [{ spec: { deletionPolicy: 'Delete' }, status: { id: 'x' } }, undefined, 'silent'],
])('%j, with its operator installed in %s, is %s', ([raw, home, verdict]) => {
  expect(judged(raw, { home }).verdict).toBe(verdict);
});

test('what its content guards needs its exact name in strip-finalizers', () => {
  const stripAt = (name) => judged({ status: { arn: ARN } }, { policy: { stripFinalizers: [name] } }).stripAt;
  expect([stripAt('*'), stripAt('acme.io/x')]).toEqual([undefined, NOW + 10_000]);
});

const DASHBOARD = { kind: 'grafanadashboards.grafana.integreatly.org', finalizer: 'operator.grafana.com/finalizer' };
const QUEUE = { kind: 'queues.rabbitmq.com', finalizer: 'deletion.finalizers.queues.rabbitmq.com' };
const TOPIC = { kind: 'kafkatopics.kafka.strimzi.io', finalizer: 'strimzi.io/topic-operator' };
const POLICY = { kind: 'policies.redhatcop.redhat.io', finalizer: 'controller-policy' };
const DATABASE = { kind: 'databases.kinda.rocks', finalizer: 'db.a' };
const PUSHED = {
  kind: 'infisicalpushsecrets.secrets.infisical.com',
  finalizer: 'pushsecret.secrets.infisical.com/finalizer',
};
const pushedTo = (hostAPI) => ({ spec: { hostAPI, deletionPolicy: 'Delete' } });
const selecting = (rest) => ({
  spec: { url: 'https://example.org/d.json', instanceSelector: { matchLabels: { a: 'b' } }, ...rest },
});
const grafana = (namespace, spec) =>
  whole(namespace, 'g', 'grafanas.grafana.integreatly.org', { metadata: { labels: { a: 'b' } }, spec });
const rabbit = (namespace) => whole(namespace, 'r', 'rabbitmqclusters.rabbitmq.com');
const instance = (host) => whole('', 'pg', 'dbinstances.kinda.rocks', { spec: { generic: { host } } });
const at = (address) => ({ spec: { connection: { address } } });

test.for([
  [
    'a dashboard in a Grafana beside it',
    DASHBOARD,
    selecting(),
    [grafana('e2e', { config: { server: { root_url: 'https://g.example.org' } } })],
    'silent',
  ],
  [
    'a dashboard in a hosted Grafana',
    DASHBOARD,
    selecting(),
    [grafana('e2e', { external: { url: 'https://g.example.org' } })],
    'guarded',
  ],
  [
    'a dashboard in a Grafana elsewhere too',
    DASHBOARD,
    selecting({ allowCrossNamespaceImport: true }),
    [grafana('e2e'), grafana('far')],
    'guarded',
  ],
  ['a dashboard that shows no server', DASHBOARD, {}, [], 'silent'],
  ['a policy at a public address', POLICY, at('https://vault.example.org:8200'), [], 'guarded'],
  ["a policy at another namespace's Service", POLICY, at('http://vault.far.svc:8200'), [], 'guarded'],
  ["a policy at the job's Service", POLICY, at('http://vault.ours.svc.cluster.local:8200'), [], 'silent'],
  ['a secret pushed to the job’s own Infisical', PUSHED, pushedTo('http://infisical.ours.svc/api'), [], 'silent'],
  ['a secret pushed to the hosted Infisical', PUSHED, pushedTo('https://app.example.org/api'), [], 'guarded'],
  ['a database on an instance outside', DATABASE, { spec: { instance: 'pg' } }, [instance('10.0.0.7')], 'guarded'],
  ['a database on an instance inside', DATABASE, { spec: { instance: 'pg' } }, [instance('pg.e2e')], 'silent'],
  [
    'a queue in a broker beside it',
    QUEUE,
    { spec: { rabbitmqClusterReference: { name: 'r' } } },
    [rabbit('e2e')],
    'silent',
  ],
  [
    'a queue in a broker elsewhere',
    QUEUE,
    { spec: { rabbitmqClusterReference: { name: 'r', namespace: 'far' } } },
    [rabbit('e2e')],
    'guarded',
  ],
  [
    'a queue that shows no broker',
    QUEUE,
    { spec: { rabbitmqClusterReference: { connectionSecret: { name: 'r' } } } },
    [rabbit('e2e')],
    'guarded',
  ],
  [
    'a topic in a Kafka beside it',
    TOPIC,
    { metadata: { labels: { 'strimzi.io/cluster': 'k' } } },
    [whole('e2e', 'k', 'kafkas.kafka.strimzi.io')],
    'silent',
  ],
])('%s', ([, what, raw, servers, verdict]) => {
  expect(judged(raw, { ...what, servers }).verdict).toBe(verdict);
});

const DELETES = { deletionPolicy: 'Delete' };
const installedOutside = (kind) => ({
  rights: [['ops/op', [rule(kind.slice(kind.indexOf('.') + 1))]]],
  workloads: [workload('ops', 'op', { replicas: 0 })],
});
const COLLECTOR = {
  kind: 'opentelemetrycollectors.opentelemetry.io',
  finalizer: 'opentelemetrycollector.opentelemetry.io/finalizer',
};
const ROUTE = { kind: 'routes.serving.knative.dev', finalizer: 'routes.serving.knative.dev' };

test.for([
  ['a server row whose server is unseen', POLICY],
  ['a cluster row', COLLECTOR],
  ['a low row', ROUTE],
])('what guards an unlisted finalizer guards %s too, and its strip has a receipt', ([, row]) => {
  const judgement = judged({ spec: DELETES }, { ...row, ...installedOutside(row.kind) });

  expect(judgement).toMatchObject({ verdict: 'guarded', guard: { by: 'deletion-policy' }, stripAt: undefined });
  expect(receiptFor(judgement)).toBeDefined();
});

test("a deletion policy guards nothing on a server that is seen in the job's namespaces", () => {
  const spec = { ...DELETES, ...at('http://vault.ours.svc:8200').spec };

  expect(judged({ spec }, { ...POLICY, ...installedOutside(POLICY.kind) }).guard).toBeUndefined();
});

test("a connection in the job's namespace that shows no address is not a server seen there", () => {
  const row = ROWS.find(({ servers }) => servers?.includes('pulsarconnections.resource.streamnative.io'));
  const kind = 'pulsartopics.resource.streamnative.io';
  const servers = [whole('e2e', 'c', row.servers[0])];
  const raw = { spec: { ...DELETES, connectionRef: { name: 'c' } } };

  const { guard } = judged(raw, { kind, finalizer: row.finalizer, servers, ...installedOutside(kind) });

  expect(guard?.by).toBe('deletion-policy');
});

test.for([
  ['restores.velero.io/external-resources-finalizer', 'restores.velero.io', 'external'],
  ['k8gb.io/finalizer', 'zonedelegations.k8gb.io', 'external'],
  [COLLECTOR.finalizer, COLLECTOR.kind, 'cluster'],
  ['finalizers.netbird.io/httproute', 'httproutes.gateway.networking.k8s.io', 'external'],
  ['dns.gardener.cloud/compound', 'dnsproviders.dns.gardener.cloud', 'external'],
])('%s on %s has the risk %s', ([finalizer, kind, risk]) => {
  expect(lookUp(finalizer, kind)?.risk).toBe(risk);
});

const GUARDED = 'finalizer.managedresource.crossplane.io';

test.for([
  ['a guarded one', GUARDED, {}, true],
  ['one in keep-finalizers', 'backup.test/x', { keepFinalizers: ['backup.test/*'] }, true],
  ['a guarded one that strip-finalizers names', GUARDED, { stripFinalizers: [GUARDED] }, false],
  ['a guarded one, if strip-finalizers names the abandoned one', GUARDED, { stripFinalizers: ['acme.io/x'] }, false],
  ["Kubernetes' own, even in keep-finalizers", 'foregroundDeletion', { keepFinalizers: ['foreground*'] }, false],
])('an abandoned finalizer beside %s (%s, %j) is held: %s', ([, other, policy, isHeld]) => {
  const widget = (name, finalizers) => whole('e2e', name, 'widgets.acme.io', {}, { finalizers, deletedAt: NOW });
  const state = stateOf('e2e', [widget('a', ['acme.io/x', other]), widget('b', ['acme.io/x'])]);

  const [beside, , alone] = judgementsIn(snapshotOf([state], {}, policy));

  expect(beside.stripAt).toBe(isHeld ? undefined : NOW + 10_000);
  expect(beside.heldBy).toBe(isHeld ? other : undefined);
  expect(alone.stripAt).toBe(NOW + 10_000);
});

test('a server that cannot be read is not taken for none', () => {
  expect(judged(selecting(), { ...DASHBOARD, servers: [grafana('far')], gaps: ['servers'] }).verdict).toBe('unknown');
});

test('a receipt has the ids and addresses, no credential, and a bounded size', () => {
  const spec = {
    host: 'db.example.org',
    password: 'hunter2',
    env: [{ name: 'API_TOKEN', value: 'hunter2' }],
    secretName: 'login',
    args: ['--password', 'hunter2', '-v'],
  };
  expect(receiptFor(judged({ spec, status: { id: 7 } }))).toEqual({
    ids: ['7'],
    addresses: ['db.example.org'],
    spec: { ...spec, password: '***', args: ['--password', '***', '-v'], env: [{ name: 'API_TOKEN', value: '***' }] },
    status: { id: 7 },
  });
  const large = receiptFor(
    judged({ spec: { rows: Array.from({ length: 5000 }, () => ({ text: 'x'.repeat(200) })) }, status: { id: 7 } }),
  );
  expect([large.cut, large.status, JSON.stringify(large).length < 5000]).toEqual([true, { id: 7 }, true]);
  expect(receiptFor(judged({ spec }, { finalizer: 'routes.serving.knative.dev' }))).toBeUndefined();
});

test.for([
  ['scheduling.k8s.io/podgroup-protection', 'podgroups.acme.io', 'built-in'],
  ['brandnew.k8s.io/protection', 'pods', 'built-in'],
  ['wrangler.cattle.io/on-helm-chart-remove', 'helmcharts.helm.cattle.io', 'unknown'],
  ['jobset.sigs.k8s.io/x', 'pods', 'silent'],
])('%s on %s, whose controller may have no pod, is %s', ([finalizer, kind, verdict]) => {
  expect(judged({}, { finalizer, kind }).verdict).toBe(verdict);
});

test('every row of the catalogue is whole, says where it was seen, and takes in no stranger', () => {
  for (const row of ROWS) {
    expect(row).toMatchObject({
      finalizer: expect.any(String),
      leaves: expect.any(String),
      risk: expect.stringMatching(/^(external|server|depends|cluster|low)$/),
    });
    if (!row.finalizer.includes('eks.amazonaws')) expect(row.repository).toMatch(/^[\w.-]+\/[\w.-]+$/);
  }
  for (const name of ['finalizer', 'cleanup', 'example.com/finalizer', 'kopf.zalando.org/KopfFinalizerMarker'])
    for (const kind of ['widgets.example.com', 'databases.example.com', 'configmaps'])
      expect(lookUp(name, kind)).toBeUndefined();
});

test.for([
  [{ dropOnDelete: true }, 'ours', 'guarded'],
  [{ destroyStackOnDeletion: true }, undefined, 'guarded'],
  [{ dropOnDelete: true, host: 'db.example.org' }, 'ours', 'guarded'],
  [{ dropOnDelete: true, host: 'db.ours.svc' }, 'ours', 'gone'],
  [{ dropOnDelete: false }, 'ops', 'gone'],
  [{ storage: { destroyOnDelete: true } }, 'ours', 'gone'],
  [{ deleteOnDelete: true }, 'ours', 'gone'],
  [{ deleteOnDelete: true }, 'ops', 'guarded'],
  [{ releaseOnDelete: true }, 'ops', 'guarded'],
  [{ pruneOnDelete: true }, 'ops', 'gone'],
  [{ preserveOnDelete: true }, 'ops', 'gone'],
])('a switch %j of an unlisted operator that is installed in %s makes it %s', ([spec, home, verdict]) => {
  expect(judged({ spec }, { home }).verdict).toBe(verdict);
});

const isGuarded = (raw, finalizer, kind) => judged(raw, { finalizer, kind }).guard !== undefined;
const annotated = (key, value) => ({ metadata: { annotations: { [key]: value } }, spec: {} });
const POSTGRES = ['finalizer.db.movetokube.com', 'postgres.db.movetokube.com'];
const MANAGED = [GUARDED, 'buckets.s3.aws.upbound.io'];

/** A row, an object for which its operator deletes something outside, and one for which it does not. */
test.for([
  [...POSTGRES, { spec: { dropOnDelete: true } }, { spec: { database: 'shop' } }],
  [
    'hive.openshift.io/claim',
    'clusterclaims.hive.openshift.io',
    { spec: { clusterPoolName: 'pool', namespace: 'pool-x7k2p' } },
    { spec: { clusterPoolName: 'pool' } },
  ],
  [
    ...MANAGED,
    { spec: { deletionPolicy: 'Delete' } },
    { spec: { deletionPolicy: 'Orphan', managementPolicies: ['*'] } },
  ],
  [
    ...MANAGED,
    { spec: { deletionPolicy: 'Orphan', managementPolicies: ['Observe', 'Delete'] } },
    { spec: { managementPolicies: ['Observe'] } },
  ],
  ...[
    [
      'finalizers.tf.contrib.fluxcd.io',
      'terraforms.infra.contrib.fluxcd.io',
      'destroyResourcesOnDeletion',
      true,
      false,
    ],
    ['finalizer.stack.pulumi.com', 'stacks.pulumi.com', 'destroyOnFinalize', true, false],
    ['workspace.app.terraform.io/finalizer', 'workspaces.app.terraform.io', 'deletionPolicy', 'soft', 'retain'],
    ['module.app.terraform.io/finalizer', 'modules.app.terraform.io', 'deletionPolicy', 'destroy', 'retain'],
    ['module.app.terraform.io/finalizer', 'modules.app.terraform.io', 'destroyOnDeletion', true, false],
    ['pushsecret.externalsecrets.io/finalizer', 'pushsecrets.external-secrets.io', 'deletionPolicy', 'Delete', 'None'],
    ['acme.cert-manager.io/finalizer', 'challenges.acme.cert-manager.io', 'type', 'DNS-01', 'HTTP-01'],
    ['hive.openshift.io/deprovision', 'clusterdeployments.hive.openshift.io', 'preserveOnDelete', false, true],
    ['finalizer.tf.galleybytes.com', 'terraforms.tf.galleybytes.com', 'ignoreDelete', false, true],
    [
      'configuration.finalizers.terraform-controller',
      'configurations.terraform.core.oam.dev',
      'deleteResource',
      true,
      false,
    ],
    ['stash', 'repositories.stash.appscode.com', 'wipeOut', true, false],
    ['kubedb.com', 'mysqls.kubedb.com', 'deletionPolicy', 'WipeOut', 'Delete'],
    ['hive.openshift.io/dnszone', 'dnszones.hive.openshift.io', 'preserveOnDelete', false, true],
    ['k8s.ngrok.com/finalizer', 'domains.ingress.k8s.ngrok.com', 'reclaimPolicy', 'Delete', 'Retain'],
    ['karmada.io/execution-controller', 'works.work.karmada.io', 'preserveResourcesOnDeletion', false, true],
    ['externaldns.kubeops.dev/finalizer', 'externaldnses.external-dns.appscode.com', 'policy', 'sync', 'upsert-only'],
    ['externaldns.kubeops.dev/finalizer', 'externaldnses.external-dns.appscode.com', 'policy', 'sync', 'create-only'],
    ['uptime-robot.clevyr.com/finalizer', 'monitors.uptime-robot.clevyr.com', 'prune', true, false],
    ['uptimerobot.com/finalizer', 'monitors.uptimerobot.com', 'prune', true, false],
    ['uptimerobot.com/finalizer', 'maintenancewindows.uptimerobot.com', 'prune', true, false],
    ['sentry-operator.io/finalizer', 'sentryprojects.sentry-operator.io', 'retainOnDelete', false, true],
  ].map(([finalizer, kind, key, ...values]) => [
    finalizer,
    kind,
    ...values.map((value) => ({ spec: { [key]: value } })),
  ]),
  ...[
    ['db.a', 'databases.kinda.rocks', 'deletionProtected', true],
    ['database.k8s.mariadb.com/finalizer', 'databases.k8s.mariadb.com', 'cleanupPolicy', 'Skip'],
    ['user.k8s.mariadb.com/finalizer', 'users.k8s.mariadb.com', 'cleanupPolicy', 'Skip'],
    ['grant.k8s.mariadb.com/finalizer', 'grants.k8s.mariadb.com', 'cleanupPolicy', 'Skip'],
    ['cnpg.io/deleteSubscription', 'subscriptions.postgresql.cnpg.io', 'subscriptionReclaimPolicy', 'retain'],
    ['stream.nats.io/finalizer', 'streams.jetstream.nats.io', 'preventDelete', true],
    [
      'cloud.streamnative.io/finalizer',
      'pulsartopics.resource.streamnative.io',
      'lifecyclePolicy',
      'KeepAfterDeletion',
    ],
    [QUEUE.finalizer, QUEUE.kind, 'deletionPolicy', 'retain'],
    ['finalizer.easymile.com/postgresql', 'postgresqldatabases.postgresql.easymile.com', 'dropOnDelete', false, true],
    ['finalizer.ory.hydra.sh', 'oauth2clients.hydra.ory.sh', 'deletionPolicy', 2, 1],
    ['realm.cleanup', 'keycloakrealms.keycloak.org', 'unmanaged', true, false],
    ['deletion.finalizers.temporal.io', 'temporalnamespaces.temporal.io', 'allowDeletion', false, true],
  ].map(([finalizer, kind, key, keeps, deletes = 'other']) => [
    finalizer,
    kind,
    ...[deletes, keeps].map((value) => ({ spec: { ...at('db.example.org').spec, [key]: value } })),
  ]),
  ...[
    [
      'finalizers.s3.services.k8s.aws/Bucket',
      'buckets.s3.services.k8s.aws',
      'services.k8s.aws/deletion-policy',
      'retain',
    ],
    [
      'cnrm.cloud.google.com/finalizer',
      'storagebuckets.storage.cnrm.cloud.google.com',
      'cnrm.cloud.google.com/deletion-policy',
      'abandon',
    ],
    [
      'serviceoperator.azure.com/finalizer',
      'resourcegroups.resources.azure.com',
      'serviceoperator.azure.com/reconcile-policy',
      'skip',
    ],
    ['mongodbatlas/finalizer', 'atlasdeployments.atlas.mongodb.com', 'mongodb.com/atlas-resource-policy', 'keep'],
    ['finalizers.aiven.io/delete-remote-resource', 'kafkas.aiven.io', 'controllers.aiven.io/deletion-policy', 'Orphan'],
    ['configuration.terraform.appvia.io', 'configurations.terraform.appvia.io', 'terraform.appvia.io/orphan', 'true'],
    [TOPIC.finalizer, TOPIC.kind, 'strimzi.io/managed', 'false'],
    ['kubefed.io/sync-controller', 'federateddeployments.types.kubefed.io', 'kubefed.io/orphan', 'true'],
    ['digdirator.nais.io/finalizer', 'idportenclients.nais.io', 'digdir.nais.io/preserve', 'true'],
    ['resources.teleport.dev/deletion', 'teleportusers.resources.teleport.dev', 'teleport.dev/keep', 'true'],
    [
      'v1.edp.epam.com/finalizer',
      'keycloakrealms.v1.edp.epam.com',
      'edp.epam.com/preserve-resources-on-deletion',
      'true',
    ],
    [
      'keycloak.realm.operator.finalizer.name',
      'keycloakrealms.v1.edp.epam.com',
      'edp.epam.com/preserve-resources-on-deletion',
      'true',
    ],
  ].map(([finalizer, kind, key, value]) => [
    finalizer,
    kind,
    ...['other', value].map((text) => ({ ...annotated(key, text), ...at('db.example.org') })),
  ]),
  ...[
    ['neo4j.com/aurainstance-finalizer', 'aurainstances.neo4j.neo4j.com', 'deletionPolicy', 'Delete', 'Orphan'],
    [
      'pushsecret.secrets.infisical.com/finalizer',
      'infisicalpushsecrets.secrets.infisical.com',
      'deletionPolicy',
      'Delete',
      'None',
    ],
    [
      'dynamicsecret.secrets.infisical.com/finalizer',
      'infisicaldynamicsecrets.secrets.infisical.com',
      'leaseRevocationPolicy',
      'Revoke',
      'None',
    ],
  ].flatMap(([finalizer, kind, key, deletes, keeps]) =>
    [{ [key]: keeps }, {}].map((spec) => [finalizer, kind, { spec: { [key]: deletes } }, { spec }]),
  ),
  ...['apikey', 'serviceaccount', 'serviceaccountbinding', 'rolebinding'].map((name) => [
    `${name}.resource.streamnative.io/finalizer`,
    `${name}s.resource.streamnative.io`,
    { spec: {} },
    { spec: { lifecyclePolicy: 'KeepAfterDeletion' } },
  ]),
  ...[{ numPartitions: 3 }, { replicationFactor: 1 }].map((half) => [
    'kafkasinks.eventing.knative.dev',
    'kafkasinks.eventing.knative.dev',
    { spec: { bootstrapServers: ['kafka.example.org:9092'], numPartitions: 3, replicationFactor: 1 } },
    { spec: { bootstrapServers: ['kafka.example.org:9092'], ...half } },
  ]),
  ...[
    ['dns.gardener.cloud/compound', 'dnsentries.dns.gardener.cloud', 'dns.gardener.cloud/ignore', 'true', 'full'],
    [
      'dns.gardener.cloud/compound',
      'dnsentries.dns.gardener.cloud',
      'dns.gardener.cloud/target-hard-ignore',
      'false',
      'true',
    ],
    ['cfgate.io/tunnel-cleanup', 'cloudflaretunnels.cfgate.io', 'cfgate.io/deletion-policy', 'other', 'orphan'],
    ['cfgate.io/dns-cleanup', 'cloudflarednses.cfgate.io', 'cfgate.io/deletion-policy', 'other', 'orphan'],
    [
      'cfgate.io/access-policy-cleanup',
      'cloudflareaccesspolicies.cfgate.io',
      'cfgate.io/deletion-policy',
      'other',
      'orphan',
    ],
  ].map(([finalizer, kind, key, ...values]) => [finalizer, kind, ...values.map((value) => annotated(key, value))]),
  [
    'metal.ironcore.dev/serverclaim',
    'serverclaims.metal.ironcore.dev',
    { spec: { power: 'On', serverRef: { name: 'rack-1' } } },
    { spec: { power: 'On' } },
  ],
  ['uptime.pdok.nl/finalizer', 'ingressroutes.traefik.io', annotated('uptime.pdok.nl/id', 'shop'), { spec: {} }],
  [
    'finalizers.gravitee.io/apidefinitiondeletion',
    'apiv4definitions.gravitee.io',
    { spec: { ...at('api.example.org').spec, contextRef: { name: 'apim' } } },
    at('api.example.org'),
  ],
  ...[
    ['project.app.terraform.io/finalizer', 'projects.app.terraform.io', 'deletionPolicy', 'soft', 'retain'],
    ['agentpool.app.terraform.io/finalizer', 'agentpools.app.terraform.io', 'deletionPolicy', 'destroy', 'retain'],
    ['agenttoken.app.terraform.io/finalizer', 'agenttokens.app.terraform.io', 'deletionPolicy', 'destroy', 'retain'],
    ['finalizer.tf.galleybytes.com/finalizer', 'terraforms.tf.galleybytes.com', 'ignoreDelete', false, true],
    [
      'gateway.konghq.com/konnect-cleanup',
      'konnectgatewaycontrolplanes.konnect.konghq.com',
      'source',
      'Origin',
      'Mirror',
    ],
    [
      'cosi.objectstorage.k8s.io/bucket-protection',
      'buckets.objectstorage.k8s.io',
      'deletionPolicy',
      'Delete',
      'Retain',
    ],
    ['piraeus.io/satellite-protection', 'linstorsatellites.piraeus.io', 'deletionPolicy', 'Evacuate', 'Retain'],
    ['harbor.harbor-operator.io/finalizer', 'projects.harbor.harbor-operator.io', 'deletionPolicy', 'Delete', 'Orphan'],
  ].map(([finalizer, kind, key, ...values]) => [
    finalizer,
    kind,
    ...values.map((value) => ({ spec: { ...at('api.example.org').spec, [key]: value } })),
  ]),
  ...[
    ['mongodbatlas/finalizer', 'atlasprojects.atlas.mongodb.com', 'mongodb.com/atlas-resource-policy', 'keep'],
    ['chaos-mesh/records', 'awschaos.chaos-mesh.org', 'chaos-mesh.chaos-mesh.org/cleanFinalizer', 'forced'],
  ].map(([finalizer, kind, key, value]) => [finalizer, kind, ...['other', value].map((text) => annotated(key, text))]),
])('%s on %s guards %j, and not %j', ([finalizer, kind, ...objects]) => {
  expect(objects.map((raw) => isGuarded(raw, finalizer, kind))).toEqual([true, false]);
});

test.for([
  ['drops the role', POSTGRES[0], 'postgresusers.db.movetokube.com', { spec: { role: 'app', database: 'shop' } }],
  [
    'removes the credentials',
    'finalizer.azurerator.nais.io',
    'azureadapplications.nais.io',
    annotated('azure.nais.io/preserve', 'true'),
  ],
  [
    'removes the scopes',
    'digdirator.nais.io/finalizer',
    'maskinportenclients.nais.io',
    annotated('digdir.nais.io/preserve', 'true'),
  ],
  [
    'deletes a backup that failed',
    'stork.libopenstorage.org/finalizer-cleanup',
    'applicationbackups.stork.libopenstorage.org',
    { spec: { reclaimPolicy: 'Retain' } },
  ],
  [
    'drops the data',
    'finalizer.kamaji.clastix.io',
    'tenantcontrolplanes.kamaji.clastix.io',
    { spec: { dataStore: 'default' } },
  ],
  ['needs the credentials', 'finalizer.kamaji.clastix.io/datastore-secret', 'secrets', {}],
  ['deprovisions', 'kubernetes-incubator/service-catalog', 'serviceinstances.servicecatalog.k8s.io', { spec: {} }],
  ['deletes the folder', 'kubermatic.k8c.io/cleanup-vsphere-folder', 'clusters.kubermatic.k8c.io', { spec: {} }],
  ['deletes the firewall', 'kubermatic.k8c.io/cleanup-gcp-firewall-self', 'clusters.kubermatic.k8c.io', { spec: {} }],
  [
    'deletes the group',
    'kubermatic.k8c.io/cleanup-openstack-security-group',
    'clusters.kubermatic.k8c.io',
    { spec: {} },
  ],
  ['unregisters the runner', 'actions.summerwind.dev/runner-pod', 'pods', {}],
  [
    'closes the pull request',
    'pullrequest.promoter.argoporoj.io/finalizer',
    'pullrequests.promoter.argoproj.io',
    { spec: {} },
  ],
])('an operator that %s whatever it is told keeps %s on %s guarded', ([, finalizer, kind, raw]) => {
  expect(isGuarded(raw, finalizer, kind)).toBe(true);
});

test('a cloud resource that its operator is told to keep is not guarded by its id, and its strip has a receipt', () => {
  const [finalizer, kind] = MANAGED;
  const judgement = judged({ spec: { deletionPolicy: 'Orphan' }, status: { arn: ARN } }, { finalizer, kind });

  expect([judgement.verdict, receiptFor(judgement).ids]).toEqual(['silent', [ARN]]);
});

test.for([
  ['was not read', undefined],
  ['is missing', reduceContent({})],
  ['has something unexpected in that field', reduceContent({ spec: { dropOnDelete: { when: 'always' } } })],
])('an object stays guarded if the spec that could clear it %s', ([, content]) => {
  const [finalizer, kind] = POSTGRES;
  const database = item('e2e', 'a', { kind, content, finalizers: [finalizer], deletedAt: NOW });

  expect(judgementsIn(snapshotOf([stateOf('e2e', [database])]))).toMatchObject([{ verdict: 'guarded' }]);
});

test.for([
  ...['nodes', 'engineimages', 'instancemanagers', 'backuptargets'].map((plural) => [plural, false]),
  ...['volumes', 'replicas', 'snapshots', 'orphans', 'backups', 'backingimages', 'novelties'].map((plural) => [
    plural,
    true,
  ]),
])("Longhorn's %s may stand for data, and so are guarded: %s", ([plural, expected]) => {
  expect(isGuarded({ spec: {} }, 'longhorn.io', `${plural}.longhorn.io`)).toBe(expected);
});

test.for([
  ['kubevirt.io/foregroundDeleteVirtualMachine', 'virtualmachineinstances.kubevirt.io'],
  ['kiali.io/finalizer', 'kialis.kiali.io'],
  ['autoscalinglistener.actions.github.com/finalizer', 'autoscalinglisteners.actions.github.com'],
])('%s cleans up only inside the cluster, and so is not guarded', ([finalizer, kind]) => {
  expect(isGuarded({}, finalizer, kind)).toBe(false);
});
