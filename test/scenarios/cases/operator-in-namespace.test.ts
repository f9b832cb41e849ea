import { RBAC } from '../../support/objects.ts';
import { startOperator } from '../../support/operator.ts';
import { cluster, test } from '../../support/scenario.ts';

test('an operator in the namespace gets the 8 s that it needs', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ scope: 'namespaces' })]);
  const operator = await startOperator(stage, { namespace: ns, kind, takesMs: 8000 });
  await stage.create(kind.object(ns));

  const { outcome, leftovers } = await end();

  expect(outcome).toBe('deleted');
  expect(operator.finished).toEqual([`${ns}/a`]);
  expect(stage.patches(ns)).toEqual([]);
  expect(leftovers).toMatchObject([{ object: `clusterrolebindings.${RBAC}/${operator.name}` }]);
  expect(await stage.exists(`/apis/${RBAC}/v1/clusterrolebindings/${operator.name}`)).toBe(true);
});

test('one that is still working at the deadline keeps its namespace, Active and labelled', async ({
  stage,
  expect,
}) => {
  const [kind, { ns, id, end }] = await Promise.all([stage.kind(), stage.track({ timeout: '30s' })]);
  const operator = await startOperator(stage, { namespace: ns, kind, takesMs: 3_600_000 });
  await stage.create(kind.object(ns));

  const { exitCode, outcome, phase, reason } = await end();

  expect({ exitCode, outcome, phase }).toEqual({ exitCode: 1, outcome: 'blocked', phase: 'Active' });
  expect(reason).toContain(operator.name);
  expect((await cluster.namespace(ns)).metadata.labels['kube-teardown/owner']).toBe(id);
  expect((await stage.api.list(operator.pods)).map(({ metadata }) => metadata.deletionTimestamp)).toEqual([undefined]);
});
