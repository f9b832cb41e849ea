import { unique } from '../../support/cluster.ts';
import { account, grant, plain, rule } from '../../support/objects.ts';
import { cluster, test } from '../../support/scenario.ts';
import { expectWayOut } from '../../support/way-out.ts';

/** A job that may create and delete namespaces, and is given the rest by a RoleBinding in the one that it made. */
async function tenant(stage, inputs, verbs) {
  const [kind, home] = await Promise.all([stage.kind(), stage.namespace()]);
  await stage.create(
    plain('ServiceAccount', home, 'ci'),
    ...grant(unique('tenant'), account(home, 'ci'), [rule('', ['namespaces'], verbs)]),
  );
  const KUBECONFIG = cluster.kubeconfigFor({ user: { token: await cluster.serviceAccountToken(home, 'ci') } });
  const run = await stage.track(inputs(kind), { KUBECONFIG });
  await stage.create(...grant('tenant', account(home, 'ci'), 'cluster-admin', run.ns));
  return { ...run, kind, object: await stage.create(kind.object(run.ns)) };
}

test('without the evidence the verdict is unknown, and nothing is stripped', async ({ stage, expect }) => {
  const { kind, object, main, end } = await tenant(stage, () => ({ timeout: '30s', grace: '1s' }), ['create']);

  const { outcome, phase, blockers, of } = await end();

  expect(main.annotations).toMatchObject([{ level: 'warning', message: expect.stringContaining('judged unknown') }]);
  expect({ outcome, phase }).toEqual({ outcome: 'blocked', phase: 'Active' });
  expect(blockers).toMatchObject([
    {
      verdict: 'unknown',
      advice: expect.stringContaining('clusterrolebindings'),
      fix: `strip-finalizers: ${kind.finalizer}`,
    },
  ]);
  expect(await stage.finalizersOf(object)).toEqual([kind.finalizer]);
  await expectWayOut(stage, of(object.metadata.namespace), /may leave behind/);
});

test.for([
  [['create', 'get'], 'repaired'],
  [['create'], 'unconfirmed'],
])(
  'with strip-finalizers it goes, and a 403 is never read as gone (may %s)',
  async ([verbs, expected], { stage, expect }) => {
    const { ns, end } = await tenant(stage, ({ finalizer }) => ({ 'strip-finalizers': finalizer }), verbs);

    const { exitCode, outcome, annotations } = await end();

    expect({ exitCode, outcome }).toEqual({ exitCode: 0, outcome: expected });
    expect(annotations.map(({ level }) => level)).toContain('warning');
    expect(
      cluster
        .writes(ns)
        .map(({ verb, resource }) => (resource === 'namespaces' ? `${verb} namespace` : verb))
        .slice(0, 4),
    ).toEqual(['create namespace', 'delete', 'patch', 'delete namespace']);
    await expect.poll(() => stage.isGone(ns)).toBe(true);
  },
);
