import { keyOf } from '../cluster/resources/reference.ts';
import { isRefusal } from '../cluster/resources/refusers.ts';
import type { Judgement } from '../finalizers/judge.ts';
import type { Selection } from '../inventory/select.ts';
import type { Finding } from './finding.ts';
import { gateOf } from './gate.ts';
import { isSettled, namespaceOf } from './lookup.ts';
import { type Read, type ReadKind, readKey } from './observation.ts';
import { releasable } from './release.ts';
import { isDeadEnd, isOutsideSettled } from './rules/operators/dead-end.ts';
import { RULES } from './rules.ts';
import { assess, type Situation } from './situation.ts';
import type { ClusterState, NamespaceState } from './state.ts';
import { isServerDryRun, type Step } from './step.ts';
import { BATCH_MS, CONFLICT_MS, HANG_MS, REPEAT_MS, STEP_RETRY_LATEST_MS, STEP_RETRY_MS } from './timing.ts';
import type { Wait } from './wait.ts';
import type { Warning } from './warning.ts';
import { atJudgedVersion } from './writes/preconditions.ts';

/** Plain data: nothing in it acts, and making it changes nothing. */
export interface Plan {
  /** To be taken now. */
  steps: Step[];
  /** In a dry run: the steps that are not taken. */
  intended: Step[];
  waits: Wait[];
  /** To be asked for now. */
  reads: Read[];
  findings: Finding[];
  warnings: Warning[];
  selection: Selection;
  /** By namespace, and under `OUTSIDE` for the objects outside. */
  judgements: Map<string, Judgement[]>;
  /** The names of the namespaces that are left to Kubernetes from now on. */
  released: string[];
  /** When time alone changes the plan. */
  wakeAt: number;
  isDone: boolean;
}

/** When a step may be tried, given its earlier tries. */
function dueAt({ attempts, writing }: ClusterState, step: Step): number {
  const { key, notBefore = 0, repeatMs = REPEAT_MS, resourceVersion } = step;
  const underWay = writing.get(key);
  if (underWay) return underWay.since + HANG_MS;
  const attempt = attempts.get(key);
  if (!attempt) return notBefore;
  const { at, failure, failures } = attempt;
  const isConflict = failure?.status === 409 && !isRefusal(failure);
  // A write that names a version can only fail again until the object has been read anew.
  const isSpent = resourceVersion !== undefined && (isConflict || (!failure && !isServerDryRun(step)));
  if (isSpent && resourceVersion === attempt.step.resourceVersion) return Infinity;
  if (!failure) return isSpent ? notBefore : Math.max(notBefore, at + repeatMs);
  const backOff = isConflict ? CONFLICT_MS * (failures - 1) : (STEP_RETRY_MS * (4 ** failures - 1)) / 3;
  return Math.max(notBefore, at + Math.min(backOff, STEP_RETRY_LATEST_MS));
}

function isHeld(state: ClusterState, step: Step, waits: Map<string, Wait[]>): boolean {
  if (isServerDryRun(step)) return false;
  const ns = state.namespaces.get(namespaceOf(step.subject));
  const holdsContents = ({ holds, why }: Wait): boolean =>
    holds === 'contents' && !(step.isAnchor && why.is === 'may-not-be-deleted');
  if (ns && waits.get(ns.ref.uid)?.some(holdsContents)) return true;
  return (
    waits.get(keyOf(step.subject))?.some(({ holds }) => holds === 'changes' || step.write.verb === 'delete') ?? false
  );
}

const BATCHED = new Set<ReadKind | undefined>(['objects', 'namespace', 'full-list']);

/** The reads that are due, and with them those of the same thing elsewhere that soon will be. */
function dueReads(reads: Read[], now: number): Read[] {
  const batches = Map.groupBy(reads, ({ of, name }) => `${of} ${name}`);
  return [...batches.values()].flatMap((batch) => {
    const slack = BATCHED.has(batch[0]?.of) ? BATCH_MS : 0;
    return batch.some(({ notBefore }) => notBefore <= now)
      ? batch.filter(({ notBefore }) => notBefore <= now + slack)
      : [];
  });
}

