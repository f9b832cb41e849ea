import type { ObjectRef } from '../cluster/resources/reference.ts';
import type { Operator } from '../finalizers/signal.ts';
import type { Verdict } from '../finalizers/verdict.ts';
import type { Need } from '../inventory/needs/graph.ts';

type Who = Pick<Operator, 'kind' | 'namespace' | 'name'>;

/** What deleting a namespace now would put at stake, beyond time. */
export type Stake = { is: 'our-rights' | 'unseen-operator' } | { is: 'operator'; operator: Who };

export type Why =
  | { is: 'uninspected' | 'may-serve-uninspected' | 'may-not-be-deleted' | 'draining' | 'relied-on' }
  | { is: 'operator-needs-it' | 'owner-goes-first' | 'dependent-not-held' | 'goes-after' | 'last-look' | 'marking' }
  | { is: 'reclaiming' | 'webhook-goes-first' }
  | { is: 'volumes'; volumes: string[] }
  | { is: 'finalizer'; finalizer: string; verdict: Verdict; stake?: Stake | undefined }
  | { is: 'serves'; operator: Who; finalizer: string; on: ObjectRef };

/** The one way to put steps in order: none on the subject is taken before `until`, or while the wait is planned. */
export interface Wait {
  type: 'wait';
  subject: ObjectRef;
  /** `contents`: every write to a namespace and to what is in it. */
  holds: 'deletion' | 'changes' | 'contents';
  /** What it waits for, where that is another object. */
  on?: ObjectRef;
  why: Why;
  until: number;
}

export const wait = (subject: ObjectRef, holds: Wait['holds'], why: Why, until = Infinity, on?: ObjectRef): Wait => ({
  type: 'wait',
  subject,
  holds,
  why,
  until,
  ...(on && { on }),
});

export const longestOf = (waits: Iterable<Wait | undefined>): Wait | undefined =>
  Iterator.from(waits).reduce<Wait | undefined>(
    (best, one) => (one && one.until > (best?.until ?? 0) ? one : best),
    undefined,
  );

/** `to` waits for `from` until then. With 0 it does not wait, and the need only lets `from` go ahead of its turn. */
export interface TimedNeed extends Need {
  until: number;
}
