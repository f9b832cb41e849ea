/** The repository and run that a process works for. Outside GitHub Actions and GitLab CI, nothing is set. */
export interface Origin {
  /** Absent for GitHub. On GitLab, `repository` is the project and `run` the pipeline. */
  ci?: string | undefined;
  server?: string | undefined;
  repository?: string | undefined;
  repositoryId?: string | undefined;
  run?: string | undefined;
  attempt?: string | undefined;
  /** The job's name, and on GitLab its id. */
  job?: string | undefined;
  jobId?: string | undefined;
}

const digits = (text: string | undefined): string | undefined => (/^\d{1,30}$/.test(text ?? '') ? text : undefined);

const onGitLab = (env: NodeJS.ProcessEnv): Origin => ({
  ci: 'gitlab',
  server: env.CI_SERVER_URL || 'https://gitlab.com',
  repository: env.CI_PROJECT_PATH || undefined,
  repositoryId: digits(env.CI_PROJECT_ID),
  run: digits(env.CI_PIPELINE_ID),
  job: env.CI_JOB_NAME?.slice(0, 255) || undefined,
  jobId: digits(env.CI_JOB_ID),
});

export function originOf(env: NodeJS.ProcessEnv): Origin {
  const [repository, repositoryId] = [env.GITHUB_REPOSITORY || undefined, digits(env.GITHUB_REPOSITORY_ID)];
  if (!repository && !repositoryId) return env.CI_PROJECT_ID || env.CI_PROJECT_PATH ? onGitLab(env) : {};
  const run = digits(env.GITHUB_RUN_ID);
  const server = env.GITHUB_SERVER_URL || 'https://github.com';
  return {
    server,
    repository,
    repositoryId,
    run,
    attempt: run && (digits(env.GITHUB_RUN_ATTEMPT) ?? '1'),
    job: env.GITHUB_JOB || undefined,
  };
}

/** The id outlasts a rename. Two servers may share a cluster, and their ids collide. */
export function isSameRepository(a: Origin, b: Origin): boolean {
  if (!a.server || a.server !== b.server) return false;
  if (a.repositoryId && b.repositoryId) return a.repositoryId === b.repositoryId;
  return a.repository !== undefined && a.repository.toLowerCase() === b.repository?.toLowerCase();
}
