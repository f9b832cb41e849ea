import { plain, pod, rule } from '../../support/objects.ts';
import { startOperator } from '../../support/operator.ts';
import { test } from '../../support/scenario.ts';

test('an operator that needs a Secret, a RoleBinding and a new Job there finishes while it is Active', async ({
  stage,
  expect,
}) => {
  const [kind, { ns, end }, home] = await Promise.all([stage.kind(), stage.track(), stage.namespace()]);
  const template = { spec: { ...pod(ns, 'cleanup').spec, restartPolicy: 'Never' } };
  const job = {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { namespace: ns, generateName: 'cleanup-' },
    spec: { template },
  };
  const secret = await stage.create(plain('Secret', ns, 'credentials'));
  const operator = await startOperator(stage, {
    namespace: home,
    kind,
    scope: ns,
    rules: [rule(kind.group), rule('', ['secrets']), rule('batch')],
    takesMs: 7000,
    cleanUp: async (_, api) => (await api.get(secret)) && api.create(job),
  });
  await stage.create(kind.object(ns));

  expect((await end()).outcome).toBe('deleted');
  expect(operator.finished).toEqual([`${ns}/a`]);
  expect(stage.patches(ns)).toEqual([]);
});
