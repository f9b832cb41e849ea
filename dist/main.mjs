import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { randomUUID } = require("node:crypto");
import {
  track
} from "./shared-session-start-job-began.mjs";
import "./shared-session-start-take-up.mjs";
import {
  deleteNamespaces,
  sweep
} from "./shared-commands-sweep.mjs";
import {
  NotReadyError,
  openCluster
} from "./shared-cluster-connect.mjs";
import "./shared-cluster-resources-usage.mjs";
import "./shared-recorder-control-own-contexts.mjs";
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
} from "./shared-action-state.mjs";
import {
  finishTracked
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
import {
  notePointedBack
} from "./shared-recorder-control-control.mjs";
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
import {
  originOf
} from "./shared-inventory-needs-taken-along.mjs";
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
import {
  withDefaults
} from "./shared-settings-settings.mjs";
import "./shared-cluster-client-retry.mjs";
import "./shared-cluster-resources-namespaces.mjs";
import "./shared-p-limit.mjs";
import {
  UsageError
} from "./shared-cluster-client-answer.mjs";
import {
  exportVariable,
  setOutput,
  setSecret
} from "./shared-actions-core.mjs";
import "./shared-diagnostics-history.mjs";
import "./shared-cluster-resources-kinds-pods.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-finalizers-timing.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-store-runner-files.mjs";
import "./shared-recorder-control-files.mjs";
import "./shared-valibot.mjs";
import {
  isGlob
} from "./shared-cluster-resources-metadata.mjs";
import "./shared-cluster-client-api.mjs";
import "./shared-runtime.mjs";

// src/action/run-main.ts
var thisStep = ({ env }) => ({ id: randomUUID(), leg: readLeg(env) });
async function startTracking(settings, session) {
  const { tracking, created, label, variables } = await track(session, settings, {
    leg: readLeg(session.env),
    choice: readChoice(session.secrets)
  });
  setOutput("namespace", created[0] ?? "");
  setOutput("namespaces", JSON.stringify(created));
  setOutput("id", tracking.id);
  setOutput("label", label);
  if (variables.KUBECONFIG) setSecret(tracking.secret ?? "");
  for (const [name, value] of Object.entries(variables)) exportVariable(name, value);
  info(`This job's id is ${tracking.id}.${created.length > 0 ? ` Ready: ${created.join(", ")}.` : ""}`);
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
async function runOnCluster(command, settings, session) {
  const cluster = await openCluster(readChoice(session.secrets), session, session.startedAt + settings.timeoutMs);
  if ("content" in cluster.source) maskCredentials(session.secrets);
  await publish(
    await command(session, cluster, settings).finally(cluster.api.close),
    settings,
    thisStep(session),
    session
  );
}
async function runMain(session) {
  const { mode, given } = readSettings();
  try {
    if (mode === "finish") await finish(given, session);
    else if (mode === "track") await startTracking(withDefaults(given), session);
    else await runOnCluster(mode === "sweep" ? sweep : deleteMatching, withDefaults(given), session);
  } catch (error) {
    if (!(error instanceof NotReadyError)) throw error;
    throw new UsageError(`${error.message} This step belongs after the ones that create the cluster and log in to it.`);
  }
}

// src/main.ts
await runStep(runMain);
