import { isDenied } from '../../cluster/client/api.ts';
import type { Kind } from '../../cluster/resources/discovery.ts';
import {
  DELETE_NAMESPACE,
  isOpen,
  isTerminating,
  type NamespaceState,
  PROBE_NAMESPACE,
  type Snapshot,
} from '../../diagnosis/snapshot.ts';
import { type Judgement, judgeAll } from '../../diagnosis/verdict.ts';
import { type SourceRef, sourceKey } from '../../engine/operators/evidence.ts';
import { apiServiceSteps, findJams, webhookSteps } from './backends.ts';
import { drainSteps, mustDrainFirst } from './drain.ts';
import { forceSteps } from './force.ts';
import { findBackends, findUninspected, type Hold, inspectionHold, longestHold, type Ties } from './hold.ts';
import { findNeeds, vitalItems } from './needs.ts';
import { podSteps } from './pods.ts';
import { forecastProbes, probeNamespaceStep, waitingProbes } from './probes.ts';
import { type Context, type Deed, type Step, worded } from './step.ts';
import { evidenceDueAt, stripSteps } from './strip.ts';
import { wakeSteps } from './wake.ts';

export interface Plan {
  steps: Step[];
  /** In a dry run: the steps that are not taken. */
  intended: Step[];
  judgements: Map<NamespaceState, Judgement[]>;
  holds: Map<NamespaceState, Hold>;
  /** What to read before planning again. */
  wants: { sources: SourceRef[]; rights: Kind[]; inventory: Set<NamespaceState> };
  /** When time alone changes the plan. */
  wakeAt: number;
}

const RESERVE_MS = 30_000;
const FRESH_INVENTORY_MS = 3000;
/** A server that has just started refuses everyone for a moment. */
const DENIED_FOR_GOOD_MS = 4000;
const DENIED_FOR_GOOD_TRIES = 6;

/** Whether nothing more can be done or learned. */
export function isSettled(state: NamespaceState, now: number): boolean {
  const { unreadable, attempts } = state;
  if (!isOpen(state)) return true;
  if (unreadable && isDenied(unreadable.failure) && now > unreadable.since + DENIED_FOR_GOOD_MS) return true;
  const { failure, failures = 0 } = attempts.get(DELETE_NAMESPACE) ?? attempts.get(PROBE_NAMESPACE) ?? {};
  return !isTerminating(state) && failure !== undefined && isDenied(failure) && failures >= DENIED_FOR_GOOD_TRIES;
}

function deleteNamespaceStep(state: NamespaceState, snapshot: Snapshot): Step {
  const { name } = state.target;
  const detail = worded(snapshot, 'Delete the namespace.', 'Deleted the namespace.');
  const deed: Deed = { namespace: name, action: { kind: 'delete-namespace', object: `namespaces/${name}`, detail } };
  return { do: 'delete-namespace', key: DELETE_NAMESPACE, state, deeds: () => [deed] };
}

function planNamespace(
  state: NamespaceState,
  ties: Ties,
  context: Context,
): { steps: Step[]; hold?: Hold | undefined } {
  const { snapshot, drainLimit } = context;
  const inspecting = inspectionHold(state, ties);
  const isActive = !isTerminating(state);
  if (inspecting && isActive) return { steps: [], hold: inspecting };

  const vital = vitalItems(state, ties.needs, context);
  // Which pods and owners are vital is not known before the evidence is in.
  const isBlind = inspecting && !context.reached(drainLimit);
  const drain = isBlind ? [] : drainSteps(state, vital, context);
  const pods = isBlind ? [] : podSteps(state, vital, context);
  const repairs = [...stripSteps(state, vital, context), ...waitingProbes(state, context)];
  if (!isActive)
    return { steps: [...pods, ...drain, ...repairs, ...forceSteps(state, context), ...wakeSteps(state, context)] };

  const steps = [...pods, ...drain, ...repairs];
  const probe = state.attempts.get(PROBE_NAMESPACE);
  // What is in a namespace that may not be deleted is not ours to destroy.
  if (steps.length > 0 && (!probe || probe.failure)) return { steps: [probeNamespaceStep(state)] };
  const isDraining = mustDrainFirst(drain, state, context) && !context.reached(drainLimit);
  const hold =
    longestHold(state, ties, context) ?? (isDraining ? { until: drainLimit, status: 'draining' } : undefined);
  // An operator that was waited for may have made more objects since.
  const mayDelete = !hold && (context.reached(drainLimit) || context.hasFreshInventory(state));
  return { steps: mayDelete ? [deleteNamespaceStep(state, snapshot), ...steps] : steps, hold };
}

