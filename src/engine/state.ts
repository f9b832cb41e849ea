import type { Failure } from '../cluster/client/api.ts';
import type { Discovery } from '../cluster/resources/discovery.ts';
import type { Self } from '../cluster/resources/kinds/access.ts';
import type { AdmissionRule } from '../cluster/resources/kinds/admission.ts';
import type { ApiService } from '../cluster/resources/kinds/api-services.ts';
import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import type { NodeState } from '../cluster/resources/kinds/nodes.ts';
import type { Binding } from '../cluster/resources/kinds/rbac.ts';
import type { Volume } from '../cluster/resources/kinds/volumes.ts';
import type { WebhookConfiguration } from '../cluster/resources/kinds/webhooks.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { clusterRef, NAMESPACES, type ObjectRef } from '../cluster/resources/reference.ts';
import type { SightedObject } from '../cluster/resources/sightings.ts';
import type { Usage } from '../cluster/resources/usage.ts';
import type { Change } from '../cluster/resources/watch.ts';
import type { Reading } from '../finalizers/evidence.ts';
import type { Operator } from '../finalizers/signal.ts';
import type { History } from '../finalizers/signals/activity.ts';
import type { KeepReason } from '../inventory/decision.ts';
import type { Inventory } from '../inventory/inventory.ts';
import type { Byproduct } from '../inventory/proofs/byproducts.ts';
import type { Selection } from '../inventory/select.ts';
import type { Policy } from '../settings/settings.ts';
import type { Finding } from './finding.ts';
import type { Target, TeardownOrder } from './order.ts';
import type { Step } from './step.ts';
import type { Warning } from './warning.ts';

export interface Listing {
  askedAt: number;
  at: number;
  failure: Failure | undefined;
  /** Failures in a row. */
  failures: number;
  /** Why the preferred version could not be read, where another one could. */
  conversionFailure: Failure | undefined;
  resourceVersion: string | undefined;
}

export interface Attempt {
  step: Step;
  at: number;
  /** Undefined if the last try worked. */
  failure: Failure | undefined;
  /** Failures in a row, since anything last changed that might cure them, and in all. */
  failures: number;
  refusals: number;
  /** When the first of them all was answered. */
  firstAt: number;
}

export interface LogTail {
  pod: string;
  container: string;
  lines: string[];
}

/** Cluster-scoped objects that may point at a namespace. */
export interface BackReferences {
  bindings: Binding[];
  volumes: Volume[];
  webhooks: WebhookConfiguration[];
  /** By the name of a CRD that stays: the namespace that its conversion webhook is served from. */
  conversions: Map<string, string>;
}

/** The objects in a namespace of ours, or all those outside. */
export class ContentsRecord {
  /** By `keyOf`. */
  objects: Map<string, ClusterObject> = new Map();
  /** What a watch or a failed write has shown to be out of date, by `keyOf`. */
  changes: Map<string, Change & { at: number }> = new Map();
  /** How many objects with finalizers have had each name. An operator may go on recreating one. */
  incarnations: Map<string, number> = new Map();
  /** When something that could hold a namespace last went. */
  progressAt: number = 0;
}

/** The objects of one resource, in one namespace or cluster-scoped, that may be a job's own. */
export interface Collection extends Pick<Listing, 'askedAt' | 'at' | 'failure' | 'failures'> {
  resource: string;
  namespace: string;
  names: Set<string>;
  unread: Set<string>;
}

class OutsideRecord extends ContentsRecord {
  /** By resource name and namespace. */
  collections: Map<string, Collection> = new Map();
  /** The resources that were searched for the objects of Helm releases, and why that failed if it did. */
  searches: Map<string, Failure | undefined> = new Map();
  /** By `queryKey`. */
  usage: Map<string, Reading<ClusterObject[]> & { result: Usage; failures: number }> = new Map();
  /** The lists that may show byproducts, by their name and scope. One that failed is empty. */
  sightings: Map<string, SightedObject[]> = new Map();
  /** By UID. */
  byproducts: Map<string, Byproduct> = new Map();
  gone: Map<string, ClusterObject> = new Map();
  /** By the UID of a PVC: that of the object whose delete would take it along. */
  claimOwners: Map<string, string> = new Map();
  /** By an object's UID: all that its delete would take along, if any of that has an operator's finalizer. */
  takenAlong: Map<string, Selection['takenAlong']> = new Map();
  /** When an object last went. */
  goneAt: number = 0;
}

export class NamespaceRecord extends ContentsRecord {
  target: Target;
  ref: ObjectRef;
  /** `replaced`: the name now belongs to another namespace. `deleting`: it is left to Kubernetes, and no longer read. */
  presence: 'unread' | 'present' | 'gone' | 'replaced' | 'deleting' = 'unread';
  /** As last seen. */
  namespace: Namespace | undefined;
  /** When the last read of it that got an answer was asked for, and answered. */
  read: { askedAt: number; at: number } = { askedAt: 0, at: 0 };
  /** When the first read since then was asked for. */
  unansweredSince: number | undefined;
  /** Set while it cannot be read. */
  unreadable: { failure: Failure; since: number } | undefined;

  /** Lists go by name, so a new object counts only once the namespace has been seen, after it, to be still ours. */
  unconfirmed: Map<string, { object: ClusterObject; at: number }> = new Map();
  /** By resource name. */
  listings: Map<string, Listing> = new Map();

  /** Every resource is to be listed after this time; undefined when that is done. */
  fullListFrom: number | undefined = 0;
  /** When the last listing of every resource ended. */
  fullListAt: number | undefined;

