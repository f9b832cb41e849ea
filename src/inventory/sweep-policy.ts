import type { Namespace } from '../cluster/resources/namespaces.ts';
import type { Ownership } from '../marks/format.ts';
import { previewKey } from '../marks/format.ts';
import { DEFAULT_SETTINGS } from '../settings/settings.ts';

/** `unaskable`: there is no way to ask, now or later. `unknown`: there is, but it failed this time. */
export type Doubt = { is: 'unaskable' | 'unknown'; why: string };
export type RunState = { is: 'live' } | { is: 'over'; passed: boolean } | Doubt;
export type PullRequestState = { is: 'open' | 'closed' } | Doubt;

type Aged = Pick<Namespace, 'createdAt'> & { deletedAt?: number | undefined };

/** Why a preview stays. In doubt it does, and no ttl ends that. */
export function reasonWhileOpen(state: PullRequestState, number: number | undefined): string | undefined {
  const title = `pull request${number ? ` ${number}` : ''}`;
  if ('why' in state) return `Whether ${title} is closed is unknown: ${state.why}.`;
  return state.is === 'open' ? `It stays until ${title} is closed.` : undefined;
}

/** What the marks on all the parts of one preview say together. */
export interface PreviewTimes {
  deployedAt: number;
  extendedUntil: number;
}

export function timesOfPreviews(all: (Ownership | undefined)[]): Map<string, PreviewTimes> {
  const times = new Map<string, PreviewTimes>();
  for (const marks of all) {
    const key = marks && previewKey(marks);
    if (!marks || !key) continue;
    const { deployedAt = 0, extendedUntil = 0 } = times.get(key) ?? {};
    times.set(key, {
      deployedAt: Math.max(deployedAt, marks.deployedAt ?? 0, marks.startedAt ?? Infinity),
      extendedUntil: Math.max(extendedUntil, marks.extendedUntil ?? 0),
    });
  }
  return times;
}

export const reasonWhileExtended = (until: number | undefined, serverNow: number): string | undefined =>
  until && until > serverNow ? `It was extended until ${new Date(until).toISOString()}.` : undefined;

export const expiryOf = ({ createdAt }: Aged, { hasOwnTtl, expiresAt }: Ownership, ttlMs: number): number =>
  hasOwnTtl || ttlMs === DEFAULT_SETTINGS.ttlMs ? expiresAt : createdAt + (ttlMs && 1000 + ttlMs);

/** Why a sweep must leave this namespace or object for now; undefined if it may take it. A preview is closed by now. */
export function reasonToLeave(
  thing: Aged,
  ownership: Ownership,
  run: RunState,
  { serverNow, ttlMs }: { serverNow: number; ttlMs: number },
): string | undefined {
  if (run.is === 'live') return 'Its run is still going.';
  // Someone has deleted it already, so there is nothing left to keep.
  if (thing.deletedAt !== undefined) return undefined;
  if (run.is === 'unknown') return `Whether its run is over is unknown: ${run.why}.`;
  const { cleanup, ending } = ownership;
  if (cleanup === 'on-close') return undefined;
  // A killed job never said how it ended, so its run's conclusion has to.
  const isKept = ending ? ending !== 'due' : cleanup === 'on-success' && !(run.is === 'over' && run.passed);
  if (run.is === 'over' && !isKept) return undefined;
  const expiresAt = expiryOf(thing, ownership, ttlMs);
  if (serverNow >= expiresAt) return undefined;
  const why =
    run.is === 'unaskable' && ending !== 'kept'
      ? `It is unknown whether its run is over (${run.why})`
      : 'It was kept for debugging';
  return `${why}, and its ttl ends at ${new Date(expiresAt).toISOString()}.`;
}

/** Why somebody still wants a namespace of another run, if that is known or may soon be. A preview is not closed. */
export function reasonInUse(
  { cleanup, ending, expiresAt, pullRequest, dryRun }: Ownership,
  { run, preview }: { run: RunState; preview: PullRequestState | undefined },
  serverNow: number,
): string | undefined {
  if (preview?.is === 'open') return `It is the preview of pull request ${pullRequest}, which is open.`;
  if (run.is === 'live') return 'Its run is still going.';
  if (cleanup === 'on-success' && ending === 'kept' && !dryRun && serverNow < expiresAt)
    return `It is kept for debugging until ${new Date(expiresAt).toISOString()}.`;
  if (preview?.is === 'unknown') return reasonWhileOpen(preview, pullRequest);
  return run.is === 'unknown' ? `Whether its run is over is unknown: ${run.why}.` : undefined;
}

/** Why a sweep takes what it has no reason to leave. */
export function reasonToTake({ deletedAt }: Aged, { cleanup }: Ownership, run: RunState): string {
  if (deletedAt !== undefined) return 'It is Terminating already.';
  if (cleanup === 'on-close') return 'Its pull request is closed.';
  return 'why' in run
    ? `Its ttl has ended, and it is unknown whether its run is over (${run.why}).`
    : 'Its run is over.';
}
