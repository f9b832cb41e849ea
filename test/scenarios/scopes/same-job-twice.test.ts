import { unique } from '../../support/cluster.ts';
import { operatorChart } from '../../support/operator-chart.ts';
import {
  clearLater,
  createInJob,
  entryFor,
  everything,
  helmInstall,
  present,
  referenceOf,
} from '../../support/outside.ts';
import { schemaErrors } from '../../support/report-schemas.ts';
import { test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

/** Installs the operator under a new namespace, uses it, fails, and checks what holds under every scope. */
async function failingJob(stage, chart, inputs, expect) {
  const run = await stage.track(inputs);
  const ns = run.ns ?? unique('e2e');
  const operator = await chart.install(run, ns);
  const samples = chart.samples(ns);
  // Without the recorder, only a release shows that a custom resource outside the namespaces is the job's.
  if (run.ns) {
    clearLater(stage, samples);
    await helmInstall(run, ns, 'samples', { templates: samples });
  } else await createInJob(stage, run, ...samples);

  const post = await run.end('failure');

  expect([post.exitCode, post.of(ns).outcome, post.annotations], post.log).toEqual([0, 'deleted', []]);
  expect(operator.finished()).toEqual(['cluster-wide', 'in-default', 'inside']);
  expect(await present(stage, samples)).toEqual([]);
  expect(schemaErrors(post.report)).toEqual([]);
  return post;
}

test.for([
  ['with', { create: '' }],
  ['without', {}],
])(
  'an operator chart installs again under another namespace, %s the recorder',
  async ([, inputs], { stage, expect }) => {
    const chart = operatorChart(stage);
    const released = Object.values(chart.outside);

    for (const round of [1, 2]) {
      const { report, summary } = await failingJob(stage, chart, inputs, expect);

      expect(await present(stage, released), `round ${round}`).toEqual([]);
      expect(released.map((object) => entryFor(report, object)?.outcome)).toEqual(released.map(() => 'deleted'));
      expect(summary).toMatch(/^### ✅/);
      // Helm leaves what is in crds/, too.
      expect(await stage.exists(chart.fleets.crd)).toBe(true);
      if (round === 1 && inputs.create === '') {
        expect(entryFor(report, chart.fleets.crd)).toMatchObject({ outcome: 'kept', outOfScope: true });
        expect(summary).toContain('scope: created');
      }
    }
    expect(
      await stage.exists(
        '/apis/rbac.authorization.k8s.io/v1/namespaces/kube-system/roles/extension-apiserver-authentication-reader',
      ),
    ).toBe(true);
  },
);

test('what the chart tells Helm to keep stays, and is named', async ({ stage, expect }) => {
  const chart = operatorChart(stage);
  const { ingress } = chart.outside;
  ingress.metadata.annotations = { 'helm.sh/resource-policy': 'keep' };

  const { report, summary } = await failingJob(stage, chart, { create: '' }, expect);

  expect(await present(stage, Object.values(chart.outside))).toEqual([referenceOf(ingress)]);
  expect(entryFor(report, ingress).outcome).toBe('kept');
  expect(summary).toContain(ingress.metadata.name);
});

test('with scope: created, the cluster holds the same objects after each job as before', async ({
  ownStage: stage,
  expect,
}) => {
  await until('the cluster to settle', async () => {
    const lists = await Promise.all(['configmaps', 'serviceaccounts'].map((kind) => stage.api.list(`/api/v1/${kind}`)));
    return lists.flat().filter(({ metadata }) => ['kube-root-ca.crt', 'default'].includes(metadata.name)).length === 8;
  });
  const before = await everything(stage);
  const chart = operatorChart(stage);

  for (const round of [1, 2]) {
    const { report } = await failingJob(stage, chart, { create: '', scope: 'created' }, expect);

    expect(
      report.objects.filter(({ outcome }) => outcome !== 'deleted'),
      `round ${round}`,
    ).toEqual([]);
    // Kubernetes removes the APIService of a CRD's group a moment after the CRD.
    await expect.poll(() => everything(stage), { timeout: 20_000 }).toEqual(before);
  }
});
