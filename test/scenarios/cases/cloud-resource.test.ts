import { plain } from '../../support/objects.ts';
import { test } from '../../support/scenario.ts';

test('finalizers that guard cloud resources stay, even under a glob, and the report says what would leak', async ({
  stage,
  expect,
}) => {
  const inputs = { timeout: '30s', grace: '1s', 'strip-finalizers': '*' };
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track(inputs)]);
  const objects = [
    kind.object(ns, 'bucket', { finalizers: ['finalizers.s3.services.k8s.aws/Bucket'] }),
    kind.object(ns, 'unlisted', { finalizers: ['brand-new.azure.com/cleanup'] }),
    plain(
      'Service',
      ns,
      'web',
      { finalizers: ['service.kubernetes.io/load-balancer-cleanup'] },
      { spec: { type: 'LoadBalancer', ports: [{ port: 80 }] } },
    ),
  ];
  await stage.create(...objects);

  const { outcome, blockers, summary } = await end();

  expect(outcome).toBe('blocked');
  expect(blockers.map(({ verdict }) => verdict)).toEqual(['guarded', 'guarded', 'guarded']);
  expect(summary).toMatch(/would leak the AWS resource/);
  expect(summary).toMatch(/would leak a cloud load balancer/);
  for (const object of objects) expect(await stage.finalizersOf(object)).toEqual(object.metadata.finalizers);
});

test('its exact name in strip-finalizers removes one, unless keep-finalizers covers it', async ({ stage, expect }) => {
  const [named, kept] = ['finalizer.managedresource.crossplane.io', 'objectbucket.io/finalizer'];
  const inputs = {
    timeout: '30s',
    grace: '1s',
    'strip-finalizers': `${named} ${kept}`,
    'keep-finalizers': 'objectbucket.io/*',
  };
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track(inputs)]);
  const object = await stage.create(kind.object(ns, 'a', { finalizers: [named, kept] }));

  expect((await end()).outcome).toBe('blocked');
  expect(await stage.finalizersOf(object)).toEqual([kept]);
});
