import { unique } from '../../support/cluster.ts';
import { claim, pod } from '../../support/objects.ts';
import { kindsOf, test } from '../../support/scenario.ts';

test('a pod on a lost node is deleted by force, and its claim then goes by itself', async ({ stage, expect }) => {
  const { ns, end } = await stage.track();
  const nodeName = unique('lost');
  const node = await stage.create({ apiVersion: 'v1', kind: 'Node', metadata: { name: nodeName } });
  await stage.api.patch(node, { status: { conditions: [{ type: 'Ready', status: 'Unknown' }] } }, '/status');
  const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }];
  await stage.create(claim(ns, 'data'), pod(ns, 'db', {}, { nodeName, volumes }), pod(ns, 'healthy'));

  const { outcome, blockers, actions } = await end();

  expect(outcome).toBe('repaired');
  expect(blockers).toMatchObject([
    { cause: 'lost-node', object: 'pods/db', summary: expect.stringContaining(nodeName) },
  ]);
  expect(kindsOf(actions)).toEqual(['delete-namespace', 'force-delete-pod']);
  expect(stage.patches(ns)).toEqual([]);
  expect([await stage.isGone(ns), await stage.exists(node)]).toEqual([true, true]);
});
