import type { Failure } from '../../cluster/api.ts';
import type { Kind } from '../../cluster/discovery.ts';
import type { ClusterEvent } from '../../cluster/events.ts';
import type { Lease } from '../../cluster/leases.ts';
import type { Workload } from '../../cluster/workloads.ts';
import type { Grant } from './grants.ts';

/** What the cluster shows of its operators, read once for all objects. */
export interface Evidence {
  /** When the reading ended. */
  at: number;
  /** The keys of the questions that it was gathered for. It says nothing on any other. */
  covers: Set<string>;
  grants: Grant[];
  /** `isRenewing`: it changed since the reading before, whatever its holder's clock says. */
  leases: (Lease & { isRenewing: boolean })[];
  /** Of the namespaces where an owner could be. */
  workloads: Workload[];
  /** `namespace/name` of the ServiceAccounts in those. */
  accounts: Set<string>;
  /** The latest event of each source, by the UID of its object. */
  events: Map<string, ClusterEvent[]>;
  /** What could not be read. */
  gaps: { what: string; failure: Failure }[];
}

/** Whose is this finalizer? Objects that are alike ask the same question. */
export interface Question {
  key: string;
  finalizer: string;
  kind: Kind;
  namespace: string;
  /** The field managers that added it. */
  managers: string[];
  /** Globs for its owner's name, from the catalogue. */
  knownOwners: string[];
}
