import { isBuiltInGroup } from '../../../cluster/resources/groups.ts';
import type { ClusterObject } from '../../../cluster/resources/objects.ts';
import { ancestorsOf, isTerminating } from '../../lookup.ts';
import type { Assessed, Situation } from '../../situation.ts';
import { isOperators } from '../../situation.ts';
import type { Cleanup } from '../../work.ts';
/** What the operator of an owner may need of all that the owner has, in one namespace. */
export interface OwnedParts {
  /** The owners that have more than custom resources that are deleted anyway. They go in the background. */
  keepers: Set<ClusterObject>;
  /** Each of the other things that they own, with the cleanup that it is kept for. */
  parts: Map<ClusterObject, Cleanup>;
}

/** An owner with an operator's finalizer keeps what it owns until that operator is done. */
export function ownedParts(
  { name, ns, judgements }: Assessed,
  situation: Situation,
  drained: ReadonlySet<ClusterObject>,
): OwnedParts {
  const owned: OwnedParts = { keepers: new Set(), parts: new Map() };
  const finalized = new Set(
    judgements.flatMap((judgement) =>
      isOperators(judgement) && judgement.verdict !== 'gone' ? [judgement.object] : [],
    ),
  );
  if (finalized.size === 0) return owned;
  const cleanups = new Map(
    situation.cleanups.filter(({ client }) => client === name).map((cleanup) => [cleanup.object, cleanup]),
  );
  for (const object of ns.objects.values()) {
    if (object.owners.length === 0 || (drained.has(object) && !isBuiltInGroup(object.resource.group))) continue;
    for (const owner of finalized.intersection(ancestorsOf(object, ns))) {
      owned.keepers.add(owner);
      const cleanup = cleanups.get(owner);
      if (cleanup && !isTerminating(ns)) owned.parts.set(object, cleanup);
    }
  }
  return owned;
}
