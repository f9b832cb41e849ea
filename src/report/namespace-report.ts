import { referenceTo } from '../cluster/resources/reference.ts';
import type { Conclusion } from '../engine/conclude.ts';
import { isTerminating } from '../engine/lookup.ts';
import type { ClusterState, NamespaceState } from '../engine/state.ts';
import type { Step } from '../engine/step.ts';
import { actionsOf } from './actions.ts';
import { audienceOf } from './audience.ts';
import { blockersOf } from './blockers.ts';
import type { Audience } from './causes/blocker.ts';
import type { RepairReport } from './during-job.ts';
import type { Stuck, WayOut } from './fixes/way-out.ts';
import { wayOutOf } from './fixes/way-out.ts';
import { hintsOf } from './hints.ts';
import { type NamespaceReport, untouched } from './model.ts';
import { leftoversOf } from './outside/leftovers.ts';
import { reasonToStay } from './progress.ts';
import { secondsOf } from './render/document.ts';

function timeOf(
  { inspectedAt, terminatingSince, endedAt }: NamespaceState,
  startedAt: number,
  now: number,
): Pick<NamespaceReport, 'seconds' | 'time'> {
  const end = endedAt ?? now;
  const deleted = terminatingSince ?? end;
  const inspected = Math.min(inspectedAt ?? deleted, deleted);
  const time = {
    inspecting: secondsOf(inspected - startedAt),
    draining: secondsOf(deleted - inspected),
    terminating: secondsOf(end - deleted),
  };
  return { seconds: secondsOf(end - startedAt), time };
}

const tracesOf = ({ warnings, logs }: NamespaceState): Pick<NamespaceReport, 'events' | 'logs'> => ({
  events: (warnings?.events ?? []).map(({ object, reason, message, count }) => ({ object, reason, message, count })),
  logs: [...logs.values()].filter(({ lines }) => lines.length > 0),
});

function whatIsLeft(ns: NamespaceState): Pick<NamespaceReport, 'phase' | 'remaining' | 'conditions'> {
  const { namespace, objects } = ns;
  if (!namespace) return {};
  return {
    phase: isTerminating(ns) ? 'Terminating' : 'Active',
    remaining: [...(namespace.finalizers.length > 0 ? [namespace] : []), ...objects.values()].map((object) => ({
      object: referenceTo(object),
      finalizers: object.finalizers,
      deleting: object.deletedAt !== undefined,
    })),
    conditions: namespace.conditions,
  };
}

/** For `explain`, one that is being deleted and is held is blocked already. */
function asForeseen(report: NamespaceReport, ns: NamespaceState, wayOut: () => WayOut): NamespaceReport {
  const { name, prediction, blockers, remaining = [] } = report;
  if (ns.target.source !== 'explain') return report;
  const refusal =
    ns.target.isProtected && ({ prediction: 'blocked', reason: 'It is protected, so delete refuses it.' } as const);
  if (isTerminating(ns))
    return prediction === 'deleted' ? report : { ...report, outcome: 'blocked', ...(refusal || wayOut()) };
  if (!ns.target.isProtected) return report;
  // No teardown will ever come, so only what is stuck in it already is worth telling.
  const deleting = new Set(remaining.flatMap(({ object, deleting }) => (deleting ? [object] : [])));
  return {
    ...untouched(name, 'skipped', 'It is protected, and is never deleted.'),
    blockers: blockers.filter(({ object }) => deleting.has(object)),
  };
}

/** Some repairs in a namespace whose teardown is still going on. */
export function repairReport(ns: NamespaceState, steps: Step[], state: ClusterState, now: number): RepairReport {
  const { name } = ns.ref;
  const audience = audienceOf(state);
  const cleared = steps.flatMap(({ clears = [] }) => clears.filter(({ namespace }) => namespace === name));
  return {
    name,
    since: (ns.namespace?.deletedAt ?? 0) - state.skew,
    at: now,
    blockers: blockersOf([], cleared, audience),
    actions: steps.flatMap((step) => actionsOf(step, name, audience)),
    ...tracesOf(ns),
  };
}

export function namespaceReport(
  conclusion: Conclusion,
  state: ClusterState,
  audience: Audience,
  stuck: Stuck,
  now: number,
): NamespaceReport {
  const hints = hintsOf(conclusion);
  const wayOut = (): WayOut => wayOutOf(conclusion.ns.ref.uid, stuck, audience);
  const { ns, steps, holding, cleared, remarks } = conclusion;
  const { name } = ns.ref;
  const isGone = ['deleted', 'repaired', 'deleting'].includes(conclusion.outcome);
  const common = {
    name,
    outcome: 'skipped' as const,
    ...timeOf(ns, state.startedAt, now),
    blockers: isGone
      ? blockersOf([], [...cleared, ...remarks], audience)
      : blockersOf([...holding, ...remarks], cleared, audience),
    actions: steps.flatMap((step) => actionsOf(step, name, audience)),
    ...(hints.length > 0 && { hints }),
  };
  switch (conclusion.outcome) {
    case 'replaced':
      return {
        ...common,
        reason:
          'The namespace that was claimed is gone. This one of the same name was created since, and is left alone.',
      };
    case 'deleting':
      return { ...common, outcome: 'deleting', ...(conclusion.wasRepaired && { wasRepaired: true, ...tracesOf(ns) }) };
    case 'unconfirmed':
      return {
        ...common,
        outcome: 'unconfirmed',
        reason: `The delete was accepted, and then this account lost the right to look: ${conclusion.failure.message}`,
      };
    case 'foreseen':
      return asForeseen(
        { ...common, prediction: conclusion.prediction, ...whatIsLeft(ns), ...tracesOf(ns) },
        ns,
        wayOut,
      );
    case 'blocked': {
      const reason = conclusion.wait && reasonToStay(conclusion.wait);
      return {
        ...common,
        outcome: 'blocked',
        ...wayOut(),
        ...(reason && { reason: `Left Active, to be deleted later: ${reason}.` }),
        ...whatIsLeft(ns),
        ...tracesOf(ns),
      };
    }
    default: {
      const leftovers = state.backReferences && ns.presence === 'gone' ? leftoversOf(name, state.backReferences) : [];
      const { outcome } = conclusion;
      return {
        ...common,
        outcome,
        ...(outcome === 'repaired' && tracesOf(ns)),
        ...(leftovers.length > 0 && { leftovers }),
      };
    }
  }
}
