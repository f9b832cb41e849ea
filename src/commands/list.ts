import type { Cluster } from '../cluster/connection.ts';
import { whyNamespaceIsProtected } from '../inventory/filters/protected.ts';
import { timesOfPreviews } from '../inventory/sweep-policy.ts';
import { OWNER_LABEL, originIn, previewKey, readOwnership } from '../marks/format.ts';
import type { Origin } from '../marks/origin.ts';
import { originOf } from '../marks/origin.ts';
import type { MarkedObject } from '../marks/search.ts';
import { findMarkedObjects } from '../marks/search.ts';
import type { Masked } from '../report/mask.ts';
import { masked } from '../report/mask.ts';
import { type NamespaceListing, totalsOf } from '../report/sections/listing.ts';
import { readClusterPolicy } from '../session/cluster-policy.ts';
import type { SweepJudge } from '../session/find/judge-for-sweep.ts';
import { createSweepJudge, isInReach, type SweepTime } from '../session/find/judge-for-sweep.ts';
import { findLabelled, findMatching } from '../session/find/namespaces.ts';
import type { Session } from '../session/session.ts';
import { untilTimeout } from '../session/time-budget.ts';
import { mergeProtections, type Settings } from '../settings/settings.ts';
import { policyOfStep } from '../store/related-jobs.ts';
import { ageSecondsOf, isNarrowing, type Narrowing, whyLeftOut } from './narrowing.ts';

const OUT_OF_REACH: SweepTime = {
  when: 'later',
  reason: "It is due, and not this repository's: its own sweep takes it, as does one outside CI.",
};

const UNMARKED: SweepTime = { when: 'never', reason: 'No job has marked it.' };
const PROTECTED: SweepTime = { when: 'never', reason: 'It is protected.' };

function previewsIn(objects: MarkedObject[], judge: SweepJudge, here: Origin): Promise<NamespaceListing['previews']> {
  const parts = objects.filter(({ ownership }) => previewKey(ownership) && ownership.scope === 'created');
  const times = timesOfPreviews(parts.map(({ ownership }) => ownership));
  const previews = [...Map.groupBy(parts, ({ job }) => job)].map(async ([key, some]) => {
    const { ownership } = some.reduce((latest, part) =>
      (part.ownership.startedAt ?? 0) > (latest.ownership.startedAt ?? 0) ? part : latest,
    );
    const { origin, pullRequest = 0, startedAt = 0 } = ownership;
    const time = await judge.marked({ createdAt: startedAt }, ownership);
    return {
      ...{ server: origin.server, repository: origin.repository, repositoryId: origin.repositoryId, pullRequest },
      namespaces: [...new Set(some.flatMap(({ namespace }) => namespace || []))],
      objects: some.length,
      deployedAt: new Date(Math.min(times.get(key)?.deployedAt ?? 0, Date.now())).toISOString(),
      sweep: sweepOf(time.when === 'now' && !isInReach(origin, here, ownership) ? OUT_OF_REACH : time),
    };
  });
  return Promise.all(previews);
}

const sweepOf = ({ when, until, reason }: SweepTime): NamespaceListing['namespaces'][number]['sweep'] => ({
  when,
  at: until === undefined ? undefined : new Date(until).toISOString(),
  reason,
});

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
  const isNarrowed = isNarrowing(narrowing) || own.match.length > 0 || own.selector !== '';
  const searching = isNarrowed ? undefined : findMarkedObjects(cluster, signal);
  const [all, policy, objects] = await Promise.all([
    (isAll ? findMatching : findLabelled)(api, own, signal).catch(async (error) => {
      // An account with the rights of one namespace can still be shown the previews in it.
      if (!(await searching)?.objects.length) throw error;
      return [];
    }),
    readClusterPolicy(api, signal),
    searching?.then((found) => found.objects) ?? [],
  ]);
  const settings = { ...own, ...mergeProtections(own, policy) };
  const judge = createSweepJudge(cluster, settings, session, signal);
  judge.meet([...all.map(readOwnership), ...objects.map(({ ownership }) => ownership)]);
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
        sweep: sweepOf((time.when === 'now' && obstacle) || time),
      };
    });
  const [namespaces, previews] = await Promise.all([
    Promise.all(entries),
    previewsIn(objects, judge, originOf(session.env)),
  ]);
  return masked(session.secrets, {
    version: 1,
    namespaces,
    previews,
    repositories: totalsOf(namespaces),
    error: policy.fault,
  });
}
