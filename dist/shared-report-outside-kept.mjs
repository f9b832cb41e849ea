import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  count,
  namesText
} from "./shared-report-render-document.mjs";
import {
  kept,
  kubectlBy,
  untouched,
  untouchedObject
} from "./shared-report-model.mjs";
import {
  readHold
} from "./shared-marks-holders.mjs";

// src/report/sections/subjects.ts
var nameOf = ({ object, namespace }) => namespace ? `${object} in ${namespace}` : object;
var titleOfName = ({ resource, namespace, name }) => nameOf({ object: `${resource}/${name}`, namespace });
function subjectsOf({ namespaces, objects = [] }) {
  return [
    ...namespaces.map((one) => ({ ...one, namespace: one.name })),
    ...objects.map((one) => ({ ...one, name: nameOf(one), namespace: one.namespace }))
  ];
}
var hasOutcomes = ({ namespaces, objects = [], changes = [] }) => namespaces.length + objects.length + changes.length > 0;
var simplyWent = ({ outcome, wasRepaired }) => (outcome === "deleted" || outcome === "deleting") && !wasRepaired;

// src/report/outside/kept.ts
var MOST_HOLDERS = 5;
function titleOfHolder(holder) {
  const { job, repository, run, attempt = "1" } = readHold(holder)?.origin ?? {};
  const facts = [job, repository, run && `run ${run}`, attempt !== "1" && `attempt ${attempt}`].filter(Boolean);
  return `${holder.id}${facts.length > 0 ? ` (${facts.join(", ")})` : ""}`;
}
function reasonText(reason) {
  switch (reason.is) {
    case "protected":
      return "It is protected.";
    case "protected-by-marks":
      return "Its own marks protect it.";
    case "protect-label": {
      const label = `${reason.on ? `Deleting it would also delete ${titleOfName(reason.on)}, which` : "It"} has the label kube-teardown/protect.`;
      return reason.isDeleting ? `${label} Its deletion had begun, and Kubernetes may still complete that.` : label;
    }
    case "cluster-policy":
      return "The cluster's policy names it in keep-objects.";
    case "unreadable-policy":
      return "It is unknown whether the cluster's policy protects it.";
    case "keep-objects":
      return "keep-objects names it.";
    case "helm-keep":
      return "Its chart marks it helm.sh/resource-policy: keep.";
    case "relied-on":
      return "This job's own rights rest on it.";
    case "out-of-scope":
      return "This job created it, and it does not depend on a namespace.";
    case "was-there":
      return "It took the place of one that was there before.";
    case "other-job":
      return "It carries the owner label of another job.";
    case "taken-over":
      return "A pod of this job held it, and somebody else has taken it over since.";
    case "namespace-stays":
      return "A namespace of its job stays.";
    case "in-protected-namespace":
      return `It is in the namespace ${reason.namespace}, which is protected.`;
    case "other-release":
      return `It belongs to the Helm release ${reason.release.name} in ${reason.release.namespace}, which is not this job's own.`;
    case "repointed":
      return `It now serves ${reason.at.includes(":") ? reason.at : `the namespace ${reason.at}`}, which is not this job's.`;
    case "other-owner":
      return `It is owned by the ${reason.owner.kind} ${reason.owner.name}, which is not this job's.`;
    case "held":
      return `It is held by the job${reason.by.length > 1 ? "s" : ""} ${namesText(reason.by.map(titleOfHolder), MOST_HOLDERS)}.`;
    case "needed": {
      const who = `${titleOfName(reason.by)}${reason.count > 1 ? `, and ${count(reason.count - 1, "more object")}` : ""}`;
      return reason.isTakenAlong ? `Deleting it would also delete ${who}, which has to stay.` : `It is still used by ${who}.`;
    }
    case "use-unknown":
      return `Whether someone else uses it could not be checked: ${reason.failure.message}`;
    default:
      return reason.note;
  }
}
var isUnwanted = ({ is }) => ["keep-objects", "helm-keep", "relied-on", "out-of-scope"].includes(is);
function keptFix(object, reason) {
  if (reason.is === "needed") return kubectlBy("get", reason.by);
  return isUnwanted(reason) ? kubectlBy("delete", object, "--ignore-not-found") : kubectlBy("get", object);
}
function withKept(report, { namespaces, held, objects }) {
  const once = new Map(
    namespaces.flatMap((decision) => decision.is === "keep" ? [[decision.entry.uid, decision]] : [])
  );
  const staying = [...once.values()].flatMap(({ entry, reason }) => {
    if (reason.is === "cleanup") return entry.seen ? [kept(entry.name, reason.note)] : [];
    return [untouched(entry.name, "skipped", reasonText(reason))];
  });
  const told = new Set(objects.map(({ object }) => object.uid));
  const unread = held.filter(({ entry }) => !told.has(entry.uid)).map(({ entry, reason }) => {
    const verb = ["not-due", "unreadable-policy"].includes(reason.is) ? "get" : "delete";
    return untouchedObject(entry, "kept", reasonText(reason), kubectlBy(verb, entry));
  });
  return {
    ...report,
    namespaces: [...report.namespaces, ...staying],
    ...unread.length > 0 && { objects: [...report.objects ?? [], ...unread] }
  };
}

export {
  nameOf,
  titleOfName,
  subjectsOf,
  hasOutcomes,
  simplyWent,
  reasonText,
  isUnwanted,
  keptFix,
  withKept
};
