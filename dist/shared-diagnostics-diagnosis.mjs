import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
// src/diagnostics/diagnosis.ts
var MOST_TROUBLES = 10;
function caseOf(kind, object, facts, alike, ...eventsOf) {
  const likeness = JSON.stringify([kind, alike]);
  return { kind, namespace: "", objects: [object], ...facts, likeness, eventsOf };
}
function runOf(diagnosis) {
  if (diagnosis.kind === "job-failed") return diagnosis.crash;
  if ("exit" in diagnosis) return diagnosis;
  const isRunning = "container" in diagnosis && diagnosis.kind !== "cannot-start";
  return isRunning ? { pod: diagnosis.pod, container: diagnosis.container, exit: void 0 } : void 0;
}

export {
  MOST_TROUBLES,
  caseOf,
  runOf
};
