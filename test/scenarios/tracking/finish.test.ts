import { join } from 'node:path';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { startFaultProxy, statusOf } from '../../support/fault-proxy.ts';
import { plain } from '../../support/objects.ts';
import { newJob, ROOT } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

const HOOK = join(ROOT, 'hooks/job-completed.sh');

test('the hook finishes a job whose post step was skipped, with nothing but RUNNER_TEMP', async ({ stage, expect }) => {
  const prefix = unique('late');
  const { ns, job } = await stage.track({ match: `${prefix}-*` });
  const [matched, other] = [await stage.namespace(prefix), await stage.namespace()];
  const { KUBECONFIG: _, KUBE_TEARDOWN_ID: __, ...env } = job.env;

  const { stdout } = await job.run(HOOK, [], { env });

  expect(stdout).toContain('2 deleted');
  expect(await Promise.all([ns, matched, other].map(stage.isGone))).toEqual([true, true, false]);
});

test('after the post step, the hook has nothing to do', async ({ stage, expect }) => {
  const { job, end } = await stage.track({ cleanup: 'never' });
  await end();

  expect(await job.run(HOOK, [], { all: true })).toMatchObject({ exitCode: 0, all: '' });
});

test('mode: finish tears down at once, with a fresh login, and leaves post only what came since', async ({
  stage,
  expect,
}) => {
  const proxy = await startFaultProxy(stage);
  const { ns, id, job, end } = await stage.track({}, proxy.env);
  const unauthorized = (_, response) => response.writeHead(401).end(statusOf(401, 'Unauthorized'));
  proxy.pick = ({ headers }) => (headers.authorization.endsWith(cluster.tokens.ci) ? unauthorized : undefined);
  const expired = await job.uses({ mode: 'finish' }).main();
  job.env.KUBECONFIG = cluster.kubeconfigFor({
    cluster: { server: proxy.url },
    user: { token: cluster.tokens.tester },
  });

  const step = job.uses({ mode: 'finish' });
  const { report } = await step.main();
  const since = await stage.namespace(id);

  expect(expired).toMatchObject({ exitCode: 1, log: expect.stringContaining('log in again') });
  expect(report.namespaces).toMatchObject([{ name: ns, outcome: 'deleted' }]);
  expect(await step.post()).toMatchObject({ exitCode: 0, summary: '' });
  expect((await end()).report.namespaces).toMatchObject([{ name: since, outcome: 'deleted' }]);
});

test.for(['SIGINT', 'SIGTERM', 'SIGKILL'])(
  'after %s in the post step, finish completes the job',
  async (signal, { stage, expect }) => {
    const { ns, job, step } = await stage.track({ grace: '6s' });
    const object = await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));
    const post = step.post();
    await until('the drain', async () => (await stage.api.get(object)).metadata.deletionTimestamp);

    post.process.kill(signal);
    const { summary } = await post;
    const { exitCode, of } = await cli(job, ['finish', '-o', 'json']);

    if (signal !== 'SIGKILL') expect(summary).toMatch(new RegExp(`1 blocked.*${signal}.*orphan.test/hold`, 's'));
    expect([exitCode, of(ns).outcome, await stage.isGone(ns)]).toEqual([0, 'repaired', true]);
  },
);

test.for([1, 2, 3, 4])(
  'after SIGKILL at write %i, of main or of post, finish completes the job',
  async (count, { stage, expect }) => {
    const proxy = await startFaultProxy(stage);
    const [job, ns] = [newJob(cluster, proxy.env), unique('killed')];
    const step = job.uses({ create: ns, grace: '1s' });
    let phase = step.main();
    let writes = 0;
    const kill = async (_request, _response, send) => send().then(() => phase.process.kill('SIGKILL'));
    proxy.pick = ({ method, url }) =>
      method !== 'GET' && !/review|dryRun/.test(url) && ++writes === count ? kill : undefined;
    await phase;
    await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));
    if (count > 1) phase = step.post();

    expect((await phase).exitCode).toBeUndefined();
    expect((await cli(job, ['finish'])).exitCode).toBe(0);
    expect(await stage.isGone(ns)).toBe(true);
  },
);

test('finish takes up what the post step left blocked, and then has nothing left', async ({ stage, expect }) => {
  const { ns, job, end } = await stage.track({ timeout: '5s' });
  const finalizer = 'objectbucket.io/finalizer';
  await stage.create(plain('ConfigMap', ns, 'c', { finalizers: [finalizer] }));
  expect((await end()).outcome).toBe('blocked');

  const { of } = await cli(job, ['finish', '--timeout', '2m', '--strip-finalizers', finalizer, '-o', 'json']);

  expect(of(ns).outcome).toBe('repaired');
  expect((await cli(job, ['finish', '-o', 'json'])).report.namespaces).toEqual([]);
});
