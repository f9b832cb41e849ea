import type { Namespace } from '../cluster/resources/namespaces.ts';
import { DEFAULT_SETTINGS } from '../settings/settings.ts';
import type { Ownership } from './marks.ts';

/** `unaskable`: there is no way to ask, now or later. `unknown`: there is, but it failed this time. */
export type RunState = { is: 'live' } | { is: 'over'; passed: boolean } | { is: 'unaskable' | 'unknown'; why: string };

/** What the job asked for, which no state of its run changes. */
export function standingReason({ dryRun, cleanup }: Ownership): string | undefined {
  if (dryRun) return 'Its job was a dry run.';
  return cleanup === 'never' ? 'Its job set cleanup: never.' : undefined;
}

/** Why a sweep must leave this namespace or object for now; undefined if it may take it. */
export function reasonToLeave(
  { createdAt }: Pick<Namespace, 'createdAt'>,
  ownership: Ownership,
  run: RunState,
  { serverNow, ttlMs }: { serverNow: number; ttlMs: number },
): string | undefined {
  if (run.is === 'live') return 'Its run is still going.';
  if (run.is === 'unknown') return `Whether its run is over is unknown: ${run.why}.`;
  const { cleanup, ending, hasOwnTtl } = ownership;
  // A killed job never said how it ended, so its run's conclusion has to.
  const isKept = ending ? ending !== 'due' : cleanup === 'on-success' && !(run.is === 'over' && run.passed);
  if (run.is === 'over' && !isKept) return undefined;
  const expiresAt = hasOwnTtl || ttlMs === DEFAULT_SETTINGS.ttlMs ? ownership.expiresAt : createdAt + 1000 + ttlMs;
  if (serverNow >= expiresAt) return undefined;
  const why =
    run.is === 'unaskable' && ending !== 'kept'
      ? `Its run cannot be asked about (${run.why})`
      : 'It was kept for debugging';
  return `${why}, and its ttl ends at ${new Date(expiresAt).toISOString()}.`;
}
