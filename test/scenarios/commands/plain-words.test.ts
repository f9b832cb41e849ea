import { cli } from '../../support/cli.ts';
import { rule } from '../../support/objects.ts';
import { installOperator, startOperator } from '../../support/operator.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

test('explain tells of eight stuck namespaces and three causes in 60 lines, with commands for all', async ({
  stage,
  expect,
}) => {
  const [first, second, orphan, cloud] = await Promise.all([1, 2, 3, 4].map(() => stage.kind()));
  const rules = [rule(first.group), rule(second.group)];
  await installOperator(stage, { namespace: await stage.namespace(), kind: first, rules, replicas: 0 });
  const names = await Promise.all(Array.from({ length: 8 }, () => stage.namespace('old')));
  const objects = [
    ...names.slice(0, 4).flatMap((ns) => [first.object(ns), second.object(ns)]),
    ...names.slice(4, 6).map((ns) => orphan.object(ns)),
    ...names.slice(6).map((ns) => cloud.object(ns, 'a', { finalizers: ['finalizers.services.k8s.aws/Bucket'] })),
  ];
  await stage.create(...objects);
  for (const ns of names) await stage.api.delete(`/api/v1/namespaces/${ns}`);
  for (const object of objects)
    await until('its deletion', async () => (await stage.api.get(object)).metadata.deletionTimestamp);
  const job = newJob(cluster);

  const { stdout, stderr } = await cli(job, ['explain', ...names]);

  expect(stdout.split('\n').length, stdout).toBeLessThanOrEqual(60);
  expect(stderr).toBe('');
  expect(stdout.match(/^What blocks /gm), stdout).toHaveLength(3);
  expect(stdout.match(/^stuck; delete can fix it /gm)).toHaveLength(6);
  expect(stdout).not.toMatch(/the tests|test process|Unclear/);
  const [plainly, atACost] = stdout.split('Before you end it').map((part) =>
    part
      .match(/(?<=kube-teardown delete ).*/g)
      .flatMap((line) => line.split(' '))
      .sort(),
  );
  expect(plainly).toEqual(names.slice(0, 6).sort());
  expect(atACost).toEqual([expect.stringMatching(/^--strip-finalizers=/), ...names.slice(6).sort()]);
});

test('a dry run does not say of a running operator that it has not finished', async ({ stage, expect }) => {
  const [kind, ns] = await Promise.all([stage.kind(), stage.namespace()]);
  await startOperator(stage, { namespace: ns, kind });
  await stage.create(kind.object(ns));

  const { stdout } = await cli(newJob(cluster), ['delete', ns, '--dry-run']);

  expect(stdout).toContain('An operator would clean up first');
  expect(stdout).not.toMatch(/has not finished|strip-finalizers/);
});

test('a suggested delete keeps the finalizers that the first was told to keep', async ({ stage, expect }) => {
  const [kind, ns] = await Promise.all([stage.kind(), stage.namespace()]);
  await stage.create(kind.object(ns));
  const job = newJob(stage.cluster);

  const { of } = await cli(job, ['delete', ns, '--keep-finalizers', kind.finalizer, '--grace', '1s', '-o', 'json']);

  expect(of(ns).fix.split('\n')).toEqual([
    expect.stringMatching(`^kubectl -n ${ns} patch `),
    `kube-teardown delete ${ns} --keep-finalizers=${kind.finalizer}`,
  ]);
  expect(of(ns).costs).toEqual([expect.stringContaining('keep-finalizers protects it')]);
});

test('explain does not offer delete for a stuck namespace that is protected', async ({ stage, expect }) => {
  const [kind, ns] = await Promise.all([stage.kind(), stage.namespace()]);
  await stage.create(kind.object(ns));
  await stage.cluster.kubectl(['label', 'namespace', ns, 'kube-teardown/protect=true']);
  await stage.cluster.kubectl(['delete', 'namespace', ns, '--wait=false']);

  const { of } = await cli(newJob(stage.cluster), ['explain', ns, '-o', 'json']);

  expect(of(ns)).toMatchObject({
    outcome: 'blocked',
    prediction: 'blocked',
    reason: expect.stringContaining('protected'),
  });
});
