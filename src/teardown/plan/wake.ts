import { ON_BEHALF } from '../../diagnosis/refusals.ts';
import { CONTROLLER_FINALIZER, NAMESPACE_KIND, type NamespaceState } from '../../diagnosis/snapshot.ts';
import { type Context, type Step, stripKey, wasRefused } from './step.ts';

const KEY = `${ON_BEHALF}wake`;
/** The controller passes 5 s after a change, so it is woken a little less than that before the last strip. */
const LEAD_MS = 4500;
const EVERY_MS = 1000;
const PER_NAMESPACE_MS = 50;

/** After a pass that left something, the controller sleeps for up to minutes. A change to the namespace wakes it. */
export function wakeSteps(state: NamespaceState, context: Context): Step[] {
  const { namespace, items, attempts, progressAt } = state;
  if (!namespace?.conditions.length || !namespace.specFinalizers.includes(CONTROLLER_FINALIZER)) return [];
  const waits = (context.judgements.get(state) ?? [])
    .filter(
      ({ item, verdict }) => item.kind !== NAMESPACE_KIND && item.deletedAt !== undefined && verdict !== 'built-in',
    )
    .map(({ item, finalizer, stripAt }) =>
      wasRefused(state, stripKey(item, finalizer)) ? Infinity : (stripAt ?? Infinity),
    );
  if (items.values().some(({ pod, graceSeconds }) => pod && graceSeconds > 1)) waits.push(Infinity);
  const clearAt = waits.reduce((latest, time) => Math.max(latest, time), 0);
  const isDue = clearAt === Infinity ? progressAt > (attempts.get(KEY)?.at ?? 0) : context.reached(clearAt - LEAD_MS);
  return isDue
    ? [{ do: 'wake', key: KEY, state, repeatMs: Math.max(EVERY_MS, context.judgements.size * PER_NAMESPACE_MS) }]
    : [];
}
