import { randomInt } from 'node:crypto';
import { appendFileSync, copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { startGitHub } from '../../support/github-api.ts';
import { account, grant, plain } from '../../support/objects.ts';
import { newJob, ROOT } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';

const directoryOf = ({ job, id }) => join(job.env.RUNNER_TEMP, 'kube-teardown', id);

test.for([
  [
    'bad lines in claims.jsonl',
    (directory) => appendFileSync(join(directory, 'claims.jsonl'), '{"name":}\n{"name":"../x","uid":"1"}\nnull\n'),
  ],
  ['an empty job.json', (directory) => writeFileSync(join(directory, 'job.json'), '')],
])('after %s, the post step tears down what is readable, with a warning', async ([, damage], { stage, expect }) => {
  const run = await stage.track();
  damage(directoryOf(run));

  expect(await run.end()).toMatchObject({ exitCode: 0, outcome: 'deleted', annotations: [{ level: 'warning' }] });
});

test("another job's damaged file costs finish a warning, and claims nothing", async ({ stage, expect }) => {
  const run = await stage.track();
  const [other, bystander] = [join(directoryOf(run), '../other'), await stage.namespace()];
  mkdirSync(other);
  const sound = JSON.parse(readFileSync(join(directoryOf(run), 'job.json'), 'utf8'));
  writeFileSync(join(other, 'job.json'), JSON.stringify({ ...sound, id: bystander.slice(-7) }));

  const { exitCode, report } = await cli(run.job, ['finish', '-o', 'json']);

  expect(report).toMatchObject({
    namespaces: [{ name: run.ns, outcome: 'deleted' }],
    notes: [{ message: expect.stringContaining('is damaged') }],
  });
  expect([exitCode, await stage.isGone(bystander)]).toEqual([0, false]);
});

test('marks that are past the limits cost their namespace a reason, and the sweep goes on', async ({
  stage,
  expect,
}) => {
  const env = { GITHUB_REPOSITORY_ID: String(randomInt(1e9)) };
  const { names } = await stage.track({ create: 'long-* stars-* sound-*', ttl: '0' }, env);
  const mark = (name, protect) =>
    stage.api.patch(`/api/v1/namespaces/${name}`, { metadata: { annotations: { 'kube-teardown/protect': protect } } });
  await Promise.all([mark(names[0], 'a'.repeat(70_000)), mark(names[1], `${'*?'.repeat(14)}!`)]);

  const { exitCode, of } = await cli(newJob(cluster, env), ['sweep', '-o', 'json']);
  const byName = await cli(newJob(cluster, env), ['delete', names[1], '-o', 'json']);

  expect([exitCode, of(names[2]).outcome]).toEqual([0, 'deleted']);
  for (const { reason } of [of(names[0]), of(names[1]), byName.of(names[1])])
    expect(reason).toContain('kube-teardown/protect');
  expect(await Promise.all(names.map(stage.isGone))).toEqual([false, false, true]);
});

test.for([
  ['keep-finalizers', 'example.com/[a-Z]*'],
  ['protect', 'odd-['],
  ['keep-objects', 'viewer'],
  ['expires', '1'],
  ['cleanup', 'nevr'],
])(
  'a mark that no input could have given is named, and its namespace stays: %s',
  async ([key, value], { stage, expect }) => {
    const env = { GITHUB_REPOSITORY_ID: String(randomInt(1e9)) };
    const { ns } = await stage.track({ ttl: '0' }, env);
    await stage.api.patch(`/api/v1/namespaces/${ns}`, {
      metadata: { annotations: { [`kube-teardown/${key}`]: value } },
    });

    const { of } = await cli(newJob(cluster, env), ['sweep', '-o', 'json']);

    expect([of(ns).reason, await stage.isGone(ns)]).toEqual([expect.stringContaining(`kube-teardown/${key}`), false]);
  },
);

test('keep-finalizers holds when it is written with commas, and beside a mark that cannot be read', async ({
  stage,
  expect,
}) => {
  const { ns, job } = await stage.track();
  const held = await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));
  const annotations = { 'kube-teardown/expires': '1', 'kube-teardown/keep-finalizers': 'a.io/x,orphan.test/hold' };
  await stage.api.patch(`/api/v1/namespaces/${ns}`, { metadata: { annotations } });

  const { of } = await cli(job, ['delete', ns, '--grace', '1s', '--timeout', '12s', '-o', 'json']);

  expect([of(ns).outcome, await stage.exists(held)]).toEqual(['blocked', true]);
});

