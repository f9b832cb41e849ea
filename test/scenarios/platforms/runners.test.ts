import { chownSync, existsSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';

test.skipIf(process.getuid() !== 0)(
  "all that a root job leaves in the runner's directory is the runner's",
  async ({ expect }) => {
    const job = newJob(cluster);
    const temp = job.env.RUNNER_TEMP;
    chownSync(temp, 1001, 1001);
    const roots = () =>
      readdirSync(temp, { recursive: true }).filter(
        (path) =>
          !path.startsWith('_runner') &&
          lstatSync(join(temp, path)).uid !== 1001 &&
          lstatSync(join(temp, path)).size > 0,
      );
    const step = job.uses({ cleanup: 'never', 'diagnostics-artifact': 'a' });

    await step.main();
    await job.run('kubectl', ['create', 'namespace', unique('root')]);
    const whileRunning = roots();
    await step.post();

    expect([whileRunning, roots()]).toEqual([[], []]);
  },
);

test('finish in a composite action whose test failed keeps what on-success keeps', async ({ stage, expect }) => {
  const { ns, job } = await stage.track({ cleanup: 'on-success' });

  const { report, summary } = await job.uses({ mode: 'finish', 'action-status': 'failure' }).main('success');

  expect([report.namespaces[0].outcome, await stage.isGone(ns)]).toEqual(['kept', false]);
  await newJob(cluster).run('bash', [
    '-ec',
    /^kube-teardown( delete .*)/m.exec(summary)[1].replace(/^/, `node '${CLI}'`),
  ]);
  expect(await stage.isGone(ns)).toBe(true);
});

test("a second use in one job minds the first's protect, and draws no false warning from it", async ({
  stage,
  expect,
}) => {
  const [precious, plain] = [unique('precious'), unique('plain')];
  const first = await stage.track({ create: '', protect: 'precious-*' });
  const second = first.job.uses();
  await second.main();
  for (const name of [precious, plain]) await first.job.run('kubectl', ['create', 'namespace', name]);

  const posts = [await second.post(), await first.end()];

  expect(posts.flatMap(({ annotations }) => annotations)).toEqual([]);
  expect([await stage.isGone(precious), await stage.isGone(plain)]).toEqual([false, true]);
});

test("the namespace of a run that was killed goes with the job around it, and another job's killed run stays", async ({
  stage,
  expect,
}) => {
  const [inner, stranger] = [unique('inner'), unique('stranger')];
  const { job, end } = await stage.track({ create: '' });
  const killedRun = (name, env) =>
    job.run(process.execPath, [CLI, 'run', '--', 'sh', '-c', `kubectl create namespace ${name} && kill -9 $PPID`], {
      env,
      reject: false,
    });
  await killedRun(inner, job.env);
  await killedRun(stranger, { ...job.env, KUBE_TEARDOWN_ID: undefined });

  const { of, annotations } = await end();

  expect([of(inner).outcome, await stage.isGone(stranger)]).toEqual(['deleted', false]);
  expect(JSON.stringify(annotations)).not.toContain('no traffic');
});

test('with every input at its limit, the post step starts', async ({ stage, expect }) => {
  const globs = (shape) => Array.from({ length: 1000 }, (_, index) => shape(String(index).padStart(56, 'a'))).join(' ');
  const finalizers = globs((word) => `a.io/${word}`);
  const inputs = {
    protect: globs((word) => word),
    'keep-finalizers': finalizers,
    'strip-finalizers': finalizers,
    'before-delete': `: ${'é'.repeat(60_000)}`,
  };
  const { step, end } = await stage.track(inputs);

  expect(Math.max(...Object.values(step.state).map((value) => Buffer.byteLength(value)))).toBeLessThan(128 * 1024);
  expect((await end()).outcome).toBe('deleted');
  expect(existsSync(JSON.parse(Object.values(step.state).join('')).directory)).toBe(false);
});

test('inherited protections that would pass the limits are refused at the start', async ({ stage, expect }) => {
  const globs = (word) => Array.from({ length: 600 }, (_, index) => `${word}-${index}`).join();
  const { job, end } = await stage.track({ protect: globs('outer') });

  const inner = await job.uses({ create: 'e2e-*', protect: globs('inner') }).main();

  expect(inner).toMatchObject({ exitCode: 1, log: expect.stringContaining('at most 1000 entries') });
  expect((await end()).outcome).toBe('deleted');
});
