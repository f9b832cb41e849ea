import { deployment } from '../test/support/objects.ts';
import { troubled, untilPodsSettle } from '../test/support/troubles.ts';
import { against, inSeconds, measurePost, median, printHead, printRow, settle, times } from './measure.ts';

const LOG = 'level=info msg="reconciling an object" attempt=3\n'.repeat(100);
const TIMEOUT = 10;

/** The namespaces are kept, so that the post step does nothing but describe them. */
async function withPods(stage, count, inputs = {}) {
  const run = await stage.track({ cleanup: 'never', ...inputs });
  await stage.create(deployment(run.ns, 'web', { replicas: 0 }), troubled(run.ns, 'endless', 'endless-log'));
  await times(count - 1, (index) =>
    stage.api.create(troubled(run.ns, `p${index}`, index % 2 ? 'crash-loop' : undefined, { log: LOG })),
  );
  await untilPodsSettle(stage, run.ns, count);
  await settle();
  return run;
}

export async function benchDiagnostics(stage) {
  printHead('Diagnostics', 'Work', 'Post step', 'Requests', 'Peak', 'Summary', 'Target');
  const cells = ({ seconds, requests, megabytes, summary }) => [
    inSeconds(seconds),
    requests,
    `${megabytes} MB`,
    `${Math.ceil(Buffer.byteLength(summary) / 1024)} KiB`,
  ];
  const runs = { success: [], failure: [] };
  for (const status of ['success', 'failure', 'success', 'failure', 'success', 'failure'])
    runs[status].push(await measurePost(await withPods(stage, 20), status));
  const [without, described] = Object.values(runs).map((all) => ({
    ...all[0],
    seconds: median(all.map(({ seconds }) => seconds)),
  }));
  printRow('20 pods, not described (median of 3)', ...cells(without), '');
  printRow(
    '20 pods, half of them crashing (median of 3)',
    ...cells(described),
    against(described.seconds, without.seconds + 1),
  );

  // There is no service to upload to, so that fails at once.
  const run = await withPods(stage, 500, { timeout: `${TIMEOUT}s`, 'diagnostics-artifact': 'bench' });
  const large = await measurePost(run, 'failure');
  const targets = [
    against(large.seconds, TIMEOUT / 5 + 2),
    against(large.megabytes, 300, (value) => `${value} MB`),
    against(Buffer.byteLength(large.summary), 2 ** 20, () => '1 MiB'),
  ];
  printRow(
    `500 pods and a log without end, a bundle of ${large.report.bundle.files.length} files`,
    ...cells(large),
    targets.join('; '),
  );
}
