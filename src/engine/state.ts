import type { Failure } from '../cluster/client/api.ts';
import type { ApiService } from '../cluster/resources/api-services.ts';
import type { Discovery } from '../cluster/resources/discovery.ts';
import type { ClusterEvent } from '../cluster/resources/events.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import type { NodeState } from '../cluster/resources/nodes.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import type { Binding } from '../cluster/resources/rbac.ts';
import { clusterRef, NAMESPACES, type ObjectRef } from '../cluster/resources/reference.ts';
import type { Volume } from '../cluster/resources/volumes.ts';
import type { Change } from '../cluster/resources/watch.ts';
import type { WebhookConfiguration } from '../cluster/resources/webhooks.ts';
import type { Policy } from '../settings/settings.ts';
import type { Finding } from './finding.ts';
import type { Reading } from './operators/evidence.ts';
import type { History } from './operators/signals/activity.ts';
import type { Target, TeardownOrder } from './order.ts';
import type { Step } from './step.ts';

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
  /** Failures in a row. */
  failures: number;
}

export interface LogTail {
  pod: string;
  container: string;
  lines: string[];
}

/** Cluster-scoped objects that may point at a namespace. */
export interface Pointers {
  bindings: Binding[];
  volumes: Volume[];
  webhooks: WebhookConfiguration[];
}

export interface NamespaceRecord {
  target: Target;
  ref: ObjectRef;
  /** `replaced`: the name now belongs to another namespace. */
  presence: 'unread' | 'present' | 'gone' | 'replaced';
  /** As last seen. */
  namespace: Namespace | undefined;
  /** When the last read of it that got an answer was asked for, and answered. */
  read: { askedAt: number; at: number };
  /** When the first read since then was asked for. */
  unansweredSince: number | undefined;
  /** Set while it cannot be read. */
  unreadable: { failure: Failure; since: number } | undefined;
  /** By `keyOf`. */
  objects: Map<string, ClusterObject>;
  /** Lists go by name, so a new object counts only once the namespace has been seen, after it, to be still ours. */
  unconfirmed: Map<string, { object: ClusterObject; at: number }>;
  /** By resource name. */
  listings: Map<string, Listing>;
  /** What a watch or a failed write has shown to be out of date, by `keyOf`. */
  changes: Map<string, Change & { at: number }>;
  /** Every resource is to be listed after this time; undefined when that is done. */
  inventoryFrom: number | undefined;
  /** When the last listing of every resource ended. */
  inventoryAt: number | undefined;
  /** How many objects with finalizers have had each name. An operator may go on recreating one. */
  incarnations: Map<string, number>;
  /** When something that held it last went. */
  progressAt: number;
  inspectedAt: number | undefined;
  terminatingSince: number | undefined;
  endedAt: number | undefined;
  hadVolumes: boolean;
  /** What is worth telling of it as it was found. Undefined until it has been inspected. */
  remarks: Finding[] | undefined;
  warnings: { askedAt: number; events: ClusterEvent[] } | undefined;
  /** By operator. */
  logs: Map<string, LogTail>;
}

/** All that is known. Times are on our clock, except those inside objects read from the cluster. */
export interface ClusterRecord {
  policy: Policy;
  startedAt: number;
  deadline: number;
  /** When the work ended, and only the reads for the report were left. */
  closedAt: number | undefined;
  /** The server's clock less ours. */
  skew: number;
  /** This machine's name, and the namespace of its pod if it is one. */
  host: { host: string; namespace: string | undefined };
  hasRecorder: boolean;
  namespaces: Map<string, NamespaceRecord>;
  /** Each of these is undefined until it has been read. */
  discovery: Reading<Discovery> | undefined;
  webhooks: Reading<WebhookConfiguration[]> | undefined;
  apiServices: Reading<ApiService[]> | undefined;
  /** Our user name. */
  self: Reading<string> | undefined;
  pointers: Pointers | undefined;
  nodes: Map<string, Reading<NodeState>>;
  evidence: Map<string, Reading<unknown>>;
  /** For each resource: whether our right to patch it outlives a namespace, being cluster-wide. */
  lastingRights: Map<string, boolean>;
  /** The custom resources that were found to carry finalizers, and so are read whole. */
  readWhole: Set<string>;
  /** By `keyOf`, for objects that have had a finalizer. */
  histories: Map<string, History>;
  /** UIDs seen gone, which a list that was already under way must not bring back. */
  removed: Set<string>;
  /** When anything was last seen to change. */
  changedAt: number;
  /** When we last wrote to a webhook configuration or an APIService. */
  backendsChangedAt: number;
  /** The reads that are under way, by `readKey`. */
  reading: Set<string>;
  watches: Map<string, { isOpen: boolean; at: number; failure?: Failure | undefined }>;
  /** The steps that are under way, by their key. */
  writing: Map<string, { step: Step; since: number }>;
  attempts: Map<string, Attempt>;
  /** The steps that worked, in order, by their key: two tries at one may both be answered. */
  taken: Map<string, Step>;
  /** Steps that got no answer. They count if their effect is seen. */
  unanswered: Map<string, Step>;
}

type ReadOnly<T> = {
  readonly [K in keyof T]: T[K] extends Map<infer Key, infer Value>
    ? ReadonlyMap<Key, Value extends NamespaceRecord ? ReadOnly<Value> : Readonly<Value>>
    : T[K] extends Set<infer Value>
      ? ReadonlySet<Value>
      : Readonly<T[K]>;
};

/** Only `reduce` holds the records themselves. */
export type ClusterState = ReadOnly<ClusterRecord>;
export type NamespaceState = ReadOnly<NamespaceRecord>;

const newNamespace = (target: Target): NamespaceRecord => ({
  target,
  ref: clusterRef(NAMESPACES, target),
  presence: 'unread',
  namespace: undefined,
  read: { askedAt: 0, at: 0 },
  unansweredSince: undefined,
  unreadable: undefined,
  objects: new Map(),
  unconfirmed: new Map(),
  listings: new Map(),
  changes: new Map(),
  inventoryFrom: 0,
  inventoryAt: undefined,
  incarnations: new Map(),
  progressAt: 0,
  inspectedAt: undefined,
  terminatingSince: undefined,
  endedAt: undefined,
  hadVolumes: false,
  remarks: undefined,
  warnings: undefined,
  logs: new Map(),
});

export function newRecord(
  { targets, policy, deadline, witness }: TeardownOrder,
  host: ClusterRecord['host'],
  now: number,
): ClusterRecord {
  return {
    policy,
    startedAt: now,
    deadline,
    closedAt: undefined,
    skew: 0,
    host,
    hasRecorder: witness !== undefined,
    namespaces: new Map(targets.map((target) => [target.name, newNamespace(target)])),
    discovery: undefined,
    webhooks: undefined,
    apiServices: undefined,
    self: undefined,
    pointers: undefined,
    nodes: new Map(),
    evidence: new Map(),
    lastingRights: new Map(),
    readWhole: new Set(),
    histories: new Map(),
    removed: new Set(),
    changedAt: now,
    backendsChangedAt: 0,
    reading: new Set(),
    watches: new Map(),
    writing: new Map(),
    attempts: new Map(),
    taken: new Map(),
    unanswered: new Map(),
  };
}
