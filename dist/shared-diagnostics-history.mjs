import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
// src/diagnostics/history.ts
var NO_HISTORY = { pods: [], events: [], namespaces: [], dropped: {}, lastAt: 0 };
var TROUBLE_FREE = ["ContainerCreating", "PodInitializing"];
function phaseOf(pod) {
  if (pod.isDeleting) return { phase: "stopping", detail: "" };
  if (pod.phase === "Succeeded") return { phase: "done", detail: "" };
  const reasons = pod.containers.flatMap(({ waiting, exit, isServer }) => {
    if (exit) return exit.code !== 0 || isServer ? [`${exit.reason ?? "Ended"}, exit code ${exit.code}`] : [];
    return waiting && !TROUBLE_FREE.includes(waiting.reason) ? [waiting.reason] : [];
  });
  const detail = pod.failure?.reason ?? (pod.unschedulable && "Unschedulable") ?? reasons[0];
  if (detail) return { phase: "trouble", detail };
  return { phase: pod.isReady ? "ready" : pod.phase === "Running" ? "unready" : "starting", detail: "" };
}

export {
  NO_HISTORY,
  phaseOf
};
