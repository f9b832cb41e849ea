import { join } from 'node:path';
import { CLI, cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { plain, pod } from '../../support/objects.ts';
import { newJob, ROOT } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

const CLOUD = { finalizers: ['finalizers.services.k8s.aws/Bucket'] };

async function onScreen(command) {
  const line = `stty rows 50 cols 80; '${process.execPath}' '${CLI}' ${command}`;
  const args = process.platform === 'darwin' ? ['-q', '/dev/null', 'sh', '-c', line] : ['-qec', line, '/dev/null'];
  const { stdout } = await newJob(cluster, { TERM: 'dumb' }).run('script', args, { reject: false });
  return stdout.split(/\r?\n/);
}

test('28 namespaces get a line each, their causes once and their totals last, and one gets its detail', async ({
  stage,
  expect,
}) => {
  const prefix = unique('e2e');
  const [orphan, cloud] = await Promise.all([stage.kind(), stage.kind()]);
  const names = await Promise.all(Array.from({ length: 28 }, () => stage.namespace(prefix)));
  const held = [
    ...names.slice(0, 8).map((ns) => orphan.object(ns, 'a', {}, { spec: { size: 'XXL' } })),
    ...names.slice(8, 12).map((ns) => cloud.object(ns, 'a', CLOUD, { spec: { size: 'XXL' } })),
  ];
  await stage.create(...held, pod(names[20], 'postgres-0'));
  await stage.api.patch(`/api/v1/namespaces/${names[21]}`, {
    metadata: { labels: { 'kube-teardown/protect': 'true' } },
  });
  for (const object of held.slice(6, 10)) await stage.api.delete(`/api/v1/namespaces/${object.metadata.namespace}`);
  for (const object of held.slice(6, 10))
    await until('its deletion', async () => (await stage.api.get(object)).metadata.deletionTimestamp);

  const dry = await onScreen(`delete --match '${prefix}-*' --dry-run`);
  const explained = await onScreen(`explain ${names.join(' ')}`);
  const listed = await onScreen(`list --all --match '${prefix}-*'`);
  const single = await onScreen(`delete ${names[0]} --dry-run`);

  for (const lines of [dry, explained, listed]) {
    const table = lines.slice(1, 29);
    expect(
      names.filter((name) => !table.some((line) => line.includes(name))),
      lines.join('\n'),
    ).toEqual([]);
    expect(table.filter((line) => line.length > 80)).toEqual([]);
    expect(lines.slice(-8).join(' ')).toMatch(/would be deleted.*dry run|28 namespaces, of which/);
  }
  expect(dry.length, dry.join('\n')).toBeLessThan(50);
  expect(dry.filter((line) => line.startsWith('What would hold up'))).toHaveLength(1);
  expect(single.join('\n')).toMatch(/Evidence[\s\S]*The plan for/);
  expect([dry, explained, single].join()).not.toContain('XXL');
});

test('after Ctrl-C, delete gives the command that goes on, without its token', async ({ stage, expect }) => {
  const [kind, ns] = await Promise.all([stage.kind(), stage.namespace()]);
  const object = await stage.create(kind.object(ns));
  const flags = ['--grace', '10m', '--timeout=20m', '--protect', 'prod-*'];
  const running = cli(newJob(cluster), [
    '--kubeconfig',
    cluster.kubeconfig,
    'delete',
    ns,
    '--token',
    'hush-hush',
    ...flags,
    '--keep-finalizers',
    kind.finalizer,
  ]);
  await until('the teardown', async () => (await stage.api.get(object)).metadata.deletionTimestamp);

  running.process.kill('SIGINT');
  const { stdout, stderr } = await running;

  expect(stderr).toContain(
    `kube-teardown delete --kubeconfig ${cluster.kubeconfig} ${ns} --grace 10m --timeout=20m --protect 'prod-*' --keep-finalizers ${kind.finalizer}`,
  );
  expect(stdout).toContain('stopped by SIGINT');
  expect(stdout + stderr).not.toMatch(/hush-hush|this job|a finish|sweep/i);
});

test("a team's account is told to bind its role, or to ask an admin once that is too late", async ({
  ownStage: stage,
  expect,
}) => {
  const plane = stage.cluster;
  await plane.kubectl(['apply', '--server-side', '-f', join(ROOT, 'rbac/team.yaml')]);
  const token = await plane.serviceAccountToken('kube-teardown', 'kube-teardown-team-a');
  const team = newJob(plane, { KUBECONFIG: plane.kubeconfigFor({ user: { token } }) });
  const [active, stuck] = await Promise.all([stage.namespace('team-a'), stage.namespace('team-a')]);
  await stage.create(plain('ConfigMap', stuck, 'c', { finalizers: ['orphan.test/hold'] }));
  await stage.api.delete(`/api/v1/namespaces/${stuck}`);

  const [early, late] = await Promise.all([cli(team, ['explain', active]), cli(team, ['explain', stuck])]);
  await team.shell(/kubectl .*create rolebinding.*/.exec(early.stdout)[0]);

  expect(late.stdout).toContain('Ask an admin');
  expect(late.stdout).not.toContain('create rolebinding');
  expect(early.stdout + late.stdout).not.toMatch(/full\.yaml|this job|mode: finish/i);
  await until('its rights', async () => (await cli(team, ['explain', active])).stdout.includes('1 would be deleted'));
});
