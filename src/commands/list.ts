import type { Cluster } from '../cluster/connection.ts';
import { whyNamespaceIsProtected } from '../inventory/filters/protected.ts';
import { OWNER_LABEL, originIn, readOwnership } from '../marks/format.ts';
import { originOf } from '../marks/origin.ts';
import type { Masked } from '../report/mask.ts';
import { masked } from '../report/mask.ts';
import { type NamespaceListing, totalsOf } from '../report/sections/listing.ts';
import { readClusterPolicy } from '../session/cluster-policy.ts';
import { createSweepJudge, isInReach, type SweepTime } from '../session/find/judge-for-sweep.ts';
import { findLabelled, findMatching } from '../session/find/namespaces.ts';
import type { Session } from '../session/session.ts';
import { untilTimeout } from '../session/time-budget.ts';
import { mergeProtections, type Settings } from '../settings/settings.ts';
import { policyOfStep } from '../store/related-jobs.ts';
import { ageSecondsOf, type Narrowing, whyLeftOut } from './narrowing.ts';

const OUT_OF_REACH: SweepTime = {
  when: 'later',
  reason: "It is due, and not this repository's: its own sweep takes it, as does one outside CI.",
};

const UNMARKED: SweepTime = { when: 'never', reason: 'No job has marked it.' };
const PROTECTED: SweepTime = { when: 'never', reason: 'It is protected.' };

/** Every marked namespace, or with `isAll` every namespace, oldest first, with what a sweep from here would do. Changes nothing. */
export async function list(
  session: Session,
  cluster: Cluster,
  given: Settings,
  { isAll, ...narrowing }: Narrowing & { isAll: boolean },
): Promise<Masked<NamespaceListing>> {
  const { api, ownNamespace } = cluster;
  const own = policyOfStep(cluster, given, session.env, true).settings;
  const signal = untilTimeout(own, session);
  const [all, policy] = await Promise.all([
    (isAll ? findMatching : findLabelled)(api, own, signal),
    readClusterPolicy(api, signal),
  ]);
  const settings = { ...own, ...mergeProtections(own, policy) };
  const judge = createSweepJudge(cluster, settings, session, signal);
  const entries = all
    .filter((one) => !whyLeftOut(one, narrowing, api.serverNow()))
    .sort((a, b) => a.createdAt - b.createdAt)
    .map(async (namespace): Promise<NamespaceListing['namespaces'][number]> => {
      const { name, createdAt, deletedAt } = namespace;
      const [marks, isMarked] = [readOwnership(namespace), OWNER_LABEL in namespace.labels];
      const entry = { name, source: 'search', seen: namespace } as const;
      const isProtected = whyNamespaceIsProtected(entry, settings.protect, ownNamespace) !== undefined;
      const time = isMarked ? await judge.namespace(namespace) : isProtected ? PROTECTED : UNMARKED;
      const { origin = originIn(namespace), cleanup, ending, pullRequest } = marks ?? {};
      const stopped: SweepTime | undefined = policy.fault
        ? { when: 'later', reason: 'It is due, and waits for a valid policy.' }
        : undefined;
      const obstacle = isInReach(origin, originOf(session.env), marks) ? stopped : OUT_OF_REACH;
      const { when, until, reason } = (time.when === 'now' && obstacle) || time;
      return {
        name,
        ...origin,
        pullRequest,
        cleanup,
        createdAt: new Date(createdAt).toISOString(),
        ageSeconds: ageSecondsOf(namespace, api.serverNow()),
        marked: isMarked,
        protected: isProtected,
        state: deletedAt !== undefined ? 'terminating' : ending === 'kept' ? 'kept' : 'active',
        sweep: { when, at: until === undefined ? undefined : new Date(until).toISOString(), reason },
      };
    });
  const namespaces = await Promise.all(entries);
  return masked(session.secrets, { version: 1, namespaces, repositories: totalsOf(namespaces), error: policy.fault });
}