test('a protect mark holds against an exact name, and a name that looks like a label hides no progress', async ({
  stage,
  expect,
}) => {
  const { names, job } = await stage.track({ create: `e2e-* ${unique('e2e')}-token` });
  await stage.api.patch(`/api/v1/namespaces/${names[0]}`, {
    metadata: { annotations: { 'kube-teardown/protect': 'e2e-*' } },
  });

  const { stderr } = await cli(job, ['delete', ...names]);

  expect([await Promise.all(names.map(stage.isGone)), stderr]).toEqual([
    [false, true],
    expect.stringContaining('-token: gone'),
  ]);
});

test('a status that is not known keeps what on-success keeps, with a warning', async ({ stage, expect }) => {
  const { ns, job } = await stage.track({ cleanup: 'on-success' });

  const { of, report } = await cli(job, ['finish', '--job-status', 'sucess', '-o', 'json']);

  expect([of(ns).outcome, report.notes]).toMatchObject([
    'kept',
    [{ level: 'warning', message: expect.stringContaining('"sucess"') }],
  ]);
});

/** What the first release's main step left, from its stored samples, with this cluster's address and names in it. */
async function firstRelease(stage, env) {
  const sample = (name) => JSON.parse(readFileSync(join(ROOT, 'test/fixtures/format-1', name), 'utf8'));
  const [stored, { labels, annotations }] = [sample('job.json'), sample('namespace.json')];
  const [job, ns] = [newJob(cluster, { ...env, GITHUB_RUN_ID: stored.origin.run }), unique('old')];
  const id = `old${unique('').slice(1)}`;
  const { 'kubernetes.io/metadata.name': _, ...marks } = labels;
  const { metadata } = await stage.create(
    plain('Namespace', undefined, ns, {
      labels: { ...marks, 'kube-teardown/owner': id, 'kube-teardown/repository-id': env.GITHUB_REPOSITORY_ID },
      annotations: { ...annotations, 'kube-teardown/namespace': ns, 'kube-teardown/protect': 'prod-' },
    }),
  );
  const directory = join(job.env.RUNNER_TEMP, 'kube-teardown', id);
  const snapshot = join(directory, 'pinned.kubeconfig');
  const pin = {
    ...stored.pin,
    files: [cluster.kubeconfig],
    snapshot,
    server: cluster.url,
    uid: (await cluster.namespace('kube-system')).metadata.uid,
  };
  const tracked = {
    ...stored,
    id,
    directory,
    pin,
    origin: { ...stored.origin, repositoryId: env.GITHUB_REPOSITORY_ID },
  };
  mkdirSync(directory, { recursive: true });
  copyFileSync(cluster.kubeconfig, snapshot);
  writeFileSync(join(directory, 'job.json'), JSON.stringify(tracked));
  writeFileSync(join(directory, 'claims.jsonl'), `\n${JSON.stringify({ name: ns, uid: metadata.uid })}\n`);
  return { job, ns, state: JSON.stringify({ ...tracked, baseline: undefined }) };
}

test.for(['post', 'finish', 'sweep'])(
  "today's %s takes what the first release's main step left, and no more than it would",
  async (end, { stage, expect, onTestFinished }) => {
    const github = await startGitHub({ onTestFinished });
    const env = { GITHUB_REPOSITORY_ID: String(randomInt(1e9)), GITHUB_API_URL: github.url };
    const { job, ns, state } = await firstRelease(stage, env);
    const binding = await stage.create(...grant(unique('old'), account(ns, 'default'), 'view'));
    github.setRun(job.env.GITHUB_RUN_ID, 1, 'completed');
    const step =
      end === 'sweep'
        ? newJob(cluster, env).uses({ mode: end, token: github.token })
        : job.uses(end === 'post' ? {} : { mode: end });
    if (end === 'post') step.state.job = state;

    const { exitCode, report } = await (end === 'post' ? step.post() : step.main());

    expect(report.namespaces).toMatchObject([{ name: ns, outcome: 'deleted' }]);
    expect([exitCode, await stage.isGone(ns), await stage.exists(binding)]).toEqual([0, true, true]);
  },
);
