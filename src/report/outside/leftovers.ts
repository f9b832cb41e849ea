import { backendOf } from '../../cluster/resources/kinds/webhooks.ts';
import { objectNameOf, referenceTo } from '../../cluster/resources/reference.ts';
import type { OperatorsObject } from '../../engine/outside/made-by-operators.ts';
import type { BackReferences } from '../../engine/state.ts';
import { kubectlOn } from '../fixes/fix.ts';
import type { NamespaceReport, ObjectReport } from '../model.ts';
import { untouchedObject } from '../model.ts';

/** Cluster-scoped objects that still point at a deleted namespace. */
export function leftoversOf(
  namespace: string,
  { bindings, volumes, webhooks }: BackReferences,
): NonNullable<NamespaceReport['leftovers']> {
  return [
    ...bindings.flatMap(({ name, role, subjects }) => {
      const account = subjects.find((subject) => subject.kind === 'ServiceAccount' && subject.namespace === namespace);
      const detail = `gives the role ${role.name} to the ServiceAccount ${namespace}/${account?.name}`;
      return account ? [{ object: `clusterrolebindings.rbac.authorization.k8s.io/${name}`, detail }] : [];
    }),
    ...volumes
      .filter(
        ({ claim, reclaimPolicy, phase }) =>
          claim?.namespace === namespace && (reclaimPolicy !== 'Delete' || phase === 'Failed'),
      )
      .map(({ name, claim, phase, reclaimPolicy }) => ({
        object: `persistentvolumes/${name}`,
        detail: `is ${phase}, with the reclaim policy ${reclaimPolicy}; its claim was ${namespace}/${claim?.name}`,
      })),
    ...webhooks.flatMap((configuration) => {
      const names = configuration.entries.filter((entry) => backendOf(entry) === namespace).map(({ name }) => name);
      const detail = `calls a Service in ${namespace} for ${names.join(', ')}`;
      return names.length > 0 ? [{ object: referenceTo(configuration), detail }] : [];
    }),
  ];
}

export function operatorsObjectReport({ object, namespace, account }: OperatorsObject): ObjectReport {
  const reason = `It is new, and the operator that ran as ${namespace}/${account} seems to have made it. That is no proof, so it is not deleted. It was last seen before that namespace went.`;
  return untouchedObject(objectNameOf(object), 'kept', reason, kubectlOn('delete', object, '--ignore-not-found'));
}
