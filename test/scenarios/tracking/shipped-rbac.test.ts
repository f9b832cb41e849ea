import { join } from 'node:path';
import { pathOf } from '../../support/api-client.ts';
import { configuration, startService, untilRefused, webhook } from '../../support/backends.ts';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { account, grant, ownedBy, plain, pod, rule } from '../../support/objects.ts';
import { startOperator } from '../../support/operator.ts';
import { newJob, ROOT } from '../../support/runner.ts';
import { cluster, kindsOf, stripped, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';
import { expectWayOut } from '../../support/way-out.ts';

async function as(manifest, name, on = cluster) {
  await on.kubectl(['apply', '--server-side', '-f', join(ROOT, 'rbac', manifest)]);
  return {
    KUBECONFIG: on.kubeconfigFor({ user: { token: await on.serviceAccountToken('kube-teardown', name) } }),
  };
}

test('rbac/full.yaml is enough for every repair, and draws no warning', async ({ stage, expect }) => {
  const [kind, { ns, main, end }] = await Promise.all([
    stage.kind(),
    stage.track({}, await as('full.yaml', 'kube-teardown')),
  ]);
  const path = `/api/v1/namespaces/${ns}`;
  await stage.api.send('PUT', `${path}/finalize`, {
    ...(await stage.api.get(path)),
    spec: { finalizers: ['kubernetes', 'orphan.test/spec'] },
  });
  const operator = await startOperator(stage, { namespace: ns, kind, takesMs: 4000 });
  const orphan = await stage.create(kind.object(ns), plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));
  await stage.create(
    configuration('Mutating', webhook(await startService(stage, ns), [ns])),
    pod(ns, 'lost', {}, { nodeName: unique('missing') }),
  );
  await untilRefused(stage, pathOf(orphan));

  const { outcome, actions } = await end();

  expect(main.annotations).toEqual([]);
  expect(outcome).toBe('repaired');
  expect(stripped(actions).sort()).toEqual(['configmaps/c orphan.test/hold', `namespaces/${ns} orphan.test/spec`]);
  expect(kindsOf(actions)).toContain('remove-webhook');
  expect(operator.finished).toEqual([`${ns}/a`]);
});

test('rbac/minimal.yaml deletes, and reports what it cannot repair', async ({ stage, expect }) => {
  const { names, main, end } = await stage.track(
    { create: 'clean-* stuck-*', timeout: '40s' },
    await as('minimal.yaml', 'kube-teardown-minimal'),
  );
  const orphan = await stage.create(plain('ConfigMap', names[1], 'c', { finalizers: ['orphan.test/hold'] }));

  const { of, summary } = await end();

  expect(main.annotations).toMatchObject([
    { level: 'warning', message: expect.stringContaining('orphaned finalizers cannot be removed') },
  ]);
  expect(main.annotations[0].message).toContain('list events: finalizers on custom kinds are judged unknown');
  expect(main.annotations[0].message).toContain('what the job leaves outside its namespaces may stay');
  expect(names.map((name) => of(name).outcome)).toEqual(['deleted', 'blocked']);
  expect(of(names[1]).blockers).toMatchObject([{ cause: 'permission' }]);
  expect(summary).toContain('orphan.test/hold');
  expect(await stage.exists(orphan)).toBe(true);
  await expectWayOut(stage, of(names[1]), /run by someone who may/);
});

