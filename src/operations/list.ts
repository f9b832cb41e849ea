import type { Cluster } from '../cluster/connection.ts';
import type { Listing } from '../report/listing.ts';
import { matchesAnyGlob } from '../settings/glob.ts';
import type { Settings } from '../settings/settings.ts';
import { OWNER_LABEL, readOwnership } from '../tracking/marks.ts';
import { listOrThrow } from './find-namespaces.ts';
import { createSweepJudge } from './judge-for-sweep.ts';
import { type RunContext, signalUntil } from './run-context.ts';

/** Every marked namespace, oldest first, with what a sweep of its own repository would do. Changes nothing. */
export async function list(cluster: Cluster, settings: Settings, context: RunContext): Promise<Listing> {
  const { match, selector, timeoutMs } = settings;
  const signal = signalUntil(context.startedAt + timeoutMs, context);
  const all = await listOrThrow(cluster.api, [OWNER_LABEL, selector].filter(Boolean).join(','), signal);
  const judge = createSweepJudge(cluster, settings, context, signal);
  const entries = all
    .filter(({ name }) => match.length === 0 || matchesAnyGlob(name, match))
    .sort((a, b) => a.createdAt - b.createdAt)
    .map(async (namespace): Promise<Listing['namespaces'][number]> => {
      const { name, createdAt, deletedAt } = namespace;
      const { origin = {}, cleanup, ending, pullRequest } = readOwnership(namespace) ?? {};
      const stay = await judge.namespace(namespace);
      return {
        name,
        ...origin,
        pullRequest,
        cleanup,
        createdAt: new Date(createdAt).toISOString(),
        ageSeconds: Math.max(0, Math.round((cluster.api.serverNow() - createdAt) / 1000)),
        state: deletedAt !== undefined ? 'terminating' : ending === 'kept' ? 'kept' : 'active',
        sweep: {
          when: !stay ? 'now' : stay.isForGood ? 'never' : 'later',
          at: stay?.until === undefined ? undefined : new Date(stay.until).toISOString(),
          reason: stay?.reason,
        },
      };
    });
  return { version: 1, namespaces: await Promise.all(entries) };
}
