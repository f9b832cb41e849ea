import { join } from 'node:path';
import { DefaultArtifactClient } from '@actions/artifact';

export interface UploadOrder {
  name: string;
  directory: string;
  files: string[];
}

export type UploadAnswer = { id: number | undefined } | { error: string };

/** The library cannot be cancelled and writes to the log by itself, so it runs in a process of its own. */
export function takeUploadOrder(): void {
  process.once('message', async ({ name, directory, files }: UploadOrder) => {
    const paths = files.map((file) => join(directory, file));
    const answer: UploadAnswer = await new DefaultArtifactClient().uploadArtifact(name, paths, directory).then(
      ({ id }) => ({ id }),
      ({ message, statusCode }) => ({ error: message || `the storage answered ${statusCode}` }),
    );
    process.send?.(answer, () => process.exit(0));
  });
}
