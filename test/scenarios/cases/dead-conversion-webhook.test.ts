import { startService } from '../../support/backends.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

// On a control plane of its own: the garbage collector stalls on a kind that it cannot list.
test('case 22: objects behind a dead conversion webhook are cleared at the stored version', async ({
  ownStage: stage,
  expect,
}) => {
  const [{ ns, end }, elsewhere] = await Promise.all([stage.track(), stage.namespace()]);
  const kind = await stage.kind({ versions: ['v1', 'v2'] });
  await stage.create(kind.object(ns), kind.object(ns, 'bare', { finalizers: undefined }), kind.object(elsewhere));
  const { clientConfig } = await startService(stage, elsewhere);
  const conversion = { strategy: 'Webhook', webhook: { clientConfig, conversionReviewVersions: ['v1'] } };
  const { spec } = await stage.api.patch(kind.crd, { spec: { conversion } });
  await until(
    'conversion to fail',
    async () => (await stage.api.send('GET', `${kind.path(ns).replace('/v1/', '/v2/')}/a`)).status === 500,
  );

  const { outcome, blockers } = await end();

  expect(outcome).toBe('repaired');
  expect(blockers).toContainEqual(expect.objectContaining({ cause: 'conversion-webhook' }));
  expect(await stage.isGone(ns)).toBe(true);
  expect((await stage.api.list(kind.path())).map(({ metadata }) => metadata.namespace)).toEqual([elsewhere]);
  expect((await stage.api.get(kind.crd)).spec).toEqual(spec);
});
