import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The variables of a process in a pod that runs as this ServiceAccount. Its files are under a root of their own. */
export async function inPod(cluster, namespace, name) {
  const root = mkdtempSync(join(cluster.dir, 'pod-'));
  const directory = join(root, 'var/run/secrets/kubernetes.io/serviceaccount');
  mkdirSync(directory, { recursive: true });
  const files = { token: await cluster.serviceAccountToken(namespace, name), 'ca.crt': cluster.ca, namespace };
  for (const [file, content] of Object.entries(files)) writeFileSync(join(directory, file), content);
  const { hostname, port } = new URL(cluster.url);
  return {
    KUBECONFIG: undefined,
    KUBE_TEARDOWN_POD_ROOT: root,
    KUBERNETES_SERVICE_HOST: hostname,
    KUBERNETES_SERVICE_PORT: port,
  };
}
