import { contentFailure } from '../cluster/resources/conditions.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { isNamespace } from '../cluster/resources/reference.ts';
import { isRefusal, type Refuser, refuserOf, refusersIn } from '../cluster/resources/refusers.ts';
import { isHeard, type Judgement, type JudgeSetting, judge } from '../finalizers/judge.ts';
import type { ObjectDecision } from '../inventory/decision.ts';
import type { JobInventory } from '../inventory/inventory.ts';
import type { UsageQuery } from '../inventory/needs/usage-queries.ts';
import { type Selection, select } from '../inventory/select.ts';
import type { Finding, Refusal } from './finding.ts';
import {
  find,
  isGivenUp,
  isOpen,
  isSettled,
  isTerminating,
  isUsageOwed,
  OUTSIDE,
  resourcesIn,
  valueOr,
} from './lookup.ts';
import type { Read } from './observation.ts';
import type { Target } from './order.ts';
import { isOutsideRead } from './outside/reads.ts';
import { viewOf } from './outside/view.ts';
import type { Attempt, ClusterState, Contents, NamespaceState } from './state.ts';
import type { Step } from './step.ts';
import { RESERVE_MS, USAGE_TRIES } from './timing.ts';
import type { Wait } from './wait.ts';
import type { Warning } from './warning.ts';
import type { Cleanup } from './work.ts';
import { cleanupsOf, unfinishedWork, type Work } from './work.ts';

/** A namespace that is still there, with what follows from the state. */
export interface Assessed<Place extends Contents = NamespaceState> {
  name: string;
  ns: Place;
  judgements: Judgement[];
  /** The refusals that still stand. */
  refusals: Refusal[];
}

export type Deletion = Extract<ObjectDecision, { is: 'delete' }>;

/** The jobs' own objects outside our namespaces. Its name is `OUTSIDE`, and only what is to go is judged. */
interface Outside extends Assessed<Contents> {
  deletions: Deletion[];
  /** The UIDs of the webhook configurations and APIServices that go as their backend does, and never after it. */
  served: ReadonlySet<string>;
  /** The deletions of the others, unless we have given them up. */
  pending: Deletion[];
  /** What the decisions rest on and has never been answered. */
  unasked: UsageQuery[];
  /** Whether an object goes may depend on its operator, so evidence is read for the others too. */
  unheard: Judgement[];
  /** All that can be known of them is. */
  isInspected: boolean;
  /** And nothing is unasked. Until then a decision to delete may yet change. */
  isDecided: boolean;
}

/** What every rule works from. */
export interface Situation {
  state: ClusterState;
  now: number;
  /** When waiting for operators has to end, to leave time for deleting and reporting. */
  drainEndsAt: number;
  /** The namespaces of which more can be done or learned. */
  open: NamespaceState[];
  present: Assessed[];
  selection: Selection;
  outside: Outside;
  /** Both. */
  everywhere: Assessed<Contents>[];
  /** What live operators have yet to finish, by the namespace that they run in. */
  work: Map<string | undefined, Work[]>;
  cleanups: Cleanup[];
}

/** What the rules before this one have proposed. Waits are by the key of their subject, and have not ended. */
export interface Draft {
  steps: readonly Step[];
  waits: ReadonlyMap<string, Wait[]>;
}

export type Proposals = Generator<Step | Wait | Read | Finding | Warning, void>;

export type Rule = (situation: Situation, draft: Draft) => Proposals;

const BINDINGS = 'rolebindings.rbac.authorization.k8s.io';

function ownRefusal(state: ClusterState, { step, failure, at, firstAt }: Attempt): Refusal[] {
  const { subject, write, isDeleting, isOnBehalf, isRoutine } = step;
  if (isRoutine) return [];
  const current = find(state, subject);
  if (!isRefusal(failure) || (!current && !step.removes)) return [];
  // Someone else may have deleted it since.
  if (write.verb === 'delete' && !isDeleting && current?.deletedAt !== undefined) return [];
  const refuser = refuserOf(failure);
  if (isOnBehalf && !(refuser.by === 'webhook' && refuser.isUnreachable)) return [];
  const verb = write.verb === 'delete' ? 'delete' : 'patch';
  return [{ ...refuser, subject, verb, message: failure.message, ...(isOnBehalf && { lastedMs: at - firstAt }) }];
}

function refusalsIn(state: ClusterState, ns: NamespaceState | undefined, failed: Attempt[]): Refusal[] {
  // Read-only credentials are enough to explain, and must not be taken for a blocker.
  const ours = failed
    .flatMap((attempt) => ownRefusal(state, attempt))
    .filter(({ by }) => !state.policy.dryRun || by !== 'rbac');
  const message = contentFailure(ns?.namespace);
  if (!ns || !message) return ours;
  const identity = (refuser: Refuser): string => `${refuser.by} ${'name' in refuser ? refuser.name : ''}`;
  const known = new Set(ours.map(identity));
  const named = refusersIn(message);
  const all: Refuser[] = named.length === 0 && ours.length === 0 ? [{ by: 'other' }] : named;
  const theirs = all.filter((refuser) => !known.has(identity(refuser)));
  return [...ours, ...theirs.map((refuser): Refusal => ({ ...refuser, subject: ns.ref, verb: 'delete', message }))];
}

