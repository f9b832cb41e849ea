import { apiClient } from '../../support/api-client.ts';
import { unique } from '../../support/cluster.ts';
import { grant, plain, pod } from '../../support/objects.ts';
import { installOperator } from '../../support/operator.ts';
import { clearLater, clusterRole, entryFor, helmInstall, present, referenceOf } from '../../support/outside.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

const hook = (name, event) =>
  plain(
    'ConfigMap',
    undefined,
    name,
    { annotations: { 'helm.sh/hook': event } },
    { data: { value: 'not-for-the-report' } },
  );

test('a namespace that sticks names the pre-delete hooks of its release, with a line that runs them', async ({
  stage,
  expect,
}) => {
  const templates = [hook('unlock', 'pre-delete'), hook('seed', 'post-install')];
  const [kind, stuck, healthy] = await Promise.all([stage.kind(), stage.track({ grace: '1s' }), stage.track()]);
  await Promise.all([stuck, healthy].map((run) => helmInstall(run, run.ns, 'app', { templates })));
  await stage.create(kind.object(stuck.ns));

  const [{ hints, summary, log }, quiet] = await Promise.all([stuck.end('success'), healthy.end('success')]);

  expect(hints).toMatchObject([{ message: expect.stringContaining('app has pre-delete hooks: ConfigMap unlock.') }]);
  expect(summary).toContain(hints[0].fix);
  expect(summary + log).not.toContain('not-for-the-report');
  expect(quiet.hints).toBeUndefined();

  const next = await stage.track({ 'before-delete': JSON.parse(hints[0].fix.replace('before-delete: ', '')) });
  await helmInstall(next, next.ns, 'app', { templates });
  expect((await next.end('success')).log).toContain('release "app" uninstalled');
});

test('a green report names the pod that it waited for, and pod-grace', async ({ stage, expect }) => {
  const { ns, end } = await stage.track();
  const annotations = { 'stand-in/behaviour': 'ignore-sigterm' };
  await stage.create(pod(ns, 'quick'));
  const slow = await stage.create(pod(ns, 'slow', { annotations }, { terminationGracePeriodSeconds: 12 }));
  await until('the pod', async () => (await stage.api.get(slow)).status.phase === 'Running');

  const { outcome, exitCode, summary, log } = await end('success');

  expect([outcome, exitCode]).toEqual(['deleted', 0]);
  for (const text of [summary, log]) expect(text).toMatch(/for the pod slow to stop[\s\S]*pod-grace: 2s/);
});

test("what the job's operator made elsewhere is listed and stays, and a neighbour's is not listed", async ({
  stage,
  expect,
}) => {
  const [own, twin, theirs] = ['own', 'twin', 'theirs'].map((word) => `${unique(word).replace('-', '')}x`);
  const [manager, terraform] = ['manager', 'terraform'].map((program) =>
    apiClient(stage.cluster, stage.cluster.tokens.tester, program),
  );
  for (const client of [manager, terraform]) stage.onClear(client.close);
  const older = clusterRole(`${own}-older`);
  await manager.create(older);
  const [kind, { ns, job, end }, neighbour] = await Promise.all([stage.kind(), stage.track(), stage.namespace()]);
  for (const [namespace, project, name] of [
    [ns, own, 'controller'],
    [ns, twin, 'controller'],
    [neighbour, twin, 'manager'],
    [neighbour, theirs, 'manager'],
  ])
    await installOperator(stage, { namespace, kind, name: `${project}-${name}` });
  const group = { kind: 'Group', name: 'tenants' };
  const listed = [
    clusterRole(`${own}-deleter`),
    ...grant(`${own}-provisioner`, group, []),
    clusterRole(`${twin}-${ns}`),
  ];
  const unlisted = [clusterRole(`${twin}-deleter`), clusterRole(`${theirs}-deleter`)];
  const byTerraform = await terraform.create(clusterRole(`${own}-admin`));
  clearLater(stage, [older, byTerraform, ...listed, ...unlisted]);
  for (const object of [...listed, ...unlisted]) await manager.create(object);

  const { report, summary, exitCode } = await end('success');

  const others = [older, byTerraform, ...unlisted];
  expect(exitCode).toBe(0);
  expect(others.filter((object) => entryFor(report, object))).toEqual([]);
  expect(await present(stage, listed)).toEqual(listed.map(referenceOf));
  expect(summary).toMatch(new RegExp(`kubectl delete .*${own}-deleter`));
  await job.run('sh', ['-ec', listed.map((object) => entryFor(report, object).fix).join('\n')]);
  expect(await present(stage, [...listed, ...others])).toEqual(others.map(referenceOf));
});
