import { existsSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAllDocuments } from 'yaml';
import { cli } from '../../support/cli.ts';
import { startGitHub } from '../../support/github-api.ts';
import { plain } from '../../support/objects.ts';
import { schemaErrors } from '../../support/report-schemas.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { troubled, untilPodsSettle, warningOn } from '../../support/troubles.ts';

const filesIn = (directory) =>
  Object.fromEntries(
    globSync('**', { cwd: directory })
      .filter((path) => statSync(join(directory, path)).isFile())
      .map((path) => [path, readFileSync(join(directory, path), 'utf8')]),
  );

test('planted secrets appear in no output, and a failed upload is a warning', async ({
  stage,
  expect,
  onTestFinished,
}) => {
  const github = await startGitHub({ onTestFinished });
  const inputs = { 'diagnostics-artifact': 'e2e', token: github.token, timeout: '40s' };
  const [kind, { ns, end }] = await Promise.all([
    stage.kind(),
    stage.track(inputs, github.pullRequestEnv(cluster.dir)),
  ]);
  const copy = { 'kubectl.kubernetes.io/last-applied-configuration': '{"stringData":{"a":"PLANTED-1"}}' };
  const env = [
    { name: 'DB_PASSWORD', value: 'PLANTED-2' },
    { name: 'DB', value: 'postgres://shop:PLANTED-3@db/shop' },
    { name: 'MODE', value: 'fast' },
  ];
  const previous =
    'logging in with PLANTED-2 and PLANTED-7\nconfig: map[password:PLANTED-4]\ndial shop:PLANTED-5@tcp(db)\n';
  const status = { message: 'refused: {"client_secret":"PLANTED-6"}' };
  const stuck = await stage.create(
    plain('Secret', ns, 'db-password', { annotations: copy }, { stringData: { a: 'PLANTED-1' } }),
    plain(
      'ConfigMap',
      ns,
      'config',
      { annotations: copy },
      { data: { 'api-token': 'PLANTED-7', 'app.ini': 'port=1\nSECRET_KEY=PLANTED-8\n' } },
    ),
    troubled(ns, 'web', 'crash-loop', { env, args: ['--token', 'PLANTED-9'], log: 'token: PLANTED-10\n', previous }),
    kind.object(ns, 'a', { finalizers: ['objectbucket.io/finalizer'] }, { spec: { password: 'PLANTED-11' }, status }),
  );
  await stage.create(warningOn(ns, stuck, 'LoginFailed', "tried password='PLANTED-12'"));
  await untilPodsSettle(stage, ns, 1);

  const { log, summary, report } = await end('failure');

  const files = filesIn(report.bundle.directory);
  const outputs = { log, summary, json: JSON.stringify(report), comment: github.comments[0].body, ...files };
  for (const [name, text] of Object.entries(outputs)) expect(text, name).not.toMatch(/PLANTED|UExBTlRFRC/);
  expect(outputs.comment).toMatch(/client_secret[\s\S]*LoginFailed/);
  expect(files[`${ns}/objects/secrets.yaml`]).toMatch(/kind: Secret\n[\s\S]*name: db-password/);
  expect(files[`${ns}/objects/pods.yaml`]).toMatch(/name: MODE\n +value: fast/);
  expect(files[`${ns}/logs/web/app.previous.log`]).toContain('logging in with ***');
  expect(report.notes).toMatchObject([{ level: 'warning', message: expect.stringContaining('could not be uploaded') }]);
});

test('--diagnostics-dir holds objects, events, logs, the report and an index that counts what was cut', async ({
  stage,
  expect,
}) => {
  const [job, ns, neighbour] = [newJob(cluster), await stage.namespace(), await stage.namespace()];
  const web = await stage.create(
    plain('ConfigMap', ns, 'large', {}, { data: { a: 'x'.repeat(300_000) } }),
    plain('ConfigMap', neighbour, 'theirs'),
    troubled(ns, 'chatty', 'endless-log'),
    troubled(ns, 'web', 'crash-loop', { log: 'now\n', previous: 'before\n' }),
  );
  await stage.create(warningOn(ns, web, 'BackOff', 'restarting'));
  await untilPodsSettle(stage, ns, 2);

  const { report } = await cli(job, ['delete', ns, '--diagnostics-dir', 'out/my bundle', '-o', 'json']);

  const files = filesIn(join(job.dir, 'out/my bundle'));
  expect(Object.keys(files).sort()).toEqual(report.bundle.files.toSorted());
  expect(files).toMatchObject({ [`${ns}/logs/web/app.log`]: 'now\n', [`${ns}/logs/web/app.previous.log`]: 'before\n' });
  expect(files[`${ns}/logs/chatty/app.log`]).toHaveLength(1024 * 1024);
  expect(files[`${ns}/events.txt`]).toContain('BackOff');
  expect(parseAllDocuments(files[`${ns}/objects/pods.yaml`]).map((one) => one.toJS().metadata.name)).toEqual([
    'chatty',
    'web',
  ]);
  expect(files['index.md']).toMatch(/CrashLoopBackOff[\s\S]*1 object over 256 KiB[\s\S]*1 log cut/);
  expect(Object.values(files).join()).not.toContain('theirs');
  expect([schemaErrors(report), schemaErrors(JSON.parse(files['report.json'])), await stage.isGone(ns)]).toEqual([
    [],
    [],
    true,
  ]);
});

test('a directory that cannot be made is refused before the command runs, and a run that passes makes none', async ({
  expect,
}) => {
  const job = newJob(cluster);
  writeFileSync(join(job.dir, 'file'), '');
  const run = (directory) =>
    cli(job, ['run', '--match', 'none-*', '--diagnostics-dir', directory, '--', 'echo', 'ran']);

  expect(await run('file/out')).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining('--diagnostics-dir'),
  });
  expect([(await run('out')).exitCode, existsSync(join(job.dir, 'out'))]).toEqual([0, false]);
});
