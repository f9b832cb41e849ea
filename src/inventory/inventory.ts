import type { ClaimTemplates } from '../cluster/resources/kinds/claim-templates.ts';
import type { Namespace, NamespaceId } from '../cluster/resources/namespaces.ts';
import type { ObjectName } from '../cluster/resources/reference.ts';
import type { RecorderClient } from '../finalizers/client-activity.ts';
import type { Marker } from '../marks/format.ts';
import type { Policy, Protections, Scope } from '../settings/settings.ts';

/** An object that may be the job's. */
export interface InventoryEntry extends ObjectName {
  uid: string;
  /** `age`: it is new on the job's own cluster. `marks`: it was marked as it was created. `follower`: it was marked to go with a namespace. */
  source: 'recorder' | 'age' | 'marks' | 'follower' | 'stuck';
  /** The namespaces that its marks say it is for. */
  follows?: string[] | undefined;
  /** Whom it pointed at when the job created it, besides the job's namespaces. Undefined if that was not noted. */
  pointsAt?: string[] | undefined;
  /** For a StatefulSet, if the recorder noted them. */
  claims?: ClaimTemplates | undefined;
  /** Why its time has not come, in a sweep's words. */
  notDue?: string | undefined;
}

/** A namespace that may be torn down: this incarnation, and no other. */
export interface NamespaceEntry extends NamespaceId {
  /**
   * `job`: the job claimed it. `name`: it was named exactly. `search`: a glob or a selector found it. `marks`: a sweep
   * found it. `explain`: it is only to be explained. `earlier`: an earlier step deleted it, and may have left what follows.
   */
  source: 'job' | 'name' | 'search' | 'marks' | 'explain' | 'earlier';
  /** Undefined if it is gone, or could not be read. */
  seen: Namespace | undefined;
  /** Why its time has not come, or it is out of reach, in the words of whoever found it. */
  notDue?: string | undefined;
}

/** What one job may have left. A namespace without marks is a job of its own. */
export interface JobInventory extends Protections {
  /** What the job's marks are written from. */
  marker: Marker;
  namespaces: NamespaceEntry[];
  /** The names of its other namespaces, which this teardown is not about. */
  others: string[];
  objects: InventoryEntry[];
  /** The names of other jobs' namespaces that it holds. */
  holds?: string[];
  /** As `nameKey`s: the names that were in use before the job could have created them, and not by a leftover. */
  wasThere: ReadonlySet<string>;
  /** As `nameKey`s: all that it is known to have created, be it gone or dealt with since. */
  created: ReadonlySet<string>;
  scope: Scope;
  /** Only what was created after this time, on the server's clock, can be the job's by its age. */
  since: number;
  /** A recorder saw all that the job's own requests created. */
  isRecorded: boolean;
  /** Nobody else uses the cluster, so nothing has to be marked for a sweep. */
  isOwnCluster?: boolean;
  /** The job's own `grace`, which applies if it is the longer one. */
  graceMs?: number | undefined;
  /** Why the job's `cleanup` keeps all of it. */
  kept?: string | undefined;

  /** The job has not ended. Only what it has deleted itself is helped along, and only what is in the way is removed. */
  isRunning?: boolean;
  /** One of its namespaces is still there and is not tried again, so its objects wait for that one. */
  isAwaitingNamespace?: boolean;
}

/** All that a teardown may touch, and all that it goes by. */
export interface Inventory {
  jobs: JobInventory[];
  /** Its protections hold for every job, on top of the job's own. */
  policy: Policy & Protections;
  /** Why it is unknown what the cluster's policy protects. Everything stays then. */
  policyFault?: string | undefined;
  /** Those of the protections in `policy` that come from the cluster's policy. */
  clusterPolicy?: Protections & { isDenied?: boolean };
  /** That of the pod that we run in. */
  ownNamespace: string | undefined;
  /** Every namespace of the cluster when the inventory was taken; undefined if they could not be listed. */
  namespaces: Namespace[] | undefined;
  /** Those of the job that this step belongs to, and of the jobs around it and inside it. */
  recorders: RecorderClient[];
  /** The ids of the holders whose jobs are known to be over. */
  lapsedHolders?: ReadonlySet<string> | undefined;
}

/** The names of all of one job's namespaces. */
export const namesOfJob = (id: string, inventories: Inventory[]): string[] =>
  inventories
    .flatMap(({ jobs }) => jobs.filter(({ marker }) => marker.id === id))
    .flatMap(({ namespaces, others }) => [...namespaces.map(({ name }) => name), ...others]);

/** Nobody has named it or searched for it, and so vouched for it. */
export const isClaimed = ({ source }: NamespaceEntry): boolean => source === 'job' || source === 'marks';
