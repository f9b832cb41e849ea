import { FRESH_USAGE_MS } from '../../../src/engine/timing.ts';
import { deployment, ownedBy, plain, pod } from '../../support/objects.ts';
import { startOperator } from '../../support/operator.ts';
import { createInJob, present, referenceOf } from '../../support/outside.ts';
import { stripped, test } from '../../support/scenario.ts';
import { untilRunning, withOwner } from '../../support/workloads.ts';

test('a cluster keeps the monitors that it owns until its pools, which need them, have gone', async ({
  stage,
  expect,
}) => {
  const [clusters, pools, { ns, end }] = await Promise.all([stage.kind(), stage.kind(), stage.track()]);
  const ceph = await stage.create(clusters.object(ns));
  const hasMonitor = await untilRunning(stage, await stage.create(withOwner(deployment(ns, 'mon'), ceph)));
  const keys = await stage.create(
    plain('Secret', ns, 'keys', { finalizers: [`${clusters.group}/protection`], ...ownedBy(ceph) }),
  );
  const pool = await stage.create(pools.object(ns));
  async function cleanUp() {
    if ((await stage.exists(pool)) || (await stage.api.get(keys)).metadata.deletionTimestamp) return false;
    return stage.api.patch(keys, { metadata: { finalizers: null } });
  }
  const operators = await Promise.all([
    startOperator(stage, { namespace: ns, kind: clusters, cleanUp }),
    // Longer than twice `grace`, after which pods that nothing owns would be stopped.
    startOperator(stage, { namespace: ns, kind: pools, takesMs: 8000, cleanUp: hasMonitor }),
  ]);

  const { outcome, actions, log } = await end();

  expect([outcome, stripped(actions)], log).toEqual(['deleted', []]);
  expect(operators.map(({ finished }) => finished.length)).toEqual([1, 1]);
});

test('an application keeps its database, which has a finalizer too, until its own cleanup is done', async ({
  stage,
  expect,
}) => {
  const [apps, databases, { ns, end }] = await Promise.all([stage.kind(), stage.kind(), stage.track()]);
  const app = await stage.create(apps.object(ns));
  const database = await stage.create(databases.object(ns, 'a', ownedBy(app)));
  const isUp = await untilRunning(stage, await stage.create(withOwner(deployment(ns, 'db'), database)));
  const operators = await Promise.all([
    startOperator(stage, { namespace: ns, kind: apps, takesMs: 7000, cleanUp: isUp }),
    startOperator(stage, { namespace: ns, kind: databases, cleanUp: isUp }),
  ]);

  const { outcome, actions, log } = await end();

  expect([outcome, stripped(actions)], log).toEqual(['deleted', []]);
  expect(operators.map(({ finished }) => finished.length)).toEqual([1, 1]);
});

/** A job that has made an object in a standing namespace, and what that owns, as an operator on the runner does. */
async function ownerOutside(stage, partIn) {
  const [kind, standing, run] = await Promise.all([stage.kind(), stage.namespace(), stage.track({ scope: 'created' })]);
  await createInJob(stage, run, kind.object(standing));
  const owner = await stage.api.get(kind.object(standing));
  const part = withOwner(partIn(standing), owner);
  await createInJob(stage, run, part);
  return { ...run, kind, standing, owner, part };
}

test('an owner outside the namespaces goes before what the job made for it', async ({ stage, expect }) => {
  const { kind, standing, owner, part, end } = await ownerOutside(stage, (ns) => deployment(ns, 'db'));
  const cleanUp = await untilRunning(stage, part);
  const { finished, workload } = await startOperator(stage, { namespace: standing, kind, takesMs: 2000, cleanUp });

  const { exitCode, log } = await end();

  expect([exitCode, finished], log).toEqual([0, [`${standing}/a`]]);
  expect(await present(stage, [owner, part, workload])).toEqual([referenceOf(workload)]);
});

test('that owner stays if a neighbour comes to use one of those while it waits its turn', async ({ stage, expect }) => {
  const { kind, ns, standing, owner, part, end } = await ownerOutside(stage, (ns) => plain('ConfigMap', ns, 'shared'));
  await stage.create(kind.object(ns, 'first'));
  let usedAt = 0;
  async function cleanUp({ metadata }) {
    if (metadata.name !== 'first') return true;
    if (usedAt) return Date.now() > usedAt + FRESH_USAGE_MS;
    await stage.create(pod(standing, 'theirs', {}, { volumes: [{ name: 'c', configMap: { name: 'shared' } }] }));
    usedAt = Date.now();
  }
  await startOperator(stage, { namespace: standing, kind, takesMs: 2000, cleanUp });

  const { outcome, log } = await end();

  expect(outcome, log).toBe('deleted');
  for (const object of [owner, part])
    expect(await stage.api.get(object), log).toMatchObject({
      metadata: expect.not.objectContaining({ deletionTimestamp: expect.anything() }),
    });
});
