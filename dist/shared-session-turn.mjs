import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  namesText
} from "./shared-report-render-document.mjs";
import {
  emptyReport
} from "./shared-report-model.mjs";
import {
  findConnected,
  recorderClientOf
} from "./shared-recorder-control-ask.mjs";
import {
  pause
} from "./shared-clock-pause.mjs";
import {
  PROTECTIONS,
  mergeProtections,
  refuse
} from "./shared-settings-settings.mjs";
import {
  describeFault
} from "./shared-cluster-client-answer.mjs";
import {
  matchesGlob
} from "./shared-cluster-resources-metadata.mjs";
import {
  isNotFound,
  unusable
} from "./shared-cluster-client-api.mjs";

// src/cluster/resources/kinds/config-maps.ts
async function readConfigMap(api, { namespace, name }, signal) {
  const path = `/api/v1/namespaces/${namespace}/configmaps/${name}`;
  const answer = await api.request({ method: "GET", path, signal });
  return !answer.ok || answer.value.metadata?.name === name ? answer : unusable("the answer was not a ConfigMap");
}

// src/session/cluster-policy.ts
var CONFIG_MAP = { namespace: "kube-public", name: "kube-teardown" };
var TITLE = `cluster's policy (the ConfigMap ${CONFIG_MAP.namespace}/${CONFIG_MAP.name})`;
var TRIES = 8;
var POLICY_DENIED = {
  level: "notice",
  message: `This account may not read the ${TITLE}. If there is one, it was not followed. The manifest rbac/policy.yaml lets every account read it.`
};
var faulty = (what) => ({
  ...mergeProtections(),
  fault: `Nothing is deleted, because the ${TITLE} ${what}`
});
function notesOnProtected(names, policy) {
  return (policy?.protect ?? []).flatMap((glob) => {
    const which = namesText(
      names.filter((name) => matchesGlob(name, glob)),
      1
    );
    return which ? [{ level: "notice", message: `The ${TITLE} protects ${which}, by the pattern ${glob}.` }] : [];
  });
}
function parseClusterPolicy({ data: written = {}, binaryData = {} }) {
  const keyFor = (key) => Object.keys(PROTECTIONS).find((known) => known.replace("-", "") === key.replace(/[-_]/g, "").toLowerCase()) ?? key;
  const byKey = Map.groupBy(Object.keys(written), keyFor);
  const data = Object.fromEntries(
    [...byKey].map(([key, forms]) => [key, forms.map((form) => written[form]).join("\n")])
  );
  const globs = (key) => PROTECTIONS[key]({ label: `Its key ${key}`, text: data[key] ?? "" });
  try {
    for (const text of Object.keys(binaryData)) refuse({ label: "Its binaryData", text }, "no keys");
    const unknown = Object.keys(data).find((key) => !Object.hasOwn(PROTECTIONS, key));
    if (unknown !== void 0)
      return faulty(`has the unknown key ${JSON.stringify(unknown)}. Use protect, keep-objects or keep-finalizers.`);
    return { protect: globs("protect"), keepObjects: globs("keep-objects"), keepFinalizers: globs("keep-finalizers") };
  } catch (error) {
    return faulty(`is malformed. ${describeFault(error)}`);
  }
}
async function readClusterPolicy(api, signal, isForecast = false) {
  for (let tries = 1; ; tries++) {
    const read = await readConfigMap(api, CONFIG_MAP, signal);
    if (read.ok) return parseClusterPolicy(read.value);
    if (read.failure.status === 403) return { ...mergeProtections(), isDenied: true };
    if (isNotFound(read.failure) || isForecast) return mergeProtections();
    if (tries < TRIES) await pause(100 * tries, signal);
    if (tries === TRIES || signal.aborted) return faulty(`cannot be read: ${read.failure.message}`);
  }
}

