import { claim } from '../../support/objects.ts';
import { test } from '../../support/scenario.ts';

test('the chain from a claim to a snapshot that never became ready is named', async ({ stage, expect }) => {
  const group = 'snapshot.storage.k8s.io';
  const [snapshots, { ns, end }] = await Promise.all([
    stage.kind({ kind: 'VolumeSnapshot', group }),
    stage.track({ timeout: '30s', grace: '1s' }),
  ]);
  const protection = 'snapshot.storage.kubernetes.io/pvc-as-source-protection';
  const volume = await stage.create(claim(ns, 'data', { finalizers: [protection] }));
  const finalizers = ['snapshot.storage.kubernetes.io/volumesnapshot-as-source-protection'];
  const state = {
    spec: { source: { persistentVolumeClaimName: 'data' } },
    status: { readyToUse: false, error: { message: 'no driver' } },
  };
  const snapshot = await stage.create(snapshots.object(ns, 'nightly', { finalizers }, state));

  const { outcome, blockers } = await end();

  expect(outcome).toBe('blocked');
  const chain = blockers.find(({ cause, finalizer }) => cause === 'storage' && finalizer === protection);
  expect(chain).toMatchObject({
    object: 'persistentvolumeclaims/data',
    evidence: expect.stringMatching(/nightly.*never became ready \(no driver\)/),
  });
  expect(await stage.finalizersOf(volume)).toContain(protection);
  expect(await stage.finalizersOf(snapshot)).toEqual(finalizers);
});
