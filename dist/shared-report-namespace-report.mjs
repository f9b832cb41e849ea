import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  actionsOf,
  audienceOf,
  blockersOf,
  isHeard,
  isOpen,
  isTerminating,
  longestOf,
  titleOf,
  wayOutOf
} from "./shared-report-blockers.mjs";
import {
  backendOf
} from "./shared-cluster-resources-kinds-api-services.mjs";
import {
  shellWord
} from "./shared-report-fixes-merge-fixes.mjs";
import {
  duration,
  namesText,
  secondsOf
} from "./shared-report-render-document.mjs";
import {
  inputLine,
  kubectlOn,
  untouched,
  untouchedObject
} from "./shared-report-model.mjs";
import {
  objectNameOf,
  referenceTo
} from "./shared-cluster-resources-metadata.mjs";

// src/report/progress.ts
var VERDICTS = {
  "built-in": "Kubernetes' own",
  guarded: "removing it could leak something",
  live: "its operator is running",
  unknown: "its operator may be running",
  gone: "its operator is gone",
  silent: "no sign of a working operator"
};
var awaiting = (status) => ({ status, isHeldUp: true });
function statusOfWait(why) {
  if (why?.is === "finalizer") return awaiting(`waiting for the finalizer ${why.finalizer} (${VERDICTS[why.verdict]})`);
  if (why?.is === "serves") return awaiting(`waiting, as its operator serves ${why.on.namespace || why.on.name}`);
  if (why?.is === "volumes") return awaiting("waiting for its storage driver to delete the volumes");
  if (why?.is === "relied-on") return awaiting("waiting, as the other namespaces may rely on it");
  return { status: why?.is === "draining" ? "draining" : "inspecting" };
}
function statusOf(ns, plan, waits) {
  if (!isOpen(ns)) return { status: ns.presence === "deleting" ? "left to Kubernetes" : "gone", isGone: true };
  if (ns.unreadable) return awaiting(`cannot be read: ${ns.unreadable.failure.message}`);
  if (!isTerminating(ns)) return statusOfWait(longestOf(waits)?.why);
  const held = plan.judgements.get(ns.ref.name)?.find((one) => isHeard(one) && one.verdict !== "built-in");
  return held ? awaiting(`terminating, held by the finalizer ${held.finalizer} (${VERDICTS[held.verdict]})`) : { status: "terminating" };
}
function progressOf(state, plan) {
  const waits = Map.groupBy(plan.waits, ({ subject }) => subject.uid);
  return [...state.namespaces].map(([namespace, ns]) => ({
    namespace,
    ...statusOf(ns, plan, waits.get(ns.ref.uid) ?? [])
  }));
}
function reasonToStay({ why }) {
  if (why.is === "serves")
    return `deleting it would stop ${titleOf(why.operator)}, which ${referenceTo(why.on)}${why.on.namespace && ` in ${why.on.namespace}`} still needs`;
  if (why.is === "volumes") return "deleting it would stop a storage driver, and leak the disks of its volumes";
  if (why.is === "relied-on") return "one of its pods may be an operator that has not finished elsewhere";
  if (why.is === "uninspected" || why.is === "may-serve-uninspected") {
    return `${why.is === "uninspected" ? "it" : "a namespace that it may serve"} could not be inspected, and an operator may be at work there`;
  }
  const stake = why.is === "finalizer" ? why.stake : void 0;
  if (stake?.is === "operator") return `deleting it would stop ${titleOf(stake.operator)}, which has not finished`;
  if (stake?.is === "our-rights") return "this job's own rights on its objects would go with it";
  return stake && "one of its pods may be an operator that has not finished";
}

