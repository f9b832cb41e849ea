import { networkInterfaces } from 'node:os';
import { unique } from '../../support/cluster.ts';
import { startFaultProxy } from '../../support/fault-proxy.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';

const skip = !Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === '::1');

test('the action and its recorder both reach an API server on [::1]', { skip }, async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage, { host: '::1', altNames: 'IP:::1' });
  proxy.streams = true;
  const { server, kubectl, deleted } = await recordedJob(stage, proxy.env);
  const [ours, theirs] = [unique('e2e'), await stage.namespace()];

  await kubectl(`create namespace ${ours}`);

  expect(server).not.toBe(proxy.url);
  expect(await deleted()).toEqual([ours]);
  expect((await cluster.namespace(theirs))?.status.phase).toBe('Active');
});

test('a server on [::1] with a certificate for another address gets no request', { skip }, async ({
  stage,
  expect,
}) => {
  const proxy = await startFaultProxy(stage, { host: '::1', altNames: 'IP:::2,IP:127.0.0.1,DNS:localhost' });

  const { exitCode, log } = await newJob(cluster, proxy.env).uses({ create: 'e2e-*' }).main();

  expect(exitCode).toBe(1);
  expect(log).toMatch(/certificate/);
  expect(proxy.requests).toEqual([]);
});
