import { join } from 'node:path';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { plain } from '../../support/objects.ts';
import { newJob, ROOT } from '../../support/runner.ts';
import { startRunnerOperator } from '../../support/runner-operator.ts';
import { cluster, stripped, test } from '../../support/scenario.ts';
import { expectGone, expectStanding, namespaceNamed } from '../../support/survival.ts';

/** A namespace with a fixed name, which an earlier job of this repository made and never tore down. */
const leftBehind = async (stage) => (await stage.track({ create: unique('left') })).ns;

async function firstUse(stage, inputs) {
  const run = await stage.track({ create: '', ...inputs });
  stage.onClear(run.step.post);
  return run.job;
}

test("a second use lets an operator finish that runs through the first use's recorder", async ({ stage, expect }) => {
  const [job, kind, ns] = [await firstUse(stage), await stage.kind(), unique('e2e')];
  const second = job.uses({ create: ns, grace: '1s', timeout: '60s' });
  await second.main();
  const operator = await startRunnerOperator(stage, job, { ns, kind, takesMs: 8000 });

  const { exitCode, report, log } = await second.post();

  expect(stripped(report.namespaces[0].actions), log).toEqual([]);
  expect(operator.finished).toEqual([`${ns}/a`]);
  await expectGone(stage, namespaceNamed(ns));
  expect(exitCode, log).toBe(0);
});

test("create waits for an operator behind an earlier use's recorder when it repairs a stuck name", async ({
  stage,
  expect,
}) => {
  const [ns, kind] = await Promise.all([leftBehind(stage), stage.kind()]);
  const job = await firstUse(stage);
  const operator = await startRunnerOperator(stage, job, { ns, kind, takesMs: 10_000 });
  await stage.api.delete(namespaceNamed(ns));
  const second = job.uses({ create: ns, grace: '1s', timeout: '60s' });
  stage.onClear(second.post);

  const { exitCode, outputs, log } = await second.main();

  expect(stage.patches(ns), log).toEqual([]);
  expect(operator.finished).toEqual([`${ns}/a`]);
  expect(exitCode, log).toBe(0);
  expect((await cluster.namespace(ns)).metadata.labels['kube-teardown/owner']).toBe(outputs.id);
});

test("create honours an earlier use's keep-finalizers when it repairs a stuck name", async ({ stage, expect }) => {
  const [ns, job] = await Promise.all([leftBehind(stage), firstUse(stage, { 'keep-finalizers': 'backup.test/*' })]);
  const held = await stage.create(plain('ConfigMap', ns, 'held', { finalizers: ['backup.test/hold'] }));
  const orphan = await stage.create(plain('ConfigMap', ns, 'orphan', { finalizers: ['orphan.test/hold'] }));
  await stage.api.delete(namespaceNamed(ns));

  const { exitCode, log } = await job.uses({ create: ns, grace: '1s' }).main();

  expect(await stage.finalizersOf(held), log).toEqual(['backup.test/hold']);
  await expectGone(stage, orphan);
  expect(exitCode).toBe(1);
  expect(log).toContain('backup.test/hold');
});

test("the main step's log and summary name what create repaired", async ({ stage, expect }) => {
  const ns = await leftBehind(stage);
  const orphan = await stage.create(plain('ConfigMap', ns, 'orphan', { finalizers: ['orphan.test/hold'] }));
  await stage.api.delete(namespaceNamed(ns));
  stage.onClear(() => stage.api.delete(namespaceNamed(ns)));

  const { exitCode, log, summary } = await newJob(cluster).uses({ create: ns, grace: '1s' }).main();

  expect(exitCode, log).toBe(0);
  await expectGone(stage, orphan);
  await expectStanding(stage, namespaceNamed(ns));
  for (const name of [ns, 'configmaps/orphan', 'orphan.test/hold']) {
    expect(log).toContain(name);
    expect(summary).toContain(name);
  }
});

test.for([
  ['before a run inside it', (ns, run) => `kubectl delete ns ${ns} && ${run} kubectl create ns ${ns}`],
  ['in a run inside it', (ns, run) => `${run} kubectl delete ns ${ns} && kubectl create ns ${ns}`],
])(
  'a standing namespace that the job deletes %s, and then creates again, stays',
  async ([, script], { stage, expect }) => {
    const [ns, job] = [await stage.namespace(), newJob(cluster)];
    const run = `node ${join(ROOT, 'bin/kube-teardown.cjs')} run --`;

    const { exitCode, stderr } = await cli(job, ['run', '--', 'bash', '-ec', script(ns, run)]);

    expect(exitCode, stderr).toBe(0);
    await expectStanding(stage, namespaceNamed(ns));
    expect((await cluster.namespace(ns)).metadata.labels).not.toHaveProperty('kube-teardown/owner');
  },
);
