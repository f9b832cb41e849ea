import type { Item } from '../cluster/objects.ts';
import { isBuiltInGroup } from './owners/names.ts';
import type { History, Snapshot } from './snapshot.ts';

export interface Activity {
  at: number;
  /** Such as `widget-operator wrote to it`. */
  what: string;
}

/** They write to objects that are being deleted whether or not any operator is there. */
const BYSTANDER =
  /^(kube-teardown|kube-controller-manager|kube-scheduler|kube-apiserver|kubelet|k3s|garbage-collector.*)$/;

/** The last sign that a controller works on this finalizer of an object that is being deleted. */
export function lastActivity(
  item: Item,
  finalizer: string,
  history: History,
  snapshot: Snapshot,
): Activity | undefined {
  const own = history.managers.get(finalizer) ?? [];
  const isOthers = (name: string): boolean =>
    !own.includes(name) && [...history.managers.values()].some((managers) => managers.includes(name));
  const counts = (name: string): boolean => !BYSTANDER.test(name) && !isOthers(name);
  let last: Activity | undefined;
  for (const [manager, at] of history.writes) {
    if (counts(manager) && at > (last?.at ?? 0)) last = { at, what: `${manager || 'a client'} wrote to it` };
  }
  // Events on built-in kinds come from all manner of built-in controllers.
  const events = isBuiltInGroup(item.kind.group) ? [] : (snapshot.evidence?.events.get(item.uid) ?? []);
  for (const event of events) {
    // Timestamps are cut to whole seconds.
    const at = Math.min(event.at + 1000 - snapshot.skew, snapshot.now);
    if (counts(event.source) && event.at > (item.deletedAt ?? Infinity) && at > (last?.at ?? 0)) {
      last = { at, what: `${event.source || 'a controller'} recorded the event ${event.reason} on it` };
    }
  }
  return last;
}
