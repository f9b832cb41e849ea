import { watch } from 'node:fs';
import { dirname } from 'node:path';

/** For what no watch shows: a directory that is made later, or a file behind a link. */
const POLL_MS = 1000;

/** Calls `onChange` when something happens in the directory of one of the files, and each second. */
export function watchFiles(files: () => string[], onChange: () => void): void {
  const watched = new Set<string>();
  function look(): void {
    for (const directory of new Set(files().map((file) => dirname(file))).difference(watched)) {
      try {
        watch(directory, look).on('error', () => watched.delete(directory));
        watched.add(directory);
      } catch {
        // It is not there yet, or the system is out of watches.
      }
    }
    onChange();
  }
  setInterval(look, POLL_MS);
  look();
}
