import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { randomUUID } = require("node:crypto");
import {
  startJob
} from "./shared-job-permissions.mjs";
import {
  deleteFound
} from "./shared-job-delete.mjs";
import {
  info,
  maskCredentials,
  publish,
  readChoice,
  readLeg,
  readSettings,
  readStatus,
  restoreKubeconfig,
  runStep,
  saveState,
  showReport,
  warning
} from "./shared-action-state.mjs";
import {
  aimCommands,
  findToDelete,
  finishTracked,
  notePointedBack,
  startDeadline,
  sweep,
  untilTimeout
} from "./shared-cli-signals.mjs";
import "./shared-report-overview.mjs";
import "./shared-cluster-client-exec-info.mjs";
import "./shared-report-change-notes.mjs";
import "./shared-report-unreachable.mjs";
import {
  NotReadyError,
  openCluster
} from "./shared-job-during-job-saved-evidence.mjs";
import "./shared-inventory-sources-job.mjs";
import "./shared-cluster-connect-target.mjs";
import "./shared-inventory-select.mjs";
import "./shared-cluster-resources-access.mjs";
import "./shared-cluster-client-own-pod.mjs";
import "./shared-job-claim-abandoned.mjs";
import "./shared-job-changes-change-store.mjs";
import "./shared-recorder-exported.mjs";
import {
  originOf
} from "./shared-inventory-holds.mjs";
import "./shared-cluster-resources-links.mjs";
import "./shared-cli-v8-flags.mjs";
import {
  policyOfStep
} from "./shared-job-stored-file.mjs";
import "./shared-cluster-client-stream.mjs";
import "./shared-recorder-files.mjs";
import "./shared-cluster-client-kubeconfig-proxy.mjs";
import "./shared-cluster-client-kubeconfig-model.mjs";
import "./shared-cluster-client-kubeconfig-target.mjs";
import {
  isGlob
} from "./shared-finalizers-timing.mjs";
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
import "./shared-cluster-resources-statements.mjs";
import "./shared-cluster-resources-workloads.mjs";
import "./shared-cluster-resources-metadata.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-js-yaml.mjs";
import "./shared-runtime.mjs";

// src/action/run-main.ts
var thisStep = ({ env }) => ({ id: randomUUID(), leg: readLeg(env) });
var printableChoice = () => ({ context: readChoice().context });
async function connect(env, deadline) {
  const choice = readChoice();
  try {
    const cluster = await openCluster(choice, env, deadline);
    if ("content" in cluster.source) maskCredentials();
    return cluster;
  } catch (error) {
    if (!(error instanceof NotReadyError)) throw error;
    throw new UsageError(`${error.message} This step belongs after the ones that create the cluster and log in to it.`);
  }
}
async function track(cluster, settings, context) {
  const onTracked = (job2) => saveState(JSON.stringify({ ...job2, baseline: void 0 }));
  const onRepair = (report) => showReport(aimCommands(report, printableChoice()), context.env);
  const options = { leg: readLeg(context.env), choice: printableChoice(), warn: warning, onTracked, onRepair };
  const { job, created, label, recorder } = await startJob(cluster, settings, options, context);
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
async function deleteMatching(cluster, settings, context) {
  const names = settings.match.filter((entry) => !isGlob(entry));
  const policy = policyOfStep(cluster, settings, context.env);
  const globs = { ...policy.settings, match: settings.match.filter(isGlob) };
  const found = await findToDelete(cluster, names, globs, originOf(context.env), untilTimeout(settings, context));
  return deleteFound(cluster, found, policy, context);
}
async function finish(later, context) {
  const { report, settings, jobs } = await finishTracked(
    later,
    { status: readStatus(), choice: readChoice(), kubeconfig: context.env.KUBECONFIG ?? "" },
    context
  );
  if (!later.dryRun) for (const job of jobs) await restoreKubeconfig(job, context.env);
  if (!later.dryRun) for (const job of jobs) notePointedBack(job);
  if (jobs.length + report.notes.length === 0)
    report.notes.push({ level: "notice", message: "No earlier step of this job tracked anything." });
  await publish(report, settings, jobs[0] ?? thisStep(context), context);
}
async function runMain(context) {
  const { mode, settings } = readSettings();
  if (mode === "finish") return finish(settings, context);
  const cluster = await connect(
    context.env,
    mode === "track" ? startDeadline(settings, context) : context.startedAt + settings.timeoutMs
  );
  try {
    if (mode === "track") return await track(cluster, settings, context);
    const report = await (mode === "sweep" ? sweep(cluster, policyOfStep(cluster, settings, context.env), context).then((done) => done.report) : deleteMatching(cluster, settings, { ...context, jobStatus: readStatus() }));
    await publish(aimCommands(report, printableChoice()), settings, thisStep(context), context);
  } finally {
    cluster.api.close();
  }
}

// src/main.ts
await runStep(runMain);
