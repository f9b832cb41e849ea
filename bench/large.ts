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
  const silent = await orphans(stage, 50, 20, { isSilent: true });
  printRow('The same, no trace of an operator', ...silent.cells, against(silent.seconds, 1.5 * empty));
  await scale(
    (size) => `${size} with an orphan each`,
    [125, 500],
    (size) => orphans(stage, size, 1),
  );
}

async function scale(name, [small, large], run) {
  const first = await run(small);
  printRow(name(small), ...first.cells, '');
  const second = await run(large);
  const factor = large / small;
  const targets = [
    against(second.seconds, factor * first.seconds),
    against(second.requests, factor * first.requests, String),
    against(second.megabytes, 300, megabytes),
  ];
  printRow(name(large), ...second.cells, targets.join('; '));
}

export async function benchHuge(stage) {
  await times(300, (index) =>
    stage.api.create(definition(`group${index % 30}.bench.test`, `Kind${index}`, `kind${index}s`)),
  );
  // The controllers start to watch new kinds every 30 s.
  await settle(700);
  printHead(`One namespace, 300 CRDs (an empty one: ${inSeconds(await measureEmpty(stage, 1))})`, ...COLUMNS);
  await scale(
    (size) => `${size.toLocaleString('en-US')} orphans`,
    [2500, 10_000],
    (size) => orphans(stage, 1, size),
  );
}
