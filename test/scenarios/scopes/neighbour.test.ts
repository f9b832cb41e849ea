import { unique } from '../../support/cluster.ts';
import { account, deployment, grant, plain, pod, rule } from '../../support/objects.ts';
import { installOperator, startOperator } from '../../support/operator.ts';
import { operatorChart } from '../../support/operator-chart.ts';
import { clusterRole, createInJob, entryFor, present, versionsOf } from '../../support/outside.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

test.for(['dependents', 'created'])(
  'under scope: %s, a neighbour with the same login keeps what it made and what it uses',
  async (scope, { stage, expect }) => {
    const chart = operatorChart(stage);
    const { crd, role, viewer, priority, ingress, binding, authReader, hooks } = chart.outside;
    const ns = unique('e2e');
    const oldRole = clusterRole(unique('old'));
    // It fits a dependent in all but its age.
    const earlier = [oldRole, ...grant(unique('old'), account(ns, 'default'), [rule('none.test')])];
    await stage.create(...earlier);
    const [ours, theirs] = await Promise.all([
      stage.track({ create: '', scope }),
      stage.track({ record: 'true', scope }),
    ]);
    const operator = await chart.install(ours, ns);
    const toOldRole = grant(unique('ours'), account(ns, 'default'), oldRole.metadata.name);
    await createInJob(stage, ours, ...chart.samples(ns), ...toOldRole);
    await ours.job.run('kubectl', ['apply', '--server-side', '--force-conflicts', '-f', '-'], {
      input: JSON.stringify(oldRole),
    });
    const [widget, fleet] = [chart.widgets.object(theirs.ns, 'theirs'), chart.fleets.object(undefined, 'theirs')];
    const theirPod = pod(theirs.ns, 'web', {}, { priorityClassName: chart.name });
    const made = [
      widget,
      fleet,
      theirPod,
      {
        apiVersion: 'networking.k8s.io/v1',
        kind: 'Ingress',
        metadata: { namespace: theirs.ns, name: 'web' },
        spec: { ingressClassName: chart.name, defaultBackend: { service: { name: 'web', port: { number: 80 } } } },
      },
      plain('ConfigMap', 'default', unique('theirs')),
      ...grant(unique('theirs'), account(theirs.ns, 'default'), viewer.metadata.name),
      ...grant(unique('theirs'), account(theirs.ns, 'default'), role.metadata.name),
      ...grant(unique('theirs'), account(theirs.ns, 'default'), [rule('none.test')]),
    ];
    await createInJob(stage, theirs, ...made);
    await until('their pod', async () => (await stage.api.get(theirPod)).status.containerStatuses);
    const before = await versionsOf(stage, [...earlier, ...made]);

    const { exitCode, of, report, summary, annotations, log } = await ours.end('failure');

    expect([exitCode, of(ns).outcome], log).toEqual([0, 'deleted']);
    expect(await versionsOf(stage, [...earlier, ...made])).toEqual(before);
    expect(operator.finished()).toEqual(['cluster-wide', 'in-default', 'inside']);
    expect(await present(stage, [binding, authReader, hooks, ...toOldRole])).toEqual([]);
    for (const object of [crd, chart.fleets.crd, role, viewer, priority, ingress]) {
      expect((await stage.api.get(object)).metadata.deletionTimestamp).toBeUndefined();
      expect(entryFor(report, object)).toMatchObject({ outcome: 'kept' });
    }
    for (const object of [crd, viewer, priority, ingress]) {
      const { reason, fix, outOfScope } = entryFor(report, object);
      expect(outOfScope).toBeUndefined();
      expect(log).toContain(reason);
      expect(summary).toContain(fix);
      expect((await theirs.job.run('bash', ['-ec', fix])).stdout, fix).toMatch(/theirs|web/);
    }
    const warnings = annotations.filter(({ level }) => level === 'warning').map(({ message }) => message);
    expect(warnings.join()).toContain(`widgets.${chart.widgets.group}/theirs`);

    // Its operator went with our namespace.
    for (const object of [widget, fleet]) await stage.api.patch(object, { metadata: { finalizers: null } });
    expect((await theirs.end()).outcome).toBe('deleted');
  },
);

test("a neighbour's copy of the operator does not leave ours and its object waiting for each other", async ({
  stage,
  expect,
}) => {
  const [kind, neighbour] = await Promise.all([stage.kind(), stage.namespace()]);
  const theirs = await installOperator(stage, { namespace: neighbour, kind });
  const run = await stage.track({ scope: 'created', timeout: '60s' });
  const ours = await startOperator(stage, { namespace: run.ns, kind, takesMs: 1000 });
  await createInJob(stage, run, kind.object('default'));

  const { exitCode, outcome, log } = await run.end();

  expect([exitCode, outcome], log).toEqual([0, 'deleted']);
  expect(ours.finished).toEqual(['default/a']);
  expect(await stage.exists(theirs.workload)).toBe(true);
});

test("what a neighbour's idle workload will mount stays", async ({ stage, expect }) => {
  const [home, run] = await Promise.all([stage.namespace(), stage.track({ scope: 'created' })]);
  const [mounted, pull, spare] = [
    plain('ConfigMap', home, 'mounted'),
    plain('Secret', home, 'pull'),
    plain('Secret', home, 'spare'),
  ];
  await createInJob(stage, run, mounted, pull, spare);
  const volumes = [{ name: 'all', projected: { sources: [{ configMap: { name: 'mounted' } }] } }];
  await stage.create(
    deployment(home, 'idle', { replicas: 0, spec: { volumes, imagePullSecrets: [{ name: 'pull' }] } }),
  );

  const { exitCode, report, log } = await run.end();

  expect(exitCode, log).toBe(0);
  expect(await present(stage, [mounted, pull, spare])).toEqual(['configmaps/mounted', 'secrets/pull']);
  expect(entryFor(report, pull).reason).toContain('deployments.apps/idle');
});
