import { stringify } from 'yaml';
import { act } from '../../support/act.ts';
import { unique } from '../../support/cluster.ts';
import { startControlPlane } from '../../support/control-plane.ts';
import { installKind, leaveOrphan } from '../../support/kind.ts';
import { cluster, test } from '../../support/scenario.ts';

// The shapes that public workflows have, each under act, with our line before all else that the job does.
function run(stage, steps, { inputs = undefined, files = {} } = {}) {
  const kind = installKind(stage);
  const first = [{ uses: 'actions/checkout@v5' }, { uses: './', with: inputs }];
  const jobs = { e2e: { 'runs-on': 'ubuntu-latest', steps: [...first, ...steps.map((script) => ({ run: script }))] } };
  return act(cluster, stringify({ on: 'push', jobs }), { env: {}, PATH: kind.PATH, files }).then((result) => ({
    ...result,
    kind,
  }));
}

const logIn = (to) => `mkdir -p ~/.kube; cp ${to.kubeconfig} ~/.kube/config`;
/** Beside other tests, the process that follows the job may have to wait for a core. */
const UNTIL_LED = 'until grep -q kube-teardown "$KUBECONFIG"; do sleep 0.01; done';
const isGoing = async (on, name) => (await on.namespace(name))?.status.phase !== 'Active';

test('a cluster that make creates is the job’s own, and what came with it stays', async ({ stage, expect }) => {
  const recipe = `kind create cluster --name e2e\n${leaveOrphan('shop')}\nkubectl config view --minify`;
  const files = { Makefile: `test-e2e:\n${recipe.replace(/^/gm, '\t')}\n` };
  const { exitCode, all, kind } = await run(stage, ['make test-e2e'], { files });
  const own = kind.cluster('e2e');
  expect(exitCode, all).toBe(0);
  expect(all).toContain(`server: ${own.url}`);
  expect(all).toContain("is this job's own, as it is on this machine, and newer than the job.");
  expect(all).toMatch(/orphan\.test\/hold[\s\S]*Success - Post/);
  await expect.poll(() => own.namespace('shop')).toBeUndefined();
  expect(await isGoing(own, 'local-path-storage')).toBe(false);
  expect(await own.api.get('/apis/storage.k8s.io/v1/storageclasses/standard')).toBeDefined();
});

test('a job that makes no cluster this time passes, with a notice', async ({ stage, expect }) => {
  const { exitCode, all } = await run(stage, ['echo no chart changed']);
  expect(exitCode, all).toBe(0);
  expect(all).toMatch(/::notice.*No cluster appeared in this job/);
  expect(all).not.toContain('::warning');
});

test('a long-lived cluster that a step logs in to is recorded, as shared', async ({ stage, expect }) => {
  const [ns, theirs] = [unique('e2e'), unique('other')];
  const neighbour = `kubectl --kubeconfig ${cluster.kubeconfig} create namespace ${theirs}`;
  stage.onClear(() => cluster.api.delete(`/api/v1/namespaces/${theirs}`));
  const { exitCode, all } = await run(stage, [
    `${logIn(cluster)}\n${UNTIL_LED}\nkubectl create namespace ${ns}\n${neighbour}`,
  ]);
  expect(exitCode, all).toBe(0);
  expect(all).toContain('is shared, as it is older than this job.');
  expect([await stage.isGone(ns), await isGoing(cluster, theirs)]).toEqual([true, false]);
});

test('a login that runs again loses no namespace', async ({ stage, expect }) => {
  const [first, second] = [unique('e2e'), unique('e2e')];
  const again = `cat ${cluster.kubeconfigFor({ context: 'again' })} > "$KUBECONFIG"`;
  const steps = [
    logIn(cluster),
    `${UNTIL_LED}; kubectl create namespace ${first}`,
    again,
    `${UNTIL_LED}; kubectl create namespace ${second}`,
  ];
  const { exitCode, all } = await run(stage, steps);
  expect(exitCode, all).toBe(0);
  expect([await stage.isGone(first), await stage.isGone(second)]).toEqual([true, true]);
});

test('fail-on: repaired sees an orphan on a cluster that was made again', async ({ stage, expect }) => {
  const steps = ['kind create cluster', 'kind delete cluster', 'kind create cluster', leaveOrphan('shop')];
  const { exitCode, all } = await run(stage, steps, { inputs: { 'fail-on': 'repaired' } });
  expect(all).toMatch(/orphan\.test\/hold[\s\S]*Failure - Post/);
  expect(exitCode).toBe(1);
});

test('a job that deletes its cluster passes, with a notice', async ({ stage, expect }) => {
  const { exitCode, all } = await run(stage, [
    'kind create cluster',
    leaveOrphan('shop'),
    'sleep 1; kind delete cluster',
  ]);
  expect(exitCode, all).toBe(0);
  expect(all).toMatch(/::notice.*is gone/);
  expect(all).not.toContain('::warning');
});

test('a login to a second cluster takes the next command there', async ({ stage, expect }) => {
  const second = await startControlPlane();
  stage.onClear(second.stop);
  const name = await stage.namespace();
  await second.createNamespace(name);
  const steps = [
    logIn(cluster),
    `${UNTIL_LED}; kubectl get namespaces`,
    `${logIn(second)}; kubectl delete namespace ${name} --wait=false`,
  ];
  const { exitCode, all } = await run(stage, steps);
  expect(exitCode, all).toBe(0);
  expect([await isGoing(cluster, name), await isGoing(second, name)]).toEqual([false, true]);
});
