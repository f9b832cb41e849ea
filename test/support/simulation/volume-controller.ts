const BY = 'kube-controller-manager';
const REACTION_MS = 20;

/** Releases a volume whose claim has gone. If its policy says so, it is deleted. */
export function runVolumeController(store) {
  function release({ uid }) {
    for (const volume of store.list('PersistentVolume'))
      if (volume.spec.claimRef?.uid === uid) {
        const released = store.patch(volume, { status: { phase: 'Released' } }, BY);
        if (volume.spec.persistentVolumeReclaimPolicy === 'Delete') store.delete(released, BY);
      }
  }
  store.subscribe(({ type, after }) => {
    if (type === 'DELETED' && after.kind === 'PersistentVolumeClaim') setTimeout(release, REACTION_MS, after.metadata);
  });
}
