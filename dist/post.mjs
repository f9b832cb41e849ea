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
} from "./chunk-WOGFBTRX.mjs";
import {
  finishJob
} from "./chunk-CEAOT3N6.mjs";
import {
  loadJob,
  parseJob
} from "./chunk-DCS2D6SS.mjs";
import "./chunk-KSXJRNJD.mjs";
import "./chunk-SM52IBHF.mjs";
import "./chunk-TP4TA3NE.mjs";
import "./chunk-J7VSTLX4.mjs";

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
