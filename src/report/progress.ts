import { referenceTo } from '../cluster/resources/reference.ts';
import { isOpen, isTerminating } from '../engine/lookup.ts';
import type { Plan } from '../engine/plan.ts';
import type { ClusterState, NamespaceState } from '../engine/state.ts';
import { longestOf, type Wait, type Why } from '../engine/wait.ts';
import { isHeard, type Judgement } from '../finalizers/judge.ts';
import { titleOf } from './causes/operator.ts';
import type { Progress } from './model.ts';

type Status = Omit<Progress, 'namespace'>;

const VERDICTS: Record<Judgement['verdict'], string> = {
  'built-in': "Kubernetes' own",
  guarded: 'removing it could leak something',
  live: 'its operator is running',
  unknown: 'its operator may be running',
  gone: 'its operator is gone',
  silent: 'no sign of a working operator',
};

const awaiting = (status: string): Status => ({ status, isHeldUp: true });

function statusOfWait(why: Why | undefined): Status {
  if (why?.is === 'finalizer') return awaiting(`waiting for the finalizer ${why.finalizer} (${VERDICTS[why.verdict]})`);
  if (why?.is === 'serves') return awaiting(`waiting, as its operator serves ${why.on.namespace || why.on.name}`);
  if (why?.is === 'volumes') return awaiting('waiting for its storage driver to delete the volumes');
  if (why?.is === 'relied-on') return awaiting('waiting, as the other namespaces may rely on it');
  return { status: why?.is === 'draining' ? 'draining' : 'inspecting' };
}

function statusOf(ns: NamespaceState, plan: Plan, waits: Wait[]): Status {
  if (!isOpen(ns)) return { status: ns.presence === 'deleting' ? 'left to Kubernetes' : 'gone', isGone: true };
  if (ns.unreadable) return awaiting(`cannot be read: ${ns.unreadable.failure.message}`);
  if (!isTerminating(ns)) return statusOfWait(longestOf(waits)?.why);
  const held = plan.judgements.get(ns.ref.name)?.find((one) => isHeard(one) && one.verdict !== 'built-in');
  return held
    ? awaiting(`terminating, held by the finalizer ${held.finalizer} (${VERDICTS[held.verdict]})`)
    : { status: 'terminating' };
}

/** A short phrase on where each namespace stands. */
export function progressOf(state: ClusterState, plan: Plan): Progress[] {
  const waits = Map.groupBy(plan.waits, ({ subject }) => subject.uid);
  return [...state.namespaces].map(([namespace, ns]) => ({
    namespace,
    ...statusOf(ns, plan, waits.get(ns.ref.uid) ?? []),
  }));
}

/** Why a namespace is left Active past the deadline, where the wait says more than its blockers do. */
export function reasonToStay({ why }: Wait): string | undefined {
  if (why.is === 'serves')
    return `deleting it would stop ${titleOf(why.operator)}, which ${referenceTo(why.on)}${why.on.namespace && ` in ${why.on.namespace}`} still needs`;
  if (why.is === 'volumes') return 'deleting it would stop a storage driver, and leak the disks of its volumes';
  if (why.is === 'relied-on') return 'one of its pods may be an operator that has not finished elsewhere';
  if (why.is === 'uninspected' || why.is === 'may-serve-uninspected') {
    return `${why.is === 'uninspected' ? 'it' : 'a namespace that it may serve'} could not be inspected, and an operator may be at work there`;
  }
  const stake = why.is === 'finalizer' ? why.stake : undefined;
  if (stake?.is === 'operator') return `deleting it would stop ${titleOf(stake.operator)}, which has not finished`;
  if (stake?.is === 'our-rights') return "this account's own rights on its objects would go with it";
  return stake && 'one of its pods may be an operator that has not finished';
}
