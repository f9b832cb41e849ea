import { box, boxDeployment, IGNORE_SIGTERM, untilPod } from '../test/support/boxes.ts';
import { unique } from '../test/support/cluster.ts';
import { startSuite } from '../test/support/suite.ts';
import { against, inSeconds, measurePost, median, printHead, printRow, settle, timed } from './measure.ts';

const RUNS = 3;

/** Name, the pod's script, our inputs, and the most that we may take of kubectl's time. */
const WORK = [
  ['A pod that stops at once', undefined, {}, 0.7],
  ['A pod that ignores SIGTERM, `pod-grace: 1s`', IGNORE_SIGTERM, { 'pod-grace': '1s' }, 0.25],
];

export async function benchPods(stage) {
  printHead(`Real pods (median of ${RUNS})`, 'Work', 'Post step', 'kubectl delete --wait', '× kubectl', 'Target');
  for (const [name, script, inputs, share] of WORK) {
    async function fill(ns) {
      await stage.create(boxDeployment(ns, 'web', { containers: [box('main', script)] }));
      await untilPod(stage, ns, 'web');
      await settle();
      return ns;
    }
    const ours = [];
    for (let run = 0; run < RUNS; run++) {
      const job = await stage.track(inputs);
      await fill(job.ns);
      ours.push((await measurePost(job)).seconds);
      if (!(await stage.isGone(job.ns))) process.exitCode = 1;
    }
    // They only wait, so they can run side by side.
    const theirs = await Promise.all(
      ours.map(async () => {
        const ns = await fill(await stage.namespace());
        return (await timed(() => stage.cluster.kubectl(['delete', 'namespace', ns, '--wait']).then(() => ({}))))
          .seconds;
      }),
    );
    const [we, kubectl] = [ours, theirs].map(median);
    printRow(name, inSeconds(we), inSeconds(kubectl), (we / kubectl).toFixed(2), against(we, share * kubectl));
  }
}

/** The tests run the same `kubectl delete --wait` on a namespace with a running pod, with us and without. */
export async function benchOwnDelete(stage) {
  async function waitOf(kubectl) {
    const all = [];
    for (let run = 0; run < RUNS; run++) {
      const ns = unique('test');
      await kubectl(`create namespace ${ns}`);
      await stage.create(boxDeployment(ns, 'web', { containers: [box('main')] }));
      await untilPod(stage, ns, 'web');
      await settle();
      all.push((await timed(() => kubectl(`delete namespace ${ns} --wait`).then(() => ({})))).seconds);
    }
    return median(all);
  }
  const alone = await waitOf((args) => stage.cluster.kubectl(args.split(' ')));
  const suite = await startSuite(stage, { repair: 'during-job' });
  const helped = await waitOf(suite.kubectl);
  await suite.end('success');
  const title = `An unchanged suite deletes its own namespace (median of ${RUNS})`;
  printHead(title, 'Work', '`repair: during-job`', 'kubectl alone', '× kubectl', 'Target');
  printRow(
    'A pod that stops at once',
    inSeconds(helped),
    inSeconds(alone),
    (helped / alone).toFixed(2),
    against(helped, 0.7 * alone),
  );
}
