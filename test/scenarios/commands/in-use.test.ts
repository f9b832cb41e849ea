import { randomInt } from 'node:crypto';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { faults, startGitHub } from '../../support/github-api.ts';
import { rule } from '../../support/objects.ts';
import { installOperator } from '../../support/operator.ts';
import { schemaErrors } from '../../support/report-schemas.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

const LAPTOP = { GITHUB_ACTIONS: undefined, GITHUB_REPOSITORY: undefined, GITHUB_REPOSITORY_ID: undefined };

async function repository(stage, context) {
  const [github, prefix] = [await startGitHub(context), unique('use')];
  const env = { GITHUB_REPOSITORY_ID: String(randomInt(1e9)), GITHUB_API_URL: github.url };
  async function start(name, status, inputs = {}, more = {}) {
    const all = { create: `${prefix}-${name}`, diagnostics: 'never', token: github.token, ...inputs };
    const run = await stage.track(all, { ...env, ...more });
    stage.onClear(() => stage.api.delete(`/api/v1/namespaces/${run.ns}`));
    if (status) github.setRun(run.job.env.GITHUB_RUN_ID, 1, status);
    return run;
  }
  async function preview(name, number, state) {
    github.pullRequests.set(number, 'open');
    const run = await start(name, 'in_progress', { cleanup: 'on-close' }, github.pullRequestEnv(cluster.dir, number));
    await run.end('success');
    github.pullRequests.set(number, state);
    return run;
  }
  const command = (...args) => cli(newJob(cluster, { ...env, ...LAPTOP }), args);
  return { github, env, glob: `${prefix}-*`, start, preview, command };
}

test('delete and explain say who uses a namespace, and only its name reaches it', async ({
  stage,
  expect,
  onTestFinished,
}) => {
  const { github, glob, start, preview, command } = await repository(stage, { onTestFinished });
  const [live, kept, held, over, open, extended] = await Promise.all([
    start('live', 'in_progress'),
    start('kept', 'completed', { cleanup: 'on-success' }),
    start('held', 'completed'),
    start('over', 'completed'),
    preview('open', 1, 'open'),
    preview('extended', 2, 'closed'),
  ]);
  const { uid } = (await cluster.namespace(held.ns)).metadata;
  await stage.api.patch(`/api/v1/namespaces/${held.ns}`, { metadata: { labels: { 'kube-teardown/holder-abc': uid } } });
  await Promise.all([kept.end('failure'), command('extend', extended.ns, '--ttl', '2d')]);
  const uses = [
    [live.ns, 'Its run is still going.'],
    [kept.ns, 'It is kept for debugging until'],
    [held.ns, 'It is held by the job abc.'],
    [open.ns, 'It is the preview of pull request 1, which is open.'],
    [extended.ns, 'It was extended until'],
  ];
  const [names, token] = [uses.map(([name]) => name), ['--token', github.token]];

  const explained = await command('explain', ...names, ...token, '-o', 'json');
  const dry = await command('delete', ...names, '--dry-run', ...token);
  const asked = await command('delete', live.ns, '--match', glob, ...token);
  const blind = await command('delete', '--match', glob, '--dry-run', '-o', 'json');
  await command('delete', open.ns, '--match', glob, '--yes', '--no-wait', ...token, '-o', 'json');

  for (const [name, use] of uses) {
    expect(explained.of(name)).toMatchObject({ prediction: 'deleted', inUse: expect.stringContaining(use) });
    expect(dry.stdout).toMatch(new RegExp(`^would be deleted +${name} .*In use: ${use}`, 'm'));
    expect(asked.stderr).toContain(`${name}: ${use}`);
  }
  expect(asked.stderr).toMatch(new RegExp(`because you named it:\\n +- ${live.ns}[^]*Delete 2 namespaces`));
  expect([blind.of(live.ns).prediction, blind.of(kept.ns).prediction]).toEqual(['deleted', undefined]);
  expect(blind.report.notes.at(-1).message).toMatch(/still uses .* as there is no GitHub token/);
  expect(schemaErrors(explained.report)).toEqual([]);
  const isStanding = async ({ ns }) => (await cluster.namespace(ns))?.status.phase === 'Active';
  expect(await Promise.all([live, kept, held, extended].map(isStanding))).toEqual([true, true, true, true]);
  expect(await Promise.all([over, open].map(isStanding))).toEqual([false, false]);
});

test("a cleanup job's glob takes its own run's, a closed preview and what cannot be asked about, and no other run's", async ({
  stage,
  expect,
  onTestFinished,
}) => {
  const { github, env, glob, start, preview } = await repository(stage, { onTestFinished });
  const [own, closed, unaskable, other, outage] = await Promise.all([
    start('own', 'in_progress', { cleanup: 'on-success' }),
    preview('closed', 1, 'closed'),
    start('unaskable', undefined, { cleanup: 'never' }),
    start('other', 'in_progress'),
    start('outage', 'completed'),
  ]);
  await Promise.all([own.end('failure'), unaskable.end('success')]);
  github.fault = (request, response) =>
    request.url.includes(`/${outage.job.env.GITHUB_RUN_ID}/`) && faults.outage(request, response);
  const cleanup = newJob(cluster, { ...env, GITHUB_RUN_ID: own.job.env.GITHUB_RUN_ID });

  const { report } = await cleanup.uses({ mode: 'delete', match: glob, token: github.token, wait: false }).main();

  const skipped = report.namespaces.filter(({ outcome }) => outcome === 'skipped').map(({ name }) => name);
  expect(skipped.sort()).toEqual([other.ns, outage.ns]);
  const isStanding = async ({ ns }) => (await cluster.namespace(ns))?.status.phase === 'Active';
  expect(await Promise.all([own, closed, unaskable].map(isStanding))).toEqual([false, false, false]);
  expect(await Promise.all([other, outage].map(isStanding))).toEqual([true, true]);
});

test('a search passes over a namespace whose operator serves objects that stay', async ({ stage, expect }) => {
  const prefix = unique('host');
  const [kind, home, work] = await Promise.all([
    stage.kind(),
    stage.namespace(`${prefix}-a`),
    stage.namespace(`${prefix}-b`),
  ]);
  const { pod } = await installOperator(stage, { namespace: home, kind, rules: [rule(kind.group)] });
  await stage.create(kind.object(work));
  const path = `/api/v1/namespaces/${home}/pods/${pod.metadata.name}`;
  await until('the operator', async () => (await stage.api.get(path)).status.phase === 'Running');
  const run = (...args) => cli(newJob(cluster, LAPTOP), [...args, '-o', 'json']);

  const [alone, explained, together] = await Promise.all([
    run('delete', '--match', `${prefix}-a*`, '--yes'),
    run('explain', home),
    run('delete', '--match', `${prefix}-*`, '--dry-run'),
  ]);

  const inUse = `Its operator also serves ${kind.name}/a in ${work}.`;
  expect(alone.of(home)).toMatchObject({ outcome: 'skipped', inUse });
  expect(explained.of(home)).toMatchObject({ prediction: 'deleted', inUse });
  expect(together.of(home).inUse).toBeUndefined();
  expect(cluster.writes(home)).toEqual([]);
});
