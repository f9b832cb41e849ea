import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { freePort } from './free-port.ts';
import { newJob, ROOT } from './runner.ts';

/** Runs a workflow under act, on this machine, in a checkout that holds the built action. Its servers are on loopback. */
export async function act(
  cluster,
  workflow,
  { event = 'push', env = { KUBECONFIG: cluster.kubeconfig }, flags = [], PATH = process.env.PATH, files = {} } = {},
) {
  const job = newJob(cluster);
  const [checkout, artifacts] = [join(job.dir, 'checkout'), join(job.dir, 'artifacts')];
  for (const [path, text] of Object.entries({ ...files, '.github/workflows/e2e.yml': workflow })) {
    mkdirSync(dirname(join(checkout, path)), { recursive: true });
    writeFileSync(join(checkout, path), text);
  }
  for (const name of ['action.yml', 'dist']) cpSync(join(ROOT, name), join(checkout, name), { recursive: true });

  const args = [
    ...[event, '-P', 'ubuntu-latest=-self-hosted', '--action-offline-mode', '--container-daemon-socket', '-'],
    ...['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...['--artifact-server-path', artifacts, '--artifact-server-port', String(await freePort())],
    ...Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
    ...flags,
  ];
  const own = { PATH, HOME: job.dir, ACT_DISABLE_VERSION_CHECK: '1' };
  const { exitCode, all } = await job.run('act', args, { cwd: checkout, env: own, all: true, reject: false });
  return { exitCode, all: all.replace(/^.*(unable to get git|not located inside a git).*\n/gm, ''), artifacts };
}
