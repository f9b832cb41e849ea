import { unique } from '../../support/cluster.ts';
import { startFaultProxy, statusOf } from '../../support/fault-proxy.ts';
import { account, grant, plain, RBAC, rule } from '../../support/objects.ts';
import { plannedKind } from '../../support/operator-chart.ts';
import { clearLater, createInJob, entryFor, helmInstall, referenceOf } from '../../support/outside.ts';
import { cluster, test } from '../../support/scenario.ts';

/** A login that may do all that the job needs, but delete a binding. */
async function mayNotDeleteBindings(stage) {
  const home = await stage.namespace();
  const rules = [
    rule(''),
    rule('*', ['*'], ['get', 'list', 'watch', 'create', 'patch']),
    rule(RBAC, ['clusterroles'], ['bind']),
  ];
  await stage.create(plain('ServiceAccount', home, 'ci'), ...grant(unique('ci'), account(home, 'ci'), rules));
  return { KUBECONFIG: cluster.kubeconfigFor({ user: { token: await cluster.serviceAccountToken(home, 'ci') } }) };
}

test.for([
  ['dependents', 'left', 'warning', 0],
  ['created', 'blocked', 'error', 1],
])(
  'under scope: %s, a dependent that we may not delete is %s, with a command that removes it',
  async ([scope, expected, level, code], { stage, expect }) => {
    const run = await stage.track({ record: 'true', scope }, await mayNotDeleteBindings(stage));
    const [binding] = grant(unique('ours'), account(run.ns, 'default'), 'system:discovery');
    await createInJob(stage, run, binding);

    const { exitCode, outcome, report, annotations, summary, log } = await run.end();

    expect([exitCode, outcome], log).toEqual([code, 'deleted']);
    expect(await stage.exists(binding)).toBe(true);
    expect(annotations).toMatchObject([{ level, message: expect.stringContaining(referenceOf(binding)) }]);
    expect(summary.split('\n')[0]).toContain(`1 object ${expected}`);
    expect(summary).not.toContain('✅');
    const { outcome: actual, fix } = entryFor(report, binding);
    expect(actual).toBe(expected);
    expect(summary).toContain(fix);
    await run.job.run('bash', ['-ec', fix], { env: { ...run.job.env, KUBECONFIG: cluster.kubeconfig } });
    expect(await stage.exists(binding)).toBe(false);
  },
);

/** A job whose release has a CRD. `onLook` answers each list of its objects once the namespace's delete was sent. */
async function releaseWithCrd(stage, onLook) {
  const proxy = await startFaultProxy(stage);
  const run = await stage.track({ timeout: '60s' }, proxy.env);
  const kind = plannedKind(`${unique('g').replace('-', '')}.test`, 'Widget');
  clearLater(stage, [kind.crd]);
  await helmInstall(run, run.ns, 'app', { templates: [kind.crd] });
  proxy.pick = async ({ method, url }) => {
    const isLook = method === 'GET' && url.split('?')[0] === kind.path();
    return isLook && (await cluster.namespace(run.ns))?.status.phase !== 'Active' ? onLook(kind) : undefined;
  };
  return { ...run, kind };
}

test('a CRD stays when the last look at its objects fails', async ({ stage, expect }) => {
  const { end, kind } = await releaseWithCrd(
    stage,
    () => (_, response) => response.writeHead(500).end(statusOf(500, 'InternalError')),
  );

  const { exitCode, outcome, report, summary, log } = await end();

  expect([exitCode, outcome], log).toEqual([0, 'deleted']);
  expect((await stage.api.get(kind.crd)).metadata.deletionTimestamp).toBeUndefined();
  expect(entryFor(report, kind.crd).outcome).toBe('left');
  expect(summary).toContain(referenceOf(kind.crd));
});

test('and when someone makes an object of its kind during the teardown', async ({ stage, expect }) => {
  const neighbour = await stage.namespace();
  let made: Promise<unknown> | undefined;
  const { end, kind } = await releaseWithCrd(stage, async ({ object }) => {
    made ??= stage.create(object(neighbour, 'late'));
    await made;
  });

  const { exitCode, report, log } = await end();

  expect(exitCode, log).toBe(0);
  expect((await stage.api.get(kind.object(neighbour, 'late'))).metadata.deletionTimestamp).toBeUndefined();
  expect(entryFor(report, kind.crd).outcome).toBe('kept');
});
