import { isNamespace } from '../../cluster/resources/reference.ts';
import { find } from '../lookup.ts';
import type { ClusterState } from '../state.ts';
import { isServerDryRun, type Step } from '../step.ts';

/** An operator may write to its object more often than we can read it. */
const MOST_CONFLICTS = 5;

/** Makes a delete name the version that the gate judged, so that a protect label set since then stops it. */
export function atJudgedVersion(state: ClusterState, step: Step): Step {
  const { write, subject, isDeleting, key } = step;
  if (write.verb !== 'delete' || isDeleting || step.resourceVersion || isServerDryRun(step)) return step;
  const attempt = state.attempts.get(key);
  const isRestless = attempt?.failure?.status === 409 && attempt.refusals >= MOST_CONFLICTS && !isNamespace(subject);
  const resourceVersion = find(state, subject)?.resourceVersion;
  return resourceVersion && !isRestless ? { ...step, resourceVersion } : step;
}
