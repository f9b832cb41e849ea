import { lstatSync, realpathSync } from 'node:fs';
import { digestsOf } from '../../cluster/client/kubeconfig/digests.ts';
import { writeKubeconfig } from '../../cluster/client/kubeconfig/files.ts';
import { bypassRecorders, loadAsWritten } from '../../cluster/client/kubeconfig/load.ts';
import { loadTracking } from '../../store/tracking-file.ts';
import { recorderFiles } from './files.ts';
/** A login to a new cluster that went into the exported copy belongs in the job's own kubeconfig, which outlasts that. */
export function returnLogins(directory: string): void {
  const { files: [file, ...others] = [], seen } = loadTracking(directory) ?? {};
  const { exported } = recorderFiles(directory);
  if (!file || !seen || others.length > 0 || !lstatSync(exported, { throwIfNoEntry: false })?.isFile()) return;
  try {
    const [copy, own] = [bypassRecorders(loadAsWritten({ files: [exported] })), loadAsWritten({ files: [file] })];
    const known = new Set([seen, digestsOf(own)].flatMap(({ clusters }) => Object.values(clusters)));
    const { clusters } = digestsOf(copy);
    const logins = [...copy.contexts].filter(
      ([, { cluster = '' }]) => clusters[cluster] && !known.has(clusters[cluster]),
    );
    for (const [name, context] of logins) {
      const { cluster = '', user = '' } = context;
      own.contexts.set(name, context);
      own.clusters.set(cluster, copy.clusters.get(cluster) ?? {});
      own.users.set(user, copy.users.get(user) ?? {});
      if (name === copy.currentContext) own.currentContext = name;
    }
    if (logins.length > 0) writeKubeconfig(realpathSync(file), own);
  } catch {
    // It is damaged, or not ours to write. The login would then have failed too.
  }
}
