import { pathOf } from '../../support/api-client.ts';
import { admission, configuration, startService, untilRefused, webhook } from '../../support/backends.ts';
import { cli } from '../../support/cli.ts';
import { plain } from '../../support/objects.ts';
import { cluster, test } from '../../support/scenario.ts';

async function guarded(stage, inputs, refuses, options) {
  const [kind, run, elsewhere] = await Promise.all([stage.kind(), stage.track(inputs), stage.namespace()]);
  const object = await stage.create(kind.object(run.ns));
  const inherited = await stage.create(plain('ConfigMap', run.ns, 'inherited'));
  const service = await startService(
    stage,
    elsewhere,
    admission(async () => (await refuses(run.ns)) && 'inherited from the parent'),
  );
  const hooks = await stage.create(
    configuration('Validating', webhook(service, [run.ns], { operations: ['DELETE'], ...options })),
  );
  await untilRefused(stage, options ? `/api/v1/namespaces/${run.ns}` : pathOf(inherited));
  return { ...run, object, hooks };
}

test('a live webhook that refuses blocks, with its message', async ({ stage, expect }) => {
  const { hooks, end } = await guarded(stage, { timeout: '40s' }, () => true);

  const { outcome, blockers } = await end();

  expect(outcome).toBe('blocked');
  expect(blockers[0]).toMatchObject({
    cause: 'webhook',
    cleared: false,
    evidence: expect.stringContaining('inherited from the parent'),
  });
  expect(await stage.api.get(hooks)).toEqual(hooks);
});

test('a webhook that relents once the namespace is Terminating is no blocker', async ({ stage, expect }) => {
  const { object, end } = await guarded(
    stage,
    {},
    async (ns) => (await cluster.namespace(ns)).status.phase === 'Active',
  );
  await stage.api.patch(object, { metadata: { finalizers: null } });

  expect(await end()).toMatchObject({ outcome: 'deleted', blockers: [] });
});

test('nothing is drained from a namespace that admission will not let go', async ({ stage, expect }) => {
  const { object, end } = await guarded(stage, { timeout: '30s', grace: '1s' }, () => true, {
    resources: ['namespaces'],
  });

  expect(await end()).toMatchObject({ outcome: 'blocked', phase: 'Active', blockers: [{ cause: 'webhook' }] });
  expect(await stage.api.get(object)).toEqual(object);
});

test('explain foresees a webhook that protects one object among many', async ({ stage, expect }) => {
  const [{ ns, job }, elsewhere] = await Promise.all([stage.track(), stage.namespace()]);
  await stage.create(...['a', 'keep', 'z'].map((name) => plain('ConfigMap', ns, name)));
  const service = await startService(
    stage,
    elsewhere,
    admission(({ name }) => name === 'keep' && 'protected'),
  );
  await stage.create(configuration('Validating', webhook(service, [ns])));
  await untilRefused(stage, `/api/v1/namespaces/${ns}/configmaps/keep`);

  const { of } = await cli(job, ['explain', ns, '-o', 'json']);

  expect(of(ns)).toMatchObject({ prediction: 'blocked', blockers: [{ cause: 'webhook', object: 'configmaps/keep' }] });
  expect(await stage.api.list(`/api/v1/namespaces/${ns}/configmaps`)).toHaveLength(4);
});
