import type { Failure } from '../cluster/client/api.ts';
import type { Holder } from '../cluster/resources/metadata.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import type { ObjectName } from '../cluster/resources/reference.ts';
import type { InventoryEntry, JobInventory, NamespaceEntry } from './inventory.ts';
import type { UsageQuery } from './needs/usage-queries.ts';

/** Why an object outside the namespaces goes. */
export type DeleteReason =
  | 'operator'
  | 'anchor'
  | 'release'
  | 'binding'
  | 'role'
  | 'names'
  | 'follower'
  | 'definition'
  | 'owned'
  | 'lease'
  | 'claim'
  | 'created';

/** Why something stays. A `note` is passed on to the report, and never read. */
export type KeepReason =
  | { is: 'protected' | 'protected-by-marks' | 'keep-objects' | 'helm-keep' | 'relied-on' | 'out-of-scope' }
  | { is: 'was-there' | 'other-job' | 'namespace-stays' | 'taken-over' }
  | { is: 'cluster-policy' | 'unreadable-policy' }
  /** `on`: the object that has the label, if that is another. With `isDeleting`, Kubernetes may remove it all the same. */
  | { is: 'protect-label'; on?: ObjectName; isDeleting: boolean; spelling?: string }
  /** A protection that was probably meant for it. */
  | { is: 'nearly-protected'; setting: 'protect' | 'keep-objects'; glob: string }
  | { is: 'in-protected-namespace'; namespace: string }
  | { is: 'other-release'; release: { namespace: string; name: string } }
  | { is: 'repointed'; at: string }
  | { is: 'other-owner'; owner: { kind: string; name: string } }
  | { is: 'held'; by: Holder[] }
  /** `by` is the first of `count` that need it. With `isTakenAlong`, its delete would delete that one too. `jobs` have their labels on some of them. */
  | { is: 'needed'; by: ObjectName; count: number; isTakenAlong: boolean; jobs?: string[] }
  | { is: 'use-unknown'; failure: Failure }
  | { is: 'cleanup'; note: string; isPreview?: true }
  | { is: 'not-due' | 'unreadable-marks'; note: string };

type Keep = { is: 'keep'; reason: KeepReason };

/** `explain`: it is looked into, and no command would delete it. */
export type NamespaceDecision = {
  entry: NamespaceEntry;
  job: JobInventory;
  /** The lists that it rests on. Nothing in the namespace is touched until they are answered. */
  queries: UsageQuery[];
} & ({ is: 'delete' | 'explain' } | Keep);

/** On an object outside the namespaces, as it was last read. */
export type ObjectDecision = {
  object: ClusterObject;
  job: JobInventory;
  /** The lists that it rests on. A delete waits until they are fresh. */
  queries: UsageQuery[];
} & ({ is: 'delete'; reason: DeleteReason } | (Keep & { /** The job's scope covers it. */ isCovered: boolean }));

/** On an entry that stays whatever it looks like, and so is not read. */
export type EntryDecision = { entry: InventoryEntry } & Keep;

/**
 * On what a webhook configuration or an APIService has served from one namespace that goes. `own`: it is the job's, and
 * goes with its backend. `foreign`: it goes only if it is in the way.
 */
export interface BackendDecision {
  object: ClusterObject;
  job: JobInventory;
  namespace: string;
  is: 'own' | 'foreign' | 'keep-objects';
  /** Somebody else has a share in it, so the object itself stays. */
  isShared: boolean;
}
