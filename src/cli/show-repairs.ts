import { unwatchFile, watchFile } from 'node:fs';
import { readRecords, recordsFile } from '../during-job/records.ts';
import { repairLines } from '../report/during-job.ts';
import { say } from './progress.ts';

const CHECK_MS = 200;

/** Prints each repair that the recorder's child makes, until the returned function is called. */
export function showRepairs(directory: string): () => void {
  let shown = 0;
  function show(): void {
    const repairs = readRecords(directory).flatMap(
      ({ repair, freed }) =>
        repair ?? (freed ? { ...freed, actions: freed.objects.flatMap(({ actions }) => actions) } : []),
    );
    for (const line of repairs.slice(shown).flatMap(repairLines)) say(line);
    shown = Math.max(shown, repairs.length);
  }
  watchFile(recordsFile(directory), { interval: CHECK_MS, persistent: false }, show);
  return () => {
    unwatchFile(recordsFile(directory), show);
    show();
  };
}
