import type { ClusterEvent } from '../cluster/resources/events.ts';
import type { ClaimState, ContainerState, CustomState, Exit, JobState, PodState } from './snapshot.ts';

export interface Crash {
  pod: PodState;
  container: ContainerState;
  exit: Exit | undefined;
}

/** For each kind of trouble, the facts that show it. */
export interface Facts {
  'out-of-memory': Crash;
  crashed: Crash;
  'cannot-start': { pod: PodState; container: ContainerState; reason: string; message: string | undefined };
  'pod-failed': { pod: PodState };
  unschedulable: { pod: PodState };
  'job-failed': { job: JobState; crash: Crash | undefined };
  'claim-pending': { claim: ClaimState; message: string | undefined };
  'resource-failed': { object: CustomState };
  /** It crashed earlier, and is ready now. */
  restarted: Crash;
  'warning-event': { event: ClusterEvent };
}

export type Kind = keyof Facts;

/** Likeliest first to be why a test failed. */
export const KINDS: Kind[] = [
  'out-of-memory',
  'crashed',
  'cannot-start',
  'pod-failed',
  'unschedulable',
  'job-failed',
  'claim-pending',
  'resource-failed',
  'restarted',
  'warning-event',
];

/** The most that a report tells. */
export const MOST_TROUBLES = 10;

/** One thing that is wrong in a namespace, with the facts of the first object that has it. No prose. */
export type Trouble<K extends Kind = Kind> = {
  [One in K]: { kind: One; namespace: string; objects: string[]; lines?: string[] } & Facts[One];
}[K];

export const likeliestFirst = <T extends { kind: string }>(all: T[]): T[] =>
  all.toSorted((a, b) => KINDS.indexOf(a.kind as Kind) - KINDS.indexOf(b.kind as Kind));

/** The container whose last lines may explain it. */
export function crashOf(trouble: Trouble): Crash | undefined {
  if (trouble.kind === 'job-failed') return trouble.crash;
  return 'exit' in trouble ? trouble : undefined;
}
