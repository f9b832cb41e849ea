import { isDenied } from '../../cluster/client/api.ts';
import type { Volume } from '../../cluster/resources/kinds/volumes.ts';
import { isNamespace, type ObjectRef, objectNameOf, referenceTo } from '../../cluster/resources/reference.ts';
import type { ObjectConclusion } from '../../engine/outside/conclude.ts';
import type { ClusterState } from '../../engine/state.ts';
import type { Warning } from '../../engine/warning.ts';
import type { DeleteReason } from '../../inventory/decision.ts';
import { actionsOf } from '../actions.ts';
import { blockersOf } from '../blockers.ts';
import type { Audience } from '../causes/blocker.ts';
import { kubectlOn, kubeTeardown, removeWebhooks } from '../fixes/fix.ts';
import type { Stuck, WayOut } from '../fixes/way-out.ts';
import { wayOutOf } from '../fixes/way-out.ts';
import type { Note, ObjectReport } from '../model.ts';
import { objectWarning, untouchedObject, warning } from '../model.ts';
import { namesText } from '../render/document.ts';
import { titleOfName } from '../sections/subjects.ts';
import { keptFix, reasonText } from './kept.ts';

const REMOVALS: Record<DeleteReason | 'backend', string> = {
  backend: 'It was served from one of these namespaces.',
  operator: 'Its operator was in one of these namespaces.',
  anchor: 'It stands for one of these namespaces.',
  release: 'It belongs to a Helm release in one of these namespaces.',
  binding: 'It gives rights only to accounts in these namespaces.',
  role: 'Only bindings for these namespaces used it.',
  names: 'It names one of these namespaces, and would break without it.',
  definition: 'The job created it, and its CRD goes.',
  follower: 'It was to go with one of these namespaces.',
  owned: 'It goes with its owner, which the job created.',
  lease: 'A pod of the job held it.',
  claim: 'A StatefulSet of the job made it.',
  created: 'The job created it.',
};

const titleOf = (ref: ObjectRef): string => titleOfName(objectNameOf(ref));

function whyUnremoved(
  { subject, holding, on, failure }: Extract<ObjectConclusion, { outcome: 'unremoved' }>,
  summary: string | undefined,
  wayOutOf: (uid: string) => WayOut,
): Pick<ObjectReport, 'reason' | 'fix' | 'costs'> {
  if (failure)
    return {
      reason: `It could not be read, so it may still be there: ${failure.message}`,
      fix: kubectlOn('get', subject),
    };
  if (on && holding.length === 0) {
    const what = isNamespace(on) ? `the namespace ${on.name}` : titleOf(on);
    // Our delete of a namespace takes its dependents along, in their order.
    const wayOut = wayOutOf(isNamespace(on) ? on.uid : subject.uid);
    // A bare delete of something that another object still needs would do the harm that we avoided.
    const fix = isNamespace(on) ? kubeTeardown('delete', on.name) : kubectlOn('get', subject);
    return { reason: `It goes only after ${what}, which is still there.`, ...(wayOut.costs ? wayOut : { fix }) };
  }
  return { reason: summary ?? 'Time ran out before it was gone.', ...wayOutOf(subject.uid) };
}

const DEAD_BECAUSE = {
  foreign: 'It is not known to belong to these namespaces, so it is left',
  'keep-objects': 'keep-objects names it, or it has the protect label',
  unremoved: 'It could not be removed',
};

