import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { Item } from '../../cluster/resources/objects.ts';
import { contentFailure } from '../../diagnosis/conditions.ts';
import { ON_BEHALF } from '../../diagnosis/refusals.ts';
import {
  isExtension,
  isTerminating,
  keyOf,
  NAMESPACE_KIND,
  type NamespaceState,
  PROBE_NAMESPACE,
  type Snapshot,
} from '../../diagnosis/snapshot.ts';
import type { Context, Step } from './step.ts';

/** A webhook may protect single objects, by name or label. */
const FORECAST_SAMPLES = 50;
const OPERATOR_OVERDUE_MS = 3000;
const CONTROLLER_OVERDUE_MS = 7000;

export const probeNamespaceStep = (state: NamespaceState): Step => ({
  do: 'probe-namespace',
  key: PROBE_NAMESPACE,
  state,
});

/** A few of each kind. None of an API that might take a dry run for the real thing. */
function samplesOf<T extends { item: Item }>(all: T[], snapshot: Snapshot, most = 1): T[] {
  const honoursDryRun = ({ kind }: Item): boolean =>
    kind !== NAMESPACE_KIND && (snapshot.apiServices?.ok ? !isExtension(snapshot, kind) : isBuiltInGroup(kind.group));
  const byKind = Map.groupBy(all, ({ item }) => item.kind.name);
  return [...byKind.values()].flatMap((some) => some.slice(0, most)).filter(({ item }) => honoursDryRun(item));
}

function deleteProbes(state: NamespaceState, snapshot: Snapshot, prefix: string, most?: number): Step[] {
  const all = [...state.items.values()].map((item) => ({ item }));
  return samplesOf(all, snapshot, most).map(({ item }) => ({
    do: 'probe-delete',
    key: `${prefix}probe-delete ${keyOf(item)}`,
    state,
    item,
  }));
}

/** For a dry run: what admission would say to each thing that a teardown does. */
export function forecastProbes(state: NamespaceState, { snapshot, judgements }: Context): Step[] {
  const held = (judgements.get(state) ?? []).filter(({ verdict }) => verdict !== 'built-in');
  return [
    ...(isTerminating(state) ? [] : [probeNamespaceStep(state)]),
    ...deleteProbes(state, snapshot, '', FORECAST_SAMPLES),
    ...samplesOf(held, snapshot).map(({ item, finalizer, stripAt }): Step => {
      const key = `${stripAt === undefined ? ON_BEHALF : ''}probe-strip ${item.kind.name}`;
      return { do: 'probe-strip', key, state, item, finalizer };
    }),
  ].filter(({ key }) => !state.attempts.has(key));
}

/**
 * A dead webhook stops operators, kubelets and the namespace controller too, and may even keep the controller from
 * saying so. When one of them is overdue, a dry run of what it would do finds the webhook.
 */
export function waitingProbes(state: NamespaceState, context: Context): Step[] {
  const { snapshot, judgements } = context;
  if (snapshot.webhooks?.ok && !snapshot.webhooks.value.some(({ entries }) => entries.length > 0)) return [];
  const awaited = (judgements.get(state) ?? []).filter(
    ({ item, stripAt }) =>
      stripAt === undefined &&
      context.reached((state.history.get(keyOf(item))?.deletingSince ?? Infinity) + OPERATOR_OVERDUE_MS),
  );
  const steps = samplesOf(awaited, snapshot).map(({ item, finalizer }): Step => {
    return {
      do: 'probe-strip',
      key: `${ON_BEHALF}probe-strip ${item.kind.name}`,
      state,
      item,
      finalizer,
      repeatMs: 15_000,
    };
  });
  if (contentFailure(state.namespace) || !context.reached((state.terminatingSince ?? Infinity) + CONTROLLER_OVERDUE_MS))
    return steps;
  return [
    ...steps,
    { do: 'probe-status', key: `${ON_BEHALF}probe-status`, state },
    ...deleteProbes(state, snapshot, ON_BEHALF),
  ];
}
