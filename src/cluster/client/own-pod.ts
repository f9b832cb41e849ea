import { existsSync, readFileSync } from 'node:fs';

export const ACCOUNT_DIRECTORY = '/var/run/secrets/kubernetes.io/serviceaccount';

/** Where the pod's files are mounted, if not at the root. */
export const podRoot = (env: NodeJS.ProcessEnv): string => env.KUBE_TEARDOWN_POD_ROOT ?? '';

export const hasPodAccount = (env: NodeJS.ProcessEnv): boolean =>
  Boolean(env.KUBERNETES_SERVICE_HOST && env.KUBERNETES_SERVICE_PORT) &&
  existsSync(`${podRoot(env)}${ACCOUNT_DIRECTORY}/token`);

/** The namespace of the pod that this process runs in, if it does. */
export function ownNamespace(env: NodeJS.ProcessEnv): string | undefined {
  if (!env.KUBERNETES_SERVICE_HOST) return undefined;
  try {
    return readFileSync(`${podRoot(env)}${ACCOUNT_DIRECTORY}/namespace`, 'utf8').trim();
  } catch {
    return env.POD_NAMESPACE || undefined;
  }
}
