import { admission, configuration, startService, webhook } from '../../support/backends.ts';
import { unique } from '../../support/cluster.ts';
import { pod } from '../../support/objects.ts';
import { startOperator } from '../../support/operator.ts';
import { plannedKind } from '../../support/operator-chart.ts';
import { createInJob, entryFor, present, versionsOf } from '../../support/outside.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

const ON_POD_CREATION = { resources: ['pods'], operations: ['CREATE'] };
const allowAll = admission(() => undefined);

test.for([
  ['with the recorder', { record: 'true' }],
  ['without it', {}],
  ['under scope: namespaces', { scope: 'namespaces' }],
])("the job's webhook on pod creation goes with its backend, %s", async ([, inputs], { stage, expect }) => {
  const [neighbour, run] = await Promise.all([stage.namespace(), stage.track(inputs)]);
  const [ours, theirs] = await Promise.all([run.ns, neighbour].map((ns) => startService(stage, ns, allowAll)));
  const entry = (service) => webhook(service, [neighbour], ON_POD_CREATION);
  const [alone, mixed] = [
    configuration('Validating', entry(ours)),
    configuration('Mutating', entry(ours), entry(theirs)),
  ];
  await createInJob(stage, run, alone, mixed);

  const { exitCode, outcome, report, log } = await run.end();
  ours.stop();

  expect([exitCode, outcome], log).toEqual([0, 'deleted']);
  expect(await stage.exists(alone)).toBe(false);
  expect(entryFor(report, alone).outcome).toBe('deleted');
  expect((await stage.api.get(mixed)).webhooks.map(({ name }) => name)).toEqual([mixed.webhooks[1].name]);
  expect(await stage.create(pod(neighbour, 'web'))).toMatchObject({ kind: 'Pod' });
});

test("a webhook that is not the job's, and that loses its backend, stays and draws a warning", async ({
  stage,
  expect,
}) => {
  const [neighbour, ns] = [await stage.namespace(), unique('e2e')];
  const service = { clientConfig: { service: { namespace: ns, name: 'hooks' } } };
  const earlier = await stage.create(configuration('Validating', webhook(service, [neighbour], ON_POD_CREATION)));
  const { end } = await stage.track({ create: ns });
  const before = await versionsOf(stage, [earlier]);

  const { exitCode, outcome, annotations, summary } = await end();

  expect([exitCode, outcome]).toEqual([0, 'deleted']);
  expect(await versionsOf(stage, [earlier])).toEqual(before);
  expect(annotations).toMatchObject([{ level: 'warning', message: expect.stringContaining(earlier.metadata.name) }]);
  expect(summary).not.toContain('✅');
});

test('an operator in the namespace first finishes what the job made in default and cluster-wide', async ({
  stage,
  expect,
}) => {
  const widgets = await stage.kind();
  const fleets = plannedKind(widgets.group, 'Fleet', 'Cluster');
  await stage.create(fleets.crd);
  await until('the kind', async () =>
    (await stage.api.discovery()).includes(`"group":"${fleets.group}","version":"v1","kind":"Fleet"`),
  );
  const run = await stage.track({ record: 'true' });
  // Slower than the namespace controller, which would otherwise stop it first.
  const options = { namespace: run.ns, takesMs: 7000 };
  const first = await startOperator(stage, { ...options, kind: widgets });
  const second = await startOperator(stage, { ...options, kind: fleets, installed: first });
  const made = [widgets.object('default', 'a'), fleets.object(undefined, 'b')];
  await createInJob(stage, run, ...made);

  const { exitCode, outcome, report, log } = await run.end();

  expect([exitCode, outcome], log).toEqual([0, 'deleted']);
  expect([first.finished, second.finished.length]).toEqual([['default/a'], 1]);
  expect(await present(stage, made)).toEqual([]);
  expect(made.map((object) => entryFor(report, object).outcome)).toEqual(['deleted', 'deleted']);
  expect(await present(stage, [widgets.crd, fleets.crd])).toHaveLength(2);
});
