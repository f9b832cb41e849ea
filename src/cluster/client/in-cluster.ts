import { KubeConfig } from '@kubernetes/client-node/dist/config.js';
import { podRoot } from './own-pod.ts';

/** A kubeconfig for the pod's own ServiceAccount. It names the token's file, which the kubelet keeps fresh. */
export function inClusterKubeconfig(env: NodeJS.ProcessEnv): string {
  const config = new KubeConfig();
  config.loadFromCluster(podRoot(env));
  const [cluster, user, name] = [config.getCurrentCluster(), config.getCurrentUser(), 'in-cluster'];
  return JSON.stringify({
    'current-context': name,
    clusters: [{ name, cluster: { server: cluster?.server, 'certificate-authority': cluster?.caFile } }],
    users: [{ name, user: { tokenFile: user?.authProvider.config.tokenFile } }],
    contexts: [{ name, context: { cluster: name, user: name, namespace: config.contexts[0]?.namespace?.trim() } }],
  });
}
