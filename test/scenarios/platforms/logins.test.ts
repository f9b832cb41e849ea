import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { account, grant, plain } from '../../support/objects.ts';
import { inPod } from '../../support/pod-account.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { acceptSocks, startTunnel } from '../../support/tunnel.ts';

function file(content) {
  const path = join(cluster.dir, unique('file'));
  writeFileSync(path, content, { mode: 0o700 });
  return path;
}

test('in a pod, its account is offered, used only with in-cluster, and its own namespace is protected', async ({
  stage,
  expect,
}) => {
  const [home, ns] = [await stage.namespace(), unique('made')];
  await stage.create(
    plain('ServiceAccount', home, 'runner'),
    ...grant(unique('runner'), account(home, 'runner'), 'cluster-admin'),
  );
  const env = await inPod(cluster, home, 'runner');

  const unset = newJob(cluster, env).uses();
  const without = await unset.main().then(() => unset.post());
  const { job, end } = await stage.track({ create: '', 'in-cluster': 'true' }, env);
  await job.run('kubectl', ['create', 'namespace', ns]);

  expect(without).toMatchObject({ exitCode: 0, log: expect.stringContaining('set in-cluster') });
  expect((await end()).of(ns).outcome).toBe('deleted');
  expect(cluster.writes(ns).at(-1).user).toBe(`system:serviceaccount:${home}:runner`);
  expect((await cli(newJob(cluster, env), ['delete', home, '--in-cluster'])).stderr).toContain('is protected');
  expect((await cli(newJob(cluster), ['list', '--in-cluster'])).stderr).toContain("needs a pod's ServiceAccount");
});

test("with no authority in the kubeconfig the system's are trusted, and no others", async ({ expect }) => {
  const KUBECONFIG = cluster.kubeconfigFor({ cluster: { 'certificate-authority-data': undefined } });
  const main = (env) =>
    newJob(cluster, { KUBECONFIG, ...env })
      .uses({ match: 'none-*' })
      .main();

  const [trusted, untrusted] = [await main({ SSL_CERT_FILE: file(cluster.ca) }), await main()];

  expect([trusted.exitCode, untrusted.exitCode]).toEqual([0, 1]);
  expect(untrusted.log).toMatch(/SSL_CERT_FILE\.$/);
});

test('a SOCKS5 proxy carries our own requests and the recorded ones, and resolves the name', async ({
  stage,
  expect,
}) => {
  const hosts = new Set();
  const { port } = await startTunnel(stage, async (client) => void hosts.add(await acceptSocks(client)));
  const entry = {
    server: 'https://cluster.invalid',
    'tls-server-name': 'localhost',
    'proxy-url': `socks5://127.0.0.1:${port}`,
  };
  const [{ job, end }, ns] = [
    await stage.track({ create: '' }, { KUBECONFIG: cluster.kubeconfigFor({ cluster: entry }) }),
    unique('socks'),
  ];
  await job.run('kubectl', ['create', 'namespace', ns]);

  expect([(await end()).of(ns).outcome, [...hosts]]).toEqual(['deleted', ['cluster.invalid']]);
});

test('a plugin that picks its login by the server is told the real one, and Terraform is recorded too', async ({
  stage,
  expect,
}) => {
  const apiVersion = 'client.authentication.k8s.io/v1';
  const answer = JSON.stringify({ apiVersion, kind: 'ExecCredential', status: { token: cluster.tokens.ci } });
  const command = file(
    `#!/bin/sh\ncase "$KUBERNETES_EXEC_INFO" in *'"${cluster.url}"'*) echo '${answer}';; *) exit 1;; esac\n`,
  );
  const path = cluster.kubeconfigFor({
    user: { exec: { apiVersion, command, provideClusterInfo: true, interactiveMode: 'Never' } },
  });
  const env = { KUBECONFIG: path, KUBE_CONFIG_PATH: path, KUBE_CONFIG_PATHS: cluster.kubeconfig };
  const [{ job, end }, ns] = [await stage.track({ create: '' }, env), unique('plugin')];
  await job.run('kubectl', ['--kubeconfig', job.env.KUBE_CONFIG_PATH, 'create', 'namespace', ns]);
  const other = job.env.KUBE_CONFIG_PATHS;

  expect([(await end()).of(ns).outcome, other]).toEqual(['deleted', cluster.kubeconfig]);
  expect(job.env).toMatchObject(env);
});

test('a kubeconfig of 3.8 MB with thousands of aliases is read in under 300 MB', async ({ stage, expect }) => {
  const { clusters, users } = JSON.parse(readFileSync(cluster.kubeconfig, 'utf8'));
  const contexts = Array.from(
    { length: 57_000 },
    (_, index) => `- name: c${index}\n  context:\n    cluster: ${index ? 'other' : 'test'}\n    user: *name\n`,
  );
  const KUBECONFIG = file(
    `x: &name test\ncurrent-context: c0\nclusters: ${JSON.stringify(clusters)}\nusers: ${JSON.stringify(users)}\ncontexts:\n${contexts.join('')}`,
  );

  const peaks = file('');
  const probe = file(
    `process.on('exit', () => require('node:fs').appendFileSync('${peaks}', process.resourceUsage().maxRSS + ' '));`,
  );

  const { end } = await stage.track({ record: 'true' }, { KUBECONFIG, NODE_OPTIONS: `--require=${probe}` });

  expect((await end()).outcome).toBe('deleted');
  expect(Math.max(...readFileSync(peaks, 'utf8').split(' ')) / 1024).toSatisfy(
    (megabytes) => megabytes > 50 && megabytes < 300,
  );
});