  inspectedAt: number | undefined;
  terminatingSince: number | undefined;
  /** When it was first seen with the controller's conditions. */
  firstPassAt: number | undefined;
  endedAt: number | undefined;
  hadVolumes: boolean = false;
  hadReadyPods: boolean = false;
  /** Of every pod that was seen in it. */
  podNames: Set<string> = new Set();
  /** The ServiceAccounts that those ran as. */
  accounts: Set<string> = new Set();
  /** It was Terminating, or gone, when it was first read. */
  wasGoing: boolean = false;
  /** The Helm releases that were stored in it, each with its first record, or else the first that was seen. */
  releases: Map<string, ClusterObject> = new Map();
  /** By release, for those whose record was read. */
  preDeleteHooks: Map<string, string[]> = new Map();
  /** The pod that was waited for longest, once it had been told to stop. */
  slowestPod: { name: string; seconds: number } | undefined;
  /** What is worth telling of it as it was found. Undefined until it has been inspected. */
  remarks: Finding[] | undefined;
  warnings: { askedAt: number; events: ClusterEvent[] } | undefined;
  /** By operator. */
  logs: Map<string, LogTail> = new Map();

  constructor(target: Target) {
    super();
    this.target = target;
    this.ref = clusterRef(NAMESPACES, target);
  }
}

/** All that is known. Times are on our clock, except those inside objects read from the cluster. */
export class ClusterRecord {
  inventory: Inventory;
  policy: Policy;
  startedAt: number;
  deadline: number;
  /** When the work ended, and only the reads for the report were left. */
  closedAt: number | undefined;
  /** The server's clock less ours. */
  skew: number = 0;
  /** This machine's name, and the namespace of its pod if it is one. */
  host: { host: string; namespace: string | undefined };
  namespaces: Map<string, NamespaceRecord> = new Map();
  /** By UID: the namespaces of the inventory that were found to stay. They are not among `namespaces`. */
  spared: Map<string, KeepReason> = new Map();
  outside: OutsideRecord = new OutsideRecord();
  /** Each of these is undefined until it has been read. */
  discovery: Reading<Discovery> | undefined;
  webhooks: Reading<WebhookConfiguration[]> | undefined;
  policyRules: Reading<AdmissionRule[]> | undefined;
  apiServices: Reading<ApiService[]> | undefined;
  self: Reading<Self> | undefined;
  volumes: Reading<Volume[]> | undefined;
  backReferences: BackReferences | undefined;

  nodes: Map<string, Reading<NodeState>> = new Map();
  evidence: Map<string, Reading<unknown>> = new Map();
  /** For each resource: whether our right to patch it outlives a namespace, being cluster-wide. */
  lastingRights: Map<string, boolean> = new Map();
  /** For a custom resource: when its CRD was created, on the server's clock, if that could be read. */
  definedAt: Map<string, number | undefined> = new Map();
  /** The custom resources that were found to carry finalizers, and so are read whole. */
  readWhole: Set<string> = new Set();
  /** By `keyOf`, for objects that have had a finalizer. */
  histories: Map<string, History> = new Map();
  /** By `questionKey`: a finalizer's operators as they were first judged, which is before we change what they need. */
  firstOperators: Map<string, Operator[]> = new Map();
  /** UIDs seen gone, which a list that was already under way must not bring back. */
  removed: Set<string> = new Set();
  /** When anything was last seen to change. */
  changedAt: number;
  /** When a custom resource with finalizers last went. */
  finalizedAt: number = 0;
  /** When we last wrote to a webhook configuration or an APIService. */
  backendsChangedAt: number = 0;
  /** The reads that are under way, by `readKey`. */
  reading: Set<string> = new Set();
  watches: Map<string, { isOpen: boolean; at: number; failure?: Failure | undefined }> = new Map();
  /** The steps that are under way, by their key. */
  writing: Map<string, { step: Step; since: number }> = new Map();
  attempts: Map<string, Attempt> = new Map();
  /** The subjects, by `keyOf`, on which a step has ever failed. They are few, so this spares most look-ups. */
  everFailed: Set<string> = new Set();
  /** The steps that worked, in order, by their key: two tries at one may both be answered. */
  taken: Map<string, Step> = new Map();
  /** Steps that got no answer. They count if their effect is seen. */
  unanswered: Map<string, Step> = new Map();
  warnings: Map<string, Warning> = new Map();
  /** When a pod last turned up in a namespace that had been listed before. It may be a new operator. */
  newPodAt: number = 0;

  constructor({ inventory, deadline }: TeardownOrder, host: ClusterRecord['host'], now: number) {
    this.inventory = inventory;
    this.policy = inventory.policy;
    this.deadline = deadline;
    this.host = host;
    this.startedAt = this.changedAt = now;
  }
}

type ReadOnly<T> = {
  readonly [K in keyof T]: T[K] extends Map<infer Key, infer Value>
    ? ReadonlyMap<Key, Value extends NamespaceRecord ? ReadOnly<Value> : Readonly<Value>>
    : T[K] extends Set<infer Value>
      ? ReadonlySet<Value>
      : T[K] extends OutsideRecord
        ? ReadOnly<T[K]>
        : Readonly<T[K]>;
};

/** Only `reduce` holds the records themselves. */
export type ClusterState = ReadOnly<ClusterRecord>;
export type NamespaceState = ReadOnly<NamespaceRecord>;
export type Contents = ReadOnly<ContentsRecord>;
