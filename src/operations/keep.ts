import { createAsker } from '../github/ask.ts';
import { pullRequestOf } from '../github/event.ts';
import type { Job } from '../tracking/job-file.ts';
import { reasonWhileOpen } from '../tracking/sweep-selection.ts';
import { type RunContext, signalUntil } from './run-context.ts';

async function reasonToKeepPreview(
  { origin, pullRequest, settings }: Job,
  context: RunContext,
): Promise<string | undefined> {
  const { token = '', env, startedAt } = context;
  const ask = createAsker(token, env, signalUntil(startedAt + settings.timeoutMs / 5, context));
  const state = await ask.pullRequest(origin, pullRequest);
  if (!('why' in state)) return reasonWhileOpen(state, pullRequest);
  // A token that may not ask leaves the event's word. On a re-run that may be long out of date.
  const isClosed = state.is === 'unaskable' && pullRequestOf(env)?.wasClosed && origin.attempt === '1';
  return isClosed ? undefined : reasonWhileOpen(state, pullRequest);
}

/** Why the job's namespaces stay, now that it has ended with this status. Undefined if they go. */
export async function reasonToKeep(job: Job, status: string, context: RunContext): Promise<string | undefined> {
  const { cleanup } = job.settings;
  if (cleanup === 'never') return 'The job set cleanup: never.';
  if (cleanup === 'on-close') return reasonToKeepPreview(job, context);
  if (cleanup === 'always' || status === 'success') return undefined;
  return 'The job did not pass, and set cleanup: on-success. A sweep takes it after its ttl.';
}
