import type { Named, Workload } from '../../cluster/workloads.ts';
import type { Evidence, Question } from './evidence.ts';
import type { Grant } from './grants.ts';
import { isKnownOwner, managerNaming, resemblesDomain } from './names.ts';
import { type Health, podHealth } from './pod-health.ts';
import { holdsIn, isWildcard, mayWrite, SHARED, type Tie, tieByLease, tieByRights, tiesOf } from './ties.ts';

/** Someone who may own a finalizer. */
export interface Owner extends Tie {
  /** Such as `Deployment widget-system/widget-operator`. */
  title: string;
  /** `outside`: a User, of whom the cluster can tell nothing. `idle`: an account that nothing runs as. `lapsed`: an expired Lease. */
  state: 'live' | 'outside' | 'broken' | 'idle' | 'absent' | 'lapsed';
  detail: string;
  namespace: string | undefined;
  workload?: Workload;
  /** The pod and container that `detail` is about. */
  log?: { pod: string; container: string } | undefined;
  /** Its rights let it take the finalizer off. */
  canWrite?: boolean;
  /** Its rights on the object all come from a RoleBinding in the object's namespace. */
  rightsInside?: boolean;
}

export interface Setting {
  serverNow: number;
  /** The namespaces being torn down, and for each whether it is Terminating. */
  ours: Map<string, boolean>;
}

type Standing = Pick<Owner, 'state' | 'detail' | 'log'>;

const strongest = (ties: Tie[]): Tie | undefined => ties.toSorted((a, b) => b.strength - a.strength)[0];

const runsAs = ({ account }: Grant, workload: Workload): boolean =>
  account?.namespace === workload.namespace && (account.name === '*' || account.name === workload.account);

function standingOf(workload: Workload, { accounts }: Evidence, { serverNow, ours }: Setting): Standing {
  const pods = workload.pods.map((pod) => ({ pod: pod.name, ...podHealth(pod, serverNow) }));
  const find = (state: Health['state']): (typeof pods)[number] | undefined => pods.find((pod) => pod.state === state);
  const telling = find('live') ?? (workload.replicas > 0 ? find('broken') : undefined);
  if (telling) {
    const { state, detail, pod, container } = telling;
    return { state, detail: `its ${detail}`, log: container ? { pod, container } : undefined };
  }
  const absent = (detail: string): Standing => ({ state: 'absent', detail });
  if (workload.replicas === 0) return absent('it is scaled to zero');
  if (workload.kind === 'Pod') return absent('it was deleted');
  if (!accounts.has(`${workload.namespace}/${workload.account}`)) {
    return absent(`its ServiceAccount ${workload.account} was deleted`);
  }
  if (ours.get(workload.namespace)) return absent('it has no pod, and its namespace is being deleted');
  if (workload.failure) return { state: 'broken', detail: `it cannot create pods: ${workload.failure}` };
  return { state: 'live', detail: 'it is about to start a pod' };
}

function leaseOwners(question: Question, evidence: Evidence, { serverNow }: Setting): Owner[] {
  return evidence.leases.flatMap((lease): Owner[] => {
    const tie = tieByLease(lease, question);
    if (!tie) return [];
    const age = Math.max(0, Math.round((serverNow - lease.renewedAt) / 1000));
    const isFresh = lease.holder !== '' && (lease.isRenewing || serverNow <= lease.renewedAt + lease.seconds * 1000);
    // The holder is a host name, which is the pod's name, and maybe a suffix.
    const pod = lease.holder.split('_')[0];
    const workload = evidence.workloads.find(
      ({ namespace, pods }) => namespace === lease.namespace && pods.some(({ name }) => name === pod),
    );
    const detail = isFresh ? `${lease.holder} renewed it ${age} s ago` : 'nobody holds it now';
    const title = `Lease ${lease.namespace}/${lease.name}`;
    return [{ ...tie, title, state: isFresh ? 'live' : 'lapsed', detail, namespace: lease.namespace, workload }];
  });
}

