import type { getOctokit } from '@actions/github';

export type Octokit = ReturnType<typeof getOctokit>;
export type GitHubError = { status?: number; message: string; response?: { headers: Record<string, string> } };

/** It is large, and most runs have no use for it. */
export const loadClient = (): Promise<typeof import('@actions/github')> => import('@actions/github');

export const clientFor = async (token: string, env: NodeJS.ProcessEnv): Promise<Octokit> =>
  (await loadClient()).getOctokit(token, { baseUrl: env.GITHUB_API_URL || 'https://api.github.com' });
