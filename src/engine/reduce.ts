import { mapResult } from '../cluster/client/api.ts';
import type { Lease } from '../cluster/resources/kinds/leases.ts';
import type { Binding } from '../cluster/resources/kinds/rbac.ts';
import { keyOf } from '../cluster/resources/reference.ts';
import { readingOf, sourceKey } from '../finalizers/evidence.ts';
import type { Judgement } from '../finalizers/judge.ts';
import { isHeard } from '../finalizers/judge.ts';
import type { ObservedLease } from '../finalizers/signals/lease.ts';
import { isRemark } from './finding.ts';
import { failureIn, isSettled, questionKey, valueOr } from './lookup.ts';
import { type Observation, type Observed, type ReadKind, readKey } from './observation.ts';
import type { Plan } from './plan.ts';
import { noteDiscovery, noteFullList, noteList, noteNamespaceRead, unlessFailed } from './reduce/lists.ts';
import { noteChange } from './reduce/objects.ts';
import {
  followTakenAlong,
  noteBindings,
  noteNamed,
  noteReleased,
  noteSightings,
  noteTakenAlong,
  noteUsage,
} from './reduce/outside.ts';
import { noteSent, noteWritten } from './reduce/writes.ts';
import type { ClusterRecord } from './state.ts';
import { isReported } from './step.ts';

const MOST_WARNINGS = 50;

/** A Lease that is seen to be renewed is held, whatever its holder's clock says. */
function withRenewals(state: ClusterRecord, leases: ObservedLease[], at: number): ObservedLease[] {
  const idOf = ({ namespace, name }: ObservedLease): string => `${namespace}/${name}`;
  const before = new Map(readingOf(state.evidence, 'leases').value?.map((one) => [idOf(one), one]));
  return leases.map((lease) => {
    const old = before.get(idOf(lease));
    return { ...lease, renewalSeenAt: old && lease.renewedAt > old.renewedAt ? at : old?.renewalSeenAt };
  });
}

function noteEvidence(state: ClusterRecord, { read, askedAt, at: arrivedAt, result }: Observed<'evidence'>): void {
  const { at = arrivedAt, isMirrored } = result;
  const kept = read.source === 'leases' ? mapResult(result, (all) => withRenewals(state, all as Lease[], at)) : result;
  state.evidence.set(sourceKey(read), { askedAt, at, result: kept, isMirrored });
  if (result.ok && (read.source === 'clusterrolebindings' || read.source === 'rolebindings'))
    noteBindings(state, result.value as Binding[]);
}

function noteWarnings(state: ClusterRecord, observed: Observed<'warnings'>): void {
  const ns = state.namespaces.get(observed.read.scope);
  if (!ns) return;
  const all = [...(ns.warnings?.events ?? []), ...valueOr(observed, [])];
  const distinct = new Map(all.map((event) => [`${event.object} ${event.reason} ${event.message}`, event]));
  const events = [...distinct.values()].sort((a, b) => a.at - b.at).slice(-MOST_WARNINGS);
  ns.warnings = { askedAt: observed.askedAt, events };
}

/** How each sort of answer is taken in. */
const NOTES: { [S in ReadKind]: (state: ClusterRecord, observed: Observed<S>) => void } = {
  discovery: noteDiscovery,
  webhooks: (state, observed) => (state.webhooks = observed),
  policyRules: (state, observed) => (state.policyRules = observed),
  apiServices: (state, observed) => (state.apiServices = observed),
  self: (state, observed) => (state.self = observed),
  volumes: (state, observed) => (state.volumes = unlessFailed(observed, state.volumes)),
  named: noteNamed,
  released: noteReleased,
  sightings: noteSightings,
  usage: noteUsage,
  node: (state, observed) => state.nodes.set(observed.read.name, observed),
  definition: (state, observed) => state.definedAt.set(observed.read.name, valueOr(observed, [])[0]?.createdAt),
  namespace: noteNamespaceRead,
  'full-list': noteFullList,
  objects: noteList,
  watch: (state, { read, at, result }) =>
    state.watches.set(readKey(read), { isOpen: false, at, failure: failureIn({ result }) }),
  evidence: noteEvidence,
  right: (state, observed) => state.lastingRights.set(observed.read.name, valueOr(observed, true)),
  warnings: noteWarnings,
  log: (state, { read, result }) => state.namespaces.get(read.scope)?.logs.set(read.name, result),
  preDeleteHooks: (state, { read, result }) =>
    state.namespaces.get(read.scope)?.preDeleteHooks.set(read.release, result),
  backReferences: (state, { result }) => (state.backReferences = result),
};

