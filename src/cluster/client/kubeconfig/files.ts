import { closeSync, openSync, readSync, renameSync, writeFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { dump } from 'js-yaml';
import { UsageError } from '../../../settings/usage-error.ts';
import type { Kubeconfig } from './model.ts';

export const LARGEST_FILE = 4 * 1024 * 1024;
export const TOO_LARGE = 'it is larger than the limit of 4 MiB';

/** A buffer for the largest file would cost every step a full garbage collection for each file that it reads. */
const CHUNK_BYTES = 64 * 1024;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission denied',
};

/** Reads by count, not by size on disk, as the path may be a pipe. `what` names the file in errors. */
export function readText(path: string, what: string): string {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const chunks: Buffer[] = [];
  let length = 0;
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    for (let count = -1; count !== 0 && length <= LARGEST_FILE; length += count) {
      count = readSync(file, buffer);
      chunks.push(Buffer.from(buffer.subarray(0, count)));
    }
  } catch (error) {
    const { code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${what} ${path}: ${REASONS[code] ?? code}.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
  if (length > LARGEST_FILE) throw new UsageError(`Cannot read ${what} ${path}: ${TOO_LARGE}.`);
  // This goes by the byte order mark: Windows PowerShell redirects to UTF-16, which kubectl reads.
  return legacyHookDecode(Buffer.concat(chunks));
}

export function writeKubeconfig(path: string, config: Kubeconfig): void {
  const list = (field: string, entries: Map<string, object>): object[] =>
    [...entries].map(([name, entry]) => ({ name, [field]: entry }));
  const document = {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': config.currentContext,
    clusters: list('cluster', config.clusters),
    contexts: list('context', config.contexts),
    users: list('user', config.users),
  };
  const text = dump(document, { lineWidth: -1, noRefs: true, skipInvalid: true, seqNoIndent: true });
  // A client must never read half of it. A link in its place is replaced, and not written through.
  writeFileSync(`${path}.${process.pid}`, text, { mode: 0o600 });
  renameSync(`${path}.${process.pid}`, path);
}
