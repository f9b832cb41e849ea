import { isDenied } from '../../../cluster/client/api.ts';
import { isTransient } from '../../../cluster/client/retry.ts';
import { backendOf, type WebhookConfiguration, type WebhookEntry } from '../../../cluster/resources/kinds/webhooks.ts';
import { isNamespace } from '../../../cluster/resources/reference.ts';
import { isRefusal } from '../../../cluster/resources/refusers.ts';
import type { BackendDecision } from '../../../inventory/decision.ts';
import type { Finding } from '../../finding.ts';
import {
  failureIn,
  hasRunningPods,
  isBackendGoing,
  isDeletionRefused,
  mayBeDeleted,
  valueOr,
  webhookBackends,
} from '../../lookup.ts';
import { read } from '../../observation.ts';
import { rereadAt } from '../../reads/pace.ts';
import type { Proposals, Situation } from '../../situation.ts';
import type { ClusterState, NamespaceState } from '../../state.ts';
import { type Step, step, type Write } from '../../step.ts';
import { ADMISSION_LAG_MS, DRY_RUN_PATIENCE_MS, WEBHOOK_PATIENCE_MS } from '../../timing.ts';
import { wait } from '../../wait.ts';
import { deniedRelease } from './denied-release.ts';
import { deadWebhookDryRuns } from './server-dry-runs.ts';
import { webhookFinding } from './webhook-finding.ts';

const detect = ({ state, everywhere }: Situation): Finding<'webhook'>[] =>
  everywhere.flatMap(({ name, refusals }) =>
    refusals.flatMap((one) =>
      one.by === 'webhook' ? webhookFinding(state, name, one, failureIn(state.webhooks)) : [],
    ),
  );

const byBackend = (findings: Finding<'webhook'>[]): Map<string, Finding<'webhook'>[]> =>
  Map.groupBy(findings, ({ found }) => (found && backendOf(found.entry)) ?? '');

/** The namespaces whose webhooks stand in the way. */
export const obstructingBackends = (situation: Situation): Set<string> => new Set(byBackend(detect(situation)).keys());

/** Those that only deny a dry run of another's update. */
const denials = (situation: Situation): Finding<'webhook'>[] => [
  ...deniedRelease(situation).filter((found) => found.cause === 'webhook'),
];

/**
 * Whether waiting for a webhook is no use. One that has only refused a dry run of another's write may be restarting,
 * or may let that writer through. So it gets time, unless it is down with no pod of ours behind it.
 */
function cannotStay({ refusal, subject, found }: Finding<'webhook'>, { state, drainEndsAt }: Situation): boolean {
  const { isUnreachable, lastedMs = Infinity } = refusal;
  // One that answers, and protects a namespace, may relent once the others are gone.
  if (!isUnreachable && isNamespace(subject)) return false;
  const { namespace = '', name } = found?.entry.clientConfig?.service ?? {};
  const hasPod = (): boolean | undefined =>
    state.namespaces
      .get(namespace)
      ?.objects.values()
      .some(({ backs }) => backs === name);
  return (isUnreachable && !hasPod()) || lastedMs >= Math.min(WEBHOOK_PATIENCE_MS, (drainEndsAt - state.startedAt) / 4);
}

/** The UIDs of the configurations with a webhook that cannot stay, and that no namespace of ours serves. */
export function obstructingConfigurations(situation: Situation): Set<string> {
  const isOurs = (entry: WebhookEntry): boolean => situation.state.namespaces.has(backendOf(entry) ?? '');
  const all = [...detect(situation), ...denials(situation)].flatMap(
    (refused) => (cannotStay(refused, situation) && refused.found) || [],
  );
  return new Set(all.filter(({ entry }) => !isOurs(entry)).map(({ configuration }) => configuration.uid));
}

