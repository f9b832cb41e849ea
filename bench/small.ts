import { setTimeout as sleep } from 'node:timers/promises';
import { pathOf } from '../test/support/api-client.ts';
import { configuration, startService, untilRefused, webhook } from '../test/support/backends.ts';
import { deployment } from '../test/support/objects.ts';
import { installOperator, startOperator } from '../test/support/operator.ts';
import { startRunnerOperator } from '../test/support/runner-operator.ts';
import { until } from '../test/support/until.ts';
import {
  against,
  inSeconds,
  measureEmpty,
  measurePost,
  median,
  printHead,
  printRow,
  settle,
  timed,
} from './measure.ts';

const [GRACE, OPERATOR_NEEDS, PATIENCE] = [10, 8, 30];

const behindWebhook = (operations) => async (stage, ns, kind) => {
  const object = await stage.create(kind.object(ns));
  const entry = webhook(await startService(stage, ns), [ns], { group: kind.group, resources: ['*'], operations });
  await stage.create(configuration('Validating', entry));
  await untilRefused(stage, pathOf(object), 'PATCH');
};

/** Name, target, set-up and inputs. A set-up that returns an operator needs it to finish. */
const WORK = [
  [
    'A running Deployment',
    (floor) => 1.2 * floor,
    async (stage, ns) => {
      await stage.create(deployment(ns, 'web', { replicas: 2 }));
      await until('its pods', async () => (await stage.api.get(deployment(ns, 'web'))).status.readyReplicas === 2);
    },
  ],
  [
    'An orphan, operator scaled to zero',
    (floor) => 1.2 * floor,
    async (stage, ns, kind) => {
      await installOperator(stage, { namespace: ns, kind, replicas: 0 });
      await stage.create(kind.object(ns));
    },
  ],
  [
    'An orphan, operator ran on the runner and has exited',
    (floor) => 1.2 * floor,
    async (stage, ns, kind, job) => {
      await (await startRunnerOperator(stage, job, { ns, kind })).kill();
      // Until then it might only be restarting.
      await sleep(3000);
    },
    { record: 'true' },
  ],
  [
    'An orphan that has been stuck for over a minute',
    (floor) => 1.2 * floor,
    async (stage, ns, kind) => {
      await stage.api.delete(await stage.create(kind.object(ns)));
      await sleep(62_000);
    },
  ],
  [
    'An orphan, no trace of an operator',
    () => GRACE + 3,
    async (stage, ns, kind) => void (await stage.create(kind.object(ns))),
  ],
  ['The same, our dead webhook on updates', () => GRACE + 3, behindWebhook(['UPDATE'])],
  ['The same, on deletes too', () => GRACE + 3, behindWebhook(['UPDATE', 'DELETE'])],
  [
    `A live operator in it that needs ${OPERATOR_NEEDS} s`,
    (floor) => OPERATOR_NEEDS + 1.3 * floor,
    async (stage, ns, kind) => {
      await stage.create(kind.object(ns));
      return startOperator(stage, { namespace: ns, kind, takesMs: OPERATOR_NEEDS * 1000 });
    },
  ],
];

const kubectlDelete = ({ cluster }, ns, seconds) =>
  cluster.kubectl(['delete', 'namespace', ns, '--wait', `--timeout=${seconds}s`], { reject: false });

const BASELINES = {
  'kubectl delete --wait': (stage, ns) => kubectlDelete(stage, ns, PATIENCE),
  async 'Force /finalize after 15 s'(stage, ns) {
    await kubectlDelete(stage, ns, 15);
    const namespace = await stage.cluster.namespace(ns);
    if (namespace) await stage.api.send('PUT', `/api/v1/namespaces/${ns}/finalize`, { ...namespace, spec: {} });
  },
  async 'Strip every finalizer'(stage, ns, kind) {
    await stage.api.patch(kind.object(ns), { metadata: { finalizers: null } }).catch(() => {});
    await kubectlDelete(stage, ns, PATIENCE);
  },
};

async function verdict(stage, { ns, kind, operator }) {
  if (!(await stage.isGone(ns))) return 'stuck';
  if ((await stage.api.list(kind.path(ns))).length > 0) return 'ghosts';
  return operator?.finished.length === 0 ? 'operator robbed' : 'right';
}

export async function benchSmall(stage) {
  const floors = [];
  for (let run = 0; run < 3; run++) floors.push(await measureEmpty(stage, 1));
  const floor = median(floors);
  printHead(
    `One namespace (floor: ${inSeconds(floor)})`,
    'Work',
    'Post step',
    '× floor',
    'Target',
    'Requests',
    'Peak',
    ...Object.keys(BASELINES),
  );
  for (const [name, target, setUp, inputs] of WORK) {
    async function prepare() {
      const [kind, run] = await Promise.all([stage.kind(), stage.track({ grace: `${GRACE}s`, ...inputs })]);
      return { ...run, kind, operator: await setUp(stage, run.ns, kind, run.job) };
    }
    const ours = await prepare();
    await settle();
    const { seconds, requests, megabytes } = await measurePost(ours);
    const outcome = await verdict(stage, ours);
    if (outcome !== 'right') process.exitCode = 1;
    // They mostly wait, so they can run side by side, a little apart.
    const baselines = Object.values(BASELINES).map(async (remove, index) => {
      const theirs = await sleep(index * 1500).then(prepare);
      const { seconds } = await timed(() => remove(stage, theirs.ns, theirs.kind).then(() => ({})));
      return `${inSeconds(seconds)}, ${await verdict(stage, theirs)}`;
    });
    const cells = [
      `${inSeconds(seconds)}, ${outcome}`,
      (seconds / floor).toFixed(2),
      against(seconds, target(floor)),
      requests,
      `${megabytes} MB`,
    ];
    printRow(name, ...cells, ...(await Promise.all(baselines)));
    await stage.clear();
  }
}
