// biome-ignore format: a list of words
const BUILT_IN_GROUPS = new Set([
  'admissionregistration', 'apiextensions', 'apiregistration', 'authentication', 'authorization', 'certificates',
  'coordination', 'discovery', 'events', 'flowcontrol.apiserver', 'internal.apiserver', 'lifecycle', 'metrics',
  'networking', 'node', 'rbac.authorization', 'resource', 'scheduling', 'storage', 'storagemigration',
].map((name) => `${name}.k8s.io`));

export const [RBAC, ADMISSION] = ['rbac.authorization.k8s.io', 'admissionregistration.k8s.io'];

export const isBuiltInGroup = (group: string): boolean => !group.includes('.') || BUILT_IN_GROUPS.has(group);

export const isWithin = (domain: string, parent: string): boolean => `.${domain}`.endsWith(`.${parent}`);

/** The group in a kind's name, such as `example.com` in `widgets.example.com`. */
export const groupOf = (kind: string): string => kind.split('.').slice(1).join('.');

export const domainOf = (finalizer: string): string => finalizer.split('/', 1)[0]?.toLowerCase() ?? '';
