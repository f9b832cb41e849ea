import { CONTROLLER_FINALIZER, isLeftToController, type Namespace } from '../../../cluster/resources/namespaces.ts';
import { isNamespace, keyOf } from '../../../cluster/resources/reference.ts';
import { mayWrite } from '../../../finalizers/grants.ts';
import { gapsOf, type Judgement } from '../../../finalizers/judge.ts';
import type { Operator } from '../../../finalizers/signal.ts';
import { type Finding, finding } from '../../finding.ts';
import { hasFreshFullList, hasRunningPods, isTerminating, wasRefused } from '../../lookup.ts';
import { read } from '../../observation.ts';
import { type Assessed, isOperators, type Proposals, type Situation } from '../../situation.ts';
import type { ClusterState, Contents } from '../../state.ts';
import { type Step, step, type Write } from '../../step.ts';
import { END_OF_GRACE_MS, FRESH_EVIDENCE_MS, HEAD_START_MS, READ_AHEAD_MS, STRIPS_PER_DELAY } from '../../timing.ts';
import { longestOf, type Stake, type Wait, wait } from '../../wait.ts';
import { isUnattended, isWorthWaiting } from '../../work.ts';
import { usersOfClaim } from '../pods/storage.ts';
import { plainOrphans } from './plain-orphans.ts';

/** The earliest reading that can show what this verdict claims. */
function earliestProof({ verdict, stripAt = Infinity, operators }: Judgement): number {
  const provenAt = Math.max(0, ...operators.map((one) => one.provenAt ?? 0));
  return (verdict === 'gone' ? provenAt : stripAt) - END_OF_GRACE_MS;
}

const isOverruled = ({ verdict, wish }: Judgement): boolean => verdict !== 'gone' && wish === 'strip';

/** Until when the evidence at hand allows this strip: each of its sources must be fresh. */
function validUntil(judgement: Judgement): number {
  if (isOverruled(judgement)) return Infinity;
  const oldest = Math.min(
    ...judgement.evidenceReads.map(({ source, at = 0 }) => (source === 'servers' ? Infinity : at)),
  );
  return oldest < earliestProof(judgement) ? 0 : oldest + FRESH_EVIDENCE_MS;
}

/** When a source that was read `at` must be read again for this strip. */
export function rereadForStripAt(state: ClusterState, judgement: Judgement, at: number): number {
  const { object, finalizer, verdict, stripAt } = judgement;
  if (stripAt === undefined || isOverruled(judgement)) return Infinity;
  if (object.deletedAt === undefined) {
    // A plain orphan is stripped without a delete.
    const ns = state.namespaces.get(object.namespace);
    if (verdict !== 'gone' || !ns || !isTerminating(ns)) return Infinity;
  }
  const refusedUntil = wasRefused(state, 'strip', object, finalizer) ? Infinity : 0;
  const stale = at < earliestProof(judgement) ? 0 : at + FRESH_EVIDENCE_MS - READ_AHEAD_MS;
  return Math.max(stripAt - READ_AHEAD_MS, stale, refusedUntil);
}

/** The write that takes one finalizer off. A namespace has them in two places. */
export function withoutFinalizer({ object, finalizer }: Judgement): Write {
  const others = (all: string[]): string[] => all.filter((one) => one !== finalizer);
  const own = isNamespace(object) ? (object as Namespace) : undefined;
  if (own && !own.metadataFinalizers.includes(finalizer))
    return { verb: 'finalize', finalizers: others(own.specFinalizers) };
  return { verb: 'patch', patch: { metadata: { finalizers: others(own?.metadataFinalizers ?? object.finalizers) } } };
}

const heldBy = (namespace: string, judgement: Judgement, isOutOfTime = false): Finding =>
  finding('finalizer', namespace, judgement.object, { judgement, isOutOfTime }, judgement.finalizer);

/** It may be taken only until its `expiresAt`. */
export function stripOf(namespace: string, judgement: Judgement, found = heldBy(namespace, judgement)): Step {
  const { object, finalizer, stripAt = Infinity } = judgement;
  return step('strip', object, namespace, withoutFinalizer(judgement), {
    finalizer,
    resourceVersion: object.resourceVersion,
    notBefore: stripAt,
    expiresAt: validUntil(judgement),
    clears: [found],
  });
}

/** Its rights on the object all come from RoleBindings in the object's namespace. */
function hasRightsInside({ grants }: Operator, { object }: Judgement): boolean {
  const writing = grants.filter((grant) => mayWrite(grant, object.resource));
  return writing.length > 0 && writing.every(({ binding }) => binding.namespace);
}

