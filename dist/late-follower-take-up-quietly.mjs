import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { appendFileSync } = require("node:fs");
import {
  takeUpArrival
} from "./shared-session-start-arrivals.mjs";
import "./shared-session-start-take-up.mjs";
import "./shared-cluster-connect.mjs";
import "./shared-recorder-control-own-contexts.mjs";
import {
  createSession
} from "./shared-session-find-with-marks.mjs";
import "./shared-cluster-resources-search.mjs";
import "./shared-evidence-job-sight.mjs";
import "./shared-report-sections-diagnostics-section.mjs";
import "./shared-report-sections-overview.mjs";
import "./shared-session-turn.mjs";
import "./shared-report-mask.mjs";
import "./shared-diagnostics-log-errors.mjs";
import "./shared-diagnostics-rank.mjs";
import "./shared-session-time-budget.mjs";
import "./shared-engine-result.mjs";
import "./shared-report-fixes-merge-fixes.mjs";
import "./shared-report-render-document.mjs";
import "./shared-report-render-plain.mjs";
import "./shared-recorder-control-control.mjs";
import "./shared-report-model.mjs";
import "./shared-cluster-local-cluster.mjs";
import "./shared-cluster-client-own-pod.mjs";
import "./shared-cluster-connect-target.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import "./shared-inventory-changes-revert.mjs";
import "./shared-recorder-control-ask.mjs";
import "./shared-store-journal.mjs";
import "./shared-inventory-changes-entry.mjs";
import "./shared-inventory-needs-taken-along.mjs";
import "./shared-inventory-filters-protected.mjs";
import "./shared-clock-pause.mjs";
import {
  createSecrets
} from "./shared-masking-secrets.mjs";
import "./shared-cluster-client-kubeconfig-same-target.mjs";
import "./shared-recorder-control-lifetime.mjs";
import "./shared-cluster-client-exec-info.mjs";
import "./shared-recorder-control-exported.mjs";
import "./shared-store-stored-file.mjs";
import "./shared-store-job-file.mjs";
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
import "./shared-diagnostics-history.mjs";
import "./shared-cluster-resources-kinds-pods.mjs";
import "./shared-masking-vendor-tokens.mjs";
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

// src/follower/take-up-quietly.ts
function quietSession({ directory, choice }, env, signal) {
  function emit(event) {
    if (event.is === "warning")
      appendFileSync(recorderFiles(directory).warnings, `${event.message}\0`, { mode: 384 });
  }
  const quiet = {
    token: "",
    mayComment: false,
    commandOutput: 2,
    choiceFor: () => choice,
    bundleDirectory: () => void 0
  };
  return createSession({ ...quiet, env, signal, emit, secrets: createSecrets(), startedAt: Date.now() });
}
var takeUpQuietly = (tracking, place, directory, env, signal) => takeUpArrival(quietSession(tracking, env, signal), tracking, place, directory);
export {
  takeUpQuietly
};
