import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { writeKubeconfig } from '../cluster/client/kubeconfig/files.ts';
import { isolateTarget, type Target } from '../cluster/client/kubeconfig/target.ts';
import type { Note } from '../report/model.ts';
import type { RunContext } from './run-context.ts';

/** Runs the user's command against the cluster that is being torn down, whatever KUBECONFIG says by now. */
export async function runBeforeDelete(
  command: string,
  names: string[],
  target: Target,
  limitMs: number,
  context: RunContext,
): Promise<Note[]> {
  const directory = mkdtempSync(join(context.env.RUNNER_TEMP || tmpdir(), 'before-delete-'));
  const limit = AbortSignal.any([context.signal, AbortSignal.timeout(Math.ceil(limitMs))]);
  try {
    const kubeconfig = join(directory, 'kubeconfig');
    writeKubeconfig(kubeconfig, isolateTarget(target));
    const env = { ...context.env, KUBECONFIG: kubeconfig, KUBE_TEARDOWN_NAMESPACES: names.join(' ') };
    const start = (shell: string): ReturnType<typeof execa> =>
      execa(shell, ['-e', '-c', command], {
        env,
        stdio: ['ignore', context.commandOutput, 2],
        detached: true,
        reject: false,
      });
    let child = start('bash');
    if (child.pid === undefined) child = start('sh');
    // The whole process group, or a pipeline would run on.
    limit.onabort = () => {
      try {
        if (child.pid) process.kill(-child.pid, 'SIGKILL');
      } catch {
        // There is no such group on Windows, or any more.
        child.kill('SIGKILL');
      }
    };
    const { failed, exitCode, signal } = await child;
    if (!failed) return [];
    const how = limit.aborted
      ? `was stopped after at most ${limitMs / 1000} s`
      : `failed (${signal ?? `exit code ${exitCode ?? 127}`})`;
    return [{ level: 'warning', message: `The before-delete command ${how}. The teardown went on.` }];
  } finally {
    limit.onabort = null;
    rmSync(directory, { recursive: true, force: true });
  }
}
