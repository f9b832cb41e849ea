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
} from "./shared-cli-signals.mjs";
import "./shared-report-overview.mjs";
import "./shared-cluster-client-exec-info.mjs";
import "./shared-report-change-notes.mjs";
import "./shared-report-unreachable.mjs";
import "./shared-job-during-job-saved-evidence.mjs";
import "./shared-inventory-sources-job.mjs";
import "./shared-cluster-connect-target.mjs";
import "./shared-inventory-select.mjs";
import "./shared-cluster-resources-access.mjs";
import "./shared-cluster-client-own-pod.mjs";
import "./shared-job-changes-change-store.mjs";
import "./shared-recorder-exported.mjs";
import "./shared-inventory-holds.mjs";
import "./shared-cluster-resources-links.mjs";
import "./shared-cli-v8-flags.mjs";
import {
  parseJob
} from "./shared-job-stored-file.mjs";
import "./shared-cluster-client-stream.mjs";
import "./shared-recorder-files.mjs";
import "./shared-cluster-client-kubeconfig-proxy.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import "./shared-cluster-client-kubeconfig-target.mjs";
import "./shared-finalizers-timing.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-client-answer.mjs";
import "./shared-actions-core.mjs";
import "./shared-diagnostics-rank.mjs";
import "./shared-cluster-resources-statements.mjs";
import "./shared-cluster-resources-workloads.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-js-yaml.mjs";
import "./shared-runtime.mjs";

// src/action/run-post.ts
async function runPost(context) {
  const state = readState();
  if (!state) return info("This step tracked nothing, so there is nothing to tear down.");
  const saved = parseJob(state, "This step's saved state");
  const kubeconfig = context.env.KUBECONFIG ?? "";
  await restoreKubeconfig(saved, context.env);
  const { report, job } = await endJob(saved, { status: readStatus(), choice: readChoice(), kubeconfig }, context);
  await publish(report, job.settings, job, context);
}

// src/post.ts
await runStep(runPost);
