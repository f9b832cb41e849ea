import { backendOf } from '../../cluster/resources/kinds/webhooks.ts';
import { referenceTo } from '../../cluster/resources/reference.ts';
import type { BackReferences } from '../../engine/state.ts';
import type { NamespaceReport } from '../model.ts';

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
