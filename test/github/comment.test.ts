import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'vitest';
import { syncComment } from '../../src/github/comment.ts';
import { authorOf } from '../../src/github/comment-author.ts';
import { emptyReport } from '../../src/report/model.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { faults, startGitHub } from '../support/github-api.ts';
import { namespaceOf, reportOf } from '../support/reports.ts';

test.for([
  ['brokenBody', 'The list of comments could not be read.'],
  ['hang', 'GitHub did not answer in time.'],
])('after a %s on the second page of comments, none is written', async ([fault, message], context) => {
  const github = await startGitHub(context);
  const directory = mkdtempSync(join(tmpdir(), 'comment-'));
  context.onTestFinished(() => rmSync(directory, { recursive: true }));
  for (let count = 0; count < 101; count++) github.addComment('Looks good.');
  github.fault = (request, response) => request.url.endsWith('page=2') && faults[fault](request, response);
  const env = { ...github.pullRequestEnv(directory), GITHUB_REPOSITORY: 'acme/widgets' };
  const options = { comment: 'always', token: github.token, leg: '', env, deadline: Date.now() + 3000 };

  await context
    .expect(syncComment(emptyReport([{ level: 'error', message: 'The cluster is gone.' }]), options))
    .rejects.toThrow(message);

  context.expect(github.comments).toHaveLength(101);
});

test('two calls of one reusable workflow never overwrite each other', async (context) => {
  const github = await startGitHub(context);
  const directory = mkdtempSync(join(tmpdir(), 'comment-'));
  context.onTestFinished(() => rmSync(directory, { recursive: true }));
  async function call(GITHUB_RUN_ID, job, outcome, create = []) {
    const env = { ...github.pullRequestEnv(directory), GITHUB_REPOSITORY: 'acme/widgets', GITHUB_RUN_ID };
    const author = authorOf(job, { ...DEFAULT_SETTINGS, create }, env);
    await syncComment(reportOf(namespaceOf(job, outcome)), {
      comment: 'blocked',
      token: github.token,
      leg: '',
      author,
      env,
      deadline: Date.now() + 30_000,
    });
    return github.comments.map(({ body }) => /state=(\w+)/.exec(body)[1]).join();
  }
  const { expect } = context;

  expect([await call('1', 'a', 'blocked'), await call('1', 'b', 'deleted')]).toEqual(['blocked', 'blocked']);
  expect(await call('2', 'c', 'deleted', ['other-2'])).toBe('blocked');
  expect([await call('3', 'd', 'blocked'), await call('3', 'e', 'blocked')]).toEqual(['blocked', 'blocked,blocked']);
  expect([await call('4', 'f', 'deleted'), await call('4', 'g', 'deleted')]).toEqual([
    'resolved,blocked',
    'resolved,resolved',
  ]);
});
