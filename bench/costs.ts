import { readFileSync, rmSync } from 'node:fs';
import { collectionOf, pathOf } from '../test/support/api-client.ts';
import { definition, plain } from '../test/support/objects.ts';
import { recordedJob } from '../test/support/recorded-job.ts';
import { against, inSeconds, measurePost, median, printHead, printRow, timed, times } from './measure.ts';

const cpuSecondsOf = (pid) => {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ');
  return (Number(fields[13]) + Number(fields[14])) / 100;
};

function largeDefinition(index, word, fields) {
  const properties = Object.fromEntries(
    Array.from({ length: fields }, (_, at) => [`f${at}`, { type: 'string', description: `${word} `.repeat(60) }]),
  );
  const crd = definition(`large${index}.test`, 'Large', 'larges');
  crd.spec.versions[0].schema = { openAPIV3Schema: { type: 'object', properties } };
  return crd;
}

async function churn(stage) {
  const [ns, run] = await Promise.all([stage.namespace(), recordedJob(stage)]);
  const spent = [];
  for (let batch = 0; batch < 4; batch++) {
    const before = cpuSecondsOf(run.pid);
    await times(1000, async (index) => {
      const object = plain('ConfigMap', ns, `o${batch}-${index}`);
      await run.send('DELETE', pathOf(await stage.api.create(object)));
      await run.send('POST', collectionOf(object), object);
    });
    spent.push(cpuSecondsOf(run.pid) - before);
  }
  const all = spent.map((seconds) => inSeconds(seconds)).join(', ');
  printRow("The recorder's CPU for each 1,000 of 4,000 deletes and creates", all, against(spent[3], 1.2 * spent[0]));
  rmSync(run.job.env.RUNNER_TEMP, { recursive: true });
}

async function reword(stage) {
  const all = Array.from({ length: 120 }, (_, index) => index);
  for (const index of all) await stage.create(largeDefinition(index, 'old', 1000));
  const run = await recordedJob(stage);
  for (const crd of all.map((index) => largeDefinition(index, 'new', 1000)))
    await run.send('PATCH', pathOf(crd), { spec: crd.spec }, { 'content-type': 'application/merge-patch+json' });
  const { megabytes, seconds, summary } = await measurePost(run);
  const result = `${inSeconds(seconds)}, ${megabytes} MB, a summary of ${Math.round(summary.length / 1024)} KiB`;
  printRow(
    'The post step, after 120 CRDs of 280 KB were reworded',
    result,
    against(megabytes, 300, (value) => `${value} MB`),
  );
}

async function stall(stage) {
  const run = await recordedJob(stage);
  const longest = [];
  for (let round = 0; round < 5; round++) {
    const crd = largeDefinition(`x${round}`, 'new', 2750);
    let isDone = false;
    const headers = { 'content-type': 'application/apply-patch+yaml' };
    const applying = run.send('PATCH', `${pathOf(crd)}?fieldManager=a`, crd, headers).finally(() => {
      isDone = true;
    });
    const waits = [];
    // The recorder refuses this by itself, so the cluster has no part in the time.
    while (!isDone) waits.push((await timed(() => run.send('GET', '/kube-teardown/recorder/none'))).seconds * 1000);
    await applying;
    longest.push(Math.max(...waits.slice(1)));
  }
  const ms = (value) => `${Math.round(value)} ms`;
  printRow(
    'The longest wait of another client, during a server-side apply of a 767 KB CRD (median of 5)',
    ms(median(longest)),
    against(median(longest), 20, ms),
  );
  await run.end();
}

export async function benchCosts(stage) {
  printHead('Heavy jobs', 'Work', 'Result', 'Target');
  for (const part of [stall, churn, reword]) await part(stage);
}
