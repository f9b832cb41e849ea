import { configuration, startService, webhook } from '../../support/backends.ts';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { deployment, plain, pod } from '../../support/objects.ts';
import { clearLater, createInJob, helmInstall, referenceOf } from '../../support/outside.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { test } from '../../support/scenario.ts';
import { endWell } from '../../support/sharing.ts';
import { expectGone, expectKept, expectStanding, namespaceNamed } from '../../support/survival.ts';
import { claimOn, untilBound, volume } from '../../support/volumes.ts';

const ADMISSION = 'admissionregistration.k8s.io/v1';

test('a namespace that an upgrade adds to a standing release stays', async ({ stage, expect }) => {
  const [home, added] = [await stage.namespace(), namespaceNamed(unique('added'))];
  const run = await recordedJob(stage);
  clearLater(stage, [added]);
  const platform = {
    job: {
      ...run.job,
      run: (program, args) =>
        run.job.run(program, args, { env: { ...run.job.env, KUBECONFIG: stage.cluster.kubeconfig } }),
    },
  };
  const upgrading = { job: { ...run.job, run: (program, [, ...args]) => run.job.run(program, ['upgrade', ...args]) } };
  await helmInstall(platform, home, 'app', { templates: [plain('ConfigMap', undefined, 'a')] });
  await helmInstall(upgrading, home, 'app', { templates: [plain('ConfigMap', undefined, 'a'), added] });

  const { of } = await run.end();

  await expectStanding(stage, added);
  expect(of(added.metadata.name).reason).toContain('Helm release app');
});

test('a matched namespace goes if the job installed its release elsewhere, with no recorder', async ({ stage }) => {
  const [home, own] = [await stage.namespace(), namespaceNamed(unique('own'))];
  const run = await stage.track({ create: '', match: own.metadata.name });
  await helmInstall(run, home, 'app', { templates: [own] });

  await run.end();

  await expectGone(stage, own);
});

test.for(['kube-teardown delete', 'another kubeconfig'])(
  'a standing namespace that the job makes again stays, after %s removed it',
  async (how, { stage, expect }) => {
    const name = await stage.namespace('standing');
    const run = await recordedJob(stage);
    await (how === 'another kubeconfig'
      ? stage.cluster.kubectl(['delete', 'namespace', name])
      : cli(run.job, ['delete', name]));
    await run.kubectl(`create namespace ${name}`);

    const { of } = await run.end();

    await expectStanding(stage, namespaceNamed(name));
    expect(of(name).reason).toContain('was there before');
  },
);

test("a release's claim in another namespace stays with its protected volume", async ({ stage }) => {
  const [home, run] = await Promise.all([stage.namespace(), recordedJob(stage)]);
  const disk = volume(unique('disk'));
  disk.metadata.labels = { 'kube-teardown/protect': 'true' };
  disk.spec.persistentVolumeReclaimPolicy = 'Delete';
  const data = claimOn(home, await stage.create(disk));
  await helmInstall(run, unique('e2e'), 'app', { templates: [data] });
  await untilBound(stage, data);

  const { report } = await run.end();

  await expectKept(stage, report, data);
  await expectStanding(stage, disk);
});

test("a chart's CSI driver stays while a neighbour's pod has an inline volume of it", async ({ stage }) => {
  const [home, run] = await Promise.all([stage.namespace(), recordedJob(stage)]);
  const [used, unused] = ['used', 'unused'].map((name) => ({
    ...plain(
      'CSIDriver',
      undefined,
      `${unique(name)}.example.test`,
      {},
      { spec: { volumeLifecycleModes: ['Ephemeral'] } },
    ),
    apiVersion: 'storage.k8s.io/v1',
  }));
  clearLater(stage, [used]);
  await helmInstall(run, unique('e2e'), 'app', { templates: [used, unused] });
  await stage.create(pod(home, 'user', {}, { volumes: [{ name: 'a', csi: { driver: used.metadata.name } }] }));

  const { report } = await run.end();

  await expectKept(stage, report, used);
  await expectGone(stage, unused);
});

test("the binding of the job's policy goes before the namespace that has its parameters", async ({
  ownStage: stage,
  expect,
}) => {
  const [neighbour, run] = await Promise.all([stage.namespace(), recordedJob(stage)]);
  const [ns, name] = [`e2e-${run.id}`, unique('limits')];
  const resourceRules = [
    { apiGroups: ['apps'], apiVersions: ['*'], operations: ['CREATE'], resources: ['deployments'] },
  ];
  const policy = {
    ...{ apiVersion: ADMISSION, kind: 'ValidatingAdmissionPolicy', metadata: { name } },
    spec: {
      paramKind: { apiVersion: 'v1', kind: 'ConfigMap' },
      matchConstraints: { resourceRules },
      validations: [{ expression: 'true' }],
    },
  };
  const binding = {
    ...{ apiVersion: ADMISSION, kind: 'ValidatingAdmissionPolicyBinding', metadata: { name } },
    spec: {
      ...{ policyName: name, validationActions: ['Deny'] },
      paramRef: { name: 'limits', namespace: ns, parameterNotFoundAction: 'Deny' },
      matchResources: { namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': neighbour } } },
    },
  };
  await createInJob(stage, run, namespaceNamed(ns), plain('ConfigMap', ns, 'limits'), policy, binding);

  await endWell(run, expect);

  await expectGone(stage, policy, binding, namespaceNamed(ns));
  const [first, last] = [name, ns].map((one) => stage.cluster.writes(one).find(({ verb }) => verb === 'delete'));
  expect([first.resource, first.at <= last.at]).toEqual(['validatingadmissionpolicybindings', true]);
  await stage.create(deployment(neighbour, 'web', { replicas: 0 }));
});

test('a standing webhook that the job points at its namespace is put back as it was', async ({ stage, expect }) => {
  const home = await stage.namespace();
  const hooks = await stage.create(
    configuration('Validating', webhook(await startService(stage, home), [unique('nowhere')])),
  );
  const run = await recordedJob(stage);
  const ns = `e2e-${run.id}`;
  await run.kubectl(`create namespace ${ns}`);
  const patch = [{ op: 'replace', path: '/webhooks/0/clientConfig/service/namespace', value: ns }];
  await run.kubectl(`patch ${referenceOf(hooks)} --type=json -p ${JSON.stringify(patch)}`);

  const { of, report } = await run.end();

  expect([of(ns).outcome, report.changes[0].outcome]).toEqual(['deleted', 'restored']);
  expect((await stage.api.get(hooks)).webhooks).toEqual(hooks.webhooks);
});

test("the job's Application in a standing namespace goes before its destination, which it would bring back", async ({
  stage,
  expect,
}) => {
  const [kind, argo] = await Promise.all([stage.kind(), stage.namespace()]);
  const run = await recordedJob(stage);
  const ns = `e2e-${run.id}`;
  const application = (name, namespace) =>
    kind.object(argo, name, { finalizers: undefined }, { spec: { destination: { namespace } } });
  const [own, standing] = [application(unique('app'), ns), await stage.create(application('platform', argo))];
  await createInJob(stage, run, namespaceNamed(ns), own);

  await endWell(run, expect);

  await expectGone(stage, own, namespaceNamed(ns));
  await expectStanding(stage, standing);
  const [first, last] = [own.metadata.name, ns].map((name) =>
    stage.cluster.writes(name).find(({ verb }) => verb === 'delete'),
  );
  expect([first.resource, first.at <= last.at]).toEqual([kind.plural, true]);
});
