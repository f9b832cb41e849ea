import { mkdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../settings/usage-error.ts';
import { writeKubeconfig } from './client/kubeconfig/files.ts';
import { loadKubeconfig } from './client/kubeconfig/load.ts';
import { type KubeconfigSource, locateKubeconfig } from './client/kubeconfig/locate.ts';
import { credentialsIn } from './client/kubeconfig/model.ts';
import { type ContextTarget, isolateTarget, selectTarget } from './client/kubeconfig/target.ts';
import { ACCOUNT_DIRECTORY, hasPodAccount, ownNamespace } from './client/own-pod.ts';
import { type ClusterIdentity, connectTarget, identify, isUntrusted } from './connect-target.ts';
import type { Cluster, ClusterChoice, ClusterPin, Surroundings } from './connection.ts';

const PATIENCE_MS = 15_000;

/** The cluster, its kubeconfig or the login is not there, as when a step comes too early. */
export class NotReadyError extends UsageError {}

function errorFor(
  { server, context }: ContextTarget,
  { kind, failure }: Exclude<ClusterIdentity, { kind: 'known' }>,
  waitedMs: number,
): UsageError {
  const cluster = `cluster at ${server} (context ${JSON.stringify(context)})`;
  if (kind === 'rejected')
    return new NotReadyError(`The ${cluster} rejected the credentials: ${failure.message}. Log in first.`);
  const cause = failure.code === 'ABORT_ERR' ? `no answer in ${Math.round(waitedMs / 1000)} s` : failure.message;
  const message = `Cannot reach the ${cluster}: ${cause.replace(/\.$/, '')}.`;
  if (isUntrusted(failure))
    return new UsageError(
      `${message} Give its authority in the kubeconfig, in the system's trust store or in SSL_CERT_FILE.`,
    );
  return failure.status === 429 || /CERT|TLS/.test(failure.code ?? '')
    ? new UsageError(message)
    : new NotReadyError(message);
}

async function locate(choice: ClusterChoice, env: NodeJS.ProcessEnv): Promise<KubeconfigSource> {
  const { kubeconfig, context, inCluster } = choice;
  if (!inCluster) {
    try {
      return locateKubeconfig(kubeconfig, env);
    } catch (error) {
      throw error instanceof UsageError ? new NotReadyError(error.message) : error;
    }
  }
  if (kubeconfig || context) throw new UsageError('in-cluster cannot go with a kubeconfig or a context; keep one.');
  if (!hasPodAccount(env))
    throw new UsageError(
      `in-cluster needs a pod's ServiceAccount: KUBERNETES_SERVICE_HOST and _PORT, and a token in ${ACCOUNT_DIRECTORY}.`,
    );
  const { inClusterKubeconfig } = await import('./client/in-cluster.ts');
  return { content: inClusterKubeconfig(env) };
}

/** Connects to the cluster that kubectl would use, and to no other. Throws a UsageError if that cannot be done by `deadline`. */
export async function openCluster(
  choice: ClusterChoice,
  surroundings: Surroundings,
  deadline: number,
): Promise<Cluster> {
  const { env, secrets } = surroundings;
  const source = await locate(choice, env);
  const config = loadKubeconfig(source);
  credentialsIn(config).forEach(secrets.hold);
  const target = selectTarget(config, choice.context);
  const { api, credentials, throttledUntil, usesProjects } = await connectTarget({ target, source }, surroundings);
  const startedAt = Date.now();
  let askedAt = Infinity;
  // A server that says when to come back is waited for. One that says nothing is not.
  const watchdog = setInterval(() => {
    if (Date.now() > Math.min(Math.max(deadline, startedAt + 1000), Math.max(askedAt, throttledUntil()) + PATIENCE_MS))
      api.close();
  }, 100);
  try {
    const { certificate } = await credentials.current().catch((error) => {
      throw Date.now() > deadline ? new UsageError('The login gave no credentials within the timeout.') : error;
    });
    askedAt = Date.now();
    const identity = await identify(api);
    if (identity.kind !== 'known') throw errorFor(target, identity, Date.now() - startedAt);
    return {
      api,
      target,
      server: target.server,
      context: target.context,
      uid: identity.uid,
      ownNamespace: ownNamespace(env),
      source,
      config,
      usesCertificate: certificate !== undefined,
      usesProjects,
    };
  } catch (error) {
    api.close();
    throw error;
  } finally {
    clearInterval(watchdog);
  }
}

/** A pipe, as from `--kubeconfig <(…)`, cannot be read again. A file that is missing now may be written later. */
export const canBeReread = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? true;

export function pinCluster({ source, target, context, server, uid }: Cluster, directory: string): ClusterPin {
  const snapshot = resolve(directory, 'pinned.kubeconfig');
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  writeKubeconfig(snapshot, isolateTarget(target));
  return { files: 'files' in source ? source.files.filter(canBeReread) : [], snapshot, context, server, uid };
}
