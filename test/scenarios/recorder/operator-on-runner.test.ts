import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { newJob } from '../../support/runner.ts';
import { operatorScript, startRunnerOperator } from '../../support/runner-operator.ts';
import { cluster, stripped, test } from '../../support/scenario.ts';

/** Each runs the script in a job with no other inputs than these, and returns the report. */
const WAYS = {
  async 'the post step'(stage, { path }, inputs) {
    const { job, end } = await stage.track({ create: '', grace: '', ...inputs });
    await job.run('bash', [path]);
    return (await end()).report;
  },
  async finish(stage, { path }, inputs) {
    const { job } = await stage.track({ create: '', grace: '', ...inputs });
    await job.run('bash', [path]);
    return (await cli(job, ['finish', '-o', 'json'])).report;
  },
  async run(_, { path }, inputs) {
    const flags = Object.entries(inputs).map(([name, value]) => `--${name}=${value}`);
    return (await cli(newJob(cluster), ['run', ...flags, '-o', 'json', '--', 'bash', path])).report;
  },
};

test.for(Object.keys(WAYS).flatMap((way) => [1, 20].map((seconds) => [way, seconds])))(
  'with no inputs, %s lets an operator on the runner finish a cleanup of %i s',
  async ([way, seconds], { stage, expect }) => {
    const script = await operatorScript(stage, { takesMs: seconds * 1000 });

    const { namespaces } = await WAYS[way](stage, script, {});

    expect(namespaces).toMatchObject([{ name: script.ns, outcome: 'deleted' }]);
    expect(stripped(namespaces[0].actions)).toEqual([]);
    expect(script.log()).toContain(`cleaned up ${script.ns}/a`);
  },
);

test.for(Object.keys(WAYS))(
  '%s strips without grace after an operator that has exited',
  async (way, { stage, expect }) => {
    const script = await operatorScript(stage, { takesMs: 0, isKilled: true });

    const { namespaces } = await WAYS[way](stage, script, { grace: '1h', timeout: '1m' });

    expect(namespaces).toMatchObject([
      {
        outcome: 'repaired',
        blockers: [{ verdict: 'gone', evidence: expect.stringMatching(/node \(.+\).*last seen/s) }],
      },
    ]);
  },
);

async function jobWithOperator(stage, takesMs) {
  const [run, kind, ns] = [await recordedJob(stage, {}, { grace: '1s' }), await stage.kind(), unique('e2e')];
  await run.kubectl(`create namespace ${ns}`);
  return { ...run, ns, operator: await startRunnerOperator(stage, run.job, { ns, kind, takesMs }) };
}

test('a finish that runs out of time leaves the operator connected for the next one', async ({ stage, expect }) => {
  const { job, ns, operator, end } = await jobWithOperator(stage, 15_000);

  const first = await cli(job, ['finish', '--timeout', '3s', '-o', 'json']);
  await cli(job, ['finish']);
  await end();

  expect(first.of(ns).outcome).toBe('blocked');
  expect([operator.finished, await stage.isGone(ns)]).toEqual([[`${ns}/a`], true]);
});

test('so does a post step, for the hook of a runner that has one', async ({ stage, expect }) => {
  const [env, kind, ns] = [
    { ACTIONS_RUNNER_HOOK_JOB_COMPLETED: 'job-completed.sh' },
    await stage.kind(),
    unique('e2e'),
  ];
  const { job, kubectl, end } = await recordedJob(stage, env, { grace: '1s', timeout: '4s' });
  await kubectl(`create namespace ${ns}`);
  const operator = await startRunnerOperator(stage, job, { ns, kind, takesMs: 15_000 });

  const post = await end();
  await cli(job, ['finish', '--timeout', '2m']);

  expect([post.of(ns).outcome, operator.finished, await stage.isGone(ns)]).toEqual(['blocked', [`${ns}/a`], true]);
});

test('a delete in a step of the job waits for its operator too', async ({ stage, expect }) => {
  const { job, ns, operator, end } = await jobWithOperator(stage, 8000);

  const { of } = await cli(job, ['delete', ns, '--grace', '1s', '-o', 'json']);
  await end();

  expect([of(ns).outcome, operator.finished]).toEqual(['deleted', [`${ns}/a`]]);
});
