import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import type { LoggedError } from './log-errors.ts';
import type { ClaimState, ContainerState, CustomState, Exit, JobState, PodState } from './snapshot.ts';

export interface Crash {
  pod: PodState;
  container: ContainerState;
  exit: Exit | undefined;
  /** The probe for which the kubelet stopped it. */
  probe?: ProbeFailure | undefined;
}

export interface ProbeFailure {
  /** The kubelet stops a container for its `postStart` hook as it does for a probe. */
  type: 'liveness' | 'readiness' | 'startup' | 'postStart';
  /** What the probe got. */
  message: string | undefined;
}

/** For each kind of diagnosis, the facts that show it. */
export interface DiagnosisFacts {
  'out-of-memory': Crash;
  crashed: Crash;
  'probe-failed': Crash;
  'init-unfinished': { pod: PodState; container: ContainerState };
  'not-ready': { pod: PodState; container: ContainerState; probe: ProbeFailure | undefined };
  /** A controller may not create its pods. */
  'pod-refused': { workload: string; event: ClusterEvent };
  /** The kubelet cannot give a pod its volumes or its network. */
  'cannot-set-up': { pod: PodState; event: ClusterEvent };
  'cannot-start': { pod: PodState; container: ContainerState; reason: string; message: string | undefined };
  'pod-failed': { pod: PodState };
  unschedulable: { pod: PodState };
  'job-failed': {
    job: JobState;
    crash: Crash | undefined;
    /** The most telling warning on its pods, if no container shows a crash. */
    warning: ClusterEvent | undefined;
    hasPods: boolean;
  };
  'claim-pending': { claim: ClaimState; message: string | undefined };
  'resource-failed': { object: CustomState };
  /** An operator's own errors. */
  'logged-errors': { pod: PodState; container: ContainerState; errors: LoggedError[] };
  /** The setting `logs` asks for it. */
  log: { pod: PodState; container: ContainerState };
  /** It crashed earlier, and is ready now. */
  restarted: Crash;
  'warning-event': { event: ClusterEvent };
}

export type DiagnosisKind = keyof DiagnosisFacts;

/** The most that a report tells. */
export const MOST_TROUBLES = 10;

/** One thing that is wrong in a namespace, with the facts of the first object that has it. No prose. */
export type Diagnosis<K extends DiagnosisKind = DiagnosisKind> = {
  [One in K]: {
    kind: One;
    namespace: string;
    objects: string[];
    lines?: string[] | undefined /** It was over well before the end. */;
    isHealed?: boolean /** When the job deleted its namespace. */;
    deletedAt?: number | undefined;
  } & DiagnosisFacts[One];
}[K];

/** Objects with the same `likeness` share one diagnosis. `eventsOf` names the objects whose events it accounts for. */
export type ComparableDiagnosis = Diagnosis & { likeness: string; eventsOf: string[] };

export function caseOf<K extends DiagnosisKind>(
  kind: K,
  object: string,
  facts: DiagnosisFacts[K],
  alike: unknown[],
  ...eventsOf: string[]
): ComparableDiagnosis {
  const likeness = JSON.stringify([kind, alike]);
  return { kind, namespace: '', objects: [object], ...facts, likeness, eventsOf } as ComparableDiagnosis;
}

/** The run of a container whose last lines may explain it. Without an `exit`, that is the current one. */
export function runOf(diagnosis: Diagnosis): Crash | undefined {
  if (diagnosis.kind === 'job-failed') return diagnosis.crash;
  if ('exit' in diagnosis) return diagnosis;
  const isRunning = 'container' in diagnosis && diagnosis.kind !== 'cannot-start';
  return isRunning ? { pod: diagnosis.pod, container: diagnosis.container, exit: undefined } : undefined;
}
