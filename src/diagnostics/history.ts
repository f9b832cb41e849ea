import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import type { ContainerLog } from './container-log.ts';
import type { PodState, Snapshot } from './snapshot.ts';
export type PodPhase = 'starting' | 'unready' | 'ready' | 'trouble' | 'done' | 'stopping';

/** All that was seen of one pod. Times are on this machine's clock, and all text is masked. */
export interface PodHistory {
  namespace: string;
  /** As it was before it began to go. */
  pod: PodState;
  /** Each lasts until the next, and the last until `goneAt`. */
  spans: { at: number; phase: PodPhase; detail: string }[];
  firstAt: number;
  stoppingAt?: number;
  goneAt?: number;
  /** As YAML, if it was in trouble. */
  manifest?: string | undefined;
  logs: ContainerLog[];
}

/** One namespace, of the several that may have had its name. */
export interface NamespaceHistory {
  name: string;
  firstAt: number;
  deletedAt?: number;
  goneAt?: number;
  /** What it held besides pods when it was deleted. */
  contents?: Pick<Snapshot, 'jobs' | 'claims' | 'custom'>;
}

export type SeenEvent = ClusterEvent & { namespace: string; firstAt: number };

/** What was seen while the job ran. */
export interface JobHistory {
  pods: PodHistory[];
  events: SeenEvent[];
  namespaces: NamespaceHistory[];
  /** For lack of room, what was seen before these times was dropped. */
  dropped: { routine?: number; trouble?: number };
  lastAt: number;
}

export const NO_HISTORY: JobHistory = { pods: [], events: [], namespaces: [], dropped: {}, lastAt: 0 };

const TROUBLE_FREE = ['ContainerCreating', 'PodInitializing'];

/** What a pod's own status says of it. */
export function phaseOf(pod: PodState): { phase: PodPhase; detail: string } {
  if (pod.isDeleting) return { phase: 'stopping', detail: '' };
  if (pod.phase === 'Succeeded') return { phase: 'done', detail: '' };
  const reasons = pod.containers.flatMap(({ waiting, exit, isServer }) => {
    if (exit) return exit.code !== 0 || isServer ? [`${exit.reason ?? 'Ended'}, exit code ${exit.code}`] : [];
    return waiting && !TROUBLE_FREE.includes(waiting.reason) ? [waiting.reason] : [];
  });
  const detail = pod.failure?.reason ?? (pod.unschedulable && 'Unschedulable') ?? reasons[0];
  if (detail) return { phase: 'trouble', detail };
  return { phase: pod.isReady ? 'ready' : pod.phase === 'Running' ? 'unready' : 'starting', detail: '' };
}
