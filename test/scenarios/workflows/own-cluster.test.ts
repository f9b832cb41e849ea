import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { recorderFiles } from '../../../src/recorder/control/files.ts';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { installKind, leaveOrphan } from '../../support/kind.ts';
import { definition } from '../../support/objects.ts';
import { startRunnerOperator } from '../../support/runner-operator.ts';
import { stripped, test } from '../../support/scenario.ts';
import { newStage } from '../../support/stage.ts';
import { until } from '../../support/until.ts';

/** A job that makes its cluster, and then comes to our step. */
async function jobWithKind(stage, inputs = {}) {
  const kind = installKind(stage);
  const job = kind.newJob();
  await job.shell('kind create cluster');
  const step = job.uses({ grace: '2s', ...inputs });
  return { kind, job, step, own: kind.cluster(), main: await step.main() };
}

const outcomes = ({ report }) => Object.fromEntries(report.namespaces.map(({ name, outcome }) => [name, outcome]));
const levels = ({ annotations }) => annotations.map(({ level }) => level);

test('on its own cluster a job has no proxy and no marks, and all that is newer than our step goes', async ({
  stage,
  expect,
}) => {
  const { job, step, own, main } = await jobWithKind(stage);
  expect(main.log).toContain("is this job's own");
  expect(job.env.KUBECONFIG).toBeUndefined();
  // Not even the job's kubeconfig is needed, as in a container.
  await own.createNamespace('shop');
  await job.shell(`kubectl create clusterrole shop --verb=get --resource=pods
    kubectl create clusterrolebinding shop --clusterrole=shop --serviceaccount=shop:default
    kubectl create configmap merely-new`);
  const post = await step.post('success');
  // It is named, but folded away, and nobody is asked to remove it.
  expect(post.log).toMatch(/::group::Left on the job's own cluster: 1 new object\n.*configmaps\/merely-new/);
  expect(post.log).not.toContain('kubectl');
  expect([post.exitCode, levels(post), outcomes(post)]).toEqual([0, [], { shop: 'deleting' }]);
  expect(own.writes('shop').map(({ verb }) => verb)).not.toContain('patch');
  await expect.poll(() => own.namespace('shop')).toBeUndefined();
  expect((await own.namespace('local-path-storage')).status.phase).toBe('Active');
  expect(await own.api.get('/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/shop')).toBeUndefined();
});

test('match narrows what is the job’s, and wait: true waits', async ({ stage, expect }) => {
  const { step, own } = await jobWithKind(stage, { match: 'e2e-*', wait: 'true' });
  for (const name of ['e2e-a', 'tools']) await own.createNamespace(name);
  expect(outcomes(await step.post('success'))).toEqual({ 'e2e-a': 'deleted' });
  expect((await own.namespace('tools')).status.phase).toBe('Active');
});

test('with scope: created, what the job added to a standing namespace goes too', async ({ stage, expect }) => {
  const { job, step, own } = await jobWithKind(stage, { scope: 'created', record: 'auto' });
  await job.shell('kubectl create configmap settings');
  expect((await step.post('success')).exitCode).toBe(0);
  expect(await own.api.get('/api/v1/namespaces/default/configmaps/settings')).toBeUndefined();
  expect(await own.api.get('/api/v1/namespaces/default/configmaps/kube-root-ca.crt')).toBeDefined();
});

test('an operator on the runner finishes, and the orphan of one that was killed goes', async ({ stage, expect }) => {
  const { job, step, own } = await jobWithKind(stage);
  const there = newStage(own);
  stage.onClear(there.clear);
  await own.createNamespace('shop');
  const operator = await startRunnerOperator(there, job, { ns: 'shop', kind: await there.kind(), takesMs: 8000 });
  const next = job.uses({ mode: 'finish' });
  const { report } = await next.main('success');
  expect([operator.finished, stripped(report.namespaces[0].actions)]).toEqual([['shop/a'], []]);
  await operator.kill();
  await job.shell(leaveOrphan('cart'));
  expect((await step.post('success')).report.namespaces).toContainEqual(
    expect.objectContaining({ name: 'cart', wasRepaired: true }),
  );
  await expect.poll(() => own.namespace('cart')).toBeUndefined();
});

test('a job that joins takes the cluster from both, and neither deletes for age alone', async ({ stage, expect }) => {
  const kind = installKind(stage);
  const [first, second] = [kind.newJob(), kind.newJob()];
  await first.shell('kind create cluster');
  await second.shell('kind export kubeconfig');
  const [own, steps] = [kind.cluster(), [first.uses(), second.uses()]];
  expect((await steps[0].main()).log).toContain("is this job's own");
  expect((await steps[1].main()).log).toContain('is shared, as another job uses it too.');
  await second.shell('kubectl create namespace theirs');
  const post = await steps[0].post('success');
  expect([post.exitCode, outcomes(post)]).toEqual([0, {}]);
  expect(post.log).toContain('Another job has used the cluster');
  expect((await own.namespace('theirs')).status.phase).toBe('Active');
  expect(outcomes(await steps[1].post('success'))).toEqual({ theirs: 'deleted' });
});

test('run takes up the cluster that its command creates', async ({ stage, expect }) => {
  const kind = installKind(stage);
  const job = kind.newJob({ GITHUB_ACTIONS: undefined, RUNNER_TEMP: undefined });
  job.env.TMPDIR = job.dir;
  const script = `kind create cluster\n${leaveOrphan('shop')}\nkubectl --kubeconfig ~/.kube/config get namespace shop`;
  const result = await cli(job, ['run', '--grace=1s', '-o', 'json', '--', 'bash', '-ec', script]);
  expect([result.exitCode, outcomes(result)], result.stderr).toEqual([0, { shop: 'repaired' }]);
  expect(result.stderr).toContain("is this job's own");
  expect(await kind.cluster().namespace('shop')).toBeUndefined();
  expect(await kind.cluster().namespace('local-path-storage')).toBeDefined();
});

test("a login of run's command is still there afterwards, beside the earlier one", async ({ stage, expect }) => {
  const kind = installKind(stage);
  const job = kind.newJob({ GITHUB_ACTIONS: undefined, RUNNER_TEMP: undefined });
  job.env.TMPDIR = job.dir;
  await job.shell(`mkdir ~/.kube; cp ${stage.cluster.kubeconfig} ~/.kube/config`);

  const { exitCode, stderr } = await cli(job, ['run', '--', 'kind', 'create', 'cluster']);

  expect(exitCode, stderr).toBe(0);
  await job.shell('kubectl get namespace local-path-storage; kubectl --context test get namespace default');
});

test('a cluster in a kubeconfig that a later step exports is taken up', async ({ stage, expect }) => {
  const kind = installKind(stage);
  const job = kind.newJob();
  const step = job.uses({ grace: '1s' });
  await step.main();
  const path = join(job.dir, unique('kubeconfig'));
  await job.shell(`kind create cluster --kubeconfig ${path}; echo KUBECONFIG=${path} >> $GITHUB_ENV`);
  await job.shell(leaveOrphan('shop'));
  const post = await step.post('success');
  expect([post.exitCode, outcomes(post)], post.log).toEqual([0, { shop: 'deleting' }]);
  await expect.poll(() => kind.cluster().namespace('shop')).toBeUndefined();
});

test('two clusters of one job are both torn down', async ({ stage, expect }) => {
  const kind = installKind(stage);
  const job = kind.newJob();
  const step = job.uses({ wait: 'true' });
  await step.main();
  await job.shell(
    'kind create cluster --name hub; kubectl create namespace a; kind create cluster --name edge; kubectl create namespace b',
  );
  expect(outcomes(await step.post('success'))).toEqual({ a: 'deleted', b: 'deleted' });
});

test('with cluster: own, a cluster that has gone is a notice, wherever it was', async ({ ownStage, expect }) => {
  const { end } = await ownStage.track({ cluster: 'own', timeout: '1h' });
  await ownStage.cluster.stopApiServer();
  const post = await end('success');
  expect([post.exitCode, levels(post)]).toEqual([0, ['notice']]);
});

test('finish waits for a cluster that has not been taken up yet', async ({ stage, expect }) => {
  const kind = installKind(stage);
  const job = kind.newJob();
  const step = job.uses();
  const { outputs } = await step.main();
  const { follower, followerAsked } = recorderFiles(join(job.env.RUNNER_TEMP, 'kube-teardown', outputs.id));
  const pid = Number(readFileSync(follower, 'utf8'));
  process.kill(pid, 'SIGSTOP');
  stage.onClear(() => step.post('success'));
  await job.shell('kind create cluster; kubectl create namespace shop');
  const finishing = cli(job, ['finish', '-o', 'json']);
  await until('the question', () => existsSync(followerAsked)).finally(() => process.kill(pid, 'SIGCONT'));
  expect(outcomes(await finishing)).toEqual({ shop: 'deleted' });
  expect(await kind.cluster().namespace('local-path-storage')).toBeDefined();
});

test('a CRD that its chart keeps is no warning, as no later run meets it', async ({ stage, expect }) => {
  const { job, step, own } = await jobWithKind(stage);
  const crd = definition('shop.test', 'Cart', 'carts');
  crd.metadata.annotations = { 'helm.sh/resource-policy': 'keep' };
  await job.shell(`mkdir -p shop/templates; echo '{apiVersion: v2, name: shop, version: 1.0.0}' > shop/Chart.yaml
    echo '${JSON.stringify(crd)}' > shop/templates/crd.yaml
    helm install shop ./shop --namespace shop --create-namespace`);
  const post = await step.post('success');
  expect([levels(post), outcomes(post)]).toEqual([[], { shop: 'deleting' }]);
  expect(post.log).toMatch(/::group::Left on the job's own cluster: 1 new object\n.*carts\.shop\.test/);
  expect(await own.api.get(crd)).toBeDefined();
});
