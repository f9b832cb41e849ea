import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cli } from '../../support/cli.ts';
import { FAULTS, startFaultProxy } from '../../support/fault-proxy.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { startTunnel } from '../../support/tunnel.ts';

async function tunnelled(stage, inputs, { host = '127.0.0.1', context = 'test' } = {}) {
  const tunnel = await startTunnel(stage);
  const KUBECONFIG = cluster.kubeconfigFor({
    cluster: { server: `https://${host}:${tunnel.port}`, 'tls-server-name': 'localhost' },
    context,
  });
  const run = await stage.track(inputs, { KUBECONFIG });
  tunnel.close();
  return { ...run, tunnel, KUBECONFIG, tracked: () => readdirSync(join(run.job.env.RUNNER_TEMP, 'kube-teardown')) };
}

test('a server on loopback that is away for 15 s is waited for', async ({ stage, expect }) => {
  const { tunnel, end } = await tunnelled(stage);
  const ending = end();
  await sleep(15_000);
  await tunnel.open();

  expect(await ending).toMatchObject({ outcome: 'deleted', log: expect.stringContaining('waiting for the cluster') });
});

test('a tunnel that stays closed is a warning, and leaves what a later finish needs', async ({ stage, expect }) => {
  const { ns, job, tunnel, end } = await tunnelled(stage, { timeout: '4s' });

  expect(await end()).toMatchObject({
    exitCode: 0,
    outcome: 'skipped',
    annotations: [{ level: 'warning', message: expect.stringContaining('tunnel') }],
  });
  await tunnel.open();
  expect((await cli(job, ['finish', '--timeout', '2m', '-o', 'json'])).of(ns).outcome).toBe('deleted');
});

test.for([
  ['kind-e2e', '127.0.0.1'],
  ['k3d-e2e', '0.0.0.0'],
])('the deleted cluster %s on %s is a notice, and leaves no files', async ([context, host], { stage, expect }) => {
  const { KUBECONFIG, tracked, end } = await tunnelled(stage, { timeout: '1h' }, { host, context });
  writeFileSync(KUBECONFIG, 'apiVersion: v1\nkind: Config\n');

  expect(await end()).toMatchObject({
    exitCode: 0,
    annotations: [{ level: 'notice', message: expect.stringContaining('is gone') }],
  });
  expect(tracked()).toEqual([]);
});

test('the main step waits out eight throttled tries', async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  let throttled = 0;
  proxy.pick = () => ++throttled <= 8 && FAULTS.throttle;

  const { ns } = await stage.track({}, proxy.env);

  expect(await stage.isGone(ns)).toBe(false);
});

test.for([['explain'], ['delete', 'a'], ['sweep'], ['list']])(
  '%s gives up on a hung API at its timeout, and says after how long',
  async (args, { stage, expect }) => {
    const proxy = await startFaultProxy(stage);
    proxy.pick = () => FAULTS.hang;

    const { exitCode, stderr } = await cli(newJob(cluster, proxy.env), [...args, '--timeout', '3s']);

    // Left to itself it would try a second time, after 5 s.
    expect([exitCode, proxy.requests.length <= 1]).toEqual([2, true]);
    expect(stderr).toContain('no answer in');
  },
);
