import { pathOf } from '../../support/api-client.ts';
import { admission, configuration, startService, untilRefused, webhook } from '../../support/backends.ts';
import { CLI, cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { plain, pod } from '../../support/objects.ts';
import { installOperator, startOperator } from '../../support/operator.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { warningOn } from '../../support/troubles.ts';
import { until } from '../../support/until.ts';

/** Runs each command that the blockers suggest, as an administrator. Rejects if one fails. */
async function paste(blockers) {
  const commands = blockers.flatMap(({ fix }) => fix.split('\n')).filter((line) => /^kube(ctl|-teardown) /.test(line));
  for (const command of new Set(commands))
    await newJob(cluster).run('bash', ['-ec', command.replace(/^kube-teardown/, `node '${CLI}'`)], { timeout: 90_000 });
  return commands;
}

async function denying(stage, namespaces, refusal, options) {
  const service = await startService(stage, await stage.namespace(), admission(refusal));
  const entry = webhook(service, namespaces, options);
  await stage.create(configuration('Validating', entry));
  return entry.name;
}

test("a live operator's own words come first, and a strip only last, after its cost", async ({ stage, expect }) => {
  const [kind, { ns, end }, home] = await Promise.all([
    stage.kind(),
    stage.track({ timeout: '20s' }),
    stage.namespace(),
  ]);
  const conditions = [{ type: 'Ready', status: 'False', reason: 'DeleteFailed', message: 'bucket is not empty' }];
  const byEvent = await stage.create(
    kind.object(ns, 'a', {}, { status: { conditions } }),
    kind.object(ns, 'b', {}, { status: { message: 'waiting for a backup' } }),
    kind.object(ns, 'c', { annotations: { 'acme.io/paused': 'true', 'acme.io/last-error': 'access denied' } }),
    kind.object(ns, 'd'),
  );
  await stage.create(warningOn(ns, byEvent, 'CleanupFailed', 'volume is attached'));
  await startOperator(stage, { namespace: home, kind, cleanUp: () => false });

  const { blockers, log, annotations } = await end('success');

  expect(log).toMatch(
    /bucket is not empty[\s\S]*for a backup[\s\S]*access denied[\s\S]*acme.io\/paused[\s\S]*volume is attached[\s\S]*What to do/,
  );
  expect(annotations[0].message).toContain('bucket is not empty');
  expect(log.split('Before you end it')).toEqual([
    expect.not.stringContaining('strip-finalizers'),
    expect.stringMatching(/may leave behind[\s\S]*--strip-finalizers=/),
  ]);
  expect(await paste(blockers)).toContainEqual(expect.stringContaining(' logs '));
  expect(await stage.api.list(kind.path(ns))).toHaveLength(4);
});

test('any condition that is False and has a message is shown, and only one that gives a reason replaces the advice to strip', async ({
  stage,
  expect,
}) => {
  const [kind, { ns, end }, home] = await Promise.all([
    stage.kind(),
    stage.track({ timeout: '20s' }),
    stage.namespace(),
  ]);
  const saying = (name, type, reason, message) =>
    kind.object(ns, name, {}, { status: { conditions: [{ type, status: 'False', reason, message }] } });
  await stage.create(
    saying('a', 'Deleted', 'Refused', 'the queue still has 3 consumers'),
    saying('b', 'Degraded', 'AsExpected', 'all is well'),
  );
  await startOperator(stage, { namespace: home, kind, cleanUp: () => false });

  const { blockers, log } = await end('success');

  expect(blockers.toSorted((a, b) => a.object.localeCompare(b.object))).toMatchObject([
    {
      verdict: 'live',
      said: ['Refused: the queue still has 3 consumers (Deleted=False)'],
      advice: expect.not.stringContaining('strip-finalizers'),
      fix: expect.not.stringContaining('strip-finalizers'),
    },
    {
      verdict: 'live',
      said: ['AsExpected: all is well (Degraded=False)'],
      fix: expect.stringContaining('strip-finalizers'),
    },
  ]);
  expect(log).toMatch(/3 consumers[\s\S]*What to do: Start with what the object says/);
  expect(await stage.api.list(kind.path(ns))).toHaveLength(2);
});

test("a webhook that denies the release of a Job's pod is named, with its message", async ({ stage, expect }) => {
  const { ns, end } = await stage.track({ timeout: '30s' });
  const template = { spec: { ...pod(ns, 'p').spec, restartPolicy: 'Never' } };
  await stage.create({
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { namespace: ns, name: 'j' },
    spec: { template },
  });
  const own = await until('its pod', async () =>
    (await stage.api.list(`/api/v1/namespaces/${ns}/pods`)).find(({ status }) => status.containerStatuses),
  );
  const name = await denying(stage, [ns], () => 'pods must be signed', { resources: ['pods'], operations: ['UPDATE'] });
  const path = `/api/v1/namespaces/${ns}/pods/${own.metadata.name}`;
  await untilRefused(stage, path, 'PATCH');

  const { outcome, blockers, log } = await end('success');

  expect(outcome).toBe('blocked');
  expect(log).toMatch(new RegExp(`${name} refuses the update[^]*pods must be signed`));
  expect(await paste(blockers)).not.toEqual([]);
  expect(await stage.finalizersOf(path)).toEqual(['batch.kubernetes.io/job-tracking']);
});

test('a repaired namespace suggests only commands that still work', async ({ stage, expect }) => {
  const [kind, broken, { ns, end }, home] = await Promise.all([
    stage.kind(),
    stage.kind(),
    stage.track(),
    stage.namespace(),
  ]);
  await installOperator(stage, { namespace: ns, kind, replicas: 0 });
  await installOperator(stage, { namespace: home, kind: broken, behaviour: 'crash-loop' });
  await stage.create(
    kind.object(ns),
    broken.object(ns),
    plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }),
    pod(ns, 'lost', {}, { nodeName: unique('missing') }),
  );

  const { outcome, blockers } = await end('success');

  expect([outcome, blockers.length]).toEqual(['repaired', 4]);
  expect((await paste(blockers)).sort()).toEqual([
    expect.stringMatching(`-n ${home} describe deployment/`),
    'kubectl get nodes',
  ]);
});

