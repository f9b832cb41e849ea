import { plain } from '../../support/objects.ts';
import { installOperator, startOperator } from '../../support/operator.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

test('an operator that our drain makes delete itself is not blamed on the tests', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track()]);
  const operator = await startOperator(stage, {
    namespace: ns,
    kind,
    async cleanUp({ metadata }) {
      if (metadata.name !== 'self') return false;
      for (const part of [operator.workload, plain('ServiceAccount', ns, operator.name)]) await stage.api.delete(part);
      return true;
    },
  });
  await until(
    'a ready operator',
    async () => (await stage.api.list(operator.pods))[0].status.containerStatuses?.[0].ready,
  );
  await stage.create(kind.object(ns, 'self'), kind.object(ns, 'other'));

  const { blockers, summary } = await end('success');

  expect(blockers).toContainEqual(
    expect.objectContaining({
      object: `${kind.name}/other`,
      operator: `Deployment ${ns}/${operator.name}`,
      advice: expect.stringContaining("The teardown's own deletes"),
      evidence: expect.stringMatching(/^When the teardown began: .* is ready/),
    }),
  );
  expect(summary).not.toMatch(/was deleted\.|Have the tests|own tests/);
});

test('an operator that was scaled to zero is told as that', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track()]);

  const { name } = await installOperator(stage, { namespace: ns, kind, replicas: 0 });
  await stage.create(kind.object(ns, 'a', {}, { status: { arn: 'arn:aws:s3:::bucket' } }));

  const { blockers, summary } = await end('success');

  expect(blockers).toMatchObject([
    { operator: `Deployment ${ns}/${name}`, evidence: expect.stringContaining('scaled to zero') },
  ]);
  expect(summary).not.toContain('was deleted.');
});
