import { contentFailure } from '../../cluster/resources/conditions.ts';
import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import { isLeftToController } from '../../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { keyOf } from '../../cluster/resources/reference.ts';
import type { Judgement } from '../../finalizers/judge.ts';
import { ancestorsOf, isExtension, isTerminating, valueOr, wasRefused } from '../lookup.ts';
import { read } from '../observation.ts';
import { type Assessed, type Draft, isOperators, type Proposals, type Situation } from '../situation.ts';
import type { ClusterState } from '../state.ts';
import { metadataStep, step, stepKey } from '../step.ts';
import { FRESH_LISTING_MS, NEW_KIND_MS } from '../timing.ts';
import { wait } from '../wait.ts';
import { isRecreated } from '../work.ts';
import { conversionFinding } from './admission/conversion-webhook.ts';
import { stripOf } from './operators/finalizer.ts';
import { ownedParts } from './operators/owned-parts.ts';
import { plainOrphans, strippedSurplus } from './operators/plain-orphans.ts';
import { awaitedByStalled, awaitedInGroup } from './operators/stalled-operator.ts';
import { claimsBesideDriver, type Driver, driversOf } from './pods/storage-driver.ts';

const HOLD_TRIES = 3;

/** The objects that we delete ourselves, and for each whether an operator may need its owners meanwhile. */
function targetsOf({ ns, judgements }: Assessed, { state, now }: Situation): Map<ClusterObject, boolean> {
  const { namespace, objects, listings } = ns;
  const targets = new Map<ClusterObject, boolean>();
  // An API that is served from one of ours goes with it, and can then delete nothing.
  const doomedGroups = valueOr(state.apiServices, []).flatMap(({ spec }) =>
    state.namespaces.has(spec.service.namespace) ? [spec.group] : [],
  );
  const isUpToUs = namespace && isTerminating(ns) && (contentFailure(namespace) || !isLeftToController(namespace));
  for (const object of objects.values()) {
    const listing = listings.get(object.resource.name);
    const isLeftOver = isUpToUs && (listing?.at ?? 0) > now - FRESH_LISTING_MS;
    if (isLeftOver || listing?.conversionFailure || doomedGroups.includes(object.resource.group))
      targets.set(object, false);
  }
  for (const { object, verdict } of judgements.filter(isOperators)) {
    if (isTerminating(ns) || !isRecreated(object, ns)) targets.set(object, targets.get(object) || verdict !== 'gone');
  }
  return targets;
}

/** We could not make it hold its owners, as where that takes the right to update their finalizers. */
function cannotHold(state: ClusterState, object: ClusterObject): boolean {
  const { failure, failures = 0 } = state.attempts.get(stepKey('hold-owners', object)) ?? {};
  return failure !== undefined && (failure.status !== 409 || failures > HOLD_TRIES);
}

/**
 * The garbage collector lets an owner go at once if it has not yet learned of its dependents' kind. So where an operator
 * may be at work on such a dependent, its owners are not deleted until the kind is old enough, or half the drain is over.
 */
function* awaitNewKinds(
  { ns, judgements }: Assessed,
  { state, now, drainEndsAt }: Situation,
  inForeground: Set<string>,
): Proposals {
  if (state.policy.dryRun || inForeground.size === 0) return;
  const knownAt = (since: number): number =>
    Math.min(since - state.skew + NEW_KIND_MS, (state.startedAt + drainEndsAt) / 2);
  for (const { object, verdict } of judgements) {
    const { name, group } = object.resource;
    if (['built-in', 'gone', 'silent'].includes(verdict) || isBuiltInGroup(group)) continue;
    // A kind is at least as old as any object of it.
    const until = knownAt(state.definedAt.get(name) ?? object.createdAt);
    const owners = until > now ? [...ancestorsOf(object, ns)].filter(({ uid }) => inForeground.has(uid)) : [];
    if (owners.length > 0 && !state.definedAt.has(name)) yield read('definition', { name });
    for (const owner of owners) yield wait(owner, 'deletion', { is: 'dependent-not-held' }, until, object);
  }
}

/** Without blockOwnerDeletion, a deletion in the foreground waits for nothing. */
function* holdOwners(
  { name, ns }: Assessed,
  { state }: Situation,
  doomed: Set<ClusterObject>,
  inForeground: Set<string>,
): Proposals {
  for (const object of doomed) {
    if (object.owners.length > 0 && cannotHold(state, object) && !wasRefused(state, 'drain', object)) {
      // Its owners then stay undeleted until it is gone.
      for (const owner of ancestorsOf(object, ns))
        if (inForeground.has(owner.uid)) yield wait(owner, 'deletion', { is: 'dependent-not-held' }, Infinity, object);
      continue;
    }
    const loose = object.owners.filter(({ uid, blockOwnerDeletion }) => inForeground.has(uid) && !blockOwnerDeletion);
    const attempt = loose.length > 0 ? state.attempts.get(stepKey('hold-owners', object)) : undefined;
    if (loose.length === 0 || (attempt && (attempt.failure?.status !== 409 || attempt.failures > HOLD_TRIES))) continue;
    const ownerReferences = object.owners.map((owner) =>
      ns.objects.has(owner.uid) ? { ...owner, blockOwnerDeletion: true } : owner,
    );
    yield metadataStep('hold-owners', object, name, { ownerReferences });
    for (const owner of loose.flatMap(({ uid }) => ns.objects.get(uid) ?? [])) {
      yield wait(owner, 'deletion', { is: 'dependent-not-held' }, Infinity, object);
    }
  }
}

