import type { Result } from '../cluster/client/api.ts';
import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import { keyOf } from '../cluster/resources/reference.ts';
import { readingOf, type Sources, sourceKey } from '../finalizers/evidence.ts';
import { isRemark } from './finding.ts';
import { isSettled, valueOr } from './lookup.ts';
import { type Answered, type Observation, readKey } from './observation.ts';
import type { Plan } from './plan.ts';
import { noteDiscovery, noteList, noteNamespaceRead } from './reduce/lists.ts';
import { noteChange } from './reduce/objects.ts';
import { noteBindings, noteNamed, noteReleased, noteSightings } from './reduce/outside.ts';
import { noteSent, noteWritten } from './reduce/writes.ts';
import type { ClusterRecord } from './state.ts';
import { isReported } from './step.ts';

const MOST_WARNINGS = 50;

/** A Lease that is seen to be renewed is held, whatever its holder's clock says. */
function withRenewals(state: ClusterRecord, leases: Sources['leases'], at: number): Sources['leases'] {
  const before = new Map(
    readingOf(state.evidence, 'leases').value?.map((one) => [`${one.namespace}/${one.name}`, one]),
  );
  return leases.map((lease) => {
    const old = before.get(`${lease.namespace}/${lease.name}`);
    return { ...lease, renewalSeenAt: old && lease.renewedAt > old.renewedAt ? at : old?.renewalSeenAt };
  });
}

function noteEvidence(state: ClusterRecord, { read, askedAt, answer }: Answered<'evidence'>, arrivedAt: number): void {
  const { at = arrivedAt, isMirrored } = answer;
  const result: Result<unknown> =
    answer.ok && read.source === 'leases'
      ? { ok: true, value: withRenewals(state, answer.value as Sources['leases'], at) }
      : answer;
  state.evidence.set(sourceKey(read), { askedAt, at, result, isMirrored });
  if (answer.ok && (read.source === 'clusterrolebindings' || read.source === 'rolebindings'))
    noteBindings(state, answer.value as Sources['rolebindings']);
}

function latestOf(events: ClusterEvent[]): ClusterEvent[] {
  const distinct = new Map(events.map((event) => [`${event.object} ${event.reason} ${event.message}`, event]));
  return [...distinct.values()].sort((a, b) => a.at - b.at).slice(-MOST_WARNINGS);
}

function noteAnswer(state: ClusterRecord, observed: Answered, at: number): void {
  const { askedAt, read } = observed;
  const ns = state.namespaces.get(read.scope);
  state.reading.delete(readKey(read));
  switch (observed.of) {
    case 'discovery':
      noteDiscovery(state, observed, at);
      break;
    case 'webhooks':
      state.webhooks = { askedAt, at, result: observed.answer };
      break;
    case 'policy-rules':
      state.policyRules = { askedAt, at, result: observed.answer };
      break;
    case 'api-services':
      state.apiServices = { askedAt, at, result: observed.answer };
      break;
    case 'self':
      state.self = { askedAt, at, result: observed.answer };
      break;
    case 'volumes':
      // What was known stays better than a failure.
      state.volumes = {
        askedAt,
        at,
        result: !observed.answer.ok && state.volumes?.result.ok ? state.volumes.result : observed.answer,
      };
      break;
    case 'named':
      noteNamed(state, observed, at);
      break;
    case 'released':
      noteReleased(state, observed);
      break;
    case 'sightings':
      noteSightings(state, observed);
      break;
    case 'usage':
      state.outside.usage.set(read.name, {
        askedAt,
        at,
        result: observed.answer,
        isPartial: observed.answer.isPartial,
        failures: observed.answer.ok ? 0 : (state.outside.usage.get(read.name)?.failures ?? 0) + 1,
      });
      break;

    case 'node':
      state.nodes.set(read.name, { askedAt, at, result: observed.answer });
      break;
    case 'definition':
      state.definedAt.set(read.name, valueOr({ result: observed.answer }, [])[0]?.createdAt);
      break;
    case 'namespace':
      if (ns) noteNamespaceRead(state, ns, observed, at);
      break;
    case 'full-list':
      if (ns) ns.fullListFrom ??= at;
      break;
    case 'objects':
      if (ns) noteList(state, ns, observed, at);
      break;
    case 'watch':
      state.watches.set(readKey(read), {
        isOpen: false,
        at,
        failure: observed.answer.ok ? undefined : observed.answer.failure,
      });
      break;
    case 'evidence':
      noteEvidence(state, observed, at);
      break;
    case 'right':
      state.lastingRights.set(read.name, valueOr({ result: observed.answer }, true));
      break;
    case 'warnings':
      if (ns)
        ns.warnings = {
          askedAt,
          events: latestOf([...(ns.warnings?.events ?? []), ...valueOr({ result: observed.answer }, [])]),
        };
      break;
    case 'log':
      ns?.logs.set(read.name, observed.answer);
      break;
    case 'backReferences':
      state.backReferences = observed.answer;
      break;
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
  for (const one of warnings) state.warnings.set(one.key, one);
  for (const all of judgements.values()) {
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
      noteAnswer(state, observation, at);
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
}