function isFinished(situation: Situation, { steps, reads, waits }: Omit<Plan, 'isDone'>, proposed: Step[]): boolean {
  const { state, open, present, outside } = situation;
  const isOver = (ns: NamespaceState): boolean => {
    const assessed = present.find((other) => other.ns === ns);
    return assessed !== undefined && isDeadEnd(assessed, situation, proposed, waits);
  };
  const isQuiet = steps.length === 0 && state.writing.size === 0;
  const isAllRead = reads.length === 0 && state.reading.size === 0;
  if (state.closedAt !== undefined) return isAllRead;
  if (!state.policy.dryRun)
    return (
      open.every(isOver) &&
      steps.length === 0 &&
      isOutsideSettled(situation, waits) &&
      state.writing.values().every(({ step }) => !step.backend)
    );
  return (
    isQuiet &&
    isAllRead &&
    outside.isInspected &&
    open.every(({ presence }) => presence === 'present') &&
    !waits.some(({ why }) => why.is === 'uninspected' || why.is === 'last-look')
  );
}

/** Decides what to do next, by asking each rule in turn. */
export function plan(state: ClusterState, now: number): Plan {
  const situation = assess(state, now);
  const { selection } = situation;
  const [all, findings, warnings]: [Step[], Finding[], Warning[]] = [[], [], []];
  const [waits, wanted] = [new Map<string, Wait[]>(), new Map<string, Read>()];
  for (const rule of RULES) {
    for (const proposal of rule(situation, { steps: all, waits })) {
      if (proposal.type === 'step') all.push(proposal);
      else if (proposal.type === 'warning') warnings.push(proposal);
      else if (proposal.type === 'finding') findings.push(proposal);
      else if (proposal.type === 'wait') {
        const key = keyOf(proposal.subject);
        if (proposal.until > now) waits.set(key, [...(waits.get(key) ?? []), proposal]);
      } else {
        const key = readKey(proposal);
        if (!state.reading.has(key) && proposal.notBefore < (wanted.get(key)?.notBefore ?? Infinity))
          wanted.set(key, proposal);
      }
    }
  }
  const proposed = [...new Map(all.map((step) => [step.key, step])).values()];
  const settled = new Set(state.namespaces.values().flatMap((ns) => (isSettled(state, ns, now) ? [ns.ref.name] : [])));
  const passes = gateOf(selection);
  // The rules took it for one that goes. The next plan is made without it.
  const hasNewlySpared = selection.namespaces.some(({ is, entry }) => is === 'keep' && !state.spared.has(entry.uid));
  const isWanted = (step: Step): boolean =>
    passes(step) &&
    !hasNewlySpared &&
    state.closedAt === undefined &&
    !settled.has(namespaceOf(step.subject)) &&
    (isServerDryRun(step) || !state.policy.dryRun);
  const timed = proposed
    .filter((step) => isWanted(step) && !isHeld(state, step, waits))
    .map((step) => atJudgedVersion(state, step))
    .map((step) => ({ step, at: dueAt(state, step) }));
  const allWaits = [...waits.values()].flat();
  const released = releasable(situation, proposed, findings);
  const times = [
    ...(hasNewlySpared || released.length > 0 ? [now + 1] : []),
    ...timed.map(({ at }) => at),
    ...allWaits.map(({ until }) => until),
    ...situation.everywhere.flatMap(({ judgements }) => judgements.flatMap(({ unattendedAt }) => unattendedAt ?? [])),
    ...wanted.values().map(({ notBefore }) => notBefore),
  ];
  const draft = {
    steps: timed.flatMap(({ step, at }) => (at <= now ? [step] : [])),
    intended: state.policy.dryRun ? proposed.filter((step) => !isServerDryRun(step)) : [],
    waits: allWaits,
    reads: dueReads([...wanted.values()], now),
    findings,
    warnings,
    selection,
    released,
    judgements: new Map(situation.everywhere.map(({ name, judgements }) => [name, judgements])),
    wakeAt: times.reduce((soonest, at) => (at > now && at < soonest ? at : soonest), Infinity),
  };
  return { ...draft, isDone: !hasNewlySpared && isFinished(situation, draft, proposed) };
}
