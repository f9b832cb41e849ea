import { isLeftToController } from '../../cluster/resources/namespaces.ts';
import { type Finding, finding } from '../finding.ts';
import { isTerminating, wasRefused } from '../lookup.ts';
import { type Assessed, type Draft, isOperators, type Proposals, type Situation } from '../situation.ts';
import type { NamespaceState } from '../state.ts';
import { step, stepKey } from '../step.ts';
import { FINALIZE_MS, HEAD_START_MS, WAKE_EVERY_MS, WAKE_PER_NAMESPACE_MS } from '../timing.ts';
import { wait } from '../wait.ts';

const WAKE_ANNOTATION = 'kube-teardown/wake';

/** For a namespace that stays although no rule finds a cause. */
export function lastResort(ns: NamespaceState): Finding {
  const { ref, namespace, objects } = ns;
  const facts = {
    objects: objects.size,
    conditions: namespace?.conditions ?? [],
    isAllListed: ns.listings.values().every(({ failure }) => !failure),
  };
  return isTerminating(ns) && (facts.conditions.length === 0 || objects.size === 0)
    ? finding('controller', ref.name, ref, facts)
    : finding('unexplained', ref.name, ref, { ...facts, isTerminating: isTerminating(ns) });
}

/** Deleting pods along with their namespace saves the controller a second pass. */
function* stopPods({ name, ns, judgements }: Assessed, { state }: Situation, { steps }: Draft): Proposals {
  // Neighbours must never meet a webhook or an API whose pods we have stopped.
  const served = steps.find((one) => one.removes && one.namespace === name && !state.attempts.has(one.key));
  // An operator that we cannot see may be among them, and gets the whole of `grace` too.
  const silent = judgements.filter(({ object, verdict }) => verdict === 'silent' && object.deletedAt !== undefined);
  const last = silent.reduce((latest, one) => ((one.stripAt ?? 0) > (latest?.stripAt ?? 0) ? one : latest), silent[0]);
  for (const pod of ns.objects.values().filter((one) => one.pod && one.deletedAt === undefined)) {
    if (last?.stripAt) yield wait(pod, 'deletion', { is: 'operator-needs-it' }, last.stripAt, last.object);
    if (served) yield wait(pod, 'deletion', { is: 'goes-after' }, Infinity, served.subject);
    yield step('stop-pod', pod, name, { verb: 'delete' });
  }
}

/** After a pass that left something, the controller sleeps for up to minutes. A change to the namespace wakes it. */
function* wake({ name, ns, judgements }: Assessed, { state, now, present }: Situation): Proposals {
  const { namespace, objects, progressAt } = ns;
  if (!namespace?.conditions.length || !isLeftToController(namespace)) return;
  // It may have gone since.
  if (ns.changes.has(namespace.uid)) return;
  const clearTimes = judgements
    .filter((one) => isOperators(one) && one.object.deletedAt !== undefined)
    .map(({ object, finalizer, stripAt = Infinity }) =>
      wasRefused(state, 'strip', object, finalizer) ? Infinity : stripAt,
    );
  if (objects.values().some(({ pod, graceSeconds }) => pod && graceSeconds > 1)) clearTimes.push(Infinity);
  const clearAt = clearTimes.reduce((latest, time) => Math.max(latest, time), 0);
  if (clearAt === Infinity && progressAt <= (state.attempts.get(stepKey('wake', namespace))?.at ?? 0)) return;
  const patch = { metadata: { annotations: { [WAKE_ANNOTATION]: new Date(now).toISOString() } } };
  const notBefore = Math.max(clearAt === Infinity ? 0 : clearAt - HEAD_START_MS, (ns.firstPassAt ?? 0) + FINALIZE_MS);
  const repeatMs = Math.max(WAKE_EVERY_MS, present.length * WAKE_PER_NAMESPACE_MS);
  yield step('wake', namespace, name, { verb: 'patch', patch }, { isOnBehalf: true, notBefore, repeatMs });
}

/** The namespace controller is slow by design, and is helped along. */
export function* controller(situation: Situation, draft: Draft): Proposals {
  for (const assessed of situation.present.filter(({ ns }) => isTerminating(ns))) {
    yield* stopPods(assessed, situation, draft);
    yield* wake(assessed, situation);
  }
}
