import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { constants } = require("node:os");
const { lstatSync, realpathSync } = require("node:fs");
const { unwatchFile, watchFile } = require("node:fs");
import {
  execa
} from "./shared-execa.mjs";
import {
  clearProgress,
  printReport,
  say,
  serverFor,
  terminalSession
} from "./shared-cli-on-cluster.mjs";
import "./shared-signal-exit.mjs";
import {
  track
} from "./shared-session-start-job-began.mjs";
import "./shared-session-start-take-up.mjs";
import "./shared-cluster-connect.mjs";
import "./shared-recorder-control-own-contexts.mjs";
import {
  endJob,
  repairLines
} from "./shared-report-failure.mjs";
import "./shared-session-find-with-marks.mjs";
import "./shared-cluster-resources-search.mjs";
import "./shared-evidence-job-sight.mjs";
import "./shared-report-sections-diagnostics-section.mjs";
import "./shared-report-sections-overview.mjs";
import {
  readRecords,
  recordsFile
} from "./shared-session-finish-survey.mjs";
import "./shared-inventory-proofs-claimed-namespaces.mjs";
import "./shared-session-turn.mjs";
import "./shared-report-mask.mjs";
import "./shared-diagnostics-log-errors.mjs";
import "./shared-diagnostics-rank.mjs";
import "./shared-session-time-budget.mjs";
import "./shared-engine-result.mjs";
import "./shared-report-unreachable.mjs";
import "./shared-report-fixes-merge-fixes.mjs";
import "./shared-report-render-document.mjs";
import "./shared-report-render-plain.mjs";
import "./shared-cluster-resources-refusers.mjs";
import "./shared-cluster-connect-again.mjs";
import "./shared-recorder-control-arrival.mjs";
import "./shared-recorder-control-control.mjs";
import "./shared-report-model.mjs";
import "./shared-cluster-local-cluster.mjs";
import "./shared-cluster-client-own-pod.mjs";
import "./shared-cluster-connect-target.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import "./shared-recorder-secret.mjs";
import "./shared-recorder-control-identity.mjs";
import "./shared-inventory-proofs-lost-creates.mjs";
import "./shared-inventory-changes-revert.mjs";
import "./shared-recorder-control-ask.mjs";
import "./shared-store-journal.mjs";
import "./shared-inventory-changes-entry.mjs";
import "./shared-inventory-needs-taken-along.mjs";
import "./shared-inventory-filters-protected.mjs";
import "./shared-clock-pause.mjs";
import "./shared-masking-secrets.mjs";
import {
  digestsOf
} from "./shared-cluster-client-kubeconfig-digests.mjs";
import {
  loadTracking
} from "./shared-cluster-client-kubeconfig-same-target.mjs";
import "./shared-recorder-control-lifetime.mjs";
import "./shared-cluster-client-exec-info.mjs";
import "./shared-recorder-control-exported.mjs";
import "./shared-store-stored-file.mjs";
import "./shared-cli-v8-flags.mjs";
import "./shared-store-job-file.mjs";
import {
  bypassRecorders,
  loadAsWritten
} from "./shared-cluster-client-stream.mjs";
import "./shared-cluster-client-kubeconfig-proxy.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import {
  writeKubeconfig
} from "./shared-cluster-client-kubeconfig-target.mjs";
import "./shared-js-yaml.mjs";
import "./shared-settings-settings.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-resources-namespaces.mjs";
import "./shared-p-limit.mjs";
import {
  describeFault
} from "./shared-cluster-client-answer.mjs";
import "./shared-diagnostics-history.mjs";
import "./shared-cluster-resources-kinds-pods.mjs";
import {
  redact
} from "./shared-masking-vendor-tokens.mjs";
import "./shared-finalizers-timing.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-store-runner-files.mjs";
import {
  recorderFiles
} from "./shared-recorder-control-files.mjs";
import "./shared-valibot.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/cli/run.ts

