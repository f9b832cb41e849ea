import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { on } = require("node:events");
import {
  reconnect
} from "./shared-cluster-connect-again.mjs";
import "./shared-cluster-local-cluster.mjs";
import "./shared-cluster-client-own-pod.mjs";
import "./shared-cluster-connect-target.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import {
  pause
} from "./shared-clock-pause.mjs";
import {
  createSecrets
} from "./shared-masking-secrets.mjs";
import {
  collectGarbageSooner,
  tuneForWorkload
} from "./shared-cli-v8-flags.mjs";
import {
  loadJob
} from "./shared-store-job-file.mjs";
import "./shared-cluster-client-stream.mjs";
import "./shared-cluster-client-kubeconfig-proxy.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import "./shared-cluster-client-kubeconfig-target.mjs";
import "./shared-js-yaml.mjs";
import "./shared-settings-settings.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-resources-namespaces.mjs";
import "./shared-p-limit.mjs";
import "./shared-cluster-client-answer.mjs";
import "./shared-masking-by-key.mjs";
import {
  recorderFiles
} from "./shared-recorder-control-files.mjs";
import "./shared-valibot.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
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
    if (one.task !== "repair") return explain(one);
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
