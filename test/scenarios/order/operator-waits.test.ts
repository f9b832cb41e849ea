import { claim, deployment, pod } from '../../support/objects.ts';
import { startOperator } from '../../support/operator.ts';
import { test } from '../../support/scenario.ts';

test('an operator that finalizes only once a claim is gone gets its way', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track()]);
  const data = await stage.create(claim(ns, 'data'));
  const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }];
  const operator = await startOperator(stage, {
    namespace: ns,
    kind,
    cleanUp: async () => !(await stage.exists(data)),
  });
  await stage.create(deployment(ns, 'db', { spec: { volumes } }), kind.object(ns));

  const { outcome, log } = await end();

  expect(outcome, log).toBe('deleted');
  expect(operator.finished).toEqual([`${ns}/a`]);
  expect(stage.patches(ns)).toEqual([]);
});

test('so does one that waits for a pod', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track()]);
  const client = await stage.create(pod(ns, 'client'));
  const cleanUp = async () => !(await stage.exists(client));
  const operator = await startOperator(stage, { namespace: ns, kind, cleanUp });
  await stage.create(kind.object(ns));

  const { outcome, log } = await end();

  expect(outcome, log).toBe('deleted');
  expect(operator.finished).toEqual([`${ns}/a`]);
  expect(stage.patches(ns)).toEqual([]);
});

test('a slow one keeps the workload that its object names', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ grace: '1s' })]);
  const database = await stage.create(pod(ns, 'database'));
  const cleanUp = async () =>
    (await stage.api.get(database))?.metadata.deletionTimestamp === undefined && stage.exists(database);
  const operator = await startOperator(stage, { namespace: ns, kind, takesMs: 8000, cleanUp });
  await stage.create(kind.object(ns, 'a', {}, { spec: { serverRef: { name: 'database' } } }));

  const { outcome, log } = await end();

  expect(outcome, log).toBe('deleted');
  expect(operator.finished).toEqual([`${ns}/a`]);
});
