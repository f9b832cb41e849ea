import type { Blocker } from '../../report/model.ts';
import { isTerminating, type NamespaceState } from '../snapshot.ts';
import { blocker, kubectl } from './blocker.ts';

/** For a namespace that stays although no rule finds a cause. */
export function lastResortBlocker(state: NamespaceState): Blocker {
  const object = `namespaces/${state.target.name}`;
  const conditions = state.namespace?.conditions ?? [];
  const raised = conditions.filter(({ status }) => status === 'True').map(({ type, message }) => `${type}: ${message}`);
  const facts = { object, fix: [kubectl('describe', object)] };
  const evidence = [`${state.items.size} objects were seen in it.`, ...raised];
  if (isTerminating(state) && (conditions.length === 0 || state.items.size === 0)) {
    return blocker({
      ...facts,
      cause: 'controller',
      summary: "Nothing was seen to hold the namespace, but Kubernetes' namespace controller has not finished with it.",
      evidence: [...evidence, conditions.length === 0 && 'The controller has not been through it yet.'],
      advice:
        'It starts 5 s after the delete, and later when it is busy. Raise timeout, or check on kube-controller-manager.',
      blame: 'cluster',
    });
  }
  return blocker({
    ...facts,
    cause: 'unexplained',
    summary: isTerminating(state)
      ? 'The namespace still has objects in it, for no reason that could be found.'
      : 'The teardown was stopped, or ran out of time, before the namespace could be deleted.',
    evidence,
    advice: 'See what remains in it, and its conditions, below.',
    blame: 'unclear',
  });
}
