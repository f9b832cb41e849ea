import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

test('objects of a CRD that is being deleted are cleared in our namespace alone', async ({ stage, expect }) => {
  const [kind, { ns, end }, other] = await Promise.all([stage.kind(), stage.track(), stage.namespace()]);
  await stage.create(kind.object(ns), kind.object(other));
  await stage.api.delete(kind.crd);
  await until(
    'its objects to be deleted',
    async () => (await stage.api.get(kind.object(ns))).metadata.deletionTimestamp,
  );

  const { outcome, blockers } = await end();

  expect(outcome).toBe('repaired');
  expect(blockers.map(({ cause }) => cause)).toEqual(['finalizer', 'crd-deleting']);
  expect(await stage.finalizersOf(kind.object(other))).toEqual([kind.finalizer]);
});
