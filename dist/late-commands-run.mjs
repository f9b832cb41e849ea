import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  clearProgress,
  printReport,
  say,
  terminalContext
} from "./shared-wrap-ansi.mjs";
import {
  startJob
} from "./shared-operations-create-namespaces.mjs";
import "./shared-cluster-resources-access.mjs";
import "./shared-operations-targets.mjs";
import {
  finishJob,
  openCluster
} from "./shared-report-text.mjs";
import "./shared-diagnostics-trouble.mjs";
import "./shared-report-unreachable.mjs";
import "./shared-cluster-resources-refusers.mjs";
import {
  loadJob
} from "./shared-tracking-object-file.mjs";
import "./shared-p-limit.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-resources-metadata.mjs";
import {
  execa
} from "./shared-execa.mjs";
import "./shared-signal-exit.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import "./shared-cluster-client-kubeconfig-target.mjs";
import "./shared-cluster-client-answer.mjs";
import {
  describeFault
} from "./shared-settings-usage-error.mjs";
import "./shared-runtime.mjs";

// src/commands/run.ts
import { constants } from "node:os";
var PASSED_ON = ["SIGINT", "SIGTERM", "SIGHUP"];
async function runChild([program = "", ...args], { job, created, label, recorder }, flags, env) {
  const variables = {
    ...env,
    KUBE_TEARDOWN_ID: job.id,
    KUBE_TEARDOWN_LABEL: label,
    KUBE_TEARDOWN_NAMESPACE: created[0] ?? "",
    KUBE_TEARDOWN_NAMESPACES: created.join(" "),
    ...recorder && { KUBECONFIG: recorder.kubeconfig }
  };
  clearProgress();
  const child = execa(program, args, {
    env: variables,
    stdio: [0, flags.format === "text" ? 1 : 2, 2],
    reject: false,
    cleanup: false,
    forceKillAfterDelay: false
  });
  function passOn(signal2) {
    if (signal2 !== "SIGINT" || !process.stdin.isTTY) child.kill(signal2);
  }
  for (const signal2 of PASSED_ON) process.on(signal2, passOn);
  const { exitCode, signal, code } = await child;
  if (signal) return 128 + constants.signals[signal];
  if (exitCode === void 0)
    say(`kube-teardown: cannot run ${program}: ${code === "ENOENT" ? "it was not found" : code}.`);
  return exitCode ?? (code === "ENOENT" ? 127 : 126);
}
async function runTracked(command, flags, env) {
  const { settings, choice } = flags;
  const cluster = await openCluster(choice, env);
  const starting = terminalContext(flags, env);
  let job;
  let exitCode;
  try {
    const options = {
      leg: "",
      runnerPid: process.pid,
      warn: (message) => say(`Warning: ${message}`),
      onTracked(tracked) {
        job = tracked;
      }
    };
    const start = await startJob(cluster, settings, options, starting).finally(cluster.api.close);
    const { aborted, reason } = starting.signal;
    exitCode = aborted ? 128 + constants.signals[reason] : await runChild(command, start, flags, env);
  } catch (error) {
    if (!job) throw error;
    say(`kube-teardown: ${describeFault(error)}`);
    exitCode = 2;
  }
  if (!job) return exitCode;
  const ending = { status: exitCode === 0 ? "success" : "failure", choice, isLast: true };
  const report = await finishJob(loadJob(job.directory) ?? job, job.settings, ending, terminalContext(flags, env));
  const teardownCode = printReport(report, flags, env);
  return exitCode || teardownCode;
}
export {
  runTracked
};
