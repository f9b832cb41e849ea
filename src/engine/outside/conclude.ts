import type { Failure } from '../../cluster/client/api.ts';
import { resourcesOf } from '../../cluster/resources/discovery.ts';
import { groupOf } from '../../cluster/resources/groups.ts';
import { backendOf } from '../../cluster/resources/kinds/webhooks.ts';
import { keyOf, type ObjectRef, resourceNamed } from '../../cluster/resources/reference.ts';
import type { DeleteReason, KeepReason } from '../../inventory/decision.ts';
import type { Selection } from '../../inventory/select.ts';
import { type Prediction, predict } from '../conclude.ts';
import { distinct, type Finding, findingKey } from '../finding.ts';
import { isBackendGoing, OUTSIDE, valueOr } from '../lookup.ts';
import type { Plan } from '../plan.ts';
import type { ClusterState } from '../state.ts';
import { isRepair, type Step } from '../step.ts';
import { longestOf } from '../wait.ts';

type Told = { subject: ObjectRef; steps: Step[]; holding: Finding[]; cleared: Finding[] };

/** What became of one object outside the namespaces, or in a dry run what would. */
export type ObjectConclusion = Told &
  (
    | { outcome: 'deleted' | 'repaired'; removal: DeleteReason | 'backend' }
    | { outcome: 'foreseen'; removal: DeleteReason | 'backend'; prediction: Prediction; isStuck?: boolean }
    | { outcome: 'kept'; reason: KeepReason }
    /** A configuration stays, without the webhooks that were served from the job's namespaces. */
    | { outcome: 'trimmed'; entries: string[] }
    /** It should have gone. `on` is what it still waited for. */
    | { outcome: 'unremoved'; isFailure: boolean; on?: ObjectRef | undefined; failure?: Failure | undefined }
    /** A fail-closed webhook that stays while its backend goes. */
    | {
        outcome: 'dead-webhook';
        namespace: string;
        entries: string[];
        why: 'foreign' | 'keep-objects' | 'unremoved';
        failure: Failure | undefined;
      }
  );

/** For an object on which no step was taken and no rule found anything. */
const untouched = (subject: ObjectRef): Told => ({ subject, steps: [], holding: [], cleared: [] });

function deadWebhooks(state: ClusterState, { backends }: Selection, steps: Map<string, Step[]>): ObjectConclusion[] {
  const configurations = state.backReferences?.webhooks ?? valueOr(state.webhooks, []);
  return configurations.flatMap((configuration): ObjectConclusion[] => {
    const handled = (steps.get(keyOf(configuration)) ?? []).map((step) => step.namespace);
    if (handled.includes(OUTSIDE) || state.removed.has(configuration.uid)) return [];
    const dead = configuration.entries.filter((entry) => {
      const ns = state.namespaces.get(backendOf(entry) ?? '');
      const isGoing = ns && (state.policy.dryRun || isBackendGoing(ns));
      return isGoing && entry.failurePolicy !== 'Ignore' && !handled.includes(ns.ref.name);
    });
    const namespace = dead[0] && backendOf(dead[0]);
    if (!namespace) return [];
    const is = backends.find((one) => one.object.uid === configuration.uid && one.namespace === namespace)?.is;
    const why = is === 'own' ? 'unremoved' : (is ?? 'foreign');
    const failure = state.attempts
      .values()
      .find(({ step }) => step.subject.uid === configuration.uid && step.purpose !== 'mark')?.failure;
    const entries = dead.map(({ name }) => name);
    return [{ ...untouched(configuration), outcome: 'dead-webhook', namespace, entries, why, failure }];
  });
}

const UNAVAILABLE: Failure = { status: 503, message: 'its API is unavailable' };

/** The entries that could not be read, and so may still be there. A kind that the cluster no longer has took its own along. */
export function unreadEntries(
  { outside, discovery }: ClusterState,
  { due }: Selection,
): (Selection['due'][number] & { failure: Failure | undefined })[] {
  const result = discovery?.result;
  const served = new Set(resourcesOf(result).map(({ name }) => name));
  return due.flatMap((one) => {
    const { resource, namespace, name } = one.entry;
    const collection = outside.collections.get(`${resource} ${namespace}`);
    if (!collection?.unread.has(name)) return [];
    if (!result?.ok) return [{ ...one, failure: result?.failure }];
    if (served.has(resource)) return [{ ...one, failure: collection.failure }];
    return result.value.stale.some((api) => api.startsWith(`${groupOf(resource)}/`))
      ? [{ ...one, failure: UNAVAILABLE }]
      : [];
  });
}