// src/report/hints.ts
var SLOW_POD_SECONDS = 10;
function hookHints({ preDeleteHooks }) {
  const releases = [...preDeleteHooks].filter(([, hooks]) => hooks.length > 0);
  if (releases.length === 0) return [];
  const told = releases.map(
    ([name, hooks]) => `The Helm release ${name} has pre-delete hooks: ${namesText([...hooks], 5)}.`
  );
  const uninstall = `helm uninstall ${releases.map(([name]) => shellWord(name)).join(" ")} --namespace $ns --ignore-not-found`;
  return [
    {
      message: `${told.join(" ")} Only helm uninstall runs such hooks, and the namespace may need them to go cleanly.`,
      fix: inputLine("before-delete", `for ns in $KUBE_TEARDOWN_NAMESPACES; do ${uninstall}; done`)
    }
  ];
}
function podHints({ slowestPod }) {
  if (!slowestPod || slowestPod.seconds < SLOW_POD_SECONDS) return [];
  return [
    {
      message: `The teardown waited ${duration(slowestPod.seconds)} for the pod ${slowestPod.name} to stop. Have it exit on SIGTERM, or let pod-grace stop it sooner.`,
      fix: inputLine("pod-grace", "2s")
    }
  ];
}
function hintsOf({ ns, outcome, holding, cleared }) {
  const findings = [...holding, ...cleared];
  const isPodTold = findings.some(({ subject }) => subject.name === ns.slowestPod?.name);
  const hasStuck = outcome !== "foreseen" && findings.length > 0;
  return [...hasStuck ? hookHints(ns) : [], ...isPodTold ? [] : podHints(ns)];
}

// src/report/outside/leftovers.ts
function leftoversOf(namespace, { bindings, volumes, webhooks }) {
  return [
    ...bindings.flatMap(({ name, role, subjects }) => {
      const account = subjects.find((subject) => subject.kind === "ServiceAccount" && subject.namespace === namespace);
      const detail = `gives the role ${role.name} to the ServiceAccount ${namespace}/${account?.name}`;
      return account ? [{ object: `clusterrolebindings.rbac.authorization.k8s.io/${name}`, detail }] : [];
    }),
    ...volumes.filter(
      ({ claim, reclaimPolicy, phase }) => claim?.namespace === namespace && (reclaimPolicy !== "Delete" || phase === "Failed")
    ).map(({ name, claim, phase, reclaimPolicy }) => ({
      object: `persistentvolumes/${name}`,
      detail: `is ${phase}, with the reclaim policy ${reclaimPolicy}; its claim was ${namespace}/${claim?.name}`
    })),
    ...webhooks.flatMap((configuration) => {
      const names = configuration.entries.filter((entry) => backendOf(entry) === namespace).map(({ name }) => name);
      const detail = `calls a Service in ${namespace} for ${names.join(", ")}`;
      return names.length > 0 ? [{ object: referenceTo(configuration), detail }] : [];
    })
  ];
}
function operatorsObjectReport({ object, namespace, account }) {
  const reason = `It is new, and the operator that ran as ${namespace}/${account} seems to have made it. That is no proof, so it is not deleted. It was last seen before that namespace went.`;
  return untouchedObject(objectNameOf(object), "kept", reason, kubectlOn("delete", object, "--ignore-not-found"));
}

