import { join } from 'node:path';
import { cli } from '../../support/cli.ts';
import { startFaultProxy } from '../../support/fault-proxy.ts';
import { account, claim, grant, plain, rule } from '../../support/objects.ts';
import { clusterRole, createInJob, entryFor } from '../../support/outside.ts';
import { newJob, ROOT } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { startSuite } from '../../support/suite.ts';

const LABEL = { labels: { 'kube-teardown/protect': 'Yes' } };
const HELD = { finalizers: ['orphan.test/hold'] };
const isActive = async (on, name) => (await on.namespace(name))?.status.phase === 'Active';

test("the cluster's policy stops every delete while it is malformed, and then adds its protections", async ({
  ownStage: stage,
  expect,
}) => {
  const plane = stage.cluster;
  const { job, names, end } = await stage.track({ create: 'e2e-* prod-*', wait: 'false' });
  const [usual, prod] = names;
  const policy = plain('ConfigMap', 'kube-public', 'kube-teardown', {}, { data: { protects: 'prod-*' } });
  await stage.create(policy);
  const run = (...args) => cli(job, [...args, '-o', 'json']);

  const [listed, ...stopped] = await Promise.all([run('list'), run('finish'), run('delete', usual), run('sweep')]);

  expect([listed.exitCode, listed.report.error]).toEqual([1, expect.stringContaining('"protects"')]);
  for (const { exitCode, report } of stopped) {
    expect(exitCode).toBe(1);
    expect(report.notes).toContainEqual({ level: 'error', message: listed.report.error });
  }
  expect([await isActive(plane, usual), await isActive(plane, prod)]).toEqual([true, true]);

  const data = { protects: null, protect: 'prod-*', 'keep-finalizers': 'orphan.test/*' };
  await stage.api.patch(policy, { data });
  const stuck = await stage.namespace();
  await stage.create(plain('ConfigMap', stuck, 'c', HELD));
  const [post, explained] = await Promise.all([end(), run('explain', stuck)]);

  expect([post.exitCode, post.of(prod).outcome], post.log).toEqual([0, 'skipped']);
  expect([await isActive(plane, usual), await isActive(plane, prod)]).toEqual([false, true]);
  expect(explained.of(stuck).prediction).toBe('blocked');
  expect(JSON.stringify((await plane.namespace(prod)).metadata.annotations)).not.toMatch(/prod-\*|orphan/);
});

test("create refuses a name that the cluster's policy protects, and no delete is offered for what it keeps", async ({
  ownStage: stage,
  expect,
}) => {
  const data = { protect: 'prod-*', 'keep-objects': 'clusterrole/shared' };
  await stage.create(plain('ConfigMap', 'kube-public', 'kube-teardown', {}, { data }));

  const refused = await newJob(stage.cluster).uses({ create: 'first prod-*' }).main();

  expect([refused.exitCode, refused.log]).toEqual([1, expect.stringContaining('by the pattern prod-*')]);
  const { items } = await stage.api.get('/api/v1/namespaces');
  expect(items.filter(({ metadata }) => /^(first|prod-)/.test(metadata.name))).toEqual([]);

  const run = await stage.track({ scope: 'created', wait: 'false', 'keep-objects': 'clusterrole/own' });
  await createInJob(stage, run, clusterRole('shared'), clusterRole('own'));
  const { report, log } = await run.end();

  const told = (name) => entryFor(report, clusterRole(name));
  expect(told('shared'), log).toMatchObject({
    outcome: 'kept',
    reason: expect.stringContaining("cluster's policy"),
    fix: expect.stringContaining(' get '),
  });
  expect(told('own')).toMatchObject({ outcome: 'kept', fix: expect.stringContaining(' delete ') });
});

test("the cluster's policy binds a repair during the job, and a create that clears its name", async ({
  ownStage: stage,
  expect,
}) => {
  const data = { 'keep-finalizers': 'orphan.test/*' };
  await stage.create(plain('ConfigMap', 'kube-public', 'kube-teardown', {}, { data }));
  const suite = await startSuite(stage, { repair: 'during-job', grace: '0s', timeout: '30s' });
  const [kept, freed] = [await suite.create(), await suite.create()];
  const held = await stage.create(plain('ConfigMap', kept, 'c', HELD));
  await stage.create(plain('ConfigMap', freed, 'c', { finalizers: ['other.test/hold'] }));

  for (const ns of [kept, freed]) await suite.delete(ns);
  await suite.untilGone(freed);
  expect(await stage.finalizersOf(held)).toEqual(HELD.finalizers);
  const next = await newJob(stage.cluster).uses({ create: kept, grace: '0s', timeout: '10s' }).main();

  expect(next.exitCode).toBe(1);
  expect(await stage.finalizersOf(held), next.log).toEqual(HELD.finalizers);
  await stage.api.patch(held, { metadata: { finalizers: null } });
  await suite.end();
});

