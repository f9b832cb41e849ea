import type { Binding, Role, Rule, Subject } from '../../cluster/rbac.ts';

/** The rights to write that one binding gives one ServiceAccount, or one User from outside the cluster. */
export interface Grant {
  /** The name `*` stands for every account in the namespace. */
  account: { namespace: string; name: string } | undefined;
  user: string | undefined;
  /** Such as `ClusterRoleBinding widget-operator`. */
  binding: string;
  /** The namespace that it holds in; undefined for all. */
  scope: string | undefined;
  rules: Rule[];
  /** `admin` or `edit`, which take in every installed operator's rules: the groups in them say nothing of the holder. */
  isAggregate: boolean;
}

export function accountOf(userName: string | undefined): Grant['account'] {
  const [, namespace, name] = /^system:serviceaccount:([^:]+):(.+)$/.exec(userName ?? '') ?? [];
  return namespace && name ? { namespace, name } : undefined;
}

function holderOf({ kind, name, namespace }: Subject, binding: Binding): Pick<Grant, 'account' | 'user'> {
  if (kind === 'ServiceAccount') {
    return { account: { namespace: namespace ?? binding.namespace ?? '', name }, user: undefined };
  }
  if (kind === 'User') return { account: accountOf(name), user: name.startsWith('system:') ? undefined : name };
  const all = /^system:serviceaccounts:(.+)$/.exec(name)?.[1];
  return { account: all ? { namespace: all, name: '*' } : undefined, user: undefined };
}

/** Leaves out Kubernetes' own controllers and ourselves: neither is anyone's operator. */
export function grantsFrom(bindings: Binding[], roles: Role[], self: string): Grant[] {
  const rulesOf = new Map(roles.map(({ namespace = '', name, rules }) => [`${namespace}/${name}`, rules]));
  return bindings.flatMap((binding) => {
    const { name, namespace, role } = binding;
    const rules = (rulesOf.get(`${role.kind === 'Role' ? namespace : ''}/${role.name}`) ?? []).filter(({ verbs }) =>
      verbs?.some((verb) => ['*', 'update', 'patch'].includes(verb)),
    );
    if (rules.length === 0 || /^system:(controller:|kube-)/.test(name)) return [];
    const title = namespace ? `RoleBinding ${namespace}/${name}` : `ClusterRoleBinding ${name}`;
    const isAggregate = role.kind === 'ClusterRole' && ['admin', 'edit'].includes(role.name);
    return binding.subjects.flatMap((subject) => {
      const { account, user } = holderOf(subject, binding);
      const userName = account ? `system:serviceaccount:${account.namespace}:${account.name}` : user;
      return userName && userName !== self
        ? [{ account, user, binding: title, scope: namespace, rules, isAggregate }]
        : [];
    });
  });
}
