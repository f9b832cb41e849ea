import { lchownSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Gives a file, or a directory and all in it, to the owner of the directory that it is in. A job in a container often
 * runs as root, and what it left as root's would stop the runner's hook, its clean-up and its next job.
 */
export function handOver(path: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(dirname(path));
  if (uid === 0) return;
  const inside = statSync(path).isDirectory() ? readdirSync(path, { recursive: true, encoding: 'utf8' }) : [];
  for (const one of ['.', ...inside]) {
    try {
      lchownSync(join(path, one), uid, gid);
    } catch {
      // It is gone already, or this mount has no owners.
    }
  }
}

/** Makes the directory that holds the jobs' directories. Outside a runner's it stays this user's alone. */
export function makeJobsRoot(root: string, env: NodeJS.ProcessEnv): void {
  mkdirSync(root, { recursive: true, mode: 0o700 });
  if (env.RUNNER_TEMP) handOver(root);
}
