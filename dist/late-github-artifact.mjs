import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { fork } = require("node:child_process");
const { randomBytes } = require("node:crypto");
const { copyFileSync, mkdtempSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { dirname, join } = require("node:path");
import {
  messageLines
} from "./shared-report-render-plain.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-runtime.mjs";

// src/github/artifact.ts
var TIMELINE_EXTRA_MS = 2e3;
function artifactName(given, leg, env) {
  const variant = `${env.GITHUB_JOB ?? ""} ${leg.replace(/"[^"]*"\s*:/g, "")}`.match(/[\w.]+/g) ?? [];
  const attempt = `attempt${env.GITHUB_RUN_ATTEMPT ?? 1}`;
  return [given, variant.join("-").slice(0, 60), attempt, randomBytes(4).toString("hex")].filter(Boolean).join("-");
}
function upload(order, env, signal) {
  const program = join(dirname(import.meta.filename), "upload.mjs");
  const child = fork(program, { env, signal, killSignal: "SIGKILL", stdio: ["ignore", "ignore", "ignore", "ipc"] });
  child.send(order, () => {
  });
  return new Promise((resolve) => {
    child.on("message", resolve);
    child.on("error", ({ message }) => resolve({ error: signal.aborted ? "it did not end in time" : message }));
    child.on("close", (code, name) => resolve({ error: `it ended with ${name ?? `exit code ${code}`}` }));
  });
}
async function uploadTimeline(from, artifact, env, signal) {
  let directory;
  try {
    const name = `${artifact}-timeline.html`;
    directory = mkdtempSync(join(env.RUNNER_TEMP || tmpdir(), "timeline-"));
    copyFileSync(join(from, "timeline.html"), join(directory, name));
    const answer = await upload({ name, directory, files: [name], isUnzipped: true }, env, signal);
    return "id" in answer ? answer.id : void 0;
  } catch {
    return void 0;
  } finally {
    if (directory) rmSync(directory, { recursive: true, force: true });
  }
}
async function uploadBundle(report, artifact, env, signal) {
  const { bundle } = report;
  if (!bundle) return report;
  const { directory, files } = bundle;
  const enough = new AbortController();
  const uploading = upload({ name: artifact, directory, files }, env, signal);
  const timeline = env.ACT ? void 0 : uploadTimeline(directory, artifact, env, AbortSignal.any([signal, enough.signal]));
  const answer = await uploading;
  const timer = setTimeout(() => enough.abort(), "error" in answer ? 0 : TIMELINE_EXTRA_MS);
  const timelineId = await timeline;
  clearTimeout(timer);
  if ("error" in answer) {
    const message = `The diagnostics could not be uploaded: ${messageLines(answer.error)[0]}`;
    return { ...report, notes: [...report.notes, { level: "warning", message }] };
  }
  const run = `${env.GITHUB_SERVER_URL || "https://github.com"}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
  const links = {
    url: `${run}/artifacts/${answer.id}`,
    ...timelineId && { timelineUrl: `${run}/artifacts/${timelineId}` }
  };
  return { ...report, bundle: { ...bundle, artifact, ...links } };
}
export {
  artifactName,
  uploadBundle
};
