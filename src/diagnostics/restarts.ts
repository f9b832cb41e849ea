import { matchesAnyGlob } from '../settings/glob.ts';
import type { Episode } from './episodes.ts';
import { isJobsPodIn } from './episodes.ts';
import { crashIn } from './pod-cases.ts';
import type { Sight } from './sight.ts';
import { workloadName } from './snapshot.ts';
/** A workload or a bare pod of the job's with a container that crashed or was killed. */
export interface RestartedWorkload {
  namespace: string;
  /** Such as `Deployment/web`, or `Pod/web`. */
  workload: string;
  container: string;
  times: number;
  exitCode: number | undefined;
}

/** A container that was stopped because its pod was deleted has not crashed. */
export function restartsIn(episodes: Episode[], sight: Sight, expected: string[]): RestartedWorkload[] {
  const found = new Map<string, RestartedWorkload>();
  for (const episode of episodes) {
    const { snapshot, replaced } = episode;
    const namespace = snapshot.name;
    for (const pod of [...snapshot.pods, ...replaced]) {
      if (!isJobsPodIn(episode, sight, pod) || matchesAnyGlob(`${namespace}/${workloadName(pod)}`, expected)) continue;
      for (const container of pod.containers) {
        const times = Math.max(container.restarts, crashIn(pod, container, []) ? 1 : 0);
        const workload = pod.workload ?? `Pod/${pod.name}`;
        const key = `${namespace} ${workload} ${container.name}`;
        const exitCode = (container.exit?.code ? container.exit : container.lastExit)?.code;
        if (times > 0)
          found.set(key, {
            namespace,
            workload,
            container: container.name,
            exitCode,
            times: times + (found.get(key)?.times ?? 0),
          });
      }
    }
  }
  return [...found.values()];
}
