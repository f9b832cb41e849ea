import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathOf } from '../../support/api-client.ts';
import { configuration, startService, untilRefused, webhook } from '../../support/backends.ts';
import { cli } from '../../support/cli.ts';
import { ownedBy, plain, pod } from '../../support/objects.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { schemaErrors } from '../../support/report-schemas.ts';
import { test } from '../../support/scenario.ts';
import { DEFAULT_CLASS, fieldsIn, jobBesideStanding } from '../../support/standing.ts';

const RESTORE = { changes: 'restore' };
const warningsIn = ({ notes }) => notes.filter(({ level }) => level === 'warning');
const taintsOf = async ({ read, node }) =>
  (await read(node)).spec.taints?.map(({ key }) => key).filter((key) => !key.includes('/')) ?? [];

function withoutMarks(object) {
  const theirs = (all = {}) => Object.entries(all).filter(([key]) => !key.startsWith('kube-teardown/'));
  const kept = (all) => (theirs(all).length > 0 ? Object.fromEntries(theirs(all)) : undefined);
  return { ...object, labels: kept(object.labels), annotations: kept(object.annotations) };
}

async function changeFour(run) {
  await run.kubectl(`taint node ${run.node.metadata.name} gpu=yes:NoSchedule`);
  await run.kubectl('patch configmap settings -p', { data: { level: 'debug', region: null, extra: 'x' } });
  await run.kubectl('scale deployment web --replicas=0');
  await run.kubectl(`annotate storageclass ${run.storage.metadata.name} ${DEFAULT_CLASS}-`);
}

test.for([
  [{}, 'left'],
  [RESTORE, 'restored'],
  [{ ...RESTORE, 'dry-run': 'true' }, 'would-be-restored'],
  [{ ...RESTORE, cleanup: 'on-success' }, 'left'],
  [{ ...RESTORE, 'keep-objects': 'cm/* deploy/* no/* sc/*' }, 'left'],
])('with %j, a taint, a patch, a scale and an annotation are %s', async ([inputs, outcome], { stage, expect }) => {
  const run = await jobBesideStanding(stage, inputs);
  const objects = [run.settings, run.storage];
  const before = await Promise.all(objects.map(run.read));
  await changeFour(run);
  const after = (await Promise.all(objects.map(run.read))).map(withoutMarks);

  const { report, exitCode, summary } = await run.end('failure');

  expect(fieldsIn(report)).toEqual({
    'configmaps/settings': { 'data.level': outcome, 'data.region': outcome, 'data.extra': outcome },
    'deployments.apps/web': { 'spec.replicas': outcome },
    [`nodes/${run.node.metadata.name}`]: { 'spec.taints[0]': outcome },
    [`storageclasses.storage.k8s.io/${run.storage.metadata.name}`]: {
      [`metadata.annotations["${DEFAULT_CLASS}"]`]: outcome,
    },
  });
  expect(report.changes[1].fields).toMatchObject([{ before: 2, after: 0 }]);
  expect(summary).toMatch(/data\.level.* was changed/);
  const isRestored = outcome === 'restored';
  expect(await Promise.all(objects.map(run.read))).toEqual(isRestored ? before : after);
  expect((await run.read(run.web)).spec.replicas).toBe(isRestored ? 2 : 0);
  expect(await taintsOf(run)).toEqual(isRestored ? [] : ['gpu']);
  expect({ exitCode, warnings: warningsIn(report), errors: schemaErrors(report) }).toEqual({
    exitCode: 0,
    warnings: [],
    errors: [],
  });
});

test('with changes: ignore, nothing is stored or told', async ({ stage, expect }) => {
  const run = await jobBesideStanding(stage, { changes: 'ignore' });
  await changeFour(run);

  expect(existsSync(join(dirname(run.exported), 'changes'))).toBe(false);
  expect((await run.end()).report.changes).toBeUndefined();
});

test('what a neighbour wrote stays, be it between the job’s writes or after them', async ({ stage, expect }) => {
  const run = await jobBesideStanding(stage, RESTORE);
  const taint = (key) => `taint node ${run.node.metadata.name} ${key}:NoSchedule`;
  await run.kubectl(taint('first'));
  await run.kubectl('patch configmap settings -p', { data: { level: 'debug' } });
  await stage.cluster.kubectl(taint('between').split(' '));
  await stage.api.patch(run.settings, { data: { between: 'x' } });
  await run.kubectl(taint('second'));
  await run.kubectl('patch configmap settings -p', { data: { region: 'south' } });
  await stage.cluster.kubectl(taint('after').split(' '));
  await stage.api.patch(run.settings, { data: { level: 'warn' } });

  const { report, exitCode } = await run.end();

  expect((await taintsOf(run)).sort()).toEqual(['after', 'between']);
  expect((await run.read(run.settings)).data).toEqual({ level: 'warn', region: 'north', between: 'x' });
  expect(fieldsIn(report)['configmaps/settings']).toEqual({ 'data.level': 'overwritten', 'data.region': 'restored' });
  expect(warningsIn(report)).toHaveLength(1);
  expect(exitCode).toBe(0);
});

test('a restore that is refused is a warning, and the other objects are still put back', async ({ stage, expect }) => {
  const run = await jobBesideStanding(stage, RESTORE);
  await changeFour(run);
  const entry = webhook(await startService(stage, await stage.namespace()), [run.ns], {
    group: '',
    resources: ['configmaps'],
    operations: ['UPDATE'],
  });
  await stage.create(configuration('Validating', entry));
  await untilRefused(stage, pathOf(run.settings), 'PATCH');

  const { report, exitCode } = await run.end();

  expect(report.changes.map(({ outcome }) => outcome)).toEqual(['changed', 'restored', 'restored', 'restored']);
  expect(report.changes[0].reason).toContain(entry.name);
  expect(warningsIn(report)).toHaveLength(1);
  expect(exitCode).toBe(0);
});

