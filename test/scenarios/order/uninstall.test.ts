import { pathOf } from '../../support/api-client.ts';
import { admission, configuration, startService, untilRefused, webhook } from '../../support/backends.ts';
import { deployment, ownedBy } from '../../support/objects.ts';
import { installOperator, startOperator } from '../../support/operator.ts';
import { createInJob } from '../../support/outside.ts';
import { startProvisioner } from '../../support/provisioner.ts';
import { cluster, stripped, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';
import { takeWayOut } from '../../support/way-out.ts';
import { untilRunning } from '../../support/workloads.ts';

test("the job's webhook that refuses the drain goes first, its other one stays, and the operator finishes", async ({
  stage,
  expect,
}) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track()]);
  const [object, refusing, allowing] = await Promise.all([
    stage.create(kind.object(ns)),
    startService(
      stage,
      ns,
      admission(() => 'uninstall it properly'),
    ),
    startService(
      stage,
      ns,
      admission(() => undefined),
    ),
  ]);
  const rules = (operation) => ({ group: kind.group, resources: [kind.plural], operations: [operation] });
  const needed = webhook(allowing, [ns], rules('UPDATE'));
  const hooks = await stage.create(configuration('Validating', webhook(refusing, [ns], rules('DELETE')), needed));
  await untilRefused(stage, pathOf(object));
  const cleanUp = async () => (await stage.api.get(hooks)).webhooks.some(({ name }) => name === needed.name);
  const { finished } = await startOperator(stage, { namespace: ns, kind, takesMs: 3000, cleanUp });

  const { outcome, actions, log } = await end();

  expect([outcome, stripped(actions), finished], log).toEqual(['repaired', [], [`${ns}/a`]]);
  expect(await stage.exists(hooks)).toBe(false);
});

const onUpdates = (service, ns, { group, plural }) =>
  configuration('Validating', webhook(service, [ns], { group, resources: [plural], operations: ['UPDATE'] }));

test("the job's webhook that refuses only updates goes in the end, and the operator finishes", async ({
  stage,
  expect,
}) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ timeout: '10m' })]);
  const object = await stage.create(kind.object(ns));
  const hooks = await stage.create(
    onUpdates(
      await startService(
        stage,
        ns,
        admission(() => 'it is immutable'),
      ),
      ns,
      kind,
    ),
  );
  await untilRefused(stage, pathOf(object), 'PATCH');
  const { finished } = await startOperator(stage, { namespace: ns, kind });

  const { outcome, actions, blockers, log } = await end();

  expect([outcome, stripped(actions), finished], log).toEqual(['repaired', [], [`${ns}/a`]]);
  expect(blockers).toMatchObject([{ cause: 'webhook', evidence: expect.stringContaining('it is immutable') }]);
  expect(await stage.exists(hooks)).toBe(false);
});

test.for([
  ['is served from its namespace, and stops an object outside', true],
  ['is served from outside, and stops an object in its namespace', false],
])('one that %s goes too', async ([, isServedInside], { stage, expect }) => {
  const inputs = { scope: 'created' };
  const [kind, standing, run] = await Promise.all([stage.kind(), stage.namespace(), stage.track(inputs)]);
  const [backend, home] = isServedInside ? [run.ns, standing] : [standing, run.ns];
  const service = await startService(
    stage,
    backend,
    admission(() => 'it is immutable'),
  );
  const [object, hooks] = [kind.object(home), onUpdates(service, home, kind)];
  await createInJob(stage, run, object, hooks);
  await untilRefused(stage, pathOf(object), 'PATCH');
  const { finished } = await startOperator(stage, { namespace: backend, kind });

  const { exitCode, log } = await run.end();

  expect([exitCode, finished, await stage.exists(hooks)], log).toEqual([0, [`${home}/a`], false]);
  expect(await stage.isGone(standing)).toBe(false);
});

