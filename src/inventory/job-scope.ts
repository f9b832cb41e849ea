import type { Namespace } from '../cluster/resources/namespaces.ts';
import type { Protections } from '../settings/settings.ts';
import type { InventoryEntry, JobInventory } from './inventory.ts';
import type { ClusterView } from './view.ts';

/** What the filters know of one job. */
export interface JobScope {
  job: JobInventory;
  view: ClusterView;
  /** The job's, and those of whoever tears it down. */
  protections: Protections;
  /** Those of them that the cluster's owner has set. */
  clusterPolicy: Protections | undefined;
  /** That of the pod that we run in. */
  ownNamespace: string | undefined;
  /** By UID: the entries that are due. */
  entries: ReadonlyMap<string, InventoryEntry>;
  /** The names of its namespaces that go or have gone. A name that another namespace has taken since is not among them. */
  going: ReadonlySet<string>;
  /** The names of its namespaces that stay. */
  staying: ReadonlySet<string>;
  /** The names of the namespaces that it shares with a job that still runs. What depends on them goes with the last job. */
  shared: ReadonlySet<string>;
  /** Every namespace of the cluster, by name; undefined if they could not be listed. */
  namespaces: ReadonlyMap<string, Namespace> | undefined;
  lapsedHolders: ReadonlySet<string> | undefined;
}

/** Whether a namespace of this name may be there, and is not the job's. */
export const isOthersNamespace = ({ going, staying, shared, namespaces }: JobScope, name: string): boolean =>
  !going.has(name) && !staying.has(name) && !shared.has(name) && (namespaces?.has(name) ?? true);

/** Whether what depends on this namespace is to go: now, or with the last job that uses it. */
export const isEnding = ({ going, shared }: JobScope, name: string): boolean => going.has(name) || shared.has(name);
