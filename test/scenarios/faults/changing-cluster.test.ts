import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unique } from '../../support/cluster.ts';
import { startFaultProxy, statusOf } from '../../support/fault-proxy.ts';
import { plain } from '../../support/objects.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

test('a token that expires in the middle is replaced from its file', async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  const tokenFile = join(cluster.dir, unique('token'));
  writeFileSync(tokenFile, cluster.tokens.ci);
  const { end } = await stage.track(
    {},
    { KUBECONFIG: cluster.kubeconfigFor({ cluster: { server: proxy.url }, user: { tokenFile } }) },
  );
  const unauthorized = (_, response) => response.writeHead(401).end(statusOf(401, 'Unauthorized'));
  proxy.pick = ({ method }) => {
    if (method !== 'DELETE') return;
    writeFileSync(tokenFile, cluster.tokens.tester);
    proxy.pick = ({ headers }) => headers.authorization.endsWith(cluster.tokens.ci) && unauthorized;
  };

  expect((await end()).outcome).toBe('deleted');
});

test('one that cannot be replaced leaves the delete unconfirmed, with a warning', async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  const { end } = await stage.track({}, proxy.env);
  proxy.pick = ({ method }) => {
    if (method === 'DELETE')
      proxy.pick = () => (_, response) => response.writeHead(401).end(statusOf(401, 'Unauthorized'));
  };

  expect(await end()).toMatchObject({ exitCode: 0, outcome: 'unconfirmed', annotations: [{ level: 'warning' }] });
});

test('an API server restart is waited out; a swapped or destroyed cluster is noticed', async ({
  ownStage: stage,
  expect,
}) => {
  const [restarted, destroyed] = [
    await stage.track({ grace: '4s' }),
    await stage.track({}, { KUBECONFIG: stage.cluster.kubeconfigFor({ context: 'kind-e2e' }) }),
  ];
  const object = await stage.create(plain('ConfigMap', restarted.ns, 'c', { finalizers: ['orphan.test/hold'] }));
  const ending = restarted.end();
  await until('the drain', async () => (await stage.api.get(object)).metadata.deletionTimestamp);
  await stage.cluster.stopApiServer();
  await stage.cluster.startApiServer();
  expect((await ending).outcome).toBe('repaired');

  // The same address and authority, in front of a cluster with another kube-system.
  const proxy = await startFaultProxy(stage);
  const swapped = await stage.track({}, proxy.env);
  const other = JSON.stringify(await cluster.namespace('kube-system'));
  proxy.pick = ({ url }) => url.endsWith('/kube-system') && ((_, response) => response.end(other));
  expect(await swapped.end()).toMatchObject({
    outcome: 'skipped',
    log: expect.stringContaining('not the one this job started with'),
  });
  expect(await stage.isGone(swapped.ns)).toBe(false);

  await stage.cluster.stopApiServer();
  expect(await destroyed.end()).toMatchObject({
    exitCode: 0,
    annotations: [{ level: 'notice', message: expect.stringContaining('is gone') }],
  });
});
