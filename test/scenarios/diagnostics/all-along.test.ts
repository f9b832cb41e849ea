import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { startControlPlane } from '../../support/control-plane.ts';
import { createAs, evidenceOf, untilKept } from '../../support/evidence.ts';
import { BEHAVIOUR, LOG } from '../../support/kubelet.ts';
import { deployment, plain, pod } from '../../support/objects.ts';
import { installOperator } from '../../support/operator.ts';
import { schemaErrors } from '../../support/report-schemas.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { newStage } from '../../support/stage.ts';
import { startSuite } from '../../support/suite.ts';
import { troubled, untilPodsSettle, warningOn } from '../../support/troubles.ts';
import { until } from '../../support/until.ts';

const PASSWORD = 'hunter2-is-long';
const OPERATOR_LOG = [1, 2, 3]
  .flatMap((turn) => [
    `{"level":"info","ts":${turn},"msg":"Reconciling"}`,
    `{"level":"error","ts":${turn},"msg":"Reconciler error","error":"no such database"}`,
  ])
  .concat('E0102 10:00:00.000001 1 reflector.go:150] cannot list queues', '')
  .join('\n');

const kindsIn = ({ diagnostics = [] } = {}) => diagnostics.map(({ kind }) => kind);
const remove = async (stage, object) => {
  await stage.api.delete(object);
  await until('it to go', async () => !(await stage.exists(object)));
};

test.for([{}, { repair: 'during-job' }, { record: 'false', match: 'test-*' }])(
  'with %j, a crash in a namespace that the tests deleted is ranked with the rest',
  async (inputs, { stage, expect }) => {
    const prefix = unique('test');
    const { job, end } = await stage.track({ create: '', ...inputs, ...(inputs.match && { match: `${prefix}-*` }) });
    const [failed, healthy, standing] = ['a', 'b', 'c'].map((name) => `${prefix}-${name}`);
    await job.shell([failed, healthy, standing].map((name) => `kubectl create namespace ${name}`).join('\n'));
    const env = [{ name: 'DB_PASSWORD', value: PASSWORD }];
    await stage.create(
      troubled(failed, 'db', 'out-of-memory', { log: `cannot log in with ${PASSWORD}\n`, env }),
      pod(healthy, 'web'),
      troubled(standing, 'api', 'crash-loop'),
    );
    await Promise.all([
      untilKept(job, 'cannot log in'),
      ...[healthy, standing].map((ns) => untilPodsSettle(stage, ns, 1)),
    ]);
    await job.shell(`kubectl delete namespace ${failed} ${healthy}`);
    expect(evidenceOf(job)).not.toContain(PASSWORD);

    const { of, summary, report } = await end('failure');

    expect(of(failed).diagnostics).toMatchObject([
      { kind: 'out-of-memory', at: expect.stringMatching(/^\d{4}-.*Z$/), lines: ['cannot log in with ***'] },
    ]);
    expect(of(healthy)?.diagnostics).toBeUndefined();
    expect(summary).toMatch(
      new RegExp(`1\\.\\*.*${failed}.*${of(failed).diagnostics[0].at.slice(11, 19)}[^]*2\\.\\*.*${standing}`),
    );
    expect(schemaErrors(report)).toEqual([]);
  },
);

test.for([
  ['failure', ['crashed']],
  ['success', []],
])(
  'a job that ends in %s, whose tests removed a crashing pod, is told of %j',
  async ([status, kinds], { stage, expect }) => {
    const { job, ns, end } = await stage.track();
    const crashing = await stage.create(troubled(ns, 'api', 'crash-loop', { log: 'panic: nil map\n' }));
    await untilKept(job, 'panic: nil map');
    await remove(stage, crashing);

    const ended = await end(status);

    expect([ended.exitCode, kindsIn(ended)]).toEqual([0, kinds]);
    expect(ended.summary.includes('panic: nil map')).toBe(kinds.length > 0);
  },
);

test('with diagnostics: never, nothing is kept', async ({ stage, expect }) => {
  const { job, ns, end } = await stage.track({ diagnostics: 'never' });
  await stage.create(troubled(ns, 'api', 'crash-loop'));
  await untilPodsSettle(stage, ns, 1);

  expect(evidenceOf(job)).toBe('');
  await end();
});

