import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'vitest';
import { syncComment } from '../../src/github/comment.ts';
import { emptyReport } from '../../src/report/model.ts';
import { faults, startGitHub } from '../support/github-api.ts';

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
