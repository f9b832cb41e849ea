import { existsSync } from 'node:fs';
import { bypassRecorders, detourOf } from '../../cluster/client/kubeconfig/load.ts';
import type { Kubeconfig } from '../../cluster/client/kubeconfig/model.ts';
import { isSameAddress } from '../../cluster/client/kubeconfig/same-target.ts';
import { type ContextTarget, findTarget } from '../../cluster/client/kubeconfig/target.ts';
import type { ClusterPin } from '../../cluster/connection.ts';
import type { Note } from '../../report/model.ts';
import { isExported, loadIfValid, pathsIn } from './exported.ts';
import { recorderFiles } from './files.ts';

/** What the recorder was started with. */
interface RecorderStart {
  path: string;
  config: Kubeconfig;
  target: ContextTarget;
}

const MISSED =
  'Namespaces that were created after that may not have been recorded, and are then left on the cluster. Put kube-teardown after that step, or name them with create, match or selector.';

/** A refreshed token or another default namespace changes nothing here. */
function leadsThroughRecorder(config: Kubeconfig, start: RecorderStart): boolean {
  const isRecorded = (name: string): boolean =>
    detourOf(config.clusters.get(config.contexts.get(name)?.cluster ?? '') ?? {})?.original === start.path;
  const { context } = start.target;
  if (!(config.contexts.has(context) ? isRecorded(context) : config.contexts.keys().some(isRecorded))) return false;
  // A login may also add a context of its own for the same cluster, and switch to it.
  const current = findTarget(config);
  return !current || start.config.contexts.has(current.context) || !isSameAddress(current, start.target);
}

/** The server that the files which the job started with lead to now, if it is a new one. */
function newServerIn(files: string[], start: RecorderStart): string | undefined {
  const now = findTarget(bypassRecorders(loadIfValid(files.filter((file) => !isExported(file)))));
  const known = [start.target, findTarget(start.config)];
  return now && !known.some((one) => one && isSameAddress(one, now)) ? now.server : undefined;
}

function whatChanged(directory: string, pin: ClusterPin, kubeconfig: string | undefined): string | undefined {
  const { original, exported } = recorderFiles(directory);
  const config = loadIfValid([original]);
  const target = findTarget(config, pin.context);
  if (!target) return undefined;
  const start = { path: original, config, target };
  const inForce = pathsIn(kubeconfig);
  const isOurs = inForce.length > 0 && inForce.every(isExported);
  if (kubeconfig !== undefined && !isOurs && !leadsThroughRecorder(loadIfValid(inForce), start))
    return `A later step pointed KUBECONFIG away from the recorder's kubeconfig. ${MISSED}`;
  const written = loadIfValid([exported]);
  // After a logout there is no context left that could go round the recorder.
  if (written.contexts.size > 0 && !leadsThroughRecorder(written, start))
    return `A later step, such as a login, rewrote the file that KUBECONFIG names, so that it no longer leads through the recorder. ${MISSED}`;
  const server = newServerIn(pin.files, start);
  return (
    server &&
    `A later step changed ${pin.files.join(', ')} to lead to ${server}. KUBECONFIG named the recorder's copy by then, so commands that went by it still reached ${pin.server}. Put kube-teardown after that step, or have that step write to the file that KUBECONFIG names.`
  );
}

/**
 * Warns if the recorder may have been bypassed, or has kept later steps on the wrong cluster. Ask before it is stopped.
 * `kubeconfig` is KUBECONFIG as the job's steps left it: '' if it is unset, and undefined where that is unknown.
 */
export function kubeconfigWarnings(
  { directory, pin }: { directory: string; pin: ClusterPin },
  kubeconfig: string | undefined,
): Note[] {
  const { pidFile, pointedBack } = recorderFiles(directory);
  const message = existsSync(pidFile) && !existsSync(pointedBack) && whatChanged(directory, pin, kubeconfig);
  return message ? [{ level: 'warning', message }] : [];
}
