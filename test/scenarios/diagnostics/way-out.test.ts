import { pathOf } from '../../support/api-client.ts';
import { admission, configuration, startService, untilRefused, webhook } from '../../support/backends.ts';
import { unique } from '../../support/cluster.ts';
import { account, grant, plain, pod, rule } from '../../support/objects.ts';
import { installOperator, startOperator } from '../../support/operator.ts';
import { createInJob, entryFor } from '../../support/outside.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';
import { expectWayOut, takeWayOut } from '../../support/way-out.ts';

const GUARDED = 'finalizers.s3.services.k8s.aws/Bucket';

test('a guarded finalizer whose operator is gone gets the line that strips it, after what that leaks', async ({
  stage,
  expect,
}) => {
  const [kind, { ns, end }, home] = await Promise.all([stage.kind(), stage.track(), stage.namespace()]);
  await installOperator(stage, { namespace: home, kind, replicas: 0 });
  const status = { arn: 'arn:aws:s3:::bucket' };
  const [, theirs] = [await stage.create(kind.object(ns, 'a', {}, { status })), await stage.create(kind.object(home))];

  const { of, log, summary } = await end('success');

  const line = `kube-teardown delete ${ns} --strip-finalizers=${kind.finalizer}`;
  expect(of(ns).fix).toBe(line);
  for (const text of [log, summary]) {
    expect(new Set(text.match(/kube-teardown delete .*/g))).toEqual(new Set([line]));
    expect(text).not.toContain('bring it back');
  }
  await expectWayOut(stage, of(ns), /leaks the cloud resource/);
  expect(await stage.finalizersOf(theirs)).toEqual([kind.finalizer]);
});

test("an operator that never finishes: its namespace's command also clears the one that it waits for", async ({
  stage,
  expect,
}) => {
  const [kind, { names, end }] = await Promise.all([
    stage.kind(),
    stage.track({ create: 'op-*\napp-*', timeout: '25s' }),
  ]);
  await startOperator(stage, { namespace: names[0], kind, cleanUp: () => false });
  await stage.create(kind.object(names[1]));

  const { of } = await end('success');

  await expectWayOut(stage, of(names[0]), /may leave behind/);
  expect(await stage.isGone(names[1])).toBe(true);
});

test('finalizers that keep-finalizers protects are removed by hand', async ({ stage }) => {
  const { ns, end } = await stage.track({ 'keep-finalizers': 'kept.test/*', grace: '1s' });
  await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['kept.test/a', 'other.test/b', 'kept.test/c'] }));

  await expectWayOut(stage, (await end('success')).of(ns), /keep-finalizers protects it/);
});

test("someone else's webhook is said to be theirs, and only the entry that refuses is taken out", async ({
  stage,
  expect,
}) => {
  const [{ ns, end }, theirs] = await Promise.all([stage.track({ timeout: '25s' }), stage.namespace()]);
  const object = await stage.create(plain('ConfigMap', ns, 'c'));
  const service = await startService(
    stage,
    theirs,
    admission(() => 'on legal hold'),
  );
  const other = webhook(service, [unique('elsewhere')]);
  const hooks = await stage.create(configuration('Validating', webhook(service, [ns]), other));
  await untilRefused(stage, pathOf(object));

  await expectWayOut(
    stage,
    (await end('success')).of(ns),
    `outside these namespaces, so ask whoever runs the Service ${theirs}/`,
  );

  expect((await stage.api.get(hooks)).webhooks).toMatchObject([{ name: other.name }]);
});

test('a pod that was deleted with a long grace period is deleted by force', async ({ stage }) => {
  const { ns, end } = await stage.track({ timeout: '25s' });
  const annotations = { 'stand-in/behaviour': 'ignore-sigterm' };
  const stubborn = await stage.create(pod(ns, 'p', { annotations }, { terminationGracePeriodSeconds: 3600 }));
  await until('the pod', async () => (await stage.api.get(stubborn)).status.phase === 'Running');
  await stage.api.delete(stubborn);

  await expectWayOut(stage, (await end('success')).of(ns), /may run on/);
});

test('a pod on a lost node, which the job may not delete, is deleted by force', async ({ stage, expect }) => {
  const home = await stage.namespace();
  const rules = [rule('*', ['*'], ['get', 'list', 'watch']), rule('', ['namespaces'])];
  await stage.create(plain('ServiceAccount', home, 'ci'), ...grant(unique('ci'), account(home, 'ci'), rules));
  const KUBECONFIG = cluster.kubeconfigFor({ user: { token: await cluster.serviceAccountToken(home, 'ci') } });
  const { ns, end } = await stage.track({ timeout: '25s' }, { KUBECONFIG });
  const node = await stage.create({ apiVersion: 'v1', kind: 'Node', metadata: { name: unique('lost') } });
  await stage.api.patch(node, { status: { conditions: [{ type: 'Ready', status: 'Unknown' }] } }, '/status');
  await stage.create(pod(ns, 'db', {}, { nodeName: node.metadata.name }));

  const blocked = await end('success');

  expect(blocked.blockers).toContainEqual(expect.objectContaining({ cause: 'lost-node', object: 'pods/db' }));
  await expectWayOut(stage, blocked, /may run on/);
  expect(await stage.exists(node)).toBe(true);
});

test('an object outside the namespaces has its own way out', async ({ stage, expect }) => {
  const [kind, standing] = await Promise.all([stage.kind(), stage.namespace()]);
  const run = await recordedJob(stage, {}, { scope: 'created', timeout: '25s' });
  const bucket = kind.object(standing, 'a', { finalizers: [GUARDED, kind.finalizer] });
  await createInJob(stage, run, bucket);

  const { report, summary } = await run.end('success');

  const entry = entryFor(report, bucket);
  expect(summary).toMatch(/leaks the AWS resource[\s\S]*kubectl -n \S+ patch /);
  await takeWayOut(stage, entry);
  expect([await stage.exists(bucket), await stage.isGone(standing)]).toEqual([false, false]);
});