// src/report/merge.ts
var keyOfReported = ({ namespace = "", object }) => `${namespace}/${object}`;
function mergeObjects(reports) {
  const merged = /* @__PURE__ */ new Map();
  for (const one of reports.flatMap(({ objects = [] }) => objects)) {
    if (one.outcome !== "kept" || !merged.has(keyOfReported(one))) merged.set(keyOfReported(one), one);
  }
  return reports.some(({ objects }) => objects) ? [...merged.values()] : void 0;
}
function mergeBundles(reports) {
  const all = reports.flatMap(({ bundle }) => bundle ?? []);
  return all[0] && { ...all[0], files: [...new Set(all.flatMap(({ files }) => files))], cut: all.flatMap(({ cut }) => cut) };
}
function mergeReports(reports) {
  const namespaces = reports.flatMap((report) => report.namespaces);
  const named = new Set(namespaces.map(({ name }) => name));
  return {
    version: 1,
    seconds: Math.max(0, ...reports.map(({ seconds }) => seconds)),
    dryRun: reports.length > 0 && reports.every(({ dryRun }) => dryRun),
    namespaces,
    unclaimed: [...new Set(reports.flatMap(({ unclaimed }) => unclaimed))].filter((name) => !named.has(name)),
    notes: [...new Map(reports.flatMap(({ notes }) => notes.map((note) => [note.message, note]))).values()],
    objects: mergeObjects(reports),
    changes: reports.some(({ changes }) => changes) ? reports.flatMap(({ changes = [] }) => changes) : void 0,
    elsewhere: reports.some(({ elsewhere }) => elsewhere) ? reports.flatMap(({ elsewhere = [] }) => elsewhere) : void 0,
    jobStatus: reports.find(({ jobStatus }) => jobStatus)?.jobStatus,
    bundle: mergeBundles(reports)
  };
}

// src/recorder/activity/connected.ts
var NO_OPERATOR = /^(kube-(apiserver|controller-manager|scheduler|proxy)|kubelet|kubelite|k3s.*|containerd.*|docker.*|rootless.*|socat|ssh|kubectl.*|oc|helm|k9s|stern|curl)$/;
var OURS = /[\\/](follower|recorder|during-job|main|post)\.mjs$|kube-teardown(\.cjs)?$/;
function connectedClientOf({ id, pin, isLate, startedAt }, { RUNNER_TEMP }) {
  const variables = [`KUBE_TEARDOWN_ID=${id}`, ...RUNNER_TEMP ? [`RUNNER_TEMP=${RUNNER_TEMP}`] : []];
  return async () => {
    const all = await findConnected(Number(new URL(pin.server).port || 443), variables);
    const programs = all.filter(
      (one) => !NO_OPERATOR.test(one.name) && !OURS.test(one.words.find((word, index) => index > 0 && !word.startsWith("-")) ?? "") && !(isLate && one.startedAt < startedAt - 100)
    );
    return { ok: true, value: { clients: [], isComplete: true, connected: programs.map(({ name }) => name) } };
  };
}

// src/session/turn.ts
var NOTHING_DONE = {
  results: [],
  inventories: [],
  namespaces: [],
  objects: [],
  met: [],
  hasFailed: false,
  report: emptyReport()
};
var withNotes = (done, ...notes) => ({
  ...done,
  report: { ...done.report, notes: [...done.report.notes, ...notes] }
});
function mergeTeardowns(earlier, later) {
  const told = new Set(later.report.namespaces.map(({ name }) => name));
  const namespaces = earlier.report.namespaces.filter(({ name, outcome }) => outcome !== "skipped" || !told.has(name));
  return {
    results: [...earlier.results, ...later.results],
    inventories: [...earlier.inventories, ...later.inventories],
    namespaces: [...earlier.namespaces, ...later.namespaces],
    objects: [...earlier.objects, ...later.objects],
    met: [...earlier.met, ...later.met],
    hasFailed: earlier.hasFailed || later.hasFailed,
    report: mergeReports([{ ...earlier.report, namespaces }, later.report])
  };
}
async function inventoryOf({
  cluster: { api, ownNamespace },
  settings,
  related,
  session
}, found, signal) {
  const { fault, ...clusterPolicy } = await readClusterPolicy(api, signal);
  const policy = { ...settings, ...mergeProtections(settings, clusterPolicy) };
  const recorders = related.flatMap((job) => [
    recorderClientOf(job),
    job.isOwnCluster && !job.settings.record ? connectedClientOf(job, session.env) : void 0
  ]).filter((client) => client !== void 0);
  return { ...found, policy, clusterPolicy, policyFault: fault, ownNamespace, recorders };
}

export {
  POLICY_DENIED,
  notesOnProtected,
  readClusterPolicy,
  mergeObjects,
  mergeBundles,
  mergeReports,
  NOTHING_DONE,
  withNotes,
  mergeTeardowns,
  inventoryOf
};
