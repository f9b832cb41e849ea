import { clusterRef, NAMESPACES } from '../../cluster/resources/reference.ts';
import { select } from '../../inventory/select.ts';
import { type Target, type TeardownOrder, targetsOf } from '../order.ts';
import type { ClusterRecord, ContentsRecord, NamespaceRecord } from '../state.ts';
import { want } from './outside.ts';

const newContents = (): ContentsRecord => ({
  objects: new Map(),
  changes: new Map(),
  incarnations: new Map(),
  progressAt: 0,
  finalizedAt: 0,
});

const newNamespace = (target: Target): NamespaceRecord => ({
  target,
  ref: clusterRef(NAMESPACES, target),
  presence: 'unread',
  namespace: undefined,
  read: { askedAt: 0, at: 0 },
  unansweredSince: undefined,
  unreadable: undefined,
  ...newContents(),
  unconfirmed: new Map(),
  listings: new Map(),
  fullListFrom: 0,
  fullListAt: undefined,
  inspectedAt: undefined,
  terminatingSince: undefined,
  firstPassAt: undefined,
  endedAt: undefined,
  hadVolumes: false,
  hadReadyPods: false,
  podNames: new Set(),
  wasGoing: false,
  releases: new Map(),
  remarks: undefined,
  warnings: undefined,
  logs: new Map(),
});

/** The state before anything has been read. */
export function newRecord(
  { inventory, deadline }: TeardownOrder,
  host: ClusterRecord['host'],
  now: number,
): ClusterRecord {
  const { namespaces, due } = select(inventory);
  const state: ClusterRecord = {
    inventory,
    policy: inventory.policy,
    startedAt: now,
    deadline,
    closedAt: undefined,
    skew: 0,
    host,
    hasRecorder: inventory.recorders.length > 0,
    namespaces: new Map(targetsOf(namespaces).map((target) => [target.name, newNamespace(target)])),
    spared: new Map(namespaces.flatMap((one) => (one.is === 'keep' ? [[one.entry.uid, one.reason]] : []))),
    outside: {
      ...newContents(),
      collections: new Map(),
      searches: new Map(),
      usage: new Map(),
      sightings: new Map(),
      byproducts: new Map(),
      gone: new Map(),
      goneAt: 0,
    },
    volumes: undefined,
    discovery: undefined,
    webhooks: undefined,
    policyRules: undefined,
    apiServices: undefined,
    self: undefined,
    backReferences: undefined,

    nodes: new Map(),
    evidence: new Map(),
    lastingRights: new Map(),
    definedAt: new Map(),
    readWhole: new Set(),
    histories: new Map(),
    removed: new Set(),
    changedAt: now,
    backendsChangedAt: 0,
    reading: new Set(),
    watches: new Map(),
    writing: new Map(),
    attempts: new Map(),
    everFailed: new Set(),
    taken: new Map(),
    unanswered: new Map(),
    warnings: new Map(),
    newPodAt: 0,
  };
  for (const { entry } of due) want(state, entry);
  return state;
}
