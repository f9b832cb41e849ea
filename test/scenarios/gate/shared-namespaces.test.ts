import { unique } from '../../support/cluster.ts';
import { account, grant, plain, rule } from '../../support/objects.ts';
import { clearLater, clusterRole, createInJob, helmInstall } from '../../support/outside.ts';
import { ownRepository } from '../../support/own-repository.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { test } from '../../support/scenario.ts';
import { apply, endWell, kill } from '../../support/sharing.ts';
import { expectGone, expectStanding, namespaceNamed } from '../../support/survival.ts';

const chartWith = (name) => ({
  templates: [
    plain('ServiceAccount', undefined, name),
    ...grant(name, account('{{ .Release.Namespace }}', name), [rule('none.test')]),
  ],
});

test.for([[[0, 1]], [[1, 0]]])(
  'two legs install a release each into one namespace, and end in the order %j',
  async ([order], { stage, expect }) => {
    const [ns, names] = [namespaceNamed(unique('common')), [unique('first'), unique('second')]];
    const legs = await Promise.all(names.map(() => recordedJob(stage)));
    const rights = names.flatMap((name) => grant(name, account(ns.metadata.name, name), []));
    clearLater(stage, [ns, ...rights]);
    for (const [index, leg] of legs.entries())
      await helmInstall(leg, ns.metadata.name, names[index], chartWith(names[index]));

    await endWell(legs[order[0]], expect);
    await expectStanding(stage, ns, ...rights);
    const { of } = await endWell(legs[order[1]], expect);

    expect(of(ns.metadata.name).outcome).toBe('deleted');
    await expectGone(stage, ns, ...rights);
  },
);

test('a sweep takes a shared namespace only once its holder has been killed too', async ({ stage }) => {
  const { github, track, sweep } = await ownRepository(stage);
  const ns = namespaceNamed(unique('common'));
  const [owner, holder] = await Promise.all([track({ create: '' }), track({ create: '' })]);
  github.setRun(holder.job.env.GITHUB_RUN_ID, '1', 'in_progress');
  await createInJob(stage, owner, ns);
  await createInJob(stage, holder, plain('ConfigMap', ns.metadata.name, 'theirs'));
  kill(owner);

  await sweep();
  await expectStanding(stage, ns);
  kill(holder);
  github.setRun(holder.job.env.GITHUB_RUN_ID, '1', 'completed');
  await sweep();

  await expectGone(stage, ns);
});

test('a role that two runs apply stays until the last of them has ended', async ({ stage, expect }) => {
  const role = clusterRole(unique('viewer'), [rule('none.test')]);
  const runs = await Promise.all([recordedJob(stage), recordedJob(stage)]);
  const own = runs.map(({ id }) => [
    namespaceNamed(`e2e-${id}`),
    ...grant(id, account(`e2e-${id}`, 'default'), role.metadata.name),
  ]);
  clearLater(stage, [role, ...own.flat()]);
  await apply(runs[0], [role, ...own[0]]);
  await apply(runs[1], [role]);

  await endWell(runs[0], expect);
  await expectStanding(stage, role);
  await expectGone(stage, ...own[0]);
  await apply(runs[1], own[1]);
  await endWell(runs[1], expect);

  await expectGone(stage, role, ...own[1]);
});

test("a sweep takes a release's role and binding after the suite has deleted its namespace and been killed", async ({
  stage,
  expect,
}) => {
  const { track, sweep } = await ownRepository(stage);
  const [run, ns, name] = [await track({ create: '' }), unique('e2e'), unique('app')];
  const [rights, unrelated] = [grant(name, account(ns, name), []), clusterRole(unique('unrelated'))];
  await helmInstall(run, ns, name, chartWith(name));
  await createInJob(stage, run, unrelated);
  await run.job.run('kubectl', ['delete', 'namespace', ns]);
  kill(run);

  await sweep();

  await expectGone(stage, ...rights);
  expect((await stage.api.get(unrelated)).metadata.labels).toBeUndefined();
});
