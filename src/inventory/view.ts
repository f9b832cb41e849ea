import type { ApiResource } from '../cluster/resources/discovery.ts';
import type { Self } from '../cluster/resources/kinds/access.ts';
import type { Volume } from '../cluster/resources/kinds/volumes.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import type { Reading } from '../finalizers/evidence.ts';
import type { Grant } from '../finalizers/grants.ts';
import type { Judgement } from '../finalizers/judge.ts';
import type { DeleteReason, KeepReason } from './decision.ts';
import type { JobInventory } from './inventory.ts';
import type { Byproduct } from './proofs/byproducts.ts';

/** A namespace that is being torn down. */
interface NamespaceView {
  /** `replaced`: the name now belongs to another namespace. */
  presence: 'unread' | 'present' | 'gone' | 'replaced' | 'deleting';
  namespace: Namespace | undefined;
  objects: ReadonlyMap<string, ClusterObject>;
  /** The Helm releases that were stored in it, by name. */
  releases: ReadonlyMap<string, ClusterObject>;
}

/** What has been read of the cluster. Decisions rest on this and on the inventory, and on nothing else. */
export interface ClusterView {
  ours: ReadonlyMap<string, NamespaceView>;
  /** By UID: the namespaces that were found to stay, and are no longer read. */
  spared: ReadonlyMap<string, KeepReason>;
  /** The names of those of ours whose own delete is refused. */
  refused: ReadonlySet<string>;
  /** The latest list of all namespaces, if one was made since the inventory. */
  namespaces: Namespace[] | undefined;
  /** The objects outside that may be a job's, and those of them that have gone since. */
  objects: ClusterObject[];
  gone: ClusterObject[];
  /** The webhook configurations and APIServices, whoever made them. */
  backends: ClusterObject[];
  /** By UID: those of `objects` that a job's pod or controller was seen to have made. */
  byproducts: ReadonlyMap<string, Byproduct>;
  volumes: Volume[];
  resources: ApiResource[];
  self: Self | undefined;
  /** The answers to usage queries, by their key. */
  usage: ReadonlyMap<string, Reading<ClusterObject[]>>;

  /** The cluster-wide rights to write of each account, by `namespace/name`. */
  grants: ReadonlyMap<string, Grant[]>;
  /** The UIDs that were seen gone. */
  removed: ReadonlySet<string>;
  /** Judges the finalizers of objects outside. */
  judge(objects: ClusterObject[], job: JobInventory): Judgement[];
  /** Why we have tried to delete it, if we have. */
  triedFor(object: ClusterObject): DeleteReason | undefined;
  /** Whether its delete is refused for good. */
  isGivenUp(object: ClusterObject): boolean;
}

export const NOTHING_READ: ClusterView = {
  ours: new Map(),
  spared: new Map(),
  refused: new Set(),
  namespaces: undefined,
  objects: [],
  gone: [],
  backends: [],
  volumes: [],
  byproducts: new Map(),
  resources: [],
  self: undefined,
  usage: new Map(),

  grants: new Map(),
  removed: new Set(),
  judge: () => [],
  triedFor: () => undefined,
  isGivenUp: () => false,
};
