import { rmSync } from 'node:fs';
import { unique } from '../../support/cluster.ts';
import { startFaultProxy } from '../../support/fault-proxy.ts';
import { plain } from '../../support/objects.ts';
import { cluster, kindsOf, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

test('what was there before, what is protected and a namesake are untouched', async ({ stage, expect }) => {
  const prefix = unique('team');
  const before = await stage.namespace(prefix);
  const { ns, end } = await stage.track({
    create: `${prefix}-first`,
    match: `${prefix}-*`,
    protect: `${prefix}-keep-*`,
  });
  const [kept, matched] = [await stage.namespace(`${prefix}-keep`), await stage.namespace(prefix)];
  await stage.api.delete(`/api/v1/namespaces/${ns}`);
  await until('the first to go', () => stage.isGone(ns));
  await stage.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: ns } });

  const { exitCode, report } = await end();

  expect(exitCode).toBe(0);
  expect(Object.fromEntries(report.namespaces.map(({ name, outcome }) => [name, outcome]))).toEqual({
    [matched]: 'deleted',
    [kept]: 'skipped',
    [ns]: 'skipped',
  });
  for (const name of [before, kept, ns]) expect((await cluster.namespace(name)).status.phase).toBe('Active');
  expect([before, kept, ns].flatMap(cluster.writes).map(({ verb }) => verb)).toEqual(['create']);
});

test('a namesake that appears between our look and our delete survives', async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  const { ns, end } = await stage.track({}, proxy.env);
  async function swap() {
    await stage.api.delete(`/api/v1/namespaces/${ns}`);
    await until('the first to go', () => stage.isGone(ns));
    await stage.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: ns } });
  }
  let swapping: Promise<void> | undefined;
  // Every request waits for the swap, so the delete is decided on the old one and meets the new one.
  proxy.pick = ({ method }) => {
    if (method === 'DELETE') swapping ??= swap();
    return swapping;
  };

  await end();

  expect(cluster.writes(ns).at(-1)).toMatchObject({ verb: 'delete', status: 409 });
  expect((await cluster.namespace(ns)).status.phase).toBe('Active');
});

test("the selector, the id and the label each claim, and another job's owner label wins over all", async ({
  stage,
  expect,
}) => {
  const team = unique('team');
  const older = await stage.namespace('older', { labels: { team } });
  const { id, main, job, end } = await stage.track({ create: '', selector: `team=${team}\n# a comment\n!skip` });
  const [key, value] = main.outputs.label.split('=');
  const claimed = [
    await stage.namespace('selected', { labels: { team } }),
    await stage.namespace(`app-${id}`),
    await stage.namespace('labelled', { labels: { [key]: value } }),
  ];
  const spared = [
    older,
    await stage.namespace('theirs', { labels: { team, [key]: 'other' } }),
    await stage.namespace('skip', { labels: { team, skip: '1' } }),
  ];

  const { report } = await end();

  expect([job.env.KUBE_TEARDOWN_ID, job.env.KUBECONFIG]).toEqual([id, cluster.kubeconfig]);
  expect(report.namespaces.map(({ name }) => name).sort()).toEqual(claimed.toSorted());
  expect(await Promise.all([...claimed, ...spared].map(stage.isGone))).toEqual([true, true, true, false, false, false]);
});

test.for([
  ['on-success', 'failure', 'kept'],
  ['on-success', 'cancelled', 'kept'],
  ['On-Success', 'success', 'deleted'],
  ['never', 'success', 'kept'],
  ['always', 'cancelled', 'deleted'],
])('cleanup: %s after %s leaves it %s', async ([cleanup, status, expected], { stage, expect }) => {
  const { ns, end } = await stage.track({ cleanup });

  expect(await end(status)).toMatchObject({ exitCode: 0, outcome: expected });
  expect(await stage.isGone(ns)).toBe(expected === 'deleted');
});

test('a dry run reports the plan and changes nothing', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ 'dry-run': 'TRUE' })]);
  const object = await stage.create(kind.object(ns));

  const { exitCode, prediction, actions } = await end();

  expect({ exitCode, prediction }).toEqual({ exitCode: 0, prediction: 'repaired' });
  expect(kindsOf(actions)).toEqual(['delete-object', 'delete-namespace', 'strip-finalizer']);
  expect(cluster.writes(ns).map(({ verb }) => verb)).toEqual(['create']);
  expect(await stage.api.get(object)).toEqual(object);
});

test.for([
  ['repaired', '', 1],
  ['never', '*', 0],
])('fail-on: %s decides the exit code', async ([failOn, keep, exitCode], { stage, expect }) => {
  const { ns, end } = await stage.track({
    'fail-on': failOn,
    'keep-finalizers': keep,
    grace: '0',
    timeout: keep ? '4s' : '3m',
  });
  await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));

  expect(await end()).toMatchObject({ exitCode, outcome: keep ? 'blocked' : 'repaired' });
});

test('post uses the settings and the cluster of main, whatever later steps have changed', async ({ stage, expect }) => {
  const { ns, job, end } = await stage.track();
  job.env.KUBECONFIG = cluster.kubeconfigFor({ cluster: { server: 'https://127.0.0.1:1' } });
  rmSync(`${job.env.RUNNER_TEMP}/kube-teardown/${job.env.KUBE_TEARDOWN_ID}/job.json`);

  const { outcome, summary } = await end();

  expect(outcome).toBe('deleted');
  expect(summary.split('\n').filter(Boolean).slice(0, 2)).toEqual([
    expect.stringContaining('1 deleted'),
    `Deleted \`${ns}\`.`,
  ]);
});

test('before-delete runs first, on the same cluster, and its failure does not stop the teardown', async ({
  stage,
  expect,
}) => {
  const command =
    'kubectl get namespace $KUBE_TEARDOWN_NAMESPACES -o jsonpath="{.metadata.name} is {.status.phase}"\nexit 3';
  const { ns, job, end } = await stage.track({ 'before-delete': command });
  job.env.KUBECONFIG = '/nonexistent';

  const { exitCode, outcome, log, report } = await end();

  expect({ exitCode, outcome }).toEqual({ exitCode: 0, outcome: 'deleted' });
  expect(log).toContain(`${ns} is Active`);
  expect(report.notes).toMatchObject([{ level: 'warning', message: expect.stringContaining('exit code 3') }]);
});

test('a before-delete that hangs is stopped, with all that it started', async ({ stage, expect }) => {
  const { end } = await stage.track({ 'before-delete': 'sleep 300 | cat', timeout: '40s' });

  expect(await end()).toMatchObject({
    outcome: 'deleted',
    report: { notes: [{ message: expect.stringContaining('was stopped') }] },
  });
});
