import { type Item, referenceTo } from '../../cluster/resources/objects.ts';
import { isOnLostNode, lostNodeBlocker } from '../../diagnosis/blockers/lost-node.ts';
import { graceCutTime, podBlocker } from '../../diagnosis/blockers/pod-grace.ts';
import { isTerminating, keyOf, type NamespaceState, type Snapshot } from '../../diagnosis/snapshot.ts';
import { type Context, type Deed, deleteKey, type Step, worded } from './step.ts';

export function forceDeed(item: Item, snapshot: Snapshot): Deed {
  const detail = `${worded(snapshot, 'Delete', 'Deleted')} the pod by force, as its node ${item.pod?.node} is lost.`;
  const action = { kind: 'force-delete-pod', object: referenceTo(item), detail } as const;
  return { namespace: item.namespace, action, clears: [lostNodeBlocker(item, snapshot)] };
}

export function shortenDeed(item: Item, snapshot: Snapshot): Deed {
  const detail = `${worded(snapshot, 'Shorten', 'Shortened')} the pod's grace period of ${item.graceSeconds} s.`;
  const action = { kind: 'shorten-grace', object: referenceTo(item), detail } as const;
  return { namespace: item.namespace, action, clears: [podBlocker(item, snapshot)] };
}

/** Deleting pods along with their namespace saves the controller a second pass, 5 s later. */
export function podSteps(state: NamespaceState, vital: Set<Item>, context: Context): Step[] {
  const { snapshot } = context;
  // An operator that we cannot see may be among them, and gets the whole of `grace` too.
  const isInGrace = context.judgements
    .get(state)
    ?.some(
      ({ item, verdict, stripAt = 0 }) =>
        verdict === 'silent' && item.deletedAt !== undefined && stripAt > snapshot.now,
    );
  return [...state.items.values()].flatMap((item): Step[] => {
    if (!item.pod || vital.has(item)) return [];
    const step = { do: 'delete', state, item } as const;
    if (item.deletedAt === undefined)
      return isTerminating(state) && !isInGrace ? [{ ...step, key: deleteKey(item), options: {} }] : [];
    if (item.graceSeconds > 0 && isOnLostNode(item, snapshot)) {
      const options = { gracePeriodSeconds: 0 };
      return [{ ...step, key: `force ${keyOf(item)}`, options, deeds: () => [forceDeed(item, snapshot)] }];
    }
    if (!context.reached(graceCutTime(item, snapshot) ?? Infinity)) return [];
    // One second, not none: the kubelet still kills it, and confirms that.
    const options = { gracePeriodSeconds: 1 };
    return [{ ...step, key: `shorten ${keyOf(item)}`, options, deeds: () => [shortenDeed(item, snapshot)] }];
  });
}
