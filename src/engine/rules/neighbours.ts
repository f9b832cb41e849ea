import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { refOf } from '../../cluster/resources/reference.ts';
import type { Grant } from '../../finalizers/grants.ts';
import { hasOperatorFinalizer, kindsOperatedOnlyWith } from '../../finalizers/operated-kinds.ts';
import { clusterWideGrants } from '../../finalizers/writers.ts';
import { objectsOf, queryKey } from '../../inventory/needs/usage-queries.ts';
import { hasRunningPods, resourcesIn, valueOr } from '../lookup.ts';
import { read } from '../observation.ts';
import { unreadRights } from '../reads/evidence.ts';
import type { Proposals, Situation } from '../situation.ts';
import { warning } from '../warning.ts';

const MOST_NAMED = 5;

/** Someone else's objects will lose their operator with a namespace of ours. They are left alone, with a warning. */
export function* neighbours({ state, present, outside, selection }: Situation): Proposals {
  const hosts = present.filter(({ ns }) => hasRunningPods(ns));
  if (hosts.length === 0 || !outside.isInspected || state.closedAt !== undefined) return;
  // An operator of ours reaches beyond our namespaces only through a binding of the job's own.
  const hasBinding = selection.objects.some(({ object }) => object.binding);
  if (hasBinding) yield* unreadRights(state);
  const byAccount = clusterWideGrants(state.evidence);
  const going = new Set([...outside.deletions, ...selection.takenAlong].map(({ object }) => object.uid));
  const stays = ({ uid, namespace }: ClusterObject): boolean =>
    !going.has(uid) && !state.removed.has(uid) && !state.namespaces.has(namespace);
  const elsewhere = (): Grant[] =>
    [...byAccount.values()].flat().filter(({ account }) => !state.namespaces.has(account?.namespace ?? ''));
  for (const { name, ns } of hosts) {
    const accounts = new Set(ns.objects.values().flatMap(({ pod }) => (pod ? [pod.account] : [])));
    const grants = [...accounts].flatMap((account) => byAccount.get(`${name}/${account}`) ?? []);
    if (grants.length === 0) continue;
    for (const resource of kindsOperatedOnlyWith(grants, elsewhere, resourcesIn(state))) {
      const query = objectsOf(resource.name);
      const reading = state.outside.usage.get(queryKey(query));
      if (!reading) yield read('usage', { name: queryKey(query), query, resources: [resource] });
      const orphans = valueOr(reading, []).filter(stays).filter(hasOperatorFinalizer);
      if (orphans.length === 0) continue;
      const objects = orphans.slice(0, MOST_NAMED).map(refOf);
      const facts = { is: 'loses-operator', namespace: name, objects, count: orphans.length } as const;
      yield warning(facts, `${name} ${resource.name}`);
    }
  }
}
