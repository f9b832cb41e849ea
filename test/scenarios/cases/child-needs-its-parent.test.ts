import { ownedBy, plain } from '../../support/objects.ts';
import { startOperator } from '../../support/operator.ts';
import { stripped, test } from '../../support/scenario.ts';

test.for([true, false])(
  'a parent stays until its child is finalized (blockOwnerDeletion: %s)',
  async (blockOwnerDeletion, { stage, expect }) => {
    const [parents, children, { ns, end }] = await Promise.all([stage.kind(), stage.kind(), stage.track()]);
    const parent = await stage.create(parents.object(ns, 'parent'));
    await stage.create(children.object(ns, 'child', ownedBy(parent, { blockOwnerDeletion })));
    const operators = await Promise.all([
      startOperator(stage, { namespace: ns, kind: parents }),
      startOperator(stage, { namespace: ns, kind: children, takesMs: 4000, cleanUp: () => stage.exists(parent) }),
    ]);

    const { outcome, actions } = await end();

    expect(outcome).toBe('deleted');
    expect(stripped(actions)).toEqual([]);
    expect(operators.map(({ finished }) => finished)).toEqual([[`${ns}/parent`], [`${ns}/child`]]);
  },
);

test('a parent stays for a child whose kind the garbage collector has yet to learn of', async ({ stage, expect }) => {
  const { ns, end } = await stage.track();
  const [parent, children] = await Promise.all([stage.create(plain('ConfigMap', ns, 'parent')), stage.kind()]);
  await stage.create(children.object(ns, 'child', ownedBy(parent)));
  const cleanUp = () => stage.exists(parent);
  const { finished } = await startOperator(stage, { namespace: ns, kind: children, takesMs: 2000, cleanUp });

  expect([(await end()).outcome, finished]).toEqual(['deleted', [`${ns}/child`]]);
});

test('an object that owns the operator goes after the objects that the operator serves', async ({ stage, expect }) => {
  const [installs, kind, { ns, end }, home] = await Promise.all([
    stage.kind(),
    stage.kind(),
    stage.track(),
    stage.namespace(),
  ]);
  const install = await stage.create(installs.object(ns));
  const operator = await startOperator(stage, {
    namespace: ns,
    kind,
    takesMs: 4000,
    cleanUp: async () => !(await stage.api.get(install)).metadata.deletionTimestamp,
  });
  await stage.api.patch(operator.workload, { metadata: ownedBy(install) });
  const installer = await startOperator(stage, { namespace: home, kind: installs });
  await stage.create(kind.object(ns));

  expect((await end()).outcome).toBe('deleted');
  expect([operator.finished, installer.finished]).toEqual([[`${ns}/a`], [`${ns}/a`]]);
});
