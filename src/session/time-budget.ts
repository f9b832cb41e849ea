import { hasChanges } from '../changes/change-store.ts';
import type { Settings } from '../settings/settings.ts';
import type { Session } from './session.ts';
import type { Turn } from './turn.ts';

/** The runner kills a cancelled job's remaining steps, all together, in under five minutes. */
export const CANCELLED_MS = 120_000;

/** After a `finish` there is seldom anything left, and the login has often been undone. */
export const AFTER_FINISH_MS = 15_000;

/** The namespace controller takes over 5 s. With less left, a further round could only end as `blocked`. */
export const SHORTEST_ROUND_MS = 10_000;

/** Marks that hang must not cost the teardown more than this. */
export const WRITING_MARKS_MS = 2000;

/** The most that is kept of `timeout` for what follows the teardown. */
const [COMMENT_MS, UPLOAD_MS, CHANGES_MS] = [8000, 20_000, 20_000];

export function signalUntil(deadline: number, { signal }: Pick<Session, 'signal'>): AbortSignal {
  return AbortSignal.any([signal, AbortSignal.timeout(Math.max(1000, Math.ceil(deadline - Date.now())))]);
}

export const untilTimeout = ({ timeoutMs }: { timeoutMs: number }, session: Session): AbortSignal =>
  signalUntil(session.startedAt + timeoutMs, session);

/** Looking must leave time for deleting. */
export const whileLooking = ({ timeoutMs }: { timeoutMs: number }, session: Session): AbortSignal =>
  signalUntil(session.startedAt + timeoutMs / 2, session);

/** A short `timeout` is meant for the teardown, and must not fail a slow login at the start of a job. */
export const startDeadline = ({ timeoutMs }: Settings, { startedAt }: Pick<Session, 'startedAt'>): number =>
  startedAt + Math.max(timeoutMs, 15_000);

/** When the engine has to stop, to leave time for the job's changes, a comment and an upload. */
export function engineDeadline({ settings, session, end }: Turn): number {
  const { timeoutMs, comment, diagnosticsArtifact } = settings;
  const afterwards = [
    session.mayComment && comment !== 'never' ? COMMENT_MS : 0,
    diagnosticsArtifact && session.describingMs !== undefined ? UPLOAD_MS : 0,
    end && hasChanges(end.job.directory) ? CHANGES_MS : 0,
  ];
  return session.startedAt + timeoutMs - afterwards.reduce((sum, ms) => sum + Math.min(ms, timeoutMs / 10), 0);
}
