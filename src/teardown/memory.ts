import { hostname } from 'node:os';
import type { Result } from '../cluster/client/api.ts';
import { ownNamespace } from '../cluster/client/own-pod.ts';
import type { ClusterEvent } from '../cluster/resources/events.ts';
import type { Metadata } from '../cluster/resources/metadata.ts';
import type { Namespace } from '../cluster/resources/namespaces.ts';
import { type Item, referenceTo } from '../cluster/resources/objects.ts';
import { keyOf, type Listing, type NamespaceState, namespaceItem, type Snapshot } from '../diagnosis/snapshot.ts';
import type { Reading } from '../engine/operators/evidence.ts';
import type { History } from '../engine/operators/signals/activity.ts';
import type { Target, TeardownOrder } from '../engine/order.ts';
import type { Action, Blocker, NamespaceReport } from '../report/model.ts';
import type { Deed, Step } from './plan/step.ts';

/** What is kept of a namespace between rounds, beyond what deciding needs. */
export interface Memory extends NamespaceState {
  /** Lists go by name, so they count only once the namespace has been seen, after them, to be still ours. */
  unconfirmed: Map<
    string,
    { items: Result<Item[]>; startedAt: number; conversionFailure: Listing['conversionFailure'] }
  >;
  /** When each kind's listing began. */
  listedFrom: Map<string, number>;
  /** Every kind is to be listed after this time; undefined when that is done. */
  inventoryFrom: number | undefined;
  /** Kinds on which a write has shown us to be out of date. */
  outdated: Set<string>;
  /** UIDs seen gone, which a list that was already under way must not bring back. */
  removed: Set<string>;
  actions: Action[];
  cleared: Blocker[];
  /** Writes that got no answer. They count if their effect is seen. */
  unsure: Map<string, { step: Step; deeds: Deed[] }>;
  events: ClusterEvent[];
  logs: NonNullable<NamespaceReport['logs']>;
  /** Undefined until it has been inspected. */
  remarks: Blocker[] | undefined;
  hadVolumes: boolean;
  /** When the cluster last answered a question on it. */
  answeredAt: number;
  inspectedAt: number | undefined;
  endedAt: number | undefined;
}

export interface World extends Snapshot {
  namespaces: Memory[];
  evidence: Map<string, Reading<unknown>>;
  /** The custom kinds that were found to carry finalizers. */
  wholeKinds: Set<string>;
  /** When each thing outside the namespaces was last read. What is not in here is read in the next round. */
  readAt: Map<string, number>;
}

export function newWorld({ targets, policy, deadline, witness }: TeardownOrder): World {
  const now = Date.now();
  return {
    now,
    skew: 0,
    startedAt: now,
    deadline,
    policy,
    namespaces: targets.map(newMemory),
    discovery: undefined,
    webhooks: undefined,
    apiServices: undefined,
    evidence: new Map(),
    wholeKinds: new Set(),
    hasRecorder: witness !== undefined,
    host: { host: hostname(), namespace: ownNamespace(process.env) },
    self: undefined,
    nodes: new Map(),
    readAt: new Map(),
    lastingRights: new Map(),
  };
}

export function newMemory(target: Target): Memory {
  return {
    target,
    presence: 'unread',
    namespace: undefined,
    unreadable: undefined,
    items: new Map(),
    listings: new Map(),
    inventoryAt: undefined,
    history: new Map(),
    incarnations: new Map(),
    attempts: new Map(),
    terminatingSince: undefined,
    progressAt: 0,
    unconfirmed: new Map(),
    listedFrom: new Map(),
    inventoryFrom: 0,
    outdated: new Set(),
    removed: new Set(),
    actions: [],
    cleared: [],
    unsure: new Map(),
    events: [],
    logs: [],
    remarks: undefined,
    hadVolumes: false,
    answeredAt: Date.now(),
    inspectedAt: undefined,
    endedAt: undefined,
  };
}

