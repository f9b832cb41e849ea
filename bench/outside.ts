import { collectionOf } from '../test/support/api-client.ts';
import { unique } from '../test/support/cluster.ts';
import { account, definition, deployment, grant, plain, rule } from '../test/support/objects.ts';
import { clusterRole, helmInstall, ingressClass, present, priorityClass } from '../test/support/outside.ts';
import { recordedJob } from '../test/support/recorded-job.ts';
import {
  against,
  inSeconds,
  measureEmpty,
  measurePost,
  median,
  printHead,
  printRow,
  settle,
  times,
} from './measure.ts';

const megabytes = (value) => `${value} MB`;

/** Measures the post step, which must leave none of `objects`. */
async function measure(stage, run, objects) {
  await settle();
  const result = await measurePost(run);
  const isRight = result.exitCode === 0 && (await stage.isGone(run.ns)) && (await present(stage, objects)).length === 0;
  if (!isRight) process.exitCode = 1;
  const time = `${inSeconds(result.seconds)}, ${isRight ? 'right' : 'WRONG'}`;
  return { ...result, cells: [time, result.requests, megabytes(result.megabytes)] };
}

async function helmRelease(stage) {
  const run = await stage.track({ record: 'true', grace: '10s' });
  const group = `${unique('g')}.test`;
  const objects = Array.from({ length: 6 }, (_, index) => [
    definition(group, `Kind${index}`, `kind${index}s`),
    ...grant(unique('app'), account(run.ns, 'default'), [rule(group)]),
    priorityClass(unique('app')),
    ingressClass(unique('app')),
  ]).flat();
  await helmInstall(run, run.ns, 'app', { templates: [...objects, deployment(run.ns, 'app')] });
  return measure(stage, run, objects);
}

async function recorded(stage, size) {
  const run = await recordedJob(stage, {}, { create: 'e2e-*', record: 'true', scope: 'created', timeout: '20m' });
  const objects = await times(size, async (index) => {
    const name = `${run.ns}-${index}`;
    const object = index % 2 ? clusterRole(name) : plain('ConfigMap', 'default', name);
    const { status } = await run.send('POST', collectionOf(object), object);
    if (status !== 201) throw new Error(`Creating ${name} was answered with ${status}`);
    return object;
  });
  return measure(stage, run, objects);
}

export async function benchOutside(stage) {
  const floors = [];
  for (let run = 0; run < 3; run++) floors.push(await measureEmpty(stage, 1));
  const floor = median(floors);
  printHead(`Outside the namespaces (floor: ${inSeconds(floor)})`, 'Work', 'Post step', 'Requests', 'Peak', 'Target');

  const idle = async (scope) => measure(stage, await stage.track({ record: 'true', scope }), []);
  const narrow = await idle('namespaces');
  printRow('Nothing outside, scope: namespaces', ...narrow.cells, '');
  for (const scope of ['dependents', 'created']) {
    const { cells, requests } = await idle(scope);
    printRow(`Nothing outside, scope: ${scope}`, ...cells, against(requests, narrow.requests + 15, String));
  }

  const release = await helmRelease(stage);
  printRow('A Helm release with 30 cluster-scoped objects', ...release.cells, against(release.seconds, 1.3 * floor));

  const first = await recorded(stage, 500);
  printRow('500 recorded objects, scope: created', ...first.cells, '');
  const { seconds, requests, megabytes: peak, cells } = await recorded(stage, 2000);
  const targets = [
    against(seconds, 4 * first.seconds),
    against(requests, 4 * first.requests, String),
    against(peak, 300, megabytes),
  ];
  printRow('2,000 recorded objects', ...cells, targets.join('; '));
}
