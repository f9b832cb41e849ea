import { select } from '../../inventory/select.ts';
import { type TeardownOrder, targetsOf } from '../order.ts';
import { ClusterRecord, NamespaceRecord } from '../state.ts';
import { want } from './outside.ts';
/** The state before anything has been read. */
export function newRecord(order: TeardownOrder, host: ClusterRecord['host'], now: number): ClusterRecord {
  const { namespaces, due } = select(order.inventory);
  const state = new ClusterRecord(order, host, now);
  for (const target of targetsOf(namespaces)) state.namespaces.set(target.name, new NamespaceRecord(target));
  for (const one of namespaces) if (one.is === 'keep') state.spared.set(one.entry.uid, one.reason);
  for (const { entry } of due) want(state, entry);
  return state;
}
