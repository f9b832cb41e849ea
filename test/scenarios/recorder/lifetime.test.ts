import { once } from 'node:events';
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { LOGINS } from '../../support/logins.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';

async function isListening(server, host = '127.0.0.1') {
  const socket = connect(Number(new URL(server).port), host);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

test('it listens on one loopback address, keeps its files private, and post stops it and points back', async ({
  stage,
  expect,
}) => {
  const { job, exported, server, end } = await recordedJob(stage);
  const modes = readdirSync(dirname(exported)).map((name) => statSync(join(dirname(exported), name)).mode & 0o777);

  expect([await isListening(server), await isListening(server, '127.0.0.2')]).toEqual([true, false]);
  expect(new Set(modes)).toEqual(new Set([0o600]));
  const { exitCode, annotations } = await end();

  expect(exitCode).toBe(0);
  expect(annotations).toMatchObject([{ level: 'warning', message: expect.stringContaining('saw no traffic') }]);
  expect([await isListening(server), job.env.KUBECONFIG]).toEqual([false, cluster.kubeconfig]);
  expect(readdirSync(join(job.env.RUNNER_TEMP, 'kube-teardown'))).toEqual([]);
});

test('if it dies, what it recorded is still torn down', async ({ stage, expect }) => {
  const [{ kubectl, pid, end }, name] = [await recordedJob(stage), unique('e2e')];
  await kubectl(`create namespace ${name}`);
  await stage.api.patch(`/api/v1/namespaces/${name}`, { metadata: { labels: null } });
  process.kill(pid, 'SIGKILL');

  const { of, annotations } = await end();

  expect(of(name).outcome).toBe('deleted');
  expect(annotations).toMatchObject([{ level: 'warning', message: expect.stringContaining('recorder died') }]);
});

test('it exits by itself when its job is gone, and a sweep finds what it labelled', async ({ stage, expect }) => {
  const env = { GITHUB_REPOSITORY_ID: String(Date.now()) };
  const [{ job, kubectl, server }, name] = [await recordedJob(stage, env, { ttl: '0' }), unique('e2e')];
  await kubectl(`create namespace ${name}`);

  rmSync(job.env.RUNNER_TEMP, { recursive: true });

  await expect.poll(() => isListening(server)).toBe(false);
  await sleep(2000);
  expect((await newJob(cluster, env).uses({ mode: 'sweep' }).main()).report.namespaces).toMatchObject([
    { name, outcome: 'deleted' },
  ]);
});

test('after a finish, the kubeconfig that it exported goes straight to the cluster', async ({ stage, expect }) => {
  const { job, kubectl, server } = await recordedJob(stage, {
    KUBECONFIG: cluster.kubeconfigFor({ user: LOGINS.certificate(cluster) }),
  });

  await cli(job, ['finish']);

  expect(await isListening(server)).toBe(false);
  expect((await kubectl('get namespace default -o name')).stdout).toBe('namespace/default');
});

test('if it cannot start, main says why and what to use instead', async ({ expect }) => {
  const job = newJob(cluster);
  const preload = join(job.dir, 'no-sockets.cjs');
  writeFileSync(preload, "require('node:net').Server.prototype.listen = () => { throw new Error('listen EACCES'); };");
  job.env.NODE_OPTIONS = `--require ${preload}`;

  const { exitCode, annotations } = await job.uses().main();

  expect([exitCode, job.env.KUBECONFIG]).toEqual([1, cluster.kubeconfig]);
  expect(annotations).toMatchObject([
    { message: expect.stringMatching(/could not start: listen EACCES.*create, match or selector/) },
  ]);
});
