import { mkdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageError } from '../settings/usage-error.ts';
import { writeKubeconfig } from './client/kubeconfig/files.ts';
import { loadKubeconfig } from './client/kubeconfig/load.ts';
import { locateKubeconfig } from './client/kubeconfig/locate.ts';
import { isolateTarget, selectTarget, type Target } from './client/kubeconfig/target.ts';
import { ownNamespace } from './client/own-pod.ts';
import { connectTarget, type Identity, identify } from './connect-target.ts';
import type { Cluster, ClusterChoice, ClusterPin } from './connection.ts';

export { reconnect } from './connect-again.ts';

const PATIENCE_MS = 15_000;

function describeFailure({ server, context }: Target, { kind, failure }: Exclude<Identity, { kind: 'known' }>): string {
  const cluster = `cluster at ${server} (context ${JSON.stringify(context)})`;
  if (kind === 'rejected') return `The ${cluster} rejected the credentials: ${failure.message}. Log in first.`;
  const cause = failure.code === 'ABORT_ERR' ? `no answer in ${PATIENCE_MS / 1000} s` : failure.message;
  return `Cannot reach the ${cluster}: ${cause.replace(/\.$/, '')}.`;
}

/** Connects to the cluster that kubectl would use, and to no other. Throws a UsageError when that cannot be done. */
export async function openCluster(choice: ClusterChoice, env: NodeJS.ProcessEnv): Promise<Cluster> {
  const source = locateKubeconfig(choice.kubeconfig, env);
  const config = loadKubeconfig(source);
  const target = selectTarget(config, choice.context);
  const { api, credentials } = await connectTarget(target, source, env);
  try {
    const { certificate } = await credentials.current();
    const identity = await identify(api, AbortSignal.timeout(PATIENCE_MS));
    if (identity.kind !== 'known') throw new UsageError(describeFailure(target, identity));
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
    };
  } catch (error) {
    api.close();
    throw error;
  }
}

/** A pipe, as from `--kubeconfig <(…)`, cannot be read again. A file that is missing now may be written later. */
const canBeReread = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? true;

export function pinCluster({ source, target, context, server, uid }: Cluster, directory: string): ClusterPin {
  const snapshot = resolve(directory, 'pinned.kubeconfig');
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  writeKubeconfig(snapshot, isolateTarget(target));
  return { files: 'files' in source ? source.files.filter(canBeReread) : [], snapshot, context, server, uid };
}
