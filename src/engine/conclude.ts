import { type Failure, isDenied } from '../cluster/client/api.ts';
import { isNamespace, keyOf } from '../cluster/resources/reference.ts';
import { indexBy } from '../inventory/needs/users.ts';
import { distinct, type Finding, findingKey, isRemark } from './finding.ts';
import { find, isOpen, isTerminating } from './lookup.ts';
import type { Plan } from './plan.ts';
import { lastResort } from './rules/controller.ts';
import { isOperators } from './situation.ts';
import type { ClusterState, NamespaceState } from './state.ts';
import { isRepair, isReported, type Purpose, type Step } from './step.ts';
import { longestOf, type Wait } from './wait.ts';

export type Prediction = 'deleted' | 'repaired' | 'waits' | 'blocked';

/** What became of one namespace, or in a dry run what would. */
export type Conclusion = {
  ns: NamespaceState;
  /** Those taken for it, and those for another namespace that cleared something in this one. */
  steps: Step[];
  /** What holds it, what no longer does, and what is only worth telling. */
  holding: Finding[];
  cleared: Finding[];
  remarks: readonly Finding[];
} & (
  | { outcome: 'deleted' | 'repaired' | 'replaced' }
  | { outcome: 'deleting'; wasRepaired: boolean }
  | { outcome: 'unconfirmed'; failure: Failure }
  /** `wait` is set if it is left Active on purpose. */
  | { outcome: 'blocked'; wait: Wait | undefined }
  | { outcome: 'foreseen'; prediction: Prediction }
);

/** The order in which a teardown would take them. */
const ORDER: Purpose[] = [
  'remove-webhooks',
  'remove-api-service',
  'drain',
  'delete-namespace',
  'remove',
  'strip',
  'force-pod',
  'force-finalize',
];

function isEffectSeen(state: ClusterState, { subject, purpose, finalizer = '', namespace }: Step): boolean {
  const ns = state.namespaces.get(namespace);
  if (ns && !isOpen(ns)) return true;
  const current = find(state, subject);
  if (purpose === 'delete-namespace' || purpose === 'drain' || purpose === 'remove')
    return !current ? !isNamespace(subject) : current.deletedAt !== undefined;
  return purpose === 'strip' ? !current?.finalizers.includes(finalizer) : Boolean(subject.namespace) && !current;
}

export function predict(
  state: ClusterState,
  findings: Finding[],
  steps: Step[],
  cured: Set<string>,
  now: number,
): Prediction {
  // What has already had a whole timeout to finish is not expected to.
  const longAgo = now + state.skew - state.policy.timeoutMs;
  function mayPass(one: Finding): boolean {
    if (one.cause !== 'finalizer' && one.cause !== 'storage') return one.cause === 'pod-grace';
    const { verdict, object, heldBy } = one.judgement;
    return (
      verdict === 'built-in' ||
      // The finalizer that it waits for has a finding of its own.
      heldBy !== undefined ||
      (['live', 'guarded', 'unknown'].includes(verdict) && (object.deletedAt ?? Infinity) >= longAgo)
    );
  }
  const left = findings.filter((one) => !cured.has(findingKey(one)));
  if (left.length > 0) return left.every(mayPass) ? 'waits' : 'blocked';
  return findings.length > 0 || steps.some(isRepair) ? 'repaired' : 'deleted';
}

/** The steps that worked, or in a dry run those that would be taken. */
export function stepsToTell(state: ClusterState, plan: Plan): Step[] {
  const intended = plan.intended
    .filter(isReported)
    .toSorted((a, b) => ORDER.indexOf(a.purpose) - ORDER.indexOf(b.purpose));
  return [
    ...state.taken.values(),
    ...state.unanswered.values().filter((step) => !state.taken.has(step.key) && isEffectSeen(state, step)),
    ...intended,
  ];
}

/** We may not look into it, and Kubernetes tells of nothing that holds it. A missing right is then not why it stays. */
const isOnlySlow = (ns: NamespaceState, holding: Finding[]): boolean =>
  isTerminating(ns) &&
  holding.every((one) => one.cause === 'permission' && one.verb === 'list') &&
  !ns.namespace?.conditions.some(({ status }) => status === 'True');

/** One conclusion for each namespace, from all that is known at the end. */
export function conclude(state: ClusterState, plan: Plan, told: Step[], now: number): Conclusion[] {
  const stepsOf = indexBy(told, ({ namespace, clears = [] }) => [namespace, ...clears.map((one) => one.namespace)]);
  const findingsOf = Map.groupBy(
    plan.findings.filter((one) => !isRemark(one)),
    ({ namespace }) => namespace,
  );
  const waitsOf = Map.groupBy(plan.waits, ({ subject }) => keyOf(subject));
  // An API of ours is removed for the good of all our namespaces.
  const cured = new Set(plan.intended.flatMap(({ clears = [] }) => clears.map(findingKey)));
  return [...state.namespaces]
    .filter(([, ns]) => ns.target.source !== 'earlier' || isOpen(ns))
    .map(([name, ns]): Conclusion => {
      const steps = stepsOf.get(name) ?? [];
      const cleared = steps.flatMap(({ clears = [] }) => clears.filter(({ namespace }) => namespace === name));
      const holding = distinct(findingsOf.get(name) ?? []);
      const common = { ns, steps, cleared, holding: [], remarks: ns.remarks ?? [] };
      if (ns.presence === 'replaced' && !ns.namespace) return { ...common, outcome: 'replaced' };
      const wasRepaired = cleared.length > 0 || steps.some(isRepair);
      if (ns.presence === 'deleting') return { ...common, outcome: 'deleting', wasRepaired };
      if (!isOpen(ns)) return { ...common, outcome: wasRepaired ? 'repaired' : 'deleted' };
      const failure = ns.unreadable?.failure;
      if (state.policy.dryRun && !failure && ns.presence === 'present') {
        const foreseen = distinct([...holding, ...cleared]);
        const prediction = predict(state, foreseen, steps, cured, now);
        return { ...common, cleared: [], holding: foreseen, outcome: 'foreseen', prediction };
      }
      if (failure && isDenied(failure) && isTerminating(ns) && !plan.judgements.get(name)?.some(isOperators)) {
        return { ...common, remarks: [], outcome: 'unconfirmed', failure };
      }
      const wait = isTerminating(ns) ? undefined : longestOf(waitsOf.get(ns.ref.uid) ?? []);
      const done = state.policy.dryRun ? { steps: [], cleared: [] } : {};
      return {
        ...common,
        ...done,
        holding: holding.length > 0 && !isOnlySlow(ns, holding) ? holding : [lastResort(ns)],
        outcome: 'blocked',
        wait: wait?.until === Infinity ? wait : undefined,
      };
    });
}
