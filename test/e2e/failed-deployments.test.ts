import { vi } from 'vitest';
import { IGNORE_SIGTERM, isReady, untilPod, WAIT } from '../support/boxes.ts';
import { untilKept } from '../support/evidence.ts';
import { app, deploy, event, FAILURES, probe } from '../support/failing-deployments.ts';
import { plain } from '../support/objects.ts';
import { schemaErrors } from '../support/report-schemas.ts';
import { test } from '../support/scenario.ts';
import { until } from '../support/until.ts';

// These mostly wait for the kubelet.
vi.setConfig({ maxConcurrency: 10 });

// The namespaces are kept, so that no test waits for a teardown that it does not look at.
const INPUTS = { cleanup: 'never' };

async function track(stage, inputs = {}) {
  const run = await stage.track({ ...INPUTS, ...inputs });
  stage.onClear(() => stage.api.delete(`/api/v1/namespaces/${run.ns}`));
  await until('an account', () => stage.api.get(`/api/v1/namespaces/${run.ns}/serviceaccounts/default`));
  return run;
}

test('a Deployment that was slow to get ready, and was then restarted, gives no cause', async ({ stage, expect }) => {
  const { ns, end } = await track(stage);
  const readinessProbe = probe('test -e /tmp/asked || { touch /tmp/asked; false; }');
  const deployment = await stage.create(...deploy(app(WAIT, { readinessProbe }))(ns));
  const old = await untilPod(stage, ns, 'web');
  await stage.api.patch(deployment, {
    spec: { template: { metadata: { annotations: { 'kubectl.kubernetes.io/restartedAt': 'now' } } } },
  });
  await untilPod(stage, ns, 'web', (pod) => pod.metadata.uid !== old.metadata.uid && isReady(pod));
  await event(/Readiness probe failed/)(stage, ns);

  const { diagnostics, summary } = await end('failure');

  expect(diagnostics).toBeUndefined();
  expect(summary).not.toContain('Why the job may have failed');
});

test.for(Object.keys(FAILURES))('the first cause is the true one for %s', async (name, { stage, expect }) => {
  const { before, objects, shows, kinds, says, lines } = FAILURES[name];
  const { ns, end } = await track(stage);
  await before?.(stage, ns);
  await stage.create(...objects(ns));
  await shows(stage, ns);

  const { diagnostics, summary, report } = await end('failure');

  expect(diagnostics.map(({ kind }) => kind)).toEqual(kinds);
  expect(summary.replaceAll('`', '').match(/^\*\*1\.\*\* .*/m)[0]).toMatch(says);
  if (lines) expect(diagnostics[0].lines).toEqual(lines);
  expect(schemaErrors(report)).toEqual([]);
});

test('fail-on: restarted fails a green job for a crash that has healed, in a pod that has gone', async ({
  stage,
  expect,
}) => {
  const { job, ns, end } = await track(stage, { 'fail-on': 'restarted' });
  const script = `[ -e /state/ran ] || { touch /state/ran; echo nil map; exit 2; }; ${WAIT}`;
  const volumes = [{ name: 'state', emptyDir: {} }];
  const web = await stage.create(
    ...deploy({ volumes, ...app(script, { volumeMounts: [{ name: 'state', mountPath: '/state' }] }) })(ns),
  );
  const pod = await untilPod(
    stage,
    ns,
    'web',
    (seen) => isReady(seen) && seen.status.containerStatuses[0].restartCount,
  );
  await untilKept(job, 'nil map');
  await stage.api.delete(web);
  await until('its pod to go', async () => !(await stage.exists(plain('Pod', ns, pod.metadata.name))));

  const { exitCode, log, diagnostics } = await end('success');

  expect([exitCode, diagnostics]).toMatchObject([1, [{ kind: 'restarted', lines: ['nil map'] }]]);
  expect(log).toContain(`container main of Deployment/web in ${ns} (`);
});

test('a rollout, and pods that are killed on purpose, pass fail-on: restarted and give no cause', async ({
  stage,
  expect,
}) => {
  const { ns, end } = await track(stage, { 'fail-on': 'restarted', diagnostics: 'always' });
  const web = await stage.create(...deploy(app(IGNORE_SIGTERM))(ns));
  const met = [(await untilPod(stage, ns, 'web')).metadata];
  const kill = (options) => () => stage.api.delete(plain('Pod', ns, met.at(-1).name), options);
  const rollOut = () => stage.api.patch(web, { spec: { template: { metadata: { annotations: { turn: '2' } } } } });
  for (const change of [rollOut, kill({}), kill({ gracePeriodSeconds: 0 })]) {
    await change();
    const isNext = (pod) => isReady(pod) && !met.some(({ uid }) => uid === pod.metadata.uid);
    met.push((await untilPod(stage, ns, 'web', isNext)).metadata);
  }

  const { exitCode, diagnostics, summary } = await end('success');

  expect([exitCode, diagnostics]).toEqual([0, undefined]);
  expect(summary).not.toMatch(/may have failed|mermaid/);
});
