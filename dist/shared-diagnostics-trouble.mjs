import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/diagnostics/trouble.ts
var KINDS = [
  "out-of-memory",
  "crashed",
  "cannot-start",
  "pod-failed",
  "unschedulable",
  "job-failed",
  "claim-pending",
  "resource-failed",
  "restarted",
  "warning-event"
];
var MOST_TROUBLES = 10;
var likeliestFirst = (all) => all.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
function crashOf(trouble) {
  if (trouble.kind === "job-failed") return trouble.crash;
  return "exit" in trouble ? trouble : void 0;
}

export {
  MOST_TROUBLES,
  likeliestFirst,
  crashOf
};