// src/recorder/control/return-logins.ts
function returnLogins(directory) {
  const { files: [file, ...others] = [], seen } = loadTracking(directory) ?? {};
  const { exported } = recorderFiles(directory);
  if (!file || !seen || others.length > 0 || !lstatSync(exported, { throwIfNoEntry: false })?.isFile()) return;
  try {
    const [copy, own] = [bypassRecorders(loadAsWritten({ files: [exported] })), loadAsWritten({ files: [file] })];
    const known = new Set([seen, digestsOf(own)].flatMap(({ clusters: clusters2 }) => Object.values(clusters2)));
    const { clusters } = digestsOf(copy);
    const logins = [...copy.contexts].filter(
      ([, { cluster = "" }]) => clusters[cluster] && !known.has(clusters[cluster])
    );
    for (const [name, context] of logins) {
      const { cluster = "", user = "" } = context;
      own.contexts.set(name, context);
      own.clusters.set(cluster, copy.clusters.get(cluster) ?? {});
      own.users.set(user, copy.users.get(user) ?? {});
      if (name === copy.currentContext) own.currentContext = name;
    }
    if (logins.length > 0) writeKubeconfig(realpathSync(file), own);
  } catch {
  }
}

// src/cli/show-repairs.ts
var CHECK_MS = 200;
function showRepairs(directory) {
  let shown = 0;
  function show() {
    const repairs = readRecords(directory).flatMap(
      ({ repair, freed }) => repair ?? (freed ? { ...freed, actions: freed.objects.flatMap(({ actions }) => actions) } : [])
    );
    for (const line of repairs.slice(shown).flatMap(repairLines)) say(line);
    shown = Math.max(shown, repairs.length);
  }
  watchFile(recordsFile(directory), { interval: CHECK_MS, persistent: false }, show);
  return () => {
    unwatchFile(recordsFile(directory), show);
    show();
  };
}

// src/cli/run.ts
var PASSED_ON = ["SIGINT", "SIGTERM", "SIGHUP"];
function warnOfOtherCluster({ pin }, env) {
  const server = serverFor({}, env);
  if (server && server !== pin.server)
    say(
      `Warning: Only ${pin.server} is tracked, and by default the command will use ${server}. Point it at the same cluster.`
    );
}
async function runChild({ tracking, job, created, label, variables: exported }, call) {
  const [program = "", ...args] = call.args;
  const variables = {
    ...call.env,
    KUBE_TEARDOWN_LABEL: label,
    KUBE_TEARDOWN_NAMESPACE: created[0] ?? "",
    KUBE_TEARDOWN_NAMESPACES: created.join(" "),
    ...exported
  };
  if (job && Object.values(call.choice).some(Boolean)) warnOfOtherCluster(job, variables);
  clearProgress();
  const child = execa(program, args, {
    env: variables,
    stdio: [0, call.format === "text" ? 1 : 2, 2],
    reject: false,
    cleanup: false,
    forceKillAfterDelay: false
  });
  function passOn(signal2) {
    if (signal2 !== "SIGINT" || !process.stdin.isTTY) child.kill(signal2);
  }
  for (const signal2 of PASSED_ON) process.on(signal2, passOn);
  const { exitCode, signal, code } = await child.finally(showRepairs(tracking.directory));
  if (signal) return 128 + constants.signals[signal];
  if (exitCode === void 0)
    say(`kube-teardown: cannot run ${program}: ${code === "ENOENT" ? "it was not found" : code}.`);
  return exitCode ?? (code === "ENOENT" ? 127 : 126);
}
async function runTracked(call) {
  const { settings, choice, secrets } = call;
  const terminal = terminalSession(call);
  let remembered;
  let exitCode;
  const starting = {
    ...terminal,
    emit(event) {
      if (event.is === "tracked") remembered = event.job ?? event.tracking;
      return terminal.emit(event);
    }
  };
  try {
    const options = { choice, leg: "", runnerPid: process.pid, savesBundle: call.bundleDirectory !== void 0 };
    const start = await track(starting, settings, options);
    const { aborted, reason } = starting.signal;
    exitCode = aborted ? 128 + constants.signals[reason] : await runChild(start, call);
  } catch (error) {
    if (!remembered) throw error;
    say(`kube-teardown: ${redact(secrets, describeFault(error))}`);
    exitCode = 2;
  }
  if (!remembered) return exitCode;
  returnLogins(remembered.directory);
  const ending = { status: exitCode === 0 ? "success" : "failure", choice };
  const { report } = await endJob(remembered, ending, terminalSession(call));
  const teardownCode = printReport(report, call);
  return exitCode || teardownCode;
}
export {
  runTracked
};
