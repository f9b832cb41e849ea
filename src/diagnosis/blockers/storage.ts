import { type Item, referenceTo } from '../../cluster/resources/objects.ts';
import type { Blocker } from '../../report/model.ts';
import type { NamespaceState } from '../snapshot.ts';
import type { Judgement } from '../verdict.ts';
import { blocker, kubectlOn } from './blocker.ts';

function describeHolder(holder: Item): string {
  const { snapshot, finalizers } = holder;
  const held = finalizers.length > 0 ? `, and is held by ${finalizers.join(', ')}` : '';
  if (!snapshot) return `${referenceTo(holder)} mounts it${held}.`;
  const state = snapshot.ready ? 'is ready' : `never became ready${snapshot.error ? ` (${snapshot.error})` : ''}`;
  return `${referenceTo(holder)} is a snapshot of it, ${state}${held}.`;
}

/** Follows a volume claim's protection to what it waits for. Undefined if that cannot be told. */
export function storageBlocker({ item, finalizer, verdict }: Judgement, state: NamespaceState): Blocker | undefined {
  const isForPods = finalizer === 'kubernetes.io/pvc-protection';
  if (!isForPods && finalizer !== 'snapshot.storage.kubernetes.io/pvc-as-source-protection') return undefined;
  const holders = [...state.items.values()].filter(({ pod, snapshot }) =>
    isForPods ? pod?.claims.includes(item.name) : snapshot?.claim === item.name,
  );
  const [first] = holders;
  if (!first) return undefined;
  return blocker({
    cause: 'storage',
    object: referenceTo(item),
    finalizer,
    verdict,
    summary: isForPods
      ? 'A volume claim stays for as long as a pod uses it.'
      : 'A volume claim stays until the snapshot being taken of it is done or gone.',
    evidence: holders.map(describeHolder),
    advice: isForPods
      ? 'Clear what holds the pod, and the claim goes by itself.'
      : 'Look at the snapshot controller and the storage driver. Removing this protection may leak a snapshot at the storage provider.',
    fix: [kubectlOn('describe', first)],
    blame: 'unclear',
  });
}
