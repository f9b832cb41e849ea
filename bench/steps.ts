import https from 'node:https';
import { execa } from 'execa';
import { LOGINS } from '../test/support/logins.ts';
import { recordedJob } from '../test/support/recorded-job.ts';
import { newJob } from '../test/support/runner.ts';
import { against, inSeconds, median, printHead, printRow, timed, times } from './measure.ts';

export async function benchSteps({ cluster }) {
  printHead('Steps (median of 7)', 'Step', 'Time', 'Target');
  for (const [name, inputs, target] of [
    ['without the recorder', { match: 'none-*' }, 0.6],
    ['with the recorder', {}, 1],
  ]) {
    const seconds = { Main: [], 'Post with nothing to do': [] };
    for (let run = 0; run < 7; run++) {
      const step = newJob(cluster).uses(inputs);
      for (const [phase, start] of [
        ['Main', step.main],
        ['Post with nothing to do', step.post],
      ]) {
        const running = start();
        seconds[phase].push((await timed(() => running.process.then(() => ({})))).seconds);
        await running;
      }
    }
    for (const [phase, all] of Object.entries(seconds))
      printRow(`${phase}, ${name}`, inSeconds(median(all)), against(median(all), target));
  }
}

export async function benchRecorder(stage) {
  const { cluster } = stage;
  const user = LOGINS.certificate(cluster);
  const { open, pid, end } = await recordedJob(stage, { KUBECONFIG: cluster.kubeconfigFor({ user }) });
  const [cert, key] = Object.values(user).map((data) => Buffer.from(data, 'base64'));
  const agent = new https.Agent({ keepAlive: true, ca: cluster.ca, cert, key });
  const path = '/api/v1/namespaces/default';
  const finish = (request) =>
    new Promise((resolve, reject) => {
      request
        .on('error', reject)
        .on('response', (answer) =>
          answer.statusCode === 200 ? answer.resume().on('end', resolve) : reject(new Error(answer.statusMessage)),
        )
        .end();
    });
  const resident = async () => Math.round(Number((await execa('ps', ['-o', 'rss=', '-p', String(pid)])).stdout) / 1024);

  const [direct, recorded] = [[], []];
  for (let run = 0; run < 3000; run++) {
    direct.push((await timed(() => finish(https.request(cluster.url + path, { agent })))).seconds * 1000);
    recorded.push((await timed(() => finish(open('GET', path)))).seconds * 1000);
  }
  const memory = [];
  for (let batch = 0; batch < 5; batch++) {
    await times(10_000, () => finish(open('GET', path)));
    memory.push(await resident());
  }
  agent.destroy();
  await end();

  const ms = (value) => `${value.toFixed(2)} ms`;
  const added = median(recorded) - median(direct);
  printHead('The recorder', 'Measure', 'Result', 'Target');
  printRow(
    'Median of 3,000 requests, direct and recorded in turn',
    `${ms(median(direct))}, ${ms(median(recorded))}: ${ms(added)} added`,
    against(added, 2, ms),
  );
  printRow(
    'Resident after each 10,000 of 50,000 more',
    `${memory.join(', ')} MB`,
    against(Math.max(...memory), 120, (value) => `${value} MB`),
  );
}
