import { readFileSync, writeFileSync } from 'node:fs';
import { recorderFiles } from '../../../src/recorder/control/files.ts';
import { cli } from '../../support/cli.ts';
import { unique } from '../../support/cluster.ts';
import { startOidc } from '../../support/oidc-issuer.ts';
import { newJob } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';
import { until } from '../../support/until.ts';

const holds = (path, { refreshToken }) => readFileSync(path, 'utf8').includes(refreshToken);
const ASK = ['get', '--raw', '/version'];
const kubectlWith = (path) => newJob(cluster, { KUBECONFIG: path }).run('kubectl', ASK, { reject: false });

test.for(['a file', 'content'])(
  'an expired OIDC token in %s is refreshed, and no refresh token is used twice',
  async (form, { stage, expect }) => {
    const { oidc, path } = await startOidc(stage);
    const { end } = await stage.track(
      { kubeconfig: form === 'content' ? readFileSync(path, 'utf8') : path },
      { KUBECONFIG: undefined },
    );

    const { outcome, log } = await end();

    expect({ outcome, reuses: oidc.reuses }).toEqual({ outcome: 'deleted', reuses: 0 });
    expect(log).not.toContain(oidc.refreshToken);
    expect(holds(path, oidc)).toBe(form === 'a file');
  },
);

test.for(['client_secret_basic', 'client_secret_post'])(
  'an issuer that takes only %s works, as it does with kubectl',
  async (method, { stage, expect }) => {
    const { oidc, path } = await startOidc(stage, method);

    const ours = await cli(newJob(cluster, { KUBECONFIG: path }), ['list']);

    expect(ours.exitCode, ours.stderr).toBe(0);
    expect(await kubectlWith(path)).toMatchObject({ exitCode: 0 });
    expect(oidc.reuses).toBe(0);
  },
);

test.for(['client_secret_basic', 'client_secret_post'])(
  'under %s, a spent refresh token is given as the reason',
  async (method, { stage, expect }) => {
    const { oidc, path } = await startOidc(stage, method);
    oidc.refreshToken = 'another';

    const { stderr } = await cli(newJob(cluster, { KUBECONFIG: path }), ['list']);

    expect(stderr).toContain('invalid_grant');
  },
);

test.for([
  ['inside run', []],
  ['inside run and in before-delete', ['--before-delete', `kubectl ${ASK.join(' ')}`]],
])("after kubectl spends refresh tokens %s, the user's own kubeconfig works", async ([, flags], { stage, expect }) => {
  const [{ oidc, path }, ns] = [await startOidc(stage), unique('e2e')];
  const command = ['kubectl', 'create', 'namespace', ns];

  const { of, report } = await cli(newJob(cluster, { KUBECONFIG: path }), [
    'run',
    ...flags,
    '-o',
    'json',
    '--',
    ...command,
  ]);

  expect(of(ns).outcome).toBe('deleted');
  expect(report.notes).toEqual([]);
  expect(await kubectlWith(path)).toMatchObject({ exitCode: 0 });
  expect(oidc.reuses).toBe(0);
});

test("the user's own kubeconfig works after a run that was killed", async ({ stage, expect }) => {
  const { oidc, path } = await startOidc(stage);

  await cli(newJob(cluster, { KUBECONFIG: path }), [
    'run',
    '--',
    'sh',
    '-c',
    `kubectl ${ASK.join(' ')}; kill -9 $PPID`,
  ]);

  await until('the new token in the file', () => holds(path, oidc));
  expect(oidc.refreshes).toBeGreaterThan(1);
  expect(await kubectlWith(path)).toMatchObject({ exitCode: 0 });
});

test('a token that is spent with the original file reaches the exported one', async ({ stage, expect }) => {
  const { oidc, path } = await startOidc(stage);
  const { job, end } = await stage.track({ create: '' }, { KUBECONFIG: path });

  await kubectlWith(path);
  await until('the new token in the copy', () => holds(job.env.KUBECONFIG, oidc));
  await job.run('kubectl', ASK);
  await end();

  expect(holds(path, oidc)).toBe(true);
  expect(oidc.reuses).toBe(0);
});

test('a recorder that is slow to write its copies does not cost the user a token', async ({ stage, expect }) => {
  const { oidc, path } = await startOidc(stage);
  const slowDisk = `${path}.slow-disk.cjs`;
  // The recorder stalls once, right after it has given the exported file a new token.
  writeFileSync(
    slowDisk,
    `const fs = require('node:fs');
    const write = fs.writeFileSync;
    if (process.argv[1].endsWith('recorder.mjs'))
      fs.writeFileSync = (file, ...rest) => {
        write(file, ...rest);
        if (file.endsWith('${recorderFiles('').exported}') && !global.hasStalled)
          global.hasStalled = Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);
      };`,
  );
  const { job, end } = await stage.track({ create: '' }, { KUBECONFIG: path, NODE_OPTIONS: `--require=${slowDisk}` });
  await kubectlWith(path);
  await until('the new token in the copy', () => holds(job.env.KUBECONFIG, oidc));

  // This spends the token, and gives up on the recorder.
  await job.run('kubectl', [...ASK, '--request-timeout=200ms'], { reject: false });
  await end();

  expect(holds(path, oidc)).toBe(true);
  expect(oidc.reuses).toBe(0);
});

test("an earlier copy of the exported file does not put a spent token into the user's own", async ({
  stage,
  expect,
}) => {
  const { oidc, path } = await startOidc(stage);
  const { job, end } = await stage.track({ create: '' }, { KUBECONFIG: path });
  const earlier = readFileSync(job.env.KUBECONFIG);
  await kubectlWith(path);
  await until('the new token in the copy', () => holds(job.env.KUBECONFIG, oidc));

  writeFileSync(job.env.KUBECONFIG, earlier);
  await end();

  expect(holds(path, oidc)).toBe(true);
  expect(oidc.reuses).toBe(0);
});

test("a login with another issuer in the exported file leaves the user's own tokens alone", async ({
  stage,
  expect,
}) => {
  const [own, other] = [await startOidc(stage), await startOidc(stage)];
  const { job, end } = await stage.track({ create: '' }, { KUBECONFIG: own.path });

  writeFileSync(job.env.KUBECONFIG, readFileSync(other.path));
  await end();

  expect(holds(own.path, own.oidc)).toBe(true);
});
