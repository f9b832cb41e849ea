import { contentFailure } from '../../../cluster/resources/conditions.ts';
import { isBuiltInGroup } from '../../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../../cluster/resources/objects.ts';
import { isNamespace, keyOf } from '../../../cluster/resources/reference.ts';
import type { Judgement } from '../../../finalizers/judge.ts';
import { isExtension, isTerminating, valueOr } from '../../lookup.ts';
import { type Assessed, type Draft, isOperators, type Proposals, type Situation } from '../../situation.ts';
import type { ClusterState, Contents } from '../../state.ts';
import { type Step, step } from '../../step.ts';
import { CONTROLLER_OVERDUE_MS, DRY_RUN_EVERY_MS, OPERATOR_OVERDUE_MS } from '../../timing.ts';
import { withoutFinalizer } from '../operators/finalizer.ts';

/** A webhook may protect single objects, by name or label. */
const FORECAST_SAMPLES = 50;

/** A few of each resource. None of an API that might take a dry run for the real thing. */
function samplesOf<T extends { object: ClusterObject }>(all: T[], state: ClusterState, most = 1): T[] {
  const honoursDryRun = ({ object }: T): boolean =>
    !isNamespace(object) &&
    (state.apiServices?.result.ok ? !isExtension(state, object.resource.group) : isBuiltInGroup(object.resource.group));
  return [...Map.groupBy(all, ({ object }) => object.resource.name).values()]
    .flatMap((some) => some.slice(0, most))
    .filter(honoursDryRun);
}

/** As the kubelet ends a pod: a mere repeat of its delete would not reach admission. */
function deleteDryRuns({ name, ns }: Assessed, state: ClusterState, rest: Partial<Step>, most?: number): Step[] {
  const all = [...ns.objects.values()].map((object) => ({ object }));
  return samplesOf(all, state, most).map(({ object }) =>
    step('dry-run-delete', object, name, { verb: 'delete', options: { gracePeriodSeconds: 0 } }, rest),
  );
}

function stripDryRun({ name }: Assessed<Contents>, judgement: Judgement, rest: Partial<Step>): Step {
  const { object, stripAt } = judgement;
  const common = {
    key: `dry-run-strip ${name} ${object.resource.name}`,
    resourceVersion: object.resourceVersion,
    isOnBehalf: stripAt === undefined,
  };
  return step('dry-run-strip', object, name, withoutFinalizer(judgement), { ...common, ...rest });
}

/** One dry run of each thing that a teardown does in a namespace, which shows whether a dead webhook is in its way. */
export function deadWebhookDryRuns(assessed: Assessed, state: ClusterState): Step[] {
  const held = samplesOf(assessed.judgements.filter(isOperators), state);
  const all = [
    ...deleteDryRuns(assessed, state, { isOnBehalf: true }),
    ...held.map((one) => stripDryRun(assessed, one, { isOnBehalf: true })),
  ];
  return all.filter(({ key }) => !state.attempts.has(key));
}

/** For a dry run: what admission would say to each thing that a teardown does. */
function forecast(assessed: Assessed, state: ClusterState): Step[] {
  const { name, ns, judgements } = assessed;
  const held = judgements.filter(({ verdict }) => verdict !== 'built-in');
  return [
    ...(isTerminating(ns) ? [] : [step('dry-run-namespace', ns.ref, name, { verb: 'delete' })]),
    ...deleteDryRuns(assessed, state, {}, FORECAST_SAMPLES),
    ...samplesOf(held, state).map((one) => stripDryRun(assessed, one, {})),
  ].filter(({ key }) => !state.attempts.has(key));
}

/**
 * A dead webhook stops operators, kubelets and the namespace controller too, and may even keep the controller from
 * saying so. When one of them is overdue, a dry run of what it would do finds the webhook.
 */
function* forOperators(assessed: Assessed<Contents>, state: ClusterState): Proposals {
  const { judgements } = assessed;
  const sinceOf = ({ object }: Judgement): number => state.histories.get(keyOf(object))?.deletingSince ?? Infinity;
  const awaited = judgements.filter((one) => one.stripAt === undefined && sinceOf(one) < Infinity);
  for (const one of samplesOf(awaited, state)) {
    yield stripDryRun(assessed, one, { notBefore: sinceOf(one) + OPERATOR_OVERDUE_MS, repeatMs: DRY_RUN_EVERY_MS });
  }
}

function* onBehalf(assessed: Assessed, state: ClusterState): Proposals {
  const { name, ns } = assessed;
  yield* forOperators(assessed, state);
  if (contentFailure(ns.namespace) || ns.terminatingSince === undefined) return;
  const rest = { isOnBehalf: true, notBefore: ns.terminatingSince + CONTROLLER_OVERDUE_MS };
  yield step('dry-run-status', ns.ref, name, { verb: 'patch', patch: {}, subresource: '/status' }, rest);
  yield* deleteDryRuns(assessed, state, rest);
}

/** Server-side dry runs, which find what would refuse a write without making it. */
export function* serverDryRuns({ state, present, outside }: Situation, { waits }: Draft): Proposals {
  const mayHaveWebhooks = valueOr(state.webhooks, undefined)?.some(({ entries }) => entries.length > 0) ?? true;
  if (mayHaveWebhooks && !state.policy.dryRun) yield* forOperators(outside, state);
  for (const assessed of present) {
    if (waits.get(assessed.ns.ref.uid)?.some(({ holds }) => holds === 'contents')) continue;
    if (state.policy.dryRun) yield* forecast(assessed, state);
    else if (mayHaveWebhooks) yield* onBehalf(assessed, state);
    // Nobody will be there to see whether admission lets Kubernetes delete what is left.
    if (state.policy.wait === false && !state.policy.dryRun && isTerminating(assessed.ns))
      yield* deleteDryRuns(assessed, state, { isOnBehalf: true }).filter(({ key }) => !state.attempts.has(key));
  }
}
