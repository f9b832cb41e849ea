import pLimit from 'p-limit';
import type { Cluster } from '../../cluster/connection.ts';
import type { Namespace } from '../../cluster/resources/namespaces.ts';
import { createAsker, REJECTED } from '../../github/ask.ts';
import { whyNamespaceIsProtected } from '../../inventory/filters/protected.ts';
import type { PreviewTimes } from '../../inventory/sweep-policy.ts';
import {
  expiryOf,
  reasonToLeave,
  reasonToTake,
  reasonWhileExtended,
  reasonWhileOpen,
  timesOfPreviews,
} from '../../inventory/sweep-policy.ts';
import {
  faultInMarks,
  type Ownership,
  previewKey,
  readOwnership,
  standingReason,
  whyUnreadable,
} from '../../marks/format.ts';
import { isSameRepository, type Origin } from '../../marks/origin.ts';
import type { Settings } from '../../settings/settings.ts';

/** When a sweep takes something, and why. `until`: when its ttl ends, if that is what it waits for. */
export interface SweepTime {
  when: 'now' | 'later' | 'never';
  reason: string;
  until?: number;
}

export interface SweepJudge {
  namespace(namespace: Namespace): Promise<SweepTime>;
  marked(thing: { createdAt: number; deletedAt?: number | undefined }, ownership: Ownership): Promise<SweepTime>;
  /** Tells it of all that jobs have marked, before it judges. A preview is as fresh as its freshest part. */
  meet(all: (Ownership | undefined)[]): void;
  /** What could not be found out, and what that cost. */
  warnings: Set<string>;
}

const ASKS_AT_ONCE = 4;

/** A sweep in a repository's own job keeps to that repository. On GitLab, the first release left no project in its marks. */
export const isInReach = (origin: Origin, here: Origin, marks: Ownership | undefined): boolean =>
  !here.server ||
  isSameRepository(origin, here) ||
  (here.ci === 'gitlab' && marks !== undefined && !origin.server && marks.startedAt === undefined);

/** Decides for `sweep`, and for `list` what a sweep would. */
export function createSweepJudge(
  { api, ownNamespace }: Pick<Cluster, 'api' | 'ownNamespace'>,
  { protect, ttlMs, idleMs = Infinity }: Settings,
  { token, env }: { token: string; env: NodeJS.ProcessEnv },
  signal: AbortSignal,
): SweepJudge {
  const [ask, limit, warnings] = [createAsker(token, env, signal), pLimit(ASKS_AT_ONCE), new Set<string>()];

  let previews = new Map<string, PreviewTimes>();
  const marked: SweepJudge['marked'] = async (thing, ownership) => {
    const { origin, cleanup, pullRequest } = ownership;
    const standing = standingReason(ownership);
    if (standing) return { when: 'never', reason: standing };
    const key = previewKey(ownership) ?? '';
    const { deployedAt = Infinity, extendedUntil } = previews.get(key) ?? timesOfPreviews([ownership]).get(key) ?? {};
    const extended = thing.deletedAt === undefined && reasonWhileExtended(extendedUntil, api.serverNow());
    if (extended) return { when: 'later', reason: extended, until: extendedUntil as number };
    const idleAt = deployedAt + idleMs;
    const isIdle = api.serverNow() >= idleAt;
    if (cleanup === 'on-close' && thing.deletedAt === undefined && ownership.ending !== 'due' && !isIdle) {
      const state = await limit(() => ask.pullRequest(origin, pullRequest));
      if ('why' in state)
        warnings.add(`Some previews stay, as it is unknown whether their pull requests are closed: ${state.why}.`);
      const reason = reasonWhileOpen(state, pullRequest);
      if (reason) return { when: 'later', reason, ...(idleAt < Infinity && { until: idleAt }) };
    }
    const run = await limit(() => ask.run(origin));
    if (run === REJECTED)
      warnings.add('GitHub rejected the token, so a run that is still going is protected only by its ttl.');
    const reason = reasonToLeave(thing, ownership, run, { serverNow: api.serverNow(), ttlMs });
    const idle = isIdle && `No job has deployed to it since ${new Date(deployedAt).toISOString()}.`;
    if (!reason) return { when: 'now', reason: idle || reasonToTake(thing, ownership, run) };
    if (run.is === 'unknown') warnings.add(`Some namespaces are left for the next sweep: ${run.why}.`);
    const isTimed = run.is === 'over' || run.is === 'unaskable';
    return { when: 'later', reason, ...(isTimed && { until: expiryOf(thing, ownership, ttlMs) }) };
  };

  return {
    marked,
    warnings,
    meet(all) {
      previews = timesOfPreviews(all);
    },
    async namespace(namespace) {
      const [ownership, fault] = [readOwnership(namespace), faultInMarks(namespace)];
      if (!ownership || fault) return { when: 'never', reason: fault ?? whyUnreadable(namespace) };
      // The gate has the last word. This spares asking GitHub, and tells `list`.
      if (whyNamespaceIsProtected({ name: namespace.name, source: 'marks', seen: namespace }, protect, ownNamespace))
        return { when: 'never', reason: 'It is protected.' };
      return marked(namespace, ownership);
    },
  };
}
