import { contentFailure } from '../../cluster/resources/conditions.ts';
import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { isNamespace, keyOf } from '../../cluster/resources/reference.ts';
import { isExtension, isTerminating, valueOr } from '../lookup.ts';
import type { Judgement } from '../operators/judge.ts';
import { type Assessed, type Draft, isOperators, type Proposals, type Situation } from '../situation.ts';
import type { ClusterState } from '../state.ts';
import { type Step, step } from '../step.ts';
import { CONTROLLER_OVERDUE_MS, OPERATOR_OVERDUE_MS, PROBE_EVERY_MS } from '../timing.ts';
import { withoutFinalizer } from './finalizer.ts';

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
function deleteProbes({ name, home }: Assessed, state: ClusterState, rest: Partial<Step>, most?: number): Step[] {
  const all = [...home.objects.values()].map((object) => ({ object }));
  return samplesOf(all, state, most).map(({ object }) =>
    step('probe-delete', object, name, { verb: 'delete', options: { gracePeriodSeconds: 0 } }, rest),
  );
}

function stripProbe({ name }: Assessed, judgement: Judgement, rest: Partial<Step>): Step {
  const { object, stripAt } = judgement;
  const common = {
    key: `probe-strip ${name} ${object.resource.name}`,
    resourceVersion: object.resourceVersion,
    isOnBehalf: stripAt === undefined,
  };
  return step('probe-strip', object, name, withoutFinalizer(judgement), { ...common, ...rest });
}

/** One dry run of each thing that a teardown does in a namespace, which shows whether a dead webhook is in its way. */
export function deadWebhookProbes(assessed: Assessed, state: ClusterState): Step[] {
  const held = samplesOf(assessed.judgements.filter(isOperators), state);
  const all = [
    ...deleteProbes(assessed, state, { isOnBehalf: true }),
    ...held.map((one) => stripProbe(assessed, one, { isOnBehalf: true })),
  ];
  return all.filter(({ key }) => !state.attempts.has(key));
}

/** For a dry run: what admission would say to each thing that a teardown does. */
function forecast(assessed: Assessed, state: ClusterState): Step[] {
  const { name, home, judgements } = assessed;
  const held = judgements.filter(({ verdict }) => verdict !== 'built-in');
  return [
    ...(isTerminating(home) ? [] : [step('probe-namespace', home.ref, name, { verb: 'delete' })]),
    ...deleteProbes(assessed, state, {}, FORECAST_SAMPLES),
    ...samplesOf(held, state).map((one) => stripProbe(assessed, one, {})),
  ].filter(({ key }) => !state.attempts.has(key));
}

/**
 * A dead webhook stops operators, kubelets and the namespace controller too, and may even keep the controller from
 * saying so. When one of them is overdue, a dry run of what it would do finds the webhook.
 */
function* onBehalf(assessed: Assessed, state: ClusterState): Proposals {
  const { name, home, judgements } = assessed;
  const sinceOf = ({ object }: Judgement): number => state.histories.get(keyOf(object))?.deletingSince ?? Infinity;
  const awaited = judgements.filter((one) => one.stripAt === undefined && sinceOf(one) < Infinity);
  for (const one of samplesOf(awaited, state)) {
    yield stripProbe(assessed, one, { notBefore: sinceOf(one) + OPERATOR_OVERDUE_MS, repeatMs: PROBE_EVERY_MS });
  }
  if (contentFailure(home.namespace) || home.terminatingSince === undefined) return;
  const rest = { isOnBehalf: true, notBefore: home.terminatingSince + CONTROLLER_OVERDUE_MS };
  yield step('probe-status', home.ref, name, { verb: 'patch', patch: {}, subresource: '/status' }, rest);
  yield* deleteProbes(assessed, state, rest);
}

/** Server-side dry runs, which find what would refuse a write without making it. */
export function* probes({ state, present }: Situation, { waits }: Draft): Proposals {
  const mayHaveWebhooks = valueOr(state.webhooks, undefined)?.some(({ entries }) => entries.length > 0) ?? true;
  for (const assessed of present) {
    if (waits.get(assessed.home.ref.uid)?.some(({ holds }) => holds === 'contents')) continue;
    if (state.policy.dryRun) yield* forecast(assessed, state);
    else if (mayHaveWebhooks) yield* onBehalf(assessed, state);
  }
}
