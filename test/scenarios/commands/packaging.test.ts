import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../../support/cli.ts';
import { plain } from '../../support/objects.ts';
import { newJob, ROOT } from '../../support/runner.ts';
import { cluster, test } from '../../support/scenario.ts';

async function source(job, from) {
  if (from === 'npm pack') {
    await job.run('npm', ['pack', '--pack-destination', job.dir], { cwd: ROOT });
    return join(
      job.dir,
      readdirSync(job.dir).find((name) => name.endsWith('.tgz')),
    );
  }
  // The working tree, not HEAD, so that what is tested is what is about to be committed.
  const repository = join(job.dir, 'repository');
  const { files } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  for (const name of [...files, 'package.json', 'package-lock.json'])
    cpSync(join(ROOT, name), join(repository, name), { recursive: true });
  const git = (...args) =>
    job.run('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], { cwd: repository });
  await git('init');
  await git('add', '.');
  await git('commit', '-m', 'Release');
  return `git+file://${repository}`;
}

test.for(['npm pack', 'a git URL'])(
  'installed from %s, it clears a stuck namespace',
  async (from, { stage, expect }) => {
    const [job, ns] = [newJob(cluster), await stage.namespace()];
    await stage.create(plain('ConfigMap', ns, 'c', { finalizers: ['orphan.test/hold'] }));
    await stage.api.delete(`/api/v1/namespaces/${ns}`);
    const prefix = join(job.dir, 'installed');
    mkdirSync(prefix);
    await job.run('npm', [
      'install',
      '--global',
      '--offline',
      '--allow-git=all',
      '--prefix',
      prefix,
      await source(job, from),
    ]);
    job.env.PATH = `${join(prefix, 'bin')}:${job.env.PATH}`;

    expect((await job.run('kubectl', ['teardown', 'explain', ns], { reject: false })).stdout).toContain(
      'orphan.test/hold',
    );
    expect((await job.run('kube-teardown', ['delete', ns, '--grace', '1s'])).stdout).toContain('1 repaired');
    expect(await stage.isGone(ns)).toBe(true);
  },
);

test('on too old a Node it says so in one line', async ({ expect }) => {
  const job = newJob(cluster);
  writeFileSync(join(job.dir, 'old.cjs'), "Object.defineProperty(process.versions, 'node', { value: '20.11.1' });");

  const result = await job.run(process.execPath, ['--require', './old.cjs', CLI, '--version'], { reject: false });

  expect(result).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: 'kube-teardown needs Node 22.19 or later; this is Node 20.11.1.',
  });
});
