import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { unique } from '../../support/cluster.ts';
import { causesIn, createAs, untilKept } from '../../support/evidence.ts';
import { FAILURES } from '../../support/failing-deployments.ts';
import { deployQueueOperator } from '../../support/queue-operator-in-pod.ts';
import { schemaErrors } from '../../support/report-schemas.ts';
import { cluster } from '../../support/scenario.ts';
import { newStage } from '../../support/stage.ts';
import { trackAsOwn } from '../../support/track-as-own.ts';
import { startJobTunnel } from '../../support/tunnel.ts';
import { until } from '../../support/until.ts';

// All of it fails at once, and four jobs look on. Each ends at a later point of the suite's own cleanup.
const [RUNNING, CLUSTER_GONE, UNINSTALLED, DELETED] = [
  'nothing was removed',
  'the cluster has gone',
  'the workloads were uninstalled',
  'the namespaces were deleted after that',
];
const [stage, prefix, reports] = [newStage(cluster), unique('suite'), {}];
const namespaceOf = (name) => `${prefix}-${Object.keys(FAILURES).indexOf(name)}`;
const OPERATORS = `${prefix}-operator`;
const NAMESPACES = [...Object.keys(FAILURES).map(namespaceOf), OPERATORS];

async function createNamespace(name) {
  await stage.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });
  await until('an account', () => stage.api.get(`/api/v1/namespaces/${name}/serviceaccounts/default`));
}

async function deployFailure([name, { before, objects, shows }]) {
  const ns = namespaceOf(name);
  await before?.(stage, ns);
  await stage.create(...objects(ns));
  await shows(stage, ns);
  return objects(ns);
}

/** The server refuses the pod that its Queue asks for, so each reconcile fails. */
async function deployErringOperator(through, ns) {
  const { deployment, log } = await deployQueueOperator(through, 'controller-runtime', {
    ns,
    spec: { brokerImage: ' spaced ' },
  });
  await until('its errors', async () => (await log()).split('Reconciler error').length > 5);
  return deployment;
}

async function uninstall(objects) {
  await Promise.all(objects.map((object) => stage.api.delete(object, { propagationPolicy: 'Background' })));
  await until('the pods to go', async () =>
    (await stage.api.list('/api/v1/pods')).every(
      ({ metadata }) => !NAMESPACES.includes(metadata.namespace) && metadata.labels?.app !== 'queue-operator',
    ),
  );
}

beforeAll(async () => {
  // In a dry run, the first to end does not mark the namespaces as its own.
  const track = () => stage.track({ create: '', match: `${prefix}-*`, record: 'true', 'dry-run': 'true' });
  const [running, uninstalled, deleted] = await Promise.all([track(), track(), track()]);
  const tunnel = await startJobTunnel(stage);
  const own = await trackAsOwn(stage, { create: '', cleanup: 'never' }, tunnel.env);
  const end = async (when, run) => {
    reports[when] = (await run.end('failure')).report;
  };
  const asJob = {
    ...stage,
    async create(...objects) {
      if (objects.at(-1).kind !== 'Deployment') return stage.create(...objects);
      await stage.create(...objects.slice(0, -1));
      stage.onClear(() => stage.api.delete(objects.at(-1)));
      await createAs(uninstalled.job, objects.at(-1));
    },
  };

  await Promise.all(NAMESPACES.map(createNamespace));
  const installed = await Promise.all([
    ...Object.entries(FAILURES).map(deployFailure),
    deployErringOperator(stage, OPERATORS),
    deployErringOperator(asJob, 'default'),
  ]);
  await untilKept(own.job, ...Object.values(FAILURES).flatMap(({ lines = [] }) => lines));

  tunnel.close();
  await Promise.all([end(CLUSTER_GONE, own), end(RUNNING, running)]);
  await uninstall(installed.flat());
  await end(UNINSTALLED, uninstalled);
  await Promise.all(NAMESPACES.map((name) => stage.api.delete(`/api/v1/namespaces/${name}`)));
  await Promise.all(NAMESPACES.slice(0, -1).map((name) => until(`${name} to go`, () => stage.isGone(name))));
  await end(DELETED, deleted);
}, 300_000);

afterAll(async () => {
  await stage.clear();
  // The operators' dead webhooks kept the Queues from being released, and have gone only now.
  await until('the namespaces to go', async () => {
    const crds = await stage.api.list('/apis/apiextensions.k8s.io/v1/customresourcedefinitions');
    for (const { spec } of crds.filter((one) => one.spec.names.plural === 'queues' && one.metadata.deletionTimestamp))
      for (const queue of await stage.api.list(`/apis/${spec.group}/v1/queues`))
        await stage.api.patch(queue, { metadata: { finalizers: null } });
    return stage.isGone(OPERATORS);
  });
});

describe.for([CLUSTER_GONE, UNINSTALLED, DELETED])('when %s', (when) => {
  test.for(Object.keys(FAILURES))('the first cause is the true one for %s', (name) => {
    const { kinds, says, lines } = FAILURES[name];

    const causes = causesIn(reports[when], namespaceOf(name));

    expect(causes.map(({ kind }) => kind)).toEqual(kinds);
    expect(causes[0].summary.replaceAll('`', '')).toMatch(says);
    if (lines) expect(causes[0].lines).toEqual(lines);
  });

  test('the report fits its schema', () => expect(schemaErrors(reports[when])).toEqual([]));
});

test.for([
  ...[RUNNING, CLUSTER_GONE, UNINSTALLED, DELETED].map((when) => ["a namespace of the job's", when, OPERATORS]),
  ...[CLUSTER_GONE, UNINSTALLED].map((when) => ['default', when, 'default']),
])('the errors of a ready operator in %s are counted, when %s', ([, when, ns]) => {
  const { lines = [] } = causesIn(reports[when], ns).find(({ kind }) => kind === 'logged-errors') ?? {};

  expect(lines.filter((line) => line.includes('whitespace'))).toEqual([expect.stringMatching(/^([5-9]|\d\d+)× /)]);
});

test('an operator in default is not told of by a job that did not install it, on a shared cluster', () => {
  expect([RUNNING, DELETED].flatMap((when) => causesIn(reports[when], 'default'))).toEqual([]);
});
