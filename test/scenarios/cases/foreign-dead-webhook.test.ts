import { pathOf } from '../../support/api-client.ts';
import { configuration, startService, untilRefused, webhook } from '../../support/backends.ts';
import { plain } from '../../support/objects.ts';
import { test } from '../../support/scenario.ts';
import { expectWayOut } from '../../support/way-out.ts';

test("someone else's dead webhook is named, and not touched", async ({ stage, expect }) => {
  const [{ ns, end }, elsewhere] = await Promise.all([stage.track({ timeout: '30s' }), stage.namespace()]);
  const object = await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));
  const entry = webhook(await startService(stage, elsewhere), [ns]);
  const hooks = await stage.create(configuration('Validating', entry));
  await untilRefused(stage, pathOf(object));

  const { outcome, blockers, of } = await end();

  expect(outcome).toBe('blocked');
  expect(blockers[0]).toMatchObject({
    cause: 'webhook',
    blame: 'cluster',
    summary: expect.stringContaining(entry.name),
  });
  expect(blockers[0].evidence).toContain('connection refused');
  expect(await stage.api.get(hooks)).toEqual(hooks);
  expect(await stage.api.get(object)).toEqual(object);
  await expectWayOut(stage, of(ns), elsewhere);
});
