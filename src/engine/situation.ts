import { contentFailure } from '../cluster/resources/conditions.ts';
import { resourcesOf } from '../cluster/resources/discovery.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { isNamespace, keyOf } from '../cluster/resources/reference.ts';
import { isRefusal, type Refuser, refuserOf, refusersIn } from '../cluster/resources/refusers.ts';
import { isHeard, type Judgement, type JudgeSetting, judge } from '../finalizers/judge.ts';
import type { ObjectDecision } from '../inventory/decision.ts';
import type { JobInventory } from '../inventory/inventory.ts';
import type { UsageQuery } from '../inventory/needs/usage-queries.ts';
import { type Selection, select } from '../inventory/select.ts';
import type { Finding, Refusal } from './finding.ts';
import { find, isOpen, isSettled, isTerminating, isUsageOwed, OUTSIDE, valueOr } from './lookup.ts';
import type { Read } from './observation.ts';
import type { Target } from './order.ts';
import { isOutsideRead } from './outside/reads.ts';
import { viewOf } from './outside/view.ts';
import type { Attempt, ClusterState, Contents, NamespaceState } from './state.ts';
import type { Step } from './step.ts';
import { RESERVE_MS, USAGE_TRIES } from './timing.ts';
import type { Wait } from './wait.ts';
import type { Warning } from './warning.ts';
import { unfinishedWork, type Work } from './work.ts';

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
  /** What the decisions rest on and has never been answered. Until then a decision to delete may yet change. */
  unasked: UsageQuery[];
  /** Whether an object goes may depend on its operator, so evidence is read for the others too. */
  unheard: Judgement[];
  /** All that can be known of them is. */
  isInspected: boolean;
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
}

/** What the rules before this one have proposed. Waits are by the key of their subject, and have not ended. */
export interface Draft {
  steps: readonly Step[];
  waits: ReadonlyMap<string, Wait[]>;
}

export type Proposals = Generator<Step | Wait | Read | Finding | Warning, void>;

export type Rule = (situation: Situation, draft: Draft) => Proposals;

const BINDINGS = 'rolebindings.rbac.authorization.k8s.io';

function ownRefusal(state: ClusterState, { step, failure }: Attempt): Refusal[] {
  const { subject, write, isDeleting, isOnBehalf, isRoutine } = step;
  if (isRoutine) return [];
  const current = find(state, subject);
  if (!isRefusal(failure) || (!current && !step.removes)) return [];
  // Someone else may have deleted it since.
  if (write.verb === 'delete' && !isDeleting && current?.deletedAt !== undefined) return [];
  const refuser = refuserOf(failure);
  if (isOnBehalf && !(refuser.by === 'webhook' && refuser.isUnreachable)) return [];
  return [{ ...refuser, subject, verb: write.verb === 'delete' ? 'delete' : 'patch', message: failure.message }];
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

type JudgedPlace = Pick<JudgeSetting, 'namespace' | 'job' | 'mayHaveBindings'> &
  Partial<Pick<Target, 'graceMs' | 'keepFinalizers'>>;

const drainEndOf = ({ startedAt, deadline }: ClusterState): number =>
  deadline - Math.min(RESERVE_MS, (deadline - startedAt) / 3);

function judgeAll(
  state: ClusterState,
  objects: ClusterObject[],
  place: JudgedPlace,
  terminating: Set<string>,
  now: number,
): Judgement[] {
  const { skew, evidence, policy, hasRecorder, startedAt } = state;
  const held = objects.filter(({ finalizers }) => finalizers.length > 0);
  if (held.length === 0) return [];
  return judge(
    held.map((object) => [object, state.histories.get(keyOf(object))]),
    {
      ...{ ...place, now, startedAt, skew, evidence, hasRecorder, terminating },
      drainEndsAt: drainEndOf(state),
      resources: resourcesOf(state.discovery?.result),
      self: { user: valueOr(state.self, undefined)?.user ?? '', ...state.host },
      graceMs: Math.max(policy.graceMs, place.graceMs ?? 0),
      stripFinalizers: policy.stripFinalizers,
      keepFinalizers: [...policy.keepFinalizers, ...(place.keepFinalizers ?? [])],
    },
  );
}

function judgeIn(state: ClusterState, ns: NamespaceState, terminating: Set<string>, now: number): Judgement[] {
  const { target, objects, listings, namespace, fullListAt } = ns;
  const { name, siblings, graceMs, keepFinalizers } = target;
  const hasBindings =
    Boolean(listings.get(BINDINGS)?.failure) || objects.values().some(({ resource }) => resource.name === BINDINGS);
  const place = {
    namespace: name,
    job: siblings,
    mayHaveBindings: fullListAt === undefined || hasBindings,
    graceMs,
    keepFinalizers,
  };
  return judgeAll(state, [...objects.values(), ...(namespace ? [namespace] : [])], place, terminating, now);
}

function judgeOutside(
  state: ClusterState,
  objects: ClusterObject[],
  { namespaces, graceMs, keepFinalizers }: JobInventory,
  terminating: Set<string>,
  now: number,
): Judgement[] {
  const job = new Set(objects.length > 0 ? namespaces.map(({ name }) => name) : []);
  return [...Map.groupBy(objects, ({ namespace }) => namespace)].flatMap(([namespace, some]) =>
    judgeAll(
      state,
      some,
      { namespace, job, mayHaveBindings: namespace !== '', graceMs, keepFinalizers },
      terminating,
      now,
    ),
  );
}

function assessOutside(state: ClusterState, { objects, backends, judgements }: Selection, failed: Attempt[]): Outside {
  const deletions = objects.filter((decision) => decision.is === 'delete');
  const going = new Set(deletions.map(({ object }) => object));
  const served = new Set(resourcesOf(state.discovery?.result).map(({ name }) => name)).add('');
  const isUnasked = (query: UsageQuery): boolean =>
    served.has(query.resource) && isUsageOwed(state, query, USAGE_TRIES);
  const isServing = (name: string): boolean =>
    state.namespaces.has(name) && isOpen(state.namespaces.get(name) as NamespaceState);
  return {
    name: OUTSIDE,
    ns: state.outside,
    deletions,
    served: new Set(backends.flatMap(({ object, namespace }) => (isServing(namespace) ? [object.uid] : []))),
    unasked: objects.flatMap(({ queries }) => queries.filter(isUnasked)),
    judgements: judgements.filter(({ object }) => going.has(object)),
    unheard: judgements.filter((one) => !isHeard(one)),
    refusals: refusalsIn(state, undefined, failed),
    isInspected: isOutsideRead(state) && judgements.every(isHeard),
  };
}

export function assess(state: ClusterState, now: number): Situation {
  const all = [...state.namespaces.values()];
  const present = all.filter(({ presence }) => presence === 'present');
  const terminating = new Set(present.filter(isTerminating).map(({ ref }) => ref.name));
  const failed = Map.groupBy(
    state.attempts.values().filter(({ failure }) => failure),
    ({ step }) => step.namespace,
  );
  const assessed = present.map((ns) => ({
    name: ns.ref.name,
    ns,
    judgements: judgeIn(state, ns, terminating, now),
    refusals: refusalsIn(state, ns, failed.get(ns.ref.name) ?? []),
  }));
  const view = viewOf(state, (objects, job) => judgeOutside(state, objects, job, terminating, now));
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
  };
}

/** Whether this finalizer is an operator's, on anything but a namespace itself. */
export const isOperators = ({ verdict, object }: Judgement): boolean => verdict !== 'built-in' && !isNamespace(object);
