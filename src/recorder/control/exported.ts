import { mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { writeKubeconfig } from '../../cluster/client/kubeconfig/files.ts';
import { bypassRecorders, loadAsWritten } from '../../cluster/client/kubeconfig/load.ts';
import { type Kubeconfig, mergeKubeconfigs } from '../../cluster/client/kubeconfig/model.ts';
import { UsageError } from '../../settings/usage-error.ts';
import { recorderFiles } from './files.ts';

/** Whether some use of this program exported that path. */
export const isExported = (path: string): boolean => basename(path) === recorderFiles('').exported;

export const pathsIn = (kubeconfig = ''): string[] => kubeconfig.split(delimiter).filter(Boolean);

/** Later steps may have left anything in these files. What cannot be read leads nowhere. */
export function loadIfValid(files: string[]): Kubeconfig {
  try {
    return loadAsWritten({ files });
  } catch (error) {
    if (error instanceof UsageError) return mergeKubeconfigs([]);
    throw error;
  }
}

/**
 * Takes one recorder out of every exported kubeconfig, as a later use has a copy of its entries. Whoever still holds
 * such a path goes straight to that cluster from now on.
 */
export function undoDetour(directory: string): void {
  const root = dirname(directory);
  for (const name of readdirSync(root)) {
    const { exported } = recorderFiles(join(root, name));
    try {
      if (!readFileSync(exported, 'utf8').includes(basename(directory))) continue;
      const config = loadAsWritten({ files: [exported] });
      writeKubeconfig(exported, bypassRecorders(config, recorderFiles(directory).original));
    } catch {
      // It is missing or damaged, or the disk is full. None of that may stop a teardown.
    }
  }
}

/**
 * Until there is something to record, the exported kubeconfig is a link to the job's own. So a program that reads only
 * that one finds the cluster too. Says whether it could be made.
 */
export function linkExported(directory: string, [file, ...others]: string[]): boolean {
  if (!file || others.length > 0) return false;
  try {
    mkdirSync(dirname(file), { recursive: true });
    const { exported } = recorderFiles(directory);
    symlinkSync(file, `${exported}.link`);
    renameSync(`${exported}.link`, exported);
    return true;
  } catch {
    return false;
  }
}
