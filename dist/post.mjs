import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  info,
  publish,
  readChoice,
  readStatus,
  restoreKubeconfig,
  runStep
} from "./shared-action-inputs.mjs";
import {
  finishJob
} from "./shared-report-text.mjs";
import "./shared-diagnostics-trouble.mjs";
import "./shared-report-unreachable.mjs";
import "./shared-cluster-resources-refusers.mjs";
import {
  loadJob,
  parseJob
} from "./shared-tracking-object-file.mjs";
import "./shared-p-limit.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-resources-metadata.mjs";
import {
  getState
} from "./shared-actions-core.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import "./shared-cluster-client-kubeconfig-target.mjs";
import "./shared-cluster-client-answer.mjs";
import "./shared-settings-usage-error.mjs";
import "./shared-runtime.mjs";

// src/action/run-post.ts
async function runPost(context) {
  const state = getState("job");
  if (!state) return info("This step tracked nothing, so there is nothing to tear down.");
  const saved = parseJob(state, "This step's saved state");
  const job = loadJob(saved.directory) ?? saved;
  restoreKubeconfig(job, context.env);
  const report = await finishJob(
    job,
    job.settings,
    { status: readStatus(), choice: readChoice(), isLast: true },
    context
  );
  await publish(report, job.settings, job.leg, context);
}

// src/post.ts
await runStep(runPost);
