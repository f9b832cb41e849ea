import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { installKind } from '../test/support/kind.ts';
import { deployment } from '../test/support/objects.ts';
import { until } from '../test/support/until.ts';
import { against, inSeconds, measureEmpty, measurePost, median, printHead, printRow, timed } from './measure.ts';

const secondsOf = async (running) =>
  (await timed(() => running.process.then(() => ({}))).finally(() => running)).seconds;

/** What the process that waits for a cluster costs in 10 s. */
async function measureWaiting(job) {
  const pid = readFileSync(join(dirname(job.env.KUBECONFIG), 'follower.pid'), 'utf8');
  const cpuMs = () => Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
  const before = await sleep(1000).then(cpuMs);
  await sleep(10_000);
  const kilobytes = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
  return { share: (cpuMs() - before) / 100, megabytes: Math.round(kilobytes / 1024) };
}

export async function benchWorkflows(stage) {
  const [kind, floor] = [installKind(stage), await measureEmpty(stage, 1)];
  printHead(
    `The line as a job's first step, with no inputs (floor: ${inSeconds(floor)})`,
    'Measure',
    'Result',
    'Target',
  );

  const both = [];
  for (let run = 0; run < 7; run++) {
    const step = kind.newJob().uses();
    both.push((await secondsOf(step.main())) + (await secondsOf(step.post('success'))));
  }
  printRow('No cluster: both steps, median of 7', inSeconds(median(both)), against(median(both), 0.6));

  const job = kind.newJob();
  const step = job.uses();
  await step.main();
  const { share, megabytes } = await measureWaiting(job);
  printRow(
    'The process that waits: peak',
    `${megabytes} MB`,
    against(megabytes, 60, (value) => `${value} MB`),
  );
  printRow(
    'The same: share of a core',
    `${share.toFixed(2)}%`,
    against(share, 1, (value) => `${value}%`),
  );

  await job.shell('kind create cluster; kubectl create namespace shop');
  const { api } = kind.cluster();
  await api.create(deployment('shop', 'web', { replicas: 2 }));
  await until('its pods', async () => (await api.get(deployment('shop', 'web'))).status.readyReplicas === 2);
  const { seconds, requests } = await measurePost({ job, step });
  printRow(
    "The job's own cluster: post step of a green job",
    `${inSeconds(seconds)}, ${requests} requests`,
    against(seconds, 0.2 * floor),
  );
}
