import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { configuration, startService, webhook } from '../../support/backends.ts';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { installOperator, startOperator } from '../../support/operator.ts';
import { schemaErrors } from '../../support/report-schemas.ts';
import { newJob } from '../../support/runner.ts';
import { startRunnerOperator, untilWatchable } from '../../support/runner-operator.ts';
import { cluster, stripped, test } from '../../support/scenario.ts';
import { startSuite } from '../../support/suite.ts';
import { until } from '../../support/until.ts';

test('a namespace whose operator has exited goes while the tests wait, and the report says so', async ({
  stage,
  expect,
}) => {
  const [kind, suite] = await Promise.all([
    stage.kind(),
    startSuite(stage, { repair: 'during-job', 'fail-on': 'repaired' }),
  ]);
  const ns = await suite.create();
  await (await startRunnerOperator(stage, suite.job, { ns, kind })).kill();

  await suite.delete(ns);
  await suite.untilGone(ns);

  await expect.poll(suite.children).toEqual([]);
  const { of, exitCode, report } = await suite.end('success');
  expect(of(ns)).toMatchObject({ outcome: 'repaired', blockers: [{ verdict: 'gone', cleared: true }] });
  expect(stripped(of(ns).actions)).toEqual([`${kind.name}/a ${kind.finalizer}`]);
  expect(exitCode).toBe(1);
  expect(schemaErrors(report)).toEqual([]);
  expect(cluster.writes(ns).filter(({ verb, resource }) => verb === 'delete' && resource === 'namespaces')).toEqual([]);
});

test('one child frees many namespaces, and touches none that is Active, foreign or protected', async ({
  stage,
  expect,
}) => {
  const protect = unique('spared');
  const [kind, suite] = await Promise.all([stage.kind(), startSuite(stage, { repair: 'during-job', protect })]);
  const deleted = await Promise.all(Array.from({ length: 8 }, () => suite.create()));
  const spared = [await suite.create(), await suite.create(protect), await stage.namespace()];
  for (const ns of [...deleted, ...spared]) await stage.create(kind.object(ns));
  // A test has stopped its operator on purpose, and is deleting an object meanwhile.
  await stage.api.delete(kind.object(spared[0]));

  await Promise.all([...deleted, ...spared.slice(1)].map(suite.delete));
  const children = new Set();
  await until('them to go', async () => {
    for (const pid of suite.children()) children.add(pid);
    return (await Promise.all(deleted.map(stage.isGone))).every(Boolean);
  });

  expect(children.size).toBe(1);
  for (const ns of spared) expect(await stage.finalizersOf(kind.object(ns))).toEqual([kind.finalizer]);
  await stage.api.patch(kind.object(spared[0]), { metadata: { finalizers: null } });
  const { report } = await suite.end('success');
  expect(
    report.namespaces
      .filter(({ outcome }) => outcome === 'repaired')
      .map(({ name }) => name)
      .sort(),
  ).toEqual(deleted.sort());
});

test('a delete that was only a dry run leaves an Active namespace alone', async ({ stage, expect }) => {
  const [kind, suite] = await Promise.all([stage.kind(), startSuite(stage)]);
  const [ns, other] = [await suite.create(), await suite.create()];
  await stage.create(kind.object(ns), kind.object(other));
  await stage.api.delete(kind.object(ns));

  // The server accepts it and does nothing, which only the body shows.
  await suite.send('DELETE', `/api/v1/namespaces/${ns}`, { dryRun: ['All'] }, { 'transfer-encoding': 'chunked' });
  await suite.delete(other);
  await suite.untilGone(other);

  expect((await cluster.namespace(ns)).status.phase).toBe('Active');
  expect(await stage.finalizersOf(kind.object(ns))).toEqual([kind.finalizer]);
  await suite.end();
});

test.for(['in the cluster', 'on the runner'])(
  'a slow operator %s finishes its cleanup',
  async (where, { stage, expect }) => {
    const [kind, suite] = await Promise.all([stage.kind(), startSuite(stage, { repair: 'during-job', grace: '1s' })]);
    const ns = await suite.create();
    const operator = await (where === 'on the runner'
      ? startRunnerOperator(stage, suite.job, { ns, kind, takesMs: 8000 })
      : startOperator(stage, { namespace: await stage.namespace(), kind, takesMs: 8000 }));
    if (where !== 'on the runner') await stage.create(kind.object(ns));

    await suite.delete(ns);
    await suite.untilGone(ns);

    const { of } = await suite.end('success');
    expect(of(ns).outcome).toBe('deleted');
    expect(operator.finished).toHaveLength(1);
  },
);

test('a name that is used again is a new namespace, with repairs of its own', async ({ stage, expect }) => {
  const [kind, suite] = await Promise.all([stage.kind(), startSuite(stage)]);
  await installOperator(stage, { namespace: await stage.namespace(), kind, replicas: 0 });
  const ns = unique('test');
  for (const name of ['first', 'second']) {
    await stage.create(kind.object(await suite.create(ns), name));
    await suite.delete(ns);
    await suite.untilGone(ns);
  }
  const third = await stage.create(kind.object(await suite.create(ns), 'third'));
  await expect.poll(suite.children).toEqual([]);

  expect((await stage.api.get(third)).metadata).toEqual(third.metadata);
  const { report } = await suite.end('success');
  expect(report.namespaces).toHaveLength(1);
  expect(report.namespaces[0].blockers.map(({ object }) => object.split('/')[1])).toEqual(['first', 'second', 'third']);
});

