import { readdirSync } from 'node:fs';
import { unique } from '../../support/cluster.ts';
import { plain } from '../../support/objects.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';

test.for([
  [{ timeout: 'soon' }, /^Input "timeout": expected a duration .*; received "soon"\.$/],
  [
    { cleanup: 'sometimes' },
    /^Input "cleanup": expected always, on-success, on-close or never; received "sometimes"\.$/,
  ],
  [{ 'strip-finalizers': 'kubernetes' }, /ghost objects/],
  [{ selector: 'a in (' }, /expected a label selector/],
  [{ mode: 'sweep' }, /^Input "create": expected nothing, as mode is sweep/],
  [{ protect: 'bad-*' }, /that name is protected/],
  [{ context: 'missing' }, /no context "missing"/],
  [{ kubeconfig: '/nonexistent/config' }, /no such file.*belongs after/],
])('%o is one clear error, and nothing is changed', async ([inputs, message], { expect }) => {
  const [job, name] = [newJob(cluster), unique('bad')];
  const step = job.uses({ create: name, ...inputs });

  const { exitCode, annotations } = await step.main();

  expect(exitCode).toBe(1);
  expect(annotations).toMatchObject([{ level: 'error', message: expect.stringMatching(message) }]);
  expect(cluster.writes(name)).toEqual([]);
  expect(
    readdirSync(job.env.RUNNER_TEMP, { recursive: true }).filter((path) => !/^(kube-teardown$|_runner)/.test(path)),
  ).toEqual([]);
  expect(await step.post()).toMatchObject({ exitCode: 0, annotations: [], summary: '' });
});

test.for([
  [
    'create and no kubeconfig, even in a pod',
    () => ({ KUBECONFIG: undefined, KUBERNETES_SERVICE_HOST: '127.0.0.1', KUBERNETES_SERVICE_PORT: '1' }),
    /No kubeconfig/,
  ],
  [
    'no cluster',
    () => ({ KUBECONFIG: cluster.kubeconfigFor({ cluster: { server: 'https://127.0.0.1:1' } }) }),
    /Cannot reach/,
  ],
  [
    'no login',
    () => ({ KUBECONFIG: cluster.kubeconfigFor({ user: { token: 'expired-token' } }) }),
    /rejected the credentials/,
  ],
])('with %s, it says where to move the step', async ([name, env, message], { expect }) => {
  const { exitCode, annotations } = await newJob(cluster, env())
    .uses(name.startsWith('create') ? { create: 'a-*' } : {})
    .main();

  expect(exitCode).toBe(1);
  expect(annotations).toMatchObject([{ message: expect.stringMatching(message) }]);
  expect(annotations[0].message).toContain('belongs after the ones that create the cluster');
});

test('create gives each * a suffix of its own, and a bare * in match is warned of', async ({ stage, expect }) => {
  const fixed = unique('fixed');
  const { main, names, id } = await stage.track({
    create: `a-*, a-*\n\n${fixed} # the last\n${fixed}`,
    match: '*',
    'dry-run': 'true',
  });

  expect(names).toEqual([`a-${id}`, `a-${id}-2`, fixed]);
  expect(main.outputs.namespace).toBe(names[0]);
  expect(main.annotations).toMatchObject([{ level: 'warning', message: expect.stringContaining('shared cluster') }]);
  expect(await Promise.all(names.map(stage.isGone))).toEqual([false, false, false]);
});

test('a name in use is an error, before any other is created', async ({ stage, expect }) => {
  const [taken, free] = [await stage.namespace(), unique('free')];
  const step = newJob(cluster).uses({ create: `${free} ${taken}` });

  expect(await step.main()).toMatchObject({
    exitCode: 1,
    annotations: [{ message: expect.stringContaining(`${taken} cannot be created: it exists`) }],
  });
  await step.post();
  expect([await stage.isGone(free), await stage.isGone(taken)]).toEqual([true, false]);
});

test("this repository's preview is reused, and another's is not", async ({ stage, expect }) => {
  const create = unique('preview');
  await (await stage.track({ create, cleanup: 'never' })).end();
  const content = await stage.create(plain('ConfigMap', create, 'state'));

  const again = await stage.track({ create, cleanup: 'never' });
  const stranger = await newJob(cluster, { GITHUB_REPOSITORY: 'acme/other', GITHUB_REPOSITORY_ID: '9' })
    .uses({ create, cleanup: 'never' })
    .main();

  expect((await again.end()).outcome).toBe('kept');
  expect(await stage.exists(content)).toBe(true);
  expect(stranger.exitCode).toBe(1);
});

test("a stuck one that this repository left is repaired first, and a stranger's is only waited for", async ({
  stage,
  expect,
}) => {
  const [{ ns: ours, id }, theirs] = await Promise.all([stage.track({ create: unique('left') }), stage.namespace()]);
  for (const name of [ours, theirs]) {
    await stage.create(plain('ConfigMap', name, 'c', { finalizers: ['orphan.test/hold'] }));
    await stage.api.delete(`/api/v1/namespaces/${name}`);
  }

  const [next, refused] = await Promise.all([
    stage.track({ create: ours }),
    newJob(cluster).uses({ create: theirs, timeout: '4s', grace: '0' }).main(),
  ]);

  expect((await cluster.namespace(ours)).metadata.labels['kube-teardown/owner']).toBe(next.id);
  expect(next.id).not.toBe(id);
  expect(refused.annotations).toMatchObject([{ message: expect.stringContaining('still Terminating') }]);
  expect(cluster.writes(theirs)).toEqual([]);
});
