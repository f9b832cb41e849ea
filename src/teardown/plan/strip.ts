import { type Item, referenceTo } from '../../cluster/resources/objects.ts';
import { describeStrip, finalizerBlocker } from '../../diagnosis/blockers/finalizer.ts';
import {
  CONTROLLER_FINALIZER,
  keyOf,
  NAMESPACE_KIND,
  type NamespaceState,
  type Snapshot,
} from '../../diagnosis/snapshot.ts';
import type { Judgement } from '../../diagnosis/verdict.ts';
import { receiptFor } from '../../report/receipt.ts';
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
      receipt: receiptFor(judgement),
    },
    clears: [finalizerBlocker(judgement, snapshot)],
  };
}

/** The earliest reading that can show what this verdict claims. */
function earliestProof({ verdict, stripAt = Infinity, operators }: Judgement): number {
  const provenAt = Math.max(0, ...operators.map((one) => one.provenAt ?? 0));
  return (verdict === 'gone' ? provenAt : stripAt) - LAST_LOOK_MS;
}

const isOverruled = ({ verdict, wish }: Judgement): boolean => verdict !== 'gone' && wish === 'strip';

/** Until when the evidence at hand allows this strip: each of its sources must be fresh. */
function validUntil(judgement: Judgement): number {
  if (isOverruled(judgement)) return Infinity;
  const oldest = Math.min(...judgement.grounds.map(({ source, at = 0 }) => (source === 'servers' ? Infinity : at)));
  return oldest < earliestProof(judgement) ? 0 : oldest + FRESH_MS;
}

/** When a source that was read `at` must be read again for this strip. */
export function evidenceDueAt(judgement: Judgement, at: number, state: NamespaceState): number {
  const { item, finalizer, stripAt } = judgement;
  if (stripAt === undefined || item.deletedAt === undefined || isOverruled(judgement)) return Infinity;
  if (wasRefused(state, stripKey(item, finalizer))) return Infinity;
  const lastLook = stripAt - LAST_LOOK_MS * 0.7;
  return at < earliestProof(judgement) ? lastLook : Math.max(lastLook, at + FRESH_MS - 1000);
}

/** With the controller's own finalizer gone, as after a forced /finalize, the last other one guards the contents. */
function mayReleaseNamespace(state: NamespaceState, context: Context): boolean {
  if (state.namespace?.specFinalizers.includes(CONTROLLER_FINALIZER)) return true;
  return context.hasFreshInventory(state) && state.items.size === 0;
}

/** At most one finalizer of each object, which is then judged anew. */
export function stripSteps(state: NamespaceState, vital: Set<Item>, context: Context): Step[] {
  const { snapshot } = context;
  const steps = new Map<string, Step>();
  for (const judgement of context.judgements.get(state) ?? []) {
    const { item, finalizer, stripAt } = judgement;
    if (stripAt === undefined || item.deletedAt === undefined || !context.reached(stripAt)) continue;
    // A binding that is being deleted still gives its rights, for as long as it has a finalizer.
    if (vital.has(item) && !item.pod) continue;
    const expiresAt = validUntil(judgement);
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
