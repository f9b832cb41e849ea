import pLimit from 'p-limit';
import type { Cluster } from '../../cluster/connection.ts';
import type { Namespace } from '../../cluster/resources/namespaces.ts';
import { createAsker, REJECTED } from '../../github/ask.ts';
import { whyNamespaceIsProtected } from '../../inventory/filters/protected.ts';
import type { PreviewTimes } from '../../inventory/sweep-policy.ts';
import {
  expiryOf,
  reasonInUse,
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
import { isSameRun } from '../../marks/holders.ts';
import { isSameRepository, type Origin, originOf } from '../../marks/origin.ts';
import type { Settings } from '../../settings/settings.ts';

/** When a sweep takes something, and why. `until`: when its ttl ends, if that is what it waits for. */
export interface SweepTime {
  when: 'now' | 'later' | 'never';
  reason: string;
  until?: number;
}

/** What a namespace's marks, and GitHub, say of whether somebody still wants it. */
export type Demand =
  | { is: 'wanted'; reason: string }
  /** It is this run's own, or the preview of a closed pull request: what a cleanup job is there to delete. */
  | { is: 'released' }
  /** `doubt`: why GitHub could not be asked. */
  | { is: 'none'; doubt?: string | undefined };

export interface SweepJudge {
  /** For `delete`, which unlike a sweep needs no proof that a job is over. */
  demandFor(namespace: Namespace): Promise<Demand>;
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

  async function demandFor(namespace: Namespace): Promise<Demand> {
    const marks = readOwnership(namespace);
    if (!marks) return { is: 'none' };
    const { origin, cleanup, ending, pullRequest } = marks;
    const { extendedUntil } = previews.get(previewKey(marks) ?? '') ?? marks;
    const extended = reasonWhileExtended(extendedUntil, api.serverNow());
    if (extended) return { is: 'wanted', reason: extended };
    const isPreview = cleanup === 'on-close';
    if (isSameRun(origin, originOf(env)) || (isPreview && ending === 'due')) return { is: 'released' };
    const [preview, run] = await Promise.all([
      isPreview ? limit(() => ask.pullRequest(origin, pullRequest)) : undefined,
      limit(() => ask.run(origin)),
    ]);
    if (preview?.is === 'closed') return { is: 'released' };
    const reason = reasonInUse(marks, { run, preview }, api.serverNow());
    if (reason) return { is: 'wanted', reason };
    // A job that has said how it ended leaves no doubt of its run.
    const state = preview ?? (ending || !origin.run ? undefined : run);
    return { is: 'none', doubt: state && 'why' in state ? state.why : undefined };
  }

  return {
    demandFor,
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
