import { definition } from '../test/support/objects.ts';
import { installOperator } from '../test/support/operator.ts';
import { against, inSeconds, measureEmpty, measurePost, printHead, printRow, settle, times } from './measure.ts';

const megabytes = (value) => `${value} MB`;

async function orphans(stage, namespaces, each, { isSilent = false } = {}) {
  const kind = await stage.kind();
  if (!isSilent) await installOperator(stage, { namespace: await stage.namespace(), kind, replicas: 0 });
  const run = await stage.track({ create: 'many-* '.repeat(namespaces), timeout: '20m', grace: '10s' });
  await times(namespaces * each, (index) => stage.api.create(kind.object(run.names[index % namespaces], `o${index}`)));
  await settle(namespaces);
  const result = await measurePost(run);
  const isRight = result.exitCode === 0 && (await stage.api.list(kind.path())).length === 0;
  if (!isRight) process.exitCode = 1;
  return {
    ...result,
    cells: [
      `${inSeconds(result.seconds)}, ${isRight ? 'right' : 'WRONG'}`,
      result.requests,
      megabytes(result.megabytes),
    ],
  };
}

const COLUMNS = ['Work', 'Post step', 'Requests', 'Peak', 'Target'];

export async function benchMany(stage) {
  const empty = await measureEmpty(stage, 50);
  printHead(`Many namespaces (50 empty ones: ${inSeconds(empty)})`, ...COLUMNS);
  const gone = await orphans(stage, 50, 20);
  printRow('50 with 20 orphans each, operator scaled to zero', ...gone.cells, against(gone.seconds, 1.5 * empty));
  printRow('The same, no trace of an operator', ...(await orphans(stage, 50, 20, { isSilent: true })).cells, '');
  const runs = [];
  for (const size of [125, 500]) {
    const [empty, run] = [await measureEmpty(stage, size), await orphans(stage, size, 1)];
    const growth = runs.map((first) => against(run.requests, 4 * first.requests, String));
    const targets = [against(run.seconds, 1.5 * empty), ...growth, against(run.megabytes, 300, megabytes)];
    printRow(`${size} with an orphan each (empty: ${inSeconds(empty)})`, ...run.cells, targets.join('; '));
    runs.push(run);
  }
}

export async function benchHuge(stage) {
  await times(300, (index) =>
    stage.api.create(definition(`group${index % 30}.bench.test`, `Kind${index}`, `kind${index}s`)),
  );
  // The controllers start to watch new kinds every 30 s.
  await settle(700);
  printHead(`One namespace, 300 CRDs (an empty one: ${inSeconds(await measureEmpty(stage, 1))})`, ...COLUMNS);
  const first = await orphans(stage, 1, 2500);
  printRow('2,500 orphans', ...first.cells, '');
  const { seconds, requests, megabytes: peak, cells } = await orphans(stage, 1, 10_000);
  const targets = [
    against(seconds, 4 * first.seconds),
    against(requests, 4 * first.requests, String),
    against(peak, 300, megabytes),
  ];
  printRow('10,000 orphans', ...cells, targets.join('; '));
}
