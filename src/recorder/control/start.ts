import type { StdioOptions } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:net';
import { dirname, join } from 'node:path';
import { writeKubeconfig } from '../../cluster/client/kubeconfig/files.ts';
import type { Cluster, Surroundings } from '../../cluster/connection.ts';
import { UsageError } from '../../settings/usage-error.ts';
import type { Job } from '../../store/job-file.ts';
import type { Tracking } from '../../store/tracking-file.ts';
import { OTHER_CLAIMS } from './control.ts';
import { detourKubeconfig, readPlan, savePlan } from './detour.ts';
import { isExported, loadIfValid, pathsIn } from './exported.ts';
import type { Greeting } from './files.ts';
import { recorderFiles } from './files.ts';
import { findOwnContexts } from './own-contexts.ts';

const START_MS = 20_000;

/**
 * Starts a program of ours that outlives this step, and resolves with its greeting. `door` is a port that it takes over,
 * with the connections that wait there.
 */
async function launch<T>(
  name: 'follower' | 'recorder',
  directory: string,
  env: NodeJS.ProcessEnv,
  door?: Server,
): Promise<T | { error: string }> {
  // Every bundle lies in one directory.
  const args = ['--max-semi-space-size=4', join(dirname(import.meta.filename), `${name}.mjs`), directory];
  // Inherited pipes would keep the runner waiting.
  const stdio: StdioOptions = ['ignore', 'ignore', 'ignore', 'ipc'];
  if (door) args.push(String(stdio.push((door as unknown as { _handle: { fd: number } })._handle.fd) - 1));
  const child = process
    .getBuiltinModule('node:child_process')
    .spawn(process.execPath, args, { detached: true, windowsHide: true, env, stdio });
  door?.close();
  const { promise, resolve } = Promise.withResolvers<T | { error: string }>();
  const timer = setTimeout(() => resolve({ error: `it was not ready in ${START_MS / 1000} s` }), START_MS);
  child.on('message', resolve);
  child.on('error', ({ message }) => resolve({ error: message }));
  child.on('close', (code, signal) => resolve({ error: `it ended with ${signal ?? `exit code ${code}`}` }));
  const { follower, pidFile } = recorderFiles(directory);
  if (child.pid) writeFileSync(name === 'follower' ? follower : pidFile, String(child.pid), { mode: 0o600 });
  const greeting = await promise;
  clearTimeout(timer);
  if ('error' in Object(greeting)) child.kill();
  if (child.connected) child.disconnect();
  child.unref();
  return greeting;
}

/** Resolves once it watches the kubeconfig. */
export const startFollower = (directory: string, env: NodeJS.ProcessEnv): Promise<unknown> =>
  launch('follower', directory, env);

/** Resolves once it listens. One that has run before takes its port again. */
export const launchRecorder = (directory: string, env: NodeJS.ProcessEnv, door?: Server): Promise<Greeting> =>
  launch<Greeting>('recorder', directory, env, door);

/** For a cluster that is there at our step, this also writes the kubeconfig that leads through it. */
export async function startRecorder(
  job: Job,
  cluster: Cluster,
  { env, secrets }: Surroundings,
  { secret = '' }: Tracking,
): Promise<void> {
  const { original, exported, pidFile } = recorderFiles(job.directory);
  secrets.hold(secret);
  writeKubeconfig(original, { ...cluster.config, currentContext: cluster.context });
  const [recorder, ownContexts] = await Promise.all([
    readPlan(job.directory)?.recorder ?? launchRecorder(job.directory, env),
    findOwnContexts(cluster, { env, secrets }),
  ]);
  if ('error' in recorder) {
    rmSync(pidFile, { force: true });
    throw new UsageError(
      `The recorder could not start: ${recorder.error}. Claim namespaces with ${OTHER_CLAIMS} instead.`,
    );
  }
  const { context, server, usesCertificate } = cluster;
  const plan = { context, server, usesCertificate, recorder, secret, original, ownContexts: [...ownContexts] };
  savePlan(job.directory, plan);
  const earlier = loadIfValid(pathsIn(env.KUBECONFIG).filter(isExported));
  if (!job.isLate) writeKubeconfig(exported, detourKubeconfig(cluster.config, plan, earlier));
}
