import { apiClient } from '../../support/api-client.ts';
import { unique } from '../../support/cluster.ts';
import { account, claim, grant, ownedBy, plain, pod, rule } from '../../support/objects.ts';
import { startOperator } from '../../support/operator.ts';
import { clearLater, clusterRole, createInJob, entryFor, helmInstall, ingressClass } from '../../support/outside.ts';
import { ownRepository } from '../../support/own-repository.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { expectGone, expectKept, expectStanding, namespaceNamed } from '../../support/survival.ts';
import { until } from '../../support/until.ts';

const replaceInJob = ({ job }, ...items) =>
  job.run('kubectl', ['replace', '--force', '--validate=false', '-f', '-'], {
    input: JSON.stringify({ apiVersion: 'v1', kind: 'List', items }),
  });

/** The same job, in which `helmInstall` runs `helm upgrade`. */
const upgrading = ({ job }) => ({ job: { ...job, run: (helm, [, ...rest]) => job.run(helm, ['upgrade', ...rest]) } });

test("a resource deployed for the platform's operator stays, though the job runs a cluster-admin pod", async ({
  stage,
  expect,
}) => {
  const [kind, platform, standing] = await Promise.all([stage.kind(), stage.namespace(), stage.namespace()]);
  const operator = await startOperator(stage, { namespace: platform, kind });
  const [run, ns] = [await stage.track({ create: '', timeout: '60s' }), unique('e2e')];
  const [deployed, tests] = [kind.object(standing), pod(ns, 'tests', {}, { serviceAccountName: 'tests' })];
  const [binding] = grant(unique('tests'), account(ns, 'tests'), 'cluster-admin');
  await createInJob(stage, run, namespaceNamed(ns), plain('ServiceAccount', ns, 'tests'), binding, tests, deployed);
  await until('the pod', async () => (await stage.api.get(tests)).status.containerStatuses);

  const { exitCode, log } = await run.end();

  await expectStanding(stage, deployed, operator.workload);
  await expectGone(stage, namespaceNamed(ns), binding);
  expect(exitCode, log).toBe(0);
});

test('the role of a chart that the platform installs in mid-job stays, though only the job binds to it', async ({
  stage,
  expect,
}) => {
  const [platform, run] = await Promise.all([stage.namespace(), stage.track()]);
  const role = clusterRole(unique('viewer'), [rule('none.test')]);
  clearLater(stage, [role]);
  await helmInstall({ job: newJob(cluster) }, platform, 'platform', { templates: [role] });
  const [binding] = grant(unique('ours'), account(run.ns, 'default'), role.metadata.name);
  await createInJob(stage, run, binding);

  const { exitCode, log } = await run.end();

  await expectStanding(stage, role);
  await expectGone(stage, namespaceNamed(run.ns), binding);
  expect(exitCode, log).toBe(0);
});

test.for([
  ['dependents', 'the post step and a later sweep'],
  ['created', 'the post step and a later sweep'],
  ['created', 'the sweep after a killed runner'],
])(
  'under scope: %s, a standing namespace, role and ConfigMap that the job replaced survive %s',
  async ([scope, ending], { stage, expect }) => {
    const [repository, home] = await Promise.all([ownRepository(stage), stage.namespace()]);
    const role = clusterRole(unique('standing'), [rule('none.test')]);
    const replaced = [namespaceNamed(unique('standing')), role, plain('ConfigMap', home, 'settings')];
    await stage.create(...replaced);
    const run = await repository.track({ record: 'true', scope });
    await replaceInJob(run, ...replaced);
    const [binding] = grant(unique('ours'), account(run.ns, 'default'), role.metadata.name);
    await createInJob(stage, run, binding);

    if (ending.includes('post step')) {
      const post = await run.end();
      await expectStanding(stage, ...replaced);
      expect(post.exitCode, post.log).toBe(0);
    }
    const swept = await repository.sweep();

    await expectStanding(stage, ...replaced);
    await expectGone(stage, namespaceNamed(run.ns), binding);
    expect(swept.exitCode, swept.log).toBe(0);
  },
);

test('a role and a namespace that the job made, deleted and made again still go', async ({ stage, expect }) => {
  const [neighbour, run] = await Promise.all([stage.namespace(), stage.track({ create: '', scope: 'created' })]);
  const made = [namespaceNamed(unique('e2e')), clusterRole(unique('ours'))];
  await createInJob(stage, run, ...made);
  await replaceInJob(run, ...made);

  const { exitCode, log } = await run.end();

  await expectGone(stage, ...made);
  await expectStanding(stage, namespaceNamed(neighbour));
  expect(exitCode, log).toBe(0);
});

