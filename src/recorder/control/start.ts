import { spawn } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeKubeconfig } from '../../cluster/client/kubeconfig/files.ts';
import type { Cluster, Surroundings } from '../../cluster/connection.ts';
import { UsageError } from '../../settings/usage-error.ts';
import { newSecret } from '../secret.ts';
import { OTHER_CLAIMS, type RecorderHome } from './control.ts';
import { detourKubeconfig } from './detour.ts';
import { isExported, loadIfValid, pathsIn } from './exported.ts';
import { type Greeting, type Orders, recorderFiles } from './files.ts';
import { findOwnContexts } from './own-contexts.ts';

const START_MS = 20_000;

/** The runner's own process, if that is what started us. Any other parent may be a wrapper that ends with this step. */
function runnerPid(): number | undefined {
  try {
    return /^(Runner\.Worker|act)$/.test(readFileSync(`/proc/${process.ppid}/comm`, 'utf8').trim())
      ? process.ppid
      : undefined;
  } catch {
    return undefined;
  }
}

function launch(orders: Orders, env: NodeJS.ProcessEnv): Promise<Greeting> {
  // Every bundle lies in one directory. Inherited pipes would keep the runner waiting for this step.
  const args = ['--max-semi-space-size=4', join(dirname(import.meta.filename), 'recorder.mjs')];
  const child = spawn(process.execPath, args, {
    detached: true,
    windowsHide: true,
    env,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const { promise, resolve } = Promise.withResolvers<Greeting>();
  const timer = setTimeout(() => resolve({ error: `it was not ready in ${START_MS / 1000} s` }), START_MS);
  child.on('message', resolve);
  child.on('error', ({ message }) => resolve({ error: message }));
  child.on('close', (code, signal) => resolve({ error: `it ended with ${signal ?? `exit code ${code}`}` }));
  if (child.pid) {
    writeFileSync(recorderFiles(orders.directory).pidFile, String(child.pid), { mode: 0o600 });
    child.send(orders, () => {});
  }
  return promise.then((greeting) => {
    clearTimeout(timer);
    if ('error' in greeting) child.kill();
    if (child.connected) child.disconnect();
    child.unref();
    return greeting;
  });
}

/** Returns the kubeconfig that leads through the recorder, and the secret in it. */
export async function startRecorder(
  job: RecorderHome,
  cluster: Cluster,
  { env, secrets }: Surroundings,
): Promise<{ kubeconfig: string; secret: string }> {
  const { original, exported, pidFile } = recorderFiles(job.directory);
  const secret = newSecret();
  secrets.hold(secret);
  writeKubeconfig(original, cluster.config);
  const [recorder, ownContexts] = await Promise.all([
    launch({ directory: job.directory, secret, watchPid: job.runnerPid ?? runnerPid() }, env),
    findOwnContexts(cluster, { env, secrets }),
  ]);
  if ('error' in recorder) {
    rmSync(pidFile, { force: true });
    throw new UsageError(
      `The recorder could not start: ${recorder.error}. Claim namespaces with ${OTHER_CLAIMS} instead.`,
    );
  }
  const earlier = loadIfValid(pathsIn(env.KUBECONFIG).filter(isExported));
  const plan = { ...cluster, recorder, secret, original, ownContexts, earlier };
  writeKubeconfig(exported, detourKubeconfig(cluster.config, plan));
  return { kubeconfig: exported, secret };
}
