import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { hash } = require("node:crypto");
// src/cluster/client/kubeconfig/digests.ts
var SECTIONS = ["clusters", "users", "contexts"];
function asSaved(key, value) {
  if (key === "interactiveMode" || !value || Array.isArray(value) && value.length === 0) return void 0;
  return typeof value === "object" && !Array.isArray(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1)) : value;
}
function digestOf({ "auth-provider": provider, ...rest }) {
  const { "id-token": _, "refresh-token": __, ...login } = provider?.config ?? {};
  return hash("sha256", JSON.stringify([rest, login], asSaved), "base64url");
}
function digestsOf(config) {
  const of = (entries) => Object.fromEntries(entries.entries().map(([name, entry]) => [name, digestOf(entry)]));
  return {
    currentContext: config.currentContext,
    clusters: of(config.clusters),
    users: of(config.users),
    contexts: of(config.contexts)
  };
}
function withSameChanges(copy, before, now) {
  const after = digestsOf(now);
  const changed = {
    ...copy,
    currentContext: after.currentContext === before.currentContext ? copy.currentContext : now.currentContext
  };
  for (const section of SECTIONS) {
    const entries = new Map(copy[section]);
    for (const name of Object.keys({ ...before[section], ...after[section] })) {
      const entry = now[section].get(name);
      if (!entry) entries.delete(name);
      else if (before[section][name] !== after[section][name]) entries.set(name, entry);
    }
    Object.assign(changed, { [section]: entries });
  }
  return changed;
}

export {
  digestsOf,
  withSameChanges
};
