import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { on } = require("node:events");
import {
  inventoryOfDeleted
} from "./shared-during-job-inventories.mjs";
import {
  CONTROLLER_DELAY_MS
} from "./shared-engine-timing.mjs";
import {
  MOST_KEPT,
  evidenceDirectory,
  reconnect,
  saveEvidence
} from "./shared-during-job-saved-evidence.mjs";
import {
  appendRecord
} from "./shared-session-finish-survey.mjs";
import {
  bundleReport,
  diagnosisReport
} from "./shared-report-diagnoses.mjs";
import {
  masked
} from "./shared-report-mask.mjs";
import {
  select
} from "./shared-report-render-document.mjs";
import "./shared-cluster-local-cluster.mjs";
import "./shared-cluster-connect-target.mjs";
import "./shared-report-model.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import "./shared-cluster-client-own-pod.mjs";
import "./shared-recorder-control-ask.mjs";
import {
  pause
} from "./shared-inventory-needs-taken-along.mjs";
import {
  createSecrets
} from "./shared-masking-secrets.mjs";
import {
  collectGarbageSooner,
  tuneForWorkload
} from "./shared-cli-v8-flags.mjs";
import {
  loadJob
} from "./shared-recorder-control-lifetime.mjs";
import "./shared-cluster-client-stream.mjs";
import {
  recorderFiles
} from "./shared-recorder-control-files.mjs";
import "./shared-cluster-client-kubeconfig-proxy.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import "./shared-cluster-client-kubeconfig-target.mjs";
import "./shared-store-stored-file.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-client-answer.mjs";
import {
  describe
} from "./shared-diagnostics-describe.mjs";
import "./shared-cluster-resources-kinds-workloads.mjs";
import "./shared-diagnostics-rank.mjs";
import "./shared-cluster-resources-refusers.mjs";
import "./shared-cluster-resources-fields-statements.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-cluster-resources-across.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-js-yaml.mjs";
import "./shared-runtime.mjs";

// src/during-job.ts

// src/during-job/batches.ts
var GATHER_MS = 100;
function inBatches(work2, hurry) {
  let next;
  let running = 0;
  async function run(items) {
    await pause(GATHER_MS * running + 1, hurry);
    next = void 0;
    running++;
    await work2(items).finally(() => running--);
  }
  return (item) => {
    if (!next) {
      const items = [];
      next = { items, done: run(items) };
    }
    next.items.push(item);
    return next.done;
  };
}

// src/during-job/evidence.ts
var DESCRIBE_MS = 3e3;
var BUNDLE_BYTES = 2 * 1024 * 1024;
function saveIfPossible({ job, cluster }, evidence) {
  try {
    saveEvidence(job.directory, masked(cluster.api.secrets, { namespaces: [evidence] }).namespaces[0]);
  } catch {
  }
}
async function keepEvidence(context, tasks) {
  const { cluster, job } = context;
  const since = new Map(tasks.map(({ name, since: since2 }) => [name, since2]));
  const inventory = await inventoryOfDeleted(context, [...since.keys()]);
  const names = select(inventory).namespaces.flatMap(({ is, entry }) => is === "delete" ? [entry.name] : []);
  if (names.length === 0) return;
  const signal = AbortSignal.timeout(DESCRIBE_MS);
  const { diagnoses } = await describe(cluster.api, names, void 0, signal);
  const late = names.filter((name) => Date.now() > (since.get(name) ?? 0) + CONTROLLER_DELAY_MS || signal.aborted);
  for (const name of late) appendRecord(context, { late: { name } });
  const troubled = [...Map.groupBy(diagnoses, ({ namespace }) => namespace)].slice(-MOST_KEPT);
  const saving = troubled.map(async ([name, found]) => {
    const at = new Date(since.get(name) ?? 0).toISOString();
    const evidence = { name, at, diagnostics: found.map(diagnosisReport), files: [], cut: [] };
    saveIfPossible(context, evidence);
    if (!job.savesBundle) return;
    const directory = evidenceDirectory(job.directory, evidence);
    const { bundle } = await describe(cluster.api, [name], directory, signal, BUNDLE_BYTES);
    const { files = [], cut = [] } = bundle ? bundleReport(bundle) : {};
    saveIfPossible(context, { ...evidence, files, cut });
  });
  await Promise.all(saving);
}

// src/during-job/serve-tasks.ts
var CONNECT_MS = 15e3;
async function serveTasks(job, env, stop) {
  const extraFiles = [recorderFiles(job.directory).exported];
  const connection = await reconnect(job.pin, {
    env,
    secrets: createSecrets(),
    choice: job.choice,
    extraFiles,
    deadline: Date.now() + CONNECT_MS
  });
  if (connection.kind !== "connected") throw new Error(connection.message);
  const cluster = { ...connection, server: job.pin.server, uid: job.pin.uid, ownNamespace: job.ownNamespace };
  const context = { cluster, job, env, signal: stop };
  const unhurried = { ...context, signal: new AbortController().signal };
  const describe2 = inBatches((tasks) => keepEvidence(unhurried, tasks), stop);
  const explain = inBatches(
    async (tasks) => (await import("./late-during-job-explain.mjs")).explainAwaited(unhurried, tasks),
    stop
  );
  const repair = inBatches(
    async (names) => (await import("./late-during-job-repair.mjs")).repairDeleted(context, names),
    stop
  );
  const underWay = /* @__PURE__ */ new Map();
  const keyOf = (given) => given.task === "free" ? given.uid : `${given.task} ${given.name} ${given.since}`;
  async function perform(one) {
    if (one.task === "free") return (await import("./late-during-job-free-definition.mjs")).freeDefinition(context, one.uid);
    if (one.task !== "repair") return (one.task === "describe" ? describe2 : explain)(one);
    await underWay.get(keyOf({ ...one, task: "describe" }));
    if (!stop.aborted) await repair(one.name);
  }
  return (one) => {
    const done = underWay.get(keyOf(one)) ?? perform(one).finally(() => underWay.delete(keyOf(one)));
    underWay.set(keyOf(one), done);
    return done;
  };
}

// src/during-job.ts
async function work(directory) {
  collectGarbageSooner();
  tuneForWorkload(0);
  const job = loadJob(directory);
  if (!job) throw new Error("its tracking file is gone");
  const stop = new AbortController();
  const ready = serveTasks(job, process.env, stop.signal);
  const open = /* @__PURE__ */ new Set();
  let given = 0;
  for await (const [task] of on(process, "message", { close: ["disconnect"] })) {
    if (task === "stop") break;
    given++;
    const done = ready.then((perform) => perform(task)).then(() => {
      open.delete(done);
      if (open.size === 0) process.send?.({ idleAfter: given }, () => {
      });
    });
    open.add(done);
  }
  stop.abort();
  await Promise.all(open);
}
await work(process.argv[2] ?? "");
process.exit(0);
