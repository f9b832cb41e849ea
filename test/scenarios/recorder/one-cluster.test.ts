import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import https from 'node:https';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { issueCertificate } from '../../support/certificates.ts';
import { unique } from '../../support/cluster.ts';
import { startControlPlane } from '../../support/control-plane.ts';
import { LOGINS } from '../../support/logins.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

let far: Awaited<ReturnType<typeof startControlPlane>>;
beforeAll(async () => {
  far = await startControlPlane();
});
afterAll(() => far?.stop());

const entryOf = ({ url, ca }) => ({ server: url, 'certificate-authority-data': Buffer.from(ca).toString('base64') });

/** `contexts` maps a name to the names of its cluster and its user. The first is the current one. */
function kubeconfigOf(clusters, users, contexts) {
  const list = (field, entries) => Object.entries(entries).map(([name, entry]) => ({ name, [field]: entry }));
  const path = join(cluster.dir, unique('kubeconfig'));
  const config = {
    'current-context': Object.keys(contexts)[0],
    clusters: list('cluster', clusters),
    users: list('user', users),
    contexts: Object.entries(contexts).map(([name, [cluster, user]]) => ({ name, context: { cluster, user } })),
  };
  writeFileSync(path, JSON.stringify(config));
  return path;
}

/** One address for both clusters. It logs in to the one that `pick` returns, and leaves the request hanging for none. */
async function startGateway(stage, pick) {
  const altNames = 'IP:127.0.0.1,DNS:near.test,DNS:far.test';
  const server = https.createServer(
    issueCertificate(cluster.dir, unique('gateway'), { altNames }),
    (request, response) => {
      const { to, token = to?.tokens.ci } = pick(request) ?? {};
      if (!to) return;
      const headers = { ...request.headers, host: new URL(to.url).host, authorization: `Bearer ${token}` };
      const upstream = https.request(to.url + request.url, { method: request.method, headers, ca: to.ca }, (answer) => {
        response.writeHead(answer.statusCode, answer.headers).flushHeaders();
        answer.on('error', () => response.destroy()).pipe(response);
      });
      request.pipe(upstream.on('error', () => response.destroy()));
      response.on('close', () => upstream.destroy());
    },
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stage.onClear(() => server.close().closeAllConnections());
  return entryOf({ url: `https://127.0.0.1:${server.address().port}`, ca: cluster.ca });
}

async function start(job, inputs = {}) {
  const step = job.uses(inputs);
  const { exitCode, log } = await step.main();
  if (exitCode !== 0) throw new Error(log);
  return step;
}

const kubectl = (job, args) => job.run('kubectl', args.split(' '));
async function create(job, context) {
  const name = unique('e2e');
  await kubectl(job, `--context ${context} create namespace ${name}`);
  return name;
}
const serverOf = async (job, context) =>
  (await kubectl(job, `config view --minify --context ${context} -o jsonpath={.clusters[0].cluster.server}`)).stdout;
const outcomes = ({ report }) => Object.fromEntries(report.namespaces.map(({ name, outcome }) => [name, outcome]));
const warnings = ({ report }) => report.notes.map(({ message }) => message).filter((one) => /KUBECONFIG/.test(one));

test('a context with another tls-server-name reaches its own cluster, and is not recorded', async ({
  stage,
  expect,
}) => {
  const gateway = await startGateway(stage, ({ socket }) => ({ to: socket.servername === 'far.test' ? far : cluster }));
  const KUBECONFIG = kubeconfigOf(
    { near: { ...gateway, 'tls-server-name': 'near.test' }, far: { ...gateway, 'tls-server-name': 'far.test' } },
    { me: { token: 'one-token-for-both' } },
    { near: ['near', 'me'], far: ['far', 'me'] },
  );
  const job = newJob(cluster, { KUBECONFIG });
  const step = await start(job);

  const [ours, theirs] = [await create(job, 'near'), await create(job, 'far')];

  expect(outcomes(await step.post())).toEqual({ [ours]: 'deleted' });
  expect((await far.namespace(theirs))?.status.phase).toBe('Active');
});

test("of contexts that differ only by token, those that lead to the job's cluster are recorded", async ({
  stage,
  expect,
}) => {
  const home = await stage.namespace();
  await stage.create({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { namespace: home, name: 'weak' } });
  const routes = {
    near: { to: cluster },
    colleague: { to: cluster },
    weak: { to: cluster, token: await cluster.serviceAccountToken(home, 'weak') },
    far: { to: far },
    refused: { to: cluster, token: 'not-a-token' },
    hanging: undefined,
  };
  const gateway = await startGateway(stage, ({ headers }) => routes[headers.authorization?.split(':')[1]]);
  const names = [...Object.keys(routes), 'slow'];
  const exec = { apiVersion: 'client.authentication.k8s.io/v1beta1', command: 'sleep', args: ['25'] };
  const KUBECONFIG = kubeconfigOf(
    { gateway },
    { ...Object.fromEntries(names.map((name) => [name, { token: `agent-token:${name}` }])), slow: { exec } },
    Object.fromEntries(names.map((name) => [name, ['gateway', name]])),
  );
  const [job, startedAt] = [newJob(cluster, { KUBECONFIG }), Date.now()];
  const step = await start(job);
  expect(Date.now() - startedAt).toBeLessThan(20_000);

  const servers = await Promise.all(names.map((name) => serverOf(job, name)));
  const [ours, theirs] = [await create(job, 'colleague'), await create(job, 'far')];
  await kubectl(job, 'config use-context far');
  const post = await step.post();

  expect(names.filter((_, index) => servers[index] !== gateway.server)).toEqual(['near', 'colleague', 'weak']);
  expect(outcomes(post)).toEqual({ [ours]: 'deleted' });
  expect(warnings(post)).toEqual([]);
  expect((await far.namespace(theirs))?.status.phase).toBe('Active');
});

const both = () =>
  kubeconfigOf(
    { near: entryOf(cluster), far: entryOf(far) },
    { near: LOGINS.certificate(cluster), far: LOGINS.certificate(far) },
    { near: ['near', 'near'], far: ['far', 'far'] },
  );
const fileFor = (plane, context) => plane.kubeconfigFor({ context, user: LOGINS.certificate(plane) });

test.for([
  ['one KUBECONFIG', () => [{ KUBECONFIG: both() }, { context: 'near' }, { context: 'far' }]],
  [
    'one file given twice',
    (kubeconfig = both()) => [{}, { kubeconfig, context: 'near' }, { kubeconfig, context: 'far' }],
  ],
  [
    'two files whose entries have the same names',
    () => [{}, { kubeconfig: fileFor(cluster, 'near') }, { kubeconfig: fileFor(far, 'far') }],
  ],
])('with one step for each of two clusters in %s, both are torn down', async ([, setUp], { expect }) => {
  const [env, ...inputs] = setUp();
  const job = newJob(cluster, env);
  const [first, second] = [await start(job, inputs[0]), await start(job, inputs[1])];

  const [here, there] = [await create(job, 'near'), await create(job, 'far')];
  const posts = [await second.post(), await first.post()];

  expect(posts.map(outcomes)).toEqual([{ [there]: 'deleted' }, { [here]: 'deleted' }]);
  expect(posts.flatMap(({ annotations }) => annotations)).toEqual([]);
});

test("stopping one cluster's recorder undoes its detour, and not the other's", async ({ expect }) => {
  const job = newJob(cluster);
  const first = await start(job, { kubeconfig: fileFor(cluster, 'near') });
  const second = await start(job, { kubeconfig: fileFor(far, 'far') });

  await first.post();

  expect(await serverOf(job, 'near')).toBe(cluster.url);
  await kubectl(job, '--context near get namespace default');
  const there = await create(job, 'far');
  expect(outcomes(await second.post())).toEqual({ [there]: 'deleted' });
});

const POINTED_AWAY = /pointed KUBECONFIG away/;
const run = async (job, ...commands) => {
  for (const command of commands) await kubectl(job, `config ${command}`);
};

test.for([
  [
    'sets KUBECONFIG to another file',
    (job) => Object.assign(job.env, { KUBECONFIG: cluster.kubeconfigFor() }),
    POINTED_AWAY,
  ],
  ['empties KUBECONFIG', (job) => Object.assign(job.env, { KUBECONFIG: '' }), POINTED_AWAY],

  [
    'refreshes the token and changes the namespace',
    (job) =>
      run(
        job,
        `set-credentials test --token ${cluster.tokens.tester}`,
        'set-context --current --namespace kube-public',
      ),
  ],
  [
    'refreshes the token in ~/.kube/config',
    (job) =>
      copyFileSync(cluster.kubeconfigFor({ user: { token: cluster.tokens.tester } }), join(job.dir, '.kube/config')),
  ],
  [
    'adds a file to KUBECONFIG',
    (job) => Object.assign(job.env, { KUBECONFIG: `${job.env.KUBECONFIG}:${far.kubeconfig}` }),
  ],
  ['logs out', (job) => run(job, 'delete-context test')],
])('the post step warns, or not, of a later step that %s', async ([, later, warning], { expect }) => {
  const job = newJob(cluster, { KUBECONFIG: undefined });
  mkdirSync(join(job.dir, '.kube'));
  copyFileSync(cluster.kubeconfig, join(job.dir, '.kube/config'));
  const step = await start(job);

  await later(job);

  expect(warnings(await step.post())).toEqual(warning ? [expect.stringMatching(warning)] : []);
});

test.for([
  ['replaces the exported file', (job) => copyFileSync(cluster.kubeconfig, job.env.KUBECONFIG)],
  ["rewrites the cluster's entry", (job) => run(job, `set-cluster test --server ${cluster.url}`)],
  [
    'switches to a new context for the same cluster',
    (job) => {
      const login = cluster.kubeconfigFor({ context: 'new', user: LOGINS.certificate(cluster) });
      copyFileSync(login, join(job.dir, '.kube/config'));
      return until('the new context', () => readFileSync(job.env.KUBECONFIG, 'utf8').includes('current-context: new'));
    },
  ],
])('the recorder follows a later step that %s', async ([, later], { expect }) => {
  const job = newJob(cluster, { KUBECONFIG: undefined });
  mkdirSync(join(job.dir, '.kube'));
  copyFileSync(cluster.kubeconfig, join(job.dir, '.kube/config'));
  const [step, name] = [await start(job), unique('e2e')];

  await later(job);
  await until('the detour', () => !readFileSync(job.env.KUBECONFIG, 'utf8').includes(cluster.url));
  await kubectl(job, `create namespace ${name}`);

  const post = await step.post();
  expect([outcomes(post), post.annotations]).toEqual([{ [name]: 'deleted' }, []]);
});

test('a finish warns of another KUBECONFIG, and the post step does not repeat it', async ({ expect }) => {
  const job = newJob(cluster);
  const step = await start(job);
  job.env.KUBECONFIG = cluster.kubeconfigFor();

  expect(warnings(await job.uses({ mode: 'finish' }).main())).toEqual([expect.stringMatching(POINTED_AWAY)]);
  expect(warnings(await step.post())).toEqual([]);
});

test('neither another use of the action nor a finish that points KUBECONFIG back draws a warning', async ({
  expect,
}) => {
  const job = newJob(cluster);
  const first = await start(job, { cleanup: 'on-success' });
  const pidFile = join(job.env.KUBECONFIG, '../recorder.pid');
  await create(job, 'test');
  const second = await start(job);

  const finish = await job.uses({ mode: 'finish' }).main('failure');

  expect(job.env.KUBECONFIG).toBe(cluster.kubeconfig);
  expect(existsSync(pidFile)).toBe(true);
  expect([finish, await second.post('success'), await first.post('success')].flatMap(warnings)).toEqual([]);
});
