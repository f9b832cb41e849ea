import type { ClusterEvent } from '../../cluster/resources/kinds/events.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { TIMESTAMP_RESOLUTION_MS } from '../timing.ts';

/** What has been seen to happen to an object that has finalizers. Times are on our clock. */
export interface History {
  /** When it was first seen being deleted. */
  deletingSince: number | undefined;
  /** When someone else last took a finalizer off. */
  releasedAt: number;
  /** When each field manager last wrote to it since its deletion. */
  writes: Map<string, number>;
  /** Every finalizer that it has had, with the field managers that added it. */
  managers: Map<string, string[]>;
  /** When each finalizer last had a live operator. */
  liveAt: Map<string, number>;
}

/** A write to the object, or with `event` an event on it. */
export interface Activity {
  at: number;
  by: string;
  event?: string;
}

/** They write to objects that are being deleted whether or not any operator is there. */
const BYSTANDER =
  /^(kube-teardown|kube-controller-manager|kube-scheduler|kube-apiserver|kubelet|k3s|garbage-collector.*)$/;

/** The last sign that a controller works on this finalizer of an object that is being deleted. */
export function lastActivity(
  { deletedAt = Infinity }: ClusterObject,
  finalizer: string,
  history: History,
  events: ClusterEvent[],
  { now, skew }: { now: number; skew: number },
): Activity | undefined {
  const own = history.managers.get(finalizer) ?? [];
  const isOthers = (name: string): boolean =>
    !own.includes(name) && history.managers.values().some((managers) => managers.includes(name));
  const all: Activity[] = [
    ...[...history.writes].map(([by, at]) => ({ by, at })),
    ...events
      .filter(({ at }) => at > deletedAt)

      .map(({ source, reason, at }) => ({
        by: source,
        event: reason,
        at: Math.min(at + TIMESTAMP_RESOLUTION_MS - skew, now),
      })),
  ];
  return all.filter(({ by }) => !BYSTANDER.test(by) && !isOthers(by)).sort((a, b) => b.at - a.at)[0];
}
