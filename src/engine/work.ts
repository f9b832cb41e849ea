import type { ClusterObject } from '../cluster/resources/objects.ts';
import { keyOf, referenceTo } from '../cluster/resources/reference.ts';
import type { Judgement } from '../finalizers/judge.ts';
import type { Operator } from '../finalizers/signal.ts';
import { isDeletionRefused, wasRefused } from './lookup.ts';
import type { Situation } from './situation.ts';
import { isOperators } from './situation.ts';
import type { ClusterState, Contents } from './state.ts';
import { GIVEN_UP_MS, HEAD_START_MS, MAY_NEED_MS } from './timing.ts';

/** A finalizer that a live operator has yet to take off. `client` is the namespace that waits for it, or `OUTSIDE`. */
export interface Work {
  operator: Operator;
  judgement: Judgement;
  client: string;
}

/** Beyond this, an object of one name is evidently put back as often as it is deleted. */
const MOST_INCARNATIONS = 2;

export const isRecreated = (object: ClusterObject, { incarnations }: Contents): boolean =>
  (incarnations.get(referenceTo(object)) ?? 0) > MOST_INCARNATIONS;

/** It stays on purpose, and nobody is coming for it. */
export const isUnattended = ({ object, unattendedAt = Infinity }: Judgement, now: number): boolean =>
  object.deletedAt !== undefined && now >= unattendedAt;

/** Whether waiting can do this finalizer any good. */
export function isWorthWaiting(
  judgement: Judgement,
  ns: Contents,
  { state, now }: Pick<Situation, 'state' | 'now'>,
): boolean {
  const { object, verdict } = judgement;
  if (verdict === 'built-in' || isRecreated(object, ns) || isUnattended(judgement, now)) return false;
  if (object.deletedAt === undefined)
    return !wasRefused(state, 'drain', object) && !wasRefused(state, 'remove', object);
  return now + state.skew < object.deletedAt + GIVEN_UP_MS;
}

/** A finalizer on which an operator, seen or not, may be working. */
export interface Cleanup {
  object: ClusterObject;
  client: string;
  /** Until then, all that its operator may need is kept. */
  until: number;
  /** A live operator has got nowhere with it for `grace`, and may be waiting for something to go. */
  isStalled: boolean;
  /** And for so long that this may be something that its object owns. */
  isLongStalled: boolean;
}

/** When the deletion began, or anything was last finished. One operator may wait for another. */
export function progressAt({ object }: Judgement, { histories, finalizedAt }: ClusterState): number {
  const { deletingSince = Infinity, releasedAt = 0 } = histories.get(keyOf(object)) ?? {};
  return Math.max(deletingSince, releasedAt, finalizedAt);
}

function cleanupOf(
  judgement: Judgement,
  client: string,
  { state, now, drainEndsAt }: Pick<Situation, 'state' | 'now' | 'drainEndsAt'>,
): Cleanup {
  const { object, stripAt, graceMs } = judgement;
  const since = progressAt(judgement, state);
  const until =
    stripAt === undefined || since === Infinity ? since + Math.max(MAY_NEED_MS, graceMs) : stripAt - HEAD_START_MS;
  const end = Math.min(until, drainEndsAt);
  const isStalled = stripAt === undefined && now >= since + graceMs;
  return { object, client, until: end, isStalled, isLongStalled: isStalled && now >= since + ((end - since) * 2) / 3 };
}

/** The longest first. What waits its turn outside, or lies in a namespace that may not go, has not begun. */
export function cleanupsOf(situation: Pick<Situation, 'state' | 'now' | 'everywhere' | 'drainEndsAt'>): Cleanup[] {
  const { state, now, everywhere } = situation;
  return everywhere
    .flatMap(({ name, ns, judgements }) => {
      const home = state.namespaces.get(name);
      if (home && isDeletionRefused(state, home)) return [];
      return judgements
        .filter(
          (judgement) =>
            judgement.verdict !== 'gone' && isOperators(judgement) && isWorthWaiting(judgement, ns, situation),
        )
        .filter(({ object }) => home || object.deletedAt !== undefined)
        .map((judgement) => cleanupOf(judgement, name, situation));
    })
    .filter(({ until }) => until > now)
    .sort((a, b) => b.until - a.until);
}

export function unfinishedWork(
  situation: Pick<Situation, 'state' | 'now' | 'everywhere'>,
): Map<string | undefined, Work[]> {
  const all = situation.everywhere.flatMap(({ name, ns, judgements }) =>
    judgements.flatMap((judgement) => {
      const live = judgement.operators.filter(({ state }) => state === 'live');
      const isAwaited = live.length > 0 && isWorthWaiting(judgement, ns, situation);
      return isAwaited ? live.map((operator) => ({ operator, judgement, client: name })) : [];
    }),
  );
  return Map.groupBy(all, ({ operator }) => operator.namespace);
}
