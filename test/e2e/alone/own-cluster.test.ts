import { describe } from 'vitest';
import { FRAMEWORKS } from '../../support/frameworks.ts';
import { runQueueOperator } from '../../support/queue-operator-on-runner.ts';
import { stripped, test } from '../../support/scenario.ts';
import { trackAsOwn } from '../../support/track-as-own.ts';

// A cluster is a job's own only while no other job joins it.
describe.for(Object.keys(FRAMEWORKS))("%s on the runner, on the job's own cluster", (framework) => {
  test('has no proxy, is not robbed, and its orphan goes once it is killed', async ({ stage, expect }) => {
    for (const isKilled of [false, true]) {
      const { job, ns, end } = await trackAsOwn(stage, { grace: '1s' });
      const operator = await runQueueOperator(stage, job, framework, { ns, cleanupSeconds: 6 });
      expect(job.env.KUBECONFIG).toBe(stage.cluster.kubeconfig);
      if (isKilled) await operator.stop('SIGKILL');
      const { exitCode, actions } = await end('success');
      await expect.poll(() => stage.isGone(ns), { timeout: 60_000 }).toBe(true);
      expect([exitCode, stripped(actions).length, await operator.hasProof()]).toEqual([0, Number(isKilled), !isKilled]);
      await operator.stop('SIGKILL');
    }
  });
});
