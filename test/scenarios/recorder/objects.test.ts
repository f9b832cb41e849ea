import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parse } from 'yaml';
import { admission, configuration, startService, webhook } from '../../support/backends.ts';
import { unique } from '../../support/cluster.ts';
import { plain, RBAC } from '../../support/objects.ts';
import { protobufOf } from '../../support/protobuf.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

const OWNER = 'kube-teardown/owner';
const [PROTOBUF, TABLE] = ['application/vnd.kubernetes.protobuf', 'application/json;as=Table;g=meta.k8s.io;v=v1'];
const data = { large: 'x'.repeat(900_000) };
const input = (object) => ({ input: JSON.stringify(object) });
const fileOf = ({ exported }) => readFileSync(join(dirname(exported), 'objects.jsonl'), 'utf8');
const recorded = (run) =>
  fileOf(run)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const uidsOf = (objects) => objects.map((one) => (one.metadata ?? one).uid).sort();

function chart({ job }) {
  mkdirSync(join(job.dir, 'chart/templates'), { recursive: true });
  writeFileSync(join(job.dir, 'chart/Chart.yaml'), 'apiVersion: v2\nname: app\nversion: 1.0.0\n');
  const settings = plain('ConfigMap', undefined, 'settings', {}, { data: { revision: '{{ .Release.Revision }}' } });
  writeFileSync(join(job.dir, 'chart/templates/c.yaml'), JSON.stringify(settings));
  return './chart';
}

test.for([
  ['dependents', {}, false],
  ['created', { scope: 'created' }, true],
  ['created, in a dry run', { scope: 'created', 'dry-run': 'true' }, false],
])(
  'under %s every create is recorded, from any client and encoding',
  async ([, inputs, isMarked], { stage, expect }) => {
    const [run, ns] = await Promise.all([recordedJob(stage, {}, inputs), stage.namespace()]);
    const path = `/api/v1/namespaces/${ns}/configmaps`;
    const map = (name, rest) => plain('ConfigMap', ns, name, {}, rest);
    const post = (body, headers, query = '') => run.send('POST', path + query, body, headers);
    const role = { apiVersion: `${RBAC}/v1`, kind: 'ClusterRole', metadata: { name: unique('system:role') } };
    stage.onClear(() => stage.api.delete(role));

    await run.kubectl('apply -f -', input(role));
    await run.kubectl('apply --server-side -f -', input(map('applied')));
    await run.kubectl('create -f -', input(plain('ConfigMap', ns, undefined, { generateName: 'made-' })));
    await run.kubectl(`-n ${ns} create secret generic s --from-literal=password=hunter2`);
    const answers = {
      put: await run.send('PUT', `/api/v1/namespaces/${ns}/endpoints/put`, plain('Endpoints', ns, 'put')),
      protobuf: await post(protobufOf('ConfigMap', { name: 'protobuf' }), {
        'content-type': PROTOBUF,
        accept: PROTOBUF,
      }),
      largeProtobuf: await post(map('large-protobuf', { data }), { accept: PROTOBUF }),
      yaml: await post(map('yaml', { data }), { accept: 'application/yaml' }),
      json: await post(map('json', { data })),
      gzip: await post(map('gzip', { data }), { 'accept-encoding': 'gzip' }),
      cbor: await post(map('cbor'), { accept: 'application/cbor' }),
      table: await post(map('table'), { accept: TABLE }, '?includeObject=None'),
    };

    const { yaml, json, gzip, table, largeProtobuf } = answers;
    const unzipped = gzip.headers['content-encoding'] === 'gzip' ? gunzipSync(gzip.bytes) : gzip.bytes;
    expect(Object.values(answers).filter(({ status }) => status !== 201)).toEqual([]);
    for (const whole of [parse(String(yaml.bytes)), JSON.parse(json.bytes), JSON.parse(unzipped)])
      expect(whole.data).toEqual(data);
    expect([JSON.parse(table.bytes).kind, largeProtobuf.bytes.includes(data.large)]).toEqual(['Table', true]);
    const lists = await Promise.all(
      ['configmaps', 'secrets', 'endpoints'].map((kind) => stage.api.list(`/api/v1/namespaces/${ns}/${kind}`)),
    );
    const made = [
      await stage.api.get(role),
      ...lists.flat().filter(({ metadata }) => metadata.name !== 'kube-root-ca.crt'),
    ];
    expect(made).toHaveLength(12);
    expect(uidsOf(recorded(run))).toEqual(uidsOf(made));
    expect(recorded(run)[0]).toEqual({
      resource: `clusterroles.${RBAC}`,
      version: 'v1',
      namespace: '',
      name: role.metadata.name,
      uid: made[0].metadata.uid,
      isFor: [],
    });
    expect(fileOf(run)).not.toMatch(/hunter2|aHVudGVyMg/);
    for (const { metadata } of made) {
      expect([metadata.labels?.[OWNER], metadata.annotations?.['kube-teardown/uid']]).toEqual(
        isMarked || (metadata.name === role.metadata.name && !inputs['dry-run'])
          ? [run.id, metadata.uid]
          : [undefined, undefined],
      );
    }
    await run.end();
  },
);

