import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  info,
  publish,
  readChoice,
  readState,
  readStatus,
  restoreKubeconfig,
  runStep
} from "./shared-action-state.mjs";
import {
  endJob
} from "./shared-report-failure.mjs";
import "./shared-session-find-with-marks.mjs";
import "./shared-cluster-resources-search.mjs";
import "./shared-evidence-job-sight.mjs";
import "./shared-report-sections-diagnostics-section.mjs";
import "./shared-report-sections-overview.mjs";
import "./shared-session-finish-survey.mjs";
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
import "./shared-inventory-proofs-lost-creates.mjs";
import "./shared-inventory-changes-revert.mjs";
import "./shared-recorder-control-ask.mjs";
import "./shared-store-journal.mjs";
import "./shared-inventory-changes-entry.mjs";
import "./shared-inventory-needs-taken-along.mjs";
import "./shared-inventory-filters-protected.mjs";
import "./shared-clock-pause.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-cluster-client-kubeconfig-digests.mjs";
import "./shared-cluster-client-kubeconfig-same-target.mjs";
import "./shared-recorder-control-lifetime.mjs";
import "./shared-cluster-client-exec-info.mjs";
import "./shared-recorder-control-exported.mjs";
import "./shared-store-stored-file.mjs";
import "./shared-cli-v8-flags.mjs";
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
import "./shared-actions-core.mjs";
import "./shared-diagnostics-history.mjs";
import "./shared-cluster-resources-kinds-pods.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-finalizers-timing.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-store-runner-files.mjs";
import "./shared-recorder-control-files.mjs";
import "./shared-valibot.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/action/run-post.ts
async function runPost(session) {
  const remembered = readState();
  if (!remembered) return info("This step tracked nothing, so there is nothing to tear down.");
  const ending = {
    status: readStatus(),
    choice: readChoice(session.secrets),
    kubeconfig: session.env.KUBECONFIG ?? "",
    isPost: true
  };
  await restoreKubeconfig(remembered, session.env);
  const { report, settings } = await endJob(remembered, ending, session);
  await publish(report, settings, remembered, session);
}

// src/post.ts
await runStep(runPost);
