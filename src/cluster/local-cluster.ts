import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { loadAsWritten } from './client/kubeconfig/load.ts';
import { hostOf, inRange, isLoopback } from './client/kubeconfig/proxy.ts';
import type { ContextTarget } from './client/kubeconfig/target.ts';
import type { ReconnectOptions } from './connect-again.ts';
import type { ClusterPin } from './connection.ts';

/** A throwaway cluster may be restarting for this long. Anything else may be a tunnel that is being opened again. */
const [RESTART_MS, TUNNEL_MS] = [10_000, 60_000];
/** Nobody else is harmed by what stays on the job's own cluster. */
export const OWN_MS = 2000;

/** k3d gives its server as 0.0.0.0. */
export const isLocal = (server: string): boolean =>
  isLoopback(server) || /^(0\.0\.0\.0|\[::\])$/.test(new URL(server).hostname);

/** The networks that Docker, Podman and libvirt make on this machine. minikube's server is on one. */
const BRIDGE = /^(docker|br-|podman|cni-podman|virbr)/;

export function isOnThisMachine({ server, cluster }: ContextTarget, interfaces = networkInterfaces()): boolean {
  const host = hostOf(new URL(server));
  const isOnBridge = Object.entries(interfaces).some(
    ([name, addresses = []]) =>
      BRIDGE.test(name) && addresses.some(({ address, cidr }) => inRange(host, address, cidr?.split('/')[1])),
  );
  return !cluster['proxy-url'] && (isLocal(server) || isOnBridge);
}

export const isThrowaway = (context: string): boolean => /^(kind-|k3d-|minikube$)/.test(context);

/** kind, k3d and minikube take a cluster's context out of the kubeconfig when they delete it. */
function wasTakenOut(files: string[], { context }: ClusterPin, isJobs: boolean): boolean {
  try {
    const { contexts, currentContext } = loadAsWritten({ files });
    // A later login may have replaced the file, but that leaves a current context.
    return files.some(existsSync) && !contexts.has(context) && (isJobs || !currentContext);
  } catch {
    return false;
  }
}

/** How long to wait for a server that does not answer, and whether it then counts as deleted. Undefined for as long as there is time. */
export function patienceWith(
  pin: ClusterPin,
  { extraFiles = [], isOwnCluster }: ReconnectOptions,
  isRefused: boolean,
): { ms: number; isDeleted: boolean } | undefined {
  if (!isOwnCluster && !(isRefused && isLocal(pin.server))) return undefined;
  const isDeleted = isOwnCluster || isThrowaway(pin.context);
  if ([pin.files, extraFiles].some((files) => wasTakenOut(files, pin, isDeleted))) return { ms: 0, isDeleted: true };
  return { ms: isOwnCluster ? OWN_MS : isDeleted ? RESTART_MS : TUNNEL_MS, isDeleted };
}
