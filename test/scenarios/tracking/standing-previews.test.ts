import { randomInt } from 'node:crypto';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../../support/cli.ts';
import { startGitHub } from '../../support/github-api.ts';
import { account, claim, deployment, grant, plain } from '../../support/objects.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

/** A repository whose previews are Helm releases in one standing namespace. */
async function repository(stage, context, { isConfined = false } = {}) {
  const [github, ns] = await Promise.all([startGitHub(context), stage.namespace('previews')]);
  const env = { GITHUB_REPOSITORY_ID: String(randomInt(1e9)), GITHUB_API_URL: github.url, GITHUB_TOKEN: github.token };
  if (isConfined) {
    await stage.create(plain('ServiceAccount', ns, 'ci'), ...grant('ci', account(ns, 'ci'), 'admin', ns).slice(-1));
    env.KUBECONFIG = cluster.kubeconfigFor({ user: { token: await cluster.serviceAccountToken(ns, 'ci') } });
  }
  function upgrade(job, release, templates) {
    const chart = mkdtempSync(join(job.dir, 'chart-'));
    mkdirSync(join(chart, 'templates'));
    writeFileSync(join(chart, 'Chart.yaml'), JSON.stringify({ apiVersion: 'v2', name: 'shop', version: '1.0.0' }));
    for (const [index, object] of templates.entries())
      writeFileSync(join(chart, `templates/${index}.yaml`), JSON.stringify(object));
    return job.run('helm', ['upgrade', '--install', release, chart, '--namespace', ns, '--history-max', '2']);
  }
  /** A dispatched run, which no pull request started. */
  async function push(number, release, templates) {
    const inputs = {
      create: '',
      scope: 'created',
      cleanup: 'on-close',
      'pull-request': `#${number}`,
      token: github.token,
    };
    const { job, end } = await stage.track(inputs, env);
    if (release) await upgrade(job, release, templates);
    return end('success');
  }
  const app = (name) => [
    deployment(ns, name),
    plain('Service', ns, name, {}, { spec: { selector: { app: name }, ports: [{ port: 80 }] } }),
  ];
  const contents = async () => {
    const { stdout } = await cluster.kubectl([
      '-n',
      ns,
      'get',
      'deployments,services,secrets,configmaps',
      '-o',
      'name',
    ]);
    return stdout
      .split('\n')
      .filter((name) => !name.includes('kube-root-ca'))
      .map((name) => name.replace('sh.helm.release.v1.', ''))
      .sort();
  };
  return {
    github,
    ns,
    env,
    push,
    app,
    contents,
    upgrade,
    command: (...args) => cli(newJob(cluster, env), [...args, '-o', 'json']),
  };
}

test.for([false, true])(
  'the closing run takes a release that many pushes upgraded (confined: %s)',
  async (isConfined, { stage, expect, onTestFinished }) => {
    const { github, ns, push, app, contents, command } = await repository(stage, { onTestFinished }, { isConfined });
    github.pullRequests.set(1, 'open').set(2, 'open');
    await Promise.all([push(1, 'one', app('one')), push(2, 'two', app('two'))]);
    await push(1, 'one', [...app('one'), plain('ConfigMap', ns, 'dropped')]);
    const third = await push(1, 'one', [...app('one'), plain('ConfigMap', ns, 'added')]);
    const listed = (await command('list')).report.previews.filter(({ namespaces }) => namespaces.includes(ns));
    github.pullRequests.set(1, 'closed');

    const { exitCode, log, annotations } = await push(1);

    expect([third.annotations, third.report.changes], third.log).toEqual([[], undefined]);
    expect(third.log).not.toMatch(/kubectl .*delete/);
    expect(listed.map(({ pullRequest, sweep }) => `${pullRequest} ${sweep.when}`).sort()).toEqual([
      '1 later',
      '2 later',
    ]);
    expect([exitCode, annotations.filter(({ level }) => level !== 'notice')], log).toEqual([0, []]);
    expect(await contents(), log).toEqual(['deployment.apps/two', 'secret/two.v1', 'service/two']);
  },
);

test("the claim that a preview's StatefulSet made goes with it, and an older one stays", async ({
  stage,
  expect,
  onTestFinished,
}) => {
  const { github, ns, push } = await repository(stage, { onTestFinished });
  const [reused, made] = [claim(ns, 'data-db-0', { labels: { app: 'db' } }), claim(ns, 'data-db-1')];
  const template = claim(undefined, 'data');
  // With no class they would bind the volumes of other tests.
  for (const { spec } of [reused, template]) spec.storageClassName = ns;
  await stage.create(reused);
  const { spec, ...rest } = deployment(ns, 'db', { replicas: 2 });
  const templates = { podManagementPolicy: 'Parallel', volumeClaimTemplates: [template] };
  github.pullRequests.set(1, 'open');
  await push(1, 'db', [{ ...rest, kind: 'StatefulSet', spec: { ...spec, ...templates } }]);
  await until('its claim', () => stage.exists(made));
  github.pullRequests.set(1, 'closed');

  const { exitCode, log } = await push(1);

  expect([exitCode, await stage.exists(reused), await stage.exists(made)], log).toEqual([0, true, false]);
});

