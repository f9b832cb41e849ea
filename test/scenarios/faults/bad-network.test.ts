import { FAULTS, seeded, startFaultProxy, statusOf } from '../../support/fault-proxy.ts';
import { plain } from '../../support/objects.ts';
import { startOperator } from '../../support/operator.ts';
import { cluster, kindsOf, stripped, test } from '../../support/scenario.ts';

/** An orphan that must go, and beside it a live operator's object, a guarded one and a neighbour that must not. */
async function mixed(stage, inputs = {}) {
  const proxy = await startFaultProxy(stage);
  const [kind, run, neighbour] = await Promise.all([
    stage.kind(),
    stage.track({ create: 'home-* work-*', ...inputs }, proxy.env),
    stage.namespace(),
  ]);
  const [home, work] = run.names;
  const operator = await startOperator(stage, { namespace: home, kind, takesMs: 5000 });
  const finalizers = ['orphan.test/hold'];
  await stage.create(
    kind.object(work),
    plain('ConfigMap', work, 'c', { finalizers }),
    plain('ConfigMap', neighbour, 'c', { finalizers }),
  );
  return { ...run, proxy, kind, home, work, neighbour, operator };
}

test.for([
  ['throttle', 0.1, 1],
  ['gateway', 0.25, 2],
  ['resetBefore', 0.25, 3],
  ['resetAfter', 0.25, 4],
  ['hang', 0.02, 5],
  ['any', 0.15, 6],
])(
  'with the fault %s on a share of %f of requests, the outcome is still right',
  async ([name, share, seed], { stage, expect }) => {
    const { proxy, home, work, neighbour, operator, end } = await mixed(stage);
    const random = seeded(seed);
    const some = name === 'any' ? ['throttle', 'gateway', 'resetBefore', 'resetAfter'] : [name];
    let met = 0;
    proxy.pick = () => (random() < share && ++met ? FAULTS[some[Math.floor(random() * some.length)]] : undefined);

    const { of } = await end();

    expect(met).toBeGreaterThan(0);
    expect([of(home).outcome, of(work).outcome]).toEqual(['deleted', 'repaired']);
    expect(stripped(of(work).actions)).toEqual(['configmaps/c orphan.test/hold']);
    expect(operator.finished).toEqual([`${work}/a`]);
    expect([await stage.isGone(home), await stage.isGone(work), cluster.writes(neighbour)]).toEqual([true, true, []]);
  },
);

test.for(['resetAfter', 'hang'])(
  'a %s on the first try of every write loses none of them, nor their record',
  async (name, { stage, expect }) => {
    const { proxy, work, end } = await mixed(stage);
    const seen = new Set();
    proxy.pick = ({ method, url }) =>
      method !== 'GET' && seen.size < seen.add(method + url).size ? FAULTS[name] : undefined;

    const { outcome, actions } = (await end()).of(work);

    expect(outcome).toBe('repaired');
    expect(kindsOf(actions).sort()).toEqual(['delete-namespace', 'delete-object', 'delete-object', 'strip-finalizer']);
  },
);

test('evidence that cannot be read strips nothing', async ({ stage, expect }) => {
  const { proxy, work, operator, end } = await mixed(stage, { timeout: '30s', grace: '0' });
  proxy.pick = ({ url }) => url.includes('/clusterrolebindings') && FAULTS.gateway;

  const { of } = await end();

  expect(of(work)).toMatchObject({
    outcome: 'blocked',
    blockers: [{ verdict: 'unknown', evidence: expect.stringContaining('Bad Gateway') }],
  });
  expect(operator.finished).toEqual([`${work}/a`]);
  expect(stage.patches(work)).toEqual([]);
});

test('failed discovery is reported, and never followed by finalizing, even with force', async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  const { ns, end } = await stage.track({ timeout: '30s', force: 'true' }, proxy.env);
  const object = await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));
  proxy.pick = ({ url }) => url === '/apis' && FAULTS.gateway;

  expect(await end()).toMatchObject({ exitCode: 1, outcome: 'blocked', blockers: [{ cause: 'discovery' }] });
  expect(cluster.writes(ns).filter(({ subresource }) => subresource)).toEqual([]);
  expect([await stage.isGone(ns), await stage.exists(object)]).toEqual([false, true]);
});

test.for(['gatewayNotFound', 'hang'])(
  'when all that answers after the delete is a %s, the report is honest',
  async (name, { stage, expect }) => {
    const proxy = await startFaultProxy(stage);
    const { end } = await stage.track({ timeout: '30s' }, proxy.env);
    proxy.pick = ({ method }) => {
      if (method === 'DELETE') proxy.pick = () => FAULTS[name];
    };

    expect(await end()).toMatchObject({
      exitCode: 1,
      outcome: 'blocked',
      blockers: [{ cause: 'cluster-unreachable' }],
    });
  },
);

test('a conflict on a strip is read again, judged again and retried', async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  const { ns, end } = await stage.track({ grace: '1s' }, proxy.env);
  const object = await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));
  proxy.pick = async ({ method, url }) => {
    if (method !== 'PATCH' || !url.endsWith('/configmaps/c')) return;
    proxy.pick = () => {};
    await stage.api.patch(object, { data: { changed: 'meanwhile' } });
  };

  expect((await end()).outcome).toBe('repaired');
  const [conflict, success] = stage.patches(ns);
  expect([conflict.status, success.status]).toEqual([409, 200]);
  // That write was a sign of life, so grace began again.
  expect(success.at - conflict.at).toBeGreaterThanOrEqual(1000);
});

test('a list that expires halfway is begun again', async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  const { ns, end } = await stage.track({ grace: '0' }, proxy.env);
  await Promise.all(Array.from({ length: 510 }, (_, index) => stage.api.create(plain('ConfigMap', ns, `c${index}`))));
  await stage.create(plain('ConfigMap', ns, 'zzz', { finalizers: ['orphan.test/hold'] }));
  let expiries = 0;
  proxy.pick = ({ url }) =>
    url.includes('continue=') &&
    ++expiries <= 2 &&
    ((_, response) => response.writeHead(410).end(statusOf(410, 'Expired')));

  const { outcome, actions } = await end();

  expect([outcome, stripped(actions)]).toEqual(['repaired', ['configmaps/zzz orphan.test/hold']]);
  expect(expiries).toBeGreaterThan(2);
});

test('while it waits, it lists only what holds the namespace, over the connections that it has', async ({
  // Among other tests' kinds some lists are given up as too slow, and each of those costs a connection.
  ownStage: stage,
  expect,
}) => {
  const proxy = await startFaultProxy(stage);
  const { ns, end } = await stage.track({ grace: '8s', diagnostics: 'never' }, proxy.env);
  await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));

  expect((await end()).outcome).toBe('repaired');
  // Once at first, and once before the delete.
  expect(proxy.requests.filter((request) => request.includes(`${ns}/services?`)).length).toBeLessThanOrEqual(2);
  expect(proxy.requests.filter((request) => /^GET \/api\/v1\/(configmaps|secrets)/.test(request))).toEqual([]);
  expect(proxy.connections).toBeLessThan(70);
});
