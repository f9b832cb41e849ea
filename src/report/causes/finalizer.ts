import { isDenied } from '../../cluster/client/api.ts';
import type { Finding } from '../../engine/finding.ts';
import { namespaceOf } from '../../engine/lookup.ts';
import { gapsOf, isHeard, type Judgement } from '../../finalizers/judge.ts';
import type { Operator } from '../../finalizers/signal.ts';
import { runsAs } from '../../inventory/needs/needs.ts';
import { keptBy } from '../../settings/near-miss.ts';
import { inputLine, kubectl, kubectlOn, kubeTeardown, removeFinalizer, type ShellCommand } from '../fixes/fix.ts';
import { isHarmless } from '../receipt.ts';
import type { Audience, Words } from './blocker.ts';
import { operatorsToTell } from './first-sight.ts';
import { describeGuard, describeLeak, describeOperator, describeSource, titleOf } from './operator.ts';

const [MOST_OPERATORS, MOST_EVENTS] = [5, 3];

function workloadCommand(operator: Operator | undefined, verb: string, ...rest: string[]): ShellCommand[] {
  const workload = operator?.workload;
  return workload
    ? [kubectl('-n', workload.namespace, verb, `${workload.kind.toLowerCase()}/${workload.name}`, ...rest)]
    : [];
}

/** kubectl can read a workload's log only while it has a pod. */
const logCommand = (operator: Operator | undefined): ShellCommand[] =>
  operator?.state === 'live' && operator.facts.is === 'pod' ? workloadCommand(operator, 'logs', '--tail=50') : [];

/** What the object, and the latest Warning events on it, say. */
function saidOf({ object }: Judgement, { warnings }: Audience): string[] {
  const { uid, namespace, resource, name, statements = [] } = object;
  const events = warnings.get(uid) ?? warnings.get(`${namespace} ${resource.kind?.toLowerCase()}/${name}`) ?? [];
  return [
    ...statements.map(({ label, text }) => (text ? `${text} (${label})` : label)),
    ...events
      .filter(({ message }) => !statements.some(({ text }) => text.endsWith(message)))
      .slice(-MOST_EVENTS)
      .map(({ reason, message }) => `${message} (Warning event ${reason})`),
  ];
}

/** A plain `kubectl delete` would hang on it. */
function orphanCommand({ object, finalizer }: Judgement, { ours, spared }: Audience): ShellCommand {
  const ns = namespaceOf(object);
  if (ours.has(ns) && !spared.has(ns)) return kubeTeardown('delete', ns);
  if (object.deletedAt === undefined || !spared.has(ns)) return kubectlOn('describe', object);
  return removeFinalizer(object, finalizer);
}

/** The job that made a namespace leaves its `keep-finalizers` on it, and they hold whoever deletes it. */
function keptWords({ object, finalizer }: Judgement, audience: Audience): Omit<Words, 'evidence'> {
  const idle = `No operator is at work on the finalizer ${finalizer}`;
  const describe = kubectlOn('describe', object);
  const kept = keptBy(finalizer, audience.policy.keepFinalizers);
  if (kept) {
    return {
      summary: kept.isNear
        ? `${idle}. It stays, as keep-finalizers has ${kept.glob}, which nearly fits it. Mend that spelling.`
        : `${idle}, and keep-finalizers forbids removing it.`,
      advice: 'Bring its operator back, or take the finalizer out of keep-finalizers.',
      blame: 'job',
      fix: [describe],
    };
  }
  const [ns, annotation] = [namespaceOf(object), 'kube-teardown/keep-finalizers'];
  return {
    summary: `${idle}, and the job that created the object asked to keep it.`,
    advice: `Bring its operator back, or remove the annotation ${annotation} that the job left, and delete again.`,
    blame: 'job',
    fix: audience.ours.has(ns)
      ? [kubectl('annotate', `namespaces/${ns}`, `${annotation}-`), kubeTeardown('delete', ns)]
      : [describe],
  };
}

/** For an operator that was running before our first write, and is not now. */
function stoppedWords(judgement: Judgement, operator: Operator, audience: Audience): Omit<Words, 'evidence'> {
  const leak = judgement.guard ? ` Removing the finalizer would leak ${describeLeak(judgement)}.` : '';
  return {
    summary: `The operator of the finalizer ${judgement.finalizer}, ${titleOf(operator)}, was running until the teardown began to delete, and stopped before it had finished.${leak}`,
    advice:
      "The teardown's own deletes most likely stopped it, and not the tests. An operator that manages itself, as Argo CD can, removes itself with one of its objects. Use before-delete to delete its other objects first.",
    fix: judgement.guard ? unattendedFix(judgement, audience) : [orphanCommand(judgement, audience)],
  };
}

