import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CoreV1Api, KubeConfig } from '@kubernetes/client-node';
import { parse } from 'yaml';
import { unique } from '../../support/cluster.ts';
import { LOGINS } from '../../support/logins.ts';
import { plain } from '../../support/objects.ts';
import { protobufOf } from '../../support/protobuf.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { cluster, test } from '../../support/scenario.ts';

const manifest = (metadata) => ({ apiVersion: 'v1', kind: 'Namespace', metadata });

async function createByEveryMeans({ job, exported, id, kubectl, send }, expect) {
  const names = Object.fromEntries(
    ['create', 'apply', 'server', 'helm', 'node', 'protobuf', 'yaml', 'table'].map((means) => [means, unique('e2e')]),
  );
  const input = (metadata) => ({ input: JSON.stringify(manifest(metadata)) });
  await kubectl(`create namespace ${names.create}`);
  await kubectl('apply -f -', input({ name: names.apply }));
  await kubectl('apply --server-side -f -', input({ name: names.server }));
  names.generated = (await kubectl('create -o jsonpath={.metadata.name} -f -', input({ generateName: 'e2e-' }))).stdout;

  mkdirSync(join(job.dir, 'chart/templates'), { recursive: true });
  writeFileSync(join(job.dir, 'chart/Chart.yaml'), 'apiVersion: v2\nname: app\nversion: 1.0.0\n');
  writeFileSync(join(job.dir, 'chart/templates/c.yaml'), JSON.stringify(plain('ConfigMap', undefined, 'c')));
  await job.run('helm', ['install', 'app', './chart', '--namespace', names.helm, '--create-namespace']);

  const config = new KubeConfig();
  config.loadFromFile(exported);
  const core = config.makeApiClient(CoreV1Api);
  const created = await core.createNamespace({ body: manifest({ name: names.node }) });
  // An update straight after meets no conflict.
  await core.replaceNamespace({
    name: names.node,
    body: { ...created, metadata: { ...created.metadata, labels: { ...created.metadata.labels, a: 'b' } } },
  });

  const post = (body, type, accept = type) =>
    send('POST', '/api/v1/namespaces', body, { 'content-type': type, accept, 'accept-encoding': 'gzip' });
  const binary = await post(protobufOf('Namespace', { name: names.protobuf }), 'application/vnd.kubernetes.protobuf');
  expect([binary.status, binary.bytes.toString('latin1', 0, 3), binary.bytes.includes(id)]).toEqual([201, 'k8s', true]);
  const yaml = await post(`metadata:\n  name: ${names.yaml}\n`, 'application/yaml');
  expect(yaml.headers['content-type']).toBe('application/yaml');
  expect(parse(yaml.bytes.toString()).metadata.labels['kube-teardown/owner']).toBe(id);
  const table = await post(
    manifest({ name: names.table }),
    'application/json',
    'application/json;as=Table;g=meta.k8s.io;v=v1',
  );
  expect(JSON.parse(table.bytes).kind).toBe('Table');
  return Object.values(names).sort();
}

test('with no inputs, two jobs at once, with one login, each delete exactly their own', async ({ stage, expect }) => {
  const env = { KUBECONFIG: cluster.kubeconfigFor({ user: LOGINS.certificate(cluster) }) };
  const [first, second] = await Promise.all([recordedJob(stage, env), recordedJob(stage, env)]);
  const [ours, theirs, nobodys] = await Promise.all([
    createByEveryMeans(first, expect),
    createByEveryMeans(second, expect),
    stage.namespace(),
  ]);

  for (const name of ours) {
    expect((await cluster.namespace(name)).metadata.labels).toMatchObject({
      'kube-teardown/owner': first.id,
      'kube-teardown/run': first.job.env.GITHUB_RUN_ID,
    });
  }
  expect(await first.deleted()).toEqual(ours);
  for (const name of [...theirs, nobodys]) expect((await cluster.namespace(name)).status.phase).toBe('Active');
  expect(await second.deleted()).toEqual(theirs);
  expect(await stage.isGone(nobodys)).toBe(false);
});

test('what the job did not bring into being, or may not delete, is neither claimed nor labelled', async ({
  stage,
  expect,
}) => {
  const { kubectl, send, end } = await recordedJob(stage, {}, { protect: 'precious-*' });
  const [existing, dry, precious, foreign] = [
    await stage.namespace(),
    unique('dry'),
    unique('precious'),
    unique('foreign'),
  ];

  await kubectl('apply --server-side -f -', {
    input: JSON.stringify(manifest({ name: existing, labels: { a: 'b' } })),
  });
  await kubectl(`create namespace ${dry} --dry-run=server`);
  await cluster.createNamespace(dry);
  await kubectl(`create namespace ${precious}`);
  await send('POST', '/api/v1/namespaces', manifest({ name: foreign, labels: { 'kube-teardown/owner': 'other' } }));
  expect((await send('POST', '/api/v1/namespaces', manifest({ name: existing }))).status).toBe(409);

  expect((await end()).report.namespaces).toEqual([]);
  for (const name of [existing, dry, precious, foreign]) {
    expect(cluster.writes(name)).toEqual([]);
    expect((await cluster.namespace(name)).status.phase).toBe('Active');
  }
});