test.for([
  [{ 'dry-run': 'true' }, undefined],
  [{ 'keep-finalizers': '*' }, undefined],
  [{}, 'finalizers.services.k8s.aws/Bucket'],
])('nothing is stripped with %j, or from %s', async ([inputs, finalizer], { stage, expect }) => {
  const [kind, suite] = await Promise.all([
    stage.kind(),
    startSuite(stage, { repair: 'during-job', grace: '0', timeout: '12s', ...inputs }),
  ]);
  const ns = await suite.create();
  const object = await stage.create(kind.object(ns, 'a', { finalizers: [finalizer ?? kind.finalizer] }));

  await suite.delete(ns);
  // Kubernetes starts 5 s after the delete, long after a repair would have.
  await expect.poll(async () => (await stage.cluster.namespace(ns)).status.conditions).toBeDefined();
  await expect.poll(suite.children).toEqual([]);

  expect(await stage.finalizersOf(object)).toEqual(object.metadata.finalizers);
  await suite.end();
});

test('a webhook that is in nobody’s way is left for the tests to delete', async ({ stage, expect }) => {
  const suite = await startSuite(stage);
  const ns = await suite.create();
  const entry = webhook(await startService(stage, ns), [unique('nowhere')], {
    group: '',
    resources: ['configmaps'],
    operations: ['CREATE'],
  });
  const hooks = configuration('Validating', entry);
  await suite.job.run('kubectl', ['create', '-f', '-'], { input: JSON.stringify(hooks) });

  await suite.delete(ns);
  await suite.untilGone(ns);

  expect(await stage.exists(hooks)).toBe(true);
  await suite.end();
  expect(await stage.exists(hooks)).toBe(false);
});

test('when the child is killed, the proxy goes on and the post step finishes its work', async ({ stage, expect }) => {
  const [kind, suite] = await Promise.all([stage.kind(), startSuite(stage)]);
  const ns = await suite.create();
  await stage.create(kind.object(ns));
  await suite.delete(ns);

  process.kill(await until('the child', () => suite.children()[0]), 'SIGKILL');
  await expect.poll(suite.children).toEqual([]);

  const later = await suite.create();
  const { of, report } = await suite.end('success');
  expect([ns, later].map((name) => of(name).outcome)).toEqual(['repaired', 'deleted']);
  expect(report.notes).toMatchObject([{ level: 'warning', message: expect.stringContaining('ended early') }]);
});

test('run prints each repair as it happens', async ({ stage, expect }) => {
  const [kind, ns] = [await stage.kind(), unique('test')];
  const script = `kubectl create ns ${ns}; echo '${JSON.stringify(kind.object(ns))}' | kubectl create -f -; kubectl delete ns ${ns}; echo freed >&2`;

  const { exitCode, stderr, of } = await cli(newJob(cluster), [
    ...'run --repair during-job --grace 1s -o json -- sh -ec'.split(' '),
    script,
  ]);

  expect(exitCode).toBe(0);
  expect(stderr.split('freed')[0]).toContain(
    `repairing ${ns}, ${kind.name}/a. Removed the finalizer ${kind.finalizer}`,
  );
  expect(of(ns).outcome).toBe('repaired');
});

/** Plays an operator inside the test's own process: a watch, and a write that adds the finalizer. */
async function operateInProcess(stage, suite, kind, ns) {
  await untilWatchable(stage, kind);
  // Without a version, the server ends the watch if its cache lags. The recorder then expects the client back.
  const watch = suite.open('GET', `${kind.path(ns)}?watch=true&resourceVersion=0`).on('error', () => {});
  await once(watch.end(), 'response');
  const object = await stage.create(kind.object(ns, 'a', { finalizers: [] }));
  const patch = { metadata: { finalizers: [kind.finalizer] } };
  await suite.send('PATCH', `${kind.path(ns)}/a`, patch, { 'content-type': 'application/merge-patch+json' });
  return { object, stop: () => watch.destroy() };
}

test('a test process that stopped one of its operators, and goes on, loses only that one’s finalizer', async ({
  stage,
  expect,
}) => {
  const [kind, suite] = await Promise.all([
    stage.kind(),
    startSuite(stage, { repair: 'during-job', grace: '1h', timeout: '40s' }),
  ]);
  const [stopped, restarted] = [await suite.create(), await suite.create()];
  (await operateInProcess(stage, suite, kind, stopped)).stop();
  const { object, stop } = await operateInProcess(stage, suite, kind, restarted);
  stop();
  await sleep(4000);
  const watch = suite.open('GET', `${kind.path(restarted)}?watch=true&resourceVersion=0`).on('error', () => {});
  await once(watch.end(), 'response');
  await suite.send('GET', `${kind.path(stopped)}/a`);

  await Promise.all([stopped, restarted].map(suite.delete));
  await until('it to go', async () => {
    await suite.send('GET', '/api/v1/nodes');
    return (await suite.send('GET', `/api/v1/namespaces/${stopped}`)).status === 404;
  });

  expect(await stage.finalizersOf(object)).toEqual([kind.finalizer]);
  await stage.api.patch(object, { metadata: { finalizers: null } });
  const { of } = await suite.end('success');
  expect([stopped, restarted].map((ns) => of(ns).outcome)).toEqual(['repaired', 'deleted']);
});