/** Everyone with any tie to the finalizer. */
export function findOwners(question: Question, evidence: Evidence, setting: Setting): Owner[] {
  const grants = evidence.grants.filter((grant) => holdsIn(grant, question));
  const grantsIn = Map.groupBy(grants, ({ account }) => account?.namespace);
  const grantsOf = (workload: Workload): Grant[] =>
    grantsIn.get(workload.namespace)?.filter((grant) => runsAs(grant, workload)) ?? [];
  // Projects that share a domain have Leases that look alike. The holder's rights tell them apart.
  const leases = leaseOwners(question, evidence, setting).filter(({ strength, workload }) => {
    const own = workload ? grantsOf(workload) : [];
    return strength > SHARED || own.length === 0 || own.some((grant) => mayWrite(grant, question));
  });
  const workloads = evidence.workloads.flatMap((workload): Owner[] => {
    const own = grantsOf(workload);
    const held = leases.filter((lease) => lease.workload === workload);
    const tie = strongest([
      ...tiesOf(workload, own, question, setting.ours.has(workload.namespace)),
      ...held.map(({ strength, title }) => ({ strength, reason: `holds the ${title}` })),
    ]);
    if (!tie) return [];
    const writing = own.filter((grant) => mayWrite(grant, question));
    const rightsInside = writing.length > 0 && writing.every(({ scope }) => scope);
    const title = `${workload.kind} ${workload.namespace}/${workload.name}`;
    const standing = standingOf(workload, evidence, setting);
    return [
      {
        ...tie,
        ...standing,
        title,
        namespace: workload.namespace,
        workload,
        canWrite: writing.length > 0,
        rightsInside,
      },
    ];
  });
  const others = grants.flatMap((grant): Owner[] => {
    const { account, user } = grant;
    if (!account) {
      const tie = tieByRights(grant, question);
      const detail = 'it is outside the cluster, where nothing shows whether it runs';
      return tie ? [{ ...tie, title: `User ${user}`, state: 'outside', detail, namespace: undefined }] : [];
    }
    const tie = strongest(tiesOf({ ...account, labels: [] }, [grant], question, false));
    if (!tie || account.name === '*' || evidence.workloads.some((workload) => runsAs(grant, workload))) return [];
    const name = `${account.namespace}/${account.name}`;
    const standing: Standing = evidence.accounts.has(name)
      ? { state: 'idle', detail: 'no workload runs as it' }
      : { state: 'absent', detail: 'it was deleted' };
    return [
      {
        ...tie,
        ...standing,
        title: `ServiceAccount ${name}`,
        namespace: account.namespace,
        canWrite: mayWrite(grant, question),
      },
    ];
  });
  return [...workloads, ...leases, ...new Map(others.map((owner) => [owner.title, owner])).values()];
}

/** The namespaces where an owner could run, so that no others need be read. */
export function namespacesToSearch(
  questions: Question[],
  { grants, leases }: Pick<Evidence, 'grants' | 'leases'>,
  names: Named[],
): string[] {
  const found = new Set<string>();
  const alike = Map.groupBy(questions, ({ finalizer, kind, managers }) => `${finalizer} ${kind.name} ${managers}`);
  for (const [question] of alike.values()) {
    if (!question) continue;
    for (const grant of grants) {
      const isTied = tieByRights(grant, question) || isWildcard(grant, question);
      const isNamed = grant.account && tiesOf({ ...grant.account, labels: [] }, [grant], question, false).length > 0;
      if (grant.account && (isTied || isNamed)) found.add(grant.account.namespace);
    }
    for (const lease of leases) if (tieByLease(lease, question)) found.add(lease.namespace);
    for (const named of names) {
      if (managerNaming(named, question) || isKnownOwner(named, question) || resemblesDomain(named, question))
        found.add(named.namespace);
    }
  }
  return [...found];
}
