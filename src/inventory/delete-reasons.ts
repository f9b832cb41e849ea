import { isCommandLine } from '../cluster/resources/fields/field-managers.ts';
import { namespacesNamedBy } from '../cluster/resources/fields/links.ts';
import { ADMISSION, isBuiltInGroup } from '../cluster/resources/groups.ts';
import type { ClusterObject } from '../cluster/resources/objects.ts';
import { nameKeyOf } from '../cluster/resources/reference.ts';
import { mayWrite } from '../finalizers/grants.ts';
import type { Judgement } from '../finalizers/judge.ts';
import { borrows } from '../finalizers/operated-kinds.ts';
import { confidenceOf, type Operator } from '../finalizers/signal.ts';
import type { DeleteReason, KeepReason } from './decision.ts';
import type { JobScope } from './job-scope.ts';
import { isEnding } from './job-scope.ts';
import { byproductOf } from './proofs/byproducts.ts';
import { isReleased, proofOf, servesOnly } from './proofs/made-by-job.ts';

/** What an earlier install left behind is no operator. */
const isLeftover = ({ state, facts }: Operator): boolean =>
  state === 'lapsed' || ['deleted', 'account-deleted', 'namespace-deleted'].includes(facts.is);

/** Any test pod may have an administrator's rights. */
const hasOnlyBlanketRights = ({ signals }: Operator): boolean =>
  signals.every((signal) => signal.source === 'rights' && signal.on === 'everything-in-job');

/** Its operator is in one of the job's namespaces, and nobody elsewhere is as likely to be it. */
function losesItsOperator({ going, job }: JobScope, { object, operators }: Judgement): boolean {
  const ours = operators.filter((one) => going.has(one.namespace ?? '') && !hasOnlyBlanketRights(one));
  const best = Math.max(...ours.map(confidenceOf));
  const ownGrants = ours.flatMap(({ grants }) => grants).filter(({ role }) => job.created.has(role));
  const onlyBorrows = ({ grants }: Operator): boolean =>
    grants.length > 0 && grants.every((grant) => !mayWrite(grant, object.resource) || borrows(grant, ownGrants));
  const isRival = (one: Operator): boolean =>
    !going.has(one.namespace ?? '') && !isLeftover(one) && confidenceOf(one) >= best && !onlyBorrows(one);
  return ours.length > 0 && !operators.some(isRival);
}

/** An object outside the namespaces for which there is proof that a job made it. */
export interface ObjectCandidate {
  object: ClusterObject;
  scope: JobScope;
  /** It is a role or a policy, and a binding of the job's that depends on the job's namespaces refers to it, or did. */
  isBoundForJob: boolean;
}

/** A candidate after the filters that look at it alone. With neither reason it is the job's own, and out of its scope. */
export interface FilteredCandidate extends ObjectCandidate {
  goes: DeleteReason | undefined;
  stays: KeepReason | undefined;
}

const namesEnding = (scope: JobScope, object: ClusterObject): boolean =>
  namespacesNamedBy(object).some((name) => isEnding(scope, name));

export function candidatesOf(scope: JobScope): ObjectCandidate[] {
  const { job, view, entries } = scope;
  const isInScope = (object: ClusterObject, proof = proofOf(scope, object)): boolean =>
    job.scope === 'namespaces'
      ? proof === 'controller' || entries.get(object.uid)?.source === 'follower'
      : proof !== undefined;
  const bindings = [...view.objects, ...view.gone].filter(
    (object) =>
      (servesOnly(scope, object) || (object.resource.group === ADMISSION && namesEnding(scope, object))) &&
      isInScope(object),
  );
  // A binding names its role, or its policy, first.
  const bound = new Set(bindings.map(({ names }) => names?.[0]));
  return view.objects.flatMap((object) =>
    isInScope(object) ? [{ object, scope, isBoundForJob: bound.has(nameKeyOf(object)) }] : [],
  );
}

/** Why the job's scope covers an object that is the job's own; undefined if it does not. */
export function reasonToDelete(
  { object, scope, isBoundForJob }: ObjectCandidate,
  judgements: Judgement[],
): DeleteReason | undefined {
  const { job, view, going, entries } = scope;
  const made = byproductOf(scope, object)?.is;
  if (made === 'owned') return made;
  if (made && job.scope === 'namespaces') return undefined;
  // Once we have begun, the evidence for it may go.
  const tried = view.triedFor(object);
  if (tried === 'operator' || tried === 'anchor') return tried;
  if (judgements.some((one) => losesItsOperator(scope, one))) return 'operator';
  if (going.has(object.name) && view.refused.has(object.name) && !isBuiltInGroup(object.resource.group))
    return 'anchor';
  if (isReleased(scope, object)) return 'release';
  if (servesOnly(scope, object)) return 'binding';
  if (isBoundForJob) return 'role';
  // A network plugin's own objects name namespaces too, and age alone cannot tell those from the tests'.
  const mayBeMachinery =
    entries.get(object.uid)?.source === 'age' && !isCommandLine(object.creator) && object.resource.group !== ADMISSION;
  if (namesEnding(scope, object) && !mayBeMachinery) return 'names';
  if (entries.get(object.uid)?.source === 'follower') return 'follower';
  if (made === 'lease') return made;
  return job.scope === 'created' ? (made ?? 'created') : undefined;
}
