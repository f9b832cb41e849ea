import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  KubeConfig
} from "./shared-kubernetes-client-node.mjs";
import "./shared-socks-proxy-agent.mjs";
import "./shared-agent-base.mjs";
import {
  podRoot
} from "./shared-cluster-client-own-pod.mjs";
import "./shared-js-yaml.mjs";
import "./shared-debug.mjs";
import "./shared-runtime.mjs";

// src/cluster/client/in-cluster.ts
function inClusterKubeconfig(env) {
  const config = new KubeConfig();
  config.loadFromCluster(podRoot(env));
  const [cluster, user, name] = [config.getCurrentCluster(), config.getCurrentUser(), "in-cluster"];
  return JSON.stringify({
    "current-context": name,
    clusters: [{ name, cluster: { server: cluster?.server, "certificate-authority": cluster?.caFile } }],
    users: [{ name, user: { tokenFile: user?.authProvider.config.tokenFile } }],
    contexts: [{ name, context: { cluster: name, user: name, namespace: config.contexts[0]?.namespace?.trim() } }]
  });
}
export {
  inClusterKubeconfig
};
