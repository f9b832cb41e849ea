import { randomInt } from 'node:crypto';
import { openCluster } from '../../../src/cluster/connect.ts';
import { targetsOf } from '../../../src/engine/order.ts';
import { select } from '../../../src/inventory/select.ts';
import { createSecrets } from '../../../src/masking/secrets.ts';
import { findNamed } from '../../../src/session/find/namespaces.ts';
import { findWithMarks } from '../../../src/session/find/with-marks.ts';
import { inventoryOf } from '../../../src/session/turn.ts';
import { DEFAULT_SETTINGS } from '../../../src/settings/settings.ts';
import { startGitHub } from '../../support/github-api.ts';
import { plain } from '../../support/objects.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';

async function targetOf(name) {
  const reached = await openCluster({ kubeconfig: cluster.kubeconfig }, { env: {}, secrets: createSecrets() });
  const { signal } = new AbortController();
  const found = await findNamed(reached.api, [name], 'name', signal);
  const session = { env: {}, signal, startedAt: Date.now() };
  const turn = { session, cluster: reached, settings: DEFAULT_SETTINGS, related: [] };
  const inventory = await inventoryOf(turn, await findWithMarks(turn, found), signal).finally(reached.api.close);
  return targetsOf(select(inventory).namespaces)[0];
}

test("a sweep leaves a finalizer alone for the job's grace, if that is longer", async ({
  stage,
  expect,
  onTestFinished,
}) => {
  const github = await startGitHub({ onTestFinished });
  const env = { GITHUB_REPOSITORY_ID: String(randomInt(1e9)), GITHUB_API_URL: github.url };
  const runs = await Promise.all(['1h', '1s'].map((grace) => stage.track({ grace }, env)));
  const objects = [];
  for (const { job, ns } of runs) {
    github.setRun(job.env.GITHUB_RUN_ID, '1', 'completed');
    objects.push(await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] })));
  }

  const sweep = newJob(cluster, env).uses({ mode: 'sweep', token: github.token, grace: '1s' }).main();
  await expect.poll(() => stage.isGone(runs[1].ns)).toBe(true);
  sweep.process.kill('SIGINT');
  const { report } = await sweep;

  expect(report.namespaces.find(({ name }) => name === runs[0].ns).outcome).toBe('blocked');
  expect(await stage.finalizersOf(objects[0])).toEqual(['orphan.test/hold']);
});

test('grace is marked unless it is the default, and a mark that cannot be read is ignored', async ({
  stage,
  expect,
}) => {
  const [usual, own] = await Promise.all([stage.track({ grace: '' }), stage.track({ grace: '1m30.5s' })]);
  const graces = [(await targetOf(usual.ns)).graceMs, (await targetOf(own.ns)).graceMs];

  for (const text of ['', '-5s', 'soon']) {
    await stage.api.patch(`/api/v1/namespaces/${own.ns}`, {
      metadata: { annotations: { 'kube-teardown/grace': text } },
    });
    graces.push((await targetOf(own.ns)).graceMs);
  }
  await Promise.all([usual.end(), own.end()]);

  expect(graces).toEqual([undefined, 90_500, undefined, undefined, undefined]);
});

test("a namespace's siblings are those with its job's valid marks", async ({ stage, expect }) => {
  const [{ names, end }, other] = await Promise.all([stage.track({ create: 'a-* b-*' }), stage.track()]);
  const { labels, annotations } = (await cluster.namespace(names[0])).metadata;
  const copy = await stage.namespace('copy', { labels, annotations });

  const targets = await Promise.all([names[0], other.ns, copy].map(targetOf));
  await Promise.all([end(), other.end()]);

  expect(targets.map(({ siblings }) => [...siblings])).toEqual([names, [other.ns], [copy]]);
});