test.for(['is down while its pod restarts', 'denies everyone but the operator'])(
  "the job's webhook that %s stays for the cleanup",
  async (how, { stage, expect }) => {
    const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ timeout: '10m' })]);
    const object = await stage.create(kind.object(ns));
    let dryRuns = 0;
    // A slow cleanup gets dry runs of its update. The fifth comes soon after the first, if they are refused.
    const isOver = () => dryRuns >= 5;
    const answer = admission(({ dryRun }) => dryRun && 'only the operator may');
    const service = await startService(stage, ns, (request) => {
      const isDown = how.startsWith('is down') && !isOver();
      dryRuns += 1;
      return isDown ? [503, {}] : answer(request);
    });
    const { name } = service.clientConfig.service;
    const [hooks] = await Promise.all([
      stage.create(onUpdates(service, ns, kind)),
      stage.create({
        apiVersion: 'discovery.k8s.io/v1',
        kind: 'EndpointSlice',
        metadata: { namespace: ns, name, labels: { 'kubernetes.io/service-name': name } },
        addressType: 'IPv4',
        endpoints: [{ addresses: ['192.0.2.1'], conditions: { ready: false } }],
      }),
    ]);
    await untilRefused(stage, pathOf(object), 'PATCH');
    dryRuns = 0;
    const cleanUp = async () => isOver() && stage.exists(hooks);
    const { finished } = await startOperator(stage, { namespace: ns, kind, cleanUp });

    const { outcome, log } = await end();

    expect([outcome, finished], log).toEqual(['deleted', [`${ns}/a`]]);
  },
);

test('a webhook stays if the namespace that serves it may not be deleted', async ({ stage, expect }) => {
  const [kind, { names, end }, elsewhere] = await Promise.all([
    stage.kind(),
    stage.track({ create: 'hooks-*\napp-*', timeout: '15s' }),
    stage.namespace(),
  ]);
  const [host, app] = names;
  const object = await stage.create(kind.object(app));
  const [ours, platforms] = await Promise.all(
    [host, elsewhere].map((ns) =>
      startService(
        stage,
        ns,
        admission(() => 'no'),
      ),
    ),
  );
  await stage.create(
    configuration('Validating', webhook(platforms, [host], { resources: ['namespaces'], operations: ['DELETE'] })),
  );
  const hooks = await stage.create(
    configuration('Validating', webhook(ours, [app], { group: kind.group, resources: [kind.plural] })),
  );
  await Promise.all([pathOf(object), `/api/v1/namespaces/${host}`].map((path) => untilRefused(stage, path)));

  expect((await end()).outcome).toBe('blocked');
  expect((await stage.api.get(hooks)).webhooks).toEqual(hooks.webhooks);
});

test("a hook in another of the job's namespaces runs until the operator that calls it is done", async ({
  stage,
  expect,
}) => {
  const [kind, { names, end }, home] = await Promise.all([
    stage.kind(),
    stage.track({ create: 'app-*\nhook-*' }),
    stage.namespace(),
  ]);
  const cleanUp = await untilRunning(stage, await stage.create(deployment(names[1], 'hook')));
  await stage.create(kind.object(names[0]));
  const { finished } = await startOperator(stage, { namespace: home, kind, takesMs: 7000, cleanUp });

  const { exitCode, log } = await end();

  expect([exitCode, finished], log).toEqual([0, [`${names[0]}/a`]]);
});

test('an operator that waits for an object of its group with no finalizer gets its way', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track()]);
  const config = await stage.create(kind.object(ns, 'config', { finalizers: [] }));
  const dependent = await stage.create(kind.object(ns, 'dependent', { finalizers: [] }));
  await stage.create(kind.object(ns, 'a', {}, { spec: { configRef: { name: 'config' } } }));
  const cleanUp = async () => !(await stage.exists(dependent)) && stage.exists(config);
  const { finished } = await startOperator(stage, { namespace: ns, kind, cleanUp });

  expect([(await end()).outcome, finished]).toEqual(['deleted', [`${ns}/a`]]);
});