/** Takes one backend's webhooks out of a configuration, if they are in the way or the job's own. */
function removal(
  state: ClusterState,
  ns: NamespaceState,
  configuration: WebhookConfiguration,
  { is, job, isShared }: BackendDecision,
  refused: Finding<'webhook'>[],
  isDying: boolean,
): Step | undefined {
  const { name } = ns.ref;
  const isOwn = is === 'own';
  // While its backend runs, an operator may need those that refuse nothing. After that, all die with it.

  const goes = (entry: WebhookEntry): boolean =>
    isDying
      ? refused.length > 0 ||
        (isOwn && !job.isRunning && (job.scope !== 'namespaces' || entry.failurePolicy !== 'Ignore'))
      : refused.some(({ refusal }) => refusal.name === entry.name);
  const ours = configuration.entries.filter((entry) => backendOf(entry) === name && goes(entry));
  if (ours.length === 0 || is === 'keep-objects') return undefined;
  const key = `remove-webhooks ${configuration.uid} ${name}${isDying ? '' : ` ${ours.map((entry) => entry.name)}`}`;
  const webhooks = configuration.entries.filter((entry) => !ours.includes(entry));
  // An account from the first release may patch a configuration, and not delete it.
  const { step: last, failure } = state.attempts.get(key) ?? {};
  const mayDelete = !last || (last.write.verb === 'delete' && !(failure && isDenied(failure)));
  const write: Write =
    webhooks.length === 0 && isOwn && !isShared && mayDelete
      ? { verb: 'delete' }
      : { verb: 'patch', patch: { webhooks } };
  return step('remove-webhooks', configuration, name, write, {
    key,
    resourceVersion: configuration.resourceVersion,
    backend: ns.ref,
    removes: { webhooks: ours },
    isRoutine: refused.length === 0,
    clears: refused.filter(({ refusal }) => ours.some((entry) => entry.name === refusal.name)),
  });
}

/**
 * Takes out the webhooks that refuse the drain while their backend still runs, so that its operator can finish. What is
 * served from a namespace that may not be deleted is not ours to remove, unless it is dead and the very reason for that.
 */
function* removeAhead(
  ns: NamespaceState,
  steps: Step[],
  refused: Finding<'webhook'>[],
  situation: Situation,
): Proposals {
  const { state, present, drainEndsAt } = situation;
  const isDeadlock = refused.some(({ refusal, subject }) => refusal.isUnreachable && subject.uid === ns.ref.uid);
  const open = steps.filter(({ key }) => !isRefusal(state.attempts.get(key)?.failure));
  if (isDeadlock || mayBeDeleted(state, ns.ref)) yield* steps;
  else if (isDeletionRefused(state, ns)) return;
  else if (steps.length > 0) yield step('dry-run-namespace', ns.ref, ns.ref.name, { verb: 'delete' });
  for (const other of open.length > 0 ? present : [])
    if (ns.target.siblings.has(other.name))
      yield wait(other.ns.ref, 'deletion', { is: 'webhook-goes-first' }, drainEndsAt);
}

/** An admission webhook refuses a write, or does not answer. Those of the job's own go as their backend does. */
export function* webhook(situation: Situation): Proposals {
  const { state, selection } = situation;
  const findings = detect(situation);
  yield* findings;
  const failure = failureIn(state.webhooks);
  const isInDoubt = !state.policy.dryRun && (findings.length > 0 || (failure !== undefined && isTransient(failure)));
  if (state.closedAt === undefined)
    yield read('webhooks', { notBefore: rereadAt(state.webhooks, isInDoubt, state.backendsChangedAt) });

  // A refusal that is older than the last removal says nothing yet.
  for (const { ns } of findings.length > 0 ? situation.present : [])
    yield wait(ns.ref, 'deletion', { is: 'webhook-goes-first' }, state.backendsChangedAt + ADMISSION_LAG_MS);

  const [refusedBy, configurations] = [byBackend(findings), valueOr(state.webhooks, [])];
  const hopeless = byBackend([...findings, ...denials(situation)].filter((found) => cannotStay(found, situation)));
  for (const name of webhookBackends(state)) {
    const ns = state.namespaces.get(name ?? '');
    if (!ns || ns.presence === 'replaced' || ns.presence === 'unread') continue;
    const isAhead = !state.policy.dryRun && !isBackendGoing(ns);
    const refused = (isAhead ? hopeless : refusedBy).get(ns.ref.name) ?? [];
    const removals = (isDying: boolean): Step[] =>
      configurations.flatMap((configuration) => {
        const decision = selection.backends.find((one) => one.object === configuration && one.namespace === name);
        return (decision && removal(state, ns, configuration, decision, refused, isDying)) ?? [];
      });
    const steps = removals(true);
    // One that is dead already may be in the way. If it is, the report says so.
    const mayBeInTheWay =
      steps.length > 0 &&
      refused.length === 0 &&
      !hasRunningPods(ns) &&
      !state.policy.dryRun &&
      !steps.some(({ key }) => state.attempts.has(key));
    const dryRuns = mayBeInTheWay ? situation.present.flatMap((assessed) => deadWebhookDryRuns(assessed, state)) : [];
    yield* dryRuns;
    const notBefore = dryRuns.length > 0 ? (ns.terminatingSince ?? state.startedAt) + DRY_RUN_PATIENCE_MS : 0;
    if (isAhead) yield* removeAhead(ns, removals(false), refused, situation);
    else for (const one of steps) yield { ...one, notBefore };
  }
}
