import { pathOf } from '../../support/api-client.ts';
import { unique } from '../../support/cluster.ts';
import { account, deployment, grant, plain, rule } from '../../support/objects.ts';
import { installOperator, startOperator } from '../../support/operator.ts';
import { plannedKind } from '../../support/operator-chart.ts';
import { clearLater, createInJob, entryFor, helmInstall, referenceOf } from '../../support/outside.ts';
import { schemaErrors } from '../../support/report-schemas.ts';
import { stripped, test } from '../../support/scenario.ts';
import { startSuite } from '../../support/suite.ts';
import { until } from '../../support/until.ts';

const REPAIRING = { repair: 'during-job', grace: '1s' };
const newKind = () => plannedKind(`${unique('g').replace('-', '')}.test`, 'Widget');
const untilServed = (stage, kind) => until('the kind', async () => (await stage.api.discovery()).includes(kind.group));
const deleteDefinition = (suite, { crd }, flag = '--timeout=90s') =>
  suite.kubectl(`delete crd ${crd.metadata.name} ${flag}`);

async function defineInJob(stage, suite) {
  const kind = newKind();
  await createInJob(stage, suite, kind.crd);
  await untilServed(stage, kind);
  return kind;
}

test('after helm uninstall, kubectl delete crd returns, and the report tells of the repair', async ({
  stage,
  expect,
}) => {
  const [kind, name, suite] = [
    newKind(),
    unique('op'),
    await startSuite(stage, { ...REPAIRING, 'fail-on': 'repaired' }),
  ];
  const ns = await suite.create();
  const templates = [
    plain('ServiceAccount', ns, name),
    ...grant(name, account(ns, name), [rule(kind.group)]),
    deployment(ns, name, { spec: { serviceAccountName: name } }),
  ];
  clearLater(stage, [kind.crd]);
  await helmInstall(suite, ns, name, { templates, crds: [kind.crd] });
  await untilServed(stage, kind);
  const widgets = [kind.object(ns, 'inside'), kind.object('default', 'outside')];
  await createInJob(stage, suite, ...widgets);
  await suite.job.run('helm', ['uninstall', name, '--namespace', ns]);

  await deleteDefinition(suite, kind);

  expect([await stage.exists(kind.crd), (await stage.cluster.namespace(ns)).status.phase]).toEqual([false, 'Active']);
  await expect.poll(suite.children).toEqual([]);
  const { report, exitCode, summary } = await suite.end('success');
  for (const widget of widgets) {
    const entry = entryFor(report, widget);
    expect(entry).toMatchObject({ outcome: 'repaired', wasRepaired: true, blockers: [{ cleared: true }] });
    expect(stripped(entry.actions)).toEqual([`${referenceOf(widget)} ${kind.finalizer}`]);
  }
  expect(summary).toContain('It held up a CRD that the tests had deleted');
  expect([exitCode, schemaErrors(report)]).toEqual([1, []]);
});

test.for([
  ['rights to the kind', (kind) => [rule(kind.group)]],
  ["an administrator's rights", () => [rule('*')]],
])(
  'a slow operator with %s finishes its cleanup when its CRD is deleted',
  async ([_, rulesFor], { ownStage: stage, expect }) => {
    const suite = await startSuite(stage, REPAIRING);
    const [kind, namespace, ns] = [await defineInJob(stage, suite), await suite.create(), await suite.create()];
    const operator = await startOperator(stage, { namespace, kind, rules: rulesFor(kind), takesMs: 6000 });
    await stage.create(kind.object(ns, 'a'));

    await deleteDefinition(suite, kind, '--wait=false');
    await until('the cleanup', async () => !(await stage.exists(kind.object(ns, 'a'))));

    await expect.poll(() => operator.finished).toEqual([`${ns}/a`]);
  },
);

// Kubernetes works on five CRDs at a time, so those that stay stuck would hold up other tests.
test("nothing is repaired but the job's own orphans of a CRD that it created and deleted", async ({
  ownStage: stage,
  expect,
}) => {
  const [standing, theirs, protect] = [await stage.kind(), await stage.namespace(), unique('spared')];
  const keeping = { protect, 'keep-objects': 'widgets/named', 'keep-finalizers': 'kept.test/*' };
  const suite = await startSuite(stage, { ...REPAIRING, ...keeping });
  const [kind, undeleted, labelled] = await Promise.all([1, 2, 3].map(() => defineInJob(stage, suite)));
  const [ns, shared] = [await suite.create(), await suite.create()];
  await suite.create(protect);
  const label = { labels: { 'kube-teardown/protect': 'true' } };
  await stage.api.patch(labelled.crd, { metadata: label });
  const widget = (name, metadata) => ({
    ...kind.object(ns, name),
    metadata: { ...kind.object(ns, name).metadata, ...metadata },
  });
  const ofStoppedOperator = undeleted.object(ns, 'a');
  const spared = [
    standing.object(ns),
    labelled.object(ns, 'a'),
    ofStoppedOperator,
    kind.object(theirs, 'neighbours'),
    kind.object('default', 'unrecorded'),
    kind.object(protect, 'in-protected'),
    widget('named'),
    widget('labelled', label),
    widget('other-jobs', { labels: { 'kube-teardown/owner': 'another' } }),
    widget('kept', { finalizers: ['kept.test/cleanup'] }),
    widget('guarded', { finalizers: ['finalizer.managedresource.crossplane.io'] }),
  ];
  const visitors = kind.object(shared, 'visitors');
  await createInJob(stage, await startSuite(stage, {}), visitors);
  await stage.create(...spared, widget('orphan'));
  const rules = [standing, kind, undeleted, labelled].map(({ group }) => rule(group));
  await installOperator(stage, { namespace: ns, rules, replicas: 0 });

  await suite.kubectl(`delete ${referenceOf(ofStoppedOperator)} --namespace ${ns} --wait=false`);
  // The server accepts it and does nothing, which only the body shows.
  await suite.send('DELETE', pathOf(undeleted.crd), { dryRun: ['All'] }, { 'transfer-encoding': 'chunked' });
  for (const doomed of [standing, labelled, kind]) await deleteDefinition(suite, doomed, '--wait=false');
  await until('the orphan to go', async () => !(await stage.exists(widget('orphan'))));
  // A namespace takes Kubernetes 5 s, which is time enough for any wrong repair to follow.
  const last = await suite.create();
  await suite.delete(last);
  await suite.untilGone(last);

  for (const object of [...spared, visitors])
    expect(await stage.finalizersOf(object), referenceOf(object)).toEqual(object.metadata.finalizers);
});
