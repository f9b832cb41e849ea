import { CLAIMS } from '../../../cluster/resources/kinds/claim-templates.ts';
import type { PolicyRule } from '../../../cluster/resources/kinds/rbac.ts';
import type { Volume } from '../../../cluster/resources/kinds/volumes.ts';
import { VOLUMES } from '../../../cluster/resources/kinds/volumes.ts';
import type { ClusterObject } from '../../../cluster/resources/objects.ts';
import type { ObjectRef } from '../../../cluster/resources/reference.ts';
import { clusterRef } from '../../../cluster/resources/reference.ts';
import { readingOf } from '../../../finalizers/evidence.ts';
import { hasOperatorFinalizer } from '../../../finalizers/operated-kinds.ts';
import { finding } from '../../finding.ts';
import { ancestorsOf, failureIn, hasRunningPods, isTerminating, valueOr } from '../../lookup.ts';
import type { Read } from '../../observation.ts';
import { read } from '../../observation.ts';
import { claimFate, claimsGoneAt } from '../../outside/volumes.ts';
import { unreadRights } from '../../reads/evidence.ts';
import { pollGap } from '../../reads/pace.ts';
import type { Assessed, Proposals, Situation } from '../../situation.ts';
import type { ClusterState, NamespaceState } from '../../state.ts';
import { wait } from '../../wait.ts';

/** A namespace of ours with an account that may delete volumes, and the volumes that wait for that. */
export interface Driver {
  host: Assessed;
  pods: ClusterObject[];
  volumes: Volume[];
  /** Its rights name volumes. An administrator's do not make it a driver for certain. */
  isCertain: boolean;
}

/** The volumes whose disks go with a claim of ours, once their driver has seen to it. */
function ourVolumes({ state, outside }: Situation): Volume[] {
  const going = new Set(outside.deletions.map(({ object }) => object.uid));
  return valueOr(state.volumes, []).filter(
    (volume) =>
      volume.reclaimPolicy === 'Delete' &&
      !['Failed', 'Available'].includes(volume.phase) &&
      claimFate(state, volume, going),
  );
}

/** What a volume's claim goes with: a namespace of ours, or an object outside. */
const clientOf = ({ namespaces, outside }: ClusterState, { claim }: Volume): ObjectRef | undefined =>
  namespaces.get(claim?.namespace ?? '')?.ref ?? outside.objects.get(outside.claimOwners.get(claim?.uid ?? '') ?? '');

const accountsIn = ({ objects }: NamespaceState): string[] => [
  ...objects.values().flatMap(({ resource, name }) => (resource.name === 'serviceaccounts' ? [name] : [])),
];

const mayHostDriver = ({ ns }: Assessed): boolean =>
  !isTerminating(ns) && (hasRunningPods(ns) || accountsIn(ns).some((name) => name !== 'default'));

const deletesVolumes = ({ apiGroups = [], resources = [], verbs = [] }: PolicyRule): boolean =>
  apiGroups.some((one) => one === '' || one === '*') &&
  resources.some((one) => one === 'persistentvolumes' || one === '*') &&
  verbs.some((one) => one === 'delete' || one === '*');

export function driversOf(situation: Situation): Driver[] {
  const { state, present } = situation;
  const all = ourVolumes(situation);
  if (all.length === 0) return [];
  const clusterRoles = readingOf(state.evidence, 'clusterroles').value ?? [];
  const roles = new Map(clusterRoles.map(({ name, rules }) => [name, rules.filter(deletesVolumes)]));
  const rights = (readingOf(state.evidence, 'clusterrolebindings').value ?? []).flatMap(({ role, subjects }) => {
    const rules = roles.get(role.name) ?? [];
    const isCertain = rules.some(({ resources }) => resources?.includes('persistentvolumes'));
    return rules.length > 0 ? subjects.map((subject) => ({ ...subject, isCertain })) : [];
  });
  return present.flatMap((host) => {
    const own = rights.filter(({ kind, namespace }) => kind === 'ServiceAccount' && namespace === host.name);
    const hasRights = ({ pod }: ClusterObject): boolean =>
      pod?.phase === 'Running' && own.some(({ name }) => name === pod.account);
    const pods = [...host.ns.objects.values().filter(hasRights)];
    // It cannot outlive a claim of its own.
    const volumes = all.filter(
      ({ claim }) => claim?.namespace !== host.name || !pods.some(({ pod }) => pod?.claims.includes(claim.name ?? '')),
    );
    // One that is scaled to zero is the driver all the same.
    const accounts = own.length > 0 ? [...accountsIn(host.ns), ...pods.map(({ pod }) => pod?.account)] : [];
    const isCertain = own.some((right) => right.isCertain && accounts.includes(right.name));
    return (isCertain || pods.length > 0) && volumes.length > 0 ? [{ host, pods, volumes, isCertain }] : [];
  });
}