test("rbac/team.yaml repairs the team's namespaces and no others, and every role reads the policy", async ({
  ownStage: stage,
  expect,
}) => {
  const plane = stage.cluster;
  const team = await as('team.yaml', 'kube-teardown-team-a', plane);
  const others = [
    await as('minimal.yaml', 'kube-teardown-minimal', plane),
    await as('full.yaml', 'kube-teardown', plane),
  ];
  await plane.createNamespace('prod');
  const theirs = await stage.namespace('team-b');
  await stage.create(plain('ConfigMap', 'kube-public', 'kube-teardown', {}, { data: { protect: 'prod' } }));
  const kubectl = (...args) => newJob(plane, team).run('kubectl', args, { reject: false });
  const bind = (ns, ...more) =>
    kubectl(
      '-n',
      ns,
      'create',
      'rolebinding',
      'kube-teardown',
      '--clusterrole=kube-teardown-team-a-inside',
      '--serviceaccount=kube-teardown:kube-teardown-team-a',
      ...more,
    );
  await until('the admission policy', async () =>
    (await bind(theirs, '--dry-run=server')).stderr.includes('may change only'),
  );
  const [kind, { ns, end }] = await Promise.all([stage.kind(), stage.track({ create: 'team-a-*', grace: '1s' }, team)]);
  expect((await bind(ns)).exitCode).toBe(0);
  await stage.create(kind.object(ns), plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));

  const [{ outcome, actions, log }, deletion, secrets, ...refusals] = await Promise.all([
    end(),
    kubectl('delete', 'namespace', theirs, '--wait=false'),
    kubectl('get', 'secrets', '-n', theirs),
    ...[team, ...others].map(async (env) => cli(newJob(plane, env), ['delete', 'prod'])),
  ]);

  expect(outcome, log).toBe('repaired');
  expect(stripped(actions).sort()).toEqual(
    ['configmaps/c orphan.test/hold', `${kind.name}/a ${kind.finalizer}`].sort(),
  );
  expect([deletion.stderr, secrets.stderr]).toEqual([
    expect.stringContaining('may change only'),
    expect.stringContaining('forbidden'),
  ]);
  expect(refusals.map(({ stderr }) => /prod is protected/.test(stderr))).toEqual([true, true, true]);
});

test("an account with the first release's full rights, which lack watch, draws no warning", async ({
  stage,
  expect,
}) => {
  const home = await stage.namespace();
  const rules = [rule('*', ['*'], ['get', 'list', 'patch', 'delete']), rule('', ['namespaces'], ['create'])];
  await stage.create(plain('ServiceAccount', home, 'a'), ...grant(unique('released'), account(home, 'a'), rules));
  const KUBECONFIG = cluster.kubeconfigFor({ user: { token: await cluster.serviceAccountToken(home, 'a') } });

  const { main, end } = await stage.track({ scope: 'created' }, { KUBECONFIG });

  expect([main.annotations, (await end()).outcome]).toEqual([[], 'deleted']);
});

test.for([true, false])(
  'a parent outlives its child, whether or not we may update its finalizers (%s)',
  async (mayUpdate, { stage, expect }) => {
    const home = await stage.namespace();
    const rules = [rule('*', ['*'], ['get', 'list', 'watch', 'patch', 'delete']), rule('', ['namespaces'], ['create'])];
    await stage.create(plain('ServiceAccount', home, 'a'), ...grant(unique('released'), account(home, 'a'), rules));
    const released = {
      KUBECONFIG: cluster.kubeconfigFor({ user: { token: await cluster.serviceAccountToken(home, 'a') } }),
    };
    const [parents, children, { ns, end }] = await Promise.all([
      stage.kind(),
      stage.kind(),
      stage.track({}, mayUpdate ? await as('full.yaml', 'kube-teardown') : released),
    ]);
    const parent = await stage.create(parents.object(ns, 'parent'));
    await stage.create(children.object(ns, 'child', ownedBy(parent)));
    const operators = await Promise.all([
      startOperator(stage, { namespace: ns, kind: parents }),
      startOperator(stage, { namespace: ns, kind: children, takesMs: 4000, cleanUp: () => stage.exists(parent) }),
    ]);

    const { outcome, blockers } = await end();

    expect([outcome, blockers, operators.flatMap(({ finished }) => finished)]).toEqual([
      'deleted',
      [],
      [`${ns}/parent`, `${ns}/child`],
    ]);
    expect(stage.patches(ns).some(({ status }) => status === 403)).toBe(!mayUpdate);
  },
);