test('idle is refused in the job that deploys, where it would do nothing', async ({ expect }) => {
  const { exitCode, log } = await newJob(cluster)
    .uses({ cleanup: 'on-close', 'pull-request': '1', idle: '14d' })
    .main();

  expect(exitCode).toBe(1);
  expect(log).toContain('Move it to the step that has mode: sweep.');
});

test('a standing release that a pull request only upgraded stays whole', async ({ stage, expect, onTestFinished }) => {
  const { github, ns, push, app, contents, upgrade } = await repository(stage, { onTestFinished });
  github.pullRequests.set(1, 'open');
  await upgrade(newJob(cluster), 'staging', app('staging'));
  for (const name of ['a', 'b']) await push(1, 'staging', [...app('staging'), plain('ConfigMap', ns, name)]);
  const before = await contents();
  github.pullRequests.set(1, 'closed');

  await push(1);

  expect(await contents()).toEqual(before);
});

test('idle takes the preview that nobody deploys to, unless it was extended', async ({
  stage,
  expect,
  onTestFinished,
}) => {
  const { github, ns, env, push, app, contents, command } = await repository(stage, { onTestFinished });
  for (const number of [1, 2, 3]) github.pullRequests.set(number, 'open');
  await Promise.all([1, 2, 3].map((number) => push(number, `pr${number}`, app(`pr${number}`))));
  // As if they had been deployed a week ago.
  const started = `kube-teardown/started=${new Date(Date.now() - 7 * 86_400_000).toISOString()}`;
  await cluster.kubectl(['-n', ns, 'annotate', '--overwrite', 'deployments,services,secrets', '--all', started]);
  const { job, end } = await stage.track(
    { create: '', scope: 'created', cleanup: 'on-close', 'pull-request': '2', token: github.token },
    env,
  );
  await job.run('kubectl', ['-n', ns, 'label', 'service/pr2', 'pushed=again']);
  await end('success');
  const extended = await command('extend', '--pull-request', '3', '--ttl', '1d');

  const { exitCode, stderr } = await command('sweep', '--idle', '3d');

  expect([extended.report.previews, exitCode], stderr).toMatchObject([[{ pullRequest: 3 }], 0]);
  expect((await contents()).join()).not.toContain('pr1');
  expect(await contents()).toHaveLength(6);
});

test('a namespace that was extended outlasts the closing run', async ({ stage, expect, onTestFinished }) => {
  const { github, ns, command } = await repository(stage, { onTestFinished });
  const inputs = { create: `${ns}-pr`, cleanup: 'on-close', 'pull-request': '1', token: github.token };
  const push = async () => (await stage.track(inputs, { GITHUB_API_URL: github.url })).end('success');
  github.pullRequests.set(1, 'open');
  await push();
  await command('extend', inputs.create, '--ttl', '1d');
  github.pullRequests.set(1, 'closed');

  expect((await push()).reason).toContain('It was extended until');
  expect((await cluster.namespace(inputs.create)).status.phase).toBe('Active');
  await cluster.kubectl(['delete', 'namespace', inputs.create, '--wait=false']);
});

test('what two previews apply stays until the last of them is closed', async ({ stage, expect, onTestFinished }) => {
  const { github, ns, env, command } = await repository(stage, { onTestFinished });
  const shared = plain('ConfigMap', ns, 'shared');
  async function push(number, state) {
    github.pullRequests.set(number, state);
    const inputs = {
      create: '',
      scope: 'created',
      cleanup: 'on-close',
      'pull-request': `${number}`,
      token: github.token,
    };
    const { job, end } = await stage.track(inputs, env);
    if (state === 'open') await job.shell(`echo '${JSON.stringify(shared)}' | kubectl apply -f -`);
    await end('success');
    return stage.exists(shared);
  }

  expect([await push(1, 'open'), await push(2, 'open'), await push(2, 'open'), await push(1, 'closed')]).toEqual([
    true,
    true,
    true,
    true,
  ]);
  await command('sweep');
  expect(await stage.exists(shared)).toBe(true);
  expect(await push(2, 'closed')).toBe(false);
});
