import { setTimeout as sleep } from 'node:timers/promises';
import { unique } from '../../support/cluster.ts';
import { startFaultProxy, statusOf } from '../../support/fault-proxy.ts';
import { account, deployment, grant, plain, RBAC, rule } from '../../support/objects.ts';
import { installOperator, startOperator } from '../../support/operator.ts';
import { cluster, stripped, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

const throttled = (seconds) => (_, response) =>
  response.writeHead(429, { 'retry-after': String(seconds) }).end(statusOf(429, 'TooManyRequests'));

/** An operator that the cluster shows nothing of. */
async function finishUnseen(stage, object, takesMs) {
  await until('the delete', async () => (await stage.api.get(object)).metadata.deletionTimestamp);
  await sleep(takesMs);
  await stage.api.patch(object, { metadata: { finalizers: null } });
}

test.for(['RoleBinding', 'ServiceAccount'])(
  "an operator whose %s carries a platform's finalizer finishes first",
  async (part, { stage, expect }) => {
    const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ grace: '1s' })]);
    const operator = await startOperator(stage, { namespace: ns, kind, scope: ns, takesMs: 6000 });
    const object = {
      apiVersion: part === 'RoleBinding' ? `${RBAC}/v1` : 'v1',
      kind: part,
      metadata: { namespace: ns, name: operator.name },
    };
    await stage.api.patch(object, { metadata: { finalizers: ['platform.test/hold'] } });
    await stage.create(kind.object(ns));

    const { outcome, actions } = await end();

    expect([outcome, operator.finished]).toEqual(['repaired', [`${ns}/a`]]);
    expect(stripped(actions)).toEqual([expect.stringMatching(/platform.test\/hold$/)]);
  },
);

test('a Lease that is renewed stays fresh, however long another list is throttled', async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  const [kind, { ns, end }, home] = await Promise.all([
    stage.kind(),
    stage.track({ grace: '1s' }, proxy.env),
    stage.namespace(),
  ]);
  const operator = await startOperator(stage, {
    namespace: home,
    kind,
    rules: 'cluster-admin',
    lease: `1a2b3c4d.${kind.group}`,
    takesMs: 8000,
  });
  await stage.create(kind.object(ns));
  let refusals = 0;
  proxy.pick = ({ url }) => url.includes('/clusterroles?') && ++refusals <= 2 && throttled(8);

  expect((await end()).outcome).toBe('deleted');
  expect([operator.finished, stage.patches(ns), refusals > 2]).toEqual([[`${ns}/a`], [], true]);
});

test.for(['evidence', 'objects'])(
  'a namespace whose %s cannot be read in time stays Active',
  async (what, { stage, expect }) => {
    const proxy = await startFaultProxy(stage);
    const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ timeout: '20s' }, proxy.env)]);
    const operator = await startOperator(stage, { namespace: ns, kind, takesMs: 3_600_000 });
    const object = await stage.create(kind.object(ns));
    proxy.pick = ({ url }) => url.includes(what === 'objects' ? `/${kind.plural}?` : '/clusterroles?') && throttled(8);

    expect(await end()).toMatchObject({
      outcome: 'blocked',
      phase: 'Active',
      reason: expect.stringContaining('could not be inspected'),
    });
    expect((await stage.api.list(operator.pods)).map(({ metadata }) => metadata.deletionTimestamp)).toEqual([
      undefined,
    ]);
    expect(await stage.api.get(object)).toEqual(object);
  },
);

test('events that cannot be listed make unknown only the verdicts that rest on them', async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  const [kind, { names, end }] = await Promise.all([
    stage.kind(),
    stage.track({ create: 'a-* b-*', timeout: '40s', grace: '1s' }, proxy.env),
  ]);
  const object = await stage.create(kind.object(names[1]), kind.object(names[0]));
  proxy.pick = ({ url }) =>
    url.includes(`${names[0]}/events`) &&
    ((_, response) => response.writeHead(503).end(statusOf(503, 'ServiceUnavailable')));

  const report = await end();

  expect(report).toMatchObject({
    outcome: 'blocked',
    blockers: [{ verdict: 'unknown', evidence: expect.stringContaining('Could not list events') }],
  });
  expect([report.of(names[1]).outcome, await stage.finalizersOf(object)]).toEqual(['repaired', [kind.finalizer]]);
});

