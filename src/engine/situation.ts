import { contentFailure } from '../cluster/resources/conditions.ts';
import { resourcesOf } from '../cluster/resources/discovery.ts';
import { isNamespace, keyOf } from '../cluster/resources/reference.ts';
import { isRefusal, type Refuser, refuserOf, refusersIn } from '../cluster/resources/refusers.ts';
import type { Finding, Refusal } from './finding.ts';
import { find, homeOf, isSettled, isTerminating, valueOr } from './lookup.ts';
import type { Read } from './observation.ts';
import { type Judgement, judge } from './operators/judge.ts';
import type { Attempt, ClusterState, NamespaceState } from './state.ts';
import type { Step } from './step.ts';
import { RESERVE_MS } from './timing.ts';
import type { Wait } from './wait.ts';

/** A namespace that is still there, with what follows from the state. */
export interface Assessed {
  name: string;
  home: NamespaceState;
  judgements: Judgement[];
  /** The refusals that still stand. */
  refusals: Refusal[];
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
}

/** What the rules before this one have proposed. Waits are by the key of their subject, and have not ended. */
export interface Draft {
  steps: readonly Step[];
  waits: ReadonlyMap<string, Wait[]>;
}

export type Proposals = Generator<Step | Wait | Read | Finding, void>;

export type Rule = (situation: Situation, draft: Draft) => Proposals;

const BINDINGS = 'rolebindings.rbac.authorization.k8s.io';

function ownRefusal(state: ClusterState, { step, failure }: Attempt): Refusal[] {
  const { subject, write, isDeleting, isOnBehalf } = step;
  const current = find(state, subject);
  if (!isRefusal(failure) || (!current && subject.namespace && state.namespaces.has(homeOf(subject)))) return [];
  // Someone else may have deleted it since.
  if (write.verb === 'delete' && !isDeleting && current?.deletedAt !== undefined) return [];
  const refuser = refuserOf(failure);
  if (isOnBehalf && !(refuser.by === 'webhook' && refuser.isUnreachable)) return [];
  return [{ ...refuser, subject, verb: write.verb === 'delete' ? 'delete' : 'patch', message: failure.message }];
}

function refusalsIn(state: ClusterState, home: NamespaceState, failed: Attempt[]): Refusal[] {
  // Read-only credentials are enough to explain, and must not be taken for a blocker.
  const ours = failed
    .flatMap((attempt) => ownRefusal(state, attempt))
    .filter(({ by }) => !state.policy.dryRun || by !== 'rbac');
  const message = contentFailure(home.namespace);
  if (!message) return ours;
  const identity = (refuser: Refuser): string => `${refuser.by} ${'name' in refuser ? refuser.name : ''}`;
  const known = new Set(ours.map(identity));
  const named = refusersIn(message);
  const all: Refuser[] = named.length === 0 && ours.length === 0 ? [{ by: 'other' }] : named;
  const theirs = all.filter((refuser) => !known.has(identity(refuser)));
  return [...ours, ...theirs.map((refuser): Refusal => ({ ...refuser, subject: home.ref, verb: 'delete', message }))];
}

function judgeIn(state: ClusterState, home: NamespaceState, terminating: Set<string>, now: number): Judgement[] {
  const { target, objects, listings, namespace, inventoryAt } = home;
  const { skew, evidence, policy, hasRecorder, startedAt } = state;
  const held = [...objects.values(), ...(namespace ? [namespace] : [])].filter(
    ({ finalizers }) => finalizers.length > 0,
  );
  if (held.length === 0) return [];
  const hasBindings =
    Boolean(listings.get(BINDINGS)?.failure) || objects.values().some(({ resource }) => resource.name === BINDINGS);
  return judge(
    held.map((object) => [object, state.histories.get(keyOf(object))]),
    {
      ...{ now, startedAt, skew, evidence, hasRecorder, terminating },
      namespace: target.name,
      resources: resourcesOf(state.discovery?.result),
      self: { user: valueOr(state.self, ''), ...state.host },
      job: new Set([target.name, ...(target.siblings ?? [])]),
      graceMs: Math.max(policy.graceMs, target.graceMs ?? 0),
      mayHaveBindings: inventoryAt === undefined || hasBindings,
      stripFinalizers: policy.stripFinalizers,
      keepFinalizers: [...policy.keepFinalizers, ...(target.keepFinalizers ?? [])],
    },
  );
}

export function assess(state: ClusterState, now: number): Situation {
  const { startedAt, deadline } = state;
  const all = [...state.namespaces.values()];
  const present = all.filter(({ presence }) => presence === 'present');
  const terminating = new Set(present.filter(isTerminating).map(({ ref }) => ref.name));
  const failed = Map.groupBy(
    state.attempts.values().filter(({ failure }) => failure),
    ({ step }) => step.namespace,
  );
  return {
    state,
    now,
    drainEndsAt: deadline - Math.min(RESERVE_MS, (deadline - startedAt) / 3),
    open: all.filter((home) => !isSettled(state, home, now)),
    present: present.map((home) => ({
      name: home.ref.name,
      home,
      judgements: judgeIn(state, home, terminating, now),
      refusals: refusalsIn(state, home, failed.get(home.ref.name) ?? []),
    })),
  };
}

/** Whether this finalizer is an operator's, on something inside a namespace. */
export const isOperators = ({ verdict, object }: Judgement): boolean => verdict !== 'built-in' && !isNamespace(object);
