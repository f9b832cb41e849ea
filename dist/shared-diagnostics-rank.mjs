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

// src/diagnostics/rank.ts
var ORIGINS = ["out-of-memory", "pod-refused", "cannot-start", "cannot-set-up", "unschedulable"];
var SYMPTOMS = ["crashed", "probe-failed", "job-failed", "init-unfinished", "not-ready"];
var ASIDES = [
  "pod-failed",
  "claim-pending",
  "resource-failed",
  "logged-errors",
  "restarted",
  "warning-event",
  "log"
];
var KINDS = [...ORIGINS, ...SYMPTOMS, ...ASIDES];
var placeOf = ({ kind, isHealed }) => KINDS.indexOf(kind) + (isHealed ? KINDS.length : 0);
var podIn = (one) => "pod" in one ? one.pod : runOf(one)?.pod;
var restartsOf = (one) => "container" in one ? one.container.restarts : 0;
function calls(caller, callee) {
  const name = callee?.workload?.split("/")[1] ?? callee?.name;
  return caller?.hosts.some((host) => host === name || host.startsWith(`${name}-`)) ?? false;
}
function followsFrom(effect, cause) {
  const [pod, other] = [podIn(effect), podIn(cause)];
  if (cause.kind === "claim-pending")
    return pod?.claims.some((claim) => cause.objects.includes(`persistentvolumeclaims/${claim}`)) ?? false;
  if (!SYMPTOMS.includes(effect.kind) || !SYMPTOMS.includes(cause.kind)) return false;
  return calls(pod, other) && !calls(other, pod);
}
function rank(diagnoses) {
  const byKind = diagnoses.toSorted((a, b) => placeOf(a) - placeOf(b) || restartsOf(b) - restartsOf(a));
  const causes = byKind.filter(
    ({ kind, isHealed }) => !isHealed && (kind === "claim-pending" || SYMPTOMS.includes(kind))
  );
  const [ranked, met] = [[], /* @__PURE__ */ new Set()];
  function place(one) {
    if (met.has(one)) return;
    met.add(one);
    for (const cause of causes) if (followsFrom(one, cause)) place(cause);
    ranked.push(one);
  }
  byKind.forEach(place);
  return ranked;
}
function likeliestFirst(lists) {
  const urgencyOf = (some) => Math.min(...some.map(placeOf));
  const weighed = lists.flatMap((list) => list.map((one, index) => ({ one, place: urgencyOf(list.slice(index)) })));
  return weighed.sort((a, b) => a.place - b.place).map(({ one }) => one);
}

export {
  MOST_TROUBLES,
  caseOf,
  runOf,
  rank,
  likeliestFirst
};