test('what the job has outside goes while its hook and its storage driver still run', async ({ stage, expect }) => {
  const [kind, standing] = await Promise.all([stage.kind(), stage.namespace()]);
  const { names, end, job } = await stage.track({ create: 'hook-*\nstorage-*', scope: 'created' });
  const cleanUp = await untilRunning(stage, await stage.create(deployment(names[0], 'hook')));
  const driver = await startProvisioner(stage, names[1], { takesMs: 2000 });
  await job.shell(`kubectl create -f - <<'END'\n${JSON.stringify(kind.object(standing))}\nEND`);
  const object = await stage.api.get(kind.object(standing));
  // The operator writes its object, and then makes what that owns.
  await stage.api.patch(object, { status: { ready: true } });
  await driver.provision(standing, 'data', 'Delete', ownedBy(object, { controller: true }));
  const neighbours = await driver.provision(standing, 'theirs');
  const { finished } = await startOperator(stage, { namespace: standing, kind, takesMs: 2000, cleanUp });

  const { exitCode, log } = await end();

  expect([exitCode, finished, [...driver.disks]], log).toEqual([0, [`${standing}/a`], [neighbours.metadata.name]]);
});

test('a storage driver that is scaled to zero keeps its namespace and its rights', async ({ stage, expect }) => {
  const { names, end } = await stage.track({ create: 'storage-*\napp-*', timeout: '25s' });
  const driver = await startProvisioner(stage, names[0]);
  const volume = await driver.provision(names[1], 'data');
  await stage.api.patch(driver.workload, { spec: { replicas: 0 } });
  await until('its pod to go', async () => (await stage.api.list(driver.pods)).length === 0);

  const { exitCode, of, summary } = await end();

  expect([exitCode, of(names[0])]).toMatchObject([1, { phase: 'Active', blockers: [{ cause: 'storage-driver' }] }]);
  expect(summary).toContain(volume.metadata.name);
  expect(await stage.exists(`/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/${driver.name}`)).toBe(true);
});

test.for([
  ['in time is waited for', 8000, 0],
  ['never is a leak', 3_600_000, 1],
])("a volume that the platform's driver deletes %s", async ([, takesMs, code], { stage, expect }) => {
  const { ns, end } = await stage.track({ scope: 'namespaces', timeout: code ? '60s' : '2m' });
  const driver = await startProvisioner(stage, await stage.namespace(), { takesMs });
  const { metadata } = await driver.provision(ns, 'data');

  const { exitCode, outcome, report, log } = await end('success');

  expect([exitCode, outcome, driver.disks.size], log).toEqual([code, 'deleted', code]);
  expect(report.objects).toMatchObject(
    code ? [{ object: `persistentvolumes/${metadata.name}`, outcome: 'blocked' }] : [],
  );
  for (const leak of report.objects) await takeWayOut(stage, leak);
  expect(await stage.exists(`/api/v1/persistentvolumes/${metadata.name}`)).toBe(false);
});

test('a parent that may not go while it has an anchor goes, though its child needs no anchor deleted', async ({
  stage,
  expect,
}) => {
  const [kind, { names, end }, elsewhere] = await Promise.all([
    stage.kind(),
    stage.track({ create: 'parent-*\nchild-*' }),
    stage.namespace(),
  ]);
  const [parent, child] = names;
  const anchor = await stage.create(kind.object(parent, child));
  const service = await startService(
    stage,
    elsewhere,
    admission(async () => (await stage.exists(anchor)) && 'it has an anchor'),
  );
  await stage.create(
    configuration('Validating', webhook(service, [parent], { resources: ['namespaces'], operations: ['DELETE'] })),
  );
  await untilRefused(stage, `/api/v1/namespaces/${parent}`);
  await startOperator(stage, { namespace: elsewhere, kind });

  const { exitCode, report, log } = await end();

  expect([exitCode, ...report.namespaces.map(({ outcome }) => outcome)], log).toEqual([0, 'deleted', 'deleted']);
});

// The timeout is longer than a test may take.
test.for([0, undefined])(
  'a guarded finalizer that nobody is coming for ends the wait (replicas: %s)',
  async (replicas, { stage, expect }) => {
    const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ timeout: '1h' })]);
    if (replicas === 0) await installOperator(stage, { namespace: ns, kind, replicas });
    const object = await stage.create(kind.object(ns, 'a', {}, { status: { arn: 'arn:aws:s3:::bucket' } }));

    const { outcome, blockers } = await end();

    expect([outcome, blockers]).toMatchObject(['blocked', [{ verdict: 'guarded' }]]);
    expect(await stage.finalizersOf(object)).toEqual([kind.finalizer]);
    expect((await cluster.namespace(ns)).status.phase).toBe('Terminating');
  },
);
