import { isDenied } from '../../cluster/client/api.ts';
import { referenceTo } from '../../cluster/resources/objects.ts';
import { gapsOf, isHeard } from '../../engine/operators/judge.ts';
import type { Operator } from '../../engine/operators/signal.ts';
import type { Blocker } from '../../report/model.ts';
import {
  describeGuard,
  describeLeak,
  describeOperator,
  describeSource,
  mostTellingFirst,
  titleOf,
} from '../../report/operator-words.ts';
import { isHarmless } from '../../report/receipt.ts';
import { shellCommand } from '../../report/shell.ts';
import { isTarget, type Snapshot } from '../snapshot.ts';
import type { Judgement } from '../verdict.ts';
import { blocker, inputLine, kubectl, kubectlOn } from './blocker.ts';

type Words = Pick<Blocker, 'summary' | 'advice' | 'blame'> & { fix: string[] };

const MOST_OWNERS = 5;

function workloadCommand(owner: Operator | undefined, verb: string, ...rest: string[]): string[] {
  const workload = owner?.workload;
  return workload
    ? [kubectl('-n', workload.namespace, verb, `${workload.kind.toLowerCase()}/${workload.name}`, ...rest)]
    : [];
}

function describeLive(owner: Operator | undefined): string {
  if (owner?.state !== 'live') return '';
  return owner.kind === 'Lease' ? `, going by the ${titleOf(owner)},` : `, ${titleOf(owner)},`;
}

function wordsFor(judgement: Judgement, owner: Operator | undefined, snapshot: Snapshot): Words {
  const { item, finalizer, verdict, wish } = judgement;
  const denied = gapsOf(judgement).filter(({ failure }) => failure && isDenied(failure));
  const strip = inputLine('strip-finalizers', finalizer);
  const describe = kubectlOn('describe', item);
  const isOurs = owner?.kind === 'Client' || isTarget(snapshot, owner?.namespace);
  const blame = isOurs ? 'job' : 'unclear';
  const deleteFirst = 'Have the tests delete these objects, and wait until they are gone, before the operator stops.';
  const progress = item.deletedAt === undefined ? 'would be waited for' : 'has not finished its cleanup';
  const orphanFix = snapshot.policy.dryRun
    ? shellCommand(['kube-teardown', 'delete', item.namespace])
    : kubectlOn('delete', item, '--wait');
  if (wish === 'strip' && verdict !== 'gone' && verdict !== 'silent') {
    return {
      summary: `The finalizer ${finalizer} is not cleared within grace, and strip-finalizers names it.`,
      advice:
        'Check that nothing it stood for is left behind. Once its operator handles it, take it out of strip-finalizers.',
      blame,
      fix: [kubectlOn('delete', item, '--wait')],
    };
  }
  if (wish === 'keep' && (verdict === 'gone' || verdict === 'silent')) {
    return {
      summary: `No operator is at work on the finalizer ${finalizer}, and keep-finalizers forbids removing it.`,
      advice: 'Bring its operator back, or take the finalizer out of keep-finalizers.',
      blame: 'job',
      fix: [describe],
    };
  }
  switch (verdict) {
    case 'built-in':
      return {
        summary: `Kubernetes has not yet taken its own finalizer ${finalizer} off.`,
        advice: 'It does so once what the object waits for is gone. Clear that, and leave the finalizer alone.',
        blame: 'unclear',
        fix: [describe],
      };
    case 'guarded':
      return {
        summary: `The controller of the finalizer ${finalizer} ${progress}. Removing it would leak ${describeLeak(judgement)}.`,
        advice:
          'Find out why that controller does not finish. Name the finalizer in strip-finalizers only if you will clean up by hand.',
        blame,
        // No line to paste: the quickest way out must not be the one that leaks.
        fix: [describe, ...workloadCommand(owner, 'logs', '--tail=50')],
      };
    case 'live':
      return {
        summary: `The operator of the finalizer ${finalizer}${describeLive(owner)} is running, and ${progress}.`,
        advice: `${owner?.workload ? 'Read its log. ' : ''}If it is only slow, raise timeout. If it no longer handles this finalizer, as after an upgrade, name it in strip-finalizers.`,
        blame,
        fix: [...workloadCommand(owner, 'logs', '--tail=50'), describe, strip],
      };
    case 'unknown':
      return {
        summary: `There is no telling whether the operator of the finalizer ${finalizer} still runs.`,
        advice:
          denied.length > 0
            ? `Let this job list ${denied.map(describeSource).join(', ')} (rbac/full.yaml does), or name the finalizer in strip-finalizers if its operator ends with the tests.`
            : 'If its operator ends with the tests, name the finalizer in strip-finalizers.',
        blame: 'unclear',
        fix: [strip],
      };
    case 'gone':
      return {
        summary: `The operator of the finalizer ${finalizer}, ${owner && titleOf(owner)}, was gone before its objects were.`,
        advice: deleteFirst,
        blame,
        fix: [orphanFix],
      };
    case 'silent':
      return owner?.state === 'broken'
        ? {
            summary: `The operator of the finalizer ${finalizer}, ${titleOf(owner)}, cannot run.`,
            advice: `Find out why its pod fails.${isOurs ? ' To look at it after a failed job, keep the namespace.' : ''}`,
            blame,
            fix: isOurs ? [inputLine('cleanup', 'on-success')] : workloadCommand(owner, 'describe'),
          }
        : {
            summary: `No running operator was found for the finalizer ${finalizer}. It may have run inside the test process.`,
            advice: `${deleteFirst} If it runs where it cannot be seen, raise grace or name the finalizer in keep-finalizers.`,
            blame: 'job',
            fix: [orphanFix],
          };
  }
}

