import { setTimeout as sleep } from 'node:timers/promises';
import { pod } from '../../support/objects.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

test('a controller that has gone to sleep on the namespace is woken', async ({ stage, expect }) => {
  const { ns, end } = await stage.track({ timeout: '60s' });
  // It looks again after half a pod's grace period, here 30 minutes, however soon the pod goes.
  const annotations = { 'stand-in/behaviour': 'ignore-sigterm' };
  const sleeper = await stage.create(pod(ns, 'sleeper', { annotations }, { terminationGracePeriodSeconds: 3600 }));
  await until('the pod', async () => (await stage.api.get(sleeper)).status.phase === 'Running');
  await stage.api.delete(`/api/v1/namespaces/${ns}`);
  await until('the first pass', async () => (await cluster.namespace(ns)).status.conditions);
  // That pass's own status update brings on one more.
  await sleep(8000);
  await stage.api.delete(sleeper, { gracePeriodSeconds: 0 });

  expect((await end()).outcome).toBe('deleted');
  expect(cluster.writes(ns).at(-1)).toMatchObject({ verb: 'patch', resource: 'namespaces' });
});
