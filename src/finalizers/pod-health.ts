import type { Container } from '../cluster/resources/kinds/pods.ts';
import type { Pod } from '../cluster/resources/kinds/workloads.ts';
import type { OperatorState, PodHealth, Restart, Standing } from './signal.ts';
import { BACK_OFF_RESET_MS, FIRST_BACK_OFF_MS, LONGEST_BACK_OFF_MS, LONGEST_START_MS } from './timing.ts';

const CANNOT_START = /BackOff|Err|Invalid|OOMKilled|CannotRun/;
/** Proxies, and agents for secrets, logs and traces. */
const SIDECAR =
  /^((kube-rbac|istio|linkerd|cloud-sql|oauth2?)-proxy|envoy|daprd|(vault|jaeger|datadog)-agent|fluent(d|-?bit)|filebeat|promtail|otc-container)$/;

/** Up to here, guessing too long a back-off costs little. */
const SHORT_BACK_OFF_MS = 4 * FIRST_BACK_OFF_MS;

/** Only what it does now counts. `restartCount` covers the pod's whole life. */
const isFailing = ({ reason }: Container): boolean => CANNOT_START.test(reason ?? '');

/** The container that keeps the operator from running. One that runs may be the operator, whatever the others do. */
function findFailing(containers: Container[], workers: Container[]): Container | undefined {
  if (workers.some(({ reason }) => reason === undefined)) return undefined;
  if (workers.length > 0 && workers.every(isFailing)) return workers[0];
  const isHeldUp = workers.every(({ reason }) => reason === 'PodInitializing');
  return isHeldUp ? containers.find((one) => one.isInit && isFailing(one)) : undefined;
}

/** The longest that a kubelet may wait, for one that does not say. Some never do, and none does right after a crash. */
function estimateBackOff({ restarts, lastWaitMs = Infinity }: Container, ranMs: number): number {
  if (ranMs > BACK_OFF_RESET_MS) return FIRST_BACK_OFF_MS;
  const byCount = Math.min(FIRST_BACK_OFF_MS * 2 ** Math.max(restarts - 1, 0), LONGEST_BACK_OFF_MS);
  // The count includes crashes of long ago, and too high a guess would put the start after the deadline.
  return Math.min(byCount, Math.max(2 * lastWaitMs, SHORT_BACK_OFF_MS));
}

function restartOf(container: Container, skew: number): Restart | undefined {
  if (!container.lastRun) return undefined;
  const { startedAt, endedAt } = container.lastRun;
  const backOffMs = container.backOffMs ?? estimateBackOff(container, endedAt - startedAt);
  return { lastAt: startedAt - skew, nextAt: endedAt - skew + backOffMs };
}

/** `live` includes about to be ready, still shutting down, and out of sight on a node that does not report. */
export function podStanding(pod: Pod, now: number, skew: number): Standing {
  const serverNow = now + skew;
  const workers = pod.containers.filter(({ isInit, name }) => !isInit && !SIDECAR.test(name));
  const standing = (state: OperatorState, health: PodHealth, container = workers[0]): Standing => ({
    state,
    facts: { is: 'pod', pod: pod.name, container: container?.name, health },
  });
  if (pod.isNodeUnready) return standing('live', { is: 'node-not-ready', node: pod.node });
  if (pod.deletedAt !== undefined && serverNow > pod.deletedAt + (pod.graceSeconds + 2) * 1000) {
    return standing('absent', { is: 'stopped' });
  }
  if (pod.ready) return standing('live', { is: pod.deletedAt === undefined ? 'ready' : 'stopping' });
  if (pod.unschedulable) return standing('broken', { is: 'unschedulable', message: pod.unschedulable });
  const failing = findFailing(pod.containers, workers);
  if (failing) {
    const restart = pod.deletedAt === undefined ? restartOf(failing, skew) : undefined;
    return { ...standing('broken', { is: 'cannot-run', container: failing }, failing), restart };
  }
  if (pod.phase === 'Pending' && serverNow > pod.createdAt + LONGEST_START_MS) {
    return standing('broken', { is: 'pending-too-long' });
  }
  return standing('live', { is: pod.phase === 'Pending' ? 'starting' : 'running' });
}
