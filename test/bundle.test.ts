import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
const read = (...path) => readFileSync(join(...path), 'utf8');

test('an edit to a module that every entry loads changes one bundle, and renames none', async ({ onTestFinished }) => {
  const cwd = mkdtempSync(join(tmpdir(), 'bundle-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const name of ['src', 'package.json']) cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  async function bundle(directory) {
    await execa(process.execPath, [join(ROOT, 'script/bundle.ts'), directory], { cwd });
    return readdirSync(join(cwd, directory));
  }

  const names = await bundle('before');
  appendFileSync(join(cwd, 'src/masking/secrets.ts'), 'known.clear();\n');

  expect(await bundle('after')).toEqual(names);
  expect(names.filter((name) => read(cwd, 'before', name) !== read(cwd, 'after', name))).toHaveLength(1);
});

test('the notices name every package in the bundles, with its version and licence', () => {
  const bundles = readdirSync(join(ROOT, 'dist')).map((name) => read(ROOT, 'dist', name));
  // esbuild puts each module's path above its code.
  const directories = new Set(bundles.join('\n').match(/(?<=^\/\/ )\S*node_modules\/(@[^/]+\/)?[^/]+/gm));
  const notices = read(ROOT, 'dist/THIRD-PARTY-NOTICES.txt');

  expect(directories).toContain('node_modules/js-yaml');
  expect(notices).toContain(read(ROOT, 'node_modules/js-yaml/LICENSE').trim());
  for (const directory of directories) {
    const { name, version, license } = JSON.parse(read(ROOT, directory, 'package.json'));
    expect(notices).toContain(`\n${name} ${version}\nLicence: ${license}\n`);
  }
});

test('a step starts without the parts of Node that it has no use for', async () => {
  const probe = "data:text/javascript,process.on('exit', () => console.log(process.moduleLoadList.join()))";

  const { stdout } = await execa(process.execPath, ['--import', probe, join(ROOT, 'dist/post.mjs')], {
    extendEnv: false,
  });

  expect(stdout).toContain('NativeModule https');
  expect(stdout).not.toMatch(/undici|worker_threads|child_process|readline/);
});