test('a crash that a healthy pod has followed comes last', async ({ stage, expect }) => {
  const { job, ns, end } = await stage.track();
  const web = await stage.create(deployment(ns, 'web', { annotations: { [BEHAVIOUR]: 'out-of-memory' } }));
  await untilKept(job, 'OOMKilled');
  await stage.api.patch(web, { spec: { template: { metadata: { annotations: null } } } });
  await untilKept(job, 'pod-gone');
  await stage.create(warningOn(ns, web, 'Odd', 'something else is wrong'));

  expect((await end('failure')).diagnostics).toMatchObject([
    { kind: 'warning-event' },
    { kind: 'out-of-memory', isHealed: true },
  ]);
});

test('a custom resource that failed in a deleted namespace is told, at a few requests for each namespace', async ({
  stage,
  expect,
}) => {
  const [kind, suite] = await Promise.all([stage.kind(), startSuite(stage, {}), stage.kind()]);
  const [ns, empty] = [await suite.create(), await suite.create()];
  const status = {
    conditions: [{ type: 'Ready', status: 'False', reason: 'Failed', message: `no login for ${PASSWORD}` }],
  };
  await suite.send(
    'POST',
    kind.path(ns),
    kind.object(ns, 'a', { finalizers: [] }, { spec: { password: PASSWORD }, status }),
  );
  await untilKept(suite.job, ns, empty);
  await Promise.all([ns, empty].map((name) => suite.delete(name).then(() => suite.untilGone(name))));
  expect(evidenceOf(suite.job)).not.toContain(PASSWORD);

  const { of } = await suite.end('failure');

  expect(of(ns).diagnostics).toMatchObject([
    { kind: 'resource-failed', summary: expect.stringContaining('no login for ***') },
  ]);
});

test.for(['runs', 'was uninstalled'])(
  'the distinct errors of an operator that %s are a likely cause',
  async (state, { stage, expect }) => {
    const { job, ns, end } = await stage.track();
    const { workload, pods } = await installOperator(stage, {
      namespace: ns,
      rules: 'view',
      log: OPERATOR_LOG,
      behaviour: 'ignore-sigterm',
      spec: { terminationGracePeriodSeconds: 4 },
    });
    if (state !== 'runs') {
      await untilKept(job, '"isReady":true');
      await stage.api.delete(workload);
      await until('its pod to go', async () => (await stage.api.list(pods)).length === 0);
    }

    const { exitCode, diagnostics } = await end('failure');

    const lines = [expect.stringMatching(/^3× .*no such database/), expect.stringMatching(/^1× .*cannot list queues/)];
    expect([exitCode, diagnostics]).toMatchObject([0, [{ kind: 'logged-errors', lines }]]);
  },
);

test("in a standing namespace the job's own workloads are described, and a neighbour's only if logs names it", async ({
  stage,
  expect,
}) => {
  const standing = await stage.namespace();
  const { job, end } = await stage.track({ create: '', logs: `${standing}/gate*, ${standing}/mistyped` });
  const crashing = (name, log) =>
    deployment(standing, name, { annotations: { [BEHAVIOUR]: 'crash-loop', [LOG]: log } });
  await createAs(job, crashing('tests', 'our words\n'));
  await stage.create(
    crashing('tests-theirs', 'their words\n'),
    deployment(standing, 'gateway', { annotations: { [LOG]: 'GET / 502\n' } }),
  );
  await Promise.all([untilPodsSettle(stage, standing, 3), untilKept(job, 'our words')]);
  expect(evidenceOf(job)).not.toMatch(/their words|tests-theirs/);

  const { report, summary, log } = await end('failure');

  expect(report.elsewhere).toMatchObject([
    {
      name: standing,
      diagnostics: [
        { kind: 'crashed', lines: ['our words'] },
        { kind: 'log', lines: ['GET / 502'] },
      ],
    },
  ]);
  expect(summary).toMatch(/our words[\s\S]*GET \/ 502/);
  expect(log).toContain(`The setting logs names ${standing}/mistyped, and no such log was found`);
  expect(summary + log + JSON.stringify(report)).not.toMatch(/their words|tests-theirs/);
  expect(schemaErrors(report)).toEqual([]);
});

