import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { DiagnosisReport } from '../report/model.ts';
import { isNamespaceName } from '../settings/names.ts';
import { readStoredFile, reportParts } from '../store/stored-file.ts';

const FILE = 'evidence.json';

/** What was wrong in one namespace when the job deleted it, as release 1.0 stored that. See docs/formats.md. */
const EVIDENCE = v.object({
  name: v.pipe(v.string(), v.check(isNamespaceName)),
  at: v.pipe(v.string(), v.isoTimestamp()),
  diagnostics: reportParts<DiagnosisReport>(),
  /** For the bundle: paths below the namespace's name, beside this file, and what is missing from them. */
  files: v.array(v.string()),
  cut: v.array(v.string()),
});

export type SavedEvidence = v.InferOutput<typeof EVIDENCE>;

const rootOf = (jobDirectory: string): string => join(jobDirectory, 'evidence');

/** Named so that the oldest comes first. */
export const evidenceDirectory = (jobDirectory: string, { name, at }: Pick<SavedEvidence, 'name' | 'at'>): string =>
  join(rootOf(jobDirectory), `${at.replace(/[-:]/g, '')}-${name}`);

function directoriesIn(jobDirectory: string): string[] {
  const root = rootOf(jobDirectory);
  return (existsSync(root) ? readdirSync(root).sort() : []).map((name) => join(root, name));
}

/** Latest first. */
export function readEvidence(jobDirectory: string): SavedEvidence[] {
  return directoriesIn(jobDirectory)
    .reverse()
    .flatMap((directory) => readStoredFile(join(directory, FILE), EVIDENCE) ?? []);
}

export const removeEvidence = (jobDirectory: string): void =>
  rmSync(rootOf(jobDirectory), { recursive: true, force: true });
