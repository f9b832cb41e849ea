import { contentFailure } from '../../../cluster/resources/conditions.ts';
import type { ApiResource } from '../../../cluster/resources/discovery.ts';
import { isBuiltInGroup } from '../../../cluster/resources/groups.ts';
import { ADMISSION_POLICIES, type AdmissionRule, mayIntercept } from '../../../cluster/resources/kinds/admission.ts';
import { isLeftToController } from '../../../cluster/resources/namespaces.ts';
import type { ClusterObject } from '../../../cluster/resources/objects.ts';
import { keyOf } from '../../../cluster/resources/reference.ts';
import type { Judgement } from '../../../finalizers/judge.ts';
import { findResource, isExtension, isTerminating, valueOr } from '../../lookup.ts';
import { read } from '../../observation.ts';
import type { Assessed, Proposals, Situation } from '../../situation.ts';
import type { ClusterState } from '../../state.ts';
import { stepKey } from '../../step.ts';

/** With fewer objects that have had a finalizer, a second write for each costs no time. */
const MANY = 100;

/** The namespace controller deletes objects one after another, so it is left no more than this of a namespace's. */
const CONTROLLER_SHARE = 200;

const isWorthIt = ({ histories, policy }: ClusterState): boolean => histories.size > MANY && !policy.dryRun;

const isFree = ({ object, verdict, stripAt }: Judgement, { everFailed }: ClusterState): boolean =>
  verdict === 'gone' && stripAt !== undefined && !everFailed.has(keyOf(object));

/** Those of every webhook and policy; undefined unless all are known. */
function admissionRules(state: ClusterState): AdmissionRule[] | undefined {
  const webhooks = valueOr(state.webhooks, undefined);
  const ofPolicies = valueOr(state.policyRules, findResource(state, ADMISSION_POLICIES) ? undefined : []);
  if (!webhooks || !ofPolicies) return undefined;
  return [...webhooks.flatMap(({ entries }) => entries.flatMap(({ rules = [] }) => rules)), ...ofPolicies];
}

/**
 * The custom resources that need no delete of ours, each with its one finalizer. Once their namespace is Terminating
 * they are stripped as they are, and its controller removes them. So nothing may need them to go in order, and nothing
 * may be able to refuse that controller.
 */
export function plainOrphans({ ns, judgements }: Assessed, state: ClusterState): Map<ClusterObject, Judgement> {
  const { namespace, objects, listings } = ns;
  const orphans = new Map<ClusterObject, Judgement>();
  if (!isWorthIt(state) || !namespace || !isLeftToController(namespace) || contentFailure(namespace)) return orphans;
  const rules = admissionRules(state);
  if (!rules || judgements.some(({ verdict }) => verdict !== 'gone' && verdict !== 'built-in')) return orphans;
  const isPlain = (resource: ApiResource): boolean =>
    !isBuiltInGroup(resource.group) &&
    !isExtension(state, resource.group) &&
    !listings.get(resource.name)?.conversionFailure &&
    state.lastingRights.get(resource.name) === true &&
    !rules.some((rule) => mayIntercept(rule, resource));
  const resources = new Set(judgements.map(({ object }) => object.resource));
  const plain = new Set(resources.values().filter(isPlain));
  const owning = new Set(objects.values().flatMap(({ owners }) => owners.map(({ uid }) => uid)));
  for (const judgement of judgements) {
    const { object } = judgement;
    const isAlone = object.owners.length === 0 && !owning.has(object.uid) && object.finalizers.length === 1;
    if (isAlone && isFree(judgement, state) && plain.has(object.resource)) orphans.set(object, judgement);
  }
  return orphans;
}

/** The plain orphans that we have stripped, and that are too many for the controller. It starts at the other end. */
export function strippedSurplus({ ns, judgements }: Assessed, state: ClusterState): ClusterObject[] {
  if (ns.objects.size <= CONTROLLER_SHARE || !isTerminating(ns) || state.policy.wait === false) return [];
  // Strips come first: the controller has to make another pass for any finalizer that it meets.
  if (judgements.some((one) => isFree(one, state))) return [];
  function isStripped(object: ClusterObject): boolean {
    if (object.finalizers.length > 0 || object.deletedAt !== undefined || ns.changes.has(keyOf(object))) return false;
    const former = state.histories.get(keyOf(object))?.managers.keys();
    return former?.some((finalizer) => state.taken.has(stepKey('strip', object, finalizer))) ?? false;
  }
  return ns.objects.values().filter(isStripped).drop(CONTROLLER_SHARE).toArray().reverse();
}

/** Admission policies are read only where that can save writes. */
export function* readPolicyRules({ state }: Situation): Proposals {
  if (!isWorthIt(state) || state.policyRules || state.closedAt !== undefined) return;
  const resource = findResource(state, ADMISSION_POLICIES);
  if (resource) yield read('policyRules', { resource });
}
