import type { Failure, Result } from '../cluster/client/api.ts';
import type { ApiService } from '../cluster/resources/api-services.ts';
import type { Discovery, Kind } from '../cluster/resources/discovery.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import type { NodeState } from '../cluster/resources/nodes.ts';
import type { Item } from '../cluster/resources/objects.ts';
import type { WebhookConfiguration } from '../cluster/resources/webhooks.ts';
import type { Evidence } from '../engine/operators/evidence.ts';
import type { History } from '../engine/operators/signals/activity.ts';
import type { Target } from '../engine/order.ts';
import type { Policy } from '../settings/settings.ts';

/** All that deciding may look at. Times are on our clock, except those inside objects read from the cluster. */
export interface Snapshot {
  now: number;
  /** The server's clock less ours. */
  skew: number;
  startedAt: number;
  deadline: number;
  policy: Policy;
  namespaces: NamespaceState[];
  /** Each of these is undefined until it has been read. */
  discovery: Result<Discovery> | undefined;
  webhooks: Result<WebhookConfiguration[]> | undefined;
  apiServices: Result<ApiService[]> | undefined;
  evidence: Evidence;
  hasRecorder: boolean;
  /** This machine's name, and the namespace of its pod if it is one. */
  host: { host: string; namespace: string | undefined };
  /** Our user name, or '' if the server does not tell. */
  self: string | undefined;
  nodes: Map<string, Result<NodeState>>;
  /** For each kind: whether our right to patch it outlives the namespace, being cluster-wide. */
  lastingRights: Map<string, boolean>;
}

export interface NamespaceState {
  target: Target;
  /** `replaced`: the name now belongs to another namespace. */
  presence: 'unread' | 'present' | 'gone' | 'replaced';
  /** As last seen. */
  namespace: Namespace | undefined;
  /** Set while it cannot be read. */
  unreadable: { failure: Failure; since: number } | undefined;
  /** By `keyOf`. */
  items: Map<string, Item>;
  /** By kind name. */
  listings: Map<string, Listing>;
  /** When the last listing of every kind ended. */
  inventoryAt: number | undefined;
  /** By `keyOf`, for objects that have had a finalizer. */
  history: Map<string, History>;
  /** How many objects with finalizers have had each name. An operator may go on recreating one. */
  incarnations: Map<string, number>;
  /** By step key. */
  attempts: Map<string, Attempt>;
  /** When it was first seen Terminating. */
  terminatingSince: number | undefined;
  /** When something that held it last went. */
  progressAt: number;
}

export interface Listing {
  at: number;
  failure: Failure | undefined;
  /** Failures in a row. */
  failures: number;
  /** Why the preferred version could not be read, where another one could. */
  conversionFailure: Failure | undefined;
}

export interface Attempt {
  at: number;
  /** Failures in a row. */
  failures: number;
  /** Undefined if the last one worked. */
  failure: Failure | undefined;
  verb: 'delete' | 'patch';
  /** What was written to, as kubectl takes it; undefined for the namespace. */
  object: string | undefined;
  /** The same, where it is in the namespace. */
  item: Item | undefined;
}

export const NAMESPACE_KIND: Kind = {
  name: 'namespaces',
  group: '',
  resource: 'namespaces',
  versions: ['v1'],
  verbs: [],
};
/** The namespace controller's own entry in `spec.finalizers`. */
export const CONTROLLER_FINALIZER = 'kubernetes';
export const DELETE_NAMESPACE = 'delete-namespace';
export const PROBE_NAMESPACE = 'probe-namespace';

/** Objects of some extension APIs have no UID. */
export const keyOf = ({ uid, kind, name }: Item): string => uid || `${kind.name}/${name}`;

/** The namespace as an object with finalizers like any other, less the controller's. */
export function namespaceItem(namespace: Namespace): Item {
  const finalizers = [...new Set([...namespace.finalizers, ...namespace.specFinalizers])];
  return {
    ...namespace,
    finalizers: finalizers.filter((finalizer) => finalizer !== CONTROLLER_FINALIZER),
    kind: NAMESPACE_KIND,
    version: 'v1',
    namespace: namespace.name,
  };
}

export const isOpen = ({ presence }: NamespaceState): boolean => presence === 'unread' || presence === 'present';
export const isTerminating = ({ namespace }: NamespaceState): boolean => namespace?.deletedAt !== undefined;

/** Whether this is the name of a namespace that the teardown was given. */
export const isTarget = ({ namespaces }: Snapshot, name: string | undefined): boolean =>
  namespaces.some(({ target }) => target.name === name);

/** Whether what a Service in this namespace served is ours to remove: we were to delete it, and it is going or gone. */
export function isOurBackend({ namespaces }: Snapshot, name: string | undefined): boolean {
  const state = namespaces.find(({ target }) => target.name === name);
  return state?.presence === 'gone' || (state?.presence === 'present' && isTerminating(state));
}

/** Whether a Service serves this kind, in place of the API server. Such an API may hang, or ignore a dry run. */
export function isExtension({ apiServices }: Snapshot, { group }: Pick<Kind, 'group'>): boolean {
  return valueOr(apiServices, []).some(({ spec }) => spec.group === group);
}

export function valueOr<T>(result: Result<T> | undefined, fallback: T): T {
  return result?.ok ? result.value : fallback;
}