const drainEndOf = ({ startedAt, deadline }: ClusterState): number =>
  deadline - Math.min(RESERVE_MS, (deadline - startedAt) / 3);

/** Where objects are, and what their job or namespace adds to the policy. */
type JudgedPlace = Pick<JudgeSetting, 'namespace' | 'job' | 'mayHaveBindings'> &
  Partial<Pick<Target, 'graceMs' | 'keepFinalizers'>>;

type JudgeAll = (objects: ClusterObject[], place: JudgedPlace) => Judgement[];

function judgeAllAt(state: ClusterState, terminating: Set<string>, now: number): JudgeAll {
  const { skew, evidence, policy, inventory, startedAt } = state;
  return (objects, place) => {
    const held = objects.filter(({ finalizers }) => finalizers.length > 0);
    if (held.length === 0) return [];
    return judge(held, state.histories, {
      ...{ ...place, now, startedAt, skew, evidence, terminating },
      hasRecorder: inventory.recorders.length > 0,
      drainEndsAt: drainEndOf(state),
      resources: resourcesIn(state),
      self: { user: valueOr(state.self, undefined)?.user ?? '', ...state.host },
      graceMs: Math.max(policy.graceMs, place.graceMs ?? 0),
      stripFinalizers: policy.stripFinalizers,
      keepFinalizers: [...policy.keepFinalizers, ...(place.keepFinalizers ?? [])],
    });
  };
}

function judgeIn(
  { target, objects, listings, namespace, fullListAt }: NamespaceState,
  judgeAll: JudgeAll,
): Judgement[] {
  const { name, siblings, graceMs, keepFinalizers } = target;
  const hasBindings =
    Boolean(listings.get(BINDINGS)?.failure) || objects.values().some(({ resource }) => resource.name === BINDINGS);
  const mayHaveBindings = fullListAt === undefined || hasBindings;
  const place = { namespace: name, job: siblings, mayHaveBindings, graceMs, keepFinalizers };
  return judgeAll([...objects.values(), ...(namespace ? [namespace] : [])], place);
}

function judgeOutside(objects: ClusterObject[], owner: JobInventory, judgeAll: JudgeAll): Judgement[] {
  const { namespaces, others, graceMs, keepFinalizers } = owner;
  const job = new Set(objects.length > 0 ? [...namespaces.map(({ name }) => name), ...others] : []);
  return [...Map.groupBy(objects, ({ namespace }) => namespace)].flatMap(([namespace, some]) =>
    judgeAll(some, { namespace, job, mayHaveBindings: namespace !== '', graceMs, keepFinalizers }),
  );
}

function assessOutside(state: ClusterState, { objects, backends, judgements }: Selection, failed: Attempt[]): Outside {
  const deletions = objects.filter((decision) => decision.is === 'delete');
  const going = new Set(deletions.map(({ object }) => object));
  const kinds = new Set(resourcesIn(state).map(({ name }) => name)).add('');
  const isUnasked = (query: UsageQuery): boolean => kinds.has(query.resource) && isUsageOwed(state, query, USAGE_TRIES);
  const unasked = objects.flatMap(({ queries }) => queries.filter(isUnasked));
  const served = new Set(
    backends.flatMap(({ object, namespace }) => (isOpen(state.namespaces.get(namespace)) ? [object.uid] : [])),
  );
  const isInspected = isOutsideRead(state) && judgements.every(isHeard);
  return {
    name: OUTSIDE,
    ns: state.outside,
    deletions,
    served,
    pending: deletions.filter(({ object }) => !served.has(object.uid) && !isGivenUp(state, object)),
    unasked,
    judgements: judgements.filter(({ object }) => going.has(object)),
    unheard: judgements.filter((one) => !isHeard(one)),
    refusals: refusalsIn(state, undefined, failed),
    isInspected,
    isDecided: isInspected && unasked.length === 0,
  };
}

export function assess(state: ClusterState, now: number): Situation {
  const all = [...state.namespaces.values()];
  const present = all.filter(({ presence }) => presence === 'present');
  const terminating = new Set(present.filter(isTerminating).map(({ ref }) => ref.name));
  const judgeAll = judgeAllAt(state, terminating, now);
  const failed = Map.groupBy(
    state.attempts.values().filter(({ failure }) => failure),
    ({ step }) => step.namespace,
  );
  const assessed = present.map((ns) => ({
    name: ns.ref.name,
    ns,
    judgements: judgeIn(ns, judgeAll),
    refusals: refusalsIn(state, ns, failed.get(ns.ref.name) ?? []),
  }));
  const view = viewOf(state, (objects, job) => judgeOutside(objects, job, judgeAll));
  const selection = select(state.inventory, view);
  const outside = assessOutside(state, selection, failed.get(OUTSIDE) ?? []);
  const everywhere = [...assessed, outside];
  return {
    state,
    now,
    drainEndsAt: drainEndOf(state),
    open: all.filter((ns) => !isSettled(state, ns, now)),
    present: assessed,
    selection,
    outside,
    everywhere,
    work: unfinishedWork({ state, now, everywhere }),
    cleanups: cleanupsOf({ state, now, everywhere, drainEndsAt: drainEndOf(state) }),
  };
}

/** Whether this finalizer is an operator's, on anything but a namespace itself. */
export const isOperators = ({ verdict, object }: Judgement): boolean => verdict !== 'built-in' && !isNamespace(object);