export function finalizerBlocker(judgement: Judgement, snapshot: Snapshot): Blocker {
  const { item, finalizer, verdict, activity, question, wish, stripAt, guard } = judgement;
  const { entry } = question;
  const owners = mostTellingFirst(judgement.operators);
  const gaps = verdict === 'unknown' ? gapsOf(judgement) : [];
  const isJudged = verdict !== 'built-in';
  const words = wordsFor(judgement, owners[0], snapshot);
  const isOutOfTime = !snapshot.policy.dryRun && stripAt !== undefined && stripAt > snapshot.now;
  return blocker({
    ...words,
    advice: isOutOfTime ? 'Time ran out before grace was over. Raise timeout, or lower grace.' : words.advice,
    cause: 'finalizer',
    object: referenceTo(item),
    finalizer,
    verdict,
    evidence: [
      ...owners.slice(0, MOST_OWNERS).map(describeOperator),
      owners.length > MOST_OWNERS && `${owners.length - MOST_OWNERS} more may own it.`,
      activity &&
        `Since its deletion, ${activity.by || 'a client'} ${activity.event ? `recorded the event ${activity.event} on it` : 'wrote to it'}.`,
      ...gaps.map((gap) => `Could not list ${describeSource(gap)}: ${gap.failure?.message}`),
      isJudged && !isHeard(judgement) && 'There was no time to look for its operator.',
      isJudged &&
        isHeard(judgement) &&
        owners.length === 0 &&
        gapsOf(judgement).length === 0 &&
        'No workload, ServiceAccount or Lease is tied to it.',
      isJudged && question.managers.length > 0 && `It was added by ${question.managers.join(', ')}.`,
      describeGuard(judgement),
      guard?.by === 'catalogue' && 'Such controllers may run where no pod can be seen.',
      entry && !judgement.location?.isInside && `Removing it leaves behind ${entry.leaves}.`,
      wish && `It is named in ${wish}-finalizers.`,
      item.deletedAt !== undefined && `The object's deletion began at ${new Date(item.deletedAt).toISOString()}.`,
    ],
  });
}

/** One sentence for the report's list of actions. */
export function describeStrip(judgement: Judgement, { policy }: Snapshot): string {
  const { finalizer, verdict, question, wish, graceMs, isLongStuck } = judgement;
  const silence = isLongStuck ? 'as it had long been stuck' : `after ${graceMs / 1000} s`;
  const why =
    verdict === 'gone'
      ? 'as its operator is gone'
      : wish === 'strip'
        ? 'as strip-finalizers names it'
        : `${silence} with no sign of an operator`;
  const { entry } = question;
  const leaves = entry
    ? `That ${entry.risk === 'server' ? 'may leave' : 'leaves'} behind ${entry.leaves}.`
    : 'Whatever its operator would have cleaned up may be left.';
  const isWorthSaying = !isHarmless(judgement) || entry?.risk === 'low';
  return `${policy.dryRun ? 'Remove' : 'Removed'} the finalizer ${finalizer}, ${why}.${isWorthSaying ? ` ${leaves}` : ''}`;
}
