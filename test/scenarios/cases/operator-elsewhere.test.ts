import { setTimeout as sleep } from 'node:timers/promises';
import { unique } from '../../support/cluster.ts';
import { grant, rule } from '../../support/objects.ts';
import { startOperator } from '../../support/operator.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

test.for(['named rights', 'only a Lease'])(
  'a slow operator elsewhere, with %s to show for it, finishes',
  async (sign, { stage, expect }) => {
    const [kind, { ns, end }, home] = await Promise.all([stage.kind(), stage.track(), stage.namespace()]);
    const options = sign === 'named rights' ? {} : { rules: 'cluster-admin', lease: `1a2b3c4d.${kind.group}` };
    const operator = await startOperator(stage, { namespace: home, kind, takesMs: 9000, ...options });
    await stage.create(kind.object(ns));

    expect((await end()).outcome).toBe('deleted');
    expect(operator.finished).toEqual([`${ns}/a`]);
    expect(stage.patches(ns)).toEqual([]);
  },
);

test('one that shows only in its writes to the object finishes too', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ grace: '5s' })]);
  const object = await stage.create(kind.object(ns));
  const ending = end();
  await until('the delete', async () => (await stage.api.get(object)).metadata.deletionTimestamp);
  for (let step = 0; step < 12; step++) {
    await stage.api.patch(object, { status: { step } });
    await sleep(1000);
  }
  await stage.api.patch(object, { metadata: { finalizers: null } });

  expect((await ending).outcome).toBe('deleted');
  expect(stage.patches(ns)).toEqual([]);
});

test('one that is a User outside the cluster is unknown, and is not stripped', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ timeout: '30s', grace: '1s' })]);
  const object = await stage.create(
    ...grant(unique('laptop'), { kind: 'User', name: 'remote-operator' }, [rule(kind.group)]),
    kind.object(ns),
  );

  const { outcome, blockers } = await end();

  expect(outcome).toBe('blocked');
  expect(blockers).toMatchObject([{ verdict: 'unknown', evidence: expect.stringContaining('User remote-operator') }]);
  expect(await stage.finalizersOf(object)).toEqual([kind.finalizer]);
});
