import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
import {
  load
} from "./shared-js-yaml.mjs";
import "./shared-runtime.mjs";

// src/github/workflow-line.ts
function findWorkflowLine(env) {
  const file = /^[^/]+\/[^/]+\/(\.github\/workflows\/[^/]+?\.ya?ml)@/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[1];
  if (!file || !env.GITHUB_WORKSPACE) return void 0;
  try {
    const source = readFileSync(join(env.GITHUB_WORKSPACE, file), "utf8");
    const step = runningStep(stepsOf(source, env.GITHUB_JOB ?? ""), env);
    return step && { file, startLine: step.line };
  } catch {
    return void 0;
  }
}
function stepsOf(source, job) {
  const numbered = source.split("\n").map((line, index) => line.replace(/\buses(?=["']?\s*:)/, `uses@${index + 1}`));
  const { jobs } = load(numbered.join("\n"));
  return (jobs[job]?.steps ?? []).flatMap(
    (step) => Object.entries(step).flatMap(
      ([key, uses]) => key.startsWith("uses@") ? [{ id: step.id, uses: String(uses), line: Number(key.slice(5)) }] : []
    )
  );
}
function runningStep(steps, env) {
  const action = env.GITHUB_ACTION ?? "";
  const named = steps.find(({ id }) => id === action);
  if (named) return named;
  const repository = env.GITHUB_ACTION_REPOSITORY?.toLowerCase();
  const alike = steps.filter(
    ({ uses }) => repository ? uses.toLowerCase().startsWith(`${repository}@`) : uses.startsWith("./")
  );
  const position = Number(/_(\d+)$/.exec(action)?.[1] ?? 1);
  const counted = action.startsWith("__") ? alike.filter(({ id }) => id === void 0)[position - 1] : void 0;
  return counted ?? steps.find(({ uses }) => /kube-teardown/i.test(uses)) ?? (repository ? alike[0] : void 0);
}
export {
  findWorkflowLine
};
