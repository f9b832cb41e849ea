import type { ClusterObject } from '../cluster/resources/objects.ts';
import { roleKeyOf } from '../cluster/resources/rbac.ts';
import { nameKeyOf } from '../cluster/resources/reference.ts';
import type { DeleteReason, KeepReason } from './decision.ts';
import { byproductOf } from './filters/byproducts.ts';
import { isInstalled, isOwnByAge, isWrittenAlike } from './filters/made-by-job.ts';
import type { JobScope } from './job-scope.ts';

/** An object outside the namespaces for which there is evidence that a job made it. */
export interface ObjectCandidate {
  object: ClusterObject;
  scope: JobScope;
  /** It is a role, and a binding of the job's that serves only the job's namespaces refers to it, or did. */
  isBoundForJob: boolean;
}

/** A candidate after the filters that look at it alone. With neither reason it is the job's own, and out of its scope. */
export interface FilteredCandidate extends ObjectCandidate {
  goes: DeleteReason | undefined;
  stays: KeepReason | undefined;
}

export const servesOnly = ({ going }: JobScope, { binding, pointsAt = [] }: ClusterObject): boolean =>
  binding !== undefined && pointsAt.length > 0 && pointsAt.every((party) => going.has(party));

export const isRecordedOrReleased = (scope: JobScope, object: ClusterObject): boolean =>
  scope.entries.has(object.uid) || isInstalled(scope, object);

/** The objects that may be this job's. Where no recorder can tell, a new binding of its accounts is, and its new role. */
export function candidatesOf(scope: JobScope): ObjectCandidate[] {
  const { job, view, entries } = scope;
  if (job.scope === 'namespaces')
    return view.objects.flatMap((object) =>
      entries.get(object.uid)?.source === 'follower' || byproductOf(scope, object)
        ? [{ object, scope, isBoundForJob: false }]
        : [],
    );
  // A binding that was given its subjects later may be one that somebody else made meanwhile.
  const isNew = (object: ClusterObject): boolean => !job.isRecorded && !object.isRewritten && isOwnByAge(scope, object);
  const bindings = [...view.objects, ...view.gone].filter(
    (object) => servesOnly(scope, object) && (isRecordedOrReleased(scope, object) || isNew(object)),
  );
  const byRole = Map.groupBy(bindings, ({ binding }) => binding && roleKeyOf(binding));
  return view.objects.flatMap((object) => {
    const bound = byRole.get(nameKeyOf(object));
    const isDependent = servesOnly(scope, object) || bound?.some((binding) => isWrittenAlike(object, binding));
    const isOwn = isRecordedOrReleased(scope, object) || byproductOf(scope, object) || (isDependent && isNew(object));
    return isOwn ? [{ object, scope, isBoundForJob: bound !== undefined }] : [];
  });
}
