import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { randomUUID } = require("node:crypto");
import {
  startJob
} from "./shared-session-start-permissions.mjs";
import {
  deleteNamespaces,
  sweep
} from "./shared-commands-sweep.mjs";
import {
  NotReadyError,
  openCluster
} from "./shared-cluster-connect.mjs";
import {
  info,
  maskCredentials,
  publish,
  readChoice,
  readLeg,
  readSettings,
  readStatus,
  restoreKubeconfig,
  runStep
} from "./shared-action-inputs.mjs";
import {
  finishTracked,
  notePointedBack
} from "./shared-report-failure.mjs";
import "./shared-report-sections-overview.mjs";
import "./shared-report-render-plain.mjs";
import "./shared-cluster-client-exec-info.mjs";
import {
  startDeadline
} from "./shared-session-time-budget.mjs";
import "./shared-report-outside-kept.mjs";
import "./shared-report-unreachable.mjs";
import "./shared-during-job-saved-evidence.mjs";
import "./shared-inventory-proofs-claimed-namespaces.mjs";
import "./shared-cluster-connect-target.mjs";
import "./shared-report-render-document.mjs";
import "./shared-cluster-resources-kinds-access.mjs";
import "./shared-cluster-client-own-pod.mjs";
import "./shared-sharing-take-over.mjs";
import "./shared-inventory-changes-revert.mjs";
import "./shared-recorder-control-exported.mjs";
import "./shared-inventory-changes-entry.mjs";
import {
  originOf
} from "./shared-marks-holders.mjs";
import "./shared-cli-v8-flags.mjs";
import "./shared-store-related-jobs.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-cluster-client-stream.mjs";
import "./shared-recorder-control-files.mjs";
import "./shared-cluster-client-kubeconfig-proxy.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import "./shared-cluster-client-kubeconfig-target.mjs";
import {
  isGlob,
  withDefaults
} from "./shared-inventory-needs-taken-along.mjs";
import "./shared-cluster-client-retry.mjs";
import {
  UsageError
} from "./shared-cluster-client-answer.mjs";
import {
  exportVariable,
  setOutput,
  setSecret
} from "./shared-actions-core.mjs";
import "./shared-diagnostics-rank.mjs";
import "./shared-cluster-resources-fields-statements.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-cluster-resources-across.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-js-yaml.mjs";
import "./shared-runtime.mjs";

// src/action/run-main.ts
var thisStep = ({ env }) => ({ id: randomUUID(), leg: readLeg(env) });
async function connect(session, deadline) {
  const choice = readChoice(session.secrets);
  try {
    const cluster = await openCluster(choice, session, deadline);
    if ("content" in cluster.source) maskCredentials(session.secrets);
    return cluster;
  } catch (error) {
    if (!(error instanceof NotReadyError)) throw error;
    throw new UsageError(`${error.message} This step belongs after the ones that create the cluster and log in to it.`);
  }
}
async function track(cluster, settings, session) {
  const { job, created, label, recorder } = await startJob(session, cluster, settings, { leg: readLeg(session.env) });
  setOutput("namespace", created[0] ?? "");
  setOutput("namespaces", JSON.stringify(created));
  setOutput("id", job.id);
  setOutput("label", label);
  exportVariable("KUBE_TEARDOWN_ID", job.id);
  if (recorder) {
    setSecret(recorder.secret);
    for (const [name, value] of Object.entries(recorder.variables)) exportVariable(name, value);
  }
  info(`${recorder ? "Recording" : "Tracking"} this job's namespaces on ${cluster.server}, with the id ${job.id}.`);
  if (created.length > 0) info(`Ready: ${created.join(", ")}.`);
}
function deleteMatching(session, cluster, settings) {
  const [names, globs] = [settings.match.filter((entry) => !isGlob(entry)), settings.match.filter(isGlob)];
  return deleteNamespaces(session, cluster, settings, {
    names,
    globs,
    only: originOf(session.env),
    jobStatus: readStatus()
  });
}
async function finish(later, session) {
  const { report, settings, jobs } = await finishTracked(
    later,
    { status: readStatus(), choice: readChoice(session.secrets), kubeconfig: session.env.KUBECONFIG ?? "" },
    session
  );
  if (!later.dryRun) for (const job of jobs) await restoreKubeconfig(job, session.env);
  if (!later.dryRun) for (const job of jobs) notePointedBack(job);
  await publish(report, settings, jobs[0] ?? thisStep(session), session);
}
async function runMain(session) {
  const { mode, given } = readSettings();
  if (mode === "finish") return finish(given, session);
  const settings = withDefaults(given);
  const cluster = await connect(
    session,
    mode === "track" ? startDeadline(settings, session) : session.startedAt + settings.timeoutMs
  );
  try {
    if (mode === "track") return await track(cluster, settings, session);
    await publish(
      await (mode === "sweep" ? sweep : deleteMatching)(session, cluster, settings),
      settings,
      thisStep(session),
      session
    );
  } finally {
    cluster.api.close();
  }
}

// src/main.ts
await runStep(runMain);
