import { referenceTo } from '../../cluster/objects.ts';
import { describeStrip, finalizerBlocker } from '../../diagnosis/blockers/finalizer.ts';
import {
  CONTROLLER_FINALIZER,
  keyOf,
  NAMESPACE_KIND,
  type NamespaceState,
  type Snapshot,
} from '../../diagnosis/snapshot.ts';
import type { Judgement } from '../../diagnosis/verdict.ts';
import { type Context, type Deed, type Step, stripKey, wasRefused } from './step.ts';

const FRESH_MS = 5000;
/** Silence counts only if it was seen at the end of `grace`, give or take this. */
const LAST_LOOK_MS = 1000;

export function stripDeed(judgement: Judgement, snapshot: Snapshot): Deed {
  const { item, finalizer } = judgement;
  return {
    namespace: item.namespace,
    action: {
      kind: 'strip-finalizer',
      object: referenceTo(item),
      finalizer,
      detail: describeStrip(judgement, snapshot),
    },
    clears: [finalizerBlocker(judgement, snapshot)],
  };
}

/** Until when the evidence at hand allows this strip. */
function validUntil({ verdict, wish, stripAt = Infinity }: Judgement, { evidence }: Snapshot): number {
  if (verdict !== 'gone' && wish === 'strip') return Infinity;
  if (!evidence || (verdict !== 'gone' && evidence.at < stripAt - LAST_LOOK_MS)) return 0;
  return evidence.at + FRESH_MS;
}

/** Whether a strip is near, and the evidence too old for it. */
export function needsFreshEvidence(judgement: Judgement, state: NamespaceState, context: Context): boolean {
  const { item, finalizer, stripAt } = judgement;
  if (stripAt === undefined || item.deletedAt === undefined || wasRefused(state, stripKey(item, finalizer)))
    return false;
  return (
    context.reached(stripAt - LAST_LOOK_MS * 0.7) &&
    validUntil(judgement, context.snapshot) < context.snapshot.now + 1000
  );
}

/** With the controller's own finalizer gone, as after a forced /finalize, the last other one guards the contents. */
function mayReleaseNamespace(state: NamespaceState, context: Context): boolean {
  if (state.namespace?.specFinalizers.includes(CONTROLLER_FINALIZER)) return true;
  return context.hasFreshInventory(state) && state.items.size === 0;
}

/** At most one finalizer of each object, which is then judged anew. */
export function stripSteps(state: NamespaceState, context: Context): Step[] {
  const { snapshot } = context;
  const steps = new Map<string, Step>();
  for (const judgement of context.judgements.get(state) ?? []) {
    const { item, finalizer, stripAt } = judgement;
    if (stripAt === undefined || item.deletedAt === undefined || !context.reached(stripAt)) continue;
    const expiresAt = validUntil(judgement, snapshot);
    if (expiresAt <= snapshot.now || (item.kind === NAMESPACE_KIND && !mayReleaseNamespace(state, context))) continue;
    const key = stripKey(item, finalizer);
    if (steps.has(keyOf(item)) && wasRefused(state, key)) continue;
    steps.set(keyOf(item), {
      do: 'strip',
      key,
      state,
      item,
      finalizer,
      expiresAt,
      deeds: () => [stripDeed(judgement, snapshot)],
    });
  }
  return [...steps.values()];
}
