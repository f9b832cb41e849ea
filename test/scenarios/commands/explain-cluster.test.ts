import { configuration, webhook } from '../../support/backends.ts';
import { cli } from '../../support/cli.ts';
import { RBAC } from '../../support/objects.ts';
import { newJob } from '../../support/runner.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

const servedFrom = (namespace, rest = {}) => ({
  ...webhook({ clientConfig: { service: { namespace, name: 'hooks' } } }, ['nowhere']),
  ...rest,
});
const role = (name, finalizers) => ({ apiVersion: `${RBAC}/v1`, kind: 'ClusterRole', metadata: { name, finalizers } });

test('explain with no name covers what is stuck or dead outside the namespaces', async ({
  ownStage: stage,
  expect,
}) => {
  const [kind, ns] = await Promise.all([stage.kind(), stage.namespace()]);
  const job = newJob(stage.cluster);
  const explain = () => cli(job, ['explain', '-o', 'json']);
  const healthy = [servedFrom(ns), servedFrom('gone', { failurePolicy: 'Ignore' })];
  const [dead, mixed] = [
    configuration('Validating', servedFrom('gone')),
    configuration('Mutating', servedFrom('gone'), ...healthy),
  ];
  const [stuck, calm] = [role('stuck', ['orphan.test/hold']), role('calm', ['orphan.test/hold'])];
  const custom = await stage.create(dead, mixed, stuck, calm, kind.object(ns));
  const group = 'dead.example.test';
  await stage.create({
    apiVersion: 'apiregistration.k8s.io/v1',
    kind: 'APIService',
    metadata: { name: `v1.${group}` },
    spec: {
      group,
      version: 'v1',
      groupPriorityMinimum: 1,
      versionPriority: 1,
      service: { namespace: 'gone', name: 'api' },
    },
  });
  await Promise.all([stage.api.delete(stuck), stage.api.delete(kind.crd)]);
  await until("the CRD's objects to be deleted", async () => (await stage.api.get(custom)).metadata.deletionTimestamp);

  const { exitCode, report } = await explain();

  const left = report.objects.filter(({ outcome }) => outcome === 'left');
  expect(Object.fromEntries(report.objects.map(({ object, outcome }) => [object, outcome]))).toEqual({
    [`validatingwebhookconfigurations.admissionregistration.k8s.io/${dead.metadata.name}`]: 'left',
    [`mutatingwebhookconfigurations.admissionregistration.k8s.io/${mixed.metadata.name}`]: 'left',
    [`apiservices.apiregistration.k8s.io/v1.${group}`]: 'left',
    [`clusterroles.${RBAC}/stuck`]: 'blocked',
    [`customresourcedefinitions.apiextensions.k8s.io/${kind.name}`]: 'blocked',
    [`${kind.name}/a`]: 'blocked',
  });
  expect(exitCode).toBe(1);
  expect(await Promise.all([stuck, custom, dead].map(stage.exists))).toEqual([true, true, true]);

  for (const { fix } of left) await job.run('sh', ['-c', fix]);
  expect((await stage.api.get(mixed)).webhooks.map(({ name }) => name)).toEqual(healthy.map(({ name }) => name));
  expect((await explain()).report.objects.filter(({ outcome }) => outcome === 'left')).toEqual([]);
});
