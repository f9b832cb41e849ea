import { stripVTControlCharacters } from 'node:util';
import type { V1ContainerStatus, V1Pod, V1PodSpec } from '@kubernetes/client-node';
import type { Api, Result } from '../client/api.ts';
import type { Wire } from './wire.ts';

export interface Container {
  name: string;
  isInit: boolean;
  ready: boolean;
  restarts: number;
  /** Why it is waiting, or has ended; absent while it runs. */
  reason: string | undefined;
  message: string | undefined;
  exitCode: number | undefined;
}

/** What we keep of a pod besides its metadata. Its environment, which may hold secrets, is not among it. */
export interface PodFacts {
  node: string | undefined;
  account: string;
  phase: string;
  ready: boolean;
  /** The reason that the Ready condition gives. */
  unreadyReason: string | undefined;
  /** The scheduler's message, if it finds no node. */
  unschedulable: string | undefined;
  containers: Container[];
  claims: string[];
}

export type RawPod = Wire<V1Pod>;
export type RawPodSpec = Partial<Wire<V1PodSpec>>;

function reduceContainer(
  { name, ready, restartCount, state, lastState }: Wire<V1ContainerStatus>,
  isInit: boolean,
): Container {
  return {
    name,
    isInit,
    ready: ready ?? false,
    restarts: restartCount ?? 0,
    reason: state?.waiting?.reason ?? (state?.terminated && (state.terminated.reason ?? 'Error')),
    message: state?.waiting?.message,
    exitCode: state?.terminated?.exitCode ?? lastState?.terminated?.exitCode,
  };
}

export function reducePod({ metadata, spec, status }: RawPod): PodFacts {
  const ready = status?.conditions?.find(({ type }) => type === 'Ready');
  const scheduled = status?.conditions?.find(({ type }) => type === 'PodScheduled');
  return {
    node: spec?.nodeName,
    account: spec?.serviceAccountName ?? 'default',
    phase: status?.phase ?? 'Pending',
    ready: ready?.status === 'True',
    unreadyReason: ready?.reason,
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
  const first = await read(lines);
  if (!first.ok) return first;
  const [count, isFull] = [first.value.split('\n').length - 1, Buffer.byteLength(first.value) >= bytes];
  // The kubelet's limit cuts off the end, which is what tells most. About half as many lines as fitted will do.
  const last = isFull && count < lines ? await read(Math.max(1, Math.floor(count / 2))) : first;
  // Colour codes between a key and its value would hide a credential from masking.
  const text = stripVTControlCharacters((last.ok ? last : first).value.slice(0, bytes));
  return { ok: true, value: { text, isCut: isFull || count >= lines } };
}
