import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  isNamespace,
  objectNameOf
} from "./shared-cluster-resources-metadata.mjs";

// src/report/fixes/fix.ts
var kubeTeardown = (...args) => ({ program: "kube-teardown", args });
var kubectl = (...args) => ({ program: "kubectl", args });
var kubectlBy = (verb, { resource, namespace, name }, ...rest) => kubectl(...namespace ? ["-n", namespace] : [], verb, `${resource}/${name}`, ...rest);
var kubectlOn = (verb, ref, ...rest) => kubectlBy(verb, { ...objectNameOf(ref), namespace: isNamespace(ref) ? "" : ref.namespace }, ...rest);
var removeWebhooks = (configuration, names) => kubectlOn(
  "patch",
  configuration,
  "-p",
  JSON.stringify({ webhooks: names.map((name) => ({ name, $patch: "delete" })) })
);
var inputLine = (input, value) => ({ input, value });
var isCommand = (line) => typeof line === "object" && "program" in line;
var isInput = (line) => typeof line === "object" && "input" in line;
function readStoredLine(line) {
  const [, input, value = ""] = /^([a-z-]+): "?(.*?)"?$/.exec(line) ?? [];
  return input ? { input, value } : line;
}
var linesOf = (fix = []) => typeof fix === "string" ? fix.split("\n").filter(Boolean).map(readStoredLine) : [fix].flat();
function removeFinalizer(object, finalizer) {
  const path = `/metadata/finalizers/${object.finalizers.indexOf(finalizer)}`;
  const patch = [
    { op: "test", path, value: finalizer },
    { op: "remove", path }
  ];
  return kubectlOn("patch", object, "--type=json", "-p", JSON.stringify(patch));
}

// src/report/model.ts
var warning = (message) => ({ level: "warning", message });
var objectWarning = (message) => ({ ...warning(message), repeatsObjects: true });
function emptyReport(notes = []) {
  return { version: 1, seconds: 0, dryRun: false, namespaces: [], unclaimed: [], notes };
}
function untouched(name, outcome, reason) {
  return { name, outcome, seconds: 0, reason, blockers: [], actions: [] };
}
var kept = (name, reason) => ({
  ...untouched(name, "kept", reason),
  fix: kubeTeardown("delete", name)
});
function untouchedObject(one, outcome, reason, fix) {
  const { resource, namespace, name } = one;
  const place = { object: `${resource}/${name}`, ...namespace && { namespace } };
  return { ...place, outcome, reason, fix: fix ?? kubectlBy("delete", one), blockers: [], actions: [] };
}

export {
  kubeTeardown,
  kubectl,
  kubectlBy,
  kubectlOn,
  removeWebhooks,
  inputLine,
  isCommand,
  isInput,
  linesOf,
  removeFinalizer,
  warning,
  objectWarning,
  emptyReport,
  untouched,
  kept,
  untouchedObject
};
