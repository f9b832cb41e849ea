import { existsSync } from 'node:fs';
import { defaultFiles } from '../../cluster/client/kubeconfig/locate.ts';
import { findTarget } from '../../cluster/client/kubeconfig/target.ts';
import type { Note } from '../../report/model.ts';
import { warning } from '../../report/model.ts';
import type { Job } from '../../store/job-file.ts';
import { OTHER_CLAIMS } from './control.ts';
import { isExported, loadIfValid } from './exported.ts';
import { recorderFiles } from './files.ts';
/**
 * Warns if a later step has led the job to its cluster past the recorder. Ask before that is stopped. `kubeconfig` is
 * KUBECONFIG as the job's steps left it, and undefined where that is unknown.
 */
export function kubeconfigWarnings(
  { directory, pin }: Job,
  kubeconfig: string | undefined,
  env: NodeJS.ProcessEnv,
): Note[] {
  const { pidFile, pointedBack } = recorderFiles(directory);
  if (kubeconfig === undefined || !existsSync(pidFile) || existsSync(pointedBack)) return [];
  const files = defaultFiles({ ...env, KUBECONFIG: kubeconfig });
  if (files.some(isExported) || findTarget(loadIfValid(files))?.server !== pin.server) return [];
  return [
    warning(
      `A later step pointed KUBECONFIG away from the recorder's kubeconfig. Namespaces that were created after that were not recorded, and are left on the cluster. Put kube-teardown after that step, or name them with ${OTHER_CLAIMS}.`,
    ),
  ];
}
