import { describe } from 'vitest';
import { plain } from '../support/objects.ts';
import { deployQueueOperator } from '../support/queue-operator-in-pod.ts';
import { IMAGE } from '../support/real-node.ts';
import { stripped, test } from '../support/scenario.ts';
import { until } from '../support/until.ts';

describe.concurrent('a healthy operator on controller-runtime', () => {
  test('keeps the pod that its object owns until the cleanup has used it', async ({ stage, expect }) => {
    const { ns, end } = await stage.track({ grace: '1s', timeout: '90s' });
    // The cleanup calls the pod only at its end, by when a delete in the foreground would have taken it.
    const options = { ns, cleanupSeconds: 3, spec: { brokerImage: IMAGE } };
    const operator = await deployQueueOperator(stage, 'controller-runtime', options);
    const readBroker = () => stage.api.get(plain('Pod', ns, 'orders-broker'));
    await until('the broker', async () => (await readBroker()).status.phase === 'Running');
    expect((await readBroker()).metadata.ownerReferences).toMatchObject([{ kind: 'Queue', blockOwnerDeletion: true }]);

    const { outcome, actions } = await end('success');

    expect([outcome, stripped(actions), await operator.hasProof()]).toEqual(['deleted', [], true]);
    expect(await stage.isGone(ns)).toBe(true);
  });

  test('finishes although its own webhook refuses to let its object be deleted', async ({ stage, expect }) => {
    const { ns, end } = await stage.track({ grace: '1s', timeout: '90s' });
    const options = { ns, cleanupSeconds: 3, refusesDeletes: true };
    const operator = await deployQueueOperator(stage, 'controller-runtime', options);
    const tryDelete = () => stage.api.delete(operator.object, { dryRun: ['All'] }).catch(({ message }) => message);
    await until('the refusal', async () => String(await tryDelete()).includes('queues may not be deleted'));

    const { outcome, actions } = await end('success');

    expect([outcome, stripped(actions), await operator.hasProof()]).toEqual(['repaired', [], true]);
    expect([await stage.isGone(ns), await stage.exists(operator.webhooks)]).toEqual([true, false]);
  });
});
