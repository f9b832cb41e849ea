import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { STORED_SETTINGS } from '../settings/settings.ts';
import type { Job } from './job-file.ts';
import { JOB, readJobs } from './job-file.ts';
import { readStoredFile } from './stored-file.ts';

const [TEXT, TEXTS] = [v.optional(v.string()), v.array(v.string())];
const DIGESTS = v.record(v.string(), v.string());

/** What one use of the action, or one `run`, knows before it has a cluster. A stored format: see docs/formats.md. */
const TRACKING = v.object({
  ...v.pick(JOB, [
    'version',
    'id',
    'directory',
    'origin',
    'leg',
    'runnerPid',
    'within',
    'choice',
    'savesBundle',
    'pullRequest',
    'previousVariables',
  ]).entries,
  settings: STORED_SETTINGS,
  /** On this machine's clock: when this step began, and when the job around it did. */
  stepAt: v.number(),
  jobAt: v.number(),
  /** The kubeconfig files that are followed, and a digest of each of their entries at `stepAt`. */
  files: TEXTS,
  seen: v.object({ currentContext: v.string(), clusters: DIGESTS, users: DIGESTS, contexts: DIGESTS }),
  /** The context to take up, in place of the current one. */
  context: TEXT,
  /** With these, KUBECONFIG was pointed at our file. */
  secret: TEXT,
  /** A process whose end is the job's end. */
  watchPid: v.optional(v.number()),
});

export type Tracking = v.InferOutput<typeof TRACKING>;

const fileOf = (directory: string): string => join(directory, 'tracking.json');

export const saveTracking = (tracking: Tracking): void =>
  writeFileSync(fileOf(tracking.directory), JSON.stringify(tracking), { mode: 0o600 });

export const loadTracking = (directory: string): Tracking | undefined => readStoredFile(fileOf(directory), TRACKING);

/** Each cluster is a job of its own. All have the same id, and the first lies in the directory of that id. */
export const jobsOf = ({ id }: Pick<Tracking, 'id'>, env: NodeJS.ProcessEnv): Job[] =>
  readJobs(env).jobs.filter((job) => job.id === id);

export function newJobDirectory({ directory }: Tracking): string {
  for (let count = 1; ; count++) {
    const free = count === 1 ? directory : `${directory}-${count}`;
    if (!['job.json', 'original.kubeconfig'].some((name) => existsSync(join(free, name)))) return free;
  }
}