test('an operator that runs as the account that the job logs in as finishes', async ({ stage, expect }) => {
  const [kind, home] = await Promise.all([stage.kind(), stage.namespace()]);
  const operator = await startOperator(stage, {
    namespace: home,
    kind,
    rules: [rule(kind.group), rule('*')],
    takesMs: 6000,
  });
  const KUBECONFIG = cluster.kubeconfigFor({ user: { token: await cluster.serviceAccountToken(home, operator.name) } });
  const { ns, end } = await stage.track({ grace: '1s' }, { KUBECONFIG });
  await stage.create(kind.object(ns));

  expect([(await end()).outcome, operator.finished]).toEqual(['deleted', [`${ns}/a`]]);
});

test.for(['no rights', 'edit'])(
  'an unseen operator finishes beside a like-named Deployment at zero with %s',
  async (rights, { stage, expect }) => {
    const [kind, { ns, end }, home] = await Promise.all([
      stage.kind(),
      stage.track({ grace: '15s' }),
      stage.namespace(),
    ]);
    const name = `${kind.group.split('.')[0]}-operator`;
    await stage.create(
      plain('ServiceAccount', home, name),
      deployment(home, name, { replicas: 0, spec: { serviceAccountName: name } }),
    );
    if (rights === 'edit') {
      const [role] = grant(unique('edit'), account(home, name), [rule(kind.group)]);
      role.metadata.labels = { [`${RBAC}/aggregate-to-edit`]: 'true' };
      await stage.create(role, ...grant(name, account(home, name), 'edit'));
      await until('the aggregation', async () =>
        JSON.stringify(await stage.api.get(`/apis/${RBAC}/v1/clusterroles/edit`)).includes(kind.group),
      );
    }
    const object = await stage.create(kind.object(ns));

    const [{ outcome }] = await Promise.all([end(), finishUnseen(stage, object, 5000)]);

    expect([outcome, stage.patches(ns)]).toEqual(['deleted', []]);
  },
);

test('finalizers whose controllers have no pod are waited for', async ({ stage, expect }) => {
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ grace: '0', timeout: '25s' })]);
  const finalizers = ['scheduling.k8s.io/podgroup-protection', 'wrangler.cattle.io/on-helm-chart-remove'];
  const object = await stage.create(kind.object(ns, 'a', { finalizers }));

  const { outcome, blockers } = await end();

  expect([outcome, ...blockers.map(({ verdict }) => verdict)]).toEqual(['blocked', 'built-in', 'unknown']);
  expect(await stage.finalizersOf(object)).toEqual(finalizers);
});

test('a sibling with a Lease, a webhook server and a consumer keep no dead operator alive', async ({
  stage,
  expect,
}) => {
  const [kind, { ns, end }, home, far] = await Promise.all([
    stage.kind(),
    stage.track({ grace: '1h' }),
    stage.namespace(),
    stage.namespace(),
  ]);
  const { name } = await installOperator(stage, { namespace: home, kind, replicas: 0 });
  const [sibling, ...others] = await Promise.all([
    installOperator(stage, { namespace: home, rules: [rule(`dns.${kind.group}`)] }),
    installOperator(stage, { namespace: home, kind, name: `${name}-webhook` }),
    installOperator(stage, { namespace: far, rules: [rule(kind.group, [kind.plural], ['create', 'update'])] }),
  ]);
  const spec = {
    holderIdentity: `${sibling.pod.metadata.name}_1`,
    leaseDurationSeconds: 3600,
    renewTime: new Date().toISOString().replace('Z', '000Z'),
  };
  await stage.create(
    {
      apiVersion: 'coordination.k8s.io/v1',
      kind: 'Lease',
      metadata: { namespace: home, name: `dns.${kind.group}` },
      spec,
    },
    kind.object(ns),
  );

  expect(await end()).toMatchObject({
    outcome: 'repaired',
    blockers: [{ verdict: 'gone', summary: expect.stringContaining(`${home}/${name},`) }],
  });
  for (const { pod } of [sibling, ...others])
    expect(await stage.exists({ ...pod, apiVersion: 'v1', kind: 'Pod' })).toBe(true);
});
