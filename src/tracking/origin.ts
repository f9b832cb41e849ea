/** The repository and run that a process works for. Outside GitHub Actions, nothing is set. */
export interface Origin {
  server?: string | undefined;
  repository?: string | undefined;
  repositoryId?: string | undefined;
  run?: string | undefined;
  attempt?: string | undefined;
}

const digits = (text: string | undefined): string | undefined => (/^\d{1,30}$/.test(text ?? '') ? text : undefined);

export function originOf(env: NodeJS.ProcessEnv): Origin {
  const [repository, repositoryId] = [env.GITHUB_REPOSITORY || undefined, digits(env.GITHUB_REPOSITORY_ID)];
  if (!repository && !repositoryId) return {};
  const run = digits(env.GITHUB_RUN_ID);
  const server = env.GITHUB_SERVER_URL || 'https://github.com';
  return { server, repository, repositoryId, run, attempt: run && (digits(env.GITHUB_RUN_ATTEMPT) ?? '1') };
}

/** The id outlasts a rename. Two GitHub servers may share a cluster, and their ids collide. */
export function isSameRepository(a: Origin, b: Origin): boolean {
  if (!a.server || a.server !== b.server) return false;
  if (a.repositoryId && b.repositoryId) return a.repositoryId === b.repositoryId;
  return a.repository !== undefined && a.repository.toLowerCase() === b.repository?.toLowerCase();
}
