import { pod } from '../../support/objects.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

test("a pod with an hour's grace period is gone before the deadline, and is named", async ({ stage, expect }) => {
  const { ns, end } = await stage.track({ timeout: '45s' });
  const annotations = { 'stand-in/behaviour': 'ignore-sigterm' };
  for (const [name, terminationGracePeriodSeconds] of [
    ['stubborn', 3600],
    ['slow', 3],
  ]) {
    const object = await stage.create(pod(ns, name, { annotations }, { terminationGracePeriodSeconds }));
    await until('the pod', async () => (await stage.api.get(object)).status.phase === 'Running');
  }

  const { outcome, blockers } = await end();

  expect(outcome).toBe('repaired');
  expect(blockers).toMatchObject([{ cause: 'pod-grace', object: 'pods/stubborn' }]);
  expect(await stage.isGone(ns)).toBe(true);
});
