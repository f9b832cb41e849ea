import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { KubeconfigSource } from '../../cluster/client/kubeconfig/locate.ts';

/** Terraform's providers read these, and not KUBECONFIG. */
const OTHERS = ['KUBE_CONFIG_PATH', 'KUBE_CONFIG_PATHS'];

/** The variables that are to name the recorder's kubeconfig, each with the value to put back afterwards. */
export function variablesToDetour(source: KubeconfigSource, env: NodeJS.ProcessEnv): Record<string, string> {
  const home = env.HOME || homedir();
  const identity = (files: string[]): string =>
    files
      .map((file) => file.replace(/^~(?=\/)/, () => home))
      .filter(existsSync)
      .map((file) => realpathSync(file))
      .join(delimiter);
  const isSame = (name: string): boolean =>
    Boolean(env[name]) && 'files' in source && identity(env[name]?.split(delimiter) ?? []) === identity(source.files);
  return {
    KUBECONFIG: env.KUBECONFIG || join(home, '.kube', 'config'),
    ...Object.fromEntries(OTHERS.filter(isSame).map((name) => [name, env[name] ?? ''])),
  };
}

/** Go's clients never send loopback to a proxy. Most others do unless they are told, by either spelling. */
export function proxyExemptions(env: NodeJS.ProcessEnv): Record<string, string> {
  if (!['HTTPS_PROXY', 'ALL_PROXY'].some((name) => env[name] || env[name.toLowerCase()])) return {};
  const lists = { NO_PROXY: env.NO_PROXY || env.no_proxy || '', no_proxy: env.no_proxy || env.NO_PROXY || '' };
  const isExempt = (list: string): boolean => list.split(',').some((host) => ['*', '127.0.0.1'].includes(host.trim()));
  return Object.fromEntries(
    Object.entries(lists)
      .filter(([, list]) => !isExempt(list))
      .map(([name, list]) => [name, list ? `${list},127.0.0.1` : '127.0.0.1']),
  );
}