// src/report/namespace-report.ts
function timeOf({ inspectedAt, terminatingSince, endedAt }, startedAt, now) {
  const end = endedAt ?? now;
  const deleted = terminatingSince ?? end;
  const inspected = Math.min(inspectedAt ?? deleted, deleted);
  const time = {
    inspecting: secondsOf(inspected - startedAt),
    draining: secondsOf(deleted - inspected),
    terminating: secondsOf(end - deleted)
  };
  return { seconds: secondsOf(end - startedAt), time };
}
var tracesOf = ({ warnings, logs }) => ({
  events: (warnings?.events ?? []).map(({ object, reason, message, count }) => ({ object, reason, message, count })),
  logs: [...logs.values()].filter(({ lines }) => lines.length > 0)
});
function whatIsLeft(ns) {
  const { namespace, objects } = ns;
  if (!namespace) return {};
  return {
    phase: isTerminating(ns) ? "Terminating" : "Active",
    remaining: [...namespace.finalizers.length > 0 ? [namespace] : [], ...objects.values()].map((object) => ({
      object: referenceTo(object),
      finalizers: object.finalizers,
      deleting: object.deletedAt !== void 0
    })),
    conditions: namespace.conditions
  };
}
function asForeseen(report, ns, wayOut) {
  const { name, prediction, blockers, remaining = [] } = report;
  if (ns.target.source !== "explain") return report;
  const refusal = ns.target.isProtected && { prediction: "blocked", reason: "It is protected, so delete refuses it." };
  if (isTerminating(ns))
    return prediction === "deleted" ? report : { ...report, outcome: "blocked", ...refusal || wayOut() };
  if (!ns.target.isProtected) return report;
  const deleting = new Set(remaining.flatMap(({ object, deleting: deleting2 }) => deleting2 ? [object] : []));
  return {
    ...untouched(name, "skipped", "It is protected, and is never deleted."),
    blockers: blockers.filter(({ object }) => deleting.has(object))
  };
}
function repairReport(ns, steps, state, now) {
  const { name } = ns.ref;
  const audience = audienceOf(state);
  const cleared = steps.flatMap(({ clears = [] }) => clears.filter(({ namespace }) => namespace === name));
  return {
    name,
    since: (ns.namespace?.deletedAt ?? 0) - state.skew,
    at: now,
    blockers: blockersOf([], cleared, audience),
    actions: steps.flatMap((step) => actionsOf(step, name, audience)),
    ...tracesOf(ns)
  };
}
function namespaceReport(conclusion, state, audience, stuck, now) {
  const hints = hintsOf(conclusion);
  const wayOut = () => wayOutOf(conclusion.ns.ref.uid, stuck, audience);
  const { ns, steps, holding, cleared, remarks } = conclusion;
  const { name } = ns.ref;
  const isGone = ["deleted", "repaired", "deleting"].includes(conclusion.outcome);
  const common = {
    name,
    outcome: "skipped",
    ...timeOf(ns, state.startedAt, now),
    blockers: isGone ? blockersOf([], [...cleared, ...remarks], audience) : blockersOf([...holding, ...remarks], cleared, audience),
    actions: steps.flatMap((step) => actionsOf(step, name, audience)),
    ...hints.length > 0 && { hints }
  };
  switch (conclusion.outcome) {
    case "replaced":
      return {
        ...common,
        reason: "The namespace that was claimed is gone. This one of the same name was created since, and is left alone."
      };
    case "deleting":
      return { ...common, outcome: "deleting", ...conclusion.wasRepaired && { wasRepaired: true, ...tracesOf(ns) } };
    case "unconfirmed":
      return {
        ...common,
        outcome: "unconfirmed",
        reason: `The delete was accepted, and then this job lost the right to look: ${conclusion.failure.message}`
      };
    case "foreseen":
      return asForeseen(
        { ...common, prediction: conclusion.prediction, ...whatIsLeft(ns), ...tracesOf(ns) },
        ns,
        wayOut
      );
    case "blocked": {
      const reason = conclusion.wait && reasonToStay(conclusion.wait);
      return {
        ...common,
        outcome: "blocked",
        ...wayOut(),
        ...reason && { reason: `Left Active, to be deleted later: ${reason}.` },
        ...whatIsLeft(ns),
        ...tracesOf(ns)
      };
    }
    default: {
      const leftovers = state.backReferences && ns.presence === "gone" ? leftoversOf(name, state.backReferences) : [];
      const { outcome } = conclusion;
      return {
        ...common,
        outcome,
        ...outcome === "repaired" && tracesOf(ns),
        ...leftovers.length > 0 && { leftovers }
      };
    }
  }
}

export {
  operatorsObjectReport,
  progressOf,
  repairReport,
  namespaceReport
};