test('under scope: created, what an upgrade adds to a standing release stays, and so does its record', async ({
  stage,
  expect,
}) => {
  const home = await stage.namespace();
  const earlier = plain('ConfigMap', home, 'earlier');
  await helmInstall({ job: newJob(cluster) }, home, 'app', { templates: [earlier] });
  const run = await stage.track({ scope: 'created' });
  const added = [plain('ConfigMap', home, 'added'), clusterRole(unique('added'))];
  clearLater(stage, added);
  await helmInstall(upgrading(run), home, 'app', { templates: [earlier, ...added] });
  const scratch = plain('ConfigMap', home, 'scratch');
  await createInJob(stage, run, scratch);

  const { exitCode, log } = await run.end();

  await expectStanding(stage, earlier, ...added, plain('Secret', home, 'sh.helm.release.v1.app.v2'));
  await expectGone(stage, namespaceNamed(run.ns), scratch);
  expect(exitCode, log).toBe(0);
});

const RECORDERS = [
  ['with', { record: 'true' }],
  ['without', {}],
];

test.for(RECORDERS)(
  "%s a recorder, a colleague's copies of a release's objects stay, with all their metadata",
  async ([, inputs], { stage, expect }) => {
    const [theirs, run] = await Promise.all([stage.namespace(), stage.track(inputs)]);
    const role = clusterRole(unique('chart'), [rule('none.test')]);
    const inside = [plain('Secret', run.ns, 'login', {}, { stringData: { a: 'b' } }), claim(run.ns, 'data')];
    await helmInstall(run, run.ns, 'app', { templates: [role, ...inside] });
    const copies = [];
    for (const { metadata, ...rest } of await Promise.all([...inside, role].map(stage.api.get))) {
      const place = metadata.namespace ? { namespace: theirs } : { name: unique('copy') };
      copies.push({ ...rest, metadata: { ...metadata, ...place, resourceVersion: undefined } });
    }
    await stage.create(...copies);

    const { exitCode, log } = await run.end();

    await expectStanding(stage, ...copies);
    await expectGone(stage, namespaceNamed(run.ns), role);
    expect(exitCode, log).toBe(0);
  },
);

test.for(RECORDERS)(
  '%s a recorder, what helm install --take-ownership takes in stays',
  async ([, inputs], { stage, expect }) => {
    const theirs = await stage.namespace();
    const [standing, recent] = [[claim(theirs, 'data'), ingressClass(unique('class'))], ingressClass(unique('recent'))];
    await stage.create(...standing);
    const [run, role] = [await stage.track(inputs), clusterRole(unique('chart'))];
    await stage.create(recent);
    await helmInstall(run, run.ns, 'app', { templates: [...standing, recent, role] }, '--take-ownership');

    const { exitCode, log } = await run.end();

    await expectStanding(stage, ...standing, recent);
    await expectGone(stage, namespaceNamed(run.ns), role);
    expect(exitCode, log).toBe(0);
  },
);

test("a tenant of the job's stays with the namespace that a colleague made in it, and goes with its controller's", async ({
  stage,
  expect,
}) => {
  const [kind, run] = await Promise.all([stage.kind({ scope: 'Cluster' }), stage.track({ scope: 'created' })]);
  const controller = apiClient(cluster, cluster.tokens.tester, 'manager');
  stage.onClear(controller.close);
  const tenants = ['shared', 'private'].map((name) =>
    kind.object(undefined, name, { finalizers: undefined }, { spec: { owner: name } }),
  );
  await createInJob(stage, run, ...tenants);
  const [shared, own] = await Promise.all(tenants.map((one) => controller.patch(one, { status: { state: 'Active' } })));
  const [theirs, made] = [
    namespaceNamed(unique('colleague'), ownedBy(shared)),
    namespaceNamed(unique('made'), ownedBy(own)),
  ];
  await stage.create(theirs);
  await controller.create(made);
  // As Capsule does, the controller labels every namespace of a tenant at once.
  await controller.patch(theirs, { metadata: { labels: { tenant: 'shared', quota: 'small' } } });

  const { exitCode, log, report } = await run.end();

  await expectStanding(stage, theirs);
  await expectKept(stage, report, tenants[0]);
  expect(entryFor(report, tenants[1]), log).toMatchObject({ outcome: 'deleted' });
  await expectGone(stage, tenants[1]);
  expect(exitCode, log).toBe(0);
});
