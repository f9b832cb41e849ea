import type { V1RuleWithOperations, V1ValidatingAdmissionPolicy } from '@kubernetes/client-node';
import { type Api, mapResult, type Result } from '../../client/api.ts';
import type { ApiResource } from '../discovery.ts';
import { listPages } from '../pages.ts';
import { collectionPath } from '../reference.ts';
import type { Wire } from '../wire.ts';

export const ADMISSION_POLICIES = 'validatingadmissionpolicies.admissionregistration.k8s.io';

/** Which requests go to a webhook or a policy. */
export type AdmissionRule = Wire<V1RuleWithOperations>;

const hasAny = (all: string[] | undefined, ...wanted: string[]): boolean =>
  all?.some((one) => one === '*' || wanted.includes(one)) ?? false;

/** Whether it may see an update or a delete of such an object. Selectors and conditions are taken to match. */
export const mayIntercept = ({ operations, apiGroups, resources }: AdmissionRule, resource: ApiResource): boolean =>
  hasAny(operations, 'UPDATE', 'DELETE') &&
  hasAny(apiGroups, resource.group) &&
  hasAny(resources, resource.plural, `${resource.plural}/*`, '*/*');

/** The rules of all ValidatingAdmissionPolicies, bound or not. */
export async function listPolicyRules(
  api: Api,
  policies: ApiResource,
  signal: AbortSignal,
): Promise<Result<AdmissionRule[]>> {
  const reduce = ({ spec }: Wire<V1ValidatingAdmissionPolicy>): AdmissionRule[] =>
    spec?.matchConstraints?.resourceRules ?? [];
  const list = await listPages(api, collectionPath(policies), reduce, { signal });
  return mapResult(list, (all) => all.flat());
}
