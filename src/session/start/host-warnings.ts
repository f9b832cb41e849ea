import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Cluster } from '../../cluster/connection.ts';
import type { Settings } from '../../settings/settings.ts';

/** What this machine lacks for the job. These are warnings, since a later step can still add to PATH. */
export function hostWarnings(
  { target, usesCertificate }: Pick<Cluster, 'target' | 'usesCertificate'>,
  { record, beforeDelete }: Pick<Settings, 'record' | 'beforeDelete'>,
  env: NodeJS.ProcessEnv,
  platform: NodeJS.Platform = process.platform,
): string[] {
  const isWindows = platform === 'win32';
  const directories = (env.PATH ?? env.Path ?? '').split(delimiter).filter(Boolean);
  const has = (program: string): boolean =>
    directories.some((directory) => existsSync(join(directory, isWindows ? `${program}.exe` : program)));
  const warnings: string[] = [];
  if (isWindows)
    warnings.push(
      'kube-teardown is untested on Windows. There it cannot make its copies of the kubeconfig private, and a cancelled job may end without a teardown. Use a runner that no other user shares, and schedule a sweep.',
    );
  if (beforeDelete && !has('bash') && !has('sh'))
    warnings.push('before-delete needs bash or sh, and neither is on PATH. The teardown would go on without it.');
  if (record && target.user.exec?.provideClusterInfo && !usesCertificate && !has('env'))
    warnings.push(
      "With the recorder, this kubeconfig's credential plugin is started through the program env, which is not on PATH. Add it, or turn the recorder off and claim namespaces with create, match or selector.",
    );
  return warnings;
}