test('a Secret is named with its keys, credentials are masked, and the files are private', async ({
  stage,
  expect,
}) => {
  const run = await jobBesideStanding(stage, RESTORE);
  const secret = await stage.create(
    plain('Secret', run.ns, 'db', {}, { stringData: { user: 'alice-the-admin', other: 'x' } }),
  );
  await run.job.run('kubectl', ['apply', '-f', '-'], {
    input: JSON.stringify(
      plain('Secret', run.ns, 'db', { labels: { a: 'b' } }, { stringData: { user: 'bob-the-tester' } }),
    ),
  });
  await run.kubectl('set env deployment/web DB_PASSWORD=hunter2-is-long');
  await run.kubectl('patch configmap settings -p', { data: { apiToken: 'swordfish-is-long' } });
  const directory = join(dirname(run.exported), 'changes');
  await expect.poll(() => readdirSync(directory)).toHaveLength(3);
  const files = readdirSync(directory).map((name) => join(directory, name));
  const stored = files.map((path) => readFileSync(path, 'utf8')).join();
  expect(files.map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);

  const { report, summary, log } = await run.end();

  for (const value of ['alice-the-admin', 'bob-the-tester'].flatMap((one) => [one, btoa(one)]))
    expect(stored).not.toContain(value);
  expect(JSON.stringify(report) + summary + log).not.toMatch(/hunter2|swordfish|alice|bob-/);
  expect(fieldsIn(report)['secrets/db']).toEqual({ 'data.user': 'secret', 'metadata.labels.a': 'restored' });
  expect(report.changes.find(({ object }) => object === 'secrets/db').outcome).toBe('changed');
  expect(atob((await run.read(secret)).data.user)).toBe('bob-the-tester');
  expect((await run.read(run.web)).spec.template.spec.containers[0].env).toBeUndefined();
  expect(existsSync(directory)).toBe(false);
});

test('what the job deleted is named and not made again, and an owner is never put back', async ({ stage, expect }) => {
  const run = await jobBesideStanding(stage, RESTORE);
  const child = await stage.create(plain('ConfigMap', run.ns, 'child', ownedBy(await stage.api.get(run.settings))));
  await run.kubectl('patch configmap child --type=merge -p', { metadata: { ownerReferences: null } });
  await run.kubectl('delete configmap settings');

  const { report } = await run.end();

  expect(report.changes).toMatchObject([
    { object: 'configmaps/settings', outcome: 'deleted' },
    { object: 'configmaps/child', fields: [{ outcome: 'left' }] },
  ]);
  expect(await stage.exists(run.settings)).toBe(false);
  expect((await run.read(child)).ownerReferences).toBeUndefined();
});

test('a finish restores, and the post step does not do so again', async ({ stage, expect }) => {
  const run = await jobBesideStanding(stage);
  await run.kubectl('patch configmap settings -p', { data: { level: 'debug' } });

  const { report } = await cli(run.job, ['finish', '--changes', 'restore', '-o', 'json']);
  await stage.api.patch(run.settings, { data: { level: 'debug' } });

  expect(fieldsIn(report)).toEqual({ 'configmaps/settings': { 'data.level': 'restored' } });
  expect((await run.end()).report.changes).toBeUndefined();
  expect((await run.read(run.settings)).data.level).toBe('debug');
});

test('a namespace that stays blocked leaves time for the restore', async ({ stage, expect }) => {
  const [kind, run] = await Promise.all([
    stage.kind(),
    jobBesideStanding(stage, { ...RESTORE, create: 'e2e-*', 'keep-finalizers': '*', timeout: '40s' }),
  ]);
  await stage.create(kind.object(run.names[0]));
  await run.kubectl('patch configmap settings -p', { data: { level: 'debug' } });

  expect((await run.end()).outcome).toBe('blocked');
  expect((await run.read(run.settings)).data.level).toBe('info');
});

test('what the server derives from a write is put back with it', async ({ stage, expect }) => {
  const run = await jobBesideStanding(stage, RESTORE);
  const spec = { type: 'NodePort', ports: [{ port: 80 }] };
  const service = await stage.create(plain('Service', run.ns, 'web', {}, { spec }));
  const specs = async () => [(await run.read(service)).spec, (await run.read(run.web)).spec];
  const before = await specs();
  await run.kubectl('patch service web -p', { spec: { type: 'ClusterIP' } });
  await run.kubectl('set serviceaccount deployment/web tester');

  const { report } = await run.end();

  expect(await specs()).toEqual(before);
  expect(report.changes.map(({ outcome }) => outcome)).toEqual(['restored', 'restored']);
});

test('an evicted pod is named as deleted', async ({ stage, expect }) => {
  const ns = await stage.namespace('shared');
  await stage.create(pod(ns, 'evicted'), pod(ns, 'spared'));
  const run = await recordedJob(stage);
  const evict = (name, query = '') =>
    run.send('POST', `/api/v1/namespaces/${ns}/pods/${name}/eviction${query}`, {
      apiVersion: 'policy/v1',
      kind: 'Eviction',
      metadata: { name },
    });
  await Promise.all([evict('evicted'), evict('spared', '?dryRun=All')]);

  expect((await run.end()).report.changes).toMatchObject([{ object: 'pods/evicted', outcome: 'deleted' }]);
});
