import { startControlPlane } from '../test/support/control-plane.ts';
import { installOperator } from '../test/support/operator.ts';
import { newJob } from '../test/support/runner.ts';
import { newStage } from '../test/support/stage.ts';

const heading = (text) => console.log(`\n==> ${text}`);
/** Without the workflow commands, which the runner would not show either. */
const show = ({ log }) => console.log(log.replace(/^::.*\n?/gm, '').trimEnd());

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));
heading('Starting etcd, kube-apiserver and kube-controller-manager');
const plane = await startControlPlane();
try {
  const [stage, job] = [newStage(plane), newJob(plane)];
  heading('uses: kube-teardown');
  const step = job.uses();
  show(await step.main());

  heading('run: make e2e');
  console.log((await job.run('kubectl', ['create', 'namespace', 'e2e-widgets'])).stdout);
  const kind = await stage.kind({ kind: 'Widget', group: 'example.com' });
  const log = 'reconciling widget e2e-widgets/blue\npanic: assignment to entry in nil map\n';
  await installOperator(stage, {
    namespace: 'e2e-widgets',
    name: 'widget-operator',
    kind,
    behaviour: 'crash-loop',
    log,
  });
  await stage.create(kind.object('e2e-widgets', 'blue'));
  console.log('The operator has crashed and the test has failed. Its Widget still has a finalizer.');
  await plane.createNamespace('another-job');

  heading('Post kube-teardown');
  const post = await step.post('failure');
  show(post);

  heading('kubectl get namespaces');
  console.log((await plane.kubectl(['get', 'namespaces'])).stdout);
  process.exitCode = post.exitCode;
} finally {
  await plane.stop();
}
