import type { Container } from '../../cluster/pods.ts';
import type { Pod } from '../../cluster/workloads.ts';

export interface Health {
  /** `live` includes about to be ready, and still shutting down. */
  state: 'live' | 'broken' | 'absent';
  detail: string;
  /** The container whose log would tell most. */
  container?: string | undefined;
}

const CANNOT_START = /BackOff|Err|Invalid|OOMKilled|CannotRun/;
const SIDECAR = /^(kube-rbac-proxy|istio-proxy|linkerd-proxy|envoy|vault-agent|cloud-sql-proxy|oauth2?-proxy)$/;
const LONGEST_START_MS = 10 * 60_000;

/** Between two crashes a container runs, but does not get ready. */
const isBroken = ({ ready, reason, restarts, exitCode, isInit }: Container): boolean =>
  !ready && (CANNOT_START.test(reason ?? '') || (!isInit && restarts >= 3 && exitCode !== undefined));

function describe({ name, reason = 'crashing', message, restarts, exitCode }: Container): string {
  const exit = exitCode === undefined ? '' : `, last exit code ${exitCode}`;
  return `container ${name} is in ${reason} (${restarts} restarts${exit})${message ? `: ${message}` : ''}`;
}

export function podHealth(pod: Pod, serverNow: number): Health {
  const main = pod.containers.filter(({ isInit, name }) => !isInit && !SIDECAR.test(name));
  const health = (state: Health['state'], detail: string, container = main[0]): Health => ({
    state,
    detail: `pod ${pod.name} ${detail}`,
    container: container?.name,
  });
  if (pod.deletedAt !== undefined && serverNow > pod.deletedAt + (pod.graceSeconds + 2) * 1000) {
    return health('absent', 'was deleted and its grace period is over');
  }
  if (pod.ready) return health('live', pod.deletedAt === undefined ? 'is ready' : 'is still shutting down');
  if (pod.unschedulable) return health('broken', `is unschedulable: ${pod.unschedulable}`);
  // One container that runs may be the operator, whatever has become of the others.
  const broken =
    pod.containers.find((one) => one.isInit && isBroken(one)) ?? (main.every(isBroken) ? main[0] : undefined);
  if (broken) return health('broken', `cannot run: ${describe(broken)}`, broken);
  if (pod.unreadyReason === 'NodeNotReady') return health('broken', `is on node ${pod.node}, which is not ready`);
  if (pod.phase === 'Pending' && serverNow > pod.createdAt + LONGEST_START_MS) {
    return health('broken', 'has been Pending for over 10 minutes');
  }
  return health('live', pod.phase === 'Pending' ? 'is starting' : 'is running');
}
