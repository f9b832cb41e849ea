import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  extensionOf
} from "./shared-cluster-client-kubeconfig-model.mjs";
import {
  readPem
} from "./shared-cluster-client-kubeconfig-target.mjs";

// src/cluster/client/exec-info.ts
function describeCluster(cluster) {
  const authority = readPem(cluster, "certificate-authority");
  return {
    server: cluster.server,
    "tls-server-name": cluster["tls-server-name"],
    "insecure-skip-tls-verify": cluster["insecure-skip-tls-verify"],
    "certificate-authority-data": authority && Buffer.from(authority).toString("base64"),
    "proxy-url": cluster["proxy-url"],
    config: extensionOf(cluster, "client.authentication.k8s.io/exec") ?? null
  };
}
function execInfo({ apiVersion, provideClusterInfo }, cluster) {
  const spec = { interactive: false, cluster: provideClusterInfo ? describeCluster(cluster) : void 0 };
  return JSON.stringify({ kind: "ExecCredential", apiVersion, spec });
}

export {
  execInfo
};
