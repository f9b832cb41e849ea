import type { ClusterObject } from '../../cluster/resources/objects.ts';
import type { KeepReason } from '../decision.ts';
import type { Inventory } from '../inventory.ts';

/** Keeping what is being deleted would only leave it stuck. */
export function whyHeld(
  { lapsedHolders }: Pick<Inventory, 'lapsedHolders'>,
  object: ClusterObject,
): KeepReason | undefined {
  const by = object.holders?.filter(({ id }) => !lapsedHolders?.has(id)) ?? [];
  return by.length > 0 && object.deletedAt === undefined ? { is: 'held', by } : undefined;
}
