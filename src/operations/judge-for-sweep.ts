import pLimit from 'p-limit';
import type { Cluster } from '../cluster/connection.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import { createAsker } from '../github/ask.ts';
import type { Settings } from '../settings/settings.ts';
import { faultInMarks, type Ownership, readOwnership } from '../tracking/marks.ts';
import { isSameRepository, type Origin } from '../tracking/origin.ts';
import { isProtected } from '../tracking/protection.ts';
import { expiryOf, reasonToLeave, reasonWhileOpen, standingReason } from '../tracking/sweep-selection.ts';

/** Why a sweep leaves something. `isForGood`: no later sweep takes it either. `until`: when its ttl ends, if that is why. */
export interface Stay {
  reason: string;
  isForGood?: boolean;
  until?: number;
}

export interface SweepJudge {
  namespace(namespace: Namespace): Promise<Stay | undefined>;
  marked(thing: { createdAt: number; deletedAt?: number | undefined }, ownership: Ownership): Promise<Stay | undefined>;
  /** What could not be found out this time. */
  doubts: Set<string>;
}

const ASKS_AT_ONCE = 4;

/** A sweep in a repository's own job keeps to that repository. On GitLab, the first release left no project in its marks. */
export const isInReach = (marks: Ownership | undefined, here: Origin): boolean =>
  !here.server ||
  isSameRepository(marks?.origin ?? {}, here) ||
  (here.ci === 'gitlab' && marks !== undefined && !marks.origin.server && marks.startedAt === undefined);

/** Decides for `sweep`, and for `list` what a sweep would. */
export function createSweepJudge(
  { api, ownNamespace }: Pick<Cluster, 'api' | 'ownNamespace'>,
  { protect, ttlMs }: Settings,
  { token = '', env }: { token?: string | undefined; env: NodeJS.ProcessEnv },
  signal: AbortSignal,
): SweepJudge {
  const [ask, limit, doubts] = [createAsker(token, env, signal), pLimit(ASKS_AT_ONCE), new Set<string>()];

  const marked: SweepJudge['marked'] = async (thing, ownership) => {
    const { origin, cleanup, pullRequest } = ownership;
    const standing = standingReason(ownership);
    if (standing) return { reason: standing, isForGood: true };
    if (cleanup === 'on-close' && thing.deletedAt === undefined && ownership.ending !== 'due') {
      const state = await limit(() => ask.pullRequest(origin, pullRequest));
      if ('why' in state) doubts.add(state.why);
      const reason = reasonWhileOpen(state, pullRequest);
      if (reason) return { reason };
    }
    const run = await limit(() => ask.run(origin));
    const reason = reasonToLeave(thing, ownership, run, { serverNow: api.serverNow(), ttlMs });
    if (reason && run.is === 'unknown') doubts.add(run.why);
    const isTimed = run.is === 'over' || run.is === 'unaskable';
    return reason ? { reason, ...(isTimed && { until: expiryOf(thing, ownership, ttlMs) }) } : undefined;
  };

  return {
    marked,
    doubts,
    async namespace(namespace) {
      const ownership = readOwnership(namespace);
      const unfit = 'Its marks are incomplete, copied from another namespace, or from a later release.';
      const fault = faultInMarks(namespace);
      if (!ownership || fault) return { reason: fault ?? unfit, isForGood: true };
      if (isProtected(namespace.name, [...protect, ...ownership.protect], ownNamespace))
        return { reason: 'It is protected.', isForGood: true };
      return marked(namespace, ownership);
    },
  };
}
