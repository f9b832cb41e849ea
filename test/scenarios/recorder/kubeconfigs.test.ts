import { readFileSync, writeFileSync } from 'node:fs';
import { unique } from '../../support/cluster.ts';
import { startConnectProxy } from '../../support/connect-proxy.ts';
import { FAULTS, startFaultProxy } from '../../support/fault-proxy.ts';
import { LOGINS } from '../../support/logins.ts';
import { recordedJob } from '../../support/recorded-job.ts';
import { cluster, test } from '../../support/scenario.ts';

async function createAndEnd(stage, expect, KUBECONFIG) {
  const [{ kubectl, deleted }, name] = [await recordedJob(stage, { KUBECONFIG }), unique('e2e')];
  await kubectl(`create namespace ${name}`);
  expect(await deleted()).toEqual([name]);
}

test.for(Object.keys(LOGINS))('a login by %s works through it', async (login, { stage, expect }) => {
  await createAndEnd(stage, expect, cluster.kubeconfigFor({ user: LOGINS[login](cluster) }));
});

test('so does a proxy-url', async ({ stage, expect }) => {
  const proxy = await startConnectProxy(stage);
  const entry = { server: 'https://cluster.invalid:6443', 'tls-server-name': 'localhost', 'proxy-url': proxy.url };

  await createAndEnd(stage, expect, cluster.kubeconfigFor({ cluster: entry, user: LOGINS.certificate(cluster) }));
  expect(new Set(proxy.targets)).toEqual(new Set(['cluster.invalid:6443']));
});

test('so does a server URL with a path', async ({ stage, expect }) => {
  const proxy = await startFaultProxy(stage);
  proxy.pick = (request) => {
    if (!request.url.startsWith('/k8s/clusters/c1/')) return FAULTS.gatewayNotFound;
    request.url = request.url.slice('/k8s/clusters/c1'.length);
  };

  await createAndEnd(stage, expect, cluster.kubeconfigFor({ cluster: { server: `${proxy.url}/k8s/clusters/c1` } }));
});

test('other contexts, the default namespace and a fresh login keep working', async ({ stage, expect }) => {
  const elsewhere = await startFaultProxy(stage);
  const KUBECONFIG = cluster.kubeconfigFor();
  const config = JSON.parse(readFileSync(KUBECONFIG, 'utf8'));
  config.contexts[0].context.namespace = 'kube-public';
  config.clusters.push({ name: 'far', cluster: { ...config.clusters[0].cluster, server: elsewhere.url } });
  config.users.push({ name: 'holder', user: LOGINS.certificate(cluster) });
  config.contexts.push(
    { name: 'far', context: { cluster: 'far', user: 'test' } },
    { name: 'holder', context: { cluster: 'test', user: 'holder' } },
  );
  writeFileSync(KUBECONFIG, JSON.stringify(config));
  const { kubectl, deleted } = await recordedJob(stage, { KUBECONFIG });
  const whoami = async (flags = '') =>
    (await kubectl(`auth whoami -o jsonpath={.status.userInfo.username} ${flags}`.trim())).stdout;
  const [near, far] = [unique('near'), unique('far')];

  await kubectl(`--context holder create namespace ${near}`);
  await kubectl(`--context far create namespace ${far}`);
  expect([await whoami(), await whoami('--context holder')]).toEqual(['ci', 'holder']);
  expect((await kubectl('get serviceaccount default -o jsonpath={.metadata.namespace}')).stdout).toBe('kube-public');
  await kubectl(`config set-credentials test --token ${cluster.tokens.tester}`);
  expect(await whoami()).toBe('tester');

  expect(await deleted()).toEqual([near]);
  expect(await stage.isGone(far)).toBe(false);
});
