import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { STORED_SETTINGS } from '../settings/settings.ts';
import { describeFault, UsageError } from '../settings/usage-error.ts';

const [TEXT, TEXTS] = [v.optional(v.string()), v.array(v.string())];

/** What the start of a job hands to its end. It is written once. A stored format: see docs/formats.md. */
export const JOB = v.object({
  version: v.literal(1),
  /** A short one would claim every name that has it in it. */
  id: v.pipe(v.string(), v.regex(/^[a-z\d]{10}$/)),
  directory: v.pipe(v.string(), v.nonEmpty()),
  origin: v.object({
    ci: TEXT,
    server: TEXT,
    repository: TEXT,
    repositoryId: TEXT,
    run: TEXT,
    attempt: TEXT,
    job: TEXT,
    jobId: TEXT,
  }),
  /** Tells matrix legs, and steps of one job, apart in pull request comments. */
  leg: v.string(),
  settings: STORED_SETTINGS,
  pin: v.object({
    files: TEXTS,
    snapshot: v.string(),
    context: v.string(),
    server: v.pipe(v.string(), v.url()),
    uid: TEXT,
  }),
  /** The cluster was the job's own when it was taken up. `kind` says why it was, or was not. */
  isOwnCluster: v.optional(v.boolean()),
  kind: TEXT,
  /** The cluster came after the step that tracks it. */
  isLate: v.optional(v.boolean()),
  ownNamespace: TEXT,
  /** On the server's clock. */
  startedAt: v.pipe(v.number(), v.gtValue(-8e15), v.ltValue(8e15)),
  /** The UIDs of the namespaces that were there before; absent if they could not be listed. */
  baseline: v.optional(TEXTS),
  /** Their names, but for leftovers. What the job creates under such a name is a replacement, and stays. */
  standing: v.optional(TEXTS),
  /** The cluster's version at that moment, at which it can still be asked what was there for some minutes. */
  resourceVersion: TEXT,
  /** The baseline has only the projects that the user could see then. */
  isBaselinePartial: v.optional(v.boolean()),
  /** The `kube-teardown run` that will finish it. */
  runnerPid: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  /** KUBECONFIG before the recorder's took its place, and the same for each variable that was pointed at the recorder. */
  previousKubeconfig: TEXT,
  previousVariables: v.optional(v.record(v.string(), v.string())),
  /** The ids of the jobs that this one is a step of, or runs inside. */
  within: v.optional(TEXTS),
  /** How the user chose the cluster, for the commands in its report. Never a kubeconfig's content. */
  choice: v.optional(v.object({ kubeconfig: TEXT, context: TEXT, inCluster: v.optional(v.boolean()) })),
  /** It was started with a place for the diagnostics bundle. */
  savesBundle: v.optional(v.boolean()),
  /** The one that started its run. */
  pullRequest: v.optional(v.number()),
  /** The `finish` of releases 0.1 and 0.2 wrote these three. The journal takes them in. */
  reported: TEXTS,
  settledObjects: v.optional(TEXTS),
  isFinished: v.optional(v.boolean()),
});

export type Job = v.InferOutput<typeof JOB>;

const JOB_FILE = 'job.json';

const jobFileOf = (directory: string): string => join(directory, JOB_FILE);

/** A job-completed hook gets no state and no GITHUB_ENV, but it does see RUNNER_TEMP. */
export function jobsRoot(env: NodeJS.ProcessEnv): string {
  if (env.RUNNER_TEMP) return join(env.RUNNER_TEMP, 'kube-teardown');
  const root = join(tmpdir(), `kube-teardown-${process.getuid?.() ?? 'jobs'}`);
  // A job file holds a command to run, so nobody else may be able to put one there.
  const found = lstatSync(root, { throwIfNoEntry: false });
  if (found && process.getuid && (found.uid !== process.getuid() || !found.isDirectory() || found.mode & 0o022)) {
    throw new UsageError(`${root} is not a directory that only this user can write to. Remove it, or set TMPDIR.`);
  }
  return root;
}

export function saveJob(job: Job): void {
  mkdirSync(job.directory, { recursive: true, mode: 0o700 });
  const draft = `${jobFileOf(job.directory)}.${process.pid}`;
  // A kill must not leave half a file.
  writeFileSync(draft, JSON.stringify(job), { mode: 0o600 });
  renameSync(draft, jobFileOf(job.directory));
}

export function parseJob(text: string, origin: string): Job {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
  const job = v.safeParse(JOB, json);
  if (job.success) return job.output;
  const isLater = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(1)) }), json);
  throw new UsageError(`${origin} ${isLater ? 'was written by a later release; upgrade this one' : 'is damaged'}.`);
}

function readIfThere(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw new UsageError(`The tracking file ${path} cannot be read: ${(error as NodeJS.ErrnoException).code}.`);
  }
}

export function loadJob(directory: string): Job | undefined {
  const text = readIfThere(jobFileOf(directory));
  if (text === undefined) return undefined;
  const job = parseJob(text, `The tracking file ${jobFileOf(directory)}`);
  // A job in a container and the hook on its host see this directory under different paths.
  return { ...job, directory, pin: { ...job.pin, snapshot: join(directory, basename(job.pin.snapshot)) } };
}

export function jobDirectories(env: NodeJS.ProcessEnv): string[] {
  const root = jobsRoot(env);
  return lstatSync(root, { throwIfNoEntry: false }) ? readdirSync(root).map((name) => join(root, name)) : [];
}

/** Every job tracked here, newest first. A file that cannot be read costs a fault, and never the others. */
export function readJobs(env: NodeJS.ProcessEnv): { jobs: Job[]; faults: { id: string; message: string }[] } {
  const faults: { id: string; message: string }[] = [];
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

/** A process of ours that is just ending may still add a file. */
export const removeJobFiles = (directory: string): void =>
  rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
