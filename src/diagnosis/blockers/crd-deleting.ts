import type { Kind } from '../../cluster/resources/discovery.ts';
import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import type { Blocker } from '../../report/model.ts';
import { blocker, kubectl } from './blocker.ts';

/** Discovery lists just these verbs for a CRD that is being deleted, though patches still work. */
export const isCrdDeleting = ({ group, verbs }: Kind): boolean =>
  !isBuiltInGroup(group) && verbs.toSorted().join() === 'delete,deletecollection,get,list,watch';

export function crdBlocker({ name }: Kind): Blocker {
  const object = `customresourcedefinitions.apiextensions.k8s.io/${name}`;
  return blocker({
    cause: 'crd-deleting',
    object,
    summary: `The definition of ${name} was deleted while objects of that kind still had finalizers.`,
    evidence: [
      'It stays until the last such object is gone, in every namespace. Those in other namespaces are not touched.',
    ],
    advice: 'Uninstall in this order: the objects, the operator, the definition.',
    fix: [kubectl('get', '--all-namespaces', '--', name)],
    blame: 'unclear',
  });
}
