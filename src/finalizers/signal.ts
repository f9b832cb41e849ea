import type { ApiResource } from '../cluster/resources/discovery.ts';
import type { Container } from '../cluster/resources/kinds/pods.ts';
import type { Workload } from '../cluster/resources/kinds/workloads.ts';
import type { Entry } from './catalogue.ts';
import type { Evidence } from './evidence.ts';
import type { Grant } from './grants.ts';

/** Whose is this finalizer? Objects that are alike ask the same question. */
export interface Question {
  finalizer: string;
  resource: ApiResource;
  /** '' for a cluster-scoped object. */
  namespace: string;
  /** The field managers that added it. */
  managers: string[];
  entry: Entry | undefined;
}

/** What a question is answered from. None of it depends on which other namespaces are being torn down. */
export interface Setting {
  evidence: Evidence;
  /** The server's clock less ours. */
  skew: number;
  graceMs: number;
  /** When the teardown began. */
  startedAt: number;
  /** The namespaces of the object's job. */
  job: ReadonlySet<string>;
  /** Those of them that are Terminating. */
  terminating: ReadonlySet<string>;
  /** False if the object's namespace is known to have no RoleBindings. */
  mayHaveBindings: boolean;
  hasRecorder: boolean;
  /** Who and where we are ourselves. `namespace` is set if we run in a pod. */
  self: { user: string; host: string; namespace: string | undefined };
}

export const CONFIDENCE = {
  /** It goes by the very name of the finalizer's operator, or was seen to add the finalizer. */
  named: 4,
  /** Something ties it to this finalizer in particular. */
  particular: 3,
  /** The same would be true of any other operator of the object. */
  shared: 2,
  /** Counts only when nobody has a stronger signal. */
  fallback: 1,
} as const;

/** One reason to take a candidate for the finalizer's operator. */
export type Signal = { confidence: number } & (
  | { source: 'rights'; on: 'group' | 'kind'; name: string; binding: Grant['binding'] }
  | { source: 'rights'; on: 'everything-in-job'; binding: Grant['binding'] }
  | { source: 'names'; binding: Grant['binding'] }
  | { source: 'field-manager'; manager: string }
  | { source: 'lease'; namespace: string; name: string }
  | { source: 'catalogue' | 'recorder' }
);

export type PodHealth =
  | { is: 'ready' | 'stopping' | 'starting' | 'running' | 'stopped' | 'pending-too-long' }
  | { is: 'unschedulable'; message: string }
  | { is: 'node-not-ready'; node: string | undefined }
  | { is: 'cannot-run'; container: Container };

export type OperatorFacts =
  | { is: 'pod'; pod: string; container: string | undefined; health: PodHealth }
  | { is: 'scaled-to-zero' | 'deleted' | 'namespace-deleted' | 'about-to-start' | 'unused' | 'remote' | 'no-pod' }
  | { is: 'connected' }
  | { is: 'account-deleted'; account: string }
  | { is: 'cannot-create-pods'; message: string }
  | { is: 'lease'; holder: string; ageSeconds: number }
  | { is: 'client'; isWatching: boolean; lastSeenAt: number };

/**
 * `unseen`: nothing could show whether it runs. `broken`: it is meant to run, and cannot. `idle`: an account or a
 * client that may be in use, with no sign of it. `lapsed`: a Lease that nobody holds.
 */
export type OperatorState = 'live' | 'unseen' | 'broken' | 'idle' | 'absent' | 'lapsed';

/** When a container that has crashed last started, and when it is due to start again. Both are on our clock. */
export interface Restart {
  lastAt: number;
  nextAt: number;
}

export interface Standing {
  state: OperatorState;
  facts: OperatorFacts;
  /** When it was last known to be at work, on our clock. */
  aliveAt?: number | undefined;
  /** For one that has only just left: when its absence becomes proof. */
  provenAt?: number | undefined;
  restart?: Restart | undefined;
}

interface Identity {
  id: string;
  /** A workload's kind, `ServiceAccount`, `User`, `Lease`, `Client` (on this machine) or `ControlPlane`. */
  kind: string;
  namespace: string | undefined;
  name: string;
}

/** Someone who could be a finalizer's operator. */
export interface Candidate extends Identity, Standing {
  /** All its rights to write that hold in the object's namespace. */
  grants: Grant[];
  workload?: Workload | undefined;
}

/** A candidate that has signals, strongest first. */
export interface Operator extends Candidate {
  signals: [Signal, ...Signal[]];
}

export function whoIs(kind: string, namespace: string | undefined, name: string): Identity {
  return { id: `${kind} ${namespace ?? ''}/${name}`, kind, namespace, name };
}

export const confidenceOf = ({ signals }: Operator): number => signals[0].confidence;
