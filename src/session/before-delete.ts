import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { writeKubeconfig } from '../cluster/client/kubeconfig/files.ts';
import { isolateTarget } from '../cluster/client/kubeconfig/target.ts';
import { oidcConfigOf, tokensAfter } from '../cluster/client/oidc-tokens.ts';
import { keepTokens } from '../cluster/connect-target.ts';
import { loadIfValid } from '../recorder/control/exported.ts';
import type { Note } from '../report/model.ts';
import { handOver } from '../store/runner-files.ts';
import type { Turn } from './turn.ts';

/** Runs the user's command against the cluster that is being torn down, whatever KUBECONFIG says by now. */
export async function runBeforeDelete(
  { cluster: { target, source }, settings, session }: Turn,
  names: string[],
): Promise<Note[]> {
  const [command, limitMs] = [settings.beforeDelete, settings.timeoutMs / 4];
  let directory: string | undefined;
  try {
    directory = mkdtempSync(join(session.env.RUNNER_TEMP || tmpdir(), 'before-delete-'));
    const kubeconfig = join(directory, 'kubeconfig');
    writeKubeconfig(kubeconfig, isolateTarget(target));
    if (session.env.RUNNER_TEMP) handOver(directory);
    const env = { ...session.env, KUBECONFIG: kubeconfig, KUBE_TEARDOWN_NAMESPACES: names.join(' ') };
    const start = (shell: string): ReturnType<typeof execa> =>
      execa(shell, ['-e', '-c', command], {
        env,
        stdio: ['ignore', session.commandOutput, 2],
        timeout: Math.ceil(limitMs),
        cancelSignal: session.signal,
        killSignal: 'SIGKILL',
        killDescendants: true,
        reject: false,
      });
    const bash = start('bash');
    // A job's container may have no bash, as Alpine has none.
    const { failed, timedOut, isCanceled, exitCode, signal } = await (bash.pid === undefined ? start('sh') : bash);
    // Its kubectl may have spent our refresh token.
    const fresh = tokensAfter(target.user, loadIfValid([kubeconfig]).users.get(target.context));
    if (fresh) keepTokens({ target, source }, { ...oidcConfigOf(target.user) }, fresh);
    if (!failed) return [];
    const how =
      timedOut || isCanceled
        ? `was stopped after at most ${limitMs / 1000} s`
        : `failed (${signal ?? `exit code ${exitCode ?? 127}`})`;
    return [{ level: 'warning', message: `The before-delete command ${how}. The teardown went on.` }];
  } catch (error) {
    const message = `The before-delete command could not be started: ${(error as Error).message}. The teardown went on.`;
    return [{ level: 'warning', message }];
  } finally {
    if (directory) rmSync(directory, { recursive: true, force: true });
  }
}
