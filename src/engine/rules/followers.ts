import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { keyOf } from '../../cluster/resources/reference.ts';
import type { DeleteReason } from '../../inventory/decision.ts';
import type { JobInventory } from '../../inventory/inventory.ts';
import { marksForFollower } from '../../marks/format.ts';
import { isOpen, isTerminating, OUTSIDE } from '../lookup.ts';
import type { Draft, Proposals, Situation } from '../situation.ts';
import { metadataStep, stepKey } from '../step.ts';
import { MARKING_MS } from '../timing.ts';
import { wait } from '../wait.ts';

/** The recorder marks what it saw created. A mark on a byproduct would outlast the evidence that it is the job's. */
const UNMARKED: DeleteReason[] = ['created', 'lease', 'claim'];

interface Follower {
  object: ClusterObject;
  job: JobInventory;
  /** The namespace in whose report its removal belongs. */
  namespace: string;
}

/** What is to go with a namespace or after it. */
function followersOf({ outside, selection }: Situation, { waits }: Draft): Follower[] {
  const served = selection.backends.filter(
    ({ is, isShared, object, namespace, job }) =>
      is === 'own' && !isShared && job.scope !== 'namespaces' && object.pointsAt?.every((one) => one === namespace),
  );
  const later = outside.deletions.filter(
    ({ object, reason }) => !UNMARKED.includes(reason) && waits.has(keyOf(object)) && !outside.served.has(object.uid),
  );
  return [...served, ...later.map((deletion) => ({ ...deletion, namespace: OUTSIDE }))];
}

/** Marks what is to follow a namespace before that is deleted, so that it can be found if we are killed meanwhile. */
export function* followers(situation: Situation, draft: Draft): Proposals {
  const { state, outside, now, present } = situation;
  if (state.policy.dryRun) return;
  const unmarked = (outside.isDecided ? followersOf(situation, draft) : []).filter(({ object, job }) => {
    const failure = state.attempts.get(stepKey('mark', object))?.failure;
    const isMarked = object.markedAs === 'follower' && object.job === job.marker.id;
    return !isMarked && !job.isOwnCluster && object.deletedAt === undefined && (!failure || failure.status === 409);
  });
  for (const [job, some] of Map.groupBy(unmarked, (one) => one.job)) {
    const names = job.namespaces.flatMap(({ name }) => (state.namespaces.has(name) ? [name] : []));
    if (!names.some((name) => isOpen(state.namespaces.get(name)))) continue;
    for (const { object, namespace } of some) {
      const related = names.filter((name) => object.release?.namespace === name || object.pointsAt?.includes(name));
      const metadata = marksForFollower(job.marker, object.uid, [...new Set([...related, ...names])]);
      yield { ...metadataStep('mark', object, namespace, metadata), isRoutine: true };
    }
  }
  // Many marks go on while Kubernetes gets ready to start, and one that hangs must not cost the teardown its time.
  for (const { ns } of !outside.isDecided || unmarked.length > 0 ? present : [])
    if (!isTerminating(ns)) yield wait(ns.ref, 'deletion', { is: 'marking' }, (ns.inspectedAt ?? now) + MARKING_MS);
}
