import { type ClusterEntry, type ExecEntry, extensionOf } from './kubeconfig/model.ts';
import { readPem } from './kubeconfig/target.ts';

function describeCluster(cluster: ClusterEntry): object {
  const authority = readPem(cluster, 'certificate-authority');
  return {
    server: cluster.server,
    'tls-server-name': cluster['tls-server-name'],
    'insecure-skip-tls-verify': cluster['insecure-skip-tls-verify'],
    'certificate-authority-data': authority && Buffer.from(authority).toString('base64'),
    'proxy-url': cluster['proxy-url'],
    config: extensionOf(cluster, 'client.authentication.k8s.io/exec') ?? null,
  };
}

/** The value of KUBERNETES_EXEC_INFO, by which a credential plugin learns what is asked of it. */
export function execInfo({ apiVersion, provideClusterInfo }: ExecEntry, cluster: ClusterEntry): string {
  const spec = { interactive: false, cluster: provideClusterInfo ? describeCluster(cluster) : undefined };
  return JSON.stringify({ kind: 'ExecCredential', apiVersion, spec });
}
