import { rule } from '../../support/objects.ts';
import { installOperator } from '../../support/operator.ts';
import { stripped, test } from '../../support/scenario.ts';

test('with its manager gone, a Longhorn without volumes goes, and replicas and backups stay', async ({
  stage,
  expect,
}) => {
  const group = 'longhorn.io';
  const [{ names, end }, ...kinds] = await Promise.all([
    stage.track({ create: 'empty-* used-*', grace: '1s', timeout: '2m' }),
    ...['Node', 'EngineImage', 'InstanceManager', 'BackupTarget', 'Replica', 'Backup'].map((kind) =>
      stage.kind({ kind, group }),
    ),
  ]);
  const [empty, used] = names;
  const objectsIn = (ns, some) =>
    some.map((kind) =>
      kind.object(ns, 'a', { finalizers: [group] }, { spec: { nodeID: 'worker' }, status: { ownerID: 'worker' } }),
    );
  const data = objectsIn(used, kinds.slice(4));
  await stage.create(...objectsIn(empty, kinds.slice(0, 4)), ...data);

  const { of } = await end();

  expect(names.map((name) => of(name).outcome)).toEqual(['repaired', 'blocked']);
  expect(await stage.isGone(empty)).toBe(true);
  expect(of(used).blockers.map(({ verdict }) => verdict)).toEqual(['guarded', 'guarded']);
  for (const object of data) expect(await stage.finalizersOf(object)).toEqual([group]);
});

test('with its operator scaled to zero, a Postgres is guarded only if it has dropOnDelete', async ({
  stage,
  expect,
}) => {
  const [group, finalizer] = ['db.movetokube.com', 'finalizer.db.movetokube.com'];
  const [kind, { ns, end }] = await Promise.all([
    stage.kind({ kind: 'Postgres', group }),
    stage.track({ grace: '1s', timeout: '20s' }),
  ]);
  await installOperator(stage, { namespace: ns, rules: [rule(group)], replicas: 0 });
  const database = (name, spec) =>
    kind.object(ns, name, { finalizers: [finalizer] }, { spec: { database: name, ...spec } });
  const dropped = database('dropped', { dropOnDelete: true });
  await stage.create(dropped, database('kept'));

  const { outcome, actions, blockers } = await end();

  expect([outcome, stripped(actions)]).toEqual(['blocked', [`${kind.name}/kept ${finalizer}`]]);
  expect(actions.find(({ receipt }) => receipt).detail).toContain('spec.dropOnDelete is not set');
  expect(blockers.filter(({ cleared }) => !cleared)).toMatchObject([
    { verdict: 'guarded', evidence: expect.stringContaining('dropOnDelete') },
  ]);
  expect(await stage.finalizersOf(dropped)).toEqual([finalizer]);
});
