import { setTimeout as sleep } from 'node:timers/promises';
import { startService } from '../../support/backends.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';
import { expectWayOut } from '../../support/way-out.ts';

// On a control plane of its own: the garbage collector stalls on a kind that it cannot list.
test.for(['refuses', 'hangs'])(
  'objects behind a conversion webhook that %s are cleared at the stored version',
  async (how, { ownStage: stage, expect }) => {
    const [{ ns, end }, elsewhere] = await Promise.all([stage.track(), stage.namespace()]);
    const kind = await stage.kind({ versions: ['v1', 'v2'] });
    await stage.create(kind.object(ns), kind.object(ns, 'bare', { finalizers: undefined }), kind.object(elsewhere));
    let isCalled = false;
    function hang() {
      isCalled = true;
      return new Promise(() => {});
    }
    const { clientConfig } = await startService(stage, elsewhere, how === 'hangs' ? hang : undefined);
    const conversion = { strategy: 'Webhook', webhook: { clientConfig, conversionReviewVersions: ['v1'] } };
    const { spec } = await stage.api.patch(kind.crd, { spec: { conversion } });
    const read = () => stage.api.send('GET', `${kind.path(ns).replace('/v1/', '/v2/')}/a`).catch(() => {});
    await until(
      'conversion to fail',
      async () => isCalled || (await Promise.race([read(), sleep(500)]))?.status === 500,
    );

    const { outcome, blockers } = await end();

    expect(outcome).toBe('repaired');
    expect(blockers).toContainEqual(expect.objectContaining({ cause: 'conversion-webhook' }));
    expect(await stage.isGone(ns)).toBe(true);
    expect((await stage.api.list(kind.path())).map(({ metadata }) => metadata.namespace)).toEqual([elsewhere]);
    expect((await stage.api.get(kind.crd)).spec).toEqual(spec);
  },
);

test('objects that no version can list block, until the command in the report turns conversion off', async ({
  ownStage: stage,
}) => {
  const [{ ns, end }, elsewhere] = await Promise.all([stage.track({ timeout: '25s' }), stage.namespace()]);
  const kind = await stage.kind({ versions: ['v1', 'v2'] });
  await stage.create(kind.object(ns));
  const versions = kind.crd.spec.versions.map((version) => ({ ...version, served: version.name === 'v2' }));
  const { clientConfig } = await startService(stage, elsewhere);
  const conversion = { strategy: 'Webhook', webhook: { clientConfig, conversionReviewVersions: ['v1'] } };
  await stage.api.patch(kind.crd, { spec: { conversion, versions } });
  const path = `${kind.path(ns).replace('/v1/', '/v2/')}/a`;
  await until('conversion to fail', async () => (await stage.api.send('GET', path)).status === 500);

  await expectWayOut(stage, (await end()).of(ns), /served unconverted/);
});