/** Answers can overtake each other. Versions that are not numbers cannot be compared, and the later answer wins. */
const isOlder = (a: Metadata, b: Metadata | undefined): boolean =>
  Number(a.resourceVersion) < Number(b?.resourceVersion);

function noteHistory(memory: Memory, item: Item, before: Item | undefined, skew: number, isOurWrite: boolean): void {
  const now = Date.now();
  let history: History | undefined = memory.history.get(keyOf(item));
  if (!history) {
    if (item.finalizers.length === 0) return;
    history = { deletingSince: undefined, releasedAt: 0, writes: new Map(), managers: new Map(), liveAt: new Map() };
    memory.history.set(keyOf(item), history);
    memory.incarnations.set(referenceTo(item), (memory.incarnations.get(referenceTo(item)) ?? 0) + 1);
  }
  for (const finalizer of item.finalizers) {
    const managers = item.writers
      .filter((writer) => writer.finalizers.includes(finalizer))
      .map(({ manager }) => manager);
    if (managers.length > 0 || !history.managers.has(finalizer)) history.managers.set(finalizer, managers);
  }
  if (item.deletedAt === undefined) return;
  history.deletingSince ??= now;
  const wasDeleting = before?.deletedAt !== undefined;
  const released =
    before?.finalizers.filter((one) => one !== 'foregroundDeletion' && !item.finalizers.includes(one)) ?? [];
  if (wasDeleting && !isOurWrite && released.length > 0) history.releasedAt = now;
  for (const { manager, at } of item.writers) {
    if (wasDeleting) {
      if (!before.writers.some((old) => old.manager === manager && old.at === at)) history.writes.set(manager, now);
    } else if (at > item.deletedAt) {
      // Timestamps are cut to whole seconds.
      history.writes.set(manager, Math.max(history.writes.get(manager) ?? 0, Math.min(at + 1000 - skew, now)));
    }
  }
  // With managed fields switched off, all that shows is that the object changed.
  const hasChanged = wasDeleting && before.resourceVersion !== item.resourceVersion;
  if (hasChanged && !isOurWrite && item.writers.length === 0 && !item.pod) history.writes.set('', now);
}

export function noteItem(memory: Memory, item: Item, skew: number, isOurWrite = false): void {
  const before = memory.items.get(keyOf(item));
  if (memory.removed.has(item.uid) || isOlder(item, before)) return;
  noteHistory(memory, item, before, skew, isOurWrite);
  memory.items.set(keyOf(item), item);
  memory.hadVolumes ||= item.kind.name === 'persistentvolumeclaims';
}

export function noteItemGone(memory: Memory, item: Item): void {
  if (item.pod || item.finalizers.length > 0) memory.progressAt = Date.now();
  if (item.uid) memory.removed.add(item.uid);
  memory.items.delete(keyOf(item));
  memory.history.delete(keyOf(item));
}

/** Refusals from before a change that may have cured them are tried again at once. */
export function retryNow(memory: NamespaceState): void {
  for (const attempt of memory.attempts.values()) if (attempt.failure) attempt.failures = 0;
}

export function noteNamespace(
  memory: Memory,
  namespace: Namespace | undefined,
  skew: number,
  isOurWrite = false,
): void {
  if (memory.presence === 'gone' || memory.presence === 'replaced') return;
  if (namespace?.uid !== memory.target.uid) {
    memory.presence = namespace ? 'replaced' : 'gone';
    memory.endedAt = Date.now();
    return;
  }
  if (isOlder(namespace, memory.namespace)) return;
  noteHistory(memory, namespaceItem(namespace), memory.namespace && namespaceItem(memory.namespace), skew, isOurWrite);
  memory.presence = 'present';
  memory.namespace = namespace;
  if (namespace.deletedAt === undefined || memory.terminatingSince !== undefined) return;
  memory.terminatingSince = Date.now();
  retryNow(memory);
}