function isDue({ key, state, repeatMs = 30_000 }: Step, context: Context): boolean {
  const attempt = state.attempts.get(key);
  if (!attempt) return true;
  // A conflict is settled by reading again, which comes before every plan.
  const backOff = attempt.failure?.status === 409 ? 50 * (attempt.failures - 1) : 5 * (4 ** attempt.failures - 1);
  return context.reached(attempt.at + (attempt.failure ? Math.min(backOff, 15_000) : repeatMs));
}

function sourcesToRead(context: Context): Pick<Plan['wants'], 'sources' | 'rights'> {
  const { now, startedAt, policy } = context.snapshot;
  // The longer the wait has been, the less often the cluster is asked.
  const interval = Math.min(Math.max((now - startedAt) / 6, 3000), 15_000);
  const [sources, rights] = [new Map<string, SourceRef>(), new Set<Kind>()];
  for (const [state, judgements] of context.judgements) {
    for (const judgement of judgements.filter(({ verdict }) => verdict !== 'built-in')) {
      rights.add(judgement.item.kind);
      for (const { source, scope, at, failure } of judgement.grounds) {
        const isFinal = policy.dryRun || (source === 'servers' && !failure);
        const isDue =
          at === undefined ||
          (!isFinal && context.reached(Math.min(at + interval, evidenceDueAt(judgement, at, state))));
        if (isDue) sources.set(sourceKey({ source, scope }), { source, scope });
      }
    }
  }
  return { sources: [...sources.values()], rights: [...rights] };
}

/** Decides what to do next. It reads nothing but the snapshot, and changes nothing. */
export function planTeardown(snapshot: Snapshot): Plan {
  const { now, startedAt, deadline, policy } = snapshot;
  const inventory = new Set<NamespaceState>();
  let wakeAt = Infinity;
  const context: Context = {
    snapshot,
    judgements: judgeAll(snapshot),
    drainLimit: deadline - Math.min(RESERVE_MS, (deadline - startedAt) / 3),
    reached(time) {
      if (now < time) wakeAt = Math.min(wakeAt, time);
      return now >= time;
    },
    hasFreshInventory(state) {
      const isFresh = (state.inventoryAt ?? 0) > now - FRESH_INVENTORY_MS;
      if (!isFresh) inventory.add(state);
      return isFresh;
    },
  };
  const jams = findJams(context);
  const jammed = new Set(jams.map(({ backend }) => backend.target.name));
  const open = snapshot.namespaces.filter((state) => !isSettled(state, now));
  const uninspected = findUninspected(open, context);
  const ties = { uninspected, needs: findNeeds(context), backends: findBackends(context, jammed), jammed };
  const removals = [...webhookSteps(jams, context), ...apiServiceSteps(snapshot)];
  const holds = new Map<NamespaceState, Hold>();
  const intended: Step[][] = policy.dryRun ? [removals] : [];
  const steps: Step[][] = policy.dryRun ? [] : [removals];

  for (const state of open) {
    if (state.presence === 'unread') {
      // Without the right to look, all that is safe is the delete itself, which names the UID.
      const isForbidden = state.unreadable?.failure.status === 403 && isDenied(state.unreadable.failure);
      if (isForbidden && !policy.dryRun && context.reached((state.unreadable?.since ?? now) + 3000)) {
        steps.push([deleteNamespaceStep(state, snapshot)]);
      }
    } else if (policy.dryRun) {
      const hold = inspectionHold(state, ties);
      if (hold) holds.set(state, hold);
      else steps.push(forecastProbes(state, context));
      intended.push(
        drainSteps(state, new Set(), context),
        isTerminating(state) ? [] : [deleteNamespaceStep(state, snapshot)],
      );
    } else {
      const planned = planNamespace(state, ties, context);
      if (planned.hold) holds.set(state, planned.hold);
      steps.push(planned.steps);
    }
  }
  const due = [...new Map(steps.flat().map((step) => [`${step.state.target.name} ${step.key}`, step])).values()].filter(
    (step) => isDue(step, context),
  );
  const wants = { ...sourcesToRead(context), inventory };
  return { steps: due, intended: intended.flat(), judgements: context.judgements, holds, wants, wakeAt };
}
