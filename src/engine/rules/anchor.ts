import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { isDeletionRefused } from '../lookup.ts';
import type { Assessed, Draft, Proposals, Situation } from '../situation.ts';
import type { NamespaceState } from '../state.ts';
import { step } from '../step.ts';
import type { Wait } from '../wait.ts';

/** The custom resources in our other namespaces that are named for this one, where the delete of either is refused. */
export function anchorsOf(child: NamespaceState, { state }: Situation, parents: Assessed[]): ClusterObject[] {
  const { name } = child.ref;
  const isChildRefused = isDeletionRefused(state, child);
  return parents
    .filter(({ ns }) => ns !== child && (isChildRefused || isDeletionRefused(state, ns)))
    .flatMap(({ ns }) => [
      ...ns.objects.values().filter((object) => object.name === name && !isBuiltInGroup(object.resource.group)),
    ]);
}

/** It keeps a namespace for the sake of a live operator with work in it. */
export const isForOperator = ({ why }: Wait): boolean => why.is === 'finalizer' && why.stake?.is === 'operator';

/** A subnamespace or its parent goes only by the delete of the anchor, even in a parent that may not go before it. */
export function* anchor(situation: Situation, { waits }: Draft): Proposals {
  const { state, present } = situation;
  const refused = present.filter(({ ns }) => isDeletionRefused(state, ns));
  for (const child of refused.length > 0 ? state.namespaces.values() : []) {
    if (child.presence === 'unread' || child.presence === 'replaced') continue;
    // The anchor's operator will delete the child, so whatever that waits for, the anchor does.
    const isAwaited = waits
      .get(child.ref.uid)
      ?.some((one) => one.why.is === 'uninspected' || one.why.is === 'serves' || isForOperator(one));
    if (isAwaited) continue;
    for (const object of anchorsOf(child, situation, isDeletionRefused(state, child) ? present : refused).filter(
      ({ deletedAt }) => deletedAt === undefined,
    ))
      yield step('drain', object, object.namespace, { verb: 'delete' }, { isAnchor: true });
  }
}
