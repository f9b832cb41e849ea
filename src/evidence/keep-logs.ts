import pLimit from 'p-limit';
import { pause } from '../clock/pause.ts';
import type { Api } from '../cluster/client/api.ts';
import { logPath } from '../cluster/resources/kinds/pods.ts';
import { learnPodSecrets } from '../cluster/resources/written-credentials.ts';
import { LOG_LINES } from '../diagnostics/bundle/bundle.ts';
import type { ContainerLog } from '../diagnostics/container-log.ts';
import { createLogReader, readContainerLog } from '../diagnostics/container-log.ts';
import type { Crash } from '../diagnostics/diagnosis.ts';
import { isNamedLikeOperator, workloadName } from '../diagnostics/snapshot.ts';
import type { KeepRecord } from './records.ts';
export interface LogKeeper {
  /** Keeps the end of these runs' logs, soon. One that `isUrgent` waits behind no other. */
  read(namespace: string, runs: Crash[], isUrgent?: boolean): void;
  /** Follows an operator's log, so that it outlasts its pod and the cluster. `isRunning` says whether that run still is. */
  follow(namespace: string, run: Crash, isRunning: () => boolean, isOwnCluster: boolean): void;
}

const [AT_ONCE, MOST_WAITING] = [4, 100];
/** The replicas of one workload mostly end alike. */
const [MOST_PER_WORKLOAD, WORKLOAD_MS] = [6, 10_000];
/** Each costs the kubelet an inotify instance, of which a machine has few. Names that fit get the last ones. */
const MOST_FOLLOWED = { own: { byName: 6, byAccount: 3 }, shared: { byName: 2, byAccount: 0 } };
const [FOLLOW_SECONDS, FOLLOW_AGAIN_MS] = [6 * 3600, 5000];

export function createLogKeeper(api: Api, keep: KeepRecord, signal: AbortSignal): LogKeeper {
  const [usual, urgent, recent] = [pLimit(AT_ONCE), pLimit(4 * AT_ONCE), new Map<string, number>()];
  let followed = 0;
  setInterval(() => recent.clear(), WORKLOAD_MS).unref();
  const save = (namespace: string, { pod }: Crash, log: ContainerLog): unknown =>
    log.lines.length > 0 && keep('trouble', { is: 'log', at: Date.now(), namespace, uid: pod.uid, log });

  async function stream(namespace: string, run: Crash, isRunning: () => boolean): Promise<void> {
    const [pod, container] = [run.pod.name, run.container.name];
    const query = {
      container,
      follow: 'true',
      timestamps: 'true',
      tailLines: String(LOG_LINES),
      timeoutSeconds: String(FOLLOW_SECONDS),
    };
    for (let tries = 1; isRunning() && !signal.aborted; tries++) {
      const reader = createLogReader();
      if (!(await learnPodSecrets(api, namespace, pod, signal)))
        await api.watch(
          { method: 'GET', path: logPath(namespace, pod), query, accept: '*/*', signal },
          { open() {}, event() {}, line: reader.add },
        );
      save(namespace, run, { container, ...reader.kept(api.secrets) });
      await pause(FOLLOW_AGAIN_MS * tries, signal);
    }
  }

  return {
    read(namespace, runs, isUrgent) {
      const limit = isUrgent ? urgent : usual;
      for (const run of runs) {
        const key = `${namespace}/${workloadName(run.pod)}`;
        const count = (recent.get(key) ?? 0) + 1;
        if (count > MOST_PER_WORKLOAD || limit.pendingCount >= MOST_WAITING) return;
        recent.set(key, count);
        void limit(() => readContainerLog(api, namespace, run, signal)).then(
          (log) => log.ok && save(namespace, run, log.value),
        );
      }
    },
    follow(namespace, run, isRunning, isOwnCluster) {
      const most = MOST_FOLLOWED[isOwnCluster ? 'own' : 'shared'];
      if (followed >= (isNamedLikeOperator(run.pod) ? most.byName : most.byAccount)) return;
      followed++;
      void stream(namespace, run, isRunning).finally(() => followed--);
    },
  };
}