test("keep-finalizers from a namespace's marks is said to come from there, with commands that lift it", async ({
  stage,
  expect,
}) => {
  const { ns } = await stage.track({ 'keep-finalizers': 'orphan.test/*' });
  await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));

  const { blockers } = (await cli(newJob(cluster), ['explain', ns, '-o', 'json'])).of(ns);

  expect(blockers).toMatchObject([{ advice: expect.stringContaining('annotation kube-teardown/keep-finalizers') }]);
  await paste(blockers);
  expect(await stage.isGone(ns)).toBe(true);
});

test('explain on a protected namespace says so, and gives a command that works for what is stuck in it', async ({
  stage,
  expect,
}) => {
  const finalizers = [`${unique('orphan')}.test/hold`];
  const [stuck, idle] = [
    await stage.create(plain('ConfigMap', 'default', unique('c'), { finalizers })),
    await stage.create(plain('ConfigMap', 'default', unique('c'), { finalizers })),
  ];
  await stage.api.delete(stuck);

  const { reason, blockers } = (await cli(newJob(cluster), ['explain', 'default', '-o', 'json'])).of('default');

  expect(reason).toContain('protected');
  expect(JSON.stringify(blockers)).not.toContain('kube-teardown delete');
  await paste(blockers.filter(({ finalizer }) => finalizer === finalizers[0]));
  expect([await stage.exists(stuck), await stage.finalizersOf(idle)]).toEqual([false, finalizers]);
});

test('a strip that a changed schema refuses is not blamed on the cluster', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ timeout: '20s', grace: '0' })]);
  const object = await stage.create(kind.object(ns, 'a', {}, { spec: { size: 1 } }));
  const [version] = kind.crd.spec.versions;
  const validations = [{ rule: 'self.metadata.name != oldSelf.metadata.name', message: 'frozen' }];
  const schema = { openAPIV3Schema: { ...version.schema.openAPIV3Schema, 'x-kubernetes-validations': validations } };
  await stage.api.patch(kind.crd, { spec: { versions: [{ ...version, schema }] } });
  stage.onClear(() => stage.api.patch(kind.crd, { spec: { versions: [version] } }));
  await untilRefused(stage, pathOf(object), 'PATCH');

  const { blockers, summary } = await end('success');

  expect(blockers).toContainEqual(
    expect.objectContaining({ cause: 'delete-failure', advice: expect.stringContaining('schema') }),
  );
  expect(summary).not.toContain('lies in the cluster');
});

test('two namespaces that are refused in different words show both, and a refused label is a warning', async ({
  stage,
  expect,
}) => {
  const prefix = unique('refused');
  const { end } = await stage.track({ create: '', match: `${prefix}-*`, timeout: '10s' });
  const names = [await stage.namespace(prefix), await stage.namespace(prefix)];
  await denying(stage, names, ({ name }) => (name === names[0] ? 'it has children' : 'it is on legal hold'), {
    resources: ['namespaces'],
  });
  await untilRefused(stage, `/api/v1/namespaces/${names[0]}`);

  const { summary, annotations } = await end('success');

  for (const words of ['it has children', 'it is on legal hold']) expect(summary).toContain(words);
  expect(annotations).toContainEqual(
    expect.objectContaining({ level: 'warning', message: expect.stringContaining('a sweep will miss') }),
  );
});
