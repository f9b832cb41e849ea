import { referenceTo } from '../cluster/resources/objects.ts';
import { identityOf } from '../diagnosis/blockers/blocker.ts';
import { isOnLostNode } from '../diagnosis/blockers/lost-node.ts';
import { graceCutTime } from '../diagnosis/blockers/pod-grace.ts';
import { diagnose } from '../diagnosis/diagnose.ts';
import type { NamespaceState, Snapshot } from '../diagnosis/snapshot.ts';
import type { Action, Blocker, NamespaceReport } from '../report/model.ts';
import { finalizeDeed, foreignDeadApis } from './plan/force.ts';
import type { Plan } from './plan/plan.ts';
import { forceDeed, shortenDeed } from './plan/pods.ts';
import type { Deed } from './plan/step.ts';
import { stripDeed } from './plan/strip.ts';

export const isRepair = ({ kind }: Action): boolean => kind !== 'delete-namespace' && kind !== 'delete-object';

function repairsFor(state: NamespaceState, snapshot: Snapshot, { judgements }: Plan): Deed[] {
  const pods = [...state.items.values()].filter(({ pod }) => pod);
  return [
    ...(judgements.get(state) ?? [])
      .filter(({ stripAt }) => stripAt !== undefined)
      .map((one) => stripDeed(one, snapshot)),
    ...pods.flatMap((pod) => {
      if (isOnLostNode(pod, snapshot)) return [forceDeed(pod, snapshot)];
      return graceCutTime(pod, snapshot) === undefined ? [] : [shortenDeed(pod, snapshot)];
    }),
    ...(snapshot.policy.force && foreignDeadApis(snapshot).length > 0 ? [finalizeDeed(state, snapshot)] : []),
  ];
}

/** What a teardown would do and meet, for a dry run. `deeds` are those of the plan's intended steps. */
export function forecast(
  state: NamespaceState,
  snapshot: Snapshot,
  plan: Plan,
  deeds: Deed[],
): Pick<NamespaceReport, 'prediction' | 'blockers' | 'actions'> {
  const judgements = plan.judgements.get(state) ?? [];
  const own = [
    ...deeds.filter(({ namespace }) => namespace === state.target.name),
    ...repairsFor(state, snapshot, plan),
  ];
  // An API of ours is removed for the good of all our namespaces.
  const shared = deeds.filter(({ action }) => action.kind === 'remove-api-service');
  const cured = new Set([...own, ...shared].flatMap(({ clears = [] }) => clears.map(identityOf)));
  const all = [...diagnose(snapshot, state, judgements), ...own.flatMap(({ clears = [] }) => clears)];
  const blockers = [...new Map(all.map((blocker) => [identityOf(blocker), blocker])).values()];
  // What has already had a whole timeout to finish is not expected to.
  const longAgo = snapshot.now + snapshot.skew - snapshot.policy.timeoutMs;
  const overdue = new Set(
    judgements.filter(({ item }) => (item.deletedAt ?? Infinity) < longAgo).map(({ item }) => referenceTo(item)),
  );
  const mayPass = ({ cause, verdict, object }: Blocker): boolean =>
    cause === 'pod-grace' ||
    verdict === 'built-in' ||
    (['live', 'guarded', 'unknown'].includes(verdict ?? '') && !overdue.has(object));
  const left = blockers.filter((blocker) => !cured.has(identityOf(blocker)));
  const actions = own.map(({ action }) => action);
  const isRepaired = blockers.length > left.length || actions.some(isRepair);
  const prediction = !left.every(mayPass) ? 'blocked' : left.length > 0 ? 'waits' : isRepaired ? 'repaired' : 'deleted';
  return { prediction, blockers, actions };
}
