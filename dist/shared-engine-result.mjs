import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
// src/engine/result.ts
function outcomeOf(conclusion) {
  switch (conclusion.outcome) {
    case "blocked":
      return "blocked";
    case "unremoved":
      return conclusion.isFailure ? "blocked" : "left";
    case "dead-webhook":
      return conclusion.why === "unremoved" ? "left" : "kept";
    case "kept":
      return conclusion.reason.is === "use-unknown" ? "left" : "kept";
    case "foreseen":
      return "kept";
    default:
      return "deleted";
  }
}
function resultsOf({ namespaces, held, due }, conclusions, unread) {
  const outcomes = new Map([
    ...namespaces.map(({ entry }) => [entry.uid, "kept"]),
    ...held.map(({ entry, reason }) => [entry.uid, reason.is === "namespace-stays" ? "left" : "kept"]),
    // One that was read and has no conclusion was gone.
    ...due.map(({ entry }) => [entry.uid, unread.has(entry.uid) ? "left" : "deleted"]),
    ...conclusions.map((one) => ["ns" in one ? one.ns.ref.uid : one.subject.uid, outcomeOf(one)])
  ]);
  return [...outcomes].map(([uid, outcome]) => ({ uid, outcome }));
}

export {
  resultsOf
};
