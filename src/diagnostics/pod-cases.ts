import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import { type ComparableDiagnosis, type Crash, caseOf } from './diagnosis.ts';
import { failedProbe, fatalProbe } from './probes.ts';
import type { ContainerState, PodState } from './snapshot.ts';

interface PodSurroundings {
  /** Its own, oldest first. */
  events: ClusterEvent[];
  /** A pod of its workload is ready. */
  isServed: boolean;
  takenAt: number;
}

const STARTING = ['ContainerCreating', 'PodInitializing'];
const NEVER_RAN = ['StartError', 'ContainerCannotRun'];
const PULLING = /Image|Registry/;
const SETTING_UP = /^Failed(Mount|MapVolume|AttachVolume|CreatePodSandBox)$|^NetworkNotReady$/;
/** In a rollout, a new pod may take this long, and fail a probe fewer than this many times, and nothing is wrong. */
const [ROLLOUT_MS, ROLLOUT_FAILURES] = [30_000, 3];
/** A container has recovered once it has outlived its last run by this much. */
const RECOVERY_MS = 10_000;
/** Trouble that ended this long before is unlikely to be why the job failed. */
export const LONG_AGO_MS = 60_000;

export function crashIn(pod: PodState, container: ContainerState, events: ClusterEvent[]): Crash | undefined {
  const { exit, lastExit, waiting, restarts, isServer, isSidecar } = container;
  const hasEnded = pod.phase === 'Succeeded' || pod.phase === 'Failed';
  // A pod that is being deleted, or has done its work, ends its containers by a signal.
  if (exit && (pod.isDeleting || pod.phase === 'Succeeded' || (isSidecar && hasEnded))) return undefined;
  const latest = exit ?? (restarts > 0 || waiting?.reason === 'CrashLoopBackOff' ? lastExit : undefined);
  const probe =
    (container.running && fatalProbe(container, undefined, events)) ||
    (latest && fatalProbe(container, latest, events));
  const hasCrashed =
    waiting?.reason === 'CrashLoopBackOff' || (latest && (latest.code !== 0 || (isServer && !container.isReady)));
  return probe || hasCrashed ? { pod, container, exit: latest, probe } : undefined;
}

/** Whether the current run has lasted well past the point where the last one ended, if that can be told. */
function hasOutlived({ container: { running }, exit }: Crash, takenAt: number): boolean | undefined {
  if (!running?.since || !exit?.startedAt || !exit.endedAt) return undefined;
  return takenAt - running.since > exit.endedAt - exit.startedAt + RECOVERY_MS;
}

/** Without a readiness probe, a container in a loop is ready for a moment of each turn. */
function hasRecovered(crash: Crash, takenAt: number): boolean {
  const { container, exit, probe } = crash;
  if (!container.isReady || !exit) return false;
  return (container.restarts < 2 && !probe) || (hasOutlived(crash, takenAt) ?? true);
}

/** For a container that runs, and keeps its pod from being ready. */
function waitingCase(
  pod: PodState,
  container: ContainerState,
  { events, isServed, takenAt }: PodSurroundings,
): ComparableDiagnosis[] {
  const { name, image, program, running, isReady, isInit, isSidecar } = container;
  const isStep = isInit && !isSidecar;
  if (!running || (isReady && !isStep) || pod.isReady || pod.isDeleting) return [];
  const probe = failedProbe(container, events, ['readiness', 'startup']);
  if (isServed && takenAt - (pod.createdAt ?? 0) < ROLLOUT_MS && (probe?.count ?? 0) < ROLLOUT_FAILURES) return [];
  const [object, source, likeness] = [`pods/${pod.name}`, `pod/${pod.name}`, [pod.workload, name, image, program]];
  return [
    isStep
      ? caseOf('init-unfinished', object, { pod, container }, likeness, source)
      : caseOf('not-ready', object, { pod, container, probe }, likeness, source),
  ];
}

function containerCase(pod: PodState, container: ContainerState, around: PodSurroundings): ComparableDiagnosis[] {
  const { name, image, program, waiting } = container;
  const [object, source] = [`pods/${pod.name}`, `pod/${pod.name}`];
  const crash = crashIn(pod, container, around.events);
  const isBetweenRuns = waiting?.reason === 'CrashLoopBackOff' || (crash && waiting?.reason === 'PostStartHookError');
  const isHeld = waiting && !isBetweenRuns && !STARTING.includes(waiting.reason);
  const { reason, message } = (isHeld ? waiting : crash?.exit) ?? {};
  if (reason && (isHeld || NEVER_RAN.includes(reason))) {
    const likeness = PULLING.test(reason) ? [image] : [reason, message?.replaceAll(pod.name, '')];
    return [caseOf('cannot-start', object, { pod, container, reason, message }, likeness, source)];
  }
  const isPast = crash && !crash.probe && !container.isReady && hasOutlived(crash, around.takenAt);
  if (!crash || isPast) return waitingCase(pod, container, around);
  const failure = crash.probe ? 'probe-failed' : 'crashed';
  const kind = reason === 'OOMKilled' ? 'out-of-memory' : hasRecovered(crash, around.takenAt) ? 'restarted' : failure;
  const isHealed =
    hasRecovered(crash, around.takenAt) && around.takenAt - (crash.exit?.endedAt ?? Infinity) > LONG_AGO_MS;
  const likeness = [pod.workload, name, image, program, crash.probe?.type ?? crash.exit?.code];
  return [{ ...caseOf(kind, object, crash, likeness, source), isHealed }];
}

/** What is wrong with one pod now. */
export function podCases(pod: PodState, around: PodSurroundings): ComparableDiagnosis[] {
  const [object, source] = [`pods/${pod.name}`, `pod/${pod.name}`];
  if (pod.failure) return [caseOf('pod-failed', object, { pod }, [pod.workload, pod.failure.reason], source)];
  if (pod.unschedulable) return [caseOf('unschedulable', object, { pod }, [pod.unschedulable], source)];
  const cases = pod.containers.flatMap((container) => containerCase(pod, container, around));
  if (cases.length > 0 || pod.phase !== 'Pending' || pod.containers.some(({ hasRun }) => hasRun)) return cases;
  // An event on a container shows that the kubelet has got past setting the pod up.
  const event = around.events.findLast(({ reason, container }) => container || SETTING_UP.test(reason));
  if (!event || event.container) return [];
  return [caseOf('cannot-set-up', object, { pod, event }, [pod.workload ?? pod.name, event.reason], source)];
}
