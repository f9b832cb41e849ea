import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { masked } from '../report/mask.ts';
import type { Action, Blocker, NamespaceReport, ObjectReport } from '../report/model.ts';
import { handOver } from '../store/runner-files.ts';
import { reportParts } from '../store/stored-file.ts';
import type { ChildContext } from './inventories.ts';

const FILE = 'during-job.jsonl';

/** What the recorder's child has to tell the report. Nothing is decided on it. A stored format: see docs/formats.md. */
const RECORD = v.partial(
  v.object({
    repair: v.object({
      name: v.string(),
      /** When the job deleted it, and when this was done. */
      since: v.number(),
      at: v.number(),
      blockers: reportParts<Blocker>(),
      actions: reportParts<Action>(),
      events: v.optional(reportParts<NonNullable<NamespaceReport['events']>[number]>(), []),
      logs: v.optional(reportParts<NonNullable<NamespaceReport['logs']>[number]>(), []),
    }),
    /** The objects that were repaired because they held up the CRD of this name. */
    freed: v.object({ name: v.string(), objects: reportParts<ObjectReport>() }),
    /** Kubernetes had begun on this namespace before it could be described. */
    late: v.object({ name: v.string() }),
    /** What held a namespace for which the job was waiting. `since` is when the job deleted it. */
    held: v.object({
      name: v.string(),
      since: v.number(),
      by: v.string(),
      isRepairable: v.boolean(),
      isSlowPods: v.boolean(),
    }),
  }),
);

export type ChildRecord = v.InferOutput<typeof RECORD>;

/** It is masked here, as only this process knows the credentials that it has seen in pods. */
export function appendRecord({ job: { directory }, cluster }: ChildContext, record: v.InferInput<typeof RECORD>): void {
  const names = record.freed?.objects.map(({ namespace }) => namespace) ?? [
    (record.repair ?? record.held ?? record.late)?.name,
  ];
  const namespaces = [...new Set(names)].map((name = '') => ({ name }));
  try {
    appendFileSync(
      join(directory, FILE),
      `\n${JSON.stringify(masked(cluster.api.secrets, { namespaces, record }).record)}\n`,
      {
        mode: 0o600,
      },
    );
    handOver(join(directory, FILE));
  } catch {
    // A full disk costs the report, and never the repair.
  }
}

export const recordsFile = (directory: string): string => join(directory, FILE);

/** Oldest first. A line that a kill has cut short is passed over. */
export function readRecords(directory: string): ChildRecord[] {
  const line = v.pipe(v.string(), v.parseJson(), RECORD);
  try {
    return readFileSync(recordsFile(directory), 'utf8')
      .split('\n')
      .map((text) => v.safeParse(line, text))
      .flatMap((parsed) => (parsed.success ? [parsed.output] : []));
  } catch {
    return [];
  }
}

export const removeRecords = (directory: string): void => rmSync(recordsFile(directory), { force: true });
