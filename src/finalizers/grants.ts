import type { ApiResource } from '../cluster/resources/discovery.ts';
import { isBuiltInGroup } from '../cluster/resources/groups.ts';
import {
  type Binding,
  type PolicyRule,
  type RbacSubject,
  type Role,
  roleKeyOf,
} from '../cluster/resources/kinds/rbac.ts';

/** The rights to write that one binding gives one ServiceAccount, or one User from outside the cluster. */
export interface Grant {
  /** `*` stands for every name, or every namespace. */
  account: { namespace: string; name: string } | undefined;
  user: string | undefined;
  /** A RoleBinding has a namespace, and holds only there. */
  binding: { namespace: string | undefined; name: string };
  /** Its role, as a `nameKey`. */
  role: string;
  rules: PolicyRule[];
  /** `admin` or `edit`, which take in every installed operator's rules: the groups in them say nothing of the holder. */
  isUserFacing: boolean;
}

export function accountOf(userName: string | undefined): Grant['account'] {
  const [, namespace, name] = /^system:serviceaccount:([^:]+):(.+)$/.exec(userName ?? '') ?? [];
  return namespace && name ? { namespace, name } : undefined;
}

function holderOf({ kind, name, namespace }: RbacSubject, binding: Binding): Pick<Grant, 'account' | 'user'> {
  if (kind === 'ServiceAccount') {
    return { account: { namespace: namespace ?? binding.namespace ?? '', name }, user: undefined };
  }
  if (kind === 'User') return { account: accountOf(name), user: name.startsWith('system:') ? undefined : name };
  const isEveryone = name === 'system:serviceaccounts' || name === 'system:authenticated';
  const all = isEveryone ? '*' : /^system:serviceaccounts:(.+)$/.exec(name)?.[1];
  return { account: all ? { namespace: all, name: '*' } : undefined, user: undefined };
}

const allows = ({ verbs = [] }: PolicyRule, ...wanted: string[]): boolean =>
  verbs.some((verb) => verb === '*' || wanted.includes(verb));

/** Leaves out Kubernetes' own controllers, which are nobody's operator. */
export function grantsFrom(bindings: Binding[], roles: Role[]): Grant[] {
  const rulesOf = new Map(roles.map(({ namespace = '', name, rules }) => [`${namespace}/${name}`, rules]));
  return bindings.flatMap((binding) => {
    const { name, namespace, role } = binding;
    const rules = rulesOf.get(`${role.kind === 'Role' ? namespace : ''}/${role.name}`) ?? [];
    if (!rules.some((rule) => allows(rule, 'update', 'patch')) || /^system:(controller:|kube-)/.test(name)) return [];
    const isUserFacing = role.kind === 'ClusterRole' && ['admin', 'edit'].includes(role.name);
    return binding.subjects.flatMap((subject) => {
      const holder = holderOf(subject, binding);
      return holder.account || holder.user
        ? [{ ...holder, binding: { namespace, name }, role: roleKeyOf(binding), rules, isUserFacing }]
        : [];
    });
  });
}

const writing = ({ rules }: Grant): PolicyRule[] => rules.filter((rule) => allows(rule, 'update', 'patch'));

const isOn = ({ apiGroups = [] }: PolicyRule, group: string): boolean =>
  apiGroups.includes('*') || apiGroups.includes(group);

/** Rights on a subresource, such as `/status` or `/scale`, cannot take a finalizer off. */
const covers = (rule: PolicyRule, { group, plural }: ApiResource): boolean =>
  isOn(rule, group) &&
  (rule.resources ?? []).some(
    (named) => named === '*' || named === plural || (named === 'namespaces/finalize' && plural === 'namespaces'),
  );

export const mayWrite = (grant: Grant, resource: ApiResource): boolean =>
  writing(grant).some((rule) => covers(rule, resource));

export const mayCreate = ({ rules }: Grant, resource: ApiResource): boolean =>
  rules.some((rule) => allows(rule, 'create') && covers(rule, resource));

/** Whether it may write the kind by a rule that names the kind's API group. */
export const namesKind = (grant: Grant, resource: ApiResource): boolean =>
  !grant.isUserFacing &&
  writing(grant).some((rule) => rule.apiGroups?.includes(resource.group) && covers(rule, resource));

/** Rights that an administrator would have. */
export function isBlanket(grant: Grant, resource: ApiResource): boolean {
  if (grant.isUserFacing) return !isBuiltInGroup(resource.group) && mayWrite(grant, resource);
  return writing(grant).some((rule) => rule.apiGroups?.includes('*') && covers(rule, resource));
}

const customGroups = (rules: PolicyRule[]): string[] =>
  [...new Set(rules.flatMap(({ apiGroups = [] }) => apiGroups))].filter((group) => !isBuiltInGroup(group));

/** The custom API groups that it may write to by name. */
export const writableGroups = (grant: Grant): string[] => (grant.isUserFacing ? [] : customGroups(writing(grant)));

/** The rules that let it write `/status` or `/finalizers`, as a kind's own controller nearly always may. */
function controlling(grant: Grant, plural = '[^/]+'): PolicyRule[] {
  const pattern = new RegExp(`^(\\*|(\\*|${plural})/(\\*|status|finalizers))$`);
  return grant.isUserFacing
    ? []
    : writing(grant).filter(({ resources = [] }) => resources.some((one) => pattern.test(one)));
}

export const mayControl = (grant: Grant, resource: ApiResource): boolean =>
  controlling(grant, resource.plural.replace(/\W/g, '.')).some((rule) => isOn(rule, resource.group));

/** The custom API groups in which it is some kind's controller. */
export const controlledGroups = (grant: Grant): string[] => customGroups(controlling(grant));
