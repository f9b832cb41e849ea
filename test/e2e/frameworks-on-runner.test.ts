import { describe } from 'vitest';
import { FRAMEWORKS } from '../support/frameworks.ts';
import { runQueueOperator } from '../support/queue-operator-on-runner.ts';
import { stripped, test } from '../support/scenario.ts';
import { until } from '../support/until.ts';

describe.concurrent.for(Object.keys(FRAMEWORKS))('%s on the runner', (framework) => {
  async function jobWithOperator(stage, inputs, cleanupSeconds) {
    const run = await stage.track({ record: 'true', ...inputs });
    return { ...run, operator: await runQueueOperator(stage, run.job, framework, { ns: run.ns, cleanupSeconds }) };
  }

  test('finishes a cleanup that is longer than grace', async ({ stage, expect }) => {
    const { operator, end } = await jobWithOperator(stage, { grace: '1s' }, 8);

    const { outcome, actions } = await end('success');

    expect([outcome, stripped(actions), await operator.hasProof()]).toEqual(['deleted', [], true]);
  });

  // SIGTERM is how an operator on the runner is scaled to zero.
  test.for(['SIGKILL', 'SIGTERM'])('is gone after %s, and gets no grace', async (signal, { stage, expect }) => {
    const { operator, ns, end } = await jobWithOperator(stage, { grace: '1h', timeout: '2m' }, 0);
    await operator.stop(signal);

    const { outcome, blockers, actions } = await end('success');

    expect([outcome, blockers]).toMatchObject(['repaired', [{ verdict: 'gone' }]]);
    expect(stripped(actions)).toEqual([expect.stringContaining(operator.finalizer)]);
    expect([await stage.isGone(ns), await operator.hasProof()]).toEqual([true, false]);
  });

  test('finishes when it was restarted before the teardown', async ({ stage, expect }) => {
    const { operator, end } = await jobWithOperator(stage, { grace: '1s' }, 4);
    await operator.stop('SIGKILL');
    operator.start();

    const { outcome, actions } = await end('success');

    expect([outcome, stripped(actions), await operator.hasProof()]).toEqual(['deleted', [], true]);
  });

  test('finishes when it is restarted in the middle of its cleanup', async ({ stage, expect }) => {
    const { operator, end } = await jobWithOperator(stage, { grace: '1s' }, 6);

    const ended = end('success');
    await until('the cleanup', () => operator.log().includes('Cleaning up'));
    await operator.stop('SIGKILL');
    operator.start();
    const { outcome, actions } = await ended;

    expect([outcome, stripped(actions), await operator.hasProof()]).toEqual(['deleted', [], true]);
  });
});
