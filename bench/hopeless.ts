import { installOperator } from '../test/support/operator.ts';
import { against, inSeconds, measurePost, median, printHead, printRow, settle } from './measure.ts';

const [RUNS, GRACE, TIMEOUT] = [3, 10, 40];
/** Crossplane's, which stands for something in a cloud. */
const GUARDED = 'finalizer.managedresource.crossplane.io';

const OPERATORS = {
  'A guarded finalizer, operator scaled to zero': (stage, namespace, kind) =>
    installOperator(stage, { namespace, kind, replicas: 0 }),
  'A guarded finalizer, no trace of an operator': () => {},
};

export async function benchHopeless(stage) {
  const title = `A namespace that nothing can free (median of ${RUNS}, grace: ${GRACE}s, timeout: ${TIMEOUT}s)`;
  printHead(title, 'Work', 'Post step', 'Target');
  for (const [name, setUp] of Object.entries(OPERATORS)) {
    const all = [];
    for (let run = 0; run < RUNS; run++) {
      const [kind, job] = await Promise.all([
        stage.kind(),
        stage.track({ grace: `${GRACE}s`, timeout: `${TIMEOUT}s`, 'fail-on': 'never' }),
      ]);
      await setUp(stage, job.ns, kind);
      const object = await stage.create(kind.object(job.ns, 'a', { finalizers: [GUARDED] }));
      await settle();
      const { seconds, report } = await measurePost(job);
      if (report.namespaces[0].outcome !== 'blocked' || !(await stage.exists(object))) process.exitCode = 1;
      all.push(seconds);
      await stage.clear();
    }
    printRow(name, inSeconds(median(all)), against(median(all), GRACE + 3));
  }
}
