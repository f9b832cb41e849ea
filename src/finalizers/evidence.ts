import type { Failure, Result } from '../cluster/client/api.ts';
import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import type { Lease } from '../cluster/resources/kinds/leases.ts';
import type { Binding, Role } from '../cluster/resources/kinds/rbac.ts';
import type { Named, Workload } from '../cluster/resources/kinds/workloads.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import type { ClientActivity } from './client-activity.ts';

/** What each source of evidence gives. */
export interface Sources {
  clusterrolebindings: Binding[];
  clusterroles: Role[];
  /** `renewalSeenAt`: when we last saw it renewed, which holds whatever its holder's clock says. */
  leases: (Lease & { renewalSeenAt?: number | undefined })[];
  'workload-names': Named[];
  recorder: ClientActivity;
  /** These are read for one namespace. */
  rolebindings: Binding[];
  roles: Role[];
  workloads: Workload[];
  serviceaccounts: string[];
  events: ClusterEvent[];
  /** Read for one kind, and only once: the teardown itself may delete them. */
  servers: ClusterObject[];
}

export type Source = keyof Sources;

/** `scope` is a namespace, a kind, or '' for the whole cluster. */
export interface SourceRef {
  source: Source;
  scope: string;
}

export interface Reading<T> {
  /** When it was asked for, and when the answer came. Retries may lie between the two. */
  askedAt: number;
  at: number;
  result: Result<T>;
  /** It was a long list, and is brought up to date by a short watch. */
  isMirrored?: boolean | undefined;
}

/** The latest reading of each source, by `sourceKey`. What is not in here is unknown. */
export type Evidence = ReadonlyMap<string, Reading<unknown>>;

export const sourceKey = ({ source, scope }: SourceRef): string => `${source} ${scope}`;

/** A source that a verdict depends on. `at` is undefined until it has been read. */
export interface EvidenceRead extends SourceRef {
  at: number | undefined;
  failure: Failure | undefined;
}

export interface Consulted<T> {
  /** Undefined if the read failed or has not finished. */
  value: T | undefined;
  askedAt: number;
  at: number;
}

export function readingOf<S extends Source>(evidence: Evidence, source: S, scope = ''): Consulted<Sources[S]> {
  const reading = evidence.get(sourceKey({ source, scope })) as Reading<Sources[S]> | undefined;
  if (!reading) return { value: undefined, askedAt: 0, at: 0 };
  return { value: reading.result.ok ? reading.result.value : undefined, askedAt: reading.askedAt, at: reading.at };
}

export function evidenceReadOf(evidence: Evidence, ref: SourceRef): EvidenceRead {
  const reading = evidence.get(sourceKey(ref));
  return { ...ref, at: reading?.at, failure: reading?.result.ok === false ? reading.result.failure : undefined };
}