test('the label keeps a namespace, also from inside it, and nothing in one is stripped', async ({ stage, expect }) => {
  const { names, end } = await stage.track({ create: 'own-* holds-* going-* claims-*', grace: '0s' });
  const [labelled, holding, terminating, claiming] = names;
  const spec = {
    accessModes: ['ReadWriteOnce'],
    capacity: { storage: '1Gi' },
    csi: { driver: 'none.test', volumeHandle: claiming },
    claimRef: { namespace: claiming, name: 'data' },
    persistentVolumeReclaimPolicy: 'Delete',
  };
  await stage.create(plain('PersistentVolume', undefined, claiming, LABEL, { spec }), claim(claiming, 'data'));
  await stage.api.patch(`/api/v1/namespaces/${labelled}`, { metadata: LABEL });
  const objects = [
    await stage.create(plain('Secret', holding, 'key', LABEL), plain('ConfigMap', holding, 'c', HELD)),
    await stage.create(plain('ConfigMap', terminating, 'c', { ...LABEL, ...HELD })),
  ];
  await stage.api.delete(`/api/v1/namespaces/${terminating}`);
  for (const name of names) stage.onClear(() => stage.api.delete(`/api/v1/namespaces/${name}`));

  const { of, exitCode, log } = await end();

  expect([exitCode, ...names.map((name) => of(name).outcome)], log).toEqual([0, ...names.map(() => 'skipped')]);
  expect(of(holding).reason).toContain('secrets/key');
  expect(names.flatMap((name) => cluster.writes(name)).filter(({ verb }) => verb === 'delete')).toEqual([]);
  for (const object of objects) expect(await stage.finalizersOf(object)).toEqual(HELD.finalizers);
});

test.for(['namespace', 'object'])(
  'a label that is set just before the delete of its %s holds',
  async (what, { stage, expect }) => {
    const [proxy, ns] = await Promise.all([startFaultProxy(stage), stage.namespace()]);
    const path = `/api/v1/namespaces/${ns}${what === 'object' ? '/configmaps/c' : ''}`;
    if (what === 'object') await stage.create(plain('ConfigMap', ns, 'c', HELD));
    proxy.pick = async ({ method, url }) => {
      if (method === 'DELETE' && url === path) await stage.api.patch(path, { metadata: LABEL });
    };

    const { of } = await cli(newJob(cluster, proxy.env), ['delete', ns, '-o', 'json']);

    expect(proxy.requests).toContain(`DELETE ${path}`);
    expect([of(ns).outcome, await isActive(cluster, ns)]).toEqual(['skipped', true]);
    expect((await stage.api.get(path)).metadata.deletionTimestamp).toBeUndefined();
  },
);

test('an account that may not read the policy says so, and the shipped manifest lets it', async ({
  ownStage: stage,
  expect,
}) => {
  const home = await stage.namespace();
  await stage.create(
    plain('ServiceAccount', home, 'ci'),
    ...grant('ci', account(home, 'ci'), [rule('', ['namespaces'])]),
  );
  const env = {
    KUBECONFIG: stage.cluster.kubeconfigFor({ user: { token: await stage.cluster.serviceAccountToken(home, 'ci') } }),
  };
  const [before, after] = await Promise.all([stage.track({}, env), stage.track({ create: 'prod-*' }, env)]);

  const { report } = await before.end();
  await stage.cluster.kubectl(['apply', '-f', join(ROOT, 'rbac/policy.yaml')]);
  await stage.api.patch(plain('ConfigMap', 'kube-public', 'kube-teardown'), { data: { protect: 'prod-*' } });

  expect(report.notes).toContainEqual({
    level: 'notice',
    message: expect.stringContaining("may not read the cluster's policy"),
  });
  expect((await after.end()).outcome).toBe('skipped');
});
