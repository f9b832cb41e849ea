import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { CLI, cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { plain } from '../../support/objects.ts';
import { newJob, ROOT } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

const laptop = (env = {}) => {
  const job = newJob(cluster);
  job.env = { PATH: job.env.PATH, HOME: job.dir, TMPDIR: job.dir, KUBECONFIG: cluster.kubeconfig, ...env };
  return job;
};

async function stuck(stage) {
  const ns = await stage.namespace('stuck');
  const object = await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));
  await stage.api.delete(`/api/v1/namespaces/${ns}`);
  await until('the controller', async () => (await stage.api.get(object)).metadata.deletionTimestamp);
  return ns;
}

test('explain diagnoses a stuck namespace and changes nothing; delete then clears it', async ({ stage, expect }) => {
  const [ns, active] = await Promise.all([stuck(stage), stage.namespace()]);
  const validate = new Ajv2020().compile(JSON.parse(readFileSync(join(ROOT, 'schema/report.schema.json'), 'utf8')));

  const all = await cli(laptop(), ['explain', '-o', 'json']);
  const predicted = await cli(laptop(), ['--context', 'test', 'explain', `namespace/${active}`, '-o', 'markdown']);
  const untouched = cluster.writes(ns);
  const deleted = await cli(laptop({ KUBECONFIG: undefined }), [
    'delete',
    ns,
    '--grace',
    '1',
    '--force=false',
    '--kubeconfig',
    cluster.kubeconfig,
    '-o',
    'JSON',
  ]);

  expect([all.exitCode, all.of(active), untouched]).toEqual([1, undefined, []]);
  expect(all.of(ns)).toMatchObject({
    outcome: 'blocked',
    prediction: 'repaired',
    blockers: [{ finalizer: 'orphan.test/hold', verdict: 'silent' }],
  });
  expect(predicted).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^### .*1 would be deleted/) });
  expect([deleted.exitCode, deleted.of(ns).outcome]).toEqual([0, 'repaired']);
  expect(deleted.stderr).toContain(`${ns}: terminating`);
  for (const { report } of [all, deleted]) expect(validate(report) || validate.errors).toBe(true);
  expect([await stage.isGone(ns), await stage.isGone(active)]).toEqual([true, false]);
});

test('--match lists and asks first', async ({ stage, expect }) => {
  const prefix = unique('ask');
  const [first, second] = [await stage.namespace(prefix), await stage.namespace(prefix)];
  const args = ['delete', '--match', `${prefix}-*`];

  for (const input of [undefined, 'n\n']) {
    expect(await cli(laptop(), args, { input })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(`${first}[^]*Nothing was deleted`),
    });
  }
  expect(cluster.writes(first)).toEqual([]);
  expect((await cli(laptop(), [...args, '--protect', second], { input: 'y\n' })).exitCode).toBe(0);
  expect([await stage.isGone(first), await stage.isGone(second)]).toEqual([true, false]);
  expect((await cli(laptop(), [...args, '--yes'])).stdout).toContain(`Deleted ${second}.`);
});

test.for([
  [['delete'], /Name the namespaces/],
  [['delete', 'kube-node-lease'], /is protected/],
  [['delete', '../secrets'], /expected a namespace name/],
  [['delete', 'a', '--timeout', 'soon'], /Flag --timeout: expected a duration/],
  [['delete', 'a', '--dry-run=maybe'], /expected true or false/],
  [['delete', 'a', '-o', 'yaml'], /expected text, json or markdown/],
  [['delete', 'a', '--kubeconfig', '/nonexistent/config'], /no such file/],
  [['destroy'], /unknown command/],
  [[], /Usage:/],
])('%j is bad usage', async ([args, message], { expect }) => {
  expect(await cli(laptop(), args)).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('it has a version, and help with examples', async ({ expect }) => {
  expect((await cli(laptop(), ['--version'])).stdout).toBe(
    JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version,
  );
  expect(await cli(laptop(), ['run', '--help'])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Examples:'),
  });
});

test("run records what its command creates, and exits with the command's code", async ({ stage, expect }) => {
  const name = unique('run');
  const script = `kubectl create namespace ${name} && echo "made $KUBE_TEARDOWN_NAMESPACE" && exit 7`;

  const { exitCode, stderr, report } = await cli(laptop(), [
    'run',
    '--create',
    'e2e-*',
    '--record',
    'true',
    '-o',
    'json',
    '--',
    'sh',
    '-c',
    script,
  ]);

  expect(exitCode).toBe(7);
  expect(report.namespaces.map(({ outcome }) => outcome)).toEqual(['deleted', 'deleted']);
  expect(stderr).toContain(`made ${report.namespaces[0].name}`);
  expect(await stage.isGone(name)).toBe(true);
});

test('run tears down after a command that cannot be started', async ({ expect }) => {
  expect(await cli(laptop(), ['run', '--create', 'e2e-*', '--', 'no-such-program'])).toMatchObject({
    exitCode: 127,
    stdout: expect.stringContaining('1 deleted'),
  });
});

test.for([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('run passes %s on, and then tears down', async ([signal, exitCode], { stage, expect }) => {
  const [job, name] = [laptop(), unique('run')];
  const running = cli(job, ['run', 'sh', '-c', `kubectl create namespace ${name} && touch ready && exec sleep 200`]);
  await until('the command', () => existsSync(join(job.dir, 'ready')));

  running.process.kill(signal);

  expect((await running).exitCode).toBe(exitCode);
  expect(await stage.isGone(name)).toBe(true);
});

test('finish leaves a run that is going alone, and completes one that was killed', async ({ stage, expect }) => {
  const [job, name] = [laptop(), unique('run')];
  const running = cli(job, [
    'run',
    'sh',
    '-c',
    `kubectl create namespace ${name} && touch ready && while kill -0 $PPID; do sleep 0.2; done`,
  ]);
  await until('the command', () => existsSync(join(job.dir, 'ready')));

  expect((await cli(job, ['finish', '-o', 'json'])).report.namespaces).toEqual([]);
  running.process.kill('SIGKILL');
  await running;

  expect((await cli(job, ['finish', '-o', 'json'])).report.namespaces).toMatchObject([{ name, outcome: 'deleted' }]);
  expect(await stage.isGone(name)).toBe(true);
});

test.for([undefined, '1'])(
  'on a terminal progress is redrawn, and NO_COLOR=%s decides on colour',
  async (NO_COLOR, { stage, expect }) => {
    const ns = await stage.namespace();
    const job = laptop({ TERM: 'xterm', NO_COLOR });
    const line = `stty rows 24 cols 80; '${process.execPath}' '${CLI}' delete ${ns}`;
    const args = process.platform === 'darwin' ? ['-q', '/dev/null', 'sh', '-c', line] : ['-qec', line, '/dev/null'];

    const { stdout } = await job.run('script', args);

    expect(stdout).toMatch(/1 of 1 left/);
    expect(stdout).toContain('\u001b[2K');
    expect(stdout.includes('\u001b[32m')).toBe(!NO_COLOR);
  },
);
