import { setTimeout as sleep } from 'node:timers/promises';
import { plain } from '../../support/objects.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

test('objects that a forced /finalize stranded are reported as older, and go', async ({ stage, expect }) => {
  const [kind, name] = await Promise.all([stage.kind(), stage.namespace('reused')]);
  const ghosts = [await stage.create(kind.object(name)), await stage.create(plain('ConfigMap', name, 'ghost'))];
  const path = `/api/v1/namespaces/${name}`;
  await sleep(1100);
  await stage.api.send('PUT', `${path}/finalize`, { ...(await stage.api.delete(path)), spec: { finalizers: [] } });
  await until('the namespace to go', () => stage.isGone(name));
  const { end } = await stage.track({ create: name });

  const { blockers } = await end();

  expect(blockers.filter(({ cause }) => cause === 'stranded').map(({ object }) => object)).toEqual(
    expect.arrayContaining([`${kind.name}/a`, 'configmaps/ghost']),
  );
  expect(await stage.isGone(name)).toBe(true);
  for (const ghost of ghosts) expect(await stage.exists(ghost)).toBe(false);
});
