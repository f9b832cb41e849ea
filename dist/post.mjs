import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  getState,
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
import "./shared-report-unreachable.mjs";
import {
  loadJob,
  parseJob
} from "./shared-tracking-object-file.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import "./shared-cluster-client-answer.mjs";
import "./shared-cluster-client-kubeconfig-target.mjs";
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