/** `steps` are all that were taken, or in a dry run all that are intended. */
export function concludeOutside(state: ClusterState, plan: Plan, all: Step[], now: number): ObjectConclusion[] {
  const { dryRun } = state.policy;
  const stepsOf = Map.groupBy(
    all.filter((step) => step.namespace === OUTSIDE || step.removes),
    ({ subject }) => keyOf(subject),
  );
  const findingsOf = Map.groupBy(
    plan.findings.filter(({ namespace }) => namespace === OUTSIDE),
    ({ subject }) => keyOf(subject),
  );
  const waitsOf = Map.groupBy(plan.waits, ({ subject }) => keyOf(subject));
  const dead = deadWebhooks(state, plan.selection, stepsOf);
  const common = (subject: ObjectRef): Told => {
    // The namespace's own report tells of a webhook or API that was served from it.
    const steps = (stepsOf.get(keyOf(subject)) ?? []).filter(({ namespace }) => namespace === OUTSIDE);
    const holding = distinct(findingsOf.get(keyOf(subject)) ?? []);
    return { subject, steps, holding, cleared: steps.flatMap(({ clears = [] }) => clears) };
  };
  const isTold = (key: string): boolean =>
    dead.some(({ subject }) => subject.uid === key) ||
    (stepsOf.get(key)?.some(({ removes, write }) => removes && write.verb === 'delete') ?? false);
  const standing = plan.selection.objects.filter(({ object }) => !isTold(object.uid));
  const present = standing.map((decision): ObjectConclusion => {
    const { object, job } = decision;
    const known = common(object);
    if (decision.is === 'keep') return { ...known, outcome: 'kept', reason: decision.reason };
    if (!dryRun) {
      const on = longestOf(waitsOf.get(keyOf(object)) ?? [])?.on;
      return { ...known, outcome: 'unremoved', isFailure: job.scope === 'created', on };
    }
    const holding = distinct([...known.holding, ...known.cleared]);
    const prediction = predict(state, holding, known.steps, new Set(known.cleared.map(findingKey)), now);
    const isStuck = holding.length > 0 && job.objects[0]?.source === 'stuck';
    return { ...known, holding, cleared: [], outcome: 'foreseen', removal: decision.reason, prediction, isStuck };
  });
  const still = new Set([...standing.map(({ object }) => keyOf(object)), ...dead.map(({ subject }) => keyOf(subject))]);
  const gone = [...stepsOf]
    .filter(([key]) => !still.has(key))
    .map(([, steps]): ObjectConclusion => {
      const known = common((steps[0] as Step).subject);
      const entries = steps.flatMap(({ removes }) =>
        removes && 'webhooks' in removes ? removes.webhooks.map(({ name }) => name) : [],
      );
      if (entries.length > 0 && !dryRun && !steps.some(({ write }) => write.verb === 'delete'))
        return { ...known, outcome: 'trimmed', entries };
      const removal = steps.some(({ removes }) => removes)
        ? 'backend'
        : (steps.find((step) => step.reason)?.reason ?? 'operator');
      return dryRun
        ? { ...known, outcome: 'foreseen', removal, prediction: 'deleted' }
        : { ...known, outcome: known.steps.some(isRepair) ? 'repaired' : 'deleted', removal };
    });
  const wentAlong = [...state.outside.gone.values()]
    .filter(({ uid, owners }) => !stepsOf.has(uid) && owners.some((owner) => state.outside.gone.has(owner.uid)))
    .map((object): ObjectConclusion => ({ ...untouched(object), outcome: 'deleted', removal: 'owned' }));
  const unread = unreadEntries(state, plan.selection)
    .filter(({ job }) => job.scope === 'created' && !dryRun)
    .map(({ entry, failure }): ObjectConclusion => {
      const subject = { ...entry, resource: resourceNamed(entry.resource), version: '' };
      return { ...untouched(subject), outcome: 'unremoved', isFailure: true, failure };
    });
  return [...gone, ...wentAlong, ...present, ...dead, ...unread];
}
