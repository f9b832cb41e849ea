import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  crashIn,
  isJobsPodIn
} from "./shared-diagnostics-episodes.mjs";
import "./shared-diagnostics-rank.mjs";
import "./shared-p-limit.mjs";
import {
  workloadName
} from "./shared-diagnostics-sight.mjs";
import "./shared-cluster-resources-kinds-workloads.mjs";
import "./shared-cluster-resources-kinds-pods.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-finalizers-timing.mjs";
import "./shared-masking-by-key.mjs";
import {
  matchesAnyGlob
} from "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/diagnostics/restarts.ts
function restartsIn(episodes, sight, expected) {
  const found = /* @__PURE__ */ new Map();
  for (const episode of episodes) {
    const { snapshot, replaced } = episode;
    const namespace = snapshot.name;
    for (const pod of [...snapshot.pods, ...replaced]) {
      if (!isJobsPodIn(episode, sight, pod) || matchesAnyGlob(`${namespace}/${workloadName(pod)}`, expected)) continue;
      for (const container of pod.containers) {
        const times = Math.max(container.restarts, crashIn(pod, container, []) ? 1 : 0);
        const workload = pod.workload ?? `Pod/${pod.name}`;
        const key = `${namespace} ${workload} ${container.name}`;
        const exitCode = (container.exit?.code ? container.exit : container.lastExit)?.code;
        if (times > 0)
          found.set(key, {
            namespace,
            workload,
            container: container.name,
            exitCode,
            times: times + (found.get(key)?.times ?? 0)
          });
      }
    }
  }
  return [...found.values()];
}
export {
  restartsIn
};