function noteAnswer<S extends ReadKind>(state: ClusterRecord, observed: Observed<S>): void {
  state.reading.delete(readKey(observed.read));
  NOTES[observed.of as S](state, observed);
}

function noteFirstOperators({ firstOperators }: ClusterRecord, judgements: Judgement[]): void {
  // Objects that are alike share one question.
  for (const judgement of new Map(judgements.map((judged) => [judged.question, judged])).values()) {
    const key = questionKey(judgement.question);
    if (!firstOperators.has(key) && isHeard(judgement)) firstOperators.set(key, judgement.operators);
  }
}

/** Keeps what a later plan or the report needs from this one. */
function notePlan(state: ClusterRecord, plan: Plan, at: number): void {
  const { selection, judgements, findings, waits, warnings, released } = plan;
  for (const decision of selection.namespaces) {
    if (decision.is !== 'keep' || state.spared.has(decision.entry.uid)) continue;
    state.spared.set(decision.entry.uid, decision.reason);
    state.namespaces.delete(decision.entry.name);
  }
  const uninspected = new Set(
    waits.flatMap(({ why, subject }) =>
      why.is === 'uninspected' || why.is === 'may-serve-uninspected' ? [subject.name] : [],
    ),
  );
  const remarks = Map.groupBy(findings.filter(isRemark), ({ namespace }) => namespace);
  for (const [name, ns] of state.namespaces) {
    if (ns.fullListAt !== undefined) ns.remarks ??= remarks.get(name) ?? [];
    if (ns.fullListAt !== undefined && !uninspected.has(name)) ns.inspectedAt ??= at;
    if (released.includes(name)) ns.presence = 'deleting';
    if (isSettled(state, ns, at)) ns.endedAt ??= at;
  }
  noteTakenAlong(state, selection.takenAlong);
  for (const one of warnings) state.warnings.set(one.key, one);
  for (const all of judgements.values()) {
    noteFirstOperators(state, all);
    for (const { object, finalizer, operators } of all) {
      const times = operators.flatMap(({ state, aliveAt = 0 }) => (state === 'live' ? [aliveAt] : []));
      if (times.length > 0) state.histories.get(keyOf(object))?.liveAt.set(finalizer, Math.max(...times));
    }
  }
}

/** What was under way has been cut off. A write among it may have taken effect all the same. */
function noteClosed(state: ClusterRecord, at: number): void {
  state.closedAt = at;
  for (const [key, { step }] of state.writing) if (isReported(step)) state.unanswered.set(key, step);
  for (const underWay of [state.reading, state.writing, state.watches]) underWay.clear();
  if (!state.policy.dryRun) for (const ns of state.namespaces.values()) ns.fullListFrom = at;
}

/** The one writer of the state. It updates it in place, as there may be tens of thousands of objects. */
export function reduce(state: ClusterRecord, observation: Observation): void {
  const { at } = observation;
  state.skew = observation.skew;
  switch (observation.is) {
    case 'asked': {
      const { read } = observation;
      const ns = read.of === 'namespace' ? state.namespaces.get(read.scope) : undefined;
      state.reading.add(readKey(read));
      if (ns) ns.unansweredSince ??= at;
      break;
    }
    case 'read':
      noteAnswer(state, observation);
      break;
    case 'watching':
      state.watches.set(readKey(observation.read), { isOpen: true, at });
      break;
    case 'change':
      noteChange(state, observation.change, at);
      break;
    case 'sent':
      noteSent(state, observation.step, at);
      break;
    case 'written':
      noteWritten(state, observation.step, observation.result, at);
      break;
    case 'planned':
      notePlan(state, observation.plan, at);
      break;
    case 'closed':
      noteClosed(state, at);
      break;
  }
  followTakenAlong(state);
}
