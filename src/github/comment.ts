import { shouldFail } from '../report/failure.ts';
import type { Masked } from '../report/mask.ts';
import type { Report } from '../report/model.ts';
import type { GitHubError, Octokit } from './client.ts';
import { clientFor } from './client.ts';
import { type Author, chooseComment } from './comment-author.ts';
import { type CommentMode, commentBody, commentIntent, markerFor } from './comment-body.ts';
import { pullRequestOf } from './event.ts';

export interface CommentOptions {
  comment: CommentMode;
  token: string;
  /** In place of the run's own. */
  pullRequest?: number | undefined;
  /** Tells matrix legs, and several uses of the action in one job, apart. The same in every run. */
  leg: string;
  author?: Author;
  env: NodeJS.ProcessEnv;
  /** Epoch milliseconds, by which the comment is given up. */
  deadline: number;
}

type Thread = { owner: string; repo: string; issue_number: number; request: { signal: AbortSignal } };

/** Keeps this job's one comment on the pull request up to date. Throws with a sentence for the user. */
export async function syncComment(report: Masked<Report>, options: CommentOptions): Promise<void> {
  const { comment, token, leg, author, env, deadline } = options;
  const intent = commentIntent(report, comment);
  const number = intent === 'none' ? undefined : (options.pullRequest ?? pullRequestOf(env)?.number);
  const [owner, repo] = env.GITHUB_REPOSITORY?.split('/') ?? [];
  if (!number || !owner || !repo) return;
  if (!token) {
    if (intent === 'write') throw new Error('The token input is empty.');
    return;
  }
  const octokit = await clientFor(token, env);
  const signal = AbortSignal.timeout(Math.max(0, Math.ceil(deadline - Date.now())));
  const thread: Thread = { owner, repo, issue_number: number, request: { signal } };
  let wanted = intent === 'write';
  try {
    const own = await findOwnComments(octokit, thread, markerFor(env, leg));
    const existing = chooseComment(own, author, shouldFail(report, ['blocked']));
    wanted ||= existing !== undefined;
    if (!wanted) return;
    const body = commentBody(report, env, leg, existing?.body, author);
    if (!existing) await octokit.rest.issues.createComment({ ...thread, body });
    else await octokit.rest.issues.updateComment({ owner, repo, comment_id: existing.id, body, request: { signal } });
  } catch (error) {
    // A clean run whose token may not even read comments has none to resolve, and should not nag.
    if (!wanted && isRefusal(error)) return;
    throw new Error(signal.aborted ? 'GitHub did not answer in time.' : explain(error), { cause: error });
  }
}

async function findOwnComments(
  octokit: Octokit,
  thread: Thread,
  marker: string,
): Promise<{ id: number; body?: string | undefined }[]> {
  const own = [];
  let login: Promise<string | undefined> | undefined;
  const { listComments } = octokit.rest.issues;
  // Octokit's paging drops the signal, and takes a body that broke off for no comments, which would add a second.
  const readPage: typeof listComments = Object.assign(async (page: Parameters<typeof listComments>[0]) => {
    const response = await listComments(page && { ...page, request: thread.request });
    if (!Array.isArray(response.data)) throw new Error('The list of comments could not be read.');
    return response;
  }, listComments);
  for await (const { data } of octokit.paginate.iterator(readPage, { ...thread, per_page: 100 })) {
    for (const comment of data.filter(({ body }) => body?.startsWith(marker))) {
      // A person's comment is ours only if the token is that person's.
      if (comment.user?.type === 'User') login ??= tokenOwner(octokit, thread);
      if (comment.user?.type !== 'User' || comment.user.login === (await login)) own.push(comment);
    }
  }
  return own;
}

async function tokenOwner(octokit: Octokit, { request }: Thread): Promise<string | undefined> {
  try {
    return (await octokit.rest.users.getAuthenticated({ request })).data.login;
  } catch (error) {
    // The job's own token belongs to no person.
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

function isRefusal(error: unknown): boolean {
  const { status, message } = error as GitHubError;
  return (status === 403 || status === 404) && !/rate limit/i.test(message);
}

function explain(error: unknown): string {
  const { status, message, response } = error as GitHubError;
  if (isRefusal(error)) {
    return (
      `GitHub refused the token (${status}). Give the job "pull-requests: write", or set "comment: never". ` +
      'Pull requests from forks always get a read-only token.'
    );
  }
  // A proxy's error is a whole page of HTML.
  return response ? `GitHub answered ${status}${/^\s*</.test(message) ? '.' : `: ${message}`}` : message;
}
