import { backendOf } from '../cluster/resources/kinds/webhooks.ts';
import { isLeftToController } from '../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { refusersIn } from '../cluster/resources/refusers.ts';
import { type Finding, isRemark } from './finding.ts';
import { find, isBackendGoing, isTerminating, valueOr } from './lookup.ts';
import type { Assessed, Situation } from './situation.ts';
import type { Attempt, ClusterState } from './state.ts';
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
  const webhooks = valueOr(state.webhooks, []).flatMap((one) => (isThere(one) ? one.entries : []));
  const services = valueOr(state.apiServices, []).filter(isThere);
  return [
    ...webhooks.filter(({ failurePolicy }) => failurePolicy !== 'Ignore').map(backendOf),
    ...services.map(({ spec }) => spec.service.namespace),
  ].some((name) => isBackendGoing(state.namespaces.get(name ?? '')));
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
  if (policy.wait !== false || policy.dryRun || closedAt !== undefined) return [];
  if (!outside.isDecided || hasDyingBackend(state)) return [];
  const isRefusedDryRun = ({ step, failure }: Attempt): boolean =>
    isServerDryRun(step) && refusersIn(failure?.message ?? '').length > 0 && find(state, step.subject) !== undefined;
  const busy = new Set([
    ...state.attempts.values().flatMap((attempt) => (isRefusedDryRun(attempt) ? [attempt.step.namespace] : [])),
    ...steps.filter((step) => isOwed(step, situation)).map(({ namespace }) => namespace),
    ...state.writing.values().map(({ step }) => step.namespace),
    ...findings.filter((found) => !passesByItself(found, state)).map(({ namespace }) => namespace),
  ]);
  return present.filter((one) => !busy.has(one.name) && isUnheld(one, state)).map(({ name }) => name);
}
