import type { Failure } from '../../cluster/client/api.ts';
import { keyOfName } from '../../cluster/resources/reference.ts';
import type { DeleteReason, KeepReason } from '../decision.ts';
import { type Need, withoutNeeded } from '../needs/graph.ts';
import type { NamedNeed, Reach } from '../needs/reach.ts';
import type { UsageQuery } from '../needs/usage-queries.ts';
import { failureOf } from '../needs/users.ts';
import type { ClusterView } from '../view.ts';

export interface NeedsOutcome {
  /** By UID, for each object that would go if nobody needed it. */
  outcomes: Map<string, { queries: UsageQuery[]; goes: DeleteReason; stays: KeepReason | undefined }>;
  /** What has to go before what. */
  needs: Need[];
}

/** Names the first of `shown` by its key, so that the order of reads does not show. */
export function whyNeeded(holding: NamedNeed[], shown = holding): KeepReason | undefined {
  const byKey = new Map(shown.map((need) => [keyOfName(need.by), need]));
  const first = byKey.get([...byKey.keys()].sort()[0] as string);
  const jobs = holding.flatMap(({ job }) => job ?? []);
  return (
    first && {
      is: 'needed',
      by: first.by,
      count: byKey.size,
      isTakenAlong: first.as === 'dependent',
      ...(jobs.length > 0 && { jobs }),
    }
  );
}

/** What stays by itself explains more than what stays for this one's sake. */
function whyItStays(holding: NamedNeed[], { nodes }: Reach, failure: Failure | undefined): KeepReason | undefined {
  const roots = holding.filter(({ from }) => !nodes.has(from));
  if (roots.length > 0) return whyNeeded(holding, roots);
  return failure ? { is: 'use-unknown', failure } : whyNeeded(holding);
}

/** Works out, to a fixed point, which of the objects that would go are needed by something that stays. */
export function filterNeeded(reach: Reach, view: ClusterView): NeedsOutcome {
  const { nodes } = reach;
  // Keeping what is being deleted would only leave it stuck.
  // Stryker disable next-line OptionalChaining: every need leads to a node.
  const needs = reach.needs.filter(({ to }) => nodes.get(to)?.object.deletedAt === undefined);
  const failures = new Map(
    nodes.entries().map(([uid, { queries }]) => [uid, queries.map((query) => failureOf(view, query)).find(Boolean)]),
  );
  // One that we cannot delete still needs what it needs.
  const able = nodes.entries().filter(([uid, { object }]) => !failures.get(uid) && !view.isGivenUp(object));
  const going = withoutNeeded(new Set(able.map(([uid]) => uid)), needs);
  const holders = Map.groupBy(
    needs.filter(({ from }) => !going.has(from)),
    ({ to }) => to,
  );
  return {
    outcomes: new Map(
      nodes
        .entries()
        .map(([uid, { queries, goes }]) => [
          uid,
          { queries, goes, stays: whyItStays(holders.get(uid) ?? [], reach, failures.get(uid)) },
        ]),
    ),
    // What would only go along is deleted first all the same, on a last look of its own.
    needs: needs.filter(({ from, as }) => as !== 'owner' && going.has(from)).map(({ from, to }) => ({ from, to })),
  };
}