function volumesRead(situation: Situation): Read {
  const { at = 0, askedAt = 0 } = situation.state.volumes ?? {};
  return read('volumes', { notBefore: at + Math.max(2 * pollGap(situation), 3 * (at - askedAt)) });
}

/** A volume that is to be deleted with its claim is waited for, whoever its driver is. So is all that may be that driver. */
export function* reclaim(situation: Situation): Proposals {
  const { state, outside, drainEndsAt } = situation;
  const goneAt = claimsGoneAt(state);
  if (goneAt === 0 || state.closedAt !== undefined || state.policy.wait === false || failureIn(state.volumes)) return;
  const isStale = (state.volumes?.askedAt ?? 0) < goneAt;
  const [volume] = ourVolumes(situation).filter((one) => claimFate(state, one) === 'gone');
  if (!isStale && !volume) return;
  yield isStale ? read('volumes', {}) : volumesRead(situation);
  yield wait(volume ?? clusterRef(VOLUMES, {}), 'deletion', { is: 'reclaiming' });
  for (const { object } of outside.pending)
    if (object.resource.name !== CLAIMS && !object.volume && !hasOperatorFinalizer(object))
      yield wait(object, 'deletion', { is: 'goes-after' }, drainEndsAt, volume);
}

/** A storage driver runs in a namespace of ours. It goes only once our volumes have, or their disks would leak. */
export function* storageDriver(situation: Situation): Proposals {
  const { state, present, drainEndsAt, outside } = situation;
  const hosts = present.filter(mayHostDriver);
  const hasClaims =
    state.outside.claimOwners.size > 0 ||
    claimsGoneAt(state) > 0 ||
    state.namespaces.values().some(({ hadVolumes }) => hadVolumes) ||
    outside.deletions.some(({ object }) => object.resource.name === 'persistentvolumeclaims');
  if (hosts.length === 0 || !hasClaims || state.policy.dryRun) return;
  const drivers = driversOf(situation);
  const unread = ourVolumes(situation).length > 0 ? unreadRights(state) : [];
  if (state.closedAt === undefined) {
    yield* unread;
    if (!state.volumes || drivers.length > 0) yield volumesRead(situation);
  }
  if (!state.volumes || unread.length > 0)
    for (const { ns } of hosts) yield wait(ns.ref, 'contents', { is: 'may-serve-uninspected' }, drainEndsAt);
  for (const { host, pods, volumes, isCertain } of drivers.filter((one) => !isTerminating(one.host.ns))) {
    const { name, ns } = host;
    const why = { is: 'volumes', volumes: volumes.map((one) => one.name) } as const;
    const until = isCertain ? Infinity : drainEndsAt;
    const clients = new Set(volumes.map((volume) => clientOf(state, volume)));
    for (const client of clients) yield wait(ns.ref, 'deletion', why, until, client);
    for (const part of pods.flatMap((pod) => [pod, ...ancestorsOf(pod, ns)]))
      yield wait(part, 'deletion', { is: 'operator-needs-it' }, until);
    const holder = clients.values().find((client) => client && state.outside.objects.get(client.uid)?.deletedAt);
    yield finding('storage-driver', name, ns.ref, { pod: pods[0], volumes, holder });
  }
}

/** A driver's own namespace stays Active, so its claims, and the pods that use them, are ours to delete. */
export function claimsBesideDriver({ name, ns }: Assessed, drivers: Driver[]): ClusterObject[] {
  const volumes = drivers.find(({ host }) => host.name === name)?.volumes ?? [];
  const claims = new Set(volumes.flatMap(({ claim }) => (claim?.namespace === name ? [claim.name] : [])));
  const isConcerned = ({ resource, pod, name: own }: ClusterObject): boolean =>
    (resource.name === 'persistentvolumeclaims' && claims.has(own)) ||
    (pod?.claims.some((claim) => claims.has(claim)) ?? false);
  return claims.size > 0 ? [...ns.objects.values().filter(isConcerned)] : [];
}