function unattendedFix({ object, finalizer, wish }: Judgement, { ours, spared }: Audience): ShellCommand[] {
  const ns = namespaceOf(object);
  const mayStrip = ours.has(ns) && !spared.has(ns) && wish !== 'keep';
  return [
    kubectlOn('describe', object),
    ...(mayStrip ? [kubeTeardown('delete', ns, `--strip-finalizers=${finalizer}`)] : []),
  ];
}

function describeLive(operator: Operator | undefined): string {
  if (operator?.state !== 'live') return '';
  return operator.kind === 'Lease' ? `, going by the ${titleOf(operator)},` : `, ${titleOf(operator)},`;
}

function wordsFor(
  judgement: Judgement,
  operator: Operator | undefined,
  audience: Audience,
  { hasSpoken, cleared }: { hasSpoken: boolean; cleared: boolean },
): Omit<Words, 'evidence'> {
  const { ours, ofJobs, spared } = audience;
  const { object, finalizer, verdict, wish, heldBy } = judgement;
  const denied = gapsOf(judgement).filter(({ failure }) => failure && isDenied(failure));
  // Stripping is no way out if keep-finalizers would win, and a leak if the operator has said what it cannot do.
  const isForecast = object.deletedAt === undefined;
  const strip = wish === 'keep' || hasSpoken ? [] : [inputLine('strip-finalizers', finalizer)];
  const describe = kubectlOn('describe', object);
  const isOurs = operator?.kind === 'Client' || ours.has(operator?.namespace);
  const blame = isOurs ? 'job' : 'unclear';
  const isOfJob = ofJobs.has(namespaceOf(object)) || !ours.has(namespaceOf(object));
  const orDelete = spared.has(namespaceOf(object))
    ? ''
    : ' Otherwise, deleting the namespace with kube-teardown removes the finalizer.';
  const deleteFirst =
    isOfJob || cleared
      ? `${isOfJob ? 'Have the tests delete these' : 'Delete such'} objects, and wait until they are gone, before the operator stops.`
      : `If its cleanup matters, bring the operator back.${orDelete}`;
  const progress = isForecast ? 'would be waited for' : 'has not finished its cleanup';
  const orphanFix = orphanCommand(judgement, audience);
  const itsWords = 'Start with what the object says. Removing the finalizer would leave that cleanup undone.';
  if (wish === 'strip' && verdict !== 'gone' && verdict !== 'silent') {
    return {
      summary: `The finalizer ${finalizer} is not cleared within grace, and strip-finalizers names it.`,
      advice:
        'Check that nothing it stood for is left behind. Once its operator handles it, take it out of strip-finalizers.',
      blame,
      fix: [describe],
    };
  }
  if (heldBy) {
    return {
      summary: `No operator is at work on the finalizer ${finalizer}. It stays for as long as ${heldBy} is on the same object.`,
      advice: `Deal with ${heldBy} first. Removing only ${finalizer} would not free the object, and its operator could then no longer clean up.`,
      blame,
      fix: [describe],
    };
  }
  const health = operator?.facts.is === 'pod' ? operator.facts.health : undefined;
  if (verdict === 'live' && health?.is === 'node-not-ready') {
    return {
      summary: `The operator of the finalizer ${finalizer}${describeLive(operator)} is on the node ${health.node}, which is not ready. It may still be at work there.`,
      advice:
        'Have that node repaired or removed, so that the operator can finish or run elsewhere. Then delete again.',
      blame: 'cluster',
      fix: [kubectl('describe', `nodes/${health.node}`)],
    };
  }
  if (verdict === 'live' && !isForecast && operator?.facts.is === 'pod' && health?.is === 'starting') {
    return {
      summary: `The operator of the finalizer ${finalizer}${describeLive(operator)} has a pod that has not started yet.`,
      advice: 'Find out what that pod waits for, such as a volume or an init container. Then delete again.',
      blame,
      fix: [kubectl('-n', operator.namespace ?? '', 'describe', `pods/${operator.facts.pod}`), ...strip],
    };
  }
  if (wish === 'keep' && (verdict === 'gone' || verdict === 'silent')) return keptWords(judgement, audience);
  switch (verdict) {
    case 'built-in':
      if (finalizer === 'foregroundDeletion' && !ours.has(namespaceOf(object)) && runsAs(object))
        return {
          summary: 'A workload outside these namespaces is waiting for its pods to stop.',
          advice:
            'There a pod gets its own grace period, whatever pod-grace is. Have it exit on SIGTERM, lower its terminationGracePeriodSeconds, or raise timeout.',
          blame: 'job',
          fix: [kubectl('-n', object.namespace, 'get', 'pods')],
        };
      return {
        summary: `Kubernetes has not yet taken its own finalizer ${finalizer} off.`,
        advice: 'It does so once what the object waits for is gone. Clear that, and leave the finalizer alone.',
        fix: [describe],
      };
    case 'guarded':
      if (judgement.unattendedAt !== undefined && !isForecast && operator?.state !== 'broken')
        return {
          summary: `${operator ? `The operator of the finalizer ${finalizer}, ${titleOf(operator)}, is not running` : `No running operator was found for the finalizer ${finalizer}`}, so waiting cannot help. Removing it would leak ${describeLeak(judgement)}.`,
          advice: `Remove the finalizer, and clean up by hand what it stood for.${isOfJob ? ' Next time, have the tests delete these objects before the operator stops.' : ''}`,
          blame,
          fix: unattendedFix(judgement, audience),
        };
      return {
        summary: `The controller of the finalizer ${finalizer} ${progress}. Removing it would leak ${describeLeak(judgement)}.`,
        advice: hasSpoken
          ? itsWords
          : `${operator?.state === 'live' ? 'Find out why that controller does not finish.' : 'Check that its controller runs, and bring it back if not.'}${wish === 'keep' ? '' : ' Name the finalizer in strip-finalizers only if you will clean up by hand.'}`,
        blame,
        // Its controller may yet finish, so the line that leaks is left to the way out, after its cost.
        fix: [describe, ...logCommand(operator)],
      };
    case 'live':
      if (isForecast) {
        const summary = `The operator of the finalizer ${finalizer}${describeLive(operator)} is running, and would be waited for.`;
        return { summary, advice: '', blame, fix: [] };
      }
      return {
        summary: `The operator of the finalizer ${finalizer}${describeLive(operator)} is running, and ${progress}.`,
        advice: hasSpoken
          ? itsWords
          : `${operator?.workload ? 'Read its log. ' : ''}If it is only slow, raise timeout.${strip.length > 0 ? ' If it no longer handles this finalizer, as after an upgrade, name it in strip-finalizers.' : ''}`,
        blame,
        fix: [...logCommand(operator), describe, ...strip],
      };
    case 'unknown':
      return {
        summary: `There is no telling whether the operator of the finalizer ${finalizer} still runs.`,
        advice: hasSpoken
          ? itsWords
          : wish === 'keep'
            ? 'Check that its operator runs: keep-finalizers forbids removing it.'
            : denied.length > 0
              ? `${audience.asker?.team ? 'Ask an admin, who may' : 'Let this account'} list ${denied.map(describeSource).join(', ')}${audience.asker?.team ? '' : ' (rbac/full.yaml does)'}, or name the finalizer in strip-finalizers if its operator ends with the tests.`
              : 'If its operator ends with the tests, name the finalizer in strip-finalizers.',
        fix: strip.length > 0 ? strip : [describe],
      };
    case 'gone':
    case 'silent':
      if (verdict === 'gone' && operator?.state !== 'broken')
        return {
          summary: `The operator of the finalizer ${finalizer}, ${operator && titleOf(operator)}, was gone before its objects were.`,
          advice: deleteFirst,
          blame,
          fix: [orphanFix],
        };
      return operator?.state === 'broken'
        ? {
            summary: `The operator of the finalizer ${finalizer}, ${titleOf(operator)}, cannot run.`,
            advice: 'Find out why its pod fails.',
            blame,
            fix: operator.workload ? workloadCommand(operator, 'describe') : [describe],
            fixOnceCleared: isOurs ? [] : workloadCommand(operator, 'describe'),
          }
        : {
            summary: `No running operator was found for the finalizer ${finalizer}.${operator || !isOfJob ? '' : ' It may have run inside the test process.'}`,
            advice: `${deleteFirst} If the operator runs where kube-teardown cannot see it, raise grace or name the finalizer in keep-finalizers.`,
            blame: isOfJob ? 'job' : 'unclear',
            fix: [orphanFix],
          };
  }
}

