import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { admission, configuration, startService, untilRefused, webhook } from '../support/backends.ts';
import { faults, startGitHub } from '../support/github-api.ts';
import { plain } from '../support/objects.ts';
import { installOperator } from '../support/operator.ts';
import { cluster, test } from '../support/scenario.ts';

const WORKFLOW =
  'on: pull_request\njobs:\n  e2e:\n    steps:\n      - run: ./login\n      - uses: acme/kube-teardown@v1\n';

async function pullRequest(stage, context) {
  const github = await startGitHub(context);
  const env = {
    ...github.pullRequestEnv(cluster.dir),
    GITHUB_WORKFLOW_REF: 'acme/widgets/.github/workflows/e2e.yml@refs/pull/7/merge',
    GITHUB_ACTION: '__acme_kube-teardown',
    GITHUB_ACTION_REPOSITORY: 'acme/kube-teardown',
  };
  async function run({ isBlocked, prepare, ...inputs }) {
    const { ns, job, end } = await stage.track(
      { token: github.token, timeout: isBlocked ? '40s' : '3m', ...inputs },
      env,
    );
    mkdirSync(join(job.dir, '.github/workflows'), { recursive: true });
    writeFileSync(join(job.dir, '.github/workflows/e2e.yml'), WORKFLOW);
    if (isBlocked) await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['objectbucket.io/finalizer'] }));
    await prepare?.(ns);
    return end();
  }
  return { github, run };
}

test('each matrix leg keeps one comment, found across pages, and marks it resolved', async ({
  stage,
  expect,
  onTestFinished,
}) => {
  const { github, run } = await pullRequest(stage, { onTestFinished });
  for (let count = 0; count < 230; count++) github.addComment('Looks good.');
  const ours = () => github.comments.slice(230).map(({ body }) => /state=(\w+)/.exec(body)[1]);
  const [old, current] = ['{"k8s":"1.29"}', '{"k8s":"1.34"}'];

  const { annotations } = await run({ isBlocked: true, matrix: old });
  await Promise.all([
    run({ isBlocked: true, matrix: old }),
    run({ isBlocked: true, matrix: current }),
    run({ matrix: '{"k8s":"1.32"}' }),
  ]);
  expect(ours()).toEqual(['blocked', 'blocked']);
  await run({ matrix: old });

  expect(ours()).toEqual(['resolved', 'blocked']);
  expect(annotations).toMatchObject([{ level: 'error', file: '.github/workflows/e2e.yml', line: '6' }]);
});

test.for(['forbidden', 'outage', 'hang', 'brokenBody'])(
  'a comment that meets a %s costs one notice, and never the job',
  async (fault, { stage, expect, onTestFinished }) => {
    const { github, run } = await pullRequest(stage, { onTestFinished });
    github.fault = faults[fault];

    const { exitCode, annotations } = await run({ comment: 'always' });

    expect([exitCode, github.comments]).toEqual([0, []]);
    expect(annotations).toMatchObject([
      { level: 'notice', message: expect.stringContaining('comment could not be written') },
    ]);
  },
);

test("a webhook's message stays text everywhere, and neither tokens nor logs reach the comment", async ({
  stage,
  expect,
  onTestFinished,
}) => {
  const { github, run } = await pullRequest(stage, { onTestFinished });
  const message = `<img src=x> @acme/everyone [a](https://example.test)\n::error::forged\n##[error]forged \u001b[2J ${cluster.tokens.ci} ${github.token}`;
  async function prepare(ns) {
    const [kind, elsewhere] = await Promise.all([stage.kind(), stage.namespace()]);
    await installOperator(stage, {
      namespace: ns,
      kind,
      behaviour: 'crash-loop',
      log: 'a private line\n::warning::forged\n',
    });
    const service = await startService(
      stage,
      elsewhere,
      admission(() => message),
    );
    await stage.create(kind.object(ns), configuration('Validating', webhook(service, [ns])));
    await untilRefused(stage, `/api/v1/namespaces/${ns}/configmaps/c`);
  }

  const { log, summary, report, annotations } = await run({ isBlocked: true, prepare });

  const [{ body }] = github.comments;
  expect(annotations.filter((one) => one.message === 'forged')).toEqual([]);
  expect(log).not.toContain('##[');
  for (const text of [log, summary, body, JSON.stringify(report)]) {
    expect(text).toContain('everyone');
    for (const banned of ['\u001b', cluster.tokens.ci, github.token]) expect(text).not.toContain(banned);
  }
  for (const page of [summary, body])
    expect(page.replace(/`[^`\n]*`/g, '')).not.toMatch(/<img|@acme|\]\(https:\/\/example/);
  expect([summary.includes('a private line'), body.includes('a private line')]).toEqual([true, false]);
});