test.for(['is there', 'has gone'])(
  "all of the job's own cluster is described, when it %s",
  async (state, { stage: shared, expect }) => {
    const plane = await startControlPlane();
    shared.onClear(plane.stop);
    const stage = newStage(plane);
    const { job, end } = await shared.track({ create: '', cluster: 'own' }, { KUBECONFIG: plane.kubeconfig });
    await stage.create(troubled('default', 'tests', 'crash-loop', { log: 'panic: nil map\n' }));
    await installOperator(stage, { namespace: 'default', name: 'operator', rules: 'view', log: OPERATOR_LOG });
    await untilKept(job, 'panic: nil map', 'no such database');
    if (state === 'has gone') await plane.stop();

    const { exitCode, report, summary } = await end('failure');

    expect([exitCode, report.elsewhere.map(kindsIn)]).toEqual([0, [['crashed', 'logged-errors']]]);
    expect(summary).toMatch(/panic: nil map[\s\S]*no such database/);
  },
);

test.for([
  ['fails a green job for a crash in a pod that has gone', 'other', 1],
  ['passes over what expect-restarts names', 'ap?', 0],
])('fail-on: restarted %s', async ([, name, code], { stage, expect }) => {
  const { job, ns, end } = await stage.track({ 'fail-on': 'repaired, restarted', 'expect-restarts': `*/${name}` });
  const [crashing, killed] = [
    await stage.create(troubled(ns, 'api', 'crash-loop')),
    await stage.create(pod(ns, 'killed')),
  ];
  await Promise.all([untilKept(job, 'CrashLoopBackOff'), untilPodsSettle(stage, ns, 2)]);
  await Promise.all([remove(stage, crashing), remove(stage, killed)]);

  const ended = await end('success');

  expect([ended.exitCode, kindsIn(ended)]).toEqual([code, code ? ['crashed'] : []]);
  expect(ended.log.includes(`container app of Pod/api in ${ns} (`)).toBe(code === 1);
  expect(ended.log).not.toContain('Pod/killed');
});

test('the value of a Secret that went before its operator is still masked', async ({ stage, expect }) => {
  const { job, ns, end } = await stage.track();
  const secret = await stage.create(plain('Secret', ns, 'login', {}, { stringData: { word: PASSWORD } }));
  const containers = [{ name: 'manager', image: 'example.test/op:1', envFrom: [{ secretRef: { name: 'login' } }] }];
  const annotations = { [LOG]: `ERROR rejected ${PASSWORD}\n`, [BEHAVIOUR]: 'ignore-sigterm' };
  const operator = await stage.create(pod(ns, 'op', { annotations }, { containers, terminationGracePeriodSeconds: 4 }));
  await untilKept(job, '"isReady":true');
  // Its Secrets were asked for before this, over the same connections.
  await stage.create(troubled(ns, 'later', 'fail', { log: 'a later log\n' }));
  await untilKept(job, 'a later log');
  await stage.api.delete(secret);
  await remove(stage, operator);
  expect(evidenceOf(job)).not.toContain(PASSWORD);

  expect((await end('failure')).summary).toContain('rejected ***');
});

test('the bundle has the troubled pods and the logs of a namespace that the tests deleted', async ({
  stage,
  expect,
}) => {
  const [job, ns] = [newJob(cluster), unique('test')];
  const script = `kubectl create ns ${ns}; until [ -f go ]; do sleep 0.1; done; kubectl delete ns ${ns}; exit 1`;
  const run = cli(job, [...'run --diagnostics-dir bundle -o json -- sh -c'.split(' '), script]);
  await until('the namespace', () => cluster.namespace(ns));
  await stage.create(troubled(ns, 'api', 'crash-loop', { log: 'panic: nil map\n' }));
  await untilKept(job, 'panic: nil map');
  await job.run('touch', ['go']);

  const { files, directory } = (await run).report.bundle;

  const read = (end) =>
    readFileSync(
      join(
        directory,
        files.find((path) => path.endsWith(end)),
      ),
      'utf8',
    );
  expect(files).toContainEqual(expect.stringMatching(`^${ns}\\.deleted-\\d{8}T[\\d.]+Z/objects/pods.yaml$`));
  expect(read('logs/api/app.log')).toBe('panic: nil map\n');
  expect(read('index.md')).toContain('keeps crashing');
});
