import { cli } from '../../support/cli.ts';
import { plain } from '../../support/objects.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';

test('a bare domain keeps its finalizers, and a slip keeps one and is named', async ({ stage, expect }) => {
  const { ns, end } = await stage.track({ 'keep-finalizers': 'acme.test, other.test/bakcup', grace: '1s' });
  const objects = ['acme.test/cleanup', 'other.test/backup', 'other.test/hold'].map((finalizer, index) =>
    plain('ConfigMap', ns, `c${index}`, { finalizers: [finalizer] }),
  );
  await stage.create(...objects);

  const { outcome, log } = await end();

  expect([outcome, await Promise.all(objects.map(stage.exists))]).toEqual(['blocked', [true, true, false]]);
  expect(log).toContain('other.test/bakcup, which nearly fits');
});

test('a misspelt label or pattern stops a delete, and is named', async ({ stage, expect }) => {
  const labelled = await stage.namespace('other', { labels: { 'kube-teardown/protected': 'true' } });
  const named = await stage.namespace('staging');

  const results = [
    await cli(newJob(cluster), ['delete', labelled]),
    await cli(newJob(cluster), ['delete', named, '--protect', named.replace('staging', 'stagign')]),
  ];

  expect(results.map(({ stdout, stderr }) => stdout + stderr)).toEqual([
    expect.stringContaining('kube-teardown/protected'),
    expect.stringMatching(/stagign.*nearly\s+fits/s),
  ]);
  for (const name of [labelled, named]) expect((await cluster.namespace(name)).status.phase).toBe('Active');
});

test('a broken policy is a warning in the main step', async ({ ownStage: stage, expect }) => {
  await stage.create(plain('ConfigMap', 'kube-public', 'kube-teardown', {}, { data: { protekt: 'staging' } }));

  const { main, end } = await stage.track();

  expect(main.log).toMatch(/::warning.*will not be cleaned up after.*protekt/);
  expect((await end()).outcome).toBe('skipped');
});
