import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { fork } = require("node:child_process");
const { randomBytes } = require("node:crypto");
const { dirname, join } = require("node:path");
import {
  messageLines
} from "./shared-report-render-plain.mjs";
import "./shared-masking-secrets.mjs";
import "./shared-masking-vendor-tokens.mjs";
import "./shared-masking-by-key.mjs";
import "./shared-runtime.mjs";

// src/github/artifact.ts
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
async function uploadBundle(report, artifact, env, signal) {
  const { bundle } = report;
  if (!bundle) return report;
  const answer = await upload({ name: artifact, directory: bundle.directory, files: bundle.files }, env, signal);
  if ("error" in answer) {
    const message = `The diagnostics could not be uploaded: ${messageLines(answer.error)[0]}`;
    return { ...report, notes: [...report.notes, { level: "warning", message }] };
  }
  const run = `${env.GITHUB_SERVER_URL || "https://github.com"}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
  return { ...report, bundle: { ...bundle, artifact, url: `${run}/artifacts/${answer.id}` } };
}
export {
  artifactName,
  uploadBundle
};
