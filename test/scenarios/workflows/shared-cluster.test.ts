import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unique } from '../../support/cluster.ts';
import { installKind } from '../../support/kind.ts';
import { account, grant, plain, rule } from '../../support/objects.ts';
import { newJob } from '../../support/runner.ts';
import { startRunnerOperator } from '../../support/runner-operator.ts';
import { cluster, stripped, test } from '../../support/scenario.ts';
import { newStage } from '../../support/stage.ts';
import { acceptSocks, startTunnel } from '../../support/tunnel.ts';
import { until } from '../../support/until.ts';

/** Our step must call the cluster shared, and a neighbour's new namespace must stay. */
async function expectShared(expect, job, on, why, inputs = {}) {
  const step = job.uses({ wait: 'false', ...inputs });
  expect((await step.main()).log).toContain(`is shared, as ${why}.`);
  const theirs = await newStage(on).namespace();
  expect((await step.post('success')).exitCode).toBe(0);
  expect((await on.namespace(theirs)).status.phase).toBe('Active');
  await on.api.delete(`/api/v1/namespaces/${theirs}`);
}

test('a tunnel on loopback leads to a shared cluster', async ({ stage, expect }) => {
  const job = newJob(cluster);
  const { port } = await startTunnel(stage);
  job.env.KUBECONFIG = cluster.kubeconfigFor({ cluster: { server: `https://127.0.0.1:${port}` } });
  await expectShared(expect, job, cluster, 'it is older than this job');
});

test('a kind cluster that stands on a self-hosted runner is shared', async ({ stage, expect }) => {
  const kind = installKind(stage);
  await kind.newJob().shell('kind create cluster');
  const job = kind.newJob();
  await job.shell('kind export kubeconfig');
  await expectShared(expect, job, kind.cluster(), 'it is older than this job');
});

test('a new cluster is shared if the input says so, or the job may not read its age, or the clocks disagree', async ({
  stage,
  expect,
}) => {
  const kind = installKind(stage);
  const [told, limited, early, contained] = Array.from({ length: 4 }, () => kind.newJob());
  await told.shell('kind create cluster');
  const own = kind.cluster();
  await expectShared(expect, told, own, 'the setting cluster says so', { cluster: 'shared' });

  const rules = [rule('', ['namespaces'], ['list', 'create'])];
  await newStage(own).create(plain('ServiceAccount', 'default', 'ci'), ...grant('ci', account('default', 'ci'), rules));
  limited.env.KUBECONFIG = own.kubeconfigFor({ user: { token: await own.serviceAccountToken('default', 'ci') } });
  await expectShared(expect, limited, own, 'this job may not read kube-system, which tells its age');

  const slowClock = 'const {now}=Date;Date.now=()=>now()-60000';
  Object.assign(early.env, {
    KUBECONFIG: own.kubeconfig,
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(slowClock)}`,
  });
  await expectShared(expect, early, own, "its clock is not this machine's", { match: 'none-*' });

  // A container job reaches the host's cluster by a name.
  const { port, close } = await startTunnel(newStage(own), acceptSocks);
  stage.onClear(close);
  const server = {
    server: 'https://kind-control-plane:6443',
    'tls-server-name': 'localhost',
    'proxy-url': `socks5://127.0.0.1:${port}`,
  };
  contained.env.KUBECONFIG = own.kubeconfigFor({ cluster: server });
  await expectShared(expect, contained, own, 'it is not on this machine');
});

test('a recorder that is killed comes back, and an operator that ran through it is not robbed', async ({
  stage,
  expect,
}) => {
  const { job, end, ns } = await stage.track({ record: 'true', grace: '1s' });
  const operator = await startRunnerOperator(stage, job, { ns, kind: await stage.kind(), takesMs: 6000 });
  const pidFile = join(dirname(job.env.KUBECONFIG), 'recorder.pid');
  const pid = readFileSync(pidFile, 'utf8');
  process.kill(Number(pid), 'SIGKILL');
  await until(
    'another recorder',
    async () => readFileSync(pidFile, 'utf8') !== pid && job.shell('kubectl get namespaces'),
  );
  // This framework exits when its watch breaks, and its supervisor starts it again.
  await operator.kill();
  const again = await startRunnerOperator(stage, job, { kind: operator.kind, takesMs: 6000 });
  const later = unique('e2e');
  await job.shell(`kubectl create namespace ${later}`);
  const post = await end('success');
  expect([post.outcome, stripped(post.actions), again.finished]).toEqual(['deleted', [], [`${ns}/a`]]);
  expect(post.of(later).outcome).toBe('deleted');
  expect(post.log).toContain('was started again');
});

test('a client that takes its authority from the cluster gets a warning that names the way out', async ({
  stage,
  expect,
}) => {
  const { job, end } = await stage.track({ record: 'true' });
  const { stdout: server } = await job.shell('kubectl config view --minify -o jsonpath={.clusters[0].cluster.server}');
  const own = cluster.kubeconfigFor({ cluster: { server } });
  await expect(job.shell(`kubectl --kubeconfig ${own} get --raw /version`)).rejects.toThrow('certificate');
  expect((await end('success')).log).toMatch(/refused the TLS handshake with the recorder.*record: false/);
});

test.for([
  ['cp "$from" "$KUBECONFIG"', true],
  ['cp "$from" new; mv new "$KUBECONFIG"', true],
  ['cp "$from" ~/.kube/config', false],
])('the very first command after the login %s is recorded', async ([login, isNamed], { stage, expect }) => {
  const job = newJob(cluster, { KUBECONFIG: undefined, from: cluster.kubeconfig });
  const own = isNamed ? join(job.dir, 'new-folder/config') : join(job.dir, '.kube/config');
  if (isNamed) job.env.KUBECONFIG = own;
  const [step, ns] = [job.uses(), unique('e2e')];
  await step.main();
  await job.shell(login);
  // A busy machine may not run the follower for a while.
  await until('the detour', () => !readFileSync(job.env.KUBECONFIG, 'utf8').includes(cluster.url));
  await job.shell(`kubectl create namespace ${ns}; kubectl --kubeconfig ${own} get namespace ${ns}`);
  expect([(await step.post('success')).exitCode, await stage.isGone(ns)]).toEqual([0, true]);
});

test('a login that we cannot use is left to lead where it did', async ({ expect }) => {
  const job = newJob(cluster, { KUBECONFIG: undefined });
  const step = job.uses();
  await step.main();
  await job.shell(`cp ${cluster.kubeconfigFor({ user: { token: 'expired' } })} ~/.kube/config`);
  await expect(job.shell('kubectl get namespaces')).rejects.toThrow('You must be logged in');
  await expect.poll(() => readFileSync(job.env.KUBECONFIG, 'utf8')).toContain(cluster.url);
  const post = await step.post('failure');
  expect([post.exitCode, post.log]).toEqual([0, expect.stringContaining('could not be taken up')]);
});