test("what is no create, or lies in the job's namespaces, is neither recorded nor marked", async ({
  stage,
  expect,
}) => {
  const [run, ns] = await Promise.all([
    recordedJob(stage, {}, { create: 'e2e-*', scope: 'created' }),
    stage.namespace(),
  ]);
  const old = await stage.create(plain('ServiceAccount', ns, 'a'), plain('ConfigMap', ns, 'old'));
  const event = plain('Event', ns, 'e', {}, { involvedObject: { kind: 'ConfigMap', namespace: ns, name: 'old' } });
  const later = unique('later');

  await run.kubectl('apply --server-side -f -', input(plain('ConfigMap', ns, 'old', {}, { data: { a: 'b' } })));
  await run.kubectl('replace -f -', input(plain('ConfigMap', ns, 'old')));
  await run.kubectl(`-n ${ns} create configmap old`, { reject: false });
  await run.kubectl(`-n ${ns} create configmap dry --dry-run=server`);
  await run.kubectl(`-n ${ns} create token a`);
  await run.kubectl('auth can-i get pods');
  await run.kubectl('create -f -', input(event));
  await run.kubectl(`create namespace ${later}`);
  await run.kubectl(`-n ${later} create secret generic inside`);
  await run.job.run('helm', ['install', 'app', chart(run), '--namespace', run.ns]);

  expect(recorded(run)).toEqual([]);
  for (const one of [
    old,
    plain('ConfigMap', run.ns, 'settings'),
    plain('Secret', run.ns, 'sh.helm.release.v1.app.v1'),
  ]) {
    expect((await stage.api.get(one)).metadata.labels?.[OWNER]).toBeUndefined();
  }
  await run.end();
  expect(await stage.exists(old)).toBe(true);
});

test('the marks upset neither an update, nor kubectl apply, nor Helm, and outlast them', async ({ stage, expect }) => {
  const [run, ns] = await Promise.all([recordedJob(stage, {}, { scope: 'created' }), stage.namespace()]);
  const path = `/api/v1/namespaces/${ns}/configmaps`;
  const map = (name, value) => input(plain('ConfigMap', ns, name, {}, { data: { value } }));

  const created = JSON.parse((await run.send('POST', path, plain('ConfigMap', ns, 'updated'))).bytes);
  const updated = await run.send('PUT', `${path}/updated`, { ...created, data: { a: 'b' } });
  for (const value of ['1', '2']) {
    await run.kubectl('apply -f -', map('client', value));
    await run.kubectl('apply --server-side -f -', map('server', value));
    await run.job.run('helm', ['upgrade', '--install', 'app', chart(run), '--namespace', ns]);
  }
  const again = await run.kubectl('apply -f -', map('client', '2'));
  await run.kubectl('replace -f -', map('updated', '3'));

  const marked = await Promise.all(
    [path, `/api/v1/namespaces/${ns}/secrets`].map((one) => stage.api.list(`${one}?labelSelector=${OWNER}`)),
  );
  expect([updated.status, again.stdout]).toEqual([200, 'configmap/client unchanged']);
  expect((await stage.api.get(`${path}/settings`)).data).toEqual({ revision: '2' });
  expect(recorded(run)).toHaveLength(6);
  expect(
    marked
      .flat()
      .map(({ metadata }) => metadata.annotations['kube-teardown/uid'])
      .sort(),
  ).toEqual(uidsOf(recorded(run)));
  await run.end();
});

test('a create is recorded though its client has hung up, and half a request creates nothing', async ({
  stage,
  expect,
}) => {
  const [run, ns] = await Promise.all([recordedJob(stage, {}, { scope: 'created' }), stage.namespace()]);
  const path = `/api/v1/namespaces/${ns}/podtemplates`;
  const template = { spec: { containers: [{ name: 'a', image: 'a' }] } };
  const body = (name) => plain('PodTemplate', ns, name, {}, { template });
  const [arrived, released] = [Promise.withResolvers(), Promise.withResolvers()];
  let reviews = 0;
  const service = await startService(stage, ns, async (incoming) => {
    if (++reviews > 1) {
      arrived.resolve();
      await released.promise;
    }
    return admission(() => undefined)(incoming);
  });
  await stage.create(
    configuration('Validating', webhook(service, [ns], { resources: ['podtemplates'], operations: ['CREATE'] })),
  );
  await until('the webhook', async () => {
    await stage.api.send('POST', `${path}?dryRun=All`, body('probe'));
    return reviews > 0;
  });

  const half = run.open('POST', path, { 'content-type': 'application/yaml' }).on('error', () => {});
  half.write(`${JSON.stringify(body('half'))}\n`);
  const whole = run
    .open('POST', path)
    .on('error', () => {})
    .end(JSON.stringify(body('whole')));
  await arrived.promise;
  for (const request of [half, whole]) request.destroy();
  await run.send('GET', '/version');
  released.resolve();

  await expect.poll(() => recorded(run).map(({ name }) => name)).toEqual(['whole']);
  await expect
    .poll(async () => (await cluster.api.list(path)).map(({ metadata }) => metadata.labels?.[OWNER]))
    .toEqual([run.id]);
  await run.end();
});