/** An anchor's operator would only delete the namespace of the same name, and this teardown does that. */
const standsForOurs = ({ object, question: { entry } }: Judgement, { ours }: Audience): boolean =>
  entry?.risk === 'cluster' && object.namespace !== '' && object.name !== object.namespace && ours.has(object.name);

export function finalizerWords(
  { judgement, isOutOfTime }: Finding<'finalizer'>,
  audience: Audience,
  cleared: boolean,
): Words {
  const { object, finalizer, verdict, activity, question, wish, guard } = judgement;
  const { entry } = question;
  const managers = question.managers.filter((manager) => manager !== 'unknown');
  const { operators, isStoppedByUs } = operatorsToTell(judgement, audience);
  const gaps = verdict === 'unknown' ? gapsOf(judgement) : [];
  const isJudged = verdict !== 'built-in';
  const isNobodys = isHeard(judgement) && operators.length === 0 && gapsOf(judgement).length === 0;
  const leaves = entry && !judgement.location?.isInside && !standsForOurs(judgement, audience);
  const said = object.deletedAt === undefined ? [] : saidOf(judgement, audience);
  const allClear = object.statements?.filter(({ isAllClear }) => isAllClear) ?? [];
  const words =
    isStoppedByUs && operators[0]
      ? stoppedWords(judgement, operators[0], audience)
      : wordsFor(judgement, operators[0], audience, { hasSpoken: said.length > allClear.length, cleared });

  return {
    ...words,
    advice: isOutOfTime ? 'Time ran out before grace was over. Raise timeout, or lower grace.' : words.advice,

    said,
    ...(operators[0] && operators[0].kind !== 'Lease' && { operator: titleOf(operators[0]) }),
    finalizer,
    verdict,
    evidence: [
      ...operators
        .slice(0, MOST_OPERATORS)
        .map((operator) => `${isStoppedByUs ? 'When the teardown began: ' : ''}${describeOperator(operator)}`),
      operators.length > MOST_OPERATORS && `${operators.length - MOST_OPERATORS} more may own it.`,
      activity &&
        `Since its deletion, ${activity.by || 'a client'} ${activity.event ? `recorded the event ${activity.event} on it` : 'wrote to it'}.`,
      ...gaps.map((gap) => `Could not list ${describeSource(gap)}: ${gap.failure?.message}`),
      isJudged && !isHeard(judgement) && 'There was no time to look for its operator.',
      isJudged && isNobodys && 'No workload, ServiceAccount or Lease is tied to it.',
      isJudged && managers.length > 0 && `It was added by ${managers.join(', ')}.`,
      describeGuard(judgement),
      guard?.by === 'catalogue' && 'Such controllers may run where no pod can be seen.',
      leaves && `Removing it leaves behind ${entry.leaves}.`,
      wish && `It is named in ${wish}-finalizers.`,
      object.deletedAt !== undefined && `The object's deletion began at ${new Date(object.deletedAt).toISOString()}.`,
    ],
  };
}

/** Completes "Removed …". */
export function describeStrip(judgement: Judgement, audience: Audience): string {
  const { finalizer, verdict, question, wish, graceMs, isLongStuck } = judgement;
  const silence = judgement.operators.some(({ state }) => state === 'broken')
    ? 'as its operator cannot run'
    : `${isLongStuck ? 'as it had long been stuck' : `after ${graceMs / 1000} s`} with no sign of an operator`;
  const why =
    verdict === 'gone' ? 'as its operator is gone' : wish === 'strip' ? 'as strip-finalizers names it' : silence;
  const { entry } = question;
  const leaves = entry
    ? `That ${entry.risk === 'server' ? 'may leave' : 'leaves'} behind ${entry.leaves}.`
    : 'Whatever its operator would have cleaned up may be left.';
  const isWorthSaying = (!isHarmless(judgement) || entry?.risk === 'low') && !standsForOurs(judgement, audience);
  return `the finalizer ${finalizer}, ${why}.${isWorthSaying ? ` ${leaves}` : ''}`;
}
