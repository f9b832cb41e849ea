import { basename } from 'node:path';
import { execa, type Result } from 'execa';
import { UsageError } from '../../settings/usage-error.ts';
import { excerpt, parseObject } from './answer.ts';
import { execInfo } from './exec-info.ts';
import type { ClusterEntry, ExecEntry } from './kubeconfig/model.ts';

export interface ExecStatus {
  token?: string;
  clientCertificateData?: string;
  clientKeyData?: string;
  expirationTimestamp?: string;
}

export interface ExecOptions {
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  timeoutMs?: number;
}

const API_VERSIONS = ['client.authentication.k8s.io/v1', 'client.authentication.k8s.io/v1beta1'];

function describeFailure(result: Result<{ reject: false }>, exec: ExecEntry, timeoutMs: number): string {
  const { code, exitCode, signal, stderr, isMaxBuffer, isCanceled } = result;
  if (code === 'ENOENT') return `was not found. ${excerpt(exec.installHint ?? 'Install it, or put it on PATH.')}`;
  if (isMaxBuffer) return 'printed more than 1 MiB.';
  if (isCanceled) return `gave no answer in ${timeoutMs / 1000} s.`;
  return `failed (${exitCode ?? signal ?? code})${stderr.trim() ? `: ${excerpt(stderr)}` : '.'}`;
}

function parseStatus(stdout: string): ExecStatus | undefined {
  const status: ExecStatus = parseObject(stdout)?.status ?? {};
  const { token, clientCertificateData, clientKeyData } = status;
  const allText = [token, clientCertificateData, clientKeyData].every((field) => typeof (field ?? '') === 'string');
  return allText && (token || (clientCertificateData && clientKeyData)) ? status : undefined;
}

/** Runs a credential plugin as kubectl does without a terminal. */
export async function runExecPlugin(
  exec: ExecEntry,
  cluster: ClusterEntry,
  { env, signal, timeoutMs = 30_000 }: ExecOptions,
): Promise<ExecStatus> {
  const { command, apiVersion = '' } = exec;
  if (!command) throw new UsageError("The kubeconfig's exec plugin has no command.");
  const failure = (what: string): Error => new UsageError(`The credential plugin ${basename(command)} ${what}`);
  if (!API_VERSIONS.includes(apiVersion)) throw failure(`needs the apiVersion ${API_VERSIONS.join(' or ')}.`);
  if (exec.interactiveMode === 'Always') throw failure('needs a terminal (interactiveMode: Always), and gets none.');
  const variables = {
    ...env,
    ...Object.fromEntries((exec.env ?? []).map(({ name, value = '' }) => [name, value])),
    KUBERNETES_EXEC_INFO: execInfo(exec, cluster),
  };
  const limit = AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]);
  const plugin = execa(command, exec.args ?? [], {
    env: variables,
    extendEnv: false,
    stdin: 'ignore',
    maxBuffer: 1024 * 1024,
    cancelSignal: limit,
    killSignal: 'SIGKILL',
    killDescendants: true,
    reject: false,
  });
  // A daemon that the plugin started outlives the kill, and execa would wait for as long as it holds the pipes.
  limit.onabort = () => {
    plugin.stdout.destroy();
    plugin.stderr.destroy();
  };
  const result = await plugin;
  limit.onabort = null;
  if (result.failed) throw failure(describeFailure(result, exec, timeoutMs));
  const status = parseStatus(result.stdout);
  if (!status) throw failure('did not print an ExecCredential with a token, or with a certificate and key.');
  return status;
}
