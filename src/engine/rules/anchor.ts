import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { isDeletionRefused } from '../lookup.ts';
import type { Assessed, Draft, Proposals, Situation } from '../situation.ts';
import { step } from '../step.ts';
import type { Wait } from '../wait.ts';

/** The custom resources in our other namespaces that are named for this one, whose own delete is refused. */
export function anchorsOf({ name, ns }: Assessed, { state, present }: Situation): ClusterObject[] {
  if (!isDeletionRefused(state, ns)) return [];
  const others = present.filter((one) => one.name !== name).flatMap((one) => [...one.ns.objects.values()]);
  return others.filter((object) => object.name === name && !isBuiltInGroup(object.resource.group));
}

/** It keeps a namespace for the sake of a live operator with work in it. */
export const isForOperator = ({ why }: Wait): boolean => why.is === 'finalizer' && why.stake?.is === 'operator';

/** A subnamespace goes only by the delete of its anchor, even in a parent that may not go before it. */
export function* anchor(situation: Situation, { waits }: Draft): Proposals {
  for (const child of situation.present) {
    // The anchor's operator will delete the child, so whatever that waits for, the anchor does.
    const isAwaited = waits
      .get(child.ns.ref.uid)
      ?.some((one) => one.why.is === 'uninspected' || one.why.is === 'serves' || isForOperator(one));
    if (isAwaited) continue;
    for (const object of anchorsOf(child, situation).filter(({ deletedAt }) => deletedAt === undefined))
      yield step('drain', object, object.namespace, { verb: 'delete' }, { isAnchor: true });
  }
}
