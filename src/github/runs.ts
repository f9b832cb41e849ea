import { isSameRepository, type Origin, originOf } from '../tracking/origin.ts';
import type { RunState } from '../tracking/sweep-selection.ts';

const PATIENCE_MS = 10_000;

function stateAfter(error: unknown): RunState {
  const { status, message, response } = error as {
    status?: number;
    message: string;
    response?: { headers: Record<string, string> };
  };
  const isLimited =
    status === 429 ||
    /rate limit|abuse/i.test(message) ||
    response?.headers['x-ratelimit-remaining'] === '0' ||
    response?.headers['retry-after'];
  if (isLimited) return { is: 'unknown', why: "GitHub's rate limit is used up" };
  // A 404 may be a deleted run, or a token that may not look. Neither means finished.
  if (response && [401, 403, 404].includes(status ?? 0)) {
    return { is: 'unaskable', why: `GitHub answered ${status}; the token needs actions: read` };
  }
  return { is: 'unknown', why: response ? `GitHub answered ${status}` : 'GitHub did not answer' };
}

/** Returns a function that asks GitHub whether a run's attempt is over, once for each. */
export function runAsker(
  token: string,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): (origin: Origin) => Promise<RunState> {
  const here = originOf(env);
  const answers = new Map<string, Promise<RunState>>();
  let outage: RunState | undefined;

  async function ask(origin: Origin): Promise<RunState> {
    const isOurs = isSameRepository(origin, here);
    // Our own name is the current one, should the repository have been renamed.
    const [owner, repo] = ((isOurs && here.repository) || origin.repository)?.split('/') ?? [];
    if (!owner || !repo || !origin.run || !origin.attempt)
      return { is: 'unaskable', why: 'it was not made by a GitHub run' };
    if (isOurs && origin.run === here.run && origin.attempt === here.attempt) return { is: 'live' };
    if (!token) return { is: 'unaskable', why: 'there is no token' };
    if (origin.server !== (env.GITHUB_SERVER_URL || 'https://github.com'))
      return { is: 'unaskable', why: 'it ran on another GitHub server' };
    if (outage) return outage;
    const { getOctokit } = await import('@actions/github');
    try {
      const { data } = await getOctokit(token, {
        baseUrl: env.GITHUB_API_URL || 'https://api.github.com',
      }).rest.actions.getWorkflowRunAttempt({
        owner,
        repo,
        run_id: Number(origin.run),
        attempt_number: Number(origin.attempt),
        request: { signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]) },
      });
      if (typeof data?.status !== 'string') return { is: 'unknown', why: "GitHub's answer could not be read" };
      return data.status === 'completed' ? { is: 'over', passed: data.conclusion === 'success' } : { is: 'live' };
    } catch (error) {
      const state = stateAfter(error);
      if (state.is === 'unknown') outage = state;
      return state;
    }
  }

  return (origin) => {
    const key = JSON.stringify(origin);
    const answer = answers.get(key) ?? ask(origin);
    answers.set(key, answer);
    return answer;
  };
}
