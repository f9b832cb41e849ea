import type { Reached } from '../cluster/connection.ts';
import type { TeardownResult } from '../engine/result.ts';
import type { NamespaceDecision, ObjectDecision } from '../inventory/decision.ts';
import type { Inventory } from '../inventory/inventory.ts';
import { connectedClientOf } from '../recorder/activity/connected.ts';
import { recorderClientOf } from '../recorder/control/ask.ts';
import { mergeReports } from '../report/merge.ts';
import type { Note, Report } from '../report/model.ts';
import { emptyReport } from '../report/model.ts';
import { mergeProtections } from '../settings/settings.ts';
import type { Job } from '../store/job-file.ts';
import type { StepPolicy } from '../store/related-jobs.ts';
import { readClusterPolicy } from './cluster-policy.ts';
import type { Session } from './session.ts';
/** The end of a tracked job. `job` is `tracked` with the settings of this step. */
export interface JobEnd {
  tracked: Job;
  job: Job;
  /** Why `cleanup` keeps it. */
  kept: string | undefined;
  isLast: boolean;
  /** No other job has joined the job's own cluster. */
  isOwnCluster: boolean;
  wasDescribed?: boolean;
}

/** One session's turn at one cluster. */
export interface Turn extends StepPolicy {
  session: Session;
  cluster: Reached;
  /** As `job.status` has it. Undefined where no job has ended. */
  jobStatus?: string | undefined;
  end?: JobEnd;
}

/** What a teardown has done so far. What happens next never goes by the report, which is only for people. */
export interface Teardown {
  results: TeardownResult[];
  /** What it went by, and the last decisions that it made on that. */
  inventories: Inventory[];
  namespaces: NamespaceDecision[];
  objects: ObjectDecision[];
  /** Those too that have gone since: each object as it was first read, with the last decision on it. */
  met: ObjectDecision[];
  /** An error cut it short, so the results may be incomplete. */
  hasFailed: boolean;
  report: Report;
}

/** One part of a teardown. It returns what was done before, with its own work added. */
export type Phase = (turn: Turn, done: Teardown) => Promise<Teardown>;

export const NOTHING_DONE: Teardown = {
  results: [],
  inventories: [],
  namespaces: [],
  objects: [],
  met: [],
  hasFailed: false,
  report: emptyReport(),
};

export const withNotes = (done: Teardown, ...notes: Note[]): Teardown => ({
  ...done,
  report: { ...done.report, notes: [...done.report.notes, ...notes] },
});

export function mergeTeardowns(earlier: Teardown, later: Teardown): Teardown {
  // A namespace that was left to another job may have become ours to delete after all.
  const told = new Set(later.report.namespaces.map(({ name }) => name));
  const namespaces = earlier.report.namespaces.filter(({ name, outcome }) => outcome !== 'skipped' || !told.has(name));
  return {
    results: [...earlier.results, ...later.results],
    inventories: [...earlier.inventories, ...later.inventories],
    namespaces: [...earlier.namespaces, ...later.namespaces],
    objects: [...earlier.objects, ...later.objects],
    met: [...earlier.met, ...later.met],
    hasFailed: earlier.hasFailed || later.hasFailed,
    report: mergeReports([{ ...earlier.report, namespaces }, later.report]),
  };
}

/** Adds the cluster's policy as it is now. It joins no job's settings, so that no marks outlive a change to it. */
export async function inventoryOf(
  {
    cluster: { api, ownNamespace },
    settings,
    related,
    session,
  }: Pick<Turn, 'cluster' | 'settings' | 'related'> & { session: Pick<Session, 'env'> },
  found: Pick<Inventory, 'jobs' | 'namespaces' | 'lapsedHolders'>,
  signal: AbortSignal,
): Promise<Inventory> {
  const { fault, ...clusterPolicy } = await readClusterPolicy(api, signal);
  const policy = { ...settings, ...mergeProtections(settings, clusterPolicy) };
  const recorders = related
    .flatMap((job) => [
      recorderClientOf(job),
      job.isOwnCluster && !job.settings.record ? connectedClientOf(job, session.env) : undefined,
    ])
    .filter((client) => client !== undefined);
  return { ...found, policy, clusterPolicy, policyFault: fault, ownNamespace, recorders };
}
