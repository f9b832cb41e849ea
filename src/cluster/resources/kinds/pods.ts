import { stripVTControlCharacters } from 'node:util';
import type { V1ContainerStatus, V1Pod, V1PodSpec } from '@kubernetes/client-node';
import type { Api, Result } from '../../client/api.ts';
import { parseTime } from '../metadata.ts';
import type { Wire } from '../wire.ts';
import { learnPodSecrets } from '../written-credentials.ts';

export interface Container {
  name: string;
  isInit: boolean;
  ready: boolean;
  restarts: number;
  /** Why it is waiting, or has ended; absent while it runs. */
  reason: string | undefined;
  message: string | undefined;
  exitCode: number | undefined;
  /** Its latest run that has ended, on its node's clock. */
  lastRun: { startedAt: number; endedAt: number } | undefined;
  /** How long after that its kubelet waits before it starts it again. */
  backOffMs: number | undefined;
  /** How long it waited before that run, if the run before is still on record. */
  lastWaitMs: number | undefined;
}

/** What we keep of a pod besides its metadata. Its environment, which may hold secrets, is not among it. */
export interface PodFacts {
  node: string | undefined;
  account: string;
  phase: string;
  ready: boolean;
  /** Kubernetes has marked it as not ready because of its node. Its containers may well run on. */
  isNodeUnready: boolean;
  /** The time to stop that its spec asks for. */
  ownGraceSeconds: number;
  /** The scheduler's message, if it finds no node. */
  unschedulable: string | undefined;
  containers: Container[];
  claims: string[];
}

export type RawPod = Wire<V1Pod>;
export type RawPodSpec = Partial<Wire<V1PodSpec>>;

/** The API has no field for it. The kubelet gives it in the waiting state's message, as in `back-off 2m40s`. */
function backOffIn(message = ''): number | undefined {
  const [, minutes = 0, seconds] = /^back-off (?:(\d+)m)?(\d+)s /.exec(message) ?? [];
  return seconds === undefined ? undefined : (Number(minutes) * 60 + Number(seconds)) * 1000;
}

function reduceContainer(
  { name, ready, restartCount, state, lastState }: Wire<V1ContainerStatus>,
  isInit: boolean,
): Container {
  const ended = state?.terminated ?? lastState?.terminated;
  const endedAt = parseTime(ended?.finishedAt);
  const startedAt = parseTime(state?.terminated?.startedAt);
  const waitedFrom = parseTime(lastState?.terminated?.finishedAt);
  return {
    name,
    isInit,
    ready: ready ?? false,
    restarts: restartCount ?? 0,
    reason: state?.waiting?.reason ?? (state?.terminated && (state.terminated.reason ?? 'Error')),
    message: state?.waiting?.message,
    exitCode: ended?.exitCode,
    // One that could not be started at all has no time for its start.
    lastRun: endedAt ? { startedAt: parseTime(ended?.startedAt) || endedAt, endedAt } : undefined,
    backOffMs: backOffIn(state?.waiting?.message),
    lastWaitMs: startedAt && waitedFrom && startedAt >= waitedFrom ? startedAt - waitedFrom : undefined,
  };
}

export function reducePod({ metadata, spec, status }: RawPod): PodFacts {
  const [ready, containersReady, scheduled] = ['Ready', 'ContainersReady', 'PodScheduled'].map((wanted) =>
    status?.conditions?.find(({ type }) => type === wanted),
  );

  return {
    node: spec?.nodeName,
    account: spec?.serviceAccountName ?? 'default',
    phase: status?.phase ?? 'Pending',
    ready: ready?.status === 'True',
    // A kubelet always gives a reason. The node controller gives none, and leaves the rest of the status as it was.
    isNodeUnready:
      ready?.status === 'False' &&
      (ready.reason ? ready.reason === 'NodeNotReady' : containersReady?.status === 'True'),
    ownGraceSeconds: spec?.terminationGracePeriodSeconds ?? 0,
    unschedulable: scheduled?.reason === 'Unschedulable' ? (scheduled.message ?? 'no node fits') : undefined,
    containers: [
      ...(status?.initContainerStatuses ?? []).map((container) => reduceContainer(container, true)),
      ...(status?.containerStatuses ?? []).map((container) => reduceContainer(container, false)),
    ],
    claims: (spec?.volumes ?? []).flatMap(({ name, persistentVolumeClaim, ephemeral }) =>
      ephemeral ? [`${metadata?.name}-${name}`] : (persistentVolumeClaim?.claimName ?? []),
    ),
  };
}

const LOG_MS = 3000;

/** `isCut`: there was more, before these lines or after them. */
export async function readLogTail(
  api: Api,
  { namespace, pod, container }: { namespace: string; pod: string; container: string },
  lines: number,
  signal: AbortSignal,
  { previous = false, bytes = 256 * 1024 } = {},
): Promise<Result<{ text: string; isCut: boolean }>> {
  const read = (tailLines: number): Promise<Result<string>> =>
    api.request({
      method: 'GET',
      path: `/api/v1/namespaces/${encodeURIComponent(namespace)}/pods/${encodeURIComponent(pod)}/log`,
      query: {
        container,
        tailLines: String(tailLines),
        limitBytes: String(bytes),
        previous: previous ? 'true' : undefined,
      },
      accept: 'application/json, text/plain',
      enough: { bytes, ms: LOG_MS },
      once: true,
      signal,
    });
  const unmaskable = await learnPodSecrets(api, namespace, pod, signal);
  if (unmaskable) return { ok: false, failure: unmaskable };
  const first = await read(lines);
  if (!first.ok) return first;
  const [count, isFull] = [first.value.split('\n').length - 1, Buffer.byteLength(first.value) >= bytes];
  // The kubelet's limit cuts off the end, which is what tells most. About half as many lines as fitted will do.
  const last = isFull && count < lines ? await read(Math.max(1, Math.floor(count / 2))) : first;
  // Colour codes between a key and its value would hide a credential from masking.
  const text = stripVTControlCharacters((last.ok ? last : first).value.slice(0, bytes));
  return { ok: true, value: { text, isCut: isFull || count >= lines } };
}
