import { startOperator } from '../../support/operator.ts';
import { cluster, test } from '../../support/scenario.ts';

test('nothing is stripped before the delete, so nobody can put it back', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track()]);
  let putBack = 0;
  await stage.create(kind.object(ns));
  stage.onClear(
    stage.api.watch(kind.path(ns), (type, object) => {
      if (type === 'DELETED' || object.metadata.deletionTimestamp || object.metadata.finalizers) return;
      putBack++;
      stage.api.patch(object, { metadata: { finalizers: [kind.finalizer] } });
    }),
  );

  expect((await end()).outcome).toBe('repaired');
  expect(putBack).toBe(0);
  expect(
    cluster
      .writes(ns)
      .filter(({ resource }) => resource === kind.plural)
      .map(({ verb }) => verb),
  ).toEqual(['delete', 'patch']);
});

test('an object that is recreated as often as it is deleted does not hold the namespace Active', async ({
  stage,
  expect,
}) => {
  const [kind, { ns, end }, home] = await Promise.all([stage.kind(), stage.track(), stage.namespace()]);
  await startOperator(stage, { namespace: home, kind, takesMs: 300 });
  await stage.create(kind.object(ns));
  stage.onClear(
    stage.api.watch(kind.path(ns), (type) => type === 'DELETED' && stage.api.create(kind.object(ns)).catch(() => {})),
  );

  expect((await end()).outcome).toBe('deleted');
  expect(cluster.writes(ns).filter(({ resource }) => resource === kind.plural).length).toBeLessThan(6);
});
