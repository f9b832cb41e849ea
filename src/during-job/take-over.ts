import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { announceEnding } from '../recorder/control/ask.ts';
import { type JobPast, withJobPast } from '../report/during-job.ts';
import { mergeBundles } from '../report/merge.ts';
import type { BundleReport, Report } from '../report/model.ts';
import { isDescribing } from '../session/diagnose.ts';
import type { Session } from '../session/session.ts';
import type { Job } from '../store/job-file.ts';
import type { FollowedDeletes } from './follow-deletes.ts';
import { readRecords, removeRecords } from './records.ts';
import { evidenceDirectory, readEvidence, removeEvidence, type SavedEvidence } from './saved-evidence.ts';

/** The job may have used one name many times, so the time is part of each directory's name. */
function addToBundle(job: Job, evidence: SavedEvidence[], directory: string): BundleReport {
  const parts = evidence.map(({ name, at, files, cut }) => {
    const folder = `${name}.deleted-${at.replace(/[-:]/g, '')}`;
    try {
      if (files.length > 0)
        cpSync(join(evidenceDirectory(job.directory, { name, at }), name), join(directory, folder), {
          recursive: true,
        });
      return { directory, files: files.map((path) => folder + path.slice(name.length)), cut };
    } catch (error) {
      return { directory, files: [], cut: [`${folder} could not be written: ${(error as Error).message}`] };
    }
  });
  return mergeBundles(parts.map((bundle) => ({ bundle }))) as BundleReport;
}

/**
 * Ends what the recorder's child is doing, so that this step alone works on the namespaces. Returns the function that
 * adds to this step's report what happened while the job ran. No later step tells of that again.
 */
export async function takeOver(job: Job, jobStatus: string, session: Session): Promise<(report: Report) => Report> {
  const { directory, settings } = job;
  const { waits = [], hasDied = false } = ((await announceEnding(directory, session.signal)) ??
    {}) as Partial<FollowedDeletes>;
  const records = readRecords(directory);
  const evidence = isDescribing(settings, jobStatus) ? readEvidence(directory) : [];
  const held = records.flatMap((record) => record.held ?? []);
  const past: JobPast = {
    repairs: records.flatMap((record) => record.repair ?? []),
    freed: records.flatMap(({ freed }) => freed?.objects ?? []),
    evidence,
    late: isDescribing(settings, jobStatus) ? records.flatMap(({ late }) => late?.name ?? []) : [],
    waits: waits.flatMap(({ name, since, ms }) => {
      const found = held.find((one) => one.name === name && one.since === since);
      return found ? [{ ...found, ms }] : [];
    }),
    hasChildDied: hasDied,
    settings,
  };
  const bundleDirectory = evidence.length > 0 ? session.bundleDirectory(settings) : undefined;
  const bundle = bundleDirectory ? addToBundle(job, evidence, bundleDirectory) : undefined;
  removeRecords(directory);
  if (evidence.length > 0) removeEvidence(directory);
  return (report) => ({
    ...withJobPast(report, past),
    ...(evidence.length > 0 && { jobStatus, bundle: mergeBundles([report, { bundle }]) }),
  });
}
