import { join } from 'node:path';
import { DefaultArtifactClient } from '@actions/artifact';
import { DefaultArtifactClient as UnzippedClient } from 'artifact-unzipped';

export interface UploadOrder {
  name: string;
  directory: string;
  files: string[];
  /** The one file goes up as it is, under its own name. */
  isUnzipped?: boolean;
}

export type UploadAnswer = { id: number | undefined } | { error: string };

/** The library cannot be cancelled and writes to the log by itself, so it runs in a process of its own. */
export function takeUploadOrder(): void {
  process.once('message', async ({ name, directory, files, isUnzipped }: UploadOrder) => {
    const paths = files.map((file) => join(directory, file));
    // Only later versions of the library can leave a file unzipped, and act refuses all that those send.
    const uploading = isUnzipped
      ? new UnzippedClient().uploadArtifact(name, paths, directory, { skipArchive: true })
      : new DefaultArtifactClient().uploadArtifact(name, paths, directory);
    const answer: UploadAnswer = await uploading.then(
      ({ id }) => ({ id }),
      ({ message, statusCode }) => ({ error: message || `the storage answered ${statusCode}` }),
    );
    process.send?.(answer, () => process.exit(0));
  });
}
