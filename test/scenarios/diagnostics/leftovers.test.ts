import { unique } from '../../support/cluster.ts';
import { installKind } from '../../support/kind.ts';
import { deployment, plain, pod } from '../../support/objects.ts';
import { clusterRole, createInJob } from '../../support/outside.ts';
import { pictureIn } from '../../support/pictures.ts';
import { test } from '../../support/scenario.ts';
import { untilPodsSettle } from '../../support/troubles.ts';

const errorsOf = ({ report }) => report.notes.flatMap(({ level, message }) => (level === 'error' ? [message] : []));

test.for(['dependents', 'created'])(
  'under scope: %s, fail-on: leftovers names what the tests left, and nothing else',
  async (scope, { stage, expect }) => {
    const [left, deleted, role, keptRole, goneRole] = ['left', 'deleted', 'role', 'kept', 'gone'].map((name) =>
      unique(name),
    );
    const tracked = await stage.track({
      'fail-on': 'leftovers',
      scope,
      record: 'true',
      wait: 'false',
      'keep-objects': `clusterroles*/${keptRole}`,
    });
    await createInJob(stage, tracked, ...[role, keptRole, goneRole].map((name) => clusterRole(name)));
    await tracked.job.shell(`kubectl create namespace ${left}; kubectl create namespace ${deleted}`);
    await stage.create(plain('ConfigMap', deleted, 'slow', { finalizers: ['example.test/slow'] }));
    await tracked.job.shell(`kubectl delete --wait=false namespace/${deleted} clusterrole/${goneRole}`);
    const neighbour = await stage.namespace();

    const ended = await tracked.end('success');

    const named = `the tests left the namespace ${left} and clusterroles.rbac.authorization.k8s.io/${role}. `;
    expect([ended.exitCode, errorsOf(ended)]).toEqual([1, [expect.stringContaining(named)]]);
    expect(await stage.exists(clusterRole(keptRole))).toBe(true);
    expect((await stage.cluster.namespace(neighbour)).status.phase).toBe('Active');
  },
);

test('what cleanup keeps is no leftover', async ({ stage, expect }) => {
  const tracked = await stage.track({ 'fail-on': 'leftovers', cleanup: 'never', create: '' });
  const name = unique('kept');
  await createInJob(stage, tracked, { apiVersion: 'v1', kind: 'Namespace', metadata: { name } }, clusterRole(name));

  const ended = await tracked.end('success');

  expect([ended.exitCode, errorsOf(ended), ended.of(name).outcome]).toEqual([0, [], 'kept']);
});

test("on the job's own cluster, leftovers are what is newer than our step", async ({ stage, expect }) => {
  const job = installKind(stage).newJob();
  await job.shell('kind create cluster');
  const step = job.uses({ 'fail-on': 'leftovers' });
  await step.main();
  await job.shell('kubectl create namespace shop; kubectl create configmap settings');

  const post = await step.post('success');

  const named = 'the tests left the namespace shop and configmaps/settings in default. ';
  expect([post.exitCode, errorsOf(post)]).toEqual([1, [expect.stringContaining(named)]]);
});

test('a green job with a rollout and a pod killed on purpose passes, and draws nothing', async ({ stage, expect }) => {
  const { job, ns, end } = await stage.track({ 'fail-on': 'restarted, leftovers', wait: 'false' });
  await stage.create(deployment(ns, 'web'), pod(ns, 'killed'));
  await untilPodsSettle(stage, ns, 2);
  await job.shell(`kubectl -n ${ns} rollout restart deployment/web; kubectl -n ${ns} delete pod/killed --wait=false`);

  const { exitCode, summary } = await end('success');

  expect([exitCode, await pictureIn(summary)]).toEqual([0, undefined]);
  // With create, and no recorder, the check says how far it sees.
  expect(summary).toContain('Nothing recorded what the tests created');
});
