import { apiClient } from './api-client.ts';
import { unique } from './cluster.ts';
import { claim, rule } from './objects.ts';
import { installOperator } from './operator.ts';
import { until } from './until.ts';

const VOLUMES = '/api/v1/persistentvolumes';

/** A stand-in storage driver. While its pod is ready it deletes the disk, and then the volume, of a released claim. */
export async function startProvisioner(stage, namespace, { takesMs = 0 } = {}) {
  const installed = await installOperator(stage, { namespace, rules: [rule('', ['persistentvolumes'])] });
  const [driver, disks, releasedAt] = [`${unique('csi')}.test`, new Set(), new Map()];
  const api = apiClient(stage.cluster, await stage.cluster.serviceAccountToken(namespace, installed.name), 'csi');
  async function reclaim() {
    if (!(await stage.api.list(installed.pods)).some(({ metadata }) => !metadata.deletionTimestamp)) return;
    for (const { metadata, status } of await api.list(VOLUMES)) {
      if (!disks.has(metadata.name) || status.phase !== 'Released') continue;
      if (!releasedAt.has(metadata.name)) releasedAt.set(metadata.name, Date.now());
      if (Date.now() < releasedAt.get(metadata.name) + takesMs) continue;
      await api.delete(`${VOLUMES}/${metadata.name}`);
      disks.delete(metadata.name);
    }
  }
  const timer = setInterval(() => reclaim().catch(() => {}), 500);
  stage.onClear(() => {
    clearInterval(timer);
    api.close();
  });

  /** A claim with a disk, bound. */
  async function provision(home, name, persistentVolumeReclaimPolicy = 'Delete', owned = {}) {
    const [volumeName, wanted] = [unique('pv'), claim(home, name)];
    const { metadata } = await stage.create({
      ...wanted,
      metadata: { ...wanted.metadata, ...owned },
      spec: { ...wanted.spec, volumeName },
    });
    const volume = await stage.create({
      apiVersion: 'v1',
      kind: 'PersistentVolume',
      metadata: { name: volumeName, annotations: { 'pv.kubernetes.io/provisioned-by': driver } },
      spec: {
        accessModes: wanted.spec.accessModes,
        capacity: wanted.spec.resources.requests,
        csi: { driver, volumeHandle: volumeName },
        claimRef: { namespace: home, name, uid: metadata.uid },
        persistentVolumeReclaimPolicy,
      },
    });
    await until('the volume to bind', async () => (await stage.api.get(volume)).status.phase === 'Bound');
    if (persistentVolumeReclaimPolicy === 'Delete') disks.add(volumeName);
    return volume;
  }
  return { ...installed, disks, provision };
}
