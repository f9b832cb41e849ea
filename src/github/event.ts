import { readFileSync } from 'node:fs';

/** The pull request that started this run, and whether it was closed by then. */
export function pullRequestOf(env: NodeJS.ProcessEnv): { number: number; wasClosed: boolean } | undefined {
  try {
    const event = JSON.parse(readFileSync(env.GITHUB_EVENT_PATH ?? '', 'utf8'));
    const { number, state } = event.pull_request ?? (event.issue?.pull_request && event.issue) ?? {};
    return Number.isInteger(number)
      ? { number, wasClosed: state ? state === 'closed' : event.action === 'closed' }
      : undefined;
  } catch {
    return undefined;
  }
}
