import type { ObjectReport } from '../model.ts';
import { count, inTurn, names, type Phrase } from '../render/document.ts';
import { nameOf } from '../sections/subjects.ts';

/** As people say them. Any other resource goes by its plural. */
const KINDS: Record<string, string> = {
  customresourcedefinitions: 'CRDs',
  clusterroles: 'ClusterRoles',
  clusterrolebindings: 'ClusterRoleBindings',
  rolebindings: 'RoleBindings',
  validatingwebhookconfigurations: 'validating webhook configurations',
  mutatingwebhookconfigurations: 'mutating webhook configurations',
  apiservices: 'APIServices',
  configmaps: 'ConfigMaps',
  serviceaccounts: 'ServiceAccounts',
  persistentvolumes: 'PersistentVolumes',
  persistentvolumeclaims: 'PersistentVolumeClaims',
  priorityclasses: 'PriorityClasses',
  storageclasses: 'StorageClasses',
  ingressclasses: 'IngressClasses',
};

type Nameable = Pick<ObjectReport, 'object' | 'namespace'>;

/** One phrase for each kind, such as `5 CRDs (a, b and 3 more)`. A single object is named as kubectl takes it. */
export function namesByKind(objects: Nameable[], limit: number): Phrase[] {
  return [...Map.groupBy(objects, ({ object }) => object.split('/', 1)[0] ?? '')].map(([resource, alike]) => {
    const all = alike.map(nameOf);
    if (alike.length === 1) return names(all, 1);
    const plural = resource.split('.', 1)[0] ?? '';
    const kind = (Object.hasOwn(KINDS, plural) && KINDS[plural]) || resource;
    const number = count(alike.length, '').replace(/s$/, '');
    const bare = all.map((name) => name.slice(resource.length + 1));
    return [`${number}${kind} (`, ...names(bare, limit), ')'];
  });
}

/** The same in one phrase, of at most `limit` kinds. */
export function objectNames(objects: Nameable[], limit: number): Phrase {
  const kinds = namesByKind(objects, limit);
  const shown = kinds.slice(0, limit);
  if (kinds.length > limit) shown.push([count(kinds.length - limit, 'more kind')]);
  return inTurn(shown);
}
