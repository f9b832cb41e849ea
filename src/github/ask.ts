import type { Doubt, PullRequestState, RunState } from '../inventory/sweep-policy.ts';
import { isSameRepository, type Origin, originOf } from '../marks/origin.ts';
import type { GitHubError, Octokit } from './client.ts';
import { clientFor } from './client.ts';

const PATIENCE_MS = 10_000;
const RATE_LIMITED: Doubt = { is: 'unknown', why: "GitHub's rate limit is used up" };
export const REJECTED: Doubt = { is: 'unaskable', why: 'GitHub answered 401; the token is wrong or has expired' };
const UNREADABLE: Doubt = { is: 'unknown', why: "GitHub's answer could not be read" };

type RepositoryAddress = { owner: string; repo: string; request: { signal: AbortSignal } };
type GitHubQuestion<T> = (rest: Octokit['rest'], place: RepositoryAddress) => Promise<T>;

export interface Asker {
  /** Whether a run's attempt is over. */
  run(origin: Origin): Promise<RunState>;
  pullRequest(origin: Origin, number: number | undefined): Promise<PullRequestState>;
}

function doubtAfter(error: unknown, permission: string): Doubt {
  const { status, message, response } = error as GitHubError;
  const isLimited =
    status === 429 ||
    /rate limit|abuse/i.test(message) ||
    response?.headers['x-ratelimit-remaining'] === '0' ||
    (status === 403 && response?.headers['retry-after']);
  if (isLimited) return RATE_LIMITED;
  if (response && status === 401) return REJECTED;
  // A 404 may be a deleted run, or a token that may not look. Neither means finished.
  if (response && [403, 404].includes(status ?? 0))
    return { is: 'unaskable', why: `GitHub answered ${status}; the token needs ${permission}: read` };
  return { is: 'unknown', why: response ? `GitHub answered ${status}` : 'GitHub did not answer' };
}

/** Asks GitHub each question once. A failure is the answer to that question alone, unless it is the rate limit. */
export function createAsker(token: string, env: NodeJS.ProcessEnv, signal: AbortSignal): Asker {
  const here = originOf(env);
  const answers = new Map<string, Promise<unknown>>();
  let isLimited = false;

  async function send<T>(origin: Origin, permission: string, question: GitHubQuestion<T>): Promise<T | Doubt> {
    // Our own name is the current one, should the repository have been renamed.
    const [owner, repo] = ((isSameRepository(origin, here) && here.repository) || origin.repository)?.split('/') ?? [];
    if (!owner || !repo || origin.ci) return { is: 'unaskable', why: 'it was not made by a GitHub run' };
    if (!token) return { is: 'unaskable', why: 'there is no GitHub token' };
    if (origin.server !== (env.GITHUB_SERVER_URL || 'https://github.com'))
      return { is: 'unaskable', why: 'it ran on another GitHub server' };
    if (isLimited) return RATE_LIMITED;
    const { rest } = await clientFor(token, env);
    const request = { signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]) };
    try {
      return await question(rest, { owner, repo, request });
    } catch (error) {
      const doubt = doubtAfter(error, permission);
      isLimited ||= doubt === RATE_LIMITED;
      return doubt;
    }
  }

  function once<T>(key: unknown[], ask: () => Promise<T>): Promise<T> {
    const answer = answers.get(JSON.stringify(key)) ?? ask();
    answers.set(JSON.stringify(key), answer);
    return answer as Promise<T>;
  }

  return {
    async run(origin) {
      const { server, repository, run, attempt, jobId } = origin;
      const isThis = run !== undefined && run === here.run && attempt === here.attempt && jobId === here.jobId;
      if (isThis && isSameRepository(origin, here)) return { is: 'live' };
      if (!run || !attempt) return { is: 'unaskable', why: 'it was not made by a GitHub run' };
      return once([server, repository, run, attempt], () =>
        send(origin, 'actions', async ({ actions }, place): Promise<RunState> => {
          const ids = { run_id: Number(run), attempt_number: Number(attempt) };
          const { data } = await actions.getWorkflowRunAttempt({ ...place, ...ids });
          if (typeof data?.status !== 'string') return UNREADABLE;
          return data.status === 'completed' ? { is: 'over', passed: data.conclusion === 'success' } : { is: 'live' };
        }),
      );
    },
    async pullRequest(origin, number) {
      if (!number) return { is: 'unaskable', why: 'its marks name none' };
      return once([origin.server, origin.repository, number], () =>
        send(origin, 'pull-requests', async ({ pulls }, place): Promise<PullRequestState> => {
          const { data } = await pulls.get({ ...place, pull_number: number });
          return data?.state === 'open' || data?.state === 'closed' ? { is: data.state } : UNREADABLE;
        }),
      );
    },
  };
}
