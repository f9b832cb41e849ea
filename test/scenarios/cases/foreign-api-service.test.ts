import { registerApi } from '../../support/backends.ts';
import { plain } from '../../support/objects.ts';
import { test } from '../../support/scenario.ts';
import { expectWayOut } from '../../support/way-out.ts';

test("someone else's dead API blocks, and only force gets past it", async ({ ownStage: stage, expect }) => {
  const [kind, elsewhere, patient, forced, guarded] = await Promise.all([
    stage.kind(),
    stage.namespace(),
    stage.track({ timeout: '40s' }),
    stage.track({ force: 'true' }),
    stage.track({ timeout: '40s', force: 'true' }),
  ]);
  for (const { ns } of [patient, forced]) await stage.create(kind.object(ns), plain('ConfigMap', ns, 'c'));
  await stage.create(kind.object(guarded.ns, 'bucket', { finalizers: ['objectbucket.io/finalizer'] }));
  const { group, object } = await registerApi(stage, elsewhere);

  const [blocked, finalized, held] = await Promise.all([patient.end(), forced.end(), guarded.end()]);

  expect(blocked).toMatchObject({ outcome: 'blocked', remaining: [] });
  expect(blocked.blockers[0]).toMatchObject({
    cause: 'api-service',
    object: expect.stringContaining(group),
    evidence: expect.stringContaining(elsewhere),
  });
  expect(blocked.conditions).toContainEqual(
    expect.objectContaining({ type: 'NamespaceDeletionDiscoveryFailure', status: 'True' }),
  );
  expect(finalized.outcome).toBe('repaired');
  expect(finalized.actions.at(-1)).toMatchObject({
    kind: 'force-finalize',
    detail: expect.stringContaining(`${group}/v1`),
  });
  expect(await stage.isGone(forced.ns)).toBe(true);
  expect(await stage.api.list(kind.path(forced.ns))).toEqual([]);
  expect(await stage.api.list(`/api/v1/namespaces/${forced.ns}/configmaps`)).toEqual([]);
  expect(held.outcome).toBe('blocked');
  for (const { ns } of [patient, guarded])
    expect((await stage.cluster.namespace(ns)).spec.finalizers).toEqual(['kubernetes']);
  await Promise.all([blocked, held].map((namespace) => expectWayOut(stage, namespace, /With --force/)));
  expect(await stage.exists(object)).toBe(true);
});
