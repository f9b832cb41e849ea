import { existsSync } from 'node:fs';
import { loadAsWritten } from './client/kubeconfig/load.ts';
import { isLoopback } from './client/kubeconfig/proxy.ts';
import type { ClusterPin } from './connection.ts';

/** A throwaway cluster may be restarting for this long. Anything else may be a tunnel that is being opened again. */
const [RESTART_MS, TUNNEL_MS] = [10_000, 60_000];

/** k3d gives its server as 0.0.0.0. */
export const isLocal = (server: string): boolean =>
  isLoopback(server) || /^(0\.0\.0\.0|\[::\])$/.test(new URL(server).hostname);

/** kind, k3d and minikube take a cluster's context out of the kubeconfig when they delete it. */
function wasTakenOut(files: string[], { context }: ClusterPin, isThrowaway: boolean): boolean {
  try {
    const { contexts, currentContext } = loadAsWritten({ files });
    // A later login may have replaced the file, but that leaves a current context.
    return files.some(existsSync) && !contexts.has(context) && (isThrowaway || !currentContext);
  } catch {
    return false;
  }
}

/** How long to wait for a server on this machine that refuses connections, and whether it then counts as deleted. */
export function patienceWith(pin: ClusterPin, extraFiles: string[]): { ms: number; isDeleted: boolean } {
  const isThrowaway = /^(kind-|k3d-|minikube$)/.test(pin.context);
  if ([pin.files, extraFiles].some((files) => wasTakenOut(files, pin, isThrowaway))) return { ms: 0, isDeleted: true };
  return { ms: isThrowaway ? RESTART_MS : TUNNEL_MS, isDeleted: isThrowaway };
}
