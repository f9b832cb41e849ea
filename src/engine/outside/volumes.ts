import { CLAIMS } from '../../cluster/resources/kinds/claim-templates.ts';
import type { Volume } from '../../cluster/resources/kinds/volumes.ts';
import type { ClusterState } from '../state.ts';
/** Whether the volume's claim has gone with what we deleted, or is to. Undefined if it is none of ours. */
export function claimFate(
  { namespaces, outside, removed }: ClusterState,
  { claim, phase, createdAt }: Volume,
  going?: ReadonlySet<string>,
): 'gone' | 'going' | undefined {
  const { uid = '', namespace = '' } = claim ?? {};
  const ns = namespaces.get(namespace);
  if (ns) {
    // An earlier namespace of that name may have left it.
    const isEarlier = phase !== 'Bound' && !removed.has(uid) && createdAt < (ns.namespace?.createdAt ?? Infinity);
    return isEarlier || ns.presence === 'replaced' ? undefined : ns.presence === 'gone' ? 'gone' : 'going';
  }
  const uids = [uid, outside.claimOwners.get(uid) ?? ''];
  return uids.some((one) => outside.gone.has(one)) ? 'gone' : uids.some((one) => going?.has(one)) ? 'going' : undefined;
}

/** When a claim of ours may last have gone. 0 if none has. */
export function claimsGoneAt({ namespaces, outside }: ClusterState): number {
  const roots = new Set(outside.claimOwners.values());
  const hadClaims = outside.gone.values().some(({ uid, resource }) => resource.name === CLAIMS || roots.has(uid));
  return namespaces
    .values()
    .reduce(
      (latest, ns) => Math.max(latest, ns.hadVolumes && ns.presence === 'gone' ? (ns.endedAt ?? 1) : 0),
      hadClaims ? outside.goneAt : 0,
    );
}

/** The volumes of our claims that are still there after their claim. */
export const strandedVolumes = (state: ClusterState): Volume[] =>
  (state.backReferences?.volumes ?? []).filter(
    (volume) => volume.phase !== 'Available' && claimFate(state, volume) === 'gone',
  );
