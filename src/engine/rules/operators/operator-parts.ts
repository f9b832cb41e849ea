import type { ClusterObject } from '../../../cluster/resources/objects.ts';
import { keyOf, referenceTo } from '../../../cluster/resources/reference.ts';
import type { Judgement } from '../../../finalizers/judge.ts';
import { ancestorsOf, wasRefused } from '../../lookup.ts';
import { type Assessed, isOperators, type Proposals, type Situation } from '../../situation.ts';
import type { Contents } from '../../state.ts';
import { wait } from '../../wait.ts';
import { isWorthWaiting, type Work } from '../../work.ts';

const RIGHTS = /^(serviceaccounts|(roles|rolebindings)\.rbac\.authorization\.k8s\.io|leases\.coordination\.k8s\.io)$/;

const isRights = ({ resource }: ClusterObject): boolean => RIGHTS.test(resource.name);

/** A finalizer on which an operator, seen or not, may be working with an account, a binding or a Lease from here. */
function userOfRights(
  { ns, judgements }: Assessed<Contents>,
  work: Work[],
  situation: Situation,
): Judgement | undefined {
  const isUnfinished = (one: Judgement): boolean =>
    isOperators(one) &&
    one.verdict !== 'gone' &&
    isWorthWaiting(one, ns, situation) &&
    !wasRefused(situation.state, 'strip', one.object, one.finalizer);
  return (
    work.find(({ judgement }) => !isRights(judgement.object))?.judgement ??
    judgements.find((one) => !isRights(one.object) && isUnfinished(one))
  );
}

/** We never stop an operator: its pods, what they use and its rights outlive its work. */
export function* operatorParts(situation: Situation): Proposals {
  const byHost = situation.work;
  for (const assessed of situation.everywhere) {
    const work = assessed.name
      ? (byHost.get(assessed.name) ?? [])
      : [...byHost].flatMap(([host = '', some]) => (situation.state.namespaces.has(host) ? [] : some));
    const objects = [...assessed.ns.objects.values()];
    // A binding that is being deleted still gives its rights, for as long as it has a finalizer.
    const outlive = (object: ClusterObject, on: ClusterObject): ReturnType<typeof wait> =>
      wait(object, object.pod ? 'deletion' : 'changes', { is: 'operator-needs-it' }, Infinity, on);
    const user = userOfRights(assessed, work, situation);
    if (user && assessed.name) for (const object of objects.filter(isRights)) yield outlive(object, user.object);
    for (const served of Map.groupBy(work, ({ operator }) => operator.id).values()) {
      const { operator, judgement } = served[0] as Work;
      const { workload } = operator;
      if (!workload) continue;
      const uids = new Set([workload, ...workload.pods].map(({ uid }) => uid));
      const used = new Set(workload.uses);
      const parts = objects.filter(
        (object) => uids.has(object.uid) || (object.namespace === workload.namespace && used.has(referenceTo(object))),
      );
      const own = new Set(served.map((one) => keyOf(one.judgement.object)));
      // An operator may hold its own parts with a finalizer. Those go once nothing else needs it.
      const isServingOthers = served.some((one) => !parts.includes(one.judgement.object));
      for (const object of new Set(parts.flatMap((part) => [part, ...ancestorsOf(part, assessed.ns)]))) {
        const isItsWork = own.has(keyOf(object)) && (own.size === 1 || !isServingOthers);
        if (object.pod || !isItsWork) yield outlive(object, judgement.object);
      }
    }
  }
}
