import type { Self } from '../../cluster/resources/kinds/access.ts';
import type { ClusterObject } from '../../cluster/resources/objects.ts';
import { accountOf } from '../../finalizers/grants.ts';

/** Every account, or everyone who has logged in, is in these. */
const EVERYONE = ['system:authenticated', 'system:serviceaccounts'];

/** Whether it gives us the rights that we are using. An administrator by group needs no binding. */
export function isReliedOn(self: Self | undefined, { binding, resource, namespace, name }: ClusterObject): boolean {
  if (!self) return false;
  const { user, groups } = self;
  const own = accountOf(user);
  if (resource.name === 'serviceaccounts') return own?.namespace === namespace && own.name === name;
  if (!binding || groups.includes('system:masters')) return false;
  return binding.subjects.some((subject) => {
    if (subject.kind === 'Group') return groups.includes(subject.name) && !EVERYONE.includes(subject.name);
    const account = `system:serviceaccount:${subject.namespace ?? namespace}:${subject.name}`;
    return user === (subject.kind === 'User' ? subject.name : account);
  });
}
