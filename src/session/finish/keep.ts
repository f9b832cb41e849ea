import { createAsker } from '../../github/ask.ts';
import { pullRequestOf } from '../../github/event.ts';
import { reasonWhileOpen } from '../../inventory/sweep-policy.ts';
import type { Job } from '../../store/job-file.ts';
import type { Session } from '../session.ts';
import { signalUntil } from '../time-budget.ts';

/** Why the job's namespaces stay, if they do, and what may not be as the user meant it. */
interface Keeping {
  keep?: string | undefined;
  doubt?: string | undefined;
}

/** As GitHub and GitLab have them. */
const STATUSES = ['', 'success', 'failure', 'failed', 'cancelled', 'canceled'];

async function keepPreview({ origin, pullRequest, settings }: Job, session: Session): Promise<Keeping> {
  const { token, env, startedAt } = session;
  const ask = createAsker(token, env, signalUntil(startedAt + settings.timeoutMs / 5, session));
  const state = await ask.pullRequest(origin, pullRequest);
  const keep = reasonWhileOpen(state, pullRequest);
  const event = pullRequestOf(env);
  if (!('why' in state) || !event?.wasClosed || event.number !== pullRequest) return { keep };
  // A token that may not ask leaves the event's word. On a re-run that may be long out of date.
  if (state.is === 'unaskable' && origin.attempt === '1') return {};
  return {
    keep,
    doubt: `The pull request was closed, but may be open again: ${state.why}. Its preview is left for a sweep.`,
  };
}

/** Whether the job's namespaces stay, now that it has ended with this status. */
export async function keeping(job: Job, status: string, session: Session): Promise<Keeping> {
  const { cleanup } = job.settings;
  if (cleanup === 'never') return { keep: 'The job set cleanup: never.' };
  if (cleanup === 'on-close') return keepPreview(job, session);
  if (cleanup === 'always' || status === 'success') return {};
  return {
    keep: 'It is kept because the job did not pass, and has cleanup: on-success. A sweep takes it after its ttl.',
    doubt: STATUSES.includes(status)
      ? undefined
      : `The job's status ${JSON.stringify(status)} counts as a failure. Only "success" does not.`,
  };
}
