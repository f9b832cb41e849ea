import { randomInt } from 'node:crypto';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { faults, startGitHub } from '../../support/github-api.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';

async function repository(stage, context) {
  const github = await startGitHub(context);
  const env = { GITHUB_REPOSITORY_ID: String(randomInt(1e9)), GITHUB_API_URL: github.url, GITHUB_TOKEN: github.token };
  async function push(number, inputs = {}, { action = 'synchronize', ...more } = {}) {
    const event = github.pullRequestEnv(cluster.dir, number, action);
    const run = await stage.track(
      { cleanup: 'on-close', token: github.token, ...inputs },
      { ...env, ...event, ...more },
    );
    return { ...run, ...(await run.end('success')) };
  }
  return { github, push, command: (...args) => cli(newJob(cluster, env), [...args, '-o', 'json']) };
}

test("closing a pull request takes its previews, also those of earlier pushes, and no other's", async ({
  stage,
  expect,
  onTestFinished,
}) => {
  const { github, push } = await repository(stage, { onTestFinished });
  const create = unique('preview');
  github.pullRequests.set(1, 'open').set(2, 'open');
  const [first, unnamed, other] = await Promise.all([push(1, { create }), push(1), push(2)]);
  github.pullRequests.set(1, 'closed').set(2, 'closed');

  const { report } = await push(1, { create }, { action: 'closed' });

  expect([first.outcome, first.reason]).toEqual(['kept', 'It stays until pull request 1 is closed.']);
  expect(report.namespaces).toMatchObject([create, unnamed.ns].map((name) => ({ name, outcome: 'deleted' })));
  expect(await stage.isGone(other.ns)).toBe(false);
});

test("another pull request's preview is not taken over", async ({ stage, expect, onTestFinished }) => {
  const [{ github, push }, create] = [await repository(stage, { onTestFinished }), `${unique('preview')}-token`];
  github.pullRequests.set(1, 'open').set(2, 'closed');
  await push(1, { create });

  await expect(push(2, { create, cleanup: 'always' }, { GITHUB_EVENT_PATH: '' })).rejects.toThrow('pull request 1');
  for (const cleanup of ['on-close', 'always', 'never'])
    await expect(push(2, { create, cleanup }, { action: 'closed' })).rejects.toThrow(
      'it is the preview of pull request 1',
    );

  expect((await cluster.namespace(create)).metadata.annotations['kube-teardown/pull-request']).toBe('1');
});

test('a sweep takes a preview whose closed event never came, and leaves one that is open, in doubt or never', async ({
  stage,
  expect,
  onTestFinished,
}) => {
  const { github, push, command } = await repository(stage, { onTestFinished });
  for (const number of [1, 2, 3, 4, 5]) github.pullRequests.set(number, 'open');
  const runs = await Promise.all(
    [1, 2, 3, 4, 5].map((number) => push(number, { ttl: '0', cleanup: number === 5 ? 'never' : 'on-close' })),
  );
  github.pullRequests.set(1, 'closed').set(3, 'closed').set(5, 'closed').delete(4);
  github.fault = (request, response) => request.url.endsWith('/pulls/3') && faults.outage(request, response);

  const listed = await command('list', '--match', runs.map(({ ns }) => ns).join());
  await command('sweep');

  expect(runs.map(({ ns }) => listed.of(ns).sweep.when)).toEqual(['now', 'later', 'later', 'later', 'never']);
  expect(listed.of(runs[1].ns)).toMatchObject({
    repository: 'acme/widgets',
    run: runs[1].job.env.GITHUB_RUN_ID,
    job: 'e2e',
    pullRequest: 2,
    state: 'kept',
  });
  expect(await Promise.all(runs.map(({ ns }) => stage.isGone(ns)))).toEqual([true, false, false, false, false]);
});

test.for([
  ['it was reopened', 'open', '1', 'kept'],
  ['a re-run cannot ask', undefined, '2', 'kept'],
  ['a first attempt cannot ask', undefined, '1', 'deleted'],
])(
  'after a closed event the preview goes only if that is still known: %s',
  async ([, state, GITHUB_RUN_ATTEMPT, outcome], { stage, expect, onTestFinished }) => {
    const { github, push } = await repository(stage, { onTestFinished });
    if (state) github.pullRequests.set(1, state);

    const { outcome: got, log } = await push(1, {}, { action: 'closed', GITHUB_RUN_ATTEMPT });

    expect([got, log.includes('may be open again')]).toEqual([outcome, GITHUB_RUN_ATTEMPT === '2']);
  },
);

test('on-close with no pull request is refused', async ({ expect }) => {
  const { exitCode, log } = await newJob(cluster).uses({ create: 'preview-*', cleanup: 'on-close' }).main();

  expect([exitCode, log]).toEqual([1, expect.stringContaining('needs a pull request')]);
});
