import type { ApiService } from '../../cluster/resources/kinds/api-services.ts';
import type { ClusterEvent } from '../../cluster/resources/kinds/events.ts';
import type { ClusterState } from '../../engine/state.ts';
import type { Policy } from '../../settings/settings.ts';
import type { Fix } from '../fixes/fix.ts';
import type { Blocker } from '../model.ts';

/** What the words for a finding depend on, besides the finding. */
export interface Audience {
  /** Whom advice is for. `team` is the name of a team's account, which may bind its own role in its namespaces. */
  asker?: { isJob: boolean; team: string | undefined };
  /** The cluster is the job's own, so no later run meets what stays. */
  isOwnCluster?: boolean;
  policy: Pick<Policy, 'dryRun' | 'force' | 'keepFinalizers'>;
  /** When each step was last tried, by its key. */
  attempts: ReadonlyMap<string, { at: number }>;
  /** The names of the namespaces in this teardown. */
  ours: ReadonlySet<string | undefined>;
  /** Those of them that no command may delete. */
  spared: ReadonlySet<string>;
  /** Those that a job created. Only for these is there advice on tests. */
  ofJobs: ReadonlySet<string | undefined>;
  /** Those whose pods were running until this teardown deleted them. */
  stoppedByUs: ReadonlySet<string | undefined>;
  /** Those that were being deleted before this teardown began. */
  wereGoing: ReadonlySet<string | undefined>;
  /** The UID of each, by its name. */
  uids: ReadonlyMap<string, string>;
  /** This teardown has deleted something. */
  hasDeleted: boolean;
  firstOperators: ClusterState['firstOperators'];
  apiServices: readonly ApiService[];
  /** The Warning events in them, by the UID of their object or else by its kind and name. */
  warnings: ReadonlyMap<string, ClusterEvent[]>;
}

/** Unless they are given, `object` is the finding's subject and `blame` is unclear. */
export interface Words extends Partial<Omit<Blocker, 'cause' | 'evidence' | 'cleared'>> {
  summary: string;
  evidence: (string | false | undefined)[];
  advice: string;
  fix: Fix;
  /** What still works once the object is gone. */
  fixOnceCleared?: Fix;
}