export function objectReport(conclusion: ObjectConclusion, audience: Audience, stuck: Stuck): ObjectReport {
  const { subject, steps, holding, cleared } = conclusion;
  const blockers = blockersOf(holding, cleared, audience);
  const common = {
    object: referenceTo(subject),
    ...(subject.namespace && { namespace: subject.namespace }),
    blockers,
    actions: steps.flatMap((step) => actionsOf(step, '', audience)),
  };
  switch (conclusion.outcome) {
    case 'foreseen':
      return {
        ...common,
        outcome: conclusion.isStuck ? 'blocked' : 'skipped',
        prediction: conclusion.prediction,
        reason: REMOVALS[conclusion.removal],
      };
    case 'kept':
      return {
        ...common,
        outcome: conclusion.reason.is === 'use-unknown' ? 'left' : 'kept',
        reason: reasonText(conclusion.reason),
        fix: keptFix(objectNameOf(subject), conclusion.reason),
        ...(conclusion.reason.is === 'out-of-scope' && { outOfScope: true }),
        ...(audience.isOwnCluster &&
          ['out-of-scope', 'helm-keep'].includes(conclusion.reason.is) && { onOwnCluster: true }),
      };
    case 'trimmed': {
      const reason = `It stays. These of its webhooks were served from one of these namespaces, and were taken out: ${namesText(conclusion.entries, 5)}.`;
      return { ...common, outcome: 'kept', reason, fix: kubectlOn('get', subject) };
    }
    case 'unremoved':
      return {
        ...common,
        outcome: conclusion.isFailure ? 'blocked' : 'left',
        ...whyUnremoved(conclusion, blockers[0]?.summary, (uid) => wayOutOf(uid, stuck, audience)),
      };
    case 'dead-webhook': {
      const { entries, namespace, why, failure } = conclusion;
      const reason = `Its webhook ${entries.join(', ')} fails closed and is served from ${namespace}, so without that namespace it refuses every request that it covers. ${DEAD_BECAUSE[why]}${failure ? `: ${failure.message}` : '.'}`;
      return { ...common, outcome: 'left', reason, fix: removeWebhooks(subject, entries) };
    }
    default:
      return { ...common, outcome: conclusion.outcome, reason: REMOVALS[conclusion.removal] };
  }
}

/** One that should have gone with its claim is a leak, unless we were not to wait for it. */
export function volumeReport(volume: Volume, wasAwaited: boolean): ObjectReport {
  const { claim, reclaimPolicy, phase } = volume;
  const isLeak = reclaimPolicy === 'Delete' && (wasAwaited || phase === 'Failed');
  const fate =
    reclaimPolicy === 'Delete'
      ? `It is ${phase}, and its storage driver has not deleted the disk. See why, or delete the disk by hand.`
      : `Its reclaim policy is ${reclaimPolicy}, so it stays, with its disk.`;
  const reason = `It is the volume of the claim ${claim?.namespace}/${claim?.name}. ${fate}`;
  const report = untouchedObject(objectNameOf(volume), 'kept', reason, kubectlOn('describe', volume));
  return isLeak ? { ...report, outcome: 'blocked' } : report;
}

function describeWarning(one: Warning): string {
  if (one.is === 'old-server')
    return `This cluster seems older than Kubernetes ${one.oldest}, the oldest that kube-teardown is tested on. Check it with kubectl version, and upgrade it.`;
  const objects = one.objects.map(titleOf);
  if (one.is === 'cycle')
    return `${objects.join(' and ')} name each other, directly or through others. Neither can go first, so they are deleted together.`;
  const more = one.count > objects.length ? ` and ${one.count - objects.length} more` : '';
  return `The operator in ${one.namespace} also serves ${objects.join(', ')}${more}, which this teardown does not remove. Without that namespace, nothing will take their finalizers off.`;
}

/** A warning for each thing that the report's reader may have to see to. */
export function outsideNotes({ warnings, outside }: ClusterState, objects: ObjectReport[]): Note[] {
  const left = Map.groupBy(
    // One that something holds has a root cause, which is a warning already.
    objects.filter(({ outcome, blockers }) => outcome === 'left' && blockers.every(({ cleared }) => cleared)),
    ({ reason }) => reason,
  );
  const failures = [
    ...outside.collections.values().filter(({ unread }) => unread.size > 0),
    ...outside.searches.entries().map(([resource, failure]) => ({ resource, failure })),
  ].filter(({ failure }) => failure);
  const resources = [...new Set(failures.map(({ resource }) => resource))];
  const some = (all: string[]): string => namesText(all, 3);

  const notes = [...warnings.values()].map(describeWarning).map(warning);
  for (const [reason, all] of left)
    notes.push(objectWarning(`Left on the cluster: ${some(all.map(({ object }) => object))}. ${reason}`));
  if (!failures[0]) return notes;
  const unread = `${some(resources)} could not be read: ${failures[0].failure?.message}`;
  // An account that may not search the cluster, as a team's, has seldom put anything there.
  const isConfined =
    !outside.collections.values().some(({ unread }) => unread.size > 0) &&
    failures.every(({ failure }) => failure && isDenied(failure));
  return [
    ...notes,
    {
      level: isConfined ? 'notice' : 'warning',
      message: `Some objects outside the namespaces may be left, as ${unread}`,
    },
  ];
}
