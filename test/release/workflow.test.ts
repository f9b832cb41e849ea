import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { MANIFEST, REPOSITORY } from '../support/package.ts';
import { releaseStage } from '../support/release-stage.ts';
import { ROOT } from '../support/runner.ts';

vi.setConfig({ testTimeout: 240_000 });
const TO_NPM = ['--var', 'PUBLISH_TO_NPM=true'];

test('a version tag tests, releases, moves v1 and publishes, and the krew archive works', async ({
  onTestFinished,
}) => {
  const stage = releaseStage(onTestFinished, '1.10.0', { earlier: ['v1.9.0', 'v1.11.0-rc.1'] });

  const { exitCode, all } = await stage.workflow(...TO_NPM, '--secret', 'NPM_TOKEN=stand-in');

  expect([exitCode, stage.v1()], all).toEqual([0, stage.commit]);
  expect(stage.read('calls')).toMatch(/^test\n.*gh release create v1.10.0 [^\n]* --latest /s);
  expect(stage.read('calls')).toContain(
    'npm publish ./kube-teardown-1.10.0.tgz --provenance --access public --tag latest',
  );
  expect(stage.read('.npmrc')).toMatch(/^\/\/registry.test\/:_authToken=\$\{NPM_TOKEN\}$/m);
  expect(stage.read('notes').trim()).toBe(`New: [a](https://github.com/${REPOSITORY}/blob/v1.10.0/docs/a.md#b).`);
  expect(readdirSync(join(stage.dir, 'releases'))).toEqual(['v1.10.0']);
  expect(readdirSync(stage.assets).sort()).toEqual(['SHA256SUMS', 'kube-teardown-1.10.0.tgz', 'teardown.yaml']);

  // As krew does it: check, unpack, move and link.
  const { metadata, spec } = parse(readFileSync(join(stage.assets, 'teardown.yaml'), 'utf8'));
  const [{ uri, sha256, files, bin }] = spec.platforms;
  const archive = uri.replace(`https://github.com/${REPOSITORY}/releases/download`, join(stage.dir, 'releases'));
  expect(createHash('sha256').update(readFileSync(archive)).digest('hex')).toBe(sha256);
  mkdirSync(join(stage.dir, 'store'));
  await stage.run('sh', ['-c', `cd .. && tar xzf "$0" && mv ${files[0].from} store/${files[0].to}`, archive]);
  symlinkSync(join(stage.dir, 'store', bin), join(stage.dir, 'bin', `kubectl-${metadata.name}`));
  expect((await stage.run('kubectl', ['teardown', '--version'])).all).toBe(MANIFEST.version);
});

test('with neither token, v1 and npm each fail with what to do, and a second release needs only the first', async ({
  onTestFinished,
}) => {
  const stage = releaseStage(onTestFinished, '1.10.0');
  // As GitHub does when a workflow has changed.
  writeFileSync(
    join(stage.dir, 'origin.git/hooks/pre-receive'),
    '#!/bin/sh\ntest "$GH_TOKEN" = may-change-workflows\n',
    { mode: 0o755 },
  );

  const refused = await stage.workflow(...TO_NPM);
  expect([refused.exitCode, stage.v1()], refused.all).toEqual([1, stage.before]);
  for (const secret of ['RELEASE_TOKEN', 'NPM_TOKEN'])
    expect(refused.all).toMatch(new RegExp(`\\| .*Set the secret ${secret}`));

  writeFileSync(join(stage.dir, 'on-npm'), '');
  const { exitCode, all } = await stage.workflow(...TO_NPM, '--secret', 'RELEASE_TOKEN=may-change-workflows');
  expect([exitCode, stage.v1()], all).toEqual([0, stage.commit]);
  expect(stage.read('calls')).toContain('npm publish');
});

test('a pre-release leaves v1, and npm is left out unless it is set up', async ({ onTestFinished }) => {
  const stage = releaseStage(onTestFinished, '1.10.0-rc.1');

  const { exitCode, all } = await stage.workflow();

  expect([exitCode, stage.v1()], all).toEqual([0, stage.before]);
  expect(stage.read('calls')).toMatch(/release create v1.10.0-rc.1 .*--prerelease --latest=false/);
  expect(stage.read('calls')).not.toMatch(/npm publish|release download/);
  expect(all).toContain('channel=next');
});

test.for([
  ['the tests fail', { test: 'echo a test failed; exit 1' }, 'a test failed'],
  ['dist/ is stale', { build: 'touch dist/new.mjs' }, 'dist/ does not match'],
])('nothing is released if %s', async ([, scripts, reason], { onTestFinished }) => {
  const stage = releaseStage(onTestFinished, '1.10.0', { scripts });

  const { exitCode, all } = await stage.workflow(...TO_NPM);

  expect([exitCode, stage.v1(), stage.read('calls')], all).toEqual([1, stage.before, '']);
  expect(all).toContain(reason);
});

test('the check refuses another tag, another repository and a version without notes', async ({ onTestFinished }) => {
  const { script } = releaseStage(onTestFinished, '1.1.0');

  for (const [env, reason] of [
    [{ GITHUB_REF_NAME: 'v1.1.1' }, 'The tag is v1.1.1'],
    [{ GITHUB_REPOSITORY: 'a-fork/kube-teardown' }, 'script/set-owner'],
    [{}, 'no section for 1.1.0'],
  ])
    expect(await script(['check'], env)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(reason) });
});

test('a fix to an older line does not take v1 back, and publishing can be run again', async ({ onTestFinished }) => {
  const stage = releaseStage(onTestFinished, '1.9.1', { earlier: ['v1.10.0'] });

  for (const step of ['pack', 'publish', 'publish'])
    expect(await stage.script([step, join(stage.dir, 'assets')])).toMatchObject({ exitCode: 0 });

  expect(await stage.script(['move'])).toMatchObject({ exitCode: 0 });

  expect(stage.v1()).toBe(stage.before);
  expect(stage.read('calls').match(/release create.*/g)).toEqual([expect.stringContaining('--latest=false')]);
  expect(stage.read('output')).toContain('channel=backport');
});

test('each job has only the rights that it needs, and every action is pinned', () => {
  const { permissions, jobs } = parse(readFileSync(join(ROOT, '.github/workflows/release.yml'), 'utf8'));
  const writes = Object.entries(jobs).flatMap(([name, job]) =>
    Object.keys(job.permissions).flatMap((right) => (job.permissions[right] === 'write' ? `${name} ${right}` : [])),
  );

  expect([permissions, writes]).toEqual([{}, ['release contents', 'major contents', 'npm id-token']]);
  for (const { uses } of Object.values(jobs).flatMap(({ steps = [] }) => steps))
    if (uses) expect(uses).toMatch(/@[0-9a-f]{40}$/);
});
