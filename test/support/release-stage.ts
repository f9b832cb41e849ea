import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { commitAll, copyOfProject, git, MANIFEST, PACKAGED, REPOSITORY } from './package.ts';

const GH = `echo "gh $*" >> "$STAGE/calls"
release=$STAGE/releases/$3
case "$1 $2" in
'release view') test -d "$release"; echo false ;;
'release download') cp "$release"/* . ;;
'release create')
  mkdir "$release"; cat > "$STAGE/notes"
  for word; do if [ -f "$word" ]; then cp "$word" "$release"; fi; done ;;
*) exit 1 ;;
esac`;
const CONDA = 'while [ "$1" != --prefix ]; do shift; done; mkdir -p "$2/bin"; cp "$STAGE/stand-in-npm" "$2/bin/npm"';
const NPM = `case "$1" in
config) echo https://registry.test/ ;;
view) test -f "$STAGE/on-npm" ;;
*) test -f "$2"; test -n "$NPM_TOKEN" -o -f "$STAGE/on-npm"; touch "$STAGE/on-npm"; echo "npm $*" >> "$STAGE/calls" ;;
esac`;

/** act may drop what a step printed just before it failed, so each step's script writes to a file instead. */
const BASH = `case "$*" in */workflow/*) exec >> "$STAGE/steps" 2>&1 ;; esac
exec /bin/bash "$@"`;

/** A tagged copy of the project whose origin is a bare repository. gh, conda, publishing to npm and the suite are stand-ins. */
export function releaseStage(onTestFinished, version, { earlier = [], scripts = {} } = {}) {
  const dir = mkdtempSync(join(tmpdir(), 'release-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const [checkout, origin, tag] = [join(dir, 'checkout'), join(dir, 'origin.git'), `v${version}`];
  copyOfProject(checkout, [...PACKAGED, '.github', 'script/release']);
  const programs = {
    'bin/bash': BASH,
    'bin/gh': GH,
    'bin/kind': '',
    'conda/condabin/conda': CONDA,
    'stand-in-npm': NPM,
    'checkout/script/build': scripts.build ?? '',
    'checkout/script/test': scripts.test ?? 'echo test >> "$STAGE/calls"',
    'checkout/script/e2e': '',
  };
  for (const [path, script] of Object.entries(programs)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), `#!/bin/sh\nset -e\n${script}\n`, { mode: 0o755 });
  }
  mkdirSync(join(dir, 'releases'));
  writeFileSync(join(checkout, 'package.json'), JSON.stringify({ ...MANIFEST, version }));
  writeFileSync(join(checkout, 'CHANGELOG.md'), '## 1.10.0\n\nNew: [a](docs/a.md#b).\n\n## 1.9.1\n\nMended.\n');
  git(dir, 'init', '--bare', origin);
  git(checkout, 'remote', 'add', 'origin', origin);
  git(checkout, 'commit', '--allow-empty', '-m', 'Earlier');
  for (const name of ['v1', ...earlier]) git(checkout, 'tag', name);
  const [before, commit] = [git(checkout, 'rev-parse', 'HEAD'), commitAll(checkout)];
  git(checkout, 'tag', '-a', '-m', tag, tag);
  git(checkout, 'push', '--tags', 'origin', 'main');

  const github = { GITHUB_REPOSITORY: REPOSITORY, GITHUB_REF_NAME: tag };
  const variables = { STAGE: dir, CONDA: join(dir, 'conda'), npm_config_offline: 'true', ...github };
  const own = { PATH: `${dir}/bin:${process.env.PATH}`, HOME: dir, ACT_DISABLE_VERSION_CHECK: '1' };
  const run = (program, args, env) =>
    execa(program, args, {
      cwd: checkout,
      env: { ...own, ...env },
      extendEnv: false,
      stdin: 'ignore',
      all: true,
      reject: false,
    });
  const read = (name) => (existsSync(join(dir, name)) ? readFileSync(join(dir, name), 'utf8') : '');
  return {
    ...{ dir, before, commit, read, run },
    assets: join(dir, 'releases', tag),
    v1: () => git(origin, 'rev-parse', 'refs/tags/v1'),
    script: (args, env) => run('script/release', args, { ...variables, GITHUB_OUTPUT: join(dir, 'output'), ...env }),
    async workflow(...flags) {
      writeFileSync(join(dir, 'steps'), '');
      writeFileSync(join(dir, 'event.json'), JSON.stringify({ ref: `refs/tags/${tag}` }));
      const { exitCode, all } = await run('act', [
        ...['push', '-W', '.github/workflows/release.yml', '-P', 'ubuntu-24.04=-self-hosted', '--action-offline-mode'],
        ...['--container-daemon-socket', '-', '--no-cache-server', '--cache-server-addr', '127.0.0.1'],
        ...['--artifact-server-addr', '127.0.0.1', '--eventpath', join(dir, 'event.json')],
        ...['--secret', 'GITHUB_TOKEN=stand-in'],
        ...Object.entries(variables).flatMap((pair) => ['--env', pair.join('=')]),
        ...flags,
      ]);
      return { exitCode, all: `${all}\n${read('steps').replace(/^/gm, '| ')}` };
    },
  };
}