/** How long this finalizer keeps its namespace Active. */
function waitFor(judgement: Judgement, { name, ns }: Assessed, situation: Situation): Wait | undefined {
  const { object, finalizer, verdict, stripAt, operators } = judgement;
  const { state, drainEndsAt } = situation;
  if (!isOperators(judgement)) return undefined;
  const until = (time: number, stake?: Stake): Wait =>
    wait(ns.ref, 'deletion', { is: 'finalizer', finalizer, verdict, stake }, time, object);
  const operator = operators.find(
    (one) => one.state === 'live' && (one.namespace === name || hasRightsInside(one, judgement)),
  );
  if (object.deletedAt === undefined) {
    // It is about to be drained, or waits its turn.
    const isAwaited = stripAt === undefined && verdict !== 'gone' && isWorthWaiting(judgement, ns, situation);
    return !isAwaited ? undefined : operator ? until(Infinity, { is: 'operator', operator }) : until(drainEndsAt);
  }
  const losesRights = state.lastingRights.get(object.resource.name) === false;
  if (stripAt !== undefined) {
    // Some webhooks relent only once the namespace is Terminating.
    if (wasRefused(state, 'strip', object, finalizer)) return undefined;
    if (losesRights) return until(Infinity, { is: 'our-rights' });
    if (verdict === 'gone' || judgement.isLongStuck) return undefined;
    const mayRecover = operators.some(
      (one) => one.namespace === name && (one.state === 'live' || one.state === 'broken'),
    );
    return until(mayRecover ? drainEndsAt : Math.min(stripAt - HEAD_START_MS, drainEndsAt));
  }
  // The command that frees it needs our rights too.
  if (losesRights && isUnattended(judgement, situation.now)) return until(Infinity, { is: 'our-rights' });
  if (verdict === 'gone' || !isWorthWaiting(judgement, ns, situation)) return undefined;
  if (operator) return until(Infinity, { is: 'operator', operator });

  if (losesRights) return until(Infinity, { is: 'our-rights' });
  return gapsOf(judgement).length > 0 && hasRunningPods(ns)
    ? until(Infinity, { is: 'unseen-operator' })
    : until(drainEndsAt);
}

function* waits(assessed: Assessed, situation: Situation): Proposals {
  const { state, drainEndsAt } = situation;
  const { ns, judgements } = assessed;
  const longest = longestOf(judgements.values().map((one) => waitFor(one, assessed, situation)));
  if (longest) yield longest;
  // Each pass of the controller deletes every remaining object again, which would make a large teardown quadratic.
  const plain = plainOrphans(assessed, state);
  const backlog = judgements.filter(
    ({ object, finalizer, stripAt }) =>
      stripAt !== undefined &&
      !plain.has(object) &&
      !wasRefused(state, 'drain', object) &&
      !wasRefused(state, 'strip', object, finalizer),
  );
  if (backlog.length > STRIPS_PER_DELAY) yield wait(ns.ref, 'deletion', { is: 'draining' }, drainEndsAt);
}

/** At most one finalizer of each object is stripped, and the object is then judged anew. */
function* remedies({ name, ns: contents, judgements }: Assessed<Contents>, { state, now }: Situation): Proposals {
  const { dryRun } = state.policy;
  const ns = state.namespaces.get(name);
  const holding = judgements.filter(
    ({ object, verdict }) => object.deletedAt !== undefined || (dryRun && verdict !== 'built-in'),
  );
  const isAnyOperators = holding.some(({ verdict }) => verdict !== 'built-in');
  const strips = new Map<string, Step>();
  for (const judgement of holding) {
    const { object, finalizer, stripAt } = judgement;
    // Kubernetes' own finalizers wait for other objects, so they are causes only when nothing else is.
    if (finalizer === 'foregroundDeletion' && isAnyOperators && stripAt === undefined) continue;
    const found = heldBy(name, judgement, !dryRun && (stripAt ?? 0) > now && state.closedAt !== undefined);
    if (!ns || usersOfClaim(judgement, contents).length === 0) yield found;
    if (stripAt === undefined || finalizer === CONTROLLER_FINALIZER) continue;
    const strip = stripOf(name, judgement, found);
    if (dryRun) yield strip;
    if (dryRun || (strip.expiresAt ?? 0) <= now) continue;
    // With the controller's own finalizer gone, as after a forced /finalize, the last other one guards the contents.
    if (isNamespace(object) && ns?.namespace && !isLeftToController(ns.namespace)) {
      if (!hasFreshFullList(ns, now) && ns.fullListFrom === undefined)
        yield read('full-list', { scope: name, notBefore: stripAt });
      if (!hasFreshFullList(ns, now) || ns.objects.size + ns.unconfirmed.size > 0) continue;
    }
    const chosen = strips.get(keyOf(object));
    const isBetter =
      stripAt <= now
        ? !wasRefused(state, 'strip', object, finalizer) || (chosen?.notBefore ?? 0) > now
        : stripAt < (chosen?.notBefore ?? 0);
    if (!chosen || isBetter) strips.set(keyOf(object), strip);
  }
  yield* strips.values();
}

/** A finalizer holds an object. It is waited for or stripped, by its verdict. */
export function* finalizer(situation: Situation): Proposals {
  for (const assessed of situation.present) {
    if (!isTerminating(assessed.ns)) yield* waits(assessed, situation);
  }
  for (const assessed of situation.everywhere) yield* remedies(assessed, situation);
}
