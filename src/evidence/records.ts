import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ClusterEvent } from '../cluster/resources/kinds/events.ts';
import type { ContainerLog } from '../diagnostics/container-log.ts';
import type { JobHistory, NamespaceHistory } from '../diagnostics/history.ts';
import type { PodState } from '../diagnostics/snapshot.ts';
import { handOver } from '../store/runner-files.ts';
/** One thing that the process which follows the job has seen. It is masked. A stored format: see docs/formats.md. */
export type EvidenceRecord = { at: number; namespace: string } & (
  | { is: 'pod'; pod: PodState; manifest?: string | undefined }
  | { is: 'pod-gone'; uid: string }
  | { is: 'log'; uid: string; log: ContainerLog }
  | { is: 'event'; id: string; event: ClusterEvent }
  | { is: 'namespace'; uid: string; state: 'there' | 'deleted' | 'gone' }
  | { is: 'contents'; uid: string; contents: NamespaceHistory['contents'] }
);

/** What is `routine` is dropped first. */
type Worth = 'routine' | 'trouble';
export type KeepRecord = (worth: Worth, record: EvidenceRecord) => void;

/** Together 64 MiB. */
const [FILE_BYTES, MOST_FILES] = [4 * 1024 * 1024, 16];
const NAME = /^(routine|trouble)-(\d+)\.jsonl$/;

const seenDirectory = (jobDirectory: string): string => join(jobDirectory, 'seen');

/** Returns the function that appends a record. Nothing stays in memory, and a full disk costs only the evidence. */
export function openRecords(jobDirectory: string, fileBytes = FILE_BYTES): KeepRecord {
  const directory = seenDirectory(jobDirectory);
  const files: Record<Worth, { path: string; number: number; bytes: number }[]> = { routine: [], trouble: [] };
  function startFile(worth: Worth): (typeof files)[Worth][number] {
    const number = (files[worth].at(-1)?.number ?? 0) + 1;
    const file = { path: join(directory, `${worth}-${number}.jsonl`), number, bytes: 0 };
    files[worth].push(file);
    if (files.routine.length + files.trouble.length > MOST_FILES)
      rmSync(files[files.routine.length > 2 ? 'routine' : 'trouble'].shift()?.path ?? '');
    // Not recursive: once the job's directory has gone, it must not come back.
    if (!existsSync(directory)) mkdirSync(directory, { mode: 0o700 });
    writeFileSync(file.path, '', { mode: 0o600 });
    handOver(directory);
    return file;
  }
  return (worth, record) => {
    try {
      const line = Buffer.from(`${JSON.stringify(record)}\n`);
      const last = files[worth].at(-1);
      const file = last && last.bytes + line.length <= fileBytes ? last : startFile(worth);
      appendFileSync(file.path, line);
      file.bytes += line.length;
    } catch {
      // The report then rests on what is there at the end.
    }
  };
}

function recordsIn(path: string): EvidenceRecord[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((line) => {
      try {
        return [JSON.parse(line)];
      } catch {
        return [];
      }
    });
}

/** Oldest first. A line that a kill has cut short is passed over. */
export function readEvidenceRecords(jobDirectory: string): {
  records: EvidenceRecord[];
  dropped: JobHistory['dropped'];
} {
  const directory = seenDirectory(jobDirectory);
  const files = (existsSync(directory) ? readdirSync(directory) : [])
    .flatMap((name) => {
      const [, worth, number] = NAME.exec(name) ?? [];
      return worth ? [{ worth, number: Number(number), records: recordsIn(join(directory, name)) }] : [];
    })
    .sort((a, b) => a.number - b.number);
  const firsts = [...Map.groupBy(files, ({ worth }) => worth)].flatMap(([worth, [first]]) =>
    first && first.number > 1 ? [[worth, first.records[0]?.at ?? 0]] : [],
  );
  return {
    records: files.flatMap(({ records }) => records).sort((a, b) => a.at - b.at),
    dropped: Object.fromEntries(firsts),
  };
}
