import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
const { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { basename, join } = require("node:path");
import {
  STORED_SETTINGS
} from "./shared-settings-settings.mjs";
import {
  UsageError,
  describeFault
} from "./shared-cluster-client-answer.mjs";
import {
  array,
  boolean,
  gtValue,
  integer,
  is,
  literal,
  ltValue,
  minValue,
  nonEmpty,
  number,
  object,
  optional,
  parseJson,
  pipe,
  record,
  regex,
  safeParse,
  string,
  url
} from "./shared-valibot.mjs";

// src/store/job-file.ts
var [TEXT, TEXTS] = [optional(string()), array(string())];
var JOB = object({
  version: literal(1),
  /** A short one would claim every name that has it in it. */
  id: pipe(string(), regex(/^[a-z\d]{10}$/)),
  directory: pipe(string(), nonEmpty()),
  origin: object({
    ci: TEXT,
    server: TEXT,
    repository: TEXT,
    repositoryId: TEXT,
    run: TEXT,
    attempt: TEXT,
    job: TEXT,
    jobId: TEXT
  }),
  /** Tells matrix legs, and steps of one job, apart in pull request comments. */
  leg: string(),
  settings: STORED_SETTINGS,
  pin: object({
    files: TEXTS,
    snapshot: string(),
    context: string(),
    server: pipe(string(), url()),
    uid: TEXT
  }),
  /** The cluster was the job's own when it was taken up. `kind` says why it was, or was not. */
  isOwnCluster: optional(boolean()),
  kind: TEXT,
  /** The cluster came after the step that tracks it. */
  isLate: optional(boolean()),
  ownNamespace: TEXT,
  /** On the server's clock. */
  startedAt: pipe(number(), gtValue(-8e15), ltValue(8e15)),
  /** The UIDs of the namespaces that were there before; absent if they could not be listed. */
  baseline: optional(TEXTS),
  /** Their names, but for leftovers. What the job creates under such a name is a replacement, and stays. */
  standing: optional(TEXTS),
  /** The cluster's version at that moment, at which it can still be asked what was there for some minutes. */
  resourceVersion: TEXT,
  /** The baseline has only the projects that the user could see then. */
  isBaselinePartial: optional(boolean()),
  /** The `kube-teardown run` that will finish it. */
  runnerPid: optional(pipe(number(), integer(), minValue(1))),
  /** KUBECONFIG before the recorder's took its place, and the same for each variable that was pointed at the recorder. */
  previousKubeconfig: TEXT,
  previousVariables: optional(record(string(), string())),
  /** The ids of the jobs that this one is a step of, or runs inside. */
  within: optional(TEXTS),
  /** How the user chose the cluster, for the commands in its report. Never a kubeconfig's content. */
  choice: optional(object({ kubeconfig: TEXT, context: TEXT, inCluster: optional(boolean()) })),
  /** It was started with a place for the diagnostics bundle. */
  savesBundle: optional(boolean()),
  /** The one that started its run. */
  pullRequest: optional(number()),
  /** The `finish` of releases 0.1 and 0.2 wrote these three. The journal takes them in. */
  reported: TEXTS,
  settledObjects: optional(TEXTS),
  isFinished: optional(boolean())
});
var JOB_FILE = "job.json";
var jobFileOf = (directory) => join(directory, JOB_FILE);
function jobsRoot(env) {
  if (env.RUNNER_TEMP) return join(env.RUNNER_TEMP, "kube-teardown");
  const root = join(tmpdir(), `kube-teardown-${process.getuid?.() ?? "jobs"}`);
  const found = lstatSync(root, { throwIfNoEntry: false });
  if (found && process.getuid && (found.uid !== process.getuid() || !found.isDirectory() || found.mode & 18)) {
    throw new UsageError(`${root} is not a directory that only this user can write to. Remove it, or set TMPDIR.`);
  }
  return root;
}
function saveJob(job) {
  mkdirSync(job.directory, { recursive: true, mode: 448 });
  const draft = `${jobFileOf(job.directory)}.${process.pid}`;
  writeFileSync(draft, JSON.stringify(job), { mode: 384 });
  renameSync(draft, jobFileOf(job.directory));
}
function parseJob(text, origin) {
  const json = safeParse(pipe(string(), parseJson()), text).output;
  const job = safeParse(JOB, json);
  if (job.success) return job.output;
  const isLater = is(object({ version: pipe(number(), gtValue(1)) }), json);
  throw new UsageError(`${origin} ${isLater ? "was written by a later release; upgrade this one" : "is damaged"}.`);
}
function readIfThere(path) {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return void 0;
    throw new UsageError(`The tracking file ${path} cannot be read: ${error.code}.`);
  }
}
function loadJob(directory) {
  const text = readIfThere(jobFileOf(directory));
  if (text === void 0) return void 0;
  const job = parseJob(text, `The tracking file ${jobFileOf(directory)}`);
  return { ...job, directory, pin: { ...job.pin, snapshot: join(directory, basename(job.pin.snapshot)) } };
}
function jobDirectories(env) {
  const root = jobsRoot(env);
  return lstatSync(root, { throwIfNoEntry: false }) ? readdirSync(root).map((name) => join(root, name)) : [];
}
function readJobs(env) {
  const faults = [];
  const jobs = jobDirectories(env).flatMap((directory) => {
    try {
      return loadJob(directory) ?? [];
    } catch (error) {
      faults.push({ id: basename(directory), message: describeFault(error) });
      return [];
    }
  });
  return { jobs: jobs.sort((a, b) => b.startedAt - a.startedAt), faults };
}
var removeJobFiles = (directory) => rmSync(directory, { recursive: true, force: true, maxRetries: 5 });

export {
  JOB,
  jobsRoot,
  saveJob,
  loadJob,
  jobDirectories,
  readJobs,
  removeJobFiles
};
