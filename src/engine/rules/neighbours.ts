import { resourcesOf } from '../../cluster/resources/discovery.ts';
import { isBuiltInGroup } from '../../cluster/resources/groups.ts';
import { refOf } from '../../cluster/resources/reference.ts';
import { advisory } from '../advisory.ts';
import { hasRunningPods, valueOr } from '../lookup.ts';
import { read, readKey } from '../observation.ts';
import { lookUp } from '../operators/catalogue.ts';
import { sourceKey } from '../operators/evidence.ts';
import { type Grant, mayControl, namesKind } from '../operators/grants.ts';
import { clusterWideGrants } from '../operators/writers.ts';
import type { Proposals, Situation } from '../situation.ts';

const MOST_NAMED = 5;

/** Someone else's objects will lose their operator with a namespace of ours. They are left alone, with a warning. */
export function* neighbours({ state, present, outside }: Situation): Proposals {
  const hosts = present.filter(({ home }) => hasRunningPods(home));
  if (hosts.length === 0 || !outside.isInspected || state.closedAt !== undefined) return;
  // An operator of ours reaches beyond our namespaces only through a binding of the job's own.
  const isUnread = (source: 'clusterrolebindings' | 'clusterroles'): boolean =>
    !state.evidence.has(sourceKey({ source, scope: '' }));
  for (const source of outside.dispositions.some(({ object }) => object.binding)
    ? (['clusterrolebindings', 'clusterroles'] as const).filter(isUnread)
    : []) {
    yield read('evidence', { name: source, source });
  }
  const byAccount = clusterWideGrants(state.evidence);
  const going = new Set(outside.dispositions.flatMap(({ object, fate }) => (fate.is === 'remove' ? [object.uid] : [])));
  for (const { name, home } of hosts) {
    const grants = [...new Set(home.objects.values().flatMap(({ pod }) => (pod ? [pod.account] : [])))].flatMap(
      (account) => byAccount.get(`${name}/${account}`) ?? [],
    );
    const served =
      grants.length > 0
        ? resourcesOf(state.discovery?.result).filter(
            (one) =>
              !isBuiltInGroup(one.group) && grants.some((grant) => namesKind(grant, one) && mayControl(grant, one)),
          )
        : [];
    for (const resource of served) {
      const look = read('users', { name: `${resource.name} objects`, resource, isForUses: false });
      const reading = state.outside.users.get(readKey(look));
      if (!reading) yield look;
      const orphans = valueOr(reading, []).filter(
        ({ uid, namespace, finalizers }) =>
          !going.has(uid) &&
          !state.removed.has(uid) &&
          !state.namespaces.has(namespace) &&
          finalizers.some((one) => lookUp(one, resource.name)?.risk !== 'built-in'),
      );
      // Whoever borrows our operator's role under another account's name is a user of it, and no second copy.
      const borrows = ({ account, rules }: Grant): boolean =>
        grants.some((own) => own.rules === rules && own.account?.name !== account?.name);
      const hasOtherOperator = (): boolean =>
        byAccount
          .values()
          .some((all) =>
            all.some(
              (grant) =>
                grant.account &&
                !state.namespaces.has(grant.account.namespace) &&
                !borrows(grant) &&
                namesKind(grant, resource) &&
                mayControl(grant, resource),
            ),
          );
      if (orphans.length === 0 || hasOtherOperator()) continue;
      yield advisory(
        {
          is: 'loses-operator',
          namespace: name,
          objects: orphans.slice(0, MOST_NAMED).map(refOf),
          count: orphans.length,
        },
        `${name} ${resource.name}`,
      );
    }
  }
}
