import { collectionOf, pathOf } from '../../support/api-client.ts';
import { unique } from '../../support/cluster.ts';
import { FAULTS, startFaultProxy } from '../../support/fault-proxy.ts';
import { clearLater, clusterRole, createInJob, referenceOf } from '../../support/outside.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { startRunnerOperator } from '../../support/runner-operator.ts';
import { test } from '../../support/scenario.ts';
import { expectGone, expectStanding, namespaceNamed } from '../../support/survival.ts';

/** Throttles the recorder's own requests that fit, for a second from the first of them. */
function throttleOwn(proxy, pattern) {
  let until: number | undefined;
  proxy.pick = ({ method, url, headers }) => {
    if (!headers['user-agent']?.includes('kube-teardown') || !pattern.test(`${method} ${url}`)) return undefined;
    until ??= Date.now() + 1000;
    return Date.now() < until ? FAULTS.throttle : undefined;
  };
  return () => until !== undefined;
}

test('a role is held though the label meets a second of 429s', async ({ stage, expect }) => {
  const [proxy, role] = [await startFaultProxy(stage), clusterRole(unique('role'))];
  const [owner, holder] = await Promise.all([
    stage.track({ create: '', scope: 'created' }),
    recordedJob(stage, proxy.env),
  ]);
  await createInJob(stage, owner, role);
  const wasThrottled = throttleOwn(proxy, /^PATCH .*clusterroles/);
  await holder.kubectl(`get ${referenceOf(role)}`);

  await owner.end();

  expect(wasThrottled()).toBe(true);
  await expectStanding(stage, role);
  await holder.end();
  await expectGone(stage, role);
});

test('a new namespace goes though the read before an earlier delete of its name meets 429s', async ({
  stage,
  expect,
}) => {
  const [proxy, name] = [await startFaultProxy(stage), unique('e2e')];
  const run = await recordedJob(stage, proxy.env);
  const wasThrottled = throttleOwn(proxy, new RegExp(`^GET .*${name}`));
  await run.kubectl(`delete namespace ${name} --ignore-not-found`);
  await run.kubectl(`create namespace ${name}`);

  expect([await run.deleted(), wasThrottled()]).toEqual([[name], true]);
});

test('an operator that sets the labels of its own role is not fought', async ({ stage, expect }) => {
  const [run, role] = [await recordedJob(stage, {}, { matrix: '{"leg":1}' }), clusterRole(unique('role'))];
  clearLater(stage, [role]);
  const headers = { 'user-agent': 'manager/v0.0.0' };
  await run.send('POST', collectionOf(role), role, headers);

  for (let round = 0; round < 10; round++) {
    const live = JSON.parse((await run.send('GET', pathOf(role), undefined, headers)).bytes);
    if (live.metadata.labels)
      await run.send(
        'PUT',
        pathOf(role),
        { ...live, metadata: { ...live.metadata, labels: {}, annotations: {} } },
        headers,
      );
  }

  expect(stage.cluster.writes(role.metadata.name)).toHaveLength(1);
  expect((await stage.api.get(role)).metadata.labels).toBeUndefined();
  await run.end();
});

test('an operator on the runner finishes an object whose manifest had the finalizer already', async ({
  stage,
  expect,
}) => {
  const [kind, run] = await Promise.all([stage.kind(), recordedJob(stage)]);
  const ns = `e2e-${run.id}`;
  await createInJob(stage, run, namespaceNamed(ns), kind.object(ns, 'given'));
  const operator = await startRunnerOperator(stage, run.job, { kind, takesMs: 8000 });

  const { of } = await run.end();

  expect([of(ns).outcome, stage.patches(ns)]).toEqual(['deleted', []]);
  expect(operator.finished.join()).toContain('given');
});
