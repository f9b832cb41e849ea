import { backendOf } from '../cluster/resources/kinds/webhooks.ts';
import { isLeftToController } from '../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { refusersIn } from '../cluster/resources/refusers.ts';
import { type Finding, isRemark } from './finding.ts';
import { find, isBackendGoing, isTerminating, valueOr } from './lookup.ts';
import type { Assessed, Situation } from './situation.ts';
import type { ClusterState } from './state.ts';
import { isServerDryRun, type Step, stepKey } from './step.ts';
import { CONTROLLER_DELAY_MS } from './timing.ts';

/** Whether Kubernetes clears this by itself. A finalizer of its own that was stuck before we came is not trusted to go. */
function passesByItself(found: Finding, { startedAt, skew }: ClusterState): boolean {
  if (found.cause === 'pod-grace') return !found.isOverdue;
  if (found.cause === 'storage') return found.holders.every(({ pod }) => pod);
  if (found.cause !== 'finalizer') return isRemark(found);
  return (found.judgement.object.deletedAt ?? Infinity) - skew > startedAt - CONTROLLER_DELAY_MS;
}

/** It has been told to stop, on a node that is not known to be lost, and needs no shorter grace period for that. */
function willStop(object: ClusterObject, state: ClusterState): boolean {
  const { pod, deletedAt = Infinity, graceSeconds } = object;
  const node = pod?.node ? state.nodes.get(pod.node) : undefined;
  return (
    deletedAt - state.skew + graceSeconds * 1000 < state.deadline &&
    !state.taken.has(stepKey('stop-pod', object)) &&
    (!pod?.node || (node !== undefined && valueOr(node, 'ready') === 'ready'))
  );
}

/** A webhook or an API whose backend is stopping may yet hold any namespace. */
function hasDyingBackend(state: ClusterState): boolean {
  const isThere = ({ uid }: ClusterObject): boolean => !state.removed.has(uid);
  const entries = valueOr(state.webhooks, [])
    .filter(isThere)
    .flatMap(({ entries }) => entries);
  return [
    ...entries.filter(({ failurePolicy }) => failurePolicy !== 'Ignore').map(backendOf),
    ...valueOr(state.apiServices, [])
      .filter(isThere)
      .map(({ spec }) => spec.service.namespace),
  ].some((name) => {
    const ns = state.namespaces.get(name ?? '');
    return ns && isBackendGoing(ns);
  });
}

/** Whether it has to be taken before we leave. A dry run that is to come later is for a controller that is overdue. */
const isOwed = (step: Step, { state, now }: Situation): boolean =>
  isServerDryRun(step) ? !state.attempts.has(step.key) && (step.notBefore ?? 0) <= now : step.purpose !== 'wake';

const isUnheld = ({ ns, judgements }: Assessed, state: ClusterState): boolean =>
  ns.namespace !== undefined &&
  isTerminating(ns) &&
  isLeftToController(ns.namespace) &&
  ns.inspectedAt !== undefined &&
  ns.unconfirmed.size === 0 &&
  judgements.every(({ verdict }) => verdict === 'built-in') &&
  ns.objects.values().every((object) => !object.pod || willStop(object, state));

/** With `wait: false`: the namespaces that are left to Kubernetes from now on, as nothing in sight can hold them. */
export function releasable(situation: Situation, steps: Step[], findings: Finding[]): string[] {
  const { state, present, outside } = situation;
  const { policy, closedAt } = state;
  if (policy.wait || policy.dryRun || closedAt !== undefined) return [];
  if (!outside.isInspected || outside.unasked.length > 0 || hasDyingBackend(state)) return [];
  const refused = state.attempts
    .values()
    .filter(
      ({ step, failure }) =>
        isServerDryRun(step) && refusersIn(failure?.message ?? '').length > 0 && find(state, step.subject),
    );
  const busy = new Set([
    ...refused.map(({ step }) => step.namespace),
    ...steps.filter((step) => isOwed(step, situation)).map(({ namespace }) => namespace),
    ...state.writing.values().map(({ step }) => step.namespace),
    ...findings.filter((found) => !passesByItself(found, state)).map(({ namespace }) => namespace),
  ]);
  return present.filter((one) => !busy.has(one.name) && isUnheld(one, state)).map(({ name }) => name);
}
