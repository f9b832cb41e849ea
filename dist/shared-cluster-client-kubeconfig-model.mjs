import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
// src/cluster/client/kubeconfig/model.ts
function mergeKubeconfigs(configs) {
  const firstWins = (maps) => new Map(maps.toReversed().flatMap((map) => [...map]));
  return {
    currentContext: configs.find((config) => config.currentContext)?.currentContext ?? "",
    clusters: firstWins(configs.map((config) => config.clusters)),
    users: firstWins(configs.map((config) => config.users)),
    contexts: firstWins(configs.map((config) => config.contexts))
  };
}
function extensionOf(cluster, name) {
  return cluster.extensions?.find((entry) => entry.name === name)?.extension;
}
var credentialsIn = ({ users }) => [...users.values()].flatMap((user) => [
  ...[user.token, user.password, user["client-key-data"]].map((secret) => secret?.trim()),
  ...Object.entries(user["auth-provider"]?.config ?? {}).flatMap(
    ([key, value]) => /token$|secret$/.test(key) ? [value] : []
  )
]);

export {
  mergeKubeconfigs,
  extensionOf,
  credentialsIn
};