function* drainIn(assessed: Assessed, situation: Situation, draft: Draft, drivers: Driver[]): Proposals {
  const { name, ns, judgements } = assessed;
  const { state, now, drainEndsAt } = situation;
  const isWaiting = (object: ClusterObject): boolean => !state.policy.dryRun && draft.waits.has(keyOf(object));
  // Their delete would take along a custom resource that waits its turn.
  const owning = new Set(
    judgements.flatMap(({ object }) => (object.content && isWaiting(object) ? [...ancestorsOf(object, ns)] : [])),
  );
  const isNeeded = (object: ClusterObject): boolean => isWaiting(object) || owning.has(object);
  const [doomed, inForeground] = [new Set<ClusterObject>(), new Set<string>()];
  // A pod whose workload has to stay would only be replaced.
  const isSpare = (object: ClusterObject): boolean => ![...ancestorsOf(object, ns)].some(isWaiting);
  const claims = situation.cleanups.length > 0 ? [] : claimsBesideDriver(assessed, drivers);
  const plainCustom = situation.cleanups.some(({ isStalled }) => isStalled)
    ? ns.objects.values().filter(awaitedInGroup(situation))
    : [];
  const more = [...claims, ...plainCustom, ...awaitedByStalled(assessed, situation)].filter(isSpare);
  const targets = new Map([...more.map((object) => [object, false] as const), ...targetsOf(assessed, situation)]);
  const parts = ownedParts(ns, judgements, situation, new Set(targets.keys()));
  // These go in the background.
  const keepers = new Set(parts.map(({ owner }) => owner));
  for (const [target, needsOwners] of targets) {
    if (isNeeded(target)) continue;
    doomed.add(target);
    for (const ancestor of target.owners.length > 0 ? ancestorsOf(target, ns) : []) {
      if (isNeeded(ancestor)) continue;
      doomed.add(ancestor);
      if (needsOwners && ancestor.deletedAt === undefined && !keepers.has(ancestor)) inForeground.add(ancestor.uid);
    }
  }
  for (const { part, owner, until } of isTerminating(ns) ? [] : parts)
    if (until > now && doomed.delete(part)) yield wait(part, 'deletion', { is: 'operator-needs-it' }, until, owner);
  // The garbage collector passes the foreground on to every dependent that is not being deleted yet.
  for (const keeper of keepers)
    if (keeper.deletedAt === undefined && !wasRefused(state, 'drain', keeper))
      for (const owner of ancestorsOf(keeper, ns))
        if (inForeground.has(owner.uid)) yield wait(owner, 'deletion', { is: 'dependent-not-held' }, Infinity, keeper);
  yield* holdOwners(assessed, situation, doomed, inForeground);
  yield* awaitNewKinds(assessed, situation, inForeground);
  const left = [...doomed].filter(({ deletedAt }) => deletedAt === undefined);
  const isDue = (object: ClusterObject): boolean =>
    doomed.has(object) && object.deletedAt === undefined && !wasRefused(state, 'drain', object);
  const plain = isTerminating(ns) && left.length > 0 ? plainOrphans(assessed, state) : undefined;
  for (const object of left) {
    const judgement = plain?.get(object);
    const strip = judgement && stripOf(name, judgement);
    // A finalizer that was put back needs the delete after all: none can be added after that.
    if (strip && !state.attempts.has(strip.key)) {
      if ((strip.expiresAt ?? 0) > now && !state.writing.has(stepKey('drain', object))) yield strip;
      continue;
    }
    const owners = object.owners.flatMap(({ uid }) =>
      keepers.has(object) && inForeground.has(uid) ? [] : (ns.objects.get(uid) ?? []),
    );
    const first = owners.find((owner) => owner !== object && isDue(owner) && !ancestorsOf(owner, ns).has(object));
    if (first && !cannotHold(state, object))
      yield wait(object, 'deletion', { is: 'owner-goes-first' }, Infinity, first);
    const options = { propagationPolicy: inForeground.has(object.uid) ? 'Foreground' : 'Background' } as const;
    const failure = ns.listings.get(object.resource.name)?.conversionFailure;
    const repair = failure && { clears: [conversionFinding(name, object, failure.message)] };
    yield step('drain', object, name, { verb: 'delete', options }, repair);
  }
  for (const object of strippedSurplus(assessed, state))
    yield step('drain', object, name, { verb: 'delete', options: { propagationPolicy: 'Background' } });
  // Where every operator is gone, the drain can run alongside the time that the controller takes to start.
  const open = left.filter(isDue);
  const needsNoWait = ({ object, verdict }: Judgement): boolean =>
    verdict === 'built-in' || (verdict === 'gone' && state.lastingRights.get(object.resource.name) === true);
  const mustWait = open.some(({ resource }) => isExtension(state, resource.group)) || !judgements.every(needsNoWait);
  if (open.length > 0 && mustWait) yield wait(ns.ref, 'deletion', { is: 'draining' }, drainEndsAt);
}

/**
 * Deletes objects that carry operator finalizers, owners first. An owner is deleted in the foreground, so it stays
 * until its dependents are finalized, unless its operator may need what it owns. We delete those too: the garbage collector learns of new kinds only every 30 s.
 * A plain orphan in a Terminating namespace is stripped in place of its delete.
 */
export function* drain(situation: Situation, draft: Draft): Proposals {
  const drivers = driversOf(situation);
  for (const assessed of situation.present) yield* drainIn(assessed, situation, draft, drivers);
}
