import { isNotFound } from '../../cluster/client/api.ts';
import type { Namespace } from '../../cluster/resources/namespaces.ts';
import { isNamespace, keyOf } from '../../cluster/resources/reference.ts';
import type { Written } from '../../cluster/resources/writes.ts';
import { namespaceOf } from '../lookup.ts';
import type { ClusterRecord } from '../state.ts';
import { isReported, isServerDryRun, type Step } from '../step.ts';
import { noteChange, noteGone, noteNamespace, noteObject, noteStopped, retryNow } from './objects.ts';

export function noteSent(state: ClusterRecord, step: Step, at: number): void {
  // A try that is still under way when another is sent may take effect unseen.
  const earlier = state.writing.get(step.key);
  if (earlier && isReported(step)) state.unanswered.set(step.key, earlier.step);
  state.writing.set(step.key, { step, since: at });
}

function noteEffect(state: ClusterRecord, step: Step, result: Written, at: number): void {
  const { subject, write } = step;
  const namespace = state.namespaces.get(namespaceOf(subject));
  const ns = namespace ?? state.outside;
  const moment = { at, isOurWrite: true };
  const wasGone = !result.ok && write.verb === 'delete' && isNotFound(result.failure) && !isNamespace(subject);
  if (wasGone) noteGone(state, ns, subject, at);
  else if (!result.ok) noteChange(state, { ref: subject, resourceVersion: '', isDeleted: false }, at);
  if (!result.ok || isServerDryRun(step)) return;
  const before = ns.objects.get(keyOf(subject));
  if (isNamespace(subject))
    namespace && result.value && noteNamespace(state, namespace, result.value as Namespace, moment);
  else if (!result.value) noteGone(state, ns, subject, at);
  // The answer may be metadata alone.
  else if (before) noteObject(state, ns, { ...before, statements: undefined, ...result.value }, moment);
  // A list can show that a pod has gone before its delete is answered.
  else if (step.clears) noteStopped(state, result.value, at);
}

export function noteWritten(state: ClusterRecord, step: Step, result: Written, at: number): void {
  const { key } = step;
  if (state.writing.get(key)?.step === step) state.writing.delete(key);
  const failure = result.ok ? undefined : result.failure;
  const { failures = 0, refusals = 0, firstAt = at } = state.attempts.get(key) ?? {};
  state.attempts.set(key, {
    step,
    at,
    failure,
    failures: failure ? failures + 1 : 0,
    refusals: failure ? refusals + 1 : 0,
    firstAt: refusals > 0 ? firstAt : at,
  });
  if (failure) state.everFailed.add(keyOf(step.subject));
  if (failure?.unsure && isReported(step)) state.unanswered.set(key, step);
  if (!failure && isReported(step)) {
    state.unanswered.delete(key);
    if (!state.taken.has(key)) state.taken.set(key, step);
  }
  if (step.removes || /^(admission|api)registration\.k8s\.io$/.test(step.subject.resource.group)) {
    state.backendsChangedAt = at;
    if (!failure) retryNow(state, () => true);
    // What a dry run met may have been the very thing that is now removed.
    for (const [other, { step: trial }] of failure ? [] : state.attempts)
      if (trial.isOnBehalf) state.attempts.delete(other);
  }
  noteEffect(state, step, result, at);
}
