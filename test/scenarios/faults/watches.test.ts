import { setTimeout as sleep } from 'node:timers/promises';
import { unique } from '../../support/cluster.ts';
import { startFaultProxy, statusOf } from '../../support/fault-proxy.ts';
import { account, grant, plain } from '../../support/objects.ts';
import { startOperator } from '../../support/operator.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

const WATCH_FAULTS = {
  works: undefined,
  'is refused': (_, response) =>
    response.writeHead(403).end(statusOf(403, 'Forbidden', 'User "ci" cannot watch resource "x"')),
  breaks: (request, response) => response.writeHead(200).write('{"type":"ADD', () => request.socket.destroy()),
  stalls: (_, response) => response.writeHead(200).flushHeaders(),
};

/** The process that follows a job has watches of its own. */
const ONLY_TEARDOWN = { diagnostics: 'never' };

test.for(Object.keys(WATCH_FAULTS))(
  'where a watch %s, a slow operator is seen to finish',
  async (how, { stage, expect }) => {
    const proxy = Object.assign(await startFaultProxy(stage), { streams: true });
    const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track(ONLY_TEARDOWN, proxy.env)]);
    const operator = await startOperator(stage, { namespace: ns, kind, takesMs: 6000 });
    await stage.create(kind.object(ns));
    proxy.pick = ({ url }) => url.includes('watch=true') && WATCH_FAULTS[how];

    const { outcome, seconds } = await end();

    expect([outcome, operator.finished, stage.patches(ns)]).toEqual(['deleted', [`${ns}/a`], []]);
    const count = (pattern) => proxy.requests.filter((request) => pattern.test(request)).length;
    expect(count(/namespaces\?.*watch=true/)).toBeGreaterThan(0);
    if (how === 'works') expect(count(new RegExp(`^GET .*/${kind.plural}\\?limit`))).toBeLessThan(7 + seconds / 4);
    if (how === 'is refused') expect(count(/namespaces\?.*watch=true/)).toBe(1);
  },
);

test('a long list of bindings is read once, and an operator that is installed during grace is still seen', async ({
  ownStage: stage,
  expect,
}) => {
  const proxy = await startFaultProxy(stage);
  const [kind, { ns, end }, home] = await Promise.all([
    stage.kind(),
    stage.track({ grace: '20s' }, proxy.env),
    stage.namespace(),
  ]);
  await Promise.all(
    Array.from({ length: 520 }, () => stage.api.create(grant(unique('b'), account(home, 'x'), 'view')[0])),
  );
  const object = await stage.create(kind.object(ns));

  const ending = end();
  await until('the drain', async () => (await stage.api.get(object)).metadata.deletionTimestamp);
  const operator = await startOperator(stage, { namespace: home, kind, takesMs: 24_000 });

  expect([(await ending).outcome, operator.finished]).toEqual(['deleted', [`${ns}/a`]]);
  // Its first page once as evidence, and once at the end for what points at the namespace.
  expect(proxy.requests.filter((request) => request.endsWith('/clusterrolebindings?limit=500'))).toHaveLength(2);
});

test('a strip that met a conflict is not sent again while the next list is slow', async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  const { ns, end } = await stage.track({ grace: '1s' }, proxy.env);
  const object = await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));
  proxy.pick = async ({ method, url }) => {
    if (method !== 'PATCH' || !url.endsWith('/configmaps/c')) return;
    proxy.pick = (next) => (next.url.includes('/configmaps?limit') ? sleep(2500) : undefined);
    await stage.api.patch(object, { data: { changed: 'meanwhile' } });
  };

  expect((await end()).outcome).toBe('repaired');
  expect(stage.patches(ns).map(({ status }) => status)).toEqual([409, 200]);
});
