import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import type { ProbeFailure } from './diagnosis.ts';
import type { ContainerState, Exit } from './snapshot.ts';

// A container's status does not show that a probe failed. Only the kubelet's events do, in these fixed words.
const FAILED =
  /^(?:\(combined from similar events\): )?(Liveness|Readiness|Startup) probe (?:failed|errored[^:]*):?\s*(.*)/s;
const KILLED = /failed (liveness|startup) probe/;
/** How a process ends that obeys SIGTERM, is killed after it, or dies of it. */
const STOPPED_CODES = [0, 137, 143];

const eventsOn = ({ name }: ContainerState, events: ClusterEvent[], reason: string): ClusterEvent[] =>
  events.filter((event) => event.reason === reason && (event.container ?? name) === name);

/** The latest failure of a probe of one of these types. `events` are the pod's, oldest first. */
export function failedProbe(
  container: ContainerState,
  events: ClusterEvent[],
  types: ProbeFailure['type'][],
): (ProbeFailure & { count: number }) | undefined {
  return eventsOn(container, events, 'Unhealthy')
    .map(({ message, count }) => {
      const [, type = '', answer] = FAILED.exec(message) ?? [];
      return { type: type.toLowerCase() as ProbeFailure['type'], message: answer?.trim() || undefined, count };
    })
    .findLast(({ type }) => types.includes(type));
}

/** The probe or hook for which the kubelet ended a run, or, without an `exit`, is ending the current one. */
export function fatalProbe(
  container: ContainerState,
  exit: Exit | undefined,
  events: ClusterEvent[],
): ProbeFailure | undefined {
  if (exit?.reason === 'OOMKilled') return undefined;
  const hook = eventsOn(container, events, 'FailedPostStartHook').at(-1);
  const isHooks = hook && exit && (STOPPED_CODES.includes(exit.code) || hook.at >= (exit.startedAt ?? Infinity));
  if (isHooks) return { type: 'postStart', message: undefined };
  const kill = eventsOn(container, events, 'Killing').findLast(({ message }) => KILLED.test(message));
  const wasStopped = exit !== undefined && STOPPED_CODES.includes(exit.code);
  // The kubelet drops events that repeat too often, so an earlier run's must do if this one ended as a stopped one does.
  if (!kill) return wasStopped ? failedProbe(container, events, ['liveness', 'startup']) : undefined;
  const startedAt = (exit ? exit.startedAt : container.running?.since) ?? Infinity;
  if (!wasStopped && kill.at <= startedAt) return undefined;
  const type = KILLED.exec(kill.message)?.[1] as ProbeFailure['type'];
  return { type, message: failedProbe(container, events, [type])?.message };
}
